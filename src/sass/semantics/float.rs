//! Arithmetic on floats and on doubles.

use super::compare::lesser_or_greater;
use super::operand::Operand;
use super::precision::Precision::Single;
use super::rounded::Arithmetic;
use super::wide::Wide;
use super::{F32, F64, Truth};
use crate::ir::{Builder, Doublings, FloatMode, Format};
use crate::sass::denormals::{self, Floats};
use crate::sass::modifiers::{Denormals, Rounding, Scale};

#[inline(always)]
fn mode(rounding: Rounding) -> FloatMode {
    FloatMode::new(Format::F32, Format::F32, rounding.into())
}

/// `a + b`, rounded. With `ftz`, denormal operands and results are zeros.
#[inline(always)]
pub(crate) fn float_add(
    ir: &mut Builder,
    floats: &mut Floats,
    a: F32,
    b: Operand,
    rounding: Rounding,
    ftz: bool,
) -> F32 {
    let (negate, b) = (b.negate, Single.modify(ir, b.bits.low, false, b.absolute));
    // A rule would find the difference too, but only after a negation was built for nothing.
    if negate
        && rounding == Rounding::Nearest
        && !ir.is_constant(b)
        && floats.leaves_difference(ir, [a, b], ftz)
    {
        return ir.fsub_in_line(a, b);
    }
    let b = Single.modify(ir, b, negate, false);
    Arithmetic::Add(a, b).of_floats(ir, floats, mode(rounding), Denormals::flushed_if(ftz))
}

/// `a * b`, scaled and then rounded.
#[inline(always)]
pub(crate) fn float_multiply(
    ir: &mut Builder,
    floats: &mut Floats,
    a: F32,
    b: F32,
    scale: Scale,
    rounding: Rounding,
    denormals: Denormals,
) -> F32 {
    let scale = Doublings(match scale {
        Scale::Divide8 => -3,
        Scale::Divide4 => -2,
        Scale::Divide2 => -1,
        Scale::None => 0,
        Scale::Multiply2 => 1,
        Scale::Multiply4 => 2,
        Scale::Multiply8 => 3,
    });
    let mode = FloatMode { scale, ..mode(rounding) };
    Arithmetic::Multiply(a, b).of_floats(ir, floats, mode, denormals)
}

/// `a * b + c`, rounded once.
#[inline(always)]
pub(crate) fn float_multiply_add(
    ir: &mut Builder,
    floats: &mut Floats,
    a: F32,
    b: F32,
    c: F32,
    rounding: Rounding,
    denormals: Denormals,
) -> F32 {
    Arithmetic::MultiplyAdd(a, b, c).of_floats(ir, floats, mode(rounding), denormals)
}

/// The lesser float where `lesser` holds, else the greater. A NaN loses.
#[inline]
pub(crate) fn float_extreme(
    ir: &mut Builder,
    floats: &mut Floats,
    a: F32,
    b: F32,
    lesser: Truth,
    ftz: bool,
) -> F32 {
    let may_be_denormal = |value| denormals::may_be_denormal(ir.program(), value);
    if floats.must_keep(ftz, || may_be_denormal(a) || may_be_denormal(b)) {
        return denormals::extreme_keeping(ir, [a, b], lesser);
    }
    let extreme = lesser_or_greater(ir, [a, b], lesser, Builder::fmin, Builder::fmax);
    floats.flush(ir, extreme, ftz)
}

/// With `ftz`, zero in place of a denormal. It is for the operands and results of approximations.
#[inline(always)]
pub(crate) fn flush(ir: &mut Builder, floats: &Floats, value: F32, ftz: bool) -> F32 {
    floats.flush(ir, value, ftz)
}

/// Whether a magnitude lies between two to the power of `exponent` and its reciprocal.
pub(crate) fn is_moderate(ir: &mut Builder, value: F32, exponent: u32) -> Truth {
    let [least, greatest] = [-1, 1].map(|sign| ir.float(2_f32.powi(sign * exponent.cast_signed())));
    let magnitude = ir.fabs(value);
    let (above, below) = (ir.fge(magnitude, least), ir.fle(magnitude, greatest));
    ir.and(above, below)
}

/// A float held to 0..1. NaN gives 0.
#[inline]
pub(crate) fn f32_saturated(ir: &mut Builder, floats: &Floats, value: F32) -> F32 {
    if floats.spells_keeping() {
        denormals::saturate_keeping(ir, value)
    } else {
        ir.saturate(value)
    }
}

/// `a + b`, rounded.
pub(crate) fn double_add(
    ir: &mut Builder,
    floats: &Floats,
    a: F64,
    b: F64,
    rounding: Rounding,
) -> F64 {
    Arithmetic::Add(a, b).of_doubles(ir, floats, rounding)
}

/// `a * b`, rounded.
pub(crate) fn double_multiply(
    ir: &mut Builder,
    floats: &Floats,
    a: F64,
    b: F64,
    rounding: Rounding,
) -> F64 {
    Arithmetic::Multiply(a, b).of_doubles(ir, floats, rounding)
}

/// `a * b + c`, rounded once.
pub(crate) fn double_multiply_add(
    ir: &mut Builder,
    floats: &Floats,
    a: F64,
    b: F64,
    c: F64,
    rounding: Rounding,
) -> F64 {
    Arithmetic::MultiplyAdd(a, b, c).of_doubles(ir, floats, rounding)
}

/// The lesser double where `lesser` holds, else the greater. A NaN loses.
pub(crate) fn double_extreme(ir: &mut Builder, a: F64, b: F64, lesser: Truth) -> F64 {
    lesser_or_greater(ir, [a, b], lesser, Builder::dmin, Builder::dmax)
}

/// The two words of a double.
pub(crate) fn f64_bits(ir: &mut Builder, value: F64) -> Wide {
    Wide { low: ir.f64_low(value), high: ir.f64_high(value) }
}
