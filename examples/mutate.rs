//! Translates seeded mutations of real shaders, and looks for panics, internal errors and hangs.
//!
//! ```sh
//! cargo run --profile checked --example mutate -- --count 100000 --out-dir found/ SHADER...
//! ```
//!
//! Findings are saved as `finding-N.dksh`, or `finding-N.bin` for Ampere. With `--keep`, so is a sample
//! of the modules that came out, as `N.spv` beside its program, for `spirv-val` to judge.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use fastrand::Rng;
use sasslift::{Architecture, Code, Compiler, ErrorKind, Features, Options, Shader, Stage, Target};

/// The stack that the library promises to stay within.
const STACK_SIZE: usize = 256 << 10;
const HANG_TIME: Duration = Duration::from_secs(20);
const TARGETS: [Target; 4] = [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl];

#[derive(Parser)]
struct Arguments {
    /// With the same files, a seed gives the same mutations
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many mutations to try
    #[arg(long, default_value_t = 10_000)]
    count: u64,
    /// How many SPIR-V modules to save
    #[arg(long, default_value_t = 0)]
    keep: u64,
    /// Where findings and modules go
    #[arg(long)]
    out_dir: PathBuf,
    /// DKSH files, Ampere programs with their headers, or bare Ampere compute code
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

enum Outcome {
    Translated(Code),
    Refused,
    Finding(String),
}

fn open(bytes: &[u8]) -> sasslift::Result<Shader<'_>> {
    Shader::parse(bytes).or_else(|error| {
        let mut shader = Shader::from_code(Stage::Compute, bytes);
        shader.architecture = Architecture::of_code(bytes).ok_or(error)?;
        Ok(shader)
    })
}

/// A file, and where its instructions are.
struct Original {
    bytes: Vec<u8>,
    is_ampere: bool,
    code_offset: usize,
    instruction_count: usize,
}

impl Original {
    fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path)?;
        let shader = open(&bytes)?;
        let code_offset = shader.code.as_ptr().addr() - bytes.as_ptr().addr();
        let instruction_count = shader.instruction_count();
        ensure!(instruction_count > 0, "it has no instructions");
        let is_ampere = shader.architecture == Architecture::Ampere;
        Ok(Self { bytes, is_ampere, code_offset, instruction_count })
    }

    /// The bytes of some instruction. On Maxwell, three follow each scheduling word.
    fn any_instruction(&self, rng: &mut Rng) -> std::ops::Range<usize> {
        let index = rng.usize(..self.instruction_count);
        let (place, size) =
            if self.is_ampere { (index, 16) } else { (index / 3 * 4 + index % 3 + 1, 8) };
        let start = self.code_offset + place * size;
        start..start + size
    }
}

/// One to four changes. Most keep the file well-formed, so that they reach the later passes.
fn mutate(original: &Original, originals: &[Original], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = original.bytes.clone();
    for _ in 0..rng.usize(1..=4) {
        let place = original.any_instruction(rng);
        let donor = &originals[rng.usize(..originals.len())];
        match rng.u8(..10) {
            0..4 => bytes[rng.usize(place)] ^= 1 << rng.u8(..8),
            4 => bytes[rng.usize(place)] = rng.u8(..),
            5 => bytes.copy_within(original.any_instruction(rng), place.start),
            6 | 7 if donor.is_ampere == original.is_ampere => {
                bytes[place].copy_from_slice(&donor.bytes[donor.any_instruction(rng)])
            }
            8 if original.code_offset > 0 => {
                bytes[rng.usize(..original.code_offset)] ^= 1 << rng.u8(..8)
            }
            _ => bytes[rng.usize(..original.bytes.len())] = rng.u8(..),
        }
    }
    bytes
}

fn any_options(rng: &mut Rng) -> Options {
    let mut options = match rng.u8(..8) {
        0 => Options::decompile(),
        1..4 => Options::new(TARGETS[rng.usize(..TARGETS.len())]),
        _ => Options::default(),
    };
    options.optimize = rng.u8(..8) != 0;
    options.inline = rng.u8(..8) != 0;
    options.exact_floats = rng.u8(..8) == 0;
    options.host.subgroup_size = [8, 32, 32, 64][rng.usize(..4)];
    options
}

/// Apart from its caller, so that a debug build keeps no copy of it on the stack while it translates.
fn new_compiler() -> Box<Compiler> {
    Box::default()
}

/// Translates on a small stack until `jobs` closes.
fn serve(jobs: Receiver<(Vec<u8>, Options)>, outcomes: Sender<Outcome>) {
    let mut compiler = new_compiler();
    for (bytes, options) in jobs {
        let translate = || compiler.translate(&open(&bytes)?, &(), &options);
        let outcome = match panic::catch_unwind(AssertUnwindSafe(translate)) {
            Ok(Ok(translation)) => Outcome::Translated(translation.code),
            Ok(Err(error)) if error.kind() == ErrorKind::Internal => {
                Outcome::Finding(error.to_string())
            }
            Ok(Err(_)) => Outcome::Refused,
            Err(_) => {
                compiler = new_compiler();
                Outcome::Finding("a panic".to_owned())
            }
        };
        if outcomes.send(outcome).is_err() {
            return;
        }
    }
}

fn describe(options: &Options) -> String {
    let Options { target, readable, optimize, inline, exact_floats, .. } = options;
    let size = options.host.subgroup_size;
    format!(
        "{target:?}, readable {readable}, optimize {optimize}, inline {inline}, \
         exact floats {exact_floats}, subgroups of {size}"
    )
}

fn main() -> Result<()> {
    let Arguments { seed, count, keep, out_dir, files } = Arguments::parse();
    let read = |path: &PathBuf| Original::read(path).with_context(|| path.display().to_string());
    let originals: Vec<Original> = files.iter().map(read).collect::<Result<_>>()?;
    fs::create_dir_all(&out_dir)?;
    let (jobs, job_queue) = mpsc::channel::<(Vec<u8>, Options)>();
    let (outcome_queue, outcomes) = mpsc::channel::<Outcome>();
    thread::Builder::new().stack_size(STACK_SIZE).spawn(move || serve(job_queue, outcome_queue))?;

    let mut rng = Rng::with_seed(seed);
    let (mut translated, mut kept, mut findings): (u64, u64, u64) = (0, 0, 0);
    for number in 0..count {
        let original = &originals[rng.usize(..originals.len())];
        let (bytes, mut options) = (mutate(original, &originals, &mut rng), any_options(&mut rng));
        // NAK's programs load their pointers from memory.
        if original.is_ampere && options.target == Target::Spirv {
            options.host.features |= Features::BUFFER_DEVICE_ADDRESS;
        }
        let name = format!("{number}.{}", if original.is_ampere { "bin" } else { "dksh" });
        let save_finding = |cause: &str| -> Result<()> {
            println!("finding-{name} ({}): {cause}", describe(&options));
            Ok(fs::write(out_dir.join(format!("finding-{name}")), &bytes)?)
        };
        jobs.send((bytes.clone(), options.clone()))?;
        match outcomes.recv_timeout(HANG_TIME) {
            Ok(Outcome::Refused) => {}
            Ok(Outcome::Translated(code)) => {
                translated += 1;
                // Keeps pace with the run, so that the sample spans all of it.
                if let Code::Spirv(words) = code
                    && kept < keep
                    && kept * count <= number * keep
                {
                    kept += 1;
                    let module: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
                    fs::write(out_dir.join(format!("{number}.spv")), module)?;
                    fs::write(out_dir.join(&name), &bytes)?;
                }
            }
            Ok(Outcome::Finding(cause)) => {
                findings += 1;
                save_finding(&cause)?;
            }
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                save_finding("a hang")?;
                bail!("mutation {number} did not finish");
            }
        }
    }
    println!(
        "{count} mutations: {translated} translated, {kept} modules kept, {findings} findings"
    );
    ensure!(findings == 0, "the findings are in {}", out_dir.display());
    Ok(())
}
