//! The pipeline's end for machine code, which is lowered for no host and binds no texture.

use super::{Code, Core};
use crate::container::HeaderField;
use crate::environment::Recorder;
use crate::ir::{BindTexture, Lowering, Optimizations};
use crate::model::profile::Profile;
use crate::passes::lower::bind_early;
use crate::{Error, Features, Host, Options, Reflection, Result, Shader, Target};

/// The working memory of this end.
#[derive(Default)]
pub(super) struct Machine {
    /// The input is a fragment shader whose first colour goes to every target.
    pub has_one_color: bool,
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
        (profile.inline, self.machine.has_one_color) = (true, false);
    }

    /// What the lifter is to do with `shader`'s textures.
    #[inline(always)]
    pub(super) fn binder(&mut self, shader: &Shader<'_>, options: &Options) -> BindTexture {
        if !is_target(options) {
            return bind_early;
        }
        self.machine.has_one_color =
            shader.header.is_some_and(|it| !it.has(HeaderField::MULTIPLE_RENDER_TARGETS));
        |_, _, _, _, _, _| None
    }

    #[cfg(not(feature = "compile"))]
    pub(super) fn compile_machine(
        &mut self,
        _: &mut Recorder<'_>,
        _: &Options,
    ) -> Result<(Code, Reflection)> {
        Err(Error::unsupported("machine code needs the feature `compile`"))
    }
}

#[cfg(feature = "compile")]
mod enabled {
    use super::*;
    use crate::backend::reflect::reflect;
    use crate::ir::Instruction;
    use crate::maxwell::compile::{Origin, Settings, no_transform_feedback};

    impl Core {
        /// Compiles the builder's program.
        pub(in crate::compiler) fn compile_machine(
            &mut self,
            state: &mut Recorder<'_>,
            options: &Options,
        ) -> Result<(Code, Reflection)> {
            refuse_options(options)?;
            if !state.facts.captures.is_empty() {
                return Err(no_transform_feedback());
            }
            let Self { builder, optimizer, machine, .. } = self;
            builder.program.interface.may_contract &= !options.exact_floats;
            optimizer.run(builder)?;
            optimizer.inline_all(builder)?;
            if builder.program.may_contain(Instruction::KeepPrecise) {
                machine.precision.run(&mut builder.program);
            }
            let mut reflection = self.reflect_machine(state)?;

            let Self { builder, optimizer, machine, .. } = self;
            let (constants, driver) =
                (state.facts.constants, options.driver.unwrap_or(state.driver()));
            let draw_parameters = state.draw_parameters();
            let origin = Origin {
                driver: state.driver(),
                constants,
                assumptions: &options.assumptions,
                draw_parameters,
            };
            machine.back_end.fit(builder, &origin, driver)?;
            optimizer.tidy(builder)?;
            let settings = Settings {
                driver,
                max_registers: options.max_registers,
                has_one_color: machine.has_one_color,
            };
            let shader = machine.back_end.compile(&builder.program, constants, settings)?;
            if let Some(header) = shader.header {
                (reflection.attributes_read, reflection.attributes_written) =
                    (header.inputs(), header.outputs());
            }
            let file = shader.to_file()?;
            self.is_finished = true;
            reflection.warnings = builder.program.warnings.drain(..).collect();
            Ok((Code::Binary(file), reflection))
        }

        /// What the program declares, while it still names its resources.
        fn reflect_machine(&mut self, state: &Recorder<'_>) -> Result<Reflection> {
            let options = Options { host: guest(), ..Options::new(Target::Maxwell) };
            self.usage.driver = state.driver();
            self.usage.analyze(&self.builder.program, &options)?;
            Ok(reflect(&self.builder.program, &self.usage))
        }
    }

    fn refuse_options(options: &Options) -> Result<()> {
        let asked = [
            (options.annotate, "annotations"),
            (options.readable, "readable form"),
            (options.adjust_render_target, "adjustment of the render target"),
            (options.only_output.is_some(), "choice of one output"),
            (!options.bindings.is_empty(), "bindings but its driver's"),
        ];
        match asked.into_iter().find(|&(is_asked, _)| is_asked) {
            Some((_, what)) => Err(Error::unsupported(format!("machine code has no {what}"))),
            None => Ok(()),
        }
    }
}
