//! The four condition flags.

use super::Lifter;
use super::semantics::condition::passes;
use crate::Result;
use crate::ir::{Value, Variable};
use crate::maxwell::modifiers::Condition;
use crate::sass::semantics::flags::Flags;
use crate::sass::walk::FIRST_FLAG;

/// Zero, sign, carry and overflow, in the order that P2R and R2P number them.
pub(super) const FLAGS: [Variable; 4] = [
    Variable(FIRST_FLAG),
    Variable(FIRST_FLAG + 1),
    Variable(FIRST_FLAG + 2),
    Variable(FIRST_FLAG + 3),
];

impl Lifter<'_> {
    #[inline(always)]
    pub(super) fn flags(&self) -> Flags {
        let flag = |index: usize| self.ir.get(FLAGS[index]);
        Flags { zero: flag(0), sign: flag(1), carry: flag(2), overflow: flag(3) }
    }

    pub(super) fn write_flags(&mut self, Flags { zero, sign, carry, overflow }: Flags) {
        for (flag, value) in FLAGS.into_iter().zip([zero, sign, carry, overflow]) {
            self.ir.set(flag, value);
        }
    }

    /// Whether the flags pass a test.
    pub(super) fn condition(&mut self, condition: Condition) -> Result<Value> {
        let flags = self.flags();
        passes(self.ir, flags, condition)
    }
}
