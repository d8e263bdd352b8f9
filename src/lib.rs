//! Translates NVIDIA Maxwell shader binaries to SPIR-V, GLSL, HLSL and MSL.
//!
//! Start at [`Compiler`]. It takes a [`Shader`], which [`container`] finds in a file, an
//! [`Environment`] that answers what the binary does not say, and [`Options`]. The [`Translation`]
//! that it returns has the code and its [`Reflection`].
//!
//! [`maxwell`] decodes, disassembles and assembles machine code, and [`ir`] reads the optimized program.

mod adjustment;
mod attribute_map;
mod attribute_set;
mod backend;
#[cfg(feature = "capi")]
mod capi;
mod compiler;
pub mod container;
pub mod environment;
mod error;
mod features;
mod guess;
mod host;
mod host_limits;
pub mod ir;
mod limits;
pub mod maxwell;
mod options;
mod passes;
mod pipeline;
mod reflection;
mod sass;
mod structure;
mod syntax;
mod table;
#[cfg(test)]
mod testing;

pub use adjustment::RenderTargetAdjustment;
pub use attribute_set::AttributeSet;
pub use compiler::{Code, Compiler, Translation};
pub use container::Shader;
pub use environment::{Dependencies, Environment};
pub use error::{Error, ErrorKind, Result};
pub use features::Features;
pub use guess::Guess;
pub use host::{Host, Stages};
pub use host_limits::HostLimits;
pub use options::{Assumption, Binding, GlslFlavor, HlslFlavor, Options, Target};
pub(crate) use pipeline::OutputTopology;
pub use pipeline::{
    ConstantAddress, Dimension, InputTopology, Interpolation, ScalarType, Stage, Tessellation,
    TessellationDomain, TessellationOutput, TessellationSpacing,
};
pub use reflection::{HandleFormula, Reflection, Resource, ResourceKind, Varying, Warning};

/// Compiles the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingManual;
