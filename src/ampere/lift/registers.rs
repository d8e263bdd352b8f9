//! Uniform registers as the builder's variables, and the operands that may be one.

use super::Lifter;
use crate::ampere::Ampere;
use crate::ampere::operand::{Source, UniformRegister};
use crate::ir::{Value, Variable};
use crate::sass::lift::{Architecture, Destination, Readable};
use crate::sass::operand::Source as Plain;
use crate::sass::semantics::wide::Wide;
use crate::sass::walk::Variables;

impl Destination for UniformRegister {
    #[inline(always)]
    fn variable<A: Architecture>(self) -> Option<Variable> {
        (self != Self::ZERO).then_some(Variable(A::FIRST_UNIFORM + u32::from(self.0)))
    }

    #[inline(always)]
    fn after(self, distance: u8) -> Self {
        Self((self.0 + distance).min(Self::ZERO.0))
    }
}

impl Readable<Ampere> for UniformRegister {
    /// URZ's variable is never assigned, and so holds zero.
    #[inline(always)]
    fn word(self, lifter: &mut Lifter<'_>) -> Value {
        lifter.ir.get(Variable(Ampere::FIRST_UNIFORM + u32::from(self.0)))
    }

    fn wide(self, lifter: &mut Lifter<'_>) -> Wide {
        Wide { low: lifter.read(self), high: lifter.read(self.after(1)) }
    }
}

impl Readable<Ampere> for Source {
    #[inline(always)]
    fn word(self, lifter: &mut Lifter<'_>) -> Value {
        match self {
            Self::Register(register) => lifter.read(register),
            Self::Uniform(register) => lifter.read(register),
            Self::Constant { buffer, offset } => lifter.read(Plain::Constant { buffer, offset }),
            Self::Bindless { handle, offset } => lifter.bindless_word(handle, offset.into()),
            Self::Immediate(bits) => lifter.ir.constant(bits),
        }
    }

    fn wide(self, lifter: &mut Lifter<'_>) -> Wide {
        match self {
            Self::Register(register) => lifter.read_wide(register),
            Self::Uniform(register) => lifter.read_wide(register),
            Self::Constant { buffer, offset } => {
                lifter.read_wide(Plain::Constant { buffer, offset })
            }
            Self::Bindless { handle, offset } => {
                let [low, high] = [0, 4]
                    .map(|distance| lifter.bindless_word(handle, u32::from(offset) + distance));
                Wide { low, high }
            }
            Self::Immediate(bits) => lifter.read_wide(Plain::Immediate(bits)),
        }
    }
}
