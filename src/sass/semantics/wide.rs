//! Integers of either sign, and those that do not fit a register, as pairs of words.

use super::{Truth, Word};
use crate::ir::{Builder, Value};

/// A word, and whether its top bit is a sign.
#[derive(Clone, Copy)]
pub(crate) struct Integer {
    pub value: Word,
    pub signed: bool,
}

impl Integer {
    /// The word above it: all ones if it is negative, else zero.
    pub(super) fn extension(self, ir: &mut Builder) -> Word {
        if self.signed { ir.sshr_by(self.value, 31) } else { Value::ZERO }
    }
}

/// A 64-bit integer.
#[derive(Clone, Copy)]
pub(crate) struct Wide {
    pub low: Word,
    pub high: Word,
}

impl Wide {
    fn add(self, ir: &mut Builder, other: Self) -> Self {
        let (low, high) = (ir.iadd(self.low, other.low), ir.iadd(self.high, other.high));
        let carries = ir.ult(low, self.low);
        let carry = as_integer(ir, carries);
        Self { low, high: ir.iadd(high, carry) }
    }

    fn subtract(self, ir: &mut Builder, other: Self) -> Self {
        let (low, high) = (ir.isub(self.low, other.low), ir.isub(self.high, other.high));
        let borrows = ir.ult(self.low, other.low);
        let borrow = as_integer(ir, borrows);
        Self { low, high: ir.isub(high, borrow) }
    }

    pub(super) fn negate(self, ir: &mut Builder) -> Self {
        wide(Value::ZERO, Value::ZERO).subtract(ir, self)
    }

    /// Applies an operand's modifiers: `-|self|`.
    pub(super) fn modify(mut self, ir: &mut Builder, negate: bool, absolute: bool) -> Self {
        if absolute {
            let (is_negative, negated) = (is_negative(ir, self), self.negate(ir));
            self = Self::select(ir, is_negative, negated, self);
        }
        if negate { self.negate(ir) } else { self }
    }

    pub(super) fn select(ir: &mut Builder, condition: Truth, a: Self, b: Self) -> Self {
        wide(ir.select(condition, a.low, b.low), ir.select(condition, a.high, b.high))
    }
}

/// A word, with a sign or without.
pub(crate) fn integer(value: Word, signed: bool) -> Integer {
    Integer { value, signed }
}

/// The 64-bit integer with these words.
pub(crate) fn wide(low: Word, high: Word) -> Wide {
    Wide { low, high }
}

/// 1 for true and 0 for false.
pub(crate) fn as_integer(ir: &mut Builder, truth: Truth) -> Word {
    ir.constant_if(truth, 1)
}

/// `width` bits of `word` from `offset` up, extended to a word.
pub(crate) fn field(
    ir: &mut Builder,
    word: Word,
    offset: u32,
    width: u32,
    signed: bool,
) -> Integer {
    if width == u32::BITS {
        return integer(word, signed);
    }
    let (offset, width) = (ir.constant(offset), ir.constant(width));
    let value = if signed { ir.sbfe(word, offset, width) } else { ir.ubfe(word, offset, width) };
    integer(value, signed)
}

/// The same number in 64 bits.
pub(crate) fn widen(ir: &mut Builder, a: Integer) -> Wide {
    wide(a.value, a.extension(ir))
}

/// Whether the top bit is set.
pub(crate) fn is_negative(ir: &mut Builder, a: Wide) -> Truth {
    ir.slt(a.high, Value::ZERO)
}

/// The whole product.
pub(crate) fn product(ir: &mut Builder, a: Integer, b: Integer) -> Wide {
    let low = ir.imul(a.value, b.value);
    if a.signed && b.signed {
        return wide(low, ir.smul_high(a.value, b.value));
    }
    let mut high = ir.umul_high(a.value, b.value);
    if a.signed != b.signed {
        // A negative factor was taken for 2^32 more than it is.
        let (signed, unsigned) = if a.signed { (a, b) } else { (b, a) };
        let extension = signed.extension(ir);
        let excess = ir.bit_and(extension, unsigned.value);
        high = ir.isub(high, excess);
    }
    wide(low, high)
}

/// `c` plus the products of the lanes of `a`, each `width` bits, with the bytes of `b` from `first_byte` up.
pub(crate) fn dot_product(
    ir: &mut Builder,
    a: Integer,
    width: u32,
    b: Integer,
    first_byte: u32,
    c: Word,
) -> Word {
    (0..u32::BITS / width).fold(c, |sum, lane| {
        let left = field(ir, a.value, lane * width, width, a.signed);
        let right = field(ir, b.value, (first_byte + lane) * 8, 8, b.signed);
        let product = ir.imul(left.value, right.value);
        ir.iadd(sum, product)
    })
}

/// The sum of two terms, which may be negated, and perhaps of 1.
pub(crate) fn add_wide(
    ir: &mut Builder,
    a: Wide,
    negate_a: bool,
    b: Wide,
    negate_b: bool,
    plus_one: bool,
) -> Wide {
    let sum = match (negate_a, negate_b) {
        (true, _) => b.modify(ir, negate_b, false).subtract(ir, a),
        (_, true) => a.subtract(ir, b),
        _ => a.add(ir, b),
    };
    if !plus_one {
        return sum;
    }
    let one = wide(ir.constant(1), Value::ZERO);
    sum.add(ir, one)
}

/// The magnitude of `a - b`.
pub(crate) fn distance(ir: &mut Builder, a: Wide, b: Wide) -> Wide {
    a.subtract(ir, b).modify(ir, false, true)
}

/// The nearest integer of `width` bits, extended to a word. The caller gives the sign, which a
/// product or a shift may have pushed out of the 64 bits.
pub(crate) fn clamp(
    ir: &mut Builder,
    a: Wide,
    is_negative: Truth,
    width: u32,
    signed: bool,
) -> Word {
    let most = u32::MAX >> (u32::BITS - width + u32::from(signed));
    let least = if signed { !most } else { 0 };
    let narrow = field(ir, a.low, 0, width, signed);
    let narrow = widen(ir, narrow);
    let mut fits = ir.ieq(narrow.high, a.high);
    if narrow.low != a.low {
        let low_fits = ir.ieq(narrow.low, a.low);
        fits = ir.and(fits, low_fits);
    }
    let (most, least) = (ir.constant(most), ir.constant(least));
    let limit = ir.select(is_negative, least, most);
    ir.select(fits, a.low, limit)
}
