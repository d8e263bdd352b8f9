//! Gives a type to each value that only moves bits, and a sign to integers that work for both.
//!
//! Values that flow into each other form a class, and what computes and uses them votes on its type.

use super::varyings::Varyings;
use crate::backend::text::idiom::Idiom;
use crate::ir::{Attribute, Instruction, LOCATIONS, Node, Program, Type, Value};
use crate::support::table::Table;

/// Outweighs any number of votes.
const VETO: i64 = 1 << 32;

/// Disjoint sets of values, each with a sum of votes.
#[derive(Default)]
pub(super) struct Classes {
    parents: Vec<Value>,
    votes: Vec<i64>,
    /// For each value, whether its type is yet to be decided.
    is_open: Vec<bool>,
    open: Vec<Value>,
    varyings: Varyings,
}

impl Classes {
    #[inline]
    fn root(&mut self, mut value: Value) -> usize {
        while self.parents[value.index()] != value {
            let grandparent = self.parents[self.parents[value.index()].index()];
            self.parents[value.index()] = grandparent;
            value = grandparent;
        }
        value.index()
    }

    fn join(&mut self, first: Value, second: Value) {
        let (first, second) = (self.root(first), self.root(second));
        if first != second {
            self.parents[first.max(second)] = Value(first.min(second) as u32);
            self.votes[first.min(second)] += self.votes[first.max(second)];
        }
    }

    fn vote(&mut self, value: Value, weight: i64) {
        let root = self.root(value);
        self.votes[root] += weight;
    }

    /// Gives each node that `is_open` the first of `types`, unless the votes of its class are
    /// negative. A class is open nodes that flow into each other, and `weight` gives the vote of each
    /// type that computes or uses one.
    fn decide(
        &mut self,
        program: &mut Program,
        is_open: impl Fn(&Node) -> bool,
        weight: impl Fn(Type) -> i64,
        types: [Type; 2],
    ) {
        self.open.clear();
        self.open.extend(
            program.nodes().iter().filter(|node| is_open(node)).map(|it| program.name_of(it)),
        );
        if self.open.is_empty() {
            return;
        }
        // Only the entries of open values are read.
        self.parents.resize(program.nodes().len(), Value::NONE);
        self.votes.resize(program.nodes().len(), 0);
        self.is_open.refill(program.nodes().len(), false);
        for &value in &self.open {
            self.is_open[value.index()] = true;
            (self.parents[value.index()], self.votes[value.index()]) = (value, 0);
        }
        for (user, node) in (0..).map(Value).zip(program.nodes()) {
            let is_open = |value: &Value| self.is_open[value.index()];
            if !is_open(&user) && !program.operands_of(node).iter().any(is_open) {
                continue;
            }
            use Instruction::{IndexedConstantWord, Load, VertexInput};
            let is_read = matches!(node.instruction, IndexedConstantWord | Load | VertexInput);
            if self.varyings.written_by(node).is_some() {
                continue;
            }
            // The operands of a read are its address, which has nothing to do with its type.
            let shares = self.is_open[user.index()] && !is_read;
            for (position, &operand) in program.operands_of(node).iter().enumerate() {
                let source = || &program[operand];
                match (shares && source().ty.is_word(), self.is_open[operand.index()]) {
                    (true, true) => self.join(user, operand),
                    (true, false) if loses_bits_as_float(source()) => {
                        self.vote(user, weight(Type::Word) * VETO);
                    }
                    (true, false) if source().instruction == Instruction::Constant => {}
                    (true, false) => self.vote(user, weight(source().ty)),
                    (false, true) => self.vote(operand, weight(wanted(program, node, position))),
                    (false, false) => {}
                }
            }
        }
        for place in 0..self.open.len() {
            let value = self.open[place];
            if program[value].ty.is_word() {
                let root = self.root(value);
                program[value].ty = types[usize::from(self.votes[root] < 0)];
            }
        }
    }

    /// For each open input, the lowest and the highest sum of votes among the classes that read it.
    fn votes_on_inputs(&mut self, program: &Program) -> [(i64, i64); LOCATIONS] {
        let mut ranges = [(0, 0); LOCATIONS];
        for place in 0..self.open.len() {
            let value = self.open[place];
            if let Some(location) = self.varyings.read_by(&program[value]) {
                let (root, (lowest, highest)) = (self.root(value), ranges[location]);
                ranges[location] = (self.votes[root].min(lowest), self.votes[root].max(highest));
            }
        }
        ranges
    }
}

fn loses_bits_as_float(node: &Node) -> bool {
    let float = f32::from_bits(node.immediate);
    node.instruction == Instruction::Constant && (float.is_nan() || float.is_subnormal())
}

/// The type in which `node` reads an operand. `Word` is any integer, and `Any` anything.
fn wanted(program: &Program, node: &Node, position: usize) -> Type {
    let Some(operand) = node.instruction.description().operands.get(position) else {
        return node.ty;
    };
    match (node.instruction, operand.ty) {
        (Instruction::Output, _) => program.interface.output_type(node.detail::<Attribute>().slot),
        _ if Idiom::of(node) == Some(Idiom::UnpackHalves) => Type::U32,
        (Instruction::Idiom, _) => node.ty,
        (_, Type::Word) => Type::Any,
        // An index or a count may have either sign.
        (Instruction::IndexedConstantWord, _) => Type::Word,
        (instruction, Type::U32) if !instruction.is_signless() && node.ty == Type::F32 => Type::U32,
        (Instruction::Ult | Instruction::Ule | Instruction::Ugt | Instruction::Uge, _) => Type::U32,
        (Instruction::Udiv | Instruction::Urem, ty) => ty,
        (Instruction::Umin | Instruction::Umax | Instruction::Ubfe | Instruction::Ushr, ty)
            if position == 0 =>
        {
            ty
        }
        (_, Type::U32) => Type::Word,
        (_, ty) => ty,
    }
}

fn only_moves_bits(node: &Node) -> bool {
    use Instruction::{ConstantWord, IndexedConstantWord, Load, Phi, Select};
    static MOVES: [bool; Instruction::COUNT] =
        Instruction::table(&[Phi, Select, ConstantWord, IndexedConstantWord, Load]);
    MOVES[node.instruction as usize] && node.ty.is_word()
}

pub(super) fn infer(program: &mut Program, varyings: Varyings, classes: &mut Classes) {
    classes.varyings = varyings;
    let is_untyped = |node: &Node| only_moves_bits(node) || varyings.read_by(node).is_some();
    let as_float = |ty: Type| match ty {
        Type::F32 => 1,
        Type::Word | Type::U32 | Type::I32 => -1,
        _ => 0,
    };
    classes.decide(program, is_untyped, as_float, [Type::F32, Type::I32]);
    // One lane that is used as a float keeps its whole vector a float.
    let is_integer =
        classes.votes_on_inputs(program).map(|(lowest, highest)| lowest < 0 && highest == 0);
    varyings.type_inputs(
        program,
        &classes.open,
        is_integer.map(|it| if it { Type::I32 } else { Type::F32 }),
    );

    let is_open =
        |node: &Node| node.ty != Type::F32 && (is_untyped(node) || node.instruction.is_signless());
    let as_signed = |ty: Type| i64::from(ty == Type::I32) - i64::from(ty == Type::U32);
    classes.decide(program, is_open, as_signed, [Type::I32, Type::U32]);
    let votes = classes.votes_on_inputs(program);
    let types = std::array::from_fn(|location| match votes[location] {
        _ if !is_integer[location] => Type::F32,
        (lowest, highest) if lowest + highest < 0 => Type::U32,
        _ => Type::I32,
    });
    varyings.type_inputs(program, &classes.open, types);
    varyings.type_outputs(program);
}
