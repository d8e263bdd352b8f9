//! Writes to outputs. The components of a vector are held back, and stored at once if all come.

use spirv::{Op, StorageClass};

use super::Emitter;
use super::module::Id;
use super::stage::place;
use crate::ir::{Attribute, Builtin, Node, Slot};

/// The components that were written since the last step that could see them.
pub(super) struct HeldOutputs {
    /// For each slot: the ids of its components, and a bit for each that is there.
    vectors: [([Id; 4], u8); Slot::COUNT],
    /// The slots that had a component since the last release.
    slots: Vec<Slot>,
}

impl Default for HeldOutputs {
    fn default() -> Self {
        Self { vectors: [([0; 4], 0); Slot::COUNT], slots: Vec::new() }
    }
}

impl HeldOutputs {
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn clear(&mut self) {
        self.slots.drain(..).for_each(|slot| self.vectors[slot.index()].1 = 0);
    }
}

impl Emitter<'_> {
    #[inline(never)]
    pub(super) fn output(&mut self, node: &Node) {
        let attribute: Attribute = node.detail();
        let Attribute { slot, component } = attribute;
        let output = self.stage_variables[place(slot, StorageClass::Output)];
        let mut id = self.operand(node.inline[0], output.ty);
        if output.is_signed {
            id = self.module.op(Op::Bitcast, output.component, [id]);
        }
        if output.all_components == 0 {
            return self.store_component(attribute, id);
        }
        let (ids, written) = &mut self.held.vectors[slot.index()];
        if *written == 0 {
            self.held.slots.push(slot);
        }
        ids[usize::from(component) % 4] = id;
        *written |= 1 << component;
        if *written == output.all_components {
            let (ids, count) = (*ids, std::mem::take(written).count_ones() as usize);
            let vector = match count {
                4 => self.module.op(Op::CompositeConstruct, output.whole, ids),
                _ => self.module.op_list(Op::CompositeConstruct, output.whole, &ids[..count]),
            };
            self.module.body.push(Op::Store, [output.variable, vector]);
        }
    }

    /// Stores what is held back. It must precede whatever leaves the block or can see an output.
    #[inline(never)]
    pub(super) fn store_held(&mut self) {
        while let Some(slot) = self.held.slots.pop() {
            let (ids, written) = std::mem::take(&mut self.held.vectors[slot.index()]);
            if written != 0 {
                for component in (0..4).filter(|component| written >> component & 1 != 0) {
                    self.store_component(slot.component(component), ids[usize::from(component)]);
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
