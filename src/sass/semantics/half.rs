//! Pairs of halves. Each lane is unpacked to a float, computed and packed again.

use super::float::f32_saturated;
use super::operand::Operand;
use super::precision::Precision::Single;
use super::rounded::Arithmetic;
use super::{F32, Truth, Word};
use crate::ir::{Builder, FloatMode, Format, Value};
use crate::sass::denormals::Floats;
use crate::sass::modifiers::{Denormals, FloatComparison, HalfOutput, Swizzle};

const LOW_LANE: u32 = 0xffff;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lane {
    Low,
    High,
}

/// An operand that gives two lanes.
#[derive(Clone, Copy)]
pub(crate) struct Halves {
    operand: Operand,
    swizzle: Swizzle,
}

impl Halves {
    /// The value of one lane, with the operand's modifiers.
    #[inline]
    pub fn lane(self, ir: &mut Builder, floats: &Floats, lane: Lane, ftz: bool) -> F32 {
        let mut word = self.operand.bits.low;
        if ftz && self.swizzle != Swizzle::F32 {
            word = ir.flush_halves(word);
        }
        let value = match (self.swizzle, lane) {
            (Swizzle::F32, _) => floats.flush(ir, word, ftz),
            (Swizzle::H0H0, _) | (Swizzle::H1H0, Lane::Low) => ir.low_half(word),
            (Swizzle::H1H1, _) | (Swizzle::H1H0, Lane::High) => ir.high_half(word),
        };
        Single.modify(ir, value, self.operand.negate, self.operand.absolute)
    }
}

/// How the results of two lanes become a word.
#[derive(Clone, Copy)]
pub(crate) struct Packing {
    output: HalfOutput,
    saturate: bool,
    old: Word,
}

/// The result of a test in each of two lanes.
#[derive(Clone, Copy)]
pub(crate) struct LaneTests {
    pub low: Truth,
    pub high: Truth,
}

/// The two lanes that `swizzle` takes from an operand.
pub(crate) fn halves(operand: Operand, swizzle: Swizzle) -> Halves {
    Halves { operand, swizzle }
}

/// Lanes are held to 0..1 with `saturate`, and stored as `output` says. A merge keeps half of `old`.
pub(crate) fn packing(output: HalfOutput, saturate: bool, old: Word) -> Packing {
    Packing { output, saturate, old }
}

/// `a + b` in each lane, rounded to nearest.
pub(crate) fn half_add(
    ir: &mut Builder,
    floats: &mut Floats,
    a: Halves,
    b: Halves,
    ftz: bool,
    packing: Packing,
) -> Word {
    compute(ir, floats, |[a, b]| Arithmetic::Add(a, b), [a, b], Denormals::flushed_if(ftz), packing)
}

/// `a * b` in each lane, rounded to nearest.
pub(crate) fn half_multiply(
    ir: &mut Builder,
    floats: &mut Floats,
    a: Halves,
    b: Halves,
    denormals: Denormals,
    packing: Packing,
) -> Word {
    compute(ir, floats, |[a, b]| Arithmetic::Multiply(a, b), [a, b], denormals, packing)
}

/// `a * b + c` in each lane, rounded once to nearest.
pub(crate) fn half_multiply_add(
    ir: &mut Builder,
    floats: &mut Floats,
    a: Halves,
    b: Halves,
    c: Halves,
    denormals: Denormals,
    packing: Packing,
) -> Word {
    compute(ir, floats, |[a, b, c]| Arithmetic::MultiplyAdd(a, b, c), [a, b, c], denormals, packing)
}

/// Compares each lane. With `ftz`, a denormal is zero.
pub(crate) fn compare_halves(
    ir: &mut Builder,
    floats: &Floats,
    a: Halves,
    comparison: FloatComparison,
    b: Halves,
    ftz: bool,
) -> LaneTests {
    let [low, high] = [Lane::Low, Lane::High].map(|lane| {
        let [a, b] = [a, b].map(|operand| operand.lane(ir, floats, lane, ftz));
        Single.compare(ir, comparison, a, b)
    });
    LaneTests { low, high }
}

/// Computes those lanes that the result takes.
fn compute<const N: usize>(
    ir: &mut Builder,
    floats: &mut Floats,
    arithmetic: fn([F32; N]) -> Arithmetic,
    operands: [Halves; N],
    denormals: Denormals,
    Packing { output, saturate, old }: Packing,
) -> Word {
    let ftz = denormals != Denormals::Keep;
    let format = if output == HalfOutput::F32 { Format::F32 } else { Format::F16 };
    let unwanted = match output {
        HalfOutput::Packed => None,
        HalfOutput::F32 | HalfOutput::MergeH0 => Some(Lane::High),
        HalfOutput::MergeH1 => Some(Lane::Low),
    };
    let [low, high] = [Lane::Low, Lane::High].map(|lane| {
        if unwanted == Some(lane) {
            return Value::ZERO;
        }
        let values = operands.map(|operand| operand.lane(ir, floats, lane, ftz));
        let mode = FloatMode::nearest(Format::F32, format);
        let result = arithmetic(values).of_floats(ir, floats, mode, denormals);
        if saturate { f32_saturated(ir, floats, result) } else { result }
    });
    let pack = |ir: &mut Builder| {
        let word = ir.pack_halves(low, high);
        // Exact arithmetic has flushed each lane already.
        if ftz && !floats.is_exact() { ir.flush_halves(word) } else { word }
    };
    match output {
        HalfOutput::F32 => low,
        HalfOutput::Packed => pack(ir),
        HalfOutput::MergeH0 | HalfOutput::MergeH1 => {
            let mask = if output == HalfOutput::MergeH0 { !LOW_LANE } else { LOW_LANE };
            let (kept, new) = (ir.masked(old, mask), pack(ir));
            ir.bit_or(kept, new)
        }
    }
}
