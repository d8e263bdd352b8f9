//! Comparisons of floats and of doubles.

use super::{DOUBLE, SINGLE};
use crate::Result;
use crate::ir::Value;
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::denormals;
use crate::maxwell::modifiers::FloatComparison;

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn fset(&mut self, fields: fields::Fset) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_single(fields.b, fields.negate_b, fields.absolute_b);
        let test: Value = self.compare_singles(fields.comparison, fields.ftz, a, b);
        let holds: Value = self.combine_test(test, fields.combine, fields.predicate);
        self.write_truth(fields.dest, holds, fields.as_float, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn fsetp(&mut self, fields: fields::Fsetp) -> Result<()> {
        let a: Value = self.read_single(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_single(fields.b, fields.negate_b, fields.absolute_b);
        let test: Value = self.compare_singles(fields.comparison, fields.ftz, a, b);
        self.write_test(
            [fields.dest_predicate, fields.dest_complement],
            test,
            fields.combine,
            fields.predicate,
        );
        Ok(())
    }

    pub(in crate::maxwell::lift) fn fcmp(&mut self, fields: fields::Fcmp) -> Result<()> {
        let (a, b, c) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        let test: Value = self.compare_singles(fields.comparison, fields.ftz, c, Value::ZERO);
        let chosen: Value = self.ir.select(test, a, b);
        self.write(fields.dest, chosen);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn dset(&mut self, fields: fields::Dset) -> Result<()> {
        let a: Value = self.read_double(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_double(fields.b, fields.negate_b, fields.absolute_b);
        let test: Value = DOUBLE.compare(self.ir, fields.comparison, a, b);
        let holds: Value = self.combine_test(test, fields.combine, fields.predicate);
        self.write_truth(fields.dest, holds, fields.as_float, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn dsetp(&mut self, fields: fields::Dsetp) -> Result<()> {
        let a: Value = self.read_double(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_double(fields.b, fields.negate_b, fields.absolute_b);
        let test: Value = DOUBLE.compare(self.ir, fields.comparison, a, b);
        self.write_test(
            [fields.dest_predicate, fields.dest_complement],
            test,
            fields.combine,
            fields.predicate,
        );
        Ok(())
    }

    #[inline]
    fn compare_singles(
        &mut self,
        comparison: FloatComparison,
        ftz: bool,
        a: Value,
        b: Value,
    ) -> Value {
        let may_change = || denormals::order_may_change(self.ir.program(), [a, b]);
        let [a, b] = match self.floats.must_keep(ftz, may_change) {
            true => denormals::magnified(self.ir, [a, b]),
            false => [self.flush(ftz, a), self.flush(ftz, b)],
        };
        SINGLE.compare(self.ir, comparison, a, b)
    }
}
