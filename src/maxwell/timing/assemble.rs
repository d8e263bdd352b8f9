//! Assembly text to a program that is scheduled, and then checked.

use super::check::{Finding, FindingKind, check, part_a};
use super::controls::{GROUP, index_at};
use super::mend::{Given, mend};
use crate::maxwell::{Maxwell, instructions};
use crate::sass::assembly::Assembly;
use crate::support::syntax::Diagnostics;
use crate::{Result, Shader};

/// What [`assemble_checked`] makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assembled {
    /// A DKSH file, which [`Shader::parse`] reads.
    pub file: Vec<u8>,
    /// How many instructions had scheduling of their own that had to change.
    pub mended: usize,
    /// The warnings, what could not be checked, and the faults that `.unchecked` lets through.
    pub warnings: Vec<Finding>,
}

/// Like [`assemble`](crate::maxwell::assemble), but whatever [`check`] finds is an error too, with its line.
///
/// ```
/// let error = sasslift::maxwell::assemble_checked(".registers 4\nMOV R9, RZ\nEXIT").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 1: R9 is beyond"));
/// ```
pub fn assemble_checked(text: &str) -> Result<Assembled> {
    let (assembly, mended) = assemble(text, Given::Mended)?;
    let (warnings, errors): (Vec<_>, Vec<_>) =
        (findings(text, &assembly).into_iter()).partition(|finding| {
            assembly.is_unchecked || finding.is_warning || finding.kind == FindingKind::Unchecked
        });
    let mut diagnostics = Diagnostics::new(text);
    for error in errors {
        diagnostics.report(offset_of(&assembly, &error).unwrap_or(text.len()), error.message);
    }
    diagnostics.finish()?;
    Ok(Assembled { file: assembly.shader().to_dksh(), mended, warnings })
}

/// [`check`] for assembly text, with its scheduling as it is written. Each finding has its line.
///
/// ```
/// let text = "FADD R0, R1, R2 {stall=2}\nFMUL R0, R0, R0\nEXIT";
/// let findings = sasslift::maxwell::check_assembly(text)?;
/// assert_eq!((findings[0].earlier, findings[0].line), (Some(8), Some(2)));
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn check_assembly(text: &str) -> Result<Vec<Finding>> {
    assemble(text, Given::Kept).map(|(assembly, _)| findings(text, &assembly))
}

fn findings(text: &str, assembly: &Assembly) -> Vec<Finding> {
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut findings = check(&assembly.shader());
    for finding in &mut findings {
        let line_of = |offset| line_ends.partition_point(|&end| end < offset) + 1;
        finding.line = offset_of(assembly, finding).map(line_of);
    }
    findings
}

/// Where the statement at fault is in the text.
fn offset_of(assembly: &Assembly, finding: &Finding) -> Option<usize> {
    let part = assembly.part_a.as_ref().filter(|_| finding.is_in_part_a).unwrap_or(&assembly.main);
    part.origins.get(index_at(finding.address)).map(|origin| origin.offset)
}

/// Assembles and schedules `text`. It counts the instructions whose own scheduling changed.
pub(in crate::maxwell) fn assemble(text: &str, given: Given) -> Result<(Assembly, usize)> {
    let mut assembly = Assembly::parse::<Maxwell>(text)?;
    let (main, mut mended) = (assembly.shader(), 0);
    let parts =
        [(part_a(&main), assembly.part_a.as_ref()), (Some(main.clone()), Some(&assembly.main))];
    let [first, second] = parts.map(|(shader, part)| {
        let (shader, part) = shader.zip(part)?;
        let mut is_given: Vec<bool> = part.origins.iter().map(|it| it.is_scheduled).collect();
        let is_untouched = assembly.is_unchecked && !is_given.contains(&false);
        // The padding is no edit, and goes with the rest.
        is_given.resize(is_given.len().next_multiple_of(GROUP), is_given.contains(&true));
        let code = mend(&shader, &is_given, if is_untouched { Given::Kept } else { given });
        let pairs = instructions(shader.code).zip(instructions(&code)).zip(&part.origins);
        mended += pairs.filter(|((old, new), origin)| origin.is_scheduled && old != new).count();
        Some(code)
    });
    for (part, code) in [(assembly.part_a.as_mut(), first), (Some(&mut assembly.main), second)] {
        part.zip(code).into_iter().for_each(|(part, code)| part.code = code);
    }
    Ok((assembly, mended))
}

/// Whether a listing of `shader` needs `.unchecked` to assemble to the same program.
pub(in crate::maxwell) fn needs_unchecked(shader: &Shader<'_>, has_scheduling: bool) -> bool {
    check(shader).iter().filter(|finding| !finding.is_warning).any(|finding| match finding.kind {
        FindingKind::EarlyRead | FindingKind::EarlyOverwrite => has_scheduling,
        FindingKind::Unchecked => false,
        _ => true,
    })
}
