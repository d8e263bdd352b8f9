//! Writes a program as DKSH.

use super::*;
use crate::container::write::{append_code, pad, put_size, put_words};
use crate::container::{Header, HeaderField};

// The values that uam gives. The first differs once a program writes three colours and no depth.
const TUNINGS: [u32; 2] = [0x087F_6080, 0x2080_6080];
const MANY_COLORS: u32 = 3;
const CULLING_WITH_ANY_DEPTH: u32 = 0x11;

impl Shader<'_> {
    /// A DKSH file that holds this program alone.
    ///
    /// A reserved word notes its driver, and whether it lacks a header, a workgroup size or the
    /// tessellator's mode. Other readers find defaults there, such as a header that enables nothing.
    pub fn to_dksh(&self) -> Vec<u8> {
        let mut code = Vec::new();
        let entry = append_program(&mut code, self);
        let mut file = Vec::with_capacity(ALIGNMENT + code.len());
        file.extend(MAGIC);
        put_size(&mut file, STORED_HEADER_SIZE, HEADER_SIZE);
        put_size(&mut file, CONTROL_SIZE, ALIGNMENT);
        put_size(&mut file, CODE_SIZE, code.len());
        put_size(&mut file, TABLE_OFFSET, HEADER_SIZE);
        put_size(&mut file, PROGRAM_COUNT, 1);
        file.extend(entry);
        pad(&mut file, ALIGNMENT);
        file.extend(code);
        file
    }
}

/// A DKSH file from its control part and its code part, as programs embed them in two arrays.
/// Each may lack its padding.
pub fn join_dksh(control: &[u8], code: &[u8]) -> Result<Vec<u8>> {
    if !control.starts_with(&MAGIC) {
        return Err(damaged("the control part does not start with `DKSH`"));
    }
    let (header, mut file) = (Region::new(control, "the control part"), Vec::new());
    for (part, field, name) in [(control, CONTROL_SIZE, "control"), (code, CODE_SIZE, "code")] {
        let (size, found) = (header.size(field)?, part.len());
        if size.checked_sub(found).is_none_or(|padding| padding >= ALIGNMENT) {
            let message = format!("the DKSH's {name} part needs {size:#x} bytes, not {found:#x}");
            return Err(damaged(message));
        }
        file.extend_from_slice(part);
        file.resize(file.len() + size - found, 0);
    }
    Ok(file)
}

/// Appends a program and its constants to the code part, and returns its entry for the table.
pub(super) fn append_program(part: &mut Vec<u8>, shader: &Shader<'_>) -> Vec<u8> {
    let mut append = |header: Option<&Header>, code: &[u8]| {
        part.resize(part.len() + header.map_or(0, |_| HEADER_PADDING), 0);
        append_code(part, header, code)[0]
    };
    let part_a = shader.vertex_part_a.as_ref().map(|part| append(Some(&part.header), part.code));
    let header = Header::new(shader.stage).map(|mut empty| {
        empty.set(HeaderField::LOCAL_MEMORY_LOW, shader.local_memory_size);
        empty.set(HeaderField::CALL_STACK, shader.call_stack_size);
        shader.header.unwrap_or(empty)
    });
    let entry_point = append(header.as_ref(), shader.code);

    let mut entry = Vec::with_capacity(ENTRY_SIZE);
    put_words(&mut entry, STAGE, &[stage_number(shader.stage)]);
    put_words(&mut entry, ENTRY_POINT, &[entry_point]);
    put_words(&mut entry, REGISTER_COUNT, &[shader.register_count]);
    if !shader.constants.is_empty() {
        put_words(&mut entry, CONSTANTS_OFFSET, &append_code(part, None, shader.constants));
    }
    put_words(&mut entry, WARP_SCRATCH_SIZE, &[shader.warp_scratch_size()]);
    put_stage_data(&mut entry, shader, part_a);
    put_words(&mut entry, NOTES, &[notes(shader)]);
    entry
}

fn put_stage_data(entry: &mut Vec<u8>, shader: &Shader<'_>, part_a: Option<u32>) {
    match (shader.stage, part_a) {
        (Stage::Vertex, Some(entry_point)) => {
            put_words(entry, STAGE_DATA, &[entry_point, shader.register_count]);
        }
        (Stage::TessellationEvaluation, _) => {
            let mode = encode_tessellation(shader.tessellation.unwrap_or_default());
            put_words(entry, STAGE_DATA, &[mode]);
        }
        (Stage::Fragment, _) => {
            shader.put_fragment_flags(entry, FRAGMENT_FLAGS);
            let writes_depth = shader.header.is_some_and(|it| it.has(HeaderField::WRITES_DEPTH));
            let has_many_colors = !writes_depth && shader.color_count() >= MANY_COLORS;
            put_words(entry, FRAGMENT_TUNING, &[TUNINGS[usize::from(has_many_colors)]]);
            put_words(entry, DEPTH_CULLING, &[u32::from(writes_depth) * CULLING_WITH_ANY_DEPTH]);
        }
        (Stage::Compute, _) => put_words(entry, STAGE_DATA, &shader.compute_data()),
        _ => {}
    }
}

fn notes(shader: &Shader<'_>) -> u32 {
    let is_evaluation = shader.stage == Stage::TessellationEvaluation;
    let note = |note: u32, holds: bool| if holds { NOTES_MARK | note } else { 0 };
    note(FOR_NVN, shader.driver == Driver::Nvn)
        | note(NO_HEADER, shader.stage != Stage::Compute && shader.header.is_none())
        | note(NO_WORKGROUP_SIZE, shader.lacks_sizes())
        | note(NO_TESSELLATION, is_evaluation && shader.tessellation.is_none())
}
