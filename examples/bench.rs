//! Times translations: `bench --target spirv|glsl|hlsl|msl|decompile|maxwell --runs N FILE...`
//!
//! A file is a shader binary, bare Ampere compute code, IR text, or source whose name gives its stage.
//! Prints one row a file.
//! To count CPU instructions instead, run it under callgrind with
//! `--toggle-collect=timed_translate`.

mod common;

use std::hint::black_box;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Parser;
use sasslift::{Code, Compiler, Options, Shader};

use self::common::{Input, Job, bare_ampere, timed_translate};

const WARM_UP_RUNS: usize = 2;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value = "spirv")]
    target: Job,
    /// Timed translations of each file
    #[arg(long, default_value = "100")]
    runs: NonZeroUsize,
    /// Go round all the files in each run, as an emulator meets them, in place of repeating each
    #[arg(long)]
    in_turn: bool,
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

/// One file, and what was measured of it.
struct Row {
    name: String,
    input: Input,
    bytes: usize,
    times: Vec<Duration>,
}

impl Row {
    fn warm_up(&mut self, compiler: &mut Compiler, options: &Options) -> Result<()> {
        for _ in 0..WARM_UP_RUNS {
            self.bytes = match self.input.translate(compiler, options)?.code {
                Code::Spirv(words) => size_of_val(words.as_slice()),
                Code::Text(text) => text.len(),
                Code::Binary(file) => file.len(),
                _ => bail!("the output has no size"),
            };
        }
        Ok(())
    }

    fn time(&mut self, compiler: &mut Compiler, options: &Options) -> Result<()> {
        let start = Instant::now();
        black_box(timed_translate(compiler, black_box(&self.input), black_box(options))?);
        self.times.push(start.elapsed());
        Ok(())
    }

    /// Source has no words.
    fn print(&mut self) -> Result<()> {
        let words = match &self.input {
            Input::Binary(file) => Shader::parse(file)?.instruction_count(),
            Input::BareAmpere(code) => bare_ampere(code).instruction_count(),
            Input::Source(..) | Input::Ir(_) => 0,
        };
        self.times.sort_unstable();
        let median = self.times[self.times.len() / 2].as_secs_f64() * 1e6;
        Ok(writeln!(io::stdout(), "{}\t{words}\t{median:.2}\t{}", self.name, self.bytes)?)
    }
}

fn main() -> Result<()> {
    let Arguments { target, runs, in_turn, files } = Arguments::parse();
    let (options, mut compiler) = (target.options(), Compiler::new());
    writeln!(io::stdout(), "file\twords\tmicroseconds\tbytes")?;
    for group in files.chunks(if in_turn { files.len() } else { 1 }) {
        let mut rows = Vec::new();
        for path in group {
            let (name, times) = (path.display().to_string(), Vec::with_capacity(runs.get()));
            let mut row = Row { name, input: Input::read(path)?, bytes: 0, times };
            row.warm_up(&mut compiler, &options).with_context(|| row.name.clone())?;
            rows.push(row);
        }
        for _ in 0..runs.get() {
            rows.iter_mut().try_for_each(|row| row.time(&mut compiler, &options))?;
        }
        rows.iter_mut().try_for_each(Row::print)?;
    }
    Ok(())
}
