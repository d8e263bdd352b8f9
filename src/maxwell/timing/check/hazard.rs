//! What the simulation finds, and how to say it.

use super::Step;
use crate::maxwell::timing::controls::{Controls, address_of};
use crate::maxwell::timing::generated::latencies::BARRIER_DELAY;
use crate::maxwell::timing::operands::Place;

/// An instruction that may come too soon after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::maxwell::timing) struct Hazard {
    pub index: usize,
    pub earlier: usize,
    /// Whether it is one of the faults that uam leaves in much of its code.
    pub is_habit: bool,
    /// Whether it writes `place`, rather than reads it.
    pub overwrites: bool,
    pub place: Place,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::maxwell::timing) enum Cause {
    /// It is this many cycles early, on a path through the instruction `previous`.
    Stall { short: u8, previous: usize },
    /// It waits for a barrier that `previous` has only just set.
    Unarmed { previous: usize },
    /// Nothing waits until the earlier one has written `place`.
    Unwritten,
    /// Nothing waits until the earlier one has read `place`.
    Unread,
    /// The reuse cache still has what the earlier one read at this port.
    Reused { port: u8 },
}

impl Hazard {
    pub(super) fn describe(&self, steps: &[Step]) -> String {
        let (place, earlier) = (self.place, format!("{:#06x}", address_of(self.earlier)));
        let access = format!("{place} is {}", if self.overwrites { "overwritten" } else { "read" });
        let Controls { write, read, .. } = steps[self.earlier].controls;
        let advice = |barrier: Option<u8>| match barrier {
            Some(number) => format!("nothing waits for its barrier {number}"),
            None => "it sets no barrier".to_owned(),
        };
        match self.cause {
            Cause::Stall { short, .. } => {
                let cycles = if short == 1 { "cycle" } else { "cycles" };
                format!("{access} {short} {cycles} too soon after its write at {earlier}")
            }
            Cause::Unarmed { .. } => {
                format!(
                    "{access} too soon after {earlier}: a wait takes effect {BARRIER_DELAY} cycles after its barrier is set"
                )
            }
            Cause::Unwritten => {
                format!(
                    "{access} before the instruction at {earlier} has written it: {}",
                    advice(write)
                )
            }
            Cause::Unread => {
                format!(
                    "{access} before the instruction at {earlier} has read it: {}",
                    advice(read.or(write))
                )
            }
            Cause::Reused { .. } => {
                format!(
                    "{access} from the reuse cache, but has changed since {earlier} kept it there"
                )
            }
        }
    }
}
