//! P2R and R2P, which move predicates or flags to and from the bits of a register.

use super::Lifter;
use crate::Result;
use crate::ir::{Value, Variable};
use crate::maxwell::{Predicate, fields};
use crate::sass::semantics::bits::has_bits;
use crate::sass::walk::{FIRST_FLAG, FIRST_PREDICATE};

const FLAGS: u32 = 4;
const PREDICATES: u32 = Predicate::TRUE.index as u32;

type Numbered = (u32, Variable);

impl Lifter<'_> {
    pub(super) fn p2r(&mut self, fields: fields::P2r) -> Result<()> {
        let (a, mask) = (self.read(fields.a), self.read(fields.b));
        let first_bit = 8 * fields.byte as u32;
        let mut bits = Value::ZERO;
        for (index, variable) in self.masked_truths(fields.flags, mask) {
            let bit = self.ir.constant_if(self.ir.get(variable), 1 << index << first_bit);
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
        for (index, variable) in self.masked_truths(fields.flags, mask) {
            let is_named = has_bits(self.ir, mask, 1 << index);
            let new = has_bits(self.ir, a, 1 << index << (8 * fields.byte as u32));
            let truth = self.ir.select(is_named, new, self.ir.get(variable));
            self.ir.set(variable, truth);
        }
        Ok(())
    }

    /// The flags or predicates that `mask` may name, each with its bit's number.
    fn masked_truths(&self, flags: bool, mask: Value) -> impl Iterator<Item = Numbered> + use<> {
        let (first, count) =
            if flags { (FIRST_FLAG, FLAGS) } else { (FIRST_PREDICATE, PREDICATES) };
        let possible = self.ir.program().constant(mask).unwrap_or(u32::MAX);
        let named = (0..count).filter(move |index| possible >> index & 1 != 0);
        named.map(move |index| (index, Variable(first + index)))
    }
}
