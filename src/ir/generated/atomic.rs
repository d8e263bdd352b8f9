// Generated from ir-spec/ by `cargo codegen`. Do not edit.

#[cfg(test)]
use crate::ir::arithmetic::*;
use crate::ir::float_mode::{FloatMode, Format};
use crate::ir::immediates::enum_immediate;
use crate::ir::memory::AtomicDescription;
use crate::ir::{Builder, Value};
/// What an atomic operation does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtomicOperation {
    /// Adds.
    Add,
    /// Keeps the lesser, signed.
    Smin,
    /// Keeps the greater, signed.
    Smax,
    /// Keeps the lesser, unsigned.
    Umin,
    /// Keeps the greater, unsigned.
    Umax,
    /// Bitwise and.
    And,
    /// Bitwise or.
    Or,
    /// Bitwise exclusive or.
    Xor,
    /// Stores the value.
    Exchange,
    /// Stores the value if memory holds the expected one.
    CompareExchange,
    /// Adds one, or goes back to zero from the value or above.
    Increment,
    /// Takes one away, or goes back to the value from zero or from above the value.
    Decrement,
    /// Adds 32-bit floats. The value and the result are their bits.
    FloatAdd,
    /// Adds two pairs of halves.
    HalvesAdd,
    /// Keeps the lesser of each of two pairs of halves.
    HalvesMin,
    /// Keeps the greater of each of two pairs of halves.
    HalvesMax,
}
enum_immediate!(
    AtomicOperation { Add = "add", Smin = "smin", Smax = "smax", Umin = "umin", Umax =
    "umax", And = "and", Or = "or", Xor = "xor", Exchange = "exchange", CompareExchange =
    "compare_exchange", Increment = "increment", Decrement = "decrement", FloatAdd =
    "float_add", HalvesAdd = "halves_add", HalvesMin = "halves_min", HalvesMax =
    "halves_max" }
);
impl AtomicOperation {
    /// Its entry in the spec.
    pub(crate) fn description(self) -> AtomicDescription {
        match self {
            Self::Add => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicIAdd),
                    glsl: Some("atomicAdd"),
                    glsl_image: Some("imageAtomicAdd"),
                    hlsl: Some("InterlockedAdd"),
                    msl: Some("atomic_fetch_add"),
                }
            }
            Self::Smin => {
                AtomicDescription {
                    is_signed: true,
                    spirv: Some(spirv::Op::AtomicSMin),
                    glsl: Some("atomicMin"),
                    glsl_image: Some("imageAtomicMin"),
                    hlsl: Some("InterlockedMin"),
                    msl: Some("atomic_fetch_min"),
                }
            }
            Self::Smax => {
                AtomicDescription {
                    is_signed: true,
                    spirv: Some(spirv::Op::AtomicSMax),
                    glsl: Some("atomicMax"),
                    glsl_image: Some("imageAtomicMax"),
                    hlsl: Some("InterlockedMax"),
                    msl: Some("atomic_fetch_max"),
                }
            }
            Self::Umin => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicUMin),
                    glsl: Some("atomicMin"),
                    glsl_image: Some("imageAtomicMin"),
                    hlsl: Some("InterlockedMin"),
                    msl: Some("atomic_fetch_min"),
                }
            }
            Self::Umax => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicUMax),
                    glsl: Some("atomicMax"),
                    glsl_image: Some("imageAtomicMax"),
                    hlsl: Some("InterlockedMax"),
                    msl: Some("atomic_fetch_max"),
                }
            }
            Self::And => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicAnd),
                    glsl: Some("atomicAnd"),
                    glsl_image: Some("imageAtomicAnd"),
                    hlsl: Some("InterlockedAnd"),
                    msl: Some("atomic_fetch_and"),
                }
            }
            Self::Or => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicOr),
                    glsl: Some("atomicOr"),
                    glsl_image: Some("imageAtomicOr"),
                    hlsl: Some("InterlockedOr"),
                    msl: Some("atomic_fetch_or"),
                }
            }
            Self::Xor => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicXor),
                    glsl: Some("atomicXor"),
                    glsl_image: Some("imageAtomicXor"),
                    hlsl: Some("InterlockedXor"),
                    msl: Some("atomic_fetch_xor"),
                }
            }
            Self::Exchange => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicExchange),
                    glsl: Some("atomicExchange"),
                    glsl_image: Some("imageAtomicExchange"),
                    hlsl: Some("InterlockedExchange"),
                    msl: Some("atomic_exchange"),
                }
            }
            Self::CompareExchange => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicCompareExchange),
                    glsl: Some("atomicCompSwap"),
                    glsl_image: Some("imageAtomicCompSwap"),
                    hlsl: Some("InterlockedCompareExchange"),
                    msl: Some("atomic_compare_exchange_weak"),
                }
            }
            Self::Increment => {
                AtomicDescription {
                    is_signed: false,
                    spirv: None,
                    glsl: None,
                    glsl_image: None,
                    hlsl: None,
                    msl: None,
                }
            }
            Self::Decrement => {
                AtomicDescription {
                    is_signed: false,
                    spirv: None,
                    glsl: None,
                    glsl_image: None,
                    hlsl: None,
                    msl: None,
                }
            }
            Self::FloatAdd => {
                AtomicDescription {
                    is_signed: false,
                    spirv: Some(spirv::Op::AtomicFAddEXT),
                    glsl: None,
                    glsl_image: None,
                    hlsl: None,
                    msl: None,
                }
            }
            Self::HalvesAdd => {
                AtomicDescription {
                    is_signed: false,
                    spirv: None,
                    glsl: None,
                    glsl_image: None,
                    hlsl: None,
                    msl: None,
                }
            }
            Self::HalvesMin => {
                AtomicDescription {
                    is_signed: false,
                    spirv: None,
                    glsl: None,
                    glsl_image: None,
                    hlsl: None,
                    msl: None,
                }
            }
            Self::HalvesMax => {
                AtomicDescription {
                    is_signed: false,
                    spirv: None,
                    glsl: None,
                    glsl_image: None,
                    hlsl: None,
                    msl: None,
                }
            }
        }
    }
    /// What a 64-bit integer in memory holds afterwards.
    #[cfg(test)]
    pub(crate) fn fold_wide(self, old: u64, value: u64, expected: u64) -> u64 {
        match self {
            Self::Add => old.wrapping_add(value),
            Self::Smin => (old as i64).min(value as i64) as u64,
            Self::Smax => (old as i64).max(value as i64) as u64,
            Self::Umin => old.min(value),
            Self::Umax => old.max(value),
            Self::And => old & value,
            Self::Or => old | value,
            Self::Xor => old ^ value,
            Self::Exchange => value,
            Self::CompareExchange => if old == expected { value } else { old }
            Self::Increment => if old >= value { 0 } else { old + 1 }
            Self::Decrement => if old == 0 || old > value { value } else { old - 1 }
            Self::FloatAdd => {
                (f32::from_bits(old as u32) + f32::from_bits(value as u32))
                    .to_bits()
                    .into()
            }
            Self::HalvesAdd => on_halves(old, value, |a: f32, b: f32| a + b),
            Self::HalvesMin => on_halves(old, value, minimum_number),
            Self::HalvesMax => {
                on_halves(old, value, |a: f32, b: f32| -minimum_number(-a, -b))
            }
        }
    }
    /// Builds what a word in memory holds afterwards.
    pub(crate) fn combine(
        self,
        ir: &mut Builder,
        old: Value,
        value: Value,
        expected: Value,
    ) -> Value {
        match self {
            Self::Add => ir.iadd(old, value),
            Self::Smin => ir.smin(old, value),
            Self::Smax => ir.smax(old, value),
            Self::Umin => ir.umin(old, value),
            Self::Umax => ir.umax(old, value),
            Self::And => ir.bit_and(old, value),
            Self::Or => ir.bit_or(old, value),
            Self::Xor => ir.bit_xor(old, value),
            Self::Exchange => value,
            Self::CompareExchange => {
                let step0: Value = ir.ieq(old, expected);
                ir.select(step0, value, old)
            }
            Self::Increment => {
                let step0: Value = ir.uge(old, value);
                let step1: Value = ir.constant(0x1);
                let step2: Value = ir.iadd(old, step1);
                ir.select(step0, Value::ZERO, step2)
            }
            Self::Decrement => {
                let step0: Value = ir.constant(0x1);
                let step1: Value = ir.isub(old, step0);
                ir.umin(step1, value)
            }
            Self::FloatAdd => ir.fadd(old, value),
            Self::HalvesAdd => {
                let step0: Value = ir.low_half(old);
                let step1: Value = ir.low_half(value);
                let step2: Value = ir.fadd(step0, step1);
                let step3: Value = ir.high_half(old);
                let step4: Value = ir.high_half(value);
                let step5: Value = ir.fadd(step3, step4);
                ir.pack_halves(step2, step5)
            }
            Self::HalvesMin => {
                let step0: Value = ir.low_half(old);
                let step1: Value = ir.low_half(value);
                let step2: Value = ir.fmin(step0, step1);
                let step3: Value = ir.high_half(old);
                let step4: Value = ir.high_half(value);
                let step5: Value = ir.fmin(step3, step4);
                ir.pack_halves(step2, step5)
            }
            Self::HalvesMax => {
                let step0: Value = ir.low_half(old);
                let step1: Value = ir.low_half(value);
                let step2: Value = ir.fmax(step0, step1);
                let step3: Value = ir.high_half(old);
                let step4: Value = ir.high_half(value);
                let step5: Value = ir.fmax(step3, step4);
                ir.pack_halves(step2, step5)
            }
        }
    }
    /// Like [`combine`](Self::combine), with floats that are the guest's to the bit.
    pub(crate) fn combine_exactly(
        self,
        ir: &mut Builder,
        old: Value,
        value: Value,
        expected: Value,
    ) -> Value {
        match self {
            Self::Add => self.combine(ir, old, value, expected),
            Self::Smin => self.combine(ir, old, value, expected),
            Self::Smax => self.combine(ir, old, value, expected),
            Self::Umin => self.combine(ir, old, value, expected),
            Self::Umax => self.combine(ir, old, value, expected),
            Self::And => self.combine(ir, old, value, expected),
            Self::Or => self.combine(ir, old, value, expected),
            Self::Xor => self.combine(ir, old, value, expected),
            Self::Exchange => self.combine(ir, old, value, expected),
            Self::CompareExchange => self.combine(ir, old, value, expected),
            Self::Increment => self.combine(ir, old, value, expected),
            Self::Decrement => self.combine(ir, old, value, expected),
            Self::FloatAdd => {
                let step0: Value = ir.flush_denormal(old);
                let step1: Value = ir.flush_denormal(value);
                let step2: Value = ir
                    .exact_add(
                        FloatMode::nearest(Format::F32, Format::F32),
                        step0,
                        step1,
                    );
                ir.flush_denormal(step2)
            }
            Self::HalvesAdd => {
                let step0: Value = ir.low_half(old);
                let step1: Value = ir.low_half(value);
                let step2: Value = ir
                    .exact_add(
                        FloatMode::nearest(Format::F32, Format::F16),
                        step0,
                        step1,
                    );
                let step3: Value = ir.high_half(old);
                let step4: Value = ir.high_half(value);
                let step5: Value = ir
                    .exact_add(
                        FloatMode::nearest(Format::F32, Format::F16),
                        step3,
                        step4,
                    );
                let step6: Value = ir.constant(0x10);
                let step7: Value = ir.constant(0x10);
                ir.bit_insert(step2, step5, step6, step7)
            }
            Self::HalvesMin => self.combine(ir, old, value, expected),
            Self::HalvesMax => self.combine(ir, old, value, expected),
        }
    }
}
