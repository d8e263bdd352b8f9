//! Replaces the program of an NVN pair, alone or in a small wrapper.

use super::write::{prefix, put_tessellation_note, sections};
use super::*;
use crate::container::bytes::range_in;
use crate::container::write::{ALIGNMENT, POOL_ALIGNMENT, insert_zeros, pad, put, put_size};

/// Where the code must start, after the prefix and the header.
const CODE_ALIGNMENT: usize = 0x40;
/// Up to the last field that is written.
const KNOWN_CONTROL_SIZE: usize = 0x768;

/// Sections for `new` that keep all else that the old ones say. The control section keeps its size.
pub(in crate::container) fn replace_sections(
    control: &[u8],
    code: &[u8],
    new: &Shader<'_>,
) -> Result<NvnSections> {
    let old = read_pair(control, code)?;
    let fields = check_control(control)?;
    fields.part(0, KNOWN_CONTROL_SIZE, "its fields")?;

    let mut control = control.to_vec();
    if !old.listing.is_empty() {
        // It would describe a program that is gone.
        let listing = range_in(fields.bytes, old.listing);
        control[listing.start.max(KNOWN_CONTROL_SIZE).min(listing.end)..listing.end].fill(0);
        put_size(&mut control, LISTING_SIZE, 0);
    }
    if old.shader.vertex_part_a.is_some() {
        VERTEX_PARTS.into_iter().for_each(|part| put(&mut control, part, &[0; 8]));
    }
    if let Some(mode) = old.shader.tessellation.and(new.tessellation) {
        put_tessellation_note(&mut control, mode);
    }

    // Compilers differ in what they put before compute code, and the file knows best.
    let start = fields.size(PROGRAM_OFFSET)?;
    let code_start = start + new.header.map_or(0, |_| Header::SIZE);
    let is_kept = start <= COMPUTE_PREFIX && code_start.is_multiple_of(CODE_ALIGNMENT);
    sections(new, control, if is_kept { code[..start].to_vec() } else { prefix(new.stage) })
}

pub(in crate::container) fn replace_in_epicsh(bytes: &[u8], new: &Shader<'_>) -> Result<Vec<u8>> {
    let (control, code) = epicsh_sections(bytes)?;
    let rest = &bytes[range_in(bytes, control).end..];
    Ok([&replace_sections(control, code, new)?.to_epicsh(), rest].concat())
}

pub(in crate::container) fn replace_in_bundle(
    bytes: &[u8],
    number: usize,
    new: &Shader<'_>,
) -> Result<Vec<u8>> {
    let header = Region::new(bytes, "the overlay bundle");
    let mut offsets = Vec::new();
    for field in BUNDLE_PAIRS.into_iter().flat_map(<[usize; 2]>::from) {
        offsets.push((field, header.size(field)?));
    }
    // No size is stored, so a section reaches to the next.
    let section = |field: usize| -> Result<&[u8]> {
        let (start, rest) = (header.size(field)?, bundle_section(bytes, field)?);
        let later = offsets.iter().filter_map(|&(_, next)| next.checked_sub(start));
        Ok(&rest[..later.filter(|&size| size > 0).fold(rest.len(), usize::min)])
    };
    let (control_field, code_field) = BUNDLE_PAIRS[number];
    let (control, code) = (section(control_field)?, section(code_field)?);
    let sections = replace_sections(control, code, new)?;

    // The GPU reads ahead of a program, so the padding after the old one stays after the new one.
    let used = check_control(control)?.size(CODE_SECTION_SIZE)?.min(code.len());
    let start = range_in(bytes, code).start;
    let growth = sections.code.len().saturating_sub(used).next_multiple_of(ALIGNMENT);
    let mut file = bytes.to_vec();
    put(&mut file, range_in(bytes, control).start, &sections.control);
    file[start..start + used].fill(0);
    insert_zeros(&mut file, start + used, growth);
    put(&mut file, start, &sections.code);
    for (field, offset) in offsets.into_iter().filter(|&(_, offset)| offset > start) {
        put_size(&mut file, field, offset + growth);
    }
    // Mods make a memory pool of the whole file.
    if bytes.len().is_multiple_of(POOL_ALIGNMENT) {
        pad(&mut file, POOL_ALIGNMENT);
    }
    Ok(file)
}
