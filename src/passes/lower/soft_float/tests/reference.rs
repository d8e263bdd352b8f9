//! The folds of the exact operations, against this CPU's arithmetic.

use fastrand::Rng;

use super::{DIRECTIONS, samples};
use crate::ir::Format::{F16, F32, F64, I32, I64, U32, U64};
use crate::ir::{Direction, Doublings, FloatMode};

const ROUNDS: usize = 5000;

fn single(value: f32) -> u64 {
    if value.is_nan() { F32.nan() } else { value.to_bits().into() }
}

fn double(value: f64) -> u64 {
    if value.is_nan() { F64.nan() } else { value.to_bits() }
}

#[test]
fn rounding_to_nearest_is_this_cpus() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..ROUNDS {
        let (mode, bits @ [a, b, c]) = (FloatMode::nearest(F32, F32), samples::operands(rng, F32));
        let [x, y, z] = bits.map(|bits| f32::from_bits(bits as u32));
        let results = [mode.add(a, b), mode.multiply(a, b), mode.multiply_add(a, b, c)];
        assert_eq!(results, [x + y, x * y, x.mul_add(y, z)].map(single), "{bits:x?}");
        assert_eq!(FloatMode::nearest(F32, F64).convert(a), double(x.into()), "{a:x}");

        let (mode, bits @ [a, b, c]) = (FloatMode::nearest(F64, F64), samples::operands(rng, F64));
        let [x, y, z] = bits.map(f64::from_bits);
        let results = [mode.add(a, b), mode.multiply(a, b), mode.multiply_add(a, b, c)];
        assert_eq!(results, [x + y, x * y, x.mul_add(y, z)].map(double), "{bits:x?}");
        assert_eq!(FloatMode::nearest(F64, F32).convert(a), single(x as f32), "{a:x}");

        let n = samples::number(rng, U64);
        let to = |to| [U32, I32, U64, I64].map(|from| FloatMode::nearest(from, to).convert(n));
        assert_eq!(
            to(F32),
            [n as u32 as f32, n as i32 as f32, n as f32, n as i64 as f32].map(single)
        );
        assert_eq!(
            to(F64),
            [(n as u32).into(), (n as i32).into(), n as f64, n as i64 as f64].map(double)
        );
    }
}

/// A double holds the product of two floats exactly, so the neighbours of that are known.
#[test]
fn directed_rounding_takes_the_right_neighbour() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..ROUNDS {
        let ([a, b, _], scale) = (samples::operands(rng, F32), rng.i8(-3..=3));
        let [x, y] = [a, b].map(|bits| f64::from(f32::from_bits(bits as u32)));
        let exact = x * y * f64::from(1 << (scale + 3)) / 8.0;
        let nearest = exact as f32;
        let down = if f64::from(nearest) > exact { nearest.next_down() } else { nearest };
        let up = if f64::from(nearest) < exact { nearest.next_up() } else { nearest };
        let results = DIRECTIONS.map(|(rounding, _)| {
            FloatMode { scale: Doublings(scale), ..FloatMode::new(F32, F32, rounding) }
                .multiply(a, b)
        });
        assert_eq!(
            results,
            [nearest, down, up, if exact < 0.0 { up } else { down }].map(single),
            "{a:x} {b:x}"
        );
    }
}

#[test]
fn a_sum_that_cancels_is_negative_only_when_rounded_down() {
    let sums = DIRECTIONS
        .map(|(rounding, _)| FloatMode::new(F32, F32, rounding).add(single(1.0), single(-1.0)));
    assert_eq!(sums, [0.0, -0.0, 0.0, 0.0].map(single));
}

#[test]
fn halves_have_their_ieee_bits() {
    let least = 1.0 / 16_777_216.0;
    for (value, bits) in [(1.0, 0x3c00), (-65504.0, 0xfbff), (least, 1), (f32::INFINITY, 0x7c00)] {
        assert_eq!(FloatMode::nearest(F32, F16).convert(single(value)), bits);
        assert_eq!(FloatMode::nearest(F16, F32).convert(bits), single(value));
    }
    let ties = [65520.0, least / 2.0, least * 1.5, 2049.0].map(single);
    let round = |rounding| ties.map(|bits| FloatMode::new(F32, F16, rounding).convert(bits));
    assert_eq!(round(Direction::Nearest), [0x7c00, 0, 2, 0x6800]);
    assert_eq!(round(Direction::Down), [0x7bff, 0, 1, 0x6800]);
    assert_eq!(round(Direction::Up), [0x7c00, 1, 2, 0x6801]);
}
