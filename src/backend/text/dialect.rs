//! What one language does differently from the others.

use super::block::Place;
use super::idiom::Idiom;
use super::printer::Printer;
use super::shape::Shape;
use super::template::{Template, Templates};
use super::texel;
use crate::ir::{Instruction, Node, Program, Type, Value};

/// A language's words.
pub(in crate::backend) struct Syntax {
    pub templates: &'static Templates,
    /// The name of a scalar type, or of a vector before its number of lanes.
    pub type_name: fn(Shape) -> &'static str,
    /// Arithmetic that may not be contracted or reassociated needs a `precise` variable. Otherwise it
    /// nests freely.
    pub has_precise: bool,
    /// Go around the type of a parameter through which a function returns a result.
    pub out_parameter: [&'static str; 2],
    /// The name of the function that holds the entry point's body.
    pub entry_point: &'static str,
    pub f32_suffix: &'static str,
    pub f64_suffix: &'static str,
    pub u64_suffix: &'static str,
    /// Go around `low, high` to make a double of two words.
    pub f64_from_words: [&'static str; 2],
    /// The handwritten operations that print an operand more than once, which so needs a variable.
    pub repeats_operands: &'static [Instruction],
}

impl Syntax {
    #[inline]
    pub fn template(&self, node: &Node) -> Option<&'static Template> {
        Idiom::of(node).map_or(self.templates[node.instruction as usize], Idiom::template)
    }

    /// An element of an array in a constant buffer, which only the decompiler reads, takes its index once.
    pub fn repeats_operands_of(&self, node: &Node) -> bool {
        self.repeats_operands.contains(&node.instruction) && Place::of(node).is_none()
    }
}

/// A language. What it cannot express, it reports through [`Printer::refuse`].
pub(in crate::backend) trait Dialect: Sync {
    fn syntax(&self) -> &'static Syntax;

    /// The vector that holds the results of an operation that has several. Without one, each result
    /// is a variable of its own, which [`statement`](Self::statement) declares.
    fn tuple_shape(&self, program: &Program, value: Value) -> Option<Shape> {
        shared_tuple_shape(program, value)
    }

    /// Writes the name of the function that reads the bits of a `from` as a `to`.
    fn cast(&self, printer: &mut Printer<'_>, from: Type, to: Shape);

    /// Writes an operation that has a result and no template, in the type that the plan gives it.
    /// It must bind as tightly as a call does.
    fn expression(&self, printer: &mut Printer<'_>, value: Value);

    /// Writes, as whole lines, an operation that has no template, and no result that a single
    /// variable could hold.
    fn statement(&self, printer: &mut Printer<'_>, value: Value);

    /// Whether `statement` also writes this operation that has one result, and declares its variable.
    fn is_statement(&self, _instruction: Instruction) -> bool {
        false
    }

    /// How many levels the functions are indented.
    fn depth(&self) -> usize {
        0
    }

    /// Ends a list of parameters, or of arguments, with what cannot be global.
    fn pass_context(&self, _printer: &mut Printer<'_>, _is_declaration: bool) {}

    /// Writes all that comes before the functions, [helpers](Printer::helpers) included.
    fn prologue(&self, printer: &mut Printer<'_>);

    /// Writes all that comes after the functions.
    fn epilogue(&self, _printer: &mut Printer<'_>) {}
}

/// [`Dialect::tuple_shape`] for the operations that every language has.
pub(super) fn shared_tuple_shape(program: &Program, value: Value) -> Option<Shape> {
    match program[value].instruction {
        Instruction::WideAtomic => Some(Shape::vector(Type::U32, 2)),
        _ => texel::tuple_shape(program, value),
    }
}
