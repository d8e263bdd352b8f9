//! Algebraic simplification. The rules are in `ir-spec/rules/`, and are compiled into the builder's
//! methods; this is the normal form that they count on.

use crate::ir::{Builder, Value};

impl Builder {
    /// The operands of a commutative operation, with a constant, if there is one, on the right.
    #[inline]
    pub(crate) fn constant_last(&self, first: Value, second: Value) -> (Value, Value) {
        if self.is_constant(first) && !self.is_constant(second) {
            (second, first)
        } else {
            (first, second)
        }
    }
}
