//! Walks machine code in the order of its addresses.

use super::generated::layout::SCHEDULING_BITS;
use super::layout::{self, FIRST_INSTRUCTION, GROUP_BYTES, WORD_BYTES};
use super::operand::bits;

/// A word in an instruction's place. It may or may not [`decode`](super::decode()).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instruction {
    /// Bytes from the start of the code.
    pub address: u32,
    /// The word.
    pub word: u64,
    /// Its share of its group's scheduling word, as the instruction reference lays it out.
    pub scheduling: u32,
}

/// Every instruction of `code`, which starts with a scheduling word. It does not follow branches.
///
/// ```
/// use sasslift::{Shader, maxwell};
///
/// let file: Vec<u8> = maxwell::assemble("MOV R0, R1; EXIT")?;
/// let mnemonics: Vec<&str> = maxwell::instructions(Shader::parse(&file)?.code)
///     .map_while(|instruction| maxwell::decode(instruction.word))
///     .map(|decoded| decoded.opcode().mnemonic())
///     .collect();
/// assert_eq!(mnemonics, ["MOV", "EXIT", "NOP"]);
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn instructions(code: &[u8]) -> impl Iterator<Item = Instruction> {
    let next =
        |&address: &u32| Some(layout::next_instruction(address)).filter(|&next| next > address);
    std::iter::successors(Some(FIRST_INSTRUCTION), next).map_while(|address: u32| {
        let group: u64 = layout::word_at(code, address - address % GROUP_BYTES)?;
        let scheduling: u32 = bits(group, scheduling_low(address), SCHEDULING_BITS);
        Some(Instruction { address, word: layout::word_at(code, address)?, scheduling })
    })
}

/// Where the instruction at `address` has its share of its group's scheduling word.
pub(super) fn scheduling_low(address: u32) -> u32 {
    (address % GROUP_BYTES / WORD_BYTES - 1) * SCHEDULING_BITS
}
