//! Constant buffers: uniform blocks, as long as the program reads.
//!
//! A block is an array of rows, each a `vec4`. If many of its words are read and none is indexed, it
//! starts with an array of `mat4`, so that one load serves four rows.

use std::ops::{Index, IndexMut, Range};

use spirv::{Decoration, Op, StorageClass};

use super::Emitter;
use super::module::{Id, Module};
use super::slots::Slots;
use crate::backend::usage::Usage;
use crate::ir::address::BUFFER_WORDS;
use crate::ir::immediates::Immediate;
use crate::ir::{CONSTANT_BUFFERS, Instruction, Node, Type, Value};
use crate::model::declarations::ROW_BYTES;
use crate::support::array_vec::ArrayVec;
use crate::{ConstantAddress, Resource};

/// How many words of a block with fields are remembered once they are loaded.
const REMEMBERED_WORDS: u32 = 2048;

const MATRIX_ROWS: u32 = 4;
const MATRIX_BYTES: u32 = MATRIX_ROWS * ROW_BYTES;
/// With fewer words read, declaring matrices takes more than their loads save.
const WORDS_FOR_MATRICES: u32 = 12;

/// One of a block's arrays.
#[derive(Clone, Copy, Default)]
struct Array {
    /// The constant that is its number in the block.
    member: Id,
    /// The types of an element and of a pointer to one.
    element: Id,
    pointer: Id,
}

#[derive(Clone, Copy, Default)]
pub(super) struct ConstantBuffer {
    /// 0 for a block with fields.
    variable: Id,
    matrices: Array,
    rows: Array,
    /// The offset at which the matrices end, and the rows start.
    first_row: u32,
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
                self.declare_arrays(place, rows.end)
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

    /// Declares the block at `place`, of this many rows.
    fn declare_arrays(&mut self, place: usize, rows: u32) -> ConstantBuffer {
        let (row, class) = (self.module.vector(Type::F32, 4), self.class_of(place));
        let is_busy =
            self.usage.fixed_words[place].is_some_and(|words| words >= WORDS_FOR_MATRICES);
        let matrices = if is_busy { rows / MATRIX_ROWS } else { 0 };
        let mut buffer =
            ConstantBuffer { first_row: matrices * MATRIX_BYTES, ..Default::default() };
        let (block, mut members) = (self.module.id(), ArrayVec::<Id, 2>::default());
        let module = &mut self.module;
        let mut add = |module: &mut Module, element: Id, length: u32, stride: u32, offset: u32| {
            let (length, number) = (module.uint(length), members.len() as u32);
            let array = module.fresh_type(Op::TypeArray, [element, length]);
            module.decorate(array, Decoration::ArrayStride, &[stride]);
            module
                .decorations
                .push(Op::MemberDecorate, [block, number, Decoration::Offset as u32, offset]);
            let _ = members.push(array);
            Array { member: module.uint(number), element, pointer: module.pointer(class, element) }
        };
        if matrices > 0 {
            let matrix = module.shared_type(Op::TypeMatrix, &[row, MATRIX_ROWS]);
            buffer.matrices = add(module, matrix, matrices, MATRIX_BYTES, 0);
            module.decorations.push(Op::MemberDecorate, [block, 0, Decoration::ColMajor as u32]);
            module
                .decorations
                .push(Op::MemberDecorate, [block, 0, Decoration::MatrixStride as u32, ROW_BYTES]);
        }
        if rows > matrices * MATRIX_ROWS {
            buffer.rows =
                add(module, row, rows - matrices * MATRIX_ROWS, ROW_BYTES, buffer.first_row);
        }
        module.globals.push_list(Op::TypeStruct, [block], &members);
        module.decorate(block, Decoration::Block, &[]);
        ConstantBuffer { variable: self.declare_descriptor(place, class, block), ..buffer }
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

    /// Loads a word as a float. Its neighbours are usually wanted too, so it loads a whole element.
    #[inline(always)]
    pub(super) fn constant_word(&mut self, node: &Node) -> Id {
        let key = Slots::matrix_key(node.immediate / MATRIX_BYTES);
        let matrix = match self.ids.loaded(key) {
            Some(matrix) => matrix,
            None => {
                let ConstantAddress { cbuf, offset } = node.detail();
                if u32::from(offset) >= self.constant_buffers[cbuf].first_row {
                    return self.word_of_row(node);
                }
                self.load_matrix(node.detail(), key)
            }
        };
        // The block's declaration has declared the float.
        let (float, word) = (self.module.declared_float(), node.immediate / 4);
        self.module.op(Op::CompositeExtract, float, [matrix, word / 4 % MATRIX_ROWS, word % 4])
    }

    #[inline(never)]
    fn load_matrix(&mut self, ConstantAddress { cbuf, offset }: ConstantAddress, key: u64) -> Id {
        let index = self.module.uint(u32::from(offset) / MATRIX_BYTES);
        self.load_element(cbuf, |buffer| buffer.matrices, index, key)
    }

    #[inline(never)]
    fn word_of_row(&mut self, node: &Node) -> Id {
        let (ConstantAddress { cbuf, offset }, key) =
            (node.detail(), Slots::row_key(node.immediate, Value::NONE));
        let row = match self.ids.loaded(key) {
            Some(row) => row,
            None if self.constant_buffers[cbuf].variable == 0 => return self.load_field(node),
            None => {
                let distance = u32::from(offset) - self.constant_buffers[cbuf].first_row;
                let index = self.module.uint(distance / ROW_BYTES);
                self.load_element(cbuf, |buffer| buffer.rows, index, key)
            }
        };
        let float = self.module.declared_float();
        self.module.op(Op::CompositeExtract, float, [row, node.immediate / 4 % 4])
    }

    #[inline(never)]
    fn load_field(&mut self, node: &Node) -> Id {
        // A block has fields only if they cover all that is read.
        let found = self.usage.field_read(self.program, node);
        found.map_or(0, |found| self.field_word(&found, node.detail()))
    }

    #[inline(always)]
    fn load_element(
        &mut self,
        cbuf: u8,
        array: fn(&ConstantBuffer) -> Array,
        index: Id,
        key: u64,
    ) -> Id {
        let buffer = &self.constant_buffers[cbuf];
        let Array { member, element, pointer } = array(buffer);
        let loaded = self.module.load_element(pointer, element, [buffer.variable, member, index]);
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
        self.load_element(cbuf, |buffer| buffer.rows, index, key)
    }

    fn with_number(&mut self, op: Op, value: Value, number: u32) -> Id {
        let operands = [self.operand(value, Type::U32), self.module.uint(number)];
        let uint = self.module.scalar(Type::U32);
        self.module.op(op, uint, operands)
    }
}
