//! Constants, with exactly their bits.

use std::fmt::Write;

use super::printer::{Printer, Short, put};
use super::shape::Shape;
use super::template::Precedence;
use crate::ir::Type;

/// Integers from here up are more often masks than amounts.
const LARGEST_DECIMAL: u32 = 0xFFFE;

/// The one float whose shortest digits change it when a compiler reads them by way of a double.
const ROUNDS_TWICE: u32 = 0x15AE_43FD;

/// The three digits of each number below 1000, in order.
static TRIPLES: &str = {
    const BYTES: [u8; 3000] = {
        let (mut bytes, mut place) = ([0; 3000], 0);
        while place < bytes.len() {
            bytes[place] = b'0' + (place / 3 / [100, 10, 1][place % 3] % 10) as u8;
            place += 1;
        }
        bytes
    };
    match str::from_utf8(&BYTES) {
        Ok(digits) => digits,
        Err(_) => unreachable!(),
    }
};

/// Writes the last `DIGITS` of a number below 1000. With a fixed length, the copy needs no call.
#[inline(always)]
fn push_digits<const DIGITS: usize>(out: &mut String, number: u32) {
    let end = 3 * number as usize + 3;
    out.push_str(&TRIPLES[end - DIGITS..end]);
}

#[inline(always)]
pub(super) fn push_decimal(out: &mut String, number: u32) {
    // Nearly every number is a short one, in a name or an index.
    match number {
        0..10 => out.push(char::from(b'0' + number as u8)),
        10..100 => push_digits::<2>(out, number),
        100..1000 => push_digits::<3>(out, number),
        _ => push_long_decimal(out, number),
    }
}

#[inline(never)]
fn push_long_decimal(out: &mut String, number: u32) {
    push_decimal(out, number / 1000);
    push_digits::<3>(out, number % 1000);
}

pub(super) fn push_hexadecimal(out: &mut String, number: u64) {
    let count = (number | 1).ilog2() / 4 + 1;
    let digit =
        |place: u32| char::from(b"0123456789abcdef"[(number >> (4 * place) & 0xF) as usize]);
    out.extend((0..count).rev().map(digit));
}

/// Whether digits give these bits in every compiler. Those for a denormal may be flushed.
pub(in crate::backend) fn has_digits(float: f32) -> bool {
    (float.is_normal() || float == 0.0) && float.abs().to_bits() != ROUNDS_TWICE
}

/// The fewest digits that give `float` back, with a point or an exponent.
fn push_float(out: &mut String, float: f32) {
    let whole = float.abs() as u16;
    if f32::from(whole) == float.abs() {
        if float.is_sign_negative() {
            out.push('-');
        }
        push_decimal(out, whole.into());
        out.push_str(".0");
    } else {
        // Writing to a `String` cannot fail.
        let _ = write!(out, "{float:?}");
    }
}

impl Printer<'_> {
    /// Writes `bits` as a scalar of type `ty`, where an expression must bind as `precedence` does.
    pub fn literal(&mut self, bits: u64, ty: Type, precedence: Precedence) {
        let is_negative = match ty {
            Type::I32 | Type::F32 => (bits as i32) < 0,
            Type::F64 => (bits as i64) < 0,
            _ => false,
        };
        let is_wrapped = is_negative && precedence > Precedence::Unary;
        put!(self, is_wrapped.then_some("("));
        match ty {
            Type::Bool => put!(self, if bits != 0 { "true" } else { "false" }),
            Type::I32 if bits as i32 != i32::MIN => {
                put!(self, is_negative.then_some("-"));
                self.magnitude((bits as i32).unsigned_abs());
            }
            Type::F32 if has_digits(f32::from_bits(bits as u32)) => {
                push_float(&mut self.out, f32::from_bits(bits as u32));
                put!(self, Short(self.syntax.f32_suffix));
            }
            Type::I32 | Type::F32 => self.cast_literal(bits, Type::U32, ty),
            Type::U64 => {
                put!(self, "0x");
                push_hexadecimal(&mut self.out, bits);
                put!(self, self.syntax.u64_suffix);
            }
            Type::I64 => self.cast_literal(bits, Type::U64, ty),
            Type::F64 => self.double(bits),
            _ => {
                self.magnitude(bits as u32);
                put!(self, "u");
            }
        }
        put!(self, is_wrapped.then_some(")"));
    }

    fn magnitude(&mut self, number: u32) {
        if number <= LARGEST_DECIMAL || number.is_multiple_of(1000) {
            return put!(self, number);
        }
        put!(self, "0x");
        push_hexadecimal(&mut self.out, number.into());
    }

    fn cast_literal(&mut self, bits: u64, from: Type, to: Type) {
        let close = self.open_cast(from, Shape::scalar(to));
        self.literal(bits, from, Precedence::Conditional);
        put!(self, close);
    }

    fn double(&mut self, bits: u64) {
        let double = f64::from_bits(bits);
        if double.is_normal() || bits == 0 {
            let _ = write!(self.out, "{double:?}{}", self.syntax.f64_suffix);
            return;
        }
        let [open, close] = self.syntax.f64_from_words;
        put!(self, open);
        self.list([bits & 0xFFFF_FFFF, bits >> 32], |printer, word| {
            printer.literal(word, Type::U32, Precedence::Conditional);
        });
        put!(self, close);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_have_all_their_digits() {
        for number in (0..2000).chain([10_007, 1_000_000, u32::MAX]) {
            let mut text = String::new();
            push_decimal(&mut text, number);
            assert_eq!(text, number.to_string());
        }
    }

    #[test]
    fn floats_read_back_by_way_of_a_double() {
        let samples = (0..u32::MAX).step_by(65_521).chain([ROUNDS_TWICE, 1 << 31, 0x477F_FF80]);
        for float in samples.map(f32::from_bits).filter(|&float| has_digits(float)) {
            let mut text = String::new();
            push_float(&mut text, float);
            assert!(text.contains(['.', 'e']), "{text}");
            assert_eq!((text.parse::<f64>().unwrap() as f32).to_bits(), float.to_bits(), "{text}");
        }
    }
}
