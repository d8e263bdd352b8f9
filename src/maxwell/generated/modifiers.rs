// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! The values of modifiers. A variant's discriminant is its code in the spec.
pub(crate) use crate::sass::modifiers::*;
/// What XMAD makes of `c`: all of it, a half, `c` with a sign correction, or `c + (b << 16)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Addend {
    /// nothing
    Whole = 0,
    /// `CLO`
    Low = 1,
    /// `CHI`
    High = 2,
    /// `CSFU`
    SignFixUp = 3,
    /// `CBCC`
    PlusShiftedB = 4,
}
impl Addend {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Addend>; 8] = [
            Some(Addend::Whole),
            Some(Addend::Low),
            Some(Addend::High),
            Some(Addend::SignFixUp),
            Some(Addend::PlusShiftedB),
            None,
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The part of `c` that IMADSP takes. Its sign is that of `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum AddendExtraction {
    /// `32`
    B32 = 0,
    /// `24`
    B24 = 1,
    /// `16H0`
    Low = 2,
    /// `16H1`
    High = 3,
}
impl AddendExtraction {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<AddendExtraction>; 4] = [
            Some(AddendExtraction::B32),
            Some(AddendExtraction::B24),
            Some(AddendExtraction::Low),
            Some(AddendExtraction::High),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What a thread does at a barrier. A reduction or a scan is of `predicate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum BarrierMode {
    /// `SYNC`
    Sync = 0,
    /// `ARV`
    Arrive = 1,
    /// `RED.POPC`
    Count = 2,
    /// `SCAN`
    Scan = 3,
    /// `SYNCALL`
    SyncAll = 4,
    /// `RED.AND`
    All = 10,
    /// `RED.OR`
    Any = 18,
}
impl BarrierMode {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<BarrierMode>; 32] = [
            Some(BarrierMode::Sync),
            Some(BarrierMode::Arrive),
            Some(BarrierMode::Count),
            Some(BarrierMode::Scan),
            Some(BarrierMode::SyncAll),
            None,
            None,
            None,
            None,
            None,
            Some(BarrierMode::All),
            None,
            None,
            None,
            None,
            None,
            None,
            None,
            Some(BarrierMode::Any),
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
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The state that is moved: a barrier's, the last reduction's, or the warp's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum BarrierState {
    /// nothing or `BAR`
    Barrier = 0,
    /// `RESULT`
    Result = 1,
    /// `WARP`
    Warp = 2,
}
impl BarrierState {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<BarrierState>; 4] = [
            Some(BarrierState::Barrier),
            Some(BarrierState::Result),
            Some(BarrierState::Warp),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A test of the zero, sign, carry and overflow flags, or of the clipping state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Condition {
    /// `F`
    False = 0,
    /// `LT`
    Lt = 1,
    /// `EQ`
    Eq = 2,
    /// `LE`
    Le = 3,
    /// `GT`
    Gt = 4,
    /// `NE`
    Ne = 5,
    /// `GE`
    Ge = 6,
    /// `NUM`
    Ordered = 7,
    /// `NAN`
    Unordered = 8,
    /// `LTU`
    Ltu = 9,
    /// `EQU`
    Equ = 10,
    /// `LEU`
    Leu = 11,
    /// `GTU`
    Gtu = 12,
    /// `NEU`
    Neu = 13,
    /// `GEU`
    Geu = 14,
    /// `T` or nothing
    True = 15,
    /// `OFF`
    NoOverflow = 16,
    /// `LO`
    Lower = 17,
    /// `SFF`
    NoSign = 18,
    /// `LS`
    LowerOrSame = 19,
    /// `HI`
    Higher = 20,
    /// `SFT`
    Sign = 21,
    /// `HS`
    HigherOrSame = 22,
    /// `OFT`
    Overflow = 23,
    /// `CSM_TA`
    CsmTa = 24,
    /// `CSM_TR`
    CsmTr = 25,
    /// `CSM_MX`
    CsmMx = 26,
    /// `FCSM_TA`
    FcsmTa = 27,
    /// `FCSM_TR`
    FcsmTr = 28,
    /// `FCSM_MX`
    FcsmMx = 29,
    /// `RLE`
    Rle = 30,
    /// `RGT`
    Rgt = 31,
}
impl Condition {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Condition>; 32] = [
            Some(Condition::False),
            Some(Condition::Lt),
            Some(Condition::Eq),
            Some(Condition::Le),
            Some(Condition::Gt),
            Some(Condition::Ne),
            Some(Condition::Ge),
            Some(Condition::Ordered),
            Some(Condition::Unordered),
            Some(Condition::Ltu),
            Some(Condition::Equ),
            Some(Condition::Leu),
            Some(Condition::Gtu),
            Some(Condition::Neu),
            Some(Condition::Geu),
            Some(Condition::True),
            Some(Condition::NoOverflow),
            Some(Condition::Lower),
            Some(Condition::NoSign),
            Some(Condition::LowerOrSame),
            Some(Condition::Higher),
            Some(Condition::Sign),
            Some(Condition::HigherOrSame),
            Some(Condition::Overflow),
            Some(Condition::CsmTa),
            Some(Condition::CsmTr),
            Some(Condition::CsmMx),
            Some(Condition::FcsmTa),
            Some(Condition::FcsmTr),
            Some(Condition::FcsmMx),
            Some(Condition::Rle),
            Some(Condition::Rgt),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The lanes of `a`: four bytes, or two halves against the low or the high bytes of `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum DotProduct {
    /// `4A.U8`
    U8 = 0,
    /// `2A.LO.U16`
    U16Low = 1,
    /// `4A.S8`
    S8 = 2,
    /// `2A.LO.S16`
    S16Low = 3,
    /// `2A.HI.U16`
    U16High = 5,
    /// `2A.HI.S16`
    S16High = 7,
}
impl DotProduct {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<DotProduct>; 8] = [
            Some(DotProduct::U8),
            Some(DotProduct::U16Low),
            Some(DotProduct::S8),
            Some(DotProduct::S16Low),
            None,
            Some(DotProduct::U16High),
            None,
            Some(DotProduct::S16High),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The part of a word that IMADSP takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Extraction {
    /// `U32`
    U32 = 0,
    /// `S32`
    S32 = 1,
    /// `U24`
    U24 = 2,
    /// `S24`
    S24 = 3,
    /// `U16H0`
    U16H0 = 4,
    /// `S16H0`
    S16H0 = 5,
    /// `U16H1`
    U16H1 = 6,
    /// `S16H1`
    S16H1 = 7,
}
impl Extraction {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Extraction>; 8] = [
            Some(Extraction::U32),
            Some(Extraction::S32),
            Some(Extraction::U24),
            Some(Extraction::S24),
            Some(Extraction::U16H0),
            Some(Extraction::S16H0),
            Some(Extraction::U16H1),
            Some(Extraction::S16H1),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How F2F rounds: the first four to a narrower format, the others to an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FloatRounding {
    /// nothing or `RN`
    Nearest = 0,
    /// `RM`
    Down = 1,
    /// `RP`
    Up = 2,
    /// `RZ` or `PASS`
    TowardZero = 3,
    /// `ROUND`
    Round = 4,
    /// `FLOOR`
    Floor = 5,
    /// `CEIL`
    Ceil = 6,
    /// `TRUNC`
    Trunc = 7,
}
impl FloatRounding {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FloatRounding>; 8] = [
            Some(FloatRounding::Nearest),
            Some(FloatRounding::Down),
            Some(FloatRounding::Up),
            Some(FloatRounding::TowardZero),
            Some(FloatRounding::Round),
            Some(FloatRounding::Floor),
            Some(FloatRounding::Ceil),
            Some(FloatRounding::Trunc),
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
            None,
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
/// Which word of a funnel shift is taken, and whether the flags continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FunnelMode {
    /// nothing
    Plain = 0,
    /// `HI`
    High = 1,
    /// `X`
    Extended = 2,
    /// `XHI`
    ExtendedHigh = 3,
}
impl FunnelMode {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FunnelMode>; 4] = [
            Some(FunnelMode::Plain),
            Some(FunnelMode::High),
            Some(FunnelMode::Extended),
            Some(FunnelMode::ExtendedHigh),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The type of a funnel shift, which bounds its distance and gives its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FunnelType {
    /// nothing or `32`
    B32 = 0,
    /// `U64`
    U64 = 2,
    /// `S64`
    S64 = 3,
}
impl FunnelType {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FunnelType>; 4] = [
            Some(FunnelType::B32),
            None,
            Some(FunnelType::U64),
            Some(FunnelType::S64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// All of a word, or one half of it, extended with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Half {
    /// nothing
    Whole = 0,
    /// `H0`
    Low = 1,
    /// `H1`
    High = 2,
}
impl Half {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Half>; 4] = [
            Some(Half::Whole),
            Some(Half::Low),
            Some(Half::High),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Whether the halves of `a` and of `b` are signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum HalfSigns {
    /// nothing or `U16.U16`
    Neither = 0,
    /// `S16.U16`
    A = 1,
    /// `U16.S16`
    B = 2,
    /// `S16.S16`
    Both = 3,
}
impl HalfSigns {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<HalfSigns>; 4] = [
            Some(HalfSigns::Neither),
            Some(HalfSigns::A),
            Some(HalfSigns::B),
            Some(HalfSigns::Both),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The bytes of `b:a` that are the first operand's lanes, highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum LanesA {
    /// `0000`
    B0000 = 0,
    /// `1111`
    B1111 = 1,
    /// `2222`
    B2222 = 2,
    /// `3333`
    B3333 = 3,
    /// nothing or `3210`
    B3210 = 4,
    /// `4321`
    B4321 = 5,
    /// `5432`
    B5432 = 6,
    /// `6543`
    B6543 = 7,
    /// `3201`
    B3201 = 8,
    /// `3012`
    B3012 = 9,
    /// `0213`
    B0213 = 10,
    /// `3120`
    B3120 = 11,
    /// `1230`
    B1230 = 12,
    /// `2310`
    B2310 = 13,
}
impl LanesA {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<LanesA>; 16] = [
            Some(LanesA::B0000),
            Some(LanesA::B1111),
            Some(LanesA::B2222),
            Some(LanesA::B3333),
            Some(LanesA::B3210),
            Some(LanesA::B4321),
            Some(LanesA::B5432),
            Some(LanesA::B6543),
            Some(LanesA::B3201),
            Some(LanesA::B3012),
            Some(LanesA::B0213),
            Some(LanesA::B3120),
            Some(LanesA::B1230),
            Some(LanesA::B2310),
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The bytes of `b:a` that are the second operand's lanes, highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum LanesB {
    /// `4444`
    B4444 = 0,
    /// `5555`
    B5555 = 1,
    /// `6666`
    B6666 = 2,
    /// `7777`
    B7777 = 3,
    /// nothing or `7654`
    B7654 = 4,
    /// `6543`
    B6543 = 5,
    /// `5432`
    B5432 = 6,
    /// `4321`
    B4321 = 7,
    /// `4567`
    B4567 = 8,
    /// `6745`
    B6745 = 9,
    /// `5476`
    B5476 = 10,
}
impl LanesB {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<LanesB>; 16] = [
            Some(LanesB::B4444),
            Some(LanesB::B5555),
            Some(LanesB::B6666),
            Some(LanesB::B7777),
            Some(LanesB::B7654),
            Some(LanesB::B6543),
            Some(LanesB::B5432),
            Some(LanesB::B4321),
            Some(LanesB::B4567),
            Some(LanesB::B6745),
            Some(LanesB::B5476),
            None,
            None,
            None,
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Where a load is cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum LoadCache {
    /// nothing or `CA`
    All = 0,
    /// `CG`
    Global = 1,
    /// `CI`
    Incoherent = 2,
    /// `CV`
    Volatile = 3,
}
impl LoadCache {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<LoadCache>; 4] = [
            Some(LoadCache::All),
            Some(LoadCache::Global),
            Some(LoadCache::Incoherent),
            Some(LoadCache::Volatile),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// An operation on the bits of two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Logic {
    /// `AND`
    And = 0,
    /// `OR`
    Or = 1,
    /// `XOR`
    Xor = 2,
    /// `PASS_B`
    PassB = 3,
}
impl Logic {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Logic>; 4] = [
            Some(Logic::And),
            Some(Logic::Or),
            Some(Logic::Xor),
            Some(Logic::PassB),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The part of `b` that IMADSP takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum NarrowExtraction {
    /// `U24`
    U24 = 0,
    /// `S24`
    S24 = 1,
    /// `U16H0`
    U16H0 = 2,
    /// `S16H0`
    S16H0 = 3,
}
impl NarrowExtraction {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<NarrowExtraction>; 4] = [
            Some(NarrowExtraction::U24),
            Some(NarrowExtraction::S24),
            Some(NarrowExtraction::U16H0),
            Some(NarrowExtraction::S16H0),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A shift of `a + b` by 16 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum PartialShift {
    /// nothing
    None = 0,
    /// `RS`
    Right = 1,
    /// `LS`
    Left = 2,
}
impl PartialShift {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<PartialShift>; 4] = [
            Some(PartialShift::None),
            Some(PartialShift::Right),
            Some(PartialShift::Left),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What a logical instruction's predicate says of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ResultTest {
    /// nothing or `F`
    False = 0,
    /// `T`
    True = 1,
    /// `Z`
    Zero = 2,
    /// `NZ`
    NonZero = 3,
}
impl ResultTest {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<ResultTest>; 4] = [
            Some(ResultTest::False),
            Some(ResultTest::True),
            Some(ResultTest::Zero),
            Some(ResultTest::NonZero),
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
    /// `GL`
    Device = 1,
    /// `SYS`
    System = 2,
    /// `VC`
    VirtualChannel = 3,
}
impl Scope {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Scope>; 4] = [
            Some(Scope::Workgroup),
            Some(Scope::Device),
            Some(Scope::System),
            Some(Scope::VirtualChannel),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How a result meets `c`: merged into a half or a byte of it, added to it, or compared with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum SecondStage {
    /// `MRG_16H`
    MergeHigh = 0,
    /// `MRG_16L`
    MergeLow = 1,
    /// `MRG_8B0`
    MergeByte0 = 2,
    /// `MRG_8B2`
    MergeByte2 = 3,
    /// `ACC`
    Accumulate = 4,
    /// `MIN`
    Min = 5,
    /// `MAX`
    Max = 6,
    /// nothing or `PASS`
    Pass = 7,
}
impl SecondStage {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<SecondStage>; 8] = [
            Some(SecondStage::MergeHigh),
            Some(SecondStage::MergeLow),
            Some(SecondStage::MergeByte0),
            Some(SecondStage::MergeByte2),
            Some(SecondStage::Accumulate),
            Some(SecondStage::Min),
            Some(SecondStage::Max),
            Some(SecondStage::Pass),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What an atomic instruction works on in shared memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum SharedAtomicType {
    /// nothing or `U32`
    U32 = 0,
    /// `S32`
    S32 = 1,
    /// `U64` or `64`
    U64 = 2,
    /// `S64`
    S64 = 3,
}
impl SharedAtomicType {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<SharedAtomicType>; 4] = [
            Some(SharedAtomicType::U32),
            Some(SharedAtomicType::S32),
            Some(SharedAtomicType::U64),
            Some(SharedAtomicType::S64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Which word of a wider shift this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ShiftExtension {
    /// nothing
    None = 0,
    /// `X`
    Middle = 2,
    /// `XHI`
    High = 3,
}
impl ShiftExtension {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<ShiftExtension>; 4] = [
            Some(ShiftExtension::None),
            None,
            Some(ShiftExtension::Middle),
            Some(ShiftExtension::High),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The shapes, levels, offsets and samples that TLDS has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ShortFetch {
    /// `LZ 1D`
    D1LevelZero = 0,
    /// `LL 1D`
    D1Level = 1,
    /// `LZ 2D`
    D2LevelZero = 2,
    /// `LZ.AOFFI 2D`
    D2LevelZeroOffset = 4,
    /// `LL 2D`
    D2Level = 5,
    /// `LZ.MS 2D`
    D2Multisample = 6,
    /// `LZ 3D`
    D3LevelZero = 7,
    /// `LZ ARRAY_2D`
    Array2dLevelZero = 8,
    /// `LL.AOFFI 2D`
    D2LevelOffset = 12,
}
impl ShortFetch {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<ShortFetch>; 16] = [
            Some(ShortFetch::D1LevelZero),
            Some(ShortFetch::D1Level),
            Some(ShortFetch::D2LevelZero),
            None,
            Some(ShortFetch::D2LevelZeroOffset),
            Some(ShortFetch::D2Level),
            Some(ShortFetch::D2Multisample),
            Some(ShortFetch::D3LevelZero),
            Some(ShortFetch::Array2dLevelZero),
            None,
            None,
            None,
            Some(ShortFetch::D2LevelOffset),
            None,
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The shapes, levels and depth comparisons that TEXS has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ShortSample {
    /// `LZ 1D`
    D1LevelZero = 0,
    /// `2D`
    D2 = 1,
    /// `LZ 2D`
    D2LevelZero = 2,
    /// `LL 2D`
    D2Level = 3,
    /// `DC 2D`
    D2Compare = 4,
    /// `LL.DC 2D`
    D2LevelCompare = 5,
    /// `LZ.DC 2D`
    D2LevelZeroCompare = 6,
    /// `ARRAY_2D`
    Array2d = 7,
    /// `LZ ARRAY_2D`
    Array2dLevelZero = 8,
    /// `LZ.DC ARRAY_2D`
    Array2dLevelZeroCompare = 9,
    /// `3D`
    D3 = 10,
    /// `LZ 3D`
    D3LevelZero = 11,
    /// `CUBE`
    Cube = 12,
    /// `LL CUBE`
    CubeLevel = 13,
}
impl ShortSample {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<ShortSample>; 16] = [
            Some(ShortSample::D1LevelZero),
            Some(ShortSample::D2),
            Some(ShortSample::D2LevelZero),
            Some(ShortSample::D2Level),
            Some(ShortSample::D2Compare),
            Some(ShortSample::D2LevelCompare),
            Some(ShortSample::D2LevelZeroCompare),
            Some(ShortSample::Array2d),
            Some(ShortSample::Array2dLevelZero),
            Some(ShortSample::Array2dLevelZeroCompare),
            Some(ShortSample::D3),
            Some(ShortSample::D3LevelZero),
            Some(ShortSample::Cube),
            Some(ShortSample::CubeLevel),
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Where a store is cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum StoreCache {
    /// nothing or `WB`
    WriteBack = 0,
    /// `CG`
    Global = 1,
    /// `CS`
    Streaming = 2,
    /// `WT`
    WriteThrough = 3,
}
impl StoreCache {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<StoreCache>; 4] = [
            Some(StoreCache::WriteBack),
            Some(StoreCache::Global),
            Some(StoreCache::Streaming),
            Some(StoreCache::WriteThrough),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// What a compare-and-swap returns: whether it stored, the same as part of a spin, or the old value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Swap {
    /// `CAST`
    Test = 0,
    /// `CAST.SPIN`
    Spin = 1,
    /// `CAS`
    Value = 2,
}
impl Swap {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Swap>; 4] = [
            Some(Swap::Test),
            Some(Swap::Spin),
            Some(Swap::Value),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// The byte, half or word that is taken from a register, and how it is extended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum VideoPart {
    /// `U8` or `U8 B0`
    U8B0 = 0,
    /// `U8 B1`
    U8B1 = 1,
    /// `U8 B2`
    U8B2 = 2,
    /// `U8 B3`
    U8B3 = 3,
    /// `U16` or `U16 H0`
    U16H0 = 4,
    /// `U16 H1`
    U16H1 = 5,
    /// `U32`
    U32 = 6,
    /// `S8` or `S8 B0`
    S8B0 = 8,
    /// `S8 B1`
    S8B1 = 9,
    /// `S8 B2`
    S8B2 = 10,
    /// `S8 B3`
    S8B3 = 11,
    /// `S16` or `S16 H0`
    S16H0 = 12,
    /// `S16 H1`
    S16H1 = 13,
    /// `S32` or nothing
    S32 = 14,
}
impl VideoPart {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<VideoPart>; 16] = [
            Some(VideoPart::U8B0),
            Some(VideoPart::U8B1),
            Some(VideoPart::U8B2),
            Some(VideoPart::U8B3),
            Some(VideoPart::U16H0),
            Some(VideoPart::U16H1),
            Some(VideoPart::U32),
            None,
            Some(VideoPart::S8B0),
            Some(VideoPart::S8B1),
            Some(VideoPart::S8B2),
            Some(VideoPart::S8B3),
            Some(VideoPart::S16H0),
            Some(VideoPart::S16H1),
            Some(VideoPart::S32),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// A right shift of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum VideoScale {
    /// nothing
    None = 0,
    /// `SHR_7`
    Right7 = 1,
    /// `SHR_15`
    Right15 = 2,
}
impl VideoScale {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<VideoScale>; 4] = [
            Some(VideoScale::None),
            Some(VideoScale::Right7),
            Some(VideoScale::Right15),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// Which word of a wider operation this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum WordPart {
    /// nothing
    Only = 0,
    /// `XLO`
    Low = 1,
    /// `XMED`
    Middle = 2,
    /// `XHI`
    High = 3,
}
impl WordPart {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<WordPart>; 4] = [
            Some(WordPart::Only),
            Some(WordPart::Low),
            Some(WordPart::Middle),
            Some(WordPart::High),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
