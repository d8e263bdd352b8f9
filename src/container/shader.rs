//! One program, with what its container says about it.

mod architecture;

pub use self::architecture::Architecture;
use super::bytes::{Region, damaged};
use super::{Driver, Header, HeaderField, extent};
use crate::support::digest::digest;
use crate::{AttributeSet, Error, Result, Stage, Tessellation};

/// The first part of a two-part vertex shader. It runs before the main part, and both write outputs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct VertexPartA<'a> {
    /// Its own header.
    pub header: Header,
    /// All of its machine code, from its first scheduling word.
    pub code: &'a [u8],
}

/// One program, borrowed from the file or the guest memory that holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shader<'a> {
    /// The stage that it runs in.
    pub stage: Stage,
    /// The GPU generation that its code is for. A header says which, but bare code does not.
    pub architecture: Architecture,
    /// It came with a Switch 2 control section, whose one description nobody has checked. A
    /// translation warns of that.
    pub is_unchecked: bool,
    /// The bytes of an Ampere header after those of [`Header`], in little-endian words.
    pub(crate) header_tail: [u64; (Header::AMPERE_SIZE - Header::SIZE) / 8],
    /// Its header. Compute programs and bare code have none.
    pub header: Option<Header>,
    /// The machine code, for Maxwell from its first scheduling word. It may run on past the program's end.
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
    /// Bare Maxwell code, from its first scheduling word. For other code, set [`Self::architecture`].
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
        let stage = header
            .stage()
            .ok_or_else(|| damaged("the program does not start with a Maxwell or Ampere header"))?;
        let mut shader = Self {
            header: Some(header),
            local_memory_size: header.local_memory_size(),
            call_stack_size: header.get(HeaderField::CALL_STACK),
            ..Self::from_code(stage, program.rest(Header::SIZE, "its code")?.bytes)
        };
        if header.architecture() == Architecture::Ampere {
            let tail =
                program.part(Header::SIZE, size_of_val(&shader.header_tail), "its header")?.bytes;
            shader.header_tail =
                std::array::from_fn(|word| u64::from_le_bytes(tail.as_chunks().0[word]));
            (shader.architecture, shader.code) = (Architecture::Ampere, &shader.code[tail.len()..]);
        }
        Ok(shader)
    }

    /// The inputs that its header enables, with those of part A.
    pub(crate) fn inputs(&self) -> AttributeSet {
        self.headers().flat_map(|header| header.inputs().iter()).collect()
    }

    /// The same for outputs.
    pub(crate) fn outputs(&self) -> AttributeSet {
        self.headers().flat_map(|header| header.outputs().iter()).collect()
    }

    fn headers(&self) -> impl Iterator<Item = &Header> {
        self.header.iter().chain(self.vertex_part_a.as_ref().map(|part| &part.header))
    }

    /// Every byte of its header as it is stored, or none if it has none.
    pub(crate) fn header_bytes(&self) -> Vec<u8> {
        let Some(header) = &self.header else { return Vec::new() };
        let tail = self.header_tail.iter().filter(|_| self.architecture == Architecture::Ampere);
        header.as_bytes().iter().copied().chain(tail.flat_map(|word| word.to_le_bytes())).collect()
    }

    /// Refuses the program, for a job that only code of this `architecture` can have.
    pub(crate) fn require(&self, architecture: Architecture) -> Result<()> {
        if self.architecture == architecture {
            return Ok(());
        }
        Err(Error::unsupported(format!(
            "this needs {architecture} code, and the program is for {}",
            self.architecture
        )))
    }

    /// One vertex shader from its two parts, in either order. Their headers tell them apart.
    pub fn join_vertex_parts(first: Self, second: Self) -> Result<Self> {
        let (a, mut b) = if first.is_part_a() { (first, second) } else { (second, first) };
        match a.header {
            Some(header)
                if a.is_part_a()
                    && !b.is_part_a()
                    && b.stage == Stage::Vertex
                    && a.architecture == b.architecture =>
            {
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
        match self.architecture {
            Architecture::Maxwell => extent::instruction_count(self.code),
            Architecture::Ampere => architecture::wide_instruction_count(self.code),
        }
    }

    /// The bytes of [`Self::code`] up to the end of the program's closing branch, and for Maxwell of
    /// the padding after that. `None` if the code has no such branch, as compilers end a program with.
    pub fn program_size(&self) -> Option<usize> {
        match self.architecture {
            Architecture::Maxwell => extent::padded_size(self.code),
            Architecture::Ampere => architecture::wide_program_size(self.code),
        }
    }

    /// A hash of every field, for a key on disk. It is the same in every run of one build, and may
    /// change with the library's version.
    ///
    /// It covers all of [`Self::code`], so cut that to [`Self::program_size`] if it runs on. Code that
    /// an environment supplies is in the translation's dependencies instead.
    pub fn digest(&self) -> u64 {
        digest(self)
    }

    /// A program whose container says that it is for `stage`.
    pub(super) fn for_stage(stage: Stage, program: Region<'a>) -> Result<Self> {
        if stage == Stage::Compute {
            let bare = Self::from_code(stage, program.bytes);
            return Ok(Self { guesses_workgroup_size: false, ..bare });
        }
        let shader = Self::from_header_and_code(program.bytes)?;
        if shader.architecture != Architecture::Maxwell {
            return Err(damaged("a container of Maxwell programs has the header of an Ampere one"));
        }
        if shader.stage != stage {
            let found = shader.stage;
            return Err(damaged(format!("a {stage} program has the header of a {found} program")));
        }
        Ok(shader)
    }
}
