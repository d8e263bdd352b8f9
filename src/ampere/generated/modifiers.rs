// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! The values of modifiers. A variant's discriminant is its code in the spec.
pub(crate) use crate::sass::modifiers::*;
/// A convergence barrier: a set of threads that will wait for one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Barrier {
    /// `B0`
    B0 = 0,
    /// `B1`
    B1 = 1,
    /// `B2`
    B2 = 2,
    /// `B3`
    B3 = 3,
    /// `B4`
    B4 = 4,
    /// `B5`
    B5 = 5,
    /// `B6`
    B6 = 6,
    /// `B7`
    B7 = 7,
    /// `B8`
    B8 = 8,
    /// `B9`
    B9 = 9,
    /// `B10`
    B10 = 10,
    /// `B11`
    B11 = 11,
    /// `B12`
    B12 = 12,
    /// `B13`
    B13 = 13,
    /// `B14`
    B14 = 14,
    /// `B15`
    B15 = 15,
}
impl Barrier {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Barrier>; 16] = [
            Some(Barrier::B0),
            Some(Barrier::B1),
            Some(Barrier::B2),
            Some(Barrier::B3),
            Some(Barrier::B4),
            Some(Barrier::B5),
            Some(Barrier::B6),
            Some(Barrier::B7),
            Some(Barrier::B8),
            Some(Barrier::B9),
            Some(Barrier::B10),
            Some(Barrier::B11),
            Some(Barrier::B12),
            Some(Barrier::B13),
            Some(Barrier::B14),
            Some(Barrier::B15),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A special register that takes a fixed time to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Counter {
    /// `SR_CLOCKLO`
    ClockLow = 80,
    /// `SR_CLOCKHI`
    ClockHigh = 81,
    /// `SR_GLOBALTIMERLO`
    TimerLow = 82,
    /// `SR_GLOBALTIMERHI`
    TimerHigh = 83,
    /// `SRZ`
    Zero = 255,
}
impl Counter {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Counter>; 256] = [
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            Some(Counter::ClockLow),
            Some(Counter::ClockHigh),
            Some(Counter::TimerLow),
            Some(Counter::TimerHigh),
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            Some(Counter::Zero),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A function of the special unit. The `64h` ones take and give the high word of a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Function {
    /// `COS`
    Cos = 0,
    /// `SIN`
    Sin = 1,
    /// `EX2`
    Exp2 = 2,
    /// `LG2`
    Log2 = 3,
    /// `RCP`
    Reciprocal = 4,
    /// `RSQ`
    InverseSqrt = 5,
    /// `RCP64H`
    Reciprocal64h = 6,
    /// `RSQ64H`
    InverseSqrt64h = 7,
    /// `SQRT`
    Sqrt = 8,
    /// `TANH`
    Tanh = 9,
}
impl Function {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Function>; 16] = [
            Some(Function::Cos),
            Some(Function::Sin),
            Some(Function::Exp2),
            Some(Function::Log2),
            Some(Function::Reciprocal),
            Some(Function::InverseSqrt),
            Some(Function::Reciprocal64h),
            Some(Function::InverseSqrt64h),
            Some(Function::Sqrt),
            Some(Function::Tanh),
            None,
            None,
            None,
            None,
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What an atomic instruction works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum MemoryType {
    /// nothing or `U32`
    U32 = 0,
    /// `S32`
    S32 = 1,
    /// `U64` or `64`
    U64 = 2,
    /// `F32.FTZ.RN`
    F32 = 3,
    /// `F16x2.RN`
    F16x2 = 4,
    /// `S64`
    S64 = 5,
    /// `F64.RN`
    F64 = 6,
}
impl MemoryType {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<MemoryType>; 8] = [
            Some(MemoryType::U32),
            Some(MemoryType::S32),
            Some(MemoryType::U64),
            Some(MemoryType::F32),
            Some(MemoryType::F16x2),
            Some(MemoryType::S64),
            Some(MemoryType::F64),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Whose accesses a load or a store is ordered with. `Constant` memory never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Order {
    /// nothing
    Weak = 0,
    /// `CONSTANT`
    Constant = 4,
    /// `STRONG.CTA`
    Workgroup = 5,
    /// `STRONG.GPU`
    Device = 7,
    /// `STRONG.SYS`
    System = 10,
}
impl Order {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Order>; 16] = [
            Some(Order::Weak),
            None,
            None,
            None,
            Some(Order::Constant),
            Some(Order::Workgroup),
            None,
            Some(Order::Device),
            None,
            None,
            Some(Order::System),
            None,
            None,
            None,
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Who sees accesses in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Scope {
    /// `CTA`
    Workgroup = 0,
    /// `SM`
    Processor = 1,
    /// `GPU`
    Device = 2,
    /// `SYS`
    System = 3,
}
impl Scope {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Scope>; 4] = [
            Some(Scope::Workgroup),
            Some(Scope::Processor),
            Some(Scope::Device),
            Some(Scope::System),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The type of a shift, which bounds its distance and gives its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ShiftType {
    /// `S64`
    S64 = 0,
    /// `U64`
    U64 = 1,
    /// `S32`
    S32 = 2,
    /// `U32`
    U32 = 3,
}
impl ShiftType {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<ShiftType>; 4] = [
            Some(ShiftType::S64),
            Some(ShiftType::U64),
            Some(ShiftType::S32),
            Some(ShiftType::U32),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What the register of a shared address is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Stride {
    /// nothing
    X1 = 0,
    /// `X4`
    X4 = 1,
    /// `X8`
    X8 = 2,
    /// `X16`
    X16 = 3,
}
impl Stride {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Stride>; 4] = [
            Some(Stride::X1),
            Some(Stride::X4),
            Some(Stride::X8),
            Some(Stride::X16),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How a reduction combines the lanes' words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum WarpOperation {
    /// `AND`
    And = 0,
    /// `OR`
    Or = 1,
    /// `XOR`
    Xor = 2,
    /// `SUM`
    Sum = 3,
    /// `MIN`
    Min = 4,
    /// `MAX`
    Max = 5,
}
impl WarpOperation {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<WarpOperation>; 8] = [
            Some(WarpOperation::And),
            Some(WarpOperation::Or),
            Some(WarpOperation::Xor),
            Some(WarpOperation::Sum),
            Some(WarpOperation::Min),
            Some(WarpOperation::Max),
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
