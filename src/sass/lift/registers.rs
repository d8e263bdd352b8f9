//! The guest's registers, as the builder's variables, and its other operands.

use super::{Architecture, Lifter};
use crate::ConstantAddress;
use crate::ir::{Value, Variable};
use crate::model::driver::COMPILER_CBUF;
use crate::sass::operand::{Predicate, Register, Source};
use crate::sass::semantics::operand::Words;
use crate::sass::semantics::wide::Wide;
use crate::sass::walk::{FIRST_PREDICATE, Variables};

/// An operand that gives a word or two.
pub(crate) trait Readable<A>: Copy {
    fn word(self, lifter: &mut Lifter<'_, A>) -> Value;

    fn wide(self, lifter: &mut Lifter<'_, A>) -> Wide;
}

/// A register that can be written.
pub(crate) trait Destination: Copy {
    /// `None` for the one that drops what is written to it.
    fn variable<A: Architecture>(self) -> Option<Variable>;

    /// The register `distance` further on.
    fn after(self, distance: u8) -> Self;
}

impl<A: Architecture> Readable<A> for Register {
    #[inline(always)]
    fn word(self, lifter: &mut Lifter<'_, A>) -> Value {
        lifter.ir.get(A::variable_of(self))
    }

    fn wide(self, lifter: &mut Lifter<'_, A>) -> Wide {
        Wide { low: lifter.read(self), high: lifter.read(self.offset(1)) }
    }
}

impl Destination for Register {
    #[inline(always)]
    fn variable<A: Architecture>(self) -> Option<Variable> {
        (self != Self::ZERO).then(|| A::variable_of(self))
    }

    #[inline(always)]
    fn after(self, distance: u8) -> Self {
        self.offset(distance)
    }
}

impl<A: Architecture> Readable<A> for Source {
    #[inline(always)]
    fn word(self, lifter: &mut Lifter<'_, A>) -> Value {
        match self {
            Self::Register(register) => lifter.read(register),
            Self::Constant { buffer, offset } => {
                lifter.constant_word(ConstantAddress { cbuf: buffer, offset })
            }
            Self::Immediate(bits) => lifter.ir.constant(bits),
        }
    }

    fn wide(self, lifter: &mut Lifter<'_, A>) -> Wide {
        match self {
            Self::Register(register) => register.wide(lifter),
            Self::Constant { buffer, offset } if offset % 8 == 0 => Wide {
                low: lifter.read(self),
                high: lifter.read(Self::Constant { buffer, offset: offset + 4 }),
            },
            // An odd word of a constant buffer is a high word alone, as an immediate is.
            _ => Wide { low: Value::ZERO, high: lifter.read(self) },
        }
    }
}

impl<A: Architecture> Lifter<'_, A> {
    /// The 32 bits of an operand.
    #[inline(always)]
    pub(crate) fn read(&mut self, source: impl Readable<A>) -> Value {
        source.word(self)
    }

    /// The low and high words of a register and the next.
    pub(crate) fn read_pair(&mut self, register: Register) -> [Value; 2] {
        [self.read(register), self.read(register.offset(1))]
    }

    /// The 64 bits of an operand.
    #[inline]
    pub(crate) fn read_wide(&mut self, source: impl Readable<A>) -> Wide {
        source.wide(self)
    }

    /// Writes 32 bits of any type. RZ drops them.
    #[inline(always)]
    pub(crate) fn write(&mut self, register: impl Destination, value: Value) {
        if let Some(variable) = register.variable::<A>() {
            self.ir.set(variable, value);
        }
    }

    /// Writes consecutive registers. The entry's `spans` in the spec must allow for them all.
    pub(crate) fn write_all(&mut self, first: impl Destination, values: &[Value]) {
        for (distance, &value) in (0..).zip(values) {
            self.write(first.after(distance), value);
        }
    }

    #[inline]
    pub(crate) fn write_words(&mut self, first: impl Destination, Words(low, high): Words) {
        self.write(first, low);
        if let Some(high) = high {
            self.write(first.after(1), high);
        }
    }

    /// The aligned word at `address`. One of the compiler's own constants is inlined, if it is known.
    #[inline(always)]
    pub(crate) fn constant_word(&mut self, address: ConstantAddress) -> Value {
        if A::HAS_COMPILER_CBUF && address.cbuf == COMPILER_CBUF {
            self.compiler_constant(address)
        } else {
            self.ir.constant_word_in_line(address)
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
    pub(crate) fn predicate(&mut self, predicate: Predicate) -> Value {
        if predicate.index == Predicate::TRUE.index {
            return Value::from_bool(!predicate.negated);
        }
        let value = self.ir.get(Variable(FIRST_PREDICATE + u32::from(predicate.index)));
        if predicate.negated { self.ir.not(value) } else { value }
    }

    /// Writes a boolean. PT drops it.
    #[inline]
    pub(crate) fn write_predicate(&mut self, predicate: Predicate, value: Value) {
        if predicate.index != Predicate::TRUE.index {
            self.ir.set(Variable(FIRST_PREDICATE + u32::from(predicate.index)), value);
        }
    }
}
