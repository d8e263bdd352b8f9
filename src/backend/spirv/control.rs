//! Functions, structured control flow and phis.

use std::mem;

use spirv::{FunctionControl, LoopControl, Op, SelectionControl};

use super::Emitter;
use super::module::Id;
use super::slots::Scope;
use crate::ir::{Instruction, Node, Type, Value};

/// The words in a loop's `OpPhi`, and the place in it of the value from the back edge.
const LOOP_PHI_WORDS: usize = 7;
const LOOP_PHI_REPEATED: usize = 5;

/// The lists of [`Control::edges`].
const ARMS: usize = 0;
const BREAKS: usize = 1;

#[derive(Default)]
pub(super) struct Control {
    /// The function being written. In the end, the entry point.
    pub function: Id,
    frames: Vec<Frame>,
    /// The open loops, as places in `frames`.
    loops: Vec<usize>,
    /// The edges into the merges of open branches, and of open loops: each a label, then an id for
    /// each phi.
    edges: [Vec<Id>; 2],
    operands: Vec<Id>,
}

/// A construct that is still open.
#[derive(Clone, Copy, Default)]
struct Frame {
    header: Id,
    merge: Id,
    /// The label of a switch's next arm, or a loop's continue target.
    next: Id,
    /// Where in the body an `if` names its false target until an `else` comes, or a loop's phis start.
    patch: Option<usize>,
    /// Where its edges start, and how many there are.
    first_edge: usize,
    edges: usize,
    scope: Scope,
}

impl Control {
    pub fn clear(&mut self) {
        self.frames.clear();
        self.loops.clear();
        self.edges.iter_mut().for_each(Vec::clear);
    }
}

impl Emitter<'_> {
    pub(super) fn begin_function(&mut self, function: Value) {
        let program = self.program;
        let result = self.result_type(function);
        let mut signature = self.take_operands();
        signature.push(result);
        signature.extend(
            program.parameters(function).map(|parameter| self.module.scalar(program[parameter].ty)),
        );
        let ty = self.module.shared_type(Op::TypeFunction, &signature);
        self.control.operands = signature;

        self.control.function =
            self.module.op(Op::Function, result, [FunctionControl::NONE.bits(), ty]);
        self.define(function, Type::Void, self.control.function);
        for parameter in program.parameters(function) {
            let ty = self.module.scalar(program[parameter].ty);
            let id = self.module.op(Op::FunctionParameter, ty, []);
            self.define(parameter, program[parameter].ty, id);
        }
        let label = self.module.id();
        self.begin_block(label);
        // Nothing comes after the entry point, so what it loads is never forgotten.
        let is_last = program[function].link().next() == program.end();
        let scope = if is_last { Scope::default() } else { self.ids.open_scope() };
        self.control.frames.push(Frame { scope, ..Frame::default() });
    }

    fn result_type(&mut self, function: Value) -> Id {
        self.tuple_type(self.program.results(function))
    }

    fn tuple_type(&mut self, values: &[Value]) -> Id {
        if values.is_empty() {
            return self.module.scalar(Type::Void);
        }
        let mut members = self.take_operands();
        members.extend(values.iter().map(|&value| self.module.scalar(self.program[value].ty)));
        let ty = self.module.shared_type(Op::TypeStruct, &members);
        self.control.operands = members;
        ty
    }

    pub(super) fn call(&mut self, value: Value, node: &Node) {
        let program = self.program;
        let result = self.result_type(node.link());
        let mut operands = self.take_operands();
        operands.push(self.operand(node.link(), Type::Void));
        for (&argument, parameter) in
            program.operands_of(node).iter().zip(program.parameters(node.link()))
        {
            operands.push(self.operand(argument, program[parameter].ty));
        }
        let id = self.module.op_list(Op::FunctionCall, result, &operands);
        self.control.operands = operands;
        self.define(value, Type::Tuple, id);
    }

    pub(super) fn return_from(&mut self, node: &Node) {
        let results = self.program.operands_of(node);
        if results.is_empty() {
            return self.end_block(Op::Return, []);
        }
        let ty = self.tuple_type(results);
        let mut members = self.take_operands();
        members.extend(results.iter().map(|&result| self.operand(result, self.program[result].ty)));
        let tuple = self.module.op_list(Op::CompositeConstruct, ty, &members);
        self.control.operands = members;
        self.end_block(Op::ReturnValue, [tuple]);
    }

    pub(super) fn begin_if(&mut self, node: &Node) {
        let condition = self.operand(node.inline[0], Type::Bool);
        let (header, then, merge) = (self.label, self.module.id(), self.module.id());
        self.module.body.push(Op::SelectionMerge, [merge, SelectionControl::NONE.bits()]);
        self.end_block(Op::BranchConditional, [condition, then, merge]);
        let patch = Some(self.module.body.end() - 1);
        self.open(Frame {
            header,
            merge,
            patch,
            first_edge: self.control.edges[ARMS].len(),
            ..Frame::default()
        });
        self.begin_block(then);
    }

    pub(super) fn begin_switch(&mut self, switch: Value, node: &Node) {
        let selector = self.operand(node.inline[0], Type::U32);
        let merge = self.module.id();
        self.module.body.push(Op::SelectionMerge, [merge, SelectionControl::NONE.bits()]);
        let start = self.module.body.open(Op::Switch);
        self.module.body.extend(&[selector, merge]);
        let mut at = switch.next();
        while at < node.link() {
            match self.program[at].instruction {
                Instruction::If | Instruction::Switch | Instruction::Loop => {
                    at = self.program[at].link()
                }
                Instruction::Case => {
                    let label = self.module.id();
                    // The last arm is the default.
                    self.module.body[start + 2] = label;
                    for &literal in self.program.operands(at) {
                        self.module.body.extend(&[self.program[literal].immediate, label]);
                    }
                }
                _ => {}
            }
            at = at.next();
        }
        self.module.body.close(start);
        self.label = 0;
        self.open(Frame {
            merge,
            next: merge + 1,
            first_edge: self.control.edges[ARMS].len(),
            ..Frame::default()
        });
    }

    pub(super) fn begin_arm(&mut self, node: &Node) {
        let Some(mut frame) = self.control.frames.pop() else { return };
        self.end_arm(&mut frame, self.program[node.link()].link());
        let label = match frame.patch.take() {
            Some(patch) => {
                self.module.body[patch] = self.module.id();
                self.module.body[patch]
            }
            None => {
                frame.next += 1;
                frame.next - 1
            }
        };
        self.control.frames.push(frame);
        self.begin_block(label);
    }

    fn end_arm(&mut self, frame: &mut Frame, end: Value) {
        if self.label != 0 {
            self.record_edge(ARMS, frame, end);
            self.end_block(Op::Branch, [frame.merge]);
        }
        self.ids.forget_since(frame.scope);
    }

    pub(super) fn begin_loop(&mut self, marker: Value) {
        let program = self.program;
        for phi in program.phis(marker) {
            self.operand(program[phi].inline[0], program[phi].ty);
        }
        let before = self.label;
        let [header, body, next, merge] = std::array::from_fn(|_| self.module.id());
        self.end_block(Op::Branch, [header]);
        self.begin_block(header);
        let patch = Some(self.module.body.end());
        for phi in program.phis(marker) {
            let ty = program[phi].ty;
            let (type_id, initial) =
                (self.module.scalar(ty), self.operand(program[phi].inline[0], ty));
            let id = self.module.op(Op::Phi, type_id, [initial, before, initial, next]);
            self.define(phi, ty, id);
        }
        self.module.body.push(Op::LoopMerge, [merge, next, LoopControl::NONE.bits()]);
        self.end_block(Op::Branch, [body]);
        self.control.loops.push(self.control.frames.len());
        self.open(Frame {
            header,
            merge,
            next,
            patch,
            first_edge: self.control.edges[BREAKS].len(),
            ..Frame::default()
        });
        self.begin_block(body);
    }

    pub(super) fn break_loop(&mut self, node: &Node) {
        let Some(&place) = self.control.loops.last() else { return };
        let mut frame = self.control.frames[place];
        self.record_edge(BREAKS, &mut frame, self.program[node.link()].link());
        self.control.frames[place] = frame;
        self.end_block(Op::Branch, [frame.merge]);
    }

    pub(super) fn end(&mut self, end: Value, node: &Node) {
        let Some(mut frame) = self.control.frames.pop() else { return };
        match self.program[node.link()].instruction {
            Instruction::Function => {
                if self.label != 0 {
                    self.end_block(Op::Return, []);
                }
                self.ids.forget_since(frame.scope);
                self.module.body.push(Op::FunctionEnd, []);
            }
            Instruction::Loop => {
                self.end_round(&frame, node.link());
                self.merge(BREAKS, &frame, end);
            }
            _ => {
                self.end_arm(&mut frame, end);
                if let Some(patch) = frame.patch {
                    self.missing_else(&mut frame, patch, end);
                }
                self.merge(ARMS, &frame, end);
            }
        }
        self.ids.close_scope(frame.scope);
    }

    /// The header's own edge to the merge needs a block only if a phi's operand must be fetched.
    fn missing_else(&mut self, frame: &mut Frame, patch: usize, end: Value) {
        let (start, edge, label) =
            (self.module.body.end(), self.control.edges[ARMS].len(), self.module.id());
        self.begin_block(label);
        self.end_arm(frame, end);
        const LABEL_AND_BRANCH: usize = 4;
        if self.module.body.end() == start + LABEL_AND_BRANCH {
            self.module.body.truncate(start);
            self.control.edges[ARMS][edge] = frame.header;
        } else {
            self.module.body[patch] = label;
        }
    }

    fn end_round(&mut self, frame: &Frame, marker: Value) {
        let program = self.program;
        if self.label != 0 {
            for (phi, start) in
                program.phis(marker).zip((frame.patch.unwrap_or(0)..).step_by(LOOP_PHI_WORDS))
            {
                self.module.body[start + LOOP_PHI_REPEATED] =
                    self.operand(program[phi].inline[1], program[phi].ty);
            }
            self.end_block(Op::Branch, [frame.next]);
        }
        self.begin_block(frame.next);
        self.end_block(Op::Branch, [frame.header]);
        self.ids.forget_since(frame.scope);
        self.control.loops.pop();
    }

    #[inline(always)]
    fn record_edge(&mut self, list: usize, frame: &mut Frame, end: Value) {
        let program = self.program;
        self.control.edges[list].push(self.label);
        for phi in program.phi_nodes(end) {
            let id = self.operand(program.operands_of(phi)[frame.edges], phi.ty);
            self.control.edges[list].push(id);
        }
        frame.edges += 1;
    }

    /// Starts the merge block, with its phis.
    fn merge(&mut self, list: usize, frame: &Frame, end: Value) {
        self.begin_block(frame.merge);
        let words = self.control.edges[list].len() - frame.first_edge;
        let Some(stride) = words.checked_div(frame.edges) else {
            return self.end_block(Op::Unreachable, []);
        };
        let program = self.program;
        for (column, phi) in (1..stride).zip(program.phi_nodes(end)) {
            if frame.edges == 1 {
                let only = self.control.edges[list][frame.first_edge + column];
                self.define(program.name_of(phi), phi.ty, only);
                continue;
            }
            let (ty, id) = (self.module.scalar(phi.ty), self.module.id());
            let (edges, body) =
                (&self.control.edges[list][frame.first_edge..], &mut self.module.body);
            if frame.edges == 2 {
                body.push(
                    Op::Phi,
                    [ty, id, edges[column], edges[0], edges[stride + column], edges[stride]],
                );
            } else {
                let start = body.open(Op::Phi);
                body.extend(&[ty, id]);
                edges.chunks(stride).for_each(|edge| body.extend(&[edge[column], edge[0]]));
                body.close(start);
            }
            self.define(program.name_of(phi), phi.ty, id);
        }
        self.control.edges[list].truncate(frame.first_edge);
    }

    /// Ends the invocation with `terminator`, in a branch of its own, since more code may follow.
    pub(super) fn terminate(&mut self, terminator: Op) {
        let always = self.operand(Value::TRUE, Type::Bool);
        let (then, merge) = (self.module.id(), self.module.id());
        self.module.body.push(Op::SelectionMerge, [merge, SelectionControl::NONE.bits()]);
        self.end_block(Op::BranchConditional, [always, then, merge]);
        self.begin_block(then);
        self.end_block(terminator, []);
        self.begin_block(merge);
    }

    fn open(&mut self, frame: Frame) {
        self.control.frames.push(Frame { scope: self.ids.open_scope(), ..frame });
    }

    fn begin_block(&mut self, label: Id) {
        self.module.body.push(Op::Label, [label]);
        self.label = label;
    }

    fn end_block<const N: usize>(&mut self, terminator: Op, operands: [u32; N]) {
        self.module.body.push(terminator, operands);
        self.label = 0;
    }

    fn take_operands(&mut self) -> Vec<Id> {
        self.control.operands.clear();
        mem::take(&mut self.control.operands)
    }
}
