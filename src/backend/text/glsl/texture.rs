//! Textures, storage images and the colour target under a fragment.

use super::is_vulkan;
use super::resources::{Layout, Subscript};
use crate::backend::text::descriptor::{Count, DescriptorName, Element, SamplerName};
use crate::backend::text::expression::{As, Vector};
use crate::backend::text::labels::Pair;
use crate::backend::text::printer::{Fragment, Name, Printer, ResultName, put, put_line};
use crate::backend::text::texel::{Argument, Call, FixedOffset, Lanes, texel_shape};
use crate::ir::{ImageAtomic, Instruction, RESIDENCY, TexelOperands, TextureAccess, Type, Value};
use crate::{Dimension, Features, Resource, ResourceKind, ScalarType};

/// The texture or the image of an operation.
#[derive(Clone, Copy)]
struct Object<'c>(&'c Call<'c>);

impl Fragment for Object<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(call) = self;
        let (name, index) = (DescriptorName(call.place), Subscript(call.operands.index));
        let descriptor = &printer.usage.descriptors[call.place];
        if descriptor.count == 0 && printer.options.writes_source() {
            let family = if descriptor.kind.is_image() { "image" } else { "sampler" };
            let handle = As(call.operands.index, Type::U32);
            printer.enable("GL_ARB_bindless_texture");
            return put!(printer, TypeName(descriptor, family), "(uvec2(", handle, ", 0u))");
        }
        if let Some(pair) = printer.labels.and_then(|labels| labels.pairs[call.place]) {
            let ty = TypeName(descriptor, "sampler");
            return put!(printer, ty, "(", name, index, ", ", pair.sampler, ")");
        }
        let link = printer.usage.link(call.place);
        if let Some(sampler) = link.and_then(|link| link.sampler) {
            put!(printer, TypeName(descriptor, "sampler"), "(", name, index, ", ");
            return put!(printer, SamplerName(call.place), Element(Some(sampler)), ")");
        }
        if call.operands.sampler.is_some() {
            put!(printer, "nonuniformEXT(", TypeName(descriptor, "sampler"), "(", name, index);
            return put!(printer, ", ", name, "_samplers", Subscript(call.operands.sampler), "))");
        }
        if descriptor.kind == ResourceKind::TexturePool || link.is_some_and(|link| link.is_bare) {
            printer.enable("GL_EXT_samplerless_texture_functions");
        }
        put!(printer, name, index);
    }
}

/// Writes any operation on a texture or an image: as an expression, or as lines if it must be.
pub(super) fn write(printer: &mut Printer<'_>, value: Value) {
    let Some(call) = Call::of(printer, value) else { return printer.refuse_operation(value) };
    let Call { node, ty, operands, .. } = call;
    let object = Object(&call);
    let coordinates = Lanes::of(operands.coordinates());
    let (texel, sample) = (coordinates.typed(Type::I32), Argument(operands.sample, Type::I32));
    let scalar: Type = ty.scalar_type.into();
    match node.instruction {
        Instruction::LevelOfDetail => {
            put!(printer, "textureQueryLod(", object, ", ", coordinates.typed(Type::F32), ")");
        }
        Instruction::TextureSize => {
            put!(printer, "textureSize(", object, Argument(operands.level, Type::I32), ")");
        }
        Instruction::TextureLevels => put!(printer, "textureQueryLevels(", object, ")"),
        Instruction::TextureSamples => put!(printer, "textureSamples(", object, ")"),
        Instruction::ReadAttachment if !is_vulkan(printer) => printer.refuse_operation(value),
        Instruction::ReadAttachment => put!(printer, "subpassLoad(", object, sample, ")"),
        Instruction::ImageSize => put!(printer, "imageSize(", object, ")"),
        Instruction::ImageSamples => put!(printer, "imageSamples(", object, ")"),
        Instruction::ImageLoad => put!(printer, "imageLoad(", object, ", ", texel, sample, ")"),
        Instruction::ImageStore => {
            let data = Vector(&operands.data, scalar);
            put_line!(printer, "imageStore(", object, ", ", texel, sample, ", ", data, ");");
        }
        Instruction::ImageAtomic => {
            let Some(function) = node.detail::<ImageAtomic>().operation.description().glsl_image
            else {
                return printer.refuse_operation(value);
            };
            let [new, expected, ..] = operands.data.map(|data| Argument(data, scalar));
            let is_cast = scalar != printer.plan[value].shape.ty;
            put!(printer, is_cast.then_some(printer.plan[value].shape), is_cast.then_some("("));
            put!(printer, function, "(", object, ", ", texel, sample, expected, new, ")");
            put!(printer, is_cast.then_some(")"));
        }
        _ if node.detail::<TextureAccess>().sparse => call.sparse_read(printer),
        _ => call.read(printer),
    }
}

impl Call<'_> {
    /// GLSL returns the residency, and writes the texel to a variable.
    fn sparse_read(&self, printer: &mut Printer<'_>) {
        let shape = texel_shape(&printer.usage.descriptors[self.place], self.node);
        printer.enable("GL_ARB_sparse_texture2");
        put_line!(printer, shape, " ", Name(self.value), ";");
        printer.start_line();
        put!(printer, "bool ", ResultName(self.value, RESIDENCY), " = sparseTexelsResidentARB(");
        self.read(printer);
        put!(printer, ");\n");
        self.split_texel(printer, shape, "");
    }

    /// A sample, a gather or a fetch. Each part of the function's name adds an argument, in order.
    fn read(&self, printer: &mut Printer<'_>) {
        let TextureAccess { sparse, component, offset, .. } = self.node.detail();
        let TexelOperands { level, bias, min_level, sample, dx, dy, .. } = self.operands;
        let (kind, ty) = match self.node.instruction {
            Instruction::SampleLevel => ("extureLod", Type::F32),
            Instruction::SampleGradient => ("extureGrad", Type::F32),
            Instruction::Gather => ("extureGather", Type::F32),
            Instruction::Fetch => ("exelFetch", Type::I32),
            _ => ("exture", Type::F32),
        };
        let offsets = Lanes::of(self.operands.offset);
        let has_offset = !offsets.0.is_empty() || !offset.is_zero();
        self.check_support(printer);
        put!(printer, if sparse { "sparseT" } else { "t" }, kind, has_offset.then_some("Offset"));
        put!(printer, min_level.is_some().then_some("Clamp"));
        put!(printer, (sparse || min_level.is_some()).then_some("ARB"), "(", Object(self), ", ");
        self.coordinates(printer, ty);
        put!(printer, Argument(level, ty), Argument(sample, Type::I32));
        for derivative in [dx, dy].into_iter().filter(|derivative| derivative[0].is_some()) {
            put!(printer, ", ", Lanes::of(derivative).typed(Type::F32));
        }
        if !offsets.0.is_empty() {
            put!(printer, ", ", offsets.typed(Type::I32));
        } else if has_offset {
            put!(printer, ", ", FixedOffset(offset, self.ty.axes()));
        }
        put!(printer, Argument(min_level, Type::F32));
        if sparse {
            put!(printer, ", ", Name(self.value));
        }
        put!(printer, Argument(bias, Type::F32));
        if component != 0 {
            put!(printer, ", ", component);
        }
        put!(printer, ")");
    }

    /// The reference goes in the vector, at least third, where there is room and it is no gather.
    fn coordinates(&self, printer: &mut Printer<'_>, ty: Type) {
        let reference = self.operands.reference;
        let count = self.operands.coordinates().count();
        let (filler, inside) = match count {
            _ if reference == Value::NONE || self.node.instruction == Instruction::Gather => {
                (Value::NONE, Value::NONE)
            }
            1 => (Value::ZERO, reference),
            4 => (Value::NONE, Value::NONE),
            _ => (Value::NONE, reference),
        };
        put!(printer, Lanes::of(self.operands.coordinates().chain([filler, inside])).typed(ty));
        put!(printer, (inside == Value::NONE).then_some(Argument(reference, Type::F32)));
    }

    fn check_support(&self, printer: &mut Printer<'_>) {
        let TexelOperands { reference, level, bias, min_level, dx, .. } = self.operands;
        if min_level.is_some() {
            printer.enable("GL_ARB_sparse_texture_clamp");
        }
        if reference == Value::NONE {
            return;
        }
        let is_cube = self.ty.dimension == Dimension::Cube;
        let has_layers = self.ty.array && self.ty.dimension != Dimension::D1;
        if level.is_some() && (is_cube || has_layers) || bias.is_some() && has_layers {
            printer.enable("GL_EXT_texture_shadow_lod");
            if min_level.is_some() || self.node.detail::<TextureAccess>().sparse {
                let cause = "GLSL has no sparse or clamped comparison with a level or a bias";
                printer.refuse(self.value, cause);
            }
        }
        if dx[0].is_some() && is_cube && has_layers {
            printer
                .refuse(self.value, "GLSL cannot compare depths in a cube array with derivatives");
        }
    }
}

/// A descriptor's type, in the family of `sampler`, `texture`, `image` or `subpassInput`.
#[derive(Clone, Copy)]
struct TypeName<'r>(&'r Resource, &'static str);

impl Fragment for TypeName<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(descriptor, family) = self;
        let ty = descriptor.texture_type.unwrap_or_default();
        let prefix = match ty.scalar_type {
            ScalarType::Float => "",
            ScalarType::Sint => "i",
            ScalarType::Uint => "u",
        };
        let dimension = match ty.dimension {
            _ if descriptor.kind == ResourceKind::InputAttachment => "",
            Dimension::D1 => "1D",
            Dimension::D2 => "2D",
            Dimension::D3 => "3D",
            Dimension::Cube => "Cube",
            Dimension::Buffer => "Buffer",
        };
        put!(printer, prefix, family, dimension, ty.multisample.then_some("MS"));
        put!(printer, ty.array.then_some("Array"));
        put!(printer, (descriptor.depth_compare && family == "sampler").then_some("Shadow"));
    }
}

fn declare_pair(printer: &mut Printer<'_>, place: usize, pair: Pair) {
    let descriptor = &printer.usage.descriptors[place];
    if pair.declares_texture {
        put!(printer, Layout(descriptor), ") uniform ", TypeName(descriptor, "texture"), " ");
        put!(printer, DescriptorName(place), Count(descriptor.count), ";\n");
    }
    if pair.declares_sampler {
        put!(printer, "layout(binding = ", pair.sampler_binding, ") uniform sampler");
        put!(printer, descriptor.depth_compare.then_some("Shadow"), " ", pair.sampler, ";\n");
    }
}

pub(super) fn declare(printer: &mut Printer<'_>, place: usize) {
    let descriptor = &printer.usage.descriptors[place];
    let name = DescriptorName(place);
    // In source code, a handle is made into its texture where it is used.
    if descriptor.count == 0 && printer.options.writes_source() {
        return;
    }
    if let Some(pair) = printer.labels.and_then(|labels| labels.pairs[place]) {
        return declare_pair(printer, place, pair);
    }
    if descriptor.count == 0 && !is_vulkan(printer) {
        printer.refuse(Value::NONE, "OpenGL has no array of all textures or images");
    }
    put!(printer, Layout(descriptor));
    if let Some(format) = descriptor.format {
        put!(printer, ", ", format.name());
    }
    if let Some(target) = descriptor.color_target {
        put!(printer, ", input_attachment_index = ", target);
    }
    put!(printer, ") uniform ");
    let family = match descriptor.kind {
        ResourceKind::InputAttachment => "subpassInput",
        ResourceKind::TexturePool => "texture",
        ResourceKind::Image | ResourceKind::ImagePool => {
            put!(printer, printer.usage.textures.images_are_coherent().then_some("coherent "));
            put!(printer, (!descriptor.written).then_some("readonly "));
            // A size query counts as a read, but needs no format.
            let can_load = descriptor.format.is_some()
                || printer.usage.features.contains(Features::IMAGE_READ_WITHOUT_FORMAT);
            put!(printer, (!descriptor.read || !can_load).then_some("writeonly "));
            "image"
        }
        _ if printer.usage.link(place).is_some_and(|link| link.is_bare) => "texture",
        _ => "sampler",
    };
    put!(printer, TypeName(descriptor, family), " ", name, Count(descriptor.count), ";\n");
    if let Some(binding) = descriptor.sampler_binding.filter(|_| descriptor.count == 0) {
        put!(printer, Layout(&Resource { binding, ..descriptor.clone() }));
        put!(printer, ") uniform sampler ", name, "_samplers[];\n");
    }
}

/// Declares the sampler that the source has apart from the texture at `place`.
pub(super) fn declare_sampler(printer: &mut Printer<'_>, place: usize) {
    let Some(link) = printer.usage.link(place) else { return };
    let Some(origin) = link.sampler.filter(|origin| origin.owner == place) else { return };
    put!(
        printer,
        "layout(set = ",
        link.sampler_set,
        ", binding = ",
        printer.usage.descriptors[place].sampler_binding
    );
    put!(
        printer,
        ") uniform sampler ",
        SamplerName(place),
        Count(printer.usage.length(origin)),
        ";\n"
    );
}
