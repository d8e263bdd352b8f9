//! Functions, control flow, and the copies that give phis their values.

use std::mem;

use super::Annotator;
use super::expression::As;
use super::literal::push_hexadecimal;
use super::plan::{Entry, Shape, is_precise};
use super::printer::{Name, Printer, ResultName, put, put_line};
use super::template::Precedence;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};

/// A construct that is still open.
pub(super) struct Frame {
    /// The edges into its `end` that were passed.
    edges: usize,
    has_arm: bool,
}

/// Where the walk over a function stands.
#[derive(Default)]
struct Walk {
    is_reachable: bool,
    /// How many sets of copies were written.
    edges: u32,
}

impl Printer<'_> {
    pub fn functions(&mut self, annotator: Annotator<'_>) {
        let program: &Program = self.program;
        self.scratch.frames.clear();
        self.scratch.loops.clear();
        self.scratch.assigned_on.clear();
        self.scratch.assigned_on.resize(program.nodes().len(), 0);
        let mut walk: Walk = Walk::default();
        let mut annotated: Option<u32> = None;
        let mut functions = program.functions().peekable();
        while let Some(function) = functions.next() {
            let is_entry_point: bool = functions.peek().is_none();
            self.open_function(function, is_entry_point);
            walk.is_reachable = true;
            for value in (function.0 + 1..program[function].link().0).map(Value) {
                let node: &Node = &program[value];
                if self.options.annotate && is_step(node) && node.address() != annotated {
                    annotated = node.address();
                    self.annotate(annotated, annotator);
                }
                match node.instruction.effect() {
                    Effect::Structure => self.structure(value, &mut walk),
                    _ if self.plan[value].variable.is_some() => self.define(value),
                    _ => {}
                }
            }
            self.close_block();
            put!(self, (!is_entry_point).then_some("\n"));
        }
    }

    fn annotate(&mut self, address: Option<u32>, annotator: Annotator<'_>) {
        let Some(address) = address else { return };
        self.start_line();
        put!(self, "// ", &"000"[..3 - (address | 1).ilog2().min(15) as usize / 4]);
        push_hexadecimal(&mut self.out, address.into());
        put!(self, "  ");
        annotator(address, &mut self.out);
        put!(self, "\n");
    }

    fn open_function(&mut self, function: Value, is_entry_point: bool) {
        let program: &Program = self.program;
        if is_entry_point {
            put!(self, "void ", self.syntax.entry_point, "(");
        } else {
            put!(self, "void f", function.0, "(");
        }
        self.list(program.parameters(function), |printer: &mut Self, parameter: Value| {
            put!(printer, printer.plan[parameter].shape, " ", Name(parameter));
        });
        let [before, after] = self.syntax.out_parameter;
        for (position, &result) in (0_u32..).zip(program.results(function)) {
            put!(self, (!self.out.ends_with('(')).then_some(", "));
            put!(self, before, self.plan[result].shape, after, " result", position);
        }
        put!(self, ") {\n");
        self.indent += 1;
    }

    fn close_block(&mut self) {
        self.indent = self.indent.saturating_sub(1);
        put_line!(self, "}");
    }

    /// Writes an operation that has a statement of its own.
    fn define(&mut self, value: Value) {
        let node: &Node = &self.program[value];
        let Entry { shape, uses, .. } = self.plan[value];
        let has_template: bool = self.syntax.templates[node.instruction as usize].is_some();
        if node.instruction == Instruction::Call {
            return self.call(value);
        }
        if matches!(shape.ty, Type::Void | Type::Tuple) && !has_template {
            self.is_used[node.instruction as usize] = true;
            return self.dialect.statement(self, value);
        }
        self.start_line();
        if uses > 0 || node.instruction.effect() != Effect::Writes {
            put!(self, is_precise(node).then_some(self.syntax.precise));
            put!(self, shape, " ", Name(value), " = ");
        }
        self.operation(value, shape.ty, Precedence::Conditional);
        put!(self, ";\n");
    }

    fn call(&mut self, call: Value) {
        let program: &Program = self.program;
        let function: Value = program[call].link();
        let results: &[Value] = program.results(function);
        for (position, &result) in (0..).zip(results) {
            put_line!(self, self.plan[result].shape, " ", ResultName(call, position), ";");
        }
        self.start_line();
        put!(self, "f", function.0, "(");
        let arguments = program.operands(call).iter().zip(program.parameters(function));
        self.list(arguments, |printer: &mut Self, (&argument, parameter)| {
            put!(printer, As(argument, printer.plan[parameter].shape.ty));
        });
        for position in 0..results.len() as u32 {
            put!(self, (!self.out.ends_with('(')).then_some(", "), ResultName(call, position));
        }
        put!(self, ");\n");
    }

    fn structure(&mut self, value: Value, walk: &mut Walk) {
        let program: &Program = self.program;
        let node: &Node = &program[value];
        let first: Value = node.inline[0];
        match node.instruction {
            Instruction::If => {
                self.declare_phis(node.link());
                put_line!(self, "if (", As(first, Type::Bool), ") {");
                self.open_construct();
            }
            Instruction::Else => {
                self.leave_arm(program[node.link()].link(), walk);
                self.open_else(walk);
            }
            Instruction::Switch => {
                self.declare_phis(node.link());
                put_line!(self, "switch (", As(first, Type::U32), ") {");
                self.open_construct();
                walk.is_reachable = false;
            }
            Instruction::Case => {
                self.close_case(program[node.link()].link(), walk);
                self.open_case(program.operands(value), walk);
            }
            Instruction::Loop => {
                for phi in program.phis(value) {
                    let shape: Shape = self.plan[phi].shape;
                    let initial: As = As(program.operands(phi)[0], shape.ty);
                    put_line!(self, shape, " ", Name(phi), " = ", initial, ";");
                }
                self.declare_phis(node.link());
                put_line!(self, "while (true) {");
                self.scratch.loops.push(self.scratch.frames.len());
                self.open_construct();
            }
            Instruction::Break => {
                let innermost: usize = self.scratch.loops.last().copied().unwrap_or_default();
                self.take_edge(program[node.link()].link(), innermost, walk);
                put_line!(self, "break;");
            }
            Instruction::End => self.end(value, walk),
            Instruction::Return => {
                for (position, &result) in (0_u32..).zip(program.operands(value)) {
                    let result: As = As(result, self.plan[result].shape.ty);
                    put_line!(self, "result", position, " = ", result, ";");
                }
                if !self.scratch.frames.is_empty() {
                    put_line!(self, "return;");
                }
                walk.is_reachable = false;
            }
            _ => {}
        }
    }

    fn open_construct(&mut self) {
        self.scratch.frames.push(Frame { edges: 0, has_arm: false });
        self.indent += 1;
    }

    /// Notes that the innermost construct has an `else` or a `case`, and says if it had already.
    fn note_arm(&mut self) -> bool {
        let innermost: Option<&mut Frame> = self.scratch.frames.last_mut();
        innermost.is_some_and(|frame: &mut Frame| mem::replace(&mut frame.has_arm, true))
    }

    fn open_else(&mut self, walk: &mut Walk) {
        self.note_arm();
        self.indent -= 1;
        put_line!(self, "} else {");
        self.indent += 1;
        walk.is_reachable = true;
    }

    fn open_case(&mut self, labels: &[Value], walk: &mut Walk) {
        self.start_line();
        for &label in labels {
            put!(self, "case ", As(label, Type::U32), ": ");
        }
        put!(self, labels.is_empty().then_some("default: "), "{\n");
        self.indent += 1;
        walk.is_reachable = true;
    }

    fn close_case(&mut self, end: Value, walk: &mut Walk) {
        if self.note_arm() {
            if walk.is_reachable {
                self.leave_arm(end, walk);
                put_line!(self, "break;");
            }
            self.close_block();
        }
    }

    fn end(&mut self, end: Value, walk: &mut Walk) {
        let opener: Value = self.program[end].link();
        match self.program[opener].instruction {
            Instruction::Loop => {
                if walk.is_reachable {
                    self.copy_phis(opener, 1, walk);
                }
                self.scratch.loops.pop();
            }
            Instruction::Switch => self.close_case(end, walk),
            _ => {
                self.leave_arm(end, walk);
                if !self.note_arm() {
                    if self.program.phis(end).next().is_some() {
                        self.open_else(walk);
                    }
                    walk.is_reachable = true;
                    self.leave_arm(end, walk);
                }
            }
        }
        self.close_block();
        walk.is_reachable = self.scratch.frames.pop().is_some_and(|frame: Frame| frame.edges > 0);
    }

    fn declare_phis(&mut self, end: Value) {
        for phi in self.program.phis(end) {
            put_line!(self, self.plan[phi].shape, " ", Name(phi), ";");
        }
    }

    fn leave_arm(&mut self, end: Value, walk: &mut Walk) {
        self.take_edge(end, self.scratch.frames.len().saturating_sub(1), walk);
    }

    /// Leaves for `end`, which closes the construct at `depth`, if this point can be reached.
    fn take_edge(&mut self, end: Value, depth: usize, walk: &mut Walk) {
        let Some(frame) = self.scratch.frames.get_mut(depth) else { return };
        if mem::take(&mut walk.is_reachable) {
            frame.edges += 1;
            let edge: usize = frame.edges - 1;
            self.copy_phis(end, edge, walk);
        }
    }

    /// Assigns the phis after `marker`, all at once. A new value that reads a variable which is
    /// assigned before its own is first put in a temporary.
    fn copy_phis(&mut self, marker: Value, edge: usize, walk: &mut Walk) {
        let (program, plan) = (self.program, self.plan);
        let copies = || {
            let incoming = move |phi: Value| Some((phi, *program.operands(phi).get(edge)?));
            let changes =
                move |&(phi, new): &(Value, Value)| plan[phi].variable != plan[new].variable;
            program.phis(marker).filter_map(incoming).filter(changes)
        };
        walk.edges += 1;
        self.scratch.staged.clear();
        for (phi, new) in copies() {
            if self.reads_assigned(new, walk.edges) {
                let shape: Shape = plan[phi].shape;
                put_line!(self, shape, " next", phi.0, " = ", As(new, shape.ty), ";");
                self.scratch.staged.push(phi);
            }
            self.scratch.assigned_on[plan[phi].variable.index()] = walk.edges;
        }
        for (phi, new) in copies() {
            if self.scratch.staged.binary_search(&phi).is_ok() {
                put_line!(self, Name(phi), " = next", phi.0, ";");
            } else {
                put_line!(self, Name(phi), " = ", As(new, plan[phi].shape.ty), ";");
            }
        }
    }

    fn reads_assigned(&self, value: Value, edge: u32) -> bool {
        match self.plan[value].variable {
            Value::NONE => (self.program.operands(value).iter())
                .any(|&operand: &Value| self.reads_assigned(operand, edge)),
            variable => self.scratch.assigned_on[variable.index()] == edge,
        }
    }
}

/// Whether the node is something that its guest instruction does, there and then.
fn is_step(node: &Node) -> bool {
    use Instruction::{Break, If, Return, Switch};
    match node.instruction.effect() {
        Effect::Operand => false,
        Effect::Structure => matches!(node.instruction, If | Switch | Break | Return),
        _ => true,
    }
}
