//! Operations that are one instruction, which the spec names.

use spirv::{Capability, Decoration, GLOp, Op, Scope};

use super::Emitter;
use super::generated::spelling::SPELLINGS;
use super::module::{GLSL_SET, Id, first_word};
use crate::ir::{Effect, Node, Type, Value};

/// An operation's row in the generated table.
pub(super) struct Spelling {
    form: Form,
    /// The opcode, in the core or the extended set.
    number: u32,
    operands: &'static [Type],
    is_precise: bool,
    capability: Option<Capability>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Custom,
    Core,
    Subgroup,
    Extended,
}

impl Spelling {
    pub const CUSTOM: Self = Self::new(Form::Custom, 0, &[]);

    const fn new(form: Form, number: u32, operands: &'static [Type]) -> Self {
        Self { form, number, operands, is_precise: false, capability: None }
    }

    pub const fn core(op: Op, operands: &'static [Type]) -> Self {
        Self::new(Form::Core, op as u32, operands)
    }

    pub const fn subgroup(op: Op, operands: &'static [Type]) -> Self {
        Self::new(Form::Subgroup, op as u32, operands)
    }

    pub const fn extended(op: GLOp, operands: &'static [Type]) -> Self {
        Self::new(Form::Extended, op as u32, operands)
    }

    pub const fn precise(self) -> Self {
        Self { is_precise: true, ..self }
    }

    pub const fn needing(self, capability: Capability) -> Self {
        Self { capability: Some(capability), ..self }
    }
}

impl Emitter<'_> {
    /// Writes the node if the table spells it or it needs nothing written, and says whether so.
    #[inline(always)]
    pub(super) fn try_plain(&mut self, value: Value, node: &Node) -> bool {
        let spelling: &Spelling = &SPELLINGS[node.instruction as usize];
        if spelling.form == Form::Custom {
            return node.instruction == Node::NOP.instruction
                || node.instruction.effect() == Effect::Operand;
        }
        let mut ids: [Id; 4] = [0; 4];
        for ((id, &operand), &ty) in
            ids.iter_mut().zip(self.program.operands_of(node)).zip(spelling.operands)
        {
            *id = self.operand(operand, if ty == Type::Any { node.ty } else { ty });
        }
        let [a, b, c, d] = ids;
        let (ty, id) = (self.module.scalar(node.ty), self.module.id());
        // Writing every word and then dropping the spare ones is cheaper than a loop.
        let (op, fixed, mut words): (u32, usize, [u32; 9]) = match spelling.form {
            Form::Extended => {
                (Op::ExtInst as u32, 5, [0, ty, id, GLSL_SET, spelling.number, a, b, c, d])
            }
            Form::Subgroup => {
                self.module.require(Capability::GroupNonUniform);
                (
                    spelling.number,
                    4,
                    [0, ty, id, self.module.uint(Scope::Subgroup as u32), a, b, c, d, 0],
                )
            }
            _ => (spelling.number, 3, [0, ty, id, a, b, c, d, 0, 0]),
        };
        let count: usize = fixed + spelling.operands.len();
        words[0] = (count as u32) << 16 | op;
        let body: &mut Vec<u32> = &mut self.module.body.words;
        let start: usize = body.len();
        body.extend_from_slice(&words);
        body.truncate(start + count);

        if spelling.is_precise {
            let decoration: [u32; 3] =
                [first_word(Op::Decorate, 3), id, Decoration::NoContraction as u32];
            self.module.decorations.words.extend_from_slice(&decoration);
        }
        if let Some(capability) = spelling.capability {
            self.module.require(capability);
        }
        self.define(value, node.ty, id);
        true
    }

    /// `op` gives both halves of the product, as a structure.
    pub(super) fn high_product(&mut self, value: Value, node: &Node, op: Op) {
        let factors: [Id; 2] =
            [node.inline[0], node.inline[1]].map(|factor: Value| self.operand(factor, node.ty));
        let word: Id = self.module.scalar(node.ty);
        let pair: Id = self.module.shared_type(Op::TypeStruct, &[word, word]);
        let halves: Id = self.module.op(op, pair, factors);
        let high: Id = self.module.op(Op::CompositeExtract, word, [halves, 1]);
        self.define(value, node.ty, high);
    }

    pub(super) fn reciprocal(&mut self, value: Value, node: &Node) {
        let divisor: Id = self.operand(node.inline[0], Type::F32);
        let (float, one) = (self.module.scalar(Type::F32), self.module.one());
        let id: Id = self.module.op(Op::FDiv, float, [one, divisor]);
        self.define(value, Type::F32, id);
    }
}
