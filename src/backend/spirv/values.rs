//! The ids of the program's values.
//!
//! A 32-bit value has two: as an integer and as a float. Whichever is missing when it is wanted is
//! made on the spot, by a cast or a fetch.

use spirv::Op;

use super::Emitter;
use super::module::Id;
use super::slots::{Pair, Slots, view};
use crate::ir::{Instruction, Node, Type, Value};

/// Bits of a tuple's second slot: its elements are floats, and it is a scalar.
const FLOATS: u32 = 1;
const SINGLE: u32 = 2;

impl Emitter<'_> {
    /// The id of `value`, read as `ty`.
    #[inline(always)]
    pub(super) fn operand(&mut self, value: Value, ty: Type) -> Id {
        self.ids.value(value, view(ty)).unwrap_or_else(|| self.materialize(value, ty))
    }

    /// The id of a vector of `values`, or of the value itself if there is one. At most four.
    #[inline]
    pub(super) fn vector(&mut self, values: &[Value], ty: Type) -> Id {
        match *values {
            [x, y] => self.construct([x, y], ty),
            [x, y, z] => self.construct([x, y, z], ty),
            [x, y, z, w] => self.construct([x, y, z, w], ty),
            _ => self.operand(values[0], ty),
        }
    }

    fn construct<const N: usize>(&mut self, values: [Value; N], ty: Type) -> Id {
        let mut ids = [0; N];
        for (id, value) in ids.iter_mut().zip(values) {
            *id = self.operand(value, ty);
        }
        let vector = self.module.vector(ty, N);
        self.module.op(Op::CompositeConstruct, vector, ids)
    }

    /// Says that `id`, of type `ty`, is `value`.
    #[inline(always)]
    pub(super) fn define(&mut self, value: Value, ty: Type, id: Id) {
        self.ids.define(&self.ids.values[value.index()], ty, id);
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
    pub(super) fn extract(&mut self, node: &Node, own: &Pair) {
        let tuple = node.inline[0];
        if let (Some(vector), Some(FLOATS)) =
            (self.ids.value(tuple, false), self.ids.value(tuple, true))
            && node.ty != Type::Bool
        {
            let float = self.module.declared_float();
            let id = self.module.op(Op::CompositeExtract, float, [vector, node.immediate]);
            return self.ids.define(own, Type::F32, id);
        }
        self.extract_other(node, own);
    }

    #[inline(never)]
    fn extract_other(&mut self, node: &Node, own: &Pair) {
        let [tuple, layout] =
            [false, true].map(|view| self.ids.value(node.inline[0], view).unwrap_or(0));
        let source = &self.program[node.inline[0]];
        let ty = match source.instruction {
            Instruction::Call => self.extracted_type(source, node),
            _ if node.ty == Type::Bool => Type::Bool,
            _ if layout & FLOATS != 0 => Type::F32,
            _ => Type::U32,
        };
        let type_id = self.module.scalar(ty);
        let id = match layout & SINGLE {
            0 => self.module.op(Op::CompositeExtract, type_id, [tuple, node.immediate]),
            _ => tuple,
        };
        self.ids.define(own, ty, id);
    }

    #[cold]
    fn extracted_type(&self, call: &Node, extract: &Node) -> Type {
        let result = self.program.results(call.link()).get(extract.immediate as usize);
        result.map_or(extract.ty, |&result| self.program[result].ty)
    }

    /// Makes the id that `value` lacks.
    #[cold]
    #[inline(never)]
    pub(super) fn materialize(&mut self, value: Value, ty: Type) -> Id {
        let node = &self.program[value];
        // Most are float constants, which need no call.
        if (node.instruction, ty) == (Instruction::Constant, Type::F32)
            && self.module.has_scalar(Type::F32)
            && self.module.globals.has_room(4)
        {
            let id =
                self.module.global(Op::Constant, self.module.declared_float(), [node.immediate]);
            self.define(value, ty, id);
            return id;
        }
        self.fetch_or_cast(value, node, ty)
    }

    /// Says that `id`, of type `ty`, is the operand `value` until the current scope ends.
    #[inline(always)]
    fn remember(&mut self, value: Value, ty: Type, id: Id) -> Id {
        self.ids.remember(Slots::of_value(value, ty), id)
    }

    #[inline(never)]
    fn fetch_or_cast(&mut self, value: Value, node: &Node, ty: Type) -> Id {
        if let Some(bits) = self.program.constant_bits(value) {
            let id = self.constant(if node.ty.is_word() { ty } else { node.ty }, bits);
            self.define(value, ty, id);
            return id;
        }
        let other = match self.ids.value(value, !view(ty)) {
            Some(other) => other,
            None => {
                let (id, fetched) = self.fetch(node);
                self.remember(value, fetched, id);
                if view(fetched) == view(ty) {
                    return id;
                }
                id
            }
        };
        let type_id = self.module.scalar(ty);
        let cast = self.module.op(Op::Bitcast, type_id, [other]);
        self.remember(value, ty, cast)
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
            Type::F32 => self.module.global(Op::Constant, type_id, [bits as u32]),
            _ => self.module.uint(bits as u32),
        }
    }

    /// Loads an operand that is not a constant, in whichever type comes naturally.
    fn fetch(&mut self, node: &Node) -> (Id, Type) {
        match node.instruction {
            Instruction::ConstantWord => (self.constant_word(node), Type::F32),
            Instruction::InputAtCentroid => (self.input_at_centroid(node.detail()), Type::F32),
            _ => self.input(node.detail()),
        }
    }
}
