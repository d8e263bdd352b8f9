//! Decides which values get a variable, and which are written where they are used.
//!
//! A value moves into its user only if it has just one, and if it means the same there: it never
//! enters a loop, and a read or a sample never passes a write, a branch or a `?:`.

use super::dialect::{Dialect, Syntax};
use super::template::Template;
use crate::ir::{Effect, Instruction, Node, Program, Traits, Type, Value};

/// The most operations that nest in one expression. It bounds the printer's recursion.
const MAX_DEPTH: u8 = 16;

/// A scalar or a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub ty: Type,
    pub lanes: u8,
}

impl Shape {
    pub const fn scalar(ty: Type) -> Self {
        Self::vector(ty, 1)
    }

    /// Bits with no meaning are unsigned.
    pub const fn vector(ty: Type, lanes: u8) -> Self {
        Self { ty: if matches!(ty, Type::Word) { Type::U32 } else { ty }, lanes }
    }
}

/// What the plan knows of one value.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub shape: Shape,
    /// How many times the text mentions it.
    pub uses: u32,
    /// The value that declares the variable that holds it, or `NONE` if it is written in place.
    pub variable: Value,
    /// How many operations nest in its expression.
    depth: u8,
    /// Its expression reads memory or depends on other threads.
    is_pinned: bool,
    /// How many loops it is in.
    loops: u32,
    /// How many writes and pieces of structure come before it.
    epoch: u32,
}

/// An [`Entry`] for each value of a program.
#[derive(Default)]
pub(super) struct Plan {
    entries: Vec<Entry>,
}

impl std::ops::Index<Value> for Plan {
    type Output = Entry;

    #[inline]
    fn index(&self, value: Value) -> &Entry {
        &self.entries[value.index()]
    }
}

impl Plan {
    pub fn build(&mut self, program: &Program, dialect: &dyn Dialect) {
        self.describe(program, dialect);
        self.count_uses(program, dialect.syntax());
        self.inline(program, dialect.syntax());
    }

    /// Gives every value its shape, its place and, unless it is an operand, a variable.
    fn describe(&mut self, program: &Program, dialect: &dyn Dialect) {
        self.entries.clear();
        let (mut loops, mut epoch): (u32, u32) = (0, 0);
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            let effect: Effect = node.instruction.effect();
            let mut shape: Shape = Shape::scalar(node.ty);
            match node.instruction {
                Instruction::Loop => loops += 1,
                Instruction::End if program[node.link()].instruction == Instruction::Loop => {
                    loops = loops.saturating_sub(1);
                }
                Instruction::Extract => shape = self.extracted(program, node),
                Instruction::Call => {}
                _ if node.ty == Type::Tuple => {
                    shape = dialect.tuple_shape(program, value).unwrap_or(shape);
                }
                _ => {}
            }
            self.entries.push(Entry {
                shape,
                uses: 0,
                variable: if effect == Effect::Operand { Value::NONE } else { value },
                depth: 0,
                is_pinned: matches!(effect, Effect::Reads | Effect::Convergent),
                loops,
                epoch,
            });
            let is_fence: bool = matches!(effect, Effect::Writes | Effect::Structure);
            epoch += u32::from(is_fence && node.instruction != Instruction::Nop);
        }
    }

    /// An `extract` has the type that its tuple holds, whatever view of the bits it asks for.
    fn extracted(&self, program: &Program, extract: &Node) -> Shape {
        let tuple: Value = extract.inline[0];
        Shape::scalar(match self[tuple].shape.ty {
            Type::Tuple if program[tuple].instruction == Instruction::Call => {
                let results: &[Value] = program.results(program[tuple].link());
                let result: Option<&Value> = results.get(extract.immediate as usize);
                result.map_or(extract.ty, |&result: &Value| self[result].shape.ty)
            }
            Type::Tuple => extract.ty,
            ty => ty,
        })
    }

    fn count_uses(&mut self, program: &Program, syntax: &Syntax) {
        for node in program.nodes() {
            let operands: &[Value] = program.operands_of(node);
            if let Some(template) = syntax.templates[node.instruction as usize] {
                for position in template.holes.iter().filter_map(|hole| hole.operand) {
                    self.entries[operands[usize::from(position)].index()].uses += 1;
                }
            } else if !operands.is_empty() {
                let uses: u32 = 1 + u32::from(syntax.repeats_operands.contains(&node.instruction));
                operands.iter().for_each(|operand| self.entries[operand.index()].uses += uses);
            }
        }
    }

    /// Each user takes in the operands that it can. A loop's phi has operands that come after it,
    /// so phis choose last.
    fn inline(&mut self, program: &Program, syntax: &Syntax) {
        let nodes = || (0..).map(Value).zip(program.nodes());
        for (user, node) in nodes().filter(|(_, node)| node.instruction != Instruction::Phi) {
            let template: Option<&Template> = syntax.templates[node.instruction as usize];
            let is_eager: bool = !template.is_some_and(|template| template.short_circuits);
            let Entry { loops, epoch, .. } = self[user];
            for &operand in program.operands_of(node) {
                let entry: Entry = self[operand];
                let is_unchanged: bool = !entry.is_pinned || is_eager && entry.epoch == epoch;
                // Only a variable can be `precise`, and that covers all of its expression.
                let keeps_rounding: bool = is_precise(node) || !is_precise(&program[operand]);
                if is_unchanged && keeps_rounding && self.take(program, operand, loops) {
                    let user: &mut Entry = &mut self.entries[user.index()];
                    user.depth = user.depth.max(entry.depth + 1);
                    user.is_pinned |= entry.is_pinned;
                }
            }
            // A part of a variable needs none of its own.
            if node.instruction == Instruction::Extract && self[node.inline[0]].variable.is_some() {
                self.entries[user.index()].variable = Value::NONE;
            }
        }
        for (phi, node) in nodes().filter(|(_, node)| node.instruction == Instruction::Phi) {
            let marker: &Node = &program[node.link()];
            for (edge, &operand) in program.operands_of(node).iter().enumerate() {
                let loops: u32 = match marker.instruction {
                    Instruction::Loop => self[phi].loops - u32::from(edge == 0),
                    _ => self[marker.link()].loops,
                };
                if !self[operand].is_pinned && !is_precise(&program[operand]) {
                    self.take(program, operand, loops);
                }
            }
        }
    }

    /// Leaves `value` without a variable, if a user inside this many loops may write it in place.
    fn take(&mut self, program: &Program, value: Value, loops: u32) -> bool {
        let entry: &mut Entry = &mut self.entries[value.index()];
        let can_move: bool = entry.uses == 1
            && entry.variable.is_some()
            && entry.loops >= loops
            && entry.depth < MAX_DEPTH
            && entry.shape.ty != Type::Tuple
            && !matches!(program[value].instruction.effect(), Effect::Writes | Effect::Structure);
        if can_move {
            entry.variable = Value::NONE;
        }
        can_move
    }
}

#[inline]
pub(super) fn is_precise(node: &Node) -> bool {
    node.instruction.description().traits.contains(Traits::PRECISE)
}
