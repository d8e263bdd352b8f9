//! Seeded operands that crowd round the edges: zeros, denormals, ties, cancellation and overflow.

use fastrand::Rng;

use crate::ir::{FloatMode, Format};

/// `width` bits, most often in long runs.
fn pattern(rng: &mut Rng, width: u32) -> u64 {
    let run = |rng: &mut Rng| u64::MAX.unbounded_shl(rng.u32(0..=width));
    let bits = match rng.u8(0..8) {
        0 => 0,
        1 => run(rng),
        2 => !run(rng),
        3 => run(rng) ^ run(rng),
        4 => 1 << rng.u32(0..width) | 1 << rng.u32(0..width) | rng.u64(0..2),
        5 => rng.u64(..) & run(rng),
        _ => rng.u64(..),
    };
    bits & u64::MAX >> (64 - width)
}

fn float(rng: &mut Rng, format: Format, field: i32) -> u64 {
    let field = field.clamp(0, 2 * format.bias() + 1) as u64;
    let sign = if rng.bool() { format.sign_bit() } else { 0 };
    sign | field << format.fraction_bits() | pattern(rng, format.fraction_bits())
}

pub fn number(rng: &mut Rng, format: Format) -> u64 {
    if !format.is_float() {
        let width = rng.u32(1..=format.bits());
        return if rng.bool() { pattern(rng, width) } else { pattern(rng, format.bits()) };
    }
    let bias = format.bias();
    let exponent = match rng.u8(0..10) {
        0 => -bias + rng.i32(-2..3),
        1 => bias + rng.i32(-1..3),
        2 => rng.i32(-bias..=bias),
        // Products of these are at the ends of the range.
        3 => -bias / 2 + rng.i32(-14..3),
        4 => bias / 2 + rng.i32(-1..3),
        // The ends of the narrower formats.
        5 => [-150, -127, -25, -15, 14, 126][rng.usize(0..6)] + rng.i32(-1..4),
        6 => rng.i32(0..65),
        _ => rng.i32(-3..4),
    };
    float(rng, format, bias + exponent)
}

/// Three operands. The second may be close to the first, and the third to minus their product.
pub fn operands(rng: &mut Rng, format: Format) -> [u64; 3] {
    let near = |rng: &mut Rng, other: u64| match rng.u8(0..4) {
        _ if !format.is_float() => number(rng, format),
        0 => other ^ format.sign_bit() ^ rng.u64(0..3),
        1 => {
            let reach = format.fraction_bits() as i32 + 4;
            let field =
                ((other & format.nan()) >> format.fraction_bits()) as i32 + rng.i32(-reach..reach);
            float(rng, format, field)
        }
        _ => number(rng, format),
    };
    let a = number(rng, format);
    let b = if rng.u8(0..16) == 0 { a } else { near(rng, a) };
    let product =
        if format.is_float() { FloatMode::nearest(format, format).multiply(a, b) } else { 0 };
    [a, b, near(rng, product)]
}
