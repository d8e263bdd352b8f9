//! One name for a condition, however it or its opposite is spelled.

use std::collections::HashMap;

use crate::backend::text::idiom::Operator;
use crate::ir::{Instruction, Program, Value};

/// That a test holds, or that it does not.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Fact {
    pub test: Value,
    pub holds: bool,
}

/// For each boolean, what is so when it is true.
#[derive(Default)]
pub(super) struct Meanings {
    of_value: Vec<Fact>,
    /// By operation and operands, for the comparisons that were passed and their opposites.
    comparisons: HashMap<(u32, Value, Value), Fact>,
}

impl Meanings {
    pub fn find(&mut self, program: &Program) {
        self.of_value.clear();
        self.comparisons.clear();
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            let [first, second, _] = node.inline;
            let mut fact = Fact { test: value, holds: true };
            if node.instruction == Instruction::Not {
                fact = self.of(first, false);
            } else if let Some(opposite) = Operator::of(node).opposite() {
                let key = |instruction: Instruction| (instruction as u32, first, second);
                fact = *self.comparisons.entry(key(node.instruction)).or_insert(fact);
                self.comparisons.insert(key(opposite), Fact { holds: !fact.holds, ..fact });
            }
            self.of_value.push(fact);
        }
    }

    /// What is so when `condition` has this `truth`.
    pub fn of(&self, condition: Value, truth: bool) -> Fact {
        let Fact { test, holds } = self.of_value[condition.index()];
        Fact { test, holds: holds == truth }
    }
}
