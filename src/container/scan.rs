//! Finds known containers, at any offset, in an archive of unknown layout.

use super::format::switch_2_refusal;
use super::{Format, Program, Visitor, Walk, bnsh, dksh, glslc, nvn};
use crate::{Error, ErrorKind, Result};

/// How many times over the objects that turn out to hold no program may cover an archive.
const MAX_OVERLAP: usize = 64;

/// Where an object that `scan` opens starts in `bytes`, and its format.
fn next_object(bytes: &[u8]) -> Option<(usize, Format)> {
    (0..bytes.len()).find_map(|start: usize| match Format::from_magic(&bytes[start..])? {
        Format::NvnCode if !nvn::has_code_prefix(&bytes[start..]) => None,
        format
        @ (Format::Dksh | Format::NvnCode | Format::Glslc | Format::Bnsh | Format::Bfsha) => {
            Some((start, format))
        }
        _ => None,
    })
}

/// The size of the object at the start of `bytes`, or 0 if its header is cut off.
fn object_size(bytes: &[u8], format: Format) -> usize {
    let next_after = |offset: usize| -> usize {
        let rest: &[u8] = bytes.get(offset + 1..).unwrap_or(&[]);
        next_object(rest).map_or(bytes.len(), |(start, _): (usize, Format)| offset + 1 + start)
    };
    match format {
        Format::Dksh => dksh::stored_size(bytes).unwrap_or(0),
        Format::Glslc => glslc::stored_size(bytes).unwrap_or(0),
        Format::Bnsh | Format::Bfsha => bnsh::open(bytes).stored_size().unwrap_or(0),
        // A code section does not know its size, and control sections cannot be paired with it by
        // position. It ends where the next object starts, unless that is its own second part.
        _ => {
            let end: usize = next_after(0);
            match nvn::read_prefixed(&bytes[..end]) {
                Ok((shader, _)) if nvn::is_part_a(&shader) => next_after(end),
                _ => end,
            }
        }
    }
}

/// Visits every program that reads cleanly. A magic number that leads to none is a coincidence,
/// except in a Switch 2 file.
pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let switch_2: Error = switch_2_refusal();
    // Objects that hold no program may overlap, so the bytes that they cover have a budget.
    let mut budget: usize = bytes.len().saturating_mul(MAX_OVERLAP);
    let mut rest: &'a [u8] = bytes;
    while let Some((start, format)) = next_object(rest) {
        rest = &rest[start..];
        let object: &'a [u8] = &rest[..object_size(rest, format).min(rest.len())];
        let mut is_real: bool = false;
        let mut visit_real = |program: Result<Program<'a>>| -> Walk {
            if program.as_ref().is_err_and(|error: &Error| *error != switch_2) {
                return Walk::Continue(());
            }
            is_real = true;
            visit(program)
        };
        let walked: Result<Walk> = format.walk(object, &mut visit_real);
        let was_opened: bool = walked.is_ok();
        if walked.unwrap_or_else(|error: Error| visit_real(Err(error))).is_break() {
            return Ok(Walk::Break(()));
        }
        if was_opened && !is_real {
            budget = budget.checked_sub(object.len()).ok_or_else(|| {
                Error::new(
                    ErrorKind::Limit,
                    "the archive has too many damaged objects that overlap",
                )
            })?;
        }
        rest = &rest[if is_real { object.len().max(1) } else { 1 }..];
    }
    Ok(Walk::Continue(()))
}
