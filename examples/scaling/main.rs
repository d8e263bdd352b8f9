//! Checks that cost is linear, and that a new `Compiler` needs no start-up work. Needs valgrind and Linux.
//!
//! `scaling` generates programs of 10,000 and 100,000 instructions and compares their costs.
//! `scaling --compile` does the same for compiling to Maxwell code.
//! `scaling FILE...` compares each file's first translation in a process with its second.

mod shapes;

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sasslift::{Compiler, Options, Shader, Target, Translation};

const SIZES: [usize; 2] = [10_000, 100_000];
const MOST_GROWTH: f64 = 12.0;
const MOST_START_UP: f64 = 2.0;

#[derive(Parser)]
struct Arguments {
    files: Vec<PathBuf>,
    /// Compile to Maxwell code, in place of translating to SPIR-V
    #[arg(long)]
    compile: bool,
    /// Translate this file twice, and print the peak memory that it took
    #[arg(long, hide = true)]
    subject: Option<PathBuf>,
}

/// What translating one file costs.
struct Cost {
    /// CPU instructions on a new compiler, and on a warm one.
    first: f64,
    warm: f64,
    kibibytes: f64,
}

#[allow(unsafe_code, reason = "the name must not be mangled")]
#[unsafe(no_mangle)]
#[inline(never)]
fn timed_translate(
    compiler: &mut Option<Compiler>,
    file: &[u8],
    options: &Options,
) -> sasslift::Result<Translation> {
    compiler.get_or_insert_with(Compiler::new).translate(&Shader::parse(file)?, &(), options)
}

fn peak_kibibytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}

fn be_the_subject(path: &Path, compiles: bool) -> Result<()> {
    let options = if compiles { Options::new(Target::Maxwell) } else { Options::default() };
    let (file, mut compiler) = (fs::read(path)?, None);
    let before = peak_kibibytes()?;
    for _ in 0..2 {
        black_box(timed_translate(&mut compiler, &file, &options)?);
    }
    println!("{}", peak_kibibytes()? - before);
    Ok(())
}

fn stdout_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("running {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn measure(file: &Path, compiles: bool, scratch: &Path) -> Result<Cost> {
    let flag = compiles.then_some("--compile");
    let (this, dump) = (std::env::current_exe()?, scratch.join("callgrind"));
    stdout_of(
        Command::new("valgrind")
            .args([
                "--tool=callgrind",
                "--collect-atstart=no",
                "--toggle-collect=timed_translate",
                "--dump-after=timed_translate",
            ])
            .arg(format!("--callgrind-out-file={}", dump.display()))
            .args([&this, Path::new("--subject"), file])
            .args(flag),
    )?;
    let instructions = |call: &str| -> Result<f64> {
        let text = fs::read_to_string(dump.with_extension(call))?;
        Ok(text
            .lines()
            .find_map(|line| line.strip_prefix("totals: "))
            .context("no total")?
            .parse()?)
    };
    let kibibytes: f64 =
        stdout_of(Command::new(&this).arg("--subject").arg(file).args(flag))?.trim().parse()?;
    Ok(Cost { first: instructions("1")?, warm: instructions("2")?, kibibytes })
}

fn check_growth(compiles: bool, scratch: &Path) -> Result<()> {
    println!("shape\tCPU instructions\tgrowth\tKiB\tgrowth");
    let mut worst: f64 = 0.0;
    for &(name, shape) in if compiles { shapes::COMPILED } else { shapes::TRANSLATED } {
        let [small, large] = SIZES.map(|size| -> Result<Cost> {
            let file = scratch.join("shape.dksh");
            fs::write(&file, sasslift::maxwell::assemble(&shape(size))?)?;
            measure(&file, compiles, scratch).context(name)
        });
        let (small, large) = (small?, large?);
        let (time, memory) = (large.warm / small.warm, large.kibibytes / small.kibibytes);
        println!("{name}\t{}\t{time:.1}\t{}\t{memory:.1}", large.warm, large.kibibytes);
        worst = worst.max(time).max(memory);
    }
    ensure!(worst <= MOST_GROWTH, "ten times the size costs {worst:.1} times as much");
    Ok(())
}

fn check_start_up(files: &[PathBuf], compiles: bool, scratch: &Path) -> Result<()> {
    println!("file\tfirst\twarm\tratio");
    let mut worst: f64 = 0.0;
    for file in files {
        let Cost { first, warm, .. } = measure(file, compiles, scratch)?;
        println!("{}\t{first}\t{warm}\t{:.2}", file.display(), first / warm);
        worst = worst.max(first / warm);
    }
    ensure!(worst <= MOST_START_UP, "a first translation costs {worst:.2} times a warm one");
    Ok(())
}

fn main() -> Result<()> {
    let Arguments { files, compile, subject } = Arguments::parse();
    if let Some(path) = subject {
        return be_the_subject(&path, compile);
    }
    let scratch = tempfile::tempdir()?;
    if files.is_empty() {
        check_growth(compile, scratch.path())
    } else {
        check_start_up(&files, compile, scratch.path())
    }
}
