//! The types of the generated table of forms, which the printer and the assembler both walk.

use super::encoding::AnyWord;
use super::float_literal::Precision;
use super::operand::{bits, sign_extend};

/// One encoding of an instruction, with its syntax.
#[derive(Debug)]
pub(crate) struct Form {
    pub(crate) mnemonic: &'static str,
    /// The bits that identify it.
    pub(crate) mask: AnyWord,
    /// Their values.
    pub(crate) bits: AnyWord,
    /// The bits that mean nothing.
    pub(crate) unused: AnyWord,
    pub(crate) guarded: bool,
    pub(crate) modifiers: &'static [Choice],
    pub(crate) operands: &'static [Operand],
}

/// Part of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// Bits of the word: the lowest, and how many.
    Run(u8, u8),
    /// This many zeros, which are not stored.
    Zeros(u8),
    /// One bit, set when such a run holds this number.
    Equals(u8, u8, u32),
}

impl Piece {
    fn width(self) -> u32 {
        match self {
            Self::Run(_, width) | Self::Zeros(width) => width.into(),
            Self::Equals(..) => 1,
        }
    }
}

/// Where a value lies: its pieces, least significant first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits(pub(crate) &'static [Piece]);

impl Bits {
    /// Those of a field that a form lacks. They read as zero.
    pub(crate) const NONE: Self = Self(&[]);

    pub(crate) fn width(self) -> u32 {
        self.0.iter().copied().map(Piece::width).sum()
    }

    /// Whether a piece compares bits, which other fields may share.
    pub(crate) fn compares(self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Equals(..)))
    }

    /// The value in `word`.
    pub(crate) fn read(self, word: AnyWord) -> u32 {
        self.0.iter().rev().fold(0, |high, &piece| {
            high.unbounded_shl(piece.width())
                | match piece {
                    Piece::Run(low, width) => bits(word, low.into(), width.into()),
                    Piece::Zeros(_) => 0,
                    Piece::Equals(low, width, value) => {
                        u32::from(bits(word, low.into(), width.into()) == value)
                    }
                }
        })
    }

    /// The value in `word`, extended to 32 bits with its sign if it has one.
    pub(crate) fn read_extended(self, word: AnyWord, signed: bool) -> u32 {
        let value = self.read(word);
        if signed { sign_extend(value, self.width()).cast_unsigned() } else { value }
    }

    /// The bits of a word that stand for `value`. Those that have no place are dropped.
    pub(crate) fn place(self, mut value: u32) -> AnyWord {
        let mut word = 0;
        for &piece in self.0 {
            let part = bits(value, 0, piece.width());
            word |= match piece {
                Piece::Run(low, _) => AnyWord::from(part) << low,
                Piece::Zeros(_) => 0,
                Piece::Equals(low, _, number) => AnyWord::from(part * number) << low,
            };
            value = value.unbounded_shr(piece.width());
        }
        word
    }
}

/// A code, and one way to write it: a part for each time that the syntax names its field.
#[derive(Debug)]
pub(crate) struct Spelling(pub(crate) u32, pub(crate) &'static [&'static str]);

/// One mention of a flag or an enumeration in a syntax.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) name: &'static str,
    pub(crate) bits: Bits,
    /// A code's first spelling is the one that is printed. A reserved code has none.
    pub(crate) spellings: &'static [Spelling],
    /// Which part of a spelling stands here.
    pub(crate) part: usize,
}

impl Choice {
    /// A modifier that is always there.
    pub(crate) const fn fixed(name: &'static str, spellings: &'static [Spelling]) -> Self {
        Self { name, bits: Bits::NONE, spellings, part: 0 }
    }

    /// The part of `spelling` that stands here.
    pub(crate) fn text(&self, spelling: &Spelling) -> &'static str {
        spelling.1.get(self.part).copied().unwrap_or_default()
    }

    /// The ways to write the value in `word`.
    pub(crate) fn spellings_in(&self, word: AnyWord) -> impl Iterator<Item = &'static str> {
        let code = self.bits.read(word);
        let spellings = self.spellings.iter().filter(move |found| found.0 == code);
        spellings.map(|spelling| self.text(spelling))
    }
}

/// What stands between two commas.
#[derive(Debug)]
pub(crate) struct Operand {
    pub(crate) value: Value,
    pub(crate) negate: Bits,
    pub(crate) absolute: Bits,
    pub(crate) invert: Bits,
    pub(crate) suffixes: &'static [Choice],
    /// Whether it is left out at its default.
    pub(crate) optional: bool,
}

impl Operand {
    pub(crate) const fn plain(value: Value) -> Self {
        let none = Bits::NONE;
        Self { value, negate: none, absolute: none, invert: none, suffixes: &[], optional: false }
    }
}

/// An operand without its modifiers.
#[cfg_attr(not(feature = "ampere"), allow(dead_code, reason = "only Ampere has uniform operands"))]
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value {
    Keyword(&'static str),
    Choice(Choice),
    Register(Bits),
    /// The register this far after the one in these bits.
    RegisterAfter(Bits, u8),
    Predicate {
        bits: Bits,
        inverted: bool,
    },
    #[cfg(feature = "ampere")]
    UniformRegister(Bits),
    #[cfg(feature = "ampere")]
    UniformPredicate(Bits),
    /// `cx[handle][offset]`, where the handle is in a pair of uniform registers.
    #[cfg(feature = "ampere")]
    BindlessConstant {
        handle: Bits,
        offset: Bits,
    },
    Integer {
        bits: Bits,
        signed: bool,
        default: u32,
    },
    Float(Bits, Precision),
    /// Two floats, the high half first.
    Halves(Bits),
    Constant {
        buffer: Bits,
        offset: Bits,
    },
    Address(Address),
    Target {
        bits: Bits,
        relative: bool,
    },
}

impl Value {
    /// Whether it is written as a number, so that a `-` before it is the number's own sign.
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Integer { .. } | Self::Float(..) | Self::Halves(_))
    }
}

/// `space[buffer][base.suffixes+uniform+offset]`. Any part may be missing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Address {
    pub(crate) space: &'static str,
    pub(crate) buffer: Bits,
    pub(crate) base: Bits,
    pub(crate) suffixes: &'static [Choice],
    pub(crate) uniform: Bits,
    pub(crate) offset: Bits,
    pub(crate) signed: bool,
}
