//! Finds the barriers that only part of a workgroup might reach, and the constructs to blame.

use std::ops::Range;

use super::fit::Fit;
use crate::ir::memory::Space;
use crate::ir::{Builtin, Effect, Instruction, Node, Program, Value};
use crate::support::table::Table;

/// Each sweep carries divergence once more round the loops. After this many, everything is taken to
/// diverge, which keeps the cost linear.
const MOST_SWEEPS: usize = 8;

/// The analysis of an entry point. Other functions have no barriers by now.
#[derive(Default)]
pub(super) struct Convergence {
    /// For a value: threads may disagree on it. For an opener: they may part ways in or before it.
    /// For a `return`: some may take it while others go on to a barrier.
    diverges: Vec<bool>,
    /// The nodes that every thread must pass, and the openers of the constructs around them.
    is_pinned: Vec<bool>,
    /// The open constructs, each with whether only some threads were in the one around it.
    open: Vec<(Value, bool)>,
    /// No barrier runs after this node.
    horizon: Value,
    /// Whether threads that read the same address are taken to get the same value.
    trusts_memory: bool,
}

impl Convergence {
    /// Whether every thread must pass the node, or some node inside it.
    pub fn is_pinned(&self, value: Value) -> bool {
        self.is_pinned[value.index()]
    }

    /// Whether a construct must be run by all threads under a flag, though only some would enter it.
    pub fn is_flattened(&self, opener: Value) -> bool {
        self.is_pinned[opener.index()] && self.diverges[opener.index()]
    }

    /// Returns whether any construct is to be flattened. `is_ordered_anew` says that some barriers
    /// are not the guest's.
    pub fn analyze(&mut self, program: &Program, fit: &Fit, is_ordered_anew: bool) -> bool {
        for table in [&mut self.diverges, &mut self.is_pinned] {
            table.refill(program.nodes().len(), false);
        }
        let entry = program.entry_marker();
        let body = entry.next().0..program[entry].link().0;
        self.horizon = Value::NONE;
        // Around the guest's own barriers, its source language has promised uniform control flow.
        self.trusts_memory = !is_ordered_anew;
        for value in body.clone().map(Value).filter(|&value| fit.has_barrier(&program[value])) {
            self.is_pinned[value.index()] = true;
            self.horizon = value;
            self.trusts_memory &= program[value].instruction.effect() != Effect::Convergent;
        }
        if !self.horizon.is_some() {
            return false;
        }
        let loops = (body.start..self.horizon.0).map(Value);
        let loops = loops.filter(|&value| program[value].instruction == Instruction::Loop);
        self.horizon = loops.map(|opener| program[opener].link()).fold(self.horizon, Value::max);

        for (diverges, node) in self.diverges.iter_mut().zip(program.nodes()) {
            let is_input = node.instruction == Instruction::Input;
            *diverges = is_input && node.input_builtin() != Some(Builtin::WorkgroupId);
        }
        if (0..MOST_SWEEPS).all(|_| self.sweep(program, body.clone())) {
            self.diverges[body.start as usize..self.horizon.index()].fill(true);
        }
        // A `break` is pinned only once its loop is known to be flattened, so this takes two sweeps.
        self.pin(program, body.clone());
        self.pin(program, body.clone());
        body.map(Value).any(|value| {
            program[value].instruction.effect() == Effect::Structure && self.is_flattened(value)
        })
    }

    /// Spreads divergence forwards, and returns whether it reached anything new.
    fn sweep(&mut self, program: &Program, body: Range<u32>) -> bool {
        self.open.clear();
        let mut has_grown = false;
        let mut is_partial = false;
        let mut last_exit = Value::NONE;
        for value in body.map(Value) {
            let node = &program[value];
            let operands_diverge =
                program.operands_of(node).iter().any(|operand| self.diverges[operand.index()]);
            let (subject, diverges) = match node.instruction {
                Instruction::If | Instruction::Switch | Instruction::Loop => {
                    self.open.push((value, is_partial));
                    is_partial |= operands_diverge || self.diverges[value.index()];
                    (value, is_partial)
                }
                Instruction::Break => (node.link(), is_partial),
                Instruction::Return if is_partial && value < self.horizon => {
                    last_exit = value;
                    (value, true)
                }
                Instruction::End => {
                    let (opener, was_partial) = self.open.pop().unwrap_or_default();
                    is_partial = was_partial || last_exit.is_some();
                    (opener, last_exit > opener)
                }
                Instruction::Phi => {
                    let marker = &program[node.link()];
                    let is_join = marker.instruction == Instruction::End;
                    (value, operands_diverge || is_join && self.diverges[marker.link().index()])
                }
                _ => (value, operands_diverge || self.varies_by_itself(node)),
            };
            has_grown |= diverges && !self.diverges[subject.index()];
            self.diverges[subject.index()] |= diverges;
        }
        has_grown
    }

    fn varies_by_itself(&self, node: &Node) -> bool {
        match node.instruction.effect() {
            Effect::Operand | Effect::Pure | Effect::Structure => false,
            Effect::Reads => {
                let is_private = matches!(node.space(), Some(Space::Local | Space::Generic));
                !self.trusts_memory || is_private || node.instruction == Instruction::Clock
            }
            Effect::Convergent | Effect::Writes => true,
        }
    }

    /// Pins the exits that become flags, and every construct around a pinned node.
    fn pin(&mut self, program: &Program, body: Range<u32>) {
        let mut last_pinned = Value::NONE;
        for value in body.map(Value) {
            let node = &program[value];
            match node.instruction {
                Instruction::Return => self.is_pinned[value.index()] = self.diverges[value.index()],
                Instruction::Break => {
                    self.is_pinned[value.index()] = self.is_flattened(node.link())
                }
                Instruction::End => self.is_pinned[node.link().index()] = last_pinned > node.link(),
                _ => {}
            }
            if self.is_pinned[value.index()] {
                last_pinned = value;
            }
        }
    }
}
