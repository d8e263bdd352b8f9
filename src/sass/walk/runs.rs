//! Straight-line code. A run of instructions under one predicate becomes one `if`, and a run under
//! its opposite the `else`. The builder turns short, pure ones into selects.

use std::ops::Range;

use super::interleaved::interleaved_runs;
use super::{Instruction, Lifter};
use crate::Result;
use crate::ir::{Optimizations, Value};
use crate::sass::encoding::Encoding;
use crate::sass::operand::Predicate;

/// The most code that is lifted between two checks of the program's size.
const UNCHECKED_BYTES: u32 = 4096;

/// The `if` that is open.
#[derive(Clone, Copy)]
struct Run {
    guard: Predicate,
    /// What the guard's register held when the run began.
    tested: Value,
}

/// Lifts the instructions at these addresses, which the flow analysis has decoded already.
pub(super) fn instructions<L: Lifter>(lifter: &mut L, code: Range<u32>) -> Result<()> {
    let mut run = Run { guard: Predicate::TRUE, tested: Value::TRUE };
    let mut address = code.start;
    loop {
        if run.guard == Predicate::TRUE {
            address = lifter.unguarded(address..code.end.min(address + UNCHECKED_BYTES))?;
        }
        let next = (address < code.end).then(|| lifter.instruction_at(address));
        let Some(instruction) = next.flatten() else { break };
        lifter.ir().address = address;
        lifter.ir().check_nodes()?;
        let guard = instruction.guard();
        if ![run.guard.index, Predicate::TRUE.index].contains(&guard.index) {
            if std::mem::replace(&mut run.guard, Predicate::TRUE) != Predicate::TRUE {
                lifter.ir().end_if();
            }
            if lifter.ir().optimizes(Optimizations::all())
                && let Some(end) = interleaved_runs(lifter, address..code.end, guard)?
            {
                address = end;
                continue;
            }
        }
        run = guarded(lifter, instruction, run)?;
        address = L::Encoding::next_instruction(address);
    }
    if run.guard != Predicate::TRUE {
        lifter.ir().end_if();
    }
    Ok(())
}

/// Lifts one instruction. It goes on with the open `if`, starts its `else`, or opens a new one.
fn guarded<L: Lifter>(lifter: &mut L, instruction: L::Instruction, mut run: Run) -> Result<Run> {
    let guard = instruction.guard();
    let register = guard.register();
    let is_open = run.guard != Predicate::TRUE;
    let continues =
        is_open && guard.index == run.guard.index && lifter.predicate(register) == run.tested;
    if continues && guard != run.guard && guard != Predicate::TRUE && !lifter.ir().has_else() {
        lifter.ir().begin_else();
    } else if !continues || guard != run.guard {
        if is_open {
            lifter.ir().end_if();
        }
        if guard != Predicate::TRUE {
            run.tested = lifter.predicate(register);
            let condition = lifter.predicate(guard);
            lifter.ir().begin_if(condition);
        }
    }
    if lifter.ir().is_reachable() {
        lifter.instruction(instruction)?;
    }
    Ok(Run { guard, ..run })
}
