// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! The lifters of the instructions whose meaning is in the spec.
#![allow(clippy::let_unit_value, clippy::unit_arg, reason = "an effect is a value too")]
use crate::Result;
use crate::ir::Value;
use crate::maxwell::lift::{Lifter, semantics as own};
use crate::maxwell::{Predicate, fields, modifiers};
use crate::sass::semantics::{self as shared, operand::Operand};
impl Lifter<'_> {
    /// Turns an attribute's address into the one that an indexed access takes.
    #[inline]
    pub(super) fn al2p(&mut self, fields: fields::Al2p) -> Result<()> {
        let base = self.read(fields.base);
        let step_0 = self.ir.constant(fields.offset.cast_unsigned());
        let dest_1 = self.ir.iadd(base, step_0);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Loads attributes. A register with no offset holds an address from AL2P.
    #[inline(always)]
    pub(super) fn ald(&mut self, fields: fields::Ald) -> Result<()> {
        let base = self.read(fields.base);
        let vertex = self.read(fields.vertex);
        self.load_attributes(
            fields.dest,
            base,
            fields.offset.cast_unsigned(),
            vertex,
            fields.attribute_size,
            fields.output,
            fields.patch,
        )?;
        Ok(())
    }
    /// Stores attributes. A register with no offset holds an address from AL2P.
    #[inline(always)]
    pub(super) fn ast(&mut self, fields: fields::Ast) -> Result<()> {
        let base = self.read(fields.base);
        self.store_attributes(
            fields.data,
            base,
            fields.offset.cast_unsigned(),
            fields.attribute_size,
            fields.patch,
        )?;
        Ok(())
    }
    /// Extracts a field of `a`. Byte 0 of `b` is its position, and byte 1 its width.
    #[inline]
    pub(super) fn bfe(&mut self, fields: fields::Bfe) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = if fields.reverse { self.ir.bit_reverse(a) } else { a };
        let step_1 = self.ir.constant(0x8);
        let step_2 = self.ir.ubfe(b, Value::ZERO, step_1);
        let step_3 = self.ir.constant(0x8);
        let step_4 = self.ir.constant(0x8);
        let step_5 = self.ir.ubfe(b, step_3, step_4);
        let dest_6 = shared::bits::extract_bits(
            self.ir,
            step_0,
            step_2,
            step_5,
            fields.signed,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_6))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_6);
        Ok(())
    }
    /// Inserts `a` into `c`. Byte 0 of `b` is the position, and byte 1 the width.
    #[inline]
    pub(super) fn bfi(&mut self, fields: fields::Bfi) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = self.ir.constant(0xff);
        let step_1 = self.ir.bit_and(b, step_0);
        let step_2 = self.ir.constant(0x20);
        let offset_3 = self.ir.umin(step_1, step_2);
        let step_4 = self.ir.constant(0x8);
        let step_5 = self.ir.constant(0x8);
        let step_6 = self.ir.ubfe(b, step_4, step_5);
        let step_7 = self.ir.constant(0x20);
        let step_8 = self.ir.isub(step_7, offset_3);
        let step_9 = self.ir.umin(step_6, step_8);
        let dest_10 = self.ir.bit_insert(c, a, offset_3, step_9);
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_10))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_10);
        Ok(())
    }
    /// Reads a special register that takes a fixed time, such as a clock.
    #[inline]
    pub(super) fn cs2r(&mut self, fields: fields::Cs2r) -> Result<()> {
        let dest_0 = self.special_register(fields.special)?;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Tests the flags, into a register.
    #[inline]
    pub(super) fn cset(&mut self, fields: fields::Cset) -> Result<()> {
        let step_0 = self.flags();
        let test_1 = own::condition::passes(self.ir, step_0, fields.condition)?;
        let predicate = self.predicate(fields.predicate);
        let step_2 = shared::compare::combined(
            self.ir,
            test_1,
            fields.combine,
            predicate,
        );
        let dest_3 = shared::compare::as_boolean(self.ir, step_2, fields.as_float);
        let new_flags = if fields.write_flags {
            Some(shared::compare::boolean_flags(self.ir, dest_3))
        } else {
            None
        };
        let step_4 = shared::compare::boolean_bits(dest_3);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_4);
        Ok(())
    }
    /// Tests the flags, into predicates.
    #[inline]
    pub(super) fn csetp(&mut self, fields: fields::Csetp) -> Result<()> {
        let step_0 = self.flags();
        let test_1 = own::condition::passes(self.ir, step_0, fields.condition)?;
        let predicate = self.predicate(fields.predicate);
        let dest_predicate_2 = shared::compare::combined(
            self.ir,
            test_1,
            fields.combine,
            predicate,
        );
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_3 = self.ir.not(test_1);
            shared::compare::combined(self.ir, step_3, fields.combine, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_2);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Adds two doubles.
    #[inline]
    pub(super) fn dadd(&mut self, fields: fields::Dadd) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let a = if fields.absolute_a { self.ir.dabs(a) } else { a };
        let a = if fields.negate_a { self.ir.dneg(a) } else { a };
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.absolute_b { self.ir.dabs(b) } else { b };
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let dest_0 = shared::float::double_add(
            self.ir,
            &self.floats,
            a,
            b,
            fields.rounding,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::f64_flags(self.ir, dest_0))
        } else {
            None
        };
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
        Ok(())
    }
    /// Computes `a * b + c` on doubles, rounding once.
    #[inline]
    pub(super) fn dfma(&mut self, fields: fields::Dfma) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let c = self.read_wide(fields.c);
        let c = self.ir.pack_f64(c.low, c.high);
        let c = if fields.negate_c { self.ir.dneg(c) } else { c };
        let dest_0 = shared::float::double_multiply_add(
            self.ir,
            &self.floats,
            a,
            b,
            c,
            fields.rounding,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::f64_flags(self.ir, dest_0))
        } else {
            None
        };
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
        Ok(())
    }
    /// Takes the lesser double if the predicate holds, else the greater. A NaN loses.
    #[inline]
    pub(super) fn dmnmx(&mut self, fields: fields::Dmnmx) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let a = if fields.absolute_a { self.ir.dabs(a) } else { a };
        let a = if fields.negate_a { self.ir.dneg(a) } else { a };
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.absolute_b { self.ir.dabs(b) } else { b };
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let predicate = self.predicate(fields.predicate);
        let dest_0 = shared::float::double_extreme(self.ir, a, b, predicate);
        let new_flags = if fields.write_flags {
            Some(shared::flags::f64_flags(self.ir, dest_0))
        } else {
            None
        };
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
        Ok(())
    }
    /// Multiplies two doubles.
    #[inline]
    pub(super) fn dmul(&mut self, fields: fields::Dmul) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let dest_0 = shared::float::double_multiply(
            self.ir,
            &self.floats,
            a,
            b,
            fields.rounding,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::f64_flags(self.ir, dest_0))
        } else {
            None
        };
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
        Ok(())
    }
    /// Compares two doubles, into a register.
    #[inline]
    pub(super) fn dset(&mut self, fields: fields::Dset) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let a = if fields.absolute_a { self.ir.dabs(a) } else { a };
        let a = if fields.negate_a { self.ir.dneg(a) } else { a };
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.absolute_b { self.ir.dabs(b) } else { b };
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let test_0 = shared::compare::compare_doubles(self.ir, a, fields.comparison, b);
        let predicate = self.predicate(fields.predicate);
        let step_1 = shared::compare::combined(
            self.ir,
            test_0,
            fields.combine,
            predicate,
        );
        let dest_2 = shared::compare::as_boolean(self.ir, step_1, fields.as_float);
        let new_flags = if fields.write_flags {
            Some(shared::compare::boolean_flags(self.ir, dest_2))
        } else {
            None
        };
        let step_3 = shared::compare::boolean_bits(dest_2);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_3);
        Ok(())
    }
    /// Compares two doubles, into predicates.
    #[inline]
    pub(super) fn dsetp(&mut self, fields: fields::Dsetp) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let a = if fields.absolute_a { self.ir.dabs(a) } else { a };
        let a = if fields.negate_a { self.ir.dneg(a) } else { a };
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.absolute_b { self.ir.dabs(b) } else { b };
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let test_0 = shared::compare::compare_doubles(self.ir, a, fields.comparison, b);
        let predicate = self.predicate(fields.predicate);
        let dest_predicate_1 = shared::compare::combined(
            self.ir,
            test_0,
            fields.combine,
            predicate,
        );
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_2 = self.ir.not(test_0);
            shared::compare::combined(self.ir, step_2, fields.combine, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_1);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Converts a float to another format, or rounds it to an integer.
    #[inline(always)]
    pub(super) fn f2f(&mut self, fields: fields::F2f) -> Result<()> {
        let step_0 = if fields.from_float == modifiers::FloatType::F64 {
            Operand::wide(self.read_wide(fields.b), fields.negate_b, fields.absolute_b)
        } else {
            Operand::new(self.read(fields.b), fields.negate_b, fields.absolute_b)
        };
        let step_1 = fields.to_float != modifiers::FloatType::F64;
        let step_2 = fields.ftz && step_1;
        let x_3 = shared::conversion::float_operand(
            self.ir,
            &mut self.floats,
            step_0,
            fields.from_float,
            fields.high_b,
            step_2,
        );
        let x_4 = match fields.float_rounding {
            modifiers::FloatRounding::Round => {
                shared::conversion::integral(
                    self.ir,
                    &mut self.floats,
                    x_3,
                    modifiers::IntegerRounding::Round,
                )
            }
            modifiers::FloatRounding::Floor => {
                shared::conversion::integral(
                    self.ir,
                    &mut self.floats,
                    x_3,
                    modifiers::IntegerRounding::Floor,
                )
            }
            modifiers::FloatRounding::Ceil => {
                shared::conversion::integral(
                    self.ir,
                    &mut self.floats,
                    x_3,
                    modifiers::IntegerRounding::Ceil,
                )
            }
            modifiers::FloatRounding::Trunc => {
                shared::conversion::integral(
                    self.ir,
                    &mut self.floats,
                    x_3,
                    modifiers::IntegerRounding::Trunc,
                )
            }
            _ => x_3,
        };
        let step_5 = if fields.saturate {
            shared::conversion::float_saturated(self.ir, &mut self.floats, x_4)
        } else {
            x_4
        };
        let step_6 = match fields.float_rounding {
            modifiers::FloatRounding::Down => modifiers::Rounding::Down,
            modifiers::FloatRounding::Up => modifiers::Rounding::Up,
            modifiers::FloatRounding::TowardZero => modifiers::Rounding::TowardZero,
            _ => modifiers::Rounding::Nearest,
        };
        let dest_7 = shared::conversion::float_to_float(
            self.ir,
            &self.floats,
            step_5,
            fields.to_float,
            step_6,
        );
        let new_flags = if fields.write_flags {
            Some(shared::conversion::converted_flags(self.ir, &self.floats, dest_7))
        } else {
            None
        };
        let step_8 = shared::conversion::converted_bits(self.ir, dest_7);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_words(fields.dest, step_8);
        Ok(())
    }
    /// Converts a float to an integer, clamping it.
    #[inline]
    pub(super) fn f2i(&mut self, fields: fields::F2i) -> Result<()> {
        let step_0 = if fields.from_float == modifiers::FloatType::F64 {
            Operand::wide(self.read_wide(fields.b), fields.negate_b, fields.absolute_b)
        } else {
            Operand::new(self.read(fields.b), fields.negate_b, fields.absolute_b)
        };
        let x_1 = shared::conversion::float_operand(
            self.ir,
            &mut self.floats,
            step_0,
            fields.from_float,
            fields.high_b,
            fields.ftz,
        );
        let dest_2 = shared::conversion::float_to_integer(
            self.ir,
            &mut self.floats,
            x_1,
            fields.to_integer,
            fields.integer_rounding,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::words_flags(self.ir, dest_2))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_words(fields.dest, dest_2);
        Ok(())
    }
    /// Adds two floats.
    #[inline(always)]
    pub(super) fn fadd(&mut self, fields: fields::Fadd) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let step_0 = shared::float::float_add(
            self.ir,
            &mut self.floats,
            a,
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.rounding,
            fields.ftz,
        );
        let dest_1 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_0)
        } else {
            step_0
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_1))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Adds a whole immediate to a float.
    #[inline(always)]
    pub(super) fn fadd32i(&mut self, fields: fields::Fadd32i) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let dest_0 = shared::float::float_add(
            self.ir,
            &mut self.floats,
            a,
            Operand::new(b, fields.negate_b, fields.absolute_b),
            modifiers::Rounding::Nearest,
            fields.ftz,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_0))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Tests whether `a / b` needs the slow path of an exact division.
    #[inline]
    pub(super) fn fchk(&mut self, fields: fields::Fchk) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let step_0 = shared::float::is_moderate(self.ir, a, 0x30);
        let step_1 = shared::float::is_moderate(self.ir, b, 0x30);
        let step_2 = self.ir.and(step_0, step_1);
        let dest_predicate_3 = self.ir.not(step_2);
        self.write_predicate(fields.dest_predicate, dest_predicate_3);
        Ok(())
    }
    /// Takes `a` if `c` passes a comparison with zero, else `b`.
    #[inline]
    pub(super) fn fcmp(&mut self, fields: fields::Fcmp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::compare::compare_floats(
            self.ir,
            &mut self.floats,
            c,
            fields.comparison,
            Value::ZERO,
            fields.ftz,
        );
        let dest_1 = self.ir.select(step_0, a, b);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Computes `a * b + c`, rounding once.
    #[inline(always)]
    pub(super) fn ffma(&mut self, fields: fields::Ffma) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let c = self.read(fields.c);
        let c = if fields.negate_c { self.ir.fneg(c) } else { c };
        let step_0 = shared::float::float_multiply_add(
            self.ir,
            &mut self.floats,
            a,
            b,
            c,
            fields.rounding,
            fields.denormals,
        );
        let dest_1 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_0)
        } else {
            step_0
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_1))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Computes `a * b + c` with a whole immediate. The addend is the destination register.
    #[inline(always)]
    pub(super) fn ffma32i(&mut self, fields: fields::Ffma32i) -> Result<()> {
        let b = self.read(fields.b);
        let factor_0 = if fields.negate_a { self.ir.fneg(b) } else { b };
        let a = self.read(fields.a);
        let c = self.read(fields.c);
        let c = if fields.negate_c { self.ir.fneg(c) } else { c };
        let step_1 = shared::float::float_multiply_add(
            self.ir,
            &mut self.floats,
            a,
            factor_0,
            c,
            modifiers::Rounding::Nearest,
            fields.denormals,
        );
        let dest_2 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_1)
        } else {
            step_1
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_2))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Finds the highest bit that is not a sign bit, or gives all ones.
    #[inline]
    pub(super) fn flo(&mut self, fields: fields::Flo) -> Result<()> {
        let b = self.read(fields.b);
        let b = if fields.invert_b { self.ir.bit_not(b) } else { b };
        let position_0 = if fields.signed {
            self.ir.sfind_msb(b)
        } else {
            self.ir.ufind_msb(b)
        };
        let dest_5 = if fields.as_shift {
            let step_1 = self.ir.slt(position_0, Value::ZERO);
            let step_2 = self.ir.constant(0xffffffff);
            let step_3 = self.ir.constant(0x1f);
            let step_4 = self.ir.isub(step_3, position_0);
            self.ir.select(step_1, step_2, step_4)
        } else {
            position_0
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_5))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Takes the lesser float if the predicate holds, else the greater. A NaN loses.
    #[inline(always)]
    pub(super) fn fmnmx(&mut self, fields: fields::Fmnmx) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let predicate = self.predicate(fields.predicate);
        let dest_0 = shared::float::float_extreme(
            self.ir,
            &mut self.floats,
            a,
            b,
            predicate,
            fields.ftz,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_0))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Multiplies two floats.
    #[inline(always)]
    pub(super) fn fmul(&mut self, fields: fields::Fmul) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let step_0 = shared::float::float_multiply(
            self.ir,
            &mut self.floats,
            a,
            b,
            fields.scale,
            fields.rounding,
            fields.denormals,
        );
        let dest_1 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_0)
        } else {
            step_0
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_1))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Multiplies a float by a whole immediate.
    #[inline(always)]
    pub(super) fn fmul32i(&mut self, fields: fields::Fmul32i) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::float::float_multiply(
            self.ir,
            &mut self.floats,
            a,
            b,
            modifiers::Scale::None,
            modifiers::Rounding::Nearest,
            fields.denormals,
        );
        let dest_1 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_0)
        } else {
            step_0
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_1))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Compares two floats, into a register.
    #[inline(always)]
    pub(super) fn fset(&mut self, fields: fields::Fset) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let test_0 = shared::compare::compare_floats(
            self.ir,
            &mut self.floats,
            a,
            fields.comparison,
            b,
            fields.ftz,
        );
        let predicate = self.predicate(fields.predicate);
        let step_1 = shared::compare::combined(
            self.ir,
            test_0,
            fields.combine,
            predicate,
        );
        let dest_2 = shared::compare::as_boolean(self.ir, step_1, fields.as_float);
        let new_flags = if fields.write_flags {
            Some(shared::compare::boolean_flags(self.ir, dest_2))
        } else {
            None
        };
        let step_3 = shared::compare::boolean_bits(dest_2);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_3);
        Ok(())
    }
    /// Compares two floats, into predicates.
    #[inline(always)]
    pub(super) fn fsetp(&mut self, fields: fields::Fsetp) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let test_0 = shared::compare::compare_floats(
            self.ir,
            &mut self.floats,
            a,
            fields.comparison,
            b,
            fields.ftz,
        );
        let predicate = self.predicate(fields.predicate);
        let dest_predicate_1 = shared::compare::combined(
            self.ir,
            test_0,
            fields.combine,
            predicate,
        );
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_2 = self.ir.not(test_0);
            shared::compare::combined(self.ir, step_2, fields.combine, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_1);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Adds two floats, with signs that depend on the lane in the quad.
    #[inline]
    pub(super) fn fswzadd(&mut self, fields: fields::Fswzadd) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let dest_0 = self
            .swizzled_add(a, b, fields.pattern, fields.rounding, fields.ftz);
        let new_flags = if fields.write_flags {
            Some(shared::flags::f32_flags(self.ir, &self.floats, dest_0))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Adds two pairs of halves.
    #[inline]
    pub(super) fn hadd2(&mut self, fields: fields::Hadd2) -> Result<()> {
        let dest = self.read(fields.dest);
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, fields.absolute_a),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.swizzle_b,
        );
        let step_2 = shared::half::packing(fields.output, fields.saturate, dest);
        let dest_3 = shared::half::half_add(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            fields.ftz,
            step_2,
        );
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Adds two whole immediates to a pair of halves.
    #[inline]
    pub(super) fn hadd2_immediate(
        &mut self,
        fields: fields::Hadd2Immediate,
    ) -> Result<()> {
        let dest = self.read(fields.dest);
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, false),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, false, false),
            modifiers::Swizzle::H1H0,
        );
        let step_2 = shared::half::packing(
            modifiers::HalfOutput::Packed,
            fields.saturate,
            dest,
        );
        let dest_3 = shared::half::half_add(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            fields.ftz,
            step_2,
        );
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Computes `a * b + c` on pairs of halves.
    #[inline]
    pub(super) fn hfma2(&mut self, fields: fields::Hfma2) -> Result<()> {
        let dest = self.read(fields.dest);
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::half::halves(
            Operand::new(a, false, false),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, false),
            fields.swizzle_b,
        );
        let step_2 = shared::half::halves(
            Operand::new(c, fields.negate_c, false),
            fields.swizzle_c,
        );
        let step_3 = shared::half::packing(fields.output, fields.saturate, dest);
        let dest_4 = shared::half::half_multiply_add(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            step_2,
            fields.denormals,
            step_3,
        );
        self.write(fields.dest, dest_4);
        Ok(())
    }
    /// Computes `a * b + c` with two whole immediates. The addend is the destination register.
    #[inline]
    pub(super) fn hfma2_immediate(
        &mut self,
        fields: fields::Hfma2Immediate,
    ) -> Result<()> {
        let dest = self.read(fields.dest);
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::half::halves(
            Operand::new(a, false, false),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, false, false),
            modifiers::Swizzle::H1H0,
        );
        let step_2 = shared::half::halves(
            Operand::new(c, fields.negate_c, false),
            modifiers::Swizzle::H1H0,
        );
        let step_3 = shared::half::packing(modifiers::HalfOutput::Packed, false, dest);
        let dest_4 = shared::half::half_multiply_add(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            step_2,
            fields.denormals,
            step_3,
        );
        self.write(fields.dest, dest_4);
        Ok(())
    }
    /// Multiplies two pairs of halves.
    #[inline]
    pub(super) fn hmul2(&mut self, fields: fields::Hmul2) -> Result<()> {
        let dest = self.read(fields.dest);
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, fields.absolute_a),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.swizzle_b,
        );
        let step_2 = shared::half::packing(fields.output, fields.saturate, dest);
        let dest_3 = shared::half::half_multiply(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            fields.denormals,
            step_2,
        );
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Multiplies a pair of halves by two whole immediates.
    #[inline]
    pub(super) fn hmul2_immediate(
        &mut self,
        fields: fields::Hmul2Immediate,
    ) -> Result<()> {
        let dest = self.read(fields.dest);
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::half::halves(
            Operand::new(a, false, false),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, false, false),
            modifiers::Swizzle::H1H0,
        );
        let step_2 = shared::half::packing(
            modifiers::HalfOutput::Packed,
            fields.saturate,
            dest,
        );
        let dest_3 = shared::half::half_multiply(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            fields.denormals,
            step_2,
        );
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Compares two pairs of halves, into the halves of a register.
    #[inline]
    pub(super) fn hset2(&mut self, fields: fields::Hset2) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, fields.absolute_a),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.swizzle_b,
        );
        let tests_2 = shared::half::compare_halves(
            self.ir,
            &self.floats,
            step_0,
            fields.comparison,
            step_1,
            fields.ftz,
        );
        let predicate = self.predicate(fields.predicate);
        let step_3 = shared::compare::combined(
            self.ir,
            tests_2.low,
            fields.combine,
            predicate,
        );
        let step_4 = self.ir.constant(if fields.as_float { 0x3c00 } else { 0xffff });
        let low_5 = self.ir.select(step_3, step_4, Value::ZERO);
        let step_6 = shared::compare::combined(
            self.ir,
            tests_2.high,
            fields.combine,
            predicate,
        );
        let step_7 = self
            .ir
            .constant(if fields.as_float { 0x3c000000 } else { 0xffff0000 });
        let high_8 = self.ir.select(step_6, step_7, Value::ZERO);
        let dest_9 = self.ir.bit_or(low_5, high_8);
        self.write(fields.dest, dest_9);
        Ok(())
    }
    /// Compares two pairs of halves. The first result is for the low lane, the second for the high.
    #[inline]
    pub(super) fn hsetp2(&mut self, fields: fields::Hsetp2) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, fields.absolute_a),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.swizzle_b,
        );
        let tests_2 = shared::half::compare_halves(
            self.ir,
            &self.floats,
            step_0,
            fields.comparison,
            step_1,
            fields.ftz,
        );
        let predicate = self.predicate(fields.predicate);
        let low_3 = shared::compare::combined(
            self.ir,
            tests_2.low,
            fields.combine,
            predicate,
        );
        let high_4 = shared::compare::combined(
            self.ir,
            tests_2.high,
            fields.combine,
            predicate,
        );
        let dest_predicate_5 = if fields.both_lanes {
            self.ir.and(low_3, high_4)
        } else {
            low_3
        };
        let second_6 = if fields.both_lanes {
            self.ir.not(dest_predicate_5)
        } else {
            high_4
        };
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            second_6
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_5);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Converts an integer to a float.
    #[inline]
    pub(super) fn i2f(&mut self, fields: fields::I2f) -> Result<()> {
        let step_0 = if shared::conversion::is_wide(fields.from_integer) {
            Operand::wide(self.read_wide(fields.b), fields.negate_b, fields.absolute_b)
        } else {
            Operand::new(self.read(fields.b), fields.negate_b, fields.absolute_b)
        };
        let dest_1 = shared::conversion::integer_to_float(
            self.ir,
            step_0,
            fields.from_integer,
            fields.byte,
            fields.to_float,
            fields.rounding,
        )?;
        let new_flags = if fields.write_flags {
            Some(shared::conversion::converted_flags(self.ir, &self.floats, dest_1))
        } else {
            None
        };
        let step_2 = shared::conversion::converted_bits(self.ir, dest_1);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write_words(fields.dest, step_2);
        Ok(())
    }
    /// Converts an integer to another format, of at most 32 bits.
    #[inline]
    pub(super) fn i2i(&mut self, fields: fields::I2i) -> Result<()> {
        let b = self.read(fields.b);
        let dest_0 = shared::conversion::integer_to_integer(
            self.ir,
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.from_integer,
            fields.byte,
            fields.to_integer,
            fields.saturate,
        )?;
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_0))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Adds two integers.
    #[inline]
    pub(super) fn iadd(&mut self, fields: fields::Iadd) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = self.flags();
        let step_1 = shared::add::carry_in(fields.plus_one, fields.extended, step_0)?;
        let step_2 = shared::add::add(
            self.ir,
            Operand::new(a, fields.negate_a, false),
            Operand::new(b, fields.negate_b, false),
            step_1,
        );
        let dest_3 = if fields.saturate {
            shared::add::sum_saturated(self.ir, step_2)
        } else {
            step_2
        };
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_3))
        } else {
            None
        };
        let step_4 = shared::add::sum_bits(dest_3);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_4);
        Ok(())
    }
    /// Adds three integers.
    #[inline]
    pub(super) fn iadd3(&mut self, fields: fields::Iadd3) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::integer::term(
            self.ir,
            Operand::new(a, fields.negate_a, false),
            fields.half_a,
            fields.extended,
        );
        let b = self.read(fields.b);
        let y_1 = own::integer::term(
            self.ir,
            Operand::new(b, fields.negate_b, false),
            fields.half_b,
            fields.extended,
        );
        let c = self.read(fields.c);
        let z_2 = own::integer::term(
            self.ir,
            Operand::new(c, fields.negate_c, false),
            fields.half_c,
            fields.extended,
        );
        let partial_3 = self.ir.iadd(x_0, y_1);
        let shifted_8 = match fields.partial_shift {
            modifiers::PartialShift::None => partial_3,
            modifiers::PartialShift::Left => {
                let step_4 = self.ir.constant(0x10);
                self.ir.shl(partial_3, step_4)
            }
            modifiers::PartialShift::Right => {
                let step_5 = self.ir.ult(partial_3, x_0);
                let step_6 = shared::wide::as_integer(self.ir, step_5);
                let step_7 = self.ir.constant(0x10);
                self.ir.funnel_right(partial_3, step_6, step_7)
            }
        };
        let step_9 = self.flags();
        let step_10 = shared::add::carry_in(false, fields.extended, step_9)?;
        let dest_11 = shared::add::add(
            self.ir,
            Operand::new(shifted_8, false, false),
            Operand::new(z_2, false, false),
            step_10,
        );
        let new_flags = if fields.write_flags {
            let step_12 = shared::add::sum_flags(self.ir, dest_11);
            let step_13 = self.ir.ult(partial_3, x_0);
            Some(shared::flags::or_overflow(self.ir, step_12, step_13))
        } else {
            None
        };
        let step_14 = shared::add::sum_bits(dest_11);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_14);
        Ok(())
    }
    /// Adds a whole immediate to an integer.
    #[inline]
    pub(super) fn iadd32i(&mut self, fields: fields::Iadd32i) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = self.flags();
        let step_1 = shared::add::carry_in(fields.plus_one, fields.extended, step_0)?;
        let step_2 = shared::add::add(
            self.ir,
            Operand::new(a, fields.negate_a, false),
            Operand::new(b, fields.negate_b, false),
            step_1,
        );
        let dest_3 = if fields.saturate {
            shared::add::sum_saturated(self.ir, step_2)
        } else {
            step_2
        };
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_3))
        } else {
            None
        };
        let step_4 = shared::add::sum_bits(dest_3);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_4);
        Ok(())
    }
    /// Takes `a` if `c` passes a comparison with zero, else `b`.
    #[inline]
    pub(super) fn icmp(&mut self, fields: fields::Icmp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::compare::compare_words(
            self.ir,
            c,
            fields.integer_comparison,
            Value::ZERO,
            fields.signed,
        );
        let dest_1 = self.ir.select(step_0, a, b);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Adds a dot product of packed integers to `c`. Pascal only.
    #[inline]
    pub(super) fn idp(&mut self, fields: fields::Idp) -> Result<()> {
        let a = self.read(fields.a);
        let step_0 = fields.lanes == modifiers::DotProduct::S8;
        let step_1 = fields.lanes == modifiers::DotProduct::S16Low;
        let step_2 = step_0 || step_1;
        let step_3 = fields.lanes == modifiers::DotProduct::S16High;
        let step_4 = step_2 || step_3;
        let x_5 = shared::wide::integer(a, step_4);
        let b = self.read(fields.b);
        let y_6 = shared::wide::integer(b, fields.signed_bytes);
        let c = self.read(fields.c);
        let dest_7 = match fields.lanes {
            modifiers::DotProduct::U8 | modifiers::DotProduct::S8 => {
                shared::wide::dot_product(self.ir, x_5, 0x8, y_6, 0x0, c)
            }
            modifiers::DotProduct::U16Low | modifiers::DotProduct::S16Low => {
                shared::wide::dot_product(self.ir, x_5, 0x10, y_6, 0x0, c)
            }
            modifiers::DotProduct::U16High | modifiers::DotProduct::S16High => {
                shared::wide::dot_product(self.ir, x_5, 0x10, y_6, 0x2, c)
            }
        };
        self.write(fields.dest, dest_7);
        Ok(())
    }
    /// Computes `a * b + c`. The negation of `a` is that of the product.
    #[inline]
    pub(super) fn imad(&mut self, fields: fields::Imad) -> Result<()> {
        let step_0 = self.flags();
        let carry_1 = shared::add::carry_in(fields.plus_one, fields.extended, step_0)?;
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_7 = if fields.high {
            let step_2 = shared::wide::integer(a, fields.signed_a);
            let step_3 = shared::wide::integer(b, fields.signed_b);
            let step_4 = shared::wide::product(self.ir, step_2, step_3);
            shared::add::add_high(
                self.ir,
                step_4,
                fields.negate_a,
                Operand::new(c, fields.negate_c, false),
                carry_1,
            )
        } else {
            let step_5 = self.ir.imul(a, b);
            let step_6 = shared::operand::negated_if(fields.negate_a, step_5);
            shared::add::add(
                self.ir,
                step_6,
                Operand::new(c, fields.negate_c, false),
                carry_1,
            )
        };
        let dest_8 = if fields.saturate {
            shared::add::sum_saturated(self.ir, step_7)
        } else {
            step_7
        };
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_8))
        } else {
            None
        };
        let step_9 = shared::add::sum_bits(dest_8);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_9);
        Ok(())
    }
    /// Computes `a * b + c` with a whole immediate. The addend is the destination register.
    #[inline]
    pub(super) fn imad32i(&mut self, fields: fields::Imad32i) -> Result<()> {
        let step_0 = self.flags();
        let carry_1 = shared::add::carry_in(fields.plus_one, false, step_0)?;
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_7 = if fields.high {
            let step_2 = shared::wide::integer(a, fields.signed_a);
            let step_3 = shared::wide::integer(b, fields.signed_b);
            let step_4 = shared::wide::product(self.ir, step_2, step_3);
            shared::add::add_high(
                self.ir,
                step_4,
                fields.negate_a,
                Operand::new(c, fields.negate_c, false),
                carry_1,
            )
        } else {
            let step_5 = self.ir.imul(a, b);
            let step_6 = shared::operand::negated_if(fields.negate_a, step_5);
            shared::add::add(
                self.ir,
                step_6,
                Operand::new(c, fields.negate_c, false),
                carry_1,
            )
        };
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_7))
        } else {
            None
        };
        let step_8 = shared::add::sum_bits(dest_7);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_8);
        Ok(())
    }
    /// Computes `a * b + c` on parts of its operands.
    #[inline]
    pub(super) fn imadsp(&mut self, fields: fields::Imadsp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let x_0 = match fields.extract_a {
            modifiers::Extraction::U32 => shared::wide::integer(a, false),
            modifiers::Extraction::U24 => {
                shared::wide::field(self.ir, a, 0x0, 0x18, false)
            }
            modifiers::Extraction::S32 => shared::wide::integer(a, true),
            modifiers::Extraction::S24 => {
                shared::wide::field(self.ir, a, 0x0, 0x18, true)
            }
            modifiers::Extraction::U16H0 => {
                shared::wide::field(self.ir, a, 0x0, 0x10, false)
            }
            modifiers::Extraction::U16H1 => {
                shared::wide::field(self.ir, a, 0x10, 0x10, false)
            }
            modifiers::Extraction::S16H0 => {
                shared::wide::field(self.ir, a, 0x0, 0x10, true)
            }
            modifiers::Extraction::S16H1 => {
                shared::wide::field(self.ir, a, 0x10, 0x10, true)
            }
        };
        let y_1 = match fields.extract_b {
            modifiers::NarrowExtraction::U24 => {
                shared::wide::field(self.ir, b, 0x0, 0x18, false)
            }
            modifiers::NarrowExtraction::U16H0 => {
                shared::wide::field(self.ir, b, 0x0, 0x10, false)
            }
            modifiers::NarrowExtraction::S24 => {
                shared::wide::field(self.ir, b, 0x0, 0x18, true)
            }
            modifiers::NarrowExtraction::S16H0 => {
                shared::wide::field(self.ir, b, 0x0, 0x10, true)
            }
        };
        let z_2 = match fields.extract_c {
            modifiers::AddendExtraction::B32 => shared::wide::integer(c, x_0.signed),
            modifiers::AddendExtraction::B24 => {
                shared::wide::field(self.ir, c, 0x0, 0x18, x_0.signed)
            }
            modifiers::AddendExtraction::Low => {
                shared::wide::field(self.ir, c, 0x0, 0x10, x_0.signed)
            }
            modifiers::AddendExtraction::High => {
                shared::wide::field(self.ir, c, 0x10, 0x10, x_0.signed)
            }
        };
        let step_3 = self.ir.imul(x_0.value, y_1.value);
        let step_4 = shared::add::no_carry();
        let dest_5 = shared::add::add(
            self.ir,
            Operand::new(step_3, false, false),
            Operand::new(z_2.value, false, false),
            step_4,
        );
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_5))
        } else {
            None
        };
        let step_6 = shared::add::sum_bits(dest_5);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_6);
        Ok(())
    }
    /// Takes the lesser integer if the predicate holds, else the greater.
    #[inline]
    pub(super) fn imnmx(&mut self, fields: fields::Imnmx) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let predicate = self.predicate(fields.predicate);
        let dest_3 = if fields.word_part == modifiers::WordPart::Only {
            shared::compare::word_extreme(self.ir, a, b, predicate, fields.signed)
        } else {
            let step_0 = self.flags();
            let step_1 = own::integer::order_so_far(
                self.ir,
                a,
                b,
                fields.signed,
                fields.word_part,
                step_0,
            );
            let step_2 = self.ir.xor(step_1.sign, predicate);
            self.ir.select(step_2, b, a)
        };
        let new_flags = if fields.write_flags {
            Some(
                if fields.word_part == modifiers::WordPart::Only {
                    shared::flags::word_flags(self.ir, dest_3)
                } else {
                    let step_4 = self.flags();
                    own::integer::order_so_far(
                        self.ir,
                        a,
                        b,
                        fields.signed,
                        fields.word_part,
                        step_4,
                    )
                },
            )
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Multiplies two integers.
    #[inline]
    pub(super) fn imul(&mut self, fields: fields::Imul) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let dest_3 = if fields.high {
            let step_0 = shared::wide::integer(a, fields.signed_a);
            let step_1 = shared::wide::integer(b, fields.signed_b);
            let step_2 = shared::wide::product(self.ir, step_0, step_1);
            step_2.high
        } else {
            self.ir.imul(a, b)
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_3))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Multiplies an integer by a whole immediate.
    #[inline]
    pub(super) fn imul32i(&mut self, fields: fields::Imul32i) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let dest_3 = if fields.high {
            let step_0 = shared::wide::integer(a, fields.signed_a);
            let step_1 = shared::wide::integer(b, fields.signed_b);
            let step_2 = shared::wide::product(self.ir, step_0, step_1);
            step_2.high
        } else {
            self.ir.imul(a, b)
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_3))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_3);
        Ok(())
    }
    /// Interpolates an attribute.
    #[inline(always)]
    pub(super) fn ipa(&mut self, fields: fields::Ipa) -> Result<()> {
        let base = self.read(fields.base);
        let multiplier = self.read(fields.multiplier);
        let sample_offset = self.read(fields.sample_offset);
        let step_0 = if fields.indexed { base } else { Value::ZERO };
        let step_1 = self
            .interpolated(
                step_0,
                fields.offset.cast_unsigned(),
                fields.mode,
                fields.location,
                multiplier,
                sample_offset,
            )?;
        let dest_2 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_1)
        } else {
            step_1
        };
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Reads the buffer between stages: usually a vertex's handle.
    #[inline]
    pub(super) fn isberd(&mut self, fields: fields::Isberd) -> Result<()> {
        let base = self.read(fields.base);
        let dest_0 = base;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Computes `(a << shift) + b`.
    #[inline]
    pub(super) fn iscadd(&mut self, fields: fields::Iscadd) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = self.ir.constant(fields.shift);
        let step_1 = self.ir.shl(a, step_0);
        let step_2 = shared::operand::negated_if(fields.negate_a, step_1);
        let step_3 = self.flags();
        let step_4 = shared::add::carry_in(fields.plus_one, false, step_3)?;
        let dest_5 = shared::add::add(
            self.ir,
            step_2,
            Operand::new(b, fields.negate_b, false),
            step_4,
        );
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_5))
        } else {
            None
        };
        let step_6 = shared::add::sum_bits(dest_5);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_6);
        Ok(())
    }
    /// Computes `(a << shift) + b` with a whole immediate.
    #[inline]
    pub(super) fn iscadd32i(&mut self, fields: fields::Iscadd32i) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = self.ir.constant(fields.shift);
        let step_1 = self.ir.shl(a, step_0);
        let step_2 = shared::add::no_carry();
        let dest_3 = shared::add::add(
            self.ir,
            Operand::new(step_1, false, false),
            Operand::new(b, false, false),
            step_2,
        );
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_3))
        } else {
            None
        };
        let step_4 = shared::add::sum_bits(dest_3);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_4);
        Ok(())
    }
    /// Compares two integers, into a register.
    #[inline]
    pub(super) fn iset(&mut self, fields: fields::Iset) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let test_1 = if fields.extended {
            let step_0 = self.flags();
            shared::compare::compare_high_words(
                self.ir,
                a,
                fields.integer_comparison,
                b,
                fields.signed,
                step_0,
            )
        } else {
            shared::compare::compare_words(
                self.ir,
                a,
                fields.integer_comparison,
                b,
                fields.signed,
            )
        };
        let predicate = self.predicate(fields.predicate);
        let step_2 = shared::compare::combined(
            self.ir,
            test_1,
            fields.combine,
            predicate,
        );
        let dest_3 = shared::compare::as_boolean(self.ir, step_2, fields.as_float);
        let new_flags = if fields.write_flags {
            Some(shared::compare::boolean_flags(self.ir, dest_3))
        } else {
            None
        };
        let step_4 = shared::compare::boolean_bits(dest_3);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_4);
        Ok(())
    }
    /// Compares two integers, into predicates.
    #[inline]
    pub(super) fn isetp(&mut self, fields: fields::Isetp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let test_1 = if fields.extended {
            let step_0 = self.flags();
            shared::compare::compare_high_words(
                self.ir,
                a,
                fields.integer_comparison,
                b,
                fields.signed,
                step_0,
            )
        } else {
            shared::compare::compare_words(
                self.ir,
                a,
                fields.integer_comparison,
                b,
                fields.signed,
            )
        };
        let predicate = self.predicate(fields.predicate);
        let dest_predicate_2 = shared::compare::combined(
            self.ir,
            test_1,
            fields.combine,
            predicate,
        );
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_3 = self.ir.not(test_1);
            shared::compare::combined(self.ir, step_3, fields.combine, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_2);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Discards the fragment. The thread runs on as a helper.
    #[inline]
    pub(super) fn kil(&mut self, fields: fields::Kil) -> Result<()> {
        let step_0 = self.flags();
        let step_1 = own::condition::passes(self.ir, step_0, fields.condition)?;
        self.discard_if(step_1)?;
        Ok(())
    }
    /// Loads from a constant buffer.
    #[inline]
    pub(super) fn ldc(&mut self, fields: fields::Ldc) -> Result<()> {
        let base = self.read(fields.base);
        self.load_constants(
            fields.dest,
            fields.buffer,
            base,
            fields.offset.cast_unsigned(),
            fields.size,
            fields.indexing,
        );
        Ok(())
    }
    /// Loads from local memory.
    #[inline]
    pub(super) fn ldl(&mut self, fields: fields::Ldl) -> Result<()> {
        let base = self.read(fields.base);
        let step_0 = self
            .local_memory(base, fields.offset.cast_unsigned(), fields.size)?;
        self.load_registers(fields.dest, step_0, fields.size);
        Ok(())
    }
    /// Loads from shared memory.
    #[inline]
    pub(super) fn lds(&mut self, fields: fields::Lds) -> Result<()> {
        let base = self.read(fields.base);
        let step_0 = self
            .shared_memory(base, fields.offset.cast_unsigned(), fields.size)?;
        self.load_registers(fields.dest, step_0, fields.size);
        Ok(())
    }
    /// Computes `(a << shift) + b` for an address. HI takes the high word of `c:a` shifted.
    #[inline]
    pub(super) fn lea(&mut self, fields: fields::Lea) -> Result<()> {
        let step_0 = self.flags();
        let carry_1 = shared::add::carry_in(false, fields.extended, step_0)?;
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_10 = if fields.high {
            let step_2 = self.ir.constant(fields.shift);
            let step_3 = self.ir.shl(a, step_2);
            let step_4 = self.ir.constant(fields.shift);
            let step_5 = self.ir.funnel_left(a, c, step_4);
            let step_6 = shared::wide::wide(step_3, step_5);
            shared::add::add_high(
                self.ir,
                step_6,
                fields.negate_a,
                Operand::new(b, false, false),
                carry_1,
            )
        } else {
            let step_7 = self.ir.constant(fields.shift);
            let step_8 = self.ir.shl(a, step_7);
            let step_9 = shared::operand::negated_if(fields.negate_a, step_8);
            shared::add::add(self.ir, step_9, Operand::new(b, false, false), carry_1)
        };
        let new_flags = if fields.write_flags {
            Some(shared::add::sum_flags(self.ir, dest_10))
        } else {
            None
        };
        let step_11 = shared::add::sum_bits(dest_10);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_11);
        Ok(())
    }
    /// Combines the bits of two words.
    #[inline]
    pub(super) fn lop(&mut self, fields: fields::Lop) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.invert_a { self.ir.bit_not(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.invert_b { self.ir.bit_not(b) } else { b };
        let dest_0 = match fields.logic {
            modifiers::Logic::And => self.ir.bit_and(a, b),
            modifiers::Logic::Or => self.ir.bit_or(a, b),
            modifiers::Logic::Xor => self.ir.bit_xor(a, b),
            modifiers::Logic::PassB => b,
        };
        let dest_predicate = if fields.dest_predicate == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_1 = self.flags();
            own::integer::test_result(
                self.ir,
                dest_0,
                fields.test,
                fields.extended,
                step_1,
            )
        };
        let new_flags = if fields.write_flags {
            let step_2 = self.flags();
            Some(
                shared::flags::continued_flags(self.ir, dest_0, fields.extended, step_2),
            )
        } else {
            None
        };
        self.write_predicate(fields.dest_predicate, dest_predicate);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Combines the bits of three words by a truth table.
    #[inline]
    pub(super) fn lop3(&mut self, fields: fields::Lop3) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_0 = shared::truth_table::truth_table(self.ir, a, b, c, fields.table);
        let dest_predicate = if fields.dest_predicate == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_1 = self.flags();
            own::integer::test_result(
                self.ir,
                dest_0,
                fields.test,
                fields.extended,
                step_1,
            )
        };
        let new_flags = if fields.write_flags {
            let step_2 = self.flags();
            Some(
                shared::flags::continued_flags(self.ir, dest_0, fields.extended, step_2),
            )
        } else {
            None
        };
        self.write_predicate(fields.dest_predicate, dest_predicate);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Combines the bits of a word and a whole immediate.
    #[inline]
    pub(super) fn lop32i(&mut self, fields: fields::Lop32i) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.invert_a { self.ir.bit_not(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.invert_b { self.ir.bit_not(b) } else { b };
        let dest_0 = match fields.logic {
            modifiers::Logic::And => self.ir.bit_and(a, b),
            modifiers::Logic::Or => self.ir.bit_or(a, b),
            modifiers::Logic::Xor => self.ir.bit_xor(a, b),
            modifiers::Logic::PassB => b,
        };
        let new_flags = if fields.write_flags {
            let step_1 = self.flags();
            Some(
                shared::flags::continued_flags(self.ir, dest_0, fields.extended, step_1),
            )
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Orders this thread's accesses to memory.
    #[inline]
    pub(super) fn membar(&mut self, fields: fields::Membar) -> Result<()> {
        let step_0 = fields.scope == modifiers::Scope::Workgroup;
        self.fence(step_0);
        Ok(())
    }
    /// Copies a word.
    #[inline(always)]
    pub(super) fn mov(&mut self, fields: fields::Mov) -> Result<()> {
        let b = self.read(fields.b);
        self.write_in_quad(fields.dest, b, fields.quad_mask);
        Ok(())
    }
    /// Sets a register to a whole immediate.
    #[inline(always)]
    pub(super) fn mov32i(&mut self, fields: fields::Mov32i) -> Result<()> {
        let b = self.read(fields.b);
        self.write_in_quad(fields.dest, b, fields.quad_mask);
        Ok(())
    }
    /// Approximates a function.
    #[inline(always)]
    pub(super) fn mufu(&mut self, fields: fields::Mufu) -> Result<()> {
        let step_0 = fields.function != modifiers::Function::Reciprocal64h;
        let step_1 = fields.function != modifiers::Function::InverseSqrt64h;
        let ftz_2 = step_0 && step_1;
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let x_3 = shared::float::flush(self.ir, &self.floats, a, ftz_2);
        let result_4 = match fields.function {
            modifiers::Function::Cos => self.ir.cos(x_3),
            modifiers::Function::Sin => self.ir.sin(x_3),
            modifiers::Function::Exp2 => self.ir.exp2(x_3),
            modifiers::Function::Log2 => self.ir.log2(x_3),
            modifiers::Function::Reciprocal => self.ir.rcp(x_3),
            modifiers::Function::InverseSqrt => self.ir.rsq(x_3),
            modifiers::Function::Sqrt => self.ir.sqrt(x_3),
            modifiers::Function::Reciprocal64h => self.ir.rcp_high_word(x_3),
            modifiers::Function::InverseSqrt64h => self.ir.rsq_high_word(x_3),
        };
        let step_5 = shared::float::flush(self.ir, &self.floats, result_4, ftz_2);
        let dest_6 = if fields.saturate {
            shared::float::f32_saturated(self.ir, &self.floats, step_5)
        } else {
            step_5
        };
        self.write(fields.dest, dest_6);
        Ok(())
    }
    /// Emits a vertex or ends a strip, in the stream `b`. `a` and `dest` carry the output state.
    #[inline]
    pub(super) fn out(&mut self, fields: fields::Out) -> Result<()> {
        let b = self.read(fields.b);
        self.emit_to_stream(b, fields.emit, fields.cut)?;
        let dest_0 = Value::ZERO;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Copies the predicates or flags that the mask `b` names into a byte of `a`.
    #[inline]
    pub(super) fn p2r(&mut self, fields: fields::P2r) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let dest_0 = self.predicates_to_bits(a, b, fields.byte, fields.flags);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Reads a fact about the pixel's samples.
    #[inline]
    pub(super) fn pixld(&mut self, fields: fields::Pixld) -> Result<()> {
        let base = self.read(fields.base);
        let dest_0 = self
            .pixel_fact(fields.pixel_query, base, fields.offset.cast_unsigned())?;
        let dest_predicate = if fields.dest_predicate == Predicate::TRUE {
            Value::TRUE
        } else {
            self.ir.ine(dest_0, Value::ZERO)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Counts the set bits.
    #[inline]
    pub(super) fn popc(&mut self, fields: fields::Popc) -> Result<()> {
        let b = self.read(fields.b);
        let b = if fields.invert_b { self.ir.bit_not(b) } else { b };
        let dest_0 = self.ir.bit_count(b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Picks four of the eight bytes of `c:a`, as `b` selects.
    #[inline]
    pub(super) fn prmt(&mut self, fields: fields::Prmt) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::wide::wide(a, c);
        let dest_1 = shared::bits::permute(self.ir, step_0, b, fields.permutation);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Combines three predicates, into a register.
    #[inline]
    pub(super) fn pset(&mut self, fields: fields::Pset) -> Result<()> {
        let first = self.predicate(fields.first);
        let second = self.predicate(fields.second);
        let test_0 = shared::compare::combined(self.ir, first, fields.inner, second);
        let predicate = self.predicate(fields.predicate);
        let step_1 = shared::compare::combined(
            self.ir,
            test_0,
            fields.combine,
            predicate,
        );
        let dest_2 = shared::compare::as_boolean(self.ir, step_1, fields.as_float);
        let new_flags = if fields.write_flags {
            Some(shared::compare::boolean_flags(self.ir, dest_2))
        } else {
            None
        };
        let step_3 = shared::compare::boolean_bits(dest_2);
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, step_3);
        Ok(())
    }
    /// Combines three predicates, into predicates.
    #[inline]
    pub(super) fn psetp(&mut self, fields: fields::Psetp) -> Result<()> {
        let first = self.predicate(fields.first);
        let second = self.predicate(fields.second);
        let test_0 = shared::compare::combined(self.ir, first, fields.inner, second);
        let step_1 = self.ir.not(first);
        let opposite_2 = shared::compare::combined(
            self.ir,
            step_1,
            fields.inner,
            second,
        );
        let predicate = self.predicate(fields.predicate);
        let dest_predicate_3 = shared::compare::combined(
            self.ir,
            test_0,
            fields.combine,
            predicate,
        );
        let complement_4 = shared::compare::combined(
            self.ir,
            opposite_2,
            fields.combine,
            predicate,
        );
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            complement_4
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_3);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Sets the predicates or flags that the mask `b` names from a byte of `a`.
    #[inline]
    pub(super) fn r2p(&mut self, fields: fields::R2p) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        self.bits_to_predicates(a, b, fields.byte, fields.flags);
        Ok(())
    }
    /// Reduces the range of an operand, for MUFU alone to read.
    #[inline(always)]
    pub(super) fn rro(&mut self, fields: fields::Rro) -> Result<()> {
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let dest_0 = b;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Reads a special register.
    #[inline]
    pub(super) fn s2r(&mut self, fields: fields::S2r) -> Result<()> {
        let dest_0 = self.special_register(fields.special)?;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Takes `a` if the predicate holds, else `b`.
    #[inline]
    pub(super) fn sel(&mut self, fields: fields::Sel) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let predicate = self.predicate(fields.predicate);
        let dest_0 = self.ir.select(predicate, a, b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Shifts the 64 bits `c:a` by `b`, and takes one word.
    #[inline]
    pub(super) fn shf(&mut self, fields: fields::Shf) -> Result<()> {
        let limit_0 = if fields.funnel_type == modifiers::FunnelType::B32 {
            0x20
        } else {
            0x40
        };
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let shifted_4 = if fields.left {
            let step_1 = shared::wide::wide(a, c);
            shared::shift::shift_wide_left(self.ir, step_1, b, limit_0, fields.wrap)
        } else {
            let step_2 = shared::wide::wide(a, c);
            let step_3 = fields.funnel_type == modifiers::FunnelType::S64;
            shared::shift::shift_wide_right(
                self.ir,
                step_2,
                b,
                step_3,
                limit_0,
                fields.wrap,
            )
        };
        let dest_5 = match fields.funnel_mode {
            modifiers::FunnelMode::Plain => {
                if fields.left { shifted_4.high } else { shifted_4.low }
            }
            modifiers::FunnelMode::High => shifted_4.high,
            modifiers::FunnelMode::Extended | modifiers::FunnelMode::ExtendedHigh => {
                return Err(
                    crate::Error::unsupported(
                        "what X makes of the flags in a shift is not known",
                    ),
                );
            }
        };
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_5))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Reads `a` from another lane. `c` holds the limit and the segment mask. The predicate says in range.
    #[inline]
    pub(super) fn shfl(&mut self, fields: fields::Shfl) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        self.shuffle_lanes(fields.dest, fields.dest_predicate, a, b, c, fields.shuffle);
        Ok(())
    }
    /// Shifts left.
    #[inline]
    pub(super) fn shl(&mut self, fields: fields::Shl) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let dest_0 = shared::shift::shift_left(self.ir, a, b, fields.wrap);
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_0))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Shifts right.
    #[inline]
    pub(super) fn shr(&mut self, fields: fields::Shr) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = if fields.reverse { self.ir.bit_reverse(a) } else { a };
        let dest_1 = shared::shift::shift_right(
            self.ir,
            step_0,
            b,
            fields.signed,
            fields.wrap,
        );
        let new_flags = if fields.write_flags {
            Some(shared::flags::word_flags(self.ir, dest_1))
        } else {
            None
        };
        if let Some(flags) = new_flags {
            self.write_flags(flags);
        }
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Stores to local memory.
    #[inline]
    pub(super) fn stl(&mut self, fields: fields::Stl) -> Result<()> {
        let base = self.read(fields.base);
        let step_0 = self
            .local_memory(base, fields.offset.cast_unsigned(), fields.size)?;
        self.store_registers(fields.data, step_0, fields.size);
        Ok(())
    }
    /// Stores to shared memory.
    #[inline]
    pub(super) fn sts(&mut self, fields: fields::Sts) -> Result<()> {
        let base = self.read(fields.base);
        let step_0 = self
            .shared_memory(base, fields.offset.cast_unsigned(), fields.size)?;
        self.store_registers(fields.data, step_0, fields.size);
        Ok(())
    }
    /// Combines `b` with a texel atomically, and gives the old value.
    #[inline]
    pub(super) fn suatom(&mut self, fields: fields::Suatom) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(
                fields.base,
                step_0,
                fields.shape,
                fields.out_of_bounds,
                fields.byte_address,
            );
        let b = self.read(fields.b);
        self.combine_texel(
            fields.dest,
            texel_1,
            fields.atomic,
            fields.atomic_type,
            fields.untyped,
            b,
        )?;
        Ok(())
    }
    /// Stores the value after `b` to a texel that holds `b`, and gives the old value.
    #[inline]
    pub(super) fn suatom_cas(&mut self, fields: fields::SuatomCas) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(
                fields.base,
                step_0,
                fields.shape,
                fields.out_of_bounds,
                fields.byte_address,
            );
        let b = self.read_wide(fields.b);
        self.swap_texel(fields.dest, texel_1, fields.atomic_type, fields.untyped, b)?;
        Ok(())
    }
    /// Loads a texel, converted from the surface's format.
    #[inline]
    pub(super) fn suld(&mut self, fields: fields::Suld) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(fields.base, step_0, fields.shape, fields.out_of_bounds, false);
        self.load_texel(fields.dest, texel_1, fields.components)?;
        Ok(())
    }
    /// Loads a texel's bits.
    #[inline]
    pub(super) fn suld_raw(&mut self, fields: fields::SuldRaw) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(
                fields.base,
                step_0,
                fields.shape,
                fields.out_of_bounds,
                fields.byte_address,
            );
        self.load_texel_bits(fields.dest, texel_1, fields.size)?;
        Ok(())
    }
    /// Combines a value with a texel atomically.
    #[inline]
    pub(super) fn sured(&mut self, fields: fields::Sured) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(
                fields.base,
                step_0,
                fields.shape,
                fields.out_of_bounds,
                fields.byte_address,
            );
        let data = self.read(fields.data);
        self.combine_texel(
            crate::sass::operand::Register::ZERO,
            texel_1,
            fields.atomic,
            fields.atomic_type,
            false,
            data,
        )?;
        Ok(())
    }
    /// Stores a texel, converted to the surface's format.
    #[inline]
    pub(super) fn sust(&mut self, fields: fields::Sust) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(fields.base, step_0, fields.shape, fields.out_of_bounds, false);
        self.store_texel(texel_1, fields.data, fields.components)?;
        Ok(())
    }
    /// Stores a texel's bits.
    #[inline]
    pub(super) fn sust_raw(&mut self, fields: fields::SustRaw) -> Result<()> {
        let step_0 = self.surface_handle(fields.handle);
        let texel_1 = self
            .texel_at(
                fields.base,
                step_0,
                fields.shape,
                fields.out_of_bounds,
                fields.byte_address,
            );
        self.store_texel_bits(texel_1, fields.data, fields.size)?;
        Ok(())
    }
    /// Takes the distance between parts of two words.
    #[inline]
    pub(super) fn vabsdiff(&mut self, fields: fields::Vabsdiff) -> Result<()> {
        let a = self.read(fields.a);
        let step_0 = own::video::video_part(self.ir, a, fields.part_a);
        let x_1 = shared::wide::widen(self.ir, step_0);
        let b = self.read(fields.b);
        let step_2 = own::video::video_part(self.ir, b, fields.part_b);
        let y_3 = shared::wide::widen(self.ir, step_2);
        let c = self.read(fields.c);
        let step_4 = shared::wide::distance(self.ir, x_1, y_3);
        let dest_5 = own::video::video_result(
            self.ir,
            step_4,
            Value::FALSE,
            fields.signed_result,
            fields.saturate,
            fields.second_stage,
            c,
        );
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Takes the distances between four pairs of bytes.
    #[inline]
    pub(super) fn vabsdiff4(&mut self, fields: fields::Vabsdiff4) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = shared::wide::wide(a, b);
        let step_1 = match fields.lanes_a {
            modifiers::LanesA::B0000 => 0x0,
            modifiers::LanesA::B1111 => 0x1111,
            modifiers::LanesA::B2222 => 0x2222,
            modifiers::LanesA::B3333 => 0x3333,
            modifiers::LanesA::B3210 => 0x3210,
            modifiers::LanesA::B4321 => 0x4321,
            modifiers::LanesA::B5432 => 0x5432,
            modifiers::LanesA::B6543 => 0x6543,
            modifiers::LanesA::B3201 => 0x3201,
            modifiers::LanesA::B3012 => 0x3012,
            modifiers::LanesA::B0213 => 0x213,
            modifiers::LanesA::B3120 => 0x3120,
            modifiers::LanesA::B1230 => 0x1230,
            modifiers::LanesA::B2310 => 0x2310,
        };
        let left_2 = shared::bits::pick_bytes(self.ir, step_0, step_1);
        let step_3 = shared::wide::wide(a, b);
        let step_4 = match fields.lanes_b {
            modifiers::LanesB::B4444 => 0x4444,
            modifiers::LanesB::B5555 => 0x5555,
            modifiers::LanesB::B6666 => 0x6666,
            modifiers::LanesB::B7777 => 0x7777,
            modifiers::LanesB::B7654 => 0x7654,
            modifiers::LanesB::B6543 => 0x6543,
            modifiers::LanesB::B5432 => 0x5432,
            modifiers::LanesB::B4321 => 0x4321,
            modifiers::LanesB::B4567 => 0x4567,
            modifiers::LanesB::B6745 => 0x6745,
            modifiers::LanesB::B5476 => 0x5476,
        };
        let right_5 = shared::bits::pick_bytes(self.ir, step_3, step_4);
        let most_6 = if !fields.saturate {
            0xffffffff
        } else {
            if fields.signed_result { 0x7f } else { 0xff }
        };
        let c = self.read(fields.c);
        let step_7 = shared::wide::integer(left_2, fields.signed_a);
        let step_8 = shared::wide::integer(right_5, fields.signed_b);
        let dest_9 = own::video::byte_distances(
            self.ir,
            step_7,
            step_8,
            fields.lane_mask,
            most_6,
            fields.accumulate,
            c,
        );
        self.write(fields.dest, dest_9);
        Ok(())
    }
    /// Adds parts of two words.
    #[inline]
    pub(super) fn vadd(&mut self, fields: fields::Vadd) -> Result<()> {
        let a = self.read(fields.a);
        let step_0 = own::video::video_part(self.ir, a, fields.part_a);
        let x_1 = shared::wide::widen(self.ir, step_0);
        let b = self.read(fields.b);
        let step_2 = own::video::video_part(self.ir, b, fields.part_b);
        let y_3 = shared::wide::widen(self.ir, step_2);
        let sum_4 = shared::wide::add_wide(
            self.ir,
            x_1,
            fields.negate_a,
            y_3,
            fields.negate_b,
            fields.plus_one,
        );
        let c = self.read(fields.c);
        let step_5 = shared::wide::is_negative(self.ir, sum_4);
        let dest_6 = own::video::video_result(
            self.ir,
            sum_4,
            step_5,
            fields.signed_result,
            fields.saturate,
            fields.second_stage,
            c,
        );
        self.write(fields.dest, dest_6);
        Ok(())
    }
    /// Multiplies parts of two words, and adds `c`. The negation of `a` is that of the product.
    #[inline]
    pub(super) fn vmad(&mut self, fields: fields::Vmad) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::video::video_part(self.ir, a, fields.part_a);
        let b = self.read(fields.b);
        let y_1 = own::video::video_part(self.ir, b, fields.part_b);
        let step_2 = x_0.signed || y_1.signed;
        let step_3 = step_2 || fields.negate_a;
        let signed_4 = step_3 || fields.negate_c;
        let c = self.read(fields.c);
        let step_5 = shared::wide::product(self.ir, x_0, y_1);
        let step_6 = shared::wide::integer(c, signed_4);
        let step_7 = shared::wide::widen(self.ir, step_6);
        let sum_8 = shared::wide::add_wide(
            self.ir,
            step_5,
            fields.negate_a,
            step_7,
            fields.negate_c,
            fields.plus_one,
        );
        let step_9 = self
            .ir
            .constant(
                match fields.scale {
                    modifiers::VideoScale::None => 0x0,
                    modifiers::VideoScale::Right7 => 0x7,
                    modifiers::VideoScale::Right15 => 0xf,
                },
            );
        let scaled_10 = shared::shift::scale_down(self.ir, sum_8, step_9, signed_4);
        let negative_11 = if signed_4 {
            shared::wide::is_negative(self.ir, scaled_10)
        } else {
            Value::FALSE
        };
        let dest_12 = if fields.saturate {
            shared::wide::clamp(self.ir, scaled_10, negative_11, 0x20, signed_4)
        } else {
            scaled_10.low
        };
        self.write(fields.dest, dest_12);
        Ok(())
    }
    /// Takes the lesser or the greater of parts of two words.
    #[inline]
    pub(super) fn vmnmx(&mut self, fields: fields::Vmnmx) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::video::video_part(self.ir, a, fields.part_a);
        let b = self.read(fields.b);
        let y_1 = own::video::video_part(self.ir, b, fields.part_b);
        let choice_2 = shared::compare::integer_extreme(
            self.ir,
            x_0,
            y_1,
            !fields.maximum,
        );
        let c = self.read(fields.c);
        let step_3 = shared::wide::is_negative(self.ir, choice_2);
        let dest_4 = own::video::video_result(
            self.ir,
            choice_2,
            step_3,
            fields.signed_result,
            fields.saturate,
            fields.second_stage,
            c,
        );
        self.write(fields.dest, dest_4);
        Ok(())
    }
    /// Polls a predicate across the warp. `dest` gets the ballot.
    #[inline]
    pub(super) fn vote(&mut self, fields: fields::Vote) -> Result<()> {
        let predicate = self.predicate(fields.predicate);
        self.poll_warp(fields.dest, fields.dest_predicate, predicate, fields.poll);
        Ok(())
    }
    /// Compares parts of two words, into a register.
    #[inline]
    pub(super) fn vset(&mut self, fields: fields::Vset) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::video::video_part(self.ir, a, fields.part_a);
        let b = self.read(fields.b);
        let y_1 = own::video::video_part(self.ir, b, fields.part_b);
        let step_2 = shared::compare::compare_integers(
            self.ir,
            x_0,
            fields.integer_comparison,
            y_1,
        );
        let truth_3 = shared::wide::as_integer(self.ir, step_2);
        let c = self.read(fields.c);
        let step_4 = shared::wide::wide(truth_3, Value::ZERO);
        let dest_5 = own::video::video_result(
            self.ir,
            step_4,
            Value::FALSE,
            false,
            false,
            fields.second_stage,
            c,
        );
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Compares parts of two words, into predicates.
    #[inline]
    pub(super) fn vsetp(&mut self, fields: fields::Vsetp) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::video::video_part(self.ir, a, fields.part_a);
        let b = self.read(fields.b);
        let y_1 = own::video::video_part(self.ir, b, fields.part_b);
        let test_2 = shared::compare::compare_integers(
            self.ir,
            x_0,
            fields.integer_comparison,
            y_1,
        );
        let predicate = self.predicate(fields.predicate);
        let dest_predicate_3 = shared::compare::combined(
            self.ir,
            test_2,
            fields.combine,
            predicate,
        );
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_4 = self.ir.not(test_2);
            shared::compare::combined(self.ir, step_4, fields.combine, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_3);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Shifts part of a word left.
    #[inline]
    pub(super) fn vshl(&mut self, fields: fields::Vshl) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::video::video_part(self.ir, a, fields.part_a);
        let b = self.read(fields.b);
        let y_1 = own::video::video_part(self.ir, b, fields.part_b);
        let source_2 = shared::wide::widen(self.ir, x_0);
        let shifted_3 = shared::shift::shift_wide_left(
            self.ir,
            source_2,
            y_1.value,
            0x20,
            fields.wrap,
        );
        let c = self.read(fields.c);
        let step_4 = shared::wide::is_negative(self.ir, source_2);
        let dest_5 = own::video::video_result(
            self.ir,
            shifted_3,
            step_4,
            fields.signed_result,
            fields.saturate,
            fields.second_stage,
            c,
        );
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Shifts part of a word right.
    #[inline]
    pub(super) fn vshr(&mut self, fields: fields::Vshr) -> Result<()> {
        let a = self.read(fields.a);
        let x_0 = own::video::video_part(self.ir, a, fields.part_a);
        let b = self.read(fields.b);
        let y_1 = own::video::video_part(self.ir, b, fields.part_b);
        let source_2 = shared::wide::widen(self.ir, x_0);
        let shifted_3 = shared::shift::shift_wide_right(
            self.ir,
            source_2,
            y_1.value,
            true,
            0x20,
            fields.wrap,
        );
        let c = self.read(fields.c);
        let step_4 = shared::wide::is_negative(self.ir, source_2);
        let dest_5 = own::video::video_result(
            self.ir,
            shifted_3,
            step_4,
            fields.signed_result,
            fields.saturate,
            fields.second_stage,
            c,
        );
        self.write(fields.dest, dest_5);
        Ok(())
    }
}
