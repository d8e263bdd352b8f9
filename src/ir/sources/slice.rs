//! Finds every node that can have a say in the value of some others.

use crate::ir::memory::Space;
use crate::ir::{Attribute, Effect, Instruction, Node, Program, Type, Value};

/// A program's dependences as a graph. Its vertices are the nodes, then a few that stand for state.
pub(super) struct Dependences<'a> {
    program: &'a Program,
    /// Each vertex with one that it needs besides its operands, sorted.
    edges: Vec<(u32, u32)>,
    /// For each node, the last whose `return` can keep it from running.
    horizons: Vec<Value>,
    /// The `return`s that depend on a condition, in order.
    early_returns: Vec<Value>,
}

// What a write leaves for a read, counted from the last node.
const LOCAL: u32 = 0;
const SHARED: u32 = 1;
/// Buffers and images, which may all be the same memory.
const DEVICE: u32 = 2;
/// Then one for each packed [`Attribute`].
const OUTPUTS: u32 = 3;

/// The state that a node reads or writes.
fn state(node: &Node) -> Option<u32> {
    let space = match node.instruction {
        Instruction::ImageLoad | Instruction::ImageStore | Instruction::ImageAtomic => {
            Space::Global
        }
        Instruction::Output | Instruction::ReadOutput => {
            let Attribute { slot, component } = node.detail();
            return Some(OUTPUTS + slot.index() as u32 * 8 + u32::from(component));
        }
        _ => node.space()?,
    };
    Some(match space {
        Space::Local => LOCAL,
        Space::Shared => SHARED,
        _ => DEVICE,
    })
}

impl<'a> Dependences<'a> {
    pub fn new(program: &'a Program) -> Self {
        let count = program.end().0;
        let (mut edges, mut early_returns) = (Vec::new(), Vec::new());
        let mut horizons = vec![Value::NONE; count as usize];
        // The constructs around the node at hand, and the loops among them.
        let (mut open, mut loops): (Vec<Value>, Vec<Value>) = Default::default();
        // The construct whose arm at hand has discarded. No output matters after that.
        let mut discarding = None;
        for value in program.values() {
            let node = &program[value];
            let mut needs = |from: Value, to: Value| edges.push((from.0, to.0));
            horizons[value.index()] = loops.first().map_or(value, |&outer| program[outer].link());
            let guard = open.last().copied();
            if matches!(node.instruction.effect(), Effect::Writes | Effect::Structure) {
                guard.into_iter().for_each(|guard| needs(value, guard));
            }
            match node.instruction {
                Instruction::Function | Instruction::If | Instruction::Switch => open.push(value),
                Instruction::Loop => {
                    open.push(value);
                    loops.push(value);
                }
                Instruction::End => {
                    needs(value, node.link());
                    let closed = open.pop();
                    loops.pop_if(|last| Some(*last) == closed);
                }
                // A loop's values depend on how often it runs.
                Instruction::Break => needs(node.link(), value),
                Instruction::Phi => needs(value, node.link()),
                Instruction::Discard => discarding = guard,
                Instruction::Else | Instruction::Case => discarding = None,
                Instruction::Return if open.len() > 1 => {
                    early_returns.extend(Some(value).filter(|_| discarding != guard));
                }
                // A function and its calls count as one, whichever argument gives which result.
                Instruction::Return => {
                    guard.into_iter().for_each(|function| needs(function, value))
                }
                Instruction::Call => {
                    needs(value, node.link());
                    needs(node.link(), value);
                }
                _ => {}
            }
            if let Some(state) = state(node).map(|state| count + state) {
                if node.instruction.effect() == Effect::Writes {
                    edges.push((state, value.0));
                }
                if node.ty != Type::Void {
                    edges.push((value.0, state));
                }
            }
        }
        edges.sort_unstable();
        Self { program, edges, horizons, early_returns }
    }

    /// The nodes that the effect of `writes` depends on, in program order.
    pub fn of(&self, writes: &[Value]) -> Vec<Value> {
        // Machine code writes its outputs at every exit, often the same value whichever is taken.
        let operands = |write: Value| self.program.operands(write);
        let (roots, horizon) = match *writes {
            [first, _, ..]
                if operands(first).len() == 1
                    && writes.iter().all(|&it| operands(it) == operands(first)) =>
            {
                (operands(first), None)
            }
            _ => (writes, writes.iter().map(|write| self.horizons[write.index()]).max()),
        };
        let count = self.program.end().0;
        let vertices = self.edges.iter().map(|&(from, to)| from.max(to) + 1).fold(count, u32::max);
        let mut is_reached = vec![false; vertices as usize];
        let returns = self.early_returns.iter().take_while(|&&it| Some(it) <= horizon);
        let mut pending: Vec<u32> = roots.iter().chain(returns).map(|value| value.0).collect();
        while let Some(vertex) = pending.pop() {
            if std::mem::replace(&mut is_reached[vertex as usize], true) {
                continue;
            }
            if vertex < count {
                pending.extend(self.program.operands(Value(vertex)).iter().map(|it| it.0));
            }
            let edges = &self.edges[self.edges.partition_point(|&(from, _)| from < vertex)..];
            pending.extend(edges.iter().take_while(|edge| edge.0 == vertex).map(|edge| edge.1));
        }
        self.program.values().filter(|value| is_reached[value.index()]).collect()
    }
}
