//! `sasslift info`

mod text;

use std::cell::RefCell;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use sasslift::container::{Driver, Format, ModelOption, Program, ShadingModel, Symbols};
use sasslift::ir::OutputSources;
use sasslift::{Architecture, Compiler, Options, Reflection, Stage, Translation};
use serde::{Serialize, Serializer};

use self::text::ModelText;
use crate::input::{Contents, Input, InputArgs, Selected, Source};
use crate::sharing::{self, Reads};
use crate::{files, json, output};

const EXAMPLES: &str = "\
Examples:
  sasslift info shaders.bnsh
  sasslift info materials.bfsha --option fog=1 --stage frag --json --dependencies
  sasslift info archive.pak --scan --json";

/// Lists a file's programs, with their inputs, outputs and resources
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Info {
    /// A shader file; `-` is standard input
    #[arg(value_name = "INPUT")]
    path: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Include, for each output channel, the inputs, uniforms and texture channels that it depends on
    #[arg(long, requires = "json")]
    dependencies: bool,
    /// Include the listing that NVIDIA's compiler left in the file
    #[arg(long)]
    listing: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Serialize)]
struct FileInfo<'s, 'a> {
    format: Option<Format>,
    models: &'a [ShadingModel<'a>],
    programs: Streamed<'s, 'a>,
}

/// A list whose entries are made as they are written, so that only one is in memory.
struct Streamed<'s, 'a>(RefCell<&'s mut dyn Iterator<Item = ProgramInfo<'a>>>);

impl Serialize for Streamed<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// A choice for each option of a model. In JSON it is an object.
struct Choices<'a>(Vec<(&'a ModelOption, &'a str)>);

impl Serialize for Choices<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(option, choice)| (&option.name, choice)))
    }
}

#[derive(Default, Serialize)]
struct ProgramInfo<'a> {
    program: usize,
    stage: Option<Stage>,
    architecture: Option<Architecture>,
    /// It was opened by an unchecked description of the Switch 2's control section.
    unchecked: bool,
    name: Option<String>,
    variation: Option<u32>,
    /// Each way to choose its model's options that leads to it.
    options: Vec<Choices<'a>>,
    instructions: usize,
    registers: u32,
    constants_size: usize,
    local_memory_size: u32,
    symbols: Symbols,
    listing: Option<String>,
    /// From a translation with the default options.
    reflection: Option<Reflection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dependencies: Option<Vec<OutputSources>>,
    /// Why there is no reflection.
    error: Option<String>,
}

impl Info {
    pub(crate) fn run(self) -> Result<()> {
        let label = || files::label(&self.path);
        let source = self.input.read(&self.path).with_context(label)?;
        let Contents { format, programs } = self.select(&source).with_context(label)?;
        let models = match format {
            Some(Format::Bfsha | Format::Archive) => source.container()?.shading_models(),
            _ => Ok(Vec::new()),
        };
        let models = models.with_context(label)?;
        sharing::check_choices(&programs, &models, source.size()).with_context(label)?;
        let mut compiler = Compiler::new();
        let mut programs = programs.iter().map(|program| {
            let ways = models.iter().flat_map(|model| model.choices(program.number.unwrap_or(0)));
            let options = ways.map(|choices| Choices(choices.collect()));
            let options = options.filter(|Choices(choices)| !choices.is_empty()).collect();
            ProgramInfo { options, ..self.inspect(&mut compiler, program) }
        });
        output::print(|out| {
            if self.json {
                let programs = Streamed(RefCell::new(&mut programs));
                return json::write_json(out, &FileInfo { format, models: &models, programs });
            }
            format.iter().try_for_each(|format| writeln!(out, "{format}"))?;
            let mut models = models.iter().filter(|model| !model.options.is_empty());
            models.try_for_each(|model| write!(out, "\n{}", ModelText(model)))?;
            programs.try_for_each(|program| write!(out, "\n{program}"))
        })
    }

    fn select<'a>(&self, source: &'a Source) -> Result<Contents<'a>> {
        let contents = self.input.select(source)?;
        ensure!(!contents.programs.is_empty(), self.input.none_chosen());
        let reads = Reads { names: true, listing: self.listing };
        sharing::check(&contents.programs, source.size(), reads)?;
        Ok(contents)
    }

    fn inspect(&self, compiler: &mut Compiler, selected: &Selected<'_>) -> ProgramInfo<'static> {
        let options = Options::default();
        let (mut info, translation) = match &selected.input {
            Ok(Input::Machine(program)) => {
                (self.describe(program), compiler.translate(&program.shader, &(), &options))
            }
            Ok(Input::Ir(text)) => {
                (ProgramInfo::default(), compiler.translate_ir(text, &(), &options))
            }
            Ok(Input::Text(_)) => {
                return ProgramInfo {
                    error: Some("it is source".to_owned()),
                    ..ProgramInfo::default()
                };
            }
            Err(error) => (ProgramInfo::default(), Err(error.clone())),
        };
        info.program = selected.number.unwrap_or(0);
        match translation {
            Ok(Translation { reflection, .. }) => {
                info.stage = Some(reflection.stage);
                info.reflection = Some(reflection);
                let driver = match &selected.input {
                    Ok(Input::Machine(program)) => program.shader.driver,
                    _ => Driver::Deko3d,
                };
                let ir = compiler.program().filter(|_| self.dependencies);
                info.dependencies = ir.map(|ir| ir.output_sources(driver, &info.symbols));
            }
            Err(error) => info.error = Some(error.to_string()),
        }
        info
    }

    fn describe(&self, program: &Program<'_>) -> ProgramInfo<'static> {
        ProgramInfo {
            stage: Some(program.shader.stage),
            architecture: Some(program.shader.architecture),
            unchecked: program.shader.is_unchecked,
            name: program.name(),
            variation: program.variation(),
            instructions: program.shader.instruction_count(),
            registers: program.shader.register_count,
            constants_size: program.shader.constants.len(),
            local_memory_size: program.shader.local_memory_size,
            symbols: program.symbols(),
            listing: self.listing.then(|| program.listing()).flatten().map(String::from),
            ..ProgramInfo::default()
        }
    }
}
