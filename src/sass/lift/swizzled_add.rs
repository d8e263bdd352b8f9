//! FSWZADD: a sum whose signs depend on the lane. After a swap in the quad, it is a derivative.

use super::{Architecture, Lifter};

use crate::ir::{Builder, FloatMode, Format, Instruction, QUAD_SIZE, Value};
use crate::sass::modifiers::{Denormals, Rounding};
use crate::sass::semantics::F32;
use crate::sass::semantics::rounded::Arithmetic;

/// FSWZADD's patterns that take a quad's first column from its second, and its first row from its
/// second, when `a` is the neighbour's value and `b` the lane's own.
const DIFFERENCE_IN_X: u32 = 0x99;
const DIFFERENCE_IN_Y: u32 = 0xa5;

impl<A: Architecture> Lifter<'_, A> {
    /// The sum of `a` and `b`, each with the sign that `pattern` gives this lane of the quad.
    pub fn swizzled_add(
        &mut self,
        a: F32,
        b: F32,
        pattern: u32,
        rounding: Rounding,
        ftz: bool,
    ) -> F32 {
        // A render-target adjustment scales derivatives, so it needs them as `dfdx` and `dfdy`.
        let is_exact = self.floats.is_exact() && !self.profile.adjust_render_target;
        match self.derivative(a, b, pattern) {
            Some(derivative) if !is_exact => derivative,
            _ => {
                let [of_a, of_b] = lane_factors(pattern);
                let (first, second) =
                    (signed_addend(self.ir, a, of_a), signed_addend(self.ir, b, of_b));
                let mode = FloatMode::new(Format::F32, Format::F32, rounding.into());
                let denormals = Denormals::flushed_if(ftz);
                let sum = match self.floats.is_exact() {
                    true => Arithmetic::Add(first, second).exactly(self.ir, mode, denormals),
                    // The sum is part of a derivative, which need be no more exact than the host's.
                    false => self.ir.fadd(first, second),
                };
                self.quads.sum(&self.ir.program, sum, [(a, of_a), (b, of_b)]);
                sum
            }
        }
    }

    /// The derivative that a swap in the quad and this FSWZADD spell, if they spell one.
    fn derivative(&self, swapped: Value, own: Value, pattern: u32) -> Option<Value> {
        let (swap, derivative) = match pattern {
            DIFFERENCE_IN_X => (Instruction::QuadSwapX, Instruction::Dfdx),
            DIFFERENCE_IN_Y => (Instruction::QuadSwapY, Instruction::Dfdy),
            _ => return None,
        };
        // A constant is not swapped at all.
        let is_finite = |bits| f32::from_bits(bits).is_finite();
        if swapped == own && self.ir.program.constant(own).is_some_and(is_finite) {
            return Some(Value::ZERO);
        }
        let next = swapped.next();
        let is_idiom = self.ir.program.matches(swapped, swap) == Some([own])
            && next < self.ir.program.end()
            && self.ir.program.matches(next, derivative) == Some([own]);
        is_idiom.then_some(next)
    }
}

/// What each lane multiplies `a` by, and `b`. Code 0 is `a + b`, 1 `b - a`, 2 `a - b`, and 3 just `b`.
fn lane_factors(pattern: u32) -> [[i8; 4]; 2] {
    let code = |lane| (pattern >> (2 * (QUAD_SIZE as usize - 1 - lane)) & 3) as usize;
    [[1, -1, 1, 0], [1, 1, -1, 1]].map(|by_code| std::array::from_fn(|lane| by_code[code(lane)]))
}

/// `value` as this lane adds it.
fn signed_addend(ir: &mut Builder, value: Value, factors: [i8; 4]) -> Value {
    let [is_negated, is_dropped] = [-1, 0].map(|factor| {
        let lanes = (0..QUAD_SIZE).filter(|&lane| factors[lane as usize] == factor);
        ir.is_quad_lane_in(lanes.map(|lane| 1 << lane).sum())
    });
    let (negated, nothing) = (ir.fneg(value), ir.float(-0.0));
    let signed = ir.select(is_negated, negated, value);
    ir.select(is_dropped, nothing, signed)
}
