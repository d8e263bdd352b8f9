//! Loads from a constant buffer at a computed address, as the guest does them.

use super::Builder;
use crate::ir::Value;
use crate::ir::address::BUFFER_WORDS;

const ROW_WORDS: u32 = 4;
const MATRIX_WORDS: u32 = 16;

/// How many groups are remembered. A vertex is skinned by four matrices at a time.
const RECENT: usize = 8;

/// Words that are in range or out of it together: an aligned row or matrix, or else one load's.
/// They share one base and one test, and differ by constants.
#[derive(Clone, Copy, Default)]
struct Group {
    /// The address, as a variable in bytes and a constant in words.
    variable: Value,
    start: u32,
    words: u32,
    /// The index of its first word, and what holds if that is in range, unless it is sure to be.
    first: Value,
    test: Option<Value>,
}

/// The latest groups, which spare their other words the look at the address.
#[derive(Default)]
pub(super) struct RecentGroups {
    groups: [Group; RECENT],
    count: usize,
}

impl RecentGroups {
    pub fn clear(&mut self) {
        self.count = 0;
    }
}

impl Builder {
    /// Fills `words` from the buffer `cbuf`, at `bytes` rounded down to a multiple of their size.
    /// Readable code `omits_guards`, since the shader's source had no range test.
    pub(crate) fn load_constants(
        &mut self,
        cbuf: u8,
        bytes: Value,
        words: &mut [Value],
        omits_guards: bool,
    ) {
        let (variable, constant) = self.program.split_constant(bytes);
        let (word, count) = ((constant as i32 >> 2) as u32, words.len() as u32);
        let group = (self.recent_group(variable, word))
            .or_else(|| self.aligned_group(variable, word, count, omits_guards))
            .unwrap_or_else(|| {
                let start = self.index_of(bytes, 4);
                self.group_at(start, count, count, omits_guards)
            });
        for (distance, word) in (word & (group.words - count)..).zip(words) {
            let index = self.offset_by(group.first, distance);
            let loaded = self.indexed_constant_word(cbuf.into(), index);
            *word = group.test.map_or(loaded, |test| self.select(test, loaded, Value::ZERO));
        }
    }

    fn recent_group(&self, variable: Value, word: u32) -> Option<Group> {
        let RecentGroups { groups, count } = &self.recent_groups;
        let holds = |it: &&Group| it.variable == variable && word & !(it.words - 1) == it.start;
        let group = *groups[..RECENT.min(*count)].iter().find(holds)?;
        let is_visible = |value: Value| self.values.is_visible(value);
        (is_visible(group.first) && group.test.is_none_or(is_visible)).then_some(group)
    }

    fn aligned_group(
        &mut self,
        variable: Value,
        word: u32,
        count: u32,
        omits_guards: bool,
    ) -> Option<Group> {
        let sizes = &[MATRIX_WORDS, ROW_WORDS][usize::from(omits_guards)..];
        let words = *sizes.iter().find(|&&words| self.program.is_multiple(variable, 4 * words))?;
        let (scaled, start) = (self.divide_multiple(variable, 4), word & !(words - 1));
        let index = self.offset_by(scaled, start);
        let group = Group { variable, start, ..self.group_at(index, words, count, omits_guards) };
        if self.is_reachable && group.test.is_some() {
            let recent = &mut self.recent_groups;
            recent.groups[recent.count % RECENT] = group;
            recent.count += 1;
        }
        Some(group)
    }

    /// The group of `words` that has the word at `index`, for loads of `count` words.
    fn group_at(&mut self, index: Value, words: u32, count: u32, omits_guards: bool) -> Group {
        let is_in_range = omits_guards || self.program.bounds(index).1 < BUFFER_WORDS;
        let test = (!is_in_range).then(|| {
            // The top two bits of a word's index are shifted out of the guest's address.
            let kept = self.masked(index, u32::MAX >> 2);
            self.with_literal(Self::ult, kept, BUFFER_WORDS)
        });
        let first = match is_in_range {
            true if count == 1 || self.program.is_multiple(index, count) => index,
            _ if omits_guards => self.masked(index, !(words - 1)),
            _ => self.masked(index, BUFFER_WORDS - words),
        };
        Group { words, first, test, ..Group::default() }
    }
}
