//! Which operand of a phi each way into it picks, for code that follows a program as it would run.

use super::{Instruction, Program, Value};
use crate::support::table::Table;

/// For each marker from which control goes to an `end`, which operand of its phis that edge picks.
/// A missing `else` is the edge from the `if` itself.
#[derive(Default)]
pub(crate) struct Edges {
    numbers: Vec<usize>,
    /// By opener: the edges so far, and whether an `else` was seen.
    constructs: Vec<(usize, bool)>,
}

impl Edges {
    #[cfg(test)]
    pub fn number(program: &Program) -> Self {
        let mut edges = Self::default();
        edges.renumber(program);
        edges
    }

    pub fn renumber(&mut self, program: &Program) {
        let Self { numbers, constructs } = self;
        numbers.refill(program.nodes().len(), 0);
        constructs.refill(program.nodes().len(), (0, false));
        let mut is_reachable = false;
        for value in program.values() {
            let node = &program[value];
            match node.instruction {
                Instruction::Function => is_reachable = true,
                Instruction::Switch | Instruction::Return => is_reachable = false,
                Instruction::Else | Instruction::Case | Instruction::Break | Instruction::End => {
                    let opener = program[node.link()].instruction;
                    let is_end = node.instruction == Instruction::End;
                    let (count, has_else) = &mut constructs[node.link().index()];
                    numbers[value.index()] = *count;
                    *count += usize::from(is_reachable && !(is_end && opener == Instruction::Loop));
                    *has_else |= node.instruction == Instruction::Else;
                    if is_end && opener == Instruction::If && !*has_else {
                        numbers[node.link().index()] = *count;
                        *count += 1;
                    }
                    is_reachable =
                        if is_end { *count > 0 } else { node.instruction != Instruction::Break };
                }
                _ => {}
            }
        }
    }

    pub fn from(&self, marker: Value) -> usize {
        self.numbers[marker.index()]
    }
}
