//! Operands and results whose shape depends on the instruction.

use super::Word;
use super::wide::Wide;
use crate::ir::{Builder, Value};

/// An operand with its `-` and its bars, which the function that takes it applies.
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    pub(super) bits: Wide,
    pub(super) negate: bool,
    pub(super) absolute: bool,
}

impl Operand {
    #[inline(always)]
    pub fn new(word: Word, negate: bool, absolute: bool) -> Self {
        Self::wide(Wide { low: word, high: Value::ZERO }, negate, absolute)
    }

    #[inline(always)]
    pub fn wide(bits: Wide, negate: bool, absolute: bool) -> Self {
        Self { bits, negate, absolute }
    }

    /// Its word as an integer, with its bars applied but not its `-`.
    #[inline(always)]
    pub fn unnegated(self, ir: &mut Builder) -> Word {
        if self.absolute { ir.iabs(self.bits.low) } else { self.bits.low }
    }

    pub fn is_negated(self) -> bool {
        self.negate
    }
}

/// A result of one word or of two.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub Word, pub Option<Word>);

/// A computed value as an operand, with a `-` or without.
#[inline(always)]
pub(crate) fn negated_if(negate: bool, value: Word) -> Operand {
    Operand::new(value, negate, false)
}
