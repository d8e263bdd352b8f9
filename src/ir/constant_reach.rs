//! The part of each constant buffer that a program can read.

use std::ops::Range;

use super::address::BUFFER_WORDS;
use super::{Node, Program};
use crate::ConstantAddress;
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::driver::COMPILER_CBUF;

pub(crate) const CONSTANT_BUFFERS: usize = ADJUSTMENT_BUFFER as usize + 1;
/// A table of this length needs no bounds check.
const BUFFERS: usize = CONSTANT_BUFFERS.next_power_of_two();
const LAST_OFFSET: u16 = (4 * (BUFFER_WORDS - 1)) as u16;

#[derive(Clone, Copy, Debug, Default)]
struct Reach {
    /// The offsets of the first word and of the last.
    first: u16,
    last: u16,
    /// How many nodes read it.
    reads: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct ConstantReach {
    buffers: [Reach; BUFFERS],
    /// A bit for each buffer in use, and for each that is indexed.
    used: u64,
    indexed: u64,
}

impl Default for ConstantReach {
    fn default() -> Self {
        Self { buffers: [Reach::default(); _], used: 0, indexed: 0 }
    }
}

impl ConstantReach {
    pub fn clear(&mut self) {
        members(std::mem::take(&mut self.used)).for_each(|buffer| self.buffers[buffer].reads = 0);
        self.indexed = 0;
    }

    #[inline(always)]
    pub fn add_word(&mut self, ConstantAddress { cbuf, offset }: ConstantAddress) {
        let buffer = usize::from(cbuf) % BUFFERS;
        let reach = &mut self.buffers[buffer];
        if reach.reads == 0 {
            (reach.first, reach.last) = (offset, offset);
            self.used |= 1 << buffer;
        } else if offset < reach.first {
            reach.first = offset;
        } else if offset > reach.last {
            reach.last = offset;
        }
        reach.reads += 1;
    }

    /// Adds all that an `indexed_constant_word` may read.
    #[inline(never)]
    pub fn add_indexed(&mut self, program: &Program, node: &Node) {
        let cbuf = node.immediate as u8;
        if cbuf == COMPILER_CBUF && !program.table.is_empty() {
            return;
        }
        let buffer = usize::from(cbuf) % BUFFERS;
        self.indexed |= 1 << buffer;
        self.add_word(ConstantAddress { cbuf, offset: 0 });
        if self.buffers[buffer].last != LAST_OFFSET {
            let last = program.bounds(node.inline[0]).1.min(BUFFER_WORDS - 1);
            self.add_word(ConstantAddress { cbuf, offset: 4 * last as u16 });
        }
    }

    /// Each buffer in use, with its bytes.
    pub fn ranges(&self) -> impl Iterator<Item = (u8, Range<u32>)> {
        members(self.used).map(|buffer| {
            let Reach { first, last, .. } = self.buffers[buffer];
            (buffer as u8, first.into()..u32::from(last) + 4)
        })
    }

    /// How many words of a buffer are read, unless it is indexed.
    pub fn fixed_words(&self, cbuf: u8) -> Option<u32> {
        let buffer = usize::from(cbuf) % BUFFERS;
        (self.indexed >> buffer & 1 == 0).then_some(self.buffers[buffer].reads)
    }
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(member % BUFFERS)
    })
}
