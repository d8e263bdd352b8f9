//! Ampere (sm_86) machine code: printing, assembling, and lifting to the IR.
//!
//! [`Compiler::translate`](crate::Compiler::translate) takes any [`Shader`](crate::Shader) whose
//! architecture is Ampere. None of this has met a Switch 2 shader: it is tested on what Mesa's NAK and
//! NVIDIA's own compiler write for desktop GPUs.

mod decode;
mod flow;
#[rustfmt::skip]
mod generated;
mod lift;
mod operand;
#[cfg(test)]
mod tests;
mod text;

use decode::Decoded;
use generated::decoder::Opcode;
pub(crate) use generated::layout::Ampere;
use generated::{fields, modifiers};
pub use text::{Assembly, assemble, disassemble, disassemble_word, encode, graph, is_assembly};

use crate::sass::operand::Predicate;
