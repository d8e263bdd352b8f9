//! A few lines of assembly, executed, against the same arithmetic in Rust's wider integers.

mod arithmetic;
mod bits;
mod idioms;
mod predicates;
mod video;

use crate::ir::{Builder, Lowering, Optimizations, keep};
use crate::testing::{Kernel, rebuilt};

const EDGES: [u32; 8] =
    [0, 1, 0xffff, 0x7fff_ffff, 0x8000_0000, 0x9e37_79b9, 0xffff_0020, u32::MAX];

/// Every row of `N` of these words.
fn rows_of<const N: usize>(words: &[u32]) -> Vec<[u32; N]> {
    let digit = |row: usize, place: usize| words[row / words.len().pow(place as u32) % words.len()];
    (0..words.len().pow(N as u32))
        .map(|row| std::array::from_fn(|place| digit(row, place)))
        .collect()
}

/// Runs `body` on each row, from R0 up, and compares R0 and up with what `model` gives. It does so
/// optimized, unoptimized, and with the expansions that the targets need.
#[track_caller]
fn check_rows<const N: usize, const M: usize>(
    body: &str,
    rows: &[[u32; N]],
    model: impl Fn([u32; N]) -> [u32; M],
) {
    let kernel = Kernel::rows(body, rows);
    let optimized = kernel.program().unwrap_or_else(|error| panic!("{body}: {error}"));
    let unoptimized = kernel.clone().options(|options| options.optimize = false).program().unwrap();
    let lowered = rebuilt(optimized.clone(), lower, keep);
    for (name, program) in
        [("optimized", optimized), ("unoptimized", unoptimized), ("lowered", lowered)]
    {
        let words = kernel.interpret(&program, 8 * rows.len()).unwrap();
        for (row, actual) in rows.iter().zip(words.chunks(8)) {
            assert_eq!(actual[..M], model(*row), "{body}, {name}, on {row:x?}");
        }
    }
}

/// [`check_rows`] on every combination of edge values.
#[track_caller]
fn check<const N: usize, const M: usize>(body: &str, model: impl Fn([u32; N]) -> [u32; M]) {
    let words = match N {
        0..3 => &EDGES[..],
        3 => &[0, 1, 0x7fff_ffff, 0x9e37_79b9, u32::MAX],
        _ => &[0, 1, 0x8000_0000, u32::MAX],
    };
    check_rows(body, &rows_of(words), model);
}

/// One result, for one row.
#[track_caller]
fn check_one<const N: usize>(body: &str, row: [u32; N], expected: u32) {
    check_rows(body, &[row], |_| [expected]);
}

fn lower(ir: &mut Builder) {
    ir.optimizations = Optimizations::FOLD | Optimizations::SIMPLIFY;
    ir.lowering = Lowering::HLSL | Lowering::MSL;
}

fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn split(wide: u64) -> [u32; 2] {
    [wide as u32, (wide >> 32) as u32]
}

fn signed(word: u32) -> i64 {
    (word as i32).into()
}

/// Each comparison's name, and whether it holds of less, equal and greater operands.
const COMPARISONS: [(&str, [bool; 3]); 6] = [
    ("LT", [true, false, false]),
    ("EQ", [false, true, false]),
    ("LE", [true, true, false]),
    ("GT", [false, false, true]),
    ("NE", [true, false, true]),
    ("GE", [false, true, true]),
];

/// All ones if a row of [`COMPARISONS`] holds of `a` and `b`.
fn holds<T: Ord>(outcomes: [bool; 3], a: T, b: T) -> u32 {
    if outcomes[(a.cmp(&b) as i8 + 1) as usize] { u32::MAX } else { 0 }
}
