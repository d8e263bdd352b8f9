//! Finds known containers, at any offset, in an archive of unknown layout.

use super::{Format, Visitor, Walk, bnsh, dksh, glslc, nvn};
use crate::{Error, ErrorKind, Result};

/// False matches of a magic number may together cover this many times the archive's size.
const MAX_OVERLAP: usize = 64;

/// Where an object that `scan` opens starts in `bytes`, and its format.
fn next_object(bytes: &[u8]) -> Option<(usize, Format)> {
    (0..bytes.len()).find_map(|start| match Format::from_magic(&bytes[start..])? {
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
    let next_after = |offset: usize| {
        let rest = bytes.get(offset + 1..).unwrap_or(&[]);
        next_object(rest).map_or(bytes.len(), |(start, _)| offset + 1 + start)
    };
    match format {
        Format::Dksh => dksh::stored_size(bytes).unwrap_or(0),
        Format::Glslc => glslc::stored_size(bytes).unwrap_or(0),
        Format::Bnsh | Format::Bfsha => bnsh::open(bytes).stored_size().unwrap_or(0),
        // A code section does not know its size, and control sections cannot be paired with it by
        // position. It ends where the next object starts, unless that is its own second part.
        _ => {
            let end = next_after(0);
            match nvn::read_prefixed(&bytes[..end]) {
                Ok((shader, _)) if shader.is_part_a() => next_after(end),
                _ => end,
            }
        }
    }
}

/// The next object in `bytes`: where it starts, its bytes and its format.
fn delimit_object(bytes: &[u8]) -> Option<(usize, &[u8], Format)> {
    let (start, format) = next_object(bytes)?;
    // A code section between the two sizes of an epicsh file does have its own control section.
    let wrapper = start.checked_sub(nvn::EPICSH_SIZE_FIELD).filter(|_| format == Format::NvnCode);
    if let Some(start) = wrapper
        && let Some(size) = nvn::epicsh_size(&bytes[start..])
        && nvn::read_epicsh(&bytes[start..]).is_ok()
    {
        return Some((start, &bytes[start..][..size], Format::Epicsh));
    }
    let rest = &bytes[start..];
    Some((start, &rest[..object_size(rest, format).min(rest.len())], format))
}

/// Visits the programs of every object, damaged ones included.
pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    objects(bytes, |object, format| {
        format.walk(object, visit).unwrap_or_else(|error| visit(Err(error)))
    })
}

/// The object that holds a program of the archive, its format, and the program's number in it.
pub(super) fn locate(bytes: &[u8], mut number: usize) -> Result<Option<(&[u8], Format, usize)>> {
    let mut found = None;
    let _ = objects(bytes, |object, format| {
        let mut count = 0;
        let walked = format.walk(object, &mut |_| {
            count += 1;
            Walk::Continue(())
        });
        count += usize::from(walked.is_err());
        if number < count {
            found = Some((object, format, number));
            return Walk::Break(());
        }
        number -= count;
        Walk::Continue(())
    })?;
    Ok(found)
}

/// Visits every object. A magic number is taken for a coincidence unless it leads to a program
/// that is readable, or that is recognized as unsupported.
fn objects<'a>(bytes: &'a [u8], mut visit: impl FnMut(&'a [u8], Format) -> Walk) -> Result<Walk> {
    let is_unsupported = |error: &Error| error.kind() == ErrorKind::Unsupported;
    // Objects that hold no program may overlap, so the bytes that they cover have a budget.
    let mut budget = bytes.len().saturating_mul(MAX_OVERLAP);
    let mut rest = bytes;
    while let Some((start, object, format)) = delimit_object(rest) {
        let probe = format.walk(object, &mut |program| match program {
            Err(error) if !is_unsupported(&error) => Walk::Continue(()),
            _ => Walk::Break(()),
        });
        let is_real = probe.as_ref().map_or_else(is_unsupported, Walk::is_break);
        if is_real {
            if visit(object, format).is_break() {
                return Ok(Walk::Break(()));
            }
        } else if probe.is_ok() {
            budget = budget.checked_sub(object.len()).ok_or_else(|| {
                let message = "the archive has too many damaged objects that overlap";
                Error::new(ErrorKind::Limit, message)
            })?;
        }
        rest = &rest[start + if is_real { object.len().max(1) } else { 1 }..];
    }
    Ok(Walk::Continue(()))
}
