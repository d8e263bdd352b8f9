//! Single-precision arithmetic, and the special function unit.

use super::{Arithmetic, SINGLE, flush_if};
use crate::Result;
use crate::ir::{Builder, Doublings, FloatMode, Format, Value};
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::denormals;
use crate::maxwell::modifiers::{Function, Rounding, Scale};

/// No step of a division's fast path overflows or underflows if both operands are between two to
/// this power and its reciprocal.
const SAFE_DIVISION_EXPONENT: i32 = 48;

#[inline(always)]
fn mode(rounding: Rounding) -> FloatMode {
    FloatMode::new(Format::F32, Format::F32, rounding.into())
}

#[inline(always)]
fn doublings(scale: Scale) -> i8 {
    match scale {
        Scale::Divide8 => -3,
        Scale::Divide4 => -2,
        Scale::Divide2 => -1,
        Scale::None => 0,
        Scale::Multiply2 => 1,
        Scale::Multiply4 => 2,
        Scale::Multiply8 => 3,
    }
}

impl Lifter<'_> {
    #[inline(always)]
    pub(in crate::maxwell::lift) fn fadd(&mut self, fields: fields::Fadd) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_single(fields.b, false, fields.absolute_b);
        // A rule would find the difference too, but only after a negation was built for nothing.
        let sum: Value = if fields.negate_b
            && fields.rounding == Rounding::Nearest
            && !self.ir.is_constant(b)
            && self.floats.leaves_difference(self.ir, [a, b], fields.ftz)
        {
            self.ir.fsub(a, b)
        } else {
            let b: Value = SINGLE.modify(self.ir, b, fields.negate_b, false);
            self.compute(Arithmetic::Add(a, b), mode(fields.rounding), flush_if(fields.ftz))
        };
        self.write_single(fields.dest, sum, fields.saturate, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn fadd32i(&mut self, fields: fields::Fadd32i) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_single(fields.b, fields.negate_b, fields.absolute_b);
        let sum: Value =
            self.compute(Arithmetic::Add(a, b), mode(Rounding::Nearest), flush_if(fields.ftz));
        self.write_single(fields.dest, sum, false, fields.write_flags);
        Ok(())
    }

    #[inline(always)]
    pub(in crate::maxwell::lift) fn fmul(&mut self, fields: fields::Fmul) -> Result<()> {
        let a: Value = self.read(fields.a);
        let b: Value = self.read_single(fields.b, fields.negate_b, false);
        let mode: FloatMode =
            FloatMode { scale: Doublings(doublings(fields.scale)), ..mode(fields.rounding) };
        let product: Value = self.compute(Arithmetic::Multiply(a, b), mode, fields.denormals);
        self.write_single(fields.dest, product, fields.saturate, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn fmul32i(&mut self, fields: fields::Fmul32i) -> Result<()> {
        let arithmetic: Arithmetic = Arithmetic::Multiply(self.read(fields.a), self.read(fields.b));
        let product: Value = self.compute(arithmetic, mode(Rounding::Nearest), fields.denormals);
        self.write_single(fields.dest, product, fields.saturate, fields.write_flags);
        Ok(())
    }

    #[inline(always)]
    pub(in crate::maxwell::lift) fn ffma(&mut self, fields: fields::Ffma) -> Result<()> {
        let arithmetic: Arithmetic = Arithmetic::MultiplyAdd(
            self.read(fields.a),
            self.read_single(fields.b, fields.negate_b, false),
            self.read_single(fields.c, fields.negate_c, false),
        );
        let result: Value = self.compute(arithmetic, mode(fields.rounding), fields.denormals);
        self.write_single(fields.dest, result, fields.saturate, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn ffma32i(&mut self, fields: fields::Ffma32i) -> Result<()> {
        // The sign goes on the immediate, where it folds.
        let arithmetic: Arithmetic = Arithmetic::MultiplyAdd(
            self.read(fields.a),
            self.read_single(fields.b, fields.negate_a, false),
            self.read_single(fields.c, fields.negate_c, false),
        );
        let result: Value = self.compute(arithmetic, mode(Rounding::Nearest), fields.denormals);
        self.write_single(fields.dest, result, fields.saturate, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn fmnmx(&mut self, fields: fields::Fmnmx) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_single(fields.b, fields.negate_b, fields.absolute_b);
        let may_meet = || [a, b].iter().any(|&x| denormals::may_be_denormal(self.ir.program(), x));
        let extreme = if self.floats.must_keep(fields.ftz, may_meet) {
            let lesser = self.predicate(fields.predicate);
            denormals::extreme_keeping(self.ir, [a, b], lesser)
        } else {
            self.extreme(&SINGLE, fields.predicate, a, b)
        };
        let extreme: Value = self.flush(fields.ftz, extreme);
        self.write_single(fields.dest, extreme, false, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn mufu(&mut self, fields: fields::Mufu) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let function: fn(&mut Builder, Value) -> Value = match fields.function {
            Function::Cos => Builder::cos,
            Function::Sin => Builder::sin,
            Function::Exp2 => Builder::exp2,
            Function::Log2 => Builder::log2,
            Function::Reciprocal => Builder::rcp,
            Function::InverseSqrt => Builder::rsq,
            Function::Sqrt => Builder::sqrt,
            Function::Reciprocal64h => Builder::rcp_high_word,
            Function::InverseSqrt64h => Builder::rsq_high_word,
        };
        // The unit has no denormals.
        let ftz: bool =
            !matches!(fields.function, Function::Reciprocal64h | Function::InverseSqrt64h);
        let a: Value = self.flush(ftz, a);
        let result: Value = function(self.ir, a);
        let result: Value = self.flush(ftz, result);
        self.write_single(fields.dest, result, fields.saturate, false);
        Ok(())
    }

    /// The host's functions reduce their own range, so the operand goes on to MUFU as it is.
    pub(in crate::maxwell::lift) fn rro(&mut self, fields: fields::Rro) -> Result<()> {
        let b: Value = self.read_single(fields.b, fields.negate_b, fields.absolute_b);
        self.write(fields.dest, b);
        Ok(())
    }

    /// The slow path is right for any operands, so this errs towards it.
    pub(in crate::maxwell::lift) fn fchk(&mut self, fields: fields::Fchk) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_single(fields.b, fields.negate_b, fields.absolute_b);
        let least: Value = self.ir.float(2_f32.powi(-SAFE_DIVISION_EXPONENT));
        let greatest: Value = self.ir.float(2_f32.powi(SAFE_DIVISION_EXPONENT));
        let [a_is_safe, b_is_safe] = [a, b].map(|operand: Value| {
            let magnitude: Value = self.ir.fabs(operand);
            let (above, below) = (self.ir.fge(magnitude, least), self.ir.fle(magnitude, greatest));
            self.ir.and(above, below)
        });
        let is_safe: Value = self.ir.and(a_is_safe, b_is_safe);
        let is_slow: Value = self.ir.not(is_safe);
        self.write_predicate(fields.dest_predicate, is_slow);
        Ok(())
    }
}
