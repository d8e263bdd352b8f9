//! Everything floating-point, and what its instructions share.
//!
//! A half is held as the float of the same value. By default an instruction is the host's own
//! operation. With exact floats, arithmetic carries its mode and flushing is spelled out; the
//! soft-float pass then pins down the rest.

mod compare;
mod conversion;
#[cfg(test)]
mod denormal_tests;
mod double;
mod half;
mod precision;
mod single;
mod swizzle;
#[cfg(test)]
mod tests;

use self::precision::{DOUBLE, Precision, SINGLE};
use super::Lifter;
use crate::ir::{Direction, FloatMode, Format, Instruction, Value};
use crate::maxwell::lift::denormals;
use crate::maxwell::modifiers::{Denormals, Rounding};
use crate::maxwell::{Predicate, Register, Source};

/// An operation that rounds, and its operands.
#[derive(Clone, Copy)]
enum Arithmetic {
    Add(Value, Value),
    Multiply(Value, Value),
    MultiplyAdd(Value, Value, Value),
}

impl Arithmetic {
    fn map(self, mut change: impl FnMut(Value) -> Value) -> Self {
        match self {
            Self::Add(a, b) => Self::Add(change(a), change(b)),
            Self::Multiply(a, b) => Self::Multiply(change(a), change(b)),
            Self::MultiplyAdd(a, b, c) => Self::MultiplyAdd(change(a), change(b), change(c)),
        }
    }
}

impl From<Rounding> for Direction {
    #[inline(always)]
    fn from(rounding: Rounding) -> Self {
        match rounding {
            Rounding::Nearest => Self::Nearest,
            Rounding::Down => Self::Down,
            Rounding::Up => Self::Up,
            Rounding::TowardZero => Self::TowardZero,
        }
    }
}

/// What an instruction that has only `.FTZ` does with denormals.
#[inline(always)]
fn flush_if(ftz: bool) -> Denormals {
    if ftz { Denormals::Ftz } else { Denormals::Keep }
}

impl Lifter<'_> {
    /// A float operand, with its modifiers.
    #[inline(always)]
    fn read_single(&mut self, source: impl Into<Source>, negate: bool, absolute: bool) -> Value {
        let value: Value = self.read(source);
        SINGLE.modify(self.ir, value, negate, absolute)
    }

    /// A double operand, with its modifiers.
    fn read_double(&mut self, source: impl Into<Source>, negate: bool, absolute: bool) -> Value {
        let [low, high] = self.read_wide(source.into());
        let value: Value = self.ir.pack_f64(low, high);
        DOUBLE.modify(self.ir, value, negate, absolute)
    }

    /// The low and high words of a 64-bit operand.
    fn read_wide(&mut self, source: Source) -> [Value; 2] {
        match source {
            Source::Register(register) => self.read_pair(register),
            Source::Constant { buffer, offset } if offset % 8 == 0 => {
                [self.read(source), self.read(Source::Constant { buffer, offset: offset + 4 })]
            }
            // An odd word of a constant buffer is a high word alone, as an immediate is.
            _ => [Value::ZERO, self.read(source)],
        }
    }

    #[inline(always)]
    fn write_single(&mut self, dest: Register, value: Value, saturate: bool, write_flags: bool) {
        let value: Value = if saturate { self.saturate(value) } else { value };
        if write_flags {
            let [value, _] = match self.floats.spells_keeping() {
                true => denormals::magnified(self.ir, [value, Value::ZERO]),
                false => [value, Value::ZERO],
            };
            self.write_float_flags(&SINGLE, value);
        }
        self.write(dest, value);
    }

    fn write_double(&mut self, dest: Register, value: Value, write_flags: bool) {
        if write_flags {
            self.write_float_flags(&DOUBLE, value);
        }
        let words: [Value; 2] = [self.ir.f64_low(value), self.ir.f64_high(value)];
        self.write_all(dest, &words);
    }

    /// Sets the flags so that a condition compares `value` with zero. NaN sets both zero and sign.
    #[cold]
    fn write_float_flags(&mut self, precision: &Precision, value: Value) {
        let zero: Value = (precision.constant)(self.ir, 0.0);
        let is_nan: Value = (precision.is_nan)(self.ir, value);
        let [is_zero, is_negative] = [precision.equal, precision.less].map(|compare| {
            let holds: Value = compare(self.ir, value, zero);
            self.ir.or(holds, is_nan)
        });
        self.write_zero_and_sign(is_zero, is_negative);
    }

    fn saturate(&mut self, value: Value) -> Value {
        if self.floats.spells_keeping() {
            return denormals::saturate_keeping(self.ir, value);
        }
        self.ir.saturate(value)
    }

    /// A float as `.FTZ` sees it, if denormals are not left to the host.
    #[inline(always)]
    fn flush(&mut self, ftz: bool, value: Value) -> Value {
        let flushes = self.floats.spells_flushing()
            && ftz
            && (self.floats.is_exact() || !denormals::is_flushed(self.ir.program(), value));
        if flushes { self.ir.flush_denormal(value) } else { value }
    }

    /// Arithmetic on floats. `mode` may round the result to a half.
    #[inline(always)]
    fn compute(&mut self, arithmetic: Arithmetic, mode: FloatMode, denormals: Denormals) -> Value {
        if mode.rounding == Direction::Nearest
            && self.floats.is_settled(denormals != Denormals::Keep)
        {
            return self.compute_on_host(arithmetic, mode, denormals);
        }
        // The copy keeps `arithmetic` out of memory on the common path.
        self.compute_carefully(arithmetic.map(|operand| operand), mode, denormals)
    }

    #[cold]
    fn compute_carefully(
        &mut self,
        arithmetic: Arithmetic,
        mode: FloatMode,
        denormals: Denormals,
    ) -> Value {
        let ftz = denormals != Denormals::Keep;
        let (ir, program) = (&*self.ir, self.ir.program());
        let is_single = mode.to == Format::F32;
        let must_keep = is_single
            && self.floats.must_keep(ftz, || match arithmetic {
                Arithmetic::Add(a, b) => denormals::sum_may_change(ir, [a, b]),
                Arithmetic::Multiply(a, b) => {
                    denormals::product_may_change(program, [a, b], mode.scale.0, None)
                }
                Arithmetic::MultiplyAdd(a, b, c) => {
                    denormals::product_may_change(program, [a, b], 0, Some(c))
                }
            });
        // Compilers divide by w in this way, and the reciprocal's last bit is the host's already.
        let is_approximate = matches!(arithmetic, Arithmetic::Multiply(a, b)
            if [a, b].iter().any(|&factor| program[factor].instruction == Instruction::Rcp));
        if must_keep
            || self.floats.is_exact()
            || mode.rounding != Direction::Nearest && !is_approximate
        {
            return self.compute_exactly(arithmetic, mode, denormals);
        }
        let arithmetic = arithmetic.map(|operand| self.flush(ftz && is_single, operand));
        let result = self.compute_on_host(arithmetic, mode, denormals);
        self.flush(ftz && is_single, result)
    }

    #[inline(always)]
    fn compute_on_host(
        &mut self,
        mut arithmetic: Arithmetic,
        mode: FloatMode,
        denormals: Denormals,
    ) -> Value {
        if let Arithmetic::Multiply(a, _) = &mut arithmetic
            && mode.scale.0 != 0
        {
            let factor = self.ir.float(2_f32.powi(mode.scale.0.into()));
            *a = self.ir.fmul(*a, factor);
        }
        match (arithmetic, denormals) {
            (Arithmetic::Add(a, b), _) => self.ir.fadd(a, b),
            (Arithmetic::Multiply(a, b), Denormals::Fmz) => self.ir.fmul_zero(a, b),
            (Arithmetic::Multiply(a, b), _) => self.ir.fmul(a, b),
            (Arithmetic::MultiplyAdd(a, b, c), Denormals::Fmz) => self.ir.ffma_zero(a, b, c),
            (Arithmetic::MultiplyAdd(a, b, c), _) => self.ir.ffma(a, b, c),
        }
    }

    #[cold]
    fn compute_exactly(
        &mut self,
        arithmetic: Arithmetic,
        mode: FloatMode,
        denormals: Denormals,
    ) -> Value {
        let ftz: bool = denormals != Denormals::Keep;
        let result: Value =
            match arithmetic.map(|x| if ftz { self.ir.flush_denormal(x) } else { x }) {
                Arithmetic::Add(a, b) => self.ir.exact_add(mode, a, b),
                Arithmetic::Multiply(a, b) => {
                    let [a, b] = self.factors([a, b], denormals);
                    self.ir.exact_mul(mode, a, b)
                }
                Arithmetic::MultiplyAdd(a, b, c) => {
                    let [a, b] = self.factors([a, b], denormals);
                    self.ir.exact_fma(mode, a, b, c)
                }
            };
        if mode.to != Format::F16 {
            return if ftz { self.ir.flush_denormal(result) } else { result };
        }
        let half: Value = if ftz { self.ir.flush_halves(result) } else { result };
        self.ir.low_half(half)
    }

    /// With `.FMZ`, one zero makes both factors +0.
    fn factors(&mut self, factors: [Value; 2], denormals: Denormals) -> [Value; 2] {
        if denormals != Denormals::Fmz {
            return factors;
        }
        let [first, second] = factors.map(|factor: Value| self.ir.feq(factor, Value::ZERO));
        let has_zero: Value = self.ir.or(first, second);
        factors.map(|factor: Value| self.ir.select(has_zero, Value::ZERO, factor))
    }

    /// The lesser operand if `predicate` holds, else the greater.
    #[inline(always)]
    fn extreme(
        &mut self,
        precision: &Precision,
        predicate: Predicate,
        a: Value,
        b: Value,
    ) -> Value {
        match self.predicate(predicate) {
            Value::TRUE => (precision.min)(self.ir, a, b),
            Value::FALSE => (precision.max)(self.ir, a, b),
            takes_lesser => {
                let lesser: Value = (precision.min)(self.ir, a, b);
                let greater: Value = (precision.max)(self.ir, a, b);
                self.ir.select(takes_lesser, lesser, greater)
            }
        }
    }
}
