//! What the code for the rules of `ir-spec/idioms.ron` is made of.

use super::graph::Graph;
use crate::backend::text::idiom::Operator;
use crate::ir::Value;

impl Graph {
    /// Whether `operator` computes `value`, from operands that pass `test`.
    #[inline(always)]
    pub fn matches<const N: usize>(
        &self,
        value: Value,
        operator: Operator,
        test: impl FnMut([Value; N]) -> bool,
    ) -> bool {
        let node = &self.program[value];
        operator.computes(node)
            && in_any_order(operator, std::array::from_fn(|place| node.inline[place]), test)
    }
}

/// Tries both orders of a commutative operation.
#[inline(always)]
pub(super) fn in_any_order<const N: usize>(
    operator: Operator,
    mut operands: [Value; N],
    mut test: impl FnMut([Value; N]) -> bool,
) -> bool {
    test(operands)
        || N > 1 && operator.commutes() && {
            operands.swap(0, 1);
            test(operands)
        }
}

/// The first use of a name matches anything.
pub(super) fn bind(name: &mut Value, value: Value) -> bool {
    *name = value;
    true
}

pub(super) fn float(bits: u32) -> f32 {
    f32::from_bits(bits)
}

/// Whether `factor` is one over a whole number, and is longer to write than that.
pub(super) fn is_reciprocal(factor: f32) -> bool {
    let divisor = factor.recip().round();
    let is_short = (factor * 1000.0).round() / 1000.0 == factor;
    divisor.abs() < 65536.0 && divisor.recip() == factor && !is_short
}

/// The bits of a number that was worked out from rounded ones, without its last, doubtful digit.
pub(super) fn tidy(number: f32) -> u32 {
    const DIGITS: i32 = 6;
    if !number.is_normal() {
        return number.to_bits();
    }
    let number: f64 = number.into();
    let scale: f64 = 10_f64.powi(DIGITS - 1 - number.abs().log10().floor() as i32);
    (((number * scale).round() / scale) as f32).to_bits()
}
