//! Which of a phi's operands each path into a join supplies.

use std::mem;

use super::{Effect, Instruction, Program, Value};
use crate::support::table::Table;

/// A path to the phis after `join`, on which each takes its operand number `index`.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub join: Value,
    pub index: u32,
}

impl Edge {
    /// Leads to no phis.
    pub const NONE: Self = Self { join: Value::NONE, index: 0 };

    /// Each phi, with its new value.
    pub fn copies(self, program: &Program) -> impl Iterator<Item = (Value, Value)> {
        let index = self.index as usize;
        (program.phi_nodes(self.join)).filter_map(move |phi| {
            Some((program.name_of(phi), *program.operands_of(phi).get(index)?))
        })
    }
}

/// For each piece of structure, the edge whose copies come just before it. That of an `if` is its
/// missing `else`, whose values the phis take first and keep unless the arm runs.
#[derive(Default)]
pub(crate) struct Edges {
    before: Vec<Edge>,
    /// For each `if`, its `else`.
    otherwise: Vec<Value>,
    /// For each open construct, the edges into its `end` so far.
    open: Vec<u32>,
    /// For each open loop, its place in `open`.
    loops: Vec<usize>,
    is_reachable: bool,
}

impl Edges {
    #[inline]
    pub fn before(&self, marker: Value) -> Option<Edge> {
        Some(self.before[marker.index()]).filter(|edge| edge.join.is_some())
    }

    /// The operand that phis take from a marker that is reached.
    pub fn operand_from(&self, marker: Value) -> usize {
        self.before(marker).map_or(0, |edge| edge.index as usize)
    }

    /// The `else` of an `if`.
    pub fn otherwise(&self, opener: Value) -> Option<Value> {
        Some(self.otherwise[opener.index()]).filter(|arm| arm.is_some())
    }

    pub fn find(&mut self, program: &Program) {
        self.otherwise.refill(program.nodes().len(), Value::NONE);
        self.before.refill(program.nodes().len(), Edge::NONE);
        self.open.clear();
        self.loops.clear();
        for node in program.nodes().iter().filter(|it| it.instruction.effect() == Effect::Structure)
        {
            let (value, innermost) = (program.name_of(node), self.open.len().saturating_sub(1));
            match node.instruction {
                Instruction::Function | Instruction::If | Instruction::Switch => {
                    self.open.push(0);
                    self.is_reachable = node.instruction != Instruction::Switch;
                }
                Instruction::Loop => {
                    self.before[value.index()] = Edge { join: value, index: 0 };
                    self.loops.push(self.open.len());
                    self.open.push(0);
                }
                Instruction::Else | Instruction::Case => {
                    self.leave(value, program[node.link()].link(), innermost);
                    self.otherwise[node.link().index()] = value;
                    self.is_reachable = true;
                }
                Instruction::Break => {
                    let depth = self.loops.last().copied().unwrap_or_default();
                    self.leave(value, program[node.link()].link(), depth);
                }
                Instruction::Return => self.is_reachable = false,
                Instruction::End => self.close(program, value, innermost),
                _ => {}
            }
        }
    }

    fn close(&mut self, program: &Program, end: Value, depth: usize) {
        let opener = program[end].link();
        if program[opener].instruction == Instruction::Loop {
            if self.is_reachable {
                self.before[end.index()] = Edge { join: opener, index: 1 };
            }
            self.loops.pop();
        } else {
            self.leave(end, end, depth);
        }
        if program[opener].instruction == Instruction::If && self.otherwise(opener).is_none() {
            self.is_reachable = true;
            self.leave(opener, end, depth);
        }
        self.is_reachable = self.open.pop().is_some_and(|edges| edges > 0);
    }

    /// Leaves at `marker` for `join`, which closes the construct at `depth`, if it can be reached.
    fn leave(&mut self, marker: Value, join: Value, depth: usize) {
        if let (true, Some(edges)) = (mem::take(&mut self.is_reachable), self.open.get_mut(depth)) {
            self.before[marker.index()] = Edge { join, index: *edges };
            *edges += 1;
        }
    }
}
