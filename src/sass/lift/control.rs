//! The lifter, as the walk sees it.

use std::ops::Range;

use super::{Architecture, Lifter};
use crate::Result;
use crate::ir::{Builder, Value};
use crate::sass::flow::{Graph, UNIT_BYTES};
use crate::sass::operand::Predicate;
use crate::sass::walk;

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
        let units = self.code.own_words;
        let units = &units[..units.len().min((code.end / UNIT_BYTES) as usize)];
        let mut index = (code.start / UNIT_BYTES) as usize;
        while let Some(word) = A::word_in(units, index) {
            self.ir.address = index as u32 * UNIT_BYTES;
            let Some(lifted) = A::lift_unguarded(self, word) else { break };
            lifted?;
            index += (A::WORD_BYTES / UNIT_BYTES) as usize;
            index += usize::from(A::is_scheduling_word(index as u32 * UNIT_BYTES));
        }
        Ok(index as u32 * UNIT_BYTES)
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
