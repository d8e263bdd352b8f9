//! Integers that do not fit a register, as pairs of words.

use crate::ir::{Builder, Value};
use crate::maxwell::modifiers::IntegerType;

impl IntegerType {
    /// Its width, and whether it is signed.
    pub(super) fn shape(self) -> (u32, bool) {
        match self {
            Self::U8 => (8, false),
            Self::U16 => (16, false),
            Self::U32 => (32, false),
            Self::U64 => (64, false),
            Self::S8 => (8, true),
            Self::S16 => (16, true),
            Self::S32 => (32, true),
            Self::S64 => (64, true),
        }
    }
}

/// A word, and whether its top bit is a sign.
#[derive(Clone, Copy)]
pub(super) struct Integer {
    pub value: Value,
    pub signed: bool,
}

impl Integer {
    /// `width` bits of `word` from `offset` up, extended to a word.
    pub fn field(ir: &mut Builder, word: Value, offset: u32, width: u32, signed: bool) -> Self {
        if width == u32::BITS {
            return Self { value: word, signed };
        }
        let (offset, width) = (ir.constant(offset), ir.constant(width));
        let value: Value =
            if signed { ir.sbfe(word, offset, width) } else { ir.ubfe(word, offset, width) };
        Self { value, signed }
    }

    /// The word above it: all ones if it is negative, else zero.
    pub fn extension(self, ir: &mut Builder) -> Value {
        if !self.signed {
            return Value::ZERO;
        }
        let top: Value = ir.constant(31);
        ir.sshr(self.value, top)
    }

    pub fn widen(self, ir: &mut Builder) -> Wide {
        Wide { low: self.value, high: self.extension(ir) }
    }

    /// The whole product.
    pub fn multiply(self, ir: &mut Builder, other: Self) -> Wide {
        let low: Value = ir.imul(self.value, other.value);
        if self.signed && other.signed {
            return Wide { low, high: ir.smul_high(self.value, other.value) };
        }
        let mut high: Value = ir.umul_high(self.value, other.value);
        if self.signed != other.signed {
            // A negative factor was taken for 2^32 more than it is.
            let (signed, unsigned) = if self.signed { (self, other) } else { (other, self) };
            let extension: Value = signed.extension(ir);
            let excess: Value = ir.bit_and(extension, unsigned.value);
            high = ir.isub(high, excess);
        }
        Wide { low, high }
    }
}

/// A 64-bit integer.
#[derive(Clone, Copy)]
pub(super) struct Wide {
    pub low: Value,
    pub high: Value,
}

impl Wide {
    pub const ZERO: Self = Self { low: Value::ZERO, high: Value::ZERO };

    pub fn add(self, ir: &mut Builder, other: Self) -> Self {
        let (low, high) = (ir.iadd(self.low, other.low), ir.iadd(self.high, other.high));
        let carries: Value = ir.ult(low, self.low);
        let carry: Value = as_integer(ir, carries);
        Self { low, high: ir.iadd(high, carry) }
    }

    pub fn subtract(self, ir: &mut Builder, other: Self) -> Self {
        let (low, high) = (ir.isub(self.low, other.low), ir.isub(self.high, other.high));
        let borrows: Value = ir.ult(self.low, other.low);
        let borrow: Value = as_integer(ir, borrows);
        Self { low, high: ir.isub(high, borrow) }
    }

    pub fn negate(self, ir: &mut Builder) -> Self {
        Self::ZERO.subtract(ir, self)
    }

    pub fn magnitude(self, ir: &mut Builder) -> Self {
        let (is_negative, negated) = (self.is_negative(ir), self.negate(ir));
        Self::select(ir, is_negative, negated, self)
    }

    pub fn is_negative(self, ir: &mut Builder) -> Value {
        ir.slt(self.high, Value::ZERO)
    }

    pub fn select(ir: &mut Builder, condition: Value, a: Self, b: Self) -> Self {
        Self { low: ir.select(condition, a.low, b.low), high: ir.select(condition, a.high, b.high) }
    }

    /// `count` is below 32.
    pub fn shift_left(self, ir: &mut Builder, count: Value) -> Self {
        Self { low: ir.shl(self.low, count), high: ir.funnel_left(self.low, self.high, count) }
    }

    /// `count` is below 32.
    pub fn shift_right(self, ir: &mut Builder, count: Value, signed: bool) -> Self {
        let low: Value = ir.funnel_right(self.low, self.high, count);
        Self {
            low,
            high: if signed { ir.sshr(self.high, count) } else { ir.ushr(self.high, count) },
        }
    }

    /// The nearest integer of `width` bits, extended to a word. The caller gives the sign, which a
    /// product or a shift may have pushed out of the 64 bits.
    pub fn clamp(self, ir: &mut Builder, is_negative: Value, width: u32, signed: bool) -> Value {
        let most: u32 = u32::MAX >> (u32::BITS - width + u32::from(signed));
        let least: u32 = if signed { !most } else { 0 };
        let narrow: Wide = Integer::field(ir, self.low, 0, width, signed).widen(ir);
        let mut fits: Value = ir.ieq(narrow.high, self.high);
        if narrow.low != self.low {
            let low_fits: Value = ir.ieq(narrow.low, self.low);
            fits = ir.and(fits, low_fits);
        }
        let (most, least) = (ir.constant(most), ir.constant(least));
        let limit: Value = ir.select(is_negative, least, most);
        ir.select(fits, self.low, limit)
    }
}

/// 1 for true and 0 for false.
pub(super) fn as_integer(ir: &mut Builder, truth: Value) -> Value {
    let one: Value = ir.constant(1);
    ir.select(truth, one, Value::ZERO)
}
