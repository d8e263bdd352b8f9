//! Which scope each segment of a program is in, and so how far a value can sink.

use crate::ir::{Instruction, Program, Value};
use crate::support::table::Table;

/// The most scopes that a value sinks into.
const MAX_SINKING: usize = 32;

/// A function's body, an arm or a loop.
#[derive(Clone, Copy, Default)]
struct Scope {
    parent: usize,
    /// The segment that ends by opening its construct.
    opening: u32,
    last_segment: u32,
    is_loop: bool,
}

#[derive(Default)]
pub(super) struct Scopes {
    all: Vec<Scope>,
    /// For each segment, the place of its own in `all`.
    pub of_segment: Vec<usize>,
    /// For each segment, how many writes and exits come before it.
    effects: Vec<u32>,
}

impl Scopes {
    pub fn find(&mut self, program: &Program, fences: &[Value]) {
        use Instruction::{Case, Else, End, Function, If, Loop, Switch};
        self.all.refill(1, Scope::default());
        self.of_segment.clear();
        self.effects.clear();
        let (mut current, mut effects): (usize, u32) = (0, 0);
        for (segment, fence) in (0..).zip(fences.iter().map(|&fence| &program[fence])) {
            self.of_segment.push(current);
            self.effects.push(effects);
            self.all[current].last_segment = segment;
            let opened = match fence.instruction {
                Function | If | Switch | Loop => Scope {
                    parent: current,
                    opening: segment,
                    last_segment: segment,
                    is_loop: fence.instruction == Loop,
                },
                Else | Case => self.all[current],
                End => {
                    current = self.all[current].parent;
                    continue;
                }
                _ => {
                    effects += 1;
                    continue;
                }
            };
            current = self.all.len();
            self.all.push(opened);
        }
    }

    /// The segment in the scope of `home` that has `first`, or opens the construct that does. A
    /// texture gives the same there, unless a write or an exit comes between.
    pub fn latest_beside(&self, home: u32, first: u32) -> Option<u32> {
        let scope_of = |segment: u32| self.of_segment.get(segment as usize).copied();
        let outer = |&segment: &u32| Some(self.all[scope_of(segment)?].opening);
        let mut openings = std::iter::successors(Some(first), outer).take(MAX_SINKING);
        let found = openings.find(|&segment| scope_of(segment) == scope_of(home))?;
        (self.effects[found as usize] == self.effects[home as usize]).then_some(found)
    }

    /// The last segment that every use from `first` to `last` comes after, in no more loops than `home`.
    pub fn latest(&self, home: u32, first: u32, last: u32) -> Option<u32> {
        let (mut scope, mut segment) = (*self.of_segment.get(first as usize)?, first);
        let mut found: Option<u32> = None;
        for _ in 0..MAX_SINKING {
            if last <= self.all[scope].last_segment {
                found = found.or(Some(segment));
            }
            if scope == self.of_segment[home as usize] {
                return found;
            }
            found = found.filter(|_| !self.all[scope].is_loop);
            (scope, segment) = (self.all[scope].parent, self.all[scope].opening);
        }
        None
    }
}
