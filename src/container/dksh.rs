//! deko3d's shader modules.

mod replace;
mod write;

use std::cell::OnceCell;

pub(super) use self::replace::replace;
pub use self::write::join_dksh;
use super::bytes::{Region, damaged};
use super::stage_data::{
    decode_tessellation, read_compute_data, read_fragment_flags, stage_from_number, stage_number,
};
use super::write::ALIGNMENT;
use super::{Program, Shader, Visitor, Walk, extent};
use crate::model::driver::Driver;
use crate::{Result, Stage};

pub(super) const MAGIC: [u8; 4] = *b"DKSH";

// The file header.
const HEADER_SIZE: usize = 0x18;
const STORED_HEADER_SIZE: usize = 0x04;
const CONTROL_SIZE: usize = 0x08;
const CODE_SIZE: usize = 0x0C;
const TABLE_OFFSET: usize = 0x10;
const PROGRAM_COUNT: usize = 0x14;

// An entry of the program table.
const ENTRY_SIZE: usize = 0x40;
const STAGE: usize = 0x00;
const ENTRY_POINT: usize = 0x04;
const REGISTER_COUNT: usize = 0x08;
const CONSTANTS_OFFSET: usize = 0x0C;
const CONSTANTS_SIZE: usize = 0x10;
const WARP_SCRATCH_SIZE: usize = 0x14;
const STAGE_DATA: usize = 0x18;
const FRAGMENT_FLAGS: [usize; 3] = [0x19, 0x1A, 0x1B];
/// Fragment: two values that deko3d sends to the GPU as they are.
const FRAGMENT_TUNING: usize = 0x2C;
const DEPTH_CULLING: usize = 0x30;
/// The entry's last word, which deko3d reserves. `NOTES_MARK` in it says that it holds notes.
const NOTES: usize = 0x3C;

// What DKSH has no field for. These notes let any program be written as DKSH and read back the same.
pub(super) const NOTES_MARK: u32 = u32::from_le_bytes(*b"\0SL1");
const NOTES_MASK: u32 = 0xFF;
const FOR_NVN: u32 = 1 << 0;
const NO_HEADER: u32 = 1 << 1;
const NO_WORKGROUP_SIZE: u32 = 1 << 2;
const NO_TESSELLATION: u32 = 1 << 3;

const CODE_ALIGNMENT: usize = 0x40;
/// The alignment of code puts a program header this far in.
const HEADER_PADDING: usize = 0x30;

pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let file = Region::new(bytes, "the DKSH file");
    let header = file.part(0, HEADER_SIZE, "the header")?;
    let (table, count) = (header.size(TABLE_OFFSET)?, header.size(PROGRAM_COUNT)?);
    let entries = file.table(table, count, ENTRY_SIZE, "the program table")?;
    let code = file.part(header.size(CONTROL_SIZE)?, header.size(CODE_SIZE)?, "the code part")?;
    // No length is stored, so a program ends where the next program or constants start. The first
    // program's end is found without a sorted list, so that `Shader::parse` allocates nothing.
    let boundaries = || {
        let starts = entries.clone().flat_map(|entry| starts(entry).unwrap_or_default());
        let starts = starts.map(|start| start - start % CODE_ALIGNMENT);
        let is_boundary = |&start: &usize| code.bytes.get(..start).is_some_and(extent::is_closed);
        starts.filter(is_boundary).chain([code.bytes.len()])
    };
    let ends = OnceCell::new();
    let end_of = |index: usize, start: usize| match index {
        _ if count == 1 => Some(code.bytes.len()),
        0 => boundaries().filter(|&end| end > start).min().map(|end| unpadded(code, 0, end)),
        _ => {
            let ends = ends.get_or_init(|| program_ends(boundaries().collect(), code));
            ends.get(ends.partition_point(|&(boundary, _)| boundary <= start)).map(|&(_, end)| end)
        }
    };
    Ok(entries.clone().enumerate().try_for_each(|(index, entry)| {
        visit(read_program(entry, code, |start| end_of(index, start)).map(Program::new))
    }))
}

/// Where an entry's program, its part A and its constants start. What it lacks is at 0.
fn starts(entry: Region<'_>) -> Result<[usize; 3]> {
    let is_vertex = entry.u32(STAGE)? == stage_number(Stage::Vertex);
    let part_a = if is_vertex { entry.size(STAGE_DATA)? } else { 0 };
    let constants =
        if entry.size(CONSTANTS_SIZE)? > 0 { entry.size(CONSTANTS_OFFSET)? } else { 0 };
    Ok([entry.size(ENTRY_POINT)?, part_a, constants])
}

/// Each boundary in order, with the end of the code before it.
fn program_ends(mut boundaries: Vec<usize>, code: Region<'_>) -> Vec<(usize, usize)> {
    boundaries.sort_unstable();
    boundaries.dedup();
    let pairs = [0].into_iter().chain(boundaries.iter().copied()).zip(&boundaries);
    pairs.map(|(previous, &boundary)| (boundary, unpadded(code, previous, boundary))).collect()
}

/// Where `start..end` ends without its trailing zeros. Many entries may name the same code, and
/// each would otherwise read them again.
fn unpadded(code: Region<'_>, start: usize, end: usize) -> usize {
    let used = extent::without_zeros(&code.bytes[start..end]).len();
    end.min((start + used).next_multiple_of(ALIGNMENT))
}

/// The size that the file at the start of `bytes` claims.
pub(super) fn stored_size(bytes: &[u8]) -> Result<usize> {
    let header = Region::new(bytes, "the DKSH file");
    Ok(header.size(CONTROL_SIZE)?.saturating_add(header.size(CODE_SIZE)?))
}

/// `end_of` says how far code that starts at some offset can run, given the file's other programs.
#[inline(always)]
fn read_program<'a>(
    entry: Region<'a>,
    code: Region<'a>,
    end_of: impl Fn(usize) -> Option<usize>,
) -> Result<Shader<'a>> {
    let stage = stage_from_number(entry.u32(STAGE)?)?;
    let starts @ [entry_point, part_a, constants_offset] = starts(entry)?;
    let constants =
        code.part(constants_offset, entry.size(CONSTANTS_SIZE)?, "the constants")?.bytes;
    let program_at = |start: usize| {
        let end = starts.into_iter().filter(|&next| next > start).chain(end_of(start)).min();
        let size = end.map_or(0, |end| end.saturating_sub(start));
        Shader::for_stage(stage, code.part(start, size, "the program")?)
    };

    let mut shader = program_at(entry_point)?;
    match stage {
        Stage::Vertex if part_a != 0 => {
            shader = Shader::join_vertex_parts(shader, program_at(part_a)?)?;
        }
        Stage::TessellationEvaluation => {
            shader.tessellation = Some(decode_tessellation(entry.u32(STAGE_DATA)?)?);
        }
        Stage::Fragment => read_fragment_flags(entry, FRAGMENT_FLAGS, &mut shader)?,
        Stage::Compute => read_compute_data(entry, STAGE_DATA, &mut shader)?,
        _ => {}
    }
    shader.constants = constants;
    shader.register_count = entry.u32(REGISTER_COUNT)?;
    let notes = entry.u32(NOTES)?;
    let says = |note: u32| notes & !NOTES_MASK == NOTES_MARK && notes & note != 0;
    shader.driver = if says(FOR_NVN) { Driver::Nvn } else { Driver::Deko3d };
    shader.guesses_workgroup_size = says(NO_WORKGROUP_SIZE);
    shader.header.take_if(|_| says(NO_HEADER));
    shader.tessellation.take_if(|_| says(NO_TESSELLATION));
    Ok(shader)
}
