//! Assignments: the copies that give phis their values on each edge.

use super::expression::As;
use super::printer::{Name, Printer, put, put_line};
use super::template::{Precedence, Template};
use crate::ir::edges::Edge;
use crate::ir::{Effect, Instruction, Program, Traits, Value};
use crate::support::table::Table;

/// The memory for ordering an edge's copies.
#[derive(Default)]
pub(super) struct Copies {
    /// For each variable, the last marker whose copies assign it.
    assigned_at: Vec<Value>,
    /// The phis on the current edge whose new values wait in temporaries.
    staged: Vec<Value>,
    /// How many temporaries the edges before it had.
    earlier: u32,
}

impl Copies {
    pub fn clear(&mut self, program: &Program) {
        self.staged.clear();
        self.earlier = 0;
        self.assigned_at.refill(program.nodes().len(), Value::NONE);
    }
}

impl<'a> Printer<'a> {
    /// Each phi that changes just before `marker`, with its new value.
    pub fn copies_before(&self, marker: Value) -> impl Iterator<Item = (Value, Value)> + use<'a> {
        let (program, plan) = (self.program, self.plan);
        (plan.edges.before(marker).unwrap_or(Edge::NONE).copies(program))
            .filter(move |&(phi, new)| plan[phi].variable != plan[new].variable)
    }

    /// Writes the copies before `marker`, but for that to `left_out`, as if all happened at once: a
    /// new value that reads a variable assigned before its own is first put in a temporary. Those
    /// before an opener declare their phis.
    pub fn copy_phis(&mut self, marker: Value, left_out: Value) {
        let (program, plan) = (self.program, self.plan);
        if plan.edges.before(marker).is_none_or(|edge| program.phis(edge.join).next().is_none()) {
            return;
        }
        let is_entry = matches!(program[marker].instruction, Instruction::If | Instruction::Loop);
        let is_wanted = |&(phi, _): &(Value, Value)| phi != left_out;
        self.scratch.copies.earlier += self.scratch.copies.staged.len() as u32;
        self.scratch.copies.staged.clear();
        let earlier = self.scratch.copies.earlier;
        for (phi, new) in self.copies_before(marker).filter(is_wanted) {
            let (assigned_at, mut is_stale) = (&self.scratch.copies.assigned_at, false);
            plan.variables_in(program, new, &mut |read: Value| {
                is_stale |= assigned_at[read.index()] == marker;
            });
            if is_stale {
                let shape = plan[phi].shape;
                let number = earlier + self.scratch.copies.staged.len() as u32;
                put_line!(self, shape, " next", number, " = ", As(new, shape.ty), ";");
                self.scratch.copies.staged.push(phi);
            }
            self.scratch.copies.assigned_at[plan[phi].variable.index()] = marker;
        }
        for (phi, new) in self.copies_before(marker).filter(is_wanted) {
            self.start_line();
            if is_entry && plan[phi].variable == phi {
                put!(self, plan[phi].shape, " ");
            }
            if let Ok(place) = self.scratch.copies.staged.binary_search(&phi) {
                put!(self, Name(phi), " = next", earlier + place as u32);
            } else {
                self.assign(phi, new);
            }
            put!(self, ";\n");
        }
    }

    /// Writes an assignment of `new` to the variable of `target`, with no semicolon.
    pub fn assign(&mut self, target: Value, new: Value) {
        let shape = self.plan[target].shape;
        let is_computed = self.plan[new].variable == Value::NONE
            && self.program[new].instruction.effect() != Effect::Operand;
        if is_computed && self.plan[new].shape == shape {
            self.update(target, new);
        } else {
            put!(self, Name(target), " = ", As(new, shape.ty));
        }
    }

    /// Like [`assign`](Self::assign), for an operation of the target's own type. Where that starts
    /// from the target, it is written as `x += y` or `x++`.
    pub fn update(&mut self, target: Value, operation: Value) {
        let node = &self.program[operation];
        let ty = self.plan[target].shape.ty;
        let is_target = |value: Value| self.plan[value].variable == self.plan[target].variable;
        let [left, right, _] = node.inline;
        let commutes = node.instruction.description().traits.contains(Traits::COMMUTATIVE);
        let operator = self.syntax.template(node).and_then(Template::operator);
        let (operator, change) = match operator {
            Some(operator) if is_target(left) => (operator, right),
            Some(operator) if commutes && is_target(right) => (operator, left),
            _ => {
                put!(self, Name(target), " = ");
                return self.operation(operation, ty, Precedence::Conditional);
            }
        };
        match self.program.constant(change) {
            Some(1) if node.instruction == Instruction::Iadd => put!(self, Name(target), "++"),
            Some(1) if node.instruction == Instruction::Isub => put!(self, Name(target), "--"),
            _ => put!(self, Name(target), " ", operator, "= ", As(change, ty)),
        }
    }
}
