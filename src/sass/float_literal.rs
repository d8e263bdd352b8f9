//! Float immediates as text.

use std::fmt;

use crate::ir::{FloatMode, Format};

/// The format of a float immediate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precision {
    Half,
    Single,
    /// Only the high word.
    Double,
}

impl Precision {
    /// The number of bits that stand for a value.
    pub(crate) fn width(self) -> u32 {
        if self == Self::Half { u16::BITS } else { u32::BITS }
    }

    /// The sign bit, infinity, and the usual quiet NaN.
    fn special_bits(self) -> [u32; 3] {
        match self {
            Self::Half => [0x8000, 0x7c00, 0x7e00],
            Self::Single => [0x8000_0000, 0x7f80_0000, 0x7fc0_0000],
            Self::Double => [0x8000_0000, 0x7ff0_0000, 0x7ff8_0000],
        }
    }

    /// Writes the shortest text that reads back as `bits`. An unusual NaN is written as its bits.
    pub(crate) fn write(self, bits: u32, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [sign_bit, infinity, quiet_nan] = self.special_bits();
        let (sign, magnitude) = (if bits & sign_bit == 0 { "" } else { "-" }, bits & !sign_bit);
        match self {
            _ if magnitude == infinity => write!(formatter, "{sign}INF"),
            _ if magnitude == quiet_nan => write!(formatter, "{sign}QNAN"),
            _ if magnitude > infinity => write!(formatter, "{bits:#x}"),
            Self::Half => write!(formatter, "{sign}{:?}", half_value(magnitude)),
            Self::Single => write!(formatter, "{:?}", f32::from_bits(bits)),
            Self::Double => write!(formatter, "{:?}", f64::from_bits(u64::from(bits) << 32)),
        }
    }

    /// The bits of a decimal number, `INF` or `QNAN`, to the nearest.
    ///
    /// `None` if it is none of those, is too large, or is a double that needs its low word.
    pub(crate) fn parse(self, negative: bool, text: &str) -> Option<u32> {
        let [sign_bit, infinity, quiet_nan] = self.special_bits();
        // As in C, `-0` is an integer, which has no negative zero.
        let sign = if negative && text != "0" { sign_bit } else { 0 };
        for (name, bits) in [("INF", infinity), ("QNAN", quiet_nan)] {
            if text.eq_ignore_ascii_case(name) {
                return Some(sign | bits);
            }
        }
        let value: f64 = text.parse().ok().filter(|value: &f64| value.is_finite())?;
        let magnitude = match self {
            Self::Half => half_bits(value),
            Self::Single => text.parse::<f32>().ok()?.to_bits(),
            Self::Double if value.to_bits() as u32 == 0 => (value.to_bits() >> 32) as u32,
            Self::Double => return None,
        };
        (magnitude < infinity).then_some(sign | magnitude)
    }
}

fn half_value(bits: u32) -> f32 {
    f32::from_bits(FloatMode::nearest(Format::F16, Format::F32).convert(bits.into()) as u32)
}

/// The nearest half. A value that is too large gives infinity.
fn half_bits(value: f64) -> u32 {
    FloatMode::nearest(Format::F64, Format::F16).convert(value.to_bits()) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_have_their_ieee_bits() {
        for (text, bits) in [("1", 0x3c00), ("0.1", 0x2e66), ("65504", 0x7bff), ("6e-8", 1)] {
            assert_eq!(Precision::Half.parse(false, text), Some(bits), "{text}");
        }
        assert_eq!(Precision::Half.parse(true, "0.0"), Some(0x8000));
        assert_eq!(Precision::Half.parse(true, "0"), Some(0));
        assert_eq!(Precision::Half.parse(false, "65520"), None);
    }

    #[test]
    fn every_finite_half_survives_its_value() {
        for bits in 0..0x7c00 {
            assert_eq!(half_bits(half_value(bits).into()), bits);
        }
    }
}
