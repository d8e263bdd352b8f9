//! The condition flags that results set.

use super::operand::Words;
use super::precision::Precision::{self, Double, Single};
use super::{F32, F64, Truth, Word};
use crate::ir::{Builder, Value};
use crate::sass::denormals::{self, Floats};
use crate::sass::modifiers::FloatComparison;

/// The four condition flags.
#[derive(Clone, Copy)]
pub(crate) struct Flags {
    pub zero: Truth,
    pub sign: Truth,
    pub carry: Truth,
    pub overflow: Truth,
}

impl Flags {
    /// These two flags, with carry and overflow clear.
    pub fn new(zero: Truth, sign: Truth) -> Self {
        Self { zero, sign, carry: Value::FALSE, overflow: Value::FALSE }
    }

    pub(super) fn of_float(ir: &mut Builder, precision: Precision, value: Value) -> Self {
        let (zero, is_nan) = (precision.constant(ir, 0.0), precision.is_nan(ir, value));
        let [is_zero, is_negative] = [FloatComparison::Eq, FloatComparison::Lt].map(|test| {
            let holds = precision.compare(ir, test, value, zero);
            ir.or(holds, is_nan)
        });
        Self::new(is_zero, is_negative)
    }
}

/// Whether a word is zero, and if it is `extended`, the words that set `earlier` too.
pub(crate) fn is_zero_so_far(
    ir: &mut Builder,
    word: Word,
    extended: bool,
    earlier: Flags,
) -> Truth {
    let zero = ir.ieq(word, Value::ZERO);
    if extended { ir.and(earlier.zero, zero) } else { zero }
}

/// Zero and sign from one word of a number. If it is `extended`, the lower words set `earlier`.
pub(crate) fn continued_flags(
    ir: &mut Builder,
    word: Word,
    extended: bool,
    earlier: Flags,
) -> Flags {
    Flags::new(is_zero_so_far(ir, word, extended, earlier), ir.slt(word, Value::ZERO))
}

/// Zero and sign from a word. Carry and overflow are clear.
pub(crate) fn word_flags(ir: &mut Builder, word: Word) -> Flags {
    Flags::new(ir.ieq(word, Value::ZERO), ir.slt(word, Value::ZERO))
}

/// Zero and sign from an integer of one word or two.
pub(crate) fn words_flags(ir: &mut Builder, words: Words) -> Flags {
    let high = words.1.unwrap_or(words.0);
    let bits = ir.bit_or(words.0, high);
    Flags::new(ir.ieq(bits, Value::ZERO), ir.slt(high, Value::ZERO))
}

/// The flags of a float's comparison with zero. NaN sets both zero and sign.
#[cold]
pub(crate) fn f32_flags(ir: &mut Builder, floats: &Floats, mut value: F32) -> Flags {
    if floats.spells_keeping() {
        [value, _] = denormals::magnified(ir, [value, Value::ZERO]);
    }
    Flags::of_float(ir, Single, value)
}

/// The flags of a double's comparison with zero. NaN sets both zero and sign.
#[cold]
pub(crate) fn f64_flags(ir: &mut Builder, value: F64) -> Flags {
    Flags::of_float(ir, Double, value)
}

/// The same flags, with overflow set where `overflow` holds too.
pub(crate) fn or_overflow(ir: &mut Builder, flags: Flags, overflow: Truth) -> Flags {
    Flags { overflow: ir.or(flags.overflow, overflow), ..flags }
}
