//! Each operation, lowered to integers and executed, against its `fold`.

use fastrand::Rng;

use super::{DIRECTIONS, joined, kernel, name, samples};
use crate::Features;
use crate::ir::Format::{self, F16, F32, F64, I32, I64, U32, U64};
use crate::ir::{FloatMode, Type};
use crate::passes::lower::soft_float::routine::Routine;

const ROWS: usize = 384;

/// Runs `body` on those operands whose first is `wanted`.
fn check_where(from: Format, to: Format, body: &str, wanted: impl Fn(u64) -> bool) {
    let mut rng =
        Rng::with_seed(body.bytes().fold(0, |seed, byte| seed.rotate_left(5) ^ u64::from(byte)));
    let operands = std::iter::repeat_with(|| samples::operands(&mut rng, from));
    let rows: Vec<[u64; 3]> = operands.filter(|row| wanted(row[0])).take(ROWS).collect();
    let expected = joined(kernel(from, to, body, &rows).untranslated().run(2 * ROWS));

    let lowered = kernel(from, to, body, &rows).options(|options| {
        options.exact_floats = true;
        options.host.features -= Features::INT64 | Features::FLOAT64;
    });
    let program = lowered.program().unwrap();
    let is_integer_code = |node: &_| {
        Routine::of(node).is_none() && !matches!(node.ty, Type::F64 | Type::U64 | Type::I64)
    };
    assert!(program.nodes().iter().all(is_integer_code), "{program}");
    let actual = joined(lowered.interpret(&program, 2 * ROWS).unwrap());
    for ((row, actual), expected) in rows.iter().zip(actual).zip(expected) {
        assert_eq!(actual, expected, "`{body}` of {row:x?} gives {actual:x}, not {expected:x}");
    }
}

fn check(from: Format, to: Format, body: &str) {
    check_where(from, to, body, |_| true);
}

fn value(format: Format, bits: u64) -> f64 {
    f64::from_bits(FloatMode::nearest(format, F64).convert(bits))
}

fn check_arithmetic(operation: &str, operands: &str) {
    for (from, to) in [(F32, F32), (F64, F64), (F32, F16), (F16, F16)] {
        for (_, rounding) in DIRECTIONS {
            let mode = format!("from={} to={} rounding={rounding}", name(from), name(to));
            check(from, to, &format!("%r = {operation}[{mode}] {operands}"));
        }
    }
}

#[test]
fn sums() {
    check_arithmetic("exact_add", "%a, %b");
    check(F64, F64, "%r = dadd %a, %b");
}

#[test]
fn products() {
    check_arithmetic("exact_mul", "%a, %b");
    check(F32, F32, "%r = exact_mul[scale=3] %a, %b");
    check(F32, F32, "%r = exact_mul[scale=-2 rounding=up] %a, %b");
    check(F64, F64, "%r = dmul %a, %b");
}

#[test]
fn fused_products() {
    check_arithmetic("exact_fma", "%a, %b, %c");
    check(F64, F64, "%r = dfma %a, %b, %c");
}

#[test]
fn conversions_to_floats() {
    for (from, to) in [F16, F32, F64, U32, I32, U64, I64]
        .into_iter()
        .flat_map(|from| [F16, F32, F64].map(|to| (from, to)))
    {
        let (source, result) = (name(from), name(to));
        for (_, rounding) in DIRECTIONS {
            let (ty, mode) = (result.replace("f16", "u32"), format!("from={source} to={result}"));
            check(
                from,
                to,
                &format!("%r: {ty} = exact_convert[{mode} rounding={rounding}] %a0, %a1"),
            );
        }
        if from != to && from != F16 && to != F16 {
            check(from, to, &format!("%r = {source}_to_{result} %a"));
        }
    }
    check(F32, U32, "%r = pack_halves %a, %b");
    check(U32, F32, "%r = low_half %a");
    check(U32, F32, "%r = high_half %a");
}

#[test]
fn conversions_to_integers() {
    for (from, to) in [(F32, I64), (F32, U64), (F64, I32), (F64, U32), (F64, I64), (F64, U64)] {
        let limit = 2_f64.powi(to.bits() as i32 - i32::from(to.is_signed()));
        let range = if to.is_signed() { -limit..limit } else { 0.0..limit };
        let body = format!("%r = {}_to_{} %a", name(from), name(to));
        check_where(from, to, &body, |bits| range.contains(&value(from, bits)));
    }
}

#[test]
fn rounding_to_integers() {
    for operation in ["round", "floor", "ceil", "trunc"] {
        check(F32, F32, &format!("%r = {operation} %a"));
        check(F64, F64, &format!("%r = d{operation} %a"));
    }
}

#[test]
fn comparisons() {
    let singles = ["feq", "fne", "flt", "fle", "fgt", "fge"].map(|operation| (F32, operation));
    for (format, operation) in
        singles.into_iter().chain(["deq", "dlt", "dle"].map(|operation| (F64, operation)))
    {
        check(format, U32, &format!("%holds = {operation} %a, %b; %r = select %holds, 1, 2"));
    }
    check(F32, U32, "%holds = is_nan %a; %r = select %holds, 1, 2");
    check(F64, U32, "%holds = d_is_nan %a; %r = select %holds, 1, 2");
}

#[test]
fn signs_and_extremes() {
    for (format, prefix) in [(F32, 'f'), (F64, 'd')] {
        for operation in ["min", "max"] {
            check(format, format, &format!("%r = {prefix}{operation} %a, %b"));
        }
        // These keep a NaN's other bits, which a fold does not.
        for operation in ["neg", "abs"] {
            check_where(format, format, &format!("%r = {prefix}{operation} %a"), |bits| {
                !value(format, bits).is_nan()
            });
        }
    }
    check(F32, F32, "%r = saturate %a");
    check(F32, F32, "%r = fclamp %a, -2.0, 0.5");
    check(F64, F64, "%less = dlt %a, %b; %sum = dadd %c, 1.5; %r = select %less, %sum, %b");
}

#[test]
fn a_routine_is_written_once() {
    let body = "%x = exact_add %a, %b; %y = exact_add %x, %c; %r = exact_add %y, %a";
    assert_eq!(kernel(F32, F32, body, &[[0; 3]]).program().unwrap().functions().count(), 2);
}

#[test]
fn types_that_do_not_suit_the_mode_are_refused() {
    for body in [
        "%r = exact_add[from=f64] %a, %b",
        "%r = exact_fma[from=u32] %a, %b, %c",
        "%r: f32 = exact_convert[to=f64] %a, %b",
        "%r: f32 = exact_convert[to=i32] %a, %b",
    ] {
        let error = kernel(F32, F32, body, &[[0; 3]]).translate().unwrap_err();
        assert!(error.to_string().contains("do not suit its mode"), "{error}");
    }
}

#[test]
fn quotients_and_roots() {
    check(F64, F64, "%r = ddiv %a, %b");
    check(F64, F64, "%r = dsqrt %a");
    check_where(U64, U64, "%r = udiv64 %b, %a", |divisor| divisor != 0);
}
