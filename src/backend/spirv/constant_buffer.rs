//! Constant buffers: uniform blocks of `vec4`, as long as the program reads.

use std::ops::{Index, IndexMut, Range};

use spirv::{Decoration, Op, StorageClass};

use super::Emitter;
use super::module::Id;
use super::slots::Slots;
use crate::backend::usage::{CONSTANT_BUFFERS, Usage};
use crate::ir::address::BUFFER_WORDS;
use crate::ir::immediates::Immediate;
use crate::ir::{Instruction, Node, Type, Value};
use crate::model::declarations::ROW_BYTES;
use crate::{ConstantAddress, Resource};

/// How many words of a block with fields are remembered once they are loaded.
const REMEMBERED_WORDS: u32 = 2048;

#[derive(Clone, Copy, Default)]
pub(super) struct ConstantBuffer {
    /// 0 for a block with fields.
    variable: Id,
    /// The types of a row and of a pointer to one, and the constant 0.
    row: Id,
    row_pointer: Id,
    zero: Id,
    /// In a block with fields, whose vectors may start at any word: the first word in use, and the
    /// slot that remembers it.
    first_word: u32,
    first_slot: usize,
}

impl ConstantBuffer {
    /// The slot that remembers the field or row that starts at `offset`.
    pub fn word_slot(&self, offset: u32) -> Option<usize> {
        let distance = offset / 4 - self.first_word;
        (distance < REMEMBERED_WORDS).then_some(self.first_slot + distance as usize)
    }
}

/// By their numbers. Entries that a program does not use are never read, and so may be stale.
pub(super) struct ConstantBuffers([ConstantBuffer; CONSTANT_BUFFERS.next_power_of_two()]);

impl Default for ConstantBuffers {
    fn default() -> Self {
        Self([ConstantBuffer::default(); _])
    }
}

impl Index<u8> for ConstantBuffers {
    type Output = ConstantBuffer;

    fn index(&self, cbuf: u8) -> &ConstantBuffer {
        &self.0[usize::from(cbuf) % self.0.len()]
    }
}

impl IndexMut<u8> for ConstantBuffers {
    fn index_mut(&mut self, cbuf: u8) -> &mut ConstantBuffer {
        &mut self.0[usize::from(cbuf) % self.0.len()]
    }
}

/// The whole rows that a constant buffer is read in.
fn used_rows(descriptor: &Resource) -> Option<Range<u32>> {
    let bytes = descriptor.used_bytes.as_ref()?;
    Some(bytes.start / ROW_BYTES..bytes.end.div_ceil(ROW_BYTES))
}

fn remembered_words(rows: Range<u32>) -> usize {
    (4 * rows.len()).min(REMEMBERED_WORDS as usize)
}

/// How many slots the blocks with fields may reserve.
pub(super) fn field_slots(usage: &Usage) -> usize {
    let declared = usage.descriptors.iter().take_while(|_| usage.declared.is_present);
    declared.filter_map(used_rows).map(remembered_words).sum()
}

impl Emitter<'_> {
    pub(super) fn declare_constant_buffers(&mut self) {
        for (place, descriptor) in self.usage.descriptors.iter().enumerate() {
            let Some(rows) = used_rows(descriptor) else { continue };
            let buffer = if self.usage.fields(place).is_empty() {
                let (row, length) = (self.module.vector(Type::F32, 4), self.module.uint(rows.end));
                let array = self.module.fresh_type(Op::TypeArray, [row, length]);
                self.module.decorate(array, Decoration::ArrayStride, &[ROW_BYTES]);
                let (block, class) = (self.module.block(array), self.class_of(place));
                ConstantBuffer {
                    variable: self.declare_descriptor(place, class, block),
                    row,
                    row_pointer: self.module.pointer(class, row),
                    zero: self.module.uint(0),
                    ..ConstantBuffer::default()
                }
            } else {
                self.declare_fields(place);
                ConstantBuffer {
                    first_word: 4 * rows.start,
                    first_slot: self.ids.reserve(remembered_words(rows)),
                    ..ConstantBuffer::default()
                }
            };
            self.constant_buffers[descriptor.cbuf] = buffer;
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

    /// Loads a word as a float. Its neighbours are usually wanted too, so it loads the whole row.
    #[inline(always)]
    pub(super) fn constant_word(&mut self, node: &Node) -> Id {
        let row = match self.ids.loaded(Slots::row_key(node.immediate, Value::NONE)) {
            Some(row) => row,
            None => match self.load_fixed_row(node) {
                0 => return self.load_field(node),
                row => row,
            },
        };
        // The block's declaration has declared the float.
        let float = self.module.declared_scalar(Type::F32);
        self.module.op(Op::CompositeExtract, float, [row, node.immediate / 4 % 4])
    }

    /// The row that a `constant_word` is in, or 0 if its block has fields.
    #[inline(always)]
    fn load_fixed_row(&mut self, node: &Node) -> Id {
        let ConstantAddress { cbuf, offset } = node.detail();
        if self.constant_buffers[cbuf].variable == 0 {
            return 0;
        }
        let index = self.module.row_index(u32::from(offset) / ROW_BYTES);
        self.load_row(cbuf, index, Slots::row_key(node.immediate, Value::NONE))
    }

    #[inline(never)]
    fn load_field(&mut self, node: &Node) -> Id {
        // A block has fields only if they cover all that is read.
        let found = self.usage.field_read(self.program, node);
        found.map_or(0, |found| self.field_word(&found, node.detail()))
    }

    #[inline(always)]
    fn load_row(&mut self, cbuf: u8, index: Id, key: u64) -> Id {
        let ConstantBuffer { variable, row, row_pointer, zero, .. } = self.constant_buffers[cbuf];
        let loaded = self.module.load_element(row_pointer, row, [variable, zero, index]);
        self.ids.remember_load(key, loaded)
    }

    pub(super) fn indexed_constant_word(&mut self, value: Value, node: &Node) {
        let (cbuf, word) = (node.immediate as u8, node.inline[0]);
        let variable = self.constant_buffers[cbuf].variable;
        let (fixed, float) = (self.program.fixed_component(word), self.module.scalar(Type::F32));
        if let Some(component) = fixed.filter(|_| variable != 0) {
            let row = self.indexed_row(cbuf, word);
            let id = self.module.op(Op::CompositeExtract, float, [row, component]);
            return self.define(value, Type::F32, id);
        }
        let index = self.with_number(Op::ShiftRightLogical, word, 2);
        let component = match fixed {
            Some(component) => self.module.uint(component),
            None => self.with_number(Op::BitwiseAnd, word, 3),
        };
        if let Some(found) = self.usage.field_read(self.program, node) {
            return self.indexed_field_word(value, &found, [index, component]);
        }
        let (pointer, zero) =
            (self.module.pointer(StorageClass::Uniform, float), self.module.uint(0));
        let id = self.module.load_element(pointer, float, [variable, zero, index, component]);
        self.define(value, Type::F32, id);
    }

    /// The row that holds a `word` whose component is fixed. Rows that share a base are written as
    /// sums with it, which drivers turn into the offsets of their loads.
    fn indexed_row(&mut self, cbuf: u8, word: Value) -> Id {
        let (base, distance) = match self.program.split_constant(word) {
            (base, distance) if distance < BUFFER_WORDS => (base, distance),
            _ => (word, 0),
        };
        let key =
            Slots::row_key(ConstantAddress { cbuf, offset: 4 * distance as u16 }.pack(), base);
        if let Some(row) = self.ids.loaded(key) {
            return row;
        }
        // A sum that may wrap around is shifted whole.
        let mask = self.program.with_constant(base, Instruction::BitAnd).map(|(_, mask)| mask);
        let is_plain_sum =
            mask.unwrap_or_else(|| self.program.bounds(base).1).checked_add(distance).is_some();
        let mut index =
            self.with_number(Op::ShiftRightLogical, if is_plain_sum { base } else { word }, 2);
        if is_plain_sum && distance >= 4 {
            let (uint, rows) = (self.module.scalar(Type::U32), self.module.uint(distance / 4));
            index = self.module.op(Op::IAdd, uint, [index, rows]);
        }
        self.load_row(cbuf, index, key)
    }

    fn with_number(&mut self, op: Op, value: Value, number: u32) -> Id {
        let operands = [self.operand(value, Type::U32), self.module.uint(number)];
        let uint = self.module.scalar(Type::U32);
        self.module.op(op, uint, operands)
    }
}
