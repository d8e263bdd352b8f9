//! The names that selection works with: virtual registers, operands, blocks and edges.

use std::ops::Not;

use super::instruction::with_guard;
use crate::sass::operand::{TRUE_PREDICATE, ZERO_REGISTER};

/// A word or a truth that is defined once. It indexes the passes' side tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Value(pub(super) u32);

impl Value {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const UNDEFINED: Self = Self(1);
    pub(super) const TRUE: Self = Self(2);
    /// How many values every program starts with.
    pub(super) const BUILT_IN: usize = 3;

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(super) fn is_built_in(self) -> bool {
        self.index() < Self::BUILT_IN
    }

    /// Once registers are allocated, a value stands for the register or predicate of this number.
    #[inline(always)]
    fn real(number: u8) -> Self {
        Self(u32::from(number) + Self::BUILT_IN as u32)
    }

    /// The number of a [real](Self::real) value.
    #[inline(always)]
    pub(super) fn register(self) -> u8 {
        (self.index() - Self::BUILT_IN) as u8
    }
}

/// A virtual register, or a [vector](super::Code::vector) of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(u32);

impl Word {
    /// RZ.
    pub(crate) const ZERO: Self = Self(Value::ZERO.0);
    /// Whatever a register happens to hold.
    pub(crate) const UNDEFINED: Self = Self(Value::UNDEFINED.0);
    const VECTOR: u32 = 1 << 31;

    #[inline(always)]
    pub(super) fn of(value: Value) -> Self {
        Self(value.0)
    }

    pub(super) fn real(register: u8) -> Self {
        Self::of(Value::real(register))
    }

    pub(super) fn of_vector(index: usize) -> Self {
        Self(Self::VECTOR | index as u32)
    }

    /// The value, of a word that is no vector.
    #[inline(always)]
    pub(super) fn value(self) -> Value {
        debug_assert!(self.vector().is_none(), "a vector stands where one word must");
        Value(self.0)
    }

    #[inline(always)]
    pub(super) fn vector(self) -> Option<usize> {
        (self.0 >= Self::VECTOR).then_some((self.0 & !Self::VECTOR) as usize)
    }

    /// Whether it has no register of its own.
    #[inline(always)]
    pub(super) fn is_zero(self) -> bool {
        self.0 <= Value::UNDEFINED.0
    }

    /// What its field holds until registers are allocated.
    #[inline(always)]
    pub(super) fn bits(self) -> u64 {
        if self.is_zero() { ZERO_REGISTER.into() } else { 0 }
    }
}

/// A virtual predicate, or its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Truth(u32);

impl Truth {
    /// PT.
    pub(crate) const TRUE: Self = Self::of(Value::TRUE);
    /// !PT.
    pub(crate) const FALSE: Self = Self(Self::TRUE.0 | 1);

    #[inline(always)]
    pub(super) const fn of(value: Value) -> Self {
        Self(value.0 << 1)
    }

    #[inline(always)]
    pub(super) fn value(self) -> Value {
        Value(self.0 >> 1)
    }

    pub(super) fn real(predicate: u8) -> Self {
        Self::of(Value::real(predicate))
    }

    #[inline(always)]
    pub(super) fn negated_if(self, negates: bool) -> Self {
        Self(self.0 ^ u32::from(negates))
    }

    /// `word` with this, which is real or constant, in place of its guard.
    pub(super) fn guarding(self, word: u64) -> u64 {
        let number = if self.value() == Value::TRUE { 0 } else { self.value().register() };
        with_guard(word, self.bits() | u32::from(number))
    }

    /// Whether it is the opposite of its predicate. A result cannot be.
    #[inline(always)]
    pub(crate) fn is_negated(self) -> bool {
        self.0 & 1 != 0
    }

    /// What its field holds until predicates are allocated.
    #[inline(always)]
    pub(super) fn bits(self) -> u32 {
        let number = if self.value() == Value::TRUE { TRUE_PREDICATE.into() } else { 0 };
        number | self.inverted_bits()
    }

    /// The same, for a field that stores the number inverted.
    #[inline(always)]
    pub(super) fn inverted_bits(self) -> u32 {
        u32::from(self.is_negated()) * (u32::from(TRUE_PREDICATE) + 1)
    }
}

impl Not for Truth {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// An operand that need not be in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Word(Word),
    /// The word `offset` bytes into a constant buffer.
    Constant {
        buffer: u8,
        offset: u16,
    },
    /// The operand's own bits. For a double they are the high word.
    Immediate(u32),
}

impl Source {
    /// RZ.
    pub(crate) const ZERO: Self = Self::Word(Word::ZERO);
}

impl From<Word> for Source {
    #[inline(always)]
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

/// A place that control can go to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Block(pub(super) u32);

impl Block {
    /// Where a program starts.
    pub(crate) const ENTRY: Self = Self(0);

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// One way into a block, along which its phis get their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge(pub(super) u32);

impl Edge {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}
