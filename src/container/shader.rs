//! One program, with what its container says about it.

use super::Header;
use crate::{Stage, Tessellation};

/// The driver whose conventions a program was compiled for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Driver {
    /// deko3d, with the compiler uam.
    #[default]
    Deko3d,
    /// NVN, with NVIDIA's compiler.
    Nvn,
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
    /// The compiler's constants: the start of constant buffer 1.
    pub constants: &'a [u8],
    /// The driver that it was compiled for.
    pub driver: Driver,
    /// The number of registers that it declares.
    pub register_count: u32,
    /// Bytes of local memory for each thread.
    pub local_memory_size: u32,
    /// Compute: bytes of shared memory.
    pub shared_memory_size: u32,
    /// Compute: threads in a workgroup, along x, y and z.
    pub workgroup_size: [u32; 3],
    /// Tessellation evaluation: the tessellator's mode, where the container has it.
    pub tessellation: Option<Tessellation>,
    /// Fragment: depth and stencil tests run before the shader.
    pub early_fragment_tests: bool,
    /// Fragment: the input sample mask is the one left by the early tests.
    pub post_depth_coverage: bool,
    /// Fragment: the shader runs once for each sample.
    pub per_sample_shading: bool,
}
