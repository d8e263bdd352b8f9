//! Arithmetic that rounds, for every format. This is where it becomes the host's own operation or
//! an `exact_` one, which carries its mode to the soft-float pass.

use crate::ir::{Builder, Direction, FloatMode, Format, Instruction, Value};
use crate::sass::denormals::{self, Floats};
use crate::sass::modifiers::{Denormals, Rounding};

/// An operation that rounds, and its operands.
#[derive(Clone, Copy)]
pub(crate) enum Arithmetic {
    Add(Value, Value),
    Multiply(Value, Value),
    MultiplyAdd(Value, Value, Value),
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

impl Denormals {
    /// What an instruction that has only `.FTZ` does with them.
    #[inline(always)]
    pub fn flushed_if(ftz: bool) -> Self {
        if ftz { Self::Ftz } else { Self::Keep }
    }
}

impl Arithmetic {
    fn map(self, mut change: impl FnMut(Value) -> Value) -> Self {
        match self {
            Self::Add(a, b) => Self::Add(change(a), change(b)),
            Self::Multiply(a, b) => Self::Multiply(change(a), change(b)),
            Self::MultiplyAdd(a, b, c) => Self::MultiplyAdd(change(a), change(b), change(c)),
        }
    }

    /// Its result for floats. `mode` may round that to a half.
    #[inline(always)]
    pub(super) fn of_floats(
        self,
        ir: &mut Builder,
        floats: &mut Floats,
        mode: FloatMode,
        denormals: Denormals,
    ) -> Value {
        if mode.rounding == Direction::Nearest && floats.is_settled(denormals != Denormals::Keep) {
            return self.on_host(ir, mode, denormals);
        }
        // The copy keeps `self` out of memory on the common path.
        self.map(|operand| operand).carefully(ir, floats, mode, denormals)
    }

    /// Its result for doubles.
    pub(super) fn of_doubles(self, ir: &mut Builder, floats: &Floats, rounding: Rounding) -> Value {
        if floats.is_exact() || rounding != Rounding::Nearest {
            let mode = FloatMode::new(Format::F64, Format::F64, rounding.into());
            return self.exactly(ir, mode, Denormals::Keep);
        }
        match self {
            Self::Add(a, b) => ir.dadd(a, b),
            Self::Multiply(a, b) => ir.dmul(a, b),
            Self::MultiplyAdd(a, b, c) => ir.dfma(a, b, c),
        }
    }

    #[inline(always)]
    fn on_host(mut self, ir: &mut Builder, mode: FloatMode, denormals: Denormals) -> Value {
        if let Self::Multiply(a, _) = &mut self
            && mode.scale.0 != 0
        {
            *a = ir.fmul_by(*a, 2_f32.powi(mode.scale.0.into()));
        }
        match (self, denormals) {
            (Self::Add(a, b), _) => ir.fadd_in_line(a, b),
            (Self::Multiply(a, b), Denormals::Fmz) => ir.fmul_zero(a, b),
            (Self::Multiply(a, b), _) => ir.fmul_in_line(a, b),
            (Self::MultiplyAdd(a, b, c), Denormals::Fmz) => ir.ffma_zero(a, b, c),
            (Self::MultiplyAdd(a, b, c), _) => ir.ffma_in_line(a, b, c),
        }
    }

    /// Its result when rounding or denormals may need more than the host's own operation.
    #[cold]
    fn carefully(
        self,
        ir: &mut Builder,
        floats: &mut Floats,
        mode: FloatMode,
        denormals: Denormals,
    ) -> Value {
        let (program, is_single) = (ir.program(), mode.to == Format::F32);
        let ftz = is_single && denormals != Denormals::Keep;
        let must_keep = is_single
            && floats.must_keep(ftz, || match self {
                Self::Add(a, b) => denormals::sum_may_change(ir, [a, b]),
                Self::Multiply(a, b) => {
                    denormals::product_may_change(program, [a, b], mode.scale.0, None)
                }
                Self::MultiplyAdd(a, b, c) => {
                    denormals::product_may_change(program, [a, b], 0, Some(c))
                }
            });
        // Compilers divide by w with a reciprocal and a truncating product. The host's reciprocal
        // is already inexact, so directed rounding would gain nothing there.
        let is_reciprocal = |factor: Value| program[factor].instruction == Instruction::Rcp;
        let is_approximate =
            matches!(self, Self::Multiply(a, b) if is_reciprocal(a) || is_reciprocal(b));
        if must_keep || floats.is_exact() || mode.rounding != Direction::Nearest && !is_approximate
        {
            return self.exactly(ir, mode, denormals);
        }
        let result =
            self.map(|operand| floats.flush(ir, operand, ftz)).on_host(ir, mode, denormals);
        floats.flush(ir, result, ftz)
    }

    /// Its result with the guest's bits.
    #[cold]
    pub fn exactly(self, ir: &mut Builder, mode: FloatMode, denormals: Denormals) -> Value {
        let ftz = denormals != Denormals::Keep;
        let result =
            match self.map(|operand| if ftz { ir.flush_denormal(operand) } else { operand }) {
                Self::Add(a, b) => ir.exact_add(mode, a, b),
                Self::Multiply(a, b) => {
                    let [a, b] = factors(ir, [a, b], denormals);
                    ir.exact_mul(mode, a, b)
                }
                Self::MultiplyAdd(a, b, c) => {
                    let [a, b] = factors(ir, [a, b], denormals);
                    ir.exact_fma(mode, a, b, c)
                }
            };
        if mode.to != Format::F16 {
            return if ftz { ir.flush_denormal(result) } else { result };
        }
        let half = if ftz { ir.flush_halves(result) } else { result };
        ir.low_half(half)
    }
}

/// With `.FMZ`, one zero makes both factors +0.
fn factors(ir: &mut Builder, factors: [Value; 2], denormals: Denormals) -> [Value; 2] {
    if denormals != Denormals::Fmz {
        return factors;
    }
    let [first, second] = factors.map(|factor| ir.feq(factor, Value::ZERO));
    let has_zero = ir.or(first, second);
    factors.map(|factor| ir.select(has_zero, Value::ZERO, factor))
}
