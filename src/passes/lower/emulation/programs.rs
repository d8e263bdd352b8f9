//! The two ways to make a part: moving the guest's code to another stage, and writing a program anew.

use crate::ir::{Builder, Capture, Instruction, Interface, Node, Program, Rebuilder, Value, keep};
use crate::model::emulation::Emulation;
use crate::{Result, Stage};

/// A program with no subroutines, and the plan that is being made for it.
pub(super) struct Job<'a> {
    pub builder: &'a mut Builder,
    pub rebuilder: &'a mut Rebuilder,
    pub plan: &'a mut Emulation,
    /// The program's, which it no longer declares.
    pub captures: &'a [Capture],
}

/// Stands in for the stage that the guest's code was written for.
pub(super) trait StandIn {
    /// What takes the place of `node`, if anything does.
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value>;

    /// Runs wherever the guest's code ends.
    fn finish(&mut self, _: &mut Builder) {}
}

impl Job<'_> {
    /// Copies the guest's code, after what `start` writes. That also sees the old program.
    pub fn rehost<S: StandIn>(
        &mut self,
        start: impl FnOnce(&mut Builder, &mut Emulation, &Program) -> Result<S>,
    ) -> Result<()> {
        self.rebuilder.drive(self.builder, |rebuilder, ir, old| {
            let entry = old.entry_marker();
            rebuilder.copy(ir, old, entry, &mut keep)?;
            ir.address = Node::NO_ADDRESS;
            let mut stand_in = start(ir, self.plan, old)?;
            for value in old.values().filter(|&value| value > entry) {
                if old[value].instruction == Instruction::Return && ir.is_reachable() {
                    stand_in.finish(ir);
                }
                let replace =
                    &mut |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
                        Ok(stand_in.replace(ir, &old[value], operands))
                    };
                rebuilder.copy(ir, old, value, replace)?;
                // One node may become hundreds.
                ir.check_nodes()?;
            }
            Ok(())
        })
    }

    /// Replaces the guest's code by what `body` writes, which starts as a vertex shader.
    pub fn generate(
        &mut self,
        body: impl FnOnce(&mut Builder, &mut Emulation) -> Result<()>,
    ) -> Result<()> {
        self.rebuilder.drive(self.builder, |_, ir, old| {
            let Interface { output_types, invariant_position, from_source, .. } = old.interface;
            ir.program.interface = Interface {
                stage: Stage::Vertex,
                has_no_bases: true,
                output_types,
                invariant_position,
                from_source,
                ..Interface::default()
            };
            ir.program.warnings.clear();
            ir.begin_function();
            body(ir, self.plan)?;
            ir.end_function();
            Ok(())
        })
    }
}
