//! Writes to outputs. The components of a vector are held back, and stored at once if all come.

use spirv::{Op, StorageClass};

use super::Emitter;
use super::module::Id;
use super::stage::StageVariable;
use crate::ir::{Attribute, Builtin, Node, PackedAttribute, Slot};

/// The components that were written since the last step that could see them.
pub(super) struct HeldOutputs {
    /// For each slot: the ids of its components, and a bit for each that is there.
    vectors: [([Id; 4], u8); PackedAttribute::SLOTS],
    /// The slots that had a component since the last release.
    slots: Vec<usize>,
}

impl Default for HeldOutputs {
    fn default() -> Self {
        Self { vectors: [([0; 4], 0); _], slots: Vec::new() }
    }
}

impl HeldOutputs {
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn clear(&mut self) {
        self.slots.drain(..).for_each(|slot| self.vectors[slot].1 = 0);
    }
}

impl Emitter<'_> {
    #[inline(always)]
    pub(super) fn output(&mut self, node: &Node) {
        let attribute = PackedAttribute(node.immediate);
        let (slot, component) = (attribute.slot(), attribute.component());
        let StageVariable { ty, all_components, is_signed, .. } =
            self.stage_variables.outputs[slot];
        let mut id = self.operand(node.inline[0], ty);
        if is_signed {
            id = self.module.op(Op::Bitcast, self.stage_variables.outputs[slot].component, [id]);
        }
        if all_components == 0 {
            return self.store_component(node.detail(), id);
        }
        let (ids, written) = &mut self.held.vectors[slot];
        if *written == 0 {
            self.held.slots.push(slot);
        }
        ids[usize::from(component) % 4] = id;
        *written |= 1 << component;
        if *written == all_components {
            self.store_vector(slot);
        }
    }

    #[inline(never)]
    fn store_vector(&mut self, slot: usize) {
        let StageVariable { variable, whole, .. } = self.stage_variables.outputs[slot];
        let vector = match std::mem::take(&mut self.held.vectors[slot]) {
            ([x, y, ..], 0b11) => self.module.op(Op::CompositeConstruct, whole, [x, y]),
            ([x, y, z, _], 0b111) => self.module.op(Op::CompositeConstruct, whole, [x, y, z]),
            (ids, _) => self.module.op(Op::CompositeConstruct, whole, ids),
        };
        self.module.body.push(Op::Store, [variable, vector]);
    }

    /// Stores what is held back. It must precede whatever leaves the block or can see an output.
    #[inline(never)]
    pub(super) fn store_held(&mut self) {
        while let Some(slot) = self.held.slots.pop() {
            let (ids, written) = std::mem::take(&mut self.held.vectors[slot]);
            if written != 0 {
                for component in (0..4).filter(|component| written >> component & 1 != 0) {
                    self.store_component(
                        Slot::from_index(slot).component(component),
                        ids[usize::from(component)],
                    );
                }
            }
        }
    }

    #[inline(never)]
    fn store_component(&mut self, attribute: Attribute, id: Id) {
        let is_arrayed = self.program.interface.output_is_arrayed(attribute.slot);
        let vertex = is_arrayed.then(|| self.input(Builtin::InvocationId.component(0)).0);
        let pointer = self.component_pointer(StorageClass::Output, vertex, attribute);
        self.module.body.push(Op::Store, [pointer, id]);
    }
}
