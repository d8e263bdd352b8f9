//! Constants as text.

use std::fmt::{self, Write};

use crate::ir::Type;

/// From here on, an integer is likelier to be a bit pattern than a count.
const FIRST_HEXADECIMAL: u64 = 256;

/// Writes `bits` as a reader of type `ty` would have them. Only a NaN is written as bits.
pub(super) fn write(bits: u64, ty: Type, out: &mut impl Write) -> fmt::Result {
    let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
    let signed: i64 = if ty.is_wide() { bits as i64 } else { (bits as i32).into() };
    let is_small_negative = signed < 0 && signed.unsigned_abs() < FIRST_HEXADECIMAL;
    match ty {
        Type::Bool => write!(out, "{}", bits != 0),
        Type::F32 if !single.is_nan() => write!(out, "{single:?}"),
        Type::F64 if !double.is_nan() => write!(out, "{double:?}"),
        Type::Word if looks_like_float(single) => write!(out, "{single:?}"),
        Type::Word | Type::I32 | Type::I64 if is_small_negative => write!(out, "{signed}"),
        _ if bits < FIRST_HEXADECIMAL => write!(out, "{bits}"),
        _ => write!(out, "{bits:#x}"),
    }
}

/// Integers and masks seldom spell a float of everyday size with few digits.
fn looks_like_float(value: f32) -> bool {
    (1e-4..1e6).contains(&value.abs()) && value.to_string().len() <= 8
}

/// The bits of a number of type `ty`. Hexadecimal always gives the bits themselves.
pub(super) fn parse(text: &str, ty: Type) -> Result<u64, String> {
    let width: u32 = if ty.is_wide() { 64 } else { 32 };
    let magnitude = text.strip_prefix('-').unwrap_or(text);
    let malformed = || format!("`{text}` is not a number of {width} bits");
    let integer: Option<u64> = match magnitude.strip_prefix("0x") {
        Some(digits) => Some(u64::from_str_radix(digits, 16).map_err(|_| malformed())?),
        None if matches!(ty, Type::F32 | Type::F64) => None,
        None if magnitude.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(magnitude.parse().map_err(|_| malformed())?)
        }
        None => None,
    };
    let mask = u64::MAX >> (64 - width);
    match integer {
        Some(bits) if magnitude == text && bits <= mask => Ok(bits),
        Some(bits) if bits <= 1 << (width - 1) => Ok(bits.wrapping_neg() & mask),
        Some(_) => Err(malformed()),
        None if ty.is_wide() => text.parse().map(f64::to_bits).map_err(|_| malformed()),
        None => text.parse().map(|float: f32| float.to_bits().into()).map_err(|_| malformed()),
    }
}

/// Whether `text` is meant as a number.
pub(super) fn is_number(text: &str) -> bool {
    text == "inf" || text.starts_with(|first: char| first == '-' || first.is_ascii_digit())
}
