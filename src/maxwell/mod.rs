//! Maxwell machine code: decoding, printing, assembling, and lifting to the IR.

mod assembly;
mod decode;
mod drawing;
mod flow;
#[rustfmt::skip]
mod generated;
pub(crate) mod layout;
pub(crate) mod lift;
mod operand;
mod table;
#[cfg(test)]
mod tests;
mod walk;

pub use assembly::{Listing, assemble, disassemble, disassemble_word, encode};
pub use decode::{Decoded, decode};
pub use drawing::{Edges, graph};
pub use generated::decoder::Opcode;
pub(crate) use generated::{fields, modifiers};
pub use operand::Predicate;
pub(crate) use operand::{Register, Source, Target};
pub use walk::{Instruction, instructions};
