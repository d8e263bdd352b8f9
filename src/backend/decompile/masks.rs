//! Finds the words that are only ever 0 or -1, which is how compilers keep booleans in registers.

use crate::ir::{Instruction, Program, Value};
use crate::support::table::Table;

/// The operation on booleans that stands for one on masks.
pub(super) const fn logical(instruction: Instruction) -> Option<Instruction> {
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
/// `candidates` is working memory.
pub(super) fn find(program: &Program, is_mask: &mut Vec<bool>, candidates: &mut Vec<Value>) {
    // A loop's phi is taken for a mask before its last operand is seen. A sweep that proves one of
    // them wrong is repeated without it, and the last trusts none.
    const SWEEPS: usize = 3;
    static IS_LOGICAL: [bool; Instruction::COUNT] = {
        let (mut table, mut index) = ([false; Instruction::COUNT], 0);
        while index < Instruction::COUNT {
            table[index] = logical(Instruction::ALL[index]).is_some();
            index += 1;
        }
        table
    };
    let logical = program.nodes().iter().filter(|node| IS_LOGICAL[node.instruction as usize]);
    candidates.clear();
    candidates.extend(logical.filter(|node| node.ty.is_word()).map(|node| program.name_of(node)));
    is_mask.refill(program.nodes().len(), false);
    candidates.iter().for_each(|value| is_mask[value.index()] = true);
    let holds = |is_mask: &[bool], value: Value, sweep: usize| {
        let skipped = usize::from(program[value].instruction == Instruction::Select);
        program.operands(value)[skipped..].iter().all(|&operand| {
            matches!(program.constant(operand), Some(0 | u32::MAX))
                // The first sweep has not come to these yet.
                || sweep == 1 && operand > value
                || is_mask[operand.index()] && (operand < value || sweep < SWEEPS)
        })
    };
    for sweep in 1..=SWEEPS {
        candidates.retain(|&value| {
            is_mask[value.index()] = holds(is_mask, value, sweep);
            is_mask[value.index()]
        });
        let is_settled = !program.may_contain(Instruction::Loop);
        if is_settled || candidates.iter().all(|&value| holds(is_mask, value, sweep.max(2))) {
            break;
        }
    }
}
