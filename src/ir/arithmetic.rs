//! What the spec's `fold` expressions are written with.

use super::float_mode::{FloatMode, Format};

/// A Rust type that stands for one of the IR's, held in the low bits of a `u64`.
pub(crate) trait Scalar {
    fn from_raw(bits: u64) -> Self;
    fn to_raw(self) -> u64;
}

macro_rules! scalars {
    ($($ty:ty: |$bits:ident| $from:expr, |$value:ident| $to:expr;)*) => {$(
        impl Scalar for $ty {
            fn from_raw($bits: u64) -> Self {
                $from
            }

            fn to_raw(self) -> u64 {
                let $value: Self = self;
                $to
            }
        }
    )*};
}

// Every NaN becomes the guest's own, so that results do not depend on the CPU that folds them.
scalars! {
    bool: |bits| bits != 0, |value| value.into();
    u32: |bits| bits as u32, |value| value.into();
    i32: |bits| bits as i32, |value| (value as u32).into();
    u64: |bits| bits, |value| value;
    i64: |bits| bits as i64, |value| value as u64;
    f32: |bits| f32::from_bits(bits as u32), |value| if value.is_nan() { 0x7fff_ffff } else { value.to_bits().into() };
    f64: |bits| f64::from_bits(bits), |value| if value.is_nan() { 0x7fff_ffff_ffff_ffff } else { value.to_bits() };
}

/// The lesser number, where -0 is below +0 and a NaN loses.
pub(crate) fn minimum_number(a: f32, b: f32) -> f32 {
    if a < b || b.is_nan() || (a == b && a.is_sign_negative()) { a } else { b }
}

/// The same for doubles.
pub(crate) fn minimum_double(a: f64, b: f64) -> f64 {
    if a < b || b.is_nan() || (a == b && a.is_sign_negative()) { a } else { b }
}

pub(crate) fn join_words(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// The bits of the nearest half.
pub(crate) fn to_half(value: f32) -> u32 {
    FloatMode::nearest(Format::F32, Format::F16).convert(value.to_bits().into()) as u32
}

/// The half in the low 16 bits.
pub(crate) fn from_half(bits: u32) -> f32 {
    f32::from_bits(FloatMode::nearest(Format::F16, Format::F32).convert(bits.into()) as u32)
}

/// Applies `function` to the double with this high word, flushing denormals, and gives its high word.
pub(crate) fn on_high_word(high: u32, function: impl Fn(f64) -> f64) -> u32 {
    let flush = |value: f64| if value.is_subnormal() { value * 0.0 } else { value };
    (flush(function(flush(f64::from_bits(join_words(0, high))))).to_raw() >> 32) as u32
}

/// A mask of the low `count` bits.
pub(crate) fn low_bits(count: i32) -> u32 {
    !u32::MAX.unbounded_shl(count as u32)
}

/// `function` of each half of the word `a` and the same half of `b`.
#[cfg(test)]
pub(crate) fn on_halves(a: u64, b: u64, function: impl Fn(f32, f32) -> f32) -> u64 {
    let at = |shift: u32| {
        let [a, b] = [a, b].map(|word| from_half(word as u32 >> shift));
        to_half(function(a, b)) << shift
    };
    (at(0) | at(16)).into()
}
