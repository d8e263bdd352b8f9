//! The types of an expression's values.

use std::fmt;

/// The type of a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A flag of the instruction, or a test of its modifiers.
    Bool,
    /// A number in the instruction, or a literal.
    Number,
    /// 32 bits that nothing says to be an integer or a float.
    Bits,
    Word,
    F32,
    F64,
    /// A 64-bit integer of the IR.
    Long,
    Truth,
    /// An enumeration of the spec, or a struct of the semantic functions.
    Named(String),
    /// Whatever an operation such as `select` is given.
    Any,
    /// That of `refuse`.
    Never,
}

impl Type {
    /// The type that a semantic function's signature calls `name`.
    pub fn from_rust(name: &str) -> Self {
        match name {
            "bool" => Self::Bool,
            "u32" => Self::Number,
            "Word" => Self::Word,
            "F32" => Self::F32,
            "F64" => Self::F64,
            "Truth" => Self::Truth,
            _ => Self::Named(name.to_owned()),
        }
    }

    /// The type that an IR operation's signature calls `name`, if expressions have it.
    pub fn from_ir(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::Truth,
            "word" => Self::Bits,
            "u32" | "i32" => Self::Word,
            "f32" => Self::F32,
            "f64" => Self::F64,
            "u64" | "i64" => Self::Long,
            "any" => Self::Any,
            _ => return None,
        })
    }

    pub fn is(&self, name: &str) -> bool {
        matches!(self, Self::Named(own) if own == name)
    }

    /// Whether it is a view of a register's 32 bits. Each of those passes for the others.
    pub fn is_word(&self) -> bool {
        matches!(self, Self::Bits | Self::Word | Self::F32)
    }

    /// The type that it has as a value of the IR.
    pub fn at_run_time(self) -> Self {
        match self {
            Self::Bool => Self::Truth,
            Self::Number => Self::Bits,
            other => other,
        }
    }

    /// The type that can hold both.
    pub fn join(self, other: Self) -> Option<Self> {
        match (self, other) {
            (first, second) if first == second => Some(first),
            (Self::Never, ty) | (ty, Self::Never) => Some(ty),
            (first, second) => match (first.at_run_time(), second.at_run_time()) {
                (Self::Truth, Self::Truth) => Some(Self::Truth),
                (Self::Bits, ty) | (ty, Self::Bits) => ty.is_word().then_some(ty),
                (first, second) => (first.is_word() && second.is_word()).then_some(Self::Bits),
            },
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Bool => "bool",
            Self::Number => "u32",
            Self::Bits | Self::Word => "Word",
            Self::F32 => "F32",
            Self::F64 => "F64",
            Self::Long => "u64",
            Self::Truth => "Truth",
            Self::Named(name) => name,
            Self::Any => "a value of the IR",
            Self::Never => "a refusal",
        })
    }
}
