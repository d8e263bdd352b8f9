//! The operations that floats and doubles both have, so that a function is written once for the two.

use crate::ir::{Builder, Type, Value};
use crate::sass::modifiers::{FloatComparison, IntegerRounding};

/// Whether values are floats or doubles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Precision {
    Single,
    Double,
}

use Precision::{Double, Single};

impl Precision {
    /// Applies an operand's modifiers: `-|value|`.
    #[inline(always)]
    pub fn modify(self, ir: &mut Builder, mut value: Value, negate: bool, absolute: bool) -> Value {
        if absolute {
            value = if self == Single { ir.fabs(value) } else { ir.dabs(value) };
        }
        if negate {
            value = if self == Single { ir.fneg(value) } else { ir.dneg(value) };
        }
        value
    }

    pub fn constant(self, ir: &mut Builder, value: f64) -> Value {
        match self {
            Single => ir.float(value as f32),
            Double => ir.typed_constant(Type::F64, value.to_bits()),
        }
    }

    pub fn is_nan(self, ir: &mut Builder, value: Value) -> Value {
        if self == Single { ir.is_nan(value) } else { ir.d_is_nan(value) }
    }

    /// Rounds to an integer, which is still a float.
    pub fn integral(self, ir: &mut Builder, rounding: IntegerRounding, a: Value) -> Value {
        match (rounding, self) {
            (IntegerRounding::Round, Single) => ir.round(a),
            (IntegerRounding::Floor, Single) => ir.floor(a),
            (IntegerRounding::Ceil, Single) => ir.ceil(a),
            (IntegerRounding::Trunc, Single) => ir.trunc(a),
            (IntegerRounding::Round, Double) => ir.dround(a),
            (IntegerRounding::Floor, Double) => ir.dfloor(a),
            (IntegerRounding::Ceil, Double) => ir.dceil(a),
            (IntegerRounding::Trunc, Double) => ir.dtrunc(a),
        }
    }

    /// Compares two values. A comparison that holds for NaN is the opposite of one that does not.
    pub fn compare(self, ir: &mut Builder, test: FloatComparison, a: Value, b: Value) -> Value {
        use FloatComparison as C;

        let value = match (test, self) {
            (C::False | C::True, _) => return Value::from_bool(test == C::True),
            (C::Lt | C::Geu, Single) => ir.flt(a, b),
            (C::Eq | C::Neu, Single) => ir.feq(a, b),
            (C::Le | C::Gtu, Single) => ir.fle(a, b),
            (C::Gt | C::Leu, Single) => ir.fgt(a, b),
            (C::Ge | C::Ltu, Single) => ir.fge(a, b),
            (C::Lt | C::Geu, Double) => ir.dlt(a, b),
            (C::Eq | C::Neu, Double) => ir.deq(a, b),
            (C::Le | C::Gtu, Double) => ir.dle(a, b),
            (C::Gt | C::Leu, Double) => ir.dlt(b, a),
            (C::Ge | C::Ltu, Double) => ir.dle(b, a),
            (C::Ne | C::Equ, _) => {
                let [less, greater] = [C::Lt, C::Gt].map(|test| self.compare(ir, test, a, b));
                ir.or(less, greater)
            }
            (C::Unordered | C::Ordered, _) => {
                let (first, second) = (self.is_nan(ir, a), self.is_nan(ir, b));
                ir.or(first, second)
            }
        };
        match test {
            C::Geu | C::Neu | C::Gtu | C::Leu | C::Ltu | C::Equ | C::Ordered => ir.not(value),
            _ => value,
        }
    }
}
