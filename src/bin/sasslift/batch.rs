//! Runs a command on one program, or on every program of many files.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use sasslift::source::Diagnostic;

use crate::drafts::Draft;
use crate::input::{Input, InputArgs, Selected, Source, UnknownOption};
use crate::output::{self, Place, Writer};
use crate::plan::{self, Planned};
use crate::report::{Outcome, Report, Status};
use crate::sharing::{self, Reads};
use crate::{diagnostics, files, json, parallel, terminal};

/// What a command makes of one program.
#[derive(Default)]
pub(crate) struct Product {
    pub(crate) bytes: Vec<u8>,
    /// JSON, if [`Task::reflection_path`] asks for it.
    pub(crate) reflection: Vec<u8>,
    /// JSON, if [`Task::dependencies_path`] asks for it.
    pub(crate) dependencies: Vec<u8>,
    pub(crate) warnings: Vec<String>,
    /// A source's warnings.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Product {
    /// Prints its warnings, for the input called `label`.
    pub(crate) fn show_warnings(&self, label: &str) {
        diagnostics::show(&self.diagnostics);
        for warning in &self.warnings {
            terminal::note(format_args!("warning: {label}: {}", terminal::escaped(warning)));
        }
    }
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

    /// What an output in `--out-dir` is called, given the name with [`Self::extension`].
    fn name_in_batch(&self, usual: PathBuf, _: &Product) -> PathBuf {
        usual
    }

    /// The files that a product's `bytes` become, for an output called `path`.
    fn files(&self, path: &Path, bytes: Vec<u8>) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        Ok(vec![(path.to_owned(), bytes)])
    }

    /// Whether it reads the names that a container gives.
    fn reads_names(&self) -> bool {
        false
    }

    /// Where reflection goes: a file, or in a batch a folder.
    fn reflection_path(&self) -> Option<&Path> {
        None
    }

    /// The same for the record of what was read from the environment.
    fn dependencies_path(&self) -> Option<&Path> {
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
        let label = || files::label(path);
        let source = self.input.read(path).with_context(label)?;
        let programs = select(task, &self.input, &source).with_context(label)?;
        let writer = self.writer(task, [path].into_iter());
        let mut worker = T::Worker::default();
        let mut make = |program: &Selected<'_>| {
            task.make(&mut worker, program.input.as_ref().map_err(Clone::clone)?)
        };
        match (programs.as_slice(), T::PROGRAM_HEADING) {
            ([], _) => bail!("{}: {}", label(), self.input.none_chosen()),
            ([only], _) => {
                let mut product = make(only).with_context(label)?;
                product.show_warnings(&label());
                write_product(
                    task,
                    &writer,
                    &mut product,
                    self.output(),
                    [task.reflection_path(), task.dependencies_path()],
                    None,
                )
            }
            (several, None) => bail!(
                "{}: it has {} programs: choose one with --program, --stage or --option, or write all with --out-dir",
                label(),
                several.len()
            ),
            (several, Some(heading)) => {
                let number = |program: &Selected<'_>| program.number.unwrap_or(0);
                // Before any output, since a stream cannot be taken back.
                for program in several {
                    if let Err(error) = &program.input {
                        bail!("{}: program {}: {error}", label(), number(program));
                    }
                }
                writer.claim(self.output())?.write(|out| {
                    several.iter().enumerate().try_for_each(|(index, program)| {
                        let gap = if index > 0 { "\n" } else { "" };
                        writeln!(out, "{gap}{heading} {}", number(program))?;
                        out.write_all(&make(program).map_err(io::Error::other)?.bytes)
                    })
                })
            }
        }
    }

    fn run_many<T: Task>(&self, task: &T, out_dir: &Path) -> Result<()> {
        let files = plan::plan(&self.inputs, &self.input, out_dir)?;
        ensure!(files.len() <= 1 || self.input.control.is_none(), "--control belongs to one input");
        let batch = Batch {
            task,
            input: &self.input,
            out_dir,
            writer: self.writer(task, files.iter().map(|file| file.path.as_path())),
            progress: ProgressBar::new(files.len() as u64),
        };

        // Claimed first, so that no output takes its place and a wrong path costs no long run.
        let report_place =
            self.report.as_deref().map(|path| batch.claim_report(path)).transpose()?;

        // With fewer files than threads, each file's programs are shared among several.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.jobs.map_or(cores, usize::from);
        let mut workers: Vec<Thread<T::Worker>> = (0..threads).map(|_| Thread::default()).collect();
        let team_size = threads.div_ceil(files.len().max(1));
        let mut teams: Vec<&mut [Thread<T::Worker>]> = workers.chunks_mut(team_size).collect();
        let outcomes = parallel::map(&files, &mut teams, |team, file| batch.run_file(team, file));
        batch.progress.finish_and_clear();

        let report = Report::new(outcomes.into_iter().flatten().collect());
        report.summarize();
        let reported = report_place.map(|place| place.write(|out| json::write_json(out, &report)));
        // A closed pipe must not hide that programs failed.
        reported
            .filter(|result| !result.as_ref().is_err_and(output::is_closed_pipe))
            .transpose()?;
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

/// The programs of `source` that the options choose, if `task` can take them all.
fn select<'a>(
    task: &impl Task,
    input: &InputArgs,
    source: &'a Source,
) -> Result<Vec<Selected<'a>>> {
    let programs = input.select(source)?.programs;
    sharing::check(&programs, source.size(), Reads { names: task.reads_names(), listing: false })?;
    Ok(programs)
}

fn write_product(
    task: &impl Task,
    writer: &Writer<'_>,
    product: &mut Product,
    output: &Path,
    [reflection, dependencies]: [Option<&Path>; 2],
    staging: Option<&Path>,
) -> Result<()> {
    let files = task.files(output, std::mem::take(&mut product.bytes))?;
    let files = files.iter().map(|(path, bytes)| (path.as_path(), &bytes[..]));
    let reflection = reflection.map(|path| (path, &product.reflection[..]));
    let dependencies = dependencies.map(|path| (path, &product.dependencies[..]));
    writer.write_all(&files.chain(reflection).chain(dependencies).collect::<Vec<_>>(), staging)
}

/// What one thread of a batch has to itself.
#[derive(Default)]
struct Thread<Worker> {
    worker: Worker,
    /// A folder for its drafts. Threads that create files in one folder wait for each other.
    staging: Option<Draft>,
}

/// What the threads of a batch share.
struct Batch<'a, T> {
    task: &'a T,
    input: &'a InputArgs,
    out_dir: &'a Path,
    writer: Writer<'a>,
    progress: ProgressBar,
}

impl<T: Task> Batch<'_, T> {
    fn claim_report(&self, path: &Path) -> Result<Place> {
        output::create_folder(output::folder_of(path))?;
        self.writer.claim(path)
    }

    fn run_file(&self, team: &mut [Thread<T::Worker>], file: &Planned) -> Vec<Outcome> {
        let whole_file =
            |status: Status| -> Vec<Outcome> { vec![Outcome::new(&file.path, None, status)] };
        let outcomes = match self.run_programs(team, file) {
            Ok(outcomes) if outcomes.is_empty() => whole_file(Status::Skipped),
            Ok(outcomes) => outcomes,
            Err(error) => whole_file(Status::failed(&error)),
        };
        self.progress.inc(1);
        outcomes
    }

    fn run_programs(&self, team: &mut [Thread<T::Worker>], file: &Planned) -> Result<Vec<Outcome>> {
        let Some(source) = file.read(self.input)? else { return Ok(Vec::new()) };
        let programs = match select(self.task, self.input, &source) {
            // A folder has many files that were not built with that option.
            Err(error) if error.is::<UnknownOption>() && !file.is_named() => Vec::new(),
            programs => programs?,
        };
        let steps = u64::from(programs.len() > 1);
        self.progress.inc_length(steps * programs.len() as u64);
        Ok(parallel::map(&programs, team, |thread, program| {
            let run = AssertUnwindSafe(|| self.run_program(thread, file, program));
            // Not even a fault in sasslift should cost the user the rest of a long batch.
            let status = panic::catch_unwind(run).unwrap_or_else(|_| {
                thread.worker = T::Worker::default();
                bail!("internal error: sasslift panicked")
            });
            self.progress.inc(steps);
            Outcome::new(
                &file.path,
                program.number,
                status.unwrap_or_else(|error| Status::failed(&error)),
            )
        }))
    }

    fn run_program(
        &self,
        thread: &mut Thread<T::Worker>,
        file: &Planned,
        program: &Selected<'_>,
    ) -> Result<Status> {
        let mut product =
            self.task.make(&mut thread.worker, program.input.as_ref().map_err(Clone::clone)?)?;
        let output = file.output(self.out_dir, program, self.task.extension());
        let output = self.task.name_in_batch(output, &product);
        let reflection =
            self.task.reflection_path().map(|folder| file.output(folder, program, "json"));
        let dependencies =
            self.task.dependencies_path().map(|folder| file.output(folder, program, "deps.json"));
        for path in reflection.iter().chain(&dependencies).chain([&output]) {
            output::create_folder(output::folder_of(path))?;
        }
        if thread.staging.is_none() && output.parent() == Some(self.out_dir) {
            // If this fails so will the output's own draft, with a better message.
            thread.staging = Draft::folder_in(self.out_dir).ok();
        }
        let staging = thread.staging.as_ref().map(Draft::path);
        write_product(
            self.task,
            &self.writer,
            &mut product,
            &output,
            [reflection.as_deref(), dependencies.as_deref()],
            staging,
        )?;
        let Product { mut warnings, diagnostics, .. } = product;
        warnings.extend(diagnostics.iter().map(|it| format!("{}: {}", it.location, it.message)));
        Ok(Status::Succeeded { output: output.display().to_string(), warnings })
    }
}
