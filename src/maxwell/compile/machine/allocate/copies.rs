//! Moves that happen all at once, as instructions that happen in turn.

use super::file::Set;
use crate::maxwell::compile::machine::encode::{self, Combination, Logic};
use crate::maxwell::compile::machine::layout::Layout;
use crate::maxwell::compile::machine::value::{Truth, Word};

#[derive(Clone, Copy)]
struct Copy {
    to: u8,
    from: u8,
    negates: bool,
}

/// Moves among general registers, or among predicates. No two have the same destination.
#[derive(Default)]
pub(super) struct Copies {
    pending: Vec<Copy>,
    /// Every source and destination, even of a move that changes nothing.
    involved: Set,
}

impl Copies {
    pub(super) fn add(&mut self, to: u8, from: u8, negates: bool) {
        self.involved.add(to);
        self.involved.add(from);
        if to != from || negates {
            self.pending.push(Copy { to, from, negates });
        }
    }

    pub(super) fn writes(&self, register: u8) -> bool {
        self.pending.iter().any(|copy| copy.to == register)
    }

    /// Those of `usable` that no move involves may be overwritten.
    pub(super) fn emit_words(&mut self, usable: Set, layout: &mut Layout, guard: Truth) {
        self.drain(usable, |to, from, step| {
            let (dest, b) = (Word::real(to), Word::real(from).into());
            match step {
                Step::Move { .. } => {
                    layout.emit(encode::Mov { dest, b, ..Default::default() }, guard)
                }
                Step::Xor => {
                    let xor =
                        encode::Lop { dest, a: dest, b, logic: Logic::Xor, ..Default::default() };
                    layout.emit(xor, guard);
                }
            }
        });
    }

    pub(super) fn emit_truths(&mut self, layout: &mut Layout, guard: Truth) {
        self.drain(Set::default(), |to, from, step| {
            let (dest_predicate, first) = (Truth::real(to), Truth::real(from));
            let plain = encode::Psetp { dest_predicate, first, ..Default::default() };
            let fields = match step {
                Step::Move { negates } => {
                    encode::Psetp { first: first.negated_if(negates), ..plain }
                }
                Step::Xor => {
                    encode::Psetp { second: dest_predicate, inner: Combination::Xor, ..plain }
                }
            };
            layout.emit(fields, guard);
        });
    }

    /// Each round makes the moves whose destinations no other reads. If there are none, only
    /// cycles are left, and a spare register opens one, or else a swap shortens it.
    fn drain(&mut self, usable: Set, mut emit: impl FnMut(u8, u8, Step)) {
        let mut spares = usable & !std::mem::take(&mut self.involved);
        while let Some(&Copy { to, from, .. }) = self.pending.last() {
            let mut read = Set::default();
            (self.pending.iter().filter(|copy| copy.from != copy.to))
                .for_each(|copy| read.add(copy.from));
            let count = self.pending.len();
            self.pending.retain(|copy| {
                if !read.has(copy.to) && (copy.from != copy.to || copy.negates) {
                    emit(copy.to, copy.from, Step::Move { negates: copy.negates });
                }
                read.has(copy.to)
            });
            if self.pending.len() < count {
                continue;
            }
            let spare = spares.next();
            match spare {
                Some(spare) => emit(spare, to, Step::Move { negates: false }),
                None => [(to, from), (from, to), (to, from)]
                    .into_iter()
                    .for_each(|(a, b)| emit(a, b, Step::Xor)),
            }
            // What was in `to` has changed places with what was in `other`.
            let other = spare.unwrap_or(from);
            for copy in self.pending.iter_mut().filter(|copy| [to, other].contains(&copy.from)) {
                copy.from ^= to ^ other;
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Step {
    Move { negates: bool },
    Xor,
}
