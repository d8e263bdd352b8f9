//! P2R and R2P, which move predicates or flags to and from the bits of a register.

use super::Lifter;
use super::flags::FLAGS;
use crate::Result;
use crate::ir::Value;
use crate::maxwell::{Predicate, fields};
use crate::sass::semantics::bits::has_bits;

impl Lifter<'_> {
    pub(super) fn p2r(&mut self, fields: fields::P2r) -> Result<()> {
        let (a, mask) = (self.read(fields.a), self.read(fields.b));
        let first_bit = 8 * fields.byte as u32;
        let mut bits = Value::ZERO;
        for index in self.masked_truths(fields.flags, mask) {
            let (truth, bit) =
                (self.truth(fields.flags, index), self.ir.constant(1 << index << first_bit));
            let bit = self.ir.select(truth, bit, Value::ZERO);
            bits = self.ir.bit_or(bits, bit);
        }
        let (byte, first_bit) = (self.ir.constant(0xff), self.ir.constant(first_bit));
        let mask = self.ir.bit_and(mask, byte);
        let mask = self.ir.shl(mask, first_bit);
        let others = self.ir.bit_not(mask);
        let (kept, bits) = (self.ir.bit_and(a, others), self.ir.bit_and(bits, mask));
        let result = self.ir.bit_or(kept, bits);
        self.write(fields.dest, result);
        Ok(())
    }

    pub(super) fn r2p(&mut self, fields: fields::R2p) -> Result<()> {
        let (a, mask) = (self.read(fields.a), self.read(fields.b));
        for index in self.masked_truths(fields.flags, mask) {
            let is_named = has_bits(self.ir, mask, 1 << index);
            let new = has_bits(self.ir, a, 1 << index << (8 * fields.byte as u32));
            let old = self.truth(fields.flags, index);
            let truth = self.ir.select(is_named, new, old);
            match FLAGS.get(usize::from(index)) {
                Some(&flag) if fields.flags => self.ir.set(flag, truth),
                _ => self.write_predicate(Predicate { index, negated: false }, truth),
            }
        }
        Ok(())
    }

    /// The numbers of the flags or predicates that `mask` may name.
    fn masked_truths(&self, flags: bool, mask: Value) -> impl Iterator<Item = u8> + use<> {
        let count = if flags { FLAGS.len() as u8 } else { Predicate::TRUE.index };
        let possible = self.ir.program().constant(mask).unwrap_or(u32::MAX);
        (0..count).filter(move |&index| possible >> index & 1 != 0)
    }

    /// A flag or a predicate, by its number.
    fn truth(&mut self, flags: bool, index: u8) -> Value {
        match FLAGS.get(usize::from(index)) {
            Some(&flag) if flags => self.ir.get(flag),
            _ => self.predicate(Predicate { index, negated: false }),
        }
    }
}
