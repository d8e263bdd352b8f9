//! Maxwell machine code: decoding, printing, assembling, and lifting to the IR.

#[cfg(feature = "compile")]
pub(crate) mod compile;
mod decode;
mod drawing;
mod flow;
#[rustfmt::skip]
mod generated;
pub(crate) mod lift;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod timing;

use crate::sass::encoding::Encoding;

pub use crate::sass::assembly::Listing;
pub use crate::sass::operand::Predicate;
pub(crate) use crate::sass::operand::{Register, Source, Target};
pub use decode::{Decoded, decode};
pub use drawing::{Edges, graph};
pub use generated::decoder::Opcode;
pub(crate) use generated::layout::Maxwell;
pub(crate) use generated::{fields, modifiers};
pub use text::{Instruction, assemble, disassemble, disassemble_word, encode, instructions};
pub use timing::{Assembled, Finding, FindingKind, assemble_checked, check, check_assembly};

/// Maxwell code, in words.
pub(crate) type Words<'a> = crate::environment::CodeReader<'a, { Maxwell::WORD_BYTES as usize }>;
