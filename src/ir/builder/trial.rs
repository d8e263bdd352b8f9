//! Building pure code on trial, to learn whether it depends on values that are not known yet.

use super::Builder;
use crate::ir::{Instruction, Node, Type, Value};

/// Where a trial's part of the undo log starts.
pub(crate) struct Trial(u32);

impl Builder {
    /// Starts a trial. Its nodes stay, but its assignments are undone at the end.
    pub fn begin_trial(&mut self) -> Trial {
        self.variables.depth += 1;
        Trial(self.variables.log_end())
    }

    pub fn end_trial(&mut self, trial: Trial) {
        self.variables.undo(trial.0, None);
        self.variables.depth -= 1;
    }

    /// A value like no other. What uses it must be left for dead code removal.
    pub fn unknown(&mut self, ty: Type) -> Value {
        self.push(Node::new(Instruction::Nop, ty, 0))
    }

    pub fn is_unknown(&self, value: Value) -> bool {
        value.is_some() && self.program[value].instruction == Instruction::Nop
    }

    /// Whether any node from `start` on has an [`unknown`](Self::unknown) operand.
    pub fn uses_unknown(&self, start: Value) -> bool {
        let mut nodes = self.program.nodes()[start.index()..].iter();
        nodes.any(|node| self.program.operands_of(node).iter().any(|&used| self.is_unknown(used)))
    }
}
