//! Narrow accesses and atomics that the target or the host lacks, from accesses to words.

use super::pointer::Alignment;
use super::wide_emulation::wide_update;
use crate::ir::memory::{Access, AtomicAccess, AtomicOperation, Size, Space};
use crate::ir::memory_operation::{Action, Operation, Place, Words, swap_until_stored};
use crate::ir::{Builder, Instruction, Node, Program, Value};
use crate::model::profile::Profile;
use crate::{Features, Result};

/// Builds accesses, as they are where a back end can write them, and from others where not.
pub(super) struct AccessEmulator {
    /// The host's features that the target's back end can use.
    pub features: Features,
    pub alignment: Alignment,
    /// The bytes of shared memory that are the guest's.
    pub guest_shared_bytes: u32,
    /// The word of shared memory that is the lock for 64-bit atomics there, if the program has any.
    pub lock: Option<u32>,
    /// Whether an atomic on each word can stand for a 64-bit one in a buffer.
    pub can_split_atomics: bool,
    exact_floats: bool,
    omits_guards: bool,
    pub has_signed_atomics: bool,
}

impl AccessEmulator {
    pub fn new(program: &Program, profile: &Profile<'_>) -> Result<Self> {
        let mut features = profile.host.features;
        if !profile.can.buffer_arrays {
            features -= Features::DESCRIPTOR_INDEXING;
        }
        if profile.exact_floats {
            features -= Features::FLOAT_ATOMICS;
        }
        if !features.contains(Features::INT64) {
            features -= Features::INT64_ATOMICS;
        }
        Ok(Self {
            features,
            alignment: Alignment::new(profile.storage_alignment)?,
            guest_shared_bytes: program.interface.shared_memory_size,
            lock: None,
            can_split_atomics: false,
            has_signed_atomics: profile.can.signed_atomics,
            exact_floats: profile.exact_floats,
            omits_guards: profile.omits_guards,
        })
    }

    /// The index of the access that is `offset` bytes into its memory.
    pub fn index(&self, ir: &mut Builder, offset: Value, operation: Operation) -> Value {
        ir.wrapped_index(offset, operation.unit(), self.omits_guards)
    }

    /// Whether a back end can write `node` as it is.
    pub fn keeps(&self, node: &Node) -> bool {
        let Some(space) = node.space() else { return true };
        match node.instruction {
            Instruction::Load => node.detail::<Access>().size == Size::Word,
            Instruction::Store => self.has_store(space, node.detail::<Access>().size),
            Instruction::Atomic => self.has_atomic(space, node.detail::<AtomicAccess>().operation),
            _ => {
                self.has_in_buffers(space, Features::INT64_ATOMICS)
                    && self.has_atomic(space, node.detail::<AtomicAccess>().operation)
            }
        }
    }

    /// Builds an access that is not generic.
    pub fn build(&self, ir: &mut Builder, whole: Operation) -> Result<Words> {
        let place = whole.place;
        Ok(match whole.action {
            Action::Load(size) if size != Size::Word => {
                let (word, index) = place.word_around(ir, size);
                let loaded = word.load(ir);
                [ir.part_of_word(loaded, size, index), Value::NONE]
            }
            Action::Store(size, value) if !self.has_store(place.space, size) => {
                let (word, index) = place.word_around(ir, size);
                update(ir, word, |ir, old| ir.with_part(old, size, index, value));
                [Value::NONE; 2]
            }
            Action::Atomic { operation, value, expected } => {
                let combine = |ir: &mut Builder, old: Value| match self.exact_floats {
                    true => operation.combine_exactly(ir, old, value, expected),
                    false => operation.combine(ir, old, value, expected),
                };
                let atomic = |ir: &mut Builder| match self.has_atomic(place.space, operation) {
                    true => [place.atomic(ir, operation, value, expected)],
                    false => [update(ir, place, combine)],
                };
                // Its word may be half of a pair that a 64-bit atomic is changing, so it locks too.
                [self.holding_lock(ir, place, atomic)[0], Value::NONE]
            }
            Action::WideAtomic { operation, value, expected } => {
                if !self.has_in_buffers(place.space, Features::INT64_ATOMICS) {
                    self.wide_atomic(ir, place, operation, value, expected)?
                } else if self.has_atomic(place.space, operation) {
                    whole.build(ir)
                } else {
                    wide_update(ir, place, operation, value)
                }
            }
            _ => whole.build(ir),
        })
    }

    fn has_store(&self, space: Space, size: Size) -> bool {
        match size {
            Size::Word => true,
            // A narrow store through a device address would need the host's narrow integers too.
            _ if space != Space::Storage => false,
            Size::Half => self.features.contains(Features::STORAGE_16BIT),
            Size::Byte => self.features.contains(Features::STORAGE_8BIT),
        }
    }

    fn has_atomic(&self, space: Space, operation: AtomicOperation) -> bool {
        match operation {
            AtomicOperation::FloatAdd => self.has_in_buffers(space, Features::FLOAT_ATOMICS),
            _ if operation.description().is_signed => self.has_signed_atomics,
            _ => operation.description().spirv.is_some(),
        }
    }

    fn has_in_buffers(&self, space: Space, feature: Features) -> bool {
        matches!(space, Space::Global | Space::Storage) && self.features.contains(feature)
    }
}

/// Replaces a word by what `change` makes of it, in what other threads see as one step. Gives the old word.
fn update(
    ir: &mut Builder,
    word: Place,
    change: impl FnOnce(&mut Builder, Value) -> Value,
) -> Value {
    let first = word.load(ir);
    if word.space == Space::Local {
        let new = change(ir, first);
        word.store(ir, new);
        return first;
    }
    let [old] = swap_until_stored(ir, [first], |ir, [old]| {
        let new = change(ir, old);
        [word.atomic(ir, AtomicOperation::CompareExchange, new, old)]
    });
    old
}
