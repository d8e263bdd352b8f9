//! Constant buffers: uniform blocks of `vec4`, as long as the program reads.

use spirv::{Decoration, Op, StorageClass};

use super::Emitter;
use super::module::Id;
use crate::ConstantAddress;
use crate::ir::{Node, Type, Value};

const VECTOR_BYTES: u32 = 16;
/// How many of a buffer's vectors are remembered once they are loaded.
const REMEMBERED_VECTORS: u32 = 512;

#[derive(Clone, Copy, Default)]
pub(super) struct ConstantBuffer {
    variable: Id,
    /// The types of a word, of a vector, and of a pointer to one of its vectors.
    float: Id,
    vector: Id,
    vector_pointer: Id,
    /// The first vector in use, and the slot that remembers it.
    first_vector: u32,
    first_slot: usize,
    /// In a block with fields, whose vectors may start at any word, the first word in use.
    first_word: u32,
}

impl ConstantBuffer {
    /// The slot that remembers the field or row that starts at `offset`.
    pub fn word_slot(&self, offset: u32) -> Option<usize> {
        let distance = offset / 4 - self.first_word;
        (distance < 4 * REMEMBERED_VECTORS).then_some(self.first_slot + distance as usize)
    }
}

impl Emitter<'_> {
    pub(super) fn declare_constant_buffers(&mut self) {
        self.constant_buffers.clear();
        for (place, descriptor) in self.usage.descriptors.iter().enumerate() {
            let Some(bytes) = &descriptor.used_bytes else { continue };
            let (first_vector, end) =
                (bytes.start / VECTOR_BYTES, bytes.end.div_ceil(VECTOR_BYTES));
            let remembered = (end - first_vector).min(REMEMBERED_VECTORS) as usize;
            let buffer = if self.usage.fields(place).is_empty() {
                let (vector, length) = (self.module.vector(Type::F32, 4), self.module.uint(end));
                let array = self.module.fresh_type(Op::TypeArray, &[vector, length]);
                self.module.decorate(array, Decoration::ArrayStride, &[VECTOR_BYTES]);
                let (block, class) = (self.module.block(array), self.class_of(place));
                ConstantBuffer {
                    variable: self.declare_descriptor(place, class, block),
                    float: self.module.scalar(Type::F32),
                    vector,
                    vector_pointer: self.module.pointer(class, vector),
                    first_vector,
                    first_slot: self.ids.reserve(remembered),
                    first_word: 0,
                }
            } else {
                self.declare_fields(place);
                // No vector is within reach of that first one, so `constant_word` needs no test for fields.
                ConstantBuffer {
                    first_vector: u32::MAX / 2,
                    first_slot: self.ids.reserve(4 * remembered),
                    first_word: 4 * first_vector,
                    ..ConstantBuffer::default()
                }
            };
            let number: usize = descriptor.cbuf.into();
            self.constant_buffers
                .resize(self.constant_buffers.len().max(number + 1), ConstantBuffer::default());
            self.constant_buffers[number] = buffer;
        }
    }

    /// Declares the variable for `usage.descriptors[place]`, with its set and binding.
    pub(super) fn declare_descriptor(
        &mut self,
        place: usize,
        class: StorageClass,
        pointee: Id,
    ) -> Id {
        let descriptor = &self.usage.descriptors[place];
        let variable = self.module.variable(class, pointee);
        if class != StorageClass::PushConstant {
            self.module.decorate(variable, Decoration::DescriptorSet, &[descriptor.set]);
            self.module.decorate(variable, Decoration::Binding, &[descriptor.binding]);
        }
        self.descriptors[place] = variable;
        variable
    }

    /// Loads a word as a float. Its neighbours are usually wanted too, so it loads the whole vector.
    #[inline(always)]
    pub(super) fn constant_word(&mut self, value: Value, address: ConstantAddress) -> Id {
        let buffer = &self.constant_buffers[usize::from(address.cbuf)];
        let (index, component) =
            (u32::from(address.offset) / VECTOR_BYTES, u32::from(address.offset) / 4 % 4);
        let distance = index.wrapping_sub(buffer.first_vector);
        let slot = (distance < REMEMBERED_VECTORS)
            .then_some(buffer.first_slot.wrapping_add(distance as usize));
        let float = buffer.float;
        let vector = match slot.and_then(|slot| self.ids.get(slot)) {
            Some(vector) => vector,
            None if buffer.variable == 0 => return self.load_field(value, address),
            None => self.load_vector(address.cbuf, index, slot),
        };
        let id = self.module.op(Op::CompositeExtract, float, [vector, component]);
        self.remember(value, Type::F32, id)
    }

    #[inline(never)]
    fn load_field(&mut self, value: Value, address: ConstantAddress) -> Id {
        // A block has fields only if they cover all that is read.
        let found = self.usage.field_read(self.program, &self.program[value]);
        let id = found.map_or(0, |found| self.field_word(&found, address));
        self.remember(value, Type::F32, id)
    }

    #[inline(never)]
    fn load_vector(&mut self, cbuf: u8, index: u32, slot: Option<usize>) -> Id {
        let buffer = self.constant_buffers[usize::from(cbuf)];
        let (zero, index) = (self.module.uint(0), self.module.uint(index));
        let pointer =
            self.module.op(Op::AccessChain, buffer.vector_pointer, [buffer.variable, zero, index]);
        let vector = self.module.op(Op::Load, buffer.vector, [pointer]);
        slot.map_or(vector, |slot| self.ids.remember(slot, vector))
    }

    pub(super) fn indexed_constant_word(&mut self, value: Value, node: &Node) {
        let variable = self.constant_buffers[node.immediate as usize].variable;
        let word = self.operand(node.inline[0], Type::U32);
        let (uint, float) = (self.module.scalar(Type::U32), self.module.scalar(Type::F32));
        let [zero, two] = [0, 2].map(|number| self.module.uint(number));
        let index = self.module.op(Op::ShiftRightLogical, uint, [word, two]);
        let component = match self.program.fixed_component(node.inline[0]) {
            Some(component) => self.module.uint(component),
            None => {
                let three = self.module.uint(3);
                self.module.op(Op::BitwiseAnd, uint, [word, three])
            }
        };
        if let Some(found) = self.usage.field_read(self.program, node) {
            return self.indexed_field_word(value, &found, [index, component]);
        }
        let pointer_type = self.module.pointer(StorageClass::Uniform, float);
        let pointer =
            self.module.op(Op::AccessChain, pointer_type, [variable, zero, index, component]);
        let id = self.module.op(Op::Load, float, [pointer]);
        self.define(value, Type::F32, id);
    }
}
