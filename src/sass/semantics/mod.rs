//! What instructions compute, apart from how any architecture encodes them.
//!
//! `cargo codegen` reads these files. Each `pub(crate) fn` outside an `impl` is one that a spec's
//! expression may call: the generator checks calls against its signature, and copies its
//! documentation into the instruction reference. It supplies `ir` and `floats` itself. A struct is
//! a type that expressions can pass on, and they can read its `pub` fields.

pub(crate) mod add;
pub(crate) mod bits;
pub(crate) mod compare;
pub(crate) mod conversion;
pub(crate) mod flags;
pub(crate) mod float;
pub(crate) mod half;
pub(crate) mod operand;
mod precision;
pub(crate) mod rounded;
pub(crate) mod shift;
pub(crate) mod truth_table;
pub(crate) mod wide;

use crate::ir::Value;

// To Rust these are all one type. The generator tells them apart.

/// A 32-bit integer.
pub(crate) type Word = Value;
/// A float.
pub(crate) type F32 = Value;
/// A double.
pub(crate) type F64 = Value;
/// A truth value that is known only when the shader runs. A `bool` is known from the instruction.
pub(crate) type Truth = Value;
