//! The part of each constant buffer that a program can read.

use std::ops::Range;

use super::CONSTANT_BUFFERS;
use crate::ConstantAddress;
use crate::ir::address::BUFFER_WORDS;
use crate::ir::{Node, Program};
use crate::model::driver::COMPILER_CBUF;

/// A table of this length needs no bounds check.
const BUFFERS: usize = CONSTANT_BUFFERS.next_power_of_two();
const LAST_OFFSET: u16 = (4 * (BUFFER_WORDS - 1)) as u16;

pub(super) struct ConstantReach {
    /// For each buffer, the offsets of the first and of the last word. Unused, they are the wrong way round.
    first: [u16; BUFFERS],
    last: [u16; BUFFERS],
    /// A bit for each buffer in use.
    used: u64,
}

impl Default for ConstantReach {
    fn default() -> Self {
        Self { first: [u16::MAX; _], last: [0; _], used: 0 }
    }
}

impl ConstantReach {
    #[inline(always)]
    pub fn add_word(&mut self, ConstantAddress { cbuf, offset }: ConstantAddress) {
        let buffer = usize::from(cbuf) % BUFFERS;
        if offset < self.first[buffer] {
            self.first[buffer] = offset;
            self.used |= 1 << buffer;
        }
        self.last[buffer] = self.last[buffer].max(offset);
    }

    /// Adds all that an `indexed_constant_word` may read.
    #[inline(never)]
    pub fn add_indexed(&mut self, program: &Program, node: &Node) {
        let cbuf = node.immediate as u8;
        if cbuf == COMPILER_CBUF && !program.table.is_empty() {
            return;
        }
        self.add_word(ConstantAddress { cbuf, offset: 0 });
        if self.last[usize::from(cbuf) % BUFFERS] != LAST_OFFSET {
            let last = program.bounds(node.inline[0]).1.min(BUFFER_WORDS - 1);
            self.add_word(ConstantAddress { cbuf, offset: 4 * last as u16 });
        }
    }

    /// Each buffer in use, with its bytes.
    pub fn ranges(&self) -> impl Iterator<Item = (u8, Range<u32>)> {
        let mut rest = self.used;
        std::iter::from_fn(move || {
            let buffer = rest.trailing_zeros() as usize;
            rest &= rest.checked_sub(1)?;
            Some((buffer as u8, self.first[buffer].into()..u32::from(self.last[buffer]) + 4))
        })
    }
}
