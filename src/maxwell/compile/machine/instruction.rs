//! An instruction: its finished word, but for the fields that its operands will fill.

use std::ops::Range;

use super::generated::facts;
use super::value::Value;
use crate::maxwell::Opcode;
use crate::sass::operand::TRUE_PREDICATE;

/// What an instruction reads and writes besides its operands, as masks of `facts::state`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effects {
    pub(super) reads: u8,
    pub(super) writes: u8,
}

/// How an operand's register gets into the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    /// A source that must be in the register of the instruction's first result.
    Tied,
    Truth,
    /// A predicate whose number is stored inverted.
    InvertedTruth,
    /// No register: the value's number is that of a block.
    Target,
}

/// One register that an instruction reads or writes. A vector is several in a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operand {
    pub(super) value: Value,
    /// The lowest bit of its field.
    pub(super) shift: u8,
    /// Its place in its vector, and that vector's length.
    pub(super) lane: u8,
    pub(super) lanes: u8,
    pub(super) role: Role,
}

impl Operand {
    #[inline(always)]
    pub(super) fn scalar(value: Value, shift: u8, role: Role) -> Self {
        Self { value, shift, lane: 0, lanes: 1, role }
    }

    #[inline(always)]
    pub(super) fn is_truth(self) -> bool {
        matches!(self.role, Role::Truth | Role::InvertedTruth)
    }

    /// Its field, once it has the register or predicate of this number.
    #[inline(always)]
    pub(super) fn bits(self, number: u8) -> u64 {
        let inverted = if self.role == Role::InvertedTruth { TRUE_PREDICATE } else { 0 };
        u64::from(number ^ inverted) << self.shift
    }
}

/// Its operands lie in the program's pool: results, then sources, then any target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub(super) word: u64,
    pub(super) first: u32,
    pub(super) result_count: u8,
    pub(super) source_count: u8,
    pub(super) opcode: Opcode,
    pub(super) effects: Effects,
    pub(super) has_target: bool,
    /// Whether it has a guard other than PT.
    pub(super) is_conditional: bool,
}

impl Instruction {
    /// Its results and sources.
    #[inline(always)]
    pub(super) fn operands(&self) -> Range<usize> {
        self.first as usize..self.sources().end
    }

    #[inline(always)]
    pub(super) fn results(&self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.result_count)
    }

    #[inline(always)]
    pub(super) fn sources(&self) -> Range<usize> {
        let start = self.results().end;
        start..start + usize::from(self.source_count)
    }
}

/// `word` with a predicate's number and negation in place of its guard.
#[inline]
pub(super) fn with_guard(word: u64, bits: u32) -> u64 {
    word & !facts::guard(u32::MAX) | facts::guard(bits)
}
