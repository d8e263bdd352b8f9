//! Comparisons of integers, and the choices that they make.

use super::add::is_below;
use crate::Result;
use crate::ir::{Builder, Value};
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::flags::Flag;
use crate::maxwell::modifiers::{IntegerComparison, WordPart};

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn iset(&mut self, fields: fields::Iset) -> Result<()> {
        let (a, b) = (self.read(fields.a), self.read(fields.b));
        let test: Value =
            self.test_integers(fields.integer_comparison, a, b, fields.signed, fields.extended);
        let truth: Value = self.combine_test(test, fields.combine, fields.predicate);
        self.write_truth(fields.dest, truth, fields.as_float, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn isetp(&mut self, fields: fields::Isetp) -> Result<()> {
        let (a, b) = (self.read(fields.a), self.read(fields.b));
        let test: Value =
            self.test_integers(fields.integer_comparison, a, b, fields.signed, fields.extended);
        self.write_test(
            [fields.dest_predicate, fields.dest_complement],
            test,
            fields.combine,
            fields.predicate,
        );
        Ok(())
    }

    pub(in crate::maxwell::lift) fn icmp(&mut self, fields: fields::Icmp) -> Result<()> {
        let (a, b, c) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        let test: Value =
            compare(self.ir, fields.integer_comparison, c, Value::ZERO, fields.signed);
        let choice: Value = self.ir.select(test, a, b);
        self.write(fields.dest, choice);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn imnmx(&mut self, fields: fields::Imnmx) -> Result<()> {
        let (a, b) = (self.read(fields.a), self.read(fields.b));
        let wants_least: Value = self.predicate(fields.predicate);
        if fields.word_part != WordPart::Only {
            let choice: Value = self.wide_extreme(&fields, a, b, wants_least);
            self.write(fields.dest, choice);
            return Ok(());
        }
        let mut take = |least: bool| extreme(self.ir, a, b, fields.signed, least);
        let choice: Value = match wants_least {
            Value::TRUE => take(true),
            Value::FALSE => take(false),
            _ => {
                let (least, greatest) = (take(true), take(false));
                self.ir.select(wants_least, least, greatest)
            }
        };
        self.write_integer(fields.dest, choice, fields.write_flags);
        Ok(())
    }

    /// One word of a wider minimum or maximum, which goes from the highest word down. The zero flag
    /// says that the words so far were equal, and otherwise the sign flag that `a` is the lesser.
    fn wide_extreme(
        &mut self,
        fields: &fields::Imnmx,
        a: Value,
        b: Value,
        wants_least: Value,
    ) -> Value {
        let is_first: bool = fields.word_part == WordPart::High;
        let mut less: Value = is_below(self.ir, a, b, fields.signed && is_first, Value::FALSE);
        let mut equal: Value = self.ir.ieq(a, b);
        if !is_first {
            let (was_equal, was_less) = (self.flag(Flag::Zero), self.flag(Flag::Sign));
            less = self.ir.select(was_equal, less, was_less);
            equal = self.ir.and(was_equal, equal);
        }
        if fields.write_flags {
            self.write_zero_and_sign(equal, less);
        }
        let takes_b: Value = self.ir.xor(less, wants_least);
        self.ir.select(takes_b, b, a)
    }

    /// Compares two words. If `extended`, they are the high words of numbers whose low words were
    /// subtracted to set the flags.
    #[inline]
    fn test_integers(
        &mut self,
        comparison: IntegerComparison,
        a: Value,
        b: Value,
        signed: bool,
        extended: bool,
    ) -> Value {
        if !extended {
            return compare(self.ir, comparison, a, b, signed);
        }
        let (borrow, low_equal) = (self.borrow(), self.flag(Flag::Zero));
        let ir: &mut Builder = self.ir;
        let less: Value = is_below(ir, a, b, signed, borrow);
        let one: Value = ir.constant(1);
        let after_b: Value = ir.iadd(b, one);
        let (equal_if_borrowed, equal_if_not) = (ir.ieq(a, after_b), ir.ieq(a, b));
        let high_equal: Value = ir.select(borrow, equal_if_borrowed, equal_if_not);
        let equal: Value = ir.and(low_equal, high_equal);
        from_order(ir, comparison, less, equal)
    }
}

pub(super) fn compare(
    ir: &mut Builder,
    comparison: IntegerComparison,
    a: Value,
    b: Value,
    signed: bool,
) -> Value {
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

/// The comparison of two numbers, given whether the first is less and whether they are equal.
pub(super) fn from_order(
    ir: &mut Builder,
    comparison: IntegerComparison,
    less: Value,
    equal: Value,
) -> Value {
    match comparison {
        IntegerComparison::False => Value::FALSE,
        IntegerComparison::True => Value::TRUE,
        IntegerComparison::Eq => equal,
        IntegerComparison::Ne => ir.not(equal),
        IntegerComparison::Lt => less,
        IntegerComparison::Ge => ir.not(less),
        IntegerComparison::Le => ir.or(less, equal),
        IntegerComparison::Gt => {
            let at_most: Value = ir.or(less, equal);
            ir.not(at_most)
        }
    }
}

/// The lesser or the greater of two words.
pub(super) fn extreme(ir: &mut Builder, a: Value, b: Value, signed: bool, least: bool) -> Value {
    match (signed, least) {
        (true, true) => ir.smin(a, b),
        (true, false) => ir.smax(a, b),
        (false, true) => ir.umin(a, b),
        (false, false) => ir.umax(a, b),
    }
}
