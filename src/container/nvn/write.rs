//! Writes a program as NVN's control and code sections.

use super::*;
use crate::container::Architecture;
use crate::container::HeaderField;
use crate::container::write::{append_code, put, put_size, put_words};
use crate::{Error, ErrorKind};

/// Version 1.5, the oldest that drivers take, then two words that every known file has.
const VERSIONS: [u32; 4] = [1, 5, 0x120, 0xB];
const CONTROL_SIZE: usize = 0x7C8;
/// A section of that version ends in a listing, and two more fields say where that ends.
const EMPTY_LISTING: usize = 0x7C0;
const LISTING_ENDS: [usize; 2] = [0x020, 0x6F0];

/// A program as NVN loads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NvnSections {
    /// What the driver reads: the stage, the sizes, and where the code and the constants are.
    pub control: Vec<u8>,
    /// What the GPU reads: the header, the code and the constants.
    pub code: Vec<u8>,
}

impl NvnSections {
    pub(in crate::container) fn to_epicsh(&self) -> Vec<u8> {
        let size = |section: &[u8]| (section.len() as u64).to_le_bytes();
        [&size(&self.code)[..], &self.code, &size(&self.control), &self.control].concat()
    }
}

impl Shader<'_> {
    /// NVN's control and code sections for this program. Its bindings stay as they are.
    ///
    /// It is an error if the program lacks its header or its workgroup size.
    pub fn to_nvn(&self) -> Result<NvnSections> {
        let mut control = CONTROL_MAGIC.to_vec();
        control.resize(CONTROL_SIZE, 0);
        put_words(&mut control, MAJOR_VERSION, &VERSIONS);
        put_size(&mut control, LISTING_OFFSET, EMPTY_LISTING);
        for field in LISTING_ENDS {
            put_size(&mut control, field, EMPTY_LISTING + 1);
        }
        if let Some(mode) = self.tessellation {
            put_tessellation_note(&mut control, mode);
        }
        sections(self, control, prefix(self.stage))
    }

    /// Refuses bare code, which no driver can load, and code for another GPU.
    pub(in crate::container) fn require_loadable(&self) -> Result<()> {
        self.require(Architecture::Maxwell)?;
        let lacking = match self.stage {
            Stage::Compute if self.lacks_sizes() => "workgroup size",
            stage if stage != Stage::Compute && self.header.is_none() => "header",
            _ => return Ok(()),
        };
        let message = format!("the program has no {lacking}, and a driver needs one");
        Err(Error::new(ErrorKind::Environment, message))
    }
}

pub(super) fn put_tessellation_note(control: &mut Vec<u8>, mode: crate::Tessellation) {
    put_words(
        control,
        TESSELLATION_NOTE,
        &[dksh::NOTES_MARK, stage_data::encode_tessellation(mode)],
    );
}

/// What comes before a program in its code section.
pub(super) fn prefix(stage: Stage) -> Vec<u8> {
    let (magic, size) = match stage {
        Stage::Compute => (COMPUTE_MAGIC, COMPUTE_PREFIX),
        _ => (GRAPHICS_MAGIC, GRAPHICS_PREFIX),
    };
    let mut prefix = magic.to_vec();
    prefix.resize(size, 0);
    prefix
}

/// Appends the program to the prefix in `code`, and sets the fields of `control` that describe it.
pub(super) fn sections(
    shader: &Shader<'_>,
    mut control: Vec<u8>,
    mut code: Vec<u8>,
) -> Result<NvnSections> {
    shader.require_loadable()?;
    let part_a = shader.vertex_part_a.as_ref().map(|part| {
        let place = append_code(&mut code, Some(&part.header), part.code);
        code.extend(prefix(Stage::Vertex));
        place
    });
    let main = append_code(&mut code, shader.header.as_ref(), extent::trimmed(shader.code));
    let [constants_offset, constants_size] = append_code(&mut code, None, shader.constants);
    let [offset, size] = part_a.unwrap_or(main);
    for (field, value) in [
        (PROGRAM_OFFSET, offset),
        (PROGRAM_SIZE, size),
        (CONSTANTS_OFFSET, constants_offset),
        (CONSTANTS_SIZE, constants_size),
        (CODE_SECTION_SIZE, code.len() as u32),
        (REGISTER_COUNT, shader.register_count),
        (WARP_SCRATCH_SIZE, shader.warp_scratch_size()),
        (STAGE, stage_data::stage_number(shader.stage)),
    ] {
        put_words(&mut control, field, &[value]);
    }
    match (shader.stage, part_a) {
        (Stage::Vertex, Some(part_a)) => {
            put_words(&mut control, VERTEX_PARTS[0], &part_a);
            put_words(&mut control, VERTEX_PARTS[1], &main);
        }
        (Stage::Fragment, _) => {
            shader.put_fragment_flags(&mut control, FRAGMENT_FLAGS);
            let writes_depth = shader.header.is_some_and(|it| it.has(HeaderField::WRITES_DEPTH));
            put(&mut control, WRITES_DEPTH, &[writes_depth.into()]);
            put_words(&mut control, COLOR_COUNT, &[shader.color_count()]);
        }
        (Stage::Compute, _) => put_words(&mut control, COMPUTE_DATA, &shader.compute_data()),
        _ => {}
    }
    Ok(NvnSections { control, code })
}
