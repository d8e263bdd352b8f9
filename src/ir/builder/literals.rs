//! Operations whose last operand is a number that the caller knows.

use super::Builder;
use crate::ir::Value;

impl Builder {
    /// `value & mask`.
    pub fn masked(&mut self, value: Value, mask: u32) -> Value {
        self.with_literal(Self::bit_and, value, mask)
    }

    /// `value << distance`.
    pub fn shl_by(&mut self, value: Value, distance: u32) -> Value {
        self.with_literal(Self::shl, value, distance)
    }

    /// `value >> distance`, filled with zeros.
    pub fn ushr_by(&mut self, value: Value, distance: u32) -> Value {
        self.with_literal(Self::ushr, value, distance)
    }

    /// `value >> distance`, filled with its sign.
    pub fn sshr_by(&mut self, value: Value, distance: u32) -> Value {
        self.with_literal(Self::sshr, value, distance)
    }

    /// `value == number`.
    pub fn equals(&mut self, value: Value, number: u32) -> Value {
        self.with_literal(Self::ieq, value, number)
    }

    /// `value * factor`.
    pub fn fmul_by(&mut self, value: Value, factor: f32) -> Value {
        self.with_literal(Self::fmul, value, factor.to_bits())
    }

    /// `bits` where `condition` holds, and zero elsewhere.
    #[inline]
    pub fn constant_if(&mut self, condition: Value, bits: u32) -> Value {
        self.with_literal(|ir, holds, set| ir.select(holds, set, Value::ZERO), condition, bits)
    }

    /// Applies `op` to `value` and the constant `bits`.
    #[inline(always)]
    pub fn with_literal(
        &mut self,
        op: fn(&mut Self, Value, Value) -> Value,
        value: Value,
        bits: u32,
    ) -> Value {
        let constant = self.constant(bits);
        op(self, value, constant)
    }
}
