//! Gives a type to each value that only moves bits, and a sign to integers that work for both.
//!
//! Values that flow into each other form a class, and what computes and uses them votes on its type.

use crate::ir::{Attribute, Instruction, Node, Program, Type, Value};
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
}

impl Classes {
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
        self.parents.clear();
        self.parents.extend((0..program.end().0).map(Value));
        self.votes.refill(program.nodes().len(), 0);
        self.is_open.clear();
        self.is_open.extend(program.nodes().iter().map(is_open));
        for (user, node) in (0..).map(Value).zip(program.nodes()) {
            let is_read =
                matches!(node.instruction, Instruction::IndexedConstantWord | Instruction::Load);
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
        for value in program.values() {
            if self.is_open[value.index()] && program[value].ty.is_word() {
                let root = self.root(value);
                program[value].ty = types[usize::from(self.votes[root] < 0)];
            }
        }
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
        (Instruction::Idiom, _) => node.ty,
        (_, Type::Word) => Type::Any,
        // An index or a count may have either sign.
        (instruction, Type::U32) if !instruction.is_signless() && node.ty == Type::F32 => Type::U32,
        (Instruction::Ult | Instruction::Ule | Instruction::Ugt | Instruction::Uge, _) => Type::U32,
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
    node.ty.is_word()
        && matches!(node.instruction, Phi | Select | ConstantWord | IndexedConstantWord | Load)
}

pub(super) fn infer(program: &mut Program, classes: &mut Classes) {
    let as_float = |ty: Type| match ty {
        Type::F32 => 1,
        Type::Word | Type::U32 | Type::I32 => -1,
        _ => 0,
    };
    classes.decide(program, only_moves_bits, as_float, [Type::F32, Type::I32]);

    let is_open = |node: &Node| {
        node.ty != Type::F32 && (only_moves_bits(node) || node.instruction.is_signless())
    };
    let as_signed = |ty: Type| i64::from(ty == Type::I32) - i64::from(ty == Type::U32);
    classes.decide(program, is_open, as_signed, [Type::I32, Type::U32]);
}
