//! P2R and R2P, which move predicates or flags to and from the bits of a register.

use super::{Architecture, Lifter};

use crate::ir::{Value, Variable};
use crate::sass::modifiers::Byte;
use crate::sass::operand::Predicate;
use crate::sass::semantics::Word;
use crate::sass::semantics::bits::has_bits;
use crate::sass::walk::{FIRST_FLAG, FIRST_PREDICATE};

const FLAGS: u32 = 4;
const PREDICATES: u32 = Predicate::TRUE.index as u32;

type Numbered = (u32, Variable);

impl<A: Architecture> Lifter<'_, A> {
    /// `a`, with the predicates or `flags` that `mask` names in the bits of one byte.
    pub fn predicates_to_bits(&mut self, a: Word, mask: Word, byte: Byte, flags: bool) -> Word {
        let first_bit = 8 * byte as u32;
        let mut bits = Value::ZERO;
        for (index, variable) in self.masked_truths(flags, mask) {
            let bit = self.ir.constant_if(self.ir.get(variable), 1 << index << first_bit);
            bits = self.ir.bit_or(bits, bit);
        }
        let (byte, first_bit) = (self.ir.constant(0xff), self.ir.constant(first_bit));
        let mask = self.ir.bit_and(mask, byte);
        let mask = self.ir.shl(mask, first_bit);
        let others = self.ir.bit_not(mask);
        let (kept, bits) = (self.ir.bit_and(a, others), self.ir.bit_and(bits, mask));
        self.ir.bit_or(kept, bits)
    }

    /// Sets the predicates or `flags` that `mask` names from the bits of one byte of `a`.
    pub fn bits_to_predicates(&mut self, a: Word, mask: Word, byte: Byte, flags: bool) {
        for (index, variable) in self.masked_truths(flags, mask) {
            let is_named = has_bits(self.ir, mask, 1 << index);
            let new = has_bits(self.ir, a, 1 << index << (8 * byte as u32));
            let truth = self.ir.select(is_named, new, self.ir.get(variable));
            self.ir.set(variable, truth);
        }
    }

    /// The flags or predicates that `mask` may name, each with its bit's number.
    fn masked_truths(&self, flags: bool, mask: Value) -> impl Iterator<Item = Numbered> + use<A> {
        let (first, count) =
            if flags { (FIRST_FLAG, FLAGS) } else { (FIRST_PREDICATE, PREDICATES) };
        let possible = self.ir.program().constant(mask).unwrap_or(u32::MAX);
        let named = (0..count).filter(move |index| possible >> index & 1 != 0);
        named.map(move |index| (index, Variable(first + index)))
    }
}
