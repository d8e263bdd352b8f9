//! Replaces one program of a module.

use std::ops::Range;

use super::write::{append_program, put_entry};
use super::*;
use crate::container::bytes::{overlap, range_in};
use crate::container::write::{pad, put, put_size};
use crate::container::{Container, Header};

/// Gives the program's room to the new one and moves what follows. Room that another program has
/// a share in stays as it is, and the new one goes at the end.
pub(in crate::container) fn replace(
    module: &Container<'_>,
    number: usize,
    new: &Shader<'_>,
) -> Result<Vec<u8>> {
    let file = Region::new(module.bytes, "the DKSH file");
    let (table, code_offset) = (file.size(TABLE_OFFSET)?, file.size(CONTROL_SIZE)?);
    let old_code = file.part(code_offset, file.size(CODE_SIZE)?, "the code part")?.bytes;
    let room = own_room(module, number, old_code).unwrap_or(old_code.len()..old_code.len());

    let mut code = old_code[..room.start].to_vec();
    pad(&mut code, CODE_ALIGNMENT);
    let (places, mut new_entry) = (append_program(&mut code, 0, new), Vec::new());
    put_entry(&mut new_entry, 0, new, &places);
    if room.end < old_code.len() {
        // What follows keeps its alignment.
        code.resize(code.len() + room.end % ALIGNMENT, 0);
    }
    let moved_to = code.len();
    code.extend_from_slice(&old_code[room.end..]);

    let mut control = module.bytes[..code_offset].to_vec();
    let entries = Region::new(&module.bytes[..code_offset], "the control part");
    let entries = entries.table(table, module.programs.len(), ENTRY_SIZE, "the program table")?;
    for (index, entry) in entries.enumerate() {
        let at = table + index * ENTRY_SIZE;
        if index == number {
            if new.stage == Stage::Geometry {
                // These are settings of the pipeline, which a `Shader` does not carry.
                put(&mut new_entry, STAGE_DATA, &entry.bytes[STAGE_DATA..NOTES]);
            }
            put(&mut control, at, &new_entry);
            continue;
        }
        let fields = [ENTRY_POINT, STAGE_DATA, CONSTANTS_OFFSET].into_iter().zip(starts(entry)?);
        for (field, start) in
            fields.filter(|&(_, start)| (room.end..old_code.len()).contains(&start))
        {
            put_size(&mut control, at + field, start - room.end + moved_to);
        }
    }
    put_size(&mut control, CODE_SIZE, code.len());
    Ok([&control, &code, &module.bytes[code_offset + old_code.len()..]].concat())
}

/// The range of the code part that holds program `number` and nothing of any other.
fn own_room(module: &Container<'_>, number: usize, code: &[u8]) -> Option<Range<usize>> {
    let own = || ranges(&module.programs[number], code).into_iter().flatten();
    let (start, end) = (own().map(|it| it.start).min()?, own().map(|it| it.end).max()?);
    let mut room = start - start % CODE_ALIGNMENT..code.len();
    for (_, other) in module.programs.iter().enumerate().filter(|&(index, _)| index != number) {
        // A damaged program may lie anywhere.
        other.as_ref().ok()?;
        for range in ranges(other, code).into_iter().flatten() {
            if overlap(&range, &(room.start..end)) {
                return None;
            }
            if range.start >= end {
                room.end = room.end.min(end.max(range.start - range.start % CODE_ALIGNMENT));
            }
        }
    }
    Some(room)
}

/// Where a program's code, its part A and its constants are, with their headers.
fn ranges(program: &Result<Program<'_>>, code: &[u8]) -> [Option<Range<usize>>; 3] {
    let Ok(Program { shader, .. }) = program else { return Default::default() };
    let header_size = if shader.stage == Stage::Compute { 0 } else { Header::SIZE };
    let with_header = |part: &[u8]| {
        let range = range_in(code, part);
        range.start - header_size..range.end
    };
    [
        Some(with_header(shader.code)),
        shader.vertex_part_a.as_ref().map(|part| with_header(part.code)),
        (!shader.constants.is_empty()).then(|| range_in(code, shader.constants)),
    ]
}
