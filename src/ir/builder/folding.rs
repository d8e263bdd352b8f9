//! Constant folding: an operation on constants becomes the constant that its `fold` gives.

use crate::ir::{Builder, Instruction, Node, Optimizations, Value, fold};

/// No operation with a `fold` has more operands.
const MOST_OPERANDS: usize = 4;

impl Builder {
    #[inline]
    pub(crate) fn is_constant(&self, value: Value) -> bool {
        matches!(
            self.program[value].instruction,
            Instruction::Constant | Instruction::Boolean | Instruction::WideConstant
        )
    }

    /// Whether the operation of `value` is in a [`table`](Instruction::table).
    #[inline(always)]
    pub(crate) fn is_among(&self, value: Value, table: &[bool; Instruction::COUNT]) -> bool {
        table[self.program[value].instruction as usize]
    }

    /// The operands of a commutative operation, with a constant, if there is one, on the right.
    /// The rewrite rules in `ir-spec/rules/` count on this order.
    #[inline]
    pub(crate) fn constant_last(&self, a: Value, b: Value) -> (Value, Value) {
        if self.is_constant(a) && !self.is_constant(b) { (b, a) } else { (a, b) }
    }

    /// What `node` gives for these constant operands.
    #[inline(never)]
    pub(crate) fn fold_constants(&mut self, node: Node, operands: &[Value]) -> Option<Value> {
        if !self.optimizes(Optimizations::FOLD) {
            return None;
        }
        let mut bits = [0; MOST_OPERANDS];
        for (bits, &operand) in bits.iter_mut().zip(operands) {
            *bits = self.program.constant_bits(operand)?;
        }
        let result = fold(&node, bits.get(..operands.len())?)?;
        Some(self.typed_constant(node.ty, result))
    }
}
