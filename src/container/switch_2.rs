//! The Switch 2's control section, by the one public description of it. That is of one game's files,
//! and nobody here has checked it.

use super::bytes::{Region, damaged};
use super::{Architecture, Format, Program, Shader};
use crate::{Result, Stage};

const MAJOR_VERSION: usize = 0x04;
const SWITCH_2_MAJOR_VERSION: u32 = 0xC9;
/// Where the instructions end and the program's constants start, or 0.
const CODE_END: usize = 0x38;
const CODE_SECTION_SIZE: usize = 0x44;
const REGISTER_COUNT: usize = 0x4C;
const LOCAL_MEMORY_SIZE: usize = 0x50;
const WORKGROUP_SIZE: [usize; 3] = [0x58, 0x5C, 0x60];

/// Whether an NVN control section is the Switch 2's.
pub(super) fn is_control(control: Region<'_>) -> bool {
    control.u32(MAJOR_VERSION) == Ok(SWITCH_2_MAJOR_VERSION)
}

/// The description gives no stage, no size of shared memory and no buffer for the constants. So a
/// program with no header is a compute program, and the constants are left to the host.
pub(super) fn read_pair<'a>(control: Region<'a>, code: &'a [u8]) -> Result<Program<'a>> {
    let section = Region::new(code, "the Switch 2 code section");
    let size = control.size(CODE_SECTION_SIZE)?;
    let end = Some(control.size(CODE_END)?).filter(|end| (1..size).contains(end)).unwrap_or(size);
    let program = section.part(0, end, "the program")?.bytes;
    let mut shader = if Format::detect(program) == Some(Format::HeaderAndCode) {
        Shader::from_header_and_code(program)?
    } else {
        let [x, y, z] = WORKGROUP_SIZE.map(|offset| control.u32(offset));
        Shader {
            architecture: Architecture::of_code(program).unwrap_or_default(),
            workgroup_size: [x?, y?, z?],
            guesses_workgroup_size: false,
            ..Shader::from_code(Stage::Compute, program)
        }
    };
    if shader.architecture != Architecture::Ampere {
        return Err(damaged("the control section is the Switch 2's, but the code is not Ampere's"));
    }
    shader.is_unchecked = true;
    shader.register_count = control.u32(REGISTER_COUNT)?;
    shader.local_memory_size = shader.local_memory_size.max(control.u32(LOCAL_MEMORY_SIZE)?);
    Ok(Program::new(shader))
}
