//! Marks the arithmetic that each `keep_precise` depends on, for the back ends.
//!
//! A rebuild would lose the marks, so this is the last pass.

use crate::ir::memory::Space;
use crate::ir::{Instruction, Node, Program, Traits, Value};
use crate::support::table::Table;

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct Precision {
    is_reached: Vec<bool>,
    pending: Vec<Value>,
}

impl Precision {
    pub fn run(&mut self, program: &mut Program) {
        self.is_reached.refill(program.nodes().len(), false);
        for value in program.values() {
            if program[value].instruction == Instruction::KeepPrecise {
                self.pending.push(program[value].inline[0]);
                program[value] = Node::NOP;
            }
        }
        while let Some(value) = self.pending.pop() {
            if std::mem::replace(&mut self.is_reached[value.index()], true) {
                continue;
            }
            let node = &mut program[value];
            if is_hidden(node) {
                program.interface.may_contract = false;
                return self.pending.clear();
            }
            if node.instruction.description().traits.contains(Traits::PRECISE) {
                node.immediate = Node::KEPT_PRECISE;
            }
            self.pending.extend(program.operands(value));
        }
    }
}

/// Whether the thread may have computed the node's result by arithmetic that its operands do not show.
fn is_hidden(node: &Node) -> bool {
    matches!(node.instruction, Instruction::Call | Instruction::Parameter | Instruction::ReadOutput)
        || matches!(node.space(), Some(Space::Local | Space::Shared))
}
