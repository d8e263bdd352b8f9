//! Division by a constant, as a product with its reciprocal in fixed point.

use crate::ir::{Builder, Instruction, Value};

/// A quotient or a remainder, if `b` is a constant other than zero.
pub(super) fn by_constant(
    ir: &mut Builder,
    operation: Instruction,
    a: Value,
    b: Value,
) -> Option<Value> {
    let divisor = ir.program.constant(b).filter(|&divisor| divisor != 0)?;
    let quotient = match operation {
        Instruction::Urem if divisor.is_power_of_two() => return Some(ir.masked(a, divisor - 1)),
        Instruction::Udiv | Instruction::Urem => unsigned(ir, a, divisor),
        _ => {
            let quotient = signed(ir, a, divisor.cast_signed().unsigned_abs());
            if divisor.cast_signed() < 0 { ir.ineg(quotient) } else { quotient }
        }
    };
    if matches!(operation, Instruction::Udiv | Instruction::Sdiv) {
        return Some(quotient);
    }
    let whole = match divisor.is_power_of_two() {
        true => ir.shl_by(quotient, divisor.ilog2()),
        false => ir.imul(quotient, b),
    };
    Some(ir.isub(a, whole))
}

/// Two to the power `exponent`, over `divisor` and rounded up, with what the rounding added to its product.
fn reciprocal(exponent: u32, divisor: u32) -> (u32, u32) {
    let (power, divisor) = (1_u128 << exponent, u128::from(divisor));
    let factor = power.div_ceil(divisor);
    (factor as u32, (factor * divisor - power) as u32)
}

fn unsigned(ir: &mut Builder, a: Value, divisor: u32) -> Value {
    let shift = divisor.ilog2();
    if divisor.is_power_of_two() {
        return ir.ushr_by(a, shift);
    }
    let (factor, excess) = reciprocal(u32::BITS + shift, divisor);
    let scaled = if excess <= 1 << shift {
        ir.with_literal(Builder::umul_high, a, factor)
    } else {
        // The factor needs 33 bits. Its top one adds `a`, and the mean of the two cannot overflow.
        let high =
            ir.with_literal(Builder::umul_high, a, reciprocal(u32::BITS + shift + 1, divisor).0);
        let gap = ir.isub(a, high);
        let half = ir.ushr_by(gap, 1);
        ir.iadd(half, high)
    };
    ir.ushr_by(scaled, shift)
}

fn signed(ir: &mut Builder, a: Value, magnitude: u32) -> Value {
    let shift = magnitude.ilog2();
    let sign = ir.sshr_by(a, u32::BITS - 1);
    if magnitude.is_power_of_two() {
        // A shift rounds down, so a negative number is raised first.
        let bias = ir.masked(sign, magnitude - 1);
        let raised = ir.iadd(a, bias);
        return ir.sshr_by(raised, shift);
    }
    // The factor's top bit is set, so as a signed number it lacks 2^32, which adding `a` makes up.
    let high = ir.with_literal(Builder::smul_high, a, reciprocal(u32::BITS + shift, magnitude).0);
    let scaled = ir.iadd(high, a);
    let floor = ir.sshr_by(scaled, shift);
    ir.isub(floor, sign)
}
