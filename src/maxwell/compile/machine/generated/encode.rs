// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! A struct for each instruction that the compiler can write, with the fields of its entry.
#![allow(dead_code, reason = "an entry comes with all its fields and their values")]
use super::super::encoder::{Encode, Operands, signed, unsigned};
use super::super::instruction::Effects;
use super::super::value::{Block, Source, Truth, Word};
use super::facts::state;
use crate::maxwell::Opcode;
pub(crate) use crate::maxwell::modifiers::*;
/// A cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cache {
    Data,
    Uniform,
    Constant,
    Instruction,
    Stack,
}
/// What is done to a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CacheOperation {
    Query,
    Prefetch1,
    Prefetch15,
    Prefetch2,
    WriteBack,
    Invalidate,
    InvalidateAll,
    Reset,
    ResetBelow,
}
/// The first-level caches that are emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Invalidation {
    None,
    Data,
    Texture,
    Both,
}
/// Where a local load is cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LocalCache {
    All,
    LastUse,
    Incoherent,
    Volatile,
}
/// Loads attributes. A register with no offset holds an address from AL2P.
///
/// `ALD.output.patch.attribute_size dest, a[base+offset], vertex?`
#[derive(Clone, Copy)]
pub(crate) struct Ald {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) vertex: Word,
    pub(crate) output: bool,
    pub(crate) patch: bool,
    pub(crate) attribute_size: AttributeSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ald {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            vertex: Word::ZERO,
            output: false,
            patch: false,
            attribute_size: AttributeSize::B32,
        }
    }
}
impl Ald {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xefd8000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 11)
                .map(|bits| u64::from(bits & 0x7ff) << 20)?;
        word |= self.vertex.bits() << 39;
        word |= u64::from(self.output) << 32;
        word |= u64::from(self.patch) << 31;
        word
            |= match self.attribute_size {
                AttributeSize::B128 => 0x1800000000000,
                AttributeSize::B32 => 0x0,
                AttributeSize::B64 => 0x800000000000,
                AttributeSize::B96 => 0x1000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.vertex, 39);
        Some(word)
    }
}
impl Encode for Ald {
    const OPCODE: Opcode = Opcode::Ald;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.output { state::OUTPUTS } else { 0 },
            writes: 0,
        }
    }
}
/// Stores attributes. A register with no offset holds an address from AL2P.
///
/// `AST.patch.attribute_size a[base+offset], data, vertex?`
#[derive(Clone, Copy)]
pub(crate) struct Ast {
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) data: Word,
    pub(crate) vertex: Word,
    pub(crate) patch: bool,
    pub(crate) attribute_size: AttributeSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ast {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            offset: 0,
            data: Word::ZERO,
            vertex: Word::ZERO,
            patch: false,
            attribute_size: AttributeSize::B32,
        }
    }
}
impl Ast {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xeff0000000000000;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 11)
                .map(|bits| u64::from(bits & 0x7ff) << 20)?;
        word |= self.data.bits();
        word |= self.vertex.bits() << 39;
        word |= u64::from(self.patch) << 31;
        word
            |= match self.attribute_size {
                AttributeSize::B128 => 0x1800000000000,
                AttributeSize::B32 => 0x0,
                AttributeSize::B64 => 0x800000000000,
                AttributeSize::B96 => 0x1000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        operands.source(self.vertex, 39);
        Some(word)
    }
}
impl Encode for Ast {
    const OPCODE: Opcode = Opcode::Ast;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::OUTPUTS,
        }
    }
}
/// Turns an attribute's address into the one that an indexed access takes.
///
/// `AL2P.output.attribute_size dest_predicate?, dest, base?, offset?`
#[derive(Clone, Copy)]
pub(crate) struct Al2p {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) output: bool,
    pub(crate) attribute_size: AttributeSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Al2p {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            output: false,
            attribute_size: AttributeSize::B32,
        }
    }
}
impl Al2p {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xefa0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 44)?;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 11)
                .map(|bits| u64::from(bits & 0x7ff) << 20)?;
        word |= u64::from(self.output) << 32;
        word
            |= match self.attribute_size {
                AttributeSize::B128 => 0x1800000000000,
                AttributeSize::B32 => 0x0,
                AttributeSize::B64 => 0x800000000000,
                AttributeSize::B96 => 0x1000000000000,
            };
        operands.truth_result(self.dest_predicate, 44, false);
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Al2p {
    const OPCODE: Opcode = Opcode::Al2p;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Interpolates an attribute.
///
/// `IPA.indexed.mode.location.saturate dest, a[base+offset], multiplier?, sample_offset?, predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Ipa {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) multiplier: Word,
    pub(crate) sample_offset: Word,
    pub(crate) predicate: Truth,
    pub(crate) indexed: bool,
    pub(crate) mode: InterpolationMode,
    pub(crate) location: SampleLocation,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ipa {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            multiplier: Word::ZERO,
            sample_offset: Word::ZERO,
            predicate: Truth::TRUE,
            indexed: false,
            mode: InterpolationMode::Multiply,
            location: SampleLocation::Center,
            saturate: false,
        }
    }
}
impl Ipa {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xe000000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= unsigned(self.offset.cast_unsigned(), 0, 10)
                .map(|bits| u64::from(bits & 0x3ff) << 28)?;
        word |= self.multiplier.bits() << 20;
        word |= self.sample_offset.bits() << 39;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 47)?;
        word |= u64::from(self.indexed) << 38;
        word
            |= match self.mode {
                InterpolationMode::Constant => 0x80000000000000,
                InterpolationMode::Multiply => 0x40000000000000,
                InterpolationMode::Pass => 0x0,
                InterpolationMode::StateControlled => 0xc0000000000000,
            };
        word
            |= match self.location {
                SampleLocation::Center => 0x0,
                SampleLocation::Centroid => 0x10000000000000,
                SampleLocation::Offset => 0x20000000000000,
            };
        word |= u64::from(self.saturate) << 51;
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.multiplier, 20);
        operands.source(self.sample_offset, 39);
        operands.truth(self.predicate, 47, false);
        Some(word)
    }
}
impl Encode for Ipa {
    const OPCODE: Opcode = Opcode::Ipa;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Reads a fact about the pixel's samples.
///
/// `PIXLD.pixel_query dest, dest_predicate?, [base+offset]?`
#[derive(Clone, Copy)]
pub(crate) struct Pixld {
    pub(crate) dest: Word,
    pub(crate) dest_predicate: Truth,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) pixel_query: PixelQuery,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Pixld {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            dest_predicate: Truth::TRUE,
            base: Word::ZERO,
            offset: 0,
            pixel_query: PixelQuery::SampleCount,
        }
    }
}
impl Pixld {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xefe8000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 45)?;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 8)
                .map(|bits| u64::from(bits & 0xff) << 20)?;
        word
            |= match self.pixel_query {
                PixelQuery::CentroidOffset => 0x200000000,
                PixelQuery::CoverageMask => 0x80000000,
                PixelQuery::Covered => 0x100000000,
                PixelQuery::SampleCount => 0x0,
                PixelQuery::SampleIndex => 0x280000000,
                PixelQuery::SampleOffset => 0x180000000,
            };
        operands.result(self.dest, 0);
        operands.truth_result(self.dest_predicate, 45, false);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Pixld {
    const OPCODE: Opcode = Opcode::Pixld;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Reads the buffer between stages: usually a vertex's handle.
///
/// `ISBERD.output.region.skew.stage_size dest, [base]`
#[derive(Clone, Copy)]
pub(crate) struct Isberd {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) output: bool,
    pub(crate) region: StageRegion,
    pub(crate) skew: bool,
    pub(crate) stage_size: StageDataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Isberd {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            output: false,
            region: StageRegion::VertexMap,
            skew: false,
            stage_size: StageDataSize::U8,
        }
    }
}
impl Isberd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xefd0000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= u64::from(self.output) << 32;
        word
            |= match self.region {
                StageRegion::Attribute => 0x600000000,
                StageRegion::Patch => 0x200000000,
                StageRegion::Primitive => 0x400000000,
                StageRegion::VertexMap => 0x0,
            };
        word |= u64::from(self.skew) << 31;
        word
            |= match self.stage_size {
                StageDataSize::B32 => 0x1000000000000,
                StageDataSize::U16 => 0x800000000000,
                StageDataSize::U8 => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Isberd {
    const OPCODE: Opcode = Opcode::Isberd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Emits a vertex or ends a strip, in the stream `b`. `a` and `dest` carry the output state.
///
/// `OUT.emit.cut dest, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Out {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) emit: bool,
    pub(crate) cut: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Out {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            emit: false,
            cut: false,
        }
    }
}
impl Out {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0xfbe0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.emit) << 39;
        word |= u64::from(self.cut) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0xebe0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.emit) << 39;
        word |= u64::from(self.cut) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0xf6e0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.emit) << 39;
        word |= u64::from(self.cut) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Out {
    const OPCODE: Opcode = Opcode::Out;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::OUTPUTS,
        }
    }
}
/// Compares two floats, into a register.
///
/// `FSET.as_float.comparison.ftz.combine dest.write_flags, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fset {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) as_float: bool,
    pub(crate) comparison: FloatComparison,
    pub(crate) ftz: bool,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fset {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            as_float: false,
            comparison: FloatComparison::False,
            ftz: false,
            combine: Combination::And,
        }
    }
}
impl Fset {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5800000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 44;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 52;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 55;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4800000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 44;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 52;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 55;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3000000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 44;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 52;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 55;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Fset {
    const OPCODE: Opcode = Opcode::Fset;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Compares two floats, into predicates.
///
/// `FSETP.comparison.ftz.combine dest_predicate, dest_complement, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fsetp {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest_complement: Truth,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) comparison: FloatComparison,
    pub(crate) ftz: bool,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fsetp {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest_complement: Truth::TRUE,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            comparison: FloatComparison::False,
            ftz: false,
            combine: Combination::And,
        }
    }
}
impl Fsetp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5bb0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 7;
        word |= u64::from(self.negate_b) << 6;
        word |= u64::from(self.absolute_b) << 44;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4bb0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 7;
        word |= u64::from(self.negate_b) << 6;
        word |= u64::from(self.absolute_b) << 44;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x36b0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 7;
        word |= u64::from(self.negate_b) << 6;
        word |= u64::from(self.absolute_b) << 44;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Fsetp {
    const OPCODE: Opcode = Opcode::Fsetp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Takes `a` if `c` passes a comparison with zero, else `b`.
///
/// `FCMP.comparison.ftz dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Fcmp {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) comparison: FloatComparison,
    pub(crate) ftz: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fcmp {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            comparison: FloatComparison::False,
            ftz: false,
        }
    }
}
impl Fcmp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5ba0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4ba0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x36a0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x53a0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word |= u64::from(self.ftz) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Fcmp {
    const OPCODE: Opcode = Opcode::Fcmp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Compares two doubles, into a register.
///
/// `DSET.as_float.comparison.combine dest.write_flags, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Dset {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) as_float: bool,
    pub(crate) comparison: FloatComparison,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Dset {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            as_float: false,
            comparison: FloatComparison::False,
            combine: Combination::And,
        }
    }
}
impl Dset {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5900000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 44;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 52;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4900000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 44;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 52;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3200000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 44;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 52;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Dset {
    const OPCODE: Opcode = Opcode::Dset;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Compares two doubles, into predicates.
///
/// `DSETP.comparison.combine dest_predicate, dest_complement, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Dsetp {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest_complement: Truth,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) comparison: FloatComparison,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Dsetp {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest_complement: Truth::TRUE,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            comparison: FloatComparison::False,
            combine: Combination::And,
        }
    }
}
impl Dsetp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5b80000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 7;
        word |= u64::from(self.negate_b) << 6;
        word |= u64::from(self.absolute_b) << 44;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4b80000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 7;
        word |= u64::from(self.negate_b) << 6;
        word |= u64::from(self.absolute_b) << 44;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3680000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 7;
        word |= u64::from(self.negate_b) << 6;
        word |= u64::from(self.absolute_b) << 44;
        word
            |= match self.comparison {
                FloatComparison::Eq => 0x2000000000000,
                FloatComparison::Equ => 0xa000000000000,
                FloatComparison::False => 0x0,
                FloatComparison::Ge => 0x6000000000000,
                FloatComparison::Geu => 0xe000000000000,
                FloatComparison::Gt => 0x4000000000000,
                FloatComparison::Gtu => 0xc000000000000,
                FloatComparison::Le => 0x3000000000000,
                FloatComparison::Leu => 0xb000000000000,
                FloatComparison::Lt => 0x1000000000000,
                FloatComparison::Ltu => 0x9000000000000,
                FloatComparison::Ne => 0x5000000000000,
                FloatComparison::Neu => 0xd000000000000,
                FloatComparison::Ordered => 0x7000000000000,
                FloatComparison::True => 0xf000000000000,
                FloatComparison::Unordered => 0x8000000000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Dsetp {
    const OPCODE: Opcode = Opcode::Dsetp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Compares two integers, into a register.
///
/// `ISET.as_float.integer_comparison.signed.extended.combine dest.write_flags, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Iset {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) write_flags: bool,
    pub(crate) as_float: bool,
    pub(crate) integer_comparison: IntegerComparison,
    pub(crate) signed: bool,
    pub(crate) extended: bool,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Iset {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            write_flags: false,
            as_float: false,
            integer_comparison: IntegerComparison::False,
            signed: true,
            extended: false,
            combine: Combination::And,
        }
    }
}
impl Iset {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5b50000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 44;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.extended) << 43;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4b50000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 44;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.extended) << 43;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3650000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 44;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.extended) << 43;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Iset {
    const OPCODE: Opcode = Opcode::Iset;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Compares two integers, into predicates.
///
/// `ISETP.integer_comparison.signed.extended.combine dest_predicate, dest_complement, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Isetp {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest_complement: Truth,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) integer_comparison: IntegerComparison,
    pub(crate) signed: bool,
    pub(crate) extended: bool,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Isetp {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest_complement: Truth::TRUE,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            integer_comparison: IntegerComparison::False,
            signed: true,
            extended: false,
            combine: Combination::And,
        }
    }
}
impl Isetp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5b60000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.extended) << 43;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4b60000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.extended) << 43;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3660000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.extended) << 43;
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Isetp {
    const OPCODE: Opcode = Opcode::Isetp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: 0,
        }
    }
}
/// Takes `a` if `c` passes a comparison with zero, else `b`.
///
/// `ICMP.integer_comparison.signed dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Icmp {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) integer_comparison: IntegerComparison,
    pub(crate) signed: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Icmp {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            integer_comparison: IntegerComparison::False,
            signed: true,
        }
    }
}
impl Icmp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5b40000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4b40000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x3640000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x5340000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= match self.integer_comparison {
                IntegerComparison::Eq => 0x4000000000000,
                IntegerComparison::False => 0x0,
                IntegerComparison::Ge => 0xc000000000000,
                IntegerComparison::Gt => 0x8000000000000,
                IntegerComparison::Le => 0x6000000000000,
                IntegerComparison::Lt => 0x2000000000000,
                IntegerComparison::Ne => 0xa000000000000,
                IntegerComparison::True => 0xe000000000000,
            };
        word |= u64::from(self.signed) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Icmp {
    const OPCODE: Opcode = Opcode::Icmp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Combines three predicates, into a register.
///
/// `PSET.as_float.inner.combine dest.write_flags, first, second, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Pset {
    pub(crate) dest: Word,
    pub(crate) first: Truth,
    pub(crate) second: Truth,
    pub(crate) predicate: Truth,
    pub(crate) write_flags: bool,
    pub(crate) as_float: bool,
    pub(crate) inner: Combination,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Pset {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            first: Truth::TRUE,
            second: Truth::TRUE,
            predicate: Truth::TRUE,
            write_flags: false,
            as_float: false,
            inner: Combination::And,
            combine: Combination::And,
        }
    }
}
impl Pset {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x5088000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(self.first.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 12)?;
        word
            |= unsigned(self.second.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 29)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 44;
        word
            |= match self.inner {
                Combination::And => 0x0,
                Combination::Or => 0x1000000,
                Combination::Xor => 0x2000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.truth(self.first, 12, false);
        operands.truth(self.second, 29, false);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Pset {
    const OPCODE: Opcode = Opcode::Pset;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Combines three predicates, into predicates.
///
/// `PSETP.inner.combine dest_predicate, dest_complement, first, second, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Psetp {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest_complement: Truth,
    pub(crate) first: Truth,
    pub(crate) second: Truth,
    pub(crate) predicate: Truth,
    pub(crate) inner: Combination,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Psetp {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest_complement: Truth::TRUE,
            first: Truth::TRUE,
            second: Truth::TRUE,
            predicate: Truth::TRUE,
            inner: Combination::And,
            combine: Combination::And,
        }
    }
}
impl Psetp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x5090000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word
            |= unsigned(self.first.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 12)?;
        word
            |= unsigned(self.second.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 29)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.inner {
                Combination::And => 0x0,
                Combination::Or => 0x1000000,
                Combination::Xor => 0x2000000,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.truth(self.first, 12, false);
        operands.truth(self.second, 29, false);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Psetp {
    const OPCODE: Opcode = Opcode::Psetp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Tests the flags, into a register.
///
/// `CSET.as_float.condition.combine dest.write_flags, CC, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Cset {
    pub(crate) dest: Word,
    pub(crate) predicate: Truth,
    pub(crate) write_flags: bool,
    pub(crate) as_float: bool,
    pub(crate) condition: Condition,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Cset {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            predicate: Truth::TRUE,
            write_flags: false,
            as_float: false,
            condition: Condition::True,
            combine: Combination::And,
        }
    }
}
impl Cset {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x5098000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.as_float) << 44;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a00,
                Condition::CsmTa => 0x1800,
                Condition::CsmTr => 0x1900,
                Condition::Eq => 0x200,
                Condition::Equ => 0xa00,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d00,
                Condition::FcsmTa => 0x1b00,
                Condition::FcsmTr => 0x1c00,
                Condition::Ge => 0x600,
                Condition::Geu => 0xe00,
                Condition::Gt => 0x400,
                Condition::Gtu => 0xc00,
                Condition::Higher => 0x1400,
                Condition::HigherOrSame => 0x1600,
                Condition::Le => 0x300,
                Condition::Leu => 0xb00,
                Condition::Lower => 0x1100,
                Condition::LowerOrSame => 0x1300,
                Condition::Lt => 0x100,
                Condition::Ltu => 0x900,
                Condition::Ne => 0x500,
                Condition::Neu => 0xd00,
                Condition::NoOverflow => 0x1000,
                Condition::NoSign => 0x1200,
                Condition::Ordered => 0x700,
                Condition::Overflow => 0x1700,
                Condition::Rgt => 0x1f00,
                Condition::Rle => 0x1e00,
                Condition::Sign => 0x1500,
                Condition::True => 0xf00,
                Condition::Unordered => 0x800,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.result(self.dest, 0);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Cset {
    const OPCODE: Opcode = Opcode::Cset;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::FLAGS,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Tests the flags, into predicates.
///
/// `CSETP.condition.combine dest_predicate, dest_complement, CC, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Csetp {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest_complement: Truth,
    pub(crate) predicate: Truth,
    pub(crate) condition: Condition,
    pub(crate) combine: Combination,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Csetp {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest_complement: Truth::TRUE,
            predicate: Truth::TRUE,
            condition: Condition::True,
            combine: Combination::And,
        }
    }
}
impl Csetp {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x50a0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 3)?;
        word
            |= unsigned(self.dest_complement.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7))?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a00,
                Condition::CsmTa => 0x1800,
                Condition::CsmTr => 0x1900,
                Condition::Eq => 0x200,
                Condition::Equ => 0xa00,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d00,
                Condition::FcsmTa => 0x1b00,
                Condition::FcsmTr => 0x1c00,
                Condition::Ge => 0x600,
                Condition::Geu => 0xe00,
                Condition::Gt => 0x400,
                Condition::Gtu => 0xc00,
                Condition::Higher => 0x1400,
                Condition::HigherOrSame => 0x1600,
                Condition::Le => 0x300,
                Condition::Leu => 0xb00,
                Condition::Lower => 0x1100,
                Condition::LowerOrSame => 0x1300,
                Condition::Lt => 0x100,
                Condition::Ltu => 0x900,
                Condition::Ne => 0x500,
                Condition::Neu => 0xd00,
                Condition::NoOverflow => 0x1000,
                Condition::NoSign => 0x1200,
                Condition::Ordered => 0x700,
                Condition::Overflow => 0x1700,
                Condition::Rgt => 0x1f00,
                Condition::Rle => 0x1e00,
                Condition::Sign => 0x1500,
                Condition::True => 0xf00,
                Condition::Unordered => 0x800,
            };
        word
            |= match self.combine {
                Combination::And => 0x0,
                Combination::Or => 0x200000000000,
                Combination::Xor => 0x400000000000,
            };
        operands.truth_result(self.dest_predicate, 3, false);
        operands.truth_result(self.dest_complement, 0, false);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Csetp {
    const OPCODE: Opcode = Opcode::Csetp;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::FLAGS,
            writes: 0,
        }
    }
}
/// Converts a float to another format, or rounds it to an integer.
///
/// `F2F.ftz.to_float.from_float.float_rounding.saturate dest.write_flags, -|b|.high_b`
#[derive(Clone, Copy)]
pub(crate) struct F2f {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) high_b: bool,
    pub(crate) ftz: bool,
    pub(crate) to_float: FloatType,
    pub(crate) from_float: FloatType,
    pub(crate) float_rounding: FloatRounding,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for F2f {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            high_b: false,
            ftz: false,
            to_float: FloatType::F32,
            from_float: FloatType::F32,
            float_rounding: FloatRounding::Nearest,
            saturate: false,
        }
    }
}
impl F2f {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5ca8000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_b) << 41;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.to_float {
                FloatType::F16 => 0x100,
                FloatType::F32 => 0x200,
                FloatType::F64 => 0x300,
            };
        word
            |= match self.from_float {
                FloatType::F16 => 0x400,
                FloatType::F32 => 0x800,
                FloatType::F64 => 0xc00,
            };
        word
            |= match self.float_rounding {
                FloatRounding::Ceil => 0x50000000000,
                FloatRounding::Down => 0x8000000000,
                FloatRounding::Floor => 0x48000000000,
                FloatRounding::Nearest => 0x0,
                FloatRounding::Round => 0x40000000000,
                FloatRounding::TowardZero => 0x18000000000,
                FloatRounding::Trunc => 0x58000000000,
                FloatRounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4ca8000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_b) << 41;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.to_float {
                FloatType::F16 => 0x100,
                FloatType::F32 => 0x200,
                FloatType::F64 => 0x300,
            };
        word
            |= match self.from_float {
                FloatType::F16 => 0x400,
                FloatType::F32 => 0x800,
                FloatType::F64 => 0xc00,
            };
        word
            |= match self.float_rounding {
                FloatRounding::Ceil => 0x50000000000,
                FloatRounding::Down => 0x8000000000,
                FloatRounding::Floor => 0x48000000000,
                FloatRounding::Nearest => 0x0,
                FloatRounding::Round => 0x40000000000,
                FloatRounding::TowardZero => 0x18000000000,
                FloatRounding::Trunc => 0x58000000000,
                FloatRounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x38a8000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_b) << 41;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.to_float {
                FloatType::F16 => 0x100,
                FloatType::F32 => 0x200,
                FloatType::F64 => 0x300,
            };
        word
            |= match self.from_float {
                FloatType::F16 => 0x400,
                FloatType::F32 => 0x800,
                FloatType::F64 => 0xc00,
            };
        word
            |= match self.float_rounding {
                FloatRounding::Ceil => 0x50000000000,
                FloatRounding::Down => 0x8000000000,
                FloatRounding::Floor => 0x48000000000,
                FloatRounding::Nearest => 0x0,
                FloatRounding::Round => 0x40000000000,
                FloatRounding::TowardZero => 0x18000000000,
                FloatRounding::Trunc => 0x58000000000,
                FloatRounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for F2f {
    const OPCODE: Opcode = Opcode::F2f;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Converts a float to an integer, clamping it.
///
/// `F2I.ftz.to_integer.from_float.integer_rounding dest.write_flags, -|b|.high_b`
#[derive(Clone, Copy)]
pub(crate) struct F2i {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) high_b: bool,
    pub(crate) ftz: bool,
    pub(crate) to_integer: IntegerType,
    pub(crate) from_float: FloatType,
    pub(crate) integer_rounding: IntegerRounding,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for F2i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            high_b: false,
            ftz: false,
            to_integer: IntegerType::S32,
            from_float: FloatType::F32,
            integer_rounding: IntegerRounding::Round,
        }
    }
}
impl F2i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5cb0000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_b) << 41;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.to_integer {
                IntegerType::S16 => 0x1100,
                IntegerType::S32 => 0x1200,
                IntegerType::S64 => 0x1300,
                IntegerType::S8 => 0x1000,
                IntegerType::U16 => 0x100,
                IntegerType::U32 => 0x200,
                IntegerType::U64 => 0x300,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.from_float {
                FloatType::F16 => 0x400,
                FloatType::F32 => 0x800,
                FloatType::F64 => 0xc00,
            };
        word
            |= match self.integer_rounding {
                IntegerRounding::Ceil => 0x10000000000,
                IntegerRounding::Floor => 0x8000000000,
                IntegerRounding::Round => 0x0,
                IntegerRounding::Trunc => 0x18000000000,
            };
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4cb0000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_b) << 41;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.to_integer {
                IntegerType::S16 => 0x1100,
                IntegerType::S32 => 0x1200,
                IntegerType::S64 => 0x1300,
                IntegerType::S8 => 0x1000,
                IntegerType::U16 => 0x100,
                IntegerType::U32 => 0x200,
                IntegerType::U64 => 0x300,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.from_float {
                FloatType::F16 => 0x400,
                FloatType::F32 => 0x800,
                FloatType::F64 => 0xc00,
            };
        word
            |= match self.integer_rounding {
                IntegerRounding::Ceil => 0x10000000000,
                IntegerRounding::Floor => 0x8000000000,
                IntegerRounding::Round => 0x0,
                IntegerRounding::Trunc => 0x18000000000,
            };
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x38b0000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_b) << 41;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.to_integer {
                IntegerType::S16 => 0x1100,
                IntegerType::S32 => 0x1200,
                IntegerType::S64 => 0x1300,
                IntegerType::S8 => 0x1000,
                IntegerType::U16 => 0x100,
                IntegerType::U32 => 0x200,
                IntegerType::U64 => 0x300,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.from_float {
                FloatType::F16 => 0x400,
                FloatType::F32 => 0x800,
                FloatType::F64 => 0xc00,
            };
        word
            |= match self.integer_rounding {
                IntegerRounding::Ceil => 0x10000000000,
                IntegerRounding::Floor => 0x8000000000,
                IntegerRounding::Round => 0x0,
                IntegerRounding::Trunc => 0x18000000000,
            };
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for F2i {
    const OPCODE: Opcode = Opcode::F2i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Converts an integer to a float.
///
/// `I2F.to_float.from_integer.rounding dest.write_flags, -|b|.byte`
#[derive(Clone, Copy)]
pub(crate) struct I2f {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) byte: Byte,
    pub(crate) to_float: FloatType,
    pub(crate) from_integer: IntegerType,
    pub(crate) rounding: Rounding,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for I2f {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            byte: Byte::B0,
            to_float: FloatType::F32,
            from_integer: IntegerType::S32,
            rounding: Rounding::Nearest,
        }
    }
}
impl I2f {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5cb8000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.byte {
                Byte::B0 => 0x0,
                Byte::B1 => 0x20000000000,
                Byte::B2 => 0x40000000000,
                Byte::B3 => 0x60000000000,
            };
        word
            |= match self.to_float {
                FloatType::F16 => 0x100,
                FloatType::F32 => 0x200,
                FloatType::F64 => 0x300,
            };
        word
            |= match self.from_integer {
                IntegerType::S16 => 0x2400,
                IntegerType::S32 => 0x2800,
                IntegerType::S64 => 0x2c00,
                IntegerType::S8 => 0x2000,
                IntegerType::U16 => 0x400,
                IntegerType::U32 => 0x800,
                IntegerType::U64 => 0xc00,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4cb8000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.byte {
                Byte::B0 => 0x0,
                Byte::B1 => 0x20000000000,
                Byte::B2 => 0x40000000000,
                Byte::B3 => 0x60000000000,
            };
        word
            |= match self.to_float {
                FloatType::F16 => 0x100,
                FloatType::F32 => 0x200,
                FloatType::F64 => 0x300,
            };
        word
            |= match self.from_integer {
                IntegerType::S16 => 0x2400,
                IntegerType::S32 => 0x2800,
                IntegerType::S64 => 0x2c00,
                IntegerType::S8 => 0x2000,
                IntegerType::U16 => 0x400,
                IntegerType::U32 => 0x800,
                IntegerType::U64 => 0xc00,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x38b8000000000000;
        word |= self.dest.bits();
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.byte {
                Byte::B0 => 0x0,
                Byte::B1 => 0x20000000000,
                Byte::B2 => 0x40000000000,
                Byte::B3 => 0x60000000000,
            };
        word
            |= match self.to_float {
                FloatType::F16 => 0x100,
                FloatType::F32 => 0x200,
                FloatType::F64 => 0x300,
            };
        word
            |= match self.from_integer {
                IntegerType::S16 => 0x2400,
                IntegerType::S32 => 0x2800,
                IntegerType::S64 => 0x2c00,
                IntegerType::S8 => 0x2000,
                IntegerType::U16 => 0x400,
                IntegerType::U32 => 0x800,
                IntegerType::U64 => 0xc00,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for I2f {
    const OPCODE: Opcode = Opcode::I2f;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Converts an integer to another format, of at most 32 bits.
///
/// `I2I.to_integer.from_integer.saturate dest.write_flags, -|b|.byte`
#[derive(Clone, Copy)]
pub(crate) struct I2i {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) byte: Byte,
    pub(crate) to_integer: IntegerType,
    pub(crate) from_integer: IntegerType,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for I2i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            byte: Byte::B0,
            to_integer: IntegerType::S32,
            from_integer: IntegerType::S32,
            saturate: false,
        }
    }
}
impl I2i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5ce0000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.byte {
                Byte::B0 => 0x0,
                Byte::B1 => 0x20000000000,
                Byte::B2 => 0x40000000000,
                Byte::B3 => 0x60000000000,
            };
        word
            |= match self.to_integer {
                IntegerType::S16 => 0x1100,
                IntegerType::S32 => 0x1200,
                IntegerType::S64 => 0x1300,
                IntegerType::S8 => 0x1000,
                IntegerType::U16 => 0x100,
                IntegerType::U32 => 0x200,
                IntegerType::U64 => 0x300,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.from_integer {
                IntegerType::S16 => 0x2400,
                IntegerType::S32 => 0x2800,
                IntegerType::S64 => 0x2c00,
                IntegerType::S8 => 0x2000,
                IntegerType::U16 => 0x400,
                IntegerType::U32 => 0x800,
                IntegerType::U64 => 0xc00,
                IntegerType::U8 => 0x0,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4ce0000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.byte {
                Byte::B0 => 0x0,
                Byte::B1 => 0x20000000000,
                Byte::B2 => 0x40000000000,
                Byte::B3 => 0x60000000000,
            };
        word
            |= match self.to_integer {
                IntegerType::S16 => 0x1100,
                IntegerType::S32 => 0x1200,
                IntegerType::S64 => 0x1300,
                IntegerType::S8 => 0x1000,
                IntegerType::U16 => 0x100,
                IntegerType::U32 => 0x200,
                IntegerType::U64 => 0x300,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.from_integer {
                IntegerType::S16 => 0x2400,
                IntegerType::S32 => 0x2800,
                IntegerType::S64 => 0x2c00,
                IntegerType::S8 => 0x2000,
                IntegerType::U16 => 0x400,
                IntegerType::U32 => 0x800,
                IntegerType::U64 => 0xc00,
                IntegerType::U8 => 0x0,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x38e0000000000000;
        word |= self.dest.bits();
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.byte {
                Byte::B0 => 0x0,
                Byte::B1 => 0x20000000000,
                Byte::B2 => 0x40000000000,
                Byte::B3 => 0x60000000000,
            };
        word
            |= match self.to_integer {
                IntegerType::S16 => 0x1100,
                IntegerType::S32 => 0x1200,
                IntegerType::S64 => 0x1300,
                IntegerType::S8 => 0x1000,
                IntegerType::U16 => 0x100,
                IntegerType::U32 => 0x200,
                IntegerType::U64 => 0x300,
                IntegerType::U8 => 0x0,
            };
        word
            |= match self.from_integer {
                IntegerType::S16 => 0x2400,
                IntegerType::S32 => 0x2800,
                IntegerType::S64 => 0x2c00,
                IntegerType::S8 => 0x2000,
                IntegerType::U16 => 0x400,
                IntegerType::U32 => 0x800,
                IntegerType::U64 => 0xc00,
                IntegerType::U8 => 0x0,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for I2i {
    const OPCODE: Opcode = Opcode::I2i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Adds two doubles.
///
/// `DADD.rounding dest.write_flags, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Dadd {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) rounding: Rounding,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Dadd {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            rounding: Rounding::Nearest,
        }
    }
}
impl Dadd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c70000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c70000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3870000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Dadd {
    const OPCODE: Opcode = Opcode::Dadd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Multiplies two doubles.
///
/// `DMUL.rounding dest.write_flags, a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Dmul {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) rounding: Rounding,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Dmul {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            write_flags: false,
            rounding: Rounding::Nearest,
        }
    }
}
impl Dmul {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c80000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c80000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3880000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Dmul {
    const OPCODE: Opcode = Opcode::Dmul;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `a * b + c` on doubles, rounding once.
///
/// `DFMA.rounding dest.write_flags, a, -b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Dfma {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) negate_b: bool,
    pub(crate) negate_c: bool,
    pub(crate) write_flags: bool,
    pub(crate) rounding: Rounding,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Dfma {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            negate_b: false,
            negate_c: false,
            write_flags: false,
            rounding: Rounding::Nearest,
        }
    }
}
impl Dfma {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5b70000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x4000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0xc000000000000,
                Rounding::Up => 0x8000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4b70000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x4000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0xc000000000000,
                Rounding::Up => 0x8000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x3670000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x4000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0xc000000000000,
                Rounding::Up => 0x8000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x5370000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.rounding {
                Rounding::Down => 0x4000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0xc000000000000,
                Rounding::Up => 0x8000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Dfma {
    const OPCODE: Opcode = Opcode::Dfma;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Takes the lesser double if the predicate holds, else the greater. A NaN loses.
///
/// `DMNMX dest.write_flags, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Dmnmx {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Dmnmx {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
        }
    }
}
impl Dmnmx {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c50000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c50000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3850000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Dmnmx {
    const OPCODE: Opcode = Opcode::Dmnmx;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Adds two floats.
///
/// `FADD.ftz.rounding.saturate dest.write_flags, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Fadd {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) ftz: bool,
    pub(crate) rounding: Rounding,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fadd {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            ftz: false,
            rounding: Rounding::Nearest,
            saturate: false,
        }
    }
}
impl Fadd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c58000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c58000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3858000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Fadd {
    const OPCODE: Opcode = Opcode::Fadd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Adds a whole immediate to a float.
///
/// `FADD32I.ftz dest.write_flags, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Fadd32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) ftz: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fadd32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            ftz: false,
        }
    }
}
impl Fadd32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x800000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= u64::from(self.negate_a) << 56;
        word |= u64::from(self.absolute_a) << 54;
        word |= u64::from(self.negate_b) << 53;
        word |= u64::from(self.absolute_b) << 57;
        word |= u64::from(self.write_flags) << 52;
        word |= u64::from(self.ftz) << 55;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Fadd32i {
    const OPCODE: Opcode = Opcode::Fadd32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Multiplies two floats.
///
/// `FMUL.denormals.scale.rounding.saturate dest.write_flags, a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Fmul {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) denormals: Denormals,
    pub(crate) scale: Scale,
    pub(crate) rounding: Rounding,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fmul {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            write_flags: false,
            denormals: Denormals::Keep,
            scale: Scale::None,
            rounding: Rounding::Nearest,
            saturate: false,
        }
    }
}
impl Fmul {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c68000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x200000000000,
                Denormals::Ftz => 0x100000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.scale {
                Scale::Divide2 => 0x20000000000,
                Scale::Divide4 => 0x40000000000,
                Scale::Divide8 => 0x60000000000,
                Scale::Multiply2 => 0xc0000000000,
                Scale::Multiply4 => 0xa0000000000,
                Scale::Multiply8 => 0x80000000000,
                Scale::None => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c68000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x200000000000,
                Denormals::Ftz => 0x100000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.scale {
                Scale::Divide2 => 0x20000000000,
                Scale::Divide4 => 0x40000000000,
                Scale::Divide8 => 0x60000000000,
                Scale::Multiply2 => 0xc0000000000,
                Scale::Multiply4 => 0xa0000000000,
                Scale::Multiply8 => 0x80000000000,
                Scale::None => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3868000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x200000000000,
                Denormals::Ftz => 0x100000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.scale {
                Scale::Divide2 => 0x20000000000,
                Scale::Divide4 => 0x40000000000,
                Scale::Divide8 => 0x60000000000,
                Scale::Multiply2 => 0xc0000000000,
                Scale::Multiply4 => 0xa0000000000,
                Scale::Multiply8 => 0x80000000000,
                Scale::None => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Fmul {
    const OPCODE: Opcode = Opcode::Fmul;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Multiplies a float by a whole immediate.
///
/// `FMUL32I.denormals.saturate dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Fmul32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) write_flags: bool,
    pub(crate) denormals: Denormals,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fmul32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            write_flags: false,
            denormals: Denormals::Keep,
            saturate: false,
        }
    }
}
impl Fmul32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x1e00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= u64::from(self.write_flags) << 52;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x40000000000000,
                Denormals::Ftz => 0x20000000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 55;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Fmul32i {
    const OPCODE: Opcode = Opcode::Fmul32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `a * b + c`, rounding once.
///
/// `FFMA.denormals.rounding.saturate dest.write_flags, a, -b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Ffma {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) negate_b: bool,
    pub(crate) negate_c: bool,
    pub(crate) write_flags: bool,
    pub(crate) denormals: Denormals,
    pub(crate) rounding: Rounding,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ffma {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            negate_b: false,
            negate_c: false,
            write_flags: false,
            denormals: Denormals::Keep,
            rounding: Rounding::Nearest,
            saturate: false,
        }
    }
}
impl Ffma {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5980000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x40000000000000,
                Denormals::Ftz => 0x20000000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000000,
                Rounding::Up => 0x10000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4980000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x40000000000000,
                Denormals::Ftz => 0x20000000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000000,
                Rounding::Up => 0x10000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x3280000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x40000000000000,
                Denormals::Ftz => 0x20000000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000000,
                Rounding::Up => 0x10000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x5180000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 48;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x40000000000000,
                Denormals::Ftz => 0x20000000000000,
                Denormals::Keep => 0x0,
            };
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000000,
                Rounding::Up => 0x10000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Ffma {
    const OPCODE: Opcode = Opcode::Ffma;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `a * b + c` with a whole immediate. The addend is the destination register.
///
/// `FFMA32I.denormals.saturate dest.write_flags, -a, b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Ffma32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Word,
    pub(crate) negate_a: bool,
    pub(crate) negate_c: bool,
    pub(crate) write_flags: bool,
    pub(crate) denormals: Denormals,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ffma32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Word::ZERO,
            negate_a: false,
            negate_c: false,
            write_flags: false,
            denormals: Denormals::Keep,
            saturate: false,
        }
    }
}
impl Ffma32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0xc00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= u64::from(self.negate_a) << 56;
        word |= u64::from(self.negate_c) << 57;
        word |= u64::from(self.write_flags) << 52;
        word
            |= match self.denormals {
                Denormals::Fmz => 0x40000000000000,
                Denormals::Ftz => 0x20000000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 55;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.tied(self.c, 0);
        Some(word)
    }
}
impl Encode for Ffma32i {
    const OPCODE: Opcode = Opcode::Ffma32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Takes the lesser float if the predicate holds, else the greater. A NaN loses.
///
/// `FMNMX.ftz dest.write_flags, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fmnmx {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) ftz: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fmnmx {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            write_flags: false,
            ftz: false,
        }
    }
}
impl Fmnmx {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c60000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c60000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3860000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Fmnmx {
    const OPCODE: Opcode = Opcode::Fmnmx;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Approximates a function.
///
/// `MUFU.function.saturate dest, -|a|`
#[derive(Clone, Copy)]
pub(crate) struct Mufu {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) function: Function,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Mufu {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            negate_a: false,
            absolute_a: false,
            function: Function::Cos,
            saturate: false,
        }
    }
}
impl Mufu {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x5080000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= u64::from(self.negate_a) << 48;
        word |= u64::from(self.absolute_a) << 46;
        word
            |= match self.function {
                Function::Cos => 0x0,
                Function::Exp2 => 0x200000,
                Function::InverseSqrt => 0x500000,
                Function::InverseSqrt64h => 0x700000,
                Function::Log2 => 0x300000,
                Function::Reciprocal => 0x400000,
                Function::Reciprocal64h => 0x600000,
                Function::Sin => 0x100000,
                Function::Sqrt => 0x800000,
            };
        word |= u64::from(self.saturate) << 50;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Mufu {
    const OPCODE: Opcode = Opcode::Mufu;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Reduces the range of an operand, for MUFU alone to read.
///
/// `RRO.for_exp2 dest, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Rro {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) for_exp2: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Rro {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            negate_b: false,
            absolute_b: false,
            for_exp2: false,
        }
    }
}
impl Rro {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c90000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.for_exp2) << 39;
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c90000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.for_exp2) << 39;
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3890000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(b, 12, 32)
                .map(|bits| {
                    u64::from(bits >> 12 & 0x7ffff) << 20
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_b) << 45;
        word |= u64::from(self.absolute_b) << 49;
        word |= u64::from(self.for_exp2) << 39;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for Rro {
    const OPCODE: Opcode = Opcode::Rro;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Branches.
///
/// `BRA.uniform.limit CC.condition?, target`
#[derive(Clone, Copy)]
pub(crate) struct Bra {
    pub(crate) target: Block,
    pub(crate) condition: Condition,
    pub(crate) uniform: bool,
    pub(crate) limit: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Bra {
    #[inline]
    fn default() -> Self {
        Self {
            target: Block::ENTRY,
            condition: Condition::True,
            uniform: false,
            limit: false,
        }
    }
}
impl Bra {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xe240000000000000;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a,
                Condition::CsmTa => 0x18,
                Condition::CsmTr => 0x19,
                Condition::Eq => 0x2,
                Condition::Equ => 0xa,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d,
                Condition::FcsmTa => 0x1b,
                Condition::FcsmTr => 0x1c,
                Condition::Ge => 0x6,
                Condition::Geu => 0xe,
                Condition::Gt => 0x4,
                Condition::Gtu => 0xc,
                Condition::Higher => 0x14,
                Condition::HigherOrSame => 0x16,
                Condition::Le => 0x3,
                Condition::Leu => 0xb,
                Condition::Lower => 0x11,
                Condition::LowerOrSame => 0x13,
                Condition::Lt => 0x1,
                Condition::Ltu => 0x9,
                Condition::Ne => 0x5,
                Condition::Neu => 0xd,
                Condition::NoOverflow => 0x10,
                Condition::NoSign => 0x12,
                Condition::Ordered => 0x7,
                Condition::Overflow => 0x17,
                Condition::Rgt => 0x1f,
                Condition::Rle => 0x1e,
                Condition::Sign => 0x15,
                Condition::True => 0xf,
                Condition::Unordered => 0x8,
            };
        word |= u64::from(self.uniform) << 7;
        word |= u64::from(self.limit) << 6;
        operands.target(self.target);
        Some(word)
    }
}
impl Encode for Bra {
    const OPCODE: Opcode = Opcode::Bra;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Pushes the address that SYNC goes to.
///
/// `SSY target`
#[derive(Clone, Copy)]
pub(crate) struct Ssy {
    pub(crate) target: Block,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ssy {
    #[inline]
    fn default() -> Self {
        Self { target: Block::ENTRY }
    }
}
impl Ssy {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let word: u64 = 0xe290000000000000;
        operands.target(self.target);
        Some(word)
    }
}
impl Encode for Ssy {
    const OPCODE: Opcode = Opcode::Ssy;
    const IS_GUARDED: bool = false;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Goes to the address that SSY pushed, and waits there for the other lanes.
///
/// `SYNC CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Sync {
    pub(crate) condition: Condition,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Sync {
    #[inline]
    fn default() -> Self {
        Self { condition: Condition::True }
    }
}
impl Sync {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xf0f8000000000000;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a,
                Condition::CsmTa => 0x18,
                Condition::CsmTr => 0x19,
                Condition::Eq => 0x2,
                Condition::Equ => 0xa,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d,
                Condition::FcsmTa => 0x1b,
                Condition::FcsmTr => 0x1c,
                Condition::Ge => 0x6,
                Condition::Geu => 0xe,
                Condition::Gt => 0x4,
                Condition::Gtu => 0xc,
                Condition::Higher => 0x14,
                Condition::HigherOrSame => 0x16,
                Condition::Le => 0x3,
                Condition::Leu => 0xb,
                Condition::Lower => 0x11,
                Condition::LowerOrSame => 0x13,
                Condition::Lt => 0x1,
                Condition::Ltu => 0x9,
                Condition::Ne => 0x5,
                Condition::Neu => 0xd,
                Condition::NoOverflow => 0x10,
                Condition::NoSign => 0x12,
                Condition::Ordered => 0x7,
                Condition::Overflow => 0x17,
                Condition::Rgt => 0x1f,
                Condition::Rle => 0x1e,
                Condition::Sign => 0x15,
                Condition::True => 0xf,
                Condition::Unordered => 0x8,
            };
        Some(word)
    }
}
impl Encode for Sync {
    const OPCODE: Opcode = Opcode::Sync;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Pushes the address that BRK goes to.
///
/// `PBK target`
#[derive(Clone, Copy)]
pub(crate) struct Pbk {
    pub(crate) target: Block,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Pbk {
    #[inline]
    fn default() -> Self {
        Self { target: Block::ENTRY }
    }
}
impl Pbk {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let word: u64 = 0xe2a0000000000000;
        operands.target(self.target);
        Some(word)
    }
}
impl Encode for Pbk {
    const OPCODE: Opcode = Opcode::Pbk;
    const IS_GUARDED: bool = false;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Goes to the address that PBK pushed, and waits there for the other lanes.
///
/// `BRK CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Brk {
    pub(crate) condition: Condition,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Brk {
    #[inline]
    fn default() -> Self {
        Self { condition: Condition::True }
    }
}
impl Brk {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xe340000000000000;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a,
                Condition::CsmTa => 0x18,
                Condition::CsmTr => 0x19,
                Condition::Eq => 0x2,
                Condition::Equ => 0xa,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d,
                Condition::FcsmTa => 0x1b,
                Condition::FcsmTr => 0x1c,
                Condition::Ge => 0x6,
                Condition::Geu => 0xe,
                Condition::Gt => 0x4,
                Condition::Gtu => 0xc,
                Condition::Higher => 0x14,
                Condition::HigherOrSame => 0x16,
                Condition::Le => 0x3,
                Condition::Leu => 0xb,
                Condition::Lower => 0x11,
                Condition::LowerOrSame => 0x13,
                Condition::Lt => 0x1,
                Condition::Ltu => 0x9,
                Condition::Ne => 0x5,
                Condition::Neu => 0xd,
                Condition::NoOverflow => 0x10,
                Condition::NoSign => 0x12,
                Condition::Ordered => 0x7,
                Condition::Overflow => 0x17,
                Condition::Rgt => 0x1f,
                Condition::Rle => 0x1e,
                Condition::Sign => 0x15,
                Condition::True => 0xf,
                Condition::Unordered => 0x8,
            };
        Some(word)
    }
}
impl Encode for Brk {
    const OPCODE: Opcode = Opcode::Brk;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Pushes the address that CONT goes to.
///
/// `PCNT target`
#[derive(Clone, Copy)]
pub(crate) struct Pcnt {
    pub(crate) target: Block,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Pcnt {
    #[inline]
    fn default() -> Self {
        Self { target: Block::ENTRY }
    }
}
impl Pcnt {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let word: u64 = 0xe2b0000000000000;
        operands.target(self.target);
        Some(word)
    }
}
impl Encode for Pcnt {
    const OPCODE: Opcode = Opcode::Pcnt;
    const IS_GUARDED: bool = false;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Goes to the address that PCNT pushed, and waits there for the other lanes.
///
/// `CONT CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Cont {
    pub(crate) condition: Condition,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Cont {
    #[inline]
    fn default() -> Self {
        Self { condition: Condition::True }
    }
}
impl Cont {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xe350000000000000;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a,
                Condition::CsmTa => 0x18,
                Condition::CsmTr => 0x19,
                Condition::Eq => 0x2,
                Condition::Equ => 0xa,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d,
                Condition::FcsmTa => 0x1b,
                Condition::FcsmTr => 0x1c,
                Condition::Ge => 0x6,
                Condition::Geu => 0xe,
                Condition::Gt => 0x4,
                Condition::Gtu => 0xc,
                Condition::Higher => 0x14,
                Condition::HigherOrSame => 0x16,
                Condition::Le => 0x3,
                Condition::Leu => 0xb,
                Condition::Lower => 0x11,
                Condition::LowerOrSame => 0x13,
                Condition::Lt => 0x1,
                Condition::Ltu => 0x9,
                Condition::Ne => 0x5,
                Condition::Neu => 0xd,
                Condition::NoOverflow => 0x10,
                Condition::NoSign => 0x12,
                Condition::Ordered => 0x7,
                Condition::Overflow => 0x17,
                Condition::Rgt => 0x1f,
                Condition::Rle => 0x1e,
                Condition::Sign => 0x15,
                Condition::True => 0xf,
                Condition::Unordered => 0x8,
            };
        Some(word)
    }
}
impl Encode for Cont {
    const OPCODE: Opcode = Opcode::Cont;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Ends the thread.
///
/// `EXIT.keep_reference CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub(crate) condition: Condition,
    pub(crate) keep_reference: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Exit {
    #[inline]
    fn default() -> Self {
        Self {
            condition: Condition::True,
            keep_reference: false,
        }
    }
}
impl Exit {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xe300000000000000;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a,
                Condition::CsmTa => 0x18,
                Condition::CsmTr => 0x19,
                Condition::Eq => 0x2,
                Condition::Equ => 0xa,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d,
                Condition::FcsmTa => 0x1b,
                Condition::FcsmTr => 0x1c,
                Condition::Ge => 0x6,
                Condition::Geu => 0xe,
                Condition::Gt => 0x4,
                Condition::Gtu => 0xc,
                Condition::Higher => 0x14,
                Condition::HigherOrSame => 0x16,
                Condition::Le => 0x3,
                Condition::Leu => 0xb,
                Condition::Lower => 0x11,
                Condition::LowerOrSame => 0x13,
                Condition::Lt => 0x1,
                Condition::Ltu => 0x9,
                Condition::Ne => 0x5,
                Condition::Neu => 0xd,
                Condition::NoOverflow => 0x10,
                Condition::NoSign => 0x12,
                Condition::Ordered => 0x7,
                Condition::Overflow => 0x17,
                Condition::Rgt => 0x1f,
                Condition::Rle => 0x1e,
                Condition::Sign => 0x15,
                Condition::True => 0xf,
                Condition::Unordered => 0x8,
            };
        word |= u64::from(self.keep_reference) << 5;
        Some(word)
    }
}
impl Encode for Exit {
    const OPCODE: Opcode = Opcode::Exit;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Discards the fragment. The thread runs on as a helper.
///
/// `KIL CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Kil {
    pub(crate) condition: Condition,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Kil {
    #[inline]
    fn default() -> Self {
        Self { condition: Condition::True }
    }
}
impl Kil {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xe330000000000000;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a,
                Condition::CsmTa => 0x18,
                Condition::CsmTr => 0x19,
                Condition::Eq => 0x2,
                Condition::Equ => 0xa,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d,
                Condition::FcsmTa => 0x1b,
                Condition::FcsmTr => 0x1c,
                Condition::Ge => 0x6,
                Condition::Geu => 0xe,
                Condition::Gt => 0x4,
                Condition::Gtu => 0xc,
                Condition::Higher => 0x14,
                Condition::HigherOrSame => 0x16,
                Condition::Le => 0x3,
                Condition::Leu => 0xb,
                Condition::Lower => 0x11,
                Condition::LowerOrSame => 0x13,
                Condition::Lt => 0x1,
                Condition::Ltu => 0x9,
                Condition::Ne => 0x5,
                Condition::Neu => 0xd,
                Condition::NoOverflow => 0x10,
                Condition::NoSign => 0x12,
                Condition::Ordered => 0x7,
                Condition::Overflow => 0x17,
                Condition::Rgt => 0x1f,
                Condition::Rle => 0x1e,
                Condition::Sign => 0x15,
                Condition::True => 0xf,
                Condition::Unordered => 0x8,
            };
        Some(word)
    }
}
impl Encode for Kil {
    const OPCODE: Opcode = Opcode::Kil;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LANES,
        }
    }
}
/// Adds two pairs of halves.
///
/// `HADD2.output.ftz.saturate dest, -|a|.swizzle_a, -|b|.swizzle_b`
#[derive(Clone, Copy)]
pub(crate) struct Hadd2 {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) swizzle_a: Swizzle,
    pub(crate) swizzle_b: Swizzle,
    pub(crate) output: HalfOutput,
    pub(crate) ftz: bool,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Hadd2 {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            swizzle_a: Swizzle::H1H0,
            swizzle_b: Swizzle::H1H0,
            output: HalfOutput::Packed,
            ftz: false,
            saturate: false,
        }
    }
}
impl Hadd2 {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5d10000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 44;
        word |= u64::from(self.negate_b) << 31;
        word |= u64::from(self.absolute_b) << 30;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.swizzle_b {
                Swizzle::F32 => 0x10000000,
                Swizzle::H0H0 => 0x20000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x30000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word |= u64::from(self.ftz) << 39;
        word |= u64::from(self.saturate) << 32;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        if self.swizzle_b != Swizzle::F32 {
            return None;
        }
        let mut word: u64 = 0x7a80000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 44;
        word |= u64::from(self.negate_b) << 56;
        word |= u64::from(self.absolute_b) << 54;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word |= u64::from(self.ftz) << 39;
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        if self.negate_b {
            return None;
        }
        if self.absolute_b {
            return None;
        }
        if self.swizzle_b != Swizzle::H1H0 {
            return None;
        }
        let mut word: u64 = 0x7a00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 6, 32)
                .map(|bits| {
                    u64::from(bits >> 6 & 0x3ff) << 20
                        | u64::from(bits >> 22 & 0x1ff) << 30
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 44;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word |= u64::from(self.ftz) << 39;
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Hadd2 {
    const OPCODE: Opcode = Opcode::Hadd2;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Multiplies two pairs of halves.
///
/// `HMUL2.output.denormals.saturate dest, -|a|.swizzle_a, -|b|.swizzle_b`
#[derive(Clone, Copy)]
pub(crate) struct Hmul2 {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) absolute_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) absolute_b: bool,
    pub(crate) swizzle_a: Swizzle,
    pub(crate) swizzle_b: Swizzle,
    pub(crate) output: HalfOutput,
    pub(crate) denormals: Denormals,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Hmul2 {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            absolute_a: false,
            negate_b: false,
            absolute_b: false,
            swizzle_a: Swizzle::H1H0,
            swizzle_b: Swizzle::H1H0,
            output: HalfOutput::Packed,
            denormals: Denormals::Keep,
            saturate: false,
        }
    }
}
impl Hmul2 {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        if self.negate_a {
            return None;
        }
        let mut word: u64 = 0x5d08000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.absolute_a) << 44;
        word |= u64::from(self.negate_b) << 31;
        word |= u64::from(self.absolute_b) << 30;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.swizzle_b {
                Swizzle::F32 => 0x10000000,
                Swizzle::H0H0 => 0x20000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x30000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x10000000000,
                Denormals::Ftz => 0x8000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 32;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        if self.negate_a {
            return None;
        }
        if self.swizzle_b != Swizzle::F32 {
            return None;
        }
        let mut word: u64 = 0x7880000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.absolute_a) << 44;
        word |= u64::from(self.negate_b) << 43;
        word |= u64::from(self.absolute_b) << 54;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x10000000000,
                Denormals::Ftz => 0x8000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        if self.negate_b {
            return None;
        }
        if self.absolute_b {
            return None;
        }
        if self.swizzle_b != Swizzle::H1H0 {
            return None;
        }
        let mut word: u64 = 0x7800000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 6, 32)
                .map(|bits| {
                    u64::from(bits >> 6 & 0x3ff) << 20
                        | u64::from(bits >> 22 & 0x1ff) << 30
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= u64::from(self.negate_a) << 43;
        word |= u64::from(self.absolute_a) << 44;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x10000000000,
                Denormals::Ftz => 0x8000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Hmul2 {
    const OPCODE: Opcode = Opcode::Hmul2;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Computes `a * b + c` on pairs of halves.
///
/// `HFMA2.output.denormals.saturate dest, a.swizzle_a, -b.swizzle_b, -c.swizzle_c`
#[derive(Clone, Copy)]
pub(crate) struct Hfma2 {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) negate_b: bool,
    pub(crate) negate_c: bool,
    pub(crate) swizzle_a: Swizzle,
    pub(crate) swizzle_b: Swizzle,
    pub(crate) swizzle_c: Swizzle,
    pub(crate) output: HalfOutput,
    pub(crate) denormals: Denormals,
    pub(crate) saturate: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Hfma2 {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            negate_b: false,
            negate_c: false,
            swizzle_a: Swizzle::H1H0,
            swizzle_b: Swizzle::H1H0,
            swizzle_c: Swizzle::H1H0,
            output: HalfOutput::Packed,
            denormals: Denormals::Keep,
            saturate: false,
        }
    }
}
impl Hfma2 {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5d00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 31;
        word |= u64::from(self.negate_c) << 30;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.swizzle_b {
                Swizzle::F32 => 0x10000000,
                Swizzle::H0H0 => 0x20000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x30000000,
            };
        word
            |= match self.swizzle_c {
                Swizzle::F32 => 0x800000000,
                Swizzle::H0H0 => 0x1000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x4000000000,
                Denormals::Ftz => 0x2000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 32;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        if self.swizzle_b != Swizzle::F32 {
            return None;
        }
        let mut word: u64 = 0x7080000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_b) << 56;
        word |= u64::from(self.negate_c) << 51;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.swizzle_c {
                Swizzle::F32 => 0x20000000000000,
                Swizzle::H0H0 => 0x40000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x60000000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x400000000000000,
                Denormals::Ftz => 0x200000000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        if self.negate_b {
            return None;
        }
        if self.swizzle_b != Swizzle::H1H0 {
            return None;
        }
        let mut word: u64 = 0x7000000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= unsigned(b, 6, 32)
                .map(|bits| {
                    u64::from(bits >> 6 & 0x3ff) << 20
                        | u64::from(bits >> 22 & 0x1ff) << 30
                        | u64::from(bits >> 31 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word |= u64::from(self.negate_c) << 51;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.swizzle_c {
                Swizzle::F32 => 0x20000000000000,
                Swizzle::H0H0 => 0x40000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x60000000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x400000000000000,
                Denormals::Ftz => 0x200000000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        if self.swizzle_c != Swizzle::F32 {
            return None;
        }
        let mut word: u64 = 0x6080000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.negate_b) << 56;
        word |= u64::from(self.negate_c) << 51;
        word
            |= match self.swizzle_a {
                Swizzle::F32 => 0x800000000000,
                Swizzle::H0H0 => 0x1000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x1800000000000,
            };
        word
            |= match self.swizzle_b {
                Swizzle::F32 => 0x20000000000000,
                Swizzle::H0H0 => 0x40000000000000,
                Swizzle::H1H0 => 0x0,
                Swizzle::H1H1 => 0x60000000000000,
            };
        word
            |= match self.output {
                HalfOutput::F32 => 0x2000000000000,
                HalfOutput::MergeH0 => 0x4000000000000,
                HalfOutput::MergeH1 => 0x6000000000000,
                HalfOutput::Packed => 0x0,
            };
        word
            |= match self.denormals {
                Denormals::Fmz => 0x400000000000000,
                Denormals::Ftz => 0x200000000000000,
                Denormals::Keep => 0x0,
            };
        word |= u64::from(self.saturate) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Hfma2 {
    const OPCODE: Opcode = Opcode::Hfma2;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Adds two integers.
///
/// `IADD.plus_one.saturate.extended dest.write_flags, -a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Iadd {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) plus_one: bool,
    pub(crate) saturate: bool,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Iadd {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            negate_b: false,
            write_flags: false,
            plus_one: false,
            saturate: false,
            extended: false,
        }
    }
}
impl Iadd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c10000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x2000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x1000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x3000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 43;
        if (word & 0x3000000000000 == 0x2000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x3000000000000 == 0x1000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x3000000000000 == 0x3000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c10000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x2000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x1000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x3000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 43;
        if (word & 0x3000000000000 == 0x2000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x3000000000000 == 0x1000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x3000000000000 == 0x3000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3810000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x2000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x1000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x3000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 43;
        if (word & 0x3000000000000 == 0x2000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x3000000000000 == 0x1000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x3000000000000 == 0x3000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Iadd {
    const OPCODE: Opcode = Opcode::Iadd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Adds a whole immediate to an integer.
///
/// `IADD32I.plus_one.saturate.extended dest.write_flags, -a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Iadd32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) negate_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) plus_one: bool,
    pub(crate) saturate: bool,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Iadd32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            negate_a: false,
            negate_b: false,
            write_flags: false,
            plus_one: false,
            saturate: false,
            extended: false,
        }
    }
}
impl Iadd32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x1c00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= signed(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x100000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x80000000000000,
            };
        word |= u64::from(self.write_flags) << 52;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x180000000000000,
            };
        word |= u64::from(self.saturate) << 54;
        word |= u64::from(self.extended) << 53;
        if (word & 0x180000000000000 == 0x100000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x180000000000000 == 0x80000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x180000000000000 == 0x180000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Iadd32i {
    const OPCODE: Opcode = Opcode::Iadd32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Adds three integers.
///
/// `IADD3.partial_shift.extended dest.write_flags, -a.half_a, -b.half_b, -c.half_c`
#[derive(Clone, Copy)]
pub(crate) struct Iadd3 {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Word,
    pub(crate) negate_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) negate_c: bool,
    pub(crate) write_flags: bool,
    pub(crate) half_a: Half,
    pub(crate) half_b: Half,
    pub(crate) half_c: Half,
    pub(crate) partial_shift: PartialShift,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Iadd3 {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Word::ZERO,
            negate_a: false,
            negate_b: false,
            negate_c: false,
            write_flags: false,
            half_a: Half::Whole,
            half_b: Half::Whole,
            half_c: Half::Whole,
            partial_shift: PartialShift::None,
            extended: false,
        }
    }
}
impl Iadd3 {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5cc0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= self.c.bits() << 39;
        word |= u64::from(self.negate_a) << 51;
        word |= u64::from(self.negate_b) << 50;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.half_a {
                Half::High => 0x1000000000,
                Half::Low => 0x800000000,
                Half::Whole => 0x0,
            };
        word
            |= match self.half_b {
                Half::High => 0x400000000,
                Half::Low => 0x200000000,
                Half::Whole => 0x0,
            };
        word
            |= match self.half_c {
                Half::High => 0x100000000,
                Half::Low => 0x80000000,
                Half::Whole => 0x0,
            };
        word
            |= match self.partial_shift {
                PartialShift::Left => 0x4000000000,
                PartialShift::None => 0x0,
                PartialShift::Right => 0x2000000000,
            };
        word |= u64::from(self.extended) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        if self.half_a != Half::Whole {
            return None;
        }
        if self.half_b != Half::Whole {
            return None;
        }
        if self.half_c != Half::Whole {
            return None;
        }
        if self.partial_shift != PartialShift::None {
            return None;
        }
        let mut word: u64 = 0x4cc0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= self.c.bits() << 39;
        word |= u64::from(self.negate_a) << 51;
        word |= u64::from(self.negate_b) << 50;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        if self.half_a != Half::Whole {
            return None;
        }
        if self.half_b != Half::Whole {
            return None;
        }
        if self.half_c != Half::Whole {
            return None;
        }
        if self.partial_shift != PartialShift::None {
            return None;
        }
        let mut word: u64 = 0x38c0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= self.c.bits() << 39;
        word |= u64::from(self.negate_a) << 51;
        word |= u64::from(self.negate_b) << 50;
        word |= u64::from(self.negate_c) << 49;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 48;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
}
impl Encode for Iadd3 {
    const OPCODE: Opcode = Opcode::Iadd3;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `(a << shift) + b`.
///
/// `ISCADD.plus_one dest.write_flags, -a, -b, shift`
#[derive(Clone, Copy)]
pub(crate) struct Iscadd {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) shift: u32,
    pub(crate) negate_a: bool,
    pub(crate) negate_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) plus_one: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Iscadd {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            shift: 0,
            negate_a: false,
            negate_b: false,
            write_flags: false,
            plus_one: false,
        }
    }
}
impl Iscadd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c18000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 39)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x2000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x1000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x3000000000000,
            };
        if (word & 0x3000000000000 == 0x2000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x3000000000000 == 0x1000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x3000000000000 == 0x3000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c18000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 39)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x2000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x1000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x3000000000000,
            };
        if (word & 0x3000000000000 == 0x2000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x3000000000000 == 0x1000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x3000000000000 == 0x3000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3818000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 39)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x2000000000000,
            };
        word
            |= match self.negate_b {
                false => 0x0,
                true => 0x1000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x3000000000000,
            };
        if (word & 0x3000000000000 == 0x2000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x3000000000000 == 0x1000000000000) != self.negate_b {
            return None;
        }
        if (word & 0x3000000000000 == 0x3000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Iscadd {
    const OPCODE: Opcode = Opcode::Iscadd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `(a << shift) + b` with a whole immediate.
///
/// `ISCADD32I dest.write_flags, a, b, shift`
#[derive(Clone, Copy)]
pub(crate) struct Iscadd32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) shift: u32,
    pub(crate) write_flags: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Iscadd32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            shift: 0,
            write_flags: false,
        }
    }
}
impl Iscadd32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x1400000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= signed(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 53)?;
        word |= u64::from(self.write_flags) << 52;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Iscadd32i {
    const OPCODE: Opcode = Opcode::Iscadd32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `(a << shift) + b` for an address. HI takes the high word of `c:a` shifted.
///
/// `LEA.high.extended dest_predicate?, dest.write_flags, -a, b, c, shift?`
#[derive(Clone, Copy)]
pub(crate) struct Lea {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Word,
    pub(crate) shift: u32,
    pub(crate) negate_a: bool,
    pub(crate) write_flags: bool,
    pub(crate) high: bool,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Lea {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Word::ZERO,
            shift: 0,
            negate_a: false,
            write_flags: false,
            high: false,
            extended: false,
        }
    }
}
impl Lea {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        if self.c != Word::ZERO {
            return None;
        }
        if self.high {
            return None;
        }
        let mut word: u64 = 0x5bd0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 39)?;
        word |= u64::from(self.negate_a) << 45;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 46;
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        if self.c != Word::ZERO {
            return None;
        }
        if self.high {
            return None;
        }
        let mut word: u64 = 0x4bd0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 39)?;
        word |= u64::from(self.negate_a) << 45;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 46;
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        if self.c != Word::ZERO {
            return None;
        }
        if self.high {
            return None;
        }
        let mut word: u64 = 0x36d0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 39)?;
        word |= u64::from(self.negate_a) << 45;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 46;
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        if !self.high {
            return None;
        }
        let mut word: u64 = 0x5bd8000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= self.c.bits() << 39;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 28)?;
        word |= u64::from(self.negate_a) << 37;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 38;
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_4(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        if !self.high {
            return None;
        }
        let mut word: u64 = 0x1800000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= self.c.bits() << 39;
        word |= unsigned(self.shift, 0, 5).map(|bits| u64::from(bits & 0x1f) << 51)?;
        word |= u64::from(self.negate_a) << 56;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 57;
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
}
impl Encode for Lea {
    const OPCODE: Opcode = Opcode::Lea;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
            .or_else(|| self.form_4(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Multiplies two integers.
///
/// `IMUL.signed_a.signed_b.high dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Imul {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) write_flags: bool,
    pub(crate) signed_a: bool,
    pub(crate) signed_b: bool,
    pub(crate) high: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Imul {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            write_flags: false,
            signed_a: true,
            signed_b: true,
            high: false,
        }
    }
}
impl Imul {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c38000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 40;
        word |= u64::from(self.signed_b) << 41;
        word |= u64::from(self.high) << 39;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c38000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 40;
        word |= u64::from(self.signed_b) << 41;
        word |= u64::from(self.high) << 39;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3838000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 40;
        word |= u64::from(self.signed_b) << 41;
        word |= u64::from(self.high) << 39;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Imul {
    const OPCODE: Opcode = Opcode::Imul;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Multiplies an integer by a whole immediate.
///
/// `IMUL32I.signed_a.signed_b.high dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Imul32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) write_flags: bool,
    pub(crate) signed_a: bool,
    pub(crate) signed_b: bool,
    pub(crate) high: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Imul32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            write_flags: false,
            signed_a: true,
            signed_b: true,
            high: false,
        }
    }
}
impl Imul32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x1f00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= signed(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= u64::from(self.write_flags) << 52;
        word |= u64::from(self.signed_a) << 54;
        word |= u64::from(self.signed_b) << 55;
        word |= u64::from(self.high) << 53;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Imul32i {
    const OPCODE: Opcode = Opcode::Imul32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `a * b + c`. The negation of `a` is that of the product.
///
/// `IMAD.signed_a.signed_b.high.plus_one.saturate.extended dest.write_flags, -a, b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Imad {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) negate_a: bool,
    pub(crate) negate_c: bool,
    pub(crate) write_flags: bool,
    pub(crate) signed_a: bool,
    pub(crate) signed_b: bool,
    pub(crate) high: bool,
    pub(crate) plus_one: bool,
    pub(crate) saturate: bool,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Imad {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            negate_a: false,
            negate_c: false,
            write_flags: false,
            signed_a: true,
            signed_b: true,
            high: false,
            plus_one: false,
            saturate: false,
            extended: false,
        }
    }
}
impl Imad {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5a00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x10000000000000,
            };
        word
            |= match self.negate_c {
                false => 0x0,
                true => 0x8000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 48;
        word |= u64::from(self.signed_b) << 53;
        word |= u64::from(self.high) << 54;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x18000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 49;
        if (word & 0x18000000000000 == 0x10000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x18000000000000 == 0x8000000000000) != self.negate_c {
            return None;
        }
        if (word & 0x18000000000000 == 0x18000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4a00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x10000000000000,
            };
        word
            |= match self.negate_c {
                false => 0x0,
                true => 0x8000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 48;
        word |= u64::from(self.signed_b) << 53;
        word |= u64::from(self.high) << 54;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x18000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 49;
        if (word & 0x18000000000000 == 0x10000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x18000000000000 == 0x8000000000000) != self.negate_c {
            return None;
        }
        if (word & 0x18000000000000 == 0x18000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x3400000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x10000000000000,
            };
        word
            |= match self.negate_c {
                false => 0x0,
                true => 0x8000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 48;
        word |= u64::from(self.signed_b) << 53;
        word |= u64::from(self.high) << 54;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x18000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 49;
        if (word & 0x18000000000000 == 0x10000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x18000000000000 == 0x8000000000000) != self.negate_c {
            return None;
        }
        if (word & 0x18000000000000 == 0x18000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x5200000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x10000000000000,
            };
        word
            |= match self.negate_c {
                false => 0x0,
                true => 0x8000000000000,
            };
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed_a) << 48;
        word |= u64::from(self.signed_b) << 53;
        word |= u64::from(self.high) << 54;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x18000000000000,
            };
        word |= u64::from(self.saturate) << 50;
        word |= u64::from(self.extended) << 49;
        if (word & 0x18000000000000 == 0x10000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x18000000000000 == 0x8000000000000) != self.negate_c {
            return None;
        }
        if (word & 0x18000000000000 == 0x18000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Imad {
    const OPCODE: Opcode = Opcode::Imad;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Computes `a * b + c` with a whole immediate. The addend is the destination register.
///
/// `IMAD32I.signed_a.signed_b.high.plus_one dest.write_flags, -a, b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Imad32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Word,
    pub(crate) negate_a: bool,
    pub(crate) negate_c: bool,
    pub(crate) write_flags: bool,
    pub(crate) signed_a: bool,
    pub(crate) signed_b: bool,
    pub(crate) high: bool,
    pub(crate) plus_one: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Imad32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Word::ZERO,
            negate_a: false,
            negate_c: false,
            write_flags: false,
            signed_a: true,
            signed_b: true,
            high: false,
            plus_one: false,
        }
    }
}
impl Imad32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x1000000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= signed(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word
            |= match self.negate_a {
                false => 0x0,
                true => 0x100000000000000,
            };
        word
            |= match self.negate_c {
                false => 0x0,
                true => 0x80000000000000,
            };
        word |= u64::from(self.write_flags) << 52;
        word |= u64::from(self.signed_a) << 54;
        word |= u64::from(self.signed_b) << 57;
        word |= u64::from(self.high) << 53;
        word
            |= match self.plus_one {
                false => 0x0,
                true => 0x180000000000000,
            };
        if (word & 0x180000000000000 == 0x100000000000000) != self.negate_a {
            return None;
        }
        if (word & 0x180000000000000 == 0x80000000000000) != self.negate_c {
            return None;
        }
        if (word & 0x180000000000000 == 0x180000000000000) != self.plus_one {
            return None;
        }
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.tied(self.c, 0);
        Some(word)
    }
}
impl Encode for Imad32i {
    const OPCODE: Opcode = Opcode::Imad32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Multiplies a half of `a` by a half of `b`, and adds `c`.
///
/// `XMAD.signs.shift_product.addend.merge.extended dest.write_flags, a.high_a, b.high_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Xmad {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) write_flags: bool,
    pub(crate) high_a: bool,
    pub(crate) high_b: bool,
    pub(crate) signs: HalfSigns,
    pub(crate) shift_product: bool,
    pub(crate) addend: Addend,
    pub(crate) merge: bool,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Xmad {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            write_flags: false,
            high_a: false,
            high_b: false,
            signs: HalfSigns::Neither,
            shift_product: false,
            addend: Addend::Whole,
            merge: false,
            extended: false,
        }
    }
}
impl Xmad {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5b00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_a) << 53;
        word |= u64::from(self.high_b) << 35;
        word
            |= match self.signs {
                HalfSigns::A => 0x1000000000000,
                HalfSigns::B => 0x2000000000000,
                HalfSigns::Both => 0x3000000000000,
                HalfSigns::Neither => 0x0,
            };
        word |= u64::from(self.shift_product) << 36;
        word
            |= match self.addend {
                Addend::High => 0x8000000000000,
                Addend::Low => 0x4000000000000,
                Addend::PlusShiftedB => 0x10000000000000,
                Addend::SignFixUp => 0xc000000000000,
                Addend::Whole => 0x0,
            };
        word |= u64::from(self.merge) << 37;
        word |= u64::from(self.extended) << 38;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4e00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_a) << 53;
        word |= u64::from(self.high_b) << 52;
        word
            |= match self.signs {
                HalfSigns::A => 0x1000000000000,
                HalfSigns::B => 0x2000000000000,
                HalfSigns::Both => 0x3000000000000,
                HalfSigns::Neither => 0x0,
            };
        word |= u64::from(self.shift_product) << 55;
        word
            |= match self.addend {
                Addend::High => 0x8000000000000,
                Addend::Low => 0x4000000000000,
                Addend::SignFixUp => 0xc000000000000,
                Addend::Whole => 0x0,
                _ => return None,
            };
        word |= u64::from(self.merge) << 56;
        word |= u64::from(self.extended) << 54;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        if self.high_b {
            return None;
        }
        let mut word: u64 = 0x3600000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 16).map(|bits| u64::from(bits & 0xffff) << 20)?;
        word |= c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_a) << 53;
        word
            |= match self.signs {
                HalfSigns::A => 0x1000000000000,
                HalfSigns::B => 0x2000000000000,
                HalfSigns::Both => 0x3000000000000,
                HalfSigns::Neither => 0x0,
            };
        word |= u64::from(self.shift_product) << 36;
        word
            |= match self.addend {
                Addend::High => 0x8000000000000,
                Addend::Low => 0x4000000000000,
                Addend::PlusShiftedB => 0x10000000000000,
                Addend::SignFixUp => 0xc000000000000,
                Addend::Whole => 0x0,
            };
        word |= u64::from(self.merge) << 37;
        word |= u64::from(self.extended) << 38;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        if self.shift_product {
            return None;
        }
        if self.merge {
            return None;
        }
        let mut word: u64 = 0x5100000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.high_a) << 53;
        word |= u64::from(self.high_b) << 52;
        word
            |= match self.signs {
                HalfSigns::A => 0x1000000000000,
                HalfSigns::B => 0x2000000000000,
                HalfSigns::Both => 0x3000000000000,
                HalfSigns::Neither => 0x0,
            };
        word
            |= match self.addend {
                Addend::High => 0x8000000000000,
                Addend::Low => 0x4000000000000,
                Addend::SignFixUp => 0xc000000000000,
                Addend::Whole => 0x0,
                _ => return None,
            };
        word |= u64::from(self.extended) << 54;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Xmad {
    const OPCODE: Opcode = Opcode::Xmad;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Takes the lesser integer if the predicate holds, else the greater.
///
/// `IMNMX.signed.word_part dest.write_flags, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Imnmx {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
    pub(crate) write_flags: bool,
    pub(crate) signed: bool,
    pub(crate) word_part: WordPart,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Imnmx {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
            write_flags: false,
            signed: true,
            word_part: WordPart::Only,
        }
    }
}
impl Imnmx {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c20000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word
            |= match self.word_part {
                WordPart::High => 0x180000000000,
                WordPart::Low => 0x80000000000,
                WordPart::Middle => 0x100000000000,
                WordPart::Only => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c20000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word
            |= match self.word_part {
                WordPart::High => 0x180000000000,
                WordPart::Low => 0x80000000000,
                WordPart::Middle => 0x100000000000,
                WordPart::Only => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3820000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word
            |= match self.word_part {
                WordPart::High => 0x180000000000,
                WordPart::Low => 0x80000000000,
                WordPart::Middle => 0x100000000000,
                WordPart::Only => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Imnmx {
    const OPCODE: Opcode = Opcode::Imnmx;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Combines the bits of two words.
///
/// `LOP.logic.extended.test dest_predicate?, dest.write_flags, ~a, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Lop {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) invert_a: bool,
    pub(crate) invert_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) logic: Logic,
    pub(crate) extended: bool,
    pub(crate) test: ResultTest,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Lop {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            invert_a: false,
            invert_b: false,
            write_flags: false,
            logic: Logic::And,
            extended: false,
            test: ResultTest::False,
        }
    }
}
impl Lop {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c40000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.invert_a) << 39;
        word |= u64::from(self.invert_b) << 40;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.logic {
                Logic::And => 0x0,
                Logic::Or => 0x20000000000,
                Logic::PassB => 0x60000000000,
                Logic::Xor => 0x40000000000,
            };
        word |= u64::from(self.extended) << 43;
        word
            |= match self.test {
                ResultTest::False => 0x0,
                ResultTest::NonZero => 0x300000000000,
                ResultTest::True => 0x100000000000,
                ResultTest::Zero => 0x200000000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c40000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.invert_a) << 39;
        word |= u64::from(self.invert_b) << 40;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.logic {
                Logic::And => 0x0,
                Logic::Or => 0x20000000000,
                Logic::PassB => 0x60000000000,
                Logic::Xor => 0x40000000000,
            };
        word |= u64::from(self.extended) << 43;
        word
            |= match self.test {
                ResultTest::False => 0x0,
                ResultTest::NonZero => 0x300000000000,
                ResultTest::True => 0x100000000000,
                ResultTest::Zero => 0x200000000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3840000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.invert_a) << 39;
        word |= u64::from(self.invert_b) << 40;
        word |= u64::from(self.write_flags) << 47;
        word
            |= match self.logic {
                Logic::And => 0x0,
                Logic::Or => 0x20000000000,
                Logic::PassB => 0x60000000000,
                Logic::Xor => 0x40000000000,
            };
        word |= u64::from(self.extended) << 43;
        word
            |= match self.test {
                ResultTest::False => 0x0,
                ResultTest::NonZero => 0x300000000000,
                ResultTest::True => 0x100000000000,
                ResultTest::Zero => 0x200000000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Lop {
    const OPCODE: Opcode = Opcode::Lop;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Combines the bits of a word and a whole immediate.
///
/// `LOP32I.logic.extended dest.write_flags, ~a, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Lop32i {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) invert_a: bool,
    pub(crate) invert_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) logic: Logic,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Lop32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            invert_a: false,
            invert_b: false,
            write_flags: false,
            logic: Logic::And,
            extended: false,
        }
    }
}
impl Lop32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x400000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= u64::from(self.invert_a) << 55;
        word |= u64::from(self.invert_b) << 56;
        word |= u64::from(self.write_flags) << 52;
        word
            |= match self.logic {
                Logic::And => 0x0,
                Logic::Or => 0x20000000000000,
                Logic::PassB => 0x60000000000000,
                Logic::Xor => 0x40000000000000,
            };
        word |= u64::from(self.extended) << 57;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Lop32i {
    const OPCODE: Opcode = Opcode::Lop32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Combines the bits of three words by a truth table.
///
/// `LOP3.LUT.extended.test dest_predicate?, dest.write_flags, a, b, c, table`
#[derive(Clone, Copy)]
pub(crate) struct Lop3 {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Word,
    pub(crate) table: u32,
    pub(crate) write_flags: bool,
    pub(crate) extended: bool,
    pub(crate) test: ResultTest,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Lop3 {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Word::ZERO,
            table: 0,
            write_flags: false,
            extended: false,
            test: ResultTest::False,
        }
    }
}
impl Lop3 {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5be0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= self.c.bits() << 39;
        word |= unsigned(self.table, 0, 8).map(|bits| u64::from(bits & 0xff) << 28)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 38;
        word
            |= match self.test {
                ResultTest::False => 0x0,
                ResultTest::NonZero => 0x3000000000,
                ResultTest::True => 0x1000000000,
                ResultTest::Zero => 0x2000000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.dest_predicate != Truth::TRUE {
            return None;
        }
        let Source::Constant { buffer, offset } = self.b else { return None };
        if self.test != ResultTest::False {
            return None;
        }
        let mut word: u64 = 0x200000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= self.c.bits() << 39;
        word |= unsigned(self.table, 0, 8).map(|bits| u64::from(bits & 0xff) << 48)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 56;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        if self.dest_predicate != Truth::TRUE {
            return None;
        }
        let Source::Immediate(b) = self.b else { return None };
        if self.test != ResultTest::False {
            return None;
        }
        let mut word: u64 = 0x3c00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= self.c.bits() << 39;
        word |= unsigned(self.table, 0, 8).map(|bits| u64::from(bits & 0xff) << 48)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.extended) << 57;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
}
impl Encode for Lop3 {
    const OPCODE: Opcode = Opcode::Lop3;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Shifts left.
///
/// `SHL.wrap.extended dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Shl {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) write_flags: bool,
    pub(crate) wrap: bool,
    pub(crate) extended: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Shl {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            write_flags: false,
            wrap: false,
            extended: false,
        }
    }
}
impl Shl {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c48000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 39;
        word |= u64::from(self.extended) << 43;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c48000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 39;
        word |= u64::from(self.extended) << 43;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3848000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 39;
        word |= u64::from(self.extended) << 43;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Shl {
    const OPCODE: Opcode = Opcode::Shl;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: if self.extended { state::FLAGS } else { 0 },
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Shifts right.
///
/// `SHR.signed.wrap.extension.reverse dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Shr {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) write_flags: bool,
    pub(crate) signed: bool,
    pub(crate) wrap: bool,
    pub(crate) extension: ShiftExtension,
    pub(crate) reverse: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Shr {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            write_flags: false,
            signed: true,
            wrap: false,
            extension: ShiftExtension::None,
            reverse: false,
        }
    }
}
impl Shr {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c28000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.wrap) << 39;
        word
            |= match self.extension {
                ShiftExtension::High => 0x180000000000,
                ShiftExtension::Middle => 0x100000000000,
                ShiftExtension::None => 0x0,
            };
        word |= u64::from(self.reverse) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c28000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.wrap) << 39;
        word
            |= match self.extension {
                ShiftExtension::High => 0x180000000000,
                ShiftExtension::Middle => 0x100000000000,
                ShiftExtension::None => 0x0,
            };
        word |= u64::from(self.reverse) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3828000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.wrap) << 39;
        word
            |= match self.extension {
                ShiftExtension::High => 0x180000000000,
                ShiftExtension::Middle => 0x100000000000,
                ShiftExtension::None => 0x0,
            };
        word |= u64::from(self.reverse) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Shr {
    const OPCODE: Opcode = Opcode::Shr;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Shifts the 64 bits `c:a` by `b`, and takes one word.
///
/// `SHF.left.wrap.funnel_type.funnel_mode dest.write_flags, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Shf {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Word,
    pub(crate) write_flags: bool,
    pub(crate) left: bool,
    pub(crate) wrap: bool,
    pub(crate) funnel_type: FunnelType,
    pub(crate) funnel_mode: FunnelMode,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Shf {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Word::ZERO,
            write_flags: false,
            left: false,
            wrap: false,
            funnel_type: FunnelType::B32,
            funnel_mode: FunnelMode::Plain,
        }
    }
}
impl Shf {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        if !self.left {
            return None;
        }
        let mut word: u64 = 0x5bf8000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= self.c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 50;
        word
            |= match self.funnel_type {
                FunnelType::B32 => 0x0,
                FunnelType::S64 => 0x6000000000,
                FunnelType::U64 => 0x4000000000,
            };
        word
            |= match self.funnel_mode {
                FunnelMode::Extended => 0x2000000000000,
                FunnelMode::ExtendedHigh => 0x3000000000000,
                FunnelMode::High => 0x1000000000000,
                FunnelMode::Plain => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        if !self.left {
            return None;
        }
        let mut word: u64 = 0x36f8000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 6).map(|bits| u64::from(bits & 0x3f) << 20)?;
        word |= self.c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 50;
        word
            |= match self.funnel_type {
                FunnelType::B32 => 0x0,
                FunnelType::S64 => 0x6000000000,
                FunnelType::U64 => 0x4000000000,
            };
        word
            |= match self.funnel_mode {
                FunnelMode::Extended => 0x2000000000000,
                FunnelMode::ExtendedHigh => 0x3000000000000,
                FunnelMode::High => 0x1000000000000,
                FunnelMode::Plain => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        if self.left {
            return None;
        }
        let mut word: u64 = 0x5cf8000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= self.c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 50;
        word
            |= match self.funnel_type {
                FunnelType::B32 => 0x0,
                FunnelType::S64 => 0x6000000000,
                FunnelType::U64 => 0x4000000000,
            };
        word
            |= match self.funnel_mode {
                FunnelMode::Extended => 0x2000000000000,
                FunnelMode::ExtendedHigh => 0x3000000000000,
                FunnelMode::High => 0x1000000000000,
                FunnelMode::Plain => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(self.c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        if self.left {
            return None;
        }
        let mut word: u64 = 0x38f8000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 6).map(|bits| u64::from(bits & 0x3f) << 20)?;
        word |= self.c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.wrap) << 50;
        word
            |= match self.funnel_type {
                FunnelType::B32 => 0x0,
                FunnelType::S64 => 0x6000000000,
                FunnelType::U64 => 0x4000000000,
            };
        word
            |= match self.funnel_mode {
                FunnelMode::Extended => 0x2000000000000,
                FunnelMode::ExtendedHigh => 0x3000000000000,
                FunnelMode::High => 0x1000000000000,
                FunnelMode::Plain => 0x0,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.c, 39);
        Some(word)
    }
}
impl Encode for Shf {
    const OPCODE: Opcode = Opcode::Shf;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Extracts a field of `a`. Byte 0 of `b` is its position, and byte 1 its width.
///
/// `BFE.signed.reverse dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Bfe {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) write_flags: bool,
    pub(crate) signed: bool,
    pub(crate) reverse: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Bfe {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            write_flags: false,
            signed: true,
            reverse: false,
        }
    }
}
impl Bfe {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.reverse) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c00000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.reverse) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3800000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.reverse) << 40;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Bfe {
    const OPCODE: Opcode = Opcode::Bfe;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Inserts `a` into `c`. Byte 0 of `b` is the position, and byte 1 the width.
///
/// `BFI dest.write_flags, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Bfi {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) write_flags: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Bfi {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            write_flags: false,
        }
    }
}
impl Bfi {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5bf0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4bf0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x36f0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x53f0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.write_flags) << 47;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Bfi {
    const OPCODE: Opcode = Opcode::Bfi;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Finds the highest bit that is not a sign bit, or gives all ones.
///
/// `FLO.signed.as_shift dest.write_flags, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Flo {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) invert_b: bool,
    pub(crate) write_flags: bool,
    pub(crate) signed: bool,
    pub(crate) as_shift: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Flo {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            invert_b: false,
            write_flags: false,
            signed: true,
            as_shift: false,
        }
    }
}
impl Flo {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c30000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.invert_b) << 40;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.as_shift) << 41;
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c30000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.invert_b) << 40;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.as_shift) << 41;
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3830000000000000;
        word |= self.dest.bits();
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.invert_b) << 40;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.signed) << 48;
        word |= u64::from(self.as_shift) << 41;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for Flo {
    const OPCODE: Opcode = Opcode::Flo;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Counts the set bits.
///
/// `POPC dest, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Popc {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) invert_b: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Popc {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            invert_b: false,
        }
    }
}
impl Popc {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c08000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= u64::from(self.invert_b) << 40;
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c08000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= u64::from(self.invert_b) << 40;
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3808000000000000;
        word |= self.dest.bits();
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= u64::from(self.invert_b) << 40;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for Popc {
    const OPCODE: Opcode = Opcode::Popc;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Picks four of the eight bytes of `c:a`, as `b` selects.
///
/// `PRMT.permutation dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Prmt {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) permutation: Permutation,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Prmt {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            permutation: Permutation::Index,
        }
    }
}
impl Prmt {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x5bc0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word
            |= match self.permutation {
                Permutation::Backward => 0x2000000000000,
                Permutation::ClampLeft => 0x4000000000000,
                Permutation::ClampRight => 0x5000000000000,
                Permutation::Forward => 0x1000000000000,
                Permutation::Index => 0x0,
                Permutation::ReplicateByte => 0x3000000000000,
                Permutation::ReplicateHalf => 0x6000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x4bc0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= c.bits() << 39;
        word
            |= match self.permutation {
                Permutation::Backward => 0x2000000000000,
                Permutation::ClampLeft => 0x4000000000000,
                Permutation::ClampRight => 0x5000000000000,
                Permutation::Forward => 0x1000000000000,
                Permutation::Index => 0x0,
                Permutation::ReplicateByte => 0x3000000000000,
                Permutation::ReplicateHalf => 0x6000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0x36c0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= c.bits() << 39;
        word
            |= match self.permutation {
                Permutation::Backward => 0x2000000000000,
                Permutation::ClampLeft => 0x4000000000000,
                Permutation::ClampRight => 0x5000000000000,
                Permutation::Forward => 0x1000000000000,
                Permutation::Index => 0x0,
                Permutation::ReplicateByte => 0x3000000000000,
                Permutation::ReplicateHalf => 0x6000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Constant { buffer, offset } = self.c else { return None };
        let mut word: u64 = 0x53c0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 39;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= match self.permutation {
                Permutation::Backward => 0x2000000000000,
                Permutation::ClampLeft => 0x4000000000000,
                Permutation::ClampRight => 0x5000000000000,
                Permutation::Forward => 0x1000000000000,
                Permutation::Index => 0x0,
                Permutation::ReplicateByte => 0x3000000000000,
                Permutation::ReplicateHalf => 0x6000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 39);
        Some(word)
    }
}
impl Encode for Prmt {
    const OPCODE: Opcode = Opcode::Prmt;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Loads from a constant buffer.
///
/// `LDC.size.indexing dest, c[buffer][base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldc {
    pub(crate) dest: Word,
    pub(crate) buffer: u32,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) size: DataSize,
    pub(crate) indexing: ConstantIndexing,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ldc {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            buffer: 0,
            base: Word::ZERO,
            offset: 0,
            size: DataSize::B32,
            indexing: ConstantIndexing::None,
        }
    }
}
impl Ldc {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef90000000000000;
        word |= self.dest.bits();
        word |= unsigned(self.buffer, 0, 5).map(|bits| u64::from(bits & 0x1f) << 36)?;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 16)
                .map(|bits| u64::from(bits & 0xffff) << 20)?;
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        word
            |= match self.indexing {
                ConstantIndexing::Linear => 0x100000000000,
                ConstantIndexing::None => 0x0,
                ConstantIndexing::Segmented => 0x200000000000,
                ConstantIndexing::SegmentedLimited => 0x300000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Ldc {
    const OPCODE: Opcode = Opcode::Ldc;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Loads from local memory.
///
/// `LDL.local_cache.size dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldl {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) local_cache: LocalCache,
    pub(crate) size: DataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ldl {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            local_cache: LocalCache::All,
            size: DataSize::B32,
        }
    }
}
impl Ldl {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef40000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 24)
                .map(|bits| u64::from(bits & 0xffffff) << 20)?;
        word
            |= match self.local_cache {
                LocalCache::All => 0x0,
                LocalCache::Incoherent => 0x200000000000,
                LocalCache::LastUse => 0x100000000000,
                LocalCache::Volatile => 0x300000000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Ldl {
    const OPCODE: Opcode = Opcode::Ldl;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LOCAL,
            writes: 0,
        }
    }
}
/// Stores to local memory.
///
/// `STL.store_cache.size [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Stl {
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) data: Word,
    pub(crate) store_cache: StoreCache,
    pub(crate) size: DataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Stl {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            offset: 0,
            data: Word::ZERO,
            store_cache: StoreCache::WriteBack,
            size: DataSize::B32,
        }
    }
}
impl Stl {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef50000000000000;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 24)
                .map(|bits| u64::from(bits & 0xffffff) << 20)?;
        word |= self.data.bits();
        word
            |= match self.store_cache {
                StoreCache::Global => 0x100000000000,
                StoreCache::Streaming => 0x200000000000,
                StoreCache::WriteBack => 0x0,
                StoreCache::WriteThrough => 0x300000000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for Stl {
    const OPCODE: Opcode = Opcode::Stl;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LOCAL,
        }
    }
}
/// Loads from shared memory.
///
/// `LDS.uniform.size dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Lds {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) uniform: bool,
    pub(crate) size: DataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Lds {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            uniform: false,
            size: DataSize::B32,
        }
    }
}
impl Lds {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef48000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 24)
                .map(|bits| u64::from(bits & 0xffffff) << 20)?;
        word |= u64::from(self.uniform) << 44;
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                _ => return None,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Lds {
    const OPCODE: Opcode = Opcode::Lds;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::SHARED,
            writes: 0,
        }
    }
}
/// Stores to shared memory.
///
/// `STS.size [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Sts {
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) data: Word,
    pub(crate) size: DataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Sts {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            offset: 0,
            data: Word::ZERO,
            size: DataSize::B32,
        }
    }
}
impl Sts {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef58000000000000;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 24)
                .map(|bits| u64::from(bits & 0xffffff) << 20)?;
        word |= self.data.bits();
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for Sts {
    const OPCODE: Opcode = Opcode::Sts;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::SHARED,
        }
    }
}
/// Loads from global memory. The predicate result says that the page is not resident.
///
/// `LDG.wide_address.load_coherence.size dest_predicate, dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldg {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) wide_address: bool,
    pub(crate) load_coherence: LoadCache,
    pub(crate) size: DataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Ldg {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            wide_address: false,
            load_coherence: LoadCache::All,
            size: DataSize::B32,
        }
    }
}
impl Ldg {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.dest_predicate != Truth::TRUE {
            return None;
        }
        let mut word: u64 = 0xeed0000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 24)
                .map(|bits| u64::from(bits & 0xffffff) << 20)?;
        word |= u64::from(self.wide_address) << 45;
        word
            |= match self.load_coherence {
                LoadCache::All => 0x0,
                LoadCache::Global => 0x400000000000,
                LoadCache::Incoherent => 0x800000000000,
                LoadCache::Volatile => 0xc00000000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xeec8000000000000;
        word
            |= unsigned(self.dest_predicate.inverted_bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 41)?;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 20)
                .map(|bits| u64::from(bits & 0xfffff) << 20)?;
        word |= u64::from(self.wide_address) << 45;
        word
            |= match self.load_coherence {
                LoadCache::All => 0x0,
                LoadCache::Global => 0x400000000000,
                LoadCache::Incoherent => 0x800000000000,
                LoadCache::Volatile => 0xc00000000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        operands.truth_result(self.dest_predicate, 41, true);
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Ldg {
    const OPCODE: Opcode = Opcode::Ldg;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::GLOBAL | state::LANES,
            writes: 0,
        }
    }
}
/// Stores to global memory.
///
/// `STG.wide_address.store_coherence.size [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Stg {
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) data: Word,
    pub(crate) wide_address: bool,
    pub(crate) store_coherence: StoreCache,
    pub(crate) size: DataSize,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Stg {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            offset: 0,
            data: Word::ZERO,
            wide_address: false,
            store_coherence: StoreCache::WriteBack,
            size: DataSize::B32,
        }
    }
}
impl Stg {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xeed8000000000000;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 24)
                .map(|bits| u64::from(bits & 0xffffff) << 20)?;
        word |= self.data.bits();
        word |= u64::from(self.wide_address) << 45;
        word
            |= match self.store_coherence {
                StoreCache::Global => 0x400000000000,
                StoreCache::Streaming => 0x800000000000,
                StoreCache::WriteBack => 0x0,
                StoreCache::WriteThrough => 0xc00000000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x6000000000000,
                DataSize::B32 => 0x4000000000000,
                DataSize::B64 => 0x5000000000000,
                DataSize::S16 => 0x3000000000000,
                DataSize::S8 => 0x1000000000000,
                DataSize::U16 => 0x2000000000000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x7000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for Stg {
    const OPCODE: Opcode = Opcode::Stg;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Combines `b` with global memory atomically, and gives the old value.
///
/// `ATOM.wide_address.atomic.atomic_type dest, [base+offset], b`
#[derive(Clone, Copy)]
pub(crate) struct Atom {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) b: Word,
    pub(crate) wide_address: bool,
    pub(crate) atomic: AtomicOperation,
    pub(crate) atomic_type: AtomicType,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Atom {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            b: Word::ZERO,
            wide_address: false,
            atomic: AtomicOperation::Add,
            atomic_type: AtomicType::U32,
        }
    }
}
impl Atom {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xed00000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 20)
                .map(|bits| u64::from(bits & 0xfffff) << 28)?;
        word |= self.b.bits() << 20;
        word |= u64::from(self.wide_address) << 48;
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0x50000000000000,
                AtomicOperation::Decrement => 0x40000000000000,
                AtomicOperation::Exchange => 0x80000000000000,
                AtomicOperation::Increment => 0x30000000000000,
                AtomicOperation::Max => 0x20000000000000,
                AtomicOperation::Min => 0x10000000000000,
                AtomicOperation::Or => 0x60000000000000,
                AtomicOperation::SafeAdd => 0xa0000000000000,
                AtomicOperation::Xor => 0x70000000000000,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x8000000000000,
                AtomicType::F32 => 0x6000000000000,
                AtomicType::S32 => 0x2000000000000,
                AtomicType::S64 => 0xa000000000000,
                AtomicType::Sd32 => 0xc000000000000,
                AtomicType::Sd64 => 0xe000000000000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Atom {
    const OPCODE: Opcode = Opcode::Atom;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Stores `c` to global memory if it holds `b`, and gives the old value.
///
/// `ATOM.wide_address.CAS.wide_data dest, [base+offset], b, c, zeroed?`
#[derive(Clone, Copy)]
pub(crate) struct AtomCas {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) b: Word,
    pub(crate) zeroed: u32,
    pub(crate) wide_address: bool,
    pub(crate) wide_data: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for AtomCas {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            b: Word::ZERO,
            zeroed: 0,
            wide_address: false,
            wide_data: false,
        }
    }
}
impl AtomCas {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.wide_data {
            return None;
        }
        let mut word: u64 = 0xeef0000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 20)
                .map(|bits| u64::from(bits & 0xfffff) << 28)?;
        word |= self.b.bits() << 20;
        word |= unsigned(self.zeroed, 0, 2).map(|bits| u64::from(bits & 0x3) << 50)?;
        word |= u64::from(self.wide_address) << 48;
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if !self.wide_data {
            return None;
        }
        let mut word: u64 = 0xeef2000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 20)
                .map(|bits| u64::from(bits & 0xfffff) << 28)?;
        word |= self.b.bits() << 20;
        word |= unsigned(self.zeroed, 0, 2).map(|bits| u64::from(bits & 0x3) << 50)?;
        word |= u64::from(self.wide_address) << 48;
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for AtomCas {
    const OPCODE: Opcode = Opcode::AtomCas;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Combines a value with global memory atomically.
///
/// `RED.wide_address.atomic.atomic_type [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Red {
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) data: Word,
    pub(crate) wide_address: bool,
    pub(crate) atomic: AtomicOperation,
    pub(crate) atomic_type: AtomicType,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Red {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            offset: 0,
            data: Word::ZERO,
            wide_address: false,
            atomic: AtomicOperation::Add,
            atomic_type: AtomicType::U32,
        }
    }
}
impl Red {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xebf8000000000000;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 0, 20)
                .map(|bits| u64::from(bits & 0xfffff) << 28)?;
        word |= self.data.bits();
        word |= u64::from(self.wide_address) << 48;
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0x2800000,
                AtomicOperation::Decrement => 0x2000000,
                AtomicOperation::Increment => 0x1800000,
                AtomicOperation::Max => 0x1000000,
                AtomicOperation::Min => 0x800000,
                AtomicOperation::Or => 0x3000000,
                AtomicOperation::Xor => 0x3800000,
                _ => return None,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x400000,
                AtomicType::F32 => 0x300000,
                AtomicType::S32 => 0x100000,
                AtomicType::S64 => 0x500000,
                AtomicType::Sd32 => 0x600000,
                AtomicType::Sd64 => 0x700000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x200000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for Red {
    const OPCODE: Opcode = Opcode::Red;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Combines `b` with shared memory atomically, and gives the old value.
///
/// `ATOMS.atomic.shared_type dest, [base+offset], b`
#[derive(Clone, Copy)]
pub(crate) struct Atoms {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) b: Word,
    pub(crate) atomic: AtomicOperation,
    pub(crate) shared_type: SharedAtomicType,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Atoms {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            b: Word::ZERO,
            atomic: AtomicOperation::Add,
            shared_type: SharedAtomicType::U32,
        }
    }
}
impl Atoms {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xec00000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 2, 24)
                .map(|bits| u64::from(bits >> 2 & 0x3fffff) << 30)?;
        word |= self.b.bits() << 20;
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0x50000000000000,
                AtomicOperation::Decrement => 0x40000000000000,
                AtomicOperation::Exchange => 0x80000000000000,
                AtomicOperation::Increment => 0x30000000000000,
                AtomicOperation::Max => 0x20000000000000,
                AtomicOperation::Min => 0x10000000000000,
                AtomicOperation::Or => 0x60000000000000,
                AtomicOperation::SafeAdd => 0xa0000000000000,
                AtomicOperation::Xor => 0x70000000000000,
            };
        word
            |= match self.shared_type {
                SharedAtomicType::S32 => 0x10000000,
                SharedAtomicType::S64 => 0x30000000,
                SharedAtomicType::U32 => 0x0,
                SharedAtomicType::U64 => 0x20000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Atoms {
    const OPCODE: Opcode = Opcode::Atoms;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::SHARED,
        }
    }
}
/// Stores `c` to shared memory if it holds `b`.
///
/// `ATOMS.swap.wide_data dest, [base+offset], b, c, zeroed?`
#[derive(Clone, Copy)]
pub(crate) struct AtomsCas {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) b: Word,
    pub(crate) zeroed: u32,
    pub(crate) swap: Swap,
    pub(crate) wide_data: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for AtomsCas {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            offset: 0,
            b: Word::ZERO,
            zeroed: 0,
            swap: Swap::Test,
            wide_data: false,
        }
    }
}
impl AtomsCas {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.wide_data {
            return None;
        }
        let mut word: u64 = 0xee00000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 2, 24)
                .map(|bits| u64::from(bits >> 2 & 0x3fffff) << 30)?;
        word |= self.b.bits() << 20;
        word |= unsigned(self.zeroed, 0, 2).map(|bits| u64::from(bits & 0x3) << 28)?;
        word
            |= match self.swap {
                Swap::Spin => 0x20000000000000,
                Swap::Test => 0x0,
                Swap::Value => 0x40000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if !self.wide_data {
            return None;
        }
        let mut word: u64 = 0xee10000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 2, 24)
                .map(|bits| u64::from(bits >> 2 & 0x3fffff) << 30)?;
        word |= self.b.bits() << 20;
        word |= unsigned(self.zeroed, 0, 2).map(|bits| u64::from(bits & 0x3) << 28)?;
        word
            |= match self.swap {
                Swap::Spin => 0x20000000000000,
                Swap::Test => 0x0,
                Swap::Value => 0x40000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for AtomsCas {
    const OPCODE: Opcode = Opcode::AtomsCas;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::SHARED,
        }
    }
}
/// Orders this thread's accesses to memory.
///
/// `MEMBAR.scope.invalidation`
#[derive(Clone, Copy)]
pub(crate) struct Membar {
    pub(crate) scope: Scope,
    pub(crate) invalidation: Invalidation,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Membar {
    #[inline]
    fn default() -> Self {
        Self {
            scope: Scope::Workgroup,
            invalidation: Invalidation::None,
        }
    }
}
impl Membar {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef98000000000000;
        word
            |= match self.scope {
                Scope::Device => 0x100,
                Scope::System => 0x200,
                Scope::VirtualChannel => 0x300,
                Scope::Workgroup => 0x0,
            };
        word
            |= match self.invalidation {
                Invalidation::Both => 0x3,
                Invalidation::Data => 0x1,
                Invalidation::None => 0x0,
                Invalidation::Texture => 0x2,
            };
        Some(word)
    }
}
impl Encode for Membar {
    const OPCODE: Opcode = Opcode::Membar;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LOCAL | state::SHARED | state::GLOBAL | state::OUTPUTS
                | state::LANES,
        }
    }
}
/// Controls the cache line of a generic address.
///
/// `CCTL.wide_address.cache.cache_operation [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Cctl {
    pub(crate) base: Word,
    pub(crate) offset: i32,
    pub(crate) wide_address: bool,
    pub(crate) cache: Cache,
    pub(crate) cache_operation: CacheOperation,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Cctl {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            offset: 0,
            wide_address: false,
            cache: Cache::Data,
            cache_operation: CacheOperation::Query,
        }
    }
}
impl Cctl {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xef60000000000000;
        word |= self.base.bits() << 8;
        word
            |= signed(self.offset.cast_unsigned(), 2, 32)
                .map(|bits| u64::from(bits >> 2 & 0x3fffffff) << 22)?;
        word |= u64::from(self.wide_address) << 52;
        word
            |= match self.cache {
                Cache::Constant => 0x20,
                Cache::Data => 0x0,
                Cache::Instruction => 0x30,
                Cache::Stack => 0x40,
                Cache::Uniform => 0x10,
            };
        word
            |= match self.cache_operation {
                CacheOperation::Invalidate => 0x5,
                CacheOperation::InvalidateAll => 0x6,
                CacheOperation::Prefetch1 => 0x1,
                CacheOperation::Prefetch15 => 0x2,
                CacheOperation::Prefetch2 => 0x3,
                CacheOperation::Query => 0x0,
                CacheOperation::Reset => 0x7,
                CacheOperation::ResetBelow => 0x9,
                CacheOperation::WriteBack => 0x4,
            };
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Cctl {
    const OPCODE: Opcode = Opcode::Cctl;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Does nothing.
///
/// `NOP.trigger CC.condition?, code?`
#[derive(Clone, Copy)]
pub(crate) struct Nop {
    pub(crate) code: u32,
    pub(crate) condition: Condition,
    pub(crate) trigger: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Nop {
    #[inline]
    fn default() -> Self {
        Self {
            code: 0,
            condition: Condition::True,
            trigger: false,
        }
    }
}
impl Nop {
    #[inline]
    fn form_0(&self, _: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x50b0000000000000;
        word |= unsigned(self.code, 0, 16).map(|bits| u64::from(bits & 0xffff) << 20)?;
        word
            |= match self.condition {
                Condition::CsmMx => 0x1a00,
                Condition::CsmTa => 0x1800,
                Condition::CsmTr => 0x1900,
                Condition::Eq => 0x200,
                Condition::Equ => 0xa00,
                Condition::False => 0x0,
                Condition::FcsmMx => 0x1d00,
                Condition::FcsmTa => 0x1b00,
                Condition::FcsmTr => 0x1c00,
                Condition::Ge => 0x600,
                Condition::Geu => 0xe00,
                Condition::Gt => 0x400,
                Condition::Gtu => 0xc00,
                Condition::Higher => 0x1400,
                Condition::HigherOrSame => 0x1600,
                Condition::Le => 0x300,
                Condition::Leu => 0xb00,
                Condition::Lower => 0x1100,
                Condition::LowerOrSame => 0x1300,
                Condition::Lt => 0x100,
                Condition::Ltu => 0x900,
                Condition::Ne => 0x500,
                Condition::Neu => 0xd00,
                Condition::NoOverflow => 0x1000,
                Condition::NoSign => 0x1200,
                Condition::Ordered => 0x700,
                Condition::Overflow => 0x1700,
                Condition::Rgt => 0x1f00,
                Condition::Rle => 0x1e00,
                Condition::Sign => 0x1500,
                Condition::True => 0xf00,
                Condition::Unordered => 0x800,
            };
        word |= u64::from(self.trigger) << 13;
        Some(word)
    }
}
impl Encode for Nop {
    const OPCODE: Opcode = Opcode::Nop;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LOCAL | state::SHARED | state::GLOBAL | state::OUTPUTS
                | state::LANES,
        }
    }
}
/// Copies a word.
///
/// `MOV dest, b, quad_mask?`
#[derive(Clone, Copy)]
pub(crate) struct Mov {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) quad_mask: u32,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Mov {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            quad_mask: 15,
        }
    }
}
impl Mov {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5c98000000000000;
        word |= self.dest.bits();
        word |= b.bits() << 20;
        word |= unsigned(self.quad_mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 39)?;
        operands.result(self.dest, 0);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4c98000000000000;
        word |= self.dest.bits();
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word |= unsigned(self.quad_mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 39)?;
        operands.result(self.dest, 0);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x3898000000000000;
        word |= self.dest.bits();
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word |= unsigned(self.quad_mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 39)?;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for Mov {
    const OPCODE: Opcode = Opcode::Mov;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Sets a register to a whole immediate.
///
/// `MOV32I dest, b, quad_mask?`
#[derive(Clone, Copy)]
pub(crate) struct Mov32i {
    pub(crate) dest: Word,
    pub(crate) b: Source,
    pub(crate) quad_mask: u32,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Mov32i {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            b: Source::ZERO,
            quad_mask: 15,
        }
    }
}
impl Mov32i {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x100000000000000;
        word |= self.dest.bits();
        word |= unsigned(b, 0, 32).map(|bits| u64::from(bits) << 20)?;
        word |= unsigned(self.quad_mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 12)?;
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for Mov32i {
    const OPCODE: Opcode = Opcode::Mov32i;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Takes `a` if the predicate holds, else `b`.
///
/// `SEL dest, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Sel {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) predicate: Truth,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Sel {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            predicate: Truth::TRUE,
        }
    }
}
impl Sel {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let mut word: u64 = 0x5ca0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Constant { buffer, offset } = self.b else { return None };
        let mut word: u64 = 0x4ca0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(buffer.into(), 0, 5).map(|bits| u64::from(bits & 0x1f) << 34)?;
        word
            |= unsigned(offset.into(), 2, 16)
                .map(|bits| u64::from(bits >> 2 & 0x3fff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let mut word: u64 = 0x38a0000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= signed(b, 0, 20)
                .map(|bits| {
                    u64::from(bits & 0x7ffff) << 20 | u64::from(bits >> 19 & 0x1) << 56
                })?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Sel {
    const OPCODE: Opcode = Opcode::Sel;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Reads a special register.
///
/// `S2R dest, special`
#[derive(Clone, Copy)]
pub(crate) struct S2r {
    pub(crate) dest: Word,
    pub(crate) special: SpecialRegister,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for S2r {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            special: SpecialRegister::LaneId,
        }
    }
}
impl S2r {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xf0c8000000000000;
        word |= self.dest.bits();
        word
            |= match self.special {
                SpecialRegister::Affinity => 0x1c00000,
                SpecialRegister::BarrierAllocation => 0x3e00000,
                SpecialRegister::Clock => 0x100000,
                SpecialRegister::ClockHigh => 0x5100000,
                SpecialRegister::ClockLow => 0x5000000,
                SpecialRegister::Counter0 => 0x400000,
                SpecialRegister::Counter1 => 0x500000,
                SpecialRegister::Counter2 => 0x600000,
                SpecialRegister::Counter3 => 0x700000,
                SpecialRegister::Counter4 => 0x800000,
                SpecialRegister::Counter5 => 0x900000,
                SpecialRegister::Counter6 => 0xa00000,
                SpecialRegister::Counter7 => 0xb00000,
                SpecialRegister::CounterHigh0 => 0x4800000,
                SpecialRegister::CounterHigh1 => 0x4900000,
                SpecialRegister::CounterHigh2 => 0x4a00000,
                SpecialRegister::CounterHigh3 => 0x4b00000,
                SpecialRegister::CounterHigh4 => 0x4c00000,
                SpecialRegister::CounterHigh5 => 0x4d00000,
                SpecialRegister::CounterHigh6 => 0x4e00000,
                SpecialRegister::CounterHigh7 => 0x4f00000,
                SpecialRegister::DirectWriteEnabled => 0x1700000,
                SpecialRegister::DirectWriteHigh => 0x1600000,
                SpecialRegister::DirectWriteLow => 0x1500000,
                SpecialRegister::EqMask => 0x3800000,
                SpecialRegister::GeMask => 0x3c00000,
                SpecialRegister::GlobalErrorStatus => 0x4000000,
                SpecialRegister::GtMask => 0x3b00000,
                SpecialRegister::InvocationId => 0x1100000,
                SpecialRegister::InvocationInfo => 0x1d00000,
                SpecialRegister::LaneId => 0x0,
                SpecialRegister::LeMask => 0x3a00000,
                SpecialRegister::LocalHighOffset => 0x3700000,
                SpecialRegister::LocalLowSize => 0x3600000,
                SpecialRegister::LocalWindowHigh => 0x2e00000,
                SpecialRegister::LocalWindowLow => 0x3400000,
                SpecialRegister::LocalWindowSize => 0x3500000,
                SpecialRegister::LtMask => 0x3900000,
                SpecialRegister::MachineId0 => 0x1800000,
                SpecialRegister::MachineId1 => 0x1900000,
                SpecialRegister::MachineId2 => 0x1a00000,
                SpecialRegister::MachineId3 => 0x1b00000,
                SpecialRegister::MultipassInfo => 0x2d00000,
                SpecialRegister::Nlatc => 0x2a00000,
                SpecialRegister::OrderingTicket => 0xf00000,
                SpecialRegister::PrimitiveType => 0x1000000,
                SpecialRegister::QueueEntryHigh => 0x6300000,
                SpecialRegister::QueueEntryIndex => 0x6100000,
                SpecialRegister::QueueEntryLow => 0x6200000,
                SpecialRegister::QueueIncrement => 0x2900000,
                SpecialRegister::RegisterAllocation => 0x3d00000,
                SpecialRegister::ShaderType => 0x1400000,
                SpecialRegister::SharedBanks => 0x3300000,
                SpecialRegister::SharedSize => 0x3200000,
                SpecialRegister::SharedWindowHigh => 0x2f00000,
                SpecialRegister::SharedWindowLow => 0x3000000,
                SpecialRegister::SharedWindowSize => 0x3100000,
                SpecialRegister::SpaVersion => 0x2c00000,
                SpecialRegister::TaskId => 0x6000000,
                SpecialRegister::ThreadCount => 0x2800000,
                SpecialRegister::ThreadId => 0x2000000,
                SpecialRegister::ThreadIdX => 0x2100000,
                SpecialRegister::ThreadIdY => 0x2200000,
                SpecialRegister::ThreadIdZ => 0x2300000,
                SpecialRegister::ThreadKill => 0x1300000,
                SpecialRegister::TimerHigh => 0x5300000,
                SpecialRegister::TimerLow => 0x5200000,
                SpecialRegister::VirtualConfig => 0x200000,
                SpecialRegister::VirtualId => 0x300000,
                SpecialRegister::WScaleXy => 0x1e00000,
                SpecialRegister::WScaleZ => 0x1f00000,
                SpecialRegister::WarpErrorStatus => 0x4200000,
                SpecialRegister::WarpErrorStatusClear => 0x4300000,
                SpecialRegister::WorkgroupIdX => 0x2500000,
                SpecialRegister::WorkgroupIdY => 0x2600000,
                SpecialRegister::WorkgroupIdZ => 0x2700000,
                SpecialRegister::WorkgroupParameter => 0x2400000,
                SpecialRegister::YDirection => 0x1200000,
            };
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for S2r {
    const OPCODE: Opcode = Opcode::S2r;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Reads a special register that takes a fixed time, such as a clock.
///
/// `CS2R dest, special`
#[derive(Clone, Copy)]
pub(crate) struct Cs2r {
    pub(crate) dest: Word,
    pub(crate) special: SpecialRegister,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Cs2r {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            special: SpecialRegister::LaneId,
        }
    }
}
impl Cs2r {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x50c8000000000000;
        word |= self.dest.bits();
        word
            |= match self.special {
                SpecialRegister::Affinity => 0x1c00000,
                SpecialRegister::BarrierAllocation => 0x3e00000,
                SpecialRegister::Clock => 0x100000,
                SpecialRegister::ClockHigh => 0x5100000,
                SpecialRegister::ClockLow => 0x5000000,
                SpecialRegister::Counter0 => 0x400000,
                SpecialRegister::Counter1 => 0x500000,
                SpecialRegister::Counter2 => 0x600000,
                SpecialRegister::Counter3 => 0x700000,
                SpecialRegister::Counter4 => 0x800000,
                SpecialRegister::Counter5 => 0x900000,
                SpecialRegister::Counter6 => 0xa00000,
                SpecialRegister::Counter7 => 0xb00000,
                SpecialRegister::CounterHigh0 => 0x4800000,
                SpecialRegister::CounterHigh1 => 0x4900000,
                SpecialRegister::CounterHigh2 => 0x4a00000,
                SpecialRegister::CounterHigh3 => 0x4b00000,
                SpecialRegister::CounterHigh4 => 0x4c00000,
                SpecialRegister::CounterHigh5 => 0x4d00000,
                SpecialRegister::CounterHigh6 => 0x4e00000,
                SpecialRegister::CounterHigh7 => 0x4f00000,
                SpecialRegister::DirectWriteEnabled => 0x1700000,
                SpecialRegister::DirectWriteHigh => 0x1600000,
                SpecialRegister::DirectWriteLow => 0x1500000,
                SpecialRegister::EqMask => 0x3800000,
                SpecialRegister::GeMask => 0x3c00000,
                SpecialRegister::GlobalErrorStatus => 0x4000000,
                SpecialRegister::GtMask => 0x3b00000,
                SpecialRegister::InvocationId => 0x1100000,
                SpecialRegister::InvocationInfo => 0x1d00000,
                SpecialRegister::LaneId => 0x0,
                SpecialRegister::LeMask => 0x3a00000,
                SpecialRegister::LocalHighOffset => 0x3700000,
                SpecialRegister::LocalLowSize => 0x3600000,
                SpecialRegister::LocalWindowHigh => 0x2e00000,
                SpecialRegister::LocalWindowLow => 0x3400000,
                SpecialRegister::LocalWindowSize => 0x3500000,
                SpecialRegister::LtMask => 0x3900000,
                SpecialRegister::MachineId0 => 0x1800000,
                SpecialRegister::MachineId1 => 0x1900000,
                SpecialRegister::MachineId2 => 0x1a00000,
                SpecialRegister::MachineId3 => 0x1b00000,
                SpecialRegister::MultipassInfo => 0x2d00000,
                SpecialRegister::Nlatc => 0x2a00000,
                SpecialRegister::OrderingTicket => 0xf00000,
                SpecialRegister::PrimitiveType => 0x1000000,
                SpecialRegister::QueueEntryHigh => 0x6300000,
                SpecialRegister::QueueEntryIndex => 0x6100000,
                SpecialRegister::QueueEntryLow => 0x6200000,
                SpecialRegister::QueueIncrement => 0x2900000,
                SpecialRegister::RegisterAllocation => 0x3d00000,
                SpecialRegister::ShaderType => 0x1400000,
                SpecialRegister::SharedBanks => 0x3300000,
                SpecialRegister::SharedSize => 0x3200000,
                SpecialRegister::SharedWindowHigh => 0x2f00000,
                SpecialRegister::SharedWindowLow => 0x3000000,
                SpecialRegister::SharedWindowSize => 0x3100000,
                SpecialRegister::SpaVersion => 0x2c00000,
                SpecialRegister::TaskId => 0x6000000,
                SpecialRegister::ThreadCount => 0x2800000,
                SpecialRegister::ThreadId => 0x2000000,
                SpecialRegister::ThreadIdX => 0x2100000,
                SpecialRegister::ThreadIdY => 0x2200000,
                SpecialRegister::ThreadIdZ => 0x2300000,
                SpecialRegister::ThreadKill => 0x1300000,
                SpecialRegister::TimerHigh => 0x5300000,
                SpecialRegister::TimerLow => 0x5200000,
                SpecialRegister::VirtualConfig => 0x200000,
                SpecialRegister::VirtualId => 0x300000,
                SpecialRegister::WScaleXy => 0x1e00000,
                SpecialRegister::WScaleZ => 0x1f00000,
                SpecialRegister::WarpErrorStatus => 0x4200000,
                SpecialRegister::WarpErrorStatusClear => 0x4300000,
                SpecialRegister::WorkgroupIdX => 0x2500000,
                SpecialRegister::WorkgroupIdY => 0x2600000,
                SpecialRegister::WorkgroupIdZ => 0x2700000,
                SpecialRegister::WorkgroupParameter => 0x2400000,
                SpecialRegister::YDirection => 0x1200000,
            };
        operands.result(self.dest, 0);
        Some(word)
    }
}
impl Encode for Cs2r {
    const OPCODE: Opcode = Opcode::Cs2r;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LOCAL | state::SHARED | state::GLOBAL | state::OUTPUTS
                | state::LANES,
        }
    }
}
/// Loads a texel, converted from the surface's format.
///
/// `SULD.P.shape.load_cache.components.out_of_bounds dest, [base], handle`
#[derive(Clone, Copy)]
pub(crate) struct Suld {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) handle: Source,
    pub(crate) shape: SurfaceShape,
    pub(crate) load_cache: LoadCache,
    pub(crate) components: Components,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Suld {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            handle: Source::ZERO,
            shape: SurfaceShape::D1,
            load_cache: LoadCache::All,
            components: Components::Rgba,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl Suld {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb00000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= handle.bits() << 39;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.load_cache {
                LoadCache::All => 0x0,
                LoadCache::Global => 0x1000000,
                LoadCache::Incoherent => 0x2000000,
                LoadCache::Volatile => 0x3000000,
            };
        word
            |= match self.components {
                Components::A => 0x800000,
                Components::B => 0x400000,
                Components::Ba => 0xc00000,
                Components::G => 0x200000,
                Components::Ga => 0xa00000,
                Components::Gb => 0x600000,
                Components::Gba => 0xe00000,
                Components::R => 0x100000,
                Components::Ra => 0x900000,
                Components::Rb => 0x500000,
                Components::Rba => 0xd00000,
                Components::Rg => 0x300000,
                Components::Rga => 0xb00000,
                Components::Rgb => 0x700000,
                Components::Rgba => 0xf00000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb08000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.load_cache {
                LoadCache::All => 0x0,
                LoadCache::Global => 0x1000000,
                LoadCache::Incoherent => 0x2000000,
                LoadCache::Volatile => 0x3000000,
            };
        word
            |= match self.components {
                Components::A => 0x800000,
                Components::B => 0x400000,
                Components::Ba => 0xc00000,
                Components::G => 0x200000,
                Components::Ga => 0xa00000,
                Components::Gb => 0x600000,
                Components::Gba => 0xe00000,
                Components::R => 0x100000,
                Components::Ra => 0x900000,
                Components::Rb => 0x500000,
                Components::Rba => 0xd00000,
                Components::Rg => 0x300000,
                Components::Rga => 0xb00000,
                Components::Rgb => 0x700000,
                Components::Rgba => 0xf00000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for Suld {
    const OPCODE: Opcode = Opcode::Suld;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::GLOBAL | state::LANES,
            writes: 0,
        }
    }
}
/// Loads a texel's bits.
///
/// `SULD.D.byte_address.shape.load_cache.size.out_of_bounds dest, [base], handle`
#[derive(Clone, Copy)]
pub(crate) struct SuldRaw {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) handle: Source,
    pub(crate) byte_address: bool,
    pub(crate) shape: SurfaceShape,
    pub(crate) load_cache: LoadCache,
    pub(crate) size: DataSize,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for SuldRaw {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            handle: Source::ZERO,
            byte_address: false,
            shape: SurfaceShape::D1,
            load_cache: LoadCache::All,
            size: DataSize::B32,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl SuldRaw {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb10000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= handle.bits() << 39;
        word |= u64::from(self.byte_address) << 23;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.load_cache {
                LoadCache::All => 0x0,
                LoadCache::Global => 0x1000000,
                LoadCache::Incoherent => 0x2000000,
                LoadCache::Volatile => 0x3000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x600000,
                DataSize::B32 => 0x400000,
                DataSize::B64 => 0x500000,
                DataSize::S16 => 0x300000,
                DataSize::S8 => 0x100000,
                DataSize::U16 => 0x200000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x700000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb18000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.byte_address) << 23;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.load_cache {
                LoadCache::All => 0x0,
                LoadCache::Global => 0x1000000,
                LoadCache::Incoherent => 0x2000000,
                LoadCache::Volatile => 0x3000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x600000,
                DataSize::B32 => 0x400000,
                DataSize::B64 => 0x500000,
                DataSize::S16 => 0x300000,
                DataSize::S8 => 0x100000,
                DataSize::U16 => 0x200000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x700000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        Some(word)
    }
}
impl Encode for SuldRaw {
    const OPCODE: Opcode = Opcode::SuldRaw;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::GLOBAL | state::LANES,
            writes: 0,
        }
    }
}
/// Stores a texel, converted to the surface's format.
///
/// `SUST.P.shape.store_cache.components.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct Sust {
    pub(crate) base: Word,
    pub(crate) data: Word,
    pub(crate) handle: Source,
    pub(crate) shape: SurfaceShape,
    pub(crate) store_cache: StoreCache,
    pub(crate) components: Components,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Sust {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            data: Word::ZERO,
            handle: Source::ZERO,
            shape: SurfaceShape::D1,
            store_cache: StoreCache::WriteBack,
            components: Components::Rgba,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl Sust {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb20000000000000;
        word |= self.base.bits() << 8;
        word |= self.data.bits();
        word |= handle.bits() << 39;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.store_cache {
                StoreCache::Global => 0x1000000,
                StoreCache::Streaming => 0x2000000,
                StoreCache::WriteBack => 0x0,
                StoreCache::WriteThrough => 0x3000000,
            };
        word
            |= match self.components {
                Components::A => 0x800000,
                Components::B => 0x400000,
                Components::Ba => 0xc00000,
                Components::G => 0x200000,
                Components::Ga => 0xa00000,
                Components::Gb => 0x600000,
                Components::Gba => 0xe00000,
                Components::R => 0x100000,
                Components::Ra => 0x900000,
                Components::Rb => 0x500000,
                Components::Rba => 0xd00000,
                Components::Rg => 0x300000,
                Components::Rga => 0xb00000,
                Components::Rgb => 0x700000,
                Components::Rgba => 0xf00000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb28000000000000;
        word |= self.base.bits() << 8;
        word |= self.data.bits();
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.store_cache {
                StoreCache::Global => 0x1000000,
                StoreCache::Streaming => 0x2000000,
                StoreCache::WriteBack => 0x0,
                StoreCache::WriteThrough => 0x3000000,
            };
        word
            |= match self.components {
                Components::A => 0x800000,
                Components::B => 0x400000,
                Components::Ba => 0xc00000,
                Components::G => 0x200000,
                Components::Ga => 0xa00000,
                Components::Gb => 0x600000,
                Components::Gba => 0xe00000,
                Components::R => 0x100000,
                Components::Ra => 0x900000,
                Components::Rb => 0x500000,
                Components::Rba => 0xd00000,
                Components::Rg => 0x300000,
                Components::Rga => 0xb00000,
                Components::Rgb => 0x700000,
                Components::Rgba => 0xf00000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for Sust {
    const OPCODE: Opcode = Opcode::Sust;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Stores a texel's bits.
///
/// `SUST.D.byte_address.shape.store_cache.size.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct SustRaw {
    pub(crate) base: Word,
    pub(crate) data: Word,
    pub(crate) handle: Source,
    pub(crate) byte_address: bool,
    pub(crate) shape: SurfaceShape,
    pub(crate) store_cache: StoreCache,
    pub(crate) size: DataSize,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for SustRaw {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            data: Word::ZERO,
            handle: Source::ZERO,
            byte_address: false,
            shape: SurfaceShape::D1,
            store_cache: StoreCache::WriteBack,
            size: DataSize::B32,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl SustRaw {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb30000000000000;
        word |= self.base.bits() << 8;
        word |= self.data.bits();
        word |= handle.bits() << 39;
        word |= u64::from(self.byte_address) << 23;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.store_cache {
                StoreCache::Global => 0x1000000,
                StoreCache::Streaming => 0x2000000,
                StoreCache::WriteBack => 0x0,
                StoreCache::WriteThrough => 0x3000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x600000,
                DataSize::B32 => 0x400000,
                DataSize::B64 => 0x500000,
                DataSize::S16 => 0x300000,
                DataSize::S8 => 0x100000,
                DataSize::U16 => 0x200000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x700000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb38000000000000;
        word |= self.base.bits() << 8;
        word |= self.data.bits();
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.byte_address) << 23;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.store_cache {
                StoreCache::Global => 0x1000000,
                StoreCache::Streaming => 0x2000000,
                StoreCache::WriteBack => 0x0,
                StoreCache::WriteThrough => 0x3000000,
            };
        word
            |= match self.size {
                DataSize::B128 => 0x600000,
                DataSize::B32 => 0x400000,
                DataSize::B64 => 0x500000,
                DataSize::S16 => 0x300000,
                DataSize::S8 => 0x100000,
                DataSize::U16 => 0x200000,
                DataSize::U8 => 0x0,
                DataSize::Uniform128 => 0x700000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for SustRaw {
    const OPCODE: Opcode = Opcode::SustRaw;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Combines `b` with a texel atomically, and gives the old value.
///
/// `SUATOM.raw.byte_address.shape.atomic.atomic_type.untyped.out_of_bounds dest, [base], b, handle`
#[derive(Clone, Copy)]
pub(crate) struct Suatom {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) b: Word,
    pub(crate) handle: Source,
    pub(crate) raw: bool,
    pub(crate) byte_address: bool,
    pub(crate) shape: SurfaceShape,
    pub(crate) atomic: AtomicOperation,
    pub(crate) atomic_type: AtomicType,
    pub(crate) untyped: bool,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Suatom {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            b: Word::ZERO,
            handle: Source::ZERO,
            raw: false,
            byte_address: false,
            shape: SurfaceShape::D1,
            atomic: AtomicOperation::Add,
            atomic_type: AtomicType::U32,
            untyped: false,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl Suatom {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        if self.untyped {
            return None;
        }
        let mut word: u64 = 0xea60000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= self.b.bits() << 20;
        word |= handle.bits() << 39;
        word |= u64::from(self.raw) << 52;
        word |= u64::from(self.byte_address) << 28;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0xa0000000,
                AtomicOperation::Decrement => 0x80000000,
                AtomicOperation::Exchange => 0x100000000,
                AtomicOperation::Increment => 0x60000000,
                AtomicOperation::Max => 0x40000000,
                AtomicOperation::Min => 0x20000000,
                AtomicOperation::Or => 0xc0000000,
                AtomicOperation::SafeAdd => 0x140000000,
                AtomicOperation::Xor => 0xe0000000,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x4000000000,
                AtomicType::F32 => 0x3000000000,
                AtomicType::S32 => 0x1000000000,
                AtomicType::S64 => 0x5000000000,
                AtomicType::Sd32 => 0x6000000000,
                AtomicType::Sd64 => 0x7000000000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x2000000000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        if !self.raw {
            return None;
        }
        if self.untyped {
            return None;
        }
        let mut word: u64 = 0xea00000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.byte_address) << 28;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0xa0000000,
                AtomicOperation::Decrement => 0x80000000,
                AtomicOperation::Exchange => 0x100000000,
                AtomicOperation::Increment => 0x60000000,
                AtomicOperation::Max => 0x40000000,
                AtomicOperation::Min => 0x20000000,
                AtomicOperation::Or => 0xc0000000,
                AtomicOperation::SafeAdd => 0x140000000,
                AtomicOperation::Xor => 0xe0000000,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x20000000000000,
                AtomicType::F32 => 0x18000000000000,
                AtomicType::S32 => 0x8000000000000,
                AtomicType::S64 => 0x28000000000000,
                AtomicType::Sd32 => 0x30000000000000,
                AtomicType::Sd64 => 0x38000000000000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x10000000000000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        if self.atomic_type != AtomicType::U32 {
            return None;
        }
        if !self.untyped {
            return None;
        }
        let mut word: u64 = 0xea68000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.raw) << 52;
        word |= u64::from(self.byte_address) << 28;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0xa0000000,
                AtomicOperation::Decrement => 0x80000000,
                AtomicOperation::Exchange => 0x100000000,
                AtomicOperation::Increment => 0x60000000,
                AtomicOperation::Max => 0x40000000,
                AtomicOperation::Min => 0x20000000,
                AtomicOperation::Or => 0xc0000000,
                AtomicOperation::SafeAdd => 0x140000000,
                AtomicOperation::Xor => 0xe0000000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Suatom {
    const OPCODE: Opcode = Opcode::Suatom;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Stores the value after `b` to a texel that holds `b`, and gives the old value.
///
/// `SUATOM.raw.byte_address.shape.CAS.atomic_type.untyped.out_of_bounds dest, [base], b, handle`
#[derive(Clone, Copy)]
pub(crate) struct SuatomCas {
    pub(crate) dest: Word,
    pub(crate) base: Word,
    pub(crate) b: Word,
    pub(crate) handle: Source,
    pub(crate) raw: bool,
    pub(crate) byte_address: bool,
    pub(crate) shape: SurfaceShape,
    pub(crate) atomic_type: AtomicType,
    pub(crate) untyped: bool,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for SuatomCas {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            base: Word::ZERO,
            b: Word::ZERO,
            handle: Source::ZERO,
            raw: false,
            byte_address: false,
            shape: SurfaceShape::D1,
            atomic_type: AtomicType::U32,
            untyped: false,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl SuatomCas {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        if self.untyped {
            return None;
        }
        let mut word: u64 = 0xeac0000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= self.b.bits() << 20;
        word |= handle.bits() << 39;
        word |= u64::from(self.raw) << 52;
        word |= u64::from(self.byte_address) << 28;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x4000000000,
                AtomicType::F32 => 0x3000000000,
                AtomicType::S32 => 0x1000000000,
                AtomicType::S64 => 0x5000000000,
                AtomicType::Sd32 => 0x6000000000,
                AtomicType::Sd64 => 0x7000000000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x2000000000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        if !self.raw {
            return None;
        }
        if self.untyped {
            return None;
        }
        let mut word: u64 = 0xea80000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.byte_address) << 28;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x20000000000000,
                AtomicType::F32 => 0x18000000000000,
                AtomicType::S32 => 0x8000000000000,
                AtomicType::S64 => 0x28000000000000,
                AtomicType::Sd32 => 0x30000000000000,
                AtomicType::Sd64 => 0x38000000000000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x10000000000000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        if self.atomic_type != AtomicType::U32 {
            return None;
        }
        if !self.untyped {
            return None;
        }
        let mut word: u64 = 0xeac8000000000000;
        word |= self.dest.bits();
        word |= self.base.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.raw) << 52;
        word |= u64::from(self.byte_address) << 28;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.result(self.dest, 0);
        operands.source(self.base, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for SuatomCas {
    const OPCODE: Opcode = Opcode::SuatomCas;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Combines a value with a texel atomically.
///
/// `SURED.raw.byte_address.shape.atomic.atomic_type.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct Sured {
    pub(crate) base: Word,
    pub(crate) data: Word,
    pub(crate) handle: Source,
    pub(crate) raw: bool,
    pub(crate) byte_address: bool,
    pub(crate) shape: SurfaceShape,
    pub(crate) atomic: AtomicOperation,
    pub(crate) atomic_type: AtomicType,
    pub(crate) out_of_bounds: OutOfBounds,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Sured {
    #[inline]
    fn default() -> Self {
        Self {
            base: Word::ZERO,
            data: Word::ZERO,
            handle: Source::ZERO,
            raw: false,
            byte_address: false,
            shape: SurfaceShape::D1,
            atomic: AtomicOperation::Add,
            atomic_type: AtomicType::U32,
            out_of_bounds: OutOfBounds::Nearest,
        }
    }
}
impl Sured {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb40000000000000;
        word |= self.base.bits() << 8;
        word |= self.data.bits();
        word |= handle.bits() << 39;
        word |= u64::from(self.raw) << 52;
        word |= u64::from(self.byte_address) << 23;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0x5000000,
                AtomicOperation::Decrement => 0x4000000,
                AtomicOperation::Increment => 0x3000000,
                AtomicOperation::Max => 0x2000000,
                AtomicOperation::Min => 0x1000000,
                AtomicOperation::Or => 0x6000000,
                AtomicOperation::Xor => 0x7000000,
                _ => return None,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x400000,
                AtomicType::F32 => 0x300000,
                AtomicType::S32 => 0x100000,
                AtomicType::S64 => 0x500000,
                AtomicType::Sd32 => 0x600000,
                AtomicType::Sd64 => 0x700000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x200000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        operands.source(handle, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(handle) = self.handle else { return None };
        let mut word: u64 = 0xeb48000000000000;
        word |= self.base.bits() << 8;
        word |= self.data.bits();
        word |= unsigned(handle, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.raw) << 52;
        word |= u64::from(self.byte_address) << 23;
        word
            |= match self.shape {
                SurfaceShape::Array1d => 0x400000000,
                SurfaceShape::Array2d => 0x800000000,
                SurfaceShape::Buffer => 0x200000000,
                SurfaceShape::D1 => 0x0,
                SurfaceShape::D2 => 0x600000000,
                SurfaceShape::D3 => 0xa00000000,
            };
        word
            |= match self.atomic {
                AtomicOperation::Add => 0x0,
                AtomicOperation::And => 0x5000000,
                AtomicOperation::Decrement => 0x4000000,
                AtomicOperation::Increment => 0x3000000,
                AtomicOperation::Max => 0x2000000,
                AtomicOperation::Min => 0x1000000,
                AtomicOperation::Or => 0x6000000,
                AtomicOperation::Xor => 0x7000000,
                _ => return None,
            };
        word
            |= match self.atomic_type {
                AtomicType::F16x2 => 0x400000,
                AtomicType::F32 => 0x300000,
                AtomicType::S32 => 0x100000,
                AtomicType::S64 => 0x500000,
                AtomicType::Sd32 => 0x600000,
                AtomicType::Sd64 => 0x700000,
                AtomicType::U32 => 0x0,
                AtomicType::U64 => 0x200000,
            };
        word
            |= match self.out_of_bounds {
                OutOfBounds::Ignore => 0x0,
                OutOfBounds::Nearest => 0x2000000000000,
                OutOfBounds::Trap => 0x4000000000000,
            };
        operands.source(self.base, 8);
        operands.source(self.data, 0);
        Some(word)
    }
}
impl Encode for Sured {
    const OPCODE: Opcode = Opcode::Sured;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: state::GLOBAL,
        }
    }
}
/// Samples a texture.
///
/// `TEX.bindless.level.level_clamp.has_offset.depth_compare.no_divergence.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tex {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) shape: TextureShape,
    pub(crate) mask: u32,
    pub(crate) bindless: bool,
    pub(crate) level: Level,
    pub(crate) level_clamp: bool,
    pub(crate) has_offset: bool,
    pub(crate) depth_compare: bool,
    pub(crate) no_divergence: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Tex {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            shape: TextureShape::D1,
            mask: 15,
            bindless: false,
            level: Level::Automatic,
            level_clamp: false,
            has_offset: false,
            depth_compare: false,
            no_divergence: false,
            no_dependency: false,
        }
    }
}
impl Tex {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.bindless {
            return None;
        }
        let mut word: u64 = 0xc000000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word
            |= match self.level {
                Level::Automatic => 0x0,
                Level::Bias => 0x100000000000000,
                Level::BiasAverage => 0x300000000000000,
                Level::Explicit => 0x180000000000000,
                Level::ExplicitAverage => 0x380000000000000,
                Level::Zero => 0x80000000000000,
            };
        word |= u64::from(self.level_clamp) << 58;
        word |= u64::from(self.has_offset) << 54;
        word |= u64::from(self.depth_compare) << 50;
        word |= u64::from(self.no_divergence) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.index != 0 {
            return None;
        }
        if !self.bindless {
            return None;
        }
        let mut word: u64 = 0xde80000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word
            |= match self.level {
                Level::Automatic => 0x0,
                Level::Bias => 0x4000000000,
                Level::BiasAverage => 0xc000000000,
                Level::Explicit => 0x6000000000,
                Level::ExplicitAverage => 0xe000000000,
                Level::Zero => 0x2000000000,
            };
        word |= u64::from(self.level_clamp) << 40;
        word |= u64::from(self.has_offset) << 36;
        word |= u64::from(self.depth_compare) << 50;
        word |= u64::from(self.no_divergence) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Tex {
    const OPCODE: Opcode = Opcode::Tex;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Samples a texture, with few operands and two pairs of results.
///
/// `TEXS.half.sample.no_dependency second_dest, dest, a, b, index, sample, components`
#[derive(Clone, Copy)]
pub(crate) struct Texs {
    pub(crate) second_dest: Word,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) sample: ShortSample,
    pub(crate) components: Components,
    pub(crate) half: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Texs {
    #[inline]
    fn default() -> Self {
        Self {
            second_dest: Word::ZERO,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            sample: ShortSample::D1LevelZero,
            components: Components::Rgba,
            half: false,
            no_dependency: false,
        }
    }
}
impl Texs {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xd000000000000000;
        word |= self.second_dest.bits() << 28;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.sample {
                ShortSample::Array2d => 0xe0000000000000,
                ShortSample::Array2dLevelZero => 0x100000000000000,
                ShortSample::Array2dLevelZeroCompare => 0x120000000000000,
                ShortSample::Cube => 0x180000000000000,
                ShortSample::CubeLevel => 0x1a0000000000000,
                ShortSample::D1LevelZero => 0x0,
                ShortSample::D2 => 0x20000000000000,
                ShortSample::D2Compare => 0x80000000000000,
                ShortSample::D2Level => 0x60000000000000,
                ShortSample::D2LevelCompare => 0xa0000000000000,
                ShortSample::D2LevelZero => 0x40000000000000,
                ShortSample::D2LevelZeroCompare => 0xc0000000000000,
                ShortSample::D3 => 0x140000000000000,
                ShortSample::D3LevelZero => 0x160000000000000,
            };
        word
            |= match self.components {
                Components::A => 0xc000000000000,
                Components::B => 0x8000000000000,
                Components::Ba => 0x1c000000000000,
                Components::G => 0x4000000000000,
                Components::Ga => 0x18000000000000,
                Components::Gba => 0xc000000000000,
                Components::R => 0x0,
                Components::Ra => 0x14000000000000,
                Components::Rba => 0x8000000000000,
                Components::Rg => 0x10000000000000,
                Components::Rga => 0x4000000000000,
                Components::Rgb => 0x0,
                Components::Rgba => 0x10000000000000,
                _ => return None,
            };
        word
            |= match self.half {
                false => 0x800000000000000,
                true => 0x0,
            };
        word |= u64::from(self.no_dependency) << 49;
        if (word & 0xff0000000 == 0xff0000000)
            != matches!(
                self.components, Components::A | Components::B | Components::Ba |
                Components::G | Components::Ga | Components::R | Components::Ra |
                Components::Rg
            )
        {
            return None;
        }
        operands.result(self.second_dest, 28);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Texs {
    const OPCODE: Opcode = Opcode::Texs;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Fetches a texel.
///
/// `TLD.bindless.has_level.has_offset.multisample.clamp_coordinates.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tld {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) shape: TextureShape,
    pub(crate) mask: u32,
    pub(crate) bindless: bool,
    pub(crate) has_level: bool,
    pub(crate) has_offset: bool,
    pub(crate) multisample: bool,
    pub(crate) clamp_coordinates: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Tld {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            shape: TextureShape::D1,
            mask: 15,
            bindless: false,
            has_level: false,
            has_offset: false,
            multisample: false,
            clamp_coordinates: false,
            no_dependency: false,
        }
    }
}
impl Tld {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.bindless {
            return None;
        }
        let mut word: u64 = 0xdc00000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.has_level) << 55;
        word |= u64::from(self.has_offset) << 35;
        word |= u64::from(self.multisample) << 50;
        word |= u64::from(self.clamp_coordinates) << 54;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.index != 0 {
            return None;
        }
        if !self.bindless {
            return None;
        }
        let mut word: u64 = 0xdd00000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.has_level) << 55;
        word |= u64::from(self.has_offset) << 35;
        word |= u64::from(self.multisample) << 50;
        word |= u64::from(self.clamp_coordinates) << 54;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Tld {
    const OPCODE: Opcode = Opcode::Tld;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Fetches a texel, with few operands and two pairs of results.
///
/// `TLDS.half.fetch.no_dependency second_dest, dest, a, b, index, fetch, components`
#[derive(Clone, Copy)]
pub(crate) struct Tlds {
    pub(crate) second_dest: Word,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) fetch: ShortFetch,
    pub(crate) components: Components,
    pub(crate) half: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Tlds {
    #[inline]
    fn default() -> Self {
        Self {
            second_dest: Word::ZERO,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            fetch: ShortFetch::D1LevelZero,
            components: Components::Rgba,
            half: false,
            no_dependency: false,
        }
    }
}
impl Tlds {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xd200000000000000;
        word |= self.second_dest.bits() << 28;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.fetch {
                ShortFetch::Array2dLevelZero => 0x100000000000000,
                ShortFetch::D1Level => 0x20000000000000,
                ShortFetch::D1LevelZero => 0x0,
                ShortFetch::D2Level => 0xa0000000000000,
                ShortFetch::D2LevelOffset => 0x180000000000000,
                ShortFetch::D2LevelZero => 0x40000000000000,
                ShortFetch::D2LevelZeroOffset => 0x80000000000000,
                ShortFetch::D2Multisample => 0xc0000000000000,
                ShortFetch::D3LevelZero => 0xe0000000000000,
            };
        word
            |= match self.components {
                Components::A => 0xc000000000000,
                Components::B => 0x8000000000000,
                Components::Ba => 0x1c000000000000,
                Components::G => 0x4000000000000,
                Components::Ga => 0x18000000000000,
                Components::Gba => 0xc000000000000,
                Components::R => 0x0,
                Components::Ra => 0x14000000000000,
                Components::Rba => 0x8000000000000,
                Components::Rg => 0x10000000000000,
                Components::Rga => 0x4000000000000,
                Components::Rgb => 0x0,
                Components::Rgba => 0x10000000000000,
                _ => return None,
            };
        word
            |= match self.half {
                false => 0x800000000000000,
                true => 0x0,
            };
        word |= u64::from(self.no_dependency) << 49;
        if (word & 0xff0000000 == 0xff0000000)
            != matches!(
                self.components, Components::A | Components::B | Components::Ba |
                Components::G | Components::Ga | Components::R | Components::Ra |
                Components::Rg
            )
        {
            return None;
        }
        operands.result(self.second_dest, 28);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Tlds {
    const OPCODE: Opcode = Opcode::Tlds;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Gathers one component of four texels.
///
/// `TLD4.component.bindless.level_clamp.offsets.depth_compare.no_divergence.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tld4 {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) shape: TextureShape,
    pub(crate) mask: u32,
    pub(crate) component: Component,
    pub(crate) bindless: bool,
    pub(crate) level_clamp: bool,
    pub(crate) offsets: GatherOffsets,
    pub(crate) depth_compare: bool,
    pub(crate) no_divergence: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Tld4 {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            shape: TextureShape::D1,
            mask: 15,
            component: Component::R,
            bindless: false,
            level_clamp: false,
            offsets: GatherOffsets::None,
            depth_compare: false,
            no_divergence: false,
            no_dependency: false,
        }
    }
}
impl Tld4 {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.bindless {
            return None;
        }
        let mut word: u64 = 0xc800000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word
            |= match self.component {
                Component::A => 0x300000000000000,
                Component::B => 0x200000000000000,
                Component::G => 0x100000000000000,
                Component::R => 0x0,
            };
        word |= u64::from(self.level_clamp) << 58;
        word
            |= match self.offsets {
                GatherOffsets::None => 0x0,
                GatherOffsets::One => 0x40000000000000,
                GatherOffsets::PerTexel => 0x80000000000000,
            };
        word |= u64::from(self.depth_compare) << 50;
        word |= u64::from(self.no_divergence) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.index != 0 {
            return None;
        }
        if !self.bindless {
            return None;
        }
        let mut word: u64 = 0xdec0000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word
            |= match self.component {
                Component::A => 0xc000000000,
                Component::B => 0x8000000000,
                Component::G => 0x4000000000,
                Component::R => 0x0,
            };
        word |= u64::from(self.level_clamp) << 40;
        word
            |= match self.offsets {
                GatherOffsets::None => 0x0,
                GatherOffsets::One => 0x1000000000,
                GatherOffsets::PerTexel => 0x2000000000,
            };
        word |= u64::from(self.depth_compare) << 50;
        word |= u64::from(self.no_divergence) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Tld4 {
    const OPCODE: Opcode = Opcode::Tld4;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Gathers from a 2D texture, with few operands and two pairs of results.
///
/// `TLD4S.half.component.has_offset.depth_compare.no_dependency second_dest, dest, a, b, index`
#[derive(Clone, Copy)]
pub(crate) struct Tld4s {
    pub(crate) second_dest: Word,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) half: bool,
    pub(crate) component: Component,
    pub(crate) has_offset: bool,
    pub(crate) depth_compare: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Tld4s {
    #[inline]
    fn default() -> Self {
        Self {
            second_dest: Word::ZERO,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            half: false,
            component: Component::R,
            has_offset: false,
            depth_compare: false,
            no_dependency: false,
        }
    }
}
impl Tld4s {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xdf00000000000000;
        word |= self.second_dest.bits() << 28;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= u64::from(self.half) << 55;
        word
            |= match self.component {
                Component::A => 0x30000000000000,
                Component::B => 0x20000000000000,
                Component::G => 0x10000000000000,
                Component::R => 0x0,
            };
        word |= u64::from(self.has_offset) << 51;
        word |= u64::from(self.depth_compare) << 50;
        word |= u64::from(self.no_dependency) << 49;
        operands.result(self.second_dest, 28);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Tld4s {
    const OPCODE: Opcode = Opcode::Tld4s;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Samples a texture, with derivatives from operands.
///
/// `TXD.bindless.level_clamp.has_offset.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Txd {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) shape: TextureShape,
    pub(crate) mask: u32,
    pub(crate) bindless: bool,
    pub(crate) level_clamp: bool,
    pub(crate) has_offset: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Txd {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            shape: TextureShape::D1,
            mask: 15,
            bindless: false,
            level_clamp: false,
            has_offset: false,
            no_dependency: false,
        }
    }
}
impl Txd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.bindless {
            return None;
        }
        let mut word: u64 = 0xde00000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.level_clamp) << 50;
        word |= u64::from(self.has_offset) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.index != 0 {
            return None;
        }
        if !self.bindless {
            return None;
        }
        let mut word: u64 = 0xde40000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 51)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.level_clamp) << 50;
        word |= u64::from(self.has_offset) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.truth_result(self.dest_predicate, 51, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Txd {
    const OPCODE: Opcode = Opcode::Txd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Gives the level of detail that a sample would use.
///
/// `TMML.bindless.LOD.no_divergence.no_dependency dest, a, b?, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tmml {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) index: u32,
    pub(crate) shape: TextureShape,
    pub(crate) mask: u32,
    pub(crate) bindless: bool,
    pub(crate) no_divergence: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Tmml {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            index: 0,
            shape: TextureShape::D1,
            mask: 15,
            bindless: false,
            no_divergence: false,
            no_dependency: false,
        }
    }
}
impl Tmml {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.bindless {
            return None;
        }
        let mut word: u64 = 0xdf58000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.no_divergence) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.index != 0 {
            return None;
        }
        if !self.bindless {
            return None;
        }
        let mut word: u64 = 0xdf60000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word
            |= match self.shape {
                TextureShape::Array1d => 0x10000000,
                TextureShape::Array2d => 0x30000000,
                TextureShape::Array3d => 0x50000000,
                TextureShape::ArrayCube => 0x70000000,
                TextureShape::Cube => 0x60000000,
                TextureShape::D1 => 0x0,
                TextureShape::D2 => 0x20000000,
                TextureShape::D3 => 0x40000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.no_divergence) << 35;
        word |= u64::from(self.no_dependency) << 49;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Tmml {
    const OPCODE: Opcode = Opcode::Tmml;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Reads a texture's or a sampler's header.
///
/// `TXQ.bindless.no_dependency dest, a, query, index, mask`
#[derive(Clone, Copy)]
pub(crate) struct Txq {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) query: TextureQuery,
    pub(crate) index: u32,
    pub(crate) mask: u32,
    pub(crate) bindless: bool,
    pub(crate) no_dependency: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Txq {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            query: TextureQuery::Size,
            index: 0,
            mask: 15,
            bindless: false,
            no_dependency: false,
        }
    }
}
impl Txq {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        if self.bindless {
            return None;
        }
        let mut word: u64 = 0xdf48000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= match self.query {
                TextureQuery::BorderColor => 0x5800000,
                TextureQuery::Filter => 0x4000000,
                TextureQuery::Lod => 0x4800000,
                TextureQuery::SamplePosition => 0x1400000,
                TextureQuery::Size => 0x400000,
                TextureQuery::Type => 0x800000,
                TextureQuery::Wrap => 0x5000000,
            };
        word |= unsigned(self.index, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 36)?;
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.no_dependency) << 49;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        if self.index != 0 {
            return None;
        }
        if !self.bindless {
            return None;
        }
        let mut word: u64 = 0xdf50000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word
            |= match self.query {
                TextureQuery::BorderColor => 0x5800000,
                TextureQuery::Filter => 0x4000000,
                TextureQuery::Lod => 0x4800000,
                TextureQuery::SamplePosition => 0x1400000,
                TextureQuery::Size => 0x400000,
                TextureQuery::Type => 0x800000,
                TextureQuery::Wrap => 0x5000000,
            };
        word |= unsigned(self.mask, 0, 4).map(|bits| u64::from(bits & 0xf) << 31)?;
        word |= u64::from(self.no_dependency) << 49;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Txq {
    const OPCODE: Opcode = Opcode::Txq;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands).or_else(|| self.form_1(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects { reads: 0, writes: 0 }
    }
}
/// Reads `a` from another lane. `c` holds the limit and the segment mask. The predicate says in range.
///
/// `SHFL.shuffle dest_predicate, dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Shfl {
    pub(crate) dest_predicate: Truth,
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Source,
    pub(crate) c: Source,
    pub(crate) shuffle: Shuffle,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Shfl {
    #[inline]
    fn default() -> Self {
        Self {
            dest_predicate: Truth::TRUE,
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Source::ZERO,
            c: Source::ZERO,
            shuffle: Shuffle::Index,
        }
    }
}
impl Shfl {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0xef10000000000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= c.bits() << 39;
        word
            |= match self.shuffle {
                Shuffle::Butterfly => 0xc0000000,
                Shuffle::Down => 0x80000000,
                Shuffle::Index => 0x0,
                Shuffle::Up => 0x40000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Word(c) = self.c else { return None };
        let mut word: u64 = 0xef10000010000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 5).map(|bits| u64::from(bits & 0x1f) << 20)?;
        word |= c.bits() << 39;
        word
            |= match self.shuffle {
                Shuffle::Butterfly => 0xc0000000,
                Shuffle::Down => 0x80000000,
                Shuffle::Index => 0x0,
                Shuffle::Up => 0x40000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(c, 39);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(b) = self.b else { return None };
        let Source::Immediate(c) = self.c else { return None };
        let mut word: u64 = 0xef10000020000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= b.bits() << 20;
        word |= unsigned(c, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 34)?;
        word
            |= match self.shuffle {
                Shuffle::Butterfly => 0xc0000000,
                Shuffle::Down => 0x80000000,
                Shuffle::Index => 0x0,
                Shuffle::Up => 0x40000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(b, 20);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(b) = self.b else { return None };
        let Source::Immediate(c) = self.c else { return None };
        let mut word: u64 = 0xef10000030000000;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 48)?;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= unsigned(b, 0, 5).map(|bits| u64::from(bits & 0x1f) << 20)?;
        word |= unsigned(c, 0, 13).map(|bits| u64::from(bits & 0x1fff) << 34)?;
        word
            |= match self.shuffle {
                Shuffle::Butterfly => 0xc0000000,
                Shuffle::Down => 0x80000000,
                Shuffle::Index => 0x0,
                Shuffle::Up => 0x40000000,
            };
        operands.truth_result(self.dest_predicate, 48, false);
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        Some(word)
    }
}
impl Encode for Shfl {
    const OPCODE: Opcode = Opcode::Shfl;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Polls a predicate across the warp. `dest` gets the ballot.
///
/// `VOTE.poll dest?, dest_predicate, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Vote {
    pub(crate) dest: Word,
    pub(crate) dest_predicate: Truth,
    pub(crate) predicate: Truth,
    pub(crate) poll: Poll,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Vote {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            dest_predicate: Truth::TRUE,
            predicate: Truth::TRUE,
            poll: Poll::All,
        }
    }
}
impl Vote {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x50d8000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 45)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.poll {
                Poll::All => 0x0,
                Poll::Any => 0x1000000000000,
                Poll::Equal => 0x2000000000000,
            };
        operands.result(self.dest, 0);
        operands.truth_result(self.dest_predicate, 45, false);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Vote {
    const OPCODE: Opcode = Opcode::Vote;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: 0,
        }
    }
}
/// Adds two floats, with signs that depend on the lane in the quad.
///
/// `FSWZADD.ftz.rounding.no_divergence dest.write_flags, a, b, pattern`
#[derive(Clone, Copy)]
pub(crate) struct Fswzadd {
    pub(crate) dest: Word,
    pub(crate) a: Word,
    pub(crate) b: Word,
    pub(crate) pattern: u32,
    pub(crate) write_flags: bool,
    pub(crate) ftz: bool,
    pub(crate) rounding: Rounding,
    pub(crate) no_divergence: bool,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Fswzadd {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            a: Word::ZERO,
            b: Word::ZERO,
            pattern: 0,
            write_flags: false,
            ftz: false,
            rounding: Rounding::Nearest,
            no_divergence: false,
        }
    }
}
impl Fswzadd {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0x50f8000000000000;
        word |= self.dest.bits();
        word |= self.a.bits() << 8;
        word |= self.b.bits() << 20;
        word |= unsigned(self.pattern, 0, 8).map(|bits| u64::from(bits & 0xff) << 28)?;
        word |= u64::from(self.write_flags) << 47;
        word |= u64::from(self.ftz) << 44;
        word
            |= match self.rounding {
                Rounding::Down => 0x8000000000,
                Rounding::Nearest => 0x0,
                Rounding::TowardZero => 0x18000000000,
                Rounding::Up => 0x10000000000,
            };
        word |= u64::from(self.no_divergence) << 38;
        operands.result(self.dest, 0);
        operands.source(self.a, 8);
        operands.source(self.b, 20);
        Some(word)
    }
}
impl Encode for Fswzadd {
    const OPCODE: Opcode = Opcode::Fswzadd;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: state::LANES,
            writes: if self.write_flags { state::FLAGS } else { 0 },
        }
    }
}
/// Meets the other threads of the workgroup.
///
/// `BAR.barrier_mode barrier, threads?, predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    pub(crate) barrier: Source,
    pub(crate) threads: Source,
    pub(crate) predicate: Truth,
    pub(crate) barrier_mode: BarrierMode,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for Bar {
    #[inline]
    fn default() -> Self {
        Self {
            barrier: Source::ZERO,
            threads: Source::ZERO,
            predicate: Truth::TRUE,
            barrier_mode: BarrierMode::Sync,
        }
    }
}
impl Bar {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(barrier) = self.barrier else { return None };
        let Source::Immediate(threads) = self.threads else { return None };
        let mut word: u64 = 0xf0a8180000000000;
        word |= unsigned(barrier, 0, 8).map(|bits| u64::from(bits & 0xff) << 8)?;
        word |= unsigned(threads, 0, 12).map(|bits| u64::from(bits & 0xfff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.barrier_mode {
                BarrierMode::All => 0xa00000000,
                BarrierMode::Any => 0x1200000000,
                BarrierMode::Arrive => 0x100000000,
                BarrierMode::Count => 0x200000000,
                BarrierMode::Scan => 0x300000000,
                BarrierMode::Sync => 0x0,
                BarrierMode::SyncAll => 0x400000000,
            };
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_1(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Immediate(barrier) = self.barrier else { return None };
        let Source::Word(threads) = self.threads else { return None };
        let mut word: u64 = 0xf0a8100000000000;
        word |= unsigned(barrier, 0, 8).map(|bits| u64::from(bits & 0xff) << 8)?;
        word |= threads.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.barrier_mode {
                BarrierMode::All => 0xa00000000,
                BarrierMode::Any => 0x1200000000,
                BarrierMode::Arrive => 0x100000000,
                BarrierMode::Count => 0x200000000,
                BarrierMode::Scan => 0x300000000,
                BarrierMode::Sync => 0x0,
                BarrierMode::SyncAll => 0x400000000,
            };
        operands.source(threads, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_2(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(barrier) = self.barrier else { return None };
        let Source::Immediate(threads) = self.threads else { return None };
        let mut word: u64 = 0xf0a8080000000000;
        word |= barrier.bits() << 8;
        word |= unsigned(threads, 0, 12).map(|bits| u64::from(bits & 0xfff) << 20)?;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.barrier_mode {
                BarrierMode::All => 0xa00000000,
                BarrierMode::Any => 0x1200000000,
                BarrierMode::Arrive => 0x100000000,
                BarrierMode::Count => 0x200000000,
                BarrierMode::Scan => 0x300000000,
                BarrierMode::Sync => 0x0,
                BarrierMode::SyncAll => 0x400000000,
            };
        operands.source(barrier, 8);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
    #[inline]
    fn form_3(&self, operands: &mut Operands) -> Option<u64> {
        let Source::Word(barrier) = self.barrier else { return None };
        let Source::Word(threads) = self.threads else { return None };
        let mut word: u64 = 0xf0a8000000000000;
        word |= barrier.bits() << 8;
        word |= threads.bits() << 20;
        word
            |= unsigned(self.predicate.bits(), 0, 4)
                .map(|bits| u64::from(bits & 0xf) << 39)?;
        word
            |= match self.barrier_mode {
                BarrierMode::All => 0xa00000000,
                BarrierMode::Any => 0x1200000000,
                BarrierMode::Arrive => 0x100000000,
                BarrierMode::Count => 0x200000000,
                BarrierMode::Scan => 0x300000000,
                BarrierMode::Sync => 0x0,
                BarrierMode::SyncAll => 0x400000000,
            };
        operands.source(barrier, 8);
        operands.source(threads, 20);
        operands.truth(self.predicate, 39, false);
        Some(word)
    }
}
impl Encode for Bar {
    const OPCODE: Opcode = Opcode::Bar;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
            .or_else(|| self.form_1(operands))
            .or_else(|| self.form_2(operands))
            .or_else(|| self.form_3(operands))
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LOCAL | state::SHARED | state::GLOBAL | state::OUTPUTS
                | state::LANES,
        }
    }
}
/// Reads the result of a barrier's reduction, or its state.
///
/// `B2R.state dest, barrier_number?, dest_predicate?`
#[derive(Clone, Copy)]
pub(crate) struct B2r {
    pub(crate) dest: Word,
    pub(crate) barrier_number: u32,
    pub(crate) dest_predicate: Truth,
    pub(crate) state: BarrierState,
}
#[allow(clippy::derivable_impls, reason = "written alike for every entry")]
impl Default for B2r {
    #[inline]
    fn default() -> Self {
        Self {
            dest: Word::ZERO,
            barrier_number: 255,
            dest_predicate: Truth::TRUE,
            state: BarrierState::Barrier,
        }
    }
}
impl B2r {
    #[inline]
    fn form_0(&self, operands: &mut Operands) -> Option<u64> {
        let mut word: u64 = 0xf0b8000000000000;
        word |= self.dest.bits();
        word
            |= unsigned(self.barrier_number, 0, 8)
                .map(|bits| u64::from(bits & 0xff) << 8)?;
        word
            |= unsigned(self.dest_predicate.bits(), 0, 3)
                .map(|bits| u64::from(bits & 0x7) << 45)?;
        word
            |= match self.state {
                BarrierState::Barrier => 0x0,
                BarrierState::Result => 0x100000000,
                BarrierState::Warp => 0x200000000,
            };
        operands.result(self.dest, 0);
        operands.truth_result(self.dest_predicate, 45, false);
        Some(word)
    }
}
impl Encode for B2r {
    const OPCODE: Opcode = Opcode::B2r;
    const IS_GUARDED: bool = true;
    #[inline]
    fn encode(&self, operands: &mut Operands) -> Option<u64> {
        self.form_0(operands)
    }
    #[inline]
    fn effects(&self) -> Effects {
        Effects {
            reads: 0,
            writes: state::LOCAL | state::SHARED | state::GLOBAL | state::OUTPUTS
                | state::LANES,
        }
    }
}
