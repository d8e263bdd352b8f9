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

    /// What `node` gives for these constant operands.
    #[inline(never)]
    pub(crate) fn fold_constants(&mut self, node: Node, operands: &[Value]) -> Option<Value> {
        if !self.optimizes(Optimizations::FOLD) {
            return None;
        }
        let mut bits: [u64; MOST_OPERANDS] = [0; MOST_OPERANDS];
        for (bits, &operand) in bits.iter_mut().zip(operands) {
            *bits = self.program.constant_bits(operand)?;
        }
        let result = fold(&node, bits.get(..operands.len())?)?;
        Some(self.typed_constant(node.ty, result))
    }
}
