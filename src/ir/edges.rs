//! Which operand of a phi each way into it picks, for code that follows a program as it would run.

use super::{Instruction, Program, Value};

/// For each marker from which control goes to an `end`, which operand of its phis that edge picks.
/// A missing `else` is the edge from the `if` itself.
pub(crate) struct Edges(Vec<usize>);

impl Edges {
    pub fn number(program: &Program) -> Self {
        let mut numbers: Vec<usize> = vec![0; program.nodes().len()];
        // By opener: the edges so far, and whether an `else` was seen.
        let mut constructs: Vec<(usize, bool)> = vec![(0, false); program.nodes().len()];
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
        Self(numbers)
    }

    pub fn from(&self, marker: Value) -> usize {
        self.0[marker.index()]
    }
}
