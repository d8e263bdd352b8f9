//! Maxwell machine code: decoding, printing, assembling, and lifting to the IR.

mod decode;
mod float;
#[rustfmt::skip]
mod generated;
pub(crate) mod layout;
pub(crate) mod lift;
mod operand;
mod print;
mod table;

pub use decode::{Decoded, decode};
pub use generated::decoder::Opcode;
pub(crate) use generated::{fields, modifiers};
pub use operand::Predicate;
pub(crate) use operand::{Register, Source, Target};
