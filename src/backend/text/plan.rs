//! Decides which values get a variable, and which are written where they are used.
//!
//! A value moves into its user only if it has just one, and if it means the same there: it never
//! enters a loop, and a read or a sample never passes a write, a branch or a `?:`.

use std::ops::{Index, IndexMut};

use super::block::Place;
use super::dialect::{Dialect, Syntax};
use super::idiom::Idiom;
use super::shape::{Shape, Swizzle};
use crate::ir::edges::Edges;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};
use crate::support::table::Table;

/// Roughly the most characters in an expression. It also bounds the printer's recursion.
const MAX_WIDTH: u16 = 88;
/// In decompiled code, what is no wider than this is not worth a name, however long its user is.
const SHORT_WIDTH: u16 = 20;
const OPERATION_WIDTH: u16 = 4;
const NAME_WIDTH: u16 = 6;

/// What the plan knows of one value.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Entry {
    pub shape: Shape,
    /// How many times the text mentions it.
    pub uses: u32,
    /// The value that declares the variable that holds it, or `NONE` if it is written in place.
    pub variable: Value,
    /// Other values are assigned to the variable that it declares.
    pub is_shared: bool,
    /// How many loops it is in.
    pub loops: u32,
    /// How many writes and pieces of structure come before it.
    epoch: u32,
    /// Roughly the characters in its expression.
    width: u16,
    /// Its expression reads memory or depends on other threads.
    is_pinned: bool,
    /// Only a variable can be `precise`, and that covers all of its expression.
    is_precise: bool,
    /// It may be written in place, if it has one user.
    can_move: bool,
}

impl Entry {
    /// That of an operand, which is written wherever it is used, or of a `nop`.
    const fn placeless(shape: Shape) -> Self {
        Self {
            shape,
            uses: 0,
            variable: Value::NONE,
            is_shared: false,
            loops: 0,
            epoch: 0,
            width: NAME_WIDTH,
            is_pinned: false,
            is_precise: false,
            can_move: false,
        }
    }

    /// Whether its expression is too long for one line.
    pub fn is_wide(&self) -> bool {
        self.width > MAX_WIDTH
    }

    /// Leaves it without a variable, if a user inside this many loops may write it in place.
    fn take(&mut self, loops: u32) {
        if self.uses == 1 && self.can_move && self.loops >= loops {
            self.variable = Value::NONE;
        }
    }
}

/// What an operation alone says of its entries.
#[derive(Clone, Copy)]
struct Kind {
    /// It is an operand or a `nop`.
    is_placeless: bool,
    /// It writes, or is structure.
    is_fence: bool,
    is_pinned: bool,
    /// It is pure, and has the type of its node.
    is_plain: bool,
}

static KINDS: [Kind; Instruction::COUNT] = {
    let blank = Kind { is_placeless: false, is_fence: false, is_pinned: false, is_plain: false };
    let (mut table, mut index) = ([blank; Instruction::COUNT], 0);
    while index < Instruction::COUNT {
        let instruction = Instruction::ALL[index];
        let effect = instruction.effect();
        let is_special = matches!(
            instruction,
            Instruction::Nop | Instruction::Extract | Instruction::Call | Instruction::Clock
        );
        table[index] = Kind {
            is_placeless: matches!(effect, Effect::Operand)
                || matches!(instruction, Instruction::Nop),
            is_fence: matches!(effect, Effect::Writes | Effect::Structure),
            is_pinned: matches!(effect, Effect::Reads | Effect::Convergent),
            is_plain: matches!(effect, Effect::Pure) && !is_special,
        };
        index += 1;
    }
    table
};

/// An [`Entry`] for each value of a program.
#[derive(Default)]
pub(in crate::backend) struct Plan {
    entries: Vec<Entry>,
    /// For each value, the lanes that it has or picks. Empty where all are scalars.
    swizzles: Vec<Swizzle>,
    pub edges: Edges,
}

impl Index<Value> for Plan {
    type Output = Entry;

    #[inline]
    fn index(&self, value: Value) -> &Entry {
        &self.entries[value.index()]
    }
}

impl IndexMut<Value> for Plan {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Entry {
        &mut self.entries[value.index()]
    }
}

impl Plan {
    pub fn build(&mut self, program: &Program, swizzles: &[Swizzle], dialect: &dyn Dialect) {
        swizzles.clone_into(&mut self.swizzles);
        self.edges.find(program);
        self.describe(program, dialect);
        self.inline(program, dialect.syntax());
    }

    /// The lanes that an access to part of a vector picks, where its node gives only the `first`.
    pub fn swizzle(&self, value: Value, first: u8) -> Swizzle {
        match self.swizzles.get(value.index()) {
            Some(&swizzle) if swizzle.count() > 1 => swizzle,
            _ => Swizzle([first].into()),
        }
    }

    /// The first value from `start` on that is not written in place, or else `end`.
    #[inline]
    pub fn next_variable(&self, start: Value, end: Value) -> Value {
        let rest = &self.entries[start.index()..end.index()];
        let distance = rest.iter().position(|entry| entry.variable.is_some());
        distance.map_or(end, |distance| Value(start.0 + distance as u32))
    }

    /// Calls `visit` with each variable that the text for `value` reads.
    pub fn variables_in(&self, program: &Program, value: Value, visit: &mut impl FnMut(Value)) {
        match self[value].variable {
            Value::NONE => (program.operands(value).iter())
                .for_each(|&operand| self.variables_in(program, operand, visit)),
            variable => visit(variable),
        }
    }

    /// Gives every value its shape, its place and, unless it is an operand, a variable. Counts its uses.
    #[inline(never)]
    fn describe(&mut self, program: &Program, dialect: &dyn Dialect) {
        let blank = Entry::placeless(Shape::scalar(Type::Void));
        self.entries.refill(program.nodes().len(), blank);
        let (syntax, entries) = (dialect.syntax(), &mut self.entries[..program.nodes().len()]);
        let (mut loops, mut epoch): (u32, u32) = (0, 0);
        for (index, node) in program.nodes().iter().enumerate() {
            let kind = &KINDS[node.instruction as usize];
            let lanes = self.swizzles.get(index).map_or(1, |lanes| lanes.count());
            let (value, mut shape) = (Value(index as u32), Shape::vector(node.ty, lanes));
            if kind.is_placeless {
                entries[index].shape = shape;
                continue;
            }
            count_uses(entries, program, node, syntax);
            let (own_epoch, mut can_move) = (epoch, true);
            if !kind.is_plain || node.ty == Type::Tuple {
                match node.instruction {
                    Instruction::Loop => loops += 1,
                    Instruction::End if program[node.link()].instruction == Instruction::Loop => {
                        loops = loops.saturating_sub(1);
                    }
                    Instruction::Extract => {
                        shape = Shape::vector(extracted(entries, program, node), lanes)
                    }
                    Instruction::Call => {}
                    _ if node.ty == Type::Tuple => {
                        shape = dialect.tuple_shape(program, value).unwrap_or(shape);
                    }
                    _ => {}
                }
                // Two readings of the clock must keep their order.
                can_move = !kind.is_fence
                    && shape.ty != Type::Tuple
                    && node.instruction != Instruction::Clock
                    && !(node.instruction.effect() == Effect::Reads
                        && dialect.is_statement(node.instruction));
                epoch += u32::from(kind.is_fence);
                entries[index].is_pinned = kind.is_pinned;
            }
            let entry = &mut entries[index];
            (entry.shape, entry.variable, entry.width) = (shape, value, OPERATION_WIDTH);
            (entry.loops, entry.epoch) = (loops, own_epoch);
            (entry.is_precise, entry.can_move) = (syntax.is_precise(program, node), can_move);
        }
    }

    /// Each user takes in the operands that it can. Phis take theirs on each edge.
    #[inline(never)]
    fn inline(&mut self, program: &Program, syntax: &Syntax) {
        let is_decompiled = !self.swizzles.is_empty();
        let entries = &mut self.entries[..program.nodes().len()];
        for (user, node) in program.nodes().iter().enumerate() {
            if entries[user].variable == Value::NONE || node.instruction == Instruction::Phi {
                continue;
            }
            let Entry { mut loops, epoch, mut width, mut is_pinned, is_precise, can_move, .. } =
                entries[user];
            if !can_move && let Some(edge) = self.edges.before(Value(user as u32)) {
                // A loop counts as inside itself, and its `end` as outside.
                loops -= u32::from(node.instruction == Instruction::Loop);
                loops += u32::from(edge.join.index() < user);
                for (_, new) in edge.copies(program) {
                    let new = &mut entries[new.index()];
                    if !new.is_pinned && !new.is_precise {
                        new.take(loops);
                    }
                }
            }
            // A condition, or the left side of `&&`, is always worked out.
            let is_eager = |operand: Value| {
                !syntax.template(node).is_some_and(|template| template.short_circuits)
                    || is_decompiled && operand == node.inline[0]
            };
            // A name for all that a statement or a constructor's line says would shorten nothing.
            let is_roomy = |width: u16| {
                node.ty == Type::Void
                    || is_decompiled && width <= SHORT_WIDTH
                    || width <= MAX_WIDTH
                        && matches!(Idiom::of(node), Some(Idiom::Matrix | Idiom::Compose))
            };
            for &operand in program.operands_of(node).iter().filter(|operand| operand.is_some()) {
                let entry = &mut entries[operand.index()];
                if entry.variable.is_some() {
                    if entry.uses == 1
                        && (!entry.is_pinned || entry.epoch == epoch && is_eager(operand))
                        && (is_precise || !entry.is_precise)
                        && (width + entry.width <= MAX_WIDTH || is_roomy(entry.width))
                    {
                        entry.take(loops);
                    }
                    if entry.variable.is_some() {
                        width = (width + NAME_WIDTH).min(2 * MAX_WIDTH);
                        continue;
                    }
                }
                width = (width + entry.width).min(2 * MAX_WIDTH);
                is_pinned |= entry.is_pinned;
            }
            (entries[user].width, entries[user].is_pinned) = (width, is_pinned);
            if MAY_BE_VIEW[node.instruction as usize] && needs_no_variable(entries, program, node) {
                entries[user].variable = Value::NONE;
                // It is no wider than a name if it is a member of a block.
                let is_fixed =
                    |&operand: &Value| program[operand].instruction.effect() == Effect::Operand;
                if program.operands_of(node).iter().all(is_fixed) {
                    entries[user].width = NAME_WIDTH;
                }
            }
        }
    }
}

/// The operations of which [`needs_no_variable`] can be true.
static MAY_BE_VIEW: [bool; Instruction::COUNT] = Instruction::table(&[
    Instruction::Extract,
    Instruction::Fneg,
    Instruction::Not,
    Instruction::IndexedConstantWord,
    Instruction::Idiom,
]);

/// Whether the node is a mere view of something that has a name, or has no type to declare.
fn needs_no_variable(entries: &[Entry], program: &Program, node: &Node) -> bool {
    let has_name = |value: Value| {
        entries[value.index()].variable.is_some()
            || program[value].instruction.effect() == Effect::Operand
            || Idiom::of(&program[value]) == Some(Idiom::GlobalId)
    };
    match node.instruction {
        Instruction::Extract | Instruction::Fneg | Instruction::Not => has_name(node.inline[0]),
        Instruction::IndexedConstantWord => Place::of(node).is_some() && has_name(node.inline[0]),
        _ => {
            matches!(Idiom::of(node), Some(Idiom::Matrix | Idiom::GlobalId | Idiom::InstanceId))
        }
    }
}

/// An `extract` has the type that its tuple holds, whatever view of the bits it asks for.
fn extracted(entries: &[Entry], program: &Program, extract: &Node) -> Type {
    let tuple = extract.inline[0];
    match entries[tuple.index()].shape.ty {
        Type::Tuple if program[tuple].instruction == Instruction::Call => {
            let results = program.results(program[tuple].link());
            let result = results.get(extract.immediate as usize);
            result.map_or(extract.ty, |result| entries[result.index()].shape.ty)
        }
        Type::Tuple => extract.ty,
        ty => ty,
    }
}

/// Counts each time that the text for `node` mentions an operand.
#[inline(always)]
fn count_uses(entries: &mut [Entry], program: &Program, node: &Node, syntax: &Syntax) {
    let operands = program.operands_of(node);
    if let Some(template) = syntax.template(node) {
        for hole in template.holes {
            entries[operands[usize::from(hole.operand)].index()].uses += 1;
        }
    } else {
        let uses: u32 = 1 + u32::from(syntax.repeats_operands_of(node));
        operands.iter().for_each(|operand| entries[operand.index()].uses += uses);
    }
}
