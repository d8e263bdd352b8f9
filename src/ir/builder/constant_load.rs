//! Loads from a constant buffer at a computed address, as the guest does them.

use super::Builder;
use crate::ir::Value;
use crate::ir::address::BUFFER_WORDS;

const ROW_WORDS: u32 = 4;
const MATRIX_WORDS: u32 = 16;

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
        let count = words.len() as u32;
        // An aligned row or matrix is in range or out of it as a whole. So its words share one base
        // and one test, and differ by constants.
        let (variable, constant) = self.program.split_constant(bytes);
        let group = [MATRIX_WORDS, ROW_WORDS][usize::from(omits_guards)..]
            .iter()
            .find(|&&group| self.program.is_multiple(variable, 4 * group));
        let (start, distance, unit) = match group {
            Some(&group) => {
                let (scaled, word) =
                    (self.divide_multiple(variable, 4), (constant as i32 >> 2) as u32);
                (self.offset_by(scaled, word & !(group - 1)), word & (group - count), group)
            }
            None => (self.index_of(bytes, 4), 0, count),
        };
        let is_in_range = omits_guards || self.program.bounds(start).1 < BUFFER_WORDS;
        let test = (!is_in_range).then(|| {
            // The top two bits of a word's index are shifted out of the guest's address.
            let index = self.masked(start, u32::MAX >> 2);
            self.with_literal(Self::ult, index, BUFFER_WORDS)
        });
        let first = match is_in_range {
            true if count == 1 || self.program.is_multiple(start, count) => start,
            _ if omits_guards => self.masked(start, !(unit - 1)),
            _ => self.masked(start, BUFFER_WORDS - unit),
        };
        for (distance, word) in (distance..).zip(words) {
            let index = self.offset_by(first, distance);
            let loaded = self.indexed_constant_word(cbuf.into(), index);
            *word = test.map_or(loaded, |test| self.select(test, loaded, Value::ZERO));
        }
    }
}
