//! What a program's accesses to memory ask of its declarations and of the host.

use crate::Features;
use crate::ir::memory::{Access, AtomicAccess, AtomicOperation, Coherence, Size, Space};
use crate::ir::{Instruction, Node, Program};

/// The kinds of memory that a program uses.
#[derive(Clone, Copy, Default)]
pub(crate) struct MemoryUsage {
    pub shared: bool,
    pub local: bool,
    pub global: bool,
    /// Whether it writes a buffer. Any other may be the same memory.
    pub writes_buffers: bool,
    /// Whether it has 64-bit atomics.
    pub has_wide_atomics: bool,
    /// What every buffer is declared as. A barrier orders only accesses that are coherent.
    pub coherence: Coherence,
}

impl MemoryUsage {
    /// Takes `node` into account, and gives the features that it needs.
    pub(super) fn note(&mut self, program: &Program, node: &Node) -> Features {
        let Some(space) = node.space() else {
            self.coherence = self.coherence.max(Coherence::Coherent);
            return Features::empty();
        };
        let mut features = Features::empty();
        match space {
            Space::Shared => self.shared = true,
            Space::Local => self.local = true,
            Space::Storage => {
                let is_array =
                    program.operands_of(node).get(1).is_some_and(|upper| upper.is_some());
                let indexing =
                    Features::DESCRIPTOR_INDEXING | Features::DYNAMIC_DESCRIPTOR_INDEXING;
                features.set(indexing, is_array);
            }
            Space::Generic | Space::Global => {
                self.global = true;
                features |= Features::BUFFER_DEVICE_ADDRESS;
            }
        }
        self.has_wide_atomics |= node.instruction == Instruction::WideAtomic;
        self.writes_buffers |=
            node.instruction != Instruction::Load && !matches!(space, Space::Shared | Space::Local);
        if matches!(node.instruction, Instruction::Load | Instruction::Store) {
            let Access { size, coherence, .. } = node.detail();
            self.coherence = self.coherence.max(coherence);
            features.set(Features::STORAGE_8BIT, size == Size::Byte);
            features.set(Features::STORAGE_16BIT, size == Size::Half);
        } else {
            let AtomicAccess { operation, .. } = node.detail();
            features.set(Features::FLOAT_ATOMICS, operation == AtomicOperation::FloatAdd);
        }
        features
    }

    /// Whether [`note`](Self::note) wants to see this operation.
    pub(super) fn concerns(instruction: Instruction) -> bool {
        use Instruction as I;

        matches!(
            instruction,
            I::Load | I::Store | I::Atomic | I::WideAtomic | I::MemoryBarrier | I::Barrier
        )
    }
}
