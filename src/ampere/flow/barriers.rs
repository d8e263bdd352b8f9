//! The regions between a BSSY and its BSYNC.
//!
//! They decide only whether code on the way out of a loop runs before the threads have met again. So
//! a block keeps the regions of the first path that reaches it, and is never copied.

use crate::ampere::modifiers::Barrier;
use crate::sass::flow::{Stack, Stacks};
use crate::structure::Scope;

const BARRIERS: usize = Barrier::B15 as usize + 1;

/// BSSY or BSYNC.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Open(Barrier),
    Close(Barrier),
}

#[derive(Clone, Copy, Default)]
struct Region {
    outside: Stack,
    depth: u32,
    /// For each barrier, its innermost region. It has several where it was spilled.
    innermost: [Stack; BARRIERS],
}

#[derive(Default)]
pub(crate) struct Barriers(Vec<Region>);

impl Barriers {
    pub(super) fn after(&mut self, stack: Stack, mark: Mark) -> Stack {
        let mut region = self.0[stack.0 as usize];
        match mark {
            Mark::Open(barrier) => {
                let opened = Stack(self.0.len() as u32);
                region.innermost[barrier as usize] = opened;
                self.0.push(Region { outside: stack, depth: region.depth + 1, ..region });
                opened
            }
            Mark::Close(barrier) => match region.innermost[barrier as usize] {
                Stack::EMPTY => stack,
                closed => self.0[closed.0 as usize].outside,
            },
        }
    }
}

impl Stacks for Barriers {
    type Notes = ();

    fn clear(&mut self) {
        self.0.clear();
        self.0.push(Region::default());
    }

    fn are_alike(&self, _: Stack, _: Stack) -> bool {
        true
    }

    fn scope(&self, stack: Stack) -> Scope {
        Scope { id: stack.0, depth: self.0[stack.0 as usize].depth }
    }

    /// A loop's barrier looks like any other.
    fn loop_scope(&self, stack: Stack) -> Scope {
        self.scope(stack)
    }
}
