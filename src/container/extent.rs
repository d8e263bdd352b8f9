//! Where a program ends, for containers that do not say.

// NVIDIA's compiler and uam both close a program with a branch to itself, then pad it. These words
// are matched whole, as landmarks in a file, so that containers need no decoder.
const CLOSING_WORDS: [u64; 2] = [0xE240_0FFF_FF87_000F, 0xE240_0FFF_FF07_000F];
const PADDING_WORDS: [u64; 2] = [0x50B0_0000_0007_0F00, 0];
const PADDED_WORDS: usize = 8;
/// One scheduling word and its instructions.
const GROUP_WORDS: usize = 4;

fn is_instruction(index: usize) -> bool {
    !index.is_multiple_of(GROUP_WORDS)
}

/// The index of the first closing word that has only padding after it.
fn closing_index(words: &[[u8; 8]]) -> Option<usize> {
    let is_one_of = |index: usize, wanted: &[u64; 2]| {
        words.get(index).is_none_or(|word| wanted.contains(&u64::from_le_bytes(*word)))
    };
    (0..words.len()).filter(|&index| is_instruction(index)).find(|&index| {
        is_one_of(index, &CLOSING_WORDS)
            && (index + 1..(index + 1).next_multiple_of(PADDED_WORDS))
                .all(|later| !is_instruction(later) || is_one_of(later, &PADDING_WORDS))
    })
}

/// The size of the program at the start of `code`, with its padding, if it is closed as usual.
pub(super) fn padded_size(code: &[u8]) -> Option<usize> {
    let words = (closing_index(code.as_chunks().0)? + 1).next_multiple_of(PADDED_WORDS);
    Some(code.len().min(words * 8))
}

/// Whether `code` ends as a program does, and so does not run on into what follows.
pub(super) fn is_closed(code: &[u8]) -> bool {
    let last = code.last_chunk().map(|word| u64::from_le_bytes(*word));
    last.is_some_and(|word| CLOSING_WORDS.contains(&word) || PADDING_WORDS.contains(&word))
}

pub(super) fn instruction_count(code: &[u8]) -> usize {
    let words = code.as_chunks().0;
    let last_used = || words.iter().rposition(|word| *word != [0; 8]);
    let end = closing_index(words).or_else(|| Some(last_used()? + 1)).unwrap_or(0);
    end - end.div_ceil(GROUP_WORDS)
}

/// `code` without the zeros that a container put after its last group of instructions.
pub(super) fn trimmed(code: &[u8]) -> &[u8] {
    &code[..code.len().min(without_zeros(code).len().next_multiple_of(PADDED_WORDS * 8))]
}

/// `bytes` up to the last that is not zero.
pub(super) fn without_zeros(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}
