//! What can be done on a float's bits without taking it apart: signs, order and rounding to integers.

use super::long::Long;
use crate::ir::{Builder, Direction, Format, Value};

/// A float, as the words that hold it.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    pub format: Format,
    pub bits: Long,
}

/// Those bits of a constant in `format` that fall in its top word.
pub(super) fn top_word(format: Format, bits: u64) -> u32 {
    (bits >> format.bits().saturating_sub(u32::BITS)) as u32
}

/// Where in its top word a float's exponent field starts.
pub(super) fn exponent_shift(format: Format) -> u32 {
    format.fraction_bits() % u32::BITS
}

/// Whether `direction` takes every inexact number of this sign away from zero.
pub(super) fn rounds_away(ir: &mut Builder, direction: Direction, is_negative: Value) -> Value {
    match direction {
        Direction::Down => is_negative,
        Direction::Up => ir.not(is_negative),
        Direction::Nearest | Direction::TowardZero => Value::FALSE,
    }
}

impl Packed {
    pub fn is_negative(self, ir: &mut Builder) -> Value {
        let sign = ir.with_literal(Builder::bit_and, self.bits.top(), self.sign_bit());
        ir.ine(sign, Value::ZERO)
    }

    pub fn negated(self, ir: &mut Builder) -> Long {
        self.bits.with_top(ir.with_literal(Builder::bit_xor, self.bits.top(), self.sign_bit()))
    }

    pub fn magnitude(self, ir: &mut Builder) -> Long {
        self.bits.with_top(ir.with_literal(Builder::bit_and, self.bits.top(), self.sign_bit() - 1))
    }

    /// Gives a magnitude its sign, or makes it the guest's NaN.
    pub fn finish(self, ir: &mut Builder, is_negative: Value, is_nan: Value) -> Long {
        let sign_bit = ir.constant(self.sign_bit());
        let sign = ir.select(is_negative, sign_bit, Value::ZERO);
        self.bits.with_top(ir.bit_or(self.bits.top(), sign)).unless(ir, is_nan, self.format.nan())
    }

    pub fn exponent_field(self, ir: &mut Builder) -> Value {
        let magnitude = self.magnitude(ir);
        ir.with_literal(Builder::ushr, magnitude.top(), exponent_shift(self.format))
    }

    pub fn is_nan(self, ir: &mut Builder) -> Value {
        self.magnitude(ir).exceeds(ir, self.format.infinity())
    }

    pub fn is_equal(self, ir: &mut Builder, other: Self) -> Value {
        let is_same = self.bits.zip(ir, Builder::bit_xor, other.bits).is_zero(ir);
        let are_zeros = self.are_zeros(ir, other);
        let is_equal = ir.or(is_same, are_zeros);
        self.if_ordered(ir, other, is_equal)
    }

    pub fn is_less(self, ir: &mut Builder, other: Self) -> Value {
        let is_less = self.is_less_as_number(ir, other);
        self.if_ordered(ir, other, is_less)
    }

    pub fn is_at_most(self, ir: &mut Builder, other: Self) -> Value {
        let is_greater = other.is_less_as_number(ir, self);
        let is_at_most = ir.not(is_greater);
        self.if_ordered(ir, other, is_at_most)
    }

    /// The lesser of the two, or the greater. -0 is below +0, and a NaN loses.
    pub fn extreme(self, ir: &mut Builder, other: Self, wants_lesser: bool) -> Long {
        let is_beyond =
            if wants_lesser { self.precedes(ir, other) } else { other.precedes(ir, self) };
        let (is_nan, other_is_nan) = (self.is_nan(ir), other.is_nan(ir));
        let wins = ir.or(is_beyond, other_is_nan);
        let winner = Long::select(ir, wins, self.bits, other.bits);
        let are_nans = ir.and(is_nan, other_is_nan);
        Long::select(ir, is_nan, other.bits, winner).unless(ir, are_nans, self.format.nan())
    }

    pub fn clamp(self, ir: &mut Builder, low: Self, high: Self) -> Long {
        let (is_above, lowered) = (low.is_less(ir, self), self.extreme(ir, high, true));
        Long::select(ir, is_above, lowered, low.bits)
    }

    /// Rounded to an integer, in the same format.
    pub fn integral(self, ir: &mut Builder, direction: Direction) -> Long {
        let format = self.format;
        let (magnitude, is_negative) = (self.magnitude(ir), self.is_negative(ir));
        let away = rounds_away(ir, direction, is_negative);
        let field = self.exponent_field(ir);
        let exponent = ir.with_literal(Builder::isub, field, format.bias().cast_unsigned());

        // From one up: add what carries into the units if it should round up, and clear the fraction.
        let all_fraction =
            Long::constant(ir, magnitude.length(), (1 << format.fraction_bits()) - 1);
        let (fraction, _) = all_fraction.shift_right(ir, exponent);
        let whole = fraction.inverted(ir);
        let raised = if direction == Direction::Nearest {
            let (zero, one) = (Long::constant(ir, magnitude.length(), 0), ir.constant(1));
            let (below_half, _) = fraction.shift_right(ir, one);
            let unit = fraction.add(ir, zero, Value::TRUE);
            let has_unit = unit.zip(ir, Builder::bit_and, magnitude).is_nonzero(ir);
            let has_fraction = fraction.is_nonzero(ir);
            let is_odd = ir.and(has_unit, has_fraction);
            magnitude.add(ir, below_half, is_odd)
        } else {
            let raised = magnitude.add(ir, fraction, Value::FALSE);
            Long::select(ir, away, raised, magnitude)
        };
        let large = raised.zip(ir, Builder::bit_and, whole);

        // Below one: zero or one.
        let power_of_two =
            |exponent: i32| ((format.bias() + exponent) as u64) << format.fraction_bits();
        let becomes_one = if direction == Direction::Nearest {
            magnitude.exceeds(ir, power_of_two(-1))
        } else {
            let is_nonzero = magnitude.is_nonzero(ir);
            ir.and(away, is_nonzero)
        };
        let small =
            Long::constant(ir, magnitude.length(), 0).unless(ir, becomes_one, power_of_two(0));

        let (is_small, is_nan) = (ir.slt(exponent, Value::ZERO), self.is_nan(ir));
        let bits = Long::select(ir, is_small, small, large);
        Self { format, bits }.finish(ir, is_negative, is_nan)
    }

    fn sign_bit(self) -> u32 {
        top_word(self.format, self.format.sign_bit())
    }

    fn are_zeros(self, ir: &mut Builder, other: Self) -> Value {
        let bits = self.bits.zip(ir, Builder::bit_or, other.bits);
        Self { bits, ..self }.magnitude(ir).is_zero(ir)
    }

    /// Whether it comes first in the order of all bit patterns that has -0 before +0.
    fn precedes(self, ir: &mut Builder, other: Self) -> Value {
        let [key, other_key] = [self, other].map(|float| {
            let is_negative = float.is_negative(ir);
            let (falling, rising) = (float.bits.inverted(ir), float.negated(ir));
            Long::select(ir, is_negative, falling, rising)
        });
        key.is_less(ir, other_key)
    }

    fn is_less_as_number(self, ir: &mut Builder, other: Self) -> Value {
        let (precedes, are_zeros) = (self.precedes(ir, other), self.are_zeros(ir, other));
        let differ = ir.not(are_zeros);
        ir.and(precedes, differ)
    }

    /// `holds`, if neither is NaN.
    fn if_ordered(self, ir: &mut Builder, other: Self, holds: Value) -> Value {
        let (is_nan, other_is_nan) = (self.is_nan(ir), other.is_nan(ir));
        let has_nan = ir.or(is_nan, other_is_nan);
        let is_ordered = ir.not(has_nan);
        ir.and(holds, is_ordered)
    }
}
