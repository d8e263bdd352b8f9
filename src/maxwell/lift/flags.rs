//! The four condition flags, and the tests of them.

use super::Lifter;
use super::registers::FIRST_FLAG;
use crate::ir::{Builder, Value, Variable};
use crate::maxwell::Register;
use crate::maxwell::modifiers::Condition;
use crate::{Error, Result};

/// A condition flag, numbered as P2R and R2P number them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flag {
    Zero,
    Sign,
    Carry,
    Overflow,
}

impl Flag {
    pub const ALL: [Self; 4] = [Self::Zero, Self::Sign, Self::Carry, Self::Overflow];
}

impl Lifter<'_> {
    pub(super) fn flag(&self, flag: Flag) -> Value {
        self.ir.get(Variable(FIRST_FLAG + flag as u32))
    }

    pub(super) fn write_flag(&mut self, flag: Flag, value: Value) {
        self.ir.set(Variable(FIRST_FLAG + flag as u32), value);
    }

    /// Sets these two flags, and clears carry and overflow.
    pub(super) fn write_zero_and_sign(&mut self, zero: Value, sign: Value) {
        for (flag, value) in Flag::ALL.into_iter().zip([zero, sign, Value::FALSE, Value::FALSE]) {
            self.write_flag(flag, value);
        }
    }

    /// Whether a word is zero, and if it is `extended`, the words before it too.
    pub(super) fn is_zero_so_far(&mut self, word: Value, extended: bool) -> Value {
        let (earlier, zero) = (self.flag(Flag::Zero), self.ir.ieq(word, Value::ZERO));
        if extended { self.ir.and(earlier, zero) } else { zero }
    }

    pub(super) fn write_integer_flags(&mut self, result: Value, extended: bool) {
        let (zero, sign) =
            (self.is_zero_so_far(result, extended), self.ir.slt(result, Value::ZERO));
        self.write_zero_and_sign(zero, sign);
    }

    /// Writes an integer result, and its flags if they are asked for.
    #[inline]
    pub(super) fn write_integer(&mut self, dest: Register, result: Value, write_flags: bool) {
        self.write(dest, result);
        if write_flags {
            self.write_integer_flags(result, false);
        }
    }

    /// Whether the flags pass a test.
    pub(super) fn condition(&mut self, condition: Condition) -> Result<Value> {
        use Condition as C;

        let [zero, sign, carry, overflow] = Flag::ALL.map(|flag: Flag| self.flag(flag));
        let ir: &mut Builder = self.ir;
        // Each test has an opposite. Zero and sign together stand for NaN.
        let value: Value = match condition {
            // A vertex shader's early cull is never taken: the host culls for itself.
            C::False | C::True | C::FcsmTr => Value::FALSE,
            C::Lt | C::Geu => {
                let nonzero: Value = ir.not(zero);
                let negative: Value = ir.and(sign, nonzero);
                ir.xor(negative, overflow)
            }
            C::Eq | C::Neu => {
                let positive: Value = ir.not(sign);
                ir.and(zero, positive)
            }
            C::Le | C::Gtu => {
                let inverts: Value = ir.or(zero, overflow);
                ir.xor(sign, inverts)
            }
            C::Leu | C::Gt => {
                let less: Value = ir.xor(sign, overflow);
                ir.or(less, zero)
            }
            C::Equ | C::Ne => zero,
            C::Ltu | C::Ge => ir.xor(sign, overflow),
            C::Unordered | C::Ordered => ir.and(sign, zero),
            C::Overflow | C::NoOverflow => overflow,
            C::HigherOrSame | C::Lower => carry,
            C::Sign | C::NoSign => sign,
            C::Higher | C::LowerOrSame => {
                let nonzero: Value = ir.not(zero);
                ir.and(carry, nonzero)
            }
            C::Rle | C::Rgt => ir.or(sign, zero),
            C::CsmTa | C::CsmTr | C::CsmMx | C::FcsmTa | C::FcsmMx => {
                return Err(Error::unsupported("the host does not reveal the clipping state"));
            }
        };
        let is_opposite: bool = matches!(
            condition,
            C::Geu
                | C::Neu
                | C::Gtu
                | C::Gt
                | C::Ne
                | C::Ge
                | C::Ordered
                | C::NoOverflow
                | C::Lower
                | C::NoSign
                | C::LowerOrSame
                | C::Rgt
        );
        Ok(match condition {
            C::True => Value::TRUE,
            _ if is_opposite => ir.not(value),
            _ => value,
        })
    }
}
