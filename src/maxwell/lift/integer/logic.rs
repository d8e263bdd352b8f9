//! Bitwise logic.

use super::truth_table;
use crate::Result;
use crate::ir::Value;
use crate::maxwell::lift::Lifter;
use crate::maxwell::modifiers::{Logic, ResultTest};
use crate::maxwell::{Predicate, Source, fields};

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn lop(&mut self, fields: fields::Lop) -> Result<()> {
        let a: Value = self.read_inverted(fields.a, fields.invert_a);
        let b: Value = self.read_inverted(fields.b, fields.invert_b);
        let result: Value = match fields.logic {
            Logic::And => self.ir.bit_and(a, b),
            Logic::Or => self.ir.bit_or(a, b),
            Logic::Xor => self.ir.bit_xor(a, b),
            Logic::PassB => b,
        };
        self.test_result(
            result,
            fields.test,
            fields.dest_predicate,
            fields.extended,
            fields.write_flags,
        );
        self.write(fields.dest, result);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn lop32i(&mut self, fields: fields::Lop32i) -> Result<()> {
        let fields::Lop32i { dest, a, b, invert_a, invert_b, logic, extended, write_flags } =
            fields;
        let (test, dest_predicate) = (ResultTest::False, Predicate::TRUE);
        self.lop(fields::Lop {
            dest,
            a,
            b,
            invert_a,
            invert_b,
            logic,
            extended,
            write_flags,
            test,
            dest_predicate,
        })
    }

    pub(in crate::maxwell::lift) fn lop3(&mut self, fields: fields::Lop3) -> Result<()> {
        let operands: [Value; 3] = [self.read(fields.a), self.read(fields.b), self.read(fields.c)];
        let result: Value = truth_table::apply(self.ir, fields.table as u8, operands);
        self.test_result(
            result,
            fields.test,
            fields.dest_predicate,
            fields.extended,
            fields.write_flags,
        );
        self.write(fields.dest, result);
        Ok(())
    }

    #[inline]
    pub(super) fn read_inverted(&mut self, source: impl Into<Source>, invert: bool) -> Value {
        let word: Value = self.read(source);
        if invert { self.ir.bit_not(word) } else { word }
    }

    /// Writes what a logical instruction's predicate and flags say of its result.
    #[inline]
    fn test_result(
        &mut self,
        result: Value,
        test: ResultTest,
        dest: Predicate,
        extended: bool,
        write_flags: bool,
    ) {
        let truth: Value = match test {
            ResultTest::False => Value::FALSE,
            ResultTest::True => Value::TRUE,
            ResultTest::Zero => self.is_zero_so_far(result, extended),
            ResultTest::NonZero => {
                let zero: Value = self.is_zero_so_far(result, extended);
                self.ir.not(zero)
            }
        };
        self.write_predicate(dest, truth);
        if write_flags {
            self.write_integer_flags(result, extended);
        }
    }
}
