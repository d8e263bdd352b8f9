//! Decides which values get a variable, and which are written where they are used.
//!
//! A value moves into its user only if it has just one, and if it means the same there: it never
//! enters a loop, and a read or a sample never passes a write, a branch or a `?:`.

use std::ops::{Index, IndexMut};

use super::block::Place;
use super::dialect::{Dialect, Syntax};
use super::idiom::Idiom;
use super::shape::{Shape, Swizzle};
use crate::ir::edges::{Edge, Edges};
use crate::ir::{Effect, Instruction, Node, Program, Traits, Type, Value};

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
    pub is_precise: bool,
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

    /// Whether it is an operand or a `nop`, as far as [`FIRST_ENTRIES`] has made it.
    fn is_placeless(&self) -> bool {
        self.width != OPERATION_WIDTH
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
static FIRST_ENTRIES: [Entry; Instruction::COUNT] = {
    let blank = Entry::placeless(Shape::scalar(Type::Void));
    let (mut table, mut index) = ([blank; Instruction::COUNT], 0);
    while index < Instruction::COUNT {
        let instruction = Instruction::ALL[index];
        let effect = instruction.effect();
        if !matches!((instruction, effect), (Instruction::Nop, _) | (_, Effect::Operand)) {
            table[index] = Entry {
                width: OPERATION_WIDTH,
                is_pinned: matches!(effect, Effect::Reads | Effect::Convergent),
                is_precise: instruction.description().traits.contains(Traits::PRECISE),
                // Two readings of the clock must keep their order.
                can_move: !is_fence(effect) && !matches!(instruction, Instruction::Clock),
                ..blank
            };
        }
        index += 1;
    }
    table
};

const fn is_fence(effect: Effect) -> bool {
    matches!(effect, Effect::Writes | Effect::Structure)
}

/// Where in a program a value is.
#[derive(Default)]
struct Position {
    loops: u32,
    epoch: u32,
}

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
        count_uses(&mut self.entries, program, dialect.syntax());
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

    /// Gives every value its shape, its place and, unless it is an operand, a variable.
    #[inline(never)]
    fn describe(&mut self, program: &Program, dialect: &dyn Dialect) {
        let (syntax, entries) = (dialect.syntax(), &mut self.entries);
        entries.clear();
        entries.extend(program.nodes().iter().map(|node| Entry {
            shape: Shape::scalar(node.ty),
            ..FIRST_ENTRIES[node.instruction as usize]
        }));
        entries
            .iter_mut()
            .zip(&self.swizzles)
            .for_each(|(entry, it)| entry.shape.lanes = it.count());
        let is_always_precise = syntax.has_precise && !program.interface.may_contract;
        let (entries, mut position) = (&mut entries[..program.nodes().len()], Position::default());
        for (index, node) in program.nodes().iter().enumerate() {
            let entry = &mut entries[index];
            if entry.is_placeless() {
                continue;
            }
            (entry.variable, entry.loops, entry.epoch) =
                (Value(index as u32), position.loops, position.epoch);
            if !is_always_precise {
                entry.is_precise &= syntax.has_precise && node.immediate == Node::KEPT_PRECISE;
            }
            let is_plain = entry.can_move && !entry.is_pinned && node.ty != Type::Tuple;
            if !is_plain || node.instruction == Instruction::Extract {
                describe_further(entries, program, node, dialect, &mut position);
            }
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
                loops = take_copies(entries, program, node, edge);
            }
            for &operand in program.operands_of(node).iter().filter(|operand| operand.is_some()) {
                let entry = &mut entries[operand.index()];
                if entry.uses == 1
                    && entry.variable.is_some()
                    && (!entry.is_pinned
                        || entry.epoch == epoch && is_eager(syntax, node, operand, is_decompiled))
                    && (is_precise || !entry.is_precise)
                    && (width + entry.width <= MAX_WIDTH
                        || is_roomy(node, entry.width, is_decompiled))
                {
                    entry.take(loops);
                }
                let is_inline = entry.variable == Value::NONE;
                width =
                    (width + if is_inline { entry.width } else { NAME_WIDTH }).min(2 * MAX_WIDTH);
                is_pinned |= is_inline && entry.is_pinned;
            }
            (entries[user].width, entries[user].is_pinned) = (width, is_pinned);
            if MAY_BE_VIEW[node.instruction as usize] {
                unname_view(entries, program, node);
            }
        }
    }
}

/// Whether `user` always works out this operand. A condition is, and so is the left side of `&&`.
#[inline(never)]
fn is_eager(syntax: &Syntax, user: &Node, operand: Value, is_decompiled: bool) -> bool {
    !syntax.template(user).is_some_and(|template| template.short_circuits)
        || is_decompiled && operand == user.inline[0]
}

/// Whether a name for an operand this wide would shorten nothing, as for all that a statement or a
/// constructor's line says.
#[inline(never)]
fn is_roomy(user: &Node, width: u16, is_decompiled: bool) -> bool {
    user.ty == Type::Void
        || is_decompiled && width <= SHORT_WIDTH
        || width <= MAX_WIDTH && matches!(Idiom::of(user), Some(Idiom::Matrix | Idiom::Compose))
}

/// The operations that [`unname_view`] has to see.
static MAY_BE_VIEW: [bool; Instruction::COUNT] = Instruction::table(&[
    Instruction::Extract,
    Instruction::Fneg,
    Instruction::Not,
    Instruction::IndexedConstantWord,
    Instruction::Idiom,
]);

/// Takes the variable from a mere view of something that has a name, or from what has no type to declare.
#[inline(never)]
fn unname_view(entries: &mut [Entry], program: &Program, node: &Node) {
    let is_fixed = |&value: &Value| program[value].instruction.effect() == Effect::Operand;
    let has_name = |value: Value| {
        entries[value.index()].variable.is_some()
            || is_fixed(&value)
            || Idiom::of(&program[value]) == Some(Idiom::GlobalId)
    };
    let is_view = match node.instruction {
        Instruction::Extract | Instruction::Fneg | Instruction::Not => has_name(node.inline[0]),
        Instruction::IndexedConstantWord => Place::of(node).is_some() && has_name(node.inline[0]),
        _ => matches!(Idiom::of(node), Some(Idiom::Matrix | Idiom::GlobalId | Idiom::InstanceId)),
    };
    if is_view {
        let entry = &mut entries[program.name_of(node).index()];
        entry.variable = Value::NONE;
        // It is no wider than a name if it is a member of a block.
        if program.operands_of(node).iter().all(is_fixed) {
            entry.width = NAME_WIDTH;
        }
    }
}

/// Finishes the entry of anything but plain arithmetic, and moves `position` past it.
#[inline(never)]
fn describe_further(
    entries: &mut [Entry],
    program: &Program,
    node: &Node,
    dialect: &dyn Dialect,
    position: &mut Position,
) {
    let (value, effect) = (program.name_of(node), node.instruction.effect());
    let mut shape = entries[value.index()].shape;
    match node.instruction {
        Instruction::Loop => position.loops += 1,
        Instruction::End if program[node.link()].instruction == Instruction::Loop => {
            position.loops = position.loops.saturating_sub(1);
        }
        Instruction::Extract => {
            shape = Shape::vector(extracted(entries, program, node), shape.lanes)
        }
        Instruction::Call => {}
        _ if node.ty == Type::Tuple => shape = dialect.tuple_shape(program, value).unwrap_or(shape),
        _ => {}
    }
    let entry = &mut entries[value.index()];
    (entry.shape, entry.loops) = (shape, position.loops);
    entry.can_move &= shape.ty != Type::Tuple
        && !(effect == Effect::Reads && dialect.is_statement(node.instruction));
    position.epoch += u32::from(is_fence(effect));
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

/// Counts each time that the text mentions a value.
#[inline(never)]
fn count_uses(entries: &mut [Entry], program: &Program, syntax: &Syntax) {
    for node in program.nodes() {
        let operands = program.operands_of(node);
        if operands.is_empty() {
            continue;
        }
        if let Some(template) = syntax.template(node) {
            for hole in template.holes {
                entries[operands[usize::from(hole.operand)].index()].uses += 1;
            }
        } else {
            let uses: u32 = 1 + u32::from(syntax.repeats_operands_of(node));
            operands.iter().for_each(|operand| entries[operand.index()].uses += uses);
        }
    }
}

/// Lets the copies on `edge`, which comes before `marker`, take in their new values. Gives their loops.
#[inline(never)]
fn take_copies(entries: &mut [Entry], program: &Program, marker: &Node, edge: Edge) -> u32 {
    let value = program.name_of(marker);
    // A loop counts as inside itself, and its `end` as outside.
    let loops = entries[value.index()].loops + u32::from(edge.join < value)
        - u32::from(marker.instruction == Instruction::Loop);
    for (_, new) in edge.copies(program) {
        let new = &mut entries[new.index()];
        if !new.is_pinned && !new.is_precise {
            new.take(loops);
        }
    }
    loops
}
