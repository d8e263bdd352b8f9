//! Files in, programs out.

mod bytes;
mod dksh;
mod header;
mod shader;

pub use header::Header;
pub(crate) use header::HeaderField;
pub use shader::{Driver, Shader, VertexPartA};

use crate::Result;

impl<'a> Shader<'a> {
    /// The first program in a file. Allocates nothing.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        if bytes.starts_with(&dksh::MAGIC) {
            dksh::Module::parse(bytes)?.program(0)
        } else {
            Self::from_header_and_code(bytes)
        }
    }
}
