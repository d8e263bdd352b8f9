//! The shared assembler, printer and walk, as Maxwell's own.

use super::{Maxwell, timing};
use crate::sass::assembly::{self, Listing, UNCHECKED};
use crate::sass::encoding::{Encoding, Placed};
use crate::{Result, Shader};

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
    Maxwell::instructions(code).map(|Placed { address, word, scheduling }| Instruction {
        address,
        word: word as u64,
        scheduling,
    })
}

/// Assembles a program into a DKSH file, which [`Shader::parse`] reads.
///
/// It schedules the instructions that have no scheduling, and mends the rest where it is unsound.
/// The error lists every faulty statement, each with its line and column.
///
/// ```
/// let file: Vec<u8> = sasslift::maxwell::assemble(
///     ".workgroup_size 32 1 1
///      S2R R0, SR_TID.X
///      EXIT",
/// )?;
/// assert_eq!(sasslift::Shader::parse(&file)?.workgroup_size, [32, 1, 1]);
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn assemble(text: &str) -> Result<Vec<u8>> {
    timing::assemble(text, timing::Given::Mended).map(|(assembly, _)| assembly.shader().to_dksh())
}

/// Encodes one instruction as it would be at `address`. Its branch target, if any, is a number.
///
/// ```
/// assert_eq!(sasslift::maxwell::encode("FADD.FTZ R0, R1, R2", 8)?, 0x5c58_1000_0027_0100);
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn encode(text: &str, address: u32) -> Result<u64> {
    assembly::encode::<Maxwell>(text, address).map(|word| word as u64)
}

/// The assembly text of a program, with its header and constants as directives.
///
/// ```
/// use sasslift::{Shader, maxwell};
///
/// let file: Vec<u8> = maxwell::assemble("again: @P0 BRA again")?;
/// let text: String = maxwell::disassemble(&Shader::parse(&file)?, &maxwell::Listing::default());
/// assert!(text.contains("L_0008:\n    @P0 BRA L_0008;"));
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn disassemble(shader: &Shader<'_>, listing: &Listing) -> String {
    let mut text = assembly::disassemble::<Maxwell>(shader, listing);
    if timing::needs_unchecked(shader, listing.scheduling) {
        let line = format!("\n.{UNCHECKED}  // `sasslift check` finds faults in the original");
        text.insert_str(text.find('\n').unwrap_or_default(), &line);
    }
    text
}

/// One line that [`encode`] turns back into `word` at `address`, whatever the word.
pub fn disassemble_word(word: u64, address: u32, listing: &Listing) -> String {
    assembly::disassemble_word::<Maxwell>(word.into(), address, listing)
}
