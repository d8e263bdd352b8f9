//! Writes a program as DKSH.

use super::*;
use crate::container::stage_data::encode_tessellation;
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
        let part_a = self.vertex_part_a.as_ref().map_or(0, |part| part.code.len());
        // The control part, and at most a header and some padding for each of the three pieces.
        let room = 7 * ALIGNMENT + part_a + self.code.len() + self.constants.len();
        let mut file = Vec::with_capacity(room);
        file.extend(MAGIC);
        pad(&mut file, ALIGNMENT);
        let places = append_program(&mut file, ALIGNMENT, self);
        let code_size = file.len() - ALIGNMENT;
        put_size(&mut file, STORED_HEADER_SIZE, HEADER_SIZE);
        put_size(&mut file, CONTROL_SIZE, ALIGNMENT);
        put_size(&mut file, CODE_SIZE, code_size);
        put_size(&mut file, TABLE_OFFSET, HEADER_SIZE);
        put_size(&mut file, PROGRAM_COUNT, 1);
        put_entry(&mut file, HEADER_SIZE, self, &places);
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

/// Where a program's pieces are in the code part.
pub(super) struct Places {
    part_a: Option<u32>,
    entry_point: u32,
    /// Their offset and size.
    constants: [u32; 2],
}

/// Appends a program and its constants to the code part, which starts at `start` in `file`.
pub(super) fn append_program(file: &mut Vec<u8>, start: usize, shader: &Shader<'_>) -> Places {
    let mut append = |header: Option<&Header>, code: &[u8]| {
        file.resize(file.len() + header.map_or(0, |_| HEADER_PADDING), 0);
        let [offset, size] = append_code(file, header, code);
        [offset - start as u32, size]
    };
    let part_a = shader.vertex_part_a.as_ref().map(|part| append(Some(&part.header), part.code)[0]);
    let header = Header::new(shader.stage).map(|mut empty| {
        empty.set(HeaderField::LOCAL_MEMORY_LOW, shader.local_memory_size);
        empty.set(HeaderField::CALL_STACK, shader.call_stack_size);
        shader.header.unwrap_or(empty)
    });
    let entry_point = append(header.as_ref(), shader.code)[0];
    let constants =
        if shader.constants.is_empty() { [0; 2] } else { append(None, shader.constants) };
    Places { part_a, entry_point, constants }
}

/// Fills in the program's entry of the table, which is zeros at `at`.
pub(super) fn put_entry(file: &mut Vec<u8>, at: usize, shader: &Shader<'_>, places: &Places) {
    if shader.stage == Stage::Fragment {
        shader.put_fragment_flags(file, FRAGMENT_FLAGS.map(|offset| at + offset));
    }
    let mut put = |offset: usize, words: &[u32]| put_words(file, at + offset, words);
    put(STAGE, &[stage_number(shader.stage)]);
    put(ENTRY_POINT, &[places.entry_point]);
    put(REGISTER_COUNT, &[shader.register_count]);
    put(CONSTANTS_OFFSET, &places.constants);
    put(WARP_SCRATCH_SIZE, &[shader.warp_scratch_size()]);
    put(NOTES, &[notes(shader)]);
    match (shader.stage, places.part_a) {
        (Stage::Vertex, Some(entry_point)) => {
            put(STAGE_DATA, &[entry_point, shader.register_count])
        }
        (Stage::TessellationEvaluation, _) => {
            put(STAGE_DATA, &[encode_tessellation(shader.tessellation.unwrap_or_default())]);
        }
        (Stage::Fragment, _) => {
            let writes_depth = shader.header.is_some_and(|it| it.has(HeaderField::WRITES_DEPTH));
            let has_many_colors = !writes_depth && shader.color_count() >= MANY_COLORS;
            put(FRAGMENT_TUNING, &[TUNINGS[usize::from(has_many_colors)]]);
            put(DEPTH_CULLING, &[u32::from(writes_depth) * CULLING_WITH_ANY_DEPTH]);
        }
        (Stage::Compute, _) => put(STAGE_DATA, &shader.compute_data()),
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
