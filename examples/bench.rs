//! Times translations: `bench --target spirv|glsl|hlsl|msl|decompile|maxwell --runs N FILE...`
//!
//! A file is a shader binary, bare Ampere compute code, or source whose name gives its stage.
//! Prints one row a file.
//! To count CPU instructions instead, run it under callgrind with
//! `--toggle-collect=timed_translate`.

use std::hint::black_box;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use sasslift::container::Format;
use sasslift::source::{self, Source};
use sasslift::{Architecture, Code, Compiler, Options, Shader, Stage, Target, Translation};

const WARM_UP_RUNS: usize = 2;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value = "spirv")]
    target: Job,
    /// Timed translations of each file
    #[arg(long, default_value = "100")]
    runs: NonZeroUsize,
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    Spirv,
    Glsl,
    Hlsl,
    Msl,
    Decompile,
    Maxwell,
}

enum Input<'a> {
    Binary(&'a [u8]),
    /// Code with no container to open.
    Bare(Box<Shader<'a>>),
    Source(Source<'a>),
}

/// The whole job: from a file's bytes to the output and its reflection in memory.
#[inline(always)]
fn translate(
    compiler: &mut Compiler,
    input: &Input<'_>,
    options: &Options,
) -> sasslift::Result<Translation> {
    match input {
        Input::Binary(file) => compiler.translate(&Shader::parse(file)?, &(), options),
        Input::Bare(shader) => compiler.translate(shader, &(), options),
        Input::Source(source) => compiler.translate_source(
            source,
            &mut |_| Err("bench reads one file".to_owned()),
            &(),
            options,
        ),
    }
}

/// [`translate`], under a name that a profiler can find.
#[allow(unsafe_code, reason = "the name must not be mangled")]
#[unsafe(no_mangle)]
#[inline(never)]
fn timed_translate(
    compiler: &mut Compiler,
    file: &Input<'_>,
    options: &Options,
) -> sasslift::Result<Translation> {
    translate(compiler, file, options)
}

/// The `words`, `microseconds` and `bytes` columns for one file. Source has no words.
fn measure(
    compiler: &mut Compiler,
    file: &Input<'_>,
    options: &Options,
    runs: usize,
) -> Result<String> {
    let size = match translate(compiler, file, options)?.code {
        Code::Spirv(words) => size_of_val(words.as_slice()),
        Code::Text(text) => text.len(),
        Code::Binary(file) => file.len(),
        _ => bail!("the output has no size"),
    };
    for _ in 1..WARM_UP_RUNS {
        translate(compiler, file, options)?;
    }
    let mut times: Vec<Duration> = Vec::with_capacity(runs);
    for _ in 0..runs {
        let start = Instant::now();
        black_box(timed_translate(compiler, black_box(file), black_box(options))?);
        times.push(start.elapsed());
    }
    times.sort_unstable();
    let median = times[runs / 2].as_secs_f64() * 1e6;
    let words = match file {
        Input::Binary(file) => Shader::parse(file)?.instruction_count(),
        Input::Bare(shader) => shader.instruction_count(),
        Input::Source(_) => 0,
    };
    Ok(format!("{words}\t{median:.2}\t{size}"))
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let options = match arguments.target {
        Job::Spirv => Options::new(Target::Spirv),
        Job::Glsl => Options::new(Target::Glsl),
        Job::Hlsl => Options::new(Target::Hlsl),
        Job::Msl => Options::new(Target::Msl),
        Job::Decompile => Options::decompile(),
        Job::Maxwell => Options::new(Target::Maxwell),
    };
    let mut compiler = Compiler::new();
    writeln!(io::stdout(), "file\twords\tmicroseconds\tbytes")?;
    for path in &arguments.files {
        let name = || path.display().to_string();
        let file = std::fs::read(path).with_context(name)?;
        let (label, text) = (name(), String::from_utf8_lossy(&file));
        let input = match source::stage_of(path).filter(|_| !file.contains(&0)) {
            Some(stage) => Input::Source(Source::new(&label, &text, stage)),
            None if Format::detect(&file).is_none() && Architecture::of_code(&file).is_some() => {
                let mut shader = Shader::from_code(Stage::Compute, &file);
                shader.architecture = Architecture::Ampere;
                Input::Bare(Box::new(shader))
            }
            None => Input::Binary(&file),
        };
        let columns =
            measure(&mut compiler, &input, &options, arguments.runs.get()).with_context(name)?;
        writeln!(io::stdout(), "{}\t{columns}", name())?;
    }
    Ok(())
}
