//! Reads that the reuse cache would answer with an old value.

use super::{Cause, Hazard, Step};
use crate::maxwell::timing::operands::{PORTS, Place};

/// How many instructions a kept operand is followed for. Compilers keep one for the next few.
const REACH: usize = 16;

/// The reads that would be stale because of the reuse flags of the instruction at `earlier`.
pub(super) fn stale_reads(steps: &[Step], earlier: usize) -> impl Iterator<Item = Hazard> {
    let is_kept = move |&port: &usize| steps[earlier].controls.reuse >> port & 1 != 0;
    (0..PORTS).filter(is_kept).filter_map(move |port| stale_read(steps, earlier, port))
}

fn stale_read(steps: &[Step], earlier: usize, port: usize) -> Option<Hazard> {
    // The flags of a texture instruction mean something else.
    let keeper = steps[earlier].operands.as_ref().filter(|keeper| !keeper.class.is_variable)?;
    let place = Place::of_register(keeper.ports[port])?;
    let mut has_changed = keeper.writes.contains(&place);
    for (index, step) in steps.iter().enumerate().skip(earlier + 1).take(REACH) {
        let operands = step.operands.as_ref().filter(|operands| !operands.class.leaves)?;
        let read = Place::of_register(operands.ports[port]).filter(|_| !operands.class.is_variable);
        if let Some(read) = read {
            let cause = Cause::Reused { port: port as u8 };
            return (has_changed && read == place).then_some(Hazard {
                index,
                earlier,
                is_habit: false,
                overwrites: false,
                place,
                cause,
            });
        }
        // The cache does not outlast the warp's turn.
        if !step.controls.stays {
            return None;
        }
        has_changed |= operands.writes.contains(&place);
    }
    None
}
