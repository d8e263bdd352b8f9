//! What to translate to, and how.

use std::str::FromStr;

use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::driver::Driver;
use crate::model::emulation::Part;
use crate::model::numbering::TakenBinding;
use crate::model::symbols::Symbols;
use crate::support::digest::digest;
use crate::{
    ConstantAddress, Error, ErrorKind, Features, FirstBinding, Host, ResourceKind, Result,
};

/// The language to translate to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// SPIR-V for Vulkan 1.1 and later.
    #[default]
    Spirv,
    /// GLSL, in the [`GlslFlavor`] that the options give.
    Glsl,
    /// HLSL for Shader Model 6, in the [`HlslFlavor`] that the options give.
    Hlsl,
    /// The Metal Shading Language, 2.4 and later.
    Msl,
    /// sasslift's own intermediate representation, as text.
    Ir,
    /// Maxwell machine code, in a file for its [`Driver`]. It needs the feature `compile`.
    Maxwell,
}

/// The API that GLSL is written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GlslFlavor {
    /// Vulkan: resources have a descriptor set.
    #[default]
    Vulkan,
    /// OpenGL 4.5.
    OpenGl,
}

/// The API that HLSL is written for. The two differ in what some system values mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HlslFlavor {
    /// Direct3D 12.
    #[default]
    Direct3d,
    /// Vulkan, by way of a compiler from HLSL to SPIR-V.
    Vulkan,
}

/// The binding that the caller wants a resource to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Binding {
    /// What the resource is.
    pub kind: ResourceKind,
    /// The constant buffer that it is, or that holds its handle or pointer.
    #[cfg_attr(feature = "serde", serde(default))]
    pub cbuf: u8,
    /// The offset of its handle or pointer. 0 for a constant buffer.
    #[cfg_attr(feature = "serde", serde(default))]
    pub offset: u16,
    /// Its descriptor set, if not [`Options::descriptor_set`].
    pub set: Option<u32>,
    /// Its binding.
    pub binding: u32,
    /// The binding of a texture's sampler, for targets that bind the two separately.
    pub sampler_binding: Option<u32>,
}

impl Binding {
    /// Gives `binding` to the resource of this kind that is known by `address`.
    pub fn new(kind: ResourceKind, address: ConstantAddress, binding: u32) -> Self {
        let ConstantAddress { cbuf, offset } = address;
        Self { kind, cbuf, offset, set: None, binding, sampler_binding: None }
    }
}

/// A word of a constant buffer whose value the caller knows.
///
/// ```
/// let assumption: sasslift::Assumption = "c3[0x10]=1.0".parse()?;
/// assert_eq!((assumption.address.offset, assumption.bits), (16, 1_f32.to_bits()));
/// # Ok::<(), sasslift::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Assumption {
    /// Where the word is.
    pub address: ConstantAddress,
    /// What it holds.
    pub bits: u32,
}

impl Assumption {
    /// The word at `address` holds `bits`.
    pub fn new(address: ConstantAddress, bits: u32) -> Self {
        Self { address, bits }
    }
}

impl FromStr for Assumption {
    type Err = Error;

    /// Reads `cBUFFER[OFFSET]=VALUE`. A value with a point or an exponent is a float.
    fn from_str(text: &str) -> Result<Self> {
        let integer = |text: &str| match text.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16).ok(),
            None => text.parse().ok(),
        };
        let parse = || {
            let (place, value) = text.split_once('=')?;
            let (cbuf, offset) =
                place.trim().strip_prefix('c')?.strip_suffix(']')?.split_once('[')?;
            let cbuf: u8 = cbuf.parse().ok().filter(|&cbuf| cbuf < ADJUSTMENT_BUFFER)?;
            let offset: u16 = integer(offset).filter(|offset| offset % 4 == 0)?.try_into().ok()?;
            let bits = match integer(value.trim()) {
                Some(whole) => {
                    u32::try_from(whole).or(i32::try_from(whole).map(i32::cast_unsigned)).ok()?
                }
                None => value.trim().parse::<f32>().ok()?.to_bits(),
            };
            Some(Self::new(ConstantAddress { cbuf, offset }, bits))
        };
        parse().ok_or_else(|| {
            let message = "expected a buffer, a byte offset that 4 divides and a 32-bit value, as in `c3[0x10]=1.0`";
            Error::new(ErrorKind::Syntax, message)
        })
    }
}

/// What to translate to, and how. The default is optimized SPIR-V for [`Host::vulkan`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The language to translate to.
    pub target: Target,
    /// What will run the translation.
    pub host: Host,
    /// The descriptor set for the shader's resources.
    pub descriptor_set: u32,
    /// Source: whether the resources that name a set of their own move to that one too.
    pub single_set: bool,
    /// Bindings that the caller chooses. Other resources take the lowest ones that are left. Where
    /// one address gives several descriptors, its entries go to them in the reflection's order.
    pub bindings: Vec<Binding>,
    /// Where each kind of resource starts, for those that `bindings` leaves out. See also
    /// [`Self::continue_after`].
    pub first_bindings: Vec<FirstBinding>,
    /// What the stages before this one have taken.
    pub(crate) earlier_bindings: Vec<TakenBinding>,
    /// From machine code: each storage buffer is bound at its pointer rounded down to a multiple of
    /// this, and the shader adds the rest. It is a power of two, or 0 to bind at the pointer itself.
    pub storage_alignment: u32,
    /// Vulkan: whether sasslift's own uniforms are push constants, and not a buffer. They stay a
    /// buffer in source that has push constants of its own.
    pub push_constants: bool,
    /// Whether to simplify the program. Its results are the same either way.
    pub optimize: bool,
    /// Whether to copy subroutines into their callers, within a budget.
    pub inline: bool,
    /// Whether to reproduce denormals, fused multiply-add and directed rounding bit for bit.
    pub exact_floats: bool,
    /// Whether to scale, move and flip the image as a small uniform buffer says, so that one
    /// translation serves any origin and resolution. It is for the fragment stage and the last one
    /// before it. The buffer holds a [`RenderTargetAdjustment`](crate::RenderTargetAdjustment).
    pub adjust_render_target: bool,
    /// Whether to scale fetches, sizes and image accesses too, for the textures that a mask marks
    /// at run time. It is for any stage, and in a fragment shader implies `adjust_render_target`.
    /// That buffer then holds all of a [`HostUniforms`](crate::HostUniforms).
    pub scale_resolution: bool,
    /// Which program to write, of a shader whose stage or feedback is [emulated](crate::emulation).
    pub part: Part,
    /// GLSL: the API to write for.
    pub glsl_flavor: GlslFlavor,
    /// HLSL: the API to write for.
    pub hlsl_flavor: HlslFlavor,
    /// Text targets: whether to show the guest's instructions as comments.
    pub annotate: bool,
    /// GLSL: whether to spend time on vectors, names and idioms, for a human reader. The results
    /// are then the same only within rounding, and not for NaN.
    pub readable: bool,
    /// Readable GLSL: what to call blocks, members, samplers, inputs and outputs.
    pub names: Symbols,
    /// OpenGL's GLSL: whether resources get the bindings that they had in the shader's source, by
    /// the conventions of its [`Driver`].
    pub source_bindings: bool,
    /// The one output to keep, by its location or by the name that readable GLSL gives it.
    pub only_output: Option<String>,
    /// Words of constant buffers whose values are built into the output.
    pub assumptions: Vec<Assumption>,
    /// To machine code: the driver that will load it. `None` keeps the input's own.
    pub driver: Option<Driver>,
    /// To machine code: the most registers that it may use, from 16 to 255. What does not fit goes
    /// to local memory. With `None` the compiler chooses.
    pub max_registers: Option<u32>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Target::Spirv)
    }
}

impl Options {
    /// The default options for `target`, with the preset of the host that usually runs it.
    pub fn new(target: Target) -> Self {
        Self {
            target,
            host: match target {
                Target::Spirv | Target::Glsl | Target::Ir | Target::Maxwell => Host::vulkan(),
                Target::Hlsl => Host::direct3d12(),
                Target::Msl => Host::metal(),
            },
            descriptor_set: 0,
            single_set: false,
            bindings: Vec::new(),
            first_bindings: Vec::new(),
            earlier_bindings: Vec::new(),
            storage_alignment: 0,
            push_constants: false,
            optimize: true,
            inline: true,
            exact_floats: false,
            adjust_render_target: false,
            scale_resolution: false,
            part: Part::Main,
            glsl_flavor: GlslFlavor::Vulkan,
            hlsl_flavor: HlslFlavor::Direct3d,
            annotate: false,
            readable: false,
            names: Symbols::default(),
            source_bindings: false,
            only_output: None,
            assumptions: Vec::new(),
            driver: None,
            max_registers: None,
        }
    }

    /// The options for OpenGL-style GLSL that people can read.
    pub fn decompile() -> Self {
        Self {
            // The guest's own compilers take any handle, in any thread.
            host: Host {
                features: Host::opengl().features | Features::DESCRIPTOR_INDEXING,
                ..Host::opengl()
            },
            glsl_flavor: GlslFlavor::OpenGl,
            readable: true,
            source_bindings: true,
            ..Self::new(Target::Glsl)
        }
    }

    /// A hash of every field and of the earlier stages' bindings, for a key on disk. It is the same in
    /// every run of one build, and may change with the library's version.
    pub fn digest(&self) -> u64 {
        digest(self)
    }

    /// Whether the output is source code for the guest's own compilers, not for a host.
    pub(crate) fn writes_source(&self) -> bool {
        self.readable && self.source_bindings && self.glsl_flavor == GlslFlavor::OpenGl
    }

    /// Whether the output is GLSL for OpenGL.
    pub(crate) fn is_for_opengl(&self) -> bool {
        self.target == Target::Glsl && self.glsl_flavor == GlslFlavor::OpenGl
    }

    /// Whether the output is for Vulkan, which alone has push constants.
    pub(crate) fn is_for_vulkan(&self) -> bool {
        match self.target {
            Target::Glsl => self.glsl_flavor == GlslFlavor::Vulkan,
            Target::Hlsl => self.hlsl_flavor == HlslFlavor::Vulkan,
            target => matches!(target, Target::Spirv | Target::Ir),
        }
    }

    /// Whether a fragment shader is adjusted, for either of the options that ask for it.
    #[inline]
    pub(crate) fn adjusts(&self) -> bool {
        self.adjust_render_target || self.scale_resolution
    }

    /// Whether a guest's warps go through `ARB_shader_ballot`, in text for a driver.
    #[inline]
    pub(crate) fn uses_arb_ballot(&self) -> bool {
        self.is_for_opengl() && !self.readable && !self.host.has(Features::KHR_SHADER_SUBGROUP)
    }

    /// The bindings that the caller chose for the resources at an address.
    pub(crate) fn chosen_bindings(
        &self,
        kind: ResourceKind,
        address: ConstantAddress,
    ) -> impl Iterator<Item = &Binding> {
        self.bindings.iter().filter(move |chosen| {
            let has_no_address = kind == ResourceKind::RenderTargetAdjustment;
            chosen.kind == kind
                && (has_no_address
                    || (chosen.cbuf, chosen.offset) == (address.cbuf, address.offset))
        })
    }
}
