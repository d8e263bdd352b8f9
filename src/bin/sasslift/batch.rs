//! Runs a command on one program, or on every program of many files.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use tempfile::TempDir;

use crate::files::{self, Writer};
use crate::input::{Input, InputArgs, Selected, Source, nvn_pair_paths};
use crate::plan::{self, Planned};
use crate::report::{Outcome, Report, Status};
use crate::{parallel, terminal};

/// What a command makes of one program.
#[derive(Default)]
pub(crate) struct Product {
    pub(crate) bytes: Vec<u8>,
    /// JSON, if [`Task::reflection_path`] asks for it.
    pub(crate) reflection: Vec<u8>,
    pub(crate) warnings: Vec<String>,
}

/// A command that makes one file of each program.
pub(crate) trait Task: Sync {
    /// What a thread keeps from one program to the next.
    type Worker: Default + Send;

    /// What precedes each program's number, if several programs can share one output.
    const PROGRAM_HEADING: Option<&'static str> = None;

    /// The extension of its outputs in `--out-dir`.
    fn extension(&self) -> &'static str;

    fn make(&self, worker: &mut Self::Worker, input: &Input<'_>) -> Result<Product>;

    /// Where reflection goes: a file, or in a batch a folder.
    fn reflection_path(&self) -> Option<&Path> {
        None
    }

    /// The other files that it reads, which no output may replace.
    fn other_inputs(&self) -> Vec<&Path> {
        Vec::new()
    }
}

/// The inputs and outputs of a [`Task`].
#[derive(Args)]
pub(crate) struct BatchArgs {
    /// Shader files or folders of them; `-` is standard input
    #[arg(required = true, value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,
    /// Write the one output here [default: standard output]
    #[arg(short, long, value_name = "FILE", conflicts_with = "out_dir", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Write a file for each program into this folder
    #[arg(long, value_name = "FOLDER", help_heading = "Output")]
    out_dir: Option<PathBuf>,
    /// Write what became of each program of a batch, as JSON
    #[arg(long, value_name = "FILE", requires = "out_dir", help_heading = "Output")]
    report: Option<PathBuf>,
    /// Threads for a batch [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help_heading = "Output")]
    jobs: Option<u16>,
    #[command(flatten)]
    pub(crate) input: InputArgs,
}

impl BatchArgs {
    pub(crate) fn output(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new(files::STANDARD_STREAM))
    }

    pub(crate) fn writes_to_terminal(&self) -> bool {
        self.out_dir.is_none()
            && files::is_standard_stream(self.output())
            && io::stdout().is_terminal()
    }

    pub(crate) fn run(&self, task: &impl Task) -> Result<()> {
        match (&self.out_dir, self.inputs.as_slice()) {
            (Some(out_dir), _) => self.run_many(task, out_dir),
            (None, [path]) if !path.is_dir() => self.run_one(task, path),
            (None, _) => bail!("several inputs, or a folder, need --out-dir"),
        }
    }

    fn writer<'a>(
        &'a self,
        task: &'a impl Task,
        inputs: impl Iterator<Item = &'a Path>,
    ) -> Writer<'a> {
        Writer::protecting(inputs.chain(task.other_inputs()).chain(self.input.control.as_deref()))
    }

    fn run_one<T: Task>(&self, task: &T, path: &Path) -> Result<()> {
        let product: Product = self.make_one(task, path).with_context(|| files::label(path))?;
        for warning in &product.warnings {
            terminal::note(format_args!("warning: {}: {warning}", files::label(path)));
        }
        let pair: Vec<PathBuf> =
            nvn_pair_paths(path).map_or(Vec::new(), |(control, code)| vec![control, code]);
        let writer: Writer<'_> = self.writer(task, pair.iter().map(PathBuf::as_path).chain([path]));
        write_product(&writer, &product, self.output(), task.reflection_path(), None)
    }

    fn make_one<T: Task>(&self, task: &T, path: &Path) -> Result<Product> {
        let source: Source = self.input.read(path)?;
        let programs: Vec<Selected<'_>> = self.input.select(&source)?.programs;
        let mut worker: T::Worker = T::Worker::default();
        let mut make = |program: &Selected<'_>| {
            task.make(&mut worker, program.input.as_ref().map_err(Clone::clone)?)
        };
        match (programs.as_slice(), T::PROGRAM_HEADING) {
            ([], _) => bail!("it has no program of that stage"),
            ([only], _) => make(only),
            (several, None) => bail!(
                "it has {} programs: choose one with --program or --stage, or write all with --out-dir",
                several.len()
            ),
            (several, Some(heading)) => {
                let mut texts: Vec<Vec<u8>> = Vec::new();
                for program in several {
                    let heading: String = format!("{heading} {}\n", program.number.unwrap_or(0));
                    texts.push([heading.into_bytes(), make(program)?.bytes].concat());
                }
                Ok(Product { bytes: texts.join(&b'\n'), ..Product::default() })
            }
        }
    }

    fn run_many<T: Task>(&self, task: &T, out_dir: &Path) -> Result<()> {
        let files: Vec<Planned> = plan::plan(&self.inputs, &self.input, out_dir)?;
        ensure!(files.len() <= 1 || self.input.control.is_none(), "--control belongs to one input");
        let batch: Batch<'_, T> = Batch {
            task,
            input: &self.input,
            out_dir,
            writer: self.writer(task, files.iter().map(|file: &Planned| file.path.as_path())),
            claimed: Mutex::new(HashSet::with_capacity(files.len())),
            progress: ProgressBar::new(files.len() as u64),
        };

        // With fewer files than threads, each file's programs are shared among several.
        let cores: usize = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads: usize = self.jobs.map_or(cores, usize::from);
        let mut workers: Vec<Thread<T::Worker>> = (0..threads).map(|_| Thread::default()).collect();
        let team_size: usize = threads.div_ceil(files.len().max(1));
        let mut teams: Vec<&mut [Thread<T::Worker>]> = workers.chunks_mut(team_size).collect();
        let outcomes: Vec<Vec<Outcome>> =
            parallel::map(&files, &mut teams, |team, file: &Planned| batch.run_file(team, file));
        batch.progress.finish_and_clear();

        let report: Report = Report::new(outcomes.into_iter().flatten().collect());
        report.summarize();
        if let Some(path) = &self.report {
            batch.writer.write(path, &files::to_json(&report)?)?;
        }
        ensure!(
            report.failed == 0,
            "{} of {} failed",
            report.failed,
            report.failed + report.succeeded
        );
        ensure!(report.succeeded > 0, "no shaders were found");
        Ok(())
    }
}

fn write_product(
    writer: &Writer<'_>,
    product: &Product,
    output: &Path,
    reflection: Option<&Path>,
    staging: Option<&Path>,
) -> Result<()> {
    match reflection {
        Some(path) if path == output => {
            bail!("the output and its reflection need different places")
        }
        Some(path) => {
            writer.write_all(&[(output, &product.bytes), (path, &product.reflection)], staging)
        }
        None => writer.write_all(&[(output, &product.bytes)], staging),
    }
}

/// What one thread of a batch has to itself.
#[derive(Default)]
struct Thread<Worker> {
    worker: Worker,
    /// A folder for its drafts. Threads that create files in one folder wait for each other.
    staging: Option<(PathBuf, TempDir)>,
}

/// What the threads of a batch share.
struct Batch<'a, T> {
    task: &'a T,
    input: &'a InputArgs,
    out_dir: &'a Path,
    writer: Writer<'a>,
    /// The outputs so far, so that none replaces another.
    claimed: Mutex<HashSet<OsString>>,
    progress: ProgressBar,
}

impl<T: Task> Batch<'_, T> {
    fn run_file(&self, team: &mut [Thread<T::Worker>], file: &Planned) -> Vec<Outcome> {
        let whole_file =
            |status: Status| -> Vec<Outcome> { vec![Outcome::new(&file.path, None, status)] };
        let outcomes: Vec<Outcome> = match self.run_programs(team, file) {
            Ok(outcomes) if outcomes.is_empty() => whole_file(Status::Skipped),
            Ok(outcomes) => outcomes,
            Err(error) => whole_file(Status::failed(&error)),
        };
        self.progress.inc(1);
        outcomes
    }

    fn run_programs(&self, team: &mut [Thread<T::Worker>], file: &Planned) -> Result<Vec<Outcome>> {
        let source: Source = self.input.read(&file.path)?;
        if file.found && source.is_foreign(&file.path) {
            return Ok(Vec::new());
        }
        let programs: Vec<Selected<'_>> = self.input.select(&source)?.programs;
        let steps: u64 = u64::from(programs.len() > 1);
        self.progress.inc_length(steps * programs.len() as u64);
        Ok(parallel::map(
            &programs,
            team,
            |thread: &mut Thread<T::Worker>, program: &Selected<'_>| {
                let run = AssertUnwindSafe(|| self.run_program(thread, file, program));
                // Not even a fault in sasslift should cost the user the rest of a long batch.
                let status: Result<Status> = panic::catch_unwind(run).unwrap_or_else(|_| {
                    thread.worker = T::Worker::default();
                    bail!("internal error: sasslift panicked")
                });
                self.progress.inc(steps);
                Outcome::new(
                    &file.path,
                    program.number,
                    status.unwrap_or_else(|error| Status::failed(&error)),
                )
            },
        ))
    }

    fn run_program(
        &self,
        thread: &mut Thread<T::Worker>,
        file: &Planned,
        program: &Selected<'_>,
    ) -> Result<Status> {
        let product: Product =
            self.task.make(&mut thread.worker, program.input.as_ref().map_err(Clone::clone)?)?;
        let output: PathBuf = file.output(self.out_dir, program, self.task.extension());
        let reflection: Option<PathBuf> =
            self.task.reflection_path().map(|folder: &Path| file.output(folder, program, "json"));
        let is_first: bool =
            self.claimed.lock().is_ok_and(|mut claimed| claimed.insert(output.clone().into()));
        ensure!(is_first, "another program's output has the same name");
        for folder in reflection.iter().chain([&output]).filter_map(|path: &PathBuf| path.parent())
        {
            if !folder.is_dir() {
                fs::create_dir_all(folder)
                    .with_context(|| format!("cannot create {}", folder.display()))?;
            }
        }
        if thread.staging.is_none() && output.parent() == Some(self.out_dir) {
            let folder: io::Result<TempDir> =
                TempDir::with_prefix_in(files::DRAFT_PREFIX, self.out_dir);
            let folder: TempDir =
                folder.with_context(|| format!("cannot write {}", output.display()))?;
            // The library makes its path absolute, and those of outputs are as the user gave them.
            thread.staging = folder
                .path()
                .file_name()
                .map(|name| self.out_dir.join(name))
                .map(|path| (path, folder));
        }
        let staging: Option<&Path> = thread.staging.as_ref().map(|(path, _)| path.as_path());
        write_product(&self.writer, &product, &output, reflection.as_deref(), staging)?;
        Ok(Status::Succeeded { output: output.display().to_string(), warnings: product.warnings })
    }
}
