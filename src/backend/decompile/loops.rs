//! Finds the `for` loops whose test a compiler has moved to their end.
//!
//! It does so where it knows that the first round runs, and may add a counter of its own for the test.

use crate::backend::text::idiom::Operator;
use crate::ir::edges::Edges;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value, fold};
use crate::support::array_vec::ArrayVec;

/// Counts beyond this might overflow when one counter stands in for another.
const LARGEST_COUNT: i32 = 1 << 20;

/// What a counter is compared with.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    Value(Value),
    Constant(u32),
}

/// A test at the end of a loop that could as well be at its start.
#[derive(Clone, Copy)]
pub(super) struct LateTest {
    /// Its `if`, `break` and `end`.
    pub markers: [Value; 3],
    /// The loop stops when this holds of the counter and the bound.
    pub comparison: Instruction,
    pub counter: Value,
    pub bound: Bound,
}

/// Whether `value` is a phi at the top of a loop.
pub(super) fn is_carried(program: &Program, value: Value) -> bool {
    let node = &program[value];
    node.instruction == Instruction::Phi && program[node.link()].instruction == Instruction::Loop
}

/// The phi of the loop at `opener` that has `value` in the next round.
pub(super) fn carrier(program: &Program, opener: Value, value: Value) -> Option<Value> {
    program.phis(opener).find(|&phi| program.operands(phi).get(1) == Some(&value))
}

fn small(bits: u32) -> Option<i32> {
    Some(bits.cast_signed()).filter(|number| (-LARGEST_COUNT..LARGEST_COUNT).contains(number))
}

/// The first value and the step of a loop's `phi`, if both are small constants.
pub(super) fn start_and_step(program: &Program, phi: Value) -> Option<(i32, i32)> {
    let [first, next] = *program.operands(phi) else { return None };
    let (from, step) = program.with_constant(next, Instruction::Iadd)?;
    (from == phi).then_some((small(program.constant(first)?)?, small(step)?))
}

/// The nodes before `value` that are neither pure nor operands, nearest first.
fn steps_before(program: &Program, value: Value) -> impl Iterator<Item = Value> {
    (Value::FIRST.0..value.0).rev().map(Value).filter(|&value| {
        let instruction = program[value].instruction;
        instruction != Instruction::Nop
            && !matches!(instruction.effect(), Effect::Pure | Effect::Operand)
    })
}

/// `condition`, or its opposite, as a comparison of integers.
fn comparison(
    program: &Program,
    condition: Value,
    holds: bool,
) -> Option<(Instruction, [Value; 2])> {
    let node = &program[condition];
    let opposite = Operator::of(node).opposite()?;
    let is_of_integers = !matches!(opposite, Instruction::Feq | Instruction::Fne);
    is_of_integers.then(|| {
        (if holds { node.instruction } else { opposite }, [node.inline[0], node.inline[1]])
    })
}

impl LateTest {
    /// That of the loop at `opener`. `uses` says how often each value is an operand.
    pub fn of(program: &Program, edges: &Edges, uses: &[u32], opener: Value) -> Option<Self> {
        /// Finding each result's carrier takes a look at every phi.
        const MAX_PHIS: usize = 256;
        use Instruction::{Break, Else, End, If};
        let end = program[opener].link();
        let last =
            steps_before(program, end).next().filter(|&it| program[it].instruction == End)?;
        let test = program[last].link();
        let markers = steps_before(program, end).take_while(|&marker| marker >= test);
        let mut markers = ArrayVec::<Value, 4>::collect(markers)?;
        markers.reverse();
        let are = |kinds: &[Instruction]| {
            markers.iter().map(|&marker| &program[marker].instruction).eq(kinds)
        };
        let stops_if = are(&[If, Break, End]) || are(&[If, Break, Else, End]);
        (stops_if || are(&[If, Else, Break, End])).then_some(())?;
        let exit = markers[if stops_if { 1 } else { 2 }];
        let (comparison, [next, bound]) = comparison(program, program[test].inline[0], stops_if)?;
        let counter = carrier(program, opener, next)?;
        let is_fixed =
            |value: Value| value < opener || program[value].instruction.effect() == Effect::Operand;
        let has_carrier = |result| matches!(*program.operands(result), [value] if carrier(program, opener, value).is_some());
        let late =
            Self { markers: [test, exit, last], comparison, counter, bound: Bound::Value(bound) };
        let can_move = edges.before(exit)?.index == 0
            && program.phis(last).next().is_none()
            && is_fixed(bound)
            && program.phis(opener).nth(MAX_PHIS).is_none()
            && program.phis(end).all(has_carrier)
            && late.passes_at_first(program, opener, bound);
        // Its step and its test are all that a compiler's own counter is for.
        let is_spare = uses[counter.index()] == 1 && uses[next.index()] == 2;
        can_move.then(|| {
            is_spare.then(|| late.with_twin(program, opener, bound)).flatten().unwrap_or(late)
        })
    }

    /// Whether the loop would not stop before its first round.
    fn passes_at_first(&self, program: &Program, opener: Value, bound: Value) -> bool {
        use Instruction::{Ieq, Ine, Sge, Sgt, Slt, Uge, Ugt, Ult};
        let first = program.operands(self.counter)[0];
        if let (Some(first), Some(bound)) = (program.constant(first), program.constant(bound)) {
            let test = Node::new(self.comparison, Type::Bool, 0);
            return fold(&test, &[first.into(), bound.into()]) == Some(0);
        }
        // Otherwise the compiler has put the first test before the loop.
        let guard = steps_before(program, opener).next().and_then(|marker| {
            let is_else = program[marker].instruction == Instruction::Else;
            let opener = if is_else { program[marker].link() } else { marker };
            let [condition] = program.matches(opener, Instruction::If)?;
            comparison(program, condition, !is_else)
        });
        let Some((known, operands)) = guard else { return false };
        let is_one_above = |value: Value| {
            let start = program.constant(first).filter(|&start| start < i32::MAX as u32);
            start.is_some_and(|start| program.constant(value) == Some(start + 1))
        };
        match (self.comparison, known) {
            (Sge, Slt) | (Uge, Ult) => operands == [first, bound],
            (Sge, Sgt) | (Uge, Ugt) => operands == [bound, first],
            (Sge, Sge) | (Uge, Uge) => operands[0] == bound && is_one_above(operands[1]),
            (Uge, Ine) => operands == [bound, Value::ZERO] && first == Value::ZERO,
            (Ieq, Ine) => operands == [first, bound] || operands == [bound, first],
            _ => false,
        }
    }

    /// The same test on another counter, which has the same step.
    fn with_twin(self, program: &Program, opener: Value, bound: Value) -> Option<Self> {
        let (start, step) = start_and_step(program, self.counter)?;
        let bound = small(program.constant(bound)?)?;
        let counts_up = step > 0 && (0..bound).contains(&start);
        (counts_up && matches!(self.comparison, Instruction::Sge | Instruction::Uge))
            .then_some(())?;
        program.phis(opener).filter(|&phi| phi != self.counter).find_map(|counter| {
            let (own_start, _) = start_and_step(program, counter).filter(|it| it.1 == step)?;
            let bound = Bound::Constant((bound - start + own_start).cast_unsigned());
            Some(Self { comparison: Instruction::Sge, counter, bound, ..self })
        })
    }
}
