//! The adder, with its carry chain and flags, and the instructions that only add.
//!
//! A carry out is the comparison `ult(sum, a)`, and a carry in is `select(carry, 1, 0)`. Nothing is
//! wider than 32 bits, and flags that nobody reads are a few dead comparisons.

use crate::ir::{Builder, Value};
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::flags::Flag;
use crate::maxwell::lift::wide::{Wide, as_integer};
use crate::maxwell::modifiers::{Half, PartialShift};
use crate::maxwell::{Source, fields};
use crate::{Error, Result};

/// The modifiers of an addition. The encodings allow one of the first three at most.
#[derive(Clone, Copy, Default)]
pub(super) struct Addition {
    pub negate_a: bool,
    pub negate_b: bool,
    pub plus_one: bool,
    pub extended: bool,
    pub saturate: bool,
    pub write_flags: bool,
}

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn iadd(&mut self, fields: fields::Iadd) -> Result<()> {
        let fields::Iadd { negate_a, negate_b, plus_one, extended, saturate, write_flags, .. } =
            fields;
        let (a, b) = (self.read(fields.a), self.read(fields.b));
        let sum: Value = self.add(
            a,
            b,
            Addition { negate_a, negate_b, plus_one, extended, saturate, write_flags },
        )?;
        self.write(fields.dest, sum);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn iadd32i(&mut self, fields: fields::Iadd32i) -> Result<()> {
        let fields::Iadd32i {
            dest,
            a,
            b,
            negate_a,
            negate_b,
            plus_one,
            extended,
            saturate,
            write_flags,
        } = fields;
        self.iadd(fields::Iadd {
            dest,
            a,
            b,
            negate_a,
            negate_b,
            plus_one,
            extended,
            saturate,
            write_flags,
        })
    }

    pub(in crate::maxwell::lift) fn iscadd(&mut self, fields: fields::Iscadd) -> Result<()> {
        let fields::Iscadd { negate_a, negate_b, plus_one, write_flags, .. } = fields;
        let (a, b) = (self.read(fields.a), self.read(fields.b));
        let shift: Value = self.ir.constant(fields.shift);
        let scaled: Value = self.ir.shl(a, shift);
        let sum: Value = self.add(
            scaled,
            b,
            Addition { negate_a, negate_b, plus_one, write_flags, ..Addition::default() },
        )?;
        self.write(fields.dest, sum);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn iscadd32i(&mut self, fields: fields::Iscadd32i) -> Result<()> {
        let fields::Iscadd32i { dest, a, b, shift, write_flags } = fields;
        let (negate_a, negate_b, plus_one) = (false, false, false);
        self.iscadd(fields::Iscadd { dest, a, b, shift, write_flags, negate_a, negate_b, plus_one })
    }

    pub(in crate::maxwell::lift) fn lea(&mut self, fields: fields::Lea) -> Result<()> {
        let fields::Lea { negate_a, extended, write_flags, .. } = fields;
        let addition: Addition =
            Addition { negate_a, extended, write_flags, ..Addition::default() };
        let (a, b, c) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        let shift: Value = self.ir.constant(fields.shift);
        let low: Value = self.ir.shl(a, shift);
        let sum: Value = if fields.high {
            let high: Value = self.ir.funnel_left(a, c, shift);
            self.add_high(Wide { low, high }, b, addition)?
        } else {
            self.add(low, b, addition)?
        };
        self.write(fields.dest, sum);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn iadd3(&mut self, fields: fields::Iadd3) -> Result<()> {
        let a: Value =
            self.iadd3_term(fields.a.into(), fields.half_a, fields.negate_a, fields.extended);
        let b: Value = self.iadd3_term(fields.b, fields.half_b, fields.negate_b, fields.extended);
        let c: Value =
            self.iadd3_term(fields.c.into(), fields.half_c, fields.negate_c, fields.extended);
        let partial: Value = self.ir.iadd(a, b);
        let shifted: Value = match fields.partial_shift {
            PartialShift::None => partial,
            PartialShift::Left => {
                let sixteen: Value = self.ir.constant(16);
                self.ir.shl(partial, sixteen)
            }
            PartialShift::Right => {
                let carry: Value = self.ir.ult(partial, a);
                let (top, sixteen) = (as_integer(self.ir, carry), self.ir.constant(16));
                self.ir.funnel_right(partial, top, sixteen)
            }
        };
        let fields::Iadd3 { extended, write_flags, .. } = fields;
        let sum: Value =
            self.add(shifted, c, Addition { extended, write_flags, ..Addition::default() })?;
        if write_flags {
            // Three terms can carry twice. The hardware reports the first carry as an overflow.
            let (first_carry, overflow) = (self.ir.ult(partial, a), self.flag(Flag::Overflow));
            let overflow: Value = self.ir.or(overflow, first_carry);
            self.write_flag(Flag::Overflow, overflow);
        }
        self.write(fields.dest, sum);
        Ok(())
    }

    fn iadd3_term(&mut self, source: Source, half: Half, negate: bool, extended: bool) -> Value {
        let word: Value = self.read(source);
        let part: Value = match half {
            Half::Whole => word,
            Half::Low | Half::High => self.integer_half(word, half == Half::High, false),
        };
        match (negate, extended) {
            (false, _) => part,
            (true, false) => self.ir.ineg(part),
            // The one that completes the negation went into the lowest word.
            (true, true) => self.ir.bit_not(part),
        }
    }

    /// `a + b` as the hardware adds: a negation is an inversion and a carry in, and X takes the
    /// carry in from the flag instead.
    #[inline]
    pub(super) fn add(&mut self, a: Value, b: Value, addition: Addition) -> Result<Value> {
        let subtracts: bool = addition.negate_a || addition.negate_b;
        let (a, b) = if addition.negate_a { (b, a) } else { (a, b) };
        let mut sum: Value = if subtracts { self.ir.isub(a, b) } else { self.ir.iadd(a, b) };

        // Whether one more is added, or one more taken away.
        let one_more: Value = match (addition.extended, addition.plus_one) {
            (true, true) => {
                return Err(Error::unsupported("X and PO together have no known meaning"));
            }
            (true, false) if subtracts => self.borrow(),
            (true, false) => self.flag(Flag::Carry),
            (false, plus_one) => Value::from_bool(plus_one),
        };
        if one_more != Value::FALSE {
            let one: Value = as_integer(self.ir, one_more);
            sum = if subtracts { self.ir.isub(sum, one) } else { self.ir.iadd(sum, one) };
        }
        if addition.saturate || addition.write_flags {
            let outcome: Outcome = Outcome { a, b, sum, subtracts, one_more };
            sum = self.finish_addition(outcome, addition);
        }
        Ok(sum)
    }

    /// The high word of `a + (b << 32)`.
    pub(super) fn add_high(&mut self, a: Wide, b: Value, addition: Addition) -> Result<Value> {
        if addition.negate_a && !addition.extended {
            // No earlier instruction has borrowed for the low word.
            let negated: Wide = a.negate(self.ir);
            return self.add(negated.high, b, Addition { negate_a: false, ..addition });
        }
        self.add(a.high, b, addition)
    }

    /// Whether the subtraction that set the flags borrowed.
    pub(super) fn borrow(&mut self) -> Value {
        let carry: Value = self.flag(Flag::Carry);
        self.ir.not(carry)
    }

    /// Saturates a sum and writes its flags, as far as `addition` asks for them.
    fn finish_addition(&mut self, outcome: Outcome, addition: Addition) -> Value {
        let overflow: Value = outcome.overflow(self.ir);
        let mut result: Value = outcome.sum;
        if addition.saturate {
            let is_too_large: Value = self.ir.slt(result, Value::ZERO);
            let [most, least] =
                [i32::MAX, i32::MIN].map(|limit: i32| self.ir.constant(limit as u32));
            let limit: Value = self.ir.select(is_too_large, most, least);
            result = self.ir.select(overflow, limit, result);
        }
        if addition.write_flags {
            let carry: Value = outcome.carry(self.ir);
            self.write_integer_flags(result, addition.extended);
            self.write_flag(Flag::Carry, carry);
            self.write_flag(Flag::Overflow, overflow);
        }
        result
    }
}

/// An addition or subtraction that has been made.
#[derive(Clone, Copy)]
struct Outcome {
    a: Value,
    b: Value,
    sum: Value,
    subtracts: bool,
    one_more: Value,
}

impl Outcome {
    fn carry(self, ir: &mut Builder) -> Value {
        if self.subtracts {
            let borrow: Value = is_below(ir, self.a, self.b, false, self.one_more);
            ir.not(borrow)
        } else {
            is_below(ir, self.sum, self.a, false, self.one_more)
        }
    }

    /// A difference overflows when its sign belies the order of its operands, and a sum when it
    /// moves from `a` against the sign of `b`.
    fn overflow(self, ir: &mut Builder) -> Value {
        let Self { a, b, sum, .. } = self;
        let (left, right, signed) = if self.subtracts { (a, b, sum) } else { (sum, a, b) };
        let below: Value = is_below(ir, left, right, true, self.one_more);
        let negative: Value = ir.slt(signed, Value::ZERO);
        ir.xor(negative, below)
    }
}

/// `a < b`, or `a <= b` where `or_equal` holds.
pub(super) fn is_below(
    ir: &mut Builder,
    a: Value,
    b: Value,
    signed: bool,
    or_equal: Value,
) -> Value {
    let less: Value = if signed { ir.slt(a, b) } else { ir.ult(a, b) };
    if or_equal == Value::FALSE {
        return less;
    }
    let at_most: Value = if signed { ir.sle(a, b) } else { ir.ule(a, b) };
    ir.select(or_equal, at_most, less)
}
