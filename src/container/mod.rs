//! Files in, programs out.

mod header;
mod shader;

pub use header::Header;
pub use shader::{Driver, Shader};
