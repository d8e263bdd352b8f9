//! What the shared code must know of an architecture's words, and where its instructions lie.

use std::ops::Range;

use super::form::{Bits, Form};
use super::operand::bits;

/// An instruction of any architecture. Code that is not on a translation's path uses it for all.
pub(crate) type AnyWord = u128;

/// Where an instruction's scheduling fields are.
#[derive(Clone, Copy)]
pub(crate) enum Scheduling {
    /// In a word of their own, before each group of this many instructions.
    Grouped(u32),
    /// In the instruction, from this bit up.
    #[allow(dead_code, reason = "the generator makes it for any architecture that says so")]
    Inline(u32),
}

/// One of the fields that schedule an instruction.
#[derive(Debug)]
pub(crate) struct SchedulingField {
    pub name: &'static str,
    pub low: u32,
    pub width: u32,
    /// The value that asks for nothing.
    pub idle: u32,
    /// A value that suits any program, however slow.
    pub safe: u32,
}

/// A word in an instruction's place, with the fields that schedule it.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub address: u32,
    pub word: AnyWord,
    pub scheduling: u32,
}

/// The opcode for each value of the dispatch bits. A pattern gives the bits that it fixes, and their values.
pub(crate) const fn dispatch_table<Opcode: Copy, const SIZE: usize>(
    patterns: &[(Opcode, usize, usize)],
) -> [Option<Opcode>; SIZE] {
    let mut table = [None; SIZE];
    let mut index = 0;
    while index < patterns.len() {
        let (opcode, fixed, value) = patterns[index];
        let free = !fixed & (SIZE - 1);
        // Counts down through the subsets of the free bits.
        let mut subset = free;
        while subset != 0 {
            table[value | subset] = Some(opcode);
            subset = (subset - 1) & free;
        }
        table[value] = Some(opcode);
        index += 1;
    }
    table
}

/// An architecture's encodings. The generator implements it, from the architecture's specs.
pub(crate) trait Encoding: Copy + 'static {
    /// The size of an instruction in bytes.
    const WORD_BYTES: u32;
    const SCHEDULING: Scheduling;
    /// The size of one instruction's scheduling fields.
    const SCHEDULING_BITS: u32;
    const SCHEDULING_FIELDS: &'static [SchedulingField];
    /// Where the guard predicate is.
    const GUARD: Bits;
    /// How many registers a warp's threads share, the one that reads as zero included.
    const UNIFORM_REGISTERS: u32 = 0;

    /// The instructions that share a scheduling word. One that schedules itself is a group alone.
    const GROUP_INSTRUCTIONS: u32 = match Self::SCHEDULING {
        Scheduling::Grouped(instructions) => instructions,
        Scheduling::Inline(_) => 1,
    };
    /// The size of a group, with its scheduling word.
    const GROUP_BYTES: u32 = Self::FIRST_INSTRUCTION + Self::GROUP_INSTRUCTIONS * Self::WORD_BYTES;
    /// The address of a program's first instruction.
    const FIRST_INSTRUCTION: u32 = match Self::SCHEDULING {
        Scheduling::Grouped(_) => Self::WORD_BYTES,
        Scheduling::Inline(_) => 0,
    };

    /// Every form. Those of one mnemonic are in the order that the assembler tries them.
    fn forms() -> &'static [Form];

    /// Whether the guard of the instruction in `word` is a uniform predicate.
    fn has_uniform_guard(_word: AnyWord) -> bool {
        false
    }

    /// The form that `word` has, if it is an instruction.
    fn form_of(word: AnyWord) -> Option<&'static Form> {
        Self::forms().iter().find(|form| word & form.mask == form.bits)
    }

    #[inline(always)]
    fn is_scheduling_word(address: u32) -> bool {
        matches!(Self::SCHEDULING, Scheduling::Grouped(_))
            && address.is_multiple_of(Self::GROUP_BYTES)
    }

    /// The instruction that runs after a jump to `address`, which may be a scheduling word's.
    #[inline(always)]
    fn instruction_at_or_after(address: u32) -> u32 {
        if Self::is_scheduling_word(address) { address + Self::WORD_BYTES } else { address }
    }

    /// The address of the instruction after the one at `address`.
    #[inline(always)]
    fn next_instruction(address: u32) -> u32 {
        Self::instruction_at_or_after(address.wrapping_add(Self::WORD_BYTES))
    }

    /// The addresses of the instructions in `code`, which starts with one.
    #[inline(always)]
    fn addresses(code: Range<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(code.start), |&address| Some(Self::next_instruction(address)))
            .take_while(move |&address| address < code.end)
    }

    /// The word at `address`, if `code` reaches that far.
    fn word_at(code: &[u8], address: u32) -> Option<AnyWord> {
        let bytes = code.get(address as usize..)?.get(..Self::WORD_BYTES as usize)?;
        Some(bytes.iter().rfold(0, |word, &byte| word << 8 | AnyWord::from(byte)))
    }

    /// The address of the word that schedules the instruction at `address`, and its lowest bit there.
    fn scheduling_place(address: u32) -> (u32, u32) {
        let within = address % Self::GROUP_BYTES;
        match Self::SCHEDULING {
            Scheduling::Grouped(_) => {
                (address - within, (within / Self::WORD_BYTES - 1) * Self::SCHEDULING_BITS)
            }
            Scheduling::Inline(low) => (address, low),
        }
    }

    /// Every instruction of `code`, in the order of its addresses.
    fn instructions(code: &[u8]) -> impl Iterator<Item = Placed> {
        let next = |&at: &u32| Some(Self::next_instruction(at)).filter(|&next| next > at);
        std::iter::successors(Some(Self::FIRST_INSTRUCTION), next).map_while(|address| {
            let (holder, low) = Self::scheduling_place(address);
            let scheduling = bits(Self::word_at(code, holder)?, low, Self::SCHEDULING_BITS);
            Some(Placed { address, word: Self::word_at(code, address)?, scheduling })
        })
    }
}
