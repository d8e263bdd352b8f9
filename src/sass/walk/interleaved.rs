//! Runs under one predicate that have unguarded arithmetic scheduled in between.
//!
//! That arithmetic is lifted first, if it reads nothing that the runs assign. The runs then make
//! one `if`, whose temporaries need no phi, and both arms assign the early results in their turn.

use std::ops::Range;

use super::{Instruction, Lifter, Role, Variables};
use crate::Result;
use crate::ir::{Type, Value, Variable};
use crate::sass::encoding::Encoding;
use crate::sass::operand::Predicate;
use crate::support::array_vec::ArrayVec;

/// The most words that one `if` is made of.
const REACH: u32 = 128;
const MOST_RESULTS: usize = 32;

/// What the instructions that were lifted early assign, with their addresses, in order.
type Early = ArrayVec<Option<(u32, Variable, Value)>, MOST_RESULTS>;

/// If `code` starts with interleaved runs under `guard`, lifts them and gives where they end.
#[inline(always)]
pub(super) fn interleaved_runs<L: Lifter>(
    lifter: &mut L,
    code: Range<u32>,
    guard: Predicate,
) -> Result<Option<u32>> {
    match end_of_runs(lifter, code.clone(), guard) {
        Some(end) => lift_interleaved(lifter, code.start..end, guard),
        None => Ok(None),
    }
}

/// Where the runs under `first`, and then under its opposite, end. It is `None` unless unguarded
/// arithmetic lies among them.
#[inline(always)]
fn end_of_runs<L: Lifter>(lifter: &mut L, code: Range<u32>, first: Predicate) -> Option<u32> {
    let (mut end, mut has_gap, mut guard) = (None, false, first);
    let mut address = L::Encoding::next_instruction(code.start);
    let limit = code.end.min(code.start + REACH * L::Encoding::WORD_BYTES);
    loop {
        let next = lifter.past_arithmetic(address..limit);
        (has_gap, address) = (has_gap || next != address, next);
        let next = (address < limit).then(|| lifter.instruction_at(address));
        let Some(instruction) = next.flatten() else { break };
        address = L::Encoding::next_instruction(address);
        let own = instruction.guard();
        // A guarded comparison probably writes the predicate, and so ends the runs.
        let is_test = || instruction.role() == Role::Test;
        if own == Predicate::TRUE && instruction.role() == Role::Arithmetic {
            has_gap = true;
        } else if own.index == first.index && (own == guard || guard == first) && !is_test() {
            (guard, end) = (own, has_gap.then_some(address));
        } else {
            break;
        }
    }
    end
}

#[inline(never)]
fn lift_interleaved<L: Lifter>(
    lifter: &mut L,
    code: Range<u32>,
    guard: Predicate,
) -> Result<Option<u32>> {
    let mut early = Early::default();
    let trial = lifter.ir().begin_trial();
    let end = lift_early(lifter, code.clone(), &mut early);
    lifter.ir().end_trial(trial);
    let Some(end) = end? else { return Ok(None) };

    lifter.ir().address = code.start;
    let tested = lifter.predicate(guard.register());
    let condition = lifter.predicate(guard);
    lifter.ir().begin_if(condition);
    lift_arm(lifter, code.start..end, guard, tested, &early)?;
    lifter.ir().begin_else();
    let opposite = Predicate { negated: !guard.negated, ..guard };
    lift_arm(lifter, code.start..end, opposite, tested, &early)?;
    lifter.ir().end_if();
    Ok(Some(end))
}

/// Lifts unguarded instructions until one needs what a guarded one may assign. Gives the end of the last guarded
/// one before that, or `None` if no unguarded one came before it.
fn lift_early<L: Lifter>(
    lifter: &mut L,
    code: Range<u32>,
    early: &mut Early,
) -> Result<Option<u32>> {
    // The spec does not say which instructions write predicates and flags, so all count as unknown.
    let unknown = lifter.ir().unknown(Type::Bool);
    let booleans = || (0..L::Encoding::EXITED.0).map(Variable);
    booleans().for_each(|boolean| lifter.ir().set(boolean, unknown));
    let (mut end, mut has_gap) = (None, false);
    for address in L::Encoding::addresses(code) {
        let Some(instruction) = lifter.instruction_at(address) else { break };
        lifter.ir().address = address;
        if instruction.guard() != Predicate::TRUE {
            instruction.written_variables(|variable| {
                let unknown = lifter.ir().unknown(Type::Word);
                lifter.ir().set(variable, unknown);
            });
            end = has_gap.then(|| L::Encoding::next_instruction(address));
        } else if try_early(lifter, instruction, early)?
            && booleans().all(|boolean| lifter.ir().get(boolean) == unknown)
        {
            has_gap = true;
        } else {
            break;
        }
    }
    Ok(end)
}

/// Lifts an instruction and notes its results. Says whether they are all known.
fn try_early<L: Lifter>(
    lifter: &mut L,
    instruction: L::Instruction,
    early: &mut Early,
) -> Result<bool> {
    let (first, mut has_room) = (early.len(), true);
    instruction.written_variables(|variable| {
        has_room &=
            early.push(Some((lifter.ir().address, variable, lifter.ir().get(variable)))).is_some();
    });
    let start = lifter.ir().program().end();
    lifter.instruction(instruction)?;
    let mut is_known = has_room && !lifter.ir().uses_unknown(start);
    for result in &mut early[first..] {
        // Keeps only the registers that the instruction really changed.
        *result = result.and_then(|(address, variable, before)| {
            let after = lifter.ir().get(variable);
            (after != before).then_some((address, variable, after))
        });
        is_known &= result.is_none_or(|(.., value)| !lifter.ir().is_unknown(value));
    }
    Ok(is_known)
}

/// Lifts one arm: the instructions of `code` under the guard `holds`, and the early results in their
/// places. Once the predicate is no longer `tested`, each guarded instruction gets its own `if`.
fn lift_arm<L: Lifter>(
    lifter: &mut L,
    code: Range<u32>,
    holds: Predicate,
    tested: Value,
    early: &Early,
) -> Result<()> {
    let mut results = early.iter().flatten().peekable();
    for address in L::Encoding::addresses(code) {
        let next = lifter.ir().is_reachable().then(|| lifter.instruction_at(address));
        let Some(instruction) = next.flatten() else { break };
        let guard = instruction.guard();
        if guard == Predicate::TRUE {
            while let Some(&(_, variable, value)) = results.next_if(|result| result.0 == address) {
                lifter.ir().set(variable, value);
            }
        } else if lifter.predicate(guard.register()) != tested {
            lifter.ir().address = address;
            let condition = lifter.predicate(guard);
            lifter.ir().begin_if(condition);
            if lifter.ir().is_reachable() {
                lifter.instruction(instruction)?;
            }
            lifter.ir().end_if();
        } else if guard == holds {
            lifter.ir().address = address;
            lifter.instruction(instruction)?;
        }
    }
    Ok(())
}
