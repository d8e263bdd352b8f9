// Generated from isa/common/ by `cargo codegen`. Do not edit.

//! The values of the modifiers that architectures share. A variant's discriminant is its code in the spec.
/// Which way an inexact result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Rounding {
    /// nothing or `RN`
    Nearest = 0,
    /// `RM`
    Down = 1,
    /// `RP`
    Up = 2,
    /// `RZ`
    TowardZero = 3,
}
impl Rounding {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Rounding>; 4] = [
            Some(Rounding::Nearest),
            Some(Rounding::Down),
            Some(Rounding::Up),
            Some(Rounding::TowardZero),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What a multiplication does with denormals and zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Denormals {
    /// nothing
    Keep = 0,
    /// `FTZ`
    Ftz = 1,
    /// `FMZ`
    Fmz = 2,
}
impl Denormals {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Denormals>; 4] = [
            Some(Denormals::Keep),
            Some(Denormals::Ftz),
            Some(Denormals::Fmz),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A power of two that a product is scaled by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Scale {
    /// nothing
    None = 0,
    /// `D2`
    Divide2 = 1,
    /// `D4`
    Divide4 = 2,
    /// `D8`
    Divide8 = 3,
    /// `M8`
    Multiply8 = 4,
    /// `M4`
    Multiply4 = 5,
    /// `M2`
    Multiply2 = 6,
}
impl Scale {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Scale>; 8] = [
            Some(Scale::None),
            Some(Scale::Divide2),
            Some(Scale::Divide4),
            Some(Scale::Divide8),
            Some(Scale::Multiply8),
            Some(Scale::Multiply4),
            Some(Scale::Multiply2),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How a word gives two lanes: the high lane's half, then the low lane's, or one float for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Swizzle {
    /// nothing or `H1_H0`
    H1H0 = 0,
    /// `F32`
    F32 = 1,
    /// `H0_H0`
    H0H0 = 2,
    /// `H1_H1`
    H1H1 = 3,
}
impl Swizzle {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Swizzle>; 4] = [
            Some(Swizzle::H1H0),
            Some(Swizzle::F32),
            Some(Swizzle::H0H0),
            Some(Swizzle::H1H1),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How two lanes give a word: both, the low one as a float, or one merged into the old value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum HalfOutput {
    /// nothing or `F16_V2`
    Packed = 0,
    /// `F32`
    F32 = 1,
    /// `MRG_H0`
    MergeH0 = 2,
    /// `MRG_H1`
    MergeH1 = 3,
}
impl HalfOutput {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<HalfOutput>; 4] = [
            Some(HalfOutput::Packed),
            Some(HalfOutput::F32),
            Some(HalfOutput::MergeH0),
            Some(HalfOutput::MergeH1),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How PRMT reads its selector: a nibble for each byte, or two bits for a fixed pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Permutation {
    /// nothing or `IDX`
    Index = 0,
    /// `F4E`
    Forward = 1,
    /// `B4E`
    Backward = 2,
    /// `RC8`
    ReplicateByte = 3,
    /// `ECL`
    ClampLeft = 4,
    /// `ECR`
    ClampRight = 5,
    /// `RC16`
    ReplicateHalf = 6,
}
impl Permutation {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Permutation>; 8] = [
            Some(Permutation::Index),
            Some(Permutation::Forward),
            Some(Permutation::Backward),
            Some(Permutation::ReplicateByte),
            Some(Permutation::ClampLeft),
            Some(Permutation::ClampRight),
            Some(Permutation::ReplicateHalf),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A comparison of floats. One that ends in `u` is also true of a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FloatComparison {
    /// `F`
    False = 0,
    /// `LT`
    Lt = 1,
    /// `EQ`
    Eq = 2,
    /// `LE`
    Le = 3,
    /// `GT`
    Gt = 4,
    /// `NE`
    Ne = 5,
    /// `GE`
    Ge = 6,
    /// `NUM`
    Ordered = 7,
    /// `NAN`
    Unordered = 8,
    /// `LTU`
    Ltu = 9,
    /// `EQU`
    Equ = 10,
    /// `LEU`
    Leu = 11,
    /// `GTU`
    Gtu = 12,
    /// `NEU`
    Neu = 13,
    /// `GEU`
    Geu = 14,
    /// `T`
    True = 15,
}
impl FloatComparison {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FloatComparison>; 16] = [
            Some(FloatComparison::False),
            Some(FloatComparison::Lt),
            Some(FloatComparison::Eq),
            Some(FloatComparison::Le),
            Some(FloatComparison::Gt),
            Some(FloatComparison::Ne),
            Some(FloatComparison::Ge),
            Some(FloatComparison::Ordered),
            Some(FloatComparison::Unordered),
            Some(FloatComparison::Ltu),
            Some(FloatComparison::Equ),
            Some(FloatComparison::Leu),
            Some(FloatComparison::Gtu),
            Some(FloatComparison::Neu),
            Some(FloatComparison::Geu),
            Some(FloatComparison::True),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A comparison of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum IntegerComparison {
    /// `F`
    False = 0,
    /// `LT`
    Lt = 1,
    /// `EQ`
    Eq = 2,
    /// `LE`
    Le = 3,
    /// `GT`
    Gt = 4,
    /// `NE`
    Ne = 5,
    /// `GE`
    Ge = 6,
    /// `T`
    True = 7,
}
impl IntegerComparison {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<IntegerComparison>; 8] = [
            Some(IntegerComparison::False),
            Some(IntegerComparison::Lt),
            Some(IntegerComparison::Eq),
            Some(IntegerComparison::Le),
            Some(IntegerComparison::Gt),
            Some(IntegerComparison::Ne),
            Some(IntegerComparison::Ge),
            Some(IntegerComparison::True),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// An operation on two truth values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Combination {
    /// `AND`
    And = 0,
    /// `OR`
    Or = 1,
    /// `XOR`
    Xor = 2,
}
impl Combination {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Combination>; 4] = [
            Some(Combination::And),
            Some(Combination::Or),
            Some(Combination::Xor),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A float format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FloatType {
    /// `F16`
    F16 = 1,
    /// `F32` or nothing
    F32 = 2,
    /// `F64`
    F64 = 3,
}
impl FloatType {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FloatType>; 4] = [
            None,
            Some(FloatType::F16),
            Some(FloatType::F32),
            Some(FloatType::F64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// An integer format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum IntegerType {
    /// `U8`
    U8 = 0,
    /// `U16`
    U16 = 1,
    /// `U32`
    U32 = 2,
    /// `U64`
    U64 = 3,
    /// `S8`
    S8 = 4,
    /// `S16`
    S16 = 5,
    /// `S32` or nothing
    S32 = 6,
    /// `S64`
    S64 = 7,
}
impl IntegerType {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<IntegerType>; 8] = [
            Some(IntegerType::U8),
            Some(IntegerType::U16),
            Some(IntegerType::U32),
            Some(IntegerType::U64),
            Some(IntegerType::S8),
            Some(IntegerType::S16),
            Some(IntegerType::S32),
            Some(IntegerType::S64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Which integer a float goes to. `Round` is the nearest, and the even one of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum IntegerRounding {
    /// nothing or `ROUND`
    Round = 0,
    /// `FLOOR`
    Floor = 1,
    /// `CEIL`
    Ceil = 2,
    /// `TRUNC`
    Trunc = 3,
}
impl IntegerRounding {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<IntegerRounding>; 4] = [
            Some(IntegerRounding::Round),
            Some(IntegerRounding::Floor),
            Some(IntegerRounding::Ceil),
            Some(IntegerRounding::Trunc),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A byte of a word. A half goes by its lower byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Byte {
    /// nothing or `B0` or `H0`
    B0 = 0,
    /// `B1`
    B1 = 1,
    /// `B2` or `H1`
    B2 = 2,
    /// `B3`
    B3 = 3,
}
impl Byte {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Byte>; 4] = [
            Some(Byte::B0),
            Some(Byte::B1),
            Some(Byte::B2),
            Some(Byte::B3),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
