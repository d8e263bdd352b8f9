//! Translates NVIDIA Maxwell shader binaries, GLSL and SkSL to SPIR-V, GLSL, HLSL and MSL.
//!
//! Start at [`Compiler`]. It takes a [`Shader`], which [`container`] finds in a file, an
//! [`Environment`] that answers what the binary does not say, and [`Options`]. The [`Translation`]
//! that it returns has the code and its [`Reflection`].
//!
//! [`maxwell`] decodes, disassembles and assembles machine code, and [`ir`] reads the optimized program.

#[cfg(feature = "ampere")]
pub mod ampere;
mod backend;
#[cfg(feature = "capi")]
mod capi;
mod compiler;
pub mod container;
pub mod environment;
pub mod ir;
pub mod maxwell;
mod model;
mod passes;
mod sass;
#[cfg(feature = "source")]
pub mod source;
mod structure;
mod support;
#[cfg(test)]
mod testing;

pub use compiler::{Code, Compiler, Translation};
pub use container::{Architecture, Shader};
pub use environment::{Dependencies, Environment};
pub use model::adjustment::RenderTargetAdjustment;
pub use model::attribute_set::AttributeSet;
pub use model::emulation;
pub use model::features::Features;
pub use model::guess::Guess;
pub use model::host::{Host, Stages};
pub use model::host_limits::HostLimits;
pub use model::host_uniforms::HostUniforms;
pub use model::numbering::FirstBinding;
pub use model::options::{Assumption, Binding, GlslFlavor, HlslFlavor, Options, Target};
pub use model::reflection::{HandleFormula, Reflection, Resource, ResourceKind, Varying, Warning};
pub use model::source_reflection::{BlockMember, Declaration, Variable, Variables};
pub(crate) use model::vocabulary::OutputTopology;
pub use model::vocabulary::{
    ConstantAddress, Dimension, InputTopology, Interpolation, ScalarType, Stage, Tessellation,
    TessellationDomain, TessellationOutput, TessellationSpacing,
};
pub use support::error::{Error, ErrorKind, Result};

/// Compiles the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingManual;
