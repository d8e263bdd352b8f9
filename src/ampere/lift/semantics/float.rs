//! Angles in turns, extremes that keep a NaN, and packed halves.

use std::f32::consts::TAU;

use crate::ampere::modifiers::{FloatType, Rounding};
use crate::ir::{Builder, Instruction};
use crate::sass::denormals::Floats;

use crate::sass::semantics::conversion::{converted_bits, float_operand, float_to_float};
use crate::sass::semantics::half::{Halves, Lane};
use crate::sass::semantics::operand::negated_if;
use crate::sass::semantics::{F32, Truth, Word};

/// The NaN that the guest's arithmetic gives.
const NAN: u32 = 0x7fff_ffff;

/// An angle in turns, in radians. If the program has just divided by a whole turn, that is undone.
pub(crate) fn radians(ir: &mut Builder, floats: &Floats, turns: F32) -> F32 {
    let program = ir.program();
    let product = [Instruction::Fmul, Instruction::ExactMul]
        .into_iter()
        .find_map(|multiply| program.with_constant(turns, multiply));
    match product {
        Some((angle, factor)) if factor == TAU.recip().to_bits() && !floats.is_exact() => angle,
        _ => ir.fmul_by(turns, TAU),
    }
}

/// NaN if `a` or `b` is one, and else `otherwise`.
pub(crate) fn nan_if_either(ir: &mut Builder, a: F32, b: F32, otherwise: F32) -> F32 {
    let (first, second, nan) = (ir.is_nan(a), ir.is_nan(b), ir.constant(NAN));
    let either = ir.or(first, second);
    ir.select(either, nan, otherwise)
}

/// The value of the low lane. With `ftz`, a denormal is zero.
#[inline]
pub(crate) fn low_lane(ir: &mut Builder, floats: &Floats, a: Halves, ftz: bool) -> F32 {
    a.lane(ir, floats, Lane::Low, ftz)
}

/// In each lane, the lesser half where `lesser` holds, else the greater. A NaN loses unless it is kept.
pub(crate) fn half_extreme(
    ir: &mut Builder,
    floats: &Floats,
    a: Halves,
    b: Halves,
    lesser: Truth,
    ftz: bool,
    keeps_nan: bool,
) -> Word {
    let [low, high] = [Lane::Low, Lane::High].map(|lane| {
        let [a, b] = [a, b].map(|operand| operand.lane(ir, floats, lane, ftz));
        let (least, greatest) = (ir.fmin(a, b), ir.fmax(a, b));
        let extreme = ir.select(lesser, least, greatest);
        if keeps_nan { nan_if_either(ir, a, b, extreme) } else { extreme }
    });
    ir.pack_halves(low, high)
}

/// Two floats, rounded to the halves of a word.
pub(crate) fn pack_rounded(
    ir: &mut Builder,
    floats: &mut Floats,
    low: F32,
    high: F32,
    rounding: Rounding,
) -> Word {
    if rounding == Rounding::Nearest && !floats.is_exact() {
        return ir.pack_halves(low, high);
    }
    let [low, high] = [low, high].map(|value| {
        let float =
            float_operand(ir, floats, negated_if(false, value), FloatType::F32, false, false);
        let half = float_to_float(ir, floats, float, FloatType::F16, rounding);
        converted_bits(ir, half).0
    });
    let high = ir.shl_by(high, u16::BITS);
    ir.bit_or(low, high)
}
