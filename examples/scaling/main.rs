//! Checks that cost is linear, and that a new `Compiler` needs no start-up work. Needs valgrind and Linux.
//!
//! `scaling` generates programs of 10,000 and 100,000 instructions and compares their costs: from each
//! front end to SPIR-V, and from Maxwell code to each target. `--from` and `--target` pick one pair.
//! `scaling FILE...` compares each file's first translation in a process with its second.

#[path = "../common/mod.rs"]
mod common;
mod shapes;

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::{Parser, ValueEnum};
use sasslift::{Code, Compiler, Options, Target, ampere, maxwell};

use self::common::{Input, Job, timed_translate};
use self::shapes::{Shape, source};

const GROWTH: usize = 10;
const MOST_GROWTH: f64 = 12.0;
const MOST_START_UP: f64 = 2.0;

#[derive(Parser)]
struct Arguments {
    files: Vec<PathBuf>,
    #[arg(long)]
    from: Option<Front>,
    #[arg(long)]
    target: Option<Job>,
    /// The instructions in the smaller program
    #[arg(long, default_value = "10000")]
    size: usize,
    /// Translate each file, this many times, and print the peak memory that it took
    #[arg(long, hide = true)]
    subject: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Front {
    Maxwell,
    Ampere,
    Glsl,
    Sksl,
    Ir,
}

impl Front {
    fn shapes(self) -> &'static [(&'static str, Shape)] {
        match self {
            Self::Maxwell | Self::Ir => shapes::maxwell::SHAPES,
            Self::Ampere => shapes::ampere::SHAPES,
            Self::Glsl | Self::Sksl => source::SHAPES,
        }
    }

    /// Writes a file of this kind into `folder`, from a shape's text.
    fn write(self, text: &str, folder: &Path) -> Result<PathBuf> {
        let (name, bytes) = match self {
            Self::Maxwell => ("shape.dksh", maxwell::assemble(text)?),
            Self::Ampere => ("shape.bin", ampere::assemble(text)?.to_bytes()),
            Self::Glsl => ("shape.frag", source::as_glsl(text).into()),
            Self::Sksl => ("shape.sksl", source::as_sksl(text).into()),
            Self::Ir => {
                let binary = Input::Binary(maxwell::assemble(text)?);
                match binary.translate(&mut Compiler::new(), &Options::new(Target::Ir))?.code {
                    Code::Text(text) => ("shape.ir", text.into()),
                    _ => bail!("the IR is not text"),
                }
            }
        };
        fs::write(folder.join(name), bytes)?;
        Ok(folder.join(name))
    }
}

fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default()
}

fn peak_kibibytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}

fn be_the_subject(path: &Path, job: Job, runs: usize) -> Result<()> {
    let (input, mut compiler) = (Input::read(path)?, Compiler::new());
    let before = peak_kibibytes()?;
    for _ in 0..runs {
        black_box(timed_translate(&mut compiler, &input, &job.options())?);
    }
    println!("{}", peak_kibibytes()? - before);
    Ok(())
}

/// Runs `command`, which ends with this program's path, as the subject.
fn run_subject(command: &mut Command, file: &Path, job: Job, runs: usize) -> Result<String> {
    command.args(["--subject", &runs.to_string(), "--target", &name_of(&job)]).arg(file);
    let output = command.output().with_context(|| format!("running {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The CPU instructions of each of a process's first translations.
fn instructions(file: &Path, job: Job, runs: usize, scratch: &Path) -> Result<Vec<f64>> {
    let dump = scratch.join("callgrind");
    let mut valgrind = Command::new("valgrind");
    valgrind
        .args(["--tool=callgrind", "--collect-atstart=no", "--toggle-collect=timed_translate"])
        .arg("--dump-after=timed_translate")
        .arg(format!("--callgrind-out-file={}", dump.display()))
        .arg(std::env::current_exe()?);
    run_subject(&mut valgrind, file, job, runs)?;
    let total = |run: usize| {
        let text = fs::read_to_string(dump.with_extension(run.to_string()))?;
        let total = text.lines().find_map(|line| line.strip_prefix("totals: "));
        Ok(total.context("no total")?.parse()?)
    };
    (1..=runs).map(total).collect()
}

/// The CPU instructions and the kibibytes that a new compiler takes for `file`.
fn cost(file: &Path, job: Job, scratch: &Path) -> Result<[f64; 2]> {
    let kibibytes = run_subject(&mut Command::new(std::env::current_exe()?), file, job, 1)?;
    Ok([instructions(file, job, 1, scratch)?[0], kibibytes.trim().parse()?])
}

fn check_growth(pairs: &[(Front, Job)], size: usize, scratch: &Path) -> Result<()> {
    println!("from\ttarget\tshape\tCPU instructions\tgrowth\tKiB\tgrowth");
    let mut worst: f64 = 0.0;
    for &(front, job) in pairs {
        for &(name, shape) in front.shapes() {
            let row = format!("{}\t{}\t{name}", name_of(&front), name_of(&job));
            if job == Job::Maxwell && name == shapes::maxwell::NESTED_CALLS {
                println!("{row}\tleft out: inlining it all passes a limit");
                continue;
            }
            let [small, large] = [size, GROWTH * size].map(|size| {
                cost(&front.write(&shape(size), scratch)?, job, scratch).context(row.clone())
            });
            let (small, large) = (small?, large?);
            let [time, memory] = [0, 1].map(|which| large[which] / small[which]);
            println!("{row}\t{}\t{time:.1}\t{}\t{memory:.1}", large[0], large[1]);
            worst = worst.max(time).max(memory);
        }
    }
    ensure!(worst <= MOST_GROWTH, "ten times the size costs {worst:.1} times as much");
    Ok(())
}

fn check_start_up(files: &[PathBuf], job: Job, scratch: &Path) -> Result<()> {
    println!("file\tfirst\twarm\tratio");
    let mut worst: f64 = 0.0;
    for file in files {
        let counts = instructions(file, job, 2, scratch)?;
        let (first, warm) = (counts[0], counts[1]);
        println!("{}\t{first}\t{warm}\t{:.2}", file.display(), first / warm);
        worst = worst.max(first / warm);
    }
    ensure!(worst <= MOST_START_UP, "a first translation costs {worst:.2} times a warm one");
    Ok(())
}

fn main() -> Result<()> {
    let Arguments { files, from, target, size, subject } = Arguments::parse();
    let job = target.unwrap_or(Job::Spirv);
    if let Some(runs) = subject {
        return files.iter().try_for_each(|path| be_the_subject(path, job, runs));
    }
    let scratch = tempfile::tempdir()?;
    if !files.is_empty() {
        return check_start_up(&files, job, scratch.path());
    }
    let pairs: Vec<_> = if from.is_some() || target.is_some() {
        vec![(from.unwrap_or(Front::Maxwell), job)]
    } else {
        let fronts = Front::value_variants().iter().map(|&front| (front, Job::Spirv));
        fronts.chain(Job::value_variants()[1..].iter().map(|&job| (Front::Maxwell, job))).collect()
    };
    check_growth(&pairs, size, scratch.path())
}
