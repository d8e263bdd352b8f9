//! Which register a value gets.

use super::Walk;
use super::file::{self, Set};
use super::wishes::View;
use crate::maxwell::compile::machine::generated::facts::BANKS;
use crate::maxwell::compile::machine::instruction::Operand;
use crate::maxwell::compile::machine::lifetimes::Span;
use crate::maxwell::compile::machine::value::Value;

/// What a place for a vector costs, in quarters of a move.
const MOVE_COST: u32 = 4;
const BROKEN_BOOKING_COST: u32 = 3;
const FEWER_WARPS_COST: u32 = 16;

impl Walk<'_> {
    pub(super) fn wish(&mut self, value: Value) -> Option<u8> {
        let (code, lifetimes, now) = (self.code, self.lifetimes, self.now);
        let limit = self.ceiling.max(self.used);
        let view = View { code, lifetimes, file: &self.state.words, now, limit };
        self.state.wishes.register_for(value, view)
    }

    fn remaining(&self, value: Value) -> Span {
        Span { since: self.now, until: self.lifetimes.span(value).until.max(self.now + 1) }
    }

    /// A free register for `value` that is not among `barred`. Another value may lose it.
    pub(super) fn take_register(&mut self, value: Value, barred: Set) -> u8 {
        let free = Set::below(self.limit) & !self.state.words.taken & !barred;
        let register = match self.best_of(free, value) {
            Some(register) if register < self.ceiling.max(self.used) => Some(register),
            // A constant is cheaper to make again than a register that costs warps.
            Some(register) => self.evict(barred, |rank| rank.is_remade).or(Some(register)),
            None => self.evict(barred, |_| true),
        };
        let register = register.expect("the least budget exceeds any instruction's operands");
        self.count(register);
        register
    }

    /// The register of `free` that suits `value`, which starts now, best.
    pub(super) fn best_of(&self, free: Set, value: Value) -> Option<u8> {
        let span = self.remaining(value);
        let is_open = |&register: &u8| !self.state.wishes.is_booked(register, span, self.now);
        let mut open = (free & Set::below(self.ceiling.max(self.used))).filter(is_open);
        let Some(lowest) = open.next() else { return { free }.next() };
        let crowded = self.crowded_banks(value);
        let is_quick = |&register: &u8| {
            crowded >> (register % BANKS) & 1 == 0 && !self.being_read.has(register)
        };
        if is_quick(&lowest) {
            return Some(lowest);
        }
        open.take_while(|&register| register < self.used).find(is_quick).or(Some(lowest))
    }

    /// A bit for the bank of each register that will first be read together with `value`.
    fn crowded_banks(&self, value: Value) -> u8 {
        let Some(reader) = self.code.instructions.get(self.state.wishes.first_reader(value)) else {
            return 0;
        };
        let homes =
            self.code.sources(reader).iter().filter_map(|other| self.state.words.home(other.value));
        homes.fold(0, |banks, register| banks | 1 << (register % BANKS))
    }

    /// The first register for a vector of sources. None of its registers is `barred`.
    pub(super) fn source_base(&self, lanes: &[Operand], barred: Set) -> u8 {
        self.cheapest_base(lanes, barred, |lane, register| match self.state.words.owner(register) {
            _ if lane.value == Value::UNDEFINED => 0,
            Some(owner) if owner == lane.value => 0,
            Some(_) => 2 * MOVE_COST + 1,
            None => MOVE_COST,
        })
    }

    /// The same, for a vector of results.
    pub(super) fn result_base(&mut self, lanes: &[Operand], barred: Set) -> u8 {
        let mut wishes = [None; 4];
        for lane in lanes {
            wishes[usize::from(lane.lane)] = self.wish(lane.value);
        }
        self.cheapest_base(lanes, barred, |lane, register| {
            let wish = wishes[usize::from(lane.lane)];
            let is_booked =
                self.state.wishes.is_booked(register, self.remaining(lane.value), self.now);
            u32::from(self.state.words.taken.has(register)) * (MOVE_COST + 1)
                + u32::from(wish.is_some_and(|wish| wish != register)) * MOVE_COST
                + u32::from(is_booked) * BROKEN_BOOKING_COST
        })
    }

    fn cheapest_base(
        &self,
        lanes: &[Operand],
        barred: Set,
        cost: impl Fn(Operand, u8) -> u32,
    ) -> u8 {
        let (mut best, mut least) = (0, u32::MAX);
        for base in super::bases(lanes.len(), self.limit) {
            let end = base + lanes.len() as u8;
            if (base..end).any(|register| barred.has(register)) {
                continue;
            }
            let moves: u32 = lanes.iter().map(|&lane| cost(lane, base + lane.lane)).sum();
            let total = moves + u32::from(end > self.ceiling.max(self.used)) * FEWER_WARPS_COST;
            if total < least {
                (best, least) = (base, total);
            }
            // Every later place is as empty as this one.
            if total == 0 || base.saturating_sub(self.used) >= 2 * BANKS {
                break;
            }
        }
        assert!(least != u32::MAX, "the least budget has room for any instruction's vectors");
        best
    }

    /// A predicate for `value` among `free`. Demotion has made sure of one.
    pub(super) fn take_predicate(&mut self, value: Value, free: Set) -> u8 {
        let mut free = free & file::predicates();
        let wish = self.wish(value).filter(|&predicate| free.has(predicate));
        let predicate = wish.or_else(|| free.next()).expect("no more truths are live than fit");
        self.state.wishes.settle(value, predicate);
        predicate
    }
}
