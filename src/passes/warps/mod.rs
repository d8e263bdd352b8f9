//! Fits warps of 32, and the guest's barriers, to the host. `docs/warps.md` has the whole table.
//!
//! In a compute shader, what the host's subgroups are too narrow for goes through shared memory
//! between barriers. Every thread must reach those, so `convergence` finds the constructs that only
//! some would enter, and `lockstep` has all threads run them under a flag.

mod convergence;
mod exchange;
mod fit;
mod lockstep;
#[cfg(test)]
mod tests;

use self::convergence::Convergence;
use self::fit::{Fit, Method};
use self::lockstep::Lockstep;
use super::dead_code::DeadCode;
use super::inline::Inliner;
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Value};
use crate::{ErrorKind, Host, Result, Stage, Warning};

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct Warps {
    dead_code: DeadCode,
    inliner: Inliner,
    convergence: Convergence,
    lockstep: Lockstep,
}

impl Warps {
    /// Returns whether the program may have changed.
    ///
    /// Runs after pointers and handles are traced, since its flags would hide where they come from.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        host: &Host,
    ) -> Result<bool> {
        let mut fit: Fit = Fit::new(&builder.program.interface, host)?;
        if !fit.may_change(&builder.program) {
            return Ok(false);
        }
        // Once it is made of stores and barriers, an unused exchange would stay.
        self.dead_code.run(&mut builder.program);
        if needs_inlining(&builder.program, &fit) {
            match self.inliner.inline_all(builder, rebuilder) {
                Err(error)
                    if error.kind() == ErrorKind::Limit && !has_reduction(&builder.program) =>
                {
                    fit.forgo_memory();
                }
                outcome => outcome?,
            }
        }
        let program: &mut Program = &mut builder.program;
        let has_strays: bool = self.convergence.analyze(program, &fit);
        let has_work = |node: &Node| fit.method(node) != Method::Unchanged;
        if !has_strays && !program.nodes().iter().any(has_work) {
            return Ok(true);
        }
        let inexact: Option<&Node> =
            program.nodes().iter().find(|node: &&Node| fit.is_inexact(node));
        if let Some(address) = inexact.map(Node::address) {
            program.warnings.push(Warning { address, message: fit.shortfall(program.stage()) });
        }
        rebuilder.drive(
            builder,
            |rebuilder: &mut Rebuilder, builder: &mut Builder, old: &Program| {
                builder.program.interface.subgroup_size = Some(fit.size);
                self.lockstep.copy(rebuilder, builder, old, &self.convergence, &fit)
            },
        )?;
        Ok(true)
    }
}

fn has_reduction(program: &Program) -> bool {
    program.may_contain(Instruction::BarrierReduce)
        || program.may_contain(Instruction::BarrierResult)
}

/// Whether a subroutine has something that all of the workgroup must reach together.
fn needs_inlining(program: &Program, fit: &Fit) -> bool {
    let entry: Value = program.functions().last().unwrap_or_default();
    let concerns_workgroup =
        |node: &Node| fit.has_barrier(node) || node.instruction == Instruction::BarrierResult;
    program.stage() == Stage::Compute
        && program.nodes()[..entry.index()].iter().any(concerns_workgroup)
}
