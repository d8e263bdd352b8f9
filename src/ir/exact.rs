//! What the exact operations give: the reference that the soft-float pass is tested against.
//!
//! Results are worked out in a fixed-point number so long that nothing is lost before the one
//! rounding. That is slow, and shares no trick with the pass.

use super::float_mode::{Direction, FloatMode, Format};

/// The bits after the binary point: more than the product of the least doubles has, when scaled.
const POINT: i32 = 2304;
/// Enough for the product of the greatest doubles as well.
const LIMBS: usize = 2 * POINT as usize / 128;

/// An operand, or the product of two.
#[derive(Clone, Copy)]
struct Term {
    is_negative: bool,
    magnitude: Magnitude,
}

#[derive(Clone, Copy)]
enum Magnitude {
    /// `digits` times two to the power `exponent`.
    Finite {
        digits: u128,
        exponent: i32,
    },
    Infinite,
    NotANumber,
}

impl Term {
    fn read(format: Format, bits: u64) -> Self {
        let mask = u64::MAX >> (u64::BITS - format.bits());
        let is_negative = format.is_signed() && bits & format.sign_bit() != 0;
        let unsigned = bits & format.nan();
        let magnitude: Magnitude = if !format.is_float() {
            let digits = if is_negative { bits.wrapping_neg() } else { bits };
            Magnitude::Finite { digits: (digits & mask).into(), exponent: 0 }
        } else if unsigned > format.infinity() {
            Magnitude::NotANumber
        } else if unsigned == format.infinity() {
            Magnitude::Infinite
        } else {
            let doublings: u64 = (unsigned >> format.fraction_bits()).saturating_sub(1);
            Magnitude::Finite {
                digits: (unsigned - (doublings << format.fraction_bits())).into(),
                exponent: format.least_exponent() + doublings as i32,
            }
        };
        Self { is_negative, magnitude }
    }

    fn times(self, other: Self) -> Self {
        use Magnitude::{Finite, Infinite, NotANumber};

        let magnitude = match (self.magnitude, other.magnitude) {
            (Finite { digits, exponent }, Finite { digits: factor, exponent: more }) => {
                Finite { digits: digits * factor, exponent: exponent + more }
            }
            (NotANumber | Finite { digits: 0, .. }, _) => NotANumber,
            (_, NotANumber | Finite { digits: 0, .. }) => NotANumber,
            _ => Infinite,
        };
        Self { is_negative: self.is_negative != other.is_negative, magnitude }
    }
}

/// A two's complement number, lowest limb first, with `POINT` bits of fraction.
struct FixedPoint([u128; LIMBS]);

impl FixedPoint {
    fn add(&mut self, is_negative: bool, digits: u128, exponent: i32) {
        let position = (exponent + POINT).cast_unsigned();
        let (first, shift) = (position as usize / 128, position % 128);
        let pieces = [digits << shift, digits.unbounded_shr(128 - shift)];
        let step = if is_negative { u128::overflowing_sub } else { u128::overflowing_add };
        let mut carry = false;
        for (index, limb) in self.0.iter_mut().skip(first).enumerate() {
            let (partial, first_carry) = step(*limb, pieces.get(index).copied().unwrap_or(0));
            let (total, second_carry) = step(partial, carry.into());
            (*limb, carry) = (total, first_carry || second_carry);
        }
    }

    /// Makes it positive, and says whether it was negative.
    fn take_sign(&mut self) -> bool {
        let is_negative = self.0[LIMBS - 1].cast_signed() < 0;
        if is_negative {
            self.0 = self.0.map(|limb| !limb);
            self.add(false, 1, -POINT);
        }
        is_negative
    }

    /// The powers of two of the lowest and the highest bit set.
    fn extent(&self) -> Option<(i32, i32)> {
        let low = self.0.iter().position(|&limb| limb != 0)?;
        let high = self.0.iter().rposition(|&limb| limb != 0)?;
        let power = |limb: usize, bit: u32| limb as i32 * 128 + bit.cast_signed() - POINT;
        Some((power(low, self.0[low].trailing_zeros()), power(high, self.0[high].ilog2())))
    }

    fn bit(&self, power: i32) -> bool {
        let position = (power + POINT) as usize;
        self.0[position / 128] >> (position % 128) & 1 != 0
    }
}

impl FloatMode {
    pub fn convert(self, a: u64) -> u64 {
        self.sum(&[self.read(a)])
    }

    pub fn add(self, a: u64, b: u64) -> u64 {
        self.sum(&[self.read(a), self.read(b)])
    }

    pub fn multiply(self, a: u64, b: u64) -> u64 {
        self.sum(&[self.read(a).times(self.read(b))])
    }

    pub fn multiply_add(self, a: u64, b: u64, c: u64) -> u64 {
        self.sum(&[self.read(a).times(self.read(b)), self.read(c)])
    }

    fn read(self, bits: u64) -> Term {
        Term::read(self.from, bits)
    }

    fn sum(self, terms: &[Term]) -> u64 {
        let mut total = FixedPoint([0; LIMBS]);
        let mut infinite_sign: Option<bool> = None;
        for &Term { is_negative, magnitude } in terms {
            match magnitude {
                Magnitude::Finite { digits, exponent } => {
                    total.add(is_negative, digits, exponent + i32::from(self.scale.0));
                }
                Magnitude::Infinite if infinite_sign != Some(!is_negative) => {
                    infinite_sign = Some(is_negative);
                }
                _ => return self.to.nan(),
            }
        }
        let total_sign = total.take_sign();
        let mut signs = terms.iter().map(|term| term.is_negative);
        let (is_negative, magnitude) = match (infinite_sign, total.extent()) {
            (Some(sign), _) => (sign, self.to.infinity()),
            (_, Some(extent)) => (total_sign, self.round(&total, extent, total_sign)),
            _ if self.rounding == Direction::Down => (signs.any(|sign| sign), 0),
            _ => (signs.all(|sign| sign), 0),
        };
        magnitude | if is_negative { self.to.sign_bit() } else { 0 }
    }

    /// The bits of a magnitude that is not zero.
    fn round(self, total: &FixedPoint, (lowest, highest): (i32, i32), is_negative: bool) -> u64 {
        let format = self.to;
        let last = (highest - format.fraction_bits().cast_signed()).max(format.least_exponent());
        let truncated: u64 = if highest > format.bias() {
            format.infinity() - 1
        } else {
            let digits: u64 =
                (last..=highest).map(|power| u64::from(total.bit(power)) << (power - last)).sum();
            (((last - format.least_exponent()) as u64) << format.fraction_bits()) + digits
        };
        let is_inexact = lowest < last || highest > format.bias();
        let goes_up = match self.rounding {
            Direction::Nearest if highest > format.bias() => true,
            Direction::Nearest => total.bit(last - 1) && (lowest < last - 1 || truncated & 1 != 0),
            Direction::Down => is_inexact && is_negative,
            Direction::Up => is_inexact && !is_negative,
            Direction::TowardZero => false,
        };
        truncated + u64::from(goes_up)
    }
}
