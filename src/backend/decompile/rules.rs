//! Applies the rules of `ir-spec/idioms.ron` to each node as it is added.

use super::graph::Graph;
use crate::backend::text::idiom::Operator;
use crate::ir::{Instruction, Node, Type, Value};

/// How many times a rule's result may be rewritten in turn.
const MAX_REWRITES: u32 = 6;

/// Which rules apply.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Scalars,
    /// The rules of `polish` too.
    Vectors,
}

impl Graph {
    /// Adds a plain operation or an idiom, or what the rules make of it.
    pub fn add(&mut self, node: Node, operands: &[Value]) -> Value {
        self.add_within(node, operands, MAX_REWRITES)
    }

    fn add_within(&mut self, node: Node, operands: &[Value], fuel: u32) -> Value {
        if fuel > 0
            && let Some(rewritten) = self.rewrite(Operator::of(&node), operands, fuel - 1)
        {
            return rewritten;
        }
        let is_sum = node.instruction == Instruction::Fadd;
        let operands = match *operands {
            [a, b] if is_sum && self.leads(b, a) => &[b, a],
            _ => operands,
        };
        self.push_lanewise(node, operands)
    }

    /// Whether a sum reads better with `term` before `other`: the sum so far comes first.
    fn leads(&self, term: Value, other: Value) -> bool {
        use Instruction::{Fadd, Fmul, Fsub, Phi};
        match (self.program[term].instruction, self.program[other].instruction) {
            (Fadd | Fsub | Phi, Fmul) => true,
            (Fmul, Fmul) => term < other,
            _ => false,
        }
    }

    /// Adds one operation of a rule's result.
    #[inline(always)]
    pub fn build(&mut self, operator: Operator, operands: &[Value], fuel: u32) -> Value {
        self.add_within(self.node_for(operator, operands), operands, fuel)
    }

    #[inline(always)]
    fn node_for(&self, operator: Operator, operands: &[Value]) -> Node {
        let instruction = match operator {
            Operator::Idiom(idiom) => return idiom.node(Type::F32),
            Operator::Plain(instruction) => instruction,
        };
        let is_signed = || self.program[operands[0]].ty == Type::I32;
        let ty = match instruction.description().result {
            Type::U32 if instruction.is_signless() && is_signed() => Type::I32,
            Type::Any => self.program.common_type(&operands[1..]),
            ty => ty,
        };
        Node::new(instruction, ty, 0)
    }
}
