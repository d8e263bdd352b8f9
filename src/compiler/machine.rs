//! The pipeline's end for machine code.

use super::{Code, Core};
use crate::environment::Recorder;
use crate::ir::BindTexture;
use crate::model::profile::Profile;
use crate::passes::lower::bind_early;
use crate::{Error, Options, Reflection, Result, Shader, Target};

/// The working memory of this end.
#[derive(Default)]
pub(super) struct Machine;

/// Whether the output is machine code.
#[inline(always)]
pub(super) fn is_target(options: &Options) -> bool {
    !matches!(
        options.target,
        Target::Spirv | Target::Glsl | Target::Hlsl | Target::Msl | Target::Ir
    )
}

impl Core {
    /// Has the front ends leave the guest's operations as they are.
    pub(super) fn start_machine(&mut self, _: &mut Profile<'_>) {}

    /// What the lifter is to do with `shader`'s textures.
    #[inline(always)]
    pub(super) fn binder(&mut self, _: &Shader<'_>, _: &Options) -> BindTexture {
        bind_early
    }

    /// Compiles the builder's program.
    pub(super) fn compile_machine(
        &mut self,
        _: &mut Recorder<'_>,
        _: &Options,
    ) -> Result<(Code, Reflection)> {
        let Machine = self.machine;
        Err(Error::unsupported("this build cannot write machine code"))
    }
}
