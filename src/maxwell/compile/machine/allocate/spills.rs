//! Where values go that lose their registers, and which should.
//!
//! A value is stored once, where it is defined, so losing a register costs nothing on the spot and
//! no edge needs a store. A first run of the allocator finds which values those are, and a second,
//! which decides everything alike, stores them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maxwell::compile::machine::code::{Code, END};
use crate::maxwell::compile::machine::lifetimes::Lifetimes;
use crate::maxwell::compile::machine::value::Value;
use crate::support::table::Table;

pub(super) const SLOT_BYTES: u32 = 4;

#[derive(Default)]
pub(super) struct Spills {
    /// For each value, whether it is ever read from memory. It is empty until one is.
    is_stored: Vec<bool>,
    /// For each value, its slot, and the one through which a loop's edges pass it.
    slots: Vec<[u32; 2]>,
    /// Each slot that was handed out, by when it is free again.
    leases: BinaryHeap<Reverse<(u32, u32)>>,
    /// Every use, with the next of the same value, and for each value its first that is not past.
    uses: Vec<(u32, u32)>,
    next_uses: Vec<u32>,
}

impl Spills {
    pub(super) fn clear(&mut self) {
        self.is_stored.clear();
        self.restart();
    }

    /// Forgets all but which values are stored.
    pub(super) fn restart(&mut self) {
        self.slots.refill(self.is_stored.len(), [END; 2]);
        self.leases.clear();
        self.next_uses.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.is_stored.is_empty()
    }

    pub(super) fn slot_count(&self) -> u32 {
        self.leases.len() as u32
    }

    #[inline]
    pub(super) fn is_stored(&self, value: Value) -> bool {
        self.is_stored.get(value.index()) == Some(&true)
    }

    /// The slot of `value`, which is its own from `now` to `until`.
    pub(super) fn slot(&mut self, code: &Code, key: Slot, now: u32, until: u32) -> u32 {
        let (Slot::Home(value) | Slot::Inbox(value)) = key;
        self.is_stored.resize(code.is_truth.len(), false);
        self.slots.resize(code.is_truth.len(), [END; 2]);
        self.is_stored[value.index()] = true;
        let slot = &mut self.slots[value.index()][usize::from(matches!(key, Slot::Inbox(_)))];
        if *slot == END {
            *slot = self.leases.len() as u32;
            if let Some(&Reverse((end, free))) = self.leases.peek()
                && end < now
            {
                self.leases.pop();
                *slot = free;
            }
            self.leases.push(Reverse((until, *slot)));
        }
        *slot
    }

    /// When `value` is next read, from `now` on. If only a loop keeps it, that is the loop's end.
    pub(super) fn next_use(
        &mut self,
        code: &Code,
        lives: &Lifetimes,
        value: Value,
        now: u32,
    ) -> u32 {
        if self.next_uses.is_empty() {
            self.list_uses(code, lives);
        }
        let next = &mut self.next_uses[value.index()];
        while let Some(&(time, later)) = self.uses.get(*next as usize) {
            if time >= now {
                return time;
            }
            *next = later;
        }
        lives.span(value).until
    }

    fn list_uses(&mut self, code: &Code, lifetimes: &Lifetimes) {
        self.uses.clear();
        self.next_uses.refill(code.is_truth.len(), END);
        let mut add = |value: Value, time: u32| {
            let later =
                std::mem::replace(&mut self.next_uses[value.index()], self.uses.len() as u32);
            self.uses.push((time, later));
        };
        for &block in code.order.iter().rev() {
            let mut time = lifetimes.place(block).end;
            code.edge_uses(block).for_each(|value| add(value, time));
            for instruction in
                code.instructions[code.blocks[block.index()].instructions()].iter().rev()
            {
                time -= 1;
                code.sources(instruction).iter().for_each(|source| add(source.value, time));
            }
        }
    }
}

/// A word of local memory.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Home(Value),
    /// Where edges leave a loop's phi that has no register. Its home may still be read on the edge.
    Inbox(Value),
}
