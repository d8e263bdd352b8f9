//! Where instructions lie in code: in groups, each after a word that schedules them.

pub(crate) use super::generated::layout::{GROUP_INSTRUCTIONS, WORD_BYTES};

/// The size of a scheduling word and its instructions.
pub(crate) const GROUP_BYTES: u32 = (GROUP_INSTRUCTIONS + 1) * WORD_BYTES;

/// The address of a program's first instruction.
pub(crate) const FIRST_INSTRUCTION: u32 = WORD_BYTES;

/// Whether the word at `address` is a scheduling word.
#[inline(always)]
pub(crate) fn is_scheduling_word(address: u32) -> bool {
    address.is_multiple_of(GROUP_BYTES)
}

/// The instruction that runs after a jump to `address`, which may be a scheduling word's.
#[inline(always)]
pub(crate) fn instruction_at_or_after(address: u32) -> u32 {
    if is_scheduling_word(address) { address + WORD_BYTES } else { address }
}

/// The address of the instruction after the one at `address`.
#[inline(always)]
pub(crate) fn next_instruction(address: u32) -> u32 {
    instruction_at_or_after(address.wrapping_add(WORD_BYTES))
}

/// The word at `address`, if `code` reaches that far.
#[inline(always)]
pub(crate) fn word_at(code: &[u8], address: u32) -> Option<u64> {
    code.get(address as usize..)?.first_chunk().copied().map(u64::from_le_bytes)
}
