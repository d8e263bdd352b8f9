//! NVN's code and control sections, and the small wrappers around a pair of them.

mod replace;
mod write;

pub(super) use self::replace::{replace_in_bundle, replace_in_epicsh, replace_sections};
pub use self::write::NvnSections;
use super::bytes::{Region, damaged};

use super::{
    Architecture, Header, Program, Shader, Visitor, Walk, dksh, extent, stage_data, switch_2,
};
use crate::model::driver::Driver;
use crate::{Error, Result, Stage};

pub(super) const GRAPHICS_MAGIC: [u8; 4] = 0x1234_5678_u32.to_le_bytes();
pub(super) const COMPUTE_MAGIC: [u8; 4] = 0x1234_5679_u32.to_le_bytes();
pub(super) const CONTROL_MAGIC: [u8; 4] = 0x9876_1234_u32.to_le_bytes();

// The code section.
const GRAPHICS_PREFIX: usize = 0x30;
const COMPUTE_PREFIX: usize = 0x100;
const CONSTANTS_ALIGNMENT: usize = 0x100;
const MAX_CONSTANTS_SIZE: usize = 0x1_0000;

// The control section.
const MAJOR_VERSION: usize = 0x004;

const LISTING_OFFSET: usize = 0x014;
const LISTING_SIZE: usize = 0x018;
const PROGRAM_SIZE: usize = 0x6F8;
const CONSTANTS_SIZE: usize = 0x6FC;
const CONSTANTS_OFFSET: usize = 0x700;
const CODE_SECTION_SIZE: usize = 0x704;
const PROGRAM_OFFSET: usize = 0x708;
const REGISTER_COUNT: usize = 0x70C;
const WARP_SCRATCH_SIZE: usize = 0x710;
const STAGE: usize = 0x714;
const FRAGMENT_FLAGS: [usize; 3] = [0x718, 0x719, 0x74A];
const WRITES_DEPTH: usize = 0x71C;
const COLOR_COUNT: usize = 0x734;
const COMPUTE_DATA: usize = 0x748;
/// For each part of a two-part vertex shader: its header's offset, then its size.
const VERTEX_PARTS: [usize; 2] = [0x748, 0x754];
/// Past the end of the sections that sasslift writes: a mark, then the tessellator's mode. Where
/// NVN itself keeps the mode is not known.
const TESSELLATION_NOTE: usize = 0x7C8;

/// In an overlay bundle, where the offsets of each pair are: vertex first, control first.
const BUNDLE_PAIRS: [(usize, usize); 2] = [(0x4, 0xC), (0x0, 0x8)];
/// In an epicsh file, each section follows its size, which takes this many bytes.
pub(super) const EPICSH_SIZE_FIELD: usize = 8;

pub(super) fn check_control(bytes: &[u8]) -> Result<Region<'_>> {
    let control = Region::new(bytes, "the NVN control section");
    if !bytes.starts_with(&CONTROL_MAGIC) {
        Err(damaged("the NVN control section does not start with its magic number"))
    } else {
        Ok(control)
    }
}

pub(super) fn read_pair<'a>(control: &'a [u8], code: &'a [u8]) -> Result<Program<'a>> {
    let control = check_control(control)?;
    if switch_2::is_control(control) {
        return switch_2::read_pair(control, code);
    }
    let code = Region::new(code, "the NVN code section");
    let stage = stage_data::stage_from_number(control.u32(STAGE)?)?;
    let start = control.size(PROGRAM_OFFSET)?;
    let mut program = code.part(start, control.size(PROGRAM_SIZE)?, "the program")?;
    if stage == Stage::Compute && start == GRAPHICS_PREFIX && has_placeholder_header(program.bytes)
    {
        program = program.rest(Header::SIZE, "the program")?;
    }

    let mut shader = Shader::for_stage(stage, program)?;
    match stage {
        Stage::Vertex => match listed_vertex_parts(control, code) {
            Ok(both) => shader = both,
            Err(error) if shader.is_part_a() => return Err(error),
            Err(_) => {}
        },
        Stage::TessellationEvaluation if control.u32(TESSELLATION_NOTE) == Ok(dksh::NOTES_MARK) => {
            let mode = control.u32(TESSELLATION_NOTE + 4)?;
            shader.tessellation = Some(stage_data::decode_tessellation(mode)?);
        }
        Stage::Fragment => stage_data::read_fragment_flags(control, FRAGMENT_FLAGS, &mut shader)?,
        Stage::Compute => stage_data::read_compute_data(control, COMPUTE_DATA, &mut shader)?,
        _ => {}
    }
    shader.constants = match control.size(CONSTANTS_SIZE)? {
        0 => &[],
        size => code.part(control.size(CONSTANTS_OFFSET)?, size, "the constants")?.bytes,
    };
    shader.driver = Driver::Nvn;
    shader.register_count = control.u32(REGISTER_COUNT)?;

    let listing: &[u8] = control
        .part(control.size(LISTING_OFFSET)?, control.size(LISTING_SIZE)?, "the listing")
        .map_or(&[], |listing| listing.bytes);
    Ok(Program { listing, ..Program::new(shader) })
}

fn listed_vertex_parts<'a>(control: Region<'a>, code: Region<'a>) -> Result<Shader<'a>> {
    let [first, second] = VERTEX_PARTS.map(|entry| {
        let part = code.part(control.size(entry)?, control.size(entry + 4)?, "a vertex part")?;
        Shader::for_stage(Stage::Vertex, part)
    });
    Shader::join_vertex_parts(first?, second?)
}

/// The uam-nvn fork puts the graphics prefix and a header before compute code too.
fn has_placeholder_header(program: &[u8]) -> bool {
    program.first_chunk().is_some_and(|bytes| Header::from_bytes(*bytes).is_placeholder())
}

/// Whether `bytes` start with a code section's magic number and the zeros after it.
pub(super) fn has_code_prefix(bytes: &[u8]) -> bool {
    let rest = bytes.strip_prefix(&GRAPHICS_MAGIC).or(bytes.strip_prefix(&COMPUTE_MAGIC));
    rest.is_some_and(|rest| rest.starts_with(&[0; GRAPHICS_PREFIX - 4]))
}

/// The program after the prefix at the start of `bytes`, and where its padded code ends.
pub(super) fn read_prefixed(bytes: &[u8]) -> Result<(Shader<'_>, usize)> {
    let section = Region::new(bytes, "the NVN code section");
    let compute_at =
        |start: usize| Shader::for_stage(Stage::Compute, section.rest(start, "the program")?);
    let graphics = section.rest(GRAPHICS_PREFIX, "the program")?.bytes;
    let mut shader = if bytes.starts_with(&COMPUTE_MAGIC) {
        compute_at(COMPUTE_PREFIX)?
    } else if has_placeholder_header(graphics) {
        compute_at(GRAPHICS_PREFIX + Header::SIZE)?
    } else {
        Shader::from_header_and_code(graphics)?
    };
    if shader.architecture != Architecture::Maxwell {
        return Err(Error::unsupported(
            "this code section has an Ampere header, and is not laid out as the Switch 2's is said to be: give its header and code alone",
        ));
    }
    let size = extent::padded_size(shader.code).unwrap_or(shader.code.len());
    let (code, rest) = shader.code.split_at(size);
    shader.code = code;
    Ok((shader, bytes.len() - rest.len()))
}

/// Reads a code section without its control section, so the place of the constants is a guess.
pub(super) fn read_code_alone(bytes: &[u8]) -> Result<Program<'_>> {
    let constants_between = |code_end: usize, end: usize| -> &[u8] {
        let start = code_end.next_multiple_of(CONSTANTS_ALIGNMENT);
        bytes.get(start..end.min(start + MAX_CONSTANTS_SIZE)).unwrap_or(&[])
    };
    let (mut shader, end) = read_prefixed(bytes)?;
    shader.constants = constants_between(end, bytes.len());

    if shader.is_part_a()
        && let Some(start) = (end..bytes.len()).step_by(4).find(|&at| has_code_prefix(&bytes[at..]))
    {
        let (main, size) = read_prefixed(&bytes[start..])?;
        shader = Shader::join_vertex_parts(shader, main)?;
        shader.constants = match constants_between(end, start) {
            [] => constants_between(start + size, bytes.len()),
            between_the_parts => between_the_parts,
        };
    }
    shader.driver = Driver::Nvn;
    shader.guesses_workgroup_size = shader.stage == Stage::Compute;
    Ok(Program::new(shader))
}

fn bundle_section(bytes: &[u8], offset_at: usize) -> Result<&[u8]> {
    let file = Region::new(bytes, "the overlay bundle");
    Ok(file.rest(file.size(offset_at)?, "a section")?.bytes)
}

pub(super) fn is_overlay_bundle(bytes: &[u8]) -> bool {
    let leads_to = |offset_at: usize, magic: &[u8; 4]| {
        let offset = bytes.get(offset_at..).and_then(<[u8]>::first_chunk);
        offset
            .and_then(|offset| bytes.get(u32::from_le_bytes(*offset) as usize..))
            .is_some_and(|section| section.starts_with(magic))
    };
    BUNDLE_PAIRS
        .into_iter()
        .all(|(control, code)| leads_to(control, &CONTROL_MAGIC) && leads_to(code, &GRAPHICS_MAGIC))
}

pub(super) fn walk_overlay_bundle<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let read =
        |(control, code)| read_pair(bundle_section(bytes, control)?, bundle_section(bytes, code)?);
    Ok(BUNDLE_PAIRS.into_iter().map(read).try_for_each(visit))
}

pub(super) fn is_epicsh(bytes: &[u8]) -> bool {
    bytes.get(EPICSH_SIZE_FIELD..).is_some_and(has_code_prefix)
}

/// The control and code sections of the epicsh file at the start of `bytes`.
fn epicsh_sections(bytes: &[u8]) -> Result<(&[u8], &[u8])> {
    let file = Region::new(bytes, "the epicsh file");
    // uam-nvn's size includes padding after the constants that it does not write, so the control
    // section may start a little earlier than declared.
    let declared = file.wide_size(0)?;
    let is_before_control = |&size: &usize| {
        let control = bytes.get(size.saturating_add(2 * EPICSH_SIZE_FIELD)..);
        control.is_some_and(|control| control.starts_with(&CONTROL_MAGIC))
    };
    let sizes = declared.saturating_sub(CONSTANTS_ALIGNMENT - 1)..=declared;
    let size = sizes.rev().find(is_before_control).unwrap_or(declared);
    let code = file.part(EPICSH_SIZE_FIELD, size, "the code section")?;
    let next = EPICSH_SIZE_FIELD + size;
    let control =
        file.part(next + EPICSH_SIZE_FIELD, file.wide_size(next)?, "the control section")?;
    Ok((control.bytes, code.bytes))
}

/// The size of the epicsh file at the start of `bytes`, if both of its sections are there.
pub(super) fn epicsh_size(bytes: &[u8]) -> Option<usize> {
    let (control, code) = epicsh_sections(bytes).ok()?;
    (control.starts_with(&CONTROL_MAGIC))
        .then(|| 2 * EPICSH_SIZE_FIELD + code.len() + control.len())
}

pub(super) fn read_epicsh(bytes: &[u8]) -> Result<Program<'_>> {
    let (control, code) = epicsh_sections(bytes)?;
    read_pair(control, code)
}
