//! Fuses products into sums, and finds cheaper ways where an operand is constant.

use super::{Fitter, may_contract};
use crate::ir::{Builder, Instruction, Value};

impl Fitter<'_> {
    pub(super) fn arithmetic(&mut self, value: Value, operands: &[Value]) -> Option<Value> {
        use Instruction as I;

        let (ir, instruction) = (&mut *self.ir, self.old[value].instruction);
        match (instruction, operands) {
            (I::Imul, &[a, b]) => product(ir, a, b),
            // It keeps chains of modifiers short.
            (I::Fabs | I::Dabs, &[a]) => (ir.program[a].instruction == instruction).then_some(a),
            (I::ClampBetween | I::Fclamp, &[a, low, high]) => {
                (is(ir, low, 0.0) && is(ir, high, 1.0)).then(|| ir.saturate(a))
            }
            (I::Min, &[a, b]) => clamped(ir, [a, b], (1.0, I::Max, 0.0)),
            (I::Max, &[a, b]) => clamped(ir, [a, b], (0.0, I::Min, 1.0)),
            (I::Mod, &[a, b]) => {
                let quotient = ir.div(a, b);
                let (whole, negated) = (ir.floor(quotient), ir.fneg(b));
                Some(ir.ffma(whole, negated, a))
            }
            _ if may_contract(self.old, value) => self.contracted(value, operands),
            _ => None,
        }
    }

    /// What rounds in another way, or gives another zero or NaN, as GLSL allows.
    fn contracted(&mut self, value: Value, operands: &[Value]) -> Option<Value> {
        use Instruction as I;

        let (ir, instruction) = (&mut *self.ir, self.old[value].instruction);
        match (instruction, operands) {
            (I::Fadd | I::Fsub, &[a, b]) if is(ir, b, 0.0) => Some(a),
            (I::Fadd, &[a, b]) if is(ir, a, 0.0) => Some(b),
            (I::Fsub, &[a, b]) if is(ir, a, 0.0) => Some(ir.fneg(b)),
            (I::Fadd | I::Fsub | I::Dadd, &[a, b]) => self.fused(value, [a, b]),
            (I::Fmul, &[a, b]) if is(ir, a, 0.0) || is(ir, b, 0.0) => Some(Value::ZERO),
            (I::Fmul, &[a, b]) => self.rescaled(value, a, b),
            (I::Div, &[a, b]) => {
                let [square] = ir.program.matches(b, I::Sqrt)?;
                let inverse = ir.rsq(square);
                Some(ir.fmul(a, inverse))
            }
            (I::Pow, &[a, b]) => power(ir, a, f32::from_bits(ir.program.constant(b)?)),
            (I::Mix, &[a, b, t]) => Some(blend(ir, a, b, t)),
            (I::Smoothstep, &[low, high, a]) => {
                let (rise, width) = (ir.fsub(a, low), ir.fsub(high, low));
                let part = ir.div(rise, width);
                let (t, slope, top) = (ir.saturate(part), ir.float(-2.0), ir.float(3.0));
                let (square, factor) = (ir.fmul(t, t), ir.ffma(t, slope, top));
                Some(ir.fmul(square, factor))
            }
            _ => None,
        }
    }

    /// The factors of a sum's term, if that is a product which only sums need. A product that is also
    /// needed as it is must round alike everywhere: `x - floor(x)` may not come out below zero.
    fn factors(&self, old: Value, new: Value) -> Option<[Value; 2]> {
        use Instruction as I;

        let is_free = !self.is_needed_alone[old.index()]
            && matches!(
                self.old[old].instruction,
                I::Fmul | I::Dmul | I::Div | I::Log | I::Smoothstep
            )
            && may_contract(self.old, old);
        let program = &self.ir.program;
        program.matches(new, I::Fmul).or_else(|| program.matches(new, I::Dmul)).filter(|_| is_free)
    }

    fn fused(&mut self, sum: Value, terms: [Value; 2]) -> Option<Value> {
        let (old, instruction) = (self.old.operands(sum), self.old[sum].instruction);
        let factors_of = |side: usize| Some((side, self.factors(old[side], terms[side])?));
        // The later product is the likelier to have no other sum that needs it.
        let later = usize::from(terms[1] > terms[0]);
        let (side, [mut a, b]) = factors_of(later).or_else(|| factors_of(1 - later))?;
        let mut c = terms[1 - side];
        match (instruction, side) {
            _ if terms[0] == terms[1] => return None,
            (Instruction::Dadd, _) => return Some(self.ir.dfma(a, b, c)),
            (Instruction::Fsub, 0) => c = self.ir.fneg(c),
            (Instruction::Fsub, _) => a = self.ir.fneg(a),
            _ => {}
        }
        Some(self.ir.ffma(a, b, c))
    }

    /// `x * k * l` as one product, for constants whose own product is an ordinary float.
    fn rescaled(&mut self, product: Value, a: Value, b: Value) -> Option<Value> {
        let (inner, first) = self.ir.program.with_constant(a, Instruction::Fmul)?;
        let factor = f32::from_bits(first) * f32::from_bits(self.ir.program.constant(b)?);
        (factor.is_normal() && may_contract(self.old, self.old.operands(product)[0]))
            .then(|| self.ir.fmul_by(inner, factor))
    }
}

fn is(ir: &Builder, value: Value, number: f32) -> bool {
    ir.program.constant(value).is_some_and(|bits| f32::from_bits(bits) == number)
}

/// Whether it is no register, and so can share an instruction with no other that is none.
fn is_fixed(ir: &Builder, value: Value) -> bool {
    matches!(ir.program[value].instruction, Instruction::Constant | Instruction::ConstantWord)
}

fn product(ir: &mut Builder, a: Value, b: Value) -> Option<Value> {
    match ir.program.constant(b) {
        Some(factor) => factor.is_power_of_two().then(|| ir.shl_by(a, factor.ilog2())),
        // XMAD needs its first factor in a register.
        None => is_fixed(ir, a).then(|| ir.imul(b, a)),
    }
}

/// `saturate`, if one operand is the `outer` bound and the other is `inner` of the other bound.
fn clamped(
    ir: &mut Builder,
    operands: [Value; 2],
    (outer, inner, bound): (f32, Instruction, f32),
) -> Option<Value> {
    let other_than = |[a, b]: [Value; 2], number| {
        is(ir, b, number).then_some(a).or(is(ir, a, number).then_some(b))
    };
    let value = other_than(ir.program.matches(other_than(operands, outer)?, inner)?, bound)?;
    Some(ir.saturate(value))
}

/// The powers that take no more instructions as products.
fn power(ir: &mut Builder, base: Value, exponent: f32) -> Option<Value> {
    Some(match exponent {
        0.5 => ir.sqrt(base),
        1.0 => base,
        2.0 | 3.0 | 4.0 | 5.0 => {
            let square = ir.fmul(base, base);
            let even = if exponent < 4.0 { square } else { ir.fmul(square, square) };
            if exponent % 2.0 == 0.0 { even } else { ir.fmul(even, base) }
        }
        _ => return None,
    })
}

/// `mix`, in two instructions at most. It gives `a` at 0 and `b` at 1, unless both are constants.
fn blend(ir: &mut Builder, a: Value, b: Value, t: Value) -> Value {
    if ir.program.constant(a).and(ir.program.constant(b)).is_some() {
        let rise = ir.fsub(b, a);
        return if is(ir, a, 0.0) { ir.fmul(t, b) } else { ir.ffma(t, rise, a) };
    }
    if is(ir, a, 0.0) {
        return ir.fmul(b, t);
    }
    let rest = if is_fixed(ir, a) {
        let one = ir.float(1.0);
        let weight = ir.fsub(one, t);
        ir.fmul(weight, a)
    } else {
        let negated = ir.fneg(t);
        ir.ffma(a, negated, a)
    };
    match ir.program.constant(b).map(f32::from_bits) {
        Some(0.0) => rest,
        _ => ir.ffma(b, t, rest),
    }
}
