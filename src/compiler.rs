//! The pipeline, top to bottom.

use crate::{Dependencies, Environment, Error, Options, Reflection, Result, Shader};

/// A translated shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Code {
    /// A SPIR-V module.
    Spirv(Vec<u32>),
    /// Source text.
    Text(String),
}

/// A translated shader, with what it needs and what it assumes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Translation {
    /// The shader.
    pub code: Code,
    /// What it needs from the host.
    pub reflection: Reflection,
    /// What was read from the environment.
    pub dependencies: Dependencies,
}

/// Translates shaders, reusing its working memory.
#[derive(Default)]
pub struct Compiler {}

impl Compiler {
    /// A compiler with no working memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Translates machine code.
    pub fn translate(
        &mut self,
        _: &Shader<'_>,
        _: &dyn Environment,
        _: &Options,
    ) -> Result<Translation> {
        Err(Error::unsupported("this build has no compiler core"))
    }

    /// Translates the text form of the IR.
    pub fn translate_ir(
        &mut self,
        _: &str,
        _: &dyn Environment,
        _: &Options,
    ) -> Result<Translation> {
        Err(Error::unsupported("this build has no compiler core"))
    }
}
