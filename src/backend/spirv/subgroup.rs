//! The subgroup operations that are more than their operands in order.

use spirv::{Capability, Op, Scope};

use super::Emitter;
use super::module::Id;
use crate::ir::{Instruction, Node, Type, Value};

impl Emitter<'_> {
    pub(super) fn ballot(&mut self, value: Value, node: &Node) {
        let [condition, word, _] = node.inline;
        let condition = self.operand(condition, Type::Bool);
        let scope = self.subgroup_scope(Capability::GroupNonUniformBallot);
        let (uint, vector) = (self.module.scalar(Type::U32), self.module.vector(Type::U32, 4));
        let ballot = self.module.op(Op::GroupNonUniformBallot, vector, [scope, condition]);
        let id = match self.program.constant(word) {
            Some(word @ 0..4) => self.module.op(Op::CompositeExtract, uint, [ballot, word]),
            _ => {
                let word = self.operand(word, Type::U32);
                self.module.op(Op::VectorExtractDynamic, uint, [ballot, word])
            }
        };
        self.define(value, Type::U32, id);
    }

    pub(super) fn quad_swap(&mut self, value: Value, node: &Node) {
        let own = self.operand(node.inline[0], Type::U32);
        let scope = self.subgroup_scope(Capability::GroupNonUniformQuad);
        let direction: Id = self.module.uint((node.instruction == Instruction::QuadSwapY).into());
        let uint = self.module.scalar(Type::U32);
        let id = self.module.op(Op::GroupNonUniformQuadSwap, uint, [scope, own, direction]);
        self.define(value, Type::U32, id);
    }

    pub(super) fn subgroup_barrier(&mut self) {
        let scope = self.subgroup_scope(Capability::GroupNonUniform);
        let no_semantics = self.module.uint(0);
        self.module.body.push(Op::ControlBarrier, [scope, scope, no_semantics]);
    }

    fn subgroup_scope(&mut self, capability: Capability) -> Id {
        self.module.require(capability);
        self.module.uint(Scope::Subgroup as u32)
    }
}
