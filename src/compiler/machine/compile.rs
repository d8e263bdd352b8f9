//! From the front ends' program to a file of machine code.

use super::guest;
use crate::backend::reflect::reflect;
use crate::compiler::{Code, Core};
use crate::environment::Recorder;
use crate::ir::{Instruction, Node};
use crate::maxwell::compile::{Origin, Settings, no_transform_feedback};
use crate::model::driver::Driver;
use crate::{Error, ErrorKind, Options, Reflection, Result, Target};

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
        let lacks = |what: &str| {
            Err(Error::new(ErrorKind::Environment, format!("compiling it needs {what}")))
        };
        if state.facts.guesses_workgroup_size {
            return lacks("its workgroup size");
        }
        if machine.is_passthrough && state.input_topology().is_none() {
            return lacks("the `input_topology`, since it passes its primitive through");
        }
        builder.program.interface.may_contract &= !options.exact_floats;
        optimizer.run(builder)?;
        optimizer.inline_all(builder)?;
        if builder.program.may_contain(Instruction::KeepPrecise) {
            machine.precision.run(&mut builder.program);
        }
        let driver = options.driver.unwrap_or(state.driver());
        let mut reflection = self.reflect_machine(state.driver(), driver)?;

        let Self { builder, optimizer, machine, .. } = self;
        let (constants, assumptions) = (state.facts.constants, &options.assumptions[..]);
        let draw_parameters = state.draw_parameters();
        let origin = Origin { driver: state.driver(), constants, assumptions, draw_parameters };
        machine.back_end.fit(builder, &origin, driver)?;
        optimizer.tidy(builder)?;

        let settings = Settings { driver, max_registers: options.max_registers };
        let mut shader = machine.back_end.compile(&builder.program, constants, settings)?;
        // A binary whose file had no mode for the tessellator gets none.
        if machine.is_binary {
            shader.tessellation = shader.tessellation.and(state.tessellation());
        }
        if let Some(header) = shader.header {
            reflection.attributes_read = header.inputs();
            reflection.attributes_written = header.outputs();
        }
        let file = shader.to_file()?;
        if constants.is_empty() && machine.back_end.reads_constants() {
            builder.address = Node::NO_ADDRESS;
            builder.warn("it reads constant buffer 1, for which the file has no constants");
        }
        self.is_finished = true;
        reflection.warnings = builder.program.warnings.drain(..).collect();
        Ok((Code::Binary(file), reflection))
    }

    /// What the program declares, with the address and the slot that each resource has under `to`.
    fn reflect_machine(&mut self, from: Driver, to: Driver) -> Result<Reflection> {
        let program = &mut self.builder.program;
        self.usage.driver = from;
        self.usage.analyze(program, &Options { host: guest(), ..Options::new(Target::Maxwell) })?;
        let mut reflection = reflect(program, &self.usage);
        reflection.resources.retain_mut(|resource| {
            let address = resource.address();
            let moved = from.moved_to(to, program.stage(), address).unwrap_or(address);
            (resource.cbuf, resource.offset) = (moved.cbuf, moved.offset);
            // The driver binds its own buffer and the compiler's by itself.
            let slot = to.source_binding(program.stage(), resource);
            (resource.set, resource.binding) = (0, slot.unwrap_or(resource.binding));
            slot.is_some() || resource.declaration.is_some()
        });
        Ok(reflection)
    }
}

fn refuse_options(options: &Options) -> Result<()> {
    let asked = [
        (options.annotate, "annotations"),
        (options.readable, "readable form"),
        (options.adjust_render_target, "adjustment of the render target"),
        (options.scale_resolution, "scaling of the resolution"),
        (options.part != Default::default(), "parts for hosts without its stage"),
        (options.only_output.is_some(), "choice of one output"),
        (
            !options.bindings.is_empty() || !options.first_bindings.is_empty(),
            "bindings but its driver's",
        ),
    ];
    match asked.into_iter().find(|&(is_asked, _)| is_asked) {
        Some((_, what)) => Err(Error::unsupported(format!("machine code has no {what}"))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Compiler, FirstBinding, Options, ResourceKind, Shader, Target, maxwell};

    #[test]
    fn a_first_binding_is_refused_since_the_driver_fixes_them() {
        let file = maxwell::assemble(".workgroup_size 1 1 1\nEXIT;").unwrap();
        let (shader, mut options) = (Shader::parse(&file).unwrap(), Options::new(Target::Maxwell));
        Compiler::new().translate(&shader, &(), &options).unwrap();
        options.first_bindings.push(FirstBinding::new(ResourceKind::Texture, 8));
        let error = Compiler::new().translate(&shader, &(), &options).unwrap_err();
        assert_eq!(error.message(), "machine code has no bindings but its driver's");
    }
}
