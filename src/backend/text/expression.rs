//! Values as expressions, with the casts and parentheses that their users need.

use super::idiom::{Idiom, Operator};
use super::printer::{Fragment, Name, Printer, ResultName, Short, put};
use super::shape::Shape;
use super::template::{Precedence, Template};
use crate::ir::{Effect, Instruction, Node, Type, Value};

/// A value read as a type, where any expression may stand: an argument, an index, an initializer.
#[derive(Clone, Copy)]
pub(super) struct As(pub Value, pub Type);

impl As {
    /// A value that is small and not negative, and so may be either kind of integer.
    pub fn index(printer: &Printer<'_>, value: Value) -> Self {
        let is_signed =
            printer.plan[value].shape.ty == Type::I32 || printer.program.constant(value).is_some();
        Self(value, if is_signed { Type::I32 } else { Type::U32 })
    }
}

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

/// The opposite of a condition.
#[derive(Clone, Copy)]
pub(super) struct Negated(pub Value);

impl Fragment for Negated {
    fn put(self, printer: &mut Printer<'_>) {
        let node = &printer.program[self.0];
        let is_inline = printer.plan[self.0].variable == Value::NONE;
        if is_inline && node.instruction == Instruction::Not {
            return put!(printer, As(node.inline[0], Type::Bool));
        }
        let opposite = (Operator::of(node).opposite())
            .map(|instruction| Node::new(instruction, Type::Bool, 0))
            .map(|opposite| opposite.with_inline(2, node.inline));
        match opposite.and_then(|node| Some((printer.syntax.template(&node)?, node))) {
            Some((template, node)) if is_inline => {
                printer.is_used[node.instruction as usize] = true;
                printer.fill(template, &node, Shape::scalar(Type::Bool));
            }
            _ => put!(printer, "!", Term(self.0, Type::Bool)),
        }
    }
}

/// Values read as a type, as one vector. A single value is a scalar. A value that is itself a vector
/// stands for as many of them as it has lanes.
#[derive(Clone, Copy)]
pub(super) struct Vector<'v>(pub &'v [Value], pub Type);

impl Fragment for Vector<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let (Self(lanes, ty), plan) = (self, printer.plan);
        let width = |lane: usize| usize::from(plan[lanes[lane]].shape.lanes);
        if width(0) == lanes.len() {
            return put!(printer, As(lanes[0], ty));
        }
        let next = |&lane: &usize| Some(lane + width(lane)).filter(|&next| next < lanes.len());
        put!(printer, Shape::vector(ty, lanes.len() as u8), "(");
        printer.list(std::iter::successors(Some(0), next), |printer, lane| {
            put!(printer, As(lanes[lane], ty));
        });
        put!(printer, ")");
    }
}

/// A conversion of vectors has the vector's name in place of its template's.
fn is_conversion(node: &Node) -> bool {
    use Instruction::{F32ToI32, F32ToI32Sat, F32ToU32, F32ToU32Sat, I32ToF32, U32ToF32};
    matches!(
        node.instruction,
        I32ToF32 | U32ToF32 | F32ToI32 | F32ToI32Sat | F32ToU32 | F32ToU32Sat
    )
}

impl Printer<'_> {
    /// Writes `value` as a `ty`, where an expression must bind at least as `precedence` does.
    #[inline(always)]
    pub fn value(&mut self, value: Value, ty: Type, precedence: Precedence) {
        let entry = &self.plan[value];
        if entry.variable.is_some() && entry.shape.ty == ty {
            return put!(self, Name(value));
        }
        self.cast_or_compute(value, ty, precedence);
    }

    #[inline(never)]
    fn cast_or_compute(&mut self, value: Value, ty: Type, precedence: Precedence) {
        let ty = Shape::scalar(ty).ty;
        if let Some(bits) = self.program.constant_bits(value) {
            return self.literal(bits, ty, precedence);
        }
        let own = self.plan[value].shape;
        let node = &self.program[value];
        let is_named = self.plan[value].variable.is_some();
        // A choice between untyped words, or a vector of them, can be made in any type.
        if !is_named && node.ty == Type::Word && self.is_untyped(node) {
            return self.operation(value, ty, precedence);
        }
        let close = self.open_cast(own.ty, Shape { ty, ..own });
        if is_named {
            put!(self, Name(value));
        } else if node.instruction.effect() == Effect::Operand {
            self.is_used[node.instruction as usize] = true;
            self.dialect.expression(self, value);
        } else {
            let inner = if close.is_some() { Precedence::Conditional } else { precedence };
            self.operation(value, own.ty, inner);
        }
        put!(self, close);
    }

    /// Opens a cast of a `from` to a `to`, unless it is one already, and gives the text that closes it.
    #[inline]
    #[must_use]
    pub fn open_cast(&mut self, from: Type, to: Shape) -> Option<&'static str> {
        (from != to.ty).then(|| {
            self.dialect.cast(self, from, to);
            put!(self, "(");
            ")"
        })
    }

    /// Writes the operands of a constructor, each on a line of its own if one line would be too wide.
    pub fn arguments(&mut self, constructor: Value, mut write: impl FnMut(&mut Self, Value)) {
        let operands = self.program.operands(constructor).iter().copied();
        if !self.plan[constructor].is_wide() {
            return self.list(operands, write);
        }
        self.indent += 1;
        for (position, operand) in operands.enumerate() {
            put!(self, if position > 0 { ",\n" } else { "\n" });
            self.start_line();
            write(self, operand);
        }
        self.indent -= 1;
    }

    fn is_untyped(&self, node: &Node) -> bool {
        node.instruction == Instruction::Select || Idiom::of(node) == Some(Idiom::Compose)
    }

    /// Writes what computes `value`, which has type `ty`.
    pub fn operation(&mut self, value: Value, ty: Type, precedence: Precedence) {
        let node = &self.program[value];
        let shape = Shape { ty, ..self.plan[value].shape };
        self.is_used[node.instruction as usize] = true;
        match self.syntax.template(node) {
            Some(_) if shape.lanes > 1 && is_conversion(node) => {
                let from = node.instruction.description().operands[0].ty;
                put!(self, shape, "(", As(node.inline[0], from), ")");
            }
            Some(mut template) => {
                // One condition may choose between two vectors.
                if shape.lanes > 1
                    && (ty == Type::Bool || self.plan[node.inline[0]].shape.lanes > 1)
                {
                    template = Operator::of(node).vector_template().unwrap_or(template);
                }
                let is_wrapped = template.precedence < precedence;
                put!(self, is_wrapped.then_some("("));
                self.fill(template, node, shape);
                put!(self, is_wrapped.then_some(")"));
            }
            None if node.instruction == Instruction::Extract => self.extract(value, precedence),
            None if Idiom::of(node) == Some(Idiom::Compose) => {
                put!(self, shape, "(");
                self.arguments(value, |printer, part| {
                    put!(printer, As(part, ty));
                });
                put!(self, ")");
            }
            None => self.dialect.expression(self, value),
        }
    }

    #[inline(always)]
    fn fill(&mut self, template: &Template, node: &Node, result: Shape) {
        let operands = self.program.operands_of(node);
        let description = node.instruction.description();
        let is_signed = node.instruction.is_signless()
            && (result.ty == Type::I32
                || result.ty == Type::Bool
                    && operands.iter().any(|&operand| self.plan[operand].shape.ty == Type::I32));
        let (lanes, widened) =
            if self.labels.is_some() { self.scalars_to_widen(node) } else { (1, 0) };
        for hole in template.holes {
            put!(self, Short(hole.before));
            let position: usize = hole.operand.into();
            let operand = operands[position];
            let ty = match description.operands.get(position).map(|operand| operand.ty) {
                None | Some(Type::Any) => result.ty,
                Some(Type::U32) if is_signed => Type::I32,
                Some(declared) => declared,
            };
            if widened >> position & 1 != 0 {
                put!(self, Shape { ty, lanes }, "(", As(operand, ty), ")");
            } else {
                self.value(operand, ty, hole.precedence);
            }
        }
        put!(self, Short(template.tail));
    }

    /// The lanes that an operation works on, and a mask of its scalar operands that need as many.
    fn scalars_to_widen(&self, node: &Node) -> (u8, u8) {
        let widths =
            || self.program.operands_of(node).iter().map(|&operand| self.plan[operand].shape.lanes);
        let lanes = widths().max().unwrap_or(1);
        if lanes == 1 {
            return (1, 0);
        }
        let scalars = widths().rfold(0, |mask, width| mask << 1 | u8::from(width == 1));
        let allowed = Operator::of(node).lanewise().unwrap_or_default();
        (lanes, scalars & !allowed.iter().copied().find(|&set| set & !scalars == 0).unwrap_or(0))
    }

    fn extract(&mut self, value: Value, precedence: Precedence) {
        let node = &self.program[value];
        let tuple = node.inline[0];
        let Shape { ty, lanes } = self.plan[tuple].shape;
        if ty == Type::Tuple {
            return put!(self, ResultName(tuple, node.immediate));
        }
        let swizzle = self.plan.swizzle(value, node.immediate as u8).within(lanes);
        self.value(tuple, ty, if swizzle.is_some() { Precedence::Postfix } else { precedence });
        put!(self, swizzle);
    }
}
