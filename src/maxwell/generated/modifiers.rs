// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! The values of modifiers. A variant's discriminant is its code in the spec.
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Whole),
            1 => Some(Self::Low),
            2 => Some(Self::High),
            3 => Some(Self::SignFixUp),
            4 => Some(Self::PlusShiftedB),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::B32),
            1 => Some(Self::B24),
            2 => Some(Self::Low),
            3 => Some(Self::High),
            _ => None,
        }
    }
}
/// What an atomic instruction does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum AtomicOperation {
    /// `ADD`
    Add = 0,
    /// `MIN`
    Min = 1,
    /// `MAX`
    Max = 2,
    /// `INC`
    Increment = 3,
    /// `DEC`
    Decrement = 4,
    /// `AND`
    And = 5,
    /// `OR`
    Or = 6,
    /// `XOR`
    Xor = 7,
    /// `EXCH`
    Exchange = 8,
    /// `SAFEADD`
    SafeAdd = 10,
}
impl AtomicOperation {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Add),
            1 => Some(Self::Min),
            2 => Some(Self::Max),
            3 => Some(Self::Increment),
            4 => Some(Self::Decrement),
            5 => Some(Self::And),
            6 => Some(Self::Or),
            7 => Some(Self::Xor),
            8 => Some(Self::Exchange),
            10 => Some(Self::SafeAdd),
            _ => None,
        }
    }
}
/// What an atomic instruction works on. `Sd32` and `Sd64` take their sign from the surface's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum AtomicType {
    /// nothing or `U32`
    U32 = 0,
    /// `S32`
    S32 = 1,
    /// `U64` or `64`
    U64 = 2,
    /// `F32.FTZ.RN`
    F32 = 3,
    /// `F16x2.RN` or `F16x2.FTZ.RN`
    F16x2 = 4,
    /// `S64`
    S64 = 5,
    /// `SD32`
    Sd32 = 6,
    /// `SD64`
    Sd64 = 7,
}
impl AtomicType {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U32),
            1 => Some(Self::S32),
            2 => Some(Self::U64),
            3 => Some(Self::F32),
            4 => Some(Self::F16x2),
            5 => Some(Self::S64),
            6 => Some(Self::Sd32),
            7 => Some(Self::Sd64),
            _ => None,
        }
    }
}
/// How many words are moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum AttributeSize {
    /// nothing or `32`
    B32 = 0,
    /// `64`
    B64 = 1,
    /// `96`
    B96 = 2,
    /// `128`
    B128 = 3,
}
impl AttributeSize {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::B32),
            1 => Some(Self::B64),
            2 => Some(Self::B96),
            3 => Some(Self::B128),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Sync),
            1 => Some(Self::Arrive),
            2 => Some(Self::Count),
            3 => Some(Self::Scan),
            4 => Some(Self::SyncAll),
            10 => Some(Self::All),
            18 => Some(Self::Any),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Barrier),
            1 => Some(Self::Result),
            2 => Some(Self::Warp),
            _ => None,
        }
    }
}
/// A byte of a word. A half goes by its lower byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Byte {
    /// nothing or `B0` or `H0`
    B0 = 0,
    /// `B1`
    B1 = 1,
    /// `B2` or `H1`
    B2 = 2,
    /// `B3`
    B3 = 3,
}
impl Byte {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::B0),
            1 => Some(Self::B1),
            2 => Some(Self::B2),
            3 => Some(Self::B3),
            _ => None,
        }
    }
}
/// An operation on two truth values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Combination {
    /// `AND`
    And = 0,
    /// `OR`
    Or = 1,
    /// `XOR`
    Xor = 2,
}
impl Combination {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::And),
            1 => Some(Self::Or),
            2 => Some(Self::Xor),
            _ => None,
        }
    }
}
/// One component of a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Component {
    /// `R`
    R = 0,
    /// `G`
    G = 1,
    /// `B`
    B = 2,
    /// `A`
    A = 3,
}
impl Component {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::R),
            1 => Some(Self::G),
            2 => Some(Self::B),
            3 => Some(Self::A),
            _ => None,
        }
    }
}
/// Some of a texel's components. The code is their mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Components {
    /// `R`
    R = 1,
    /// `G`
    G = 2,
    /// `RG`
    Rg = 3,
    /// `B`
    B = 4,
    /// `RB`
    Rb = 5,
    /// `GB`
    Gb = 6,
    /// `RGB`
    Rgb = 7,
    /// `A`
    A = 8,
    /// `RA`
    Ra = 9,
    /// `GA`
    Ga = 10,
    /// `RGA`
    Rga = 11,
    /// `BA`
    Ba = 12,
    /// `RBA`
    Rba = 13,
    /// `GBA`
    Gba = 14,
    /// `RGBA` or nothing
    Rgba = 15,
}
impl Components {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            1 => Some(Self::R),
            2 => Some(Self::G),
            3 => Some(Self::Rg),
            4 => Some(Self::B),
            5 => Some(Self::Rb),
            6 => Some(Self::Gb),
            7 => Some(Self::Rgb),
            8 => Some(Self::A),
            9 => Some(Self::Ra),
            10 => Some(Self::Ga),
            11 => Some(Self::Rga),
            12 => Some(Self::Ba),
            13 => Some(Self::Rba),
            14 => Some(Self::Gba),
            15 => Some(Self::Rgba),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::False),
            1 => Some(Self::Lt),
            2 => Some(Self::Eq),
            3 => Some(Self::Le),
            4 => Some(Self::Gt),
            5 => Some(Self::Ne),
            6 => Some(Self::Ge),
            7 => Some(Self::Ordered),
            8 => Some(Self::Unordered),
            9 => Some(Self::Ltu),
            10 => Some(Self::Equ),
            11 => Some(Self::Leu),
            12 => Some(Self::Gtu),
            13 => Some(Self::Neu),
            14 => Some(Self::Geu),
            15 => Some(Self::True),
            16 => Some(Self::NoOverflow),
            17 => Some(Self::Lower),
            18 => Some(Self::NoSign),
            19 => Some(Self::LowerOrSame),
            20 => Some(Self::Higher),
            21 => Some(Self::Sign),
            22 => Some(Self::HigherOrSame),
            23 => Some(Self::Overflow),
            24 => Some(Self::CsmTa),
            25 => Some(Self::CsmTr),
            26 => Some(Self::CsmMx),
            27 => Some(Self::FcsmTa),
            28 => Some(Self::FcsmTr),
            29 => Some(Self::FcsmMx),
            30 => Some(Self::Rle),
            31 => Some(Self::Rgt),
            _ => None,
        }
    }
}
/// How the register of an LDC also picks the buffer: linearly, by its high half, or that with a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ConstantIndexing {
    /// nothing or `IA`
    None = 0,
    /// `IL`
    Linear = 1,
    /// `IS`
    Segmented = 2,
    /// `ISL`
    SegmentedLimited = 3,
}
impl ConstantIndexing {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::None),
            1 => Some(Self::Linear),
            2 => Some(Self::Segmented),
            3 => Some(Self::SegmentedLimited),
            _ => None,
        }
    }
}
/// How much is loaded or stored, and how a narrow load is extended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum DataSize {
    /// `U8`
    U8 = 0,
    /// `S8`
    S8 = 1,
    /// `U16`
    U16 = 2,
    /// `S16`
    S16 = 3,
    /// nothing or `32`
    B32 = 4,
    /// `64`
    B64 = 5,
    /// `128`
    B128 = 6,
    /// `U.128`
    Uniform128 = 7,
}
impl DataSize {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U8),
            1 => Some(Self::S8),
            2 => Some(Self::U16),
            3 => Some(Self::S16),
            4 => Some(Self::B32),
            5 => Some(Self::B64),
            6 => Some(Self::B128),
            7 => Some(Self::Uniform128),
            _ => None,
        }
    }
}
/// What a multiplication does with denormals and zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Denormals {
    /// nothing
    Keep = 0,
    /// `FTZ`
    Ftz = 1,
    /// `FMZ`
    Fmz = 2,
}
impl Denormals {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Keep),
            1 => Some(Self::Ftz),
            2 => Some(Self::Fmz),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U8),
            1 => Some(Self::U16Low),
            2 => Some(Self::S8),
            3 => Some(Self::S16Low),
            5 => Some(Self::U16High),
            7 => Some(Self::S16High),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U32),
            1 => Some(Self::S32),
            2 => Some(Self::U24),
            3 => Some(Self::S24),
            4 => Some(Self::U16H0),
            5 => Some(Self::S16H0),
            6 => Some(Self::U16H1),
            7 => Some(Self::S16H1),
            _ => None,
        }
    }
}
/// A comparison of floats. One that ends in `u` is also true of a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FloatComparison {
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
    /// `T`
    True = 15,
}
impl FloatComparison {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::False),
            1 => Some(Self::Lt),
            2 => Some(Self::Eq),
            3 => Some(Self::Le),
            4 => Some(Self::Gt),
            5 => Some(Self::Ne),
            6 => Some(Self::Ge),
            7 => Some(Self::Ordered),
            8 => Some(Self::Unordered),
            9 => Some(Self::Ltu),
            10 => Some(Self::Equ),
            11 => Some(Self::Leu),
            12 => Some(Self::Gtu),
            13 => Some(Self::Neu),
            14 => Some(Self::Geu),
            15 => Some(Self::True),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Nearest),
            1 => Some(Self::Down),
            2 => Some(Self::Up),
            3 => Some(Self::TowardZero),
            4 => Some(Self::Round),
            5 => Some(Self::Floor),
            6 => Some(Self::Ceil),
            7 => Some(Self::Trunc),
            _ => None,
        }
    }
}
/// A float format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum FloatType {
    /// `F16`
    F16 = 1,
    /// `F32` or nothing
    F32 = 2,
    /// `F64`
    F64 = 3,
}
impl FloatType {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            1 => Some(Self::F16),
            2 => Some(Self::F32),
            3 => Some(Self::F64),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Cos),
            1 => Some(Self::Sin),
            2 => Some(Self::Exp2),
            3 => Some(Self::Log2),
            4 => Some(Self::Reciprocal),
            5 => Some(Self::InverseSqrt),
            6 => Some(Self::Reciprocal64h),
            7 => Some(Self::InverseSqrt64h),
            8 => Some(Self::Sqrt),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Plain),
            1 => Some(Self::High),
            2 => Some(Self::Extended),
            3 => Some(Self::ExtendedHigh),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::B32),
            2 => Some(Self::U64),
            3 => Some(Self::S64),
            _ => None,
        }
    }
}
/// The offsets of a gather: none, one for the footprint, or one for each texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum GatherOffsets {
    /// nothing
    None = 0,
    /// `AOFFI`
    One = 1,
    /// `PTP`
    PerTexel = 2,
}
impl GatherOffsets {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::None),
            1 => Some(Self::One),
            2 => Some(Self::PerTexel),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Whole),
            1 => Some(Self::Low),
            2 => Some(Self::High),
            _ => None,
        }
    }
}
/// How two lanes give a word: both, the low one as a float, or one merged into the old value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum HalfOutput {
    /// nothing or `F16_V2`
    Packed = 0,
    /// `F32`
    F32 = 1,
    /// `MRG_H0`
    MergeH0 = 2,
    /// `MRG_H1`
    MergeH1 = 3,
}
impl HalfOutput {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Packed),
            1 => Some(Self::F32),
            2 => Some(Self::MergeH0),
            3 => Some(Self::MergeH1),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Neither),
            1 => Some(Self::A),
            2 => Some(Self::B),
            3 => Some(Self::Both),
            _ => None,
        }
    }
}
/// A comparison of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum IntegerComparison {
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
    /// `T`
    True = 7,
}
impl IntegerComparison {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::False),
            1 => Some(Self::Lt),
            2 => Some(Self::Eq),
            3 => Some(Self::Le),
            4 => Some(Self::Gt),
            5 => Some(Self::Ne),
            6 => Some(Self::Ge),
            7 => Some(Self::True),
            _ => None,
        }
    }
}
/// Which integer a float goes to. `Round` is the nearest, and the even one of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum IntegerRounding {
    /// nothing or `ROUND`
    Round = 0,
    /// `FLOOR`
    Floor = 1,
    /// `CEIL`
    Ceil = 2,
    /// `TRUNC`
    Trunc = 3,
}
impl IntegerRounding {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Round),
            1 => Some(Self::Floor),
            2 => Some(Self::Ceil),
            3 => Some(Self::Trunc),
            _ => None,
        }
    }
}
/// An integer format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum IntegerType {
    /// `U8`
    U8 = 0,
    /// `U16`
    U16 = 1,
    /// `U32`
    U32 = 2,
    /// `U64`
    U64 = 3,
    /// `S8`
    S8 = 4,
    /// `S16`
    S16 = 5,
    /// `S32` or nothing
    S32 = 6,
    /// `S64`
    S64 = 7,
}
impl IntegerType {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U8),
            1 => Some(Self::U16),
            2 => Some(Self::U32),
            3 => Some(Self::U64),
            4 => Some(Self::S8),
            5 => Some(Self::S16),
            6 => Some(Self::S32),
            7 => Some(Self::S64),
            _ => None,
        }
    }
}
/// What IPA gives: the plane's value, that times `multiplier`, the flat value, or as the state says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum InterpolationMode {
    /// `PASS`
    Pass = 0,
    /// nothing or `MUL`
    Multiply = 1,
    /// `CONSTANT`
    Constant = 2,
    /// `SC`
    StateControlled = 3,
}
impl InterpolationMode {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Pass),
            1 => Some(Self::Multiply),
            2 => Some(Self::Constant),
            3 => Some(Self::StateControlled),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::B0000),
            1 => Some(Self::B1111),
            2 => Some(Self::B2222),
            3 => Some(Self::B3333),
            4 => Some(Self::B3210),
            5 => Some(Self::B4321),
            6 => Some(Self::B5432),
            7 => Some(Self::B6543),
            8 => Some(Self::B3201),
            9 => Some(Self::B3012),
            10 => Some(Self::B0213),
            11 => Some(Self::B3120),
            12 => Some(Self::B1230),
            13 => Some(Self::B2310),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::B4444),
            1 => Some(Self::B5555),
            2 => Some(Self::B6666),
            3 => Some(Self::B7777),
            4 => Some(Self::B7654),
            5 => Some(Self::B6543),
            6 => Some(Self::B5432),
            7 => Some(Self::B4321),
            8 => Some(Self::B4567),
            9 => Some(Self::B6745),
            10 => Some(Self::B5476),
            _ => None,
        }
    }
}
/// Where the level of detail comes from. The last two average the operand over the quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Level {
    /// nothing
    Automatic = 0,
    /// `LZ`
    Zero = 1,
    /// `LB`
    Bias = 2,
    /// `LL`
    Explicit = 3,
    /// `LBA`
    BiasAverage = 6,
    /// `LLA`
    ExplicitAverage = 7,
}
impl Level {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Automatic),
            1 => Some(Self::Zero),
            2 => Some(Self::Bias),
            3 => Some(Self::Explicit),
            6 => Some(Self::BiasAverage),
            7 => Some(Self::ExplicitAverage),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::All),
            1 => Some(Self::Global),
            2 => Some(Self::Incoherent),
            3 => Some(Self::Volatile),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::And),
            1 => Some(Self::Or),
            2 => Some(Self::Xor),
            3 => Some(Self::PassB),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U24),
            1 => Some(Self::S24),
            2 => Some(Self::U16H0),
            3 => Some(Self::S16H0),
            _ => None,
        }
    }
}
/// What an access outside a surface does: nothing, reach the nearest texel, or trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum OutOfBounds {
    /// `IGN`
    Ignore = 0,
    /// nothing or `NEAR`
    Nearest = 1,
    /// `TRAP`
    Trap = 2,
}
impl OutOfBounds {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Ignore),
            1 => Some(Self::Nearest),
            2 => Some(Self::Trap),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::None),
            1 => Some(Self::Right),
            2 => Some(Self::Left),
            _ => None,
        }
    }
}
/// How PRMT reads its selector: a nibble for each byte, or two bits for a fixed pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Permutation {
    /// nothing or `IDX`
    Index = 0,
    /// `F4E`
    Forward = 1,
    /// `B4E`
    Backward = 2,
    /// `RC8`
    ReplicateByte = 3,
    /// `ECL`
    ClampLeft = 4,
    /// `ECR`
    ClampRight = 5,
    /// `RC16`
    ReplicateHalf = 6,
}
impl Permutation {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Index),
            1 => Some(Self::Forward),
            2 => Some(Self::Backward),
            3 => Some(Self::ReplicateByte),
            4 => Some(Self::ClampLeft),
            5 => Some(Self::ClampRight),
            6 => Some(Self::ReplicateHalf),
            _ => None,
        }
    }
}
/// What PIXLD reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum PixelQuery {
    /// nothing or `MSCOUNT`
    SampleCount = 0,
    /// `COVMASK`
    CoverageMask = 1,
    /// `COVERED`
    Covered = 2,
    /// `OFFSET`
    SampleOffset = 3,
    /// `CENTROID_OFFSET`
    CentroidOffset = 4,
    /// `MY_INDEX`
    SampleIndex = 5,
}
impl PixelQuery {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::SampleCount),
            1 => Some(Self::CoverageMask),
            2 => Some(Self::Covered),
            3 => Some(Self::SampleOffset),
            4 => Some(Self::CentroidOffset),
            5 => Some(Self::SampleIndex),
            _ => None,
        }
    }
}
/// What a vote asks of the active lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Poll {
    /// `ALL`
    All = 0,
    /// `ANY`
    Any = 1,
    /// `EQ`
    Equal = 2,
}
impl Poll {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::All),
            1 => Some(Self::Any),
            2 => Some(Self::Equal),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::False),
            1 => Some(Self::True),
            2 => Some(Self::Zero),
            3 => Some(Self::NonZero),
            _ => None,
        }
    }
}
/// Which way an inexact result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Rounding {
    /// nothing or `RN`
    Nearest = 0,
    /// `RM`
    Down = 1,
    /// `RP`
    Up = 2,
    /// `RZ`
    TowardZero = 3,
}
impl Rounding {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Nearest),
            1 => Some(Self::Down),
            2 => Some(Self::Up),
            3 => Some(Self::TowardZero),
            _ => None,
        }
    }
}
/// Where in the pixel an attribute is evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum SampleLocation {
    /// nothing
    Center = 0,
    /// `CENTROID`
    Centroid = 1,
    /// `OFFSET`
    Offset = 2,
}
impl SampleLocation {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Center),
            1 => Some(Self::Centroid),
            2 => Some(Self::Offset),
            _ => None,
        }
    }
}
/// A power of two that a product is scaled by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Scale {
    /// nothing
    None = 0,
    /// `D2`
    Divide2 = 1,
    /// `D4`
    Divide4 = 2,
    /// `D8`
    Divide8 = 3,
    /// `M8`
    Multiply8 = 4,
    /// `M4`
    Multiply4 = 5,
    /// `M2`
    Multiply2 = 6,
}
impl Scale {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::None),
            1 => Some(Self::Divide2),
            2 => Some(Self::Divide4),
            3 => Some(Self::Divide8),
            4 => Some(Self::Multiply8),
            5 => Some(Self::Multiply4),
            6 => Some(Self::Multiply2),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Workgroup),
            1 => Some(Self::Device),
            2 => Some(Self::System),
            3 => Some(Self::VirtualChannel),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::MergeHigh),
            1 => Some(Self::MergeLow),
            2 => Some(Self::MergeByte0),
            3 => Some(Self::MergeByte2),
            4 => Some(Self::Accumulate),
            5 => Some(Self::Min),
            6 => Some(Self::Max),
            7 => Some(Self::Pass),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U32),
            1 => Some(Self::S32),
            2 => Some(Self::U64),
            3 => Some(Self::S64),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::None),
            2 => Some(Self::Middle),
            3 => Some(Self::High),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::D1LevelZero),
            1 => Some(Self::D1Level),
            2 => Some(Self::D2LevelZero),
            4 => Some(Self::D2LevelZeroOffset),
            5 => Some(Self::D2Level),
            6 => Some(Self::D2Multisample),
            7 => Some(Self::D3LevelZero),
            8 => Some(Self::Array2dLevelZero),
            12 => Some(Self::D2LevelOffset),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::D1LevelZero),
            1 => Some(Self::D2),
            2 => Some(Self::D2LevelZero),
            3 => Some(Self::D2Level),
            4 => Some(Self::D2Compare),
            5 => Some(Self::D2LevelCompare),
            6 => Some(Self::D2LevelZeroCompare),
            7 => Some(Self::Array2d),
            8 => Some(Self::Array2dLevelZero),
            9 => Some(Self::Array2dLevelZeroCompare),
            10 => Some(Self::D3),
            11 => Some(Self::D3LevelZero),
            12 => Some(Self::Cube),
            13 => Some(Self::CubeLevel),
            _ => None,
        }
    }
}
/// How `b` gives the lane that is read: itself, or subtracted from, added to or XORed with this lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Shuffle {
    /// `IDX`
    Index = 0,
    /// `UP`
    Up = 1,
    /// `DOWN`
    Down = 2,
    /// `BFLY`
    Butterfly = 3,
}
impl Shuffle {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Index),
            1 => Some(Self::Up),
            2 => Some(Self::Down),
            3 => Some(Self::Butterfly),
            _ => None,
        }
    }
}
/// A read-only register of the thread, the warp or the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum SpecialRegister {
    /// `SR_LANEID`
    LaneId = 0,
    /// `SR_CLOCK`
    Clock = 1,
    /// `SR_VIRTCFG`
    VirtualConfig = 2,
    /// `SR_VIRTID`
    VirtualId = 3,
    /// `SR_PM0`
    Counter0 = 4,
    /// `SR_PM1`
    Counter1 = 5,
    /// `SR_PM2`
    Counter2 = 6,
    /// `SR_PM3`
    Counter3 = 7,
    /// `SR_PM4`
    Counter4 = 8,
    /// `SR_PM5`
    Counter5 = 9,
    /// `SR_PM6`
    Counter6 = 10,
    /// `SR_PM7`
    Counter7 = 11,
    /// `SR_ORDERING_TICKET`
    OrderingTicket = 15,
    /// `SR_PRIM_TYPE`
    PrimitiveType = 16,
    /// `SR_INVOCATION_ID`
    InvocationId = 17,
    /// `SR_Y_DIRECTION`
    YDirection = 18,
    /// `SR_THREAD_KILL`
    ThreadKill = 19,
    /// `SR_SHADER_TYPE`
    ShaderType = 20,
    /// `SR_DIRECTCBEWRITEADDRESSLOW`
    DirectWriteLow = 21,
    /// `SR_DIRECTCBEWRITEADDRESSHIGH`
    DirectWriteHigh = 22,
    /// `SR_DIRECTCBEWRITEENABLED`
    DirectWriteEnabled = 23,
    /// `SR_MACHINE_ID_0`
    MachineId0 = 24,
    /// `SR_MACHINE_ID_1`
    MachineId1 = 25,
    /// `SR_MACHINE_ID_2`
    MachineId2 = 26,
    /// `SR_MACHINE_ID_3`
    MachineId3 = 27,
    /// `SR_AFFINITY`
    Affinity = 28,
    /// `SR_INVOCATION_INFO`
    InvocationInfo = 29,
    /// `SR_WSCALEFACTOR_XY`
    WScaleXy = 30,
    /// `SR_WSCALEFACTOR_Z`
    WScaleZ = 31,
    /// `SR_TID`
    ThreadId = 32,
    /// `SR_TID.X`
    ThreadIdX = 33,
    /// `SR_TID.Y`
    ThreadIdY = 34,
    /// `SR_TID.Z`
    ThreadIdZ = 35,
    /// `SR_CTA_PARAM`
    WorkgroupParameter = 36,
    /// `SR_CTAID.X`
    WorkgroupIdX = 37,
    /// `SR_CTAID.Y`
    WorkgroupIdY = 38,
    /// `SR_CTAID.Z`
    WorkgroupIdZ = 39,
    /// `SR_NTID`
    ThreadCount = 40,
    /// `SR_CIRQUEUEINCRMINUSONE`
    QueueIncrement = 41,
    /// `SR_NLATC`
    Nlatc = 42,
    /// `SR_SM_SPA_VERSION`
    SpaVersion = 44,
    /// `SR_MULTIPASSSHADERINFO`
    MultipassInfo = 45,
    /// `SR_LWINHI`
    LocalWindowHigh = 46,
    /// `SR_SWINHI`
    SharedWindowHigh = 47,
    /// `SR_SWINLO`
    SharedWindowLow = 48,
    /// `SR_SWINSZ`
    SharedWindowSize = 49,
    /// `SR_SMEMSZ`
    SharedSize = 50,
    /// `SR_SMEMBANKS`
    SharedBanks = 51,
    /// `SR_LWINLO`
    LocalWindowLow = 52,
    /// `SR_LWINSZ`
    LocalWindowSize = 53,
    /// `SR_LMEMLOSZ`
    LocalLowSize = 54,
    /// `SR_LMEMHIOFF`
    LocalHighOffset = 55,
    /// `SR_EQMASK`
    EqMask = 56,
    /// `SR_LTMASK`
    LtMask = 57,
    /// `SR_LEMASK`
    LeMask = 58,
    /// `SR_GTMASK`
    GtMask = 59,
    /// `SR_GEMASK`
    GeMask = 60,
    /// `SR_REGALLOC`
    RegisterAllocation = 61,
    /// `SR_BARRIERALLOC`
    BarrierAllocation = 62,
    /// `SR_GLOBALERRORSTATUS`
    GlobalErrorStatus = 64,
    /// `SR_WARPERRORSTATUS`
    WarpErrorStatus = 66,
    /// `SR_WARPERRORSTATUSCLEAR`
    WarpErrorStatusClear = 67,
    /// `SR_PM_HI0`
    CounterHigh0 = 72,
    /// `SR_PM_HI1`
    CounterHigh1 = 73,
    /// `SR_PM_HI2`
    CounterHigh2 = 74,
    /// `SR_PM_HI3`
    CounterHigh3 = 75,
    /// `SR_PM_HI4`
    CounterHigh4 = 76,
    /// `SR_PM_HI5`
    CounterHigh5 = 77,
    /// `SR_PM_HI6`
    CounterHigh6 = 78,
    /// `SR_PM_HI7`
    CounterHigh7 = 79,
    /// `SR_CLOCKLO`
    ClockLow = 80,
    /// `SR_CLOCKHI`
    ClockHigh = 81,
    /// `SR_GLOBALTIMERLO`
    TimerLow = 82,
    /// `SR_GLOBALTIMERHI`
    TimerHigh = 83,
    /// `SR_HWTASKID`
    TaskId = 96,
    /// `SR_CIRCULARQUEUEENTRYINDEX`
    QueueEntryIndex = 97,
    /// `SR_CIRCULARQUEUEENTRYADDRESSLOW`
    QueueEntryLow = 98,
    /// `SR_CIRCULARQUEUEENTRYADDRESSHIGH`
    QueueEntryHigh = 99,
}
impl SpecialRegister {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::LaneId),
            1 => Some(Self::Clock),
            2 => Some(Self::VirtualConfig),
            3 => Some(Self::VirtualId),
            4 => Some(Self::Counter0),
            5 => Some(Self::Counter1),
            6 => Some(Self::Counter2),
            7 => Some(Self::Counter3),
            8 => Some(Self::Counter4),
            9 => Some(Self::Counter5),
            10 => Some(Self::Counter6),
            11 => Some(Self::Counter7),
            15 => Some(Self::OrderingTicket),
            16 => Some(Self::PrimitiveType),
            17 => Some(Self::InvocationId),
            18 => Some(Self::YDirection),
            19 => Some(Self::ThreadKill),
            20 => Some(Self::ShaderType),
            21 => Some(Self::DirectWriteLow),
            22 => Some(Self::DirectWriteHigh),
            23 => Some(Self::DirectWriteEnabled),
            24 => Some(Self::MachineId0),
            25 => Some(Self::MachineId1),
            26 => Some(Self::MachineId2),
            27 => Some(Self::MachineId3),
            28 => Some(Self::Affinity),
            29 => Some(Self::InvocationInfo),
            30 => Some(Self::WScaleXy),
            31 => Some(Self::WScaleZ),
            32 => Some(Self::ThreadId),
            33 => Some(Self::ThreadIdX),
            34 => Some(Self::ThreadIdY),
            35 => Some(Self::ThreadIdZ),
            36 => Some(Self::WorkgroupParameter),
            37 => Some(Self::WorkgroupIdX),
            38 => Some(Self::WorkgroupIdY),
            39 => Some(Self::WorkgroupIdZ),
            40 => Some(Self::ThreadCount),
            41 => Some(Self::QueueIncrement),
            42 => Some(Self::Nlatc),
            44 => Some(Self::SpaVersion),
            45 => Some(Self::MultipassInfo),
            46 => Some(Self::LocalWindowHigh),
            47 => Some(Self::SharedWindowHigh),
            48 => Some(Self::SharedWindowLow),
            49 => Some(Self::SharedWindowSize),
            50 => Some(Self::SharedSize),
            51 => Some(Self::SharedBanks),
            52 => Some(Self::LocalWindowLow),
            53 => Some(Self::LocalWindowSize),
            54 => Some(Self::LocalLowSize),
            55 => Some(Self::LocalHighOffset),
            56 => Some(Self::EqMask),
            57 => Some(Self::LtMask),
            58 => Some(Self::LeMask),
            59 => Some(Self::GtMask),
            60 => Some(Self::GeMask),
            61 => Some(Self::RegisterAllocation),
            62 => Some(Self::BarrierAllocation),
            64 => Some(Self::GlobalErrorStatus),
            66 => Some(Self::WarpErrorStatus),
            67 => Some(Self::WarpErrorStatusClear),
            72 => Some(Self::CounterHigh0),
            73 => Some(Self::CounterHigh1),
            74 => Some(Self::CounterHigh2),
            75 => Some(Self::CounterHigh3),
            76 => Some(Self::CounterHigh4),
            77 => Some(Self::CounterHigh5),
            78 => Some(Self::CounterHigh6),
            79 => Some(Self::CounterHigh7),
            80 => Some(Self::ClockLow),
            81 => Some(Self::ClockHigh),
            82 => Some(Self::TimerLow),
            83 => Some(Self::TimerHigh),
            96 => Some(Self::TaskId),
            97 => Some(Self::QueueEntryIndex),
            98 => Some(Self::QueueEntryLow),
            99 => Some(Self::QueueEntryHigh),
            _ => None,
        }
    }
}
/// A part of the buffer between stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum StageRegion {
    /// nothing or `MAP`
    VertexMap = 0,
    /// `PATCH`
    Patch = 1,
    /// `PRIM`
    Primitive = 2,
    /// `ATTR`
    Attribute = 3,
}
impl StageRegion {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::VertexMap),
            1 => Some(Self::Patch),
            2 => Some(Self::Primitive),
            3 => Some(Self::Attribute),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::WriteBack),
            1 => Some(Self::Global),
            2 => Some(Self::Streaming),
            3 => Some(Self::WriteThrough),
            _ => None,
        }
    }
}
/// The dimension of a surface, and whether it is an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum SurfaceShape {
    /// `1D`
    D1 = 0,
    /// `1D_BUFFER`
    Buffer = 1,
    /// `1D_ARRAY`
    Array1d = 2,
    /// `2D`
    D2 = 3,
    /// `2D_ARRAY`
    Array2d = 4,
    /// `3D`
    D3 = 5,
}
impl SurfaceShape {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::D1),
            1 => Some(Self::Buffer),
            2 => Some(Self::Array1d),
            3 => Some(Self::D2),
            4 => Some(Self::Array2d),
            5 => Some(Self::D3),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Test),
            1 => Some(Self::Spin),
            2 => Some(Self::Value),
            _ => None,
        }
    }
}
/// How a word gives two lanes: the high lane's half, then the low lane's, or one float for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Swizzle {
    /// nothing or `H1_H0`
    H1H0 = 0,
    /// `F32`
    F32 = 1,
    /// `H0_H0`
    H0H0 = 2,
    /// `H1_H1`
    H1H1 = 3,
}
impl Swizzle {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::H1H0),
            1 => Some(Self::F32),
            2 => Some(Self::H0H0),
            3 => Some(Self::H1H1),
            _ => None,
        }
    }
}
/// What TXQ reads from a texture's or a sampler's header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum TextureQuery {
    /// `TEX_HEADER_DIMENSION`
    Size = 1,
    /// `TEX_HEADER_TEXTURE_TYPE`
    Type = 2,
    /// `TEX_HEADER_SAMPLER_POS`
    SamplePosition = 5,
    /// `TEX_SAMPLER_FILTER`
    Filter = 16,
    /// `TEX_SAMPLER_LOD`
    Lod = 18,
    /// `TEX_SAMPLER_WRAP`
    Wrap = 20,
    /// `TEX_SAMPLER_BORDER_COLOR`
    BorderColor = 22,
}
impl TextureQuery {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            1 => Some(Self::Size),
            2 => Some(Self::Type),
            5 => Some(Self::SamplePosition),
            16 => Some(Self::Filter),
            18 => Some(Self::Lod),
            20 => Some(Self::Wrap),
            22 => Some(Self::BorderColor),
            _ => None,
        }
    }
}
/// The dimension of a texture, and whether it is an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum TextureShape {
    /// `1D`
    D1 = 0,
    /// `ARRAY_1D`
    Array1d = 1,
    /// `2D`
    D2 = 2,
    /// `ARRAY_2D`
    Array2d = 3,
    /// `3D`
    D3 = 4,
    /// `ARRAY_3D`
    Array3d = 5,
    /// `CUBE`
    Cube = 6,
    /// `ARRAY_CUBE`
    ArrayCube = 7,
}
impl TextureShape {
    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::D1),
            1 => Some(Self::Array1d),
            2 => Some(Self::D2),
            3 => Some(Self::Array2d),
            4 => Some(Self::D3),
            5 => Some(Self::Array3d),
            6 => Some(Self::Cube),
            7 => Some(Self::ArrayCube),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::U8B0),
            1 => Some(Self::U8B1),
            2 => Some(Self::U8B2),
            3 => Some(Self::U8B3),
            4 => Some(Self::U16H0),
            5 => Some(Self::U16H1),
            6 => Some(Self::U32),
            8 => Some(Self::S8B0),
            9 => Some(Self::S8B1),
            10 => Some(Self::S8B2),
            11 => Some(Self::S8B3),
            12 => Some(Self::S16H0),
            13 => Some(Self::S16H1),
            14 => Some(Self::S32),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::None),
            1 => Some(Self::Right7),
            2 => Some(Self::Right15),
            _ => None,
        }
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
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            0 => Some(Self::Only),
            1 => Some(Self::Low),
            2 => Some(Self::Middle),
            3 => Some(Self::High),
            _ => None,
        }
    }
}
