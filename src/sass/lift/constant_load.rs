//! LDC: loads from a constant buffer, at a place that a register gives.

use std::ops::Range;

use super::memory::{extend_sign, shape_of};
use super::{Architecture, Destination, Lifter};
use crate::ir::address::BUFFER_WORDS;
use crate::ir::memory::Size;
use crate::ir::{Value, Variable};
use crate::model::guest::{COMPUTE_BUFFERS, GRAPHICS_BUFFERS};
use crate::sass::modifiers::{ConstantIndexing, DataSize};
use crate::sass::semantics::Word;
use crate::{ConstantAddress, Stage};

/// The buffers that `LDC.ISL` reaches.
const LIMITED_BUFFERS: u32 = 14;

impl<A: Architecture> Lifter<'_, A> {
    /// Loads from the constant buffer `cbuf` at `base + offset`. With `indexing`, `base` also picks the buffer.
    pub fn load_constants(
        &mut self,
        dest: impl Destination,
        cbuf: u32,
        base: Word,
        offset: u32,
        data: DataSize,
        indexing: ConstantIndexing,
    ) {
        let (size, count) = shape_of(data);
        let mut words = [Value::ZERO; 4];
        let words = &mut words[..count];
        let (buffer, bytes) = self.buffer_and_offset(cbuf, base, offset, indexing);
        match buffer {
            None => self.constant_words(cbuf as u8, bytes, words),
            Some(buffer) => {
                let numbers = self.reachable_buffers(cbuf, buffer, indexing);
                self.words_of_any_buffer(numbers, buffer, bytes, words);
            }
        }
        if size != Size::Word {
            let index = self.ir.index_of(bytes, size.bytes());
            let part = self.ir.part_of_word(words[0], size, index);
            words[0] = extend_sign(self.ir, data, part);
        }
        self.write_all(dest, words);
    }

    /// The buffer's number, if the register's high half is added to it, and the offset in bytes.
    /// Only with linear indexing does the offset carry into the buffer's number.
    fn buffer_and_offset(
        &mut self,
        cbuf: u32,
        base: Value,
        offset: u32,
        indexing: ConstantIndexing,
    ) -> (Option<Value>, Value) {
        if indexing == ConstantIndexing::None {
            return (None, self.ir.offset_by(base, offset));
        }
        let (half, mask) = (self.ir.constant(16), self.ir.constant(0xffff));
        let is_linear = indexing == ConstantIndexing::Linear;
        let start = if is_linear { base } else { self.ir.bit_and(base, mask) };
        // The offset's field is as wide as a buffer, so its top bit does not make it negative.
        let sum = self.ir.offset_by(start, offset);
        let bytes = self.ir.bit_and(sum, mask);
        let distance = self.ir.sshr(if is_linear { sum } else { base }, half);
        (Some(self.ir.offset_by(distance, cbuf)), bytes)
    }

    /// The numbers that `buffer` may have, as an index that counts from `cbuf`.
    fn reachable_buffers(
        &mut self,
        cbuf: u32,
        buffer: Value,
        indexing: ConstantIndexing,
    ) -> Range<u32> {
        let buffers = match (self.ir.program.stage(), indexing) {
            (Stage::Compute, _) => COMPUTE_BUFFERS.into(),
            (_, ConstantIndexing::SegmentedLimited) => LIMITED_BUFFERS,
            _ => GRAPHICS_BUFFERS.into(),
        };
        let (mut lowest, highest) = self.ir.program.bounds(buffer);
        // In source it was an array of uniform blocks, and the driver's own buffers are none.
        let first_block = self.shader.driver.conventions().first_block.into();
        if self.profile.restores_source && lowest < first_block && cbuf >= first_block {
            self.ir.warn(
                "an index below the first uniform block reads 0, and not the driver's buffers",
            );
            lowest = first_block;
        }
        lowest..buffers.min(highest.saturating_add(1))
    }

    /// Fills `words`, which hold zeros, by a switch over the `numbers` that `buffer` may have.
    fn words_of_any_buffer(
        &mut self,
        numbers: Range<u32>,
        buffer: Value,
        bytes: Value,
        words: &mut [Value],
    ) {
        let first = self.ir.next_variable();
        let variables = || (first.0..).map(Variable);
        for _ in 0..words.len() {
            self.ir.declare(Value::ZERO);
        }
        let bound = self.state.constant_buffers().unwrap_or(u32::MAX);
        self.ir.begin_switch(buffer);
        for number in numbers.filter(|it| bound >> it & 1 != 0) {
            let label = self.ir.constant(number);
            self.ir.begin_case(&[label]);
            if self.ir.is_reachable() {
                self.constant_words(number as u8, bytes, words);
                variables().zip(&*words).for_each(|(variable, &word)| self.ir.set(variable, word));
            }
        }
        self.ir.begin_case(&[]);
        self.ir.end_switch();
        variables().zip(words).for_each(|(variable, word)| *word = self.ir.get(variable));
        self.ir.release(first);
    }

    /// Fills `words` from the buffer `cbuf`, at `bytes` rounded down to a multiple of their size.
    fn constant_words(&mut self, cbuf: u8, bytes: Value, words: &mut [Value]) {
        let mask = BUFFER_WORDS - words.len() as u32;
        if let Some(bytes) = self.ir.program.constant(bytes) {
            for (index, word) in ((bytes / 4) & mask..).zip(words) {
                *word = match bytes / 4 < BUFFER_WORDS {
                    true => self.constant_word(ConstantAddress { cbuf, offset: index as u16 * 4 }),
                    false => Value::ZERO,
                };
            }
            return;
        }
        self.ir.load_constants(cbuf, bytes, words, self.profile.omits_guards);
    }
}
