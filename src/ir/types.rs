//! The types of values.

use std::fmt;

use super::immediates::{Immediate, enum_immediate};

/// The type of a value.
///
/// As in the guest's registers, the 32-bit types are views of the same bits: an operand of one
/// takes a value of any, unchanged. So do the two 64-bit integers. There is no cast operation, and
/// a back end adds the casts that its language wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// No value.
    Void,
    /// True or false.
    Bool,
    /// 32 bits that nothing has given a meaning, such as a constant.
    Word,
    /// A 32-bit unsigned integer.
    U32,
    /// A 32-bit signed integer.
    I32,
    /// A 32-bit float.
    F32,
    /// A 64-bit unsigned integer.
    U64,
    /// A 64-bit signed integer.
    I64,
    /// A 64-bit float.
    F64,
    /// Several results, which `extract` takes apart.
    Tuple,
    /// In signatures only: whatever type the value has.
    Any,
}

enum_immediate!(Type {
    Void = "void",
    Bool = "bool",
    Word = "word",
    U32 = "u32",
    I32 = "i32",
    F32 = "f32",
    U64 = "u64",
    I64 = "i64",
    F64 = "f64",
    Tuple = "tuple",
    Any = "any",
});

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(formatter)
    }
}

impl Type {
    /// Whether it has 64 bits.
    pub(crate) fn is_wide(self) -> bool {
        matches!(self, Self::U64 | Self::I64 | Self::F64)
    }

    /// Whether it is one of the views of 32 bits.
    pub(crate) fn is_word(self) -> bool {
        matches!(self, Self::Word | Self::U32 | Self::I32 | Self::F32)
    }

    /// Whether an operand of this type takes a value of type `value`.
    pub(crate) fn accepts(self, value: Self) -> bool {
        match self {
            Self::Any => !matches!(value, Self::Void | Self::Tuple | Self::Any),
            Self::U64 | Self::I64 => matches!(value, Self::U64 | Self::I64),
            _ if self.is_word() => value.is_word(),
            _ => self == value,
        }
    }
}
