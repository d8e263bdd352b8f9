//! Runs under one predicate that have unguarded arithmetic scheduled in between.
//!
//! That arithmetic is lifted first, if it reads nothing that the runs assign. The runs then make
//! one `if`, whose temporaries need no phi, and both arms assign the early results in their turn.

use std::ops::Range;

use crate::Result;
use crate::ir::{Type, Value, Variable};
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::registers::{EXITED, FIRST_REGISTER};
use crate::maxwell::{Decoded, Maxwell, Opcode, Predicate, decode};
use crate::sass::encoding::Encoding;

/// The most code that one `if` is made of.
const REACH: u32 = 32 * Maxwell::GROUP_BYTES;
const MOST_RESULTS: usize = 32;

/// What the instructions that were lifted early assign, with their addresses, in order.
#[derive(Default)]
struct Early {
    results: [Option<(u32, Variable, Value)>; MOST_RESULTS],
    count: usize,
}

/// Instructions that have no effect, and so can be lifted on trial.
fn is_arithmetic(opcode: Opcode) -> bool {
    use Opcode::*;
    let is_float =
        matches!(opcode, Fadd | Fadd32i | Fmul | Fmul32i | Ffma | Ffma32i | Fmnmx | Mufu | Rro);
    let is_integer = matches!(
        opcode,
        Iadd | Iadd32i
            | Iadd3
            | Iscadd
            | Imnmx
            | Xmad
            | Lop
            | Lop32i
            | Lop3
            | Shl
            | Shr
            | Bfe
            | Bfi
    );
    is_float || is_integer || matches!(opcode, Mov | Mov32i | F2f | F2i | I2f | I2i)
}

/// The variables of the registers that an instruction may write.
fn visit_written(instruction: Decoded, mut visit: impl FnMut(Variable)) {
    instruction.written_registers(|first, count| {
        (first.0..first.offset(count).0)
            .for_each(|register| visit(Variable(FIRST_REGISTER + u32::from(register))));
    });
}

impl Lifter<'_> {
    /// If `code` starts with interleaved runs under `guard`, lifts them and gives where they end.
    #[inline(always)]
    pub(super) fn interleaved_runs(
        &mut self,
        code: Range<u32>,
        guard: Predicate,
    ) -> Result<Option<u32>> {
        match self.end_of_runs(code.clone(), guard) {
            Some(end) => self.lift_interleaved(code.start..end, guard),
            None => Ok(None),
        }
    }

    #[inline(always)]
    fn instruction_at(&mut self, address: u32) -> Option<Decoded> {
        self.state.code_word(address).and_then(decode)
    }

    /// The end of the runs under `guard` and then under its opposite, if any has arithmetic before it.
    #[inline(always)]
    fn end_of_runs(&mut self, code: Range<u32>, first: Predicate) -> Option<u32> {
        let (mut end, mut has_gap, mut guard) = (None, false, first);
        let (mut address, limit) =
            (Maxwell::next_instruction(code.start), code.end.min(code.start + REACH));
        while address < limit
            && let Some(instruction) = self.instruction_at(address)
        {
            address = Maxwell::next_instruction(address);
            let own = instruction.guard();
            // A new test most likely writes the predicate.
            let is_test =
                || matches!(instruction.opcode(), Opcode::Isetp | Opcode::Fsetp | Opcode::Psetp);
            if own == Predicate::TRUE && is_arithmetic(instruction.opcode()) {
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
    fn lift_interleaved(&mut self, code: Range<u32>, guard: Predicate) -> Result<Option<u32>> {
        let mut early = Early::default();
        let trial = self.ir.begin_trial();
        let end = self.lift_early(code.clone(), &mut early);
        self.ir.end_trial(trial);
        let Some(end) = end? else { return Ok(None) };

        self.ir.address = code.start;
        let tested = self.predicate(Predicate { negated: false, ..guard });
        let condition = self.predicate(guard);
        self.ir.begin_if(condition);
        self.lift_arm(code.start..end, guard, tested, &early)?;
        self.ir.begin_else();
        self.lift_arm(
            code.start..end,
            Predicate { negated: !guard.negated, ..guard },
            tested,
            &early,
        )?;
        self.ir.end_if();
        Ok(Some(end))
    }

    /// Lifts unguarded instructions until one needs what a guarded one may assign. Gives the end of
    /// the last guarded one before that, if any was passed over.
    fn lift_early(&mut self, code: Range<u32>, early: &mut Early) -> Result<Option<u32>> {
        // The spec does not say which instructions write predicates and flags.
        let unknown = self.ir.unknown(Type::Bool);
        let booleans = || (0..EXITED.0).map(Variable);
        booleans().for_each(|boolean| self.ir.set(boolean, unknown));
        let (mut address, mut end, mut has_gap) = (code.start, None, false);
        while address < code.end
            && let Some(instruction) = self.instruction_at(address)
        {
            self.ir.address = address;
            if instruction.guard() != Predicate::TRUE {
                visit_written(instruction, |variable| {
                    let unknown = self.ir.unknown(Type::Word);
                    self.ir.set(variable, unknown);
                });
                end = has_gap.then(|| Maxwell::next_instruction(address));
            } else if self.try_early(instruction, early)?
                && booleans().all(|boolean| self.ir.get(boolean) == unknown)
            {
                has_gap = true;
            } else {
                break;
            }
            address = Maxwell::next_instruction(address);
        }
        Ok(end)
    }

    /// Lifts an instruction and notes its results. Says whether they are all known.
    fn try_early(&mut self, instruction: Decoded, early: &mut Early) -> Result<bool> {
        let (first, mut has_room) = (early.count, true);
        visit_written(instruction, |variable| match early.results.get_mut(early.count) {
            Some(result) => {
                *result = Some((self.ir.address, variable, self.ir.get(variable)));
                early.count += 1;
            }
            None => has_room = false,
        });
        let start = self.ir.program().end();
        self.dispatch(instruction)?;
        let mut is_known = has_room && !self.ir.uses_unknown(start);
        for result in &mut early.results[first..early.count] {
            // It need not write all that it may.
            *result = result.and_then(|(address, variable, before)| {
                let after = self.ir.get(variable);
                (after != before).then_some((address, variable, after))
            });
            is_known &= result.is_none_or(|(.., value)| !self.ir.is_unknown(value));
        }
        Ok(is_known)
    }

    /// Lifts `code` for the threads for which `holds` was true when its register held `tested`.
    fn lift_arm(
        &mut self,
        code: Range<u32>,
        holds: Predicate,
        tested: Value,
        early: &Early,
    ) -> Result<()> {
        let mut results = early.results[..early.count].iter().flatten().peekable();
        let mut address = code.start;
        while address < code.end
            && self.ir.is_reachable()
            && let Some(instruction) = self.instruction_at(address)
        {
            let guard = instruction.guard();
            if guard == Predicate::TRUE {
                while let Some(&(_, variable, value)) =
                    results.next_if(|result| result.0 == address)
                {
                    self.ir.set(variable, value);
                }
            } else if self.predicate(Predicate { negated: false, ..guard }) != tested {
                self.ir.address = address;
                let condition = self.predicate(guard);
                self.ir.begin_if(condition);
                if self.ir.is_reachable() {
                    self.dispatch(instruction)?;
                }
                self.ir.end_if();
            } else if guard == holds {
                self.ir.address = address;
                self.dispatch(instruction)?;
            }
            address = Maxwell::next_instruction(address);
        }
        Ok(())
    }
}
