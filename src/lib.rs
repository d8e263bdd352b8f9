//! Translates NVIDIA Maxwell shader binaries to SPIR-V, GLSL, HLSL and MSL.

pub mod container;
mod error;
pub mod maxwell;
mod pipeline;

pub use container::Shader;
pub use error::{Error, ErrorKind, Result};
pub use pipeline::*;
