//! The phis and selects where the edges of a construct meet.

use std::mem;

use super::control::Frame;
use super::variables::{Change, NEAR};
use super::{Builder, Variable};
use crate::ir::copies::source_of;
use crate::ir::{Effect, Instruction, Node, Value};
use crate::support::table::Table;

/// How a join picks among the values of its edges.
#[derive(Clone, Copy)]
pub(super) enum Merge {
    /// By phis after this `end`.
    Phi(Value),
    /// By selects on this condition.
    Select(Value),
    /// There is one edge, and no construct to leave.
    Direct,
}

/// Scratch for a join of two edges: the values of each near variable that has changed.
pub(super) struct Sides([[Value; 2]; NEAR]);

impl Default for Sides {
    fn default() -> Self {
        Self([[Value::NONE; 2]; _])
    }
}

impl Builder {
    /// Leaves a construct whose arms are undone, and merges what its edges changed.
    #[inline(always)]
    pub(super) fn join(&mut self, frame: &Frame, merge: Merge) {
        self.is_reachable = frame.edges > 0;
        self.variables.depth -= 1;
        if self.variables.arms.len() == frame.first_change as usize {
            return;
        }
        let is_simple = frame.edges == 2 && self.next_variable().0 as usize <= NEAR;
        match merge {
            Merge::Phi(end) if is_simple => self.merge_two_edges(frame, || Merge::Phi(end)),
            Merge::Select(test) if is_simple => self.merge_two_edges(frame, || Merge::Select(test)),
            _ => self.merge_changes(frame, merge),
        }
    }

    /// Nearly every join has two edges and few variables, which a set of bits then puts in order.
    /// `merge` is a closure, so that each kind gets a loop of its own.
    #[inline(never)]
    fn merge_two_edges(&mut self, frame: &Frame, merge: impl Fn() -> Merge) {
        let (declared, mut changed) = (self.next_variable().0, [0_u32; NEAR / 32]);
        for &Change { variable, edge, value } in &self.variables.arms[frame.first_change as usize..]
        {
            let index = variable.0 as usize;
            if index < NEAR.min(declared as usize) {
                if changed[index / 32] & 1 << (index % 32) == 0 {
                    changed[index / 32] |= 1 << (index % 32);
                    self.sides.0[index] = [self.get(variable); 2];
                }
                self.sides.0[index][edge as usize % 2] = value;
            }
        }
        self.variables.arms.truncate(frame.first_change as usize);
        let has_copies = self.program.may_contain(Instruction::Copy);
        for (first, mut bits) in (0..declared).step_by(32).zip(changed) {
            while bits != 0 {
                let variable = Variable(first + bits.trailing_zeros());
                bits &= bits - 1;
                let mut incoming = self.sides.0[variable.0 as usize];
                if has_copies {
                    incoming = incoming.map(|value| source_of(&self.program, value));
                }
                let merged = self.merge(variable, &incoming, frame.opener, merge());
                self.variables.log_and_set(variable, merged);
            }
        }
    }

    #[inline(never)]
    fn merge_changes(&mut self, frame: &Frame, merge: Merge) {
        let mut stack = mem::take(&mut self.variables.arms);
        let changes = &mut stack[frame.first_change as usize..];
        changes.sort_unstable_by_key(|change| change.variable.0);
        let declared = self.next_variable().0;
        for same in changes.chunk_by(|a, b| a.variable == b.variable) {
            let variable = same[0].variable;
            if variable.0 >= declared {
                break;
            }
            let entry = source_of(&self.program, self.get(variable));
            let mut incoming = mem::take(&mut self.variables.incoming);
            if frame.edges != 2 {
                self.phi_operands += frame.edges as usize;
            }
            incoming.refill(frame.edges as usize, entry);
            for change in same {
                incoming[change.edge as usize] = source_of(&self.program, change.value);
            }
            let merged = self.merge(variable, &incoming, frame.opener, merge);
            self.variables.incoming = incoming;
            self.variables.log_and_set(variable, merged);
        }
        stack.truncate(frame.first_change as usize);
        self.variables.arms = stack;
    }

    #[inline(always)]
    fn merge(
        &mut self,
        variable: Variable,
        incoming: &[Value],
        opener: Value,
        merge: Merge,
    ) -> Value {
        let first = incoming[0];
        let is_visible =
            || first < opener || self.program[first].instruction.effect() == Effect::Operand;
        match merge {
            _ if !incoming.iter().all(|value| value.is_some()) => Value::NONE,
            Merge::Direct => first,
            _ if incoming.iter().all(|&value| value == first) && is_visible() => first,
            Merge::Select(condition) => self.choose(variable, condition, [first, incoming[1]]),
            Merge::Phi(end) => self.phi(end, incoming),
        }
    }

    #[inline(always)]
    pub(super) fn phi(&mut self, marker: Value, incoming: &[Value]) -> Value {
        let ty = self.program.common_type(incoming);
        self.append_operand(Node::new(Instruction::Phi, ty, marker.0), incoming)
    }
}
