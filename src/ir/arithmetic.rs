//! What the spec's `fold` expressions are written with.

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
