//! The types of operands, and the helpers that generated code reads them with.

use std::fmt;

use super::encoding::{AnyWord, Encoding};
use crate::Error;

/// The number of the register that reads as zero. The generator checks it against each architecture.
pub(crate) const ZERO_REGISTER: u8 = u8::MAX;
/// The number of the predicate that is always true, and the mask of a predicate's number.
pub(crate) const TRUE_PREDICATE: u8 = 7;

/// The number of the uniform register that reads as zero.
pub(crate) const ZERO_UNIFORM: u8 = 63;
/// The [`Predicate::index`] of the first uniform predicate.
const FIRST_UNIFORM_PREDICATE: u8 = TRUE_PREDICATE + 1;

/// A general register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Register(pub(crate) u8);

impl Register {
    /// RZ, which reads as zero and drops what is written to it.
    pub(crate) const ZERO: Self = Self(ZERO_REGISTER);

    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits as u8)
    }

    /// The register `distance` further on. Everything from RZ on is RZ.
    #[inline(always)]
    pub(crate) fn offset(self, distance: u8) -> Self {
        Self(self.0.saturating_add(distance))
    }
}

impl fmt::Display for Register {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ZERO => formatter.write_str("RZ"),
            Self(number) => write!(formatter, "R{number}"),
        }
    }
}

/// A predicate register, or its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Predicate {
    /// Its number. The last, 7, is PT: always true. Uniform predicates come after it.
    pub index: u8,
    /// Whether its opposite is meant. Never set in a result.
    pub negated: bool,
}

impl Predicate {
    /// PT.
    pub const TRUE: Self = Self { index: TRUE_PREDICATE, negated: false };

    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self { index: bits as u8 & TRUE_PREDICATE, negated: bits > u32::from(TRUE_PREDICATE) }
    }

    #[inline(always)]
    pub(crate) fn from_uniform_bits(bits: u32) -> Self {
        let plain = Self::from_bits(bits);
        let first = if plain.index == TRUE_PREDICATE { 0 } else { FIRST_UNIFORM_PREDICATE };
        Self { index: first + plain.index, ..plain }
    }

    /// Its value, if that is fixed.
    #[inline(always)]
    pub(crate) fn outcome(self) -> Option<bool> {
        (self.index == TRUE_PREDICATE).then_some(!self.negated)
    }

    /// The same predicate register, not negated.
    #[inline(always)]
    pub(crate) fn register(self) -> Self {
        Self { negated: false, ..self }
    }

    #[inline(always)]
    pub(crate) fn from_inverted_bits(bits: u32) -> Self {
        Self::from_bits(bits ^ u32::from(TRUE_PREDICATE))
    }
}

impl fmt::Display for Predicate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let not = if self.negated { "!" } else { "" };
        match self.index {
            TRUE_PREDICATE => write!(formatter, "{not}PT"),
            index @ ..TRUE_PREDICATE => write!(formatter, "{not}P{index}"),
            index => write!(formatter, "{not}UP{}", index - FIRST_UNIFORM_PREDICATE),
        }
    }
}

/// An operand that is a register in some of an instruction's forms, and not in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Register(Register),
    /// The word `offset` bytes into a constant buffer.
    Constant {
        buffer: u8,
        offset: u16,
    },
    /// The operand's own bits. For a double they are the high word, and the low one is zero.
    Immediate(u32),
}

impl Source {
    #[inline(always)]
    pub(crate) fn constant(buffer: u32, offset: u32) -> Self {
        Self::Constant { buffer: buffer as u8, offset: offset as u16 }
    }
}

/// Where a branch goes, or what a token points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// Bytes from the word after the instruction.
    Relative(i32),
    /// Bytes from the start of the GPU's code segment.
    #[allow(dead_code, reason = "the generator makes it for any absolute target that is lifted")]
    Absolute(u32),
    /// A word of a constant buffer, which holds what the instruction's other form would.
    Constant { buffer: u8, offset: u16 },
}

impl Target {
    #[inline(always)]
    pub(crate) fn constant(buffer: u32, offset: u32) -> Self {
        Self::Constant { buffer: buffer as u8, offset: offset as u16 }
    }

    /// The address that the instruction at `address` means, unless a constant buffer holds it.
    ///
    /// It wraps, as BRX needs, and may be that of a scheduling word.
    #[inline(always)]
    pub(crate) fn resolve<E: Encoding>(self, address: u32) -> Option<u32> {
        match self {
            Self::Relative(distance) => {
                Some(address.wrapping_add(E::WORD_BYTES).wrapping_add_signed(distance))
            }
            Self::Absolute(target) => Some(target),
            Self::Constant { .. } => None,
        }
    }
}

/// The `width` bits of `word` from `low` up. `width` is 1 to 32.
#[inline(always)]
pub(crate) fn bits(word: impl Into<AnyWord>, low: u32, width: u32) -> u32 {
    (word.into() >> low) as u32 & u32::MAX >> (u32::BITS - width)
}

/// The signed number in the low `width` bits of `value`. `width` is 1 to 32.
#[inline(always)]
pub(crate) fn sign_extend(value: u32, width: u32) -> i32 {
    (value << (u32::BITS - width)).cast_signed() >> (u32::BITS - width)
}

#[cold]
pub(crate) fn reserved(field: &str) -> Error {
    Error::invalid(format!("the field `{field}` has a reserved value"))
}

#[cold]
pub(crate) fn refused(field: &str, reason: &str) -> Error {
    Error::unsupported(format!("the field `{field}` is not supported: {reason}"))
}
