//! Functions, branches and loops, and the phis where their paths join.

use super::joins::Merge;
use super::{Builder, Optimizations, Variable};
use crate::ir::builder::pruning::Arms;
use crate::ir::copies::source_of;
use crate::ir::{Instruction, Node, Type, Value};

/// An `if` with at most this many nodes, all pure, costs less as selects.
const FLATTEN_LIMIT: u32 = 12;

/// A construct that is still open.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Its marker, or `NONE` where it needs none: it cannot be reached, or its arm is known.
    pub opener: Value,
    /// The marker that opened the current arm.
    arm: Value,
    arms: Arms,
    has_else: bool,
    /// The edges into its end so far.
    pub edges: u32,
    /// Where its part of the log starts, and its edges' changes.
    first_logged: u32,
    pub first_change: u32,
    first_assumed: u32,
    pinned_before: u32,
}

/// What a loop that is still open has beside its frame.
#[derive(Clone, Copy)]
pub(super) struct OpenLoop {
    frame: usize,
    depth: u32,
    first_break: u32,
    first_carried: usize,
}

impl Builder {
    /// Opens a function. Variables do not reach into it.
    pub fn begin_function(&mut self) -> Value {
        self.is_reachable = true;
        let function = self.open(Instruction::Function, &[], Arms::Any);
        self.variables.clear();
        function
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
        let arms = self.arms_for(condition);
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
        let assumed = self.choices.assumed();
        if self.frames.last().is_some_and(|frame| !frame.has_else && frame.first_assumed < assumed)
        {
            self.begin_else();
        }
        let Some(mut frame) = self.frames.pop() else { return };
        self.end_arm(&mut frame);
        // Where there was no `else`, the entry itself is the last edge.
        frame.edges += u32::from(!frame.has_else && frame.arms.enter(|_| true));
        if frame.arm != frame.opener && frame.arm.next() == self.program.end() {
            self.program[frame.arm] = Node::NOP;
        }
        let merge =
            if self.can_flatten(&frame) { self.flatten(&frame) } else { self.close(&frame) };
        self.join(&frame, merge);
        if frame.first_assumed < assumed {
            let end = if let Merge::Phi(end) = merge { end } else { Value::NONE };
            self.drop_assumptions(frame.first_assumed, end);
        }
    }

    /// Runs `body` when `condition` holds.
    pub fn when(&mut self, condition: Value, body: impl FnOnce(&mut Self)) {
        self.begin_if(condition);
        body(self);
        self.end_if();
    }

    pub fn begin_switch(&mut self, selector: Value) {
        let arms = self.arms_for(selector);
        self.open(Instruction::Switch, &[selector], arms);
        self.is_reachable = false;
    }

    /// Opens an arm for these distinct constants. The last arm has none, and takes the rest.
    pub fn begin_case(&mut self, labels: &[Value]) {
        self.begin_arm(Instruction::Case, labels);
    }

    pub fn end_switch(&mut self) {
        let Some(mut frame) = self.frames.pop() else { return };
        self.end_arm(&mut frame);
        let merge = self.close(&frame);
        self.join(&frame, merge);
    }

    /// Opens a loop in which the `carried` variables may be assigned.
    pub fn begin_loop(&mut self, carried: impl IntoIterator<Item = Variable>) {
        let arms = if self.is_reachable { Arms::Any } else { Arms::None };
        let opener = self.open(Instruction::Loop, &[], arms);
        self.loops.push(OpenLoop {
            frame: self.frames.len() - 1,
            depth: self.variables.depth,
            first_break: self.variables.breaks.len() as u32,
            first_carried: self.variables.carried.len(),
        });
        for variable in carried {
            let initial = self.get(variable);
            if self.is_reachable && initial.is_some() {
                let phi = self.phi(opener, &[initial]);
                self.variables.carried.push((variable, phi));
                self.set(variable, phi);
            }
        }
    }

    pub fn break_loop(&mut self) {
        if let Some(&OpenLoop { frame, depth, .. }) = self.loops.last()
            && self.is_reachable
        {
            let Frame { opener, first_logged, edges, .. } = self.frames[frame];
            self.append(Node::new(Instruction::Break, Type::Void, opener.0), &[]);
            self.variables.note_break(first_logged, depth, edges);
            self.frames[frame].edges += 1;
            self.is_reachable = false;
        }
    }

    pub fn break_if(&mut self, condition: Value) {
        self.when(condition, Self::break_loop);
    }

    pub fn end_loop(&mut self) {
        let (Some(frame), Some(open)) = (self.frames.pop(), self.loops.pop()) else { return };
        for index in open.first_carried..self.variables.carried.len() {
            let (variable, phi) = self.variables.carried[index];
            self.complete_loop_phi(phi, self.get(variable));
        }
        self.variables.carried.truncate(open.first_carried);
        self.variables.undo(frame.first_logged, None);
        let merge = self.close(&frame);
        self.variables.arms.extend(self.variables.breaks.drain(open.first_break as usize..));
        self.join(&frame, merge);
    }

    fn complete_loop_phi(&mut self, phi: Value, repeated: Value) {
        let initial = self.program[phi].inline[0];
        let repeated = if repeated.is_some() { source_of(&self.program, repeated) } else { phi };
        let never_changes = !self.is_reachable || repeated == phi || repeated == initial;
        if never_changes && self.optimizes(Optimizations::COPIES) {
            let copy = Node::new(Instruction::Copy, self.program[initial].ty, 0);
            self.program.replace(phi, copy, &[initial]);
        } else if self.is_reachable {
            let ty = self.program.common_type(&[initial, repeated]);
            let node = Node::new(Instruction::Phi, ty, self.program[phi].immediate);
            self.program.replace(phi, node, &[initial, repeated]);
        }
    }

    #[inline(always)]
    fn open(&mut self, instruction: Instruction, operands: &[Value], arms: Arms) -> Value {
        let (pinned_before, first_assumed) = (self.pinned, self.choices.assumed());
        if let (Instruction::If, Arms::Any) = (instruction, arms) {
            self.find_choices(operands[0]);
        }
        let opener = match arms {
            Arms::Any => self.push_marker(instruction, Value::NONE, operands),
            _ => Value::NONE,
        };
        self.frames.push(Frame {
            opener,
            arm: opener,
            arms,
            has_else: false,
            edges: 0,
            first_logged: self.variables.log_end(),
            first_change: self.variables.arms.len() as u32,
            first_assumed,
            pinned_before,
        });
        self.variables.depth += 1;
        self.take_sides(first_assumed, 0);
        opener
    }

    fn begin_arm(&mut self, instruction: Instruction, labels: &[Value]) {
        let Some(mut frame) = self.frames.pop() else { return };
        self.end_arm(&mut frame);
        if frame.opener.is_some() {
            self.values.hide(frame.arm, self.program.end());
            frame.arm = self.push_marker(instruction, frame.opener, labels);
        }
        let has_label =
            |known: u32| labels.iter().any(|&label| self.program.constant(label) == Some(known));
        self.is_reachable = frame.arms.enter(|known| labels.is_empty() || has_label(known));
        frame.has_else = true;
        self.take_sides(frame.first_assumed, 1);
        self.frames.push(frame);
    }

    #[inline(always)]
    fn end_arm(&mut self, frame: &mut Frame) {
        self.variables.undo(frame.first_logged, self.is_reachable.then_some(frame.edges));
        frame.edges += u32::from(self.is_reachable);
    }

    fn close(&mut self, frame: &Frame) -> Merge {
        if frame.opener == Value::NONE {
            return Merge::Direct;
        }
        let end = self.push_marker(Instruction::End, frame.opener, &[]);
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
        let condition = self.program[frame.opener].inline[0];
        self.program[frame.opener] = Node::NOP;
        self.program[frame.arm] = Node::NOP;
        self.values.reveal(frame.opener);
        Merge::Select(condition)
    }
}
