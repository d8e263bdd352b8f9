//! A program of scalars and vectors that is being written from another.

use super::rules::Phase;
use crate::backend::text::idiom::{Idiom, Operator};
use crate::backend::text::shape::Swizzle;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};
use crate::support::table::Table;

/// How far [`Graph::same`] looks into two nodes.
const COMPARISON_DEPTH: u32 = 3;

#[derive(Default)]
pub(super) struct Graph {
    pub program: Program,
    /// For each node, the lanes that it has, or that it picks from what it reads or writes.
    pub swizzles: Vec<Swizzle>,
    /// The address of the guest instruction that new nodes come from.
    pub address: u32,
    pub phase: Phase,
    /// For each node of the old program, the new one.
    map: Vec<Value>,
}

/// Empties `new`, and gives it the declarations of `old`.
fn restart(new: &mut Program, old: &Program) {
    new.clear();
    new.interface = old.interface;
    new.captures.clone_from(&old.captures);
    new.resources.clone_from(&old.resources);
    new.table.clone_from(&old.table);
}

/// Makes `new` the same as `old` but for its warnings, in the memory that it has.
pub(super) fn copy(old: &Program, new: &mut Program) {
    restart(new, old);
    for node in &old.nodes()[Value::FIRST.index()..] {
        let operands = old.operands_of(node);
        let is_pooled = operands.len() > node.inline.len();
        let node = if is_pooled { new.attach(*node, operands) } else { *node };
        new.push(node);
    }
}

impl Graph {
    pub fn start(&mut self, old: &Program, phase: Phase) {
        self.phase = phase;
        restart(&mut self.program, old);
        self.swizzles.refill(Value::FIRST.index(), Swizzle::whole(1));
        self.map.clear();
        self.map.extend((0..Value::FIRST.0).map(Value));
        self.map.resize(old.nodes().len(), Value::NONE);
    }

    /// What stands for the old `value`.
    pub fn get(&self, value: Value) -> Value {
        self.map[value.index()]
    }

    pub fn set(&mut self, value: Value, new: Value) {
        self.map[value.index()] = new;
    }

    pub fn lanes(&self, value: Value) -> u8 {
        self.swizzles[value.index()].count()
    }

    /// Adds a node as it is.
    #[inline(always)]
    pub fn push(&mut self, node: Node, operands: &[Value], swizzle: Swizzle) -> Value {
        let mut node = self.program.attach(node, operands);
        node.address = self.address;
        self.swizzles.push(swizzle);
        self.program.push(node)
    }

    pub fn constant(&mut self, bits: u32) -> Value {
        self.push_scalar(Node::new(Instruction::Constant, Type::Word, bits), &[])
    }

    /// Adds an operation on `value` and a constant, or what the rules make of it.
    pub fn with_constant(&mut self, instruction: Instruction, value: Value, bits: u32) -> Value {
        let operands = [value, self.constant(bits)];
        self.add(Node::new(instruction, instruction.description().result, 0), &operands)
    }

    /// Adds a node of one lane as it is.
    pub fn push_scalar(&mut self, node: Node, operands: &[Value]) -> Value {
        self.push(node, operands, Swizzle::whole(1))
    }

    /// Adds an operation with as many lanes as its operands have.
    #[inline(always)]
    pub fn push_lanewise(&mut self, node: Node, operands: &[Value]) -> Value {
        let is_vector = self.phase == Phase::Vectors
            && match Operator::of(&node) {
                Operator::Idiom(idiom) => !idiom.reduces(),
                plain => plain.is_lanewise(),
            };
        let mut swizzle = Swizzle::whole(1);
        if is_vector {
            let lanes = operands.iter().map(|&operand| self.lanes(operand));
            swizzle = Swizzle::whole(lanes.fold(1, u8::max));
        }
        self.push(node, operands, swizzle)
    }

    /// Adds one of the idioms that are written by hand.
    pub fn push_idiom(&mut self, idiom: Idiom, ty: Type, operands: &[Value], lanes: u8) -> Value {
        self.push(idiom.node(ty), operands, Swizzle::whole(lanes))
    }

    /// Adds a copy of a piece of structure or a call, linked as the old one is.
    pub fn push_linked(&mut self, old: &Program, value: Value, operands: &[Value], lanes: u8) {
        use Instruction::{Break, Call, Case, Else, End, Phi};
        let mut node = old[value];
        if matches!(node.instruction, Else | Case | Break | End | Phi | Call) {
            node.immediate = self.get(node.link()).0;
        }
        let new = self.push(node, operands, Swizzle::whole(lanes));
        if node.instruction == End {
            self.program[node.link()].immediate = new.0;
        }
        self.set(value, new);
    }

    /// Whether two values are known to be equal. Nothing numbers values here, and each use of a
    /// swizzle or a constant has a node of its own.
    #[inline(always)]
    pub fn same(&self, first: Value, second: Value) -> bool {
        self.same_to(first, second, COMPARISON_DEPTH)
    }

    #[inline(always)]
    fn same_to(&self, first: Value, second: Value, depth: u32) -> bool {
        let (a, b) = (&self.program[first], &self.program[second]);
        first == second
            || (a.instruction, a.immediate, a.ty) == (b.instruction, b.immediate, b.ty)
                && depth > 0
                && self.same_inside(first, second, depth - 1)
    }

    /// Compares two nodes that have the same operation.
    #[inline(never)]
    fn same_inside(&self, first: Value, second: Value, depth: u32) -> bool {
        let (a, b) = (self.program.operands(first), self.program.operands(second));
        matches!(self.program[first].instruction.effect(), Effect::Operand | Effect::Pure)
            && a.len() == b.len()
            && a.iter().zip(b).all(|(&first, &second)| self.same_to(first, second, depth))
            && self.swizzles[first.index()] == self.swizzles[second.index()]
    }
}
