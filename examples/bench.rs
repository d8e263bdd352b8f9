//! Times translations: `bench --target spirv|glsl|hlsl|msl|decompile --runs N FILE...`
//!
//! Prints one row a file. To count CPU instructions instead, run it under callgrind with
//! `--toggle-collect=timed_translate`.

use std::hint::black_box;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use sasslift::{Code, Compiler, Options, Shader, Target, Translation};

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
}

/// The whole job: from a file's bytes to the output and its reflection in memory.
#[inline(always)]
fn translate(
    compiler: &mut Compiler,
    file: &[u8],
    options: &Options,
) -> sasslift::Result<Translation> {
    compiler.translate(&Shader::parse(file)?, &(), options)
}

/// [`translate`], under a name that a profiler can find.
#[allow(unsafe_code, reason = "the name must not be mangled")]
#[unsafe(no_mangle)]
#[inline(never)]
fn timed_translate(
    compiler: &mut Compiler,
    file: &[u8],
    options: &Options,
) -> sasslift::Result<Translation> {
    translate(compiler, file, options)
}

/// The `words`, `microseconds` and `bytes` columns for one file.
fn measure(compiler: &mut Compiler, file: &[u8], options: &Options, runs: usize) -> Result<String> {
    let size = match translate(compiler, file, options)?.code {
        Code::Spirv(words) => size_of_val(words.as_slice()),
        Code::Text(text) => text.len(),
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
    Ok(format!("{}\t{median:.2}\t{size}", Shader::parse(file)?.instruction_count()))
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let options = match arguments.target {
        Job::Spirv => Options::new(Target::Spirv),
        Job::Glsl => Options::new(Target::Glsl),
        Job::Hlsl => Options::new(Target::Hlsl),
        Job::Msl => Options::new(Target::Msl),
        Job::Decompile => Options::decompile(),
    };
    let mut compiler = Compiler::new();
    writeln!(io::stdout(), "file\twords\tmicroseconds\tbytes")?;
    for path in &arguments.files {
        let name = || path.display().to_string();
        let file = std::fs::read(path).with_context(name)?;
        let columns =
            measure(&mut compiler, &file, &options, arguments.runs.get()).with_context(name)?;
        writeln!(io::stdout(), "{}\t{columns}", name())?;
    }
    Ok(())
}
