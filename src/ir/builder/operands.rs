//! Finds the one node of each constant, constant-buffer word and input, which a quarter of all
//! nodes are. It is a table of fixed size in front of value numbering, and is never emptied: an
//! entry counts only if the node that it names belongs there.

use super::Builder;
use crate::ConstantAddress;
use crate::ir::immediates::Immediate;
use crate::ir::node::Header;
use crate::ir::{Effect, Instruction, Node, Type, Value};

const SLOT_BITS: u32 = 10;

pub(super) struct OperandTable([Value; 1 << SLOT_BITS]);

impl Default for OperandTable {
    fn default() -> Self {
        Self([Value::NONE; _])
    }
}

#[inline(always)]
fn slot_of(node: &Node) -> usize {
    let key = node.immediate.wrapping_add((node.instruction as u32) << 24);
    (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - SLOT_BITS)) as usize
}

impl Builder {
    /// Enters the operands that every program starts with.
    pub(super) fn start_operands(&mut self) {
        for value in [Value::FALSE, Value::TRUE, Value::ZERO] {
            self.operands.0[slot_of(&self.program[value])] = value;
        }
    }

    /// The same as `constant_word`, for the lifters of the commonest instructions.
    #[inline(always)]
    pub fn constant_word_in_line(&mut self, address: ConstantAddress) -> Value {
        self.intern(Node::new(Instruction::ConstantWord, Type::Word, address.pack()))
    }

    /// The one shared node for a constant, a constant-buffer word or an input.
    #[inline(always)]
    pub(in crate::ir) fn intern(&mut self, node: Node) -> Value {
        let slot = slot_of(&node);
        let known = self.operands.0[slot];
        match self.program.nodes().get(known.index()) {
            Some(held)
                if (held.immediate, held.instruction) == (node.immediate, node.instruction) =>
            {
                known
            }
            held if held.is_some_and(|held| belongs_in(held, slot)) || !self.program.has_room() => {
                self.intern_slowly(node.header())
            }
            _ => {
                self.operands.0[slot] = self.program.end();
                self.push(node)
            }
        }
    }

    #[inline(never)]
    fn intern_slowly(&mut self, header: Header) -> Value {
        let node = header.with_operands([Value::NONE; 3]);
        let slot = slot_of(&node);
        let held = self.program.nodes().get(self.operands.0[slot].index());
        if held.is_some_and(|held| belongs_in(held, slot)) {
            return self.search_or_push(header, Value::NONE, Value::NONE, Value::NONE);
        }
        self.operands.0[slot] = self.program.end();
        self.push(node)
    }
}

#[inline(always)]
fn belongs_in(node: &Node, slot: usize) -> bool {
    slot_of(node) == slot && node.instruction.effect() == Effect::Operand && node.count == 0
}

#[cfg(test)]
mod tests {
    use crate::ir::{Builder, Value};

    #[test]
    fn each_operand_has_one_node_whatever_an_earlier_program_left() {
        let mut ir = Builder::default();
        for step in [1, 4, 0x10001, 1] {
            ir.start(0);
            let mut constants = || (0..5000).map(|at| ir.constant(at * step)).collect::<Vec<_>>();
            assert_eq!(constants(), constants());
            assert_eq!(ir.program().end().0, Value::FIRST.0 + 4999);
            assert_eq!([ir.boolean(false), ir.boolean(true)], [Value::FALSE, Value::TRUE]);
        }
    }
}
