//! The pipeline's end for machine code, which is lowered for no host and binds no texture.

#[cfg(feature = "compile")]
mod compile;

use super::Core;
use crate::container::HeaderField;
use crate::ir::{BindTexture, Lowering, Optimizations};
use crate::model::profile::Profile;
use crate::passes::lower::bind_early;
use crate::{Features, Host, Options, Shader, Target};

/// The working memory of this end.
#[derive(Default)]
#[cfg_attr(not(feature = "compile"), allow(dead_code, reason = "only the back end reads them"))]
pub(super) struct Machine {
    is_binary: bool,
    /// It is a geometry shader that passes its primitive on unchanged.
    is_passthrough: bool,
    #[cfg(feature = "compile")]
    precision: crate::passes::lower::Precision,
    #[cfg(feature = "compile")]
    back_end: crate::maxwell::compile::BackEnd,
}

/// Whether the output is machine code.
#[inline(always)]
pub(super) fn is_target(options: &Options) -> bool {
    options.target == Target::Maxwell
}

/// The GPU, as far as front ends ask about a host.
fn guest() -> Host {
    Host { features: Features::all(), ..Host::vulkan() }
}

impl Core {
    /// Has the front ends leave the guest's operations as they are.
    pub(super) fn start_machine(&mut self, profile: &mut Profile<'_>) {
        (self.builder.optimizations, self.builder.lowering) =
            (Optimizations::all(), Lowering::empty());
        // Each operation goes back to the instruction that it came from, so none need be spelled out.
        (profile.host, profile.exact_floats, profile.omits_guards) = (guest(), false, true);
        profile.inline = true;
        (self.machine.is_binary, self.machine.is_passthrough) = (false, false);
    }

    /// What the lifter is to do with `shader`'s textures.
    #[inline(always)]
    pub(super) fn binder(&mut self, shader: &Shader<'_>, options: &Options) -> BindTexture {
        if !is_target(options) {
            return bind_early;
        }
        self.machine.is_binary = true;
        self.machine.is_passthrough =
            shader.header.is_some_and(|it| it.has(HeaderField::PASSTHROUGH));
        |_, _, _, _, _, _| None
    }

    #[cfg(not(feature = "compile"))]
    pub(super) fn compile_machine(
        &mut self,
        _: &mut crate::environment::Recorder<'_>,
        _: &Options,
    ) -> crate::Result<(super::Code, crate::Reflection)> {
        Err(crate::Error::unsupported("machine code needs the feature `compile`"))
    }
}
