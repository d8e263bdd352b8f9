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
    if !program.may_contain(Instruction::Copy) {
        return;
    }
    for value in program.values() {
        for index in 0..program.operands(value).len() {
            let operand: Value = program.operands(value)[index];
            if program[operand].instruction == Instruction::Copy {
                program.operands_mut(value)[index] = source_of(program, operand);
            }
        }
    }
    for value in program.values() {
        if program[value].instruction == Instruction::Copy {
            program[value] = Node::NOP;
        }
    }
}
