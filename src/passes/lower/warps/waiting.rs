//! Finds the loops in which a warp waits for another to change memory.
//!
//! A barrier that is not the guest's holds up every warp, so next to such a loop it may keep the
//! awaited one from ever getting there.

use crate::ir::memory::{AtomicOperation, Space};
use crate::ir::{Instruction, Node, Program, Value};
use crate::support::table::Table;

/// A loop that reads one place until that changes.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub poll: Value,
    pub opener: Value,
    /// The outermost loop around it, or itself.
    pub outermost: Value,
}

/// The analysis's working memory.
#[derive(Default)]
pub(super) struct Waiting {
    /// For a value or an opener: it changes from round to round of its loop by the thread's own doing.
    advances: Vec<bool>,
    loops: Vec<Loop>,
    branches: Vec<Value>,
    waits: Vec<Wait>,
}

struct Loop {
    opener: Value,
    poll: Option<Value>,
    /// It can end, or let others go on, without another warp's help.
    makes_progress: bool,
}

impl Waiting {
    pub fn analyze(&mut self, program: &Program) -> &[Wait] {
        self.advances.refill(program.nodes().len(), false);
        self.loops.clear();
        self.branches.clear();
        self.waits.clear();
        for value in program.values() {
            let node = &program[value];
            match node.instruction {
                Instruction::Loop => {
                    self.loops.push(Loop { opener: value, poll: None, makes_progress: false });
                }
                Instruction::If | Instruction::Switch => {
                    self.visit(program, value);
                    self.branches.push(value);
                }
                Instruction::End if self.branches.last() == Some(&node.link()) => {
                    self.branches.pop();
                }
                Instruction::End => {
                    if let Some(Loop { opener, poll: Some(poll), makes_progress: false }) =
                        self.loops.pop()
                    {
                        let outermost = self.loops.first().map_or(opener, |outer| outer.opener);
                        self.waits.push(Wait { poll, opener, outermost });
                    }
                }
                _ => self.visit(program, value),
            }
        }
        &self.waits
    }

    fn visit(&mut self, program: &Program, value: Value) {
        let Some(current) = self.loops.last_mut() else { return };
        let node = &program[value];
        let advances = |other: Value| other > current.opener && self.advances[other.index()];
        let by_operands = program.operands_of(node).iter().any(|&operand| advances(operand));
        let by_branch = self.branches.last().is_some_and(|&branch| advances(branch));
        self.advances[value.index()] = match node.instruction {
            Instruction::If | Instruction::Switch => by_operands || by_branch,
            Instruction::Break | Instruction::Return => {
                current.makes_progress |= by_branch;
                false
            }
            Instruction::Phi if node.link() == current.opener => {
                let repeated = &program[node.inline[1]];
                let swaps = repeated.atomic_operation() == Some(AtomicOperation::CompareExchange);
                swaps || !polls(program, repeated)
            }
            Instruction::Phi => by_operands || advances(program[node.link()].link()),
            Instruction::Barrier | Instruction::BarrierReduce | Instruction::Store => {
                current.makes_progress |= node.space() != Some(Space::Local);
                false
            }
            _ if !by_operands && polls(program, node) => {
                current.poll.get_or_insert(value);
                false
            }
            _ => by_operands || node.space().is_some(),
        };
    }
}

/// Whether `node` reads memory that others can write, and can find it the same again and again.
fn polls(program: &Program, node: &Node) -> bool {
    match node.atomic_operation() {
        Some(AtomicOperation::Add) => program.operands_of(node)[2] == Value::ZERO,
        Some(_) => true,
        None => node.instruction == Instruction::Load && node.space() != Some(Space::Local),
    }
}
