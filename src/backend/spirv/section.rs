//! A list of SPIR-V instructions.

use std::ops::{Deref, DerefMut};

use spirv::Op;

/// Words that a section starts with room for, which spares a new compiler many small steps of growth.
const FIRST_ROOM: usize = 256;

#[inline(always)]
pub(super) const fn first_word(op: Op, count: usize) -> u32 {
    (count as u32) << 16 | op as u32
}

/// As a slice, it is the words so far.
#[derive(Default)]
pub(super) struct Section {
    /// Its words, and then room for more. Filling room costs less than growing a `Vec` does.
    buffer: Vec<u32>,
    length: u32,
    /// Some instruction had more words than its count can say.
    pub overflowed: bool,
}

impl Section {
    /// How many words it has.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.length as usize
    }

    pub fn clear(&mut self) {
        (self.length, self.overflowed) = (0, false);
    }

    /// Drops the words from `end` on.
    #[inline(always)]
    pub fn truncate(&mut self, end: usize) {
        debug_assert!(end <= self.end());
        self.length = end as u32;
    }

    /// Whether it can take `count` more words without growing.
    #[inline(always)]
    pub fn has_room(&self, count: usize) -> bool {
        self.end() + count <= self.buffer.len()
    }

    /// Adds `count` words, for the caller to fill.
    #[inline(always)]
    pub fn add(&mut self, count: usize) -> &mut [u32] {
        let (start, end) = (self.end(), self.end() + count);
        self.length = end as u32;
        if end <= self.buffer.len() {
            &mut self.buffer[start..end]
        } else {
            &mut self.grow(count)[..count]
        }
    }

    /// Makes room for the last `count` words, and gives it.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, count: usize) -> &mut [u32] {
        let end = self.end();
        self.buffer.resize(FIRST_ROOM.max(end + end / 2), 0);
        &mut self.buffer[end - count..]
    }

    #[inline(always)]
    pub fn extend(&mut self, words: &[u32]) {
        self.add(words.len()).copy_from_slice(words);
    }

    /// Adds `head` and then `tail`, with one test for room.
    #[inline(always)]
    pub fn write(&mut self, head: &[u32], tail: &[u32]) {
        let (first, second) = self.add(head.len() + tail.len()).split_at_mut(head.len());
        first.copy_from_slice(head);
        // A copy would join pairs of words in a register first.
        second.iter_mut().zip(tail).for_each(|(room, &word)| *room = word);
    }

    #[inline(always)]
    pub fn push<const N: usize>(&mut self, op: Op, operands: [u32; N]) {
        self.write(&[first_word(op, N + 1)], &operands);
    }

    /// An instruction whose operands are `head` and then `tail`.
    #[inline]
    pub fn push_list<const N: usize>(&mut self, op: Op, head: [u32; N], tail: &[u32]) {
        let count = 1 + N + tail.len();
        self.overflowed |= count > usize::from(u16::MAX);
        self.write(&[first_word(op, count)], &head);
        self.extend(tail);
    }

    /// Starts an instruction, whose operands are all that is added up to [`close`](Self::close).
    #[inline]
    pub fn open(&mut self, op: Op) -> usize {
        self.extend(&[op as u32]);
        self.end() - 1
    }

    #[inline]
    pub fn close(&mut self, start: usize) {
        let count = self.end() - start;
        self.overflowed |= count > usize::from(u16::MAX);
        self.buffer[start] |= (count as u32) << 16;
    }

    #[inline(always)]
    pub fn string(&mut self, text: &str) {
        let (whole, rest) = text.as_bytes().as_chunks();
        let words = self.add(whole.len() + 1);
        words.iter_mut().zip(whole).for_each(|(word, &bytes)| *word = u32::from_le_bytes(bytes));
        words[whole.len()] = rest.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
    }
}

impl Deref for Section {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.buffer[..self.end()]
    }
}

impl DerefMut for Section {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.buffer[..self.length as usize]
    }
}
