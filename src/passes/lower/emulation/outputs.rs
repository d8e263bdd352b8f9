//! The inputs and outputs that a program has, and variables that hold the outputs until they are wanted.

use crate::ir::{Attribute, Builder, Components, Instruction, Node, Program, Value, Variable};

/// The attributes that the nodes with one of these operations name.
pub(super) fn accessed(program: &Program, instructions: &[Instruction]) -> Components {
    let nodes = program.nodes().iter().filter(|node| instructions.contains(&node.instruction));
    nodes.map(Node::detail).collect()
}

/// What is only read back counts too.
pub(super) fn written_outputs(program: &Program) -> Components {
    accessed(program, &[Instruction::Output, Instruction::ReadOutput])
}

/// The place of `attribute` among those of `set`, or their number if it is not there.
pub(super) fn rank(set: &Components, attribute: Attribute) -> u32 {
    set.attributes().take_while(|&other| other != attribute).count() as u32
}

/// A variable for each of some components.
pub(super) struct Held {
    pub components: Components,
    first: Variable,
}

impl Held {
    /// They start as zeros.
    pub fn declare(ir: &mut Builder, components: &Components) -> Self {
        let first = ir.next_variable();
        components.attributes().for_each(|_| _ = ir.declare(Value::ZERO));
        Self { components: *components, first }
    }

    fn variable(&self, attribute: Attribute) -> Variable {
        Variable(self.first.0 + rank(&self.components, attribute))
    }

    pub fn get(&self, ir: &Builder, attribute: Attribute) -> Option<Value> {
        self.components.contains(attribute).then(|| ir.get(self.variable(attribute)))
    }

    pub fn set(&self, ir: &mut Builder, attribute: Attribute, value: Value) {
        ir.set(self.variable(attribute), value);
    }

    /// What takes the place of `node` if it accesses an output, where these are the outputs.
    pub fn access(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        match node.instruction {
            Instruction::Output => {
                self.set(ir, node.detail(), operands[0]);
                Some(Value::NONE)
            }
            Instruction::ReadOutput => self.get(ir, node.detail()),
            _ => None,
        }
    }
}
