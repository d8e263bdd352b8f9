// Generated from isa/common/ by `cargo codegen`. Do not edit.

//! The values of the modifiers that architectures share. A variant's discriminant is its code in the spec.
#![allow(dead_code, reason = "every architecture may ignore one")]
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Rounding>; 4] = [
            Some(Rounding::Nearest),
            Some(Rounding::Down),
            Some(Rounding::Up),
            Some(Rounding::TowardZero),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Denormals>; 4] = [
            Some(Denormals::Keep),
            Some(Denormals::Ftz),
            Some(Denormals::Fmz),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Scale>; 8] = [
            Some(Scale::None),
            Some(Scale::Divide2),
            Some(Scale::Divide4),
            Some(Scale::Divide8),
            Some(Scale::Multiply8),
            Some(Scale::Multiply4),
            Some(Scale::Multiply2),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Swizzle>; 4] = [
            Some(Swizzle::H1H0),
            Some(Swizzle::F32),
            Some(Swizzle::H0H0),
            Some(Swizzle::H1H1),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<HalfOutput>; 4] = [
            Some(HalfOutput::Packed),
            Some(HalfOutput::F32),
            Some(HalfOutput::MergeH0),
            Some(HalfOutput::MergeH1),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Permutation>; 8] = [
            Some(Permutation::Index),
            Some(Permutation::Forward),
            Some(Permutation::Backward),
            Some(Permutation::ReplicateByte),
            Some(Permutation::ClampLeft),
            Some(Permutation::ClampRight),
            Some(Permutation::ReplicateHalf),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<AttributeSize>; 4] = [
            Some(AttributeSize::B32),
            Some(AttributeSize::B64),
            Some(AttributeSize::B96),
            Some(AttributeSize::B128),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<InterpolationMode>; 4] = [
            Some(InterpolationMode::Pass),
            Some(InterpolationMode::Multiply),
            Some(InterpolationMode::Constant),
            Some(InterpolationMode::StateControlled),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<SampleLocation>; 4] = [
            Some(SampleLocation::Center),
            Some(SampleLocation::Centroid),
            Some(SampleLocation::Offset),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<PixelQuery>; 8] = [
            Some(PixelQuery::SampleCount),
            Some(PixelQuery::CoverageMask),
            Some(PixelQuery::Covered),
            Some(PixelQuery::SampleOffset),
            Some(PixelQuery::CentroidOffset),
            Some(PixelQuery::SampleIndex),
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<StageRegion>; 4] = [
            Some(StageRegion::VertexMap),
            Some(StageRegion::Patch),
            Some(StageRegion::Primitive),
            Some(StageRegion::Attribute),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
/// How much ISBERD reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum StageDataSize {
    /// nothing or `U8`
    U8 = 0,
    /// `U16`
    U16 = 1,
    /// `32`
    B32 = 2,
}
impl StageDataSize {
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<StageDataSize>; 4] = [
            Some(StageDataSize::U8),
            Some(StageDataSize::U16),
            Some(StageDataSize::B32),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FloatComparison>; 16] = [
            Some(FloatComparison::False),
            Some(FloatComparison::Lt),
            Some(FloatComparison::Eq),
            Some(FloatComparison::Le),
            Some(FloatComparison::Gt),
            Some(FloatComparison::Ne),
            Some(FloatComparison::Ge),
            Some(FloatComparison::Ordered),
            Some(FloatComparison::Unordered),
            Some(FloatComparison::Ltu),
            Some(FloatComparison::Equ),
            Some(FloatComparison::Leu),
            Some(FloatComparison::Gtu),
            Some(FloatComparison::Neu),
            Some(FloatComparison::Geu),
            Some(FloatComparison::True),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<IntegerComparison>; 8] = [
            Some(IntegerComparison::False),
            Some(IntegerComparison::Lt),
            Some(IntegerComparison::Eq),
            Some(IntegerComparison::Le),
            Some(IntegerComparison::Gt),
            Some(IntegerComparison::Ne),
            Some(IntegerComparison::Ge),
            Some(IntegerComparison::True),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Combination>; 4] = [
            Some(Combination::And),
            Some(Combination::Or),
            Some(Combination::Xor),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<FloatType>; 4] = [
            None,
            Some(FloatType::F16),
            Some(FloatType::F32),
            Some(FloatType::F64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<IntegerType>; 8] = [
            Some(IntegerType::U8),
            Some(IntegerType::U16),
            Some(IntegerType::U32),
            Some(IntegerType::U64),
            Some(IntegerType::S8),
            Some(IntegerType::S16),
            Some(IntegerType::S32),
            Some(IntegerType::S64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<IntegerRounding>; 4] = [
            Some(IntegerRounding::Round),
            Some(IntegerRounding::Floor),
            Some(IntegerRounding::Ceil),
            Some(IntegerRounding::Trunc),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Byte>; 4] = [
            Some(Byte::B0),
            Some(Byte::B1),
            Some(Byte::B2),
            Some(Byte::B3),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<DataSize>; 8] = [
            Some(DataSize::U8),
            Some(DataSize::S8),
            Some(DataSize::U16),
            Some(DataSize::S16),
            Some(DataSize::B32),
            Some(DataSize::B64),
            Some(DataSize::B128),
            Some(DataSize::Uniform128),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<AtomicOperation>; 16] = [
            Some(AtomicOperation::Add),
            Some(AtomicOperation::Min),
            Some(AtomicOperation::Max),
            Some(AtomicOperation::Increment),
            Some(AtomicOperation::Decrement),
            Some(AtomicOperation::And),
            Some(AtomicOperation::Or),
            Some(AtomicOperation::Xor),
            Some(AtomicOperation::Exchange),
            None,
            Some(AtomicOperation::SafeAdd),
            None,
            None,
            None,
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<AtomicType>; 8] = [
            Some(AtomicType::U32),
            Some(AtomicType::S32),
            Some(AtomicType::U64),
            Some(AtomicType::F32),
            Some(AtomicType::F16x2),
            Some(AtomicType::S64),
            Some(AtomicType::Sd32),
            Some(AtomicType::Sd64),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<ConstantIndexing>; 4] = [
            Some(ConstantIndexing::None),
            Some(ConstantIndexing::Linear),
            Some(ConstantIndexing::Segmented),
            Some(ConstantIndexing::SegmentedLimited),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<TextureShape>; 8] = [
            Some(TextureShape::D1),
            Some(TextureShape::Array1d),
            Some(TextureShape::D2),
            Some(TextureShape::Array2d),
            Some(TextureShape::D3),
            Some(TextureShape::Array3d),
            Some(TextureShape::Cube),
            Some(TextureShape::ArrayCube),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Level>; 8] = [
            Some(Level::Automatic),
            Some(Level::Zero),
            Some(Level::Bias),
            Some(Level::Explicit),
            None,
            None,
            Some(Level::BiasAverage),
            Some(Level::ExplicitAverage),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Component>; 4] = [
            Some(Component::R),
            Some(Component::G),
            Some(Component::B),
            Some(Component::A),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<GatherOffsets>; 4] = [
            Some(GatherOffsets::None),
            Some(GatherOffsets::One),
            Some(GatherOffsets::PerTexel),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<TextureQuery>; 32] = [
            None,
            Some(TextureQuery::Size),
            Some(TextureQuery::Type),
            None,
            None,
            Some(TextureQuery::SamplePosition),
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
            Some(TextureQuery::Filter),
            None,
            Some(TextureQuery::Lod),
            None,
            Some(TextureQuery::Wrap),
            None,
            Some(TextureQuery::BorderColor),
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Components>; 16] = [
            None,
            Some(Components::R),
            Some(Components::G),
            Some(Components::Rg),
            Some(Components::B),
            Some(Components::Rb),
            Some(Components::Gb),
            Some(Components::Rgb),
            Some(Components::A),
            Some(Components::Ra),
            Some(Components::Ga),
            Some(Components::Rga),
            Some(Components::Ba),
            Some(Components::Rba),
            Some(Components::Gba),
            Some(Components::Rgba),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<SurfaceShape>; 8] = [
            Some(SurfaceShape::D1),
            Some(SurfaceShape::Buffer),
            Some(SurfaceShape::Array1d),
            Some(SurfaceShape::D2),
            Some(SurfaceShape::Array2d),
            Some(SurfaceShape::D3),
            None,
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<OutOfBounds>; 4] = [
            Some(OutOfBounds::Ignore),
            Some(OutOfBounds::Nearest),
            Some(OutOfBounds::Trap),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Shuffle>; 4] = [
            Some(Shuffle::Index),
            Some(Shuffle::Up),
            Some(Shuffle::Down),
            Some(Shuffle::Butterfly),
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<Poll>; 4] = [
            Some(Poll::All),
            Some(Poll::Any),
            Some(Poll::Equal),
            None,
        ];
        BY_CODE.get(bits as usize).copied().flatten()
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
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        static BY_CODE: [Option<SpecialRegister>; 128] = [
            Some(SpecialRegister::LaneId),
            Some(SpecialRegister::Clock),
            Some(SpecialRegister::VirtualConfig),
            Some(SpecialRegister::VirtualId),
            Some(SpecialRegister::Counter0),
            Some(SpecialRegister::Counter1),
            Some(SpecialRegister::Counter2),
            Some(SpecialRegister::Counter3),
            Some(SpecialRegister::Counter4),
            Some(SpecialRegister::Counter5),
            Some(SpecialRegister::Counter6),
            Some(SpecialRegister::Counter7),
            None,
            None,
            None,
            Some(SpecialRegister::OrderingTicket),
            Some(SpecialRegister::PrimitiveType),
            Some(SpecialRegister::InvocationId),
            Some(SpecialRegister::YDirection),
            Some(SpecialRegister::ThreadKill),
            Some(SpecialRegister::ShaderType),
            Some(SpecialRegister::DirectWriteLow),
            Some(SpecialRegister::DirectWriteHigh),
            Some(SpecialRegister::DirectWriteEnabled),
            Some(SpecialRegister::MachineId0),
            Some(SpecialRegister::MachineId1),
            Some(SpecialRegister::MachineId2),
            Some(SpecialRegister::MachineId3),
            Some(SpecialRegister::Affinity),
            Some(SpecialRegister::InvocationInfo),
            Some(SpecialRegister::WScaleXy),
            Some(SpecialRegister::WScaleZ),
            Some(SpecialRegister::ThreadId),
            Some(SpecialRegister::ThreadIdX),
            Some(SpecialRegister::ThreadIdY),
            Some(SpecialRegister::ThreadIdZ),
            Some(SpecialRegister::WorkgroupParameter),
            Some(SpecialRegister::WorkgroupIdX),
            Some(SpecialRegister::WorkgroupIdY),
            Some(SpecialRegister::WorkgroupIdZ),
            Some(SpecialRegister::ThreadCount),
            Some(SpecialRegister::QueueIncrement),
            Some(SpecialRegister::Nlatc),
            None,
            Some(SpecialRegister::SpaVersion),
            Some(SpecialRegister::MultipassInfo),
            Some(SpecialRegister::LocalWindowHigh),
            Some(SpecialRegister::SharedWindowHigh),
            Some(SpecialRegister::SharedWindowLow),
            Some(SpecialRegister::SharedWindowSize),
            Some(SpecialRegister::SharedSize),
            Some(SpecialRegister::SharedBanks),
            Some(SpecialRegister::LocalWindowLow),
            Some(SpecialRegister::LocalWindowSize),
            Some(SpecialRegister::LocalLowSize),
            Some(SpecialRegister::LocalHighOffset),
            Some(SpecialRegister::EqMask),
            Some(SpecialRegister::LtMask),
            Some(SpecialRegister::LeMask),
            Some(SpecialRegister::GtMask),
            Some(SpecialRegister::GeMask),
            Some(SpecialRegister::RegisterAllocation),
            Some(SpecialRegister::BarrierAllocation),
            None,
            Some(SpecialRegister::GlobalErrorStatus),
            None,
            Some(SpecialRegister::WarpErrorStatus),
            Some(SpecialRegister::WarpErrorStatusClear),
            None,
            None,
            None,
            None,
            Some(SpecialRegister::CounterHigh0),
            Some(SpecialRegister::CounterHigh1),
            Some(SpecialRegister::CounterHigh2),
            Some(SpecialRegister::CounterHigh3),
            Some(SpecialRegister::CounterHigh4),
            Some(SpecialRegister::CounterHigh5),
            Some(SpecialRegister::CounterHigh6),
            Some(SpecialRegister::CounterHigh7),
            Some(SpecialRegister::ClockLow),
            Some(SpecialRegister::ClockHigh),
            Some(SpecialRegister::TimerLow),
            Some(SpecialRegister::TimerHigh),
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
            Some(SpecialRegister::TaskId),
            Some(SpecialRegister::QueueEntryIndex),
            Some(SpecialRegister::QueueEntryLow),
            Some(SpecialRegister::QueueEntryHigh),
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
        ];
        BY_CODE.get(bits as usize).copied().flatten()
    }
}
