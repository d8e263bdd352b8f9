//! What only source has: names, uniform blocks with members, and push constants.

use std::fmt::{Display, Write};

use spirv::{Decoration, Op, StorageClass};

use super::Emitter;
use super::module::Id;
use super::section::Section;
use crate::backend::declared::fields::{Field, FieldName, Found};
use crate::ir::{Node, Type, Value};
use crate::model::declarations::ROW_BYTES;
use crate::{ConstantAddress, ScalarType};

/// The longest name that is written. The instruction's count of words allows far more.
const MOST_NAME_BYTES: usize = 4096;

impl Emitter<'_> {
    pub(super) fn class_of(&self, place: usize) -> StorageClass {
        if self.usage.is_pushed(place) { StorageClass::PushConstant } else { StorageClass::Uniform }
    }

    /// Declares the uniform block at `place` with its fields, unless an earlier element has.
    #[inline(never)]
    pub(super) fn declare_fields(&mut self, place: usize) {
        let usage = self.usage;
        if usage.owner(place) != place {
            return;
        }
        self.named.types.clear();
        for field in usage.fields(place) {
            let mut ty = self.texel_type(field.ty, field.lanes.into());
            if let Some(rows) = field.rows {
                let length = self.module.uint(rows);
                ty = self.module.fresh_type(Op::TypeArray, [ty, length]);
                self.module.decorate(ty, Decoration::ArrayStride, &[ROW_BYTES]);
            }
            self.named.types.push(ty);
        }
        let block = self.module.fresh_list_type(Op::TypeStruct, &self.named.types);
        self.module.decorate(block, Decoration::Block, &[]);
        for (number, field) in (0..).zip(usage.fields(place)) {
            self.module
                .decorations
                .push(Op::MemberDecorate, [block, number, Decoration::Offset as u32, field.offset]);
            self.named.add(
                Op::MemberName,
                &[block, number],
                FieldName(&usage.declared.source, *field),
            );
        }
        self.name_block(place, block);
        let pointee = match usage.count(place) {
            1 => block,
            count => self.module.array(block, count),
        };
        self.declare_descriptor(place, self.class_of(place), pointee);
    }

    pub(super) fn name_block(&mut self, place: usize, block: Id) {
        if let Some(origin) = self.usage.origin(place) {
            let name = self.usage.declared.source.get(self.usage.declaration(origin).name);
            self.named.add(Op::Name, &[block], name);
        }
    }

    /// A pointer to a `pointee` in a field, by these further indices.
    fn field_pointer(&mut self, found: &Found<'_>, pointee: Id, indices: &[Id]) -> Id {
        let ty = self.module.pointer(self.class_of(found.place), pointee);
        let element = self.usage.origin(found.place).and_then(|origin| origin.pick());
        let element = element.map(|element| self.module.uint(element));
        let (number, id) = (self.module.uint(found.number as u32), self.module.id());
        let body = &mut self.module.body;
        let start = body.open(Op::AccessChain);
        body.extend(&[ty, id, self.descriptors[self.usage.owner(found.place)]]);
        element.iter().chain(&[number]).chain(indices).for_each(|&index| body.extend(&[index]));
        body.close(start);
        id
    }

    /// Loads the vector that has the word at `address`, and gives that word as a float.
    pub(super) fn field_word(&mut self, found: &Found<'_>, address: ConstantAddress) -> Id {
        let Field { offset, ty, lanes, rows, .. } = *found.field;
        let distance = u32::from(address.offset) - offset;
        let (row, lane) = (distance / ROW_BYTES, distance % ROW_BYTES / 4);
        let slot = self.constant_buffers[address.cbuf].word_slot(offset + row * ROW_BYTES);
        let mut id = slot.and_then(|slot| self.ids.get(slot)).unwrap_or_else(|| {
            let (vector, row) =
                (self.texel_type(ty, lanes.into()), rows.map(|_| self.module.uint(row)));
            let pointer = self.field_pointer(found, vector, row.as_slice());
            let id = self.module.op(Op::Load, vector, [pointer]);
            slot.map_or(id, |slot| self.ids.remember(slot, id))
        });
        if lanes > 1 {
            let scalar = self.texel_type(ty, 1);
            id = self.module.op(Op::CompositeExtract, scalar, [id, lane]);
        }
        self.as_float(id, ty)
    }

    fn as_float(&mut self, id: Id, ty: ScalarType) -> Id {
        let float = self.module.scalar(Type::F32);
        if ty == ScalarType::Float { id } else { self.module.op(Op::Bitcast, float, [id]) }
    }

    /// Defines `value` as the word in a field of rows. `row` counts from the start of the block.
    pub(super) fn indexed_field_word(
        &mut self,
        value: Value,
        found: &Found<'_>,
        [mut row, lane]: [Id; 2],
    ) {
        let Field { offset, ty, .. } = *found.field;
        if offset > 0 {
            let (uint, first) =
                (self.module.scalar(Type::U32), self.module.uint(offset / ROW_BYTES));
            row = self.module.op(Op::ISub, uint, [row, first]);
        }
        let scalar = self.texel_type(ty, 1);
        let pointer = self.field_pointer(found, scalar, &[row, lane]);
        let loaded = self.module.op(Op::Load, scalar, [pointer]);
        let id = self.as_float(loaded, ty);
        self.define(value, Type::F32, id);
    }

    /// The element of an array of buffers that `node` accesses, if source names it.
    pub(super) fn picked_element(&mut self, node: &Node) -> Option<Id> {
        let element = self.usage.origin(self.usage.resource(node.resource())?)?.pick()?;
        Some(self.module.uint(element))
    }

    /// Names the variables, and puts all names after the entry point's modes.
    #[inline(never)]
    pub(super) fn write_names(&mut self) {
        let (usage, source) = (self.usage, &self.usage.declared.source);
        for (place, link) in usage.declared.links.iter().enumerate() {
            let variables = [self.descriptors[place], self.images[place].samplers];
            for (origin, variable) in [link.origin, link.sampler].into_iter().zip(variables) {
                let Some(origin) = origin.filter(|it| it.owner == place && variable != 0) else {
                    continue;
                };
                let declared = usage.declaration(origin);
                let instance = source.get(declared.instance);
                self.named.add(
                    Op::Name,
                    &[variable],
                    if instance.is_empty() { source.get(declared.name) } else { instance },
                );
            }
        }
        for (is_output, used) in [(false, &usage.inputs), (true, &usage.outputs)] {
            for (slot, _) in used.iter() {
                let id = [self.stage_variable(slot, is_output)];
                match usage.declared.slot_name(is_output, slot) {
                    Some((name, Some(part))) => {
                        self.named.add(Op::Name, &id, format_args!("{name}_{part}"))
                    }
                    Some((name, None)) => self.named.add(Op::Name, &id, name),
                    None => {}
                }
            }
        }
        self.module.entry.extend(&self.named.section);
    }
}

/// The names so far, and the memory for making them.
#[derive(Default)]
pub(super) struct Named {
    section: Section,
    text: String,
    types: Vec<Id>,
}

impl Named {
    pub fn clear(&mut self) {
        self.section.clear();
    }

    fn add(&mut self, op: Op, operands: &[u32], name: impl Display) {
        self.text.clear();
        let _ = write!(self.text, "{name}");
        // Names are ASCII.
        self.text.truncate(MOST_NAME_BYTES);
        let start = self.section.open(op);
        self.section.extend(operands);
        self.section.string(&self.text);
        self.section.close(start);
    }
}
