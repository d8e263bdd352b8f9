//! Finds what would go wrong on a GPU, and that a translation cannot show.

mod access;
mod declared;
mod hazard;
mod paths;
mod reuse;
mod simulation;

use std::collections::HashSet;
use std::fmt;

pub(super) use self::hazard::{Cause, Hazard};
pub(super) use self::paths::Paths;
pub(super) use self::simulation::hazards;
use super::controls::{Controls, address_of};
use super::operands::Operands;
use crate::maxwell::{Listing, disassemble_word, instructions};
use crate::{Error, Shader};

/// A fault in a program's machine code. It prints as a sentence, with the instructions below.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What is wrong.
    pub kind: FindingKind,
    /// Whether it is one of the faults that uam leaves in much of its code, which are only warnings:
    /// a wait one cycle too early at the start of a block or in a pair, and an IMAD or CCTL with no barrier.
    pub is_warning: bool,
    /// The instruction at fault, in bytes from the start of the code.
    pub address: u32,
    /// The instruction that it comes too soon after.
    pub earlier: Option<u32>,
    /// Whether the addresses are in part A of a two-part vertex shader.
    pub is_in_part_a: bool,
    /// The line of the instruction at fault, from 1, if the program came as text.
    pub line: Option<usize>,
    /// One sentence that says what is wrong.
    pub message: String,
    /// The words at `earlier` and at `address`, where there are any.
    words: [Option<u64>; 2],
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FindingKind {
    /// A register, a predicate or the flags may be read before they are written.
    EarlyRead,
    /// They may be overwritten while an earlier instruction still reads or writes them.
    EarlyOverwrite,
    /// An operand of several registers does not start at a multiple of its size.
    Misaligned,
    /// A register is beyond the declared count.
    UndeclaredRegister,
    /// An attribute is not enabled in the header.
    UndeclaredAttribute,
    /// A word of constant buffer 1 is beyond the program's constants.
    UndeclaredConstant,
    /// Some of the code could not be checked.
    Unchecked,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = if self.is_in_part_a { " of part A" } else { "" };
        if let Some(line) = self.line {
            write!(out, "line {line}, ")?;
        }
        write!(out, "at {:#06x}{part}: {}", self.address, self.message)?;
        let listing = Listing { addresses: true, ..Listing::default() };
        let places = [self.earlier, Some(self.address)].into_iter().zip(self.words);
        for (address, word) in places.filter_map(|(address, word)| address.zip(word)) {
            write!(out, "\n    {}", disassemble_word(word, address, &listing))?;
        }
        Ok(())
    }
}

/// Follows every path through `shader`, and gives what would go wrong on a GPU, in order of address.
///
/// ```
/// use sasslift::Shader;
/// use sasslift::maxwell::{self, FindingKind};
///
/// let file: Vec<u8> = maxwell::assemble(".registers 4; MOV R9, RZ; EXIT")?;
/// let findings = maxwell::check(&Shader::parse(&file)?);
/// assert_eq!((findings[0].kind, findings[0].address), (FindingKind::UndeclaredRegister, 8));
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn check(shader: &Shader<'_>) -> Vec<Finding> {
    let mut findings = part_a(shader).map(|part| check_part(&part)).unwrap_or_default();
    findings.iter_mut().for_each(|finding| finding.is_in_part_a = true);
    findings.extend(check_part(shader));
    findings
}

/// Part A of a two-part vertex shader, as a program of its own.
pub(super) fn part_a<'a>(shader: &Shader<'a>) -> Option<Shader<'a>> {
    let part = shader.vertex_part_a.as_ref()?;
    Some(Shader {
        header: Some(part.header),
        code: part.code,
        vertex_part_a: None,
        ..shader.clone()
    })
}

/// An instruction as the check sees it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub word: u64,
    pub controls: Controls,
    /// Nothing if they are not known.
    pub operands: Option<Operands>,
    /// Whether its scheduling is being made, so that it must keep to the scheduler's latencies.
    pub is_new: bool,
}

/// The first `count` instructions of `code`.
pub(super) fn steps(code: &[u8], count: usize) -> Vec<Step> {
    let step = |instruction: crate::maxwell::Instruction| Step {
        word: instruction.word,
        controls: Controls::from_bits(instruction.scheduling),
        operands: Operands::of(instruction.word),
        is_new: false,
    };
    instructions(code).take(count).map(step).collect()
}

fn check_part(shader: &Shader<'_>) -> Vec<Finding> {
    let paths = match Paths::find(shader) {
        Ok(paths) => paths,
        Err(error) => return vec![unchecked(&error)],
    };
    let steps = steps(shader.code, paths.end());
    let finding = |kind, index: usize, earlier: Option<usize>, message| Finding {
        kind,
        address: address_of(index),
        earlier: earlier.map(address_of),
        is_in_part_a: false,
        is_warning: false,
        line: None,
        message,
        words: [earlier, Some(index)].map(|index| index.map(|index| steps[index].word)),
    };
    let mut findings = Vec::new();
    match hazards(shader, &paths, &steps) {
        Ok(mut hazards) => {
            // One warning is enough for the instruction that it comes of.
            let mut warned = HashSet::new();
            hazards.retain(|hazard| !hazard.is_habit || warned.insert(hazard.earlier));
            hazards.dedup_by_key(|hazard| (hazard.index, hazard.earlier, hazard.overwrites));
            findings.extend(hazards.iter().map(|hazard| {
                let kind = match hazard.overwrites {
                    true => FindingKind::EarlyOverwrite,
                    false => FindingKind::EarlyRead,
                };
                let found =
                    finding(kind, hazard.index, Some(hazard.earlier), hazard.describe(&steps));
                Finding { is_warning: hazard.is_habit, ..found }
            }));
        }
        Err(error) => findings.push(unchecked(&error)),
    }
    for index in paths.reached() {
        let mut report = |kind, message| findings.push(finding(kind, index, None, message));
        match &steps[index].operands {
            Some(operands) => declared::check(shader, operands, &mut report),
            None => {
                report(FindingKind::Unchecked, "the operands of this word are not known".into())
            }
        }
    }
    findings.sort_by_key(|finding| finding.address);
    findings
}

fn unchecked(error: &Error) -> Finding {
    Finding {
        kind: FindingKind::Unchecked,
        address: error.address().unwrap_or_default(),
        earlier: None,
        is_in_part_a: false,
        is_warning: false,
        line: None,
        message: format!("the program cannot be checked: {}", error.message()),
        words: [None; 2],
    }
}
