//! Straight-line code. A run of instructions under one predicate becomes one `if`, and a run under
//! its opposite the `else`. The builder turns short, pure ones into selects.

mod interleaved;

use std::ops::Range;

use super::Lifter;
use crate::Result;
use crate::ir::{Optimizations, Value};
use crate::maxwell::{Decoded, Maxwell, Predicate, decode};
use crate::sass::encoding::Encoding;

/// The most code that is lifted between two checks of the program's size.
const UNCHECKED_BYTES: u32 = 4096;

/// The `if` that is open.
#[derive(Clone, Copy)]
struct Run {
    guard: Predicate,
    /// What the guard's register held when the run began.
    tested: Value,
}

impl Lifter<'_> {
    /// Lifts the instructions at these addresses, which the flow analysis has decoded already.
    pub(super) fn instructions(&mut self, code: Range<u32>) -> Result<()> {
        let mut run: Run = Run { guard: Predicate::TRUE, tested: Value::TRUE };
        let mut address: u32 = code.start;
        loop {
            if run.guard == Predicate::TRUE {
                address = self.unguarded(address..code.end.min(address + UNCHECKED_BYTES))?;
            }
            let next: Option<u64> =
                (address < code.end).then(|| self.state.code_word(address)).flatten();
            let Some(instruction) = next.and_then(decode) else { break };
            self.ir.address = address;
            self.check_size()?;
            let guard = instruction.guard();
            if ![run.guard.index, Predicate::TRUE.index].contains(&guard.index) {
                if std::mem::replace(&mut run.guard, Predicate::TRUE) != Predicate::TRUE {
                    self.ir.end_if();
                }
                if self.ir.optimizes(Optimizations::all())
                    && let Some(end) = self.interleaved_runs(address..code.end, guard)?
                {
                    address = end;
                    continue;
                }
            }
            run = self.guarded(instruction, run)?;
            address = Maxwell::next_instruction(address);
        }
        if run.guard != Predicate::TRUE {
            self.ir.end_if();
        }
        Ok(())
    }

    /// Lifts instructions for as long as they have no guard, and gives the address where it stops.
    #[inline(never)]
    fn unguarded(&mut self, code: Range<u32>) -> Result<u32> {
        let words: &[[u8; 8]] = self.state.own_words();
        let words: &[[u8; 8]] =
            &words[..words.len().min((code.end / Maxwell::WORD_BYTES) as usize)];
        let mut index: usize = (code.start / Maxwell::WORD_BYTES) as usize;
        while let Some(&word) = words.get(index)
            && let Some(instruction) = decode(u64::from_le_bytes(word))
                .filter(|instruction: &Decoded| instruction.always_runs())
        {
            self.ir.address = index as u32 * Maxwell::WORD_BYTES;
            self.dispatch_in_line(instruction)?;
            index += 1;
            index += usize::from(Maxwell::is_scheduling_word(index as u32 * Maxwell::WORD_BYTES));
        }
        Ok(index as u32 * Maxwell::WORD_BYTES)
    }

    fn guarded(&mut self, instruction: Decoded, mut run: Run) -> Result<Run> {
        let guard: Predicate = instruction.guard();
        let register: Predicate = Predicate { negated: false, ..guard };
        let is_open: bool = run.guard != Predicate::TRUE;
        let continues: bool =
            is_open && guard.index == run.guard.index && self.predicate(register) == run.tested;
        if continues && guard != run.guard && guard != Predicate::TRUE && !self.ir.has_else() {
            self.ir.begin_else();
        } else if !continues || guard != run.guard {
            if is_open {
                self.ir.end_if();
            }
            if guard != Predicate::TRUE {
                run.tested = self.predicate(register);
                let condition: Value = self.predicate(guard);
                self.ir.begin_if(condition);
            }
        }
        if self.ir.is_reachable() {
            self.dispatch(instruction)?;
        }
        Ok(Run { guard, ..run })
    }
}
