// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Each instruction's operands and modifiers, as its lifter gets them.
#![allow(clippy::if_same_then_else, clippy::needless_bool, reason = "one branch a form")]
use super::super::decode::Decoded;
use crate::sass::operand::{Predicate, Register, Source, Target};
use crate::sass::operand::{bits, refused, reserved, sign_extend};
use super::layout::Word;
use super::modifiers::*;
use crate::Result;
/// Loads attributes. A register with no offset holds an address from AL2P.
///
/// `ALD.output.patch.attribute_size dest, a[base+offset], vertex?`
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
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 11), 11),
            vertex: Register::from_bits(bits(word, 39, 8)),
            output: bits(word, 32, 1) != 0,
            patch: bits(word, 31, 1) != 0,
            attribute_size: AttributeSize::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("attribute_size"))?,
        })
    }
}
/// Stores attributes. A register with no offset holds an address from AL2P.
///
/// `AST.patch.attribute_size a[base+offset], data, vertex?`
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
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 11), 11),
            data: Register::from_bits(bits(word, 0, 8)),
            patch: bits(word, 31, 1) != 0,
            attribute_size: AttributeSize::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("attribute_size"))?,
        })
    }
}
/// Turns an attribute's address into the one that an indexed access takes.
///
/// `AL2P.output.attribute_size dest_predicate?, dest, base?, offset?`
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
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 44, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(
                refused("dest_predicate", "whether the attribute exists is not tracked"),
            );
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 11), 11),
        })
    }
}
/// Interpolates an attribute.
///
/// `IPA.indexed.mode.location.saturate dest, a[base+offset], multiplier?, sample_offset?, predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Ipa {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// What the value is multiplied by: usually w.
    pub(crate) multiplier: Register,
    /// The offset from the pixel's centre, as two fixed-point halves.
    pub(crate) sample_offset: Register,
    /// `base` gives the address.
    pub(crate) indexed: bool,
    /// What the result is.
    pub(crate) mode: InterpolationMode,
    /// Where the attribute is evaluated.
    pub(crate) location: SampleLocation,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Ipa {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let predicate: Predicate = Predicate::from_bits(bits(word, 47, 4));
        if predicate != Predicate::TRUE {
            return Err(refused("predicate", "its meaning is not known"));
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: u32::cast_signed(bits(word, 28, 10)),
            multiplier: Register::from_bits(bits(word, 20, 8)),
            sample_offset: Register::from_bits(bits(word, 39, 8)),
            indexed: bits(word, 38, 1) != 0,
            mode: InterpolationMode::from_bits(bits(word, 54, 2))
                .ok_or_else(|| reserved("mode"))?,
            location: SampleLocation::from_bits(bits(word, 52, 2))
                .ok_or_else(|| reserved("location"))?,
            saturate: bits(word, 51, 1) != 0,
        })
    }
}
/// Reads a fact about the pixel's samples.
///
/// `PIXLD.pixel_query dest, dest_predicate?, [base+offset]?`
#[derive(Clone, Copy)]
pub(crate) struct Pixld {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// What is read.
    pub(crate) pixel_query: PixelQuery,
}
impl Pixld {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            dest_predicate: Predicate::from_bits(bits(word, 45, 3)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 8), 8),
            pixel_query: PixelQuery::from_bits(bits(word, 31, 3))
                .ok_or_else(|| reserved("pixel_query"))?,
        })
    }
}
/// Reads the buffer between stages: usually a vertex's handle.
///
/// `ISBERD.output.region.skew.stage_size dest, [base]`
#[derive(Clone, Copy)]
pub(crate) struct Isberd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
}
impl Isberd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let region: StageRegion = StageRegion::from_bits(bits(word, 33, 2))
            .ok_or_else(|| reserved("region"))?;
        if region != StageRegion::VertexMap {
            return Err(
                refused(
                    "region",
                    "no public source gives the layout of any region but the map of vertices",
                ),
            );
        }
        let skew: bool = bits(word, 31, 1) != 0;
        if skew {
            return Err(
                refused("skew", "no public source says what a lane's own offset is"),
            );
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
        })
    }
}
/// Emits a vertex or ends a strip, in the stream `b`. `a` and `dest` carry the output state.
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
        let b = if word & 0x1800000000000000 == 0x1800000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x1000000000000000 == 0x0 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            emit: bits(word, 39, 1) != 0,
            cut: bits(word, 40, 1) != 0,
        })
    }
}
/// Compares two floats, into a register.
///
/// `FSET.as_float.comparison.ftz.combine dest.write_flags, -|a|, -|b|, predicate`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// True is 1.0, rather than all ones.
    pub(crate) as_float: bool,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 54, 1) != 0,
            negate_b: bits(word, 53, 1) != 0,
            absolute_b: bits(word, 44, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            as_float: bits(word, 52, 1) != 0,
            comparison: FloatComparison::from_bits(bits(word, 48, 4))
                .ok_or_else(|| reserved("comparison"))?,
            ftz: bits(word, 55, 1) != 0,
            combine: Combination::from_bits(bits(word, 45, 2))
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 7, 1) != 0,
            negate_b: bits(word, 6, 1) != 0,
            absolute_b: bits(word, 44, 1) != 0,
            comparison: FloatComparison::from_bits(bits(word, 48, 4))
                .ok_or_else(|| reserved("comparison"))?,
            ftz: bits(word, 47, 1) != 0,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Takes `a` if `c` passes a comparison with zero, else `b`.
///
/// `FCMP.comparison.ftz dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Fcmp {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
}
impl Fcmp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            comparison: FloatComparison::from_bits(bits(word, 48, 4))
                .ok_or_else(|| reserved("comparison"))?,
            ftz: bits(word, 47, 1) != 0,
        })
    }
}
/// Compares two doubles, into a register.
///
/// `DSET.as_float.comparison.combine dest.write_flags, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Dset {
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// True is 1.0, rather than all ones.
    pub(crate) as_float: bool,
    /// How `a` is compared with `b`.
    pub(crate) comparison: FloatComparison,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Dset {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 54, 1) != 0,
            negate_b: bits(word, 53, 1) != 0,
            absolute_b: bits(word, 44, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            as_float: bits(word, 52, 1) != 0,
            comparison: FloatComparison::from_bits(bits(word, 48, 4))
                .ok_or_else(|| reserved("comparison"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 7, 1) != 0,
            negate_b: bits(word, 6, 1) != 0,
            absolute_b: bits(word, 44, 1) != 0,
            comparison: FloatComparison::from_bits(bits(word, 48, 4))
                .ok_or_else(|| reserved("comparison"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Compares two integers, into a register.
///
/// `ISET.as_float.integer_comparison.signed.extended.combine dest.write_flags, a, b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Iset {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// True is 1.0, rather than all ones.
    pub(crate) as_float: bool,
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Iset {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            write_flags: bits(word, 47, 1) != 0,
            as_float: bits(word, 44, 1) != 0,
            integer_comparison: IntegerComparison::from_bits(bits(word, 49, 3))
                .ok_or_else(|| reserved("integer_comparison"))?,
            signed: bits(word, 48, 1) != 0,
            extended: bits(word, 43, 1) != 0,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Compares two integers, into predicates.
///
/// `ISETP.integer_comparison.signed.extended.combine dest_predicate, dest_complement, a, b, predicate`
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
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Isetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            integer_comparison: IntegerComparison::from_bits(bits(word, 49, 3))
                .ok_or_else(|| reserved("integer_comparison"))?,
            signed: bits(word, 48, 1) != 0,
            extended: bits(word, 43, 1) != 0,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Takes `a` if `c` passes a comparison with zero, else `b`.
///
/// `ICMP.integer_comparison.signed dest, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Icmp {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// The operands are signed.
    pub(crate) signed: bool,
}
impl Icmp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            integer_comparison: IntegerComparison::from_bits(bits(word, 49, 3))
                .ok_or_else(|| reserved("integer_comparison"))?,
            signed: bits(word, 48, 1) != 0,
        })
    }
}
/// Combines three predicates, into a register.
///
/// `PSET.as_float.inner.combine dest.write_flags, first, second, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Pset {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first predicate.
    pub(crate) first: Predicate,
    /// The second predicate.
    pub(crate) second: Predicate,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// True is 1.0, rather than all ones.
    pub(crate) as_float: bool,
    /// How `first` is combined with `second`.
    pub(crate) inner: Combination,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Pset {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            first: Predicate::from_bits(bits(word, 12, 4)),
            second: Predicate::from_bits(bits(word, 29, 4)),
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            write_flags: bits(word, 47, 1) != 0,
            as_float: bits(word, 44, 1) != 0,
            inner: Combination::from_bits(bits(word, 24, 2))
                .ok_or_else(|| reserved("inner"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Combines three predicates, into predicates.
///
/// `PSETP.inner.combine dest_predicate, dest_complement, first, second, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Psetp {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The first predicate.
    pub(crate) first: Predicate,
    /// The second predicate.
    pub(crate) second: Predicate,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// How `first` is combined with `second`.
    pub(crate) inner: Combination,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Psetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            first: Predicate::from_bits(bits(word, 12, 4)),
            second: Predicate::from_bits(bits(word, 29, 4)),
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            inner: Combination::from_bits(bits(word, 24, 2))
                .ok_or_else(|| reserved("inner"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Tests the flags, into a register.
///
/// `CSET.as_float.condition.combine dest.write_flags, CC, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Cset {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// True is 1.0, rather than all ones.
    pub(crate) as_float: bool,
    /// The test of the flags.
    pub(crate) condition: Condition,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Cset {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            write_flags: bits(word, 47, 1) != 0,
            as_float: bits(word, 44, 1) != 0,
            condition: Condition::from_bits(bits(word, 8, 5))
                .ok_or_else(|| reserved("condition"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Tests the flags, into predicates.
///
/// `CSETP.condition.combine dest_predicate, dest_complement, CC, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Csetp {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// Gets the opposite of the test, combined in the same way.
    pub(crate) dest_complement: Predicate,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// The test of the flags.
    pub(crate) condition: Condition,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Csetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            condition: Condition::from_bits(bits(word, 8, 5))
                .ok_or_else(|| reserved("condition"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Converts a float to another format, or rounds it to an integer.
///
/// `F2F.ftz.to_float.from_float.float_rounding.saturate dest.write_flags, -|b|.high_b`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// A half is in the high half of `b`.
    pub(crate) high_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// The format of the result.
    pub(crate) to_float: FloatType,
    /// The format of `b`. An immediate's 20 bits are at the top for all.
    pub(crate) from_float: FloatType,
    /// How the result is rounded.
    pub(crate) float_rounding: FloatRounding,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl F2f {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            high_b: bits(word, 41, 1) != 0,
            ftz: bits(word, 44, 1) != 0,
            to_float: FloatType::from_bits(bits(word, 8, 2))
                .ok_or_else(|| reserved("to_float"))?,
            from_float: FloatType::from_bits(bits(word, 10, 2))
                .ok_or_else(|| reserved("from_float"))?,
            float_rounding: FloatRounding::from_bits(
                    bits(word, 39, 2) | bits(word, 42, 1) << 2,
                )
                .ok_or_else(|| reserved("float_rounding"))?,
            saturate: bits(word, 50, 1) != 0,
        })
    }
}
/// Converts a float to an integer, clamping it.
///
/// `F2I.ftz.to_integer.from_float.integer_rounding dest.write_flags, -|b|.high_b`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// A half is in the high half of `b`.
    pub(crate) high_b: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// The format of the result.
    pub(crate) to_integer: IntegerType,
    /// The format of `b`. An immediate's 20 bits are at the top for all.
    pub(crate) from_float: FloatType,
    /// Which integer is taken.
    pub(crate) integer_rounding: IntegerRounding,
}
impl F2i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            high_b: bits(word, 41, 1) != 0,
            ftz: bits(word, 44, 1) != 0,
            to_integer: IntegerType::from_bits(bits(word, 8, 2) | bits(word, 12, 1) << 2)
                .ok_or_else(|| reserved("to_integer"))?,
            from_float: FloatType::from_bits(bits(word, 10, 2))
                .ok_or_else(|| reserved("from_float"))?,
            integer_rounding: IntegerRounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("integer_rounding"))?,
        })
    }
}
/// Converts an integer to a float.
///
/// `I2F.to_float.from_integer.rounding dest.write_flags, -|b|.byte`
#[derive(Clone, Copy)]
pub(crate) struct I2f {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            byte: Byte::from_bits(bits(word, 41, 2)).ok_or_else(|| reserved("byte"))?,
            to_float: FloatType::from_bits(bits(word, 8, 2))
                .ok_or_else(|| reserved("to_float"))?,
            from_integer: IntegerType::from_bits(
                    bits(word, 10, 2) | bits(word, 13, 1) << 2,
                )
                .ok_or_else(|| reserved("from_integer"))?,
            rounding: Rounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Converts an integer to another format, of at most 32 bits.
///
/// `I2I.to_integer.from_integer.saturate dest.write_flags, -|b|.byte`
#[derive(Clone, Copy)]
pub(crate) struct I2i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Which byte of the register is meant.
    pub(crate) byte: Byte,
    /// The format of the result.
    pub(crate) to_integer: IntegerType,
    /// The format of `b`.
    pub(crate) from_integer: IntegerType,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl I2i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            byte: Byte::from_bits(bits(word, 41, 2)).ok_or_else(|| reserved("byte"))?,
            to_integer: IntegerType::from_bits(bits(word, 8, 2) | bits(word, 12, 1) << 2)
                .ok_or_else(|| reserved("to_integer"))?,
            from_integer: IntegerType::from_bits(
                    bits(word, 10, 2) | bits(word, 13, 1) << 2,
                )
                .ok_or_else(|| reserved("from_integer"))?,
            saturate: bits(word, 50, 1) != 0,
        })
    }
}
/// Adds two doubles.
///
/// `DADD.rounding dest.write_flags, -|a|, -|b|`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Dadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_a: bits(word, 48, 1) != 0,
            absolute_a: bits(word, 46, 1) != 0,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Multiplies two doubles.
///
/// `DMUL.rounding dest.write_flags, a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Dmul {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Dmul {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_b: bits(word, 48, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Computes `a * b + c` on doubles, rounding once.
///
/// `DFMA.rounding dest.write_flags, a, -b, -c`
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
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Which way the result is rounded.
    pub(crate) rounding: Rounding,
}
impl Dfma {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            negate_b: bits(word, 48, 1) != 0,
            negate_c: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 50, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Takes the lesser double if the predicate holds, else the greater. A NaN loses.
///
/// `DMNMX dest.write_flags, -|a|, -|b|, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Dmnmx {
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
}
impl Dmnmx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 48, 1) != 0,
            absolute_a: bits(word, 46, 1) != 0,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
        })
    }
}
/// Adds two floats.
///
/// `FADD.ftz.rounding.saturate dest.write_flags, -|a|, -|b|`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_a: bits(word, 48, 1) != 0,
            absolute_a: bits(word, 46, 1) != 0,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            ftz: bits(word, 44, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("rounding"))?,
            saturate: bits(word, 50, 1) != 0,
        })
    }
}
/// Adds a whole immediate to a float.
///
/// `FADD32I.ftz dest.write_flags, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Fadd32i {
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
}
impl Fadd32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            negate_a: bits(word, 56, 1) != 0,
            absolute_a: bits(word, 54, 1) != 0,
            negate_b: bits(word, 53, 1) != 0,
            absolute_b: bits(word, 57, 1) != 0,
            write_flags: bits(word, 52, 1) != 0,
            ftz: bits(word, 55, 1) != 0,
        })
    }
}
/// Multiplies two floats.
///
/// `FMUL.denormals.scale.rounding.saturate dest.write_flags, a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Fmul {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_b: bits(word, 48, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            denormals: Denormals::from_bits(bits(word, 44, 2))
                .ok_or_else(|| reserved("denormals"))?,
            scale: Scale::from_bits(bits(word, 41, 3)).ok_or_else(|| reserved("scale"))?,
            rounding: Rounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("rounding"))?,
            saturate: bits(word, 50, 1) != 0,
        })
    }
}
/// Multiplies a float by a whole immediate.
///
/// `FMUL32I.denormals.saturate dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Fmul32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Fmul32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            write_flags: bits(word, 52, 1) != 0,
            denormals: Denormals::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("denormals"))?,
            saturate: bits(word, 55, 1) != 0,
        })
    }
}
/// Computes `a * b + c`, rounding once.
///
/// `FFMA.denormals.rounding.saturate dest.write_flags, a, -b, -c`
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
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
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
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            negate_b: bits(word, 48, 1) != 0,
            negate_c: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            denormals: Denormals::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("denormals"))?,
            rounding: Rounding::from_bits(bits(word, 51, 2))
                .ok_or_else(|| reserved("rounding"))?,
            saturate: bits(word, 50, 1) != 0,
        })
    }
}
/// Computes `a * b + c` with a whole immediate. The addend is the destination register.
///
/// `FFMA32I.denormals.saturate dest.write_flags, -a, b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Ffma32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Ffma32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            c: Register::from_bits(bits(word, 0, 8)),
            negate_a: bits(word, 56, 1) != 0,
            negate_c: bits(word, 57, 1) != 0,
            write_flags: bits(word, 52, 1) != 0,
            denormals: Denormals::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("denormals"))?,
            saturate: bits(word, 55, 1) != 0,
        })
    }
}
/// Takes the lesser float if the predicate holds, else the greater. A NaN loses.
///
/// `FMNMX.ftz dest.write_flags, -|a|, -|b|, predicate`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
}
impl Fmnmx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 48, 1) != 0,
            absolute_a: bits(word, 46, 1) != 0,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            ftz: bits(word, 44, 1) != 0,
        })
    }
}
/// Approximates a function.
///
/// `MUFU.function.saturate dest, -|a|`
#[derive(Clone, Copy)]
pub(crate) struct Mufu {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Takes the magnitude of `a`, before any negation.
    pub(crate) absolute_a: bool,
    /// What is computed.
    pub(crate) function: Function,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Mufu {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            negate_a: bits(word, 48, 1) != 0,
            absolute_a: bits(word, 46, 1) != 0,
            function: Function::from_bits(bits(word, 20, 4))
                .ok_or_else(|| reserved("function"))?,
            saturate: bits(word, 50, 1) != 0,
        })
    }
}
/// Reduces the range of an operand, for MUFU alone to read.
///
/// `RRO.for_exp2 dest, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Rro {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Takes the magnitude of `b`, before any negation.
    pub(crate) absolute_b: bool,
}
impl Rro {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
        })
    }
}
/// Tests whether `a / b` needs the slow path of an exact division.
///
/// `FCHK.DIVIDE dest_predicate, -|a|, -|b|`
#[derive(Clone, Copy)]
pub(crate) struct Fchk {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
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
}
impl Fchk {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_a: bits(word, 48, 1) != 0,
            absolute_a: bits(word, 46, 1) != 0,
            negate_b: bits(word, 45, 1) != 0,
            absolute_b: bits(word, 49, 1) != 0,
        })
    }
}
/// Branches.
///
/// `BRA.uniform.limit CC.condition?, target`
#[derive(Clone, Copy)]
pub(crate) struct Bra {
    /// Where it goes.
    pub(crate) target: Target,
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Bra {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self {
            target,
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Branches to a computed address.
///
/// `BRX.limit CC.condition?, base, target?`
#[derive(Clone, Copy)]
pub(crate) struct Brx {
    /// What is added to the target, or to the offset of a target in a constant buffer.
    pub(crate) base: Register,
    /// Where it goes.
    pub(crate) target: Target,
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Brx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            target,
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Calls a subroutine.
///
/// `CAL.counted target`
#[derive(Clone, Copy)]
pub(crate) struct Cal {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Cal {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self { target })
    }
}
/// Pushes the address that RET goes to.
///
/// `PRET.counted target`
#[derive(Clone, Copy)]
pub(crate) struct Pret {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Pret {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self { target })
    }
}
/// Returns to the address that CAL or PRET pushed.
///
/// `RET CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Ret {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Ret {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Pushes the address that SYNC goes to.
///
/// `SSY target`
#[derive(Clone, Copy)]
pub(crate) struct Ssy {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Ssy {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self { target })
    }
}
/// Goes to the address that SSY pushed, and waits there for the other lanes.
///
/// `SYNC CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Sync {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Sync {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Pushes the address that BRK goes to.
///
/// `PBK target`
#[derive(Clone, Copy)]
pub(crate) struct Pbk {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Pbk {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self { target })
    }
}
/// Goes to the address that PBK pushed, and waits there for the other lanes.
///
/// `BRK CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Brk {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Brk {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Pushes the address that CONT goes to.
///
/// `PCNT target`
#[derive(Clone, Copy)]
pub(crate) struct Pcnt {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Pcnt {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self { target })
    }
}
/// Goes to the address that PCNT pushed, and waits there for the other lanes.
///
/// `CONT CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Cont {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Cont {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Pushes the address that LONGJMP goes to.
///
/// `PLONGJMP target`
#[derive(Clone, Copy)]
pub(crate) struct Plongjmp {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Plongjmp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let target = if word & 0x20 == 0x0 {
            Target::Relative(sign_extend(bits(word, 20, 24), 24))
        } else {
            Target::constant(bits(word, 36, 5), bits(word, 20, 16))
        };
        Ok(Self { target })
    }
}
/// Goes to the address that PLONGJMP pushed, and waits there for the other lanes.
///
/// `LONGJMP CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Longjmp {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Longjmp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Pushes the address that EXIT goes to.
///
/// `PEXIT target`
#[derive(Clone, Copy)]
pub(crate) struct Pexit {
    /// Where it goes.
    pub(crate) target: Target,
}
impl Pexit {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            target: Target::Relative(sign_extend(bits(word, 20, 24), 24)),
        })
    }
}
/// Ends the thread.
///
/// `EXIT.keep_reference CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Exit {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
        })
    }
}
/// Discards the fragment. The thread runs on as a helper.
///
/// `KIL CC.condition?`
#[derive(Clone, Copy)]
pub(crate) struct Kil {
    /// The test of the flags.
    pub(crate) condition: Condition,
}
impl Kil {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            condition: Condition::from_bits(bits(word, 0, 5))
                .ok_or_else(|| reserved("condition"))?,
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
        let (b, negate_b, absolute_b, swizzle_b, saturate) = if word & 0x2000000000000000
            == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                bits(word, 31, 1) != 0,
                bits(word, 30, 1) != 0,
                Swizzle::from_bits(bits(word, 28, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                bits(word, 32, 1) != 0,
            )
        } else if word & 0x80000000000000 == 0x80000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                bits(word, 56, 1) != 0,
                bits(word, 54, 1) != 0,
                Swizzle::F32,
                bits(word, 52, 1) != 0,
            )
        } else {
            (
                Source::Immediate(
                    bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                        | bits(word, 56, 1) << 31,
                ),
                false,
                false,
                Swizzle::H1H0,
                bits(word, 52, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 44, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            output: HalfOutput::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("output"))?,
            ftz: bits(word, 39, 1) != 0,
            saturate,
        })
    }
}
/// Adds two whole immediates to a pair of halves.
///
/// `HADD2_32I.ftz.saturate dest, -a.swizzle_a, b`
#[derive(Clone, Copy)]
pub(crate) struct Hadd2Immediate {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// Flushes denormal operands and results to zero.
    pub(crate) ftz: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Hadd2Immediate {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            negate_a: bits(word, 56, 1) != 0,
            swizzle_a: Swizzle::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            ftz: bits(word, 55, 1) != 0,
            saturate: bits(word, 52, 1) != 0,
        })
    }
}
/// Multiplies two pairs of halves.
///
/// `HMUL2.output.denormals.saturate dest, -|a|.swizzle_a, -|b|.swizzle_b`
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
    /// How the lanes are written.
    pub(crate) output: HalfOutput,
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
        let (b, negate_a, negate_b, absolute_b, swizzle_b, saturate) = if word
            & 0x2000000000000000 == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                false,
                bits(word, 31, 1) != 0,
                bits(word, 30, 1) != 0,
                Swizzle::from_bits(bits(word, 28, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                bits(word, 32, 1) != 0,
            )
        } else if word & 0x80000000000000 == 0x80000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                false,
                bits(word, 43, 1) != 0,
                bits(word, 54, 1) != 0,
                Swizzle::F32,
                bits(word, 52, 1) != 0,
            )
        } else {
            (
                Source::Immediate(
                    bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                        | bits(word, 56, 1) << 31,
                ),
                bits(word, 43, 1) != 0,
                false,
                false,
                Swizzle::H1H0,
                bits(word, 52, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_a,
            absolute_a: bits(word, 44, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            output: HalfOutput::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("output"))?,
            denormals: Denormals::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("denormals"))?,
            saturate,
        })
    }
}
/// Multiplies a pair of halves by two whole immediates.
///
/// `HMUL2_32I.denormals.saturate dest, a.swizzle_a, b`
#[derive(Clone, Copy)]
pub(crate) struct Hmul2Immediate {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Hmul2Immediate {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            swizzle_a: Swizzle::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            denormals: Denormals::from_bits(bits(word, 55, 2))
                .ok_or_else(|| reserved("denormals"))?,
            saturate: bits(word, 52, 1) != 0,
        })
    }
}
/// Computes `a * b + c` on pairs of halves.
///
/// `HFMA2.output.denormals.saturate dest, a.swizzle_a, -b.swizzle_b, -c.swizzle_c`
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
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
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
        let (b, c, negate_b, negate_c, swizzle_b, swizzle_c, denormals, saturate) = if word
            & 0x2000000000000000 == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                bits(word, 31, 1) != 0,
                bits(word, 30, 1) != 0,
                Swizzle::from_bits(bits(word, 28, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::from_bits(bits(word, 35, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
                Denormals::from_bits(bits(word, 37, 2))
                    .ok_or_else(|| reserved("denormals"))?,
                bits(word, 32, 1) != 0,
            )
        } else if word & 0x1080000000000000 == 0x1080000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                bits(word, 56, 1) != 0,
                bits(word, 51, 1) != 0,
                Swizzle::F32,
                Swizzle::from_bits(bits(word, 53, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
                Denormals::from_bits(bits(word, 57, 2))
                    .ok_or_else(|| reserved("denormals"))?,
                bits(word, 52, 1) != 0,
            )
        } else if word & 0x1000000000000000 == 0x1000000000000000 {
            (
                Source::Immediate(
                    bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                        | bits(word, 56, 1) << 31,
                ),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                false,
                bits(word, 51, 1) != 0,
                Swizzle::H1H0,
                Swizzle::from_bits(bits(word, 53, 2))
                    .ok_or_else(|| reserved("swizzle_c"))?,
                Denormals::from_bits(bits(word, 57, 2))
                    .ok_or_else(|| reserved("denormals"))?,
                bits(word, 52, 1) != 0,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                bits(word, 56, 1) != 0,
                bits(word, 51, 1) != 0,
                Swizzle::from_bits(bits(word, 53, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                Swizzle::F32,
                Denormals::from_bits(bits(word, 57, 2))
                    .ok_or_else(|| reserved("denormals"))?,
                bits(word, 52, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            negate_b,
            negate_c,
            swizzle_a: Swizzle::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            swizzle_c,
            output: HalfOutput::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("output"))?,
            denormals,
            saturate,
        })
    }
}
/// Computes `a * b + c` with two whole immediates. The addend is the destination register.
///
/// `HFMA2_32I.denormals dest, a.swizzle_a, b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Hfma2Immediate {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// How `a` gives two lanes.
    pub(crate) swizzle_a: Swizzle,
    /// FTZ flushes denormals. FMZ also makes zero times anything zero.
    pub(crate) denormals: Denormals,
}
impl Hfma2Immediate {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            c: Register::from_bits(bits(word, 0, 8)),
            negate_c: bits(word, 52, 1) != 0,
            swizzle_a: Swizzle::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            denormals: Denormals::from_bits(bits(word, 55, 2))
                .ok_or_else(|| reserved("denormals"))?,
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
        let (b, negate_b, absolute_b, swizzle_b, as_float, comparison, ftz) = if word
            & 0x2000000000000000 == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                bits(word, 31, 1) != 0,
                bits(word, 30, 1) != 0,
                Swizzle::from_bits(bits(word, 28, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                bits(word, 49, 1) != 0,
                FloatComparison::from_bits(bits(word, 35, 4))
                    .ok_or_else(|| reserved("comparison"))?,
                bits(word, 50, 1) != 0,
            )
        } else if word & 0x80000000000000 == 0x80000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                bits(word, 56, 1) != 0,
                false,
                Swizzle::F32,
                bits(word, 53, 1) != 0,
                FloatComparison::from_bits(bits(word, 49, 4))
                    .ok_or_else(|| reserved("comparison"))?,
                bits(word, 54, 1) != 0,
            )
        } else {
            (
                Source::Immediate(
                    bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                        | bits(word, 56, 1) << 31,
                ),
                false,
                false,
                Swizzle::H1H0,
                bits(word, 53, 1) != 0,
                FloatComparison::from_bits(bits(word, 49, 4))
                    .ok_or_else(|| reserved("comparison"))?,
                bits(word, 54, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 44, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            as_float,
            comparison,
            ftz,
            combine: Combination::from_bits(bits(word, 45, 2))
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
        let (b, negate_b, absolute_b, swizzle_b, comparison, both_lanes) = if word
            & 0x2000000000000000 == 0x0
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                bits(word, 31, 1) != 0,
                bits(word, 30, 1) != 0,
                Swizzle::from_bits(bits(word, 28, 2))
                    .ok_or_else(|| reserved("swizzle_b"))?,
                FloatComparison::from_bits(bits(word, 35, 4))
                    .ok_or_else(|| reserved("comparison"))?,
                bits(word, 49, 1) != 0,
            )
        } else if word & 0x80000000000000 == 0x80000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                bits(word, 56, 1) != 0,
                bits(word, 54, 1) != 0,
                Swizzle::F32,
                FloatComparison::from_bits(bits(word, 49, 4))
                    .ok_or_else(|| reserved("comparison"))?,
                bits(word, 53, 1) != 0,
            )
        } else {
            (
                Source::Immediate(
                    bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                        | bits(word, 56, 1) << 31,
                ),
                false,
                false,
                Swizzle::H1H0,
                FloatComparison::from_bits(bits(word, 49, 4))
                    .ok_or_else(|| reserved("comparison"))?,
                bits(word, 53, 1) != 0,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            negate_a: bits(word, 43, 1) != 0,
            absolute_a: bits(word, 44, 1) != 0,
            negate_b,
            absolute_b,
            swizzle_a: Swizzle::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("swizzle_a"))?,
            swizzle_b,
            comparison,
            both_lanes,
            ftz: bits(word, 6, 1) != 0,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Adds two integers.
///
/// `IADD.plus_one.saturate.extended dest.write_flags, -a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Iadd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Iadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            negate_a: bits(word, 48, 2) == 2,
            negate_b: bits(word, 48, 2) == 1,
            write_flags: bits(word, 47, 1) != 0,
            plus_one: bits(word, 48, 2) == 3,
            saturate: bits(word, 50, 1) != 0,
            extended: bits(word, 43, 1) != 0,
        })
    }
}
/// Adds a whole immediate to an integer.
///
/// `IADD32I.plus_one.saturate.extended dest.write_flags, -a, -b`
#[derive(Clone, Copy)]
pub(crate) struct Iadd32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Iadd32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(sign_extend(bits(word, 20, 32), 32).cast_unsigned()),
            negate_a: bits(word, 55, 2) == 2,
            negate_b: bits(word, 55, 2) == 1,
            write_flags: bits(word, 52, 1) != 0,
            plus_one: bits(word, 55, 2) == 3,
            saturate: bits(word, 54, 1) != 0,
            extended: bits(word, 53, 1) != 0,
        })
    }
}
/// Adds three integers.
///
/// `IADD3.partial_shift.extended dest.write_flags, -a.half_a, -b.half_b, -c.half_c`
#[derive(Clone, Copy)]
pub(crate) struct Iadd3 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The part of `a` that is added.
    pub(crate) half_a: Half,
    /// The part of `b` that is added.
    pub(crate) half_b: Half,
    /// The part of `c` that is added.
    pub(crate) half_c: Half,
    /// Shifts `a + b` before `c` is added.
    pub(crate) partial_shift: PartialShift,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Iadd3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, half_a, half_b, half_c, partial_shift) = if word & 0x5000000000000000
            == 0x5000000000000000
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Half::from_bits(bits(word, 35, 2)).ok_or_else(|| reserved("half_a"))?,
                Half::from_bits(bits(word, 33, 2)).ok_or_else(|| reserved("half_b"))?,
                Half::from_bits(bits(word, 31, 2)).ok_or_else(|| reserved("half_c"))?,
                PartialShift::from_bits(bits(word, 37, 2))
                    .ok_or_else(|| reserved("partial_shift"))?,
            )
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Half::Whole,
                Half::Whole,
                Half::Whole,
                PartialShift::None,
            )
        } else {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Half::Whole,
                Half::Whole,
                Half::Whole,
                PartialShift::None,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            negate_a: bits(word, 51, 1) != 0,
            negate_b: bits(word, 50, 1) != 0,
            negate_c: bits(word, 49, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            half_a,
            half_b,
            half_c,
            partial_shift,
            extended: bits(word, 48, 1) != 0,
        })
    }
}
/// Computes `(a << shift) + b`.
///
/// `ISCADD.plus_one dest.write_flags, -a, -b, shift`
#[derive(Clone, Copy)]
pub(crate) struct Iscadd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// How far `a` is shifted left.
    pub(crate) shift: u32,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
}
impl Iscadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            shift: bits(word, 39, 5),
            negate_a: bits(word, 48, 2) == 2,
            negate_b: bits(word, 48, 2) == 1,
            write_flags: bits(word, 47, 1) != 0,
            plus_one: bits(word, 48, 2) == 3,
        })
    }
}
/// Computes `(a << shift) + b` with a whole immediate.
///
/// `ISCADD32I dest.write_flags, a, b, shift`
#[derive(Clone, Copy)]
pub(crate) struct Iscadd32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// How far `a` is shifted left.
    pub(crate) shift: u32,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
}
impl Iscadd32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(sign_extend(bits(word, 20, 32), 32).cast_unsigned()),
            shift: bits(word, 53, 5),
            write_flags: bits(word, 52, 1) != 0,
        })
    }
}
/// Computes `(a << shift) + b` for an address. HI takes the high word of `c:a` shifted.
///
/// `LEA.high.extended dest_predicate?, dest.write_flags, -a, b, c, shift?`
#[derive(Clone, Copy)]
pub(crate) struct Lea {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// How far `a` is shifted left.
    pub(crate) shift: u32,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Takes the high word of the 64-bit product or shifted value.
    pub(crate) high: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Lea {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let dest_predicate: Predicate = Predicate::from_bits(bits(word, 48, 3));
        if dest_predicate != Predicate::TRUE {
            return Err(
                refused(
                    "dest_predicate",
                    "the host has no window of shared memory to test the address against",
                ),
            );
        }
        let (b, c, shift, negate_a, high, extended) = if word & 0x5008000000000000
            == 0x5000000000000000
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Register::ZERO,
                bits(word, 39, 5),
                bits(word, 45, 1) != 0,
                false,
                bits(word, 46, 1) != 0,
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Register::ZERO,
                bits(word, 39, 5),
                bits(word, 45, 1) != 0,
                false,
                bits(word, 46, 1) != 0,
            )
        } else if word & 0x6000000000000000 == 0x2000000000000000 {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Register::ZERO,
                bits(word, 39, 5),
                bits(word, 45, 1) != 0,
                false,
                bits(word, 46, 1) != 0,
            )
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Register::from_bits(bits(word, 39, 8)),
                bits(word, 28, 5),
                bits(word, 37, 1) != 0,
                true,
                bits(word, 38, 1) != 0,
            )
        } else {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Register::from_bits(bits(word, 39, 8)),
                bits(word, 51, 5),
                bits(word, 56, 1) != 0,
                true,
                bits(word, 57, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            shift,
            negate_a,
            write_flags: bits(word, 47, 1) != 0,
            high,
            extended,
        })
    }
}
/// Multiplies two integers.
///
/// `IMUL.signed_a.signed_b.high dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Imul {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// `a` is signed.
    pub(crate) signed_a: bool,
    /// `b` is signed.
    pub(crate) signed_b: bool,
    /// Takes the high word of the 64-bit product or shifted value.
    pub(crate) high: bool,
}
impl Imul {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            write_flags: bits(word, 47, 1) != 0,
            signed_a: bits(word, 40, 1) != 0,
            signed_b: bits(word, 41, 1) != 0,
            high: bits(word, 39, 1) != 0,
        })
    }
}
/// Multiplies an integer by a whole immediate.
///
/// `IMUL32I.signed_a.signed_b.high dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Imul32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// `a` is signed.
    pub(crate) signed_a: bool,
    /// `b` is signed.
    pub(crate) signed_b: bool,
    /// Takes the high word of the 64-bit product or shifted value.
    pub(crate) high: bool,
}
impl Imul32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(sign_extend(bits(word, 20, 32), 32).cast_unsigned()),
            write_flags: bits(word, 52, 1) != 0,
            signed_a: bits(word, 54, 1) != 0,
            signed_b: bits(word, 55, 1) != 0,
            high: bits(word, 53, 1) != 0,
        })
    }
}
/// Computes `a * b + c`. The negation of `a` is that of the product.
///
/// `IMAD.signed_a.signed_b.high.plus_one.saturate.extended dest.write_flags, -a, b, -c`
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
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// `a` is signed.
    pub(crate) signed_a: bool,
    /// `b` is signed.
    pub(crate) signed_b: bool,
    /// Takes the high word of the 64-bit product or shifted value.
    pub(crate) high: bool,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Imad {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            negate_a: bits(word, 51, 2) == 2,
            negate_c: bits(word, 51, 2) == 1,
            write_flags: bits(word, 47, 1) != 0,
            signed_a: bits(word, 48, 1) != 0,
            signed_b: bits(word, 53, 1) != 0,
            high: bits(word, 54, 1) != 0,
            plus_one: bits(word, 51, 2) == 3,
            saturate: bits(word, 50, 1) != 0,
            extended: bits(word, 49, 1) != 0,
        })
    }
}
/// Computes `a * b + c` with a whole immediate. The addend is the destination register.
///
/// `IMAD32I.signed_a.signed_b.high.plus_one dest.write_flags, -a, b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Imad32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// `a` is signed.
    pub(crate) signed_a: bool,
    /// `b` is signed.
    pub(crate) signed_b: bool,
    /// Takes the high word of the 64-bit product or shifted value.
    pub(crate) high: bool,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
}
impl Imad32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(sign_extend(bits(word, 20, 32), 32).cast_unsigned()),
            c: Register::from_bits(bits(word, 0, 8)),
            negate_a: bits(word, 55, 2) == 2,
            negate_c: bits(word, 55, 2) == 1,
            write_flags: bits(word, 52, 1) != 0,
            signed_a: bits(word, 54, 1) != 0,
            signed_b: bits(word, 57, 1) != 0,
            high: bits(word, 53, 1) != 0,
            plus_one: bits(word, 55, 2) == 3,
        })
    }
}
/// Computes `a * b + c` on parts of its operands.
///
/// `IMADSP.extract_a.extract_b.extract_c dest.write_flags, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Imadsp {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The part of `a` that is taken.
    pub(crate) extract_a: Extraction,
    /// The part of `b` that is taken.
    pub(crate) extract_b: NarrowExtraction,
    /// The part of `c` that is taken.
    pub(crate) extract_c: AddendExtraction,
}
impl Imadsp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            write_flags: bits(word, 47, 1) != 0,
            extract_a: Extraction::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("extract_a"))?,
            extract_b: NarrowExtraction::from_bits(bits(word, 53, 2))
                .ok_or_else(|| reserved("extract_b"))?,
            extract_c: AddendExtraction::from_bits(bits(word, 51, 2))
                .ok_or_else(|| reserved("extract_c"))?,
        })
    }
}
/// Multiplies a half of `a` by a half of `b`, and adds `c`.
///
/// `XMAD.signs.shift_product.addend.merge.extended dest.write_flags, a.high_a, b.high_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Xmad {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Takes the high half of `a`, rather than the low.
    pub(crate) high_a: bool,
    /// Takes the high half of `b`, rather than the low.
    pub(crate) high_b: bool,
    /// Which factors are signed.
    pub(crate) signs: HalfSigns,
    /// Shifts the product left by 16 bits.
    pub(crate) shift_product: bool,
    /// What is made of `c`.
    pub(crate) addend: Addend,
    /// Replaces the high half of the result with the low half of `b`.
    pub(crate) merge: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Xmad {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c, high_b, shift_product, addend, merge, extended) = if word
            & 0x5800000000000000 == 0x5800000000000000
        {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                bits(word, 35, 1) != 0,
                bits(word, 36, 1) != 0,
                Addend::from_bits(bits(word, 50, 3)).ok_or_else(|| reserved("addend"))?,
                bits(word, 37, 1) != 0,
                bits(word, 38, 1) != 0,
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                bits(word, 52, 1) != 0,
                bits(word, 55, 1) != 0,
                Addend::from_bits(bits(word, 50, 2)).ok_or_else(|| reserved("addend"))?,
                bits(word, 56, 1) != 0,
                bits(word, 54, 1) != 0,
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(bits(word, 20, 16)),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                false,
                bits(word, 36, 1) != 0,
                Addend::from_bits(bits(word, 50, 3)).ok_or_else(|| reserved("addend"))?,
                bits(word, 37, 1) != 0,
                bits(word, 38, 1) != 0,
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                bits(word, 52, 1) != 0,
                false,
                Addend::from_bits(bits(word, 50, 2)).ok_or_else(|| reserved("addend"))?,
                false,
                bits(word, 54, 1) != 0,
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            write_flags: bits(word, 47, 1) != 0,
            high_a: bits(word, 53, 1) != 0,
            high_b,
            signs: HalfSigns::from_bits(bits(word, 48, 2))
                .ok_or_else(|| reserved("signs"))?,
            shift_product,
            addend,
            merge,
            extended,
        })
    }
}
/// Adds a dot product of packed integers to `c`. Pascal only.
///
/// `IDP.lanes.signed_bytes dest, a, b, c`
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
    /// The lanes of `a`.
    pub(crate) lanes: DotProduct,
    /// The bytes of `b` are signed.
    pub(crate) signed_bytes: bool,
}
impl Idp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x20000000000000 == 0x20000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            lanes: DotProduct::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("lanes"))?,
            signed_bytes: bits(word, 47, 1) != 0,
        })
    }
}
/// Takes the lesser integer if the predicate holds, else the greater.
///
/// `IMNMX.signed.word_part dest.write_flags, a, b, predicate`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Which word of a wider comparison this is.
    pub(crate) word_part: WordPart,
}
impl Imnmx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            write_flags: bits(word, 47, 1) != 0,
            signed: bits(word, 48, 1) != 0,
            word_part: WordPart::from_bits(bits(word, 43, 2))
                .ok_or_else(|| reserved("word_part"))?,
        })
    }
}
/// Combines the bits of two words.
///
/// `LOP.logic.extended.test dest_predicate?, dest.write_flags, ~a, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Lop {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `a`.
    pub(crate) invert_a: bool,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The operation.
    pub(crate) logic: Logic,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
    /// What `dest_predicate` gets.
    pub(crate) test: ResultTest,
}
impl Lop {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 48, 3)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            invert_a: bits(word, 39, 1) != 0,
            invert_b: bits(word, 40, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            logic: Logic::from_bits(bits(word, 41, 2)).ok_or_else(|| reserved("logic"))?,
            extended: bits(word, 43, 1) != 0,
            test: ResultTest::from_bits(bits(word, 44, 2))
                .ok_or_else(|| reserved("test"))?,
        })
    }
}
/// Combines the bits of a word and a whole immediate.
///
/// `LOP32I.logic.extended dest.write_flags, ~a, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Lop32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `a`.
    pub(crate) invert_a: bool,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The operation.
    pub(crate) logic: Logic,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
}
impl Lop32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            invert_a: bits(word, 55, 1) != 0,
            invert_b: bits(word, 56, 1) != 0,
            write_flags: bits(word, 52, 1) != 0,
            logic: Logic::from_bits(bits(word, 53, 2)).ok_or_else(|| reserved("logic"))?,
            extended: bits(word, 57, 1) != 0,
        })
    }
}
/// Combines the bits of three words by a truth table.
///
/// `LOP3.LUT.extended.test dest_predicate?, dest.write_flags, a, b, c, table`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Continues a wider operation from the flags.
    pub(crate) extended: bool,
    /// What `dest_predicate` gets.
    pub(crate) test: ResultTest,
}
impl Lop3 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (dest_predicate, b, table, extended, test) = if word & 0x4000000000000000
            == 0x4000000000000000
        {
            (
                Predicate::from_bits(bits(word, 48, 3)),
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                bits(word, 28, 8),
                bits(word, 38, 1) != 0,
                ResultTest::from_bits(bits(word, 36, 2)).ok_or_else(|| reserved("test"))?,
            )
        } else if word & 0x2000000000000000 == 0x0 {
            (
                Predicate::TRUE,
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                bits(word, 48, 8),
                bits(word, 56, 1) != 0,
                ResultTest::False,
            )
        } else {
            (
                Predicate::TRUE,
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                bits(word, 48, 8),
                bits(word, 57, 1) != 0,
                ResultTest::False,
            )
        };
        Ok(Self {
            dest_predicate,
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            table,
            write_flags: bits(word, 47, 1) != 0,
            extended,
            test,
        })
    }
}
/// Shifts left.
///
/// `SHL.wrap.extended dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Shl {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
}
impl Shl {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let extended: bool = bits(word, 43, 1) != 0;
        if extended {
            return Err(refused("extended", "what it makes of the flags is not known"));
        }
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            write_flags: bits(word, 47, 1) != 0,
            wrap: bits(word, 39, 1) != 0,
        })
    }
}
/// Shifts right.
///
/// `SHR.signed.wrap.extension.reverse dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Shr {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// Reverses the bits of `a` first.
    pub(crate) reverse: bool,
}
impl Shr {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let extension: ShiftExtension = ShiftExtension::from_bits(bits(word, 43, 2))
            .ok_or_else(|| reserved("extension"))?;
        if extension != ShiftExtension::None {
            return Err(refused("extension", "what it makes of the flags is not known"));
        }
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            write_flags: bits(word, 47, 1) != 0,
            signed: bits(word, 48, 1) != 0,
            wrap: bits(word, 39, 1) != 0,
            reverse: bits(word, 40, 1) != 0,
        })
    }
}
/// Shifts the 64 bits `c:a` by `b`, and takes one word.
///
/// `SHF.left.wrap.funnel_type.funnel_mode dest.write_flags, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Shf {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// Shifts left and takes the high word, rather than right and the low.
    pub(crate) left: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// Bounds the distance, and gives the sign.
    pub(crate) funnel_type: FunnelType,
    /// Which word is taken, and whether the flags continue.
    pub(crate) funnel_mode: FunnelMode,
}
impl Shf {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, left) = if word & 0x4400000000000000 == 0x4000000000000000 {
            (Source::Register(Register::from_bits(bits(word, 20, 8))), true)
        } else if word & 0x4800000000000000 == 0x0 {
            (Source::Immediate(bits(word, 20, 6)), true)
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            (Source::Register(Register::from_bits(bits(word, 20, 8))), false)
        } else {
            (Source::Immediate(bits(word, 20, 6)), false)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            write_flags: bits(word, 47, 1) != 0,
            left,
            wrap: bits(word, 50, 1) != 0,
            funnel_type: FunnelType::from_bits(bits(word, 37, 2))
                .ok_or_else(|| reserved("funnel_type"))?,
            funnel_mode: FunnelMode::from_bits(bits(word, 48, 2))
                .ok_or_else(|| reserved("funnel_mode"))?,
        })
    }
}
/// Extracts a field of `a`. Byte 0 of `b` is its position, and byte 1 its width.
///
/// `BFE.signed.reverse dest.write_flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct Bfe {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
    /// The operands are signed.
    pub(crate) signed: bool,
    /// Reverses the bits of `a` first.
    pub(crate) reverse: bool,
}
impl Bfe {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            write_flags: bits(word, 47, 1) != 0,
            signed: bits(word, 48, 1) != 0,
            reverse: bits(word, 40, 1) != 0,
        })
    }
}
/// Inserts `a` into `c`. Byte 0 of `b` is the position, and byte 1 the width.
///
/// `BFI dest.write_flags, a, b, c`
#[derive(Clone, Copy)]
pub(crate) struct Bfi {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Source,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
}
impl Bfi {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            write_flags: bits(word, 47, 1) != 0,
        })
    }
}
/// Finds the highest bit that is not a sign bit, or gives all ones.
///
/// `FLO.signed.as_shift dest.write_flags, ~b`
#[derive(Clone, Copy)]
pub(crate) struct Flo {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Inverts the bits of `b`.
    pub(crate) invert_b: bool,
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            invert_b: bits(word, 40, 1) != 0,
            write_flags: bits(word, 47, 1) != 0,
            signed: bits(word, 48, 1) != 0,
            as_shift: bits(word, 41, 1) != 0,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            invert_b: bits(word, 40, 1) != 0,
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
        let (b, c) = if word & 0x5800000000000000 == 0x5800000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x5000000000000000 == 0x4000000000000000 {
            (
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x4000000000000000 == 0x0 {
            (
                Source::Immediate(
                    sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                        .cast_unsigned(),
                ),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            permutation: Permutation::from_bits(bits(word, 48, 4))
                .ok_or_else(|| reserved("permutation"))?,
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
            dest: Register::from_bits(bits(word, 0, 8)),
            buffer: bits(word, 36, 5),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 16), 16),
            size: DataSize::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("size"))?,
            indexing: ConstantIndexing::from_bits(bits(word, 44, 2))
                .ok_or_else(|| reserved("indexing"))?,
        })
    }
}
/// Loads from local memory.
///
/// `LDL.local_cache.size dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldl {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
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
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 24), 24),
            size: DataSize::from_bits(bits(word, 48, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Stores to local memory.
///
/// `STL.store_cache.size [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Stl {
    /// The register that the address starts from.
    pub(crate) base: Register,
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
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 24), 24),
            data: Register::from_bits(bits(word, 0, 8)),
            size: DataSize::from_bits(bits(word, 48, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Loads from shared memory.
///
/// `LDS.uniform.size dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Lds {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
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
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 24), 24),
            size: match bits(word, 48, 3) {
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
/// `STS.size [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Sts {
    /// The register that the address starts from.
    pub(crate) base: Register,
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
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 24), 24),
            data: Register::from_bits(bits(word, 0, 8)),
            size: DataSize::from_bits(bits(word, 48, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Loads from global memory. The predicate result says that the page is not resident.
///
/// `LDG.wide_address.load_coherence.size dest_predicate, dest, [base+offset]`
#[derive(Clone, Copy)]
pub(crate) struct Ldg {
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// Where the data is cached, and so whose stores the load sees.
    pub(crate) load_coherence: LoadCache,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Ldg {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (dest_predicate, offset) = if word & 0x10000000000000 == 0x10000000000000 {
            (Predicate::TRUE, sign_extend(bits(word, 20, 24), 24))
        } else {
            (
                Predicate::from_inverted_bits(bits(word, 41, 3)),
                sign_extend(bits(word, 20, 20), 20),
            )
        };
        Ok(Self {
            dest_predicate,
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset,
            wide_address: bits(word, 45, 1) != 0,
            load_coherence: LoadCache::from_bits(bits(word, 46, 2))
                .ok_or_else(|| reserved("load_coherence"))?,
            size: DataSize::from_bits(bits(word, 48, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Stores to global memory.
///
/// `STG.wide_address.store_coherence.size [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Stg {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// Where the data is cached, and so who sees the store.
    pub(crate) store_coherence: StoreCache,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Stg {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 24), 24),
            data: Register::from_bits(bits(word, 0, 8)),
            wide_address: bits(word, 45, 1) != 0,
            store_coherence: StoreCache::from_bits(bits(word, 46, 2))
                .ok_or_else(|| reserved("store_coherence"))?,
            size: DataSize::from_bits(bits(word, 48, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Loads from a generic address. A false predicate means shared memory.
///
/// `LD.wide_address.load_coherence.size dest, [base+offset], predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Ld {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// Where the data is cached, and so whose stores the load sees.
    pub(crate) load_coherence: LoadCache,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl Ld {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 32), 32),
            predicate: Predicate::from_bits(bits(word, 58, 3)),
            wide_address: bits(word, 52, 1) != 0,
            load_coherence: LoadCache::from_bits(bits(word, 56, 2))
                .ok_or_else(|| reserved("load_coherence"))?,
            size: DataSize::from_bits(bits(word, 53, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Stores to a generic address. A false predicate means shared memory.
///
/// `ST.wide_address.store_coherence.size [base+offset], data, predicate?`
#[derive(Clone, Copy)]
pub(crate) struct St {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// Where the data is cached, and so who sees the store.
    pub(crate) store_coherence: StoreCache,
    /// How much is moved.
    pub(crate) size: DataSize,
}
impl St {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 20, 32), 32),
            data: Register::from_bits(bits(word, 0, 8)),
            predicate: Predicate::from_bits(bits(word, 58, 3)),
            wide_address: bits(word, 52, 1) != 0,
            store_coherence: StoreCache::from_bits(bits(word, 56, 2))
                .ok_or_else(|| reserved("store_coherence"))?,
            size: DataSize::from_bits(bits(word, 53, 3)).ok_or_else(|| reserved("size"))?,
        })
    }
}
/// Combines `b` with global memory atomically, and gives the old value.
///
/// `ATOM.wide_address.atomic.atomic_type dest, [base+offset], b`
#[derive(Clone, Copy)]
pub(crate) struct Atom {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
}
impl Atom {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 28, 20), 20),
            b: Register::from_bits(bits(word, 20, 8)),
            wide_address: bits(word, 48, 1) != 0,
            atomic: AtomicOperation::from_bits(bits(word, 52, 4))
                .ok_or_else(|| reserved("atomic"))?,
            atomic_type: AtomicType::from_bits(bits(word, 49, 3))
                .ok_or_else(|| reserved("atomic_type"))?,
        })
    }
}
/// Stores `c` to global memory if it holds `b`, and gives the old value.
///
/// `ATOM.wide_address.CAS.wide_data dest, [base+offset], b, c, zeroed?`
#[derive(Clone, Copy)]
pub(crate) struct AtomCas {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// The third operand.
    pub(crate) c: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// Memory holds 64 bits, and each operand is a pair.
    pub(crate) wide_data: bool,
}
impl AtomCas {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let zeroed: u32 = bits(word, 50, 2);
        if zeroed != 0 {
            return Err(refused("zeroed", "no source says which operand it replaces"));
        }
        let (c, wide_data) = if word & 0x2000000000000 == 0x0 {
            (Register::from_bits(bits(word, 20, 8)).offset(1), false)
        } else {
            (Register::from_bits(bits(word, 20, 8)).offset(2), true)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 28, 20), 20),
            b: Register::from_bits(bits(word, 20, 8)),
            c,
            wide_address: bits(word, 48, 1) != 0,
            wide_data,
        })
    }
}
/// Combines a value with global memory atomically.
///
/// `RED.wide_address.atomic.atomic_type [base+offset], data`
#[derive(Clone, Copy)]
pub(crate) struct Red {
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// `base` is a pair of registers.
    pub(crate) wide_address: bool,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
}
impl Red {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 28, 20), 20),
            data: Register::from_bits(bits(word, 0, 8)),
            wide_address: bits(word, 48, 1) != 0,
            atomic: AtomicOperation::from_bits(bits(word, 23, 3))
                .ok_or_else(|| reserved("atomic"))?,
            atomic_type: AtomicType::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("atomic_type"))?,
        })
    }
}
/// Combines `b` with shared memory atomically, and gives the old value.
///
/// `ATOMS.atomic.shared_type dest, [base+offset], b`
#[derive(Clone, Copy)]
pub(crate) struct Atoms {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) shared_type: SharedAtomicType,
}
impl Atoms {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 30, 22) << 2, 24),
            b: Register::from_bits(bits(word, 20, 8)),
            atomic: AtomicOperation::from_bits(bits(word, 52, 4))
                .ok_or_else(|| reserved("atomic"))?,
            shared_type: SharedAtomicType::from_bits(bits(word, 28, 2))
                .ok_or_else(|| reserved("shared_type"))?,
        })
    }
}
/// Stores `c` to shared memory if it holds `b`.
///
/// `ATOMS.swap.wide_data dest, [base+offset], b, c, zeroed?`
#[derive(Clone, Copy)]
pub(crate) struct AtomsCas {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that the address starts from.
    pub(crate) base: Register,
    /// Bytes added to the address.
    pub(crate) offset: i32,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// The third operand.
    pub(crate) c: Register,
    /// What the result is.
    pub(crate) swap: Swap,
    /// Memory holds 64 bits, and each operand is a pair.
    pub(crate) wide_data: bool,
}
impl AtomsCas {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let zeroed: u32 = bits(word, 28, 2);
        if zeroed != 0 {
            return Err(refused("zeroed", "no source says which operand it replaces"));
        }
        let (c, wide_data) = if word & 0x10000000000000 == 0x0 {
            (Register::from_bits(bits(word, 20, 8)).offset(1), false)
        } else {
            (Register::from_bits(bits(word, 20, 8)).offset(2), true)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            offset: sign_extend(bits(word, 30, 22) << 2, 24),
            b: Register::from_bits(bits(word, 20, 8)),
            c,
            swap: Swap::from_bits(bits(word, 53, 2)).ok_or_else(|| reserved("swap"))?,
            wide_data,
        })
    }
}
/// Orders this thread's accesses to memory.
///
/// `MEMBAR.scope.invalidation`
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
            scope: Scope::from_bits(bits(word, 8, 2)).ok_or_else(|| reserved("scope"))?,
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b,
            quad_mask: bits(word, 39, 4),
        })
    }
}
/// Sets a register to a whole immediate.
///
/// `MOV32I dest, b, quad_mask?`
#[derive(Clone, Copy)]
pub(crate) struct Mov32i {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The lanes of each quad that are written.
    pub(crate) quad_mask: u32,
}
impl Mov32i {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            b: Source::Immediate(bits(word, 20, 32)),
            quad_mask: bits(word, 12, 4),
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
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
        })
    }
}
/// Copies the predicates or flags that the mask `b` names into a byte of `a`.
///
/// `P2R.byte dest, flags, a, b`
#[derive(Clone, Copy)]
pub(crate) struct P2r {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The bits are the flags, rather than the predicates.
    pub(crate) flags: bool,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Which byte of the register is meant.
    pub(crate) byte: Byte,
}
impl P2r {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            flags: bits(word, 40, 1) != 0,
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            byte: Byte::from_bits(bits(word, 41, 2)).ok_or_else(|| reserved("byte"))?,
        })
    }
}
/// Sets the predicates or flags that the mask `b` names from a byte of `a`.
///
/// `R2P flags, a.byte, b`
#[derive(Clone, Copy)]
pub(crate) struct R2p {
    /// The bits are the flags, rather than the predicates.
    pub(crate) flags: bool,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// Which byte of the register is meant.
    pub(crate) byte: Byte,
}
impl R2p {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let b = if word & 0x5000000000000000 == 0x5000000000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else if word & 0x4000000000000000 == 0x4000000000000000 {
            Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2)
        } else {
            Source::Immediate(
                sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                    .cast_unsigned(),
            )
        };
        Ok(Self {
            flags: bits(word, 40, 1) != 0,
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            byte: Byte::from_bits(bits(word, 41, 2)).ok_or_else(|| reserved("byte"))?,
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
            dest: Register::from_bits(bits(word, 0, 8)),
            special: SpecialRegister::from_bits(bits(word, 20, 8))
                .ok_or_else(|| reserved("special"))?,
        })
    }
}
/// Reads a special register that takes a fixed time, such as a clock.
///
/// `CS2R dest, special`
#[derive(Clone, Copy)]
pub(crate) struct Cs2r {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The register that is read.
    pub(crate) special: SpecialRegister,
}
impl Cs2r {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            special: SpecialRegister::from_bits(bits(word, 20, 8))
                .ok_or_else(|| reserved("special"))?,
        })
    }
}
/// Loads a texel, converted from the surface's format.
///
/// `SULD.P.shape.load_cache.components.out_of_bounds dest, [base], handle`
#[derive(Clone, Copy)]
pub(crate) struct Suld {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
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
        let handle = if word & 0x8000000000000 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 39, 8)))
        } else {
            Source::Immediate(bits(word, 36, 13))
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            handle,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            components: Components::from_bits(bits(word, 20, 4))
                .ok_or_else(|| reserved("components"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Loads a texel's bits.
///
/// `SULD.D.byte_address.shape.load_cache.size.out_of_bounds dest, [base], handle`
#[derive(Clone, Copy)]
pub(crate) struct SuldRaw {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
    pub(crate) handle: Source,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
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
        let handle = if word & 0x8000000000000 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 39, 8)))
        } else {
            Source::Immediate(bits(word, 36, 13))
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            handle,
            byte_address: bits(word, 23, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            size: DataSize::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("size"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Stores a texel, converted to the surface's format.
///
/// `SUST.P.shape.store_cache.components.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct Sust {
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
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
        let handle = if word & 0x8000000000000 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 39, 8)))
        } else {
            Source::Immediate(bits(word, 36, 13))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            data: Register::from_bits(bits(word, 0, 8)),
            handle,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            components: Components::from_bits(bits(word, 20, 4))
                .ok_or_else(|| reserved("components"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Stores a texel's bits.
///
/// `SUST.D.byte_address.shape.store_cache.size.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct SustRaw {
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
    pub(crate) handle: Source,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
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
        let handle = if word & 0x8000000000000 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 39, 8)))
        } else {
            Source::Immediate(bits(word, 36, 13))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            data: Register::from_bits(bits(word, 0, 8)),
            handle,
            byte_address: bits(word, 23, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            size: DataSize::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("size"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Combines `b` with a texel atomically, and gives the old value.
///
/// `SUATOM.raw.byte_address.shape.atomic.atomic_type.untyped.out_of_bounds dest, [base], b, handle`
#[derive(Clone, Copy)]
pub(crate) struct Suatom {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
    pub(crate) handle: Source,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// What is done to memory.
    pub(crate) atomic: AtomicOperation,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
    /// The handle lies over the bits of the type, as only envytools has it.
    pub(crate) untyped: bool,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl Suatom {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, atomic_type, untyped) = if word & 0x48000000000000
            == 0x40000000000000
        {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                AtomicType::from_bits(bits(word, 36, 3))
                    .ok_or_else(|| reserved("atomic_type"))?,
                false,
            )
        } else if word & 0x40000000000000 == 0x0 {
            (
                Source::Immediate(bits(word, 36, 13)),
                AtomicType::from_bits(bits(word, 51, 3))
                    .ok_or_else(|| reserved("atomic_type"))?,
                false,
            )
        } else {
            (Source::Immediate(bits(word, 36, 13)), AtomicType::U32, true)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            handle,
            byte_address: bits(word, 28, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            atomic: AtomicOperation::from_bits(bits(word, 29, 4))
                .ok_or_else(|| reserved("atomic"))?,
            atomic_type,
            untyped,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Stores the value after `b` to a texel that holds `b`, and gives the old value.
///
/// `SUATOM.raw.byte_address.shape.CAS.atomic_type.untyped.out_of_bounds dest, [base], b, handle`
#[derive(Clone, Copy)]
pub(crate) struct SuatomCas {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
    pub(crate) handle: Source,
    /// The first coordinate counts bytes.
    pub(crate) byte_address: bool,
    /// The surface's shape.
    pub(crate) shape: SurfaceShape,
    /// What memory holds.
    pub(crate) atomic_type: AtomicType,
    /// The handle lies over the bits of the type, as only envytools has it.
    pub(crate) untyped: bool,
    /// What an access outside the surface does.
    pub(crate) out_of_bounds: OutOfBounds,
}
impl SuatomCas {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (handle, atomic_type, untyped) = if word & 0x48000000000000
            == 0x40000000000000
        {
            (
                Source::Register(Register::from_bits(bits(word, 39, 8))),
                AtomicType::from_bits(bits(word, 36, 3))
                    .ok_or_else(|| reserved("atomic_type"))?,
                false,
            )
        } else if word & 0x40000000000000 == 0x0 {
            (
                Source::Immediate(bits(word, 36, 13)),
                AtomicType::from_bits(bits(word, 51, 3))
                    .ok_or_else(|| reserved("atomic_type"))?,
                false,
            )
        } else {
            (Source::Immediate(bits(word, 36, 13)), AtomicType::U32, true)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            base: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            handle,
            byte_address: bits(word, 28, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            atomic_type,
            untyped,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Combines a value with a texel atomically.
///
/// `SURED.raw.byte_address.shape.atomic.atomic_type.out_of_bounds [base], data, handle`
#[derive(Clone, Copy)]
pub(crate) struct Sured {
    /// The first register of the coordinates.
    pub(crate) base: Register,
    /// The first register of what is stored.
    pub(crate) data: Register,
    /// A register with the handle, or the word of the handle buffer that holds it.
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
        let handle = if word & 0x8000000000000 == 0x0 {
            Source::Register(Register::from_bits(bits(word, 39, 8)))
        } else {
            Source::Immediate(bits(word, 36, 13))
        };
        Ok(Self {
            base: Register::from_bits(bits(word, 8, 8)),
            data: Register::from_bits(bits(word, 0, 8)),
            handle,
            byte_address: bits(word, 23, 1) != 0,
            shape: SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?,
            atomic: AtomicOperation::from_bits(bits(word, 24, 3))
                .ok_or_else(|| reserved("atomic"))?,
            atomic_type: AtomicType::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("atomic_type"))?,
            out_of_bounds: OutOfBounds::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("out_of_bounds"))?,
        })
    }
}
/// Samples a texture.
///
/// `TEX.bindless.level.level_clamp.has_offset.depth_compare.no_divergence.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tex {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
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
        let (index, bindless, level, level_clamp, has_offset) = if word
            & 0x1000000000000000 == 0x0
        {
            (
                bits(word, 36, 13),
                false,
                Level::from_bits(bits(word, 55, 3)).ok_or_else(|| reserved("level"))?,
                bits(word, 58, 1) != 0,
                bits(word, 54, 1) != 0,
            )
        } else {
            (
                0,
                true,
                Level::from_bits(bits(word, 37, 3)).ok_or_else(|| reserved("level"))?,
                bits(word, 40, 1) != 0,
                bits(word, 36, 1) != 0,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 51, 3)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index,
            shape: TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?,
            mask: bits(word, 31, 4),
            bindless,
            level,
            level_clamp,
            has_offset,
            depth_compare: bits(word, 50, 1) != 0,
            no_divergence: bits(word, 35, 1) != 0,
        })
    }
}
/// Samples a texture, with few operands and two pairs of results.
///
/// `TEXS.half.sample.no_dependency second_dest, dest, a, b, index, sample, components`
#[derive(Clone, Copy)]
pub(crate) struct Texs {
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The shape, and the operands that there are.
    pub(crate) sample: ShortSample,
    /// The components that are moved, packed into registers.
    pub(crate) components: Components,
    /// The results are halves, two to a register.
    pub(crate) half: bool,
}
impl Texs {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            second_dest: Register::from_bits(bits(word, 28, 8)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index: bits(word, 36, 13),
            sample: ShortSample::from_bits(bits(word, 53, 4))
                .ok_or_else(|| reserved("sample"))?,
            components: match bits(word, 50, 3)
                | u32::from(bits(word, 28, 8) == 255) << 3
            {
                0 => Components::Rgb,
                1 => Components::Rga,
                2 => Components::Rba,
                3 => Components::Gba,
                4 => Components::Rgba,
                8 => Components::R,
                9 => Components::G,
                10 => Components::B,
                11 => Components::A,
                12 => Components::Rg,
                13 => Components::Ra,
                14 => Components::Ga,
                15 => Components::Ba,
                _ => return Err(reserved("components")),
            },
            half: match bits(word, 59, 1) {
                0 => true,
                1 => false,
                _ => return Err(reserved("half")),
            },
        })
    }
}
/// Fetches a texel.
///
/// `TLD.bindless.has_level.has_offset.multisample.clamp_coordinates.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tld {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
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
        let (index, bindless) = if word & 0x100000000000000 == 0x0 {
            (bits(word, 36, 13), false)
        } else {
            (0, true)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 51, 3)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index,
            shape: TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?,
            mask: bits(word, 31, 4),
            bindless,
            has_level: bits(word, 55, 1) != 0,
            has_offset: bits(word, 35, 1) != 0,
            multisample: bits(word, 50, 1) != 0,
            clamp_coordinates: bits(word, 54, 1) != 0,
        })
    }
}
/// Fetches a texel, with few operands and two pairs of results.
///
/// `TLDS.half.fetch.no_dependency second_dest, dest, a, b, index, fetch, components`
#[derive(Clone, Copy)]
pub(crate) struct Tlds {
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The shape, and the operands that there are.
    pub(crate) fetch: ShortFetch,
    /// The components that are moved, packed into registers.
    pub(crate) components: Components,
    /// The results are halves, two to a register.
    pub(crate) half: bool,
}
impl Tlds {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            second_dest: Register::from_bits(bits(word, 28, 8)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index: bits(word, 36, 13),
            fetch: ShortFetch::from_bits(bits(word, 53, 4))
                .ok_or_else(|| reserved("fetch"))?,
            components: match bits(word, 50, 3)
                | u32::from(bits(word, 28, 8) == 255) << 3
            {
                0 => Components::Rgb,
                1 => Components::Rga,
                2 => Components::Rba,
                3 => Components::Gba,
                4 => Components::Rgba,
                8 => Components::R,
                9 => Components::G,
                10 => Components::B,
                11 => Components::A,
                12 => Components::Rg,
                13 => Components::Ra,
                14 => Components::Ga,
                15 => Components::Ba,
                _ => return Err(reserved("components")),
            },
            half: match bits(word, 59, 1) {
                0 => true,
                1 => false,
                _ => return Err(reserved("half")),
            },
        })
    }
}
/// Gathers one component of four texels.
///
/// `TLD4.component.bindless.level_clamp.offsets.depth_compare.no_divergence.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tld4 {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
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
        let level_clamp: bool = if word & 0x1000000000000000 == 0x0 {
            bits(word, 58, 1) != 0
        } else {
            bits(word, 40, 1) != 0
        };
        if level_clamp {
            return Err(refused("level_clamp", "hosts gather from level 0 only"));
        }
        let (index, component, bindless, offsets) = if word & 0x1000000000000000 == 0x0 {
            (
                bits(word, 36, 13),
                Component::from_bits(bits(word, 56, 2))
                    .ok_or_else(|| reserved("component"))?,
                false,
                GatherOffsets::from_bits(bits(word, 54, 2))
                    .ok_or_else(|| reserved("offsets"))?,
            )
        } else {
            (
                0,
                Component::from_bits(bits(word, 38, 2))
                    .ok_or_else(|| reserved("component"))?,
                true,
                GatherOffsets::from_bits(bits(word, 36, 2))
                    .ok_or_else(|| reserved("offsets"))?,
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 51, 3)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index,
            shape: TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?,
            mask: bits(word, 31, 4),
            component,
            bindless,
            offsets,
            depth_compare: bits(word, 50, 1) != 0,
        })
    }
}
/// Gathers from a 2D texture, with few operands and two pairs of results.
///
/// `TLD4S.half.component.has_offset.depth_compare.no_dependency second_dest, dest, a, b, index`
#[derive(Clone, Copy)]
pub(crate) struct Tld4s {
    /// The first register of the third and fourth components.
    pub(crate) second_dest: Register,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The results are halves, two to a register.
    pub(crate) half: bool,
    /// The component that is gathered.
    pub(crate) component: Component,
    /// An operand gives texel offsets.
    pub(crate) has_offset: bool,
    /// Compares texels with an operand.
    pub(crate) depth_compare: bool,
}
impl Tld4s {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            second_dest: Register::from_bits(bits(word, 28, 8)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index: bits(word, 36, 13),
            half: bits(word, 55, 1) != 0,
            component: Component::from_bits(bits(word, 52, 2))
                .ok_or_else(|| reserved("component"))?,
            has_offset: bits(word, 51, 1) != 0,
            depth_compare: bits(word, 50, 1) != 0,
        })
    }
}
/// Samples a texture, with derivatives from operands.
///
/// `TXD.bindless.level_clamp.has_offset.no_dependency dest_predicate?, dest, a, b, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Txd {
    /// Set if a texel is not resident.
    pub(crate) dest_predicate: Predicate,
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
    /// The texture's shape.
    pub(crate) shape: TextureShape,
    /// The components that are written, packed into registers.
    pub(crate) mask: u32,
    /// The handle is among the operands.
    pub(crate) bindless: bool,
    /// An operand gives the lowest level of detail.
    pub(crate) level_clamp: bool,
    /// An operand gives texel offsets.
    pub(crate) has_offset: bool,
}
impl Txd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (index, bindless) = if word & 0x40000000000000 == 0x0 {
            (bits(word, 36, 13), false)
        } else {
            (0, true)
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 51, 3)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index,
            shape: TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?,
            mask: bits(word, 31, 4),
            bindless,
            level_clamp: bits(word, 50, 1) != 0,
            has_offset: bits(word, 35, 1) != 0,
        })
    }
}
/// Gives the level of detail that a sample would use.
///
/// `TMML.bindless.LOD.no_divergence.no_dependency dest, a, b?, index, shape, mask`
#[derive(Clone, Copy)]
pub(crate) struct Tmml {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// The first register of the second group of operands.
    pub(crate) b: Register,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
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
        let (index, bindless) = if word & 0x20000000000000 == 0x0 {
            (bits(word, 36, 13), false)
        } else {
            (0, true)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            index,
            shape: TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?,
            mask: bits(word, 31, 4),
            bindless,
        })
    }
}
/// Reads a texture's or a sampler's header.
///
/// `TXQ.bindless.no_dependency dest, a, query, index, mask`
#[derive(Clone, Copy)]
pub(crate) struct Txq {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first register of the first group of operands.
    pub(crate) a: Register,
    /// What is read.
    pub(crate) query: TextureQuery,
    /// The word of the handle buffer that holds the handle, unless `bindless`.
    pub(crate) index: u32,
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
        let (index, bindless) = if word & 0x10000000000000 == 0x0 {
            (bits(word, 36, 13), false)
        } else {
            (0, true)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            query: TextureQuery::from_bits(bits(word, 22, 6))
                .ok_or_else(|| reserved("query"))?,
            index,
            mask: bits(word, 31, 4),
            bindless,
        })
    }
}
/// Adds parts of two words.
///
/// `VADD.signed_result.part_a.part_b.plus_one.saturate.second_stage dest.write_flags, -a.part_a, -b.part_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Vadd {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `b`.
    pub(crate) negate_b: bool,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// The result is signed, for clamping and the second stage.
    pub(crate) signed_result: bool,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// How the result meets `c`.
    pub(crate) second_stage: SecondStage,
}
impl Vadd {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3) | bits(word, 49, 1) << 3)
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (
                Source::Immediate(bits(word, 20, 16)),
                match bits(word, 49, 1) {
                    0 => VideoPart::U16H0,
                    1 => VideoPart::S16H0,
                    _ => return Err(reserved("part_b")),
                },
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            negate_a: bits(word, 56, 2) == 2,
            negate_b: bits(word, 56, 2) == 1,
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            signed_result: bits(word, 54, 1) != 0,
            plus_one: bits(word, 56, 2) == 3,
            saturate: bits(word, 55, 1) != 0,
            second_stage: SecondStage::from_bits(bits(word, 51, 3))
                .ok_or_else(|| reserved("second_stage"))?,
        })
    }
}
/// Takes the distance between parts of two words.
///
/// `VABSDIFF.signed_result.part_a.part_b.saturate.second_stage dest.write_flags, a.part_a, b.part_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Vabsdiff {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// The result is signed, for clamping and the second stage.
    pub(crate) signed_result: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// How the result meets `c`.
    pub(crate) second_stage: SecondStage,
}
impl Vabsdiff {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3) | bits(word, 49, 1) << 3)
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (
                Source::Immediate(bits(word, 20, 16)),
                match bits(word, 49, 1) {
                    0 => VideoPart::U16H0,
                    1 => VideoPart::S16H0,
                    _ => return Err(reserved("part_b")),
                },
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            signed_result: bits(word, 54, 1) != 0,
            saturate: bits(word, 55, 1) != 0,
            second_stage: SecondStage::from_bits(bits(word, 51, 3))
                .ok_or_else(|| reserved("second_stage"))?,
        })
    }
}
/// Takes the lesser or the greater of parts of two words.
///
/// `VMNMX.signed_result.part_a.part_b.maximum.saturate.second_stage dest.write_flags, a.part_a, b.part_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Vmnmx {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// The result is signed, for clamping and the second stage.
    pub(crate) signed_result: bool,
    /// Takes the greater, rather than the lesser.
    pub(crate) maximum: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// How the result meets `c`.
    pub(crate) second_stage: SecondStage,
}
impl Vmnmx {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3) | bits(word, 49, 1) << 3)
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (
                Source::Immediate(bits(word, 20, 16)),
                match bits(word, 49, 1) {
                    0 => VideoPart::U16H0,
                    1 => VideoPart::S16H0,
                    _ => return Err(reserved("part_b")),
                },
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            signed_result: bits(word, 54, 1) != 0,
            maximum: bits(word, 56, 1) != 0,
            saturate: bits(word, 55, 1) != 0,
            second_stage: SecondStage::from_bits(bits(word, 51, 3))
                .ok_or_else(|| reserved("second_stage"))?,
        })
    }
}
/// Shifts part of a word left.
///
/// `VSHL.signed_result.part_a.part_b.wrap.saturate.second_stage dest.write_flags, a.part_a, b.part_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Vshl {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// The result is signed, for clamping and the second stage.
    pub(crate) signed_result: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// How the result meets `c`.
    pub(crate) second_stage: SecondStage,
}
impl Vshl {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3))
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (Source::Immediate(bits(word, 20, 16)), VideoPart::U16H0)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            signed_result: bits(word, 54, 1) != 0,
            wrap: bits(word, 49, 1) != 0,
            saturate: bits(word, 55, 1) != 0,
            second_stage: SecondStage::from_bits(bits(word, 51, 3))
                .ok_or_else(|| reserved("second_stage"))?,
        })
    }
}
/// Shifts part of a word right.
///
/// `VSHR.signed_result.part_a.part_b.wrap.saturate.second_stage dest.write_flags, a.part_a, b.part_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Vshr {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// The result is signed, for clamping and the second stage.
    pub(crate) signed_result: bool,
    /// The distance is taken modulo the width, rather than clamped to it.
    pub(crate) wrap: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// How the result meets `c`.
    pub(crate) second_stage: SecondStage,
}
impl Vshr {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3))
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (Source::Immediate(bits(word, 20, 16)), VideoPart::U16H0)
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            signed_result: bits(word, 54, 1) != 0,
            wrap: bits(word, 49, 1) != 0,
            saturate: bits(word, 55, 1) != 0,
            second_stage: SecondStage::from_bits(bits(word, 51, 3))
                .ok_or_else(|| reserved("second_stage"))?,
        })
    }
}
/// Multiplies parts of two words, and adds `c`. The negation of `a` is that of the product.
///
/// `VMAD.part_a.part_b.plus_one.scale.saturate dest.write_flags, -a.part_a, b.part_b, -c`
#[derive(Clone, Copy)]
pub(crate) struct Vmad {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// Negates `a`.
    pub(crate) negate_a: bool,
    /// Negates `c`.
    pub(crate) negate_c: bool,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// Adds one more. It excludes negation.
    pub(crate) plus_one: bool,
    /// Shifts the result right.
    pub(crate) scale: VideoScale,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
}
impl Vmad {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3) | bits(word, 49, 1) << 3)
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (
                Source::Immediate(bits(word, 20, 16)),
                match bits(word, 49, 1) {
                    0 => VideoPart::U16H0,
                    1 => VideoPart::S16H0,
                    _ => return Err(reserved("part_b")),
                },
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            negate_a: bits(word, 53, 2) == 2,
            negate_c: bits(word, 53, 2) == 1,
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            plus_one: bits(word, 53, 2) == 3,
            scale: VideoScale::from_bits(bits(word, 51, 2))
                .ok_or_else(|| reserved("scale"))?,
            saturate: bits(word, 55, 1) != 0,
        })
    }
}
/// Compares parts of two words, into a register.
///
/// `VSET.integer_comparison.part_a.part_b.second_stage dest.write_flags, a.part_a, b.part_b, c`
#[derive(Clone, Copy)]
pub(crate) struct Vset {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Source,
    /// The third operand.
    pub(crate) c: Register,
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// How the result meets `c`.
    pub(crate) second_stage: SecondStage,
}
impl Vset {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3) | bits(word, 49, 1) << 3)
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (
                Source::Immediate(bits(word, 20, 16)),
                match bits(word, 49, 1) {
                    0 => VideoPart::U16H0,
                    1 => VideoPart::S16H0,
                    _ => return Err(reserved("part_b")),
                },
            )
        };
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c: Register::from_bits(bits(word, 39, 8)),
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            integer_comparison: IntegerComparison::from_bits(bits(word, 54, 3))
                .ok_or_else(|| reserved("integer_comparison"))?,
            second_stage: SecondStage::from_bits(bits(word, 51, 3))
                .ok_or_else(|| reserved("second_stage"))?,
        })
    }
}
/// Compares parts of two words, into predicates.
///
/// `VSETP.integer_comparison.part_a.part_b.combine dest_predicate, dest_complement, a.part_a, b.part_b, predicate`
#[derive(Clone, Copy)]
pub(crate) struct Vsetp {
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
    /// What is taken from `a`.
    pub(crate) part_a: VideoPart,
    /// What is taken from `b`. An immediate is a low half.
    pub(crate) part_b: VideoPart,
    /// How `a` is compared with `b`.
    pub(crate) integer_comparison: IntegerComparison,
    /// How the test is combined with `predicate`.
    pub(crate) combine: Combination,
}
impl Vsetp {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let (b, part_b) = if word & 0x4000000000000 == 0x4000000000000 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                VideoPart::from_bits(bits(word, 28, 3) | bits(word, 49, 1) << 3)
                    .ok_or_else(|| reserved("part_b"))?,
            )
        } else {
            (
                Source::Immediate(bits(word, 20, 16)),
                match bits(word, 49, 1) {
                    0 => VideoPart::U16H0,
                    1 => VideoPart::S16H0,
                    _ => return Err(reserved("part_b")),
                },
            )
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 3, 3)),
            dest_complement: Predicate::from_bits(bits(word, 0, 3)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            part_a: VideoPart::from_bits(bits(word, 36, 3) | bits(word, 48, 1) << 3)
                .ok_or_else(|| reserved("part_a"))?,
            part_b,
            integer_comparison: IntegerComparison::from_bits(
                    bits(word, 43, 2) | bits(word, 47, 1) << 2,
                )
                .ok_or_else(|| reserved("integer_comparison"))?,
            combine: Combination::from_bits(bits(word, 45, 2))
                .ok_or_else(|| reserved("combine"))?,
        })
    }
}
/// Takes the distances between four pairs of bytes.
///
/// `VABSDIFF4.signed_result.signed_a.signed_b.saturate.accumulate dest.write_flags, a.lanes_a, b.lanes_b, c, lane_mask?`
#[derive(Clone, Copy)]
pub(crate) struct Vabsdiff4 {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The first operand.
    pub(crate) a: Register,
    /// The second operand, or the only one.
    pub(crate) b: Register,
    /// The third operand.
    pub(crate) c: Register,
    /// The lanes that count, from bit 0.
    pub(crate) lane_mask: u32,
    /// The first operand's lanes.
    pub(crate) lanes_a: LanesA,
    /// The second operand's lanes.
    pub(crate) lanes_b: LanesB,
    /// The result is signed, for clamping and the second stage.
    pub(crate) signed_result: bool,
    /// The lanes of the first operand are signed.
    pub(crate) signed_a: bool,
    /// The lanes of the second operand are signed.
    pub(crate) signed_b: bool,
    /// Clamps the result: a float to 0..1, an integer to its type.
    pub(crate) saturate: bool,
    /// Adds the lanes to `c`, rather than merging them into it.
    pub(crate) accumulate: bool,
}
impl Vabsdiff4 {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let write_flags: bool = bits(word, 47, 1) != 0;
        if write_flags {
            return Err(
                refused("write_flags", "no measurement says what it does to the flags"),
            );
        }
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            c: Register::from_bits(bits(word, 39, 8)),
            lane_mask: bits(word, 51, 2) | bits(word, 36, 2) << 2,
            lanes_a: LanesA::from_bits(bits(word, 32, 4))
                .ok_or_else(|| reserved("lanes_a"))?,
            lanes_b: LanesB::from_bits(bits(word, 28, 4))
                .ok_or_else(|| reserved("lanes_b"))?,
            signed_result: bits(word, 38, 1) != 0,
            signed_a: bits(word, 48, 1) != 0,
            signed_b: bits(word, 49, 1) != 0,
            saturate: bits(word, 50, 1) != 0,
            accumulate: bits(word, 53, 1) != 0,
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
        let (b, c) = if word & 0x30000000 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x20000000 == 0x0 {
            (
                Source::Immediate(bits(word, 20, 5)),
                Source::Register(Register::from_bits(bits(word, 39, 8))),
            )
        } else if word & 0x10000000 == 0x0 {
            (
                Source::Register(Register::from_bits(bits(word, 20, 8))),
                Source::Immediate(bits(word, 34, 13)),
            )
        } else {
            (Source::Immediate(bits(word, 20, 5)), Source::Immediate(bits(word, 34, 13)))
        };
        Ok(Self {
            dest_predicate: Predicate::from_bits(bits(word, 48, 3)),
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b,
            c,
            shuffle: Shuffle::from_bits(bits(word, 30, 2))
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
            dest: Register::from_bits(bits(word, 0, 8)),
            dest_predicate: Predicate::from_bits(bits(word, 45, 3)),
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            poll: Poll::from_bits(bits(word, 48, 2)).ok_or_else(|| reserved("poll"))?,
        })
    }
}
/// Adds two floats, with signs that depend on the lane in the quad.
///
/// `FSWZADD.ftz.rounding.no_divergence dest.write_flags, a, b, pattern`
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
    /// Sets the zero, sign, carry and overflow flags.
    pub(crate) write_flags: bool,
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
            dest: Register::from_bits(bits(word, 0, 8)),
            a: Register::from_bits(bits(word, 8, 8)),
            b: Register::from_bits(bits(word, 20, 8)),
            pattern: bits(word, 28, 8),
            write_flags: bits(word, 47, 1) != 0,
            ftz: bits(word, 44, 1) != 0,
            rounding: Rounding::from_bits(bits(word, 39, 2))
                .ok_or_else(|| reserved("rounding"))?,
        })
    }
}
/// Meets the other threads of the workgroup.
///
/// `BAR.barrier_mode barrier, threads?, predicate?`
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    /// How many threads take part, or 0 for all.
    pub(crate) threads: Source,
    /// The predicate operand.
    pub(crate) predicate: Predicate,
    /// What the thread does.
    pub(crate) barrier_mode: BarrierMode,
}
impl Bar {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        let threads = if word & 0x80000000000 == 0x80000000000 {
            Source::Immediate(bits(word, 20, 12))
        } else if word & 0x100000000000 == 0x100000000000 {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        } else {
            Source::Register(Register::from_bits(bits(word, 20, 8)))
        };
        Ok(Self {
            threads,
            predicate: Predicate::from_bits(bits(word, 39, 4)),
            barrier_mode: BarrierMode::from_bits(bits(word, 32, 5))
                .ok_or_else(|| reserved("barrier_mode"))?,
        })
    }
}
/// Reads the result of a barrier's reduction, or its state.
///
/// `B2R.state dest, barrier_number?, dest_predicate?`
#[derive(Clone, Copy)]
pub(crate) struct B2r {
    /// The result, or its first register.
    pub(crate) dest: Register,
    /// The predicate result.
    pub(crate) dest_predicate: Predicate,
    /// What is moved.
    pub(crate) state: BarrierState,
}
impl B2r {
    /// Reads an instruction with this opcode.
    #[inline(always)]
    pub(crate) fn read(instruction: Decoded) -> Result<Self> {
        let word: Word = instruction.word();
        Ok(Self {
            dest: Register::from_bits(bits(word, 0, 8)),
            dest_predicate: Predicate::from_bits(bits(word, 45, 3)),
            state: BarrierState::from_bits(bits(word, 32, 2))
                .ok_or_else(|| reserved("state"))?,
        })
    }
}
