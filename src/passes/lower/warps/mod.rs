//! Fits warps of 32, and the guest's barriers, to the host. `docs/warps.md` has the whole table.
//!
//! In a compute shader, what the host's subgroups may be too narrow for goes through shared memory
//! between barriers, and `ordering` adds barriers where the guest counts on lockstep. Every thread
//! must reach those, so `convergence` finds the constructs that only some would enter, and
//! `lockstep` has all threads run them under a flag.

pub(super) mod broadcasts;
mod convergence;
mod exchange;
mod fit;
mod lockstep;
mod ordering;
mod shared_access;
#[cfg(test)]
mod tests;
mod waiting;

use self::convergence::Convergence;
use self::fit::{Fit, Method};
use self::lockstep::Lockstep;
use self::ordering::Ordering;
use self::waiting::{Wait, Waiting};
use crate::ir::memory::Space;
use crate::ir::{Builder, Effect, Instruction, Node, Program, Rebuilder, Value};
use crate::model::profile::Profile;
use crate::passes::optimize::dead_code::DeadCode;
use crate::passes::optimize::inline::Inliner;
use crate::{Error, HostLimits, Result, Stage};

const WAY_OUT: &str = "a host whose subgroup_size is given as 32 or more needs none of that";

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct Warps {
    dead_code: DeadCode,
    inliner: Inliner,
    ordering: Ordering,
    waiting: Waiting,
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
        profile: &Profile<'_>,
    ) -> Result<bool> {
        let fit = Fit::new(&builder.program.interface, profile)?;
        if builder.program.interface.from_source || !fit.may_matter(&builder.program) {
            return Ok(false);
        }
        // Once it is made of stores and barriers, an unused exchange would stay.
        self.dead_code.run(&mut builder.program);
        if needs_inlining(&builder.program, &fit) {
            self.inliner.inline_all(builder, rebuilder).map_err(|error| {
                adding(&error, "a subroutine has something that all threads must reach together")
            })?;
        }
        let relies_on_size = self.relies_on_size(&builder.program, &fit);
        let is_ordered_anew = fit.splits_warps() && self.order(builder, rebuilder, &fit)?;

        let program = &mut builder.program;
        let has_strays = self.convergence.analyze(program, &fit, is_ordered_anew);
        let has_work = |node: &Node| fit.method(node) != Method::Unchanged;
        let needs_copy = has_strays || program.nodes().iter().any(has_work);
        if needs_copy || is_ordered_anew || relies_on_size {
            fit.record(&mut program.interface, relies_on_size);
        }
        if !needs_copy {
            return Ok(true);
        }
        let inexact = program.nodes().iter().find(|node| fit.is_inexact(node));
        if let Some(address) = inexact.map(Node::address) {
            program.add_warning(address, fit.shortfall(program.stage()));
        }
        let guest_bytes = program.interface.shared_memory_size;
        rebuilder.drive(builder, |rebuilder, builder, old| {
            self.lockstep.copy(rebuilder, builder, old, &self.convergence, &fit)
        })?;
        check_growth(guest_bytes, &builder.program, &fit, &profile.host.limits).map(|()| true)
    }

    /// Whether the results are right only on subgroups of the size that the caller gave.
    fn relies_on_size(&mut self, program: &Program, fit: &Fit) -> bool {
        program.nodes().iter().any(|node| fit.relies_on_size(program, node))
            || fit.keeps_warps()
                && (subroutines(program).iter().any(ordering::concerns)
                    || self.ordering.analyze(program))
    }

    /// Adds the barriers that stand for lockstep, and returns whether there are any.
    fn order(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        fit: &Fit,
    ) -> Result<bool> {
        let program = &mut builder.program;
        let waits = if fit.has_several_warps() { self.waiting.analyze(program) } else { &[] };
        if let Some(wait) = endless_wait(program, fit, waits) {
            return Err(program[wait.poll].blame(Error::unsupported(format!(
                "a warp waits here for another, which the barriers around an emulated vote or \
                 shuffle may hold up for ever; {WAY_OUT}"
            ))));
        }
        if !self.ordering.analyze(program) {
            return Ok(false);
        }
        if let Some(wait) = waits.first() {
            let message = "a warp waits here for another, so no barrier can stand for lockstep: \
                           threads that share data without one may race";
            program.add_warning(program[wait.poll].address(), message);
            return Ok(false);
        }
        self.ordering.insert(builder, rebuilder).map(|()| true)
    }
}

fn subroutines(program: &Program) -> &[Node] {
    &program.nodes()[..program.entry_marker().index()]
}

/// Whether a subroutine has something that all of the workgroup must reach together.
fn needs_inlining(program: &Program, fit: &Fit) -> bool {
    let concerns_workgroup = |node: &Node| {
        fit.has_barrier(node)
            || node.instruction == Instruction::BarrierResult
            || fit.splits_warps() && ordering::concerns(node)
    };
    program.stage() == Stage::Compute && subroutines(program).iter().any(concerns_workgroup)
}

/// A wait on shared memory that an exchange follows, and then a write that might end it.
fn endless_wait(program: &Program, fit: &Fit, waits: &[Wait]) -> Option<Wait> {
    let is_shared = |value: Value| program[value].space() == Some(Space::Shared);
    let wait = waits.iter().find(|wait| is_shared(wait.poll))?;
    let exchange = program.values().filter(|&value| value > wait.outermost).find(|&value| {
        program[value].instruction.effect() == Effect::Convergent
            && fit.has_barrier(&program[value])
    })?;
    let first = if wait.outermost == wait.opener { exchange } else { wait.outermost };
    let writes =
        |value: Value| is_shared(value) && program[value].instruction.effect() == Effect::Writes;
    program.values().any(|value| value > first && writes(value)).then_some(*wait)
}

/// Says what took shared memory past the host's limit, if it was not the guest itself.
fn check_growth(guest_bytes: u32, program: &Program, fit: &Fit, limits: &HostLimits) -> Result<()> {
    let (bytes, limit) = (program.interface.shared_memory_size, limits.max_shared_memory);
    if guest_bytes > limit || !fit.splits_warps() {
        return Ok(());
    }
    HostLimits::check("max_shared_memory", limit, bytes).map_err(|error| {
        adding(&error, &format!("{} of those bytes emulate warps; {WAY_OUT}", bytes - guest_bytes))
    })
}

fn adding(error: &Error, cause: &str) -> Error {
    Error::new(error.kind(), format!("{}: {cause}", error.message()))
}
