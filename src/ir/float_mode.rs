//! Number formats, and the modes of exact operations.

use super::Type;
use super::immediates::{enum_immediate, struct_immediate};

/// How bits stand for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    F32,
    F16,
    F64,
    U32,
    I32,
    U64,
    I64,
}

enum_immediate!(Format {
    F32 = "f32", F16 = "f16", F64 = "f64", U32 = "u32", I32 = "i32", U64 = "u64", I64 = "i64",
});

impl Format {
    pub fn bits(self) -> u32 {
        match self {
            Self::F16 => 16,
            Self::F32 | Self::U32 | Self::I32 => 32,
            Self::F64 | Self::U64 | Self::I64 => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }

    pub fn is_signed(self) -> bool {
        !matches!(self, Self::U32 | Self::U64)
    }

    /// The type of a value in this format.
    pub fn ty(self) -> Type {
        match self {
            Self::F16 | Self::U32 => Type::U32,
            Self::F32 => Type::F32,
            Self::F64 => Type::F64,
            Self::I32 => Type::I32,
            Self::U64 => Type::U64,
            Self::I64 => Type::I64,
        }
    }

    /// How many bits of a float follow its binary point.
    pub fn fraction_bits(self) -> u32 {
        match self.bits() {
            16 => 10,
            32 => f32::MANTISSA_DIGITS - 1,
            _ => f64::MANTISSA_DIGITS - 1,
        }
    }

    /// What a float's exponent field holds for 1.0.
    pub fn bias(self) -> i32 {
        (1 << (self.bits() - self.fraction_bits() - 2)) - 1
    }

    /// The power of two that the least denormal is.
    pub fn least_exponent(self) -> i32 {
        1 - self.bias() - self.fraction_bits().cast_signed()
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    pub fn infinity(self) -> u64 {
        self.sign_bit() - (1 << self.fraction_bits())
    }

    /// The one NaN that the guest makes.
    pub fn nan(self) -> u64 {
        self.sign_bit() - 1
    }
}

/// Which way an inexact result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    /// To the even one of two that are equally near.
    Nearest,
    Down,
    Up,
    TowardZero,
}

enum_immediate!(Direction { Nearest = "nearest", Down = "down", Up = "up", TowardZero = "zero" });

/// A power of two, from -128 to 127.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doublings(pub i8);

impl super::immediates::Immediate for Doublings {
    const BITS: u32 = i8::BITS;

    fn pack(self) -> u32 {
        self.0.cast_unsigned().into()
    }

    fn unpack(bits: u32) -> Self {
        Self(bits as i8)
    }

    fn write(self, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
        write!(out, "{}", self.0)
    }

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

/// How an exact operation reads its operands and writes its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FloatMode {
    pub from: Format,
    /// A float format.
    pub to: Format,
    pub rounding: Direction,
    /// Scales the result before it is rounded.
    pub scale: Doublings,
}

struct_immediate!(FloatMode { from: Format, to: Format, rounding: Direction, scale: Doublings });

impl FloatMode {
    pub fn new(from: Format, to: Format, rounding: Direction) -> Self {
        Self { from, to, rounding, scale: Doublings(0) }
    }

    pub fn nearest(from: Format, to: Format) -> Self {
        Self::new(from, to, Direction::Nearest)
    }
}
