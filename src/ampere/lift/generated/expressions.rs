// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! The lifters of the instructions whose meaning is in the spec.
#![allow(clippy::let_unit_value, clippy::unit_arg, reason = "an effect is a value too")]
use crate::Result;
use crate::ir::Value;
use crate::ampere::lift::{Lifter, semantics as own};
use crate::ampere::{Predicate, fields, modifiers};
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
    /// Loads attributes.
    #[inline]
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
    /// Stores attributes.
    #[inline]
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
    /// Combines `b` with global memory atomically, and gives the old value.
    #[inline]
    pub(super) fn atomg(&mut self, fields: fields::Atomg) -> Result<()> {
        let base = self.read_wide(fields.base);
        let uniform_base = self.read_wide(fields.uniform_base);
        let place_0 = self
            .global_address(
                base,
                fields.wide_base,
                uniform_base,
                fields.wide_uniform,
                fields.offset.cast_unsigned(),
                fields.order,
            );
        self.combine_globally(
            fields.dest,
            place_0,
            fields.atomic,
            fields.memory_type,
            fields.b,
        )?;
        Ok(())
    }
    /// Stores `c` to global memory if it holds `b`, and gives the old value.
    #[inline]
    pub(super) fn atomg_cas(&mut self, fields: fields::AtomgCas) -> Result<()> {
        let base = self.read_wide(fields.base);
        let step_0 = own::address::has_two_words(fields.memory_type);
        let step_1 = self.swapping(step_0, fields.b, fields.c);
        let step_2 = self
            .global_memory(base, fields.offset.cast_unsigned(), fields.wide_base);
        self.atomically(fields.dest, step_1, step_2);
        Ok(())
    }
    /// Combines `b` with shared memory atomically, and gives the old value.
    #[inline]
    pub(super) fn atoms(&mut self, fields: fields::Atoms) -> Result<()> {
        let step_0 = own::address::native_type(fields.memory_type)?;
        let update_1 = self.combining(fields.atomic, step_0, fields.b)?;
        let base = self.read(fields.base);
        let uniform_base = self.read(fields.uniform_base);
        let step_2 = own::address::index_sum(self.ir, base, fields.stride, uniform_base);
        let step_3 = self
            .shared_target(step_2, fields.offset.cast_unsigned(), update_1)?;
        self.atomically(fields.dest, update_1, step_3);
        Ok(())
    }
    /// Stores `c` to shared memory if it holds `b`, and gives the old value.
    #[inline]
    pub(super) fn atoms_cas(&mut self, fields: fields::AtomsCas) -> Result<()> {
        let step_0 = own::address::has_two_words(fields.memory_type);
        let update_1 = self.swapping(step_0, fields.b, fields.c);
        let base = self.read(fields.base);
        let step_2 = own::address::index_sum(self.ir, base, fields.stride, Value::ZERO);
        let step_3 = self
            .shared_target(step_2, fields.offset.cast_unsigned(), update_1)?;
        self.atomically(fields.dest, update_1, step_3);
        Ok(())
    }
    /// Meets the other threads of the workgroup.
    #[inline]
    pub(super) fn bar(&mut self, fields: fields::Bar) -> Result<()> {
        self.synchronize(fields.threads)?;
        Ok(())
    }
    /// Copies a barrier to a register, to spill it.
    #[inline]
    pub(super) fn bmov_from(&mut self, fields: fields::BmovFrom) -> Result<()> {
        let dest_0 = Value::ZERO;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Makes a mask of `b` bits, from the bit `a` up.
    #[inline]
    pub(super) fn bmsk(&mut self, fields: fields::Bmsk) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = self.ir.constant(0x1);
        let step_1 = shared::shift::shift_left(self.ir, step_0, b, fields.wrap);
        let step_2 = self.ir.constant(0x1);
        let step_3 = self.ir.isub(step_1, step_2);
        let dest_4 = shared::shift::shift_left(self.ir, step_3, a, fields.wrap);
        self.write(fields.dest, dest_4);
        Ok(())
    }
    /// Reverses the bits of a word.
    #[inline]
    pub(super) fn brev(&mut self, fields: fields::Brev) -> Result<()> {
        let b = self.read(fields.b);
        let dest_0 = self.ir.bit_reverse(b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Reads a clock, or zeros.
    #[inline]
    pub(super) fn cs2r(&mut self, fields: fields::Cs2r) -> Result<()> {
        let dest_0 = self.counter_words(fields.counter, fields.is_pair);
        self.write_words(fields.dest, dest_0);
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
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
        Ok(())
    }
    /// Computes `a * b + c` on doubles, rounding once.
    #[inline]
    pub(super) fn dfma(&mut self, fields: fields::Dfma) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let a = if fields.absolute_a { self.ir.dabs(a) } else { a };
        let a = if fields.negate_a { self.ir.dneg(a) } else { a };
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.absolute_b { self.ir.dabs(b) } else { b };
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let c = self.read_wide(fields.c);
        let c = self.ir.pack_f64(c.low, c.high);
        let c = if fields.absolute_c { self.ir.dabs(c) } else { c };
        let c = if fields.negate_c { self.ir.dneg(c) } else { c };
        let dest_0 = shared::float::double_multiply_add(
            self.ir,
            &self.floats,
            a,
            b,
            c,
            fields.rounding,
        );
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
        Ok(())
    }
    /// Multiplies two doubles.
    #[inline]
    pub(super) fn dmul(&mut self, fields: fields::Dmul) -> Result<()> {
        let a = self.read_wide(fields.a);
        let a = self.ir.pack_f64(a.low, a.high);
        let a = if fields.absolute_a { self.ir.dabs(a) } else { a };
        let a = if fields.negate_a { self.ir.dneg(a) } else { a };
        let b = self.read_wide(fields.b);
        let b = self.ir.pack_f64(b.low, b.high);
        let b = if fields.absolute_b { self.ir.dabs(b) } else { b };
        let b = if fields.negate_b { self.ir.dneg(b) } else { b };
        let dest_0 = shared::float::double_multiply(
            self.ir,
            &self.floats,
            a,
            b,
            fields.rounding,
        );
        let step_1 = shared::float::f64_bits(self.ir, dest_0);
        self.write_all(fields.dest, &[step_1.low, step_1.high]);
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
    /// Converts a float to another format.
    #[inline]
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
        let dest_4 = shared::conversion::float_to_float(
            self.ir,
            &self.floats,
            x_3,
            fields.to_float,
            fields.rounding,
        );
        let step_5 = shared::conversion::converted_bits(self.ir, dest_4);
        self.write_words(fields.dest, step_5);
        Ok(())
    }
    /// Converts two floats to halves, and packs them with `a` high.
    #[inline]
    pub(super) fn f2fp(&mut self, fields: fields::F2fp) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let dest_0 = own::float::pack_rounded(
            self.ir,
            &mut self.floats,
            b,
            a,
            fields.rounding,
        );
        self.write(fields.dest, dest_0);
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
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Computes `a * b + c`, rounding once.
    #[inline(always)]
    pub(super) fn ffma(&mut self, fields: fields::Ffma) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let c = self.read(fields.c);
        let c = if fields.absolute_c { self.ir.fabs(c) } else { c };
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
        self.write(fields.dest, dest_1);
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
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Takes the lesser float if the predicate holds, else the greater. A NaN loses, unless it is kept.
    #[inline]
    pub(super) fn fmnmx(&mut self, fields: fields::Fmnmx) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let predicate = self.predicate(fields.predicate);
        let extreme_0 = shared::float::float_extreme(
            self.ir,
            &mut self.floats,
            a,
            b,
            predicate,
            fields.ftz,
        );
        let dest_1 = if fields.keeps_nan {
            own::float::nan_if_either(self.ir, a, b, extreme_0)
        } else {
            extreme_0
        };
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Multiplies two floats.
    #[inline(always)]
    pub(super) fn fmul(&mut self, fields: fields::Fmul) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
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
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Rounds a float to an integer, in the same format.
    #[inline]
    pub(super) fn frnd(&mut self, fields: fields::Frnd) -> Result<()> {
        let step_0 = if fields.format == modifiers::FloatType::F64 {
            Operand::wide(self.read_wide(fields.b), fields.negate_b, fields.absolute_b)
        } else {
            Operand::new(self.read(fields.b), fields.negate_b, fields.absolute_b)
        };
        let x_1 = shared::conversion::float_operand(
            self.ir,
            &mut self.floats,
            step_0,
            fields.format,
            fields.high_b,
            fields.ftz,
        );
        let step_2 = shared::conversion::integral(
            self.ir,
            &mut self.floats,
            x_1,
            fields.integer_rounding,
        );
        let dest_3 = shared::conversion::float_to_float(
            self.ir,
            &self.floats,
            step_2,
            fields.format,
            modifiers::Rounding::Nearest,
        );
        let step_4 = shared::conversion::converted_bits(self.ir, dest_3);
        self.write_words(fields.dest, step_4);
        Ok(())
    }
    /// Takes the float `a` if the predicate holds, else `b`.
    #[inline]
    pub(super) fn fsel(&mut self, fields: fields::Fsel) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let predicate = self.predicate(fields.predicate);
        let dest_0 = self.ir.select(predicate, a, b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Compares two floats, and gives 1.0 or 0.
    #[inline]
    pub(super) fn fset(&mut self, fields: fields::Fset) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let a = if fields.negate_a { self.ir.fneg(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let predicate = self.predicate(fields.predicate);
        let step_0 = shared::compare::compare_floats(
            self.ir,
            &mut self.floats,
            a,
            fields.comparison,
            b,
            fields.ftz,
        );
        let step_1 = shared::compare::combined(
            self.ir,
            step_0,
            fields.combine,
            predicate,
        );
        let dest_2 = shared::compare::as_boolean(self.ir, step_1, true);
        let step_3 = shared::compare::boolean_bits(dest_2);
        self.write(fields.dest, step_3);
        Ok(())
    }
    /// Compares two floats, into predicates.
    #[inline]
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
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Adds two pairs of halves.
    #[inline]
    pub(super) fn hadd2(&mut self, fields: fields::Hadd2) -> Result<()> {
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
        let step_2 = shared::half::packing(fields.output, fields.saturate, Value::ZERO);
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
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, fields.absolute_a),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.swizzle_b,
        );
        let step_2 = shared::half::halves(
            Operand::new(c, fields.negate_c, fields.absolute_c),
            fields.swizzle_c,
        );
        let step_3 = shared::half::packing(fields.output, fields.saturate, Value::ZERO);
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
    /// Computes `a * b + c` on pairs of halves, in the matrix unit. NVIDIA's compiler loads constants with it.
    #[inline]
    pub(super) fn hfma2_mma(&mut self, fields: fields::Hfma2Mma) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, false),
            modifiers::Swizzle::H1H0,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, false, false),
            modifiers::Swizzle::H1H0,
        );
        let step_2 = shared::half::halves(
            Operand::new(c, false, false),
            modifiers::Swizzle::H1H0,
        );
        let step_3 = shared::half::packing(
            modifiers::HalfOutput::Packed,
            false,
            Value::ZERO,
        );
        let dest_4 = shared::half::half_multiply_add(
            self.ir,
            &mut self.floats,
            step_0,
            step_1,
            step_2,
            modifiers::Denormals::Keep,
            step_3,
        );
        self.write(fields.dest, dest_4);
        Ok(())
    }
    /// Takes the lesser half in each lane if the predicate holds, else the greater.
    #[inline]
    pub(super) fn hmnmx2(&mut self, fields: fields::Hmnmx2) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let predicate = self.predicate(fields.predicate);
        let step_0 = shared::half::halves(
            Operand::new(a, fields.negate_a, fields.absolute_a),
            fields.swizzle_a,
        );
        let step_1 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            fields.swizzle_b,
        );
        let dest_2 = own::float::half_extreme(
            self.ir,
            &self.floats,
            step_0,
            step_1,
            predicate,
            fields.ftz,
            fields.keeps_nan,
        );
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Multiplies two pairs of halves.
    #[inline]
    pub(super) fn hmul2(&mut self, fields: fields::Hmul2) -> Result<()> {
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
        let step_2 = shared::half::packing(
            modifiers::HalfOutput::Packed,
            fields.saturate,
            Value::ZERO,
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
        let dest_complement = if fields.dest_complement == Predicate::TRUE {
            Value::TRUE
        } else {
            if fields.both_lanes { self.ir.not(dest_predicate_5) } else { high_4 }
        };
        self.write_predicate(fields.dest_predicate, dest_predicate_5);
        self.write_predicate(fields.dest_complement, dest_complement);
        Ok(())
    }
    /// Converts an integer to a float.
    #[inline]
    pub(super) fn i2f(&mut self, fields: fields::I2f) -> Result<()> {
        let step_0 = if shared::conversion::is_wide(fields.from_integer) {
            Operand::wide(self.read_wide(fields.b), false, false)
        } else {
            Operand::new(self.read(fields.b), false, false)
        };
        let dest_1 = shared::conversion::integer_to_float(
            self.ir,
            step_0,
            fields.from_integer,
            fields.byte,
            fields.to_float,
            fields.rounding,
        )?;
        let step_2 = shared::conversion::converted_bits(self.ir, dest_1);
        self.write_words(fields.dest, step_2);
        Ok(())
    }
    /// Converts a word to a float, in the arithmetic unit.
    #[inline]
    pub(super) fn i2fp(&mut self, fields: fields::I2fp) -> Result<()> {
        let b = self.read(fields.b);
        let step_0 = if fields.signed {
            modifiers::IntegerType::S32
        } else {
            modifiers::IntegerType::U32
        };
        let dest_1 = shared::conversion::integer_to_float(
            self.ir,
            Operand::new(b, false, false),
            step_0,
            modifiers::Byte::B0,
            modifiers::FloatType::F32,
            fields.rounding,
        )?;
        let step_2 = shared::conversion::converted_bits(self.ir, dest_1);
        self.write_words(fields.dest, step_2);
        Ok(())
    }
    /// Takes the magnitude of an integer.
    #[inline]
    pub(super) fn iabs(&mut self, fields: fields::Iabs) -> Result<()> {
        let b = self.read(fields.b);
        let dest_0 = self.ir.iabs(b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Adds three words.
    #[inline]
    pub(super) fn iadd3(&mut self, fields: fields::Iadd3) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let carry = self.predicate(fields.carry);
        let second_carry = self.predicate(fields.second_carry);
        let sum_0 = own::integer::terms(
            Operand::new(a, fields.negate_a, false),
            Operand::new(b, fields.negate_b, false),
            Operand::new(c, fields.negate_c, false),
            fields.extended,
            carry,
            second_carry,
        );
        let dest_1 = own::integer::total(self.ir, sum_0);
        let dest_carry = if fields.dest_carry == Predicate::TRUE {
            Value::TRUE
        } else {
            own::integer::carries(self.ir, sum_0, false)
        };
        let second_dest_carry = if fields.second_dest_carry == Predicate::TRUE {
            Value::TRUE
        } else {
            own::integer::carries(self.ir, sum_0, true)
        };
        self.write_predicate(fields.dest_carry, dest_carry);
        self.write_predicate(fields.second_dest_carry, second_dest_carry);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Adds the dot product of the bytes of `a` and `b` to `c`.
    #[inline]
    pub(super) fn idp(&mut self, fields: fields::Idp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::wide::integer(a, fields.signed_a);
        let step_1 = shared::wide::integer(b, fields.signed_b);
        let dest_2 = shared::wide::dot_product(self.ir, step_0, 0x8, step_1, 0x0, c);
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Computes the low word of `a * b + c`.
    #[inline]
    pub(super) fn imad(&mut self, fields: fields::Imad) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let carry = self.predicate(fields.carry);
        let step_0 = self.ir.imul(a, b);
        let step_1 = own::integer::terms(
            Operand::new(step_0, false, false),
            Operand::new(c, fields.negate_c, false),
            Operand::new(Value::ZERO, false, false),
            fields.extended,
            carry,
            Value::FALSE,
        );
        let dest_2 = own::integer::total(self.ir, step_1);
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Adds the whole product of `a` and `b` to the 64 bits of `c`.
    #[inline]
    pub(super) fn imad_wide(&mut self, fields: fields::ImadWide) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read_wide(fields.c);
        let step_0 = shared::wide::integer(a, fields.signed);
        let step_1 = shared::wide::integer(b, fields.signed);
        let step_2 = shared::wide::product(self.ir, step_0, step_1);
        let dest_3 = own::address::wide_sum(self.ir, step_2, c);
        self.write_all(fields.dest, &[dest_3.low, dest_3.high]);
        Ok(())
    }
    /// Takes the lesser integer if the predicate holds, else the greater.
    #[inline]
    pub(super) fn imnmx(&mut self, fields: fields::Imnmx) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let predicate = self.predicate(fields.predicate);
        let dest_0 = shared::compare::word_extreme(
            self.ir,
            a,
            b,
            predicate,
            fields.signed,
        );
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Interpolates an attribute. One with perspective comes divided by w.
    #[inline]
    pub(super) fn ipa(&mut self, fields: fields::Ipa) -> Result<()> {
        let sample_offset = self.read(fields.sample_offset);
        let step_0 = if fields.mode == modifiers::InterpolationMode::Constant {
            modifiers::InterpolationMode::Constant
        } else {
            modifiers::InterpolationMode::Pass
        };
        let dest_1 = self
            .interpolated(
                Value::ZERO,
                fields.offset.cast_unsigned(),
                step_0,
                fields.location,
                Value::ZERO,
                sample_offset,
            )?;
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Reads the buffer between stages: usually a vertex's handle.
    #[inline]
    pub(super) fn isberd(&mut self, fields: fields::Isberd) -> Result<()> {
        let base = self.read(fields.base);
        let step_0 = self.ir.constant(fields.offset.cast_unsigned());
        let dest_1 = self.ir.iadd(base, step_0);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Compares two integers, into predicates.
    #[inline]
    pub(super) fn isetp(&mut self, fields: fields::Isetp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let own_0 = shared::compare::compare_words(
            self.ir,
            a,
            fields.integer_comparison,
            b,
            fields.signed,
        );
        let low_test = self.predicate(fields.low_test);
        let test_2 = if fields.continues {
            let step_1 = self.ir.ieq(a, b);
            self.ir.select(step_1, low_test, own_0)
        } else {
            own_0
        };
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
    /// Discards the fragment. The thread runs on as a helper.
    #[inline]
    pub(super) fn kill(&mut self, fields: fields::Kill) -> Result<()> {
        let predicate = self.predicate(fields.predicate);
        self.discard_if(predicate)?;
        Ok(())
    }
    /// Loads from a constant buffer.
    #[inline]
    pub(super) fn ldc(&mut self, fields: fields::Ldc) -> Result<()> {
        let base = self.read(fields.base);
        self.load_from_buffer(
            fields.dest,
            fields.buffer,
            base,
            fields.offset.cast_unsigned(),
            fields.size,
            fields.indexing,
        );
        Ok(())
    }
    /// Loads from `base` bytes after `b`, in a constant buffer that a pair of uniform registers describes.
    #[inline]
    pub(super) fn ldc_bindless(&mut self, fields: fields::LdcBindless) -> Result<()> {
        let base = self.read(fields.base);
        self.load_after(fields.dest, fields.b, base, fields.size);
        Ok(())
    }
    /// Loads from global memory. A false predicate gives zeros.
    #[inline]
    pub(super) fn ldg(&mut self, fields: fields::Ldg) -> Result<()> {
        let base = self.read_wide(fields.base);
        let uniform_base = self.read_wide(fields.uniform_base);
        let place_0 = self
            .global_address(
                base,
                fields.wide_base,
                uniform_base,
                fields.wide_uniform,
                fields.offset.cast_unsigned(),
                fields.order,
            );
        let predicate = self.predicate(fields.predicate);
        self.load_where(predicate, fields.dest, place_0, fields.size);
        Ok(())
    }
    /// Loads from local memory.
    #[inline]
    pub(super) fn ldl(&mut self, fields: fields::Ldl) -> Result<()> {
        let base = self.read(fields.base);
        let uniform_base = self.read(fields.uniform_base);
        let step_0 = own::address::index_sum(
            self.ir,
            base,
            modifiers::Stride::X1,
            uniform_base,
        );
        let step_1 = self
            .local_memory(step_0, fields.offset.cast_unsigned(), fields.size)?;
        self.load_registers(fields.dest, step_1, fields.size);
        Ok(())
    }
    /// Loads from shared memory.
    #[inline]
    pub(super) fn lds(&mut self, fields: fields::Lds) -> Result<()> {
        let base = self.read(fields.base);
        let uniform_base = self.read(fields.uniform_base);
        let step_0 = own::address::index_sum(self.ir, base, fields.stride, uniform_base);
        let step_1 = self
            .shared_memory(step_0, fields.offset.cast_unsigned(), fields.size)?;
        self.load_registers(fields.dest, step_1, fields.size);
        Ok(())
    }
    /// Computes `(a << shift) + b`, for an address. The `-` of `a` applies after the shift.
    #[inline]
    pub(super) fn lea(&mut self, fields: fields::Lea) -> Result<()> {
        let a = self.read(fields.a);
        let c = self.read(fields.c);
        let shifted_4 = if fields.high {
            let step_1 = if fields.extends_sign {
                let step_0 = self.ir.constant(0x1f);
                self.ir.sshr(a, step_0)
            } else {
                c
            };
            let step_2 = self.ir.constant(fields.shift);
            self.ir.funnel_left(a, step_1, step_2)
        } else {
            let step_3 = self.ir.constant(fields.shift);
            self.ir.shl(a, step_3)
        };
        let b = self.read(fields.b);
        let carry = self.predicate(fields.carry);
        let step_5 = shared::operand::negated_if(fields.negate_a, shifted_4);
        let sum_6 = own::integer::terms(
            step_5,
            Operand::new(b, fields.negate_b, false),
            Operand::new(Value::ZERO, false, false),
            fields.extended,
            carry,
            Value::FALSE,
        );
        let dest_7 = own::integer::total(self.ir, sum_6);
        let dest_carry = if fields.dest_carry == Predicate::TRUE {
            Value::TRUE
        } else {
            own::integer::carries(self.ir, sum_6, false)
        };
        self.write_predicate(fields.dest_carry, dest_carry);
        self.write(fields.dest, dest_7);
        Ok(())
    }
    /// Combines the bits of three words by a truth table. The predicate result says that some bit is set.
    #[inline]
    pub(super) fn lop3(&mut self, fields: fields::Lop3) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_0 = shared::truth_table::truth_table(self.ir, a, b, c, fields.table);
        let predicate = self.predicate(fields.predicate);
        let dest_predicate = if fields.dest_predicate == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_1 = self.ir.ine(dest_0, Value::ZERO);
            let step_2 = if fields.needs_both {
                modifiers::Combination::And
            } else {
                modifiers::Combination::Or
            };
            shared::compare::combined(self.ir, step_1, step_2, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Finds the active lanes that have the same `a`. The predicate says that all do.
    #[inline]
    pub(super) fn match_lanes(&mut self, fields: fields::MatchLanes) -> Result<()> {
        let a = self.read_wide(fields.a);
        let alike_0 = self.lanes_alike(a, fields.wide_data, fields.any);
        let dest_1 = alike_0;
        let dest_predicate = if fields.dest_predicate == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_2 = self.active_lanes();
            self.ir.ieq(alike_0, step_2)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate);
        self.write(fields.dest, dest_1);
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
    /// Approximates a function. An angle is in turns.
    #[inline(always)]
    pub(super) fn mufu(&mut self, fields: fields::Mufu) -> Result<()> {
        let step_0 = fields.function != modifiers::Function::Reciprocal64h;
        let step_1 = !fields.half && step_0;
        let step_2 = fields.function != modifiers::Function::InverseSqrt64h;
        let ftz_3 = step_1 && step_2;
        let b = self.read(fields.b);
        let step_4 = if !fields.half {
            modifiers::Swizzle::F32
        } else {
            if fields.high_b {
                modifiers::Swizzle::H1H1
            } else {
                modifiers::Swizzle::H0H0
            }
        };
        let step_5 = shared::half::halves(
            Operand::new(b, fields.negate_b, fields.absolute_b),
            step_4,
        );
        let x_6 = own::float::low_lane(self.ir, &self.floats, step_5, ftz_3);
        let result_9 = match fields.function {
            modifiers::Function::Cos => {
                let step_7 = own::float::radians(self.ir, &self.floats, x_6);
                self.ir.cos(step_7)
            }
            modifiers::Function::Sin => {
                let step_8 = own::float::radians(self.ir, &self.floats, x_6);
                self.ir.sin(step_8)
            }
            modifiers::Function::Exp2 => self.ir.exp2(x_6),
            modifiers::Function::Log2 => self.ir.log2(x_6),
            modifiers::Function::Reciprocal => self.ir.rcp(x_6),
            modifiers::Function::InverseSqrt => self.ir.rsq(x_6),
            modifiers::Function::Sqrt => self.ir.sqrt(x_6),
            modifiers::Function::Tanh => self.ir.tanh(x_6),
            modifiers::Function::Reciprocal64h => self.ir.rcp_high_word(x_6),
            modifiers::Function::InverseSqrt64h => self.ir.rsq_high_word(x_6),
        };
        let dest_10 = if fields.half {
            self.ir.pack_halves(result_9, Value::ZERO)
        } else {
            shared::float::flush(self.ir, &self.floats, result_9, ftz_3)
        };
        self.write(fields.dest, dest_10);
        Ok(())
    }
    /// Emits a vertex or ends a strip, in the stream `b`. With neither it closes the output.
    #[inline]
    pub(super) fn out(&mut self, fields: fields::Out) -> Result<()> {
        let b = self.read(fields.b);
        self.emit_to_stream(b, fields.emit, fields.cut)?;
        let dest_0 = Value::ZERO;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Copies the predicates that the mask `b` names into the low byte of `a`.
    #[inline]
    pub(super) fn p2r(&mut self, fields: fields::P2r) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let dest_0 = self.predicates_to_bits(a, b, modifiers::Byte::B0, false);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Reads a fact about the pixel's samples.
    #[inline]
    pub(super) fn pixld(&mut self, fields: fields::Pixld) -> Result<()> {
        let dest_0 = self.pixel_fact(fields.pixel_query, Value::ZERO, 0x0)?;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Combines three predicates by two truth tables.
    #[inline]
    pub(super) fn plop3(&mut self, fields: fields::Plop3) -> Result<()> {
        let first = self.predicate(fields.first);
        let second = self.predicate(fields.second);
        let third = self.predicate(fields.third);
        let dest_predicate_0 = own::integer::predicate_table(
            self.ir,
            first,
            second,
            third,
            fields.table,
        );
        let second_dest_predicate_1 = own::integer::predicate_table(
            self.ir,
            first,
            second,
            third,
            fields.second_table,
        );
        self.write_predicate(fields.dest_predicate, dest_predicate_0);
        self.write_predicate(fields.second_dest_predicate, second_dest_predicate_1);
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
    /// Sets the predicates that the mask `b` names from the low byte of `a`.
    #[inline]
    pub(super) fn r2p(&mut self, fields: fields::R2p) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        self.bits_to_predicates(a, b, modifiers::Byte::B0, false);
        Ok(())
    }
    /// Copies a word on which the threads agree to a uniform register.
    #[inline]
    pub(super) fn r2ur(&mut self, fields: fields::R2ur) -> Result<()> {
        let a = self.read(fields.a);
        let dest_0 = a;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Combines a value with global memory atomically.
    #[inline]
    pub(super) fn red(&mut self, fields: fields::Red) -> Result<()> {
        let base = self.read_wide(fields.base);
        let uniform_base = self.read_wide(fields.uniform_base);
        let place_0 = self
            .global_address(
                base,
                fields.wide_base,
                uniform_base,
                fields.wide_uniform,
                fields.offset.cast_unsigned(),
                fields.order,
            );
        self.combine_globally(
            crate::sass::operand::Register::ZERO,
            place_0,
            fields.atomic,
            fields.memory_type,
            fields.data,
        )?;
        Ok(())
    }
    /// Combines the `a` of every active lane.
    #[inline]
    pub(super) fn redux(&mut self, fields: fields::Redux) -> Result<()> {
        let a = self.read(fields.a);
        let dest_0 = self.reduce_lanes(a, fields.warp_operation, fields.signed);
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
    /// Reads a special register on which the threads agree.
    #[inline]
    pub(super) fn s2ur(&mut self, fields: fields::S2ur) -> Result<()> {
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
    /// Extends the low `b` bits of `a`.
    #[inline]
    pub(super) fn sgxt(&mut self, fields: fields::Sgxt) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_1 = if fields.wrap {
            let step_0 = self.ir.constant(0x1f);
            self.ir.bit_and(b, step_0)
        } else {
            b
        };
        let dest_2 = shared::bits::extract_bits(
            self.ir,
            a,
            Value::ZERO,
            step_1,
            fields.signed,
        );
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Shifts the 64 bits `c:a` by `b`, and takes one word.
    #[inline]
    pub(super) fn shf(&mut self, fields: fields::Shf) -> Result<()> {
        let step_0 = fields.shift_type == modifiers::ShiftType::S64;
        let step_1 = fields.shift_type == modifiers::ShiftType::U64;
        let is_long_2 = step_0 || step_1;
        let step_3 = fields.shift_type == modifiers::ShiftType::S64;
        let step_4 = fields.shift_type == modifiers::ShiftType::S32;
        let signed_5 = step_3 || step_4;
        let limit_6 = if is_long_2 { 0x40 } else { 0x20 };
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_15 = if fields.right == fields.high {
            let count_8 = if is_long_2 && fields.wrap {
                let step_7 = self.ir.constant(0x3f);
                self.ir.bit_and(b, step_7)
            } else {
                b
            };
            if fields.right {
                let step_9 = fields.wrap && !is_long_2;
                shared::shift::shift_right(self.ir, c, count_8, signed_5, step_9)
            } else {
                let step_10 = fields.wrap && !is_long_2;
                shared::shift::shift_left(self.ir, a, count_8, step_10)
            }
        } else {
            if fields.right {
                let step_11 = shared::wide::wide(a, c);
                let step_12 = shared::shift::shift_wide_right(
                    self.ir,
                    step_11,
                    b,
                    signed_5,
                    limit_6,
                    fields.wrap,
                );
                step_12.low
            } else {
                let step_13 = shared::wide::wide(a, c);
                let step_14 = shared::shift::shift_wide_left(
                    self.ir,
                    step_13,
                    b,
                    limit_6,
                    fields.wrap,
                );
                step_14.high
            }
        };
        self.write(fields.dest, dest_15);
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
    /// Stores to global memory.
    #[inline]
    pub(super) fn stg(&mut self, fields: fields::Stg) -> Result<()> {
        let base = self.read_wide(fields.base);
        let uniform_base = self.read_wide(fields.uniform_base);
        let step_0 = self
            .global_address(
                base,
                fields.wide_base,
                uniform_base,
                fields.wide_uniform,
                fields.offset.cast_unsigned(),
                fields.order,
            );
        self.store_registers(fields.data, step_0, fields.size);
        Ok(())
    }
    /// Stores to local memory.
    #[inline]
    pub(super) fn stl(&mut self, fields: fields::Stl) -> Result<()> {
        let base = self.read(fields.base);
        let uniform_base = self.read(fields.uniform_base);
        let step_0 = own::address::index_sum(
            self.ir,
            base,
            modifiers::Stride::X1,
            uniform_base,
        );
        let step_1 = self
            .local_memory(step_0, fields.offset.cast_unsigned(), fields.size)?;
        self.store_registers(fields.data, step_1, fields.size);
        Ok(())
    }
    /// Stores to shared memory.
    #[inline]
    pub(super) fn sts(&mut self, fields: fields::Sts) -> Result<()> {
        let base = self.read(fields.base);
        let uniform_base = self.read(fields.uniform_base);
        let step_0 = own::address::index_sum(self.ir, base, fields.stride, uniform_base);
        let step_1 = self
            .shared_memory(step_0, fields.offset.cast_unsigned(), fields.size)?;
        self.store_registers(fields.data, step_1, fields.size);
        Ok(())
    }
    /// Combines `b` with a texel atomically, and gives the old value.
    #[inline]
    pub(super) fn suatom(&mut self, fields: fields::Suatom) -> Result<()> {
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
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
            false,
            b,
        )?;
        Ok(())
    }
    /// Stores the value after `b` to a texel that holds `b`, and gives the old value.
    #[inline]
    pub(super) fn suatom_cas(&mut self, fields: fields::SuatomCas) -> Result<()> {
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
        let texel_1 = self
            .texel_at(
                fields.base,
                step_0,
                fields.shape,
                fields.out_of_bounds,
                fields.byte_address,
            );
        let b = self.read_wide(fields.b);
        self.swap_texel(fields.dest, texel_1, fields.atomic_type, false, b)?;
        Ok(())
    }
    /// Loads a texel, converted from the surface's format.
    #[inline]
    pub(super) fn suld(&mut self, fields: fields::Suld) -> Result<()> {
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
        let step_1 = self
            .texel_at(fields.base, step_0, fields.shape, fields.out_of_bounds, false);
        self.load_texel(fields.dest, step_1, fields.components)?;
        Ok(())
    }
    /// Loads a texel's bits.
    #[inline]
    pub(super) fn suld_raw(&mut self, fields: fields::SuldRaw) -> Result<()> {
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
        let step_1 = self
            .texel_at(fields.base, step_0, fields.shape, fields.out_of_bounds, false);
        self.load_texel_bits(fields.dest, step_1, fields.size)?;
        Ok(())
    }
    /// Combines a value with a texel atomically.
    #[inline]
    pub(super) fn sured(&mut self, fields: fields::Sured) -> Result<()> {
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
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
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
        let step_1 = self
            .texel_at(fields.base, step_0, fields.shape, fields.out_of_bounds, false);
        self.store_texel(step_1, fields.data, fields.components)?;
        Ok(())
    }
    /// Stores a texel's bits.
    #[inline]
    pub(super) fn sust_raw(&mut self, fields: fields::SustRaw) -> Result<()> {
        let handle = self.read(fields.handle);
        let step_0 = self.handle_of(handle);
        let step_1 = self
            .texel_at(fields.base, step_0, fields.shape, fields.out_of_bounds, false);
        self.store_texel_bits(step_1, fields.data, fields.size)?;
        Ok(())
    }
    /// Makes a mask of `b` bits, from the bit `a` up. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn ubmsk(&mut self, fields: fields::Ubmsk) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_0 = self.ir.constant(0x1);
        let step_1 = shared::shift::shift_left(self.ir, step_0, b, fields.wrap);
        let step_2 = self.ir.constant(0x1);
        let step_3 = self.ir.isub(step_1, step_2);
        let dest_4 = shared::shift::shift_left(self.ir, step_3, a, fields.wrap);
        self.write(fields.dest, dest_4);
        Ok(())
    }
    /// Reverses the bits of a word. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn ubrev(&mut self, fields: fields::Ubrev) -> Result<()> {
        let b = self.read(fields.b);
        let dest_0 = self.ir.bit_reverse(b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Converts two floats to halves, and packs them with `a` high. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uf2fp(&mut self, fields: fields::Uf2fp) -> Result<()> {
        let a = self.read(fields.a);
        let a = if fields.absolute_a { self.ir.fabs(a) } else { a };
        let b = self.read(fields.b);
        let b = if fields.absolute_b { self.ir.fabs(b) } else { b };
        let b = if fields.negate_b { self.ir.fneg(b) } else { b };
        let dest_0 = own::float::pack_rounded(
            self.ir,
            &mut self.floats,
            b,
            a,
            fields.rounding,
        );
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Finds the highest bit that is not a sign bit, or gives all ones. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uflo(&mut self, fields: fields::Uflo) -> Result<()> {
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
        self.write(fields.dest, dest_5);
        Ok(())
    }
    /// Adds three words. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uiadd3(&mut self, fields: fields::Uiadd3) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let carry = self.predicate(fields.carry);
        let second_carry = self.predicate(fields.second_carry);
        let sum_0 = own::integer::terms(
            Operand::new(a, fields.negate_a, false),
            Operand::new(b, fields.negate_b, false),
            Operand::new(c, fields.negate_c, false),
            fields.extended,
            carry,
            second_carry,
        );
        let dest_1 = own::integer::total(self.ir, sum_0);
        let dest_carry = if fields.dest_carry == Predicate::TRUE {
            Value::TRUE
        } else {
            own::integer::carries(self.ir, sum_0, false)
        };
        let second_dest_carry = if fields.second_dest_carry == Predicate::TRUE {
            Value::TRUE
        } else {
            own::integer::carries(self.ir, sum_0, true)
        };
        self.write_predicate(fields.dest_carry, dest_carry);
        self.write_predicate(fields.second_dest_carry, second_dest_carry);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Computes the low word of `a * b + c`. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uimad(&mut self, fields: fields::Uimad) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let carry = self.predicate(fields.carry);
        let step_0 = self.ir.imul(a, b);
        let step_1 = own::integer::terms(
            Operand::new(step_0, false, false),
            Operand::new(c, fields.negate_c, false),
            Operand::new(Value::ZERO, false, false),
            fields.extended,
            carry,
            Value::FALSE,
        );
        let dest_2 = own::integer::total(self.ir, step_1);
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Adds the whole product of `a` and `b` to the 64 bits of `c`. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uimad_wide(&mut self, fields: fields::UimadWide) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read_wide(fields.c);
        let step_0 = shared::wide::integer(a, fields.signed);
        let step_1 = shared::wide::integer(b, fields.signed);
        let step_2 = shared::wide::product(self.ir, step_0, step_1);
        let dest_3 = own::address::wide_sum(self.ir, step_2, c);
        self.write_all(fields.dest, &[dest_3.low, dest_3.high]);
        Ok(())
    }
    /// Compares two integers, into predicates. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uisetp(&mut self, fields: fields::Uisetp) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let own_0 = shared::compare::compare_words(
            self.ir,
            a,
            fields.integer_comparison,
            b,
            fields.signed,
        );
        let low_test = self.predicate(fields.low_test);
        let test_2 = if fields.continues {
            let step_1 = self.ir.ieq(a, b);
            self.ir.select(step_1, low_test, own_0)
        } else {
            own_0
        };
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
    /// Loads uniform registers from `base` bytes after the constant `b`.
    #[inline]
    pub(super) fn uldc(&mut self, fields: fields::Uldc) -> Result<()> {
        let base = self.read(fields.base);
        self.load_after(fields.dest, fields.b, base, fields.size);
        Ok(())
    }
    /// Loads uniform registers from global memory that never changes. A false predicate gives zeros.
    #[inline]
    pub(super) fn uldc_global(&mut self, fields: fields::UldcGlobal) -> Result<()> {
        let base = self.read_wide(fields.base);
        let predicate = self.predicate(fields.predicate);
        let step_0 = self.global_memory(base, fields.offset.cast_unsigned(), true);
        self.load_where(predicate, fields.dest, step_0, fields.size);
        Ok(())
    }
    /// Computes `(a << shift) + b`, for an address. The `-` of `a` applies after the shift. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn ulea(&mut self, fields: fields::Ulea) -> Result<()> {
        let a = self.read(fields.a);
        let c = self.read(fields.c);
        let shifted_4 = if fields.high {
            let step_1 = if fields.extends_sign {
                let step_0 = self.ir.constant(0x1f);
                self.ir.sshr(a, step_0)
            } else {
                c
            };
            let step_2 = self.ir.constant(fields.shift);
            self.ir.funnel_left(a, step_1, step_2)
        } else {
            let step_3 = self.ir.constant(fields.shift);
            self.ir.shl(a, step_3)
        };
        let b = self.read(fields.b);
        let carry = self.predicate(fields.carry);
        let step_5 = shared::operand::negated_if(fields.negate_a, shifted_4);
        let sum_6 = own::integer::terms(
            step_5,
            Operand::new(b, fields.negate_b, false),
            Operand::new(Value::ZERO, false, false),
            fields.extended,
            carry,
            Value::FALSE,
        );
        let dest_7 = own::integer::total(self.ir, sum_6);
        let dest_carry = if fields.dest_carry == Predicate::TRUE {
            Value::TRUE
        } else {
            own::integer::carries(self.ir, sum_6, false)
        };
        self.write_predicate(fields.dest_carry, dest_carry);
        self.write(fields.dest, dest_7);
        Ok(())
    }
    /// Combines the bits of three words by a truth table. The predicate result says that some bit is set. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn ulop3(&mut self, fields: fields::Ulop3) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_0 = shared::truth_table::truth_table(self.ir, a, b, c, fields.table);
        let predicate = self.predicate(fields.predicate);
        let dest_predicate = if fields.dest_predicate == Predicate::TRUE {
            Value::TRUE
        } else {
            let step_1 = self.ir.ine(dest_0, Value::ZERO);
            let step_2 = if fields.needs_both {
                modifiers::Combination::And
            } else {
                modifiers::Combination::Or
            };
            shared::compare::combined(self.ir, step_1, step_2, predicate)
        };
        self.write_predicate(fields.dest_predicate, dest_predicate);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Copies a word to a uniform register.
    #[inline]
    pub(super) fn umov(&mut self, fields: fields::Umov) -> Result<()> {
        let b = self.read(fields.b);
        let dest_0 = b;
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Combines three predicates by two truth tables. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uplop3(&mut self, fields: fields::Uplop3) -> Result<()> {
        let first = self.predicate(fields.first);
        let second = self.predicate(fields.second);
        let third = self.predicate(fields.third);
        let dest_predicate_0 = own::integer::predicate_table(
            self.ir,
            first,
            second,
            third,
            fields.table,
        );
        let second_dest_predicate_1 = own::integer::predicate_table(
            self.ir,
            first,
            second,
            third,
            fields.second_table,
        );
        self.write_predicate(fields.dest_predicate, dest_predicate_0);
        self.write_predicate(fields.second_dest_predicate, second_dest_predicate_1);
        Ok(())
    }
    /// Counts the set bits. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn upopc(&mut self, fields: fields::Upopc) -> Result<()> {
        let b = self.read(fields.b);
        let b = if fields.invert_b { self.ir.bit_not(b) } else { b };
        let dest_0 = self.ir.bit_count(b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Picks four of the eight bytes of `c:a`, as `b` selects. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn uprmt(&mut self, fields: fields::Uprmt) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let step_0 = shared::wide::wide(a, c);
        let dest_1 = shared::bits::permute(self.ir, step_0, b, fields.permutation);
        self.write(fields.dest, dest_1);
        Ok(())
    }
    /// Takes `a` if the predicate holds, else `b`. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn usel(&mut self, fields: fields::Usel) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let predicate = self.predicate(fields.predicate);
        let dest_0 = self.ir.select(predicate, a, b);
        self.write(fields.dest, dest_0);
        Ok(())
    }
    /// Extends the low `b` bits of `a`. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn usgxt(&mut self, fields: fields::Usgxt) -> Result<()> {
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let step_1 = if fields.wrap {
            let step_0 = self.ir.constant(0x1f);
            self.ir.bit_and(b, step_0)
        } else {
            b
        };
        let dest_2 = shared::bits::extract_bits(
            self.ir,
            a,
            Value::ZERO,
            step_1,
            fields.signed,
        );
        self.write(fields.dest, dest_2);
        Ok(())
    }
    /// Shifts the 64 bits `c:a` by `b`, and takes one word. It works on uniform registers and predicates.
    #[inline]
    pub(super) fn ushf(&mut self, fields: fields::Ushf) -> Result<()> {
        let step_0 = fields.shift_type == modifiers::ShiftType::S64;
        let step_1 = fields.shift_type == modifiers::ShiftType::U64;
        let is_long_2 = step_0 || step_1;
        let step_3 = fields.shift_type == modifiers::ShiftType::S64;
        let step_4 = fields.shift_type == modifiers::ShiftType::S32;
        let signed_5 = step_3 || step_4;
        let limit_6 = if is_long_2 { 0x40 } else { 0x20 };
        let a = self.read(fields.a);
        let b = self.read(fields.b);
        let c = self.read(fields.c);
        let dest_15 = if fields.right == fields.high {
            let count_8 = if is_long_2 && fields.wrap {
                let step_7 = self.ir.constant(0x3f);
                self.ir.bit_and(b, step_7)
            } else {
                b
            };
            if fields.right {
                let step_9 = fields.wrap && !is_long_2;
                shared::shift::shift_right(self.ir, c, count_8, signed_5, step_9)
            } else {
                let step_10 = fields.wrap && !is_long_2;
                shared::shift::shift_left(self.ir, a, count_8, step_10)
            }
        } else {
            if fields.right {
                let step_11 = shared::wide::wide(a, c);
                let step_12 = shared::shift::shift_wide_right(
                    self.ir,
                    step_11,
                    b,
                    signed_5,
                    limit_6,
                    fields.wrap,
                );
                step_12.low
            } else {
                let step_13 = shared::wide::wide(a, c);
                let step_14 = shared::shift::shift_wide_left(
                    self.ir,
                    step_13,
                    b,
                    limit_6,
                    fields.wrap,
                );
                step_14.high
            }
        };
        self.write(fields.dest, dest_15);
        Ok(())
    }
    /// Polls a predicate across the warp. `dest` gets the ballot.
    #[inline]
    pub(super) fn vote(&mut self, fields: fields::Vote) -> Result<()> {
        let predicate = self.predicate(fields.predicate);
        self.poll_warp(fields.dest, fields.dest_predicate, predicate, fields.poll);
        Ok(())
    }
    /// Polls a predicate across the warp, into uniform results. `dest` gets the ballot.
    #[inline]
    pub(super) fn voteu(&mut self, fields: fields::Voteu) -> Result<()> {
        let predicate = self.predicate(fields.predicate);
        self.poll_warp(fields.dest, fields.dest_predicate, predicate, fields.poll);
        Ok(())
    }
}
