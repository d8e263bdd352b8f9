//! Values as expressions, with the casts and parentheses that their users need.

use super::plan::Shape;
use super::printer::{Fragment, Lane, Name, Printer, ResultName, put};
use super::template::{Precedence, Template};
use crate::ir::{Instruction, Node, Traits, Type, Value};

/// A value read as a type, where any expression may stand: an argument, an index, an initializer.
#[derive(Clone, Copy)]
pub(super) struct As(pub Value, pub Type);

impl Fragment for As {
    fn put(self, printer: &mut Printer<'_>) {
        printer.value(self.0, self.1, Precedence::Conditional);
    }
}

/// A value read as a type, beside a binary operator.
#[derive(Clone, Copy)]
pub(super) struct Term(pub Value, pub Type);

impl Fragment for Term {
    fn put(self, printer: &mut Printer<'_>) {
        printer.value(self.0, self.1, Precedence::Unary);
    }
}

/// Values read as a type, as one vector. A single value is a scalar.
#[derive(Clone, Copy)]
pub(super) struct Vector<'v>(pub &'v [Value], pub Type);

impl Fragment for Vector<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(lanes, ty) = self;
        if let [scalar] = *lanes {
            return put!(printer, As(scalar, ty));
        }
        put!(printer, Shape::vector(ty, lanes.len() as u8), "(");
        printer.list(lanes, |printer: &mut Printer<'_>, &lane: &Value| put!(printer, As(lane, ty)));
        put!(printer, ")");
    }
}

impl Printer<'_> {
    /// Writes `value` as a `ty`, where an expression must bind at least as `precedence` does.
    pub fn value(&mut self, value: Value, ty: Type, precedence: Precedence) {
        let ty: Type = Shape::scalar(ty).ty;
        if let Some(bits) = self.program.constant_bits(value) {
            return self.literal(bits, ty, precedence);
        }
        let own: Shape = self.plan[value].shape;
        let node: &Node = &self.program[value];
        let is_named: bool = self.plan[value].variable.is_some();
        // A choice between untyped words can be made in any type.
        if !is_named && node.instruction == Instruction::Select && node.ty == Type::Word {
            return self.operation(value, ty, precedence);
        }
        let is_cast: bool = own.ty != ty;
        if is_cast {
            self.dialect.cast(self, own.ty, Shape { ty, ..own });
            put!(self, "(");
        }
        if is_named {
            put!(self, Name(value));
        } else {
            self.operation(
                value,
                own.ty,
                if is_cast { Precedence::Conditional } else { precedence },
            );
        }
        put!(self, is_cast.then_some(")"));
    }

    /// Writes what computes `value`, which has type `ty`.
    pub fn operation(&mut self, value: Value, ty: Type, precedence: Precedence) {
        let node: &Node = &self.program[value];
        self.is_used[node.instruction as usize] = true;
        match self.syntax.templates[node.instruction as usize] {
            Some(template) => {
                let is_wrapped: bool = template.precedence < precedence;
                put!(self, is_wrapped.then_some("("));
                self.fill(template, node, ty);
                put!(self, is_wrapped.then_some(")"));
            }
            None if node.instruction == Instruction::Extract => self.extract(node),
            None => self.dialect.expression(self, value),
        }
    }

    fn fill(&mut self, template: &Template, node: &Node, result: Type) {
        let operands: &[Value] = self.program.operands_of(node);
        let description = node.instruction.description();
        let is_signed: bool = result == Type::I32 && description.traits.contains(Traits::SIGNLESS);
        for hole in template.holes {
            put!(self, hole.before);
            let Some(position) = hole.operand.map(usize::from) else {
                put!(self, node.immediate);
                continue;
            };
            let ty: Type = match description.operands[position].ty {
                Type::Any => result,
                Type::U32 if is_signed => Type::I32,
                declared => declared,
            };
            self.value(operands[position], ty, hole.precedence);
        }
        put!(self, template.tail);
    }

    fn extract(&mut self, node: &Node) {
        let tuple: Value = node.inline[0];
        match self.plan[tuple].shape {
            Shape { ty: Type::Tuple, .. } => put!(self, ResultName(tuple, node.immediate)),
            Shape { ty, lanes } => {
                self.value(tuple, ty, Precedence::Postfix);
                put!(self, (lanes > 1).then_some(Lane(node.immediate)));
            }
        }
    }
}
