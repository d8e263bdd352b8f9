//! Which value is in which register, at one point of the program.

use std::ops::{BitAnd, BitOr, Not};

use crate::maxwell::compile::machine::PREDICATES;
use crate::maxwell::compile::machine::value::Value;
use crate::support::table::Table;

/// A set of registers, or of predicates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set([u64; 4]);

impl Set {
    /// Those whose numbers are less than `end`.
    #[inline]
    pub(super) fn below(end: u8) -> Self {
        let part =
            |first: u8| 1_u64.unbounded_shl(end.saturating_sub(first).into()).wrapping_sub(1);
        Self([part(0), part(64), part(128), part(192)])
    }

    #[inline(always)]
    pub(super) fn has(&self, register: u8) -> bool {
        self.0[usize::from(register / 64)] >> (register % 64) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn add(&mut self, register: u8) {
        self.0[usize::from(register / 64)] |= 1 << (register % 64);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, register: u8) {
        self.0[usize::from(register / 64)] &= !(1 << (register % 64));
    }
}

/// Lowest first.
impl Iterator for Set {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let part = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[part].trailing_zeros();
        self.0[part] &= self.0[part] - 1;
        Some(part as u8 * 64 + bit as u8)
    }
}

impl BitAnd for Set {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] & other.0[part]))
    }
}

impl BitOr for Set {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] | other.0[part]))
    }
}

impl Not for Set {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

/// In a table of registers, none. It is RZ's number, which nothing is given.
pub(super) const NOWHERE: u8 = crate::sass::operand::ZERO_REGISTER;

/// The general registers or the predicates. A value is in one at most.
pub(super) struct File {
    pub(super) taken: Set,
    owners: [Value; 256],
    /// For each value, where it is.
    homes: Vec<u8>,
}

impl Default for File {
    fn default() -> Self {
        Self { taken: Set::default(), owners: [Value::ZERO; 256], homes: Vec::new() }
    }
}

impl File {
    pub(super) fn clear(&mut self, values: usize) {
        self.taken = Set::default();
        self.homes.refill(values, NOWHERE);
    }

    #[inline(always)]
    pub(super) fn home(&self, value: Value) -> Option<u8> {
        Some(self.homes[value.index()]).filter(|&register| register != NOWHERE)
    }

    #[inline(always)]
    pub(super) fn owner(&self, register: u8) -> Option<Value> {
        self.taken.has(register).then(|| self.owners[usize::from(register)])
    }

    #[inline(always)]
    pub(super) fn put(&mut self, value: Value, register: u8) {
        debug_assert!(!self.taken.has(register) && self.home(value).is_none());
        self.taken.add(register);
        self.owners[usize::from(register)] = value;
        self.homes[value.index()] = register;
    }

    #[inline(always)]
    pub(super) fn release(&mut self, value: Value) {
        let register = std::mem::replace(&mut self.homes[value.index()], NOWHERE);
        self.taken.remove(register);
    }

    pub(super) fn release_all(&mut self) {
        for register in std::mem::take(&mut self.taken) {
            self.homes[self.owners[usize::from(register)].index()] = NOWHERE;
        }
    }
}

/// All the predicates that can hold a value.
pub(super) fn predicates() -> Set {
    Set::below(PREDICATES)
}
