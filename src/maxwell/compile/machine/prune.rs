//! Drops the instructions, phis and arguments that nothing needs, and the code that nothing reaches.

use super::code::{Code, END};
use super::generated::facts::state;
use super::instruction::Instruction;
use super::value::Edge;
use crate::support::table::Table;

#[derive(Default)]
pub(super) struct Pruner {
    is_needed: Vec<bool>,
    /// For each block, whether the sweep is past it.
    is_swept: Vec<bool>,
    /// The instructions that stay, last first.
    kept: Vec<Instruction>,
}

impl Pruner {
    /// One sweep from the end. It takes a loop's phis to be needed, as the IR's were.
    pub(super) fn run(&mut self, code: &mut Code) {
        self.is_needed.refill(code.is_truth.len(), false);
        self.is_swept.refill(code.blocks.len(), false);
        self.kept.clear();
        for place in (0..code.order.len()).rev() {
            let index = code.order[place].index();
            let block = code.blocks[index].clone();
            if let Some(branch) = block.branch {
                self.is_needed[branch.guard.value().index()] = true;
            }
            block.edges().for_each(|edge| self.prune_arguments(code, edge));
            let after = self.kept.len() as u32;
            self.prune_body(code, &code.instructions[block.instructions()]);
            code.blocks[index].body = after..self.kept.len() as u32;
            self.is_swept[index] = true;
        }

        let count = self.kept.len() as u32;
        for block in &code.order {
            let body = &mut code.blocks[block.index()].body;
            *body = count - body.end..count - body.start;
        }
        code.instructions.clear();
        code.instructions.extend(self.kept.iter().rev());
    }

    fn prune_arguments(&mut self, code: &mut Code, edge: Edge) {
        let data = &mut code.edges[edge.index()];
        let goes_forward = data.to.is_some_and(|to| self.is_swept[to.index()]);
        let mut next = std::mem::replace(&mut data.arguments, END);
        while let Some(argument) = code.arguments.get_mut(next as usize) {
            let index = std::mem::replace(&mut next, argument.next);
            if !goes_forward || self.is_needed[argument.to.index()] {
                argument.next = std::mem::replace(&mut data.arguments, index);
                if let Some(value) = argument.input.value() {
                    self.is_needed[value.index()] = true;
                }
            }
        }
    }

    fn prune_body(&mut self, code: &Code, body: &[Instruction]) {
        let mut needs_flags = false;
        for instruction in body.iter().rev() {
            let effects = instruction.effects;
            let unobserved = if needs_flags { 0 } else { state::FLAGS };
            let mut results = code.results(instruction).iter();
            if effects.writes & !unobserved == 0
                && !results.any(|result| self.is_needed[result.value.index()])
            {
                continue;
            }
            needs_flags &= effects.writes & state::FLAGS == 0 || instruction.is_conditional;
            needs_flags |= effects.reads & state::FLAGS != 0;
            for source in code.sources(instruction) {
                self.is_needed[source.value.index()] = true;
            }
            self.kept.push(*instruction);
        }
    }
}
