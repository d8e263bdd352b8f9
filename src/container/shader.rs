//! One program, with what its container says about it.

use super::bytes::{Region, damaged};
use super::format::switch_2_refusal;
use super::{Driver, Header, HeaderField, extent};
use crate::{Result, Stage, Tessellation};

/// The first part of a two-part vertex shader. It runs before the main part, and both write outputs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VertexPartA<'a> {
    /// Its own header.
    pub header: Header,
    /// All of its machine code, from its first scheduling word.
    pub code: &'a [u8],
}

/// One program, borrowed from the file or the guest memory that holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shader<'a> {
    /// The stage that it runs in.
    pub stage: Stage,
    /// Its header. Compute programs and bare code have none.
    pub header: Option<Header>,
    /// The machine code, from its first scheduling word. It may run on past the program's end.
    pub code: &'a [u8],
    /// Vertex: the part that runs first, if the shader has two.
    pub vertex_part_a: Option<VertexPartA<'a>>,
    /// The compiler's constants: the start of constant buffer 1.
    pub constants: &'a [u8],
    /// The driver that it was compiled for.
    pub driver: Driver,
    /// The number of registers that it declares.
    pub register_count: u32,
    /// Bytes of local memory for each thread.
    pub local_memory_size: u32,
    /// Bytes of call and reconvergence stack for each warp.
    pub call_stack_size: u32,
    /// Compute: the number of barriers that it declares.
    pub barrier_count: u32,
    /// Compute: bytes of shared memory.
    pub shared_memory_size: u32,
    /// Compute: threads in a workgroup, along x, y and z.
    pub workgroup_size: [u32; 3],
    /// Compute: nothing gave `workgroup_size`. While that stays 1×1×1, it is listed as a
    /// [`Guess`](crate::Guess).
    pub guesses_workgroup_size: bool,
    /// Tessellation evaluation: the tessellator's mode, where the container has it.
    pub tessellation: Option<Tessellation>,
    /// Fragment: depth and stencil tests run before the shader.
    pub early_fragment_tests: bool,
    /// Fragment: the input sample mask is the one left by the early tests.
    pub post_depth_coverage: bool,
    /// Fragment: the shader runs once for each sample.
    pub per_sample_shading: bool,
}

impl<'a> Shader<'a> {
    /// Bare machine code, from its first scheduling word.
    ///
    /// `code` may be short or empty if the [`Environment`](crate::Environment) supplies the rest.
    pub fn from_code(stage: Stage, code: &'a [u8]) -> Self {
        let guesses_workgroup_size = stage == Stage::Compute;
        Self { stage, code, workgroup_size: [1; 3], guesses_workgroup_size, ..Self::default() }
    }

    /// Whether the workgroup size is still the one that was guessed.
    pub(crate) fn lacks_sizes(&self) -> bool {
        self.guesses_workgroup_size && self.workgroup_size == [1; 3]
    }

    /// A graphics program as it lies in guest memory: its header, then its code.
    ///
    /// `bytes` may stop after the header if the [`Environment`](crate::Environment) supplies the rest.
    pub fn from_header_and_code(bytes: &'a [u8]) -> Result<Self> {
        let program = Region::new(bytes, "the program");
        let header = Header::from_bytes(program.part(0, Header::SIZE, "its header")?.array(0)?);
        let stage = match header.stage() {
            Some(stage) => stage,
            None if header.is_switch_2() => return Err(switch_2_refusal()),
            None => return Err(damaged("the program does not start with a Maxwell header")),
        };
        Ok(Self {
            header: Some(header),
            local_memory_size: header.local_memory_size(),
            call_stack_size: header.get(HeaderField::CALL_STACK),
            ..Self::from_code(stage, program.rest(Header::SIZE, "its code")?.bytes)
        })
    }

    /// One vertex shader from its two parts, in either order. Their headers tell them apart.
    pub fn join_vertex_parts(first: Self, second: Self) -> Result<Self> {
        let (a, mut b) = if first.is_part_a() { (first, second) } else { (second, first) };
        match a.header {
            Some(header) if a.is_part_a() && !b.is_part_a() && b.stage == Stage::Vertex => {
                b.local_memory_size = b.local_memory_size.max(a.local_memory_size);
                b.vertex_part_a = Some(VertexPartA { header, code: a.code });
                Ok(b)
            }
            _ => Err(damaged("the two programs are not parts A and B of a vertex shader")),
        }
    }

    /// Whether this is the first part of a two-part vertex shader.
    pub(super) fn is_part_a(&self) -> bool {
        self.header.is_some_and(|header| header.get(HeaderField::STAGE) == 0)
    }

    /// The number of instructions in [`Self::code`], up to its closing branch and padding.
    pub fn instruction_count(&self) -> usize {
        extent::instruction_count(self.code)
    }

    /// A program whose container says that it is for `stage`.
    pub(super) fn for_stage(stage: Stage, program: Region<'a>) -> Result<Self> {
        if stage == Stage::Compute {
            let bare = Self::from_code(stage, program.bytes);
            return Ok(Self { guesses_workgroup_size: false, ..bare });
        }
        let shader = Self::from_header_and_code(program.bytes)?;
        if shader.stage != stage {
            let found = shader.stage;
            return Err(damaged(format!("a {stage} program has the header of a {found} program")));
        }
        Ok(shader)
    }
}
