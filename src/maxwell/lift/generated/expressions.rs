// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! The lifters of the instructions whose meaning is in the spec.
use crate::Result;
use crate::ir::Value;
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
impl Lifter<'_> {
    /// Inserts `a` into `c`. Byte 0 of `b` is the position, and byte 1 the width.
    #[inline]
    pub(super) fn bfi(&mut self, fields: fields::Bfi) -> Result<()> {
        let a: Value = self.read(fields.a);
        let b: Value = self.read(fields.b);
        let c: Value = self.read(fields.c);
        let step0: Value = self.ir.constant(0xff);
        let step1: Value = self.ir.bit_and(b, step0);
        let step2: Value = self.ir.constant(0x20);
        let step3: Value = self.ir.umin(step1, step2);
        let step4: Value = self.ir.constant(0x8);
        let step5: Value = self.ir.constant(0x8);
        let step6: Value = self.ir.ubfe(b, step4, step5);
        let step7: Value = self.ir.constant(0x20);
        let step8: Value = self.ir.isub(step7, step3);
        let step9: Value = self.ir.umin(step6, step8);
        let result: Value = self.ir.bit_insert(c, a, step3, step9);
        self.write_integer(fields.dest, result, fields.write_flags);
        Ok(())
    }
    /// Counts the set bits.
    #[inline]
    pub(super) fn popc(&mut self, fields: fields::Popc) -> Result<()> {
        let b: Value = self.read(fields.b);
        let b: Value = if fields.invert_b { self.ir.bit_not(b) } else { b };
        let result: Value = self.ir.bit_count(b);
        self.write(fields.dest, result);
        Ok(())
    }
    /// Takes `a` if the predicate holds, else `b`.
    #[inline]
    pub(super) fn sel(&mut self, fields: fields::Sel) -> Result<()> {
        let a: Value = self.read(fields.a);
        let b: Value = self.read(fields.b);
        let predicate: Value = self.predicate(fields.predicate);
        let result: Value = self.ir.select(predicate, a, b);
        self.write(fields.dest, result);
        Ok(())
    }
}
