//! The adder, with its carry chain and flags.
//!
//! A carry out is the comparison `ult(sum, a)`, and a carry in is `select(carry, 1, 0)`. Nothing is
//! wider than 32 bits, and flags that nobody reads are a few dead comparisons.

use super::compare::is_below;
use super::flags::{Flags, continued_flags, word_flags};
use super::operand::{Operand, negated_if};
use super::wide::{Wide, as_integer};
use super::{Truth, Word};
use crate::ir::{Builder, Value};
use crate::{Error, Result};

/// What an addition takes in beside its two terms.
#[derive(Clone, Copy)]
pub(crate) struct Carry {
    plus_one: bool,
    /// The flags of the lower words, if it continues a wider addition.
    earlier: Option<Flags>,
}

/// An addition or subtraction that has been made.
#[derive(Clone, Copy)]
pub(crate) struct Sum {
    a: Word,
    b: Word,
    subtracts: bool,
    /// Whether one more was added, or one more taken away.
    one_more: Truth,
    earlier: Option<Flags>,
    wrapped: Word,
    result: Word,
}

impl Sum {
    /// Signed overflow. For a difference, the sign of the result disagrees with `a < b`. For a sum,
    /// the sign of `b` disagrees with `result < a`.
    fn overflow(self, ir: &mut Builder) -> Truth {
        let Self { a, b, wrapped, .. } = self;
        let (left, right, signed) = if self.subtracts { (a, b, wrapped) } else { (wrapped, a, b) };
        let below = is_below(ir, left, right, true, self.one_more);
        let negative = ir.slt(signed, Value::ZERO);
        ir.xor(negative, below)
    }
}

/// Nothing but the two terms.
#[inline(always)]
pub(crate) fn no_carry() -> Carry {
    Carry { plus_one: false, earlier: None }
}

/// One more with `plus_one`, or if `extended`, the carry that the lower words left in `flags`.
#[inline(always)]
pub(crate) fn carry_in(plus_one: bool, extended: bool, flags: Flags) -> Result<Carry> {
    if plus_one && extended {
        return Err(Error::unsupported("X and PO together have no known meaning"));
    }
    Ok(Carry { plus_one, earlier: extended.then_some(flags) })
}

/// `a + b`. The adder negates by inverting and carrying in 1. In a wider addition only the lowest
/// word does that, and the others take the carry from below in its place.
#[inline(always)]
pub(crate) fn add(ir: &mut Builder, a: Operand, b: Operand, carry: Carry) -> Sum {
    let subtracts = a.negate || b.negate;
    let (a, b) = if a.negate { (b, a) } else { (a, b) };
    let (negates_both, a, b) = (a.negate, a.unnegated(ir), b.unnegated(ir));
    let a = if negates_both { ir.ineg(a) } else { a };
    let mut sum = if subtracts { ir.isub(a, b) } else { ir.iadd(a, b) };
    let one_more = match carry.earlier {
        Some(flags) if subtracts => ir.not(flags.carry),
        Some(flags) => flags.carry,
        None => Value::from_bool(carry.plus_one),
    };
    if one_more != Value::FALSE {
        let one = as_integer(ir, one_more);
        sum = if subtracts { ir.isub(sum, one) } else { ir.iadd(sum, one) };
    }
    Sum { a, b, subtracts, one_more, earlier: carry.earlier, wrapped: sum, result: sum }
}

/// The high word of `a + (b << 32)`.
pub(crate) fn add_high(ir: &mut Builder, a: Wide, negate_a: bool, b: Operand, carry: Carry) -> Sum {
    // Without a carry, no earlier instruction has borrowed for the low word.
    let high = match negate_a && carry.earlier.is_none() {
        true => negated_if(false, a.negate(ir).high),
        false => negated_if(negate_a, a.high),
    };
    add(ir, high, b, carry)
}

/// A sum held to the range of a signed word.
pub(crate) fn sum_saturated(ir: &mut Builder, sum: Sum) -> Sum {
    let (overflow, is_too_large) = (sum.overflow(ir), ir.slt(sum.wrapped, Value::ZERO));
    let [most, least] = [i32::MAX, i32::MIN].map(|limit| ir.constant(limit.cast_unsigned()));
    let limit = ir.select(is_too_large, most, least);
    Sum { result: ir.select(overflow, limit, sum.wrapped), ..sum }
}

/// All four flags of a sum. A subtraction sets the carry unless it borrows.
pub(crate) fn sum_flags(ir: &mut Builder, sum: Sum) -> Flags {
    let overflow = sum.overflow(ir);
    let carry = if sum.subtracts {
        let borrow = is_below(ir, sum.a, sum.b, false, sum.one_more);
        ir.not(borrow)
    } else {
        is_below(ir, sum.wrapped, sum.a, false, sum.one_more)
    };
    let flags = match sum.earlier {
        Some(earlier) => continued_flags(ir, sum.result, true, earlier),
        None => word_flags(ir, sum.result),
    };
    Flags { carry, overflow, ..flags }
}

/// The word that a sum comes to.
#[inline(always)]
pub(crate) fn sum_bits(sum: Sum) -> Word {
    sum.result
}
