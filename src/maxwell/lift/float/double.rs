//! Double-precision arithmetic.

use super::{Arithmetic, DOUBLE};
use crate::Result;
use crate::ir::{FloatMode, Format, Value};
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::modifiers::{Denormals, Rounding};

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn dadd(&mut self, fields: fields::Dadd) -> Result<()> {
        let a: Value = self.read_double(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_double(fields.b, fields.negate_b, fields.absolute_b);
        let sum: Value = self.compute_double(Arithmetic::Add(a, b), fields.rounding);
        self.write_double(fields.dest, sum, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn dmul(&mut self, fields: fields::Dmul) -> Result<()> {
        let a: Value = self.read_double(fields.a, false, false);
        let b: Value = self.read_double(fields.b, fields.negate_b, false);
        let product: Value = self.compute_double(Arithmetic::Multiply(a, b), fields.rounding);
        self.write_double(fields.dest, product, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn dfma(&mut self, fields: fields::Dfma) -> Result<()> {
        let a: Value = self.read_double(fields.a, false, false);
        let b: Value = self.read_double(fields.b, fields.negate_b, false);
        let c: Value = self.read_double(fields.c, fields.negate_c, false);
        let result: Value = self.compute_double(Arithmetic::MultiplyAdd(a, b, c), fields.rounding);
        self.write_double(fields.dest, result, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn dmnmx(&mut self, fields: fields::Dmnmx) -> Result<()> {
        let a: Value = self.read_double(fields.a, fields.negate_a, fields.absolute_a);
        let b: Value = self.read_double(fields.b, fields.negate_b, fields.absolute_b);
        let extreme: Value = self.extreme(&DOUBLE, fields.predicate, a, b);
        self.write_double(fields.dest, extreme, fields.write_flags);
        Ok(())
    }

    fn compute_double(&mut self, arithmetic: Arithmetic, rounding: Rounding) -> Value {
        if self.floats.is_exact() || rounding != Rounding::Nearest {
            let mode: FloatMode = FloatMode::new(Format::F64, Format::F64, rounding.into());
            return self.compute_exactly(arithmetic, mode, Denormals::Keep);
        }
        match arithmetic {
            Arithmetic::Add(a, b) => self.ir.dadd(a, b),
            Arithmetic::Multiply(a, b) => self.ir.dmul(a, b),
            Arithmetic::MultiplyAdd(a, b, c) => self.ir.dfma(a, b, c),
        }
    }
}
