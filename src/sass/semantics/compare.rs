//! Comparisons, the choices that they make, and how their results are combined and stored.

use super::flags::Flags;
use super::precision::Precision::{Double, Single};
use super::wide::{Integer, Wide, widen};
use super::{F32, F64, Truth, Word};
use crate::ir::{Builder, Value};
use crate::sass::denormals::{self, Floats};
use crate::sass::modifiers::{Combination, FloatComparison, IntegerComparison};

/// A truth value as a register holds it.
#[derive(Clone, Copy)]
pub(crate) struct Boolean {
    word: Word,
    truth: Truth,
    as_float: bool,
}

/// Zero for false, and for true 1.0 or all ones.
#[inline]
pub(crate) fn as_boolean(ir: &mut Builder, truth: Truth, as_float: bool) -> Boolean {
    let set = if as_float { 1_f32.to_bits() } else { u32::MAX };
    Boolean { word: ir.constant_if(truth, set), truth, as_float }
}

/// The word that holds a truth value.
pub(crate) fn boolean_bits(boolean: Boolean) -> Word {
    boolean.word
}

/// Zero and sign from the word that holds a truth value.
pub(crate) fn boolean_flags(ir: &mut Builder, boolean: Boolean) -> Flags {
    Flags::new(ir.not(boolean.truth), if boolean.as_float { Value::FALSE } else { boolean.truth })
}

/// The AND, OR or XOR of two truth values.
#[inline]
pub(crate) fn combined(ir: &mut Builder, first: Truth, how: Combination, second: Truth) -> Truth {
    match how {
        Combination::And if second == Value::TRUE => first,
        Combination::And => ir.and(first, second),
        Combination::Or => ir.or(first, second),
        Combination::Xor => ir.xor(first, second),
    }
}

/// Compares two floats. With `ftz`, a denormal is zero.
#[inline]
pub(crate) fn compare_floats(
    ir: &mut Builder,
    floats: &mut Floats,
    a: F32,
    comparison: FloatComparison,
    b: F32,
    ftz: bool,
) -> Truth {
    let [a, b] = match floats.must_keep(ftz, || denormals::order_may_change(ir.program(), [a, b])) {
        true => denormals::magnified(ir, [a, b]),
        false => [floats.flush(ir, a, ftz), floats.flush(ir, b, ftz)],
    };
    Single.compare(ir, comparison, a, b)
}

/// Compares two doubles.
pub(crate) fn compare_doubles(
    ir: &mut Builder,
    a: F64,
    comparison: FloatComparison,
    b: F64,
) -> Truth {
    Double.compare(ir, comparison, a, b)
}

/// Compares two words.
pub(crate) fn compare_words(
    ir: &mut Builder,
    a: Word,
    comparison: IntegerComparison,
    b: Word,
    signed: bool,
) -> Truth {
    match (comparison, signed) {
        (IntegerComparison::False, _) => Value::FALSE,
        (IntegerComparison::True, _) => Value::TRUE,
        (IntegerComparison::Eq, _) => ir.ieq(a, b),
        (IntegerComparison::Ne, _) => ir.ine(a, b),
        (IntegerComparison::Lt, true) => ir.slt(a, b),
        (IntegerComparison::Le, true) => ir.sle(a, b),
        (IntegerComparison::Gt, true) => ir.sgt(a, b),
        (IntegerComparison::Ge, true) => ir.sge(a, b),
        (IntegerComparison::Lt, false) => ir.ult(a, b),
        (IntegerComparison::Le, false) => ir.ule(a, b),
        (IntegerComparison::Gt, false) => ir.ugt(a, b),
        (IntegerComparison::Ge, false) => ir.uge(a, b),
    }
}

/// Compares two numbers by their high words. Subtracting their low words has set `flags`.
pub(crate) fn compare_high_words(
    ir: &mut Builder,
    a: Word,
    comparison: IntegerComparison,
    b: Word,
    signed: bool,
    flags: Flags,
) -> Truth {
    let borrow = ir.not(flags.carry);
    let less = is_below(ir, a, b, signed, borrow);
    let after_b = ir.with_literal(Builder::iadd, b, 1);
    let (equal_if_borrowed, equal_if_not) = (ir.ieq(a, after_b), ir.ieq(a, b));
    let high_equal = ir.select(borrow, equal_if_borrowed, equal_if_not);
    let equal = ir.and(flags.zero, high_equal);
    from_order(ir, comparison, less, equal)
}

/// Compares two integers by their values, even if only one is signed.
pub(crate) fn compare_integers(
    ir: &mut Builder,
    a: Integer,
    comparison: IntegerComparison,
    b: Integer,
) -> Truth {
    if a.signed == b.signed {
        return compare_words(ir, a.value, comparison, b.value, a.signed);
    }
    let is_negative = ir.slt(if a.signed { a.value } else { b.value }, Value::ZERO);
    let (below, same) = (ir.ult(a.value, b.value), ir.ieq(a.value, b.value));
    let less = ir.select(is_negative, Value::from_bool(a.signed), below);
    let equal = ir.select(is_negative, Value::FALSE, same);
    from_order(ir, comparison, less, equal)
}

/// The lesser word where `lesser` holds, else the greater.
pub(crate) fn word_extreme(
    ir: &mut Builder,
    a: Word,
    b: Word,
    lesser: Truth,
    signed: bool,
) -> Word {
    match signed {
        true => lesser_or_greater(ir, [a, b], lesser, Builder::smin, Builder::smax),
        false => lesser_or_greater(ir, [a, b], lesser, Builder::umin, Builder::umax),
    }
}

/// The lesser or the greater of two integers, even if only one is signed.
pub(crate) fn integer_extreme(ir: &mut Builder, a: Integer, b: Integer, lesser: bool) -> Wide {
    if a.signed == b.signed {
        let value = word_extreme(ir, a.value, b.value, Value::from_bool(lesser), a.signed);
        return widen(ir, Integer { value, ..a });
    }
    let wanted = if lesser { IntegerComparison::Lt } else { IntegerComparison::Ge };
    let (takes_a, a, b) = (compare_integers(ir, a, wanted, b), widen(ir, a), widen(ir, b));
    Wide::select(ir, takes_a, a, b)
}

#[inline(always)]
pub(super) fn lesser_or_greater(
    ir: &mut Builder,
    [a, b]: [Value; 2],
    lesser: Truth,
    min: impl Fn(&mut Builder, Value, Value) -> Value,
    max: impl Fn(&mut Builder, Value, Value) -> Value,
) -> Value {
    match lesser {
        Value::TRUE => min(ir, a, b),
        Value::FALSE => max(ir, a, b),
        _ => {
            let (least, greatest) = (min(ir, a, b), max(ir, a, b));
            ir.select(lesser, least, greatest)
        }
    }
}

/// `a < b`, or `a <= b` where `or_equal` holds.
pub(super) fn is_below(ir: &mut Builder, a: Word, b: Word, signed: bool, or_equal: Truth) -> Truth {
    let less = if signed { ir.slt(a, b) } else { ir.ult(a, b) };
    if or_equal == Value::FALSE {
        return less;
    }
    let at_most = if signed { ir.sle(a, b) } else { ir.ule(a, b) };
    ir.select(or_equal, at_most, less)
}

/// The comparison of two numbers, given whether the first is less and whether they are equal.
fn from_order(ir: &mut Builder, comparison: IntegerComparison, less: Value, equal: Value) -> Value {
    match comparison {
        IntegerComparison::False => Value::FALSE,
        IntegerComparison::True => Value::TRUE,
        IntegerComparison::Eq => equal,
        IntegerComparison::Ne => ir.not(equal),
        IntegerComparison::Lt => less,
        IntegerComparison::Ge => ir.not(less),
        IntegerComparison::Le => ir.or(less, equal),
        IntegerComparison::Gt => {
            let at_most = ir.or(less, equal);
            ir.not(at_most)
        }
    }
}
