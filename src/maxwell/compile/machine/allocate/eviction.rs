//! Which value makes way when no register is free, and when it comes back.

use super::Walk;
use super::file::Set;
use crate::maxwell::compile::machine::instruction::{Instruction, Role};
use crate::maxwell::compile::machine::value::{Truth, Value};

/// The most instructions by which a load from a slot goes ahead of its use.
const FARTHEST_RELOAD: u8 = 16;

/// The higher, the less it costs to take a value's register away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// It is a constant, which needs no memory.
    pub(super) is_remade: bool,
    next_use: u32,
}

impl Walk<'_> {
    /// Frees the register of the most dispensable value, among those whose rank `accepts`.
    pub(super) fn evict(&mut self, barred: Set, accepts: impl Fn(Rank) -> bool) -> Option<u8> {
        let victims = (self.state.words.taken & !barred).filter_map(|register| {
            let value = self.state.words.owner(register)?;
            Some((self.rank(value), register, value)).filter(|&(rank, ..)| accepts(rank))
        });
        let (_, register, value) = victims.max_by_key(|&(rank, ..)| rank)?;
        self.state.words.release(value);
        Some(register)
    }

    /// Starts the loads that the next few of `coming` need, so that their waits overlap.
    pub(super) fn reload_early(&mut self, coming: &[Instruction]) {
        let (code, reach) = (self.code, (self.limit / 2).min(FARTHEST_RELOAD));
        let horizon = self.now + u32::from(reach);
        for source in
            coming.iter().take(reach.into()).flat_map(|instruction| code.sources(instruction))
        {
            let value = source.value;
            let is_in_memory = source.role == Role::Word
                && source.lanes == 1
                && self.state.words.home(value).is_none()
                && self.lifetimes.span(value).since < self.now
                && !self.is_constant(value);
            if !is_in_memory {
                continue;
            }
            let free = Set::below(self.limit) & !self.state.words.taken;
            let is_idle = |rank: Rank| rank.next_use > horizon;
            let Some(register) =
                self.best_of(free, value).or_else(|| self.evict(Set::default(), is_idle))
            else {
                return;
            };
            self.fetch(value, register, Truth::TRUE);
            self.state.words.put(value, register);
        }
    }

    fn rank(&mut self, value: Value) -> Rank {
        let next_use = self.state.spills.next_use(self.code, self.lifetimes, value, self.now);
        Rank { is_remade: self.is_constant(value) && next_use > self.now, next_use }
    }

    /// Moves whatever is in `register` to one that is not `barred`, or else leaves it in memory.
    pub(super) fn vacate(&mut self, register: u8, barred: Set) {
        let Some(value) = self.state.words.owner(register) else { return };
        let free = Set::below(self.limit) & !self.state.words.taken & !barred;
        let refuge = self.best_of(free, value).filter(|_| !self.is_constant(value));
        if let Some(refuge) = refuge {
            self.fetch(value, refuge, Truth::TRUE);
        }
        self.state.words.release(value);
        if let Some(refuge) = refuge {
            self.state.words.put(value, refuge);
        }
    }
}
