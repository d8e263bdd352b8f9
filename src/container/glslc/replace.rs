//! Replaces one stage of glslc's output.

use super::*;
use crate::container::Shader;
use crate::container::bytes::{damaged, range_in};
use crate::container::write::{ALIGNMENT, insert_zeros, put, put_size};

/// Code that outgrows its place goes at the end of its section's data, since the section's header
/// has offsets of unknown meaning.
pub(in crate::container) fn replace(
    bytes: &[u8],
    number: usize,
    new: &Shader<'_>,
) -> Result<Vec<u8>> {
    let old = Region::new(bytes, "the glslc output");
    let mut stages = section_headers(old)?.filter(|header| header.u32(KIND) == Ok(CODE_KIND));
    let header = stages.nth(number).ok_or_else(|| damaged("the section is missing"))?;
    let place_of = |header: Region<'_>| range_in(bytes, header.bytes).start;
    let [control, code] = sections(old, header)?;
    let replaced = nvn::replace_sections(control, code, new)?;

    let (mut file, mut start) = (bytes.to_vec(), range_in(bytes, code).start);
    put(&mut file, range_in(bytes, control).start, &replaced.control);
    file[range_in(bytes, code)].fill(0);
    if replaced.code.len() > code.len() {
        let data = old.part(header.size(DATA_OFFSET)?, header.size(DATA_SIZE)?, "a section")?;
        let data = range_in(bytes, data.bytes);
        start = data.start + data.len().next_multiple_of(ALIGNMENT);
        let growth = (start - data.end + replaced.code.len()).next_multiple_of(ALIGNMENT);
        insert_zeros(&mut file, data.end, growth);
        for other in section_headers(old)? {
            let offset = other.size(DATA_OFFSET)?;
            if offset >= data.end {
                put_size(&mut file, place_of(other) + DATA_OFFSET, offset.saturating_add(growth));
            }
        }
        put_size(&mut file, place_of(header) + DATA_SIZE, data.len() + growth);
        put_size(&mut file, place_of(header) + CODE_OFFSET, start - data.start);
        put_size(&mut file, FILE_SIZE, old.size(FILE_SIZE)?.saturating_add(growth));
    }
    put_size(&mut file, place_of(header) + CODE_SIZE, replaced.code.len());
    put(&mut file, start, &replaced.code);
    Ok(file)
}
