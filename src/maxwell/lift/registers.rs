//! The guest's registers, as the builder's variables, and its other operands.

use super::Lifter;
use crate::ConstantAddress;
use crate::ir::{Value, Variable};
use crate::maxwell::{Predicate, Register, Source};
use crate::model::driver::COMPILER_CBUF;
use crate::sass::semantics::operand::Words;
use crate::sass::semantics::wide::Wide;
use crate::sass::walk::{FIRST_PREDICATE, variable_of};

impl From<Register> for Source {
    #[inline]
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl Lifter<'_> {
    /// The 32 bits of an operand.
    #[inline(always)]
    pub(super) fn read(&mut self, source: impl Into<Source>) -> Value {
        match source.into() {
            Source::Register(register) => self.ir.get(variable_of(register)),
            Source::Constant { buffer, offset } => {
                self.constant_word(ConstantAddress { cbuf: buffer, offset })
            }
            Source::Immediate(bits) => self.ir.constant(bits),
        }
    }

    /// A register plus a fixed offset, as in an address.
    pub(super) fn read_plus(&mut self, base: Register, offset: i32) -> Value {
        self.ir.offset_by(self.ir.get(variable_of(base)), offset.cast_unsigned())
    }

    /// The low and high words of a register and the next.
    pub(super) fn read_pair(&mut self, register: Register) -> [Value; 2] {
        [self.read(register), self.read(register.offset(1))]
    }

    /// The 64 bits of an operand.
    pub(super) fn read_wide(&mut self, source: impl Into<Source>) -> Wide {
        let [low, high] = match source.into() {
            Source::Register(register) => self.read_pair(register),
            source @ Source::Constant { buffer, offset } if offset % 8 == 0 => {
                [self.read(source), self.read(Source::Constant { buffer, offset: offset + 4 })]
            }
            // An odd word of a constant buffer is a high word alone, as an immediate is.
            source => [Value::ZERO, self.read(source)],
        };
        Wide { low, high }
    }

    /// Writes 32 bits of any type. RZ drops them.
    #[inline(always)]
    pub(super) fn write(&mut self, register: Register, value: Value) {
        if register != Register::ZERO {
            self.ir.set(variable_of(register), value);
        }
    }

    /// Writes consecutive registers. The entry's `spans` in the spec must allow for them all.
    pub(super) fn write_all(&mut self, first: Register, values: &[Value]) {
        for (distance, &value) in (0..).zip(values) {
            self.write(first.offset(distance), value);
        }
    }

    #[inline]
    pub(super) fn write_words(&mut self, first: Register, Words(low, high): Words) {
        self.write(first, low);
        if let Some(high) = high {
            self.write(first.offset(1), high);
        }
    }

    /// The aligned word at `address`. One of the compiler's own constants is inlined, if it is known.
    #[inline(always)]
    pub(super) fn constant_word(&mut self, address: ConstantAddress) -> Value {
        if address.cbuf == COMPILER_CBUF {
            self.compiler_constant(address)
        } else {
            self.ir.constant_word(address)
        }
    }

    #[inline(never)]
    fn compiler_constant(&mut self, address: ConstantAddress) -> Value {
        match self.state.constant(address) {
            Some(bits) => self.ir.constant(bits),
            None => self.ir.constant_word(address),
        }
    }

    #[inline]
    pub(super) fn predicate(&mut self, predicate: Predicate) -> Value {
        if predicate.index == Predicate::TRUE.index {
            return Value::from_bool(!predicate.negated);
        }
        let value = self.ir.get(Variable(FIRST_PREDICATE + u32::from(predicate.index)));
        if predicate.negated { self.ir.not(value) } else { value }
    }

    /// Writes a boolean. PT drops it.
    #[inline]
    pub(super) fn write_predicate(&mut self, predicate: Predicate, value: Value) {
        if predicate.index != Predicate::TRUE.index {
            self.ir.set(Variable(FIRST_PREDICATE + u32::from(predicate.index)), value);
        }
    }
}
