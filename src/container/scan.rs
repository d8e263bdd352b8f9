//! Finds known containers, at any offset, in an archive of unknown layout.

use super::format::switch_2_refusal;
use super::{Format, Program, Visitor, Walk, bnsh, dksh, glslc, nvn};
use crate::Result;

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

/// The size of the object at the start of `bytes`.
fn object_size(bytes: &[u8], format: Format) -> Result<usize> {
    match format {
        Format::Dksh => dksh::stored_size(bytes),
        Format::Glslc => glslc::stored_size(bytes),
        Format::Bnsh | Format::Bfsha => bnsh::open(bytes).stored_size(),
        // A code section does not know its size, and control sections cannot be paired with it by
        // position. It ends where the next object starts, unless that is its own second part.
        _ => {
            let next_after = |offset: usize| -> usize {
                let rest: &[u8] = bytes.get(offset + 1..).unwrap_or(&[]);
                next_object(rest)
                    .map_or(bytes.len(), |(start, _): (usize, Format)| offset + 1 + start)
            };
            let end: usize = next_after(0);
            let (shader, _) = nvn::read_prefixed(&bytes[..end])?;
            Ok(if nvn::is_part_a(&shader) { next_after(end) } else { end })
        }
    }
}

/// Visits every program that reads cleanly. A magic number that leads to none is a coincidence,
/// except in a Switch 2 file.
pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Walk {
    let mut rest: &'a [u8] = bytes;
    // False starts may overlap, so the work that they cause is bounded apart.
    let mut false_starts_left: usize = super::MAX_PROGRAMS;
    while let Some((start, format)) = next_object(rest) {
        rest = &rest[start..];
        let mut skip: usize = 1;
        let mut found = |program: Result<Program<'a>>, size: usize| -> Walk {
            if program.as_ref().is_err_and(|error: &crate::Error| *error != switch_2_refusal()) {
                false_starts_left = false_starts_left.saturating_sub(1);
                return if false_starts_left == 0 {
                    visit(Err(super::too_many_programs()))
                } else {
                    Walk::Continue(())
                };
            }
            skip = skip.max(size);
            visit(program)
        };
        let walked: Result<Walk> = object_size(rest, format).and_then(|size: usize| {
            let object: &'a [u8] = &rest[..size.min(rest.len())];
            format.walk(object, &mut |program: Result<Program<'a>>| found(program, object.len()))
        });
        walked.unwrap_or_else(|error: crate::Error| found(Err(error), 1))?;
        if false_starts_left == 0 {
            break;
        }
        rest = &rest[skip..];
    }
    Walk::Continue(())
}
