//! What to translate to, and how.

use crate::{ConstantAddress, Host, ResourceKind};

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

/// What to translate to, and how. The default is optimized SPIR-V for [`Host::vulkan`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The language to translate to.
    pub target: Target,
    /// What will run the translation.
    pub host: Host,
    /// The descriptor set for the shader's resources.
    pub descriptor_set: u32,
    /// Bindings that the caller chooses. Other resources take the lowest ones that are left.
    pub bindings: Vec<Binding>,
    /// Whether to simplify the program. Its results are the same either way.
    pub optimize: bool,
    /// Whether to copy subroutines into their callers, within a budget.
    pub inline: bool,
    /// Whether to reproduce denormals, fused multiply-add and directed rounding bit for bit.
    pub exact_floats: bool,
    /// Whether to scale, move and flip the image as a small uniform buffer says, so that one
    /// translation serves any origin and resolution.
    pub adjust_render_target: bool,
    /// GLSL: the API to write for.
    pub glsl_flavor: GlslFlavor,
    /// HLSL: the API to write for.
    pub hlsl_flavor: HlslFlavor,
    /// Text targets: whether to show the guest's instructions as comments.
    pub annotate: bool,
    /// Text targets: whether to spend time on vectors, names and idioms, for a human reader.
    pub readable: bool,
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
                Target::Spirv | Target::Glsl | Target::Ir => Host::vulkan(),
                Target::Hlsl => Host::direct3d12(),
                Target::Msl => Host::metal(),
            },
            descriptor_set: 0,
            bindings: Vec::new(),
            optimize: true,
            inline: true,
            exact_floats: false,
            adjust_render_target: false,
            glsl_flavor: GlslFlavor::Vulkan,
            hlsl_flavor: HlslFlavor::Direct3d,
            annotate: false,
            readable: false,
        }
    }

    /// The options for OpenGL-style GLSL that people can read.
    pub fn decompile() -> Self {
        Self {
            host: Host::opengl(),
            glsl_flavor: GlslFlavor::OpenGl,
            readable: true,
            ..Self::new(Target::Glsl)
        }
    }

    /// The binding that the caller chose for a resource.
    pub(crate) fn chosen_binding(
        &self,
        kind: ResourceKind,
        address: ConstantAddress,
    ) -> Option<&Binding> {
        self.bindings.iter().find(|chosen: &&Binding| {
            (chosen.kind, chosen.cbuf, chosen.offset) == (kind, address.cbuf, address.offset)
        })
    }
}
