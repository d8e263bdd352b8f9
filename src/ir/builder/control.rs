//! Functions, branches and loops, and the phis where their paths join.

use std::mem;

use super::variables::{Snapshots, mark_changes};
use super::{Builder, Optimizations, Variable};
use crate::ir::{Effect, Instruction, Node, Type, Value};
use crate::passes::copy_propagation::source_of;
use crate::passes::unreachable_code::Arms;
use crate::table::Table;

/// An `if` with at most this many nodes, all pure, costs less as selects.
const FLATTEN_LIMIT: u32 = 12;

/// A construct that is still open.
pub(super) struct Frame {
    /// Its marker, or `NONE` where it needs none: it cannot be reached, or its arm is known.
    opener: Value,
    /// The marker that opened the current arm.
    arm: Value,
    arms: Arms,
    has_else: bool,
    /// Its entry's snapshot. Those of its arms follow.
    entry: usize,
    first_break: usize,
    first_carried: usize,
    pinned_before: u32,
    outer_loop: Value,
}

/// How a join picks among the values of its edges.
#[derive(Clone, Copy)]
enum Merge {
    /// By phis after this `end`.
    Phi(Value),
    /// By selects on this condition.
    Select(Value),
    /// There is one edge, and no construct to leave.
    Direct,
}

impl Builder {
    /// Opens a function. Variables do not reach into it.
    pub fn begin_function(&mut self) -> Value {
        self.variables.clear();
        self.is_reachable = true;
        self.open(Instruction::Function, &[], Arms::Any)
    }

    /// Adds a parameter to the function that was just opened.
    pub fn parameter(&mut self, ty: Type) -> Value {
        self.append(Node::new(Instruction::Parameter, ty, 0), &[])
    }

    pub fn return_with(&mut self, results: &[Value]) {
        self.append(Node::new(Instruction::Return, Type::Void, 0), results);
        self.is_reachable = false;
    }

    pub fn end_function(&mut self) {
        self.return_with(&[]);
        if let Some(frame) = self.frames.pop() {
            self.close(&frame);
        }
    }

    pub fn begin_if(&mut self, condition: Value) {
        let arms: Arms = self.arms_for(condition);
        self.open(Instruction::If, &[condition], arms);
        self.is_reachable =
            self.frames.last_mut().is_some_and(|frame| frame.arms.enter(|known| known != 0));
    }

    pub fn begin_else(&mut self) {
        self.begin_arm(Instruction::Else, &[]);
    }

    /// Whether the innermost `if` is in its second arm.
    pub fn has_else(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.has_else)
    }

    pub fn end_if(&mut self) {
        self.end_arm();
        let Some(mut frame) = self.frames.pop() else { return };
        // Where there was no `else`, the entry itself is the last edge.
        if !frame.has_else && frame.arms.enter(|_| true) {
            self.variables.restore(frame.entry);
            self.variables.arms.push(&self.variables.current);
        }
        if frame.arm != frame.opener && frame.arm.next() == self.program.end() {
            self.program[frame.arm] = Node::NOP;
        }
        let merge: Merge =
            if self.can_flatten(&frame) { self.flatten(&frame) } else { self.close(&frame) };
        self.join_arms(&frame, merge);
    }

    /// Runs `body` when `condition` holds.
    pub fn when(&mut self, condition: Value, body: impl FnOnce(&mut Self)) {
        self.begin_if(condition);
        body(self);
        self.end_if();
    }

    pub fn begin_switch(&mut self, selector: Value) {
        let arms: Arms = self.arms_for(selector);
        self.open(Instruction::Switch, &[selector], arms);
        self.is_reachable = false;
    }

    /// Opens an arm for these distinct constants. The last arm has none, and takes the rest.
    pub fn begin_case(&mut self, labels: &[Value]) {
        self.begin_arm(Instruction::Case, labels);
    }

    pub fn end_switch(&mut self) {
        self.end_arm();
        let Some(frame) = self.frames.pop() else { return };
        let merge: Merge = self.close(&frame);
        self.join_arms(&frame, merge);
    }

    /// Opens a loop in which the `carried` variables may be assigned.
    pub fn begin_loop(&mut self, carried: impl IntoIterator<Item = Variable>) {
        let arms: Arms = if self.is_reachable { Arms::Any } else { Arms::None };
        self.innermost_loop = self.open(Instruction::Loop, &[], arms);
        for variable in carried {
            let initial: Value = self.get(variable);
            if self.is_reachable && initial.is_some() {
                let phi: Value = self.phi(self.innermost_loop, &[initial]);
                self.variables.carried.push((variable, phi));
                self.set(variable, phi);
            }
        }
    }

    pub fn break_loop(&mut self) {
        if self.is_reachable {
            self.append(Node::new(Instruction::Break, Type::Void, self.innermost_loop.0), &[]);
            self.variables.breaks.push(&self.variables.current);
            self.is_reachable = false;
        }
    }

    pub fn break_if(&mut self, condition: Value) {
        self.when(condition, Self::break_loop);
    }

    pub fn end_loop(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        for index in frame.first_carried..self.variables.carried.len() {
            let (variable, phi) = self.variables.carried[index];
            self.complete_loop_phi(phi, self.get(variable));
        }
        self.variables.carried.truncate(frame.first_carried);
        self.innermost_loop = frame.outer_loop;

        let merge: Merge = self.close(&frame);
        self.variables.restore(frame.entry);
        self.variables.arms.truncate(frame.entry);
        let mut breaks: Snapshots = mem::take(&mut self.variables.breaks);
        self.join(&mut breaks, frame.first_break, frame.opener, merge);
        self.variables.breaks = breaks;
    }

    fn complete_loop_phi(&mut self, phi: Value, repeated: Value) {
        let initial: Value = self.program[phi].inline[0];
        let repeated: Value =
            if repeated.is_some() { source_of(&self.program, repeated) } else { phi };
        let never_changes: bool = !self.is_reachable || repeated == phi || repeated == initial;
        if never_changes && self.optimizes(Optimizations::COPIES) {
            self.program.replace(
                phi,
                Node::new(Instruction::Copy, self.program[initial].ty, 0),
                &[initial],
            );
        } else if self.is_reachable {
            let ty: Type = self.program.common_type(&[initial, repeated]);
            let node: Node = Node::new(Instruction::Phi, ty, self.program[phi].immediate);
            self.program.replace(phi, node, &[initial, repeated]);
        }
    }

    fn open(&mut self, instruction: Instruction, operands: &[Value], arms: Arms) -> Value {
        let pinned_before: u32 = self.pinned;
        let opener: Value = match arms {
            Arms::Any => self.push_marker(instruction, Value::NONE, operands),
            _ => Value::NONE,
        };
        self.frames.push(Frame {
            opener,
            arm: opener,
            arms,
            has_else: false,
            entry: self.variables.arms.len(),
            first_break: self.variables.breaks.len(),
            first_carried: self.variables.carried.len(),
            pinned_before,
            outer_loop: self.innermost_loop,
        });
        self.variables.arms.push(&self.variables.current);
        opener
    }

    fn begin_arm(&mut self, instruction: Instruction, labels: &[Value]) {
        self.end_arm();
        let Some(mut frame) = self.frames.pop() else { return };
        if frame.opener.is_some() {
            self.values.hide(frame.arm, self.program.end());
            frame.arm = self.push_marker(instruction, frame.opener, labels);
        }
        self.variables.restore(frame.entry);
        let has_label =
            |known: u32| labels.iter().any(|&label| self.program.constant(label) == Some(known));
        self.is_reachable = frame.arms.enter(|known| labels.is_empty() || has_label(known));
        frame.has_else = true;
        self.frames.push(frame);
    }

    fn end_arm(&mut self) {
        if self.is_reachable {
            self.variables.arms.push(&self.variables.current);
        }
    }

    fn close(&mut self, frame: &Frame) -> Merge {
        if frame.opener == Value::NONE {
            return Merge::Direct;
        }
        let end: Value = self.push_marker(Instruction::End, frame.opener, &[]);
        self.program[frame.opener].immediate = end.0;
        self.values.hide(frame.opener, end);
        self.pinned += 1;
        Merge::Phi(end)
    }

    fn can_flatten(&self, frame: &Frame) -> bool {
        self.optimizes(Optimizations::FLATTEN)
            && frame.opener.is_some()
            && self.pinned == frame.pinned_before
            && self.program.end().0 - frame.opener.0 <= FLATTEN_LIMIT
    }

    fn flatten(&mut self, frame: &Frame) -> Merge {
        let condition: Value = self.program[frame.opener].inline[0];
        self.program[frame.opener] = Node::NOP;
        self.program[frame.arm] = Node::NOP;
        self.values.reveal(frame.opener);
        Merge::Select(condition)
    }

    fn join_arms(&mut self, frame: &Frame, merge: Merge) {
        self.variables.restore(frame.entry);
        let mut arms: Snapshots = mem::take(&mut self.variables.arms);
        self.join(&mut arms, frame.entry + 1, frame.opener, merge);
        arms.truncate(frame.entry);
        self.variables.arms = arms;
    }

    /// Pops the edges from `first` on, and merges them into the variables, which are as on entry.
    fn join(&mut self, edges: &mut Snapshots, first: usize, opener: Value, merge: Merge) {
        self.is_reachable = edges.len() > first;
        let mut changed: Vec<u64> = mem::take(&mut self.variables.changed);
        let mut incoming: Vec<Value> = mem::take(&mut self.variables.incoming);
        changed.refill(self.variables.current.len().div_ceil(64), 0);
        for edge in first..edges.len() {
            mark_changes(&self.variables.current, edges.get(edge), &mut changed);
        }
        let pair: Option<[&[Value]; 2]> =
            (edges.len() == first + 2).then(|| [edges.get(first), edges.get(first + 1)]);
        for (base, mut bits) in (0..).step_by(64).zip(changed.iter().copied()) {
            while bits != 0 {
                let variable: usize = base + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let on = |edge: &[Value]| {
                    source_of(&self.program, edge.get(variable).copied().unwrap_or(Value::ZERO))
                };
                // Nearly every join has two edges, and knowing that unrolls every loop over them.
                self.variables.current[variable] = if let Some([a, b]) = pair {
                    self.merge(&[on(a), on(b)], opener, merge)
                } else {
                    incoming.clear();
                    incoming.extend((first..edges.len()).map(|edge: usize| on(edges.get(edge))));
                    self.merge(&incoming, opener, merge)
                };
            }
        }
        edges.truncate(first);
        self.variables.changed = changed;
        self.variables.incoming = incoming;
    }

    #[inline(always)]
    fn merge(&mut self, incoming: &[Value], opener: Value, merge: Merge) -> Value {
        let first: Value = incoming[0];
        let is_visible =
            || first < opener || self.program[first].instruction.effect() == Effect::Operand;
        match merge {
            _ if !incoming.iter().all(|value: &Value| value.is_some()) => Value::NONE,
            Merge::Direct => first,
            _ if incoming.iter().all(|&value| value == first) && is_visible() => first,
            Merge::Select(condition) => self.select(condition, first, incoming[1]),
            Merge::Phi(end) => self.phi(end, incoming),
        }
    }

    #[inline(always)]
    fn phi(&mut self, marker: Value, incoming: &[Value]) -> Value {
        self.append_operand(
            Node::new(Instruction::Phi, self.program.common_type(incoming), marker.0),
            incoming,
        )
    }
}
