//! Halves into words, words into 64-bit values, and back. SPIR-V does these through vectors.

use spirv::{GLOp, Op};

use super::Emitter;
use crate::ir::{Node, Type, Value};

impl Emitter<'_> {
    pub(super) fn pack_halves(&mut self, value: Value, node: &Node) {
        let lanes = self.vector(&node.inline[..2], Type::F32);
        let word = self.module.scalar(Type::U32);
        let id = self.module.extended(GLOp::PackHalf2x16, word, &[lanes]);
        self.define(value, Type::U32, id);
    }

    pub(super) fn unpack_half(&mut self, value: Value, node: &Node, lane: u32) {
        let word = self.operand(node.inline[0], Type::U32);
        let (float, pair) = (self.module.scalar(Type::F32), self.module.vector(Type::F32, 2));
        let lanes = self.module.extended(GLOp::UnpackHalf2x16, pair, &[word]);
        let id = self.module.op(Op::CompositeExtract, float, [lanes, lane]);
        self.define(value, Type::F32, id);
    }

    pub(super) fn pack_words(&mut self, value: Value, node: &Node) {
        let words = self.vector(&node.inline[..2], Type::U32);
        let wide = self.module.scalar(node.ty);
        let id = self.module.op(Op::Bitcast, wide, [words]);
        self.define(value, node.ty, id);
    }

    pub(super) fn unpack_word(&mut self, value: Value, node: &Node, lane: u32) {
        let wide = self.operand(node.inline[0], self.program[node.inline[0]].ty);
        let (word, pair) = (self.module.scalar(Type::U32), self.module.vector(Type::U32, 2));
        let words = self.module.op(Op::Bitcast, pair, [wide]);
        let id = self.module.op(Op::CompositeExtract, word, [words, lane]);
        self.define(value, Type::U32, id);
    }
}
