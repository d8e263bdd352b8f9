//! Fits a stage's inputs and outputs to those of its neighbours.

use crate::AttributeSet;
use crate::ir::attribute_map::vertex_attribute;
use crate::ir::{Attribute, Builtin, Components, Instruction, Node, Program, Slot};

/// The host's attributes for a set of the guest's.
pub(crate) fn varyings(addresses: &AttributeSet) -> Components {
    addresses.iter().filter_map(vertex_attribute).collect()
}

/// The input that `node` reads, if only the previous stage can supply it, and does not.
pub(super) fn missing_input(supplied: &Components, node: &Node) -> Option<Attribute> {
    use Instruction::{Input, InputAtCentroid, InputAtOffset, InputAtSample, VertexInput};

    matches!(
        node.instruction,
        Input | VertexInput | InputAtCentroid | InputAtOffset | InputAtSample
    )
    .then(|| node.detail::<Attribute>())
    .filter(|input| matches!(input.slot, Slot::Generic(_) | Slot::Builtin(Builtin::ClipDistance)))
    .filter(|&input| !supplied.contains(input))
}

/// What a program does with its outputs.
#[derive(Default)]
pub(super) struct Accesses {
    pub written: Components,
    read_back: Components,
}

impl Accesses {
    pub fn of(program: &Program) -> Self {
        let mut accesses = Self::default();
        for node in program.nodes() {
            match node.instruction {
                Instruction::Output => accesses.written.add(node.detail()),
                Instruction::ReadOutput => accesses.read_back.add(node.detail()),
                _ => {}
            }
        }
        accesses
    }

    /// Removes the writes to generic outputs that neither the program nor one of `readers` reads,
    /// and says whether there were any.
    pub fn remove_outputs(&mut self, program: &mut Program, readers: [&Components; 2]) -> bool {
        let is_kept = |output: &Attribute| {
            !matches!(output.slot, Slot::Generic(_))
                || self.read_back.contains(*output)
                || readers.iter().any(|reader| reader.contains(*output))
        };
        if self.written.attributes().all(|output| is_kept(&output)) {
            return false;
        }
        self.written = self.written.attributes().filter(is_kept).collect();
        for value in program.values() {
            let node = &mut program[value];
            if node.instruction == Instruction::Output && !self.written.contains(node.detail()) {
                *node = Node::NOP;
            }
        }
        true
    }
}
