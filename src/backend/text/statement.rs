//! Functions, and the statements that define values.

use super::Annotator;
use super::expression::As;
use super::literal::push_hexadecimal;
use super::plan::Entry;
use super::printer::{Name, Printer, ResultName, put, put_line};
use super::template::Precedence;
use crate::ir::{Effect, Instruction, Node, Type, Value};

impl Printer<'_> {
    pub fn functions(&mut self, annotator: Annotator<'_>) {
        let program = self.program;
        self.scratch.constructs.clear();
        self.scratch.copies.clear(program);
        self.indent = self.dialect.depth();
        let mut annotated: Option<u32> = None;
        let mut functions = program.functions().peekable();
        while let Some(function) = functions.next() {
            let is_entry_point = functions.peek().is_none();
            self.open_function(function, is_entry_point);
            let (mut value, end) = (function.next(), program[function].link());
            while value < end {
                if !self.options.annotate {
                    value = self.plan.next_variable(value, end);
                } else if is_step(&program[value]) && program[value].address() != annotated {
                    annotated = program[value].address();
                    self.annotate(annotated, annotator);
                }
                match program[value].instruction.effect() {
                    _ if value == end || self.plan[value].variable == Value::NONE => {}
                    Effect::Structure => value = self.structure(value),
                    _ => self.define(value),
                }
                value = value.next();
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
        let program = self.program;
        self.start_line();
        if is_entry_point {
            put!(self, "void ", self.syntax.entry_point, "(");
        } else {
            put!(self, "void ", Name(function), "(");
        }
        self.list(program.parameters(function), |printer, parameter| {
            put!(printer, printer.plan[parameter].shape, " ", Name(parameter));
        });
        let [before, after] = self.syntax.out_parameter;
        for (position, &result) in (0_u32..).zip(program.results(function)) {
            put!(self, (!self.out.ends_with('(')).then_some(", "));
            put!(self, before, self.plan[result].shape, after, " result", position);
        }
        self.dialect.pass_context(self, true);
        put!(self, ") {\n");
        self.indent += 1;
    }

    /// Writes an operation that has a statement of its own.
    fn define(&mut self, value: Value) {
        let node = &self.program[value];
        let Entry { shape, uses, variable, is_precise, .. } = self.plan[value];
        if node.instruction == Instruction::Call {
            return self.call(value);
        }
        if self.syntax.template(node).is_none()
            && (matches!(shape.ty, Type::Void | Type::Tuple)
                || self.dialect.is_statement(node.instruction))
        {
            self.is_used[node.instruction as usize] = true;
            return self.dialect.statement(self, value);
        }
        self.start_line();
        if variable != value {
            self.update(value, value);
        } else {
            if uses > 0 || node.instruction.effect() != Effect::Writes {
                if is_precise {
                    put!(self, "precise ");
                }
                put!(self, shape, " ", Name(value), " = ");
            }
            self.operation(value, shape.ty, Precedence::Conditional);
        }
        put!(self, ";\n");
    }

    fn call(&mut self, call: Value) {
        let program = self.program;
        let function = program[call].link();
        let results = program.results(function);
        for (position, &result) in (0..).zip(results) {
            put_line!(self, self.plan[result].shape, " ", ResultName(call, position), ";");
        }
        self.start_line();
        put!(self, Name(function), "(");
        let arguments = program.operands(call).iter().zip(program.parameters(function));
        self.list(arguments, |printer, (&argument, parameter)| {
            put!(printer, As(argument, printer.plan[parameter].shape.ty));
        });
        for position in 0..results.len() as u32 {
            put!(self, (!self.out.ends_with('(')).then_some(", "), ResultName(call, position));
        }
        self.dialect.pass_context(self, false);
        put!(self, ");\n");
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
