//! Finds the branches that read better in another form.

use crate::ir::{Effect, Instruction, Program, Value};

/// What becomes of an `if`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Kept,
    /// Its `else` arm is empty, and goes.
    WithoutElse,
    /// Its first arm is empty, so the other runs on the opposite condition.
    Inverted,
    /// It does nothing but run another `if`, which takes both conditions.
    Merged,
    /// It does nothing but decide booleans, which become `&&` or `||`.
    Logical,
    /// It is a loop's test, and is written at the loop's start.
    Moved,
}

/// What becomes of the `if` at `opener`. `is_boolean` says which values are.
pub(super) fn fate(program: &Program, opener: Value, is_boolean: impl Fn(Value) -> bool) -> Fate {
    let end = program[opener].link();
    let is = |value: Value, instruction: Instruction| program[value].instruction == instruction;
    let next_step = |value: Value| find(program, value.0 + 1..=end.0, &[Effect::Operand]);
    let last_step = find(program, (opener.0..end.0).rev(), &[Effect::Operand]);
    let first_effect = find(program, opener.0 + 1..=end.0, &[Effect::Operand, Effect::Pure]);
    let decides_boolean = |phi: Value| {
        is_boolean(phi)
            && matches!(*program.operands(phi), [_, fixed] if program.constant_bits(fixed).is_some())
    };
    if is(next_step(opener), Instruction::Else) {
        Fate::Inverted
    } else if is(last_step, Instruction::Else) {
        Fate::WithoutElse
    } else if first_effect == end && program.phis(end).all(decides_boolean) {
        Fate::Logical
    } else if is(first_effect, Instruction::If)
        && next_step(program[first_effect].link()) == end
        && can_merge(program, opener, first_effect)
    {
        Fate::Merged
    } else {
        Fate::Kept
    }
}

/// The first of these nodes that has none of these effects, and is no `nop` or `phi`.
fn find(program: &Program, places: impl Iterator<Item = u32>, passed: &[Effect]) -> Value {
    let stops = |&value: &Value| {
        let instruction = program[value].instruction;
        !passed.contains(&instruction.effect())
            && !matches!(instruction, Instruction::Nop | Instruction::Phi)
    };
    places.map(Value).find(stops).unwrap_or_default()
}

/// Whether skipping `inner` gives the phis after `outer` the same values as skipping `outer` does.
fn can_merge(program: &Program, outer: Value, inner: Value) -> bool {
    let is_same = |phi: Value| match *program.operands(phi) {
        [taken, skipped] => {
            program[taken].instruction == Instruction::Phi
                && program[taken].link() == program[inner].link()
                && matches!(*program.operands(taken), [_, also] if also == skipped)
        }
        _ => false,
    };
    children(program, inner).all(|value| program[value].instruction != Instruction::Else)
        && program.phis(program[outer].link()).all(is_same)
}

/// Whether every label of a `switch` is below `limit`.
pub(super) fn labels_are_below(program: &Program, switch: Value, limit: u32) -> bool {
    children(program, switch)
        .filter(|&value| program[value].instruction == Instruction::Case)
        .flat_map(|case| program.operands(case))
        .all(|&label| program[label].immediate < limit)
}

/// The nodes directly in a construct. It steps over those inside, so each is passed only once.
fn children(program: &Program, opener: Value) -> impl Iterator<Item = Value> {
    let step = |&value: &Value| Some(program.step_over(value));
    let end = program[opener].link();
    std::iter::successors(Some(opener.next()), step).take_while(move |&value| value < end)
}
