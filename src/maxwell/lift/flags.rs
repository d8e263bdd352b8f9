//! The four condition flags. Their variables are in the order that P2R and R2P number them.

use super::Lifter;
use super::semantics::condition::passes;
use crate::Result;
use crate::ir::{Value, Variable};
use crate::maxwell::modifiers::Condition;
use crate::sass::semantics::flags::Flags;
use crate::sass::walk::FIRST_FLAG;

impl Lifter<'_> {
    #[inline(always)]
    pub(super) fn flags(&self) -> Flags {
        let flag = |number: u32| self.ir.get(Variable(FIRST_FLAG + number));
        Flags { zero: flag(0), sign: flag(1), carry: flag(2), overflow: flag(3) }
    }

    pub(super) fn write_flags(&mut self, Flags { zero, sign, carry, overflow }: Flags) {
        for (flag, value) in (FIRST_FLAG..).zip([zero, sign, carry, overflow]) {
            self.ir.set(Variable(flag), value);
        }
    }

    /// Whether the flags pass a test.
    pub(super) fn condition(&mut self, condition: Condition) -> Result<Value> {
        let flags = self.flags();
        passes(self.ir, flags, condition)
    }
}
