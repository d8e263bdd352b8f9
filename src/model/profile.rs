//! A target's abilities, joined with the host and with what the caller asks for.

pub(crate) use super::generated::abilities::Abilities;
use crate::model::emulation::Part;
use crate::{Assumption, GlslFlavor, HlslFlavor, Host, Options, Target};

/// How a target numbers its resources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BindingModel {
    /// One descriptor set holds every kind.
    Set,
    /// The same, but each element of an array takes a number, and so does a texture's sampler.
    Registers,
    /// Each kind has a table, which all stages share.
    PerKind,
    /// A stage has a table of buffers, one of textures and one of samplers.
    Arguments,
}

impl Options {
    /// The target's row of `ir-spec/targets.ron`.
    #[inline]
    pub(crate) fn abilities(&self) -> &'static Abilities {
        match (self.target, self.glsl_flavor, self.hlsl_flavor) {
            (Target::Spirv, ..) => &Abilities::SPIRV,
            (Target::Glsl, GlslFlavor::Vulkan, _) => &Abilities::GLSL_VULKAN,
            (Target::Glsl, GlslFlavor::OpenGl, _) => &Abilities::GLSL_OPENGL,
            (Target::Hlsl, _, HlslFlavor::Direct3d) => &Abilities::HLSL_DIRECT3D,
            (Target::Hlsl, _, HlslFlavor::Vulkan) => &Abilities::HLSL_VULKAN,
            (Target::Msl, ..) => &Abilities::MSL,
            (Target::Ir | Target::Maxwell, ..) => &Abilities::IR,
        }
    }
}

/// All that lifters and passes know of a translation's [`Options`]. It names no target.
pub(crate) struct Profile<'a> {
    pub can: &'static Abilities,
    /// The host, without the features that the target cannot use.
    pub host: Host,
    pub inline: bool,
    pub exact_floats: bool,
    /// A fragment shader sees the guest's target, whatever the host's is.
    pub adjust_render_target: bool,
    /// The last stage before it draws to the host's.
    pub adjusts_vertices: bool,
    pub scale_resolution: bool,
    pub storage_alignment: u32,
    /// A shuffle must read the same lane in all threads, and there are no operations on quads.
    pub only_broadcasts: bool,
    /// Without draw parameters, the instance index counts from 0, whatever the vertex index does.
    pub instances_count_from_zero: bool,
    pub part: &'a Part,
    pub source_bindings: bool,
    pub assumptions: &'a [Assumption],
    /// No clamps, masks, range tests or padding that source code would not have.
    pub omits_guards: bool,
    /// Discards, and warp and float operations, stay the guest's own, where a host would need them emulated.
    pub keeps_guest_operations: bool,
    /// The compiler's constants appear as values, not as reads of their buffer.
    pub inlines_constants: bool,
    /// The driver's conventions are undone, so that the output compiles to the same places again.
    pub restores_source: bool,
    /// The output runs on the guest's own GPU, which supplies its state itself.
    pub runs_on_guest: bool,
}

impl<'a> Profile<'a> {
    #[inline]
    pub fn new(options: &'a Options) -> Self {
        let can = options.abilities();
        Self {
            can,
            host: options.host.clone().without(can.unusable),
            inline: options.inline,
            exact_floats: options.exact_floats,
            adjust_render_target: options.adjusts(),
            adjusts_vertices: options.adjust_render_target,
            scale_resolution: options.scale_resolution,
            storage_alignment: options.storage_alignment,
            only_broadcasts: options.uses_arb_ballot(),
            instances_count_from_zero: options.is_for_opengl() || !can.indices_include_base,
            part: &options.part,
            source_bindings: options.source_bindings,
            assumptions: &options.assumptions,
            omits_guards: options.readable,
            keeps_guest_operations: options.readable,
            inlines_constants: options.readable,
            restores_source: options.writes_source(),
            runs_on_guest: options.target == Target::Maxwell,
        }
    }
}
