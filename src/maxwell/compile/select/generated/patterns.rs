// Generated from isa/maxwell/selection/ by `cargo codegen`. Do not edit.

//! For each operation, its patterns in order.
#![allow(
    non_snake_case,
    unreachable_code,
    unused_parens,
    unused_variables,
    clippy::needless_update
)]
use super::super::operand::Operand;
use super::instructions::*;
use super::super::{Held, Selector};
use crate::ir::{Instruction, Value};
use crate::maxwell::compile::machine::{Truth, encode};
impl Selector<'_> {
    /// Emits the first pattern that matches `value`, and that can `saturate` it if asked to.
    pub(in super::super) fn by_pattern(
        &mut self,
        value: Value,
        saturate: bool,
    ) -> Option<Held> {
        match self.program[value].instruction {
            Instruction::And => self.select_and(value, saturate),
            Instruction::BitAnd => self.select_bit_and(value, saturate),
            Instruction::BitCount => self.select_bit_count(value, saturate),
            Instruction::BitInsert => self.select_bit_insert(value, saturate),
            Instruction::BitNot => self.select_bit_not(value, saturate),
            Instruction::BitOr => self.select_bit_or(value, saturate),
            Instruction::BitReverse => self.select_bit_reverse(value, saturate),
            Instruction::BitXor => self.select_bit_xor(value, saturate),
            Instruction::Ceil => self.select_ceil(value, saturate),
            Instruction::Cos => self.select_cos(value, saturate),
            Instruction::DIsNan => self.select_d_is_nan(value, saturate),
            Instruction::Dabs => self.select_dabs(value, saturate),
            Instruction::Dadd => self.select_dadd(value, saturate),
            Instruction::Dceil => self.select_dceil(value, saturate),
            Instruction::Deq => self.select_deq(value, saturate),
            Instruction::Dfloor => self.select_dfloor(value, saturate),
            Instruction::Dfma => self.select_dfma(value, saturate),
            Instruction::Dle => self.select_dle(value, saturate),
            Instruction::Dlt => self.select_dlt(value, saturate),
            Instruction::Dmax => self.select_dmax(value, saturate),
            Instruction::Dmin => self.select_dmin(value, saturate),
            Instruction::Dmul => self.select_dmul(value, saturate),
            Instruction::Dneg => self.select_dneg(value, saturate),
            Instruction::Dround => self.select_dround(value, saturate),
            Instruction::Dtrunc => self.select_dtrunc(value, saturate),
            Instruction::Exp2 => self.select_exp2(value, saturate),
            Instruction::F32ToF64 => self.select_f32_to_f64(value, saturate),
            Instruction::F32ToI32 => self.select_f32_to_i32(value, saturate),
            Instruction::F32ToI32Sat => self.select_f32_to_i32_sat(value, saturate),
            Instruction::F32ToI64 => self.select_f32_to_i64(value, saturate),
            Instruction::F32ToU32 => self.select_f32_to_u32(value, saturate),
            Instruction::F32ToU32Sat => self.select_f32_to_u32_sat(value, saturate),
            Instruction::F32ToU64 => self.select_f32_to_u64(value, saturate),
            Instruction::F64ToF32 => self.select_f64_to_f32(value, saturate),
            Instruction::F64ToI32 => self.select_f64_to_i32(value, saturate),
            Instruction::F64ToI64 => self.select_f64_to_i64(value, saturate),
            Instruction::F64ToU32 => self.select_f64_to_u32(value, saturate),
            Instruction::F64ToU64 => self.select_f64_to_u64(value, saturate),
            Instruction::Fabs => self.select_fabs(value, saturate),
            Instruction::Fadd => self.select_fadd(value, saturate),
            Instruction::Feq => self.select_feq(value, saturate),
            Instruction::Ffma => self.select_ffma(value, saturate),
            Instruction::FfmaZero => self.select_ffma_zero(value, saturate),
            Instruction::Fge => self.select_fge(value, saturate),
            Instruction::Fgt => self.select_fgt(value, saturate),
            Instruction::FindLsb => self.select_find_lsb(value, saturate),
            Instruction::Fle => self.select_fle(value, saturate),
            Instruction::Floor => self.select_floor(value, saturate),
            Instruction::Flt => self.select_flt(value, saturate),
            Instruction::FlushDenormal => self.select_flush_denormal(value, saturate),
            Instruction::Fmax => self.select_fmax(value, saturate),
            Instruction::Fmin => self.select_fmin(value, saturate),
            Instruction::Fmul => self.select_fmul(value, saturate),
            Instruction::FmulZero => self.select_fmul_zero(value, saturate),
            Instruction::Fne => self.select_fne(value, saturate),
            Instruction::Fneg => self.select_fneg(value, saturate),
            Instruction::Fsub => self.select_fsub(value, saturate),
            Instruction::FunnelLeft => self.select_funnel_left(value, saturate),
            Instruction::FunnelRight => self.select_funnel_right(value, saturate),
            Instruction::HighHalf => self.select_high_half(value, saturate),
            Instruction::I32ToF32 => self.select_i32_to_f32(value, saturate),
            Instruction::I32ToF64 => self.select_i32_to_f64(value, saturate),
            Instruction::I64ToF32 => self.select_i64_to_f32(value, saturate),
            Instruction::I64ToF64 => self.select_i64_to_f64(value, saturate),
            Instruction::Iabs => self.select_iabs(value, saturate),
            Instruction::Iadd => self.select_iadd(value, saturate),
            Instruction::Ieq => self.select_ieq(value, saturate),
            Instruction::Imul => self.select_imul(value, saturate),
            Instruction::Ine => self.select_ine(value, saturate),
            Instruction::Ineg => self.select_ineg(value, saturate),
            Instruction::IsNan => self.select_is_nan(value, saturate),
            Instruction::Isub => self.select_isub(value, saturate),
            Instruction::Log2 => self.select_log2(value, saturate),
            Instruction::LowHalf => self.select_low_half(value, saturate),
            Instruction::Max => self.select_max(value, saturate),
            Instruction::Min => self.select_min(value, saturate),
            Instruction::Or => self.select_or(value, saturate),
            Instruction::OverW => self.select_over_w(value, saturate),
            Instruction::PackHalves => self.select_pack_halves(value, saturate),
            Instruction::Rcp => self.select_rcp(value, saturate),
            Instruction::RcpHighWord => self.select_rcp_high_word(value, saturate),
            Instruction::Round => self.select_round(value, saturate),
            Instruction::Rsq => self.select_rsq(value, saturate),
            Instruction::RsqHighWord => self.select_rsq_high_word(value, saturate),
            Instruction::Saturate => self.select_saturate(value, saturate),
            Instruction::Sbfe => self.select_sbfe(value, saturate),
            Instruction::Select => self.select_select(value, saturate),
            Instruction::SfindMsb => self.select_sfind_msb(value, saturate),
            Instruction::Sge => self.select_sge(value, saturate),
            Instruction::Sgt => self.select_sgt(value, saturate),
            Instruction::Shl => self.select_shl(value, saturate),
            Instruction::Sin => self.select_sin(value, saturate),
            Instruction::Sle => self.select_sle(value, saturate),
            Instruction::Slt => self.select_slt(value, saturate),
            Instruction::Smax => self.select_smax(value, saturate),
            Instruction::Smin => self.select_smin(value, saturate),
            Instruction::SmulHigh => self.select_smul_high(value, saturate),
            Instruction::Sqrt => self.select_sqrt(value, saturate),
            Instruction::Sshr => self.select_sshr(value, saturate),
            Instruction::Trunc => self.select_trunc(value, saturate),
            Instruction::U32ToF32 => self.select_u32_to_f32(value, saturate),
            Instruction::U32ToF64 => self.select_u32_to_f64(value, saturate),
            Instruction::U64ToF32 => self.select_u64_to_f32(value, saturate),
            Instruction::U64ToF64 => self.select_u64_to_f64(value, saturate),
            Instruction::Ubfe => self.select_ubfe(value, saturate),
            Instruction::UfindMsb => self.select_ufind_msb(value, saturate),
            Instruction::Uge => self.select_uge(value, saturate),
            Instruction::Ugt => self.select_ugt(value, saturate),
            Instruction::Ule => self.select_ule(value, saturate),
            Instruction::Ult => self.select_ult(value, saturate),
            Instruction::Umax => self.select_umax(value, saturate),
            Instruction::Umin => self.select_umin(value, saturate),
            Instruction::UmulHigh => self.select_umul_high(value, saturate),
            Instruction::Ushr => self.select_ushr(value, saturate),
            Instruction::Xor => self.select_xor(value, saturate),
            _ => None,
        }
    }
    fn select_and(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Flt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(48usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Flt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(48usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fle)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(49usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fle)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(49usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fgt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(50usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fgt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(50usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fge)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(51usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fge)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(51usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Feq)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(52usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Feq)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(52usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fne)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(53usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fne)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(53usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ieq)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(93usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ieq)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(93usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ine)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(94usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ine)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(94usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Slt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(95usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Slt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(95usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sle)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(96usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Sle)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(96usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sgt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(97usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Sgt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(97usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sge)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(98usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Sge)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(98usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ult)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(99usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ult)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(99usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ule)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(100usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ule)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(100usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ugt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(101usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ugt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(101usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Uge)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(102usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Uge)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(102usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::And)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(133usize);
            let step0 = self.truth(x00);
            let step1 = self.truth(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step3,
                first: step0,
                second: step1,
                predicate: step2,
                inner: encode::Combination::And,
                combine: encode::Combination::And,
                ..Default::default()
            });
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::And)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(133usize);
            let step0 = self.truth(x10);
            let step1 = self.truth(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step3,
                first: step0,
                second: step1,
                predicate: step2,
                inner: encode::Combination::And,
                combine: encode::Combination::And,
                ..Default::default()
            });
            return Some(step3.into());
        }
        if !saturate {
            self.note_pattern(136usize);
            let step0 = self.truth(x0);
            let step1 = self.truth(x1);
            let step2 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step2,
                first: step0,
                second: step1,
                inner: encode::Combination::And,
                ..Default::default()
            });
            return Some(step2.into());
        }
        None
    }
    fn select_bit_and(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(0usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xaa) & 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitOr)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(3usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xaa) & 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitXor)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(6usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xaa) & 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(9usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xcc) & 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitAnd)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(9usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xcc) & 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitOr)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(12usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xcc) & 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitOr)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(12usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xcc) & 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitXor)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(15usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xcc) & 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitXor)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(15usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xcc) & 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ushr)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x01)
            && let Some(L) = self.program.constant(x1)
            && (K < 32 && L.wrapping_add(1).is_power_of_two()) && !saturate
        {
            self.note_pattern(18usize);
            let step0 = self.operand(x00);
            let step1 = Operand::bits(L.count_ones() << 8 | K);
            let step2 = self.code.word();
            self.emit_bfe(
                step0,
                step1,
                encode::Bfe {
                    dest: step2,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some(K) = self.program.constant(x1) && (!LOP.holds(K)) && !saturate {
            self.note_pattern(19usize);
            let step0 = self.invertible(x0);
            let step1 = self.invertible(x1);
            let step2 = self.code.word();
            self.emit_lop32i(
                step0,
                step1,
                encode::Lop32i {
                    dest: step2,
                    logic: encode::Logic::And,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(22usize);
            let step0 = self.invertible(x0);
            let step1 = self.invertible(x1);
            let step2 = self.code.word();
            self.emit_lop(
                step0,
                step1,
                encode::Lop {
                    dest: step2,
                    logic: encode::Logic::And,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_bit_count(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(37usize);
            let step0 = self.invertible(x0);
            let step1 = self.code.word();
            self.emit_popc(
                step0,
                encode::Popc {
                    dest: step1,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_bit_insert(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2, x3] = self.program.operands(value) else { return None };
        if let Some(K) = self.program.constant(x2)
            && let Some(L) = self.program.constant(x3) && (K <= 32 && L <= 32)
            && !saturate
        {
            self.note_pattern(35usize);
            let step0 = self.operand(x1);
            let step1 = Operand::bits(L << 8 | K);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_bfi(
                step0,
                step1,
                step2,
                encode::Bfi {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if !saturate {
            self.note_pattern(36usize);
            let step0 = self.operand(x1);
            let step1 = self.operand(x3);
            let step2 = self.operand(x2);
            let step3 = self.code.word();
            self.emit_iscadd(
                step1,
                step2,
                encode::Iscadd {
                    dest: step3,
                    shift: 8,
                    ..Default::default()
                },
            );
            let step5 = Operand::from(step3);
            let step6 = self.operand(x0);
            let step7 = self.code.word();
            self.emit_bfi(
                step0,
                step5,
                step6,
                encode::Bfi {
                    dest: step7,
                    ..Default::default()
                },
            );
            return Some(step7.into());
        }
        None
    }
    fn select_bit_not(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(25usize);
            let step0 = Operand::bits(0x0);
            let step1 = self.invertible(x0).inverted();
            let step2 = self.code.word();
            self.emit_lop(
                step0,
                step1,
                encode::Lop {
                    dest: step2,
                    logic: encode::Logic::Or,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_bit_or(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(1usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xaa) | 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitOr)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(4usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xaa) | 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitXor)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(7usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xaa) | 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(10usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xcc) | 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitAnd)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(10usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xcc) | 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitOr)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(13usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xcc) | 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitOr)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(13usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xcc) | 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitXor)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(16usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xcc) | 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitXor)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(16usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xcc) | 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some(K) = self.program.constant(x1) && (!LOP.holds(K)) && !saturate {
            self.note_pattern(20usize);
            let step0 = self.invertible(x0);
            let step1 = self.invertible(x1);
            let step2 = self.code.word();
            self.emit_lop32i(
                step0,
                step1,
                encode::Lop32i {
                    dest: step2,
                    logic: encode::Logic::Or,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(23usize);
            let step0 = self.invertible(x0);
            let step1 = self.invertible(x1);
            let step2 = self.code.word();
            self.emit_lop(
                step0,
                step1,
                encode::Lop {
                    dest: step2,
                    logic: encode::Logic::Or,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_bit_reverse(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(38usize);
            let step0 = self.operand(x0);
            let step1 = Operand::bits(0x2000);
            let step2 = self.code.word();
            self.emit_bfe(
                step0,
                step1,
                encode::Bfe {
                    dest: step2,
                    signed: false,
                    reverse: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_bit_xor(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(2usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xaa) ^ 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitOr)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(5usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xaa) ^ 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitXor)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x1)
            && !saturate
        {
            self.note_pattern(8usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xaa) ^ 0xcc,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(11usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xcc) ^ 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitAnd)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(11usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 & 0xcc) ^ 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitOr)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(14usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xcc) ^ 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitOr)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(14usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 | 0xcc) ^ 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitXor)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(17usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xcc) ^ 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitXor)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(17usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_lop3(
                step0,
                step1,
                step2,
                encode::Lop3 {
                    dest: step3,
                    table: (0xf0 ^ 0xcc) ^ 0xaa,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some(K) = self.program.constant(x1) && (!LOP.holds(K)) && !saturate {
            self.note_pattern(21usize);
            let step0 = self.invertible(x0);
            let step1 = self.invertible(x1);
            let step2 = self.code.word();
            self.emit_lop32i(
                step0,
                step1,
                encode::Lop32i {
                    dest: step2,
                    logic: encode::Logic::Xor,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(24usize);
            let step0 = self.invertible(x0);
            let step1 = self.invertible(x1);
            let step2 = self.code.word();
            self.emit_lop(
                step0,
                step1,
                encode::Lop {
                    dest: step2,
                    logic: encode::Logic::Xor,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ceil(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(213usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_f2f(
            step0,
            encode::F2f {
                dest: step1,
                ftz: self.ftz(),
                float_rounding: encode::FloatRounding::Ceil,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_cos(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(222usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_rro(
            step0,
            encode::Rro {
                dest: step1,
                ..Default::default()
            },
        );
        let step3 = Operand::from(step1);
        let step4 = self.code.word();
        self.emit_mufu(
            step3,
            encode::Mufu {
                dest: step4,
                function: encode::Function::Cos,
                saturate,
                ..Default::default()
            },
        );
        return Some(step4.into());
        None
    }
    fn select_d_is_nan(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(82usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x0, true, true);
            let step2 = self.code.truth();
            self.emit_dsetp(
                step0,
                step1,
                encode::Dsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_dabs(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(177usize);
            let step0 = self.float(x0, true, true).magnitude();
            let step1 = Operand::bits(0x0).negated();
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_dadd(
                step0,
                step1,
                encode::Dadd {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dadd(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(173usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_dadd(
                step0,
                step1,
                encode::Dadd {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dceil(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(181usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_f2f(
                step1,
                encode::F2f {
                    dest: step3,
                    to_float: encode::FloatType::F64,
                    from_float: encode::FloatType::F64,
                    float_rounding: encode::FloatRounding::Ceil,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_deq(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(81usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_dsetp(
                step0,
                step1,
                encode::Dsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Eq,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_dfloor(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(180usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_f2f(
                step1,
                encode::F2f {
                    dest: step3,
                    to_float: encode::FloatType::F64,
                    from_float: encode::FloatType::F64,
                    float_rounding: encode::FloatRounding::Floor,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dfma(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(175usize);
            let step0 = self.float(x0, true, false);
            let step1 = self.float(x1, true, false);
            let step2 = self.float(x2, true, false);
            let pair = [self.code.word(), self.code.word()];
            let step4 = self.code.vector(&pair);
            self.emit_dfma(
                step0,
                step1,
                step2,
                encode::Dfma {
                    dest: step4,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dle(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(80usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_dsetp(
                step0,
                step1,
                encode::Dsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Le,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_dlt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(79usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_dsetp(
                step0,
                step1,
                encode::Dsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Lt,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_dmax(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(179usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_dmnmx(
                step0,
                step1,
                encode::Dmnmx {
                    dest: step3,
                    predicate: Truth::FALSE,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dmin(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(178usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_dmnmx(
                step0,
                step1,
                encode::Dmnmx {
                    dest: step3,
                    predicate: Truth::TRUE,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dmul(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(174usize);
            let step0 = self.float(x0, true, false);
            let step1 = self.float(x1, true, false);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_dmul(
                step0,
                step1,
                encode::Dmul {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dneg(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(176usize);
            let step0 = self.float(x0, true, true).negated();
            let step1 = Operand::bits(0x0).negated();
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_dadd(
                step0,
                step1,
                encode::Dadd {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dround(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(183usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_f2f(
                step1,
                encode::F2f {
                    dest: step3,
                    to_float: encode::FloatType::F64,
                    from_float: encode::FloatType::F64,
                    float_rounding: encode::FloatRounding::Round,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_dtrunc(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(182usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_f2f(
                step1,
                encode::F2f {
                    dest: step3,
                    to_float: encode::FloatType::F64,
                    from_float: encode::FloatType::F64,
                    float_rounding: encode::FloatRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_exp2(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(220usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_rro(
            step0,
            encode::Rro {
                dest: step1,
                for_exp2: true,
                ..Default::default()
            },
        );
        let step3 = Operand::from(step1);
        let step4 = self.code.word();
        self.emit_mufu(
            step3,
            encode::Mufu {
                dest: step4,
                function: encode::Function::Exp2,
                saturate,
                ..Default::default()
            },
        );
        return Some(step4.into());
        None
    }
    fn select_f32_to_f64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(140usize);
            let step0 = self.float(x0, true, true);
            let pair = [self.code.word(), self.code.word()];
            let step2 = self.code.vector(&pair);
            self.emit_f2f(
                step0,
                encode::F2f {
                    dest: step2,
                    to_float: encode::FloatType::F64,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_f32_to_i32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if let Some([x00]) = self.program.matches(x0, Instruction::Floor) && !saturate {
            self.note_pattern(151usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Floor,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Ceil) && !saturate {
            self.note_pattern(152usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Ceil,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Round) && !saturate {
            self.note_pattern(153usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Round,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if !saturate {
            self.note_pattern(163usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_f32_to_i32_sat(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if let Some([x00]) = self.program.matches(x0, Instruction::Floor) && !saturate {
            self.note_pattern(157usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Floor,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Ceil) && !saturate {
            self.note_pattern(158usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Ceil,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Round) && !saturate {
            self.note_pattern(159usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Round,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if !saturate {
            self.note_pattern(164usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S32,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_f32_to_i64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(167usize);
            let step0 = self.float(x0, true, true);
            let pair = [self.code.word(), self.code.word()];
            let step2 = self.code.vector(&pair);
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step2,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::S64,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_f32_to_u32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if let Some([x00]) = self.program.matches(x0, Instruction::Floor) && !saturate {
            self.note_pattern(154usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Floor,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Ceil) && !saturate {
            self.note_pattern(155usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Ceil,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Round) && !saturate {
            self.note_pattern(156usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Round,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if !saturate {
            self.note_pattern(165usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_f32_to_u32_sat(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if let Some([x00]) = self.program.matches(x0, Instruction::Floor) && !saturate {
            self.note_pattern(160usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Floor,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Ceil) && !saturate {
            self.note_pattern(161usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Ceil,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if let Some([x00]) = self.program.matches(x0, Instruction::Round) && !saturate {
            self.note_pattern(162usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Round,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if !saturate {
            self.note_pattern(166usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U32,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_f32_to_u64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(168usize);
            let step0 = self.float(x0, true, true);
            let pair = [self.code.word(), self.code.word()];
            let step2 = self.code.vector(&pair);
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step2,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U64,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_f64_to_f32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(141usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.in_register(step0);
        let step2 = self.code.word();
        self.emit_f2f(
            step1,
            encode::F2f {
                dest: step2,
                from_float: encode::FloatType::F64,
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_f64_to_i32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(169usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let step2 = self.code.word();
            self.emit_f2i(
                step1,
                encode::F2i {
                    dest: step2,
                    to_integer: encode::IntegerType::S32,
                    from_float: encode::FloatType::F64,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_f64_to_i64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(171usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_f2i(
                step1,
                encode::F2i {
                    dest: step3,
                    to_integer: encode::IntegerType::S64,
                    from_float: encode::FloatType::F64,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_f64_to_u32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(170usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let step2 = self.code.word();
            self.emit_f2i(
                step1,
                encode::F2i {
                    dest: step2,
                    to_integer: encode::IntegerType::U32,
                    from_float: encode::FloatType::F64,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_f64_to_u64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(172usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_f2i(
                step1,
                encode::F2i {
                    dest: step3,
                    to_integer: encode::IntegerType::U64,
                    from_float: encode::FloatType::F64,
                    integer_rounding: encode::IntegerRounding::Trunc,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_fabs(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(205usize);
        let step0 = self.float(x0, true, true).magnitude();
        let step1 = Operand::bits(0x0).negated();
        let step2 = self.code.word();
        self.emit_fadd(
            step0,
            step1,
            encode::Fadd {
                dest: step2,
                ftz: self.ftz(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_fadd(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some(K) = self.program.constant(x1) && (!FADD.holds(K)) && !saturate {
            self.note_pattern(186usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.word();
            self.emit_fadd32i(
                step0,
                step1,
                encode::Fadd32i {
                    dest: step2,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        self.note_pattern(187usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.float(x1, true, true);
        let step2 = self.code.word();
        self.emit_fadd(
            step0,
            step1,
            encode::Fadd {
                dest: step2,
                ftz: self.ftz(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_feq(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(46usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ffma(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        self.note_pattern(201usize);
        let step0 = self.float(x0, true, false);
        let step1 = self.float(x1, true, false);
        let step2 = self.float(x2, true, false);
        let step3 = self.code.word();
        self.emit_ffma(
            step0,
            step1,
            step2,
            encode::Ffma {
                dest: step3,
                denormals: self.denormals(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step3.into());
        None
    }
    fn select_ffma_zero(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        self.note_pattern(202usize);
        let step0 = self.float(x0, true, false);
        let step1 = self.float(x1, true, false);
        let step2 = self.float(x2, true, false);
        let step3 = self.code.word();
        self.emit_ffma(
            step0,
            step1,
            step2,
            encode::Ffma {
                dest: step3,
                denormals: encode::Denormals::Fmz,
                saturate,
                ..Default::default()
            },
        );
        return Some(step3.into());
        None
    }
    fn select_fge(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(45usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_fgt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(44usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_find_lsb(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(41usize);
            let step0 = self.operand(x0);
            let step1 = Operand::bits(0x2000);
            let step2 = self.code.word();
            self.emit_bfe(
                step0,
                step1,
                encode::Bfe {
                    dest: step2,
                    signed: false,
                    reverse: true,
                    ..Default::default()
                },
            );
            let step4 = Operand::from(step2);
            let step5 = self.code.word();
            self.emit_flo(
                step4,
                encode::Flo {
                    dest: step5,
                    signed: false,
                    as_shift: true,
                    ..Default::default()
                },
            );
            return Some(step5.into());
        }
        None
    }
    fn select_fle(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(43usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_floor(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(212usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_f2f(
            step0,
            encode::F2f {
                dest: step1,
                ftz: self.ftz(),
                float_rounding: encode::FloatRounding::Floor,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_flt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(42usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_flush_denormal(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(207usize);
            let step0 = self.operand(x0);
            let step1 = Operand::bits(0x0).negated();
            let step2 = self.code.word();
            self.emit_fadd(
                step0,
                step1,
                encode::Fadd {
                    dest: step2,
                    ftz: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_fmax(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(210usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.word();
            self.emit_fmnmx(
                step0,
                step1,
                encode::Fmnmx {
                    dest: step2,
                    predicate: Truth::FALSE,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_fmin(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(208usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.word();
            self.emit_fmnmx(
                step0,
                step1,
                encode::Fmnmx {
                    dest: step2,
                    predicate: Truth::TRUE,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_fmul(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0) && self.may_contract(x0)
            && self.program.constant(x1) == Some(0x40000000) && self.may_contract(value)
        {
            self.note_pattern(191usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false);
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    scale: encode::Scale::Multiply2,
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0) && self.may_contract(x0)
            && self.program.constant(x1) == Some(0x40800000) && self.may_contract(value)
        {
            self.note_pattern(192usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false);
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    scale: encode::Scale::Multiply4,
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0) && self.may_contract(x0)
            && self.program.constant(x1) == Some(0x41000000) && self.may_contract(value)
        {
            self.note_pattern(193usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false);
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    scale: encode::Scale::Multiply8,
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0) && self.may_contract(x0)
            && self.program.constant(x1) == Some(0x3f000000) && self.may_contract(value)
        {
            self.note_pattern(194usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false);
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    scale: encode::Scale::Divide2,
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0) && self.may_contract(x0)
            && self.program.constant(x1) == Some(0x3e800000) && self.may_contract(value)
        {
            self.note_pattern(195usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false);
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    scale: encode::Scale::Divide4,
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0) && self.may_contract(x0)
            && self.program.constant(x1) == Some(0x3e000000) && self.may_contract(value)
        {
            self.note_pattern(196usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false);
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    scale: encode::Scale::Divide8,
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some(K) = self.program.constant(x1) && (!FMUL.holds(K)) {
            self.note_pattern(197usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_fmul32i(
                step0,
                step1,
                encode::Fmul32i {
                    dest: step2,
                    denormals: self.denormals(),
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        self.note_pattern(198usize);
        let step0 = self.float(x0, true, false);
        let step1 = self.float(x1, true, false);
        let step2 = self.code.word();
        self.emit_fmul(
            step0,
            step1,
            encode::Fmul {
                dest: step2,
                denormals: self.denormals(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_fmul_zero(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        self.note_pattern(200usize);
        let step0 = self.float(x0, true, false);
        let step1 = self.float(x1, true, false);
        let step2 = self.code.word();
        self.emit_fmul(
            step0,
            step1,
            encode::Fmul {
                dest: step2,
                denormals: encode::Denormals::Fmz,
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_fne(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(47usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_fneg(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && self.may_absorb(x0)
        {
            self.note_pattern(203usize);
            let step0 = self.float(x00, true, false);
            let step1 = self.float(x01, true, false).negated();
            let step2 = self.code.word();
            self.emit_fmul(
                step0,
                step1,
                encode::Fmul {
                    dest: step2,
                    denormals: self.denormals(),
                    saturate,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        self.note_pattern(204usize);
        let step0 = self.float(x0, true, true).negated();
        let step1 = Operand::bits(0x0).negated();
        let step2 = self.code.word();
        self.emit_fadd(
            step0,
            step1,
            encode::Fadd {
                dest: step2,
                ftz: self.ftz(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_fsub(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some(K) = self.program.constant(x1) && (!FADD.holds(K)) && !saturate {
            self.note_pattern(188usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true).negated();
            let step2 = self.code.word();
            self.emit_fadd32i(
                step0,
                step1,
                encode::Fadd32i {
                    dest: step2,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some(K) = self.program.constant(x0) && (!FADD.holds(K)) && !saturate {
            self.note_pattern(189usize);
            let step0 = self.float(x1, true, true).negated();
            let step1 = self.float(x0, true, true);
            let step2 = self.code.word();
            self.emit_fadd32i(
                step0,
                step1,
                encode::Fadd32i {
                    dest: step2,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        self.note_pattern(190usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.float(x1, true, true).negated();
        let step2 = self.code.word();
        self.emit_fadd(
            step0,
            step1,
            encode::Fadd {
                dest: step2,
                ftz: self.ftz(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_funnel_left(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(29usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x2);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_shf(
                step0,
                step1,
                step2,
                encode::Shf {
                    dest: step3,
                    left: true,
                    funnel_type: encode::FunnelType::U64,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        None
    }
    fn select_funnel_right(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(30usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x2);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_shf(
                step0,
                step1,
                step2,
                encode::Shf {
                    dest: step3,
                    left: false,
                    funnel_type: encode::FunnelType::U64,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        None
    }
    fn select_high_half(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(228usize);
        let step0 = self.operand(x0);
        let step1 = self.in_register(step0);
        let step2 = self.code.word();
        self.emit_f2f(
            step1,
            encode::F2f {
                dest: step2,
                high_b: true,
                from_float: encode::FloatType::F16,
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_i32_to_f32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(142usize);
            let step0 = self.operand(x0);
            let step1 = self.code.word();
            self.emit_i2f(
                step0,
                encode::I2f {
                    dest: step1,
                    to_float: encode::FloatType::F32,
                    from_integer: encode::IntegerType::S32,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_i32_to_f64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(144usize);
            let step0 = self.operand(x0);
            let pair = [self.code.word(), self.code.word()];
            let step2 = self.code.vector(&pair);
            self.emit_i2f(
                step0,
                encode::I2f {
                    dest: step2,
                    to_float: encode::FloatType::F64,
                    from_integer: encode::IntegerType::S32,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_i64_to_f32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(146usize);
            let step0 = self.operand(x0);
            let step1 = self.in_register(step0);
            let step2 = self.code.word();
            self.emit_i2f(
                step1,
                encode::I2f {
                    dest: step2,
                    to_float: encode::FloatType::F32,
                    from_integer: encode::IntegerType::S64,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_i64_to_f64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(148usize);
            let step0 = self.operand(x0);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_i2f(
                step1,
                encode::I2f {
                    dest: step3,
                    to_float: encode::FloatType::F64,
                    from_integer: encode::IntegerType::S64,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_iabs(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(250usize);
            let step0 = self.operand(x0).magnitude();
            let step1 = self.code.word();
            self.emit_i2i(
                step0,
                encode::I2i {
                    dest: step1,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_iadd(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Iadd)
            && let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Select)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::Ult)
            && let Some([x1000, x1001]) = self.program.matches(x100, Instruction::Iadd)
            && x101 == x1000 && self.program.constant(x11) == Some(0x1)
            && self.program.constant(x12) == Some(0x0) && !saturate
        {
            self.note_pattern(229usize);
            let step0 = self.operand(x1000);
            let step1 = self.operand(x1001);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = self.operand(x00);
            let step5 = self.operand(x01);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Iadd)
            && let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Select)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::Ult)
            && let Some([x1000, x1001]) = self.program.matches(x100, Instruction::Iadd)
            && x101 == x1001 && self.program.constant(x11) == Some(0x1)
            && self.program.constant(x12) == Some(0x0) && !saturate
        {
            self.note_pattern(229usize);
            let step0 = self.operand(x1001);
            let step1 = self.operand(x1000);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = self.operand(x00);
            let step5 = self.operand(x01);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Iadd)
            && let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Select)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::Ult)
            && let Some([x0000, x0001]) = self.program.matches(x000, Instruction::Iadd)
            && x001 == x0000 && self.program.constant(x01) == Some(0x1)
            && self.program.constant(x02) == Some(0x0) && !saturate
        {
            self.note_pattern(229usize);
            let step0 = self.operand(x0000);
            let step1 = self.operand(x0001);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = self.operand(x10);
            let step5 = self.operand(x11);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Iadd)
            && let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Select)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::Ult)
            && let Some([x0000, x0001]) = self.program.matches(x000, Instruction::Iadd)
            && x001 == x0001 && self.program.constant(x01) == Some(0x1)
            && self.program.constant(x02) == Some(0x0) && !saturate
        {
            self.note_pattern(229usize);
            let step0 = self.operand(x0001);
            let step1 = self.operand(x0000);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = self.operand(x10);
            let step5 = self.operand(x11);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Select)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::Ult)
            && let Some([x1000, x1001]) = self.program.matches(x100, Instruction::Iadd)
            && x101 == x1000 && self.program.constant(x11) == Some(0x1)
            && self.program.constant(x12) == Some(0x0) && !saturate
        {
            self.note_pattern(230usize);
            let step0 = self.operand(x1000);
            let step1 = self.operand(x1001);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = Operand::bits(0x0);
            let step5 = self.operand(x0);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Select)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::Ult)
            && let Some([x1000, x1001]) = self.program.matches(x100, Instruction::Iadd)
            && x101 == x1001 && self.program.constant(x11) == Some(0x1)
            && self.program.constant(x12) == Some(0x0) && !saturate
        {
            self.note_pattern(230usize);
            let step0 = self.operand(x1001);
            let step1 = self.operand(x1000);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = Operand::bits(0x0);
            let step5 = self.operand(x0);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Select)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::Ult)
            && let Some([x0000, x0001]) = self.program.matches(x000, Instruction::Iadd)
            && x001 == x0000 && self.program.constant(x01) == Some(0x1)
            && self.program.constant(x02) == Some(0x0) && !saturate
        {
            self.note_pattern(230usize);
            let step0 = self.operand(x0000);
            let step1 = self.operand(x0001);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = Operand::bits(0x0);
            let step5 = self.operand(x1);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Select)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::Ult)
            && let Some([x0000, x0001]) = self.program.matches(x000, Instruction::Iadd)
            && x001 == x0001 && self.program.constant(x01) == Some(0x1)
            && self.program.constant(x02) == Some(0x0) && !saturate
        {
            self.note_pattern(230usize);
            let step0 = self.operand(x0001);
            let step1 = self.operand(x0000);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    write_flags: true,
                    ..Default::default()
                },
            );
            let step4 = Operand::bits(0x0);
            let step5 = self.operand(x1);
            let step6 = self.code.word();
            self.emit_iadd(
                step4,
                step5,
                encode::Iadd {
                    dest: step6,
                    extended: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Imul)
            && self.may_absorb(x0)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::BitAnd)
            && self.may_absorb(x00) && self.program.constant(x001) == Some(0xffff)
            && let Some(K) = self.program.constant(x01) && (K <= 0xffff) && !saturate
        {
            self.note_pattern(236usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Imul)
            && self.may_absorb(x1)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::BitAnd)
            && self.may_absorb(x10) && self.program.constant(x101) == Some(0xffff)
            && let Some(K) = self.program.constant(x11) && (K <= 0xffff) && !saturate
        {
            self.note_pattern(236usize);
            let step0 = self.operand(x100);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Imul)
            && self.may_absorb(x0)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::BitAnd)
            && self.may_absorb(x00) && self.program.constant(x001) == Some(0xffff)
            && let Some([x010, x011]) = self.program.matches(x01, Instruction::BitAnd)
            && self.may_absorb(x01) && self.program.constant(x011) == Some(0xffff)
            && !saturate
        {
            self.note_pattern(237usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Imul)
            && self.may_absorb(x0)
            && let Some([x010, x011]) = self.program.matches(x01, Instruction::BitAnd)
            && self.may_absorb(x01) && self.program.constant(x011) == Some(0xffff)
            && let Some([x000, x001]) = self.program.matches(x00, Instruction::BitAnd)
            && self.may_absorb(x00) && self.program.constant(x001) == Some(0xffff)
            && !saturate
        {
            self.note_pattern(237usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Imul)
            && self.may_absorb(x1)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::BitAnd)
            && self.may_absorb(x10) && self.program.constant(x101) == Some(0xffff)
            && let Some([x110, x111]) = self.program.matches(x11, Instruction::BitAnd)
            && self.may_absorb(x11) && self.program.constant(x111) == Some(0xffff)
            && !saturate
        {
            self.note_pattern(237usize);
            let step0 = self.operand(x100);
            let step1 = self.operand(x110);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Imul)
            && self.may_absorb(x1)
            && let Some([x110, x111]) = self.program.matches(x11, Instruction::BitAnd)
            && self.may_absorb(x11) && self.program.constant(x111) == Some(0xffff)
            && let Some([x100, x101]) = self.program.matches(x10, Instruction::BitAnd)
            && self.may_absorb(x10) && self.program.constant(x101) == Some(0xffff)
            && !saturate
        {
            self.note_pattern(237usize);
            let step0 = self.operand(x110);
            let step1 = self.operand(x100);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Imul)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x01)
            && (K <= 0xffff) && !saturate
        {
            self.note_pattern(238usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x00);
            let step3 = self.operand(x01);
            let step4 = self.operand(x1);
            let step5 = self.code.word();
            self.emit_xmad(
                step2,
                step3,
                step4,
                encode::Xmad {
                    dest: step5,
                    ..Default::default()
                },
            );
            let step7 = Operand::from(step5);
            let step8 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step7,
                encode::Xmad {
                    dest: step8,
                    high_a: true,
                    shift_product: true,
                    ..Default::default()
                },
            );
            return Some(step8.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Imul)
            && self.may_absorb(x1) && let Some(K) = self.program.constant(x11)
            && (K <= 0xffff) && !saturate
        {
            self.note_pattern(238usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x10);
            let step3 = self.operand(x11);
            let step4 = self.operand(x0);
            let step5 = self.code.word();
            self.emit_xmad(
                step2,
                step3,
                step4,
                encode::Xmad {
                    dest: step5,
                    ..Default::default()
                },
            );
            let step7 = Operand::from(step5);
            let step8 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step7,
                encode::Xmad {
                    dest: step8,
                    high_a: true,
                    shift_product: true,
                    ..Default::default()
                },
            );
            return Some(step8.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Imul)
            && self.may_absorb(x0) && let Some(K) = self.program.constant(x01)
            && !saturate
        {
            self.note_pattern(239usize);
            let step0 = self.operand(x00);
            let step1 = Operand::bits(K & 0xffff);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            let step5 = self.operand(x00);
            let step6 = Operand::bits(K >> 16);
            let step7 = Operand::from(step3);
            let step8 = self.code.word();
            self.emit_xmad(
                step5,
                step6,
                step7,
                encode::Xmad {
                    dest: step8,
                    shift_product: true,
                    ..Default::default()
                },
            );
            let step10 = self.operand(x00);
            let step11 = Operand::bits(K & 0xffff);
            let step12 = Operand::from(step8);
            let step13 = self.code.word();
            self.emit_xmad(
                step10,
                step11,
                step12,
                encode::Xmad {
                    dest: step13,
                    high_a: true,
                    shift_product: true,
                    ..Default::default()
                },
            );
            return Some(step13.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Imul)
            && self.may_absorb(x1) && let Some(K) = self.program.constant(x11)
            && !saturate
        {
            self.note_pattern(239usize);
            let step0 = self.operand(x10);
            let step1 = Operand::bits(K & 0xffff);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            let step5 = self.operand(x10);
            let step6 = Operand::bits(K >> 16);
            let step7 = Operand::from(step3);
            let step8 = self.code.word();
            self.emit_xmad(
                step5,
                step6,
                step7,
                encode::Xmad {
                    dest: step8,
                    shift_product: true,
                    ..Default::default()
                },
            );
            let step10 = self.operand(x10);
            let step11 = Operand::bits(K & 0xffff);
            let step12 = Operand::from(step8);
            let step13 = self.code.word();
            self.emit_xmad(
                step10,
                step11,
                step12,
                encode::Xmad {
                    dest: step13,
                    high_a: true,
                    shift_product: true,
                    ..Default::default()
                },
            );
            return Some(step13.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Imul)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(240usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            let step5 = self.operand(x00);
            let step6 = self.operand(x01);
            let step7 = self.code.word();
            self.emit_xmad(
                step5,
                step6,
                Operand::bits(0),
                encode::Xmad {
                    dest: step7,
                    high_b: true,
                    merge: true,
                    ..Default::default()
                },
            );
            let step9 = self.operand(x00);
            let step10 = Operand::from(step7);
            let step11 = Operand::from(step3);
            let step12 = self.code.word();
            self.emit_xmad(
                step9,
                step10,
                step11,
                encode::Xmad {
                    dest: step12,
                    high_a: true,
                    high_b: true,
                    shift_product: true,
                    addend: encode::Addend::PlusShiftedB,
                    ..Default::default()
                },
            );
            return Some(step12.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Imul)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(240usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.operand(x0);
            let step3 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step2,
                encode::Xmad {
                    dest: step3,
                    ..Default::default()
                },
            );
            let step5 = self.operand(x10);
            let step6 = self.operand(x11);
            let step7 = self.code.word();
            self.emit_xmad(
                step5,
                step6,
                Operand::bits(0),
                encode::Xmad {
                    dest: step7,
                    high_b: true,
                    merge: true,
                    ..Default::default()
                },
            );
            let step9 = self.operand(x10);
            let step10 = Operand::from(step7);
            let step11 = Operand::from(step3);
            let step12 = self.code.word();
            self.emit_xmad(
                step9,
                step10,
                step11,
                encode::Xmad {
                    dest: step12,
                    high_a: true,
                    high_b: true,
                    shift_product: true,
                    addend: encode::Addend::PlusShiftedB,
                    ..Default::default()
                },
            );
            return Some(step12.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Shl)
            && let Some(K) = self.program.constant(x01) && (K < 32) && !saturate
        {
            self.note_pattern(243usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_iscadd(
                step0,
                step1,
                encode::Iscadd {
                    dest: step2,
                    shift: K,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Shl)
            && let Some(K) = self.program.constant(x11) && (K < 32) && !saturate
        {
            self.note_pattern(243usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x0);
            let step2 = self.code.word();
            self.emit_iscadd(
                step0,
                step1,
                encode::Iscadd {
                    dest: step2,
                    shift: K,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Iadd)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(244usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.operand(x01);
            let step3 = self.code.word();
            self.emit_iadd3(
                step0,
                step1,
                step2,
                encode::Iadd3 {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Iadd)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(244usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x0);
            let step2 = self.operand(x11);
            let step3 = self.code.word();
            self.emit_iadd3(
                step0,
                step1,
                step2,
                encode::Iadd3 {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some(K) = self.program.constant(x1) && (!IADD.holds(K)) && !saturate {
            self.note_pattern(245usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_iadd32i(
                step0,
                step1,
                encode::Iadd32i {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(246usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ieq(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(83usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_imul(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && self.program.constant(x01) == Some(0xffff)
            && let Some(K) = self.program.constant(x1) && (K <= 0xffff) && !saturate
        {
            self.note_pattern(231usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                Operand::bits(0),
                encode::Xmad {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && self.program.constant(x01) == Some(0xffff)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::BitAnd)
            && self.may_absorb(x1) && self.program.constant(x11) == Some(0xffff)
            && !saturate
        {
            self.note_pattern(232usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x10);
            let step2 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                Operand::bits(0),
                encode::Xmad {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::BitAnd)
            && self.may_absorb(x1) && self.program.constant(x11) == Some(0xffff)
            && let Some([x00, x01]) = self.program.matches(x0, Instruction::BitAnd)
            && self.may_absorb(x0) && self.program.constant(x01) == Some(0xffff)
            && !saturate
        {
            self.note_pattern(232usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x00);
            let step2 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                Operand::bits(0),
                encode::Xmad {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some(K) = self.program.constant(x1) && (K <= 0xffff) && !saturate {
            self.note_pattern(233usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.operand(x0);
            let step3 = self.operand(x1);
            let step4 = self.code.word();
            self.emit_xmad(
                step2,
                step3,
                Operand::bits(0),
                encode::Xmad {
                    dest: step4,
                    ..Default::default()
                },
            );
            let step6 = Operand::from(step4);
            let step7 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                step6,
                encode::Xmad {
                    dest: step7,
                    high_a: true,
                    shift_product: true,
                    ..Default::default()
                },
            );
            return Some(step7.into());
        }
        if let Some(K) = self.program.constant(x1) && !saturate {
            self.note_pattern(234usize);
            let step0 = self.operand(x0);
            let step1 = Operand::bits(K & 0xffff);
            let step2 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                Operand::bits(0),
                encode::Xmad {
                    dest: step2,
                    ..Default::default()
                },
            );
            let step4 = self.operand(x0);
            let step5 = Operand::bits(K >> 16);
            let step6 = Operand::from(step2);
            let step7 = self.code.word();
            self.emit_xmad(
                step4,
                step5,
                step6,
                encode::Xmad {
                    dest: step7,
                    shift_product: true,
                    ..Default::default()
                },
            );
            let step9 = self.operand(x0);
            let step10 = Operand::bits(K & 0xffff);
            let step11 = Operand::from(step7);
            let step12 = self.code.word();
            self.emit_xmad(
                step9,
                step10,
                step11,
                encode::Xmad {
                    dest: step12,
                    high_a: true,
                    shift_product: true,
                    ..Default::default()
                },
            );
            return Some(step12.into());
        }
        if !saturate {
            self.note_pattern(235usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_xmad(
                step0,
                step1,
                Operand::bits(0),
                encode::Xmad {
                    dest: step2,
                    ..Default::default()
                },
            );
            let step4 = self.operand(x0);
            let step5 = self.operand(x1);
            let step6 = self.code.word();
            self.emit_xmad(
                step4,
                step5,
                Operand::bits(0),
                encode::Xmad {
                    dest: step6,
                    high_b: true,
                    merge: true,
                    ..Default::default()
                },
            );
            let step8 = self.operand(x0);
            let step9 = Operand::from(step6);
            let step10 = Operand::from(step2);
            let step11 = self.code.word();
            self.emit_xmad(
                step8,
                step9,
                step10,
                encode::Xmad {
                    dest: step11,
                    high_a: true,
                    high_b: true,
                    shift_product: true,
                    addend: encode::Addend::PlusShiftedB,
                    ..Default::default()
                },
            );
            return Some(step11.into());
        }
        None
    }
    fn select_ine(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(84usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ineg(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(249usize);
            let step0 = Operand::bits(0x0);
            let step1 = self.operand(x0).negated();
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_is_nan(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(78usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x0, true, true);
            let step2 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_isub(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Shl)
            && let Some(K) = self.program.constant(x11) && (K < 32) && !saturate
        {
            self.note_pattern(247usize);
            let step0 = self.operand(x10).negated();
            let step1 = self.operand(x0);
            let step2 = self.code.word();
            self.emit_iscadd(
                step0,
                step1,
                encode::Iscadd {
                    dest: step2,
                    shift: K,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(248usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1).negated();
            let step2 = self.code.word();
            self.emit_iadd(
                step0,
                step1,
                encode::Iadd {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_log2(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(219usize);
        let step0 = self.float(x0, false, true);
        let step1 = self.code.word();
        self.emit_mufu(
            step0,
            encode::Mufu {
                dest: step1,
                function: encode::Function::Log2,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_low_half(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(227usize);
        let step0 = self.operand(x0);
        let step1 = self.in_register(step0);
        let step2 = self.code.word();
        self.emit_f2f(
            step1,
            encode::F2f {
                dest: step2,
                high_b: false,
                from_float: encode::FloatType::F16,
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_max(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(211usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.word();
            self.emit_fmnmx(
                step0,
                step1,
                encode::Fmnmx {
                    dest: step2,
                    predicate: Truth::FALSE,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_min(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(209usize);
            let step0 = self.float(x0, true, true);
            let step1 = self.float(x1, true, true);
            let step2 = self.code.word();
            self.emit_fmnmx(
                step0,
                step1,
                encode::Fmnmx {
                    dest: step2,
                    predicate: Truth::TRUE,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_or(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Flt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(54usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Flt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(54usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fle)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(55usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fle)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(55usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fgt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(56usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fgt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(56usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fge)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(57usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fge)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(57usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Feq)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(58usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Feq)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(58usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fne)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(59usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Fne)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(59usize);
            let step0 = self.float(x10, true, true);
            let step1 = self.float(x11, true, true);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_fsetp(
                step0,
                step1,
                encode::Fsetp {
                    dest_predicate: step3,
                    predicate: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ieq)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(103usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ieq)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(103usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ine)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(104usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ine)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(104usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Slt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(105usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Slt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(105usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sle)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(106usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Sle)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(106usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sgt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(107usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Sgt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(107usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sge)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(108usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Sge)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(108usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ult)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(109usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ult)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(109usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ule)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(110usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ule)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(110usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ugt)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(111usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Ugt)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(111usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Uge)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(112usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Uge)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(112usize);
            let step0 = self.operand(x10);
            let step1 = self.operand(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step3,
                    predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    combine: encode::Combination::Or,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Or)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(134usize);
            let step0 = self.truth(x00);
            let step1 = self.truth(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step3,
                first: step0,
                second: step1,
                predicate: step2,
                inner: encode::Combination::Or,
                combine: encode::Combination::Or,
                ..Default::default()
            });
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Or)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(134usize);
            let step0 = self.truth(x10);
            let step1 = self.truth(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step3,
                first: step0,
                second: step1,
                predicate: step2,
                inner: encode::Combination::Or,
                combine: encode::Combination::Or,
                ..Default::default()
            });
            return Some(step3.into());
        }
        if !saturate {
            self.note_pattern(137usize);
            let step0 = self.truth(x0);
            let step1 = self.truth(x1);
            let step2 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step2,
                first: step0,
                second: step1,
                inner: encode::Combination::Or,
                ..Default::default()
            });
            return Some(step2.into());
        }
        None
    }
    fn select_over_w(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        self.note_pattern(199usize);
        let step0 = self.float(x0, true, false);
        let step1 = self.float(x1, true, false);
        let step2 = self.code.word();
        self.emit_fmul(
            step0,
            step1,
            encode::Fmul {
                dest: step2,
                denormals: self.denormals(),
                saturate,
                ..Default::default()
            },
        );
        return Some(step2.into());
        None
    }
    fn select_pack_halves(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fadd)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fadd)
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x000
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x010 && !saturate
        {
            self.note_pattern(223usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.code.word();
            self.emit_hadd2(
                step0,
                step1,
                encode::Hadd2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fadd)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fadd)
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x000
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x010 && !saturate
        {
            self.note_pattern(223usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.code.word();
            self.emit_hadd2(
                step0,
                step1,
                encode::Hadd2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fadd)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fadd)
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x010
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x000 && !saturate
        {
            self.note_pattern(223usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.code.word();
            self.emit_hadd2(
                step0,
                step1,
                encode::Hadd2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fadd)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fadd)
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x010
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x000 && !saturate
        {
            self.note_pattern(223usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.code.word();
            self.emit_hadd2(
                step0,
                step1,
                encode::Hadd2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fmul)
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x000
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x010 && !saturate
        {
            self.note_pattern(224usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.code.word();
            self.emit_hmul2(
                step0,
                step1,
                encode::Hmul2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fmul)
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x000
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x010 && !saturate
        {
            self.note_pattern(224usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.code.word();
            self.emit_hmul2(
                step0,
                step1,
                encode::Hmul2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fmul)
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x010
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x000 && !saturate
        {
            self.note_pattern(224usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.code.word();
            self.emit_hmul2(
                step0,
                step1,
                encode::Hmul2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fmul)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x10, x11]) = self.program.matches(x1, Instruction::Fmul)
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x010
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x000 && !saturate
        {
            self.note_pattern(224usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.code.word();
            self.emit_hmul2(
                step0,
                step1,
                encode::Hmul2 {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Ffma)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x020]) = self.program.matches(x02, Instruction::LowHalf)
            && let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Ffma)
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x000
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x010
            && let Some([x120]) = self.program.matches(x12, Instruction::HighHalf)
            && x120 == x020 && !saturate
        {
            self.note_pattern(225usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.operand(x020);
            let step3 = self.code.word();
            self.emit_hfma2(
                step0,
                step1,
                step2,
                encode::Hfma2 {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Ffma)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x020]) = self.program.matches(x02, Instruction::LowHalf)
            && let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Ffma)
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x000
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x010
            && let Some([x120]) = self.program.matches(x12, Instruction::HighHalf)
            && x120 == x020 && !saturate
        {
            self.note_pattern(225usize);
            let step0 = self.operand(x000);
            let step1 = self.operand(x010);
            let step2 = self.operand(x020);
            let step3 = self.code.word();
            self.emit_hfma2(
                step0,
                step1,
                step2,
                encode::Hfma2 {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Ffma)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x020]) = self.program.matches(x02, Instruction::LowHalf)
            && let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Ffma)
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x010
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x000
            && let Some([x120]) = self.program.matches(x12, Instruction::HighHalf)
            && x120 == x020 && !saturate
        {
            self.note_pattern(225usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.operand(x020);
            let step3 = self.code.word();
            self.emit_hfma2(
                step0,
                step1,
                step2,
                encode::Hfma2 {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if let Some([x00, x01, x02]) = self.program.matches(x0, Instruction::Ffma)
            && let Some([x010]) = self.program.matches(x01, Instruction::LowHalf)
            && let Some([x000]) = self.program.matches(x00, Instruction::LowHalf)
            && let Some([x020]) = self.program.matches(x02, Instruction::LowHalf)
            && let Some([x10, x11, x12]) = self.program.matches(x1, Instruction::Ffma)
            && let Some([x110]) = self.program.matches(x11, Instruction::HighHalf)
            && x110 == x010
            && let Some([x100]) = self.program.matches(x10, Instruction::HighHalf)
            && x100 == x000
            && let Some([x120]) = self.program.matches(x12, Instruction::HighHalf)
            && x120 == x020 && !saturate
        {
            self.note_pattern(225usize);
            let step0 = self.operand(x010);
            let step1 = self.operand(x000);
            let step2 = self.operand(x020);
            let step3 = self.code.word();
            self.emit_hfma2(
                step0,
                step1,
                step2,
                encode::Hfma2 {
                    dest: step3,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        if !saturate {
            self.note_pattern(226usize);
            let step0 = self.float(x1, true, true);
            let step1 = self.code.word();
            self.emit_f2f(
                step0,
                encode::F2f {
                    dest: step1,
                    to_float: encode::FloatType::F16,
                    ..Default::default()
                },
            );
            let step3 = Operand::from(step1);
            let step4 = Operand::bits(0x1010);
            let step5 = self.float(x0, true, true);
            let step6 = self.code.word();
            self.emit_f2f(
                step5,
                encode::F2f {
                    dest: step6,
                    to_float: encode::FloatType::F16,
                    ..Default::default()
                },
            );
            let step8 = Operand::from(step6);
            let step9 = self.code.word();
            self.emit_bfi(
                step3,
                step4,
                step8,
                encode::Bfi {
                    dest: step9,
                    ..Default::default()
                },
            );
            return Some(step9.into());
        }
        None
    }
    fn select_rcp(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(216usize);
        let step0 = self.float(x0, false, true);
        let step1 = self.code.word();
        self.emit_mufu(
            step0,
            encode::Mufu {
                dest: step1,
                function: encode::Function::Reciprocal,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_rcp_high_word(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(184usize);
            let step0 = self.operand(x0);
            let step1 = self.code.word();
            self.emit_mufu(
                step0,
                encode::Mufu {
                    dest: step1,
                    function: encode::Function::Reciprocal64h,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_round(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(215usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_f2f(
            step0,
            encode::F2f {
                dest: step1,
                ftz: self.ftz(),
                float_rounding: encode::FloatRounding::Round,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_rsq(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(217usize);
        let step0 = self.float(x0, false, true);
        let step1 = self.code.word();
        self.emit_mufu(
            step0,
            encode::Mufu {
                dest: step1,
                function: encode::Function::InverseSqrt,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_rsq_high_word(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(185usize);
            let step0 = self.operand(x0);
            let step1 = self.code.word();
            self.emit_mufu(
                step0,
                encode::Mufu {
                    dest: step1,
                    function: encode::Function::InverseSqrt64h,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_saturate(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(206usize);
            let step0 = self.float(x0, true, true);
            let step1 = Operand::bits(0x0).negated();
            let step2 = self.code.word();
            self.emit_fadd(
                step0,
                step1,
                encode::Fadd {
                    dest: step2,
                    ftz: self.ftz(),
                    saturate: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_sbfe(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        if let Some(K) = self.program.constant(x1)
            && let Some(L) = self.program.constant(x2) && (K <= 32 && L <= 32)
            && !saturate
        {
            self.note_pattern(32usize);
            let step0 = self.operand(x0);
            let step1 = Operand::bits(L << 8 | K);
            let step2 = self.code.word();
            self.emit_bfe(
                step0,
                step1,
                encode::Bfe {
                    dest: step2,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(34usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x2);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_iscadd(
                step1,
                step2,
                encode::Iscadd {
                    dest: step3,
                    shift: 8,
                    ..Default::default()
                },
            );
            let step5 = Operand::from(step3);
            let step6 = self.code.word();
            self.emit_bfe(
                step0,
                step5,
                encode::Bfe {
                    dest: step6,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        None
    }
    fn select_select(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Flt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(60usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fle)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(61usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fgt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(62usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(63usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Feq)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(64usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fne)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(65usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Flt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x0)
            && self.program.constant(x2) == Some(0x3f800000) && !saturate
        {
            self.note_pattern(66usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Geu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fle)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x0)
            && self.program.constant(x2) == Some(0x3f800000) && !saturate
        {
            self.note_pattern(67usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Gtu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fgt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x0)
            && self.program.constant(x2) == Some(0x3f800000) && !saturate
        {
            self.note_pattern(68usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Leu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x0)
            && self.program.constant(x2) == Some(0x3f800000) && !saturate
        {
            self.note_pattern(69usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Ltu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Feq)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x0)
            && self.program.constant(x2) == Some(0x3f800000) && !saturate
        {
            self.note_pattern(70usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fne)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x0)
            && self.program.constant(x2) == Some(0x3f800000) && !saturate
        {
            self.note_pattern(71usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    as_float: true,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Flt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(72usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    comparison: encode::FloatComparison::Lt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fle)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(73usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    comparison: encode::FloatComparison::Le,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fgt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(74usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    comparison: encode::FloatComparison::Gt,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(75usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    comparison: encode::FloatComparison::Ge,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Feq)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(76usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    comparison: encode::FloatComparison::Eq,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Fne)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(77usize);
            let step0 = self.float(x00, true, true);
            let step1 = self.float(x01, true, true);
            let step2 = self.code.word();
            self.emit_fset(
                step0,
                step1,
                encode::Fset {
                    dest: step2,
                    comparison: encode::FloatComparison::Neu,
                    ftz: self.ftz(),
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ieq)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(113usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ine)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(114usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Slt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(115usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sle)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(116usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sgt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(117usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(118usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ult)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(119usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ule)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(120usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ugt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(121usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Uge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0x3f800000)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(122usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    as_float: true,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ieq)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(123usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Eq,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ine)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(124usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Ne,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Slt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(125usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sle)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(126usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sgt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(127usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Sge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(128usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ult)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(129usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ule)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(130usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Ugt)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(131usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Uge)
            && self.may_absorb(x0) && self.program.constant(x1) == Some(0xffffffff)
            && self.program.constant(x2) == Some(0x0) && !saturate
        {
            self.note_pattern(132usize);
            let step0 = self.operand(x00);
            let step1 = self.operand(x01);
            let step2 = self.code.word();
            self.emit_iset(
                step0,
                step1,
                encode::Iset {
                    dest: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(139usize);
            let step0 = self.operand(x1);
            let step1 = self.operand(x2);
            let step2 = self.truth(x0);
            let step3 = self.code.word();
            self.emit_sel(
                step0,
                step1,
                encode::Sel {
                    dest: step3,
                    predicate: step2,
                    ..Default::default()
                },
            );
            return Some(step3.into());
        }
        None
    }
    fn select_sfind_msb(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(40usize);
            let step0 = self.invertible(x0);
            let step1 = self.code.word();
            self.emit_flo(
                step0,
                encode::Flo {
                    dest: step1,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_sge(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(88usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_sgt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(87usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_shl(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(26usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_shl(
                step0,
                step1,
                encode::Shl {
                    dest: step2,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_sin(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(221usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_rro(
            step0,
            encode::Rro {
                dest: step1,
                ..Default::default()
            },
        );
        let step3 = Operand::from(step1);
        let step4 = self.code.word();
        self.emit_mufu(
            step3,
            encode::Mufu {
                dest: step4,
                function: encode::Function::Sin,
                saturate,
                ..Default::default()
            },
        );
        return Some(step4.into());
        None
    }
    fn select_sle(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(86usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_slt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(85usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_smax(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(252usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_imnmx(
                step0,
                step1,
                encode::Imnmx {
                    dest: step2,
                    predicate: Truth::FALSE,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_smin(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(251usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_imnmx(
                step0,
                step1,
                encode::Imnmx {
                    dest: step2,
                    predicate: Truth::TRUE,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_smul_high(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(242usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_imul(
                step0,
                step1,
                encode::Imul {
                    dest: step2,
                    signed_a: true,
                    signed_b: true,
                    high: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_sqrt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(218usize);
        let step0 = self.float(x0, false, true);
        let step1 = self.code.word();
        self.emit_mufu(
            step0,
            encode::Mufu {
                dest: step1,
                function: encode::Function::Sqrt,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_sshr(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(28usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_shr(
                step0,
                step1,
                encode::Shr {
                    dest: step2,
                    signed: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_trunc(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        self.note_pattern(214usize);
        let step0 = self.float(x0, true, true);
        let step1 = self.code.word();
        self.emit_f2f(
            step0,
            encode::F2f {
                dest: step1,
                ftz: self.ftz(),
                float_rounding: encode::FloatRounding::Trunc,
                saturate,
                ..Default::default()
            },
        );
        return Some(step1.into());
        None
    }
    fn select_u32_to_f32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(143usize);
            let step0 = self.operand(x0);
            let step1 = self.code.word();
            self.emit_i2f(
                step0,
                encode::I2f {
                    dest: step1,
                    to_float: encode::FloatType::F32,
                    from_integer: encode::IntegerType::U32,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_u32_to_f64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(145usize);
            let step0 = self.operand(x0);
            let pair = [self.code.word(), self.code.word()];
            let step2 = self.code.vector(&pair);
            self.emit_i2f(
                step0,
                encode::I2f {
                    dest: step2,
                    to_float: encode::FloatType::F64,
                    from_integer: encode::IntegerType::U32,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_u64_to_f32(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(147usize);
            let step0 = self.operand(x0);
            let step1 = self.in_register(step0);
            let step2 = self.code.word();
            self.emit_i2f(
                step1,
                encode::I2f {
                    dest: step2,
                    to_float: encode::FloatType::F32,
                    from_integer: encode::IntegerType::U64,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_u64_to_f64(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(149usize);
            let step0 = self.operand(x0);
            let step1 = self.in_register(step0);
            let pair = [self.code.word(), self.code.word()];
            let step3 = self.code.vector(&pair);
            self.emit_i2f(
                step1,
                encode::I2f {
                    dest: step3,
                    to_float: encode::FloatType::F64,
                    from_integer: encode::IntegerType::U64,
                    ..Default::default()
                },
            );
            return Some(Held::Pair(pair));
        }
        None
    }
    fn select_ubfe(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1, x2] = self.program.operands(value) else { return None };
        if let Some(K) = self.program.constant(x1)
            && let Some(L) = self.program.constant(x2) && (K <= 32 && L <= 32)
            && !saturate
        {
            self.note_pattern(31usize);
            let step0 = self.operand(x0);
            let step1 = Operand::bits(L << 8 | K);
            let step2 = self.code.word();
            self.emit_bfe(
                step0,
                step1,
                encode::Bfe {
                    dest: step2,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        if !saturate {
            self.note_pattern(33usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x2);
            let step2 = self.operand(x1);
            let step3 = self.code.word();
            self.emit_iscadd(
                step1,
                step2,
                encode::Iscadd {
                    dest: step3,
                    shift: 8,
                    ..Default::default()
                },
            );
            let step5 = Operand::from(step3);
            let step6 = self.code.word();
            self.emit_bfe(
                step0,
                step5,
                encode::Bfe {
                    dest: step6,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step6.into());
        }
        None
    }
    fn select_ufind_msb(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(39usize);
            let step0 = self.invertible(x0);
            let step1 = self.code.word();
            self.emit_flo(
                step0,
                encode::Flo {
                    dest: step1,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        None
    }
    fn select_uge(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(92usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Ge,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ugt(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(91usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Gt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ule(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(90usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Le,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ult(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(89usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.truth();
            self.emit_isetp(
                step0,
                step1,
                encode::Isetp {
                    dest_predicate: step2,
                    integer_comparison: encode::IntegerComparison::Lt,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_umax(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(254usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_imnmx(
                step0,
                step1,
                encode::Imnmx {
                    dest: step2,
                    predicate: Truth::FALSE,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_umin(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00]) = self.program.matches(x0, Instruction::F32ToU32Sat)
            && let Some([x000]) = self.program.matches(x00, Instruction::Round)
            && self.program.constant(x1) == Some(0xffff) && !saturate
        {
            self.note_pattern(150usize);
            let step0 = self.float(x000, true, true);
            let step1 = self.code.word();
            self.emit_f2i(
                step0,
                encode::F2i {
                    dest: step1,
                    ftz: self.ftz(),
                    to_integer: encode::IntegerType::U16,
                    ..Default::default()
                },
            );
            return Some(step1.into());
        }
        if !saturate {
            self.note_pattern(253usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_imnmx(
                step0,
                step1,
                encode::Imnmx {
                    dest: step2,
                    predicate: Truth::TRUE,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_umul_high(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(241usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_imul(
                step0,
                step1,
                encode::Imul {
                    dest: step2,
                    signed_a: false,
                    signed_b: false,
                    high: true,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_ushr(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if !saturate {
            self.note_pattern(27usize);
            let step0 = self.operand(x0);
            let step1 = self.operand(x1);
            let step2 = self.code.word();
            self.emit_shr(
                step0,
                step1,
                encode::Shr {
                    dest: step2,
                    signed: false,
                    ..Default::default()
                },
            );
            return Some(step2.into());
        }
        None
    }
    fn select_xor(&mut self, value: Value, saturate: bool) -> Option<Held> {
        let &[x0, x1] = self.program.operands(value) else { return None };
        if let Some([x00, x01]) = self.program.matches(x0, Instruction::Xor)
            && self.may_absorb(x0) && !saturate
        {
            self.note_pattern(135usize);
            let step0 = self.truth(x00);
            let step1 = self.truth(x01);
            let step2 = self.truth(x1);
            let step3 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step3,
                first: step0,
                second: step1,
                predicate: step2,
                inner: encode::Combination::Xor,
                combine: encode::Combination::Xor,
                ..Default::default()
            });
            return Some(step3.into());
        }
        if let Some([x10, x11]) = self.program.matches(x1, Instruction::Xor)
            && self.may_absorb(x1) && !saturate
        {
            self.note_pattern(135usize);
            let step0 = self.truth(x10);
            let step1 = self.truth(x11);
            let step2 = self.truth(x0);
            let step3 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step3,
                first: step0,
                second: step1,
                predicate: step2,
                inner: encode::Combination::Xor,
                combine: encode::Combination::Xor,
                ..Default::default()
            });
            return Some(step3.into());
        }
        if !saturate {
            self.note_pattern(138usize);
            let step0 = self.truth(x0);
            let step1 = self.truth(x1);
            let step2 = self.code.truth();
            self.emit_psetp(encode::Psetp {
                dest_predicate: step2,
                first: step0,
                second: step1,
                inner: encode::Combination::Xor,
                ..Default::default()
            });
            return Some(step2.into());
        }
        None
    }
}
