//! Operations that are one instruction, which the spec names.

use spirv::{Capability, GLOp, GroupOperation, Op, Scope};

use super::Emitter;
use super::generated::spelling::SPELLINGS;
use super::module::{GLSL_SET, Id};
use super::section::first_word;
use super::slots::{Pair, view};
use crate::Result;
use crate::ir::{Instruction, Node, Program, Type, Value};

/// How many words come before the operands of a core instruction, and of an extended one.
const CORE: usize = 3;
const EXTENDED: usize = 5;

/// An operation's row in the generated table.
pub(super) struct Spelling {
    form: Form,
    shape: Shape,
    /// The opcode, in the core or the extended set.
    number: u32,
    operands: &'static [Type],
    /// Which of its ids each of the first operands is wanted by.
    views: [bool; 3],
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
    /// Operands that are loaded where their nodes stand, which is where they are first used.
    ConstantWord,
    Input,
    Extract,
    Output,
    Select,
    Reciprocal,
    Core1,
    Core2,
    Extended1,
    Extended2,
    Extended3,
    /// `a + b` and its like: precise, on floats alone. With `ffma`, they are most of a shader.
    Float2,
    Ffma,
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
        let (mut views, mut index) = ([false; 3], 0);
        while index < operands.len() && index < views.len() {
            views[index] = view(operands[index]);
            if matches!(operands[index], Type::Any) {
                shape = Shape::General;
            }
            index += 1;
        }
        Self { form, shape, number, operands, views, is_precise: false, capability: None }
    }

    /// The first word of a core instruction, or the number of an extended one.
    const fn word(&self) -> u32 {
        match self.form {
            Form::Core => (3 + self.operands.len() as u32) << 16 | self.number,
            _ => self.number,
        }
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
            (Shape::Core2, [true, true, _]) => Shape::Float2,
            _ => self.shape,
        };
        Self { is_precise: true, shape, ..self }
    }

    pub const fn needing(self, capability: Capability) -> Self {
        Self { capability: Some(capability), shape: Shape::General, ..self }
    }
}

/// For each operation, the code that writes it and the word that names it: all that the commonest need.
static SHAPES: [(Shape, u32); Instruction::COUNT] = {
    let (mut table, mut index) = ([(Shape::Absent, 0); Instruction::COUNT], 0);
    while index < Instruction::COUNT {
        let shape = match Instruction::ALL[index] {
            Instruction::ConstantWord => Shape::ConstantWord,
            Instruction::Input => Shape::Input,
            Instruction::Extract => Shape::Extract,
            Instruction::Output => Shape::Output,
            Instruction::Select => Shape::Select,
            Instruction::Rcp => Shape::Reciprocal,
            Instruction::Ffma => Shape::Ffma,
            // Their markers write these.
            Instruction::Parameter | Instruction::Phi => Shape::Absent,
            _ => SPELLINGS[index].shape,
        };
        table[index] = (shape, SPELLINGS[index].word());
        index += 1;
    }
    table
};

const FFMA: u32 = SPELLINGS[Instruction::Ffma as usize].word();

/// The operations that may be decorated with `NoContraction`.
static PRECISE: ([Instruction; 16], usize) = {
    let (mut list, mut count, mut index) = ([Instruction::Nop; 16], 0, 0);
    while index < Instruction::COUNT {
        if SPELLINGS[index].is_precise {
            list[count] = Instruction::ALL[index];
            count += 1;
        }
        index += 1;
    }
    (list, count)
};

/// The most operations of `program` that must not contract.
pub(super) fn most_exact(program: &Program) -> u32 {
    let most: u32 = PRECISE.0[..PRECISE.1].iter().map(|&each| program.at_most(each)).sum();
    most.min(program.end().0)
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
        let (program, values) = (self.program, self.ids.values);
        for (node, own) in program.nodes().iter().zip(values) {
            let (shape, word) = &SHAPES[node.instruction as usize];
            let is_exact = !MAY_CONTRACT || node.immediate == Node::KEPT_PRECISE;
            match shape {
                Shape::Float2 => self.float::<2, CORE>(values, node, own, word, is_exact),
                Shape::Ffma => self.float::<3, EXTENDED>(values, node, own, &FFMA, is_exact),
                Shape::ConstantWord => self.load_constant_word(node, own),
                Shape::Absent => {}
                Shape::Input => self.load_input(node, own),
                Shape::Extract => self.extract(node, own),
                Shape::Output => self.output(node),
                Shape::Select => self.select(node, own),
                Shape::Reciprocal => self.reciprocal(node, own),
                Shape::Custom => self.custom(node).map_err(|error| node.blame(error))?,
                Shape::Core1 => self.typed::<1, CORE>(node, own, word, is_exact),
                Shape::Core2 => self.typed::<2, CORE>(node, own, word, is_exact),
                Shape::Extended1 => self.typed::<1, EXTENDED>(node, own, word, is_exact),
                Shape::Extended2 => self.typed::<2, EXTENDED>(node, own, word, is_exact),
                Shape::Extended3 => self.typed::<3, EXTENDED>(node, own, word, is_exact),
                Shape::General => self.general(node, own, is_exact),
            }
        }
        Ok(())
    }

    /// A word whose node stands where no block is open is loaded when it is wanted.
    #[inline(always)]
    fn load_constant_word(&mut self, node: &Node, own: &Pair) {
        if self.label != 0 {
            let id = self.constant_word(node);
            self.ids.remember_own(own, Type::F32, id);
        }
    }

    #[inline(always)]
    fn float<const OPERANDS: usize, const HEAD: usize>(
        &mut self,
        values: &[Pair],
        node: &Node,
        own: &Pair,
        word: &u32,
        is_exact: bool,
    ) {
        let mut operands = [0; OPERANDS];
        for (id, &operand) in operands.iter_mut().zip(&node.inline) {
            let [_, as_float] = &values[operand.index()];
            *id = self.ids.read(as_float).unwrap_or_else(|| self.materialize(operand, Type::F32));
        }
        // The operands have declared the float.
        let (ty, id) = (self.module.declared_float(), self.result(is_exact));
        self.fixed::<HEAD>(ty, id, *word, &operands);
        self.ids.define(own, Type::F32, id);
    }

    #[inline(always)]
    fn result(&mut self, is_exact: bool) -> Id {
        if is_exact { self.module.exact_id() } else { self.module.id() }
    }

    #[inline(always)]
    fn typed<const OPERANDS: usize, const HEAD: usize>(
        &mut self,
        node: &Node,
        own: &Pair,
        word: &u32,
        is_exact: bool,
    ) {
        let spelling = &SPELLINGS[node.instruction as usize];
        let mut operands = [0; OPERANDS];
        for (index, id) in operands.iter_mut().enumerate() {
            let operand = node.inline[index];
            *id = (self.ids.value(operand, spelling.views[index]))
                .unwrap_or_else(|| self.materialize(operand, spelling.operands[index]));
        }
        let (ty, id) = (self.module.scalar(node.ty), self.result(spelling.is_precise && is_exact));
        self.fixed::<HEAD>(ty, id, *word, &operands);
        self.ids.define(own, node.ty, id);
    }

    #[inline(always)]
    fn fixed<const HEAD: usize>(&mut self, ty: Id, id: Id, word: u32, operands: &[Id]) {
        if HEAD == CORE {
            return self.module.body.write(&[word, ty, id], operands);
        }
        let first = first_word(Op::ExtInst, EXTENDED + operands.len());
        self.module.body.write(&[first, ty, id, GLSL_SET, word], operands);
    }

    #[inline(never)]
    fn select(&mut self, node: &Node, own: &Pair) {
        let [condition, a, b] = node.inline;
        // Of untyped words, those that look like floats and those that are loaded as floats mostly are.
        let is_float = |choice: Value| match self.program[choice].instruction {
            Instruction::Constant => {
                choice == Value::ZERO || f32::from_bits(self.program[choice].immediate).is_normal()
            }
            other => other == Instruction::IndexedConstantWord,
        };
        let ty =
            if node.ty == Type::Word && is_float(a) && is_float(b) { Type::F32 } else { node.ty };
        let operands =
            [self.operand(condition, Type::Bool), self.operand(a, ty), self.operand(b, ty)];
        let type_id = self.module.scalar(ty);
        let id = self.module.op(Op::Select, type_id, operands);
        self.ids.define(own, ty, id);
    }

    #[inline(never)]
    fn general(&mut self, node: &Node, own: &Pair, is_exact: bool) {
        let spelling = &SPELLINGS[node.instruction as usize];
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
        let (ty, id) = (self.module.scalar(node.ty), self.result(spelling.is_precise && is_exact));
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
        let (count, body) = (fixed + spelling.operands.len(), &mut self.module.body);
        words[0] = (count as u32) << 16 | op;
        body.extend(&words);
        body.truncate(body.end() + count - words.len());
        self.ids.define(own, node.ty, id);
    }

    pub(super) fn high_product(&mut self, value: Value, node: &Node, op: Op) {
        let factors = [node.inline[0], node.inline[1]].map(|factor| self.operand(factor, node.ty));
        let word = self.module.scalar(node.ty);
        let pair = self.module.shared_type(Op::TypeStruct, &[word, word]);
        let halves = self.module.op(op, pair, factors);
        let high = self.module.op(Op::CompositeExtract, word, [halves, 1]);
        self.define(value, node.ty, high);
    }

    #[inline(always)]
    fn reciprocal(&mut self, node: &Node, own: &Pair) {
        let divisor = self.operand(node.inline[0], Type::F32);
        let (float, one) = (self.module.scalar(Type::F32), self.module.one());
        let id = self.module.op(Op::FDiv, float, [one, divisor]);
        self.ids.define(own, Type::F32, id);
    }
}
