//! The operands that uniform registers add.

use crate::sass::operand::{Register, ZERO_UNIFORM};

/// A register that a warp's threads share. Compilers write one only where the warp is converged, so
/// each thread can keep a copy of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UniformRegister(pub(super) u8);

impl UniformRegister {
    /// URZ, which reads as zero and drops what is written to it.
    pub(super) const ZERO: Self = Self(ZERO_UNIFORM);

    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits as u8)
    }
}

/// An operand that is a register in some of an instruction's forms, and not in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Register(Register),
    Uniform(UniformRegister),
    /// The word `offset` bytes into a constant buffer.
    Constant {
        buffer: u8,
        offset: u16,
    },
    /// The word `offset` bytes into the buffer that a pair of uniform registers describes.
    Bindless {
        handle: UniformRegister,
        offset: u16,
    },
    /// The operand's own bits. For a double they are the high word.
    Immediate(u32),
}

impl Source {
    #[inline(always)]
    pub(super) fn constant(buffer: u32, offset: u32) -> Self {
        Self::Constant { buffer: buffer as u8, offset: offset as u16 }
    }

    #[inline(always)]
    pub(super) fn bindless(handle: u32, offset: u32) -> Self {
        Self::Bindless { handle: UniformRegister::from_bits(handle), offset: offset as u16 }
    }
}
