//! Arithmetic on a sign, an exponent and a significand, in any format. Only quotients and roots branch.

use super::long::Long;
use super::packed::{Packed, exponent_shift, rounds_away};
use crate::ir::{Builder, Direction, FloatMode, Format, Value};

/// The bits left free above the terms of a sum: one for its carry, one for its sign.
const HEADROOM: u32 = 2;
/// The bits needed below them: one for a difference to lose, one to round by, and a sticky one.
const GUARD_BITS: u32 = 3;
/// Below the exponent of every number but zero.
const EXPONENT_OF_ZERO: i32 = -0x10000;

/// `significand` times two to the power `exponent`, unless it is infinite or NaN.
#[derive(Clone, Copy)]
pub(super) struct Unpacked {
    is_negative: Value,
    exponent: Value,
    significand: Long,
    /// How many of the significand's bits may be set.
    precision: u32,
    /// It may also hold of a NaN.
    is_infinite: Value,
    is_nan: Value,
}

impl Unpacked {
    pub fn new(ir: &mut Builder, number: Packed) -> Self {
        if number.format.is_float() {
            Self::from_float(ir, number)
        } else {
            Self::from_integer(ir, number)
        }
    }

    fn from_float(ir: &mut Builder, float: Packed) -> Self {
        let format = float.format;
        let field = float.exponent_field(ir);
        // Taking all but one from the field leaves the implied bit, which a denormal lacks.
        let normal_field = ir.with_literal(Builder::umax, field, 1);
        let doublings = ir.with_literal(Builder::isub, normal_field, 1);
        let excess = ir.with_literal(Builder::shl, doublings, exponent_shift(format));
        let magnitude = float.magnitude(ir);
        Self {
            is_negative: float.is_negative(ir),
            exponent: ir.with_literal(
                Builder::iadd,
                doublings,
                format.least_exponent().cast_unsigned(),
            ),
            significand: magnitude.with_top(ir.isub(magnitude.top(), excess)),
            precision: format.fraction_bits() + 1,
            is_infinite: ir.with_literal(Builder::ugt, field, 2 * format.bias().cast_unsigned()),
            is_nan: float.is_nan(ir),
        }
    }

    fn from_integer(ir: &mut Builder, Packed { format, bits }: Packed) -> Self {
        let is_negative = if format.is_signed() { bits.has_top_bit(ir) } else { Value::FALSE };
        Self {
            is_negative,
            exponent: Value::ZERO,
            significand: bits.negate_if(ir, is_negative),
            precision: format.bits(),
            is_infinite: Value::FALSE,
            is_nan: Value::FALSE,
        }
    }

    /// The whole product.
    pub fn multiply(self, ir: &mut Builder, other: Self) -> Self {
        let [first, second] = [(self, other), (other, self)].map(|(a, b)| {
            let is_zero = b.significand.is_zero(ir);
            let is_undefined = ir.and(a.is_infinite, is_zero);
            ir.or(a.is_nan, is_undefined)
        });
        Self {
            is_negative: ir.xor(self.is_negative, other.is_negative),
            exponent: ir.iadd(self.exponent, other.exponent),
            significand: self.significand.multiply(ir, other.significand),
            precision: self.precision + other.precision,
            is_infinite: ir.or(self.is_infinite, other.is_infinite),
            is_nan: ir.or(first, second),
        }
    }

    /// The quotient of two doubles, precise enough to be rounded.
    pub fn divide(self, ir: &mut Builder, other: Self) -> Self {
        // The divisor is the greater, so the quotient is a fraction, with 62 bits or more.
        let (a, b) = (self.normalized(ir, 2, 2), other.normalized(ir, 2, 1));
        let zero = Long::constant(ir, 2, 0);
        let (quotient, remainder) = a.significand.divide_joined(ir, zero, b.significand);
        let [a_is_zero, b_is_zero] = [a, b].map(|term| term.significand.is_zero(ir));
        let (are_zeros, are_infinite) =
            (ir.and(a_is_zero, b_is_zero), ir.and(a.is_infinite, b.is_infinite));
        let (is_undefined, has_nan) = (ir.or(are_zeros, are_infinite), ir.or(a.is_nan, b.is_nan));
        let difference = ir.isub(a.exponent, b.exponent);
        Self {
            is_negative: ir.xor(a.is_negative, b.is_negative),
            exponent: ir.with_literal(Builder::isub, difference, zero.bits()),
            significand: quotient.stick(ir, remainder).unless(ir, b.is_infinite, 0),
            precision: zero.bits(),
            is_infinite: ir.or(a.is_infinite, b_is_zero),
            is_nan: ir.or(has_nan, is_undefined),
        }
    }

    /// The square root of a double, precise enough to be rounded.
    pub fn square_root(self, ir: &mut Builder) -> Self {
        const ROOT_BITS: u32 = 58;
        let normal = self.normalized(ir, 2, 1);
        let parity = ir.with_literal(Builder::bit_and, normal.exponent, 1);
        let even = normal.significand.shift_left(ir, parity);
        let (root, remainder) = even.square_root(ir, ROOT_BITS);
        let half = ir.with_literal(Builder::sshr, normal.exponent, 1);
        let is_nonzero = even.is_nonzero(ir);
        let is_undefined = ir.and(self.is_negative, is_nonzero);
        Self {
            exponent: ir.with_literal(Builder::isub, half, ROOT_BITS - even.bits() / 2),
            significand: root.stick(ir, remainder),
            precision: ROOT_BITS,
            is_nan: ir.or(self.is_nan, is_undefined),
            ..self
        }
    }

    /// The sum, precise enough to be rounded by `mode`. Terms of the same precision must have come
    /// straight from the same format.
    pub fn add(self, ir: &mut Builder, other: Self, mode: FloatMode) -> Self {
        let precision = self.precision.max(other.precision).max(mode.to.fraction_bits() + 1);
        let length = Long::length_for(HEADROOM + precision + GUARD_BITS);
        // The greater exponent must not belong to the much smaller number. Formats see to that.
        let [a, b] = [self, other].map(|term| match self.precision == other.precision {
            true => term.raised(ir, length),
            false => term.normalized(ir, length, HEADROOM),
        });
        let exponent = ir.smax(a.exponent, b.exponent);
        let (b_leads, difference) =
            (ir.slt(a.exponent, b.exponent), ir.isub(a.exponent, b.exponent));
        let distance = ir.iabs(difference);
        let leader = Long::select(ir, b_leads, b.significand, a.significand);
        let follower = Long::select(ir, b_leads, a.significand, b.significand)
            .shift_right_sticky(ir, distance);

        let signs_differ = ir.xor(a.is_negative, b.is_negative);
        let total = leader.add_or_subtract(ir, signs_differ, follower);
        let is_overdrawn = total.has_top_bit(ir);
        let leading_sign = ir.select(b_leads, b.is_negative, a.is_negative);
        let sign = ir.xor(leading_sign, is_overdrawn);

        let sign_of_zero = match mode.rounding {
            Direction::Down => ir.or(a.is_negative, b.is_negative),
            _ => ir.and(a.is_negative, b.is_negative),
        };
        let is_nonzero = total.is_nonzero(ir);
        let sign = ir.select(is_nonzero, sign, sign_of_zero);
        let sign = ir.select(b.is_infinite, b.is_negative, sign);
        let (has_nan, are_infinite) =
            (ir.or(a.is_nan, b.is_nan), ir.and(a.is_infinite, b.is_infinite));
        let is_undefined = ir.and(are_infinite, signs_differ);
        Self {
            is_negative: ir.select(a.is_infinite, a.is_negative, sign),
            exponent,
            significand: total.negate_if(ir, is_overdrawn),
            precision: total.bits() - 1,
            is_infinite: ir.or(a.is_infinite, b.is_infinite),
            is_nan: ir.or(has_nan, is_undefined),
        }
    }

    /// The bits of the float that `mode` rounds it to.
    pub fn round(self, ir: &mut Builder, mode: FloatMode) -> Long {
        let format = mode.to;
        let length = Long::length_for(format.bits());
        let normal = self.normalized(ir, length.max(self.significand.length()), 0);
        let top_bit = normal.significand.bits().cast_signed() - 1;
        let significand = normal.significand.top_words(ir, length);

        // The exponent field, less the one that the implied bit will add. Below zero lie the denormals.
        let offset = top_bit + i32::from(mode.scale.0) + format.bias() - 1;
        let wanted = ir.with_literal(Builder::iadd, normal.exponent, offset.cast_unsigned());
        let doublings = ir.smax(wanted, Value::ZERO);
        let shortfall = ir.isub(doublings, wanted);
        let significand = significand.shift_right_sticky(ir, shortfall);

        let spare_bits = significand.bits() - format.fraction_bits() - 1;
        let count = ir.constant(spare_bits);
        let (digits, _) = significand.shift_right(ir, count);
        let spare = ir.with_literal(Builder::bit_and, significand.word(0), (1 << spare_bits) - 1);
        let away = rounds_away(ir, mode.rounding, self.is_negative);
        let (goes_up, may_overflow) = if mode.rounding == Direction::Nearest {
            let parity = ir.with_literal(Builder::bit_and, digits.word(0), 1);
            let with_tie_broken = ir.iadd(spare, parity);
            (ir.with_literal(Builder::ugt, with_tie_broken, 1 << (spare_bits - 1)), Value::TRUE)
        } else {
            let is_inexact = ir.ine(spare, Value::ZERO);
            (ir.and(away, is_inexact), away)
        };
        let field = ir.with_literal(Builder::shl, doublings, exponent_shift(format));
        let field = Long::constant(ir, length, 0).with_top(field);
        let magnitude = digits.add(ir, field, goes_up);

        let is_huge = ir.with_literal(Builder::sge, doublings, 2 * format.bias().cast_unsigned());
        let overflows = ir.and(is_huge, may_overflow);
        let is_infinite = ir.or(self.is_infinite, overflows);
        let bits = magnitude.unless(ir, is_huge, format.infinity() - 1).unless(
            ir,
            is_infinite,
            format.infinity(),
        );
        Packed { format, bits }.finish(ir, self.is_negative, self.is_nan)
    }

    /// Its whole part, in two's complement, if `format` holds that.
    pub fn truncate(self, ir: &mut Builder, format: Format) -> Long {
        let length = Long::length_for(format.bits());
        let significand = self.significand.resize(length.max(self.significand.length()));
        let (has_fraction, places) = (ir.slt(self.exponent, Value::ZERO), ir.ineg(self.exponent));
        let (lowered, _) = significand.shift_right(ir, places);
        let raised = significand.shift_left(ir, self.exponent);
        Long::select(ir, has_fraction, lowered, raised)
            .resize(length)
            .negate_if(ir, self.is_negative)
    }

    /// The same number in `length` words, with the bits that may be set just under the headroom.
    fn raised(self, ir: &mut Builder, length: usize) -> Self {
        let significand = self.significand.resize(length);
        let count = ir.constant(significand.bits() - HEADROOM - self.precision);
        Self {
            exponent: ir.isub(self.exponent, count),
            significand: significand.shift_left(ir, count),
            ..self
        }
    }

    /// The same number in `length` words, with exactly `zeros` leading zeros unless it is zero.
    fn normalized(self, ir: &mut Builder, length: usize, zeros: u32) -> Self {
        let significand = self.significand.resize(length);
        let leading = significand.leading_zeros(ir);
        let count = ir.with_literal(Builder::isub, leading, zeros);
        let is_zero = ir.with_literal(Builder::ieq, leading, significand.bits());
        let (exponent, lowest) =
            (ir.isub(self.exponent, count), ir.constant(EXPONENT_OF_ZERO.cast_unsigned()));
        Self {
            exponent: ir.select(is_zero, lowest, exponent),
            significand: significand.shift_left(ir, count),
            ..self
        }
    }
}
