//! The lifter, as the walk sees it.

use std::ops::Range;

use super::{Architecture, Lifter};
use crate::Result;
use crate::ir::{Builder, Value};
use crate::sass::flow::{Graph, UNIT_BYTES};
use crate::sass::operand::Predicate;
use crate::sass::walk::{self, Instruction, Role};

impl<'a, A: Architecture> Lifter<'a, A> {
    /// The shader's own code up to the end of `code`, and the unit at which `code` starts.
    #[inline(always)]
    fn own_units(&self, code: Range<u32>) -> (&'a [[u8; UNIT_BYTES as usize]], usize) {
        let units = self.code.own_words;
        let end = units.len().min((code.end / UNIT_BYTES) as usize);
        (&units[..end], (code.start / UNIT_BYTES) as usize)
    }
}

/// The unit that starts the instruction after the one at `index`.
#[inline(always)]
fn next_unit<A: Architecture>(index: usize) -> usize {
    let next = index + (A::WORD_BYTES / UNIT_BYTES) as usize;
    next + usize::from(A::is_scheduling_word(next as u32 * UNIT_BYTES))
}

impl<A: Architecture> walk::Lifter for Lifter<'_, A> {
    type Encoding = A;
    type Instruction = A::Instruction;
    type Graph = Graph<A>;

    #[inline(always)]
    fn ir(&mut self) -> &mut Builder {
        self.ir
    }

    #[inline(always)]
    fn instruction_at(&mut self, address: u32) -> Option<A::Instruction> {
        A::decode(A::fetch(&self.code, &mut self.state, address)?)
    }

    fn instruction(&mut self, instruction: A::Instruction) -> Result<()> {
        A::lift(self, instruction)
    }

    #[inline(never)]
    fn unguarded(&mut self, code: Range<u32>) -> Result<u32> {
        let (units, mut index) = self.own_units(code);
        while let Some(word) = A::word_in(units, index) {
            self.ir.address = index as u32 * UNIT_BYTES;
            let Some(lifted) = A::lift_unguarded(self, word) else { break };
            lifted?;
            index = next_unit::<A>(index);
        }
        Ok(index as u32 * UNIT_BYTES)
    }

    #[inline(always)]
    fn past_arithmetic(&self, code: Range<u32>) -> u32 {
        let (units, mut index) = self.own_units(code);
        while let Some(instruction) = A::word_in(units, index).and_then(A::decode)
            && instruction.role() == Role::Arithmetic
            && instruction.guard() == Predicate::TRUE
        {
            index = next_unit::<A>(index);
        }
        index as u32 * UNIT_BYTES
    }

    #[inline(always)]
    fn predicate(&mut self, predicate: Predicate) -> Value {
        Lifter::predicate(self, predicate)
    }

    fn test(&mut self, test: A::Test) -> Result<Value> {
        A::test(self, test)
    }

    fn finish_thread(&mut self) -> Result<()> {
        self.finish_stage()
    }
}
