// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! Each instruction's operands and modifiers, as its lifter gets them.
#![allow(clippy::if_same_then_else, clippy::needless_bool, reason = "one branch a form")]
use super::super::decode::Decoded;
use super::super::operand::{Source, UniformRegister};
use crate::sass::operand::{Predicate, Register, Target};
use crate::sass::operand::{bits, refused, reserved, sign_extend};
use super::layout::Word;
use super::modifiers::*;
use crate::Result;
/// Loads attributes.
///
/// `ALD.output.patch.physical.attribute_size dest, a[base+offset], vertex?`
#[derive(Clone, Copy)]
pub(crate) struct Ald {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The vertex's handle, or in a geometry shader's store the state that OUT gave.
    pub(crate) vertex: Register,
    /// The address is among the stage's outputs.
    pub(crate) output: bool,
    /// The attribute belongs to the patch.
    pub(crate) patch: bool,
    /// How many words are moved.
    pub(crate) attribute_size: AttributeSize,
}
impl Ald {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            offset: u32::cast_signed(bits(word, 40, 10)),
            vertex: Register::from_bits(bits(word, 32, 8)),
            output: bits(word, 79, 1) != 0,
            patch: bits(word, 76, 1) != 0,
            attribute_size: AttributeSize::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("attribute_size"))?,
        })
    }
}
/// Stores attributes.
///
/// `AST.patch.physical.attribute_size a[base+offset], data, vertex?`
#[derive(Clone, Copy)]
pub(crate) struct Ast {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// The attribute belongs to the patch.
    pub(crate) patch: bool,
    /// How many words are moved.
    pub(crate) attribute_size: AttributeSize,
}
impl Ast {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            offset: u32::cast_signed(bits(word, 40, 10)),
            data: Register::from_bits(bits(word, 32, 8)),
            patch: bits(word, 76, 1) != 0,
            attribute_size: AttributeSize::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("attribute_size"))?,
        })
    }
}
/// Turns an attribute's address into the one that an indexed access takes.
///
/// `AL2P.output.attribute_size dest, a[base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Al2p {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
}
impl Al2p {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            offset: u32::cast_signed(bits(word, 40, 10)),
        })
    }
}
/// Interpolates an attribute. One with perspective comes divided by w.
///
/// `IPA.mode.location dest, dest_predicate?, a[offset], sample_offset?`
#[derive(Clone, Copy)]
pub(crate) struct Ipa {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The offset from the pixel's centre, as two fixed-point halves.
    pub(crate) sample_offset: Register,
    /// What the result is.
    pub(crate) mode: InterpolationMode,
    /// Where the attribute is evaluated.
    pub(crate) location: SampleLocation,
}
impl Ipa {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            offset: u32::cast_signed(bits(word, 64, 8) << 2),
            sample_offset: Register::from_bits(bits(word, 32, 8)),
            mode: match bits(word, 78, 2) {
                0 => InterpolationMode::Pass,
                1 => InterpolationMode::Constant,
                2 => InterpolationMode::StateControlled,
                _ => return Err(reserved("mode")),
            },
            location: SampleLocation::from_bits(bits(word, 76, 2))
                .ok_or_else(|| reserved("location"))?,
        })
    }
}
/// Reads a fact about the pixel's samples.
///
/// `PIXLD.pixel_query dest, dest_predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Pixld {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// What is read.
    pub(crate) pixel_query: PixelQuery,
}
impl Pixld {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            pixel_query: match bits(word, 78, 3) {
                0 => PixelQuery::SampleCount,
                1 => PixelQuery::CoverageMask,
                2 => PixelQuery::CentroidOffset,
                3 => PixelQuery::SampleIndex,
                _ => return Err(reserved("pixel_query")),
            },
        })
    }
}
/// Reads the buffer between stages: usually a vertex's handle.
///
/// `ISBERD.output.region.skew.stage_size dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Isberd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
}
impl Isberd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let region: StageRegion = StageRegion::from_bits(bits(word, 76, 2))
            .ok_or_else(|| reserved("region"))?;
        if region != StageRegion::VertexMap {
            return Err(
                refused(
                    "region",
                    "no public source gives the layout of any region but the map of vertices",
                ),
            );
        }
        let skew: bool = bits(word, 78, 1) != 0;
        if skew {
            return Err(
                refused("skew", "no public source says what a lane's own offset is"),
            );
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            offset: u32::cast_signed(bits(word, 40, 16)),
        })
    }
}
/// Emits a vertex or ends a strip, in the stream `b`. With neither it closes the output.
///
/// `OUT.emit.cut dest, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Out {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Emits a vertex.
    pub(crate) emit: bool,
    /// Ends the strip, after any vertex.
    pub(crate) cut: bool,
}
impl Out {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            emit: bits(word, 78, 1) != 0,
            cut: bits(word, 79, 1) != 0,
        })
    }
}
/// Converts a float to another format.
///
/// `F2F.ftz.to_float.from_float.rounding dest, -|b|.high_b`
#[derive(Clone, Copy)]
pub(crate) struct F2f {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// A half is in the high half of `b`.
    pub(crate) high_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// The format of the result.
    pub(crate) to_float: FloatType,
    /// The format of `b`. An immediate is a double's high word.
    pub(crate) from_float: FloatType,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl F2f {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, high_b, to_float, from_float) = if word & 0x810
            == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x80000000000000000000a10 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x610 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x410 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x80000000000000000000a10 == 0x80000000000000000000a00 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x3000000000000000000800 == 0x3000000000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::from_bits(bits(word, 75, 2))
                    .ok_or_else(|| reserved("to_float"))?,
                FloatType::F64,
            )
        } else if word & 0x83000000000000000000200 == 0x3000000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::from_bits(bits(word, 75, 2))
                    .ok_or_else(|| reserved("to_float"))?,
                FloatType::F64,
            )
        } else if word & 0x3000000000000000000600 == 0x3000000000000000000000 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                FloatType::from_bits(bits(word, 75, 2))
                    .ok_or_else(|| reserved("to_float"))?,
                FloatType::F64,
            )
        } else if word & 0x3000000000000000000400 == 0x3000000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::from_bits(bits(word, 75, 2))
                    .ok_or_else(|| reserved("to_float"))?,
                FloatType::F64,
            )
        } else if word & 0x3000000000000000000000 == 0x3000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::from_bits(bits(word, 75, 2))
                    .ok_or_else(|| reserved("to_float"))?,
                FloatType::F64,
            )
        } else if word & 0x2000000000000000000800 == 0x2000000000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F32,
            )
        } else if word & 0x82000000000000000000200 == 0x2000000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000600 == 0x2000000000000000000000 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                FloatType::F64,
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000400 == 0x2000000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000000 == 0x2000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F32,
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F16,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F16,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                FloatType::F64,
                FloatType::F16,
            )
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F16,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
                FloatType::F16,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            negate_b,
            absolute_b,
            high_b,
            ftz: bits(word, 80, 1) != 0,
            to_float,
            from_float,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Rounds a float to an integer, in the same format.
///
/// `FRND.ftz.format.integer_rounding dest, -|b|.high_b`
#[derive(Clone, Copy)]
pub(crate) struct Frnd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// A half is in the high half of `b`.
    pub(crate) high_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// The format of `b` and of the result.
    pub(crate) format: FloatType,
    /// Which integer is taken.
    pub(crate) integer_rounding: IntegerRounding,
}
impl Frnd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, high_b, format) = if word
            & 0x3000000000000000000800 == 0x2000000000000000000000
        {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F32,
            )
        } else if word & 0x83000000000000000000200 == 0x2000000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F32,
            )
        } else if word & 0x3000000000000000000600 == 0x2000000000000000000000 {
            (Source::Immediate(bits(word, 32, 32)), false, false, false, FloatType::F32)
        } else if word & 0x3000000000000000000400 == 0x2000000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F32,
            )
        } else if word & 0x3000000000000000000000 == 0x2000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F16,
            )
        } else if word & 0x82000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F16,
            )
        } else if word & 0x2000000000000000000600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, false, FloatType::F16)
        } else if word & 0x2000000000000000000400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F16,
            )
        } else if word & 0x2000000000000000000000 == 0x0 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F16,
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, false, FloatType::F64)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                FloatType::F64,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            negate_b,
            absolute_b,
            high_b,
            ftz: bits(word, 80, 1) != 0,
            format,
            integer_rounding: IntegerRounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("integer_rounding"))?,
        })
    }
}
/// Converts a float to an integer, clamping it.
///
/// `F2I.ftz.to_integer.from_float.integer_rounding.nan_to_zero dest, -|b|.high_b`
#[derive(Clone, Copy)]
pub(crate) struct F2i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// A half is in the high half of `b`.
    pub(crate) high_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// The format of the result.
    pub(crate) to_integer: IntegerType,
    /// The format of `b`. An immediate is a double's high word.
    pub(crate) from_float: FloatType,
    /// Which integer is taken.
    pub(crate) integer_rounding: IntegerRounding,
}
impl F2i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, high_b, to_integer, from_float) = if word & 0x810
            == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) | bits(word, 72, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("to_integer")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x80000000000000000000a10 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) | bits(word, 72, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("to_integer")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x610 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                match bits(word, 75, 2) | bits(word, 72, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("to_integer")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x410 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) | bits(word, 72, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("to_integer")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x80000000000000000000a10 == 0x80000000000000000000a00 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 75, 2) | bits(word, 72, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("to_integer")),
                },
                match bits(word, 84, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("from_float")),
                },
            )
        } else if word & 0x3000000000000000000800 == 0x3000000000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                IntegerType::from_bits(bits(word, 75, 2) | bits(word, 72, 1) << 2)
                    .ok_or_else(|| reserved("to_integer"))?,
                FloatType::F64,
            )
        } else if word & 0x83000000000000000000200 == 0x3000000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                IntegerType::from_bits(bits(word, 75, 2) | bits(word, 72, 1) << 2)
                    .ok_or_else(|| reserved("to_integer"))?,
                FloatType::F64,
            )
        } else if word & 0x3000000000000000000600 == 0x3000000000000000000000 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                IntegerType::from_bits(bits(word, 75, 2) | bits(word, 72, 1) << 2)
                    .ok_or_else(|| reserved("to_integer"))?,
                FloatType::F64,
            )
        } else if word & 0x3000000000000000000400 == 0x3000000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                IntegerType::from_bits(bits(word, 75, 2) | bits(word, 72, 1) << 2)
                    .ok_or_else(|| reserved("to_integer"))?,
                FloatType::F64,
            )
        } else if word & 0x3000000000000000000000 == 0x3000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                IntegerType::from_bits(bits(word, 75, 2) | bits(word, 72, 1) << 2)
                    .ok_or_else(|| reserved("to_integer"))?,
                FloatType::F64,
            )
        } else if word & 0x2000000000000000000800 == 0x2000000000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F32,
            )
        } else if word & 0x82000000000000000000200 == 0x2000000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000600 == 0x2000000000000000000000 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000400 == 0x2000000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F32,
            )
        } else if word & 0x2000000000000000000000 == 0x2000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F32,
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F16,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F16,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                false,
                false,
                false,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F16,
            )
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F16,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
                match bits(word, 72, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("to_integer")),
                },
                FloatType::F16,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            negate_b,
            absolute_b,
            high_b,
            ftz: bits(word, 80, 1) != 0,
            to_integer,
            from_float,
            integer_rounding: IntegerRounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("integer_rounding"))?,
        })
    }
}
/// Converts an integer to a float.
///
/// `I2F.to_float.from_integer.rounding dest, b.byte`
#[derive(Clone, Copy)]
pub(crate) struct I2f {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Which byte of the register is meant.
    pub(crate) byte: Byte,
    /// The format of the result.
    pub(crate) to_float: FloatType,
    /// The format of `b`.
    pub(crate) from_integer: IntegerType,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl I2f {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, byte, to_float, from_integer) = if word & 0x810 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) | bits(word, 74, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x80000000000000000000a10 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) | bits(word, 74, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x610 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Byte::B0,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) | bits(word, 74, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x410 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) | bits(word, 74, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x80000000000000000000a10 == 0x80000000000000000000a00 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                match bits(word, 75, 2) {
                    1 => FloatType::F16,
                    2 => FloatType::F32,
                    _ => return Err(reserved("to_float")),
                },
                match bits(word, 84, 2) | bits(word, 74, 1) << 2 {
                    0 => IntegerType::U8,
                    1 => IntegerType::U16,
                    2 => IntegerType::U32,
                    4 => IntegerType::S8,
                    5 => IntegerType::S16,
                    6 => IntegerType::S32,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x18000000000000000800 == 0x18000000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F64,
                IntegerType::from_bits(bits(word, 84, 2) | bits(word, 74, 1) << 2)
                    .ok_or_else(|| reserved("from_integer"))?,
            )
        } else if word & 0x80018000000000000000200 == 0x18000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F64,
                IntegerType::from_bits(bits(word, 84, 2) | bits(word, 74, 1) << 2)
                    .ok_or_else(|| reserved("from_integer"))?,
            )
        } else if word & 0x18000000000000000600 == 0x18000000000000000000 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Byte::B0,
                FloatType::F64,
                IntegerType::from_bits(bits(word, 84, 2) | bits(word, 74, 1) << 2)
                    .ok_or_else(|| reserved("from_integer"))?,
            )
        } else if word & 0x18000000000000000400 == 0x18000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F64,
                IntegerType::from_bits(bits(word, 84, 2) | bits(word, 74, 1) << 2)
                    .ok_or_else(|| reserved("from_integer"))?,
            )
        } else if word & 0x18000000000000000000 == 0x18000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F64,
                IntegerType::from_bits(bits(word, 84, 2) | bits(word, 74, 1) << 2)
                    .ok_or_else(|| reserved("from_integer"))?,
            )
        } else if word & 0x10000000000000000800 == 0x10000000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F32,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x80010000000000000000200 == 0x10000000000000000200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F32,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x10000000000000000600 == 0x10000000000000000000 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Byte::B0,
                FloatType::F32,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x10000000000000000400 == 0x10000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F32,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x10000000000000000000 == 0x10000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F32,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F16,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F16,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Byte::B0,
                FloatType::F16,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F16,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Byte::from_bits(bits(word, 60, 2)).ok_or_else(|| reserved("byte"))?,
                FloatType::F16,
                match bits(word, 74, 1) {
                    0 => IntegerType::U64,
                    1 => IntegerType::S64,
                    _ => return Err(reserved("from_integer")),
                },
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            byte,
            to_float,
            from_integer,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Converts a word to a float, in the arithmetic unit.
///
/// `I2FP.F32.signed.rounding dest, b`
#[derive(Clone, Copy)]
pub(crate) struct I2fp {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl I2fp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            signed: bits(word, 74, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Converts two floats to halves, and packs them with `a` high.
///
/// `F2FP.PACK_AB.rounding dest, |a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct F2fp {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl F2fp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            rounding: Rounding::from_bits(bits(word, 79, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Converts two floats to halves, and packs them with `a` high. It works on uniform registers and predicates.
///
/// `UF2FP.PACK_AB.rounding dest, |a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Uf2fp {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Uf2fp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            rounding: Rounding::from_bits(bits(word, 79, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Adds two doubles.
///
/// `DADD.rounding dest, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Dadd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Dadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x80000000000000000000600 == 0x600 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0xa00 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x800 == 0x800 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x400 == 0x400 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Multiplies two doubles.
///
/// `DMUL.rounding dest, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Dmul {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Dmul {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Computes `a * b + c` on doubles, rounding once.
///
/// `DFMA.rounding dest, -|a|, -|b|, -|c|`
#[derive(Clone, Copy)]
pub(crate) struct Dfma {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Takes the magnitude of `c`, before any negation.
    pub(crate) absolute_c: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Dfma {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c, negate_b, absolute_b, negate_c, absolute_c) = if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                false,
                false,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000c00 == 0x80000000000000000000800 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0xa00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(bits(word, 32, 32)),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                false,
                false,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            negate_c,
            absolute_c,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Compares two doubles, into predicates.
///
/// `DSETP.comparison.combine dest_predicate, dest_complement, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Dsetp {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Dsetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x400 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0xa00 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x800 == 0x800 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest_complement: Predicate::from_bits(bits(word, 84, 3)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            comparison: FloatComparison::from_bits(bits(word, 76, 4))
                .ok_or_else(|| reserved("comparison"))?,
            combine: Combination::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Adds two floats.
///
/// `FADD.ftz.rounding.saturate dest, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Fadd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Fadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x400 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0xa00 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x800 == 0x800 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            ftz: bits(word, 80, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
            saturate: bits(word, 77, 1) != 0,
        })
    }
}
/// Multiplies two floats.
///
/// `FMUL.denormals.scale.rounding.saturate dest, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Fmul {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Scales the product.
    pub(crate) scale: Scale,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Fmul {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            denormals: Denormals::from_bits(bits(word, 80, 1) | bits(word, 76, 1) << 1)
                .ok_or_else(|| reserved("denormals"))?,
            scale: match bits(word, 84, 3) {
                1 => Scale::Divide8,
                2 => Scale::Divide4,
                3 => Scale::Divide2,
                4 => Scale::None,
                5 => Scale::Multiply2,
                6 => Scale::Multiply4,
                7 => Scale::Multiply8,
                _ => return Err(reserved("scale")),
            },
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
            saturate: bits(word, 77, 1) != 0,
        })
    }
}
/// Computes `a * b + c`, rounding once.
///
/// `FFMA.denormals.rounding.saturate dest, -|a|, -|b|, -|c|`
#[derive(Clone, Copy)]
pub(crate) struct Ffma {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Takes the magnitude of `c`, before any negation.
    pub(crate) absolute_c: bool,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Ffma {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c, negate_b, absolute_b, negate_c, absolute_c) = if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                false,
                false,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000c00 == 0x80000000000000000000800 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0xa00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(bits(word, 32, 32)),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                false,
                false,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 75, 1) != 0,
                bits(word, 74, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            negate_c,
            absolute_c,
            denormals: Denormals::from_bits(bits(word, 80, 1) | bits(word, 76, 1) << 1)
                .ok_or_else(|| reserved("denormals"))?,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
            saturate: bits(word, 77, 1) != 0,
        })
    }
}
/// Takes the lesser float if the predicate holds, else the greater. A NaN loses, unless it is kept.
///
/// `FMNMX.ftz.keeps_nan.xor_sign dest, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fmnmx {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// A NaN wins.
    pub(crate) keeps_nan: bool,
}
impl Fmnmx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let xor_sign: bool = bits(word, 82, 1) != 0;
        if xor_sign {
            return Err(
                refused(
                    "xor_sign",
                    "no source says whether the signs are taken before the bars",
                ),
            );
        }
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            ftz: bits(word, 80, 1) != 0,
            keeps_nan: bits(word, 81, 1) != 0,
        })
    }
}
/// Takes the float `a` if the predicate holds, else `b`.
///
/// `FSEL dest, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fsel {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
}
impl Fsel {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
        })
    }
}
/// Compares two floats, and gives 1.0 or 0.
///
/// `FSET.BF.comparison.ftz.combine dest, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fset {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Fset {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            comparison: FloatComparison::from_bits(bits(word, 76, 4))
                .ok_or_else(|| reserved("comparison"))?,
            ftz: bits(word, 80, 1) != 0,
            combine: Combination::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Compares two floats, into predicates.
///
/// `FSETP.comparison.ftz.combine dest_predicate, dest_complement, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Fsetp {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Fsetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest_complement: Predicate::from_bits(bits(word, 84, 3)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            comparison: FloatComparison::from_bits(bits(word, 76, 4))
                .ok_or_else(|| reserved("comparison"))?,
            ftz: bits(word, 80, 1) != 0,
            combine: Combination::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Approximates a function. An angle is in turns.
///
/// `MUFU.function.half dest, -|b|.high_b`
#[derive(Clone, Copy)]
pub(crate) struct Mufu {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// A half is in the high half of `b`.
    pub(crate) high_b: bool,
    /// What is computed.
    pub(crate) function: Function,
    /// The operand and the result are halves.
    pub(crate) half: bool,
}
impl Mufu {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, high_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 60, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            negate_b,
            absolute_b,
            high_b,
            function: Function::from_bits(bits(word, 74, 4))
                .ok_or_else(|| reserved("function"))?,
            half: bits(word, 73, 1) != 0,
        })
    }
}
/// Branches.
///
/// `BRA.uniform predicate?, target`
#[derive(Clone, Copy)]
pub(crate) struct Bra {
    /// What must hold beside the guard.
    pub(crate) predicate: Predicate,
    /// Where it goes.
    pub(crate) target: Target,
}
impl Bra {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let predicate = if word & 0x800 == 0x800 {
            Predicate::from_bits(bits(word, 87, 4))
        } else if word & 0x200000000000000000800 == 0x200000000000000000800 {
            Predicate::from_bits(bits(word, 87, 4))
        } else {
            Predicate::from_uniform_bits(bits(word, 24, 4))
        };
        Ok(Self {
            predicate,
            target: Target::Relative(
                sign_extend(
                    bits(word, 34, 29) << 2
                        | u32::from(bits(word, 63, 19) == 524287) << 31,
                    32,
                ),
            ),
        })
    }
}
/// Calls a subroutine. The caller has put the address to return to in registers.
///
/// `CALL.REL.uncounted predicate?, target`
#[derive(Clone, Copy)]
pub(crate) struct Call {
    /// What must hold beside the guard.
    pub(crate) predicate: Predicate,
    /// Where it goes.
    pub(crate) target: Target,
}
impl Call {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            target: Target::Relative(
                sign_extend(
                    bits(word, 34, 29) << 2
                        | u32::from(bits(word, 63, 19) == 524287) << 31,
                    32,
                ),
            ),
        })
    }
}
/// Returns to the address in `base`.
///
/// `RET.absolute.uncounted_return predicate?, base, target?`
#[derive(Clone, Copy)]
pub(crate) struct Ret {
    /// What must hold beside the guard.
    pub(crate) predicate: Predicate,
}
impl Ret {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            predicate: Predicate::from_bits(bits(word, 87, 4)),
        })
    }
}
/// Ends the thread.
///
/// `EXIT predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    /// What must hold beside the guard.
    pub(crate) predicate: Predicate,
}
impl Exit {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            predicate: Predicate::from_bits(bits(word, 87, 4)),
        })
    }
}
/// Discards the fragment. The thread runs on as a helper.
///
/// `KILL predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Kill {
    /// What must hold beside the guard.
    pub(crate) predicate: Predicate,
}
impl Kill {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            predicate: Predicate::from_bits(bits(word, 87, 4)),
        })
    }
}
/// Notes the active threads in a barrier.
///
/// `BSSY predicate?, barrier, target`
#[derive(Clone, Copy)]
pub(crate) struct Bssy {
    /// The barrier.
    pub(crate) barrier: Barrier,
}
impl Bssy {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            barrier: Barrier::from_bits(bits(word, 16, 4))
                .ok_or_else(|| reserved("barrier"))?,
        })
    }
}
/// Waits for the threads of a barrier.
///
/// `BSYNC predicate?, barrier`
#[derive(Clone, Copy)]
pub(crate) struct Bsync {
    /// The barrier.
    pub(crate) barrier: Barrier,
}
impl Bsync {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            barrier: Barrier::from_bits(bits(word, 16, 4))
                .ok_or_else(|| reserved("barrier"))?,
        })
    }
}
/// Copies a barrier to a register, to spill it.
///
/// `BMOV.32.clear dest, barrier`
#[derive(Clone, Copy)]
pub(crate) struct BmovFrom {
    /// The result, or its first register.
    pub(crate) dest: Register,
}
impl BmovFrom {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
        })
    }
}
/// Adds two pairs of halves.
///
/// `HADD2.output.ftz.saturate dest, -|a|.swizzle_a, -|b|.swizzle_b`
#[derive(Clone, Copy)]
pub(crate) struct Hadd2 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// How `b` gives two lanes.
    pub(crate) swizzle_b: Swizzle,
    /// How the lanes are written.
    pub(crate) output: HalfOutput,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Hadd2 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, swizzle_b) = if word & 0x400 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0xa00 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, Swizzle::H1H0)
        } else if word & 0x800 == 0x800 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            output: HalfOutput::from_bits(bits(word, 78, 1))
                .ok_or_else(|| reserved("output"))?,
            ftz: bits(word, 80, 1) != 0,
            saturate: bits(word, 77, 1) != 0,
        })
    }
}
/// Multiplies two pairs of halves.
///
/// `HMUL2.denormals.saturate dest, -|a|.swizzle_a, -|b|.swizzle_b`
#[derive(Clone, Copy)]
pub(crate) struct Hmul2 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// How `b` gives two lanes.
    pub(crate) swizzle_b: Swizzle,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Hmul2 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, swizzle_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, Swizzle::H1H0)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            denormals: Denormals::from_bits(bits(word, 80, 1) | bits(word, 76, 1) << 1)
                .ok_or_else(|| reserved("denormals"))?,
            saturate: bits(word, 77, 1) != 0,
        })
    }
}
/// Computes `a * b + c` on pairs of halves.
///
/// `HFMA2.output.denormals.saturate dest, -|a|.swizzle_a, -|b|.swizzle_b, -|c|.swizzle_c`
#[derive(Clone, Copy)]
pub(crate) struct Hfma2 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Takes the magnitude of `c`, before any negation.
    pub(crate) absolute_c: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// How `b` gives two lanes.
    pub(crate) swizzle_b: Swizzle,
    /// How `c` gives two lanes.
    pub(crate) swizzle_c: Swizzle,
    /// How the lanes are written.
    pub(crate) output: HalfOutput,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Hfma2 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c, negate_b, absolute_b, negate_c, absolute_c, swizzle_b, swizzle_c) = if word
            & 0xc00 == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                false,
                false,
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                Swizzle::H1H0,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else if word & 0x80000000000000000000c00 == 0x80000000000000000000800 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else if word & 0xa00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(bits(word, 32, 32)),
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                false,
                false,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::H1H0,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 84, 1) != 0,
                bits(word, 83, 1) != 0,
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 81, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            negate_c,
            absolute_c,
            swizzle_a: Swizzle::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            swizzle_c,
            output: HalfOutput::from_bits(bits(word, 78, 1))
                .ok_or_else(|| reserved("output"))?,
            denormals: Denormals::from_bits(bits(word, 80, 1) | bits(word, 76, 1) << 1)
                .ok_or_else(|| reserved("denormals"))?,
            saturate: bits(word, 77, 1) != 0,
        })
    }
}
/// Computes `a * b + c` on pairs of halves, in the matrix unit. NVIDIA's compiler loads constants with it.
///
/// `HFMA2.MMA dest, -a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Hfma2Mma {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// The third operand.
    pub(crate) c: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
}
impl Hfma2Mma {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 64, 8)),
            c: Source::Immediate(bits(word, 32, 32)),
            negate_a: bits(word, 72, 1) != 0,
        })
    }
}
/// Takes the lesser half in each lane if the predicate holds, else the greater.
///
/// `HMNMX2.ftz.keeps_nan.xor_sign dest, -|a|.swizzle_a, -|b|.swizzle_b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Hmnmx2 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// How `b` gives two lanes.
    pub(crate) swizzle_b: Swizzle,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// A NaN wins.
    pub(crate) keeps_nan: bool,
}
impl Hmnmx2 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let xor_sign: bool = bits(word, 82, 1) != 0;
        if xor_sign {
            return Err(
                refused(
                    "xor_sign",
                    "no source says whether the signs are taken before the bars",
                ),
            );
        }
        let (b, negate_b, absolute_b, swizzle_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, Swizzle::H1H0)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            ftz: bits(word, 80, 1) != 0,
            keeps_nan: bits(word, 81, 1) != 0,
        })
    }
}
/// Compares two pairs of halves, into the halves of a register.
///
/// `HSET2.as_float.comparison.ftz.combine dest, -|a|.swizzle_a, -|b|.swizzle_b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Hset2 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// How `b` gives two lanes.
    pub(crate) swizzle_b: Swizzle,
    /// True is 1.0, rather than all ones.
    pub(crate) as_float: bool,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Hset2 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, swizzle_b) = if word & 0x400 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0xa00 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, Swizzle::H1H0)
        } else if word & 0x800 == 0x800 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            as_float: bits(word, 71, 1) != 0,
            comparison: FloatComparison::from_bits(bits(word, 76, 4))
                .ok_or_else(|| reserved("comparison"))?,
            ftz: bits(word, 80, 1) != 0,
            combine: Combination::from_bits(bits(word, 69, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Compares two pairs of halves. The first result is for the low lane, the second for the high.
///
/// `HSETP2.comparison.both_lanes.ftz.combine dest_predicate, dest_complement, -|a|.swizzle_a, -|b|.swizzle_b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Hsetp2 {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// How `b` gives two lanes.
    pub(crate) swizzle_b: Swizzle,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// The results are the AND of the lanes and its opposite, not one a lane.
    pub(crate) both_lanes: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Hsetp2 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, negate_b, absolute_b, swizzle_b) = if word & 0x400 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else if word & 0xa00 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false, false, Swizzle::H1H0)
        } else if word & 0x800 == 0x800 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
                bits(word, 62, 1) != 0,
                Swizzle::from_bits(bits(word, 60, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest_complement: Predicate::from_bits(bits(word, 84, 3)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            negate_a: bits(word, 72, 1) != 0,
            absolute_a: bits(word, 73, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            comparison: FloatComparison::from_bits(bits(word, 76, 4))
                .ok_or_else(|| reserved("comparison"))?,
            both_lanes: bits(word, 71, 1) != 0,
            ftz: bits(word, 80, 1) != 0,
            combine: Combination::from_bits(bits(word, 69, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Adds three words.
///
/// `IADD3.extended dest, dest_carry?, second_dest_carry?, -a, -b, -c, carry, second_carry`
#[derive(Clone, Copy)]
pub(crate) struct Iadd3 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// Set if the sum carries out of the word.
    pub(crate) dest_carry: Predicate,
    /// Set if it carries twice.
    pub(crate) second_dest_carry: Predicate,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// A carry from the words below.
    pub(crate) carry: Predicate,
    /// Another carry from the words below.
    pub(crate) second_carry: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Continues a wider sum: it adds the carries, and `-` only inverts.
    pub(crate) extended: bool,
}
impl Iadd3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, carry, second_carry, negate_b, extended) = if word
            & 0x4000000000000000800 == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Predicate::TRUE,
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Predicate::TRUE,
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::TRUE,
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x4000000000000000400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::TRUE,
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000000 == 0x0 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Predicate::TRUE,
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                Predicate::from_bits(bits(word, 77, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Predicate::from_bits(bits(word, 87, 4)),
                Predicate::from_bits(bits(word, 77, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::from_bits(bits(word, 87, 4)),
                Predicate::from_bits(bits(word, 77, 4)),
                false,
                true,
            )
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::from_bits(bits(word, 87, 4)),
                Predicate::from_bits(bits(word, 77, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Predicate::from_bits(bits(word, 87, 4)),
                Predicate::from_bits(bits(word, 77, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            dest_carry: Predicate::from_bits(bits(word, 81, 3)),
            second_dest_carry: Predicate::from_bits(bits(word, 84, 3)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c: Register::from_bits(bits(word, 64, 8)),
            carry,
            second_carry,
            negate_a: bits(word, 72, 1) != 0,
            negate_b,
            negate_c: bits(word, 75, 1) != 0,
            extended,
        })
    }
}
/// Adds three words. It works on uniform registers and predicates.
///
/// `UIADD3.extended dest, dest_carry?, second_dest_carry?, -a, -b, -c, carry, second_carry`
#[derive(Clone, Copy)]
pub(crate) struct Uiadd3 {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// Set if the sum carries out of the word.
    pub(crate) dest_carry: Predicate,
    /// Set if it carries twice.
    pub(crate) second_dest_carry: Predicate,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: UniformRegister,
    /// A carry from the words below.
    pub(crate) carry: Predicate,
    /// Another carry from the words below.
    pub(crate) second_carry: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Continues a wider sum: it adds the carries, and `-` only inverts.
    pub(crate) extended: bool,
}
impl Uiadd3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, carry, second_carry, negate_b, extended) = if word
            & 0x4000000000000000800 == 0x0
        {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::TRUE,
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000000 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::TRUE,
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                Predicate::from_uniform_bits(bits(word, 77, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                Predicate::from_uniform_bits(bits(word, 77, 4)),
                false,
                true,
            )
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            dest_carry: Predicate::from_uniform_bits(bits(word, 81, 3)),
            second_dest_carry: Predicate::from_uniform_bits(bits(word, 84, 3)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c: UniformRegister::from_bits(bits(word, 64, 6)),
            carry,
            second_carry,
            negate_a: bits(word, 72, 1) != 0,
            negate_b,
            negate_c: bits(word, 75, 1) != 0,
            extended,
        })
    }
}
/// Computes `(a << shift) + b`, for an address. The `-` of `a` applies after the shift.
///
/// `LEA.high.extended.extends_sign dest, dest_carry?, -a, -b, c, shift, carry`
#[derive(Clone, Copy)]
pub(crate) struct Lea {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// Set if the sum carries out of the word.
    pub(crate) dest_carry: Predicate,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How far `a` is shifted left.
    pub(crate) shift: u32,
    /// A carry from the words below.
    pub(crate) carry: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the high word of `c:a` shifted.
    pub(crate) high: bool,
    /// Continues a wider sum: it adds the carries, and `-` only inverts.
    pub(crate) extended: bool,
    /// The sign of `a` stands in for `c`.
    pub(crate) extends_sign: bool,
}
impl Lea {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c, carry, negate_b, extended) = if word & 0x4000000000000000c00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x80004000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x80004000000000000000800 == 0x80000000000000000000800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x4000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x4000000000000000000 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                false,
                true,
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Predicate::from_bits(bits(word, 87, 4)),
                false,
                true,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::from_bits(bits(word, 87, 4)),
                false,
                true,
            )
        } else if word & 0x200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Predicate::from_bits(bits(word, 87, 4)),
                false,
                true,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::from_bits(bits(word, 87, 4)),
                false,
                true,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            dest_carry: Predicate::from_bits(bits(word, 81, 3)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            shift: bits(word, 75, 5),
            carry,
            negate_a: bits(word, 72, 1) != 0,
            negate_b,
            high: bits(word, 80, 1) != 0,
            extended,
            extends_sign: bits(word, 73, 1) != 0,
        })
    }
}
/// Computes `(a << shift) + b`, for an address. The `-` of `a` applies after the shift. It works on uniform registers and predicates.
///
/// `ULEA.high.extended.extends_sign dest, dest_carry?, -a, -b, c, shift, carry`
#[derive(Clone, Copy)]
pub(crate) struct Ulea {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// Set if the sum carries out of the word.
    pub(crate) dest_carry: Predicate,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How far `a` is shifted left.
    pub(crate) shift: u32,
    /// A carry from the words below.
    pub(crate) carry: Predicate,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the high word of `c:a` shifted.
    pub(crate) high: bool,
    /// Continues a wider sum: it adds the carries, and `-` only inverts.
    pub(crate) extended: bool,
    /// The sign of `a` stands in for `c`.
    pub(crate) extends_sign: bool,
}
impl Ulea {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c, carry, negate_b, extended) = if word & 0x4000000000000000c00 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000800 == 0x800 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0x4000000000000000000 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0xc00 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                false,
                true,
            )
        } else {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                false,
                true,
            )
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            dest_carry: Predicate::from_uniform_bits(bits(word, 81, 3)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c,
            shift: bits(word, 75, 5),
            carry,
            negate_a: bits(word, 72, 1) != 0,
            negate_b,
            high: bits(word, 80, 1) != 0,
            extended,
            extends_sign: bits(word, 73, 1) != 0,
        })
    }
}
/// Computes the low word of `a * b + c`.
///
/// `IMAD.signed.extended dest, dest_carry?, a, b, -c, carry`
#[derive(Clone, Copy)]
pub(crate) struct Imad {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// A carry from the words below.
    pub(crate) carry: Predicate,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Continues a wider sum: it adds the carries, and `-` only inverts.
    pub(crate) extended: bool,
}
impl Imad {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_carry: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_carry != Predicate::TRUE {
            return Err(refused("dest_carry", "no source says what carries"));
        }
        let (b, c, carry, negate_c, extended) = if word & 0x4000000000000000c00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x80004000000000000000800 == 0x80000000000000000000800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Predicate::TRUE,
                bits(word, 63, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000000 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else if word & 0x200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Predicate::from_bits(bits(word, 87, 4)),
                bits(word, 63, 1) != 0,
                true,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::from_bits(bits(word, 87, 4)),
                false,
                true,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            carry,
            negate_c,
            extended,
        })
    }
}
/// Computes the low word of `a * b + c`. It works on uniform registers and predicates.
///
/// `UIMAD.signed.extended dest, dest_carry?, a, b, -c, carry`
#[derive(Clone, Copy)]
pub(crate) struct Uimad {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// A carry from the words below.
    pub(crate) carry: Predicate,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Continues a wider sum: it adds the carries, and `-` only inverts.
    pub(crate) extended: bool,
}
impl Uimad {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_carry: Predicate = Predicate::from_uniform_bits(bits(word, 81, 3));
        if dest_carry != Predicate::TRUE {
            return Err(refused("dest_carry", "no source says what carries"));
        }
        let (b, c, carry, negate_c, extended) = if word & 0x4000000000000000c00 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000800 == 0x800 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::TRUE,
                bits(word, 75, 1) != 0,
                false,
            )
        } else if word & 0x4000000000000000000 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::TRUE,
                false,
                false,
            )
        } else if word & 0xc00 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                bits(word, 75, 1) != 0,
                true,
            )
        } else {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Predicate::from_uniform_bits(bits(word, 87, 4)),
                false,
                true,
            )
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c,
            carry,
            negate_c,
            extended,
        })
    }
}
/// Adds the whole product of `a` and `b` to the 64 bits of `c`.
///
/// `IMAD.WIDE.signed dest, dest_carry?, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct ImadWide {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// The operands are signed.
    pub(crate) signed: bool,
}
impl ImadWide {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_carry: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_carry != Predicate::TRUE {
            return Err(refused("dest_carry", "no source says what carries"));
        }
        let (b, c) = if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned()),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000600 == 0x80000000000000000000400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000000 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            signed: bits(word, 73, 1) != 0,
        })
    }
}
/// Adds the whole product of `a` and `b` to the 64 bits of `c`. It works on uniform registers and predicates.
///
/// `UIMAD.WIDE.signed dest, dest_carry?, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct UimadWide {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: UniformRegister,
    /// The operands are signed.
    pub(crate) signed: bool,
}
impl UimadWide {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_carry: Predicate = Predicate::from_uniform_bits(bits(word, 81, 3));
        if dest_carry != Predicate::TRUE {
            return Err(refused("dest_carry", "no source says what carries"));
        }
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned())
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c: UniformRegister::from_bits(bits(word, 64, 6)),
            signed: bits(word, 73, 1) != 0,
        })
    }
}
/// Adds the dot product of the bytes of `a` and `b` to `c`.
///
/// `IDP.4A.signed_a.signed_b dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Idp {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// The bytes of `a` are signed.
    pub(crate) signed_a: bool,
    /// The bytes of `b` are signed.
    pub(crate) signed_b: bool,
}
impl Idp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c: Register::from_bits(bits(word, 64, 8)),
            signed_a: bits(word, 73, 1) != 0,
            signed_b: bits(word, 74, 1) != 0,
        })
    }
}
/// Takes the magnitude of an integer.
///
/// `IABS dest, b`
#[derive(Clone, Copy)]
pub(crate) struct Iabs {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
}
impl Iabs {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned())
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
        })
    }
}
/// Takes the lesser integer if the predicate holds, else the greater.
///
/// `IMNMX.signed dest, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Imnmx {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// The operands are signed.
    pub(crate) signed: bool,
}
impl Imnmx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned())
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            signed: bits(word, 73, 1) != 0,
        })
    }
}
/// Compares two integers, into predicates.
///
/// `ISETP.integer_comparison.signed.combine.continues dest_predicate, dest_complement, a, b, predicate, low_test?`
#[derive(Clone, Copy)]
pub(crate) struct Isetp {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// How the low words compared.
    pub(crate) low_test: Predicate,
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
    /// Compares the high words of wider numbers.
    pub(crate) continues: bool,
}
impl Isetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned())
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest_complement: Predicate::from_bits(bits(word, 84, 3)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            low_test: Predicate::from_bits(bits(word, 68, 4)),
            integer_comparison: IntegerComparison::from_bits(bits(word, 76, 3))
                .ok_or_else(|| reserved("integer_comparison"))?,
            signed: bits(word, 73, 1) != 0,
            combine: Combination::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("combine"))?,
            continues: bits(word, 72, 1) != 0,
        })
    }
}
/// Compares two integers, into predicates. It works on uniform registers and predicates.
///
/// `UISETP.integer_comparison.signed.combine.continues dest_predicate, dest_complement, a, b, predicate, low_test?`
#[derive(Clone, Copy)]
pub(crate) struct Uisetp {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// How the low words compared.
    pub(crate) low_test: Predicate,
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
    /// Compares the high words of wider numbers.
    pub(crate) continues: bool,
}
impl Uisetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(sign_extend(bits(word, 32, 32), 32).cast_unsigned())
        };
        Ok(Self {
            dest_predicate: Predicate::from_uniform_bits(bits(word, 81, 3)),
            dest_complement: Predicate::from_uniform_bits(bits(word, 84, 3)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            predicate: Predicate::from_uniform_bits(bits(word, 87, 4)),
            low_test: Predicate::from_uniform_bits(bits(word, 68, 4)),
            integer_comparison: IntegerComparison::from_bits(bits(word, 76, 3))
                .ok_or_else(|| reserved("integer_comparison"))?,
            signed: bits(word, 73, 1) != 0,
            combine: Combination::from_bits(bits(word, 74, 2))
                .ok_or_else(|| reserved("combine"))?,
            continues: bits(word, 72, 1) != 0,
        })
    }
}
/// Combines the bits of three words by a truth table. The predicate result says that some bit is set.
///
/// `LOP3.LUT.needs_both dest_predicate?, dest, a, b, c, table, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Lop3 {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// The truth table: the operation applied to 0xf0, 0xcc and 0xaa.
    pub(crate) table: u32,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// The predicate result needs `predicate` too. Otherwise either suffices.
    pub(crate) needs_both: bool,
}
impl Lop3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c: Register::from_bits(bits(word, 64, 8)),
            table: bits(word, 72, 8),
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            needs_both: bits(word, 80, 1) != 0,
        })
    }
}
/// Combines the bits of three words by a truth table. The predicate result says that some bit is set. It works on uniform registers and predicates.
///
/// `ULOP3.LUT.needs_both dest_predicate?, dest, a, b, c, table, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Ulop3 {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: UniformRegister,
    /// The truth table: the operation applied to 0xf0, 0xcc and 0xaa.
    pub(crate) table: u32,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// The predicate result needs `predicate` too. Otherwise either suffices.
    pub(crate) needs_both: bool,
}
impl Ulop3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(bits(word, 32, 32))
        };
        Ok(Self {
            dest_predicate: Predicate::from_uniform_bits(bits(word, 81, 3)),
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c: UniformRegister::from_bits(bits(word, 64, 6)),
            table: bits(word, 72, 8),
            predicate: Predicate::from_uniform_bits(bits(word, 87, 4)),
            needs_both: bits(word, 80, 1) != 0,
        })
    }
}
/// Combines three predicates by two truth tables.
///
/// `PLOP3.LUT dest_predicate, second_dest_predicate, first, second, third, table, second_table`
#[derive(Clone, Copy)]
pub(crate) struct Plop3 {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result of the second table.
    pub(crate) second_dest_predicate: Predicate,
    /// The first predicate.
    pub(crate) first: Predicate,
    /// The second predicate.
    pub(crate) second: Predicate,
    /// The third predicate.
    pub(crate) third: Predicate,
    /// The truth table: the operation applied to 0xf0, 0xcc and 0xaa.
    pub(crate) table: u32,
    /// The truth table of the second result.
    pub(crate) second_table: u32,
}
impl Plop3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let third = if word & 0x80000000000000000 == 0x0 {
            Predicate::from_bits(bits(word, 68, 4))
        } else {
            Predicate::from_uniform_bits(bits(word, 68, 4))
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            second_dest_predicate: Predicate::from_bits(bits(word, 84, 3)),
            first: Predicate::from_bits(bits(word, 87, 4)),
            second: Predicate::from_bits(bits(word, 77, 4)),
            third,
            table: bits(word, 64, 3) | bits(word, 72, 5) << 3,
            second_table: bits(word, 16, 8),
        })
    }
}
/// Combines three predicates by two truth tables. It works on uniform registers and predicates.
///
/// `UPLOP3.LUT dest_predicate, second_dest_predicate, first, second, third, table, second_table`
#[derive(Clone, Copy)]
pub(crate) struct Uplop3 {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result of the second table.
    pub(crate) second_dest_predicate: Predicate,
    /// The first predicate.
    pub(crate) first: Predicate,
    /// The second predicate.
    pub(crate) second: Predicate,
    /// The third predicate.
    pub(crate) third: Predicate,
    /// The truth table: the operation applied to 0xf0, 0xcc and 0xaa.
    pub(crate) table: u32,
    /// The truth table of the second result.
    pub(crate) second_table: u32,
}
impl Uplop3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest_predicate: Predicate::from_uniform_bits(bits(word, 81, 3)),
            second_dest_predicate: Predicate::from_uniform_bits(bits(word, 84, 3)),
            first: Predicate::from_uniform_bits(bits(word, 87, 4)),
            second: Predicate::from_uniform_bits(bits(word, 77, 4)),
            third: Predicate::from_uniform_bits(bits(word, 68, 4)),
            table: bits(word, 64, 3) | bits(word, 72, 5) << 3,
            second_table: bits(word, 16, 8),
        })
    }
}
/// Shifts the 64 bits `c:a` by `b`, and takes one word.
///
/// `SHF.right.wrap.shift_type.high dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Shf {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Shifts right.
    pub(crate) right: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// Bounds the distance, and gives the sign.
    pub(crate) shift_type: ShiftType,
    /// Takes the high word.
    pub(crate) high: bool,
}
impl Shf {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
            )
        } else if word & 0x200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(bits(word, 32, 32)),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            right: bits(word, 76, 1) != 0,
            wrap: bits(word, 75, 1) != 0,
            shift_type: ShiftType::from_bits(bits(word, 73, 2))
                .ok_or_else(|| reserved("shift_type"))?,
            high: bits(word, 80, 1) != 0,
        })
    }
}
/// Shifts the 64 bits `c:a` by `b`, and takes one word. It works on uniform registers and predicates.
///
/// `USHF.right.wrap.shift_type.high dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Ushf {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Shifts right.
    pub(crate) right: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// Bounds the distance, and gives the sign.
    pub(crate) shift_type: ShiftType,
    /// Takes the high word.
    pub(crate) high: bool,
}
impl Ushf {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0xc00 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
            )
        } else {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Source::Immediate(bits(word, 32, 32)),
            )
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c,
            right: bits(word, 76, 1) != 0,
            wrap: bits(word, 75, 1) != 0,
            shift_type: ShiftType::from_bits(bits(word, 73, 2))
                .ok_or_else(|| reserved("shift_type"))?,
            high: bits(word, 80, 1) != 0,
        })
    }
}
/// Picks four of the eight bytes of `c:a`, as `b` selects.
///
/// `PRMT.permutation dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Prmt {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How `b` selects bytes.
    pub(crate) permutation: Permutation,
}
impl Prmt {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000a00 == 0xa00 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x600 == 0x0 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000e00 == 0x80000000000000000000c00 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000400 == 0x80000000000000000000000 {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
            )
        } else if word & 0x200 == 0x200 {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 64, 8))),
                Source::Immediate(bits(word, 32, 32)),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            permutation: Permutation::from_bits(bits(word, 72, 3))
                .ok_or_else(|| reserved("permutation"))?,
        })
    }
}
/// Picks four of the eight bytes of `c:a`, as `b` selects. It works on uniform registers and predicates.
///
/// `UPRMT.permutation dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Uprmt {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How `b` selects bytes.
    pub(crate) permutation: Permutation,
}
impl Uprmt {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0xc00 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
            )
        } else if word & 0x800 == 0x800 {
            (
                Source::Immediate(bits(word, 32, 32)),
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
            )
        } else {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 64, 6))),
                Source::Immediate(bits(word, 32, 32)),
            )
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            c,
            permutation: Permutation::from_bits(bits(word, 72, 3))
                .ok_or_else(|| reserved("permutation"))?,
        })
    }
}
/// Extends the low `b` bits of `a`.
///
/// `SGXT.wrap.signed dest, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Sgxt {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
}
impl Sgxt {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            wrap: bits(word, 75, 1) != 0,
            signed: bits(word, 73, 1) != 0,
        })
    }
}
/// Extends the low `b` bits of `a`. It works on uniform registers and predicates.
///
/// `USGXT.wrap.signed dest, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Usgxt {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
}
impl Usgxt {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(bits(word, 32, 32))
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            wrap: bits(word, 75, 1) != 0,
            signed: bits(word, 73, 1) != 0,
        })
    }
}
/// Makes a mask of `b` bits, from the bit `a` up.
///
/// `BMSK.wrap dest, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Bmsk {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
}
impl Bmsk {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            wrap: bits(word, 75, 1) != 0,
        })
    }
}
/// Makes a mask of `b` bits, from the bit `a` up. It works on uniform registers and predicates.
///
/// `UBMSK.wrap dest, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Ubmsk {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
}
impl Ubmsk {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(bits(word, 32, 32))
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            wrap: bits(word, 75, 1) != 0,
        })
    }
}
/// Reverses the bits of a word.
///
/// `BREV dest, b`
#[derive(Clone, Copy)]
pub(crate) struct Brev {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
}
impl Brev {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
        })
    }
}
/// Reverses the bits of a word. It works on uniform registers and predicates.
///
/// `UBREV dest, b`
#[derive(Clone, Copy)]
pub(crate) struct Ubrev {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
}
impl Ubrev {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(bits(word, 32, 32))
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            b,
        })
    }
}
/// Finds the highest bit that is not a sign bit, or gives all ones.
///
/// `FLO.signed.as_shift dest, dest_predicate?, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Flo {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Counts from the top bit.
    pub(crate) as_shift: bool,
}
impl Flo {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        let (b, invert_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            invert_b,
            signed: bits(word, 73, 1) != 0,
            as_shift: bits(word, 74, 1) != 0,
        })
    }
}
/// Finds the highest bit that is not a sign bit, or gives all ones. It works on uniform registers and predicates.
///
/// `UFLO.signed.as_shift dest, dest_predicate?, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Uflo {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Counts from the top bit.
    pub(crate) as_shift: bool,
}
impl Uflo {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_uniform_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        let (b, invert_b) = if word & 0x800 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
            )
        } else {
            (Source::Immediate(bits(word, 32, 32)), false)
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            b,
            invert_b,
            signed: bits(word, 73, 1) != 0,
            as_shift: bits(word, 74, 1) != 0,
        })
    }
}
/// Counts the set bits.
///
/// `POPC dest, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Popc {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
}
impl Popc {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, invert_b) = if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                bits(word, 63, 1) != 0,
            )
        } else if word & 0x80000000000000000000200 == 0x200 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
            )
        } else if word & 0x600 == 0x0 {
            (Source::Immediate(bits(word, 32, 32)), false)
        } else if word & 0x400 == 0x400 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
            )
        } else {
            (
                Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2),
                bits(word, 63, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            invert_b,
        })
    }
}
/// Counts the set bits. It works on uniform registers and predicates.
///
/// `UPOPC dest, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Upopc {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
}
impl Upopc {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, invert_b) = if word & 0x800 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6))),
                bits(word, 63, 1) != 0,
            )
        } else {
            (Source::Immediate(bits(word, 32, 32)), false)
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            b,
            invert_b,
        })
    }
}
/// Loads from a constant buffer.
///
/// `LDC.size.indexing dest, c[buffer][base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldc {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The constant buffer's number.
    pub(crate) buffer: u32,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// How much is moved.
    pub(crate) size: DataSize,
    /// How `base` also picks the buffer.
    pub(crate) indexing: ConstantIndexing,
}
impl Ldc {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            buffer: bits(word, 54, 5),
            base: Register::from_bits(bits(word, 24, 8)),
            offset: u32::cast_signed(bits(word, 38, 16)),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
            indexing: ConstantIndexing::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("indexing"))?,
        })
    }
}
/// Loads from `base` bytes after `b`, in a constant buffer that a pair of uniform registers describes.
///
/// `LDC.size dest, b, base?`
#[derive(Clone, Copy)]
pub(crate) struct LdcBindless {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the constant that a load starts at.
    pub(crate) b: Source,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl LdcBindless {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b: Source::bindless(bits(word, 24, 6), bits(word, 38, 16)),
            base: Register::from_bits(bits(word, 64, 8)),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Loads uniform registers from `base` bytes after the constant `b`.
///
/// `ULDC.size dest, b, base`
#[derive(Clone, Copy)]
pub(crate) struct Uldc {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The second operand, or the constant that a load starts at.
    pub(crate) b: Source,
    /// The register that the address starts from.
    pub(crate) base: UniformRegister,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Uldc {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, base) = if word & 0x80000000000000000000000 == 0x0 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 38, 16)),
                UniformRegister::ZERO,
            )
        } else if word & 0x2 == 0x0 {
            (
                Source::bindless(bits(word, 24, 6), bits(word, 38, 16)),
                UniformRegister::ZERO,
            )
        } else {
            (
                Source::constant(bits(word, 54, 5), bits(word, 38, 16)),
                UniformRegister::from_bits(bits(word, 24, 6)),
            )
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            b,
            base,
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Loads uniform registers from global memory that never changes. A false predicate gives zeros.
///
/// `ULDC.G.size dest, base, offset, predicate?`
#[derive(Clone, Copy)]
pub(crate) struct UldcGlobal {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The register that the address starts from.
    pub(crate) base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl UldcGlobal {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            base: UniformRegister::from_bits(bits(word, 24, 6)),
            offset: sign_extend(bits(word, 38, 32), 32),
            predicate: Predicate::from_uniform_bits(bits(word, 87, 4)),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Loads from global memory. A false predicate gives zeros.
///
/// `LDG.wide_uniform.eviction.size.order dest_predicate?, dest, [base.wide_base+uniform_base+offset], predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Ldg {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_base: bool,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// `uniform_base` is a pair of registers.
    pub(crate) wide_uniform: bool,
    /// How much is moved.
    pub(crate) size: DataSize,
    /// Whose accesses it is ordered with.
    pub(crate) order: Order,
}
impl Ldg {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        let (wide_base, uniform_base, predicate, wide_uniform) = if word & 0x800 == 0x0 {
            (bits(word, 72, 1) != 0, UniformRegister::ZERO, Predicate::TRUE, false)
        } else {
            (
                bits(word, 90, 1) != 0,
                UniformRegister::from_bits(bits(word, 32, 6)),
                Predicate::from_inverted_bits(bits(word, 64, 4)),
                bits(word, 72, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            wide_base,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            predicate,
            wide_uniform,
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
            order: Order::from_bits(bits(word, 77, 4)).ok_or_else(|| reserved("order"))?,
        })
    }
}
/// Stores to global memory.
///
/// `STG.wide_uniform.eviction.size.order [base.wide_base+uniform_base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Stg {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_base: bool,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// `uniform_base` is a pair of registers.
    pub(crate) wide_uniform: bool,
    /// How much is moved.
    pub(crate) size: DataSize,
    /// Whose accesses it is ordered with.
    pub(crate) order: Order,
}
impl Stg {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (wide_base, uniform_base, wide_uniform) = if word & 0x800 == 0x0 {
            (bits(word, 72, 1) != 0, UniformRegister::ZERO, false)
        } else {
            (
                bits(word, 90, 1) != 0,
                UniformRegister::from_bits(bits(word, 64, 6)),
                bits(word, 72, 1) != 0,
            )
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            wide_base,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            data: Register::from_bits(bits(word, 32, 8)),
            wide_uniform,
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
            order: Order::from_bits(bits(word, 77, 4)).ok_or_else(|| reserved("order"))?,
        })
    }
}
/// Loads from local memory.
///
/// `LDL.eviction.size dest, [base+uniform_base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldl {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Ldl {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let uniform_base = if word & 0x80000000000000000000000 == 0x0 {
            UniformRegister::ZERO
        } else {
            UniformRegister::from_bits(bits(word, 32, 6))
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Stores to local memory.
///
/// `STL.eviction.size [base+uniform_base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Stl {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Stl {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let uniform_base = if word & 0x800 == 0x0 {
            UniformRegister::ZERO
        } else {
            UniformRegister::from_bits(bits(word, 64, 6))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            data: Register::from_bits(bits(word, 32, 8)),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Loads from shared memory.
///
/// `LDS.size dest, [base.stride+uniform_base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Lds {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// What `base` is multiplied by.
    pub(crate) stride: Stride,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Lds {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let uniform_base = if word & 0x80000000000000000000000 == 0x0 {
            UniformRegister::ZERO
        } else {
            UniformRegister::from_bits(bits(word, 32, 6))
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            stride: Stride::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("stride"))?,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Stores to shared memory.
///
/// `STS.size [base.stride+uniform_base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Sts {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// What `base` is multiplied by.
    pub(crate) stride: Stride,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Sts {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let uniform_base = if word & 0x800 == 0x0 {
            UniformRegister::ZERO
        } else {
            UniformRegister::from_bits(bits(word, 64, 6))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            stride: Stride::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("stride"))?,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            data: Register::from_bits(bits(word, 32, 8)),
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
        })
    }
}
/// Combines `b` with global memory atomically, and gives the old value.
///
/// `ATOMG.wide_uniform.atomic.eviction.memory_type.order dest_predicate?, dest, [base.wide_base+uniform_base+offset], b`
#[derive(Clone, Copy)]
pub(crate) struct Atomg {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_base: bool,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the constant that a load starts at.
    pub(crate) b: Register,
    /// `uniform_base` is a pair of registers.
    pub(crate) wide_uniform: bool,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) memory_type: MemoryType,
    /// Whose accesses it is ordered with.
    pub(crate) order: Order,
}
impl Atomg {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        let (wide_base, uniform_base, wide_uniform) = if word & 0x800 == 0x0 {
            (bits(word, 72, 1) != 0, UniformRegister::ZERO, false)
        } else {
            (
                bits(word, 70, 1) != 0,
                UniformRegister::from_bits(bits(word, 64, 6)),
                bits(word, 72, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            wide_base,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            b: Register::from_bits(bits(word, 32, 8)),
            wide_uniform,
            atomic: AtomicOperation::from_bits(bits(word, 87, 4))
                .ok_or_else(|| reserved("atomic"))?,
            memory_type: MemoryType::from_bits(bits(word, 73, 3))
                .ok_or_else(|| reserved("memory_type"))?,
            order: Order::from_bits(bits(word, 77, 4)).ok_or_else(|| reserved("order"))?,
        })
    }
}
/// Stores `c` to global memory if it holds `b`, and gives the old value.
///
/// `ATOMG.CAS.eviction.memory_type.order dest_predicate?, dest, [base.wide_base+offset], b, c`
#[derive(Clone, Copy)]
pub(crate) struct AtomgCas {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_base: bool,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the constant that a load starts at.
    pub(crate) b: Register,
    /// The third operand.
    pub(crate) c: Register,
    /// What memory holds.
    pub(crate) memory_type: MemoryType,
}
impl AtomgCas {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            wide_base: bits(word, 72, 1) != 0,
            offset: sign_extend(bits(word, 40, 24), 24),
            b: Register::from_bits(bits(word, 32, 8)),
            c: Register::from_bits(bits(word, 64, 8)),
            memory_type: MemoryType::from_bits(bits(word, 73, 3))
                .ok_or_else(|| reserved("memory_type"))?,
        })
    }
}
/// Combines a value with global memory atomically.
///
/// `RED.wide_uniform.atomic.eviction.memory_type.order [base.wide_base+uniform_base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Red {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_base: bool,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// `uniform_base` is a pair of registers.
    pub(crate) wide_uniform: bool,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) memory_type: MemoryType,
    /// Whose accesses it is ordered with.
    pub(crate) order: Order,
}
impl Red {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (wide_base, uniform_base, wide_uniform) = if word & 0x80000000000000000000000
            == 0x0
        {
            (bits(word, 72, 1) != 0, UniformRegister::ZERO, false)
        } else {
            (
                bits(word, 90, 1) != 0,
                UniformRegister::from_bits(bits(word, 64, 6)),
                bits(word, 72, 1) != 0,
            )
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            wide_base,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            data: Register::from_bits(bits(word, 32, 8)),
            wide_uniform,
            atomic: AtomicOperation::from_bits(bits(word, 87, 3))
                .ok_or_else(|| reserved("atomic"))?,
            memory_type: MemoryType::from_bits(bits(word, 73, 3))
                .ok_or_else(|| reserved("memory_type"))?,
            order: Order::from_bits(bits(word, 77, 4)).ok_or_else(|| reserved("order"))?,
        })
    }
}
/// Combines `b` with shared memory atomically, and gives the old value.
///
/// `ATOMS.atomic.memory_type dest, [base.stride+uniform_base+offset], b`
#[derive(Clone, Copy)]
pub(crate) struct Atoms {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// What `base` is multiplied by.
    pub(crate) stride: Stride,
    /// A uniform register that is added to the address.
    pub(crate) uniform_base: UniformRegister,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the constant that a load starts at.
    pub(crate) b: Register,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) memory_type: MemoryType,
}
impl Atoms {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let uniform_base = if word & 0x800 == 0x0 {
            UniformRegister::ZERO
        } else {
            UniformRegister::from_bits(bits(word, 64, 6))
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            stride: Stride::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("stride"))?,
            uniform_base,
            offset: sign_extend(bits(word, 40, 24), 24),
            b: Register::from_bits(bits(word, 32, 8)),
            atomic: AtomicOperation::from_bits(bits(word, 87, 4))
                .ok_or_else(|| reserved("atomic"))?,
            memory_type: MemoryType::from_bits(bits(word, 73, 3))
                .ok_or_else(|| reserved("memory_type"))?,
        })
    }
}
/// Stores `c` to shared memory if it holds `b`, and gives the old value.
///
/// `ATOMS.CAS.memory_type dest, [base.stride+offset], b, c`
#[derive(Clone, Copy)]
pub(crate) struct AtomsCas {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// What `base` is multiplied by.
    pub(crate) stride: Stride,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the constant that a load starts at.
    pub(crate) b: Register,
    /// The third operand.
    pub(crate) c: Register,
    /// What memory holds.
    pub(crate) memory_type: MemoryType,
}
impl AtomsCas {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            stride: Stride::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("stride"))?,
            offset: sign_extend(bits(word, 40, 24), 24),
            b: Register::from_bits(bits(word, 32, 8)),
            c: Register::from_bits(bits(word, 64, 8)),
            memory_type: MemoryType::from_bits(bits(word, 73, 3))
                .ok_or_else(|| reserved("memory_type"))?,
        })
    }
}
/// Orders this thread's accesses to memory.
///
/// `MEMBAR.SC.scope`
#[derive(Clone, Copy)]
pub(crate) struct Membar {
    /// Who sees the order.
    pub(crate) scope: Scope,
}
impl Membar {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            scope: Scope::from_bits(bits(word, 76, 2)).ok_or_else(|| reserved("scope"))?,
        })
    }
}
/// Copies a word.
///
/// `MOV dest, b, quad_mask?`
#[derive(Clone, Copy)]
pub(crate) struct Mov {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The lanes of each quad that are written.
    pub(crate) quad_mask: u32,
}
impl Mov {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            b,
            quad_mask: bits(word, 72, 4),
        })
    }
}
/// Copies a word to a uniform register.
///
/// `UMOV dest, b`
#[derive(Clone, Copy)]
pub(crate) struct Umov {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
}
impl Umov {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x400 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            b,
        })
    }
}
/// Copies a word on which the threads agree to a uniform register.
///
/// `R2UR dest_predicate?, dest, a`
#[derive(Clone, Copy)]
pub(crate) struct R2ur {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: Register,
}
impl R2ur {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "no source says what it gets"));
        }
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: Register::from_bits(bits(word, 24, 8)),
        })
    }
}
/// Takes `a` if the predicate holds, else `b`.
///
/// `SEL dest, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Sel {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
}
impl Sel {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 32, 8)))
        } else if word & 0x80000000000000000000200 == 0x200 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else if word & 0x600 == 0x0 {
            Source::Immediate(bits(word, 32, 32))
        } else if word & 0x400 == 0x400 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::bindless(bits(word, 32, 6), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 87, 4)),
        })
    }
}
/// Takes `a` if the predicate holds, else `b`. It works on uniform registers and predicates.
///
/// `USEL dest, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Usel {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: UniformRegister,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
}
impl Usel {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x800 == 0x0 {
            Source::Uniform(UniformRegister::from_bits(bits(word, 32, 6)))
        } else {
            Source::Immediate(bits(word, 32, 32))
        };
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: UniformRegister::from_bits(bits(word, 24, 6)),
            b,
            predicate: Predicate::from_uniform_bits(bits(word, 87, 4)),
        })
    }
}
/// Copies the predicates that the mask `b` names into the low byte of `a`.
///
/// `P2R dest, PR, a, b`
#[derive(Clone, Copy)]
pub(crate) struct P2r {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
}
impl P2r {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Source::Immediate(bits(word, 32, 32)),
        })
    }
}
/// Sets the predicates that the mask `b` names from the low byte of `a`.
///
/// `R2P PR, a, b`
#[derive(Clone, Copy)]
pub(crate) struct R2p {
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
}
impl R2p {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            a: Register::from_bits(bits(word, 24, 8)),
            b: Source::Immediate(bits(word, 32, 32)),
        })
    }
}
/// Reads a special register.
///
/// `S2R dest, special`
#[derive(Clone, Copy)]
pub(crate) struct S2r {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that is read.
    pub(crate) special: SpecialRegister,
}
impl S2r {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            special: SpecialRegister::from_bits(bits(word, 72, 8))
                .ok_or_else(|| reserved("special"))?,
        })
    }
}
/// Reads a special register on which the threads agree.
///
/// `S2UR dest, special`
#[derive(Clone, Copy)]
pub(crate) struct S2ur {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The register that is read.
    pub(crate) special: SpecialRegister,
}
impl S2ur {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            special: SpecialRegister::from_bits(bits(word, 72, 8))
                .ok_or_else(|| reserved("special"))?,
        })
    }
}
/// Reads a clock, or zeros.
///
/// `CS2R.is_pair dest, counter`
#[derive(Clone, Copy)]
pub(crate) struct Cs2r {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that is read.
    pub(crate) counter: Counter,
    /// The result has two words.
    pub(crate) is_pair: bool,
}
impl Cs2r {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            counter: Counter::from_bits(bits(word, 72, 8))
                .ok_or_else(|| reserved("counter"))?,
            is_pair: bits(word, 80, 1) != 0,
        })
    }
}
/// Loads a texel, converted from the surface's format.
///
/// `SULD.P.shape.eviction.order.components.out_of_bounds dest_predicate?, dest, [base], handle`
#[derive(Clone, Copy)]
pub(crate) struct Suld {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The image's handle.
    pub(crate) handle: Source,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// The components that are moved, packed into registers.
    pub(crate) components: Components,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl Suld {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "the IR has no sparse images"));
        }
        let handle = if word & 0x200 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 64, 8)))
        } else if word & 0x400 == 0x0 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else {
            Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6)))
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            handle,
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            components: Components::from_bits(bits(word, 72, 4))
                .ok_or_else(|| reserved("components"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Loads a texel's bits.
///
/// `SULD.D.shape.eviction.order.size.out_of_bounds dest_predicate?, dest, [base], handle`
#[derive(Clone, Copy)]
pub(crate) struct SuldRaw {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The image's handle.
    pub(crate) handle: Register,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// How much is moved.
    pub(crate) size: DataSize,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl SuldRaw {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "the IR has no sparse images"));
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            handle: Register::from_bits(bits(word, 64, 8)),
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Stores a texel, converted to the surface's format.
///
/// `SUST.P.shape.eviction.order.components.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct Sust {
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// The image's handle.
    pub(crate) handle: Source,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// The components that are moved, packed into registers.
    pub(crate) components: Components,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl Sust {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let handle = if word & 0x200 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 64, 8)))
        } else if word & 0x400 == 0x0 {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        } else {
            Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6)))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            data: Register::from_bits(bits(word, 32, 8)),
            handle,
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            components: Components::from_bits(bits(word, 72, 4))
                .ok_or_else(|| reserved("components"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Stores a texel's bits.
///
/// `SUST.D.shape.eviction.order.size.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct SustRaw {
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// The image's handle.
    pub(crate) handle: Register,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// How much is moved.
    pub(crate) size: DataSize,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl SustRaw {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            data: Register::from_bits(bits(word, 32, 8)),
            handle: Register::from_bits(bits(word, 64, 8)),
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            size: match bits(word, 73, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            },
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Combines `b` with a texel atomically, and gives the old value.
///
/// `SUATOM.D.byte_address.shape.atomic.eviction.atomic_type.order.out_of_bounds dest_predicate?, dest, [base], b, handle`
#[derive(Clone, Copy)]
pub(crate) struct Suatom {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// The image's handle.
    pub(crate) handle: Source,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl Suatom {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "the IR has no sparse images"));
        }
        let handle = if word & 0x400 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 64, 8)))
        } else {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle,
            byte_address: bits(word, 72, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            atomic: AtomicOperation::from_bits(bits(word, 87, 4))
                .ok_or_else(|| reserved("atomic"))?,
            atomic_type: match bits(word, 73, 3) {
                0 => AtomicType::U32,
                1 => AtomicType::S32,
                2 => AtomicType::U64,
                3 => AtomicType::F32,
                4 => AtomicType::F16x2,
                5 => AtomicType::S64,
                _ => return Err(reserved("atomic_type")),
            },
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Stores the value after `b` to a texel that holds `b`, and gives the old value.
///
/// `SUATOM.D.byte_address.shape.CAS.eviction.atomic_type.order.out_of_bounds dest_predicate?, dest, [base], b, handle`
#[derive(Clone, Copy)]
pub(crate) struct SuatomCas {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// The image's handle.
    pub(crate) handle: Register,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl SuatomCas {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 81, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(refused("dest_predicate", "the IR has no sparse images"));
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            base: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle: Register::from_bits(bits(word, 64, 8)),
            byte_address: bits(word, 72, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            atomic_type: match bits(word, 73, 3) {
                0 => AtomicType::U32,
                1 => AtomicType::S32,
                2 => AtomicType::U64,
                3 => AtomicType::F32,
                4 => AtomicType::F16x2,
                5 => AtomicType::S64,
                _ => return Err(reserved("atomic_type")),
            },
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Combines a value with a texel atomically.
///
/// `SURED.D.byte_address.shape.atomic.eviction.atomic_type.order.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct Sured {
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// The image's handle.
    pub(crate) handle: Source,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl Sured {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let handle = if word & 0x400 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 64, 8)))
        } else {
            Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2)
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 24, 8)),
            data: Register::from_bits(bits(word, 32, 8)),
            handle,
            byte_address: bits(word, 72, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 61, 3))
                .ok_or_else(|| reserved("shape"))?,
            atomic: AtomicOperation::from_bits(bits(word, 87, 3))
                .ok_or_else(|| reserved("atomic"))?,
            atomic_type: match bits(word, 73, 3) {
                0 => AtomicType::U32,
                1 => AtomicType::S32,
                2 => AtomicType::U64,
                3 => AtomicType::F32,
                4 => AtomicType::F16x2,
                5 => AtomicType::S64,
                _ => return Err(reserved("atomic_type")),
            },
            out_of_bounds: OutOfBounds::from_bits(bits(word, 59, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Samples a texture.
///
/// `TEX.scalar.bindless.level.level_clamp.has_offset.depth_compare.eviction.no_divergence.no_dependency dest_predicate?, second_dest, dest, a, b, handle, shape, mask?`
#[derive(Clone, Copy)]
pub(crate) struct Tex {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// Where the handle is, unless `bindless`.
    pub(crate) handle: Source,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The operands, of which there are at most four, are split evenly over `a` and `b`.
    pub(crate) scalar: bool,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
    /// Where the level of detail comes from.
    pub(crate) level: Level,
    /// An operand gives the lowest level of detail.
    pub(crate) level_clamp: bool,
    /// An operand gives texel offsets.
    pub(crate) has_offset: bool,
    /// Compares texels with an operand.
    pub(crate) depth_compare: bool,
    /// Takes derivatives across the whole quad, in any stage.
    pub(crate) no_divergence: bool,
}
impl Tex {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, bindless, level, level_clamp) = if word & 0x20000000000000000000c00
            == 0x800
        {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                false,
                Level::from_bits(bits(word, 87, 2)).ok_or_else(|| reserved("level"))?,
                false,
            )
        } else if word & 0x20000000000000000000800 == 0x0 {
            (
                Source::Immediate(0),
                true,
                Level::from_bits(bits(word, 87, 2)).ok_or_else(|| reserved("level"))?,
                false,
            )
        } else if word & 0x20000000000000000000000 == 0x0 {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6))),
                false,
                Level::from_bits(bits(word, 87, 2)).ok_or_else(|| reserved("level"))?,
                false,
            )
        } else if word & 0xc00 == 0x800 {
            (
                Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2),
                false,
                match bits(word, 87, 1) {
                    0 => Level::Automatic,
                    1 => Level::Bias,
                    _ => return Err(reserved("level")),
                },
                true,
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Immediate(0),
                true,
                match bits(word, 87, 1) {
                    0 => Level::Automatic,
                    1 => Level::Bias,
                    _ => return Err(reserved("level")),
                },
                true,
            )
        } else {
            (
                Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6))),
                false,
                match bits(word, 87, 1) {
                    0 => Level::Automatic,
                    1 => Level::Bias,
                    _ => return Err(reserved("level")),
                },
                true,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            second_dest: Register::from_bits(bits(word, 64, 8)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle,
            shape: match bits(word, 61, 3) {
                0 => TextureShape::D1,
                1 => TextureShape::D2,
                2 => TextureShape::D3,
                3 => TextureShape::Cube,
                4 => TextureShape::Array1d,
                5 => TextureShape::Array2d,
                7 => TextureShape::ArrayCube,
                _ => return Err(reserved("shape")),
            },
            mask: bits(word, 72, 4),
            scalar: bits(word, 60, 1) != 0,
            bindless,
            level,
            level_clamp,
            has_offset: bits(word, 76, 1) != 0,
            depth_compare: bits(word, 78, 1) != 0,
            no_divergence: bits(word, 77, 1) != 0,
        })
    }
}
/// Fetches a texel.
///
/// `TLD.scalar.bindless.has_level.has_offset.multisample.clamp_coordinates.eviction.no_dependency dest_predicate?, second_dest, dest, a, b, handle, shape, mask?`
#[derive(Clone, Copy)]
pub(crate) struct Tld {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// Where the handle is, unless `bindless`.
    pub(crate) handle: Source,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The operands, of which there are at most four, are split evenly over `a` and `b`.
    pub(crate) scalar: bool,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
    /// An operand gives the level, which is otherwise 0.
    pub(crate) has_level: bool,
    /// An operand gives texel offsets.
    pub(crate) has_offset: bool,
    /// An operand gives the sample.
    pub(crate) multisample: bool,
    /// Clamps the coordinates to the texture.
    pub(crate) clamp_coordinates: bool,
}
impl Tld {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, bindless) = if word & 0xc00 == 0x800 {
            (Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2), false)
        } else if word & 0x800 == 0x0 {
            (Source::Immediate(0), true)
        } else {
            (Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6))), false)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            second_dest: Register::from_bits(bits(word, 64, 8)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle,
            shape: match bits(word, 61, 3) {
                0 => TextureShape::D1,
                1 => TextureShape::D2,
                2 => TextureShape::D3,
                3 => TextureShape::Cube,
                4 => TextureShape::Array1d,
                5 => TextureShape::Array2d,
                7 => TextureShape::ArrayCube,
                _ => return Err(reserved("shape")),
            },
            mask: bits(word, 72, 4),
            scalar: bits(word, 60, 1) != 0,
            bindless,
            has_level: match bits(word, 87, 3) {
                1 => false,
                3 => true,
                _ => return Err(reserved("has_level")),
            },
            has_offset: bits(word, 76, 1) != 0,
            multisample: bits(word, 78, 1) != 0,
            clamp_coordinates: bits(word, 77, 1) != 0,
        })
    }
}
/// Gathers one component of four texels.
///
/// `TLD4.scalar.component.bindless.offsets.depth_compare.eviction.no_dependency dest_predicate?, second_dest, dest, a, b, handle, shape, mask?`
#[derive(Clone, Copy)]
pub(crate) struct Tld4 {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// Where the handle is, unless `bindless`.
    pub(crate) handle: Source,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The operands, of which there are at most four, are split evenly over `a` and `b`.
    pub(crate) scalar: bool,
    /// The component that is gathered.
    pub(crate) component: Component,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
    /// The offsets that operands give.
    pub(crate) offsets: GatherOffsets,
    /// Compares texels with an operand.
    pub(crate) depth_compare: bool,
}
impl Tld4 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, bindless) = if word & 0xc00 == 0x800 {
            (Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2), false)
        } else if word & 0x800 == 0x0 {
            (Source::Immediate(0), true)
        } else {
            (Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6))), false)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            second_dest: Register::from_bits(bits(word, 64, 8)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle,
            shape: match bits(word, 61, 3) {
                0 => TextureShape::D1,
                1 => TextureShape::D2,
                2 => TextureShape::D3,
                3 => TextureShape::Cube,
                4 => TextureShape::Array1d,
                5 => TextureShape::Array2d,
                7 => TextureShape::ArrayCube,
                _ => return Err(reserved("shape")),
            },
            mask: bits(word, 72, 4),
            scalar: bits(word, 60, 1) != 0,
            component: Component::from_bits(bits(word, 87, 2))
                .ok_or_else(|| reserved("component"))?,
            bindless,
            offsets: GatherOffsets::from_bits(bits(word, 76, 2))
                .ok_or_else(|| reserved("offsets"))?,
            depth_compare: bits(word, 78, 1) != 0,
        })
    }
}
/// Samples a texture, with derivatives in `b`. `a` has the handle, the coordinates, and the layer under the offsets.
///
/// `TXD.bindless.has_offset.eviction.no_dependency dest_predicate?, second_dest, dest, a, b, handle, shape, mask?`
#[derive(Clone, Copy)]
pub(crate) struct Txd {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// Where the handle is, unless `bindless`.
    pub(crate) handle: Source,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
    /// An operand gives texel offsets.
    pub(crate) has_offset: bool,
}
impl Txd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, bindless) = if word & 0x800 == 0x800 {
            (Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2), false)
        } else {
            (Source::Immediate(0), true)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            second_dest: Register::from_bits(bits(word, 64, 8)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle,
            shape: match bits(word, 61, 3) {
                0 => TextureShape::D1,
                1 => TextureShape::D2,
                2 => TextureShape::D3,
                3 => TextureShape::Cube,
                4 => TextureShape::Array1d,
                5 => TextureShape::Array2d,
                7 => TextureShape::ArrayCube,
                _ => return Err(reserved("shape")),
            },
            mask: bits(word, 72, 4),
            bindless,
            has_offset: bits(word, 76, 1) != 0,
        })
    }
}
/// Gives the level of detail that a sample would use.
///
/// `TMML.bindless.LOD.no_divergence.no_dependency second_dest, dest, a, b, handle, shape, mask?`
#[derive(Clone, Copy)]
pub(crate) struct Tmml {
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// Where the handle is, unless `bindless`.
    pub(crate) handle: Source,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
}
impl Tmml {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, bindless) = if word & 0x800 == 0x800 {
            (Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2), false)
        } else {
            (Source::Immediate(0), true)
        };
        Ok(Self {
            second_dest: Register::from_bits(bits(word, 64, 8)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 32, 8)),
            handle,
            shape: match bits(word, 61, 3) {
                0 => TextureShape::D1,
                1 => TextureShape::D2,
                2 => TextureShape::D3,
                3 => TextureShape::Cube,
                4 => TextureShape::Array1d,
                5 => TextureShape::Array2d,
                7 => TextureShape::ArrayCube,
                _ => return Err(reserved("shape")),
            },
            mask: bits(word, 72, 4),
            bindless,
        })
    }
}
/// Reads a texture's header. `a` has the handle, then the level.
///
/// `TXQ.bindless.no_dependency second_dest, dest, a, query, handle, mask?`
#[derive(Clone, Copy)]
pub(crate) struct Txq {
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// What is read.
    pub(crate) query: TextureQuery,
    /// Where the handle is, unless `bindless`.
    pub(crate) handle: Source,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
}
impl Txq {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, bindless) = if word & 0xc00 == 0x800 {
            (Source::constant(bits(word, 54, 5), bits(word, 40, 14) << 2), false)
        } else if word & 0x800 == 0x0 {
            (Source::Immediate(0), true)
        } else {
            (Source::Uniform(UniformRegister::from_bits(bits(word, 40, 6))), false)
        };
        Ok(Self {
            second_dest: Register::from_bits(bits(word, 64, 8)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            query: match bits(word, 62, 2) {
                0 => TextureQuery::Size,
                1 => TextureQuery::Type,
                2 => TextureQuery::SamplePosition,
                _ => return Err(reserved("query")),
            },
            handle,
            mask: bits(word, 72, 4),
            bindless,
        })
    }
}
/// Reads `a` from another lane. `c` holds the limit and the segment mask. The predicate says in range.
///
/// `SHFL.shuffle dest_predicate, dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Shfl {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How the lane is found.
    pub(crate) shuffle: Shuffle,
}
impl Shfl {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0xc00 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else if word & 0x800 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 32, 8))),
                Source::Immediate(bits(word, 40, 13)),
            )
        } else if word & 0x400 == 0x0 {
            (
                Source::Immediate(bits(word, 53, 5)),
                Source::Register(Register::from_bits(bits(word, 64, 8))),
            )
        } else {
            (Source::Immediate(bits(word, 53, 5)), Source::Immediate(bits(word, 40, 13)))
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b,
            c,
            shuffle: Shuffle::from_bits(bits(word, 58, 2))
                .ok_or_else(|| reserved("shuffle"))?,
        })
    }
}
/// Polls a predicate across the warp. `dest` gets the ballot.
///
/// `VOTE.poll dest?, dest_predicate, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Vote {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// What is asked.
    pub(crate) poll: Poll,
}
impl Vote {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            poll: Poll::from_bits(bits(word, 72, 2)).ok_or_else(|| reserved("poll"))?,
        })
    }
}
/// Polls a predicate across the warp, into uniform results. `dest` gets the ballot.
///
/// `VOTEU.poll dest?, dest_predicate, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Voteu {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// What is asked.
    pub(crate) poll: Poll,
}
impl Voteu {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            dest_predicate: Predicate::from_uniform_bits(bits(word, 81, 3)),
            predicate: Predicate::from_bits(bits(word, 87, 4)),
            poll: Poll::from_bits(bits(word, 72, 2)).ok_or_else(|| reserved("poll"))?,
        })
    }
}
/// Finds the active lanes that have the same `a`. The predicate says that all do.
///
/// `MATCH.any.wide_data dest_predicate?, dest, a`
#[derive(Clone, Copy)]
pub(crate) struct MatchLanes {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// Gives the lanes that agree with this one, and not all or none.
    pub(crate) any: bool,
    /// Memory holds 64 bits, and each operand is a pair.
    pub(crate) wide_data: bool,
}
impl MatchLanes {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 81, 3)),
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            any: bits(word, 79, 1) != 0,
            wide_data: bits(word, 73, 1) != 0,
        })
    }
}
/// Combines the `a` of every active lane.
///
/// `REDUX.warp_operation.signed dest, a`
#[derive(Clone, Copy)]
pub(crate) struct Redux {
    /// The result, or its first register.
    pub(crate) dest: UniformRegister,
    /// The first operand.
    pub(crate) a: Register,
    /// How the words are combined.
    pub(crate) warp_operation: WarpOperation,
    /// The words are signed.
    pub(crate) signed: bool,
}
impl Redux {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: UniformRegister::from_bits(bits(word, 16, 6)),
            a: Register::from_bits(bits(word, 24, 8)),
            warp_operation: WarpOperation::from_bits(bits(word, 78, 3))
                .ok_or_else(|| reserved("warp_operation"))?,
            signed: bits(word, 73, 1) != 0,
        })
    }
}
/// Adds two floats, with signs that depend on the lane in the quad.
///
/// `FSWZADD.ftz.rounding.no_divergence dest, a, b, pattern`
#[derive(Clone, Copy)]
pub(crate) struct Fswzadd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// Two bits for each lane of a quad, the first lane highest, that choose the signs of its sum.
    pub(crate) pattern: u32,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Fswzadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 16, 8)),
            a: Register::from_bits(bits(word, 24, 8)),
            b: Register::from_bits(bits(word, 64, 8)),
            pattern: bits(word, 33, 1) | bits(word, 32, 1) << 1 | bits(word, 35, 1) << 2
                | bits(word, 34, 1) << 3 | bits(word, 37, 1) << 4
                | bits(word, 36, 1) << 5 | bits(word, 39, 1) << 6
                | bits(word, 38, 1) << 7,
            ftz: bits(word, 80, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 78, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Meets the other threads of the workgroup.
///
/// `BAR.arrives.defers barrier, threads?`
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    /// How many threads take part, or 0 for all.
    pub(crate) threads: u32,
}
impl Bar {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let arrives: bool = bits(word, 77, 1) != 0;
        if arrives {
            return Err(refused("arrives", "hosts have no barrier that does not wait"));
        }
        Ok(Self {
            threads: bits(word, 42, 12),
        })
    }
}
