//! From a word to its opcode.
//!
//! The sources do not explain every bit, so a word is an instruction only if all of it matches a form.
//! The scan checks that once, and from then on the dispatch bits are enough.

use super::generated::decoder::{self, DISPATCH_BITS, DISPATCH_LOW, Opcode, STRICT_PATTERNS};
use super::generated::layout::Word;

/// What identifies a form.
pub(super) struct Pattern {
    pub mask: Word,
    pub bits: Word,
    /// Whether it is the flow analysis that gives it its meaning.
    pub is_flow: bool,
    /// Whether it reads a bindless constant, and so memory.
    pub is_bindless: bool,
}

const TABLE_SIZE: usize = 1 << DISPATCH_BITS;

static PATTERNS: &[Pattern] = STRICT_PATTERNS;

/// For each value of the dispatch bits: where its patterns start. They end where the next value's do.
static STARTS: [u16; TABLE_SIZE + 1] = {
    let (mut table, mut value, mut index) = ([0; TABLE_SIZE + 1], 0, 0);
    while value <= TABLE_SIZE {
        while index < STRICT_PATTERNS.len() && dispatch_bits(STRICT_PATTERNS[index].bits) < value {
            index += 1;
        }
        table[value] = index as u16;
        value += 1;
    }
    table
};

#[inline(always)]
const fn dispatch_bits(word: Word) -> usize {
    (word >> DISPATCH_LOW) as usize % TABLE_SIZE
}

/// The form that `word` has, if it is an instruction.
#[inline(always)]
pub(super) fn pattern_of(word: Word) -> Option<&'static Pattern> {
    let value = dispatch_bits(word);
    let candidates = PATTERNS.get(STARTS[value].into()..STARTS[value + 1].into())?;
    candidates.iter().find(|pattern| word & pattern.mask == pattern.bits)
}

/// The bits that keep `word` from being the nearest form of its opcode, if that is known.
pub(super) fn unexplained_bits(word: Word) -> Option<Word> {
    let candidates =
        PATTERNS.iter().filter(|pattern| dispatch_bits(pattern.bits) == dispatch_bits(word));
    candidates
        .map(|pattern| word & pattern.mask ^ pattern.bits)
        .min_by_key(|bits| bits.count_ones())
}

/// An instruction word whose opcode is known.
#[derive(Clone, Copy)]
pub(crate) struct Decoded(Word, Opcode);

impl Decoded {
    #[inline(always)]
    pub(super) fn new(word: Word) -> Option<Self> {
        Some(Self(word, decoder::opcode(word)?))
    }

    #[inline(always)]
    pub(super) fn word(self) -> Word {
        self.0
    }

    #[inline(always)]
    pub(super) fn opcode(self) -> Opcode {
        self.1
    }

    /// The `opcode` in `word`, with its bits in `mask` known to the Rust compiler, if they are `bits`.
    #[inline(always)]
    pub(super) fn if_bits(opcode: Opcode, word: Word, mask: Word, bits: Word) -> Option<Self> {
        (word & mask == bits).then_some(Self(word & !mask | bits, opcode))
    }
}
