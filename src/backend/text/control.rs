//! Control flow, in the plainest form that says it: `else if`, `while`, `for`, and no `else` after
//! an arm that leaves.

use std::mem;

use super::expression::{As, Negated};
use super::printer::{Name, Printer, put, put_line};
use crate::ir::{Effect, Instruction, Type, Value};

/// How a construct that is still open was written.
#[derive(Clone, Copy, Default)]
pub(super) struct Construct {
    /// It has a brace of its own to close.
    is_open: bool,
    /// A `switch` is in a `case`.
    has_case: bool,
    /// The phi that the header of a `for` steps.
    counter: Value,
}

impl Printer<'_> {
    /// Writes a piece of structure, and gives the last node that its text has said.
    pub fn structure(&mut self, marker: Value) -> Value {
        let program = self.program;
        let node = &program[marker];
        match node.instruction {
            Instruction::If => {
                self.enter(marker, Value::NONE);
                put_line!(self, "if (", As(node.inline[0], Type::Bool), ") {");
                self.open_block(Value::NONE);
            }
            Instruction::Else => return self.open_else(marker),
            Instruction::Switch => {
                self.enter(marker, Value::NONE);
                put_line!(self, "switch (", As(node.inline[0], self.selector_type(marker)), ") {");
                self.open_block(Value::NONE);
            }
            Instruction::Case => self.open_case(marker),
            Instruction::Loop => return self.open_loop(marker),
            Instruction::Break => {
                self.copy_phis(marker, Value::NONE);
                put_line!(self, "break;");
            }
            Instruction::End => self.end(marker),
            Instruction::Return => {
                for (position, &result) in (0_u32..).zip(program.operands(marker)) {
                    let result = As(result, self.plan[result].shape.ty);
                    put_line!(self, "result", position, " = ", result, ";");
                }
                if self.indent > self.dialect.depth() + 1 {
                    put_line!(self, "return;");
                }
            }
            _ => {}
        }
        marker
    }

    pub fn close_block(&mut self) {
        self.indent = self.indent.saturating_sub(1);
        put_line!(self, "}");
    }

    fn open_block(&mut self, counter: Value) {
        self.scratch.constructs.push(Construct { is_open: true, has_case: false, counter });
        self.indent += 1;
    }

    /// Frees the innermost construct from closing its brace.
    fn disown_brace(&mut self) {
        if let Some(innermost) = self.scratch.constructs.last_mut() {
            innermost.is_open = false;
        }
    }

    /// The first node after `value` that has a statement, if it is `wanted`. With comments between
    /// them, no two statements are joined, so then there is none.
    fn followed_by(&self, value: Value, wanted: Instruction) -> Option<Value> {
        let is_statement = |&next: &Value| {
            self.plan[next].variable.is_some() && self.program[next].instruction != Instruction::Phi
        };
        let next = (value.0 + 1..self.program.end().0).map(Value).find(is_statement)?;
        (self.program[next].instruction == wanted && !self.options.annotate).then_some(next)
    }

    fn has_copies(&self, marker: Value) -> bool {
        self.copies_before(marker).next().is_some()
    }

    /// The phis after a construct that have variables of their own.
    fn own_results(&self, opener: Value) -> impl Iterator<Item = Value> + use<'_> {
        let phis = self.program.phis(self.program[opener].link());
        phis.filter(|&phi| self.plan[phi].variable == phi)
    }

    /// Declares the variables of a construct, but for `left_out`, and gives them their first values.
    fn enter(&mut self, opener: Value, left_out: Value) {
        self.copy_phis(opener, left_out);
        let (program, plan) = (self.program, self.plan);
        let end = program[opener].link();
        if plan.edges.before(opener).is_none_or(|edge| edge.join != end) {
            for phi in program.phis(end).filter(|&phi| plan[phi].variable == phi) {
                put_line!(self, plan[phi].shape, " ", Name(phi), ";");
            }
        }
    }

    fn open_else(&mut self, marker: Value) -> Value {
        self.copy_phis(marker, Value::NONE);
        if self.plan.edges.before(marker).is_none() {
            self.close_block();
            self.disown_brace();
            return marker;
        }
        let chained = self.followed_by(marker, Instruction::If).filter(|&inner| {
            let outer_end = self.followed_by(self.program[inner].link(), Instruction::End);
            outer_end.is_some_and(|end| !self.has_copies(end))
                && !self.has_copies(inner)
                && self.own_results(inner).next().is_none()
                && self.first_arm_stays(inner)
        });
        self.indent -= 1;
        let Some(inner) = chained else {
            put_line!(self, "} else {");
            self.indent += 1;
            return marker;
        };
        put_line!(self, "} else if (", As(self.program[inner].inline[0], Type::Bool), ") {");
        self.disown_brace();
        self.open_block(Value::NONE);
        inner
    }

    /// Whether an `if` keeps its `else`, as the end of a chain must.
    fn first_arm_stays(&self, opener: Value) -> bool {
        self.plan.edges.otherwise(opener).is_none_or(|arm| self.plan.edges.before(arm).is_some())
    }

    fn selector_type(&self, switch: Value) -> Type {
        match self.plan[self.program[switch].inline[0]].shape.ty {
            Type::I32 => Type::I32,
            _ => Type::U32,
        }
    }

    fn open_case(&mut self, marker: Value) {
        let innermost = self.scratch.constructs.last_mut();
        if innermost.is_some_and(|construct| mem::replace(&mut construct.has_case, true)) {
            self.close_case(marker);
        }
        let labels = self.program.operands(marker);
        let is_idle =
            || self.followed_by(marker, Instruction::End).is_some_and(|end| !self.has_copies(end));
        if self.labels.is_some() && labels.is_empty() && is_idle() {
            if let Some(switch) = self.scratch.constructs.last_mut() {
                switch.has_case = false;
            }
            return;
        }
        self.start_line();
        for &label in labels {
            put!(self, "case ", As(label, self.selector_type(self.program[marker].link())), ": ");
        }
        put!(self, labels.is_empty().then_some("default: "), "{\n");
        self.indent += 1;
    }

    fn close_case(&mut self, marker: Value) {
        if self.plan.edges.before(marker).is_some() {
            self.copy_phis(marker, Value::NONE);
            put_line!(self, "break;");
        }
        self.close_block();
    }

    fn open_loop(&mut self, opener: Value) -> Value {
        let Some(test) = self.leading_test(opener) else {
            self.enter(opener, Value::NONE);
            put_line!(self, "while (true) {");
            self.open_block(Value::NONE);
            return opener;
        };
        let stops = self.program[test].inline[0];
        let Some((counter, step)) = self.counter(opener, stops) else {
            self.enter(opener, Value::NONE);
            put_line!(self, "while (", Negated(stops), ") {");
            self.open_block(Value::NONE);
            return self.program[test].link();
        };
        // Other copies may change what the first value reads, unless it is fixed.
        let first = self.program.operands(counter)[0];
        let is_local = self.plan[counter].variable == counter
            && !self.plan[counter].is_shared
            && self.program[first].instruction.effect() == Effect::Operand;
        self.enter(opener, if is_local { counter } else { Value::NONE });
        self.start_line();
        put!(self, "for (");
        if is_local {
            put!(self, self.plan[counter].shape, " ");
            self.assign(counter, first);
        }
        put!(self, "; ", Negated(stops), "; ");
        self.assign(counter, step);
        put!(self, ") {\n");
        self.open_block(counter);
        self.program[test].link()
    }

    /// The `if` that a loop starts with, if all that it does is leave.
    fn leading_test(&self, opener: Value) -> Option<Value> {
        let test = self.followed_by(opener, Instruction::If)?;
        let exit = self.followed_by(test, Instruction::Break)?;
        let end = self.followed_by(exit, Instruction::End)?;
        (!self.has_copies(exit) && self.program.phis(end).next().is_none()).then_some(test)
    }

    /// The phi that `condition` tests and that each round changes by a fixed amount, and its step.
    fn counter(&self, opener: Value, condition: Value) -> Option<(Value, Value)> {
        let (program, plan) = (self.program, self.plan);
        let [comparison] = program.matches(condition, Instruction::Not).unwrap_or([condition]);
        let is_fixed = |value: Value| program[value].instruction.effect() == Effect::Operand;
        self.copies_before(program[opener].link()).find(|&(phi, step)| {
            program.operands(comparison).contains(&phi)
                && plan[step].variable == Value::NONE
                && matches!(*program.operands(step), [from, by] if from == phi && is_fixed(by))
        })
    }

    fn end(&mut self, end: Value) {
        let construct = self.scratch.constructs.pop().unwrap_or_default();
        if construct.has_case {
            self.close_case(end);
        } else {
            self.copy_phis(end, construct.counter);
        }
        if construct.is_open {
            self.close_block();
        }
    }
}
