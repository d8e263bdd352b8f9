//! The operations that floats and doubles both have, so that a function is written once for the two.

use crate::ir::{Builder, Type, Value};
use crate::sass::modifiers::{FloatComparison, IntegerRounding};

type Unary = fn(&mut Builder, Value) -> Value;
type Binary = fn(&mut Builder, Value, Value) -> Value;

/// The builder's methods for one type of float.
pub(super) struct Precision {
    pub constant: fn(&mut Builder, f64) -> Value,
    pub add: Binary,
    pub negate: Unary,
    absolute: Unary,
    pub max: Binary,
    round: Unary,
    floor: Unary,
    ceil: Unary,
    trunc: Unary,
    pub is_nan: Unary,
    pub equal: Binary,
    pub less: Binary,
    less_or_equal: Binary,
    greater: Binary,
    pub greater_or_equal: Binary,
    pub from_i32: Unary,
    pub from_u32: Unary,
    pub from_i64: Unary,
    pub from_u64: Unary,
    pub to_i64: Unary,
    pub to_u64: Unary,
}

pub(super) const SINGLE: Precision = Precision {
    constant: |ir, value| ir.float(value as f32),
    add: Builder::fadd,
    negate: Builder::fneg,
    absolute: Builder::fabs,
    max: Builder::fmax,
    round: Builder::round,
    floor: Builder::floor,
    ceil: Builder::ceil,
    trunc: Builder::trunc,
    is_nan: Builder::is_nan,
    equal: Builder::feq,
    less: Builder::flt,
    less_or_equal: Builder::fle,
    greater: Builder::fgt,
    greater_or_equal: Builder::fge,
    from_i32: Builder::i32_to_f32,
    from_u32: Builder::u32_to_f32,
    from_i64: Builder::i64_to_f32,
    from_u64: Builder::u64_to_f32,
    to_i64: Builder::f32_to_i64,
    to_u64: Builder::f32_to_u64,
};

pub(super) const DOUBLE: Precision = Precision {
    constant: |ir, value| ir.typed_constant(Type::F64, value.to_bits()),
    add: Builder::dadd,
    negate: Builder::dneg,
    absolute: Builder::dabs,
    max: Builder::dmax,
    round: Builder::dround,
    floor: Builder::dfloor,
    ceil: Builder::dceil,
    trunc: Builder::dtrunc,
    is_nan: Builder::d_is_nan,
    equal: Builder::deq,
    less: Builder::dlt,
    less_or_equal: Builder::dle,
    greater: |ir, a, b| ir.dlt(b, a),
    greater_or_equal: |ir, a, b| ir.dle(b, a),
    from_i32: Builder::i32_to_f64,
    from_u32: Builder::u32_to_f64,
    from_i64: Builder::i64_to_f64,
    from_u64: Builder::u64_to_f64,
    to_i64: Builder::f64_to_i64,
    to_u64: Builder::f64_to_u64,
};

impl Precision {
    /// Applies an operand's modifiers: `-|value|`.
    #[inline(always)]
    pub fn modify(&self, ir: &mut Builder, value: Value, negate: bool, absolute: bool) -> Value {
        let value = if absolute { (self.absolute)(ir, value) } else { value };
        if negate { (self.negate)(ir, value) } else { value }
    }

    /// Rounds to an integer, which is still a float.
    pub fn integral(&self, ir: &mut Builder, rounding: IntegerRounding, value: Value) -> Value {
        match rounding {
            IntegerRounding::Round => (self.round)(ir, value),
            IntegerRounding::Floor => (self.floor)(ir, value),
            IntegerRounding::Ceil => (self.ceil)(ir, value),
            IntegerRounding::Trunc => (self.trunc)(ir, value),
        }
    }

    /// A comparison that is true of NaN is the opposite of one that is not.
    pub fn compare(
        &self,
        ir: &mut Builder,
        comparison: FloatComparison,
        a: Value,
        b: Value,
    ) -> Value {
        use FloatComparison as C;

        let value = match comparison {
            C::False => return Value::FALSE,
            C::True => return Value::TRUE,
            C::Lt | C::Geu => (self.less)(ir, a, b),
            C::Eq | C::Neu => (self.equal)(ir, a, b),
            C::Le | C::Gtu => (self.less_or_equal)(ir, a, b),
            C::Gt | C::Leu => (self.greater)(ir, a, b),
            C::Ge | C::Ltu => (self.greater_or_equal)(ir, a, b),
            C::Ne | C::Equ => {
                let (less, greater) = ((self.less)(ir, a, b), (self.greater)(ir, a, b));
                ir.or(less, greater)
            }
            C::Unordered | C::Ordered => {
                let (first, second) = ((self.is_nan)(ir, a), (self.is_nan)(ir, b));
                ir.or(first, second)
            }
        };
        match comparison {
            C::Geu | C::Neu | C::Gtu | C::Leu | C::Ltu | C::Equ | C::Ordered => ir.not(value),
            _ => value,
        }
    }
}
