//! What tracing knows about one word.

use crate::ir::{Instruction, Program, Value};
use crate::support::array_vec::ArrayVec;

/// The most buffers that one access may choose among.
const MOST_BASES: usize = 7;

/// What a word may be, as the high word of an address. By default it is a plain number.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Origin {
    /// Reads of a constant buffer, of which it may be one plus a number.
    bases: ArrayVec<Value, MOST_BASES>,
    /// It may be a pointer from somewhere else.
    is_unknown: bool,
}

impl Origin {
    pub const NUMBER: Self = Self { bases: ArrayVec::empty(Value::NONE), is_unknown: false };
    pub const UNKNOWN: Self = Self { is_unknown: true, ..Self::NUMBER };

    /// The constant-buffer reads that it must come from. It is empty if it may come from elsewhere.
    pub fn bases(&self) -> &[Value] {
        &self.bases
    }

    pub fn of(base: Value) -> Self {
        Self { bases: [base].into(), ..Self::NUMBER }
    }

    pub fn is_number(&self) -> bool {
        !self.is_unknown && self.bases.is_empty()
    }

    /// A choice of the two. A plain number is no valid address, so only the pointers are kept.
    pub fn or(mut self, other: &Self) -> Self {
        if self.is_unknown || other.is_unknown {
            return Self::UNKNOWN;
        }
        for &base in other.bases() {
            if !self.bases.contains(&base) && self.bases.push(base).is_none() {
                return Self::UNKNOWN;
            }
        }
        self
    }

    pub fn plus(self, other: Self) -> Self {
        match (self.is_number(), other.is_number()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::UNKNOWN,
        }
    }

    /// What is left where the nodes from `first` on are out of scope. An indexed read among them
    /// cannot be a base, since the access would need its index.
    pub fn outside(self, program: &Program, first: Value) -> Self {
        let is_lost = |&base: &Value| {
            base >= first && program[base].instruction == Instruction::IndexedConstantWord
        };
        if self.bases().iter().any(is_lost) { Self::UNKNOWN } else { self }
    }
}
