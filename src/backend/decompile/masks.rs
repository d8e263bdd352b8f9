//! Finds the words that are only ever 0 or -1, which is how compilers keep booleans in registers.

use crate::ir::{Instruction, Node, Program, Value};
use crate::support::table::Table;

/// The operation on booleans that stands for one on masks.
pub(super) fn logical(instruction: Instruction) -> Option<Instruction> {
    Some(match instruction {
        Instruction::BitAnd => Instruction::And,
        Instruction::BitOr => Instruction::Or,
        Instruction::BitXor => Instruction::Xor,
        Instruction::BitNot => Instruction::Not,
        Instruction::Select | Instruction::Phi => instruction,
        _ => return None,
    })
}

/// For each value, whether it is a mask that is computed from others. The constants are not.
pub(super) fn find(program: &Program, is_mask: &mut Vec<bool>) {
    // A loop's phi is taken for a mask before its last operand is seen. A sweep that proves one of
    // them wrong is repeated without it, and the last trusts none.
    const SWEEPS: usize = 3;
    is_mask.refill(program.nodes().len(), true);
    for sweep in 1..=SWEEPS {
        let holds = |is_mask: &[bool], value: Value, node: &Node| {
            let skipped = usize::from(node.instruction == Instruction::Select);
            node.ty.is_word()
                && logical(node.instruction).is_some()
                && program.operands(value)[skipped..].iter().all(|&operand| {
                    matches!(program.constant(operand), Some(0 | u32::MAX))
                        || is_mask[operand.index()] && (operand < value || sweep < SWEEPS)
                })
        };
        let nodes = || (0..).map(Value).zip(program.nodes());
        for (value, node) in nodes() {
            is_mask[value.index()] &= holds(is_mask, value, node);
        }
        let is_settled = !program.may_contain(Instruction::Loop);
        if is_settled
            || nodes().all(|(value, node)| !is_mask[value.index()] || holds(is_mask, value, node))
        {
            break;
        }
    }
}
