//! What tracing knows about one word.

use crate::ir::{Instruction, Program, Value};

/// The most buffers that one access may choose among.
const MOST_BASES: usize = 7;

/// What a word may be, as the high word of an address. By default it is a plain number.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Origin {
    /// Reads of a constant buffer, of which it may be one plus a number. They are padded with `NONE`.
    bases: [Value; MOST_BASES],
    /// It may be a pointer from somewhere else.
    is_unknown: bool,
}

impl Origin {
    pub const NUMBER: Self = Self { bases: [Value::NONE; MOST_BASES], is_unknown: false };
    pub const UNKNOWN: Self = Self { is_unknown: true, ..Self::NUMBER };

    /// The old program's reads of high words that it is sure to be one of. None, if it is not sure.
    pub fn bases(&self) -> &[Value] {
        &self.bases[..self.bases.iter().take_while(|base: &&Value| base.is_some()).count()]
    }

    pub fn of(base: Value) -> Self {
        let mut origin: Self = Self::NUMBER;
        origin.bases[0] = base;
        origin
    }

    pub fn is_number(&self) -> bool {
        !self.is_unknown && self.bases[0] == Value::NONE
    }

    /// One or the other. A number is no address, so where it meets a pointer it is never accessed.
    pub fn or(mut self, other: &Self) -> Self {
        if self.is_unknown || other.is_unknown {
            return Self::UNKNOWN;
        }
        for &base in other.bases() {
            match self
                .bases
                .iter_mut()
                .find(|known: &&mut Value| **known == base || !known.is_some())
            {
                Some(known) => *known = base,
                None => return Self::UNKNOWN,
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

    /// Where the nodes from `first` on are out of scope. An array's index is needed at the access.
    pub fn outside(self, program: &Program, first: Value) -> Self {
        let is_lost = |&base: &Value| {
            base >= first && program[base].instruction == Instruction::IndexedConstantWord
        };
        if self.bases().iter().any(is_lost) { Self::UNKNOWN } else { self }
    }
}
