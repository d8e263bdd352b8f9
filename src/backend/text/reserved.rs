//! The words that a name may not be in each language, whether the module has them or not.

use crate::Target;

/// Those of GLSL's keywords that a source can have as a name, since SkSL allows them.
const GLSL: &str = "\
    active asm atomic_uint attribute buffer cast centroid class coherent common defined demote double enum \
    extern external filter fixed flat goto half inline input interface invariant layout long main namespace \
    noinline noperspective output partition patch precise precision public readonly resource restrict \
    sample sampler samplerShadow shared short sizeof smooth static subroutine superp template this typedef \
    union unsigned using varying volatile writeonly nonprivate devicecoherent queuefamilycoherent \
    shadercallcoherent subgroupcoherent workgroupcoherent nonuniformEXT VULKAN";

const HLSL: &str = "\
    AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer \
    ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader Hullshader \
    HullShader InputPatch LineStream NULL OutputPatch PixelShader PointStream RasterizerState RayDesc \
    RayQuery RaytracingAccelerationStructure RenderTargetView ResourceDescriptorHeap Sampler \
    SamplerComparisonState SamplerDescriptorHeap SamplerState StructuredBuffer SubpassInput \
    SubpassInputMS Texture TextureBuffer TriangleStream VertexShader asm_fragment cbuffer center centroid \
    column_major compile compile_fragment dword fxgroup globallycoherent groupshared indices inout \
    interface line lineadj linear matrix nointerpolation noperspective packoffset pass payload \
    pixelfragment pixelshader point precise primitives row_major sample sampler sampler_state shared \
    snorm stateblock stateblock_state string tbuffer technique technique10 technique11 texture triangle \
    triangleadj uniform unorm vector vertexfragment vertexshader vertices vk";

const MSL: &str = "\
    HUGE_VALF HUGE_VALH INFINITY MAXFLOAT MAXHALF NAN NULL access array array_ref as_type assert atomic \
    coherent compute constant device fragment interpolant interpolation kernel main matrix mesh metal \
    object object_data ptrdiff_t ray_data sampler size_t stage_in texture thread threadgroup \
    threadgroup_imageblock vec vertex visible";

/// HLSL reserves these too.
const CPP: &str = "\
    alignas alignof and and_eq asm auto bitand bitor catch char class compl concept const_cast constexpr \
    decltype delete dynamic_cast enum explicit export extern friend goto inline long mutable namespace \
    new noexcept not not_eq nullptr operator or or_eq private protected public register \
    reinterpret_cast requires signed sizeof static static_assert static_cast template this thread_local \
    throw try typedef typeid typename union unsigned using virtual volatile wchar_t xor xor_eq";

/// With sizes after them, as in `mat3x2` and `uint16_t4`, these are types.
const GLSL_SIZED: &str = "vec bvec dvec fvec hvec ivec uvec mat dmat";
/// In HLSL and MSL, these are types with or without them.
const SCALARS: &str = "\
    bool char uchar short ushort int uint long ulong half float double bfloat min10float min12int \
    min16float min16int min16uint";

/// What GLSL's opaque types have before their shapes, and the shapes of all three languages.
const OPAQUE: &str = "sampler texture image subpassInput Texture RWTexture RWBuffer depth";
const SHAPES: [&str; 8] = ["1D", "2D", "3D", "Cube", "Buffer", "1d", "2d", "3d"];

/// The starts of macros and of families of types.
const MSL_FAMILIES: &str =
    "M_ FLT_ HALF_ DBL_ FP_ INT_ UINT_ CHAR_ SHRT_ METAL_ packed_ atomic_ texturecube depthcube";

/// A name in readable GLSL may come from any text, and no search of the module follows. So it must
/// also avoid GLSL's other keywords, and all that the printer writes by itself.
const READABLE: &str = "\
    abs acos all any asin atan barrier bitCount bool break case ceil clamp const continue cos cosh \
    cross default degrees discard distance do dot else exp false findLSB findMSB float floor fma \
    for fract greaterThan greaterThanEqual groupMemoryBarrier highp if in inout int inversesqrt \
    isinf isnan ldexp length lessThan lessThanEqual local_memory log lowp max mediump \
    memoryBarrier min mix mod normalize out packed pow reflect return roundEven shared_max \
    shared_memory shared_min sign sin sinh smoothstep sqrt step struct switch tan tanh texture \
    toHalf true trunc uint uniform void while EmitVertex EndPrimitive EmitStreamVertex \
    EndStreamPrimitive Pointer IntPointer U64Pointer I64Pointer CoherentPointer VolatilePointer";

/// The starts of families of types and functions, and of the names that GLSL keeps for itself.
const READABLE_FAMILIES: &str = "\
    gl_ GL_ op_ Rows_ in_patch out_patch dFd sparseTex subgroup subpass isubpass usubpass \
    interpolateAt bitfield floatBitsTo intBitsTo uintBitsTo texelFetch textureLod textureGrad \
    textureGather textureOffset textureClamp textureQuery textureSize textureSamples imageLoad \
    imageStore imageAtomic imageSize imageSamples atomicAdd atomicMin atomicMax atomicAnd atomicOr \
    atomicXor atomicExchange atomicCompSwap packHalf packDouble packUint packInt unpack \
    umulExtended imulExtended samplerCube samplerBuffer isampler usampler textureCube \
    textureBuffer itexture utexture imageCube imageBuffer iimage uimage";

/// With a digit after them, these are types, functions, or the names of variables and blocks.
const READABLE_STEMS: &str = "\
    vec bvec dvec fvec hvec ivec uvec mat dmat int uint float i u f clock sampler texture image \
    exp log next result function Storage";

const READABLE_ENDS: [&str; 8] =
    ["EXT", "ARB", "NV", "_samplers", "_int", "_u64", "_i64", "_float"];

fn is_listed(words: &str, name: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

fn is_type(target: Target, name: &str) -> bool {
    let is_size = |rest: &str| {
        let mut sizes = rest.split('x').flat_map(|part| part.split("_t"));
        rest.starts_with(|it: char| it.is_ascii_digit())
            && sizes.all(|size| size.len() <= 2 && size.bytes().all(|it| it.is_ascii_digit()))
    };
    let opaque = name.strip_prefix(['i', 'u']).into_iter().chain([name]);
    let is_shape = |rest: &str| SHAPES.iter().any(|shape| rest.starts_with(shape));
    let stems = if target == Target::Glsl { GLSL_SIZED } else { SCALARS };
    let is_sized = |stem| {
        name.strip_prefix(stem)
            .is_some_and(|rest| is_size(rest) || rest.is_empty() && stems == SCALARS)
    };
    stems.split(' ').any(is_sized)
        || opaque
            .flat_map(|name| OPAQUE.split(' ').filter_map(|class| name.strip_prefix(class)))
            .any(is_shape)
}

/// For a name from source. None that ends in an underscore and a number is reserved.
pub(super) fn is_reserved(target: Target, name: &str) -> bool {
    let is_in = |words: &str| is_listed(words, name);
    let has_start = |starts: &str| starts.split(' ').any(|start| name.starts_with(start));
    let is_numbered = name.rsplit_once('_').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
    !is_numbered
        && (name == "_"
            || is_type(target, name)
            || match target {
                Target::Hlsl => {
                    is_in(HLSL)
                        || is_in(CPP)
                        || has_start("RWStructured RWByteAddress RasterizerOrdered")
                }
                Target::Msl => is_in(MSL) || is_in(CPP) || has_start(MSL_FAMILIES),
                _ => is_in(GLSL) || has_start("GL_"),
            })
}

/// For a name in readable GLSL.
pub(super) fn is_reserved_when_readable(name: &str) -> bool {
    // A second `gl` would be `gl_2`.
    let is_of_family =
        |start: &str| name.starts_with(start) || start.strip_suffix('_') == Some(name);
    let is_numbered = |stem: &str| {
        name.strip_prefix(stem).is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    is_listed(GLSL, name)
        || is_listed(READABLE, name)
        || READABLE_FAMILIES.split(' ').any(is_of_family)
        || READABLE_STEMS.split(' ').any(is_numbered)
        || READABLE_ENDS.iter().any(|end| name.ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::is_reserved_when_readable;
    use crate::backend::text::generated::templates::{READABLE_GLSL, SOURCE_GLSL};
    use crate::backend::text::idiom::{Idiom, Operator};
    use crate::ir::Instruction;

    #[test]
    fn no_name_can_hide_a_function_that_readable_glsl_calls() {
        let on_vectors = Instruction::ALL.map(|it| Operator::Plain(it).vector_template());
        let templates = (READABLE_GLSL.into_iter().chain(SOURCE_GLSL).chain(on_vectors))
            .chain(Idiom::ALL.map(Idiom::template));
        let texts = templates.flatten().flat_map(|template| {
            let helper = template.helper.as_ref().map(|helper| helper.body);
            template.holes.iter().map(|hole| hole.before).chain([template.tail]).chain(helper)
        });
        let is_apart = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        let called: Vec<&str> = texts
            .flat_map(|text| text.rsplit('(').skip(1))
            .filter_map(|before| before.rsplit(is_apart).next().filter(|name| !name.is_empty()))
            .collect();
        assert!(called.contains(&"lessThan") && called.contains(&"bitfieldExtract"));
        let free: Vec<_> = called.iter().filter(|name| !is_reserved_when_readable(name)).collect();
        assert!(free.is_empty(), "{free:?}");
    }
}
