//! Where each value had best go, so that no move is needed to bring it to a phi, a vector or an
//! output. A wish is only a preference: the allocator is right whether or not it is met.

use super::file::{File, NOWHERE};
use crate::maxwell::compile::machine::code::{Code, END};
use crate::maxwell::compile::machine::instruction::Role;
use crate::maxwell::compile::machine::lifetimes::{Lifetimes, Span};
use crate::maxwell::compile::machine::value::{Edge, Value};
use crate::support::table::Table;

/// How many phis a wish is followed through.
const LONGEST_CHAIN: usize = 8;

#[derive(Clone, Copy)]
struct Wish {
    /// The register that it was first given, or that is booked for it.
    register: u8,
    /// The first operand of the first vector that reads it.
    vector: u32,
    /// A phi or a tied result that it becomes.
    heir: Value,
    /// For a phi, the first of the values whose heir it is. For those, the next.
    donor: Value,
    next_donor: Value,
    /// The first instruction that reads it together with other registers.
    reader: u32,
}

#[derive(Default)]
pub(super) struct Wishes {
    wishes: Vec<Wish>,
    /// For each register, the spans of values that are still to come and will want it.
    bookings: Vec<[Span; 2]>,
}

/// What booking a vector needs to know.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) code: &'a Code,
    pub(super) lifetimes: &'a Lifetimes,
    pub(super) file: &'a File,
    pub(super) now: u32,
    pub(super) limit: u8,
}

impl Wishes {
    pub(super) fn gather(&mut self, code: &Code, lifetimes: &Lifetimes) {
        let none = Wish {
            register: NOWHERE,
            vector: END,
            heir: Value::ZERO,
            donor: Value::ZERO,
            next_donor: Value::ZERO,
            reader: END,
        };
        self.wishes.refill(code.is_truth.len(), none);
        self.bookings.clear();

        for &block in code.order.iter().rev() {
            let data = &code.blocks[block.index()];
            data.edges().for_each(|edge| self.gather_edge(code, lifetimes, edge));
            for index in data.instructions().rev() {
                let instruction = &code.instructions[index];
                for (place, source) in instruction.sources().zip(code.sources(instruction)) {
                    let wish = &mut self.wishes[source.value.index()];
                    if source.lanes > 1 {
                        wish.vector = place as u32 - u32::from(source.lane);
                    } else if source.role == Role::Tied {
                        wish.heir = code.results(instruction)[0].value;
                    } else if instruction.source_count > 1 {
                        wish.reader = index as u32;
                    }
                }
            }
        }
        for index in Value::BUILT_IN..self.wishes.len() {
            let heir = self.wishes[index].heir;
            let next = std::mem::replace(&mut self.wishes[heir.index()].donor, Value(index as u32));
            self.wishes[index].next_donor = next;
        }
    }

    /// Keeps a phi's register for the values that its other edges will bring.
    pub(super) fn book_donors(&mut self, phi: Value, lifetimes: &Lifetimes, now: u32) {
        let Wish { register, mut donor, .. } = self.wishes[phi.index()];
        while donor != Value::ZERO {
            let (wish, span) = (self.wishes[donor.index()], lifetimes.span(donor));
            if span.since > now && wish.register == NOWHERE && wish.vector == END {
                self.book(donor, register, span, now);
            }
            donor = wish.next_donor;
        }
    }

    fn gather_edge(&mut self, code: &Code, lifetimes: &Lifetimes, edge: Edge) {
        for argument in code.arguments(edge) {
            let Some(value) = argument.input.value() else { continue };
            if code.edges[edge.index()].to.is_some() {
                self.wishes[value.index()].heir = argument.to;
            } else if self.wishes[value.index()].register == NOWHERE {
                self.book(value, argument.to.0 as u8, lifetimes.span(value), 0);
            }
        }
    }

    fn book(&mut self, value: Value, register: u8, span: Span, now: u32) {
        self.wishes[value.index()].register = register;
        if self.bookings.len() <= register.into() {
            self.bookings.resize(usize::from(register) + 1, Default::default());
        }
        let mut bookings = self.bookings[usize::from(register)].iter_mut();
        if let Some(past) = bookings.find(|booking| booking.since <= now) {
            *past = span;
        }
    }

    /// Whether a value that is still to come wants `register` during `span`.
    #[inline]
    pub(super) fn is_booked(&self, register: u8, span: Span, now: u32) -> bool {
        let mut bookings = self.bookings.get(usize::from(register)).into_iter().flatten();
        bookings.any(|booking| booking.since > now && booking.overlaps(span))
    }

    /// Notes where a value was put, for those that flow into it.
    #[inline]
    pub(super) fn settle(&mut self, value: Value, register: u8) {
        self.wishes[value.index()].register = register;
    }

    #[inline]
    pub(super) fn first_reader(&self, value: Value) -> usize {
        self.wishes[value.index()].reader as usize
    }

    /// The register that `value`, which is being defined, wants. It may book a vector's registers.
    #[inline]
    pub(super) fn register_for(&mut self, value: Value, view: View<'_>) -> Option<u8> {
        let mut member = value;
        for _ in 0..LONGEST_CHAIN {
            let Wish { register, vector, heir, .. } = self.wishes[member.index()];
            if register != NOWHERE {
                return Some(register);
            } else if vector != END {
                return self.book_vector(vector as usize, member, view);
            } else if heir == Value::ZERO {
                break;
            }
            member = heir;
        }
        None
    }

    /// Finds registers that will be free when each word of a vector comes, and gives `asker`'s.
    fn book_vector(&mut self, first: usize, asker: Value, view: View<'_>) -> Option<u8> {
        let View { code, lifetimes, file, now, limit } = view;
        let lanes = code.vector_at(first);
        let is_open = |wishes: &Self, value: Value| {
            !value.is_built_in()
                && wishes.wishes[value.index()].register == NOWHERE
                && wishes.wishes[value.index()].vector == first as u32
        };
        let span = |value: Value| match lifetimes.span(value) {
            span if value == asker => Span { since: now, ..span },
            span => span,
        };
        // A word that is settled elsewhere is copied in, at about the time that the last arrives.
        let last = lanes.iter().map(|lane| span(lane.value).since).max().unwrap_or(now);
        let fits = |&base: &u8| {
            lanes.iter().all(|lane| {
                let (value, register) = (lane.value, base + lane.lane);
                let needed = match is_open(self, value) {
                    true => span(value),
                    false => Span { since: last, until: last + 1 },
                };
                let is_left = |owner: Value| lifetimes.span(owner).until <= needed.since;
                self.wishes[value.index()].register == register
                    || value == Value::UNDEFINED
                    || file.owner(register).is_none_or(is_left)
                        && !self.is_booked(register, needed, now)
            })
        };
        let implied = (lanes.iter())
            .filter_map(|lane| self.wishes[lane.value.index()].register.checked_sub(lane.lane))
            .filter(|&base| super::is_base(base, lanes.len(), limit));
        let base = implied.chain(super::bases(lanes.len(), limit)).find(fits)?;
        for lane in lanes {
            if is_open(self, lane.value) {
                self.book(lane.value, base + lane.lane, lifetimes.span(lane.value), now);
            }
        }
        Some(self.wishes[asker.index()].register)
    }
}
