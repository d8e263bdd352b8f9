//! Addresses, and the types that atomics find there.

use crate::ampere::modifiers::{AtomicType, MemoryType, Stride};
use crate::ir::{Builder, Value};
use crate::sass::semantics::Word;
use crate::sass::semantics::wide::{Wide, add_wide};
use crate::{Error, Result};

/// `a + b`, in 64 bits.
pub(crate) fn wide_sum(ir: &mut Builder, a: Wide, b: Wide) -> Wide {
    match [a, b].map(|term| [term.low, term.high] == [Value::ZERO; 2]) {
        [true, _] => b,
        [_, true] => a,
        _ => add_wide(ir, a, false, b, false, false),
    }
}

/// `index` times the stride, plus `uniform`.
pub(crate) fn index_sum(ir: &mut Builder, index: Word, stride: Stride, uniform: Word) -> Word {
    let scaled = match stride {
        Stride::X1 => index,
        Stride::X4 => ir.shl_by(index, 2),
        Stride::X8 => ir.shl_by(index, 3),
        Stride::X16 => ir.shl_by(index, 4),
    };
    if uniform == Value::ZERO { scaled } else { ir.iadd(scaled, uniform) }
}

/// Whether a type has 64 bits.
pub(crate) fn has_two_words(ty: MemoryType) -> bool {
    matches!(ty, MemoryType::U64 | MemoryType::S64 | MemoryType::F64)
}

/// The same type, if it is not a double.
pub(crate) fn native_type(ty: MemoryType) -> Result<AtomicType> {
    Ok(match ty {
        MemoryType::U32 => AtomicType::U32,
        MemoryType::S32 => AtomicType::S32,
        MemoryType::U64 => AtomicType::U64,
        MemoryType::S64 => AtomicType::S64,
        MemoryType::F32 => AtomicType::F32,
        MemoryType::F16x2 => AtomicType::F16x2,
        MemoryType::F64 => return Err(Error::invalid("only global memory has atomics on doubles")),
    })
}
