//! The type in which a table of the compiler's constants is written.

use super::literal::has_digits;
use crate::ir::{Node, Type};
use crate::model::driver::COMPILER_CBUF;

/// Beside the buffer's number in an `indexed_constant_word`: its rows hold integers.
const INTEGERS: u32 = 1 << u8::BITS;

/// Floats, unless digits cannot give some word back as one.
#[derive(Clone, Copy, Default)]
pub(in crate::backend) struct TableType {
    has_integers: bool,
}

impl TableType {
    pub fn of(words: &[u32]) -> Self {
        Self { has_integers: !words.iter().all(|&word| has_digits(f32::from_bits(word))) }
    }

    /// That of the rows which an `indexed_constant_word` reads, in any buffer.
    pub fn read_by(node: &Node) -> Self {
        Self { has_integers: node.immediate & INTEGERS != 0 }
    }

    /// The immediate for an `indexed_constant_word` of `cbuf`.
    pub fn tag(self, cbuf: u32) -> u32 {
        if self.has_integers && cbuf == u32::from(COMPILER_CBUF) { cbuf | INTEGERS } else { cbuf }
    }

    pub fn element(self) -> Type {
        if self.has_integers { Type::U32 } else { Type::F32 }
    }
}
