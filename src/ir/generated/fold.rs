// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::ir::arithmetic::*;
use crate::ir::immediates::*;
use crate::ir::{Instruction, Node};
/// The bits that `node` gives for operands with these bits, if that depends on nothing else.
pub(crate) fn fold(node: &Node, operands: &[u64]) -> Option<u64> {
    match (node.instruction, operands) {
        (Instruction::Ubfe, &[a, offset, count]) => {
            let a: u32 = Scalar::from_raw(a);
            let offset: i32 = Scalar::from_raw(offset);
            let count: i32 = Scalar::from_raw(count);
            let result: u32 = a.wrapping_shr(offset as u32) & low_bits(count);
            Some(result.to_raw())
        }
        (Instruction::Sbfe, &[a, offset, count]) => {
            let a: i32 = Scalar::from_raw(a);
            let offset: i32 = Scalar::from_raw(offset);
            let count: i32 = Scalar::from_raw(count);
            let result: i32 = {
                let spare: u32 = 32_u32.wrapping_sub(count as u32);
                if count == 0 {
                    0
                } else {
                    a.wrapping_shr(offset as u32).wrapping_shl(spare).wrapping_shr(spare)
                }
            };
            Some(result.to_raw())
        }
        (Instruction::BitInsert, &[base, field, offset, count]) => {
            let base: u32 = Scalar::from_raw(base);
            let field: u32 = Scalar::from_raw(field);
            let offset: i32 = Scalar::from_raw(offset);
            let count: i32 = Scalar::from_raw(count);
            let result: u32 = {
                let mask: u32 = low_bits(count).wrapping_shl(offset as u32);
                (base & !mask) | (field.wrapping_shl(offset as u32) & mask)
            };
            Some(result.to_raw())
        }
        (Instruction::BitMask, &[count]) => {
            let count: i32 = Scalar::from_raw(count);
            let result: u32 = low_bits(count);
            Some(result.to_raw())
        }
        (Instruction::BitCount, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: i32 = a.count_ones() as i32;
            Some(result.to_raw())
        }
        (Instruction::BitReverse, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: u32 = a.reverse_bits();
            Some(result.to_raw())
        }
        (Instruction::FindLsb, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: i32 = if a == 0 { -1 } else { a.trailing_zeros() as i32 };
            Some(result.to_raw())
        }
        (Instruction::UfindMsb, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: i32 = 31 - a.leading_zeros() as i32;
            Some(result.to_raw())
        }
        (Instruction::SfindMsb, &[a]) => {
            let a: i32 = Scalar::from_raw(a);
            let result: i32 = 31 - (a ^ (a >> 31)).leading_zeros() as i32;
            Some(result.to_raw())
        }
        (Instruction::FunnelLeft, &[low, high, count]) => {
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let count: u32 = Scalar::from_raw(count);
            let result: u32 = high.wrapping_shl(count) | (low >> 1).wrapping_shr(!count);
            Some(result.to_raw())
        }
        (Instruction::FunnelRight, &[low, high, count]) => {
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let count: u32 = Scalar::from_raw(count);
            let result: u32 = low.wrapping_shr(count) | (high << 1).wrapping_shl(!count);
            Some(result.to_raw())
        }
        (Instruction::UmulHigh, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = ((u64::from(a) * u64::from(b)) >> 32) as u32;
            Some(result.to_raw())
        }
        (Instruction::SmulHigh, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: i32 = ((i64::from(a) * i64::from(b)) >> 32) as i32;
            Some(result.to_raw())
        }
        (Instruction::Copy, &[a]) => {
            let a: u64 = Scalar::from_raw(a);
            let result: u64 = a;
            Some(result.to_raw())
        }
        (Instruction::Select, &[condition, a, b]) => {
            let condition: bool = Scalar::from_raw(condition);
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = if condition { a } else { b };
            Some(result.to_raw())
        }
        (Instruction::PackU64, &[low, high]) => {
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let result: u64 = join_words(low, high);
            Some(result.to_raw())
        }
        (Instruction::U64Low, &[a]) => {
            let a: u64 = Scalar::from_raw(a);
            let result: u32 = a as u32;
            Some(result.to_raw())
        }
        (Instruction::U64High, &[a]) => {
            let a: u64 = Scalar::from_raw(a);
            let result: u32 = (a >> 32) as u32;
            Some(result.to_raw())
        }
        (Instruction::PackHalves, &[low, high]) => {
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            let result: u32 = to_half(low) | to_half(high) << 16;
            Some(result.to_raw())
        }
        (Instruction::LowHalf, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: f32 = from_half(a);
            Some(result.to_raw())
        }
        (Instruction::HighHalf, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: f32 = from_half(a >> 16);
            Some(result.to_raw())
        }
        (Instruction::F32ToF64, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f64 = a.into();
            Some(result.to_raw())
        }
        (Instruction::F64ToF32, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f32 = a as f32;
            Some(result.to_raw())
        }
        (Instruction::I32ToF32, &[a]) => {
            let a: i32 = Scalar::from_raw(a);
            let result: f32 = a as f32;
            Some(result.to_raw())
        }
        (Instruction::F32ToI32, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: i32 = a as i32;
            Some(result.to_raw())
        }
        (Instruction::U32ToF32, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: f32 = a as f32;
            Some(result.to_raw())
        }
        (Instruction::F32ToU32, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: u32 = a as u32;
            Some(result.to_raw())
        }
        (Instruction::I64ToF32, &[a]) => {
            let a: i64 = Scalar::from_raw(a);
            let result: f32 = a as f32;
            Some(result.to_raw())
        }
        (Instruction::F32ToI64, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: i64 = a as i64;
            Some(result.to_raw())
        }
        (Instruction::U64ToF32, &[a]) => {
            let a: u64 = Scalar::from_raw(a);
            let result: f32 = a as f32;
            Some(result.to_raw())
        }
        (Instruction::F32ToU64, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: u64 = a as u64;
            Some(result.to_raw())
        }
        (Instruction::I32ToF64, &[a]) => {
            let a: i32 = Scalar::from_raw(a);
            let result: f64 = a.into();
            Some(result.to_raw())
        }
        (Instruction::F64ToI32, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: i32 = a as i32;
            Some(result.to_raw())
        }
        (Instruction::U32ToF64, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: f64 = a.into();
            Some(result.to_bits())
        }
        (Instruction::F64ToU32, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: u32 = a as u32;
            Some(result.to_raw())
        }
        (Instruction::I64ToF64, &[a]) => {
            let a: i64 = Scalar::from_raw(a);
            let result: f64 = a as f64;
            Some(result.to_raw())
        }
        (Instruction::F64ToI64, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: i64 = a as i64;
            Some(result.to_raw())
        }
        (Instruction::U64ToF64, &[a]) => {
            let a: u64 = Scalar::from_raw(a);
            let result: f64 = a as f64;
            Some(result.to_raw())
        }
        (Instruction::F64ToU64, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: u64 = a as u64;
            Some(result.to_raw())
        }
        (Instruction::F32ToI32Sat, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: i32 = a as i32;
            Some(result.to_raw())
        }
        (Instruction::F32ToU32Sat, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: u32 = a as u32;
            Some(result.to_raw())
        }
        (Instruction::PackF64, &[low, high]) => {
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let result: f64 = f64::from_bits(join_words(low, high));
            Some(result.to_bits())
        }
        (Instruction::F64Low, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: u32 = a.to_bits() as u32;
            Some(result.to_raw())
        }
        (Instruction::F64High, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: u32 = (a.to_bits() >> 32) as u32;
            Some(result.to_raw())
        }
        (Instruction::Dadd, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: f64 = a + b;
            Some(result.to_raw())
        }
        (Instruction::Dmul, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: f64 = a * b;
            Some(result.to_raw())
        }
        (Instruction::Dfma, &[a, b, c]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let c: f64 = Scalar::from_raw(c);
            let result: f64 = a.mul_add(b, c);
            Some(result.to_raw())
        }
        (Instruction::Ddiv, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: f64 = a / b;
            Some(result.to_raw())
        }
        (Instruction::Dsqrt, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = a.sqrt();
            Some(result.to_raw())
        }
        (Instruction::Dneg, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = -a;
            Some(result.to_raw())
        }
        (Instruction::Dabs, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = a.abs();
            Some(result.to_raw())
        }
        (Instruction::Dmin, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: f64 = minimum_double(a, b);
            Some(result.to_raw())
        }
        (Instruction::Dmax, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: f64 = -minimum_double(-a, -b);
            Some(result.to_raw())
        }
        (Instruction::Dfloor, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = a.floor();
            Some(result.to_raw())
        }
        (Instruction::Dceil, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = a.ceil();
            Some(result.to_raw())
        }
        (Instruction::Dtrunc, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = a.trunc();
            Some(result.to_raw())
        }
        (Instruction::Dround, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: f64 = a.round_ties_even();
            Some(result.to_raw())
        }
        (Instruction::DIsNan, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            let result: bool = a.is_nan();
            Some(result.to_raw())
        }
        (Instruction::Deq, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: bool = a == b;
            Some(result.to_raw())
        }
        (Instruction::Dlt, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: bool = a < b;
            Some(result.to_raw())
        }
        (Instruction::Dle, &[a, b]) => {
            let a: f64 = Scalar::from_raw(a);
            let b: f64 = Scalar::from_raw(b);
            let result: bool = a <= b;
            Some(result.to_raw())
        }
        (Instruction::RcpHighWord, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: u32 = on_high_word(a, f64::recip);
            Some(result.to_raw())
        }
        (Instruction::RsqHighWord, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: u32 = on_high_word(a, |x: f64| x.sqrt().recip());
            Some(result.to_raw())
        }
        (Instruction::ExactAdd, &[a, b]) => {
            let immediate: FloatMode = Immediate::unpack(node.immediate);
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = immediate.add(a, b);
            Some(result.to_raw())
        }
        (Instruction::ExactMul, &[a, b]) => {
            let immediate: FloatMode = Immediate::unpack(node.immediate);
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = immediate.multiply(a, b);
            Some(result.to_raw())
        }
        (Instruction::ExactFma, &[a, b, c]) => {
            let immediate: FloatMode = Immediate::unpack(node.immediate);
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let c: u64 = Scalar::from_raw(c);
            let result: u64 = immediate.multiply_add(a, b, c);
            Some(result.to_raw())
        }
        (Instruction::ExactConvert, &[low, high]) => {
            let immediate: FloatMode = Immediate::unpack(node.immediate);
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let result: u64 = immediate.convert(join_words(low, high));
            Some(result.to_raw())
        }
        (Instruction::FlushDenormal, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: u32 = if f32::from_bits(a).is_subnormal() {
                a & 0x8000_0000
            } else {
                a
            };
            Some(result.to_raw())
        }
        (Instruction::FlushHalves, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: u32 = {
                let flush = |half: u32| {
                    if half & 0x7c00 == 0 { half & 0x8000 } else { half }
                };
                flush(a & 0xffff) | flush(a >> 16) << 16
            };
            Some(result.to_raw())
        }
        (Instruction::Fadd, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = a + b;
            Some(result.to_raw())
        }
        (Instruction::Fsub, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = a - b;
            Some(result.to_raw())
        }
        (Instruction::Fmul, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = a * b;
            Some(result.to_raw())
        }
        (Instruction::Ffma, &[a, b, c]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let c: f32 = Scalar::from_raw(c);
            let result: f32 = a.mul_add(b, c);
            Some(result.to_raw())
        }
        (Instruction::FmulZero, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = if a == 0.0 || b == 0.0 { 0.0 } else { a * b };
            Some(result.to_raw())
        }
        (Instruction::FfmaZero, &[a, b, c]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let c: f32 = Scalar::from_raw(c);
            let result: f32 = if a == 0.0 || b == 0.0 { c } else { a.mul_add(b, c) };
            Some(result.to_raw())
        }
        (Instruction::Div, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = a / b;
            Some(result.to_raw())
        }
        (Instruction::Mod, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = a - b * (a / b).floor();
            Some(result.to_raw())
        }
        (Instruction::Fneg, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = -a;
            Some(result.to_raw())
        }
        (Instruction::Fabs, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a.abs();
            Some(result.to_raw())
        }
        (Instruction::Fmin, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = minimum_number(a, b);
            Some(result.to_raw())
        }
        (Instruction::Fmax, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = -minimum_number(-a, -b);
            Some(result.to_raw())
        }
        (Instruction::Fclamp, &[a, low, high]) => {
            let a: f32 = Scalar::from_raw(a);
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            let result: f32 = if a > low { minimum_number(a, high) } else { low };
            Some(result.to_raw())
        }
        (Instruction::Saturate, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = if a > 0.0 { a.min(1.0) } else { 0.0 };
            Some(result.to_raw())
        }
        (Instruction::Floor, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a.floor();
            Some(result.to_raw())
        }
        (Instruction::Ceil, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a.ceil();
            Some(result.to_raw())
        }
        (Instruction::Trunc, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a.trunc();
            Some(result.to_raw())
        }
        (Instruction::Round, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a.round_ties_even();
            Some(result.to_raw())
        }
        (Instruction::Fract, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a - a.floor();
            Some(result.to_raw())
        }
        (Instruction::Rcp, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = 1.0 / a;
            Some(result.to_raw())
        }
        (Instruction::Rsq, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).sqrt().recip() as f32;
            Some(result.to_raw())
        }
        (Instruction::Sqrt, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = a.sqrt();
            Some(result.to_raw())
        }
        (Instruction::Exp2, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).exp2() as f32;
            Some(result.to_raw())
        }
        (Instruction::Log2, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).log2() as f32;
            Some(result.to_raw())
        }
        (Instruction::Sin, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).sin() as f32;
            Some(result.to_raw())
        }
        (Instruction::Cos, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).cos() as f32;
            Some(result.to_raw())
        }
        (Instruction::IsNan, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: bool = a.is_nan();
            Some(result.to_raw())
        }
        (Instruction::Feq, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: bool = a == b;
            Some(result.to_raw())
        }
        (Instruction::Flt, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: bool = a < b;
            Some(result.to_raw())
        }
        (Instruction::Fle, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: bool = a <= b;
            Some(result.to_raw())
        }
        (Instruction::Fgt, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: bool = a > b;
            Some(result.to_raw())
        }
        (Instruction::Fge, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: bool = a >= b;
            Some(result.to_raw())
        }
        (Instruction::Fne, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: bool = a != b;
            Some(result.to_raw())
        }
        (Instruction::Iadd, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.wrapping_add(b);
            Some(result.to_raw())
        }
        (Instruction::Isub, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.wrapping_sub(b);
            Some(result.to_raw())
        }
        (Instruction::Imul, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.wrapping_mul(b);
            Some(result.to_raw())
        }
        (Instruction::Udiv, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.checked_div(b).unwrap_or(u32::MAX);
            Some(result.to_raw())
        }
        (Instruction::Sdiv, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: i32 = if b == 0 { -1 } else { a.wrapping_div(b) };
            Some(result.to_raw())
        }
        (Instruction::Urem, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.checked_rem(b).unwrap_or(a);
            Some(result.to_raw())
        }
        (Instruction::Srem, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: i32 = if b == 0 { a } else { a.wrapping_rem(b) };
            Some(result.to_raw())
        }
        (Instruction::Ineg, &[a]) => {
            let a: i32 = Scalar::from_raw(a);
            let result: i32 = a.wrapping_neg();
            Some(result.to_raw())
        }
        (Instruction::Iabs, &[a]) => {
            let a: i32 = Scalar::from_raw(a);
            let result: i32 = a.wrapping_abs();
            Some(result.to_raw())
        }
        (Instruction::Smin, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: i32 = a.min(b);
            Some(result.to_raw())
        }
        (Instruction::Smax, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: i32 = a.max(b);
            Some(result.to_raw())
        }
        (Instruction::Umin, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.min(b);
            Some(result.to_raw())
        }
        (Instruction::Umax, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a.max(b);
            Some(result.to_raw())
        }
        (Instruction::Ieq, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: bool = a == b;
            Some(result.to_raw())
        }
        (Instruction::Ine, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: bool = a != b;
            Some(result.to_raw())
        }
        (Instruction::Slt, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: bool = a < b;
            Some(result.to_raw())
        }
        (Instruction::Sle, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: bool = a <= b;
            Some(result.to_raw())
        }
        (Instruction::Sgt, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: bool = a > b;
            Some(result.to_raw())
        }
        (Instruction::Sge, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            let result: bool = a >= b;
            Some(result.to_raw())
        }
        (Instruction::Ult, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: bool = a < b;
            Some(result.to_raw())
        }
        (Instruction::Ule, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: bool = a <= b;
            Some(result.to_raw())
        }
        (Instruction::Ugt, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: bool = a > b;
            Some(result.to_raw())
        }
        (Instruction::Uge, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: bool = a >= b;
            Some(result.to_raw())
        }
        (Instruction::BitNot, &[a]) => {
            let a: u32 = Scalar::from_raw(a);
            let result: u32 = !a;
            Some(result.to_raw())
        }
        (Instruction::BitAnd, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a & b;
            Some(result.to_raw())
        }
        (Instruction::BitOr, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a | b;
            Some(result.to_raw())
        }
        (Instruction::BitXor, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            let result: u32 = a ^ b;
            Some(result.to_raw())
        }
        (Instruction::Shl, &[a, count]) => {
            let a: u32 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            let result: u32 = a.wrapping_shl(count);
            Some(result.to_raw())
        }
        (Instruction::Ushr, &[a, count]) => {
            let a: u32 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            let result: u32 = a.wrapping_shr(count);
            Some(result.to_raw())
        }
        (Instruction::Sshr, &[a, count]) => {
            let a: i32 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            let result: i32 = a.wrapping_shr(count);
            Some(result.to_raw())
        }
        (Instruction::Not, &[a]) => {
            let a: bool = Scalar::from_raw(a);
            let result: bool = !a;
            Some(result.to_raw())
        }
        (Instruction::And, &[a, b]) => {
            let a: bool = Scalar::from_raw(a);
            let b: bool = Scalar::from_raw(b);
            let result: bool = a && b;
            Some(result.to_raw())
        }
        (Instruction::Or, &[a, b]) => {
            let a: bool = Scalar::from_raw(a);
            let b: bool = Scalar::from_raw(b);
            let result: bool = a || b;
            Some(result.to_raw())
        }
        (Instruction::Xor, &[a, b]) => {
            let a: bool = Scalar::from_raw(a);
            let b: bool = Scalar::from_raw(b);
            let result: bool = a != b;
            Some(result.to_raw())
        }
        (Instruction::Min, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = if b < a { b } else { a };
            Some(result.to_raw())
        }
        (Instruction::Max, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = if a < b { b } else { a };
            Some(result.to_raw())
        }
        (Instruction::ClampBetween, &[a, low, high]) => {
            let a: f32 = Scalar::from_raw(a);
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            let result: f32 = a.max(low).min(high);
            Some(result.to_raw())
        }
        (Instruction::Mix, &[a, b, t]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let t: f32 = Scalar::from_raw(t);
            let result: f32 = a * (1.0 - t) + b * t;
            Some(result.to_raw())
        }
        (Instruction::Sign, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = if a == 0.0 { 0.0 } else { a.signum() };
            Some(result.to_raw())
        }
        (Instruction::Step, &[edge, a]) => {
            let edge: f32 = Scalar::from_raw(edge);
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = if a < edge { 0.0 } else { 1.0 };
            Some(result.to_raw())
        }
        (Instruction::Smoothstep, &[low, high, a]) => {
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = {
                let t = ((a - low) / (high - low)).clamp(0.0, 1.0);
                t * t * (3.0 - 2.0 * t)
            };
            Some(result.to_raw())
        }
        (Instruction::Pow, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            let result: f32 = f64::from(a).powf(b.into()) as f32;
            Some(result.to_raw())
        }
        (Instruction::Exp, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).exp() as f32;
            Some(result.to_raw())
        }
        (Instruction::Log, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).ln() as f32;
            Some(result.to_raw())
        }
        (Instruction::Tan, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).tan() as f32;
            Some(result.to_raw())
        }
        (Instruction::Asin, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).asin() as f32;
            Some(result.to_raw())
        }
        (Instruction::Acos, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).acos() as f32;
            Some(result.to_raw())
        }
        (Instruction::Atan, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).atan() as f32;
            Some(result.to_raw())
        }
        (Instruction::Atan2, &[y, x]) => {
            let y: f32 = Scalar::from_raw(y);
            let x: f32 = Scalar::from_raw(x);
            let result: f32 = f64::from(y).atan2(x.into()) as f32;
            Some(result.to_raw())
        }
        (Instruction::Sinh, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).sinh() as f32;
            Some(result.to_raw())
        }
        (Instruction::Cosh, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).cosh() as f32;
            Some(result.to_raw())
        }
        (Instruction::Tanh, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: f32 = f64::from(a).tanh() as f32;
            Some(result.to_raw())
        }
        (Instruction::Ldexp, &[a, exponent]) => {
            let a: f32 = Scalar::from_raw(a);
            let exponent: i32 = Scalar::from_raw(exponent);
            let result: f32 = (f64::from(a)
                * f64::from(exponent.clamp(-400, 400)).exp2()) as f32;
            Some(result.to_raw())
        }
        (Instruction::IsInf, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            let result: bool = a.is_infinite();
            Some(result.to_raw())
        }
        (Instruction::OverW, &[a, inverse_w]) => {
            let a: f32 = Scalar::from_raw(a);
            let inverse_w: f32 = Scalar::from_raw(inverse_w);
            let result: f32 = a * inverse_w;
            Some(result.to_raw())
        }
        (Instruction::Add64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = a.wrapping_add(b);
            Some(result.to_raw())
        }
        (Instruction::Sub64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = a.wrapping_sub(b);
            Some(result.to_raw())
        }
        (Instruction::Mul64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = a.wrapping_mul(b);
            Some(result.to_raw())
        }
        (Instruction::Udiv64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: u64 = a.checked_div(b).unwrap_or(u64::MAX);
            Some(result.to_raw())
        }
        (Instruction::Sdiv64, &[a, b]) => {
            let a: i64 = Scalar::from_raw(a);
            let b: i64 = Scalar::from_raw(b);
            let result: u64 = if b == 0 {
                u64::MAX
            } else {
                a.wrapping_div(b).cast_unsigned()
            };
            Some(result.to_raw())
        }
        (Instruction::Negate64If, &[a, condition]) => {
            let a: u64 = Scalar::from_raw(a);
            let condition: bool = Scalar::from_raw(condition);
            let result: u64 = if condition { a.wrapping_neg() } else { a };
            Some(result.to_raw())
        }
        (Instruction::Shl64, &[a, count]) => {
            let a: u64 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            let result: u64 = a.wrapping_shl(count);
            Some(result.to_raw())
        }
        (Instruction::Ushr64, &[a, count]) => {
            let a: u64 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            let result: u64 = a.wrapping_shr(count);
            Some(result.to_raw())
        }
        (Instruction::Sshr64, &[a, count]) => {
            let a: u64 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            let result: u64 = a.cast_signed().wrapping_shr(count).cast_unsigned();
            Some(result.to_raw())
        }
        (Instruction::Eq64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: bool = a == b;
            Some(result.to_raw())
        }
        (Instruction::Ult64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            let result: bool = a < b;
            Some(result.to_raw())
        }
        (Instruction::Slt64, &[a, b]) => {
            let a: i64 = Scalar::from_raw(a);
            let b: i64 = Scalar::from_raw(b);
            let result: bool = a < b;
            Some(result.to_raw())
        }
        _ => None,
    }
}
/// Whether every host gives what `fold` does for these operands.
#[cfg(test)]
#[allow(unused_variables)]
pub(crate) fn is_defined(node: &Node, operands: &[u64]) -> bool {
    match (node.instruction, operands) {
        (Instruction::Ubfe, &[a, offset, count]) => {
            let a: u32 = Scalar::from_raw(a);
            let offset: i32 = Scalar::from_raw(offset);
            let count: i32 = Scalar::from_raw(count);
            offset >= 0 && count >= 0 && offset <= 32 - count
        }
        (Instruction::Sbfe, &[a, offset, count]) => {
            let a: i32 = Scalar::from_raw(a);
            let offset: i32 = Scalar::from_raw(offset);
            let count: i32 = Scalar::from_raw(count);
            offset >= 0 && count >= 0 && offset <= 32 - count
        }
        (Instruction::BitInsert, &[base, field, offset, count]) => {
            let base: u32 = Scalar::from_raw(base);
            let field: u32 = Scalar::from_raw(field);
            let offset: i32 = Scalar::from_raw(offset);
            let count: i32 = Scalar::from_raw(count);
            offset >= 0 && count >= 0 && offset <= 32 - count
        }
        (Instruction::BitMask, &[count]) => {
            let count: i32 = Scalar::from_raw(count);
            (0..=32).contains(&count)
        }
        (Instruction::FunnelLeft, &[low, high, count]) => {
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let count: u32 = Scalar::from_raw(count);
            count < 32
        }
        (Instruction::FunnelRight, &[low, high, count]) => {
            let low: u32 = Scalar::from_raw(low);
            let high: u32 = Scalar::from_raw(high);
            let count: u32 = Scalar::from_raw(count);
            count < 32
        }
        (Instruction::F32ToI32, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            (-2147483648.0..2147483648.0).contains(&a.trunc())
        }
        (Instruction::F32ToU32, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            (0.0..4294967296.0).contains(&a.trunc())
        }
        (Instruction::F32ToI64, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            (-9223372036854775808.0..9223372036854775808.0).contains(&a.trunc())
        }
        (Instruction::F32ToU64, &[a]) => {
            let a: f32 = Scalar::from_raw(a);
            (0.0..18446744073709551616.0).contains(&a.trunc())
        }
        (Instruction::F64ToI32, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            (-2147483648.0..2147483648.0).contains(&a.trunc())
        }
        (Instruction::F64ToU32, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            (0.0..4294967296.0).contains(&a.trunc())
        }
        (Instruction::F64ToI64, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            (-9223372036854775808.0..9223372036854775808.0).contains(&a.trunc())
        }
        (Instruction::F64ToU64, &[a]) => {
            let a: f64 = Scalar::from_raw(a);
            (0.0..18446744073709551616.0).contains(&a.trunc())
        }
        (Instruction::Fclamp, &[a, low, high]) => {
            let a: f32 = Scalar::from_raw(a);
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            low < high
        }
        (Instruction::Udiv, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            b != 0
        }
        (Instruction::Sdiv, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            a.checked_div(b).is_some()
        }
        (Instruction::Urem, &[a, b]) => {
            let a: u32 = Scalar::from_raw(a);
            let b: u32 = Scalar::from_raw(b);
            b != 0
        }
        (Instruction::Srem, &[a, b]) => {
            let a: i32 = Scalar::from_raw(a);
            let b: i32 = Scalar::from_raw(b);
            a >= 0 && b > 0
        }
        (Instruction::Shl, &[a, count]) => {
            let a: u32 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            count < 32
        }
        (Instruction::Ushr, &[a, count]) => {
            let a: u32 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            count < 32
        }
        (Instruction::Sshr, &[a, count]) => {
            let a: i32 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            count < 32
        }
        (Instruction::ClampBetween, &[a, low, high]) => {
            let a: f32 = Scalar::from_raw(a);
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            low <= high
        }
        (Instruction::Smoothstep, &[low, high, a]) => {
            let low: f32 = Scalar::from_raw(low);
            let high: f32 = Scalar::from_raw(high);
            let a: f32 = Scalar::from_raw(a);
            low != high
        }
        (Instruction::Pow, &[a, b]) => {
            let a: f32 = Scalar::from_raw(a);
            let b: f32 = Scalar::from_raw(b);
            a > 0.0 || a == 0.0 && b > 0.0
        }
        (Instruction::Atan2, &[y, x]) => {
            let y: f32 = Scalar::from_raw(y);
            let x: f32 = Scalar::from_raw(x);
            x != 0.0 || y != 0.0
        }
        (Instruction::Ldexp, &[a, exponent]) => {
            let a: f32 = Scalar::from_raw(a);
            let exponent: i32 = Scalar::from_raw(exponent);
            exponent <= 128
        }
        (Instruction::Udiv64, &[a, b]) => {
            let a: u64 = Scalar::from_raw(a);
            let b: u64 = Scalar::from_raw(b);
            b != 0
        }
        (Instruction::Sdiv64, &[a, b]) => {
            let a: i64 = Scalar::from_raw(a);
            let b: i64 = Scalar::from_raw(b);
            b != 0
        }
        (Instruction::Shl64, &[a, count]) => {
            let a: u64 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            count < 64
        }
        (Instruction::Ushr64, &[a, count]) => {
            let a: u64 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            count < 64
        }
        (Instruction::Sshr64, &[a, count]) => {
            let a: u64 = Scalar::from_raw(a);
            let count: u32 = Scalar::from_raw(count);
            count < 64
        }
        _ => true,
    }
}
