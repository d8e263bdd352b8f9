//! A program of scalars and vectors that is being written from another.

use super::pattern::Outline;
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
    /// For each node, what it adds to the outline of a user.
    outlines: Vec<Outline>,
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
        let node = new.attach(*node, old.operands_of(node));
        new.push(node);
    }
}

impl Graph {
    pub fn start(&mut self, old: &Program, phase: Phase) {
        self.phase = phase;
        restart(&mut self.program, old);
        self.swizzles.refill(Value::FIRST.index(), Swizzle::whole(1));
        self.outlines.clear();
        let outline = |node: &Node| Outline::default().beneath(Operator::of(node));
        self.outlines.extend(self.program.nodes().iter().map(outline));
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

    /// The outline of an operation on these operands.
    #[inline]
    pub fn outline(&self, operands: &[Value]) -> Outline {
        let outlines = operands.iter().map(|operand| self.outlines[operand.index()]);
        outlines.fold(Outline::default(), Outline::union)
    }

    /// Adds a node as it is.
    pub fn push(&mut self, node: Node, operands: &[Value], swizzle: Swizzle) -> Value {
        let mut node = self.program.attach(node, operands);
        node.address = self.address;
        self.swizzles.push(swizzle);
        self.outlines.push(self.outline(operands).beneath(Operator::of(&node)));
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
    pub fn push_lanewise(&mut self, node: Node, operands: &[Value]) -> Value {
        let operator = Operator::of(&node);
        let is_vector = match operator {
            _ if self.phase == Phase::Scalars => false,
            Operator::Idiom(idiom) => !idiom.reduces(),
            Operator::Plain(_) => operator.lanewise().is_some(),
        };
        let lanes = operands.iter().filter(|_| is_vector).map(|&operand| self.lanes(operand));
        self.push(node, operands, Swizzle::whole(lanes.max().unwrap_or(1)))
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
    pub fn same(&self, first: Value, second: Value) -> bool {
        self.same_to(first, second, COMPARISON_DEPTH)
    }

    fn same_to(&self, first: Value, second: Value, depth: u32) -> bool {
        let (a, b) = (&self.program[first], &self.program[second]);
        let operands = || self.program.operands(first).iter().zip(self.program.operands(second));
        first == second
            || depth > 0
                && (a.instruction, a.immediate, a.ty) == (b.instruction, b.immediate, b.ty)
                && matches!(a.instruction.effect(), Effect::Operand | Effect::Pure)
                && self.swizzles[first.index()] == self.swizzles[second.index()]
                && self.program.operands(first).len() == self.program.operands(second).len()
                && operands().all(|(&first, &second)| self.same_to(first, second, depth - 1))
    }
}
