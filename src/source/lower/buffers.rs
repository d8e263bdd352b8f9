//! The roots that an index can reach into: uniforms, and memory of every kind.

use super::Lowerer;
use super::access::Words;
use super::place::{Place, PlaceId, Root};
use crate::ir::memory::{Access, Coherence, Space};
use crate::ir::{Builder, ResourceId, Value, Variable};
use crate::source::tree::{GlobalId, Qualifiers, Storage};
use crate::{ConstantAddress, Error, ErrorKind, Resource, ResourceKind, Result};

/// As many bytes as a [`ConstantAddress`] reaches.
const CONSTANT_BUFFER_SIZE: u32 = 1 << u16::BITS;

/// Where an access to memory starts, before the offset of its word.
#[derive(Clone, Copy)]
pub(super) struct Base {
    pub access: Access,
    /// Words, or `NONE`.
    computed: Value,
    /// In global memory, the 64-bit address that those count from.
    address: Value,
}

impl Base {
    /// The operands `address` and `upper` for the word at `offset`.
    pub fn operands(self, ir: &mut Builder, offset: u32) -> (Value, Value) {
        let index = match self.computed {
            Value::NONE => ir.constant(offset),
            computed => ir.offset_by(computed, offset),
        };
        if self.access.space != Space::Global {
            return (index, Value::NONE);
        }
        let [low, high] = [2, u32::BITS - 2].map(|count| ir.constant(count));
        let (low, high) = (ir.shl(index, low), ir.ushr(index, high));
        let bytes = ir.pack_u64(low, high);
        let address = ir.add64(self.address, bytes);
        (ir.u64_low(address), ir.u64_high(address))
    }
}

impl Lowerer<'_> {
    pub(super) fn read_uniform(
        &mut self,
        place: &Place,
        global: GlobalId,
        words: &mut Words,
    ) -> Result<()> {
        let computed = self.computed_offset(place, true);
        let is_array = self.tree.globals[global.0 as usize].storage == Storage::UniformBlock
            && place.outer.is_some();
        let known = if is_array { self.ir.program.constant(place.outer) } else { Some(0) };
        self.read_constants(global, known.unwrap_or(0), computed, words)?;
        if known.is_none() {
            let mut other = *words;
            for element in 1..place.outer_count {
                self.read_constants(global, element, computed, &mut other)?;
                self.pick_words(place.outer, element, &mut other, words);
            }
        }
        Ok(())
    }

    #[inline]
    fn read_constants(
        &mut self,
        global: GlobalId,
        element: u32,
        computed: Value,
        words: &mut Words,
    ) -> Result<()> {
        let cbuf = self.own.addresses.constant_buffer(self.tree, global, element)?;
        let size = match &self.tree.globals[global.0 as usize] {
            loose if loose.storage == Storage::LooseUniform => self.tree.loose_uniforms_size,
            block => self.layout(block.layout.unwrap_or_default()).size,
        };
        if size > CONSTANT_BUFFER_SIZE {
            let message = format!(
                "these uniforms take {size} bytes, and a block holds {CONSTANT_BUFFER_SIZE}"
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        for (offset, word) in words.each() {
            *word = if computed.is_some() {
                let index = self.ir.offset_by(computed, offset);
                // It is in range already. This only shows that to a back end which cannot see it.
                let index = self.ir.clamp_index(index, size.div_ceil(4).max(1));
                self.ir.indexed_constant_word(cbuf.into(), index)
            } else {
                self.ir.constant_word(ConstantAddress { cbuf, offset: (4 * offset) as u16 })
            };
        }
        Ok(())
    }

    pub(super) fn read_memory(&mut self, place: &Place, words: &mut Words) -> Result<()> {
        let mut offsets = *words;
        self.in_memory(place, words.values(), &mut |ir, base, results| {
            for ((offset, _), result) in offsets.each().zip(results) {
                let (address, upper) = base.operands(ir, offset);
                *result = ir.load(base.access, address, upper);
            }
        })
    }

    pub(super) fn write_memory(&mut self, place: &Place, words: &mut Words) -> Result<()> {
        self.in_memory(place, &mut [], &mut |ir, base, _| {
            for (offset, &mut word) in words.each() {
                let (address, upper) = base.operands(ir, offset);
                ir.store(base.access, address, upper, word);
            }
        })
    }

    /// The length of the open array at `id`.
    pub(super) fn open_length(&mut self, id: PlaceId) -> Result<Value> {
        let mut place = *self.at(id);
        if place.root == Root::Address {
            return Err(Error::invalid("an array behind a reference has no length"));
        }
        let stride = self.descend(&mut place);
        let mut words = [Value::NONE];
        self.in_memory(&place, &mut words, &mut |ir, base, words| {
            words[0] = ir.storage_length(base.access.resource);
        })?;
        let [first, stride] = [place.offset, stride].map(|number| self.ir.constant(number));
        let end = if place.offset > 0 { self.ir.umax(words[0], first) } else { words[0] };
        let rest = self.ir.isub(end, first);
        Ok(self.ir.udiv(rest, stride))
    }

    /// Has `build` access the memory of a place, and fill `results`. In an array of buffers it does
    /// so for each that the index can name.
    pub(super) fn in_memory(
        &mut self,
        place: &Place,
        results: &mut [Value],
        build: &mut dyn FnMut(&mut Builder, Base, &mut [Value]),
    ) -> Result<()> {
        let space = match place.root {
            Root::LocalMemory => Space::Local,
            Root::SharedMemory => Space::Shared,
            Root::Address => Space::Global,
            _ => Space::Storage,
        };
        let coherence = match place.qualifiers {
            _ if matches!(space, Space::Local | Space::Shared) => Coherence::None,
            given if given.contains(Qualifiers::VOLATILE) => Coherence::Volatile,
            given if given.contains(Qualifiers::COHERENT) => Coherence::Coherent,
            _ => Coherence::None,
        };
        // The host's robust access looks after buffers.
        let computed = self.computed_offset(place, matches!(space, Space::Local | Space::Shared));
        let access = Access { coherence, ..Access::word(space) };
        let mut base = Base { access, computed, address: place.outer };
        let global = match place.root {
            Root::Buffer(global) => global,
            Root::Handle(counters) => {
                base.access.resource = self.storage_buffer(counters, 0)?;
                base.computed = place.outer;
                build(self.ir, base, results);
                return Ok(());
            }
            _ => {
                build(self.ir, base, results);
                return Ok(());
            }
        };
        let known =
            if place.outer.is_some() { self.ir.program.constant(place.outer) } else { Some(0) };
        if let Some(element) = known {
            base.access.resource = self.storage_buffer(global, element)?;
            build(self.ir, base, results);
            return Ok(());
        }
        let first = self.ir.next_variable();
        let variables = || (first.0..).map(Variable);
        results.iter().for_each(|_| _ = self.ir.declare(Value::NONE));
        self.ir.begin_switch(place.outer);
        for element in 0..place.outer_count {
            let label = (element + 1 < place.outer_count).then(|| self.ir.constant(element));
            self.ir.begin_case(label.as_slice());
            base.access.resource = self.storage_buffer(global, element)?;
            build(self.ir, base, results);
            variables().zip(&*results).for_each(|(variable, &word)| self.ir.set(variable, word));
        }
        self.ir.end_switch();
        variables().zip(results).for_each(|(variable, word)| *word = self.ir.get(variable));
        self.ir.release(first);
        Ok(())
    }

    fn storage_buffer(&mut self, global: GlobalId, element: u32) -> Result<ResourceId> {
        let address = self.own.addresses.descriptor(global, 0, element)?;
        self.ir.program.declare_resource(Resource::new(ResourceKind::StorageBuffer, address))
    }
}
