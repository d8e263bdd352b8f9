//! The ids of the program's values.
//!
//! A 32-bit value has two: as an integer and as a float. Whichever is missing when it is wanted is
//! made on the spot, by a cast or a fetch, and then serves until the current arm or loop ends.

use spirv::Op;

use super::Emitter;
use super::module::Id;
use crate::ir::{Instruction, Node, Program, Type, Value};
use crate::support::table::Table;

/// A tuple's second slot says whether its elements are floats, and with this, that it is a scalar.
const SINGLE: u32 = 2;

#[derive(Default)]
pub(super) struct ValueIds {
    /// Two for each node, then the slots that `reserve` gave out. 0 is none.
    slots: Vec<Id>,
    /// The slots to empty when scopes end, oldest first.
    scoped: Vec<usize>,
}

impl ValueIds {
    pub fn clear(&mut self, program: &Program) {
        self.slots.refill(program.nodes().len() * 2, 0);
        self.scoped.clear();
    }

    /// The first of `count` new slots, for remembering other things in the same way.
    pub fn reserve(&mut self, count: usize) -> usize {
        self.slots.resize(self.slots.len() + count, 0);
        self.slots.len() - count
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<Id> {
        Some(self.slots[slot]).filter(|&id| id != 0)
    }

    #[inline(always)]
    pub fn of(&self, value: Value, view: u8) -> Option<Id> {
        self.get(value.index() * 2 + usize::from(view))
    }

    /// Fills a slot until the current scope ends.
    #[inline]
    pub fn remember(&mut self, slot: usize, id: Id) -> Id {
        self.slots[slot] = id;
        self.scoped.push(slot);
        id
    }

    pub fn scope(&self) -> usize {
        self.scoped.len()
    }

    /// Empties the slots that were filled since `scope`.
    pub fn forget_since(&mut self, scope: usize) {
        for slot in self.scoped.drain(scope..) {
            self.slots[slot] = 0;
        }
    }
}

/// Which of a value's two ids has this type.
#[inline(always)]
pub(super) const fn view(ty: Type) -> u8 {
    matches!(ty, Type::F32) as u8
}

#[inline(always)]
fn slot(value: Value, ty: Type) -> usize {
    value.index() * 2 + usize::from(view(ty))
}

impl Emitter<'_> {
    /// The id of `value`, read as `ty`.
    #[inline(always)]
    pub(super) fn operand(&mut self, value: Value, ty: Type) -> Id {
        match self.ids.slots[slot(value, ty)] {
            0 => self.materialize(value, ty),
            id => id,
        }
    }

    /// The id of a vector of `values`, or of the value itself if there is one. At most four.
    pub(super) fn vector(&mut self, values: &[Value], ty: Type) -> Id {
        let mut ids = [0; 4];
        for (id, &value) in ids.iter_mut().zip(values) {
            *id = self.operand(value, ty);
        }
        if values.len() == 1 {
            return ids[0];
        }
        let vector = self.module.vector(ty, values.len());
        self.module.op_list(Op::CompositeConstruct, vector, &ids[..values.len()])
    }

    /// Says that `id`, of type `ty`, is `value`.
    #[inline(always)]
    pub(super) fn define(&mut self, value: Value, ty: Type, id: Id) {
        self.ids.slots[slot(value, ty)] = id;
    }

    /// Says that the vector `id`, whose components have type `component`, is the tuple `value`.
    pub(super) fn define_tuple(&mut self, value: Value, component: Type, id: Id) {
        self.define(value, Type::Tuple, id);
        self.define(value, Type::F32, u32::from(component == Type::F32));
    }

    /// Says that `id`, of type `ty`, is the only element of the tuple `value`.
    pub(super) fn define_single(&mut self, value: Value, ty: Type, id: Id) {
        self.define(value, Type::Tuple, id);
        self.define(value, Type::F32, u32::from(ty == Type::F32) | SINGLE);
    }

    #[inline(always)]
    pub(super) fn extract(&mut self, value: Value, node: &Node) {
        let tuple = node.inline[0];
        let (source, layout) = (&self.program[tuple], self.ids.slots[slot(tuple, Type::F32)]);
        let ty = match source.instruction {
            Instruction::Call => self.extracted_type(source, node),
            _ if node.ty == Type::Bool => Type::Bool,
            _ if layout & !SINGLE != 0 => Type::F32,
            _ => Type::U32,
        };
        let (type_id, tuple) = (self.module.scalar(ty), self.ids.slots[slot(tuple, Type::Tuple)]);
        let id = match layout & SINGLE {
            0 => self.module.op(Op::CompositeExtract, type_id, [tuple, node.immediate]),
            _ => tuple,
        };
        self.define(value, ty, id);
    }

    #[cold]
    fn extracted_type(&self, call: &Node, extract: &Node) -> Type {
        let result = self.program.results(call.link()).get(extract.immediate as usize);
        result.map_or(extract.ty, |&result| self.program[result].ty)
    }

    /// Makes the id that `value` lacks.
    #[inline(never)]
    pub(super) fn materialize(&mut self, value: Value, ty: Type) -> Id {
        let node = &self.program[value];
        match (node.instruction, ty) {
            (Instruction::ConstantWord, Type::F32) => self.constant_word(value, node.detail()),
            (Instruction::Constant, Type::F32) => self.float_constant(value, node.immediate),
            _ => self.fetch_or_cast(value, node, ty),
        }
    }

    #[inline(never)]
    fn float_constant(&mut self, value: Value, bits: u32) -> Id {
        let float = self.module.scalar(Type::F32);
        let id = self.module.global(Op::Constant, float, [bits]);
        self.define(value, Type::F32, id);
        id
    }

    /// Says that `id`, of type `ty`, is the operand `value` until the current scope ends.
    #[inline(always)]
    pub(super) fn remember(&mut self, value: Value, ty: Type, id: Id) -> Id {
        self.ids.remember(slot(value, ty), id)
    }

    #[inline(never)]
    fn fetch_or_cast(&mut self, value: Value, node: &Node, ty: Type) -> Id {
        let wanted = slot(value, ty);
        if let Some(bits) = self.program.constant_bits(value) {
            self.ids.slots[wanted] =
                self.constant(if node.ty.is_word() { ty } else { node.ty }, bits);
            return self.ids.slots[wanted];
        }
        let other = match self.ids.get(wanted ^ 1) {
            Some(other) => other,
            None => {
                let (id, fetched) = self.fetch(value, node);
                self.ids.remember(slot(value, fetched), id);
                if slot(value, fetched) == wanted {
                    return id;
                }
                id
            }
        };
        let type_id = self.module.scalar(ty);
        let cast = self.module.op(Op::Bitcast, type_id, [other]);
        self.ids.remember(wanted, cast)
    }

    fn constant(&mut self, ty: Type, bits: u64) -> Id {
        let type_id = self.module.scalar(ty);
        match ty {
            Type::Bool => self.module.global(
                if bits != 0 { Op::ConstantTrue } else { Op::ConstantFalse },
                type_id,
                [],
            ),
            Type::U64 | Type::I64 | Type::F64 => {
                self.module.global(Op::Constant, type_id, [bits as u32, (bits >> 32) as u32])
            }
            _ => self.module.uint(bits as u32),
        }
    }

    /// Loads an operand that is not a constant, in whichever type comes naturally.
    fn fetch(&mut self, value: Value, node: &Node) -> (Id, Type) {
        match node.instruction {
            Instruction::ConstantWord => (self.constant_word(value, node.detail()), Type::F32),
            Instruction::InputAtCentroid => (self.input_at_centroid(node.detail()), Type::F32),
            _ => self.input(node.detail()),
        }
    }
}
