//! Programs, and the files that hold them.

use std::mem::offset_of;
use std::ptr;

use super::boundary::{
    Extensible, SassliftError, buffer, guard, misuse, read_sized, required, return_handle,
    write_sized,
};
use super::enums::Mirrored;
use super::environment::SassliftAttributeSet;
use crate::container::{Architecture, Container, Header, HeaderField, VertexPartA};
use crate::model::driver::Driver;
use crate::{Result, Shader, Stage, Tessellation};

/// Bytes in a shader program header.
pub const SASSLIFT_HEADER_SIZE: usize = 80;

/// The GPU generation that a program's code is for.
#[repr(u32)]
pub enum SassliftArchitecture {
    Maxwell = 0,
    /// sm_86.
    Ampere = 1,
}

/// The tessellator's mode.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SassliftTessellation {
    /// A `SassliftDomain`, or 0 if the mode is not given.
    pub domain: u32,
    /// A `SassliftSpacing`.
    pub spacing: u32,
    /// A `SassliftTessellationOutput`.
    pub output: u32,
}

impl SassliftTessellation {
    pub(super) fn to_rust(self) -> Result<Option<Tessellation>> {
        let Some(domain) = Mirrored::optional_from_c(self.domain)? else { return Ok(None) };
        Ok(Some(Tessellation {
            domain,
            spacing: Mirrored::from_c(self.spacing)?,
            output: Mirrored::from_c(self.output)?,
        }))
    }
}

/// One program. It points into a file or guest memory, and owns nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftShader {
    pub size: u32,
    /// A `SassliftStage`.
    pub stage: u32,
    /// A `SassliftDriver`.
    pub driver: u32,
    /// The shader program header. All zeros for compute programs and bare code.
    pub header: [u8; SASSLIFT_HEADER_SIZE],
    /// The header of the first part of a two-part vertex shader, or all zeros.
    pub part_a_header: [u8; SASSLIFT_HEADER_SIZE],
    /// Bytes for each thread. The header's size counts if it is larger.
    pub local_memory_size: u32,
    /// Compute: bytes for each workgroup.
    pub shared_memory_size: u32,
    /// Compute: threads along x, y and z.
    pub workgroup_size: [u32; 3],
    pub tessellation: SassliftTessellation,
    pub early_fragment_tests: bool,
    pub post_depth_coverage: bool,
    pub per_sample_shading: bool,
    /// The code after the header. It may be short or empty if the environment reads the rest.
    pub code: *const u8,
    pub code_size: usize,
    /// All the code of the first part of a two-part vertex shader.
    pub part_a_code: *const u8,
    pub part_a_code_size: usize,
    /// The start of constant buffer 1.
    pub constants: *const u8,
    pub constants_size: usize,
    /// Compute: not 0 if the file has no `workgroup_size`. While that stays 1, 1, 1 it is a guess.
    pub guesses_workgroup_size: usize,
    /// A `SassliftArchitecture`. An Ampere header, whose first bytes go in `header`, says so too.
    pub architecture: u32,
    /// Not 0 if it came with a Switch 2 control section, whose description is unchecked.
    pub is_unchecked: u32,
}

// SAFETY: it has only numbers, flags and raw pointers, and no padding at its end.
unsafe impl Extensible for SassliftShader {
    const FIRST_SIZE: usize = offset_of!(Self, guesses_workgroup_size);
}

impl SassliftShader {
    fn from_rust(shader: &Shader<'_>) -> Self {
        let bytes =
            |header: Option<Header>| header.map_or([0; Header::SIZE], |header| *header.as_bytes());
        let part_a = shader.vertex_part_a.as_ref();
        Self {
            size: 0,
            stage: shader.stage.to_c(),
            driver: shader.driver.to_c(),
            header: bytes(shader.header),
            part_a_header: bytes(part_a.map(|part| part.header)),
            local_memory_size: shader.local_memory_size,
            shared_memory_size: shader.shared_memory_size,
            workgroup_size: shader.workgroup_size,
            tessellation: shader.tessellation.map_or_else(Default::default, |mode| {
                SassliftTessellation {
                    domain: mode.domain.to_c(),
                    spacing: mode.spacing.to_c(),
                    output: mode.output.to_c(),
                }
            }),
            early_fragment_tests: shader.early_fragment_tests,
            post_depth_coverage: shader.post_depth_coverage,
            per_sample_shading: shader.per_sample_shading,
            code: shader.code.as_ptr(),
            code_size: shader.code.len(),
            part_a_code: part_a.map_or(ptr::null(), |part| part.code.as_ptr()),
            part_a_code_size: part_a.map_or(0, |part| part.code.len()),
            constants: shader.constants.as_ptr(),
            constants_size: shader.constants.len(),
            guesses_workgroup_size: shader.guesses_workgroup_size.into(),
            architecture: match shader.architecture {
                Architecture::Maxwell => SassliftArchitecture::Maxwell,
                Architecture::Ampere => SassliftArchitecture::Ampere,
            } as u32,
            is_unchecked: shader.is_unchecked.into(),
        }
    }

    pub(super) unsafe fn to_rust<'a>(self) -> Result<Shader<'a>> {
        let stage = Stage::from_c(self.stage)?;
        let check = |bytes: [u8; Header::SIZE]| -> Result<Option<Header>> {
            match Header::from_bytes(bytes) {
                _ if bytes == [0; Header::SIZE] => Ok(None),
                header if header.stage() == Some(stage) => Ok(Some(header)),
                _ => Err(misuse(format!("the shader's header is not that of a {stage} program"))),
            }
        };
        let (header, part_a_header) = (check(self.header)?, check(self.part_a_header)?);
        let part_a_code =
            unsafe { buffer(self.part_a_code, self.part_a_code_size, "part_a_code") }?;
        let local_sizes = header.iter().chain(&part_a_header).map(Header::local_memory_size);
        let architecture = match self.architecture {
            0 => header.map_or(Architecture::Maxwell, |header| header.architecture()),
            number if number == SassliftArchitecture::Ampere as u32 => Architecture::Ampere,
            number => return Err(misuse(format!("{number} is not a SassliftArchitecture"))),
        };
        Ok(Shader {
            architecture,
            is_unchecked: self.is_unchecked != 0,
            header,
            vertex_part_a: part_a_header.map(|header| VertexPartA { header, code: part_a_code }),
            constants: unsafe { buffer(self.constants, self.constants_size, "constants") }?,
            driver: Driver::from_c(self.driver)?,
            local_memory_size: local_sizes.fold(self.local_memory_size, u32::max),
            call_stack_size: header.map_or(0, |header| header.get(HeaderField::CALL_STACK)),
            shared_memory_size: self.shared_memory_size,
            workgroup_size: self.workgroup_size,
            guesses_workgroup_size: self.guesses_workgroup_size != 0,
            tessellation: self.tessellation.to_rust()?,
            early_fragment_tests: self.early_fragment_tests,
            post_depth_coverage: self.post_depth_coverage,
            per_sample_shading: self.per_sample_shading,
            ..Shader::from_code(stage, unsafe { buffer(self.code, self.code_size, "code") }?)
        })
    }
}

/// Fills in `shader` with the first program of a file. It points into `bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_shader_parse(
    bytes: *const u8,
    size: usize,
    shader: *mut SassliftShader,
) -> Option<Box<SassliftError>> {
    guard(|| unsafe {
        write_sized(
            shader,
            "shader",
            SassliftShader::from_rust(&Shader::parse(buffer(bytes, size, "bytes")?)?),
        )
    })
}

/// What a program says of itself, before it is translated.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftShaderInfo {
    pub size: u32,
    /// What its header enables: the previous stage's `next_stage_inputs`. Zeros without a header.
    pub inputs: SassliftAttributeSet,
    /// Likewise the next stage's `previous_stage_outputs`.
    pub outputs: SassliftAttributeSet,
    /// The instructions in `code`, up to its closing branch.
    pub instruction_count: usize,
    /// Bytes of `code` to the end of that branch, and for Maxwell of its padding. 0 if there is none.
    pub program_size: usize,
}

// SAFETY: it has only numbers, and ends in its widest type.
unsafe impl Extensible for SassliftShaderInfo {}

/// Fills in a program's length, and the inputs and outputs of its headers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_shader_info(
    shader: *const SassliftShader,
    result: *mut SassliftShaderInfo,
) -> Option<Box<SassliftError>> {
    guard(|| unsafe {
        let shader = read_sized(shader, "shader")?.to_rust()?;
        let [inputs, outputs] = [shader.inputs(), shader.outputs()]
            .map(|set| SassliftAttributeSet { bits: set.to_bits() });
        let (instruction_count, program_size) =
            (shader.instruction_count(), shader.program_size().unwrap_or(0));
        let info = SassliftShaderInfo { size: 0, inputs, outputs, instruction_count, program_size };
        write_sized(result, "result", info)
    })
}

/// All the programs of a file. The file's bytes must outlive it, and the shaders taken from it.
pub struct SassliftContainer(Container<'static>);

/// Opens a file of any known format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_container_parse(
    bytes: *const u8,
    size: usize,
    result: *mut *mut SassliftContainer,
) -> Option<Box<SassliftError>> {
    unsafe {
        return_handle(result, || {
            Container::parse(buffer(bytes, size, "bytes")?).map(SassliftContainer)
        })
    }
}

/// Opens an NVN control section and its code section.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_container_nvn_pair(
    control: *const u8,
    control_size: usize,
    code: *const u8,
    code_size: usize,
    result: *mut *mut SassliftContainer,
) -> Option<Box<SassliftError>> {
    unsafe {
        return_handle(result, || {
            Container::nvn_pair(
                buffer(control, control_size, "control")?,
                buffer(code, code_size, "code")?,
            )
            .map(SassliftContainer)
        })
    }
}

/// The number of programs.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_container_program_count(container: Option<&SassliftContainer>) -> usize {
    container.map_or(0, |container| container.0.programs.len())
}

/// Fills in `shader` with one program. It fails for a damaged one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_container_program(
    container: Option<&SassliftContainer>,
    index: usize,
    shader: *mut SassliftShader,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let program = (required(container, "container")?.0.programs.get(index))
            .ok_or_else(|| misuse(format!("there is no program {index}")))?
            .as_ref()
            .map_err(Clone::clone)?;
        unsafe { write_sized(shader, "shader", SassliftShader::from_rust(&program.shader)) }
    })
}

/// Frees a container.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_container_free(container: Option<Box<SassliftContainer>>) {
    drop(container);
}
