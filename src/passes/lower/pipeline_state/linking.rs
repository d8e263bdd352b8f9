//! Fits a stage's inputs and outputs to those of its neighbours.

use std::ops::Range;

use crate::AttributeSet;
use crate::environment::Recorder;
use crate::ir::attribute_map::{GENERIC, GENERIC_END, LEGACY, VIEWPORT_MASK, vertex_attribute};
use crate::ir::{Attribute, Builtin, Components, Instruction, Node, Program, Slot};

/// The words outside these are system values, which linking leaves alone.
pub(crate) const LINKED: Range<u16> = GENERIC..VIEWPORT_MASK;

/// The legacy attributes, and the generic ones whose locations they may take.
const ALIASED: [u32; 8] = {
    let mut bits = with_words([0; 8], GENERIC_END - 16 * LEGACY.len() as u16..GENERIC_END);
    let mut index = 0;
    while index < LEGACY.len() {
        let address = LEGACY[index].0;
        bits = with_words(bits, address..(address + 1).next_multiple_of(16));
        index += 1;
    }
    bits
};

const fn with_words(mut bits: [u32; 8], mut addresses: Range<u16>) -> [u32; 8] {
    while addresses.start < addresses.end {
        bits[addresses.start as usize / 128] |= 1 << (addresses.start / 4 % 32);
        addresses.start += 4;
    }
    bits
}

/// The only words of the previous stage that can matter to the program, if that is known.
#[inline]
pub(super) fn linked_inputs(recorder: &Recorder<'_>) -> Option<AttributeSet> {
    let read = recorder.attributes[0].to_bits();
    let among =
        |words: [u32; 8]| AttributeSet::from_bits(std::array::from_fn(|at| read[at] & words[at]));
    (recorder.is_lifted() && among(ALIASED).is_empty())
        .then(|| among(const { with_words([0; 8], LINKED) }))
}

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
        program.remove_nodes(|node| {
            node.detail_if(Instruction::Output).is_some_and(|output| !self.written.contains(output))
        });
        true
    }
}
