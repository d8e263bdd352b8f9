//! Copy propagation: each use of a `copy` becomes a use of what it copies.

use crate::ir::{Instruction, Node, Program, Value};

/// The value that `value` is a copy of, or itself.
#[inline]
pub(crate) fn source_of(program: &Program, mut value: Value) -> Value {
    while let Some([source]) = program.matches(value, Instruction::Copy) {
        value = source;
    }
    value
}

pub(crate) fn run(program: &mut Program) {
    let is_copy = |node: &Node| node.instruction == Instruction::Copy;
    if !program.may_contain(Instruction::Copy) {
        return;
    }
    let Some(first) = program.nodes().iter().position(is_copy) else { return };
    // A loop's phi may take a copy that comes after it.
    let is_loop = |node: &Node| node.instruction == Instruction::Loop;
    let start = program.nodes()[..first].iter().position(is_loop).unwrap_or(first);
    let values = (start as u32..program.end().0).map(Value);
    for value in values.clone() {
        for index in 0..program.operands(value).len() {
            let operand = program.operands(value)[index];
            if is_copy(&program[operand]) {
                program.operands_mut(value)[index] = source_of(program, operand);
            }
        }
    }
    for value in values {
        if is_copy(&program[value]) {
            program[value] = Node::NOP;
        }
    }
}
