//! `sasslift replace`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use sasslift::container::{Driver, Format, Replaced};
use sasslift::{Compiler, Shader, Stage, source};

use crate::batch::Task;
use crate::compile::Compilation;
use crate::input::{Input, InputArgs, Selected, Source, nvn_pair_names};
use crate::output::Writer;
use crate::{asm, files, terminal};

const EXAMPLES: &str = "\
Examples:
  sasslift replace imgui.bin --program 1 edited.frag -o new/imgui.bin
  sasslift replace materials.bfsha --option fog=1 --stage frag edited.frag -o new.bfsha
  sasslift replace old/program.bin edited.sass -o new/program.bin    (and new/control.bin)";

/// Writes a copy of a container, with one of its programs replaced
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("from", |from| from.help("What NEW is, where its name and content do not say")))]
#[command(mut_arg("driver", |driver| driver.help(
    "The driver whose bindings NEW has, if it is machine code or IR and does not say so itself"
)))]
pub(crate) struct Replace {
    /// A DKSH, BNSH or BFSHA file, glslc's output, or an NVN pair or bundle
    container: PathBuf,
    /// The new program: source, IR, assembly or a binary
    new: PathBuf,
    /// Where to write the copy; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Where to write an NVN pair's control section, unless -o has a customary name
    #[arg(long, value_name = "FILE")]
    out_control: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    compilation: Compilation,
}

impl Replace {
    pub(crate) fn run(self) -> Result<()> {
        let label = || files::label(&self.container);
        let choice = self.input.for_container();
        let source = choice.read(&self.container).with_context(label)?;
        let container = source.container().with_context(label)?;
        let old = choice.select_one(&source).with_context(label)?;
        let number = old.number.unwrap_or(0);
        let Shader { stage, driver, .. } = old.input.with_context(label)?.program()?.shader;

        let new_label = || files::label(&self.new);
        let reader = self.input.for_program(stage);
        let is_assembly = reader.is_assembly(&self.new);
        let new_source = match is_assembly {
            true => asm::assemble_file(&self.new).map(Source::Container),
            false => reader.read(&self.new),
        };
        let new_source = new_source.with_context(new_label)?;
        let programs = reader.select(&new_source).with_context(new_label)?.programs;
        let input = newcomer(programs, &self.new, stage, number).with_context(new_label)?;

        let (settings, options) = self.compilation.for_driver(Some(driver));
        let (translator, mut compiler) = (settings.translator(options)?, Compiler::new());
        let compiled;
        let new = match &input {
            // Assembly is for keeping every instruction, so its bindings are never moved.
            Input::Machine(it) if it.shader.driver == driver || is_assembly => it.shader.clone(),
            _ => {
                compiled = translator.make(&mut compiler, &input).with_context(new_label)?;
                compiled.show_warnings(&new_label());
                if matches!(input, Input::Machine(_)) {
                    let note = "it is for another driver, so it is compiled again for this one";
                    terminal::note(format_args!("note: {}: {note}", new_label()));
                }
                Shader::parse(&compiled.bytes)?
            }
        };
        let replaced = compiler.replace(&container, number, &new).map_err(|error| {
            let is_about_driver = error.message().contains("the container is for");
            let hint = if is_about_driver {
                ": if its bindings are right, say so with --driver"
            } else {
                ""
            };
            anyhow!("{}: program {number}: {error}{hint}", label())
        })?;
        if new.tessellation.is_some() && driver == Driver::Nvn && container.format != Format::Dksh {
            terminal::note(
                "warning: the tessellator's mode stays as it was: its place in NVN's files is not known",
            );
        }

        let inputs = [&self.container, &self.new].into_iter().chain(&self.input.control);
        let writer =
            Writer::protecting(inputs.map(PathBuf::as_path).chain(translator.other_inputs()));
        write(&writer, &replaced, &self.output, self.out_control.as_deref())
    }
}

/// The one of `programs` that takes the place of a program with this stage and number.
fn newcomer<'a>(
    mut programs: Vec<Selected<'a>>,
    path: &Path,
    stage: Stage,
    number: usize,
) -> Result<Input<'a>> {
    let count = programs.len();
    ensure!(count > 0, "it has no {stage} program");
    // Of a container with several, such as another version of the same file, the one in that place.
    programs.retain(|program| count == 1 || program.number == Some(number));
    let Some(Selected { input, .. }) = programs.pop() else {
        bail!("it has {count} {stage} programs, and none is number {number}");
    };
    let input = input?;
    if let (Input::Text(_), Some(named)) = (&input, source::stage_of(path)) {
        ensure!(named == stage, "its name says {named}, and program {number} is {stage}");
    }
    Ok(input)
}

fn write(
    writer: &Writer<'_>,
    replaced: &Replaced,
    output: &Path,
    out_control: Option<&Path>,
) -> Result<()> {
    let Some(control) = &replaced.control else {
        ensure!(out_control.is_none(), "--out-control is for an NVN pair, and this is one file");
        return writer.write(output, &replaced.bytes);
    };
    let (control_path, code_path) = match out_control {
        Some(path) => (path.to_owned(), output.to_owned()),
        None => nvn_pair_names(output).context(
            "an NVN pair is two files: give --out-control, or call the output `program.bin` or `NAME_bytecode.bin`",
        )?,
    };
    writer.write_all(&[(&code_path, &replaced.bytes), (&control_path, control)], None)
}
