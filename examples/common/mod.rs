//! What the benchmarks share: their inputs, their targets, and the job that they measure.

use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;
use sasslift::container::Format;
use sasslift::source::{self, Language, Source};
use sasslift::{Architecture, Compiler, Options, Shader, Stage, Target, Translation};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Job {
    Spirv,
    Glsl,
    Hlsl,
    Msl,
    Decompile,
    Maxwell,
}

impl Job {
    pub fn options(self) -> Options {
        match self {
            Self::Spirv => Options::new(Target::Spirv),
            Self::Glsl => Options::new(Target::Glsl),
            Self::Hlsl => Options::new(Target::Hlsl),
            Self::Msl => Options::new(Target::Msl),
            Self::Decompile => Options::decompile(),
            Self::Maxwell => Options::new(Target::Maxwell),
        }
    }
}

/// A file, in memory.
pub enum Input {
    Binary(Vec<u8>),
    /// Ampere's compute programs have no container.
    BareAmpere(Vec<u8>),
    Source(String, Language, Stage),
    Ir(String),
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
        if bytes.contains(&0) {
            let is_bare =
                Format::detect(&bytes).is_none() && Architecture::of_code(&bytes).is_some();
            return Ok(if is_bare { Self::BareAmpere(bytes) } else { Self::Binary(bytes) });
        }
        let text = String::from_utf8(bytes)?;
        Ok(match source::stage_of(path) {
            _ if path.extension().is_some_and(|extension| extension == "ir") => Self::Ir(text),
            stage => Self::Source(text, Language::of(path), stage.context("it names no stage")?),
        })
    }

    /// The whole job: from a file's bytes to the output and its reflection in memory.
    #[inline(always)]
    pub fn translate(
        &self,
        compiler: &mut Compiler,
        options: &Options,
    ) -> sasslift::Result<Translation> {
        match self {
            Self::Binary(file) => compiler.translate(&Shader::parse(file)?, &(), options),
            Self::BareAmpere(code) => compiler.translate(&bare_ampere(code), &(), options),
            Self::Ir(text) => compiler.translate_ir(text, &(), options),
            Self::Source(text, language, stage) => {
                let mut source = Source::new("shader", text, *stage);
                source.language = *language;
                let include =
                    &mut |_: source::IncludeRequest| Err("a benchmark reads one file".to_owned());
                compiler.translate_source(&source, include, &(), options)
            }
        }
    }
}

pub fn bare_ampere(code: &[u8]) -> Shader<'_> {
    let mut shader = Shader::from_code(Stage::Compute, code);
    shader.architecture = Architecture::Ampere;
    shader
}

/// [`Input::translate`], under a name that a profiler can find.
#[allow(unsafe_code, reason = "the name must not be mangled")]
#[unsafe(no_mangle)]
#[inline(never)]
pub fn timed_translate(
    compiler: &mut Compiler,
    input: &Input,
    options: &Options,
) -> sasslift::Result<Translation> {
    input.translate(compiler, options)
}
