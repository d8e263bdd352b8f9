//! FSWZADD: a sum whose signs depend on the lane. After a swap in the quad, it is a derivative.

use super::{Arithmetic, flush_if};
use crate::Result;
use crate::ir::{Builder, FloatMode, Format, Instruction, QUAD_SIZE, Value};
use crate::maxwell::fields::Fswzadd;
use crate::maxwell::lift::Lifter;

/// FSWZADD's patterns that take a quad's first column from its second, and its first row from its
/// second, when `a` is the neighbour's value and `b` the lane's own.
const DIFFERENCE_IN_X: u32 = 0x99;
const DIFFERENCE_IN_Y: u32 = 0xa5;

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn fswzadd(&mut self, fields: Fswzadd) -> Result<()> {
        let Fswzadd { dest, a, b, pattern, write_flags, ftz, rounding } = fields;
        let (a, b) = (self.read(a), self.read(b));
        let sum: Value = match self.derivative(a, b, pattern) {
            Some(derivative) if !self.options.exact_floats => derivative,
            _ => {
                let (a, b) = signed_addends(self.ir, a, b, pattern);
                let mode: FloatMode = FloatMode::new(Format::F32, Format::F32, rounding.into());
                self.compute(Arithmetic::Add(a, b), mode, flush_if(ftz))
            }
        };
        self.write_single(dest, sum, false, write_flags);
        Ok(())
    }

    /// The derivative that a swap in the quad and this FSWZADD spell, if they spell one.
    fn derivative(&self, swapped: Value, own: Value, pattern: u32) -> Option<Value> {
        let (swap, derivative) = match pattern {
            DIFFERENCE_IN_X => (Instruction::QuadSwapX, Instruction::Dfdx),
            DIFFERENCE_IN_Y => (Instruction::QuadSwapY, Instruction::Dfdy),
            _ => return None,
        };
        let next: Value = swapped.next();
        let is_idiom: bool = self.ir.program.matches(swapped, swap) == Some([own])
            && next < self.ir.program.end()
            && self.ir.program.matches(next, derivative) == Some([own]);
        is_idiom.then_some(next)
    }
}

/// FSWZADD's operands as this lane adds them: 0 is `a + b`, 1 `b - a`, 2 `a - b`, and 3 just `b`.
fn signed_addends(ir: &mut Builder, a: Value, b: Value, pattern: u32) -> (Value, Value) {
    let (lane, last) = (ir.subgroup_lane(), ir.constant(QUAD_SIZE - 1));
    let lane: Value = ir.bit_and(lane, last);
    let mut has_code = |code: u32| {
        let is_code = |lane: &u32| pattern >> (2 * (QUAD_SIZE - 1 - lane)) & 3 == code;
        let lanes: u32 = (0..QUAD_SIZE).filter(is_code).map(|lane: u32| 1 << lane).sum();
        if lanes == 0 {
            return Value::FALSE;
        }
        let (lanes, one) = (ir.constant(lanes), ir.constant(1));
        let bits: Value = ir.ushr(lanes, lane);
        let bit: Value = ir.bit_and(bits, one);
        ir.ine(bit, Value::ZERO)
    };
    let (negates_a, negates_b, drops_a) = (has_code(1), has_code(2), has_code(3));
    let (minus_a, minus_b, nothing) = (ir.fneg(a), ir.fneg(b), ir.float(-0.0));
    let a: Value = ir.select(negates_a, minus_a, a);
    (ir.select(drops_a, nothing, a), ir.select(negates_b, minus_b, b))
}
