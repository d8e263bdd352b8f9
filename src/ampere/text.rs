//! The shared assembler, printer and drawing, as Ampere's own.

use super::Ampere;
use crate::container::Architecture;
use crate::sass::assembly::{self, Listing};
use crate::sass::drawing::{self, Edges};
use crate::{Error, ErrorKind, Result, Shader};

/// An assembled program.
pub struct Assembly(assembly::Assembly);

impl Assembly {
    /// The program, with all that its directives say.
    pub fn shader(&self) -> Shader<'_> {
        self.0.shader()
    }

    /// The program as it lies in memory: its header, if it has one, and then its code. That leaves out
    /// what only a container holds, such as the size of a workgroup.
    pub fn to_bytes(&self) -> Vec<u8> {
        let shader = self.shader();
        [&shader.header_bytes(), shader.code].concat()
    }
}

/// Assembles a program. An instruction with no scheduling of its own gets one that is safe and slow.
///
/// The error lists every faulty statement, each with its line and column.
///
/// ```
/// use sasslift::{Compiler, Options, ampere};
///
/// let program = ampere::assemble(
///     ".workgroup_size 32
///      ULDC.64 UR4, c[0x0][0x160]
///      S2R R0, SR_TID.X
///      SHF.L.U32 R1, R0, 2, RZ
///      STG.E [R1+UR4], R0
///      EXIT",
/// )?;
/// let translation = Compiler::new().translate(&program.shader(), &(), &Options::default())?;
/// assert_eq!(translation.reflection.workgroup_size, Some([32, 1, 1]));
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn assemble(text: &str) -> Result<Assembly> {
    let parsed = assembly::Assembly::parse::<Ampere>(text)?;
    if parsed.part_a.is_some() {
        return Err(Error::new(ErrorKind::Syntax, "an Ampere vertex shader has only one part"));
    }
    Ok(Assembly(parsed))
}

/// Whether assembly text says `.arch sm86`, as what [`disassemble`] writes does.
pub fn is_assembly(text: &str) -> bool {
    assembly::named_architecture(text) == Some(Architecture::Ampere)
}

/// Encodes one instruction as it would be at `address`, with only the scheduling that it gives.
///
/// ```
/// assert_eq!(sasslift::ampere::encode("MOV R8, R4", 0)?, 0x0f00_0000_0004_0008_7202);
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn encode(text: &str, address: u32) -> Result<u128> {
    assembly::encode::<Ampere>(text, address)
}

/// The assembly text of a program, with its header as directives.
pub fn disassemble(shader: &Shader<'_>, listing: &Listing) -> String {
    assembly::disassemble::<Ampere>(shader, listing)
}

/// One line of assembly text for the word at `address`, whatever the word.
pub fn disassemble_word(word: u128, address: u32, listing: &Listing) -> String {
    assembly::disassemble_word::<Ampere>(word, address, listing)
}

/// The basic blocks that a translation of `shader` finds, as Graphviz DOT.
pub fn graph(shader: &Shader<'_>, edges: Edges) -> Result<String> {
    drawing::graph::<Ampere>(shader, edges)
}
