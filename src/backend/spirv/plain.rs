//! Operations that are one instruction, which the spec names.

use spirv::{Capability, Decoration, GLOp, GroupOperation, Op, Scope};

use super::Emitter;
use super::generated::spelling::SPELLINGS;
use super::module::{GLSL_SET, Id, first_word};
use super::values::view;
use crate::Result;
use crate::ir::{Instruction, Node, Type, Value};

/// An operation's row in the generated table.
pub(super) struct Spelling {
    form: Form,
    shape: Shape,
    /// The opcode, in the core or the extended set.
    number: u32,
    operands: &'static [Type],
    /// Which of its ids each of the first operands is wanted by.
    views: [u8; 3],
    is_precise: bool,
    capability: Option<Capability>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Core,
    Subgroup,
    Group(GroupOperation),
    Extended,
}

/// The code that writes an operation. Nearly every node is of a shape that has code of its own.
#[derive(Clone, Copy)]
enum Shape {
    /// Nothing is written where the node stands.
    Absent,
    Core1,
    Core2,
    Extended1,
    Extended2,
    Extended3,
    /// `a + b` and its like, and `fma`: precise, on floats alone. They are most of a shader.
    Float2,
    Float3,
    General,
    Custom,
}

impl Spelling {
    pub const CUSTOM: Self = Self { shape: Shape::Custom, ..Self::core(Op::Nop, &[]) };
    pub const ABSENT: Self = Self { shape: Shape::Absent, ..Self::CUSTOM };

    const fn new(form: Form, number: u32, operands: &'static [Type]) -> Self {
        let mut shape = match (form, operands.len()) {
            (Form::Core, 1) => Shape::Core1,
            (Form::Core, 2) => Shape::Core2,
            (Form::Extended, 1) => Shape::Extended1,
            (Form::Extended, 2) => Shape::Extended2,
            (Form::Extended, 3) => Shape::Extended3,
            _ => Shape::General,
        };
        let (mut views, mut index) = ([0; 3], 0);
        while index < operands.len() && index < views.len() {
            views[index] = view(operands[index]);
            if matches!(operands[index], Type::Any) {
                shape = Shape::General;
            }
            index += 1;
        }
        Self { form, shape, number, operands, views, is_precise: false, capability: None }
    }

    pub const fn core(op: Op, operands: &'static [Type]) -> Self {
        Self::new(Form::Core, op as u32, operands)
    }

    pub const fn subgroup(op: Op, operands: &'static [Type]) -> Self {
        Self::new(Form::Subgroup, op as u32, operands)
    }

    pub const fn reduce(op: Op, operands: &'static [Type]) -> Self {
        Self::new(Form::Group(GroupOperation::Reduce), op as u32, operands)
    }

    pub const fn prefix(op: Op, operands: &'static [Type]) -> Self {
        Self::new(Form::Group(GroupOperation::ExclusiveScan), op as u32, operands)
    }

    pub const fn extended(op: GLOp, operands: &'static [Type]) -> Self {
        Self::new(Form::Extended, op as u32, operands)
    }

    pub const fn precise(self) -> Self {
        let shape = match (self.shape, self.views) {
            (Shape::Core2, [1, 1, _]) => Shape::Float2,
            (Shape::Extended3, [1, 1, 1]) => Shape::Float3,
            _ => self.shape,
        };
        Self { is_precise: true, shape, ..self }
    }

    pub const fn needing(self, capability: Capability) -> Self {
        Self { capability: Some(capability), shape: Shape::General, ..self }
    }
}

impl Emitter<'_> {
    /// Writes every node.
    pub(super) fn nodes(&mut self) -> Result<()> {
        match self.program.interface.may_contract {
            true => self.nodes_where::<true>(),
            false => self.nodes_where::<false>(),
        }
    }

    #[inline(never)]
    fn nodes_where<const MAY_CONTRACT: bool>(&mut self) -> Result<()> {
        for (node, index) in self.program.nodes().iter().zip(0..) {
            let (value, spelling) = (Value(index), &SPELLINGS[node.instruction as usize]);
            let is_exact = !MAY_CONTRACT || node.immediate == Node::KEPT_PRECISE;
            match spelling.shape {
                Shape::Absent => {}
                Shape::Float2 => self.float::<2, 5>(value, node, spelling, is_exact),
                Shape::Float3 => self.float::<3, 8>(value, node, spelling, is_exact),
                _ => self.other(value, node, spelling, is_exact)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn float<const OPERANDS: usize, const WORDS: usize>(
        &mut self,
        value: Value,
        node: &Node,
        spelling: &Spelling,
        is_exact: bool,
    ) {
        let operands = self.operands(node, spelling, |_| view(Type::F32));
        let id = self.fixed::<OPERANDS, WORDS>(Type::F32, spelling, operands);
        self.define(value, Type::F32, id);
        if is_exact {
            self.module.decorations.push(Op::Decorate, [id, Decoration::NoContraction as u32]);
        }
    }

    #[inline(always)]
    fn other(
        &mut self,
        value: Value,
        node: &Node,
        spelling: &Spelling,
        is_exact: bool,
    ) -> Result<()> {
        let id = match spelling.shape {
            Shape::Custom if node.instruction == Instruction::Extract => {
                self.extract(value, node);
                return Ok(());
            }
            Shape::Custom => {
                return self.custom(value, node).map_err(|error| node.blame(error));
            }
            Shape::Core1 => self.typed::<1, 4>(node, spelling),
            Shape::Core2 => self.typed::<2, 5>(node, spelling),
            Shape::Extended1 => self.typed::<1, 6>(node, spelling),
            Shape::Extended2 => self.typed::<2, 7>(node, spelling),
            Shape::Extended3 => self.typed::<3, 8>(node, spelling),
            _ => self.general(node, spelling),
        };
        self.define(value, node.ty, id);
        if spelling.is_precise && is_exact {
            self.module.decorations.push(Op::Decorate, [id, Decoration::NoContraction as u32]);
        }
        Ok(())
    }

    #[inline(always)]
    fn typed<const OPERANDS: usize, const WORDS: usize>(
        &mut self,
        node: &Node,
        spelling: &Spelling,
    ) -> Id {
        let operands = self.operands(node, spelling, |index| spelling.views[index]);
        self.fixed::<OPERANDS, WORDS>(node.ty, spelling, operands)
    }

    /// The ids of the first operands, given the view of each.
    #[inline(always)]
    fn operands<const N: usize>(
        &mut self,
        node: &Node,
        spelling: &Spelling,
        view: impl Fn(usize) -> u8,
    ) -> [Id; N] {
        let mut ids = [0; N];
        for (index, id) in ids.iter_mut().enumerate() {
            let operand = node.inline[index];
            *id = match self.ids.of(operand, view(index)) {
                Some(id) => id,
                None => self.materialize(operand, spelling.operands[index]),
            };
        }
        ids
    }

    #[inline(always)]
    fn fixed<const OPERANDS: usize, const WORDS: usize>(
        &mut self,
        result: Type,
        spelling: &Spelling,
        operands: [Id; OPERANDS],
    ) -> Id {
        let (ty, id) = (self.module.scalar(result), self.module.id());
        let mut words: [u32; WORDS] = [0; WORDS];
        if WORDS - OPERANDS == 3 {
            words[..3].copy_from_slice(&[(WORDS as u32) << 16 | spelling.number, ty, id]);
        } else {
            words[..5].copy_from_slice(&[
                first_word(Op::ExtInst, WORDS),
                ty,
                id,
                GLSL_SET,
                spelling.number,
            ]);
        }
        words[WORDS - OPERANDS..].copy_from_slice(&operands);
        self.module.body.words.extend_from_slice(&words);
        id
    }

    #[inline(never)]
    fn general(&mut self, node: &Node, spelling: &Spelling) -> Id {
        let mut ids = [0; 4];
        for ((id, &operand), &ty) in
            ids.iter_mut().zip(self.program.operands_of(node)).zip(spelling.operands)
        {
            *id = self.operand(operand, if ty == Type::Any { node.ty } else { ty });
        }
        if let Some(capability) = spelling.capability {
            self.module.require(capability);
        }
        let [a, b, c, d] = ids;
        let (ty, id) = (self.module.scalar(node.ty), self.module.id());
        let (op, fixed, mut words): (u32, usize, [u32; 9]) = match spelling.form {
            Form::Core => (spelling.number, 3, [0, ty, id, a, b, c, d, 0, 0]),
            Form::Extended => {
                (Op::ExtInst as u32, 5, [0, ty, id, GLSL_SET, spelling.number, a, b, c, d])
            }
            Form::Group(operation) => {
                let scope = self.module.uint(Scope::Subgroup as u32);
                (spelling.number, 5, [0, ty, id, scope, operation as u32, a, b, c, d])
            }
            Form::Subgroup => {
                self.module.require(Capability::GroupNonUniform);
                (
                    spelling.number,
                    4,
                    [0, ty, id, self.module.uint(Scope::Subgroup as u32), a, b, c, d, 0],
                )
            }
        };
        // Writing every word and then dropping the spare ones is cheaper than a loop.
        let (count, body) = (fixed + spelling.operands.len(), &mut self.module.body.words);
        words[0] = (count as u32) << 16 | op;
        body.extend_from_slice(&words);
        body.truncate(body.len() + count - words.len());
        id
    }

    pub(super) fn high_product(&mut self, value: Value, node: &Node, op: Op) {
        let factors = [node.inline[0], node.inline[1]].map(|factor| self.operand(factor, node.ty));
        let word = self.module.scalar(node.ty);
        let pair = self.module.shared_type(Op::TypeStruct, &[word, word]);
        let halves = self.module.op(op, pair, factors);
        let high = self.module.op(Op::CompositeExtract, word, [halves, 1]);
        self.define(value, node.ty, high);
    }

    pub(super) fn reciprocal(&mut self, value: Value, node: &Node) {
        let divisor = self.operand(node.inline[0], Type::F32);
        let (float, one) = (self.module.scalar(Type::F32), self.module.one());
        let id = self.module.op(Op::FDiv, float, [one, divisor]);
        self.define(value, Type::F32, id);
    }
}
