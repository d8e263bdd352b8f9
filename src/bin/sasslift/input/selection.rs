//! The programs that the options choose from a file.

use std::fmt;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use sasslift::container::{Container, Format, Program};
use sasslift::{Architecture, ErrorKind, Shader, Stage};

use super::{InputArgs, Source, architecture};
use crate::source_file::SourceFile;

/// Something to translate.
#[allow(clippy::large_enum_variant, reason = "nearly every input is the large one")]
pub(crate) enum Input<'a> {
    Machine(Program<'a>),
    Ir(&'a str),
    Text(&'a SourceFile),
}

/// One of the programs that the user chose from a file.
pub(crate) struct Selected<'a> {
    /// Its number, if the file has several.
    pub(crate) number: Option<usize>,
    pub(crate) input: sasslift::Result<Input<'a>>,
}

/// What a file holds.
pub(crate) struct Contents<'a> {
    /// `None` for bare code and IR.
    pub(crate) format: Option<Format>,
    pub(crate) programs: Vec<Selected<'a>>,
}

impl<'a> Input<'a> {
    /// The machine code, for commands that have no use for IR.
    pub(crate) fn program(&self) -> Result<&Program<'a>> {
        match self {
            Self::Machine(program) => Ok(program),
            Self::Ir(_) => bail!("this command needs machine code, not IR"),
            Self::Text(_) => bail!("this command needs machine code, not source"),
        }
    }
}

impl Selected<'_> {
    pub(crate) fn stage(&self) -> Option<Stage> {
        match &self.input {
            Ok(Input::Machine(program)) => Some(program.shader.stage),
            _ => None,
        }
    }
}

/// A file lacks an option or a choice that `--option` names.
#[derive(Debug)]
pub(crate) struct UnknownOption(sasslift::Error);

impl fmt::Display for UnknownOption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for UnknownOption {}

impl Source {
    pub(crate) fn container(&self) -> Result<Container<'_>> {
        Ok(match self {
            Self::Container(bytes) => {
                Container::parse(bytes).map_err(|error| advise(error, bytes))?
            }
            Self::Archive(bytes) => Container::scan(bytes)?,
            Self::NvnPair { control, code } => Container::nvn_pair(control, code)?,
            Self::Code(..) | Self::Ampere(_) | Self::Ir(_) | Self::Text(_) => {
                bail!("it is no shader container")
            }
        })
    }
}

impl InputArgs {
    /// Whether the outputs of a file have its programs' numbers in their names.
    pub(crate) fn has_several_programs(&self, path: &Path) -> bool {
        let is_numbered = |contents: Contents<'_>| {
            contents.programs.iter().any(|program| program.number.is_some())
        };
        // A stream could not be read again.
        path.is_file()
            && self.read(path).is_ok_and(|source| self.select(&source).is_ok_and(is_numbered))
    }

    /// The programs that the options choose, of which there may be none.
    pub(crate) fn select<'a>(&self, source: &'a Source) -> Result<Contents<'a>> {
        let alone =
            |input: Input<'a>| (None, self.options.is_empty().then_some(vec![0]), vec![Ok(input)]);
        let (format, fitting, inputs) = match source {
            Source::Code(_, bytes) if bytes.is_empty() => bail!("the file is empty"),
            Source::Code(stage, bytes) => {
                let mut program = Program::from_code(*stage, bytes);
                program.shader.architecture = architecture::of_bare_code(self.arch, bytes)?;
                alone(Input::Machine(program))
            }
            Source::Ampere(assembly) => {
                let mut program = Program::from_code(Stage::default(), &[]);
                program.shader = assembly.shader();
                alone(Input::Machine(program))
            }
            Source::Ir(text) => alone(Input::Ir(text)),
            Source::Text(file) => alone(Input::Text(file)),
            _ => {
                let container = source.container()?;
                let fitting = self.programs_with_options(&container)?;
                let programs = container.programs.into_iter().map(|it| it.map(Input::Machine));
                (Some(container.format), Some(fitting), programs.collect())
            }
        };

        let count = inputs.len();
        if let Some(number) = self.program.filter(|&number| number >= count) {
            bail!("there is no program {number}: the last is {}", count.saturating_sub(1));
        }
        let mut programs: Vec<Selected<'a>> = Vec::new();
        for (number, input) in inputs.into_iter().enumerate() {
            let mut selected = Selected { number: (count > 1).then_some(number), input };
            let other_stage: bool = (self.stage.zip(selected.stage()))
                .is_some_and(|(wanted, stage)| stage != wanted.into());
            let fits = fitting.as_ref().is_some_and(|it| it.binary_search(&number).is_ok());
            if other_stage || !fits || self.program.is_some_and(|wanted| wanted != number) {
                continue;
            }
            if let Ok(Input::Machine(program)) = &mut selected.input {
                let found = program.shader.architecture;
                if let Some(named) =
                    self.arch.map(Architecture::from).filter(|&named| named != found)
                {
                    bail!("--arch names {named}, but the file says that its code is for {found}");
                }
                self.complete(&mut program.shader);
            }
            programs.push(selected);
        }
        Ok(Contents { format, programs })
    }

    /// The program that the options choose, for a command that takes one.
    pub(crate) fn select_one<'a>(&self, source: &'a Source) -> Result<Selected<'a>> {
        match <[Selected<'a>; 1]>::try_from(self.select(source)?.programs) {
            Ok([selected]) => Ok(selected),
            Err(none) if none.is_empty() => bail!(self.none_chosen()),
            Err(several) => bail!(
                "there are {} programs: choose one with --program, --stage or --option",
                several.len()
            ),
        }
    }

    /// Why no program was chosen.
    pub(crate) fn none_chosen(&self) -> &'static str {
        match (self.options.is_empty(), self.stage.is_some() || self.program.is_some()) {
            (true, _) => "it has no program of that stage",
            (false, false) => "it has no program with those options",
            (false, true) => "it has no such program with those options",
        }
    }

    /// The numbers that `--option` leaves, in order.
    fn programs_with_options(&self, container: &Container<'_>) -> Result<Vec<usize>> {
        if self.options.is_empty() {
            return Ok((0..container.programs.len()).collect());
        }
        let chosen: Vec<_> = self.options.iter().map(|(name, value)| (&**name, &**value)).collect();
        container.programs_with(&chosen).map_err(|error| match error.kind() {
            ErrorKind::Environment => UnknownOption(error).into(),
            _ => error.into(),
        })
    }

    fn complete(&self, shader: &mut Shader<'_>) {
        if !self.keeps_drivers {
            shader.driver = self.driver(shader.driver);
        }
        shader.workgroup_size = self.workgroup_size.unwrap_or(shader.workgroup_size);
        shader.guesses_workgroup_size &= self.workgroup_size.is_none();
        shader.shared_memory_size = self.shared_memory.unwrap_or(shader.shared_memory_size);
        shader.local_memory_size = self.local_memory.unwrap_or(shader.local_memory_size);
    }
}

/// Adds the option that would help to an error from opening `bytes`.
fn advise(error: sasslift::Error, bytes: &[u8]) -> anyhow::Error {
    match Format::detect(bytes) {
        None if !bytes.is_empty() => {
            anyhow!(
                "{error}: for bare code give --stage, for an archive --scan, and for text --from"
            )
        }
        Some(Format::NvnControl) if error.kind() == ErrorKind::Container => {
            anyhow!("{error}: give that as the input, and this file as --control")
        }
        Some(Format::Dksh) if error.message().contains("the code part") => {
            anyhow!(
                "{error}: if the code is apart, give that as the input, and this file as --control"
            )
        }
        _ => error.into(),
    }
}
