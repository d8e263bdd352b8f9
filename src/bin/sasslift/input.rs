//! From a path to the programs that the user means.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, ValueEnum};
use sasslift::container::{Container, Driver, Format, Program};
use sasslift::maxwell::{self, assemble};
use sasslift::source::{self, Language};
use sasslift::{Shader, Stage};

use crate::files;
use crate::source_file::{self, SourceFile};

/// The endings of the two file names of an NVN pair: control, then code.
const NVN_PAIR_NAMES: [(&str, &str); 2] =
    [("_control.bin", "_bytecode.bin"), ("control.bin", "program.bin")];
/// In a folder, files with these extensions are shaders even if they are too damaged to tell.
const SHADER_EXTENSIONS: [&str; 6] = ["dksh", "bnsh", "bfsha", "ash", "sass", "ir"];
/// In a folder, a larger file without a magic number is no dump: no program has that much code.
const MAX_DUMP_SIZE: u64 = 16 << 20;

/// How to open an input file.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Input")]
pub(crate) struct InputArgs {
    /// Take only this program of each file, numbered as `sasslift info` shows
    #[arg(long, value_name = "N")]
    program: Option<usize>,
    /// The stage of bare code or source. In a container, take only the programs of this stage
    #[arg(long)]
    stage: Option<StageName>,
    /// Look for programs at every offset of an unknown, uncompressed archive
    #[arg(long, conflicts_with_all = ["control", "from"])]
    scan: bool,
    /// The NVN control section that belongs to the input's code section
    #[arg(long, value_name = "FILE")]
    pub(crate) control: Option<PathBuf>,
    /// What the input is, where its name and content do not say
    #[arg(long, value_name = "KIND")]
    from: Option<Kind>,
    /// The driver whose conventions the code follows, if not the container's usual one. Source has deko3d's
    #[arg(long)]
    driver: Option<DriverName>,
    /// Compute: threads in a workgroup, for code whose container does not say
    #[arg(long, value_name = "X,Y,Z", value_parser = parse_workgroup_size)]
    workgroup_size: Option<[u32; 3]>,
    /// Compute: bytes of shared memory, for code whose container does not say
    #[arg(long, value_name = "BYTES")]
    shared_memory: Option<u32>,
    /// Bytes of local memory for each thread, for code whose container does not say
    #[arg(long, value_name = "BYTES")]
    local_memory: Option<u32>,
    /// Whether the command compiles GLSL and SkSL.
    #[arg(skip)]
    pub(crate) takes_source: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// Machine code with no container and no header
    Code,
    /// Assembly text
    Sass,
    /// The text form of sasslift's IR
    Ir,
    /// GLSL source
    Glsl,
    /// An SkSL runtime effect
    Sksl,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum StageName {
    #[value(alias = "vertex")]
    Vert,
    #[value(alias = "tessellation_control")]
    Tesc,
    #[value(alias = "tessellation_evaluation")]
    Tese,
    #[value(alias = "geometry")]
    Geom,
    #[value(alias = "fragment")]
    Frag,
    #[value(alias = "compute")]
    Comp,
}

impl From<StageName> for Stage {
    fn from(name: StageName) -> Self {
        match name {
            StageName::Vert => Self::Vertex,
            StageName::Tesc => Self::TessellationControl,
            StageName::Tese => Self::TessellationEvaluation,
            StageName::Geom => Self::Geometry,
            StageName::Frag => Self::Fragment,
            StageName::Comp => Self::Compute,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum DriverName {
    Deko3d,
    Nvn,
}

impl From<DriverName> for Driver {
    fn from(name: DriverName) -> Self {
        match name {
            DriverName::Deko3d => Self::Deko3d,
            DriverName::Nvn => Self::Nvn,
        }
    }
}

fn parse_workgroup_size(text: &str) -> Result<[u32; 3]> {
    let mut size: [u32; 3] = [1; 3];
    for (axis, number) in text.split(',').enumerate() {
        *size.get_mut(axis).context("there are only three axes")? = number.trim().parse()?;
    }
    Ok(size)
}

/// An input file in memory.
pub(crate) enum Source {
    Container(Vec<u8>),
    Archive(Vec<u8>),
    NvnPair { control: Vec<u8>, code: Vec<u8> },
    Code(Stage, Vec<u8>),
    Ir(String),
    Text(SourceFile),
}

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

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn is_named_as_shader(path: &Path) -> bool {
    SHADER_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// The stage in the name of one of yuzu's dumps: `PIPELINE_XX_SHADER.ash`.
fn stage_of_yuzu_dump(path: &Path) -> Option<Stage> {
    let name = path.file_stem().filter(|_| has_extension(path, "ash"))?.to_str()?;
    name.split('_').find_map(|part| match part {
        "VA" | "VB" => Some(Stage::Vertex),
        "TC" => Some(Stage::TessellationControl),
        "TE" => Some(Stage::TessellationEvaluation),
        "GS" => Some(Stage::Geometry),
        "FS" => Some(Stage::Fragment),
        "CS" => Some(Stage::Compute),
        _ => None,
    })
}

/// The control and code files of an NVN pair, if `path` has the customary name of either.
pub(crate) fn nvn_pair_names(path: &Path) -> Option<(PathBuf, PathBuf)> {
    named_pairs(path).next()
}

/// The NVN pair that `path` belongs to by its name, if both files are there.
pub(crate) fn nvn_pair_paths(path: &Path) -> Option<(PathBuf, PathBuf)> {
    named_pairs(path).find(|(control, code)| control.is_file() && code.is_file())
}

fn named_pairs(path: &Path) -> impl Iterator<Item = (PathBuf, PathBuf)> {
    NVN_PAIR_NAMES.into_iter().filter_map(|(control, code)| {
        let name = path.file_name()?.to_str()?;
        let stem = name.strip_suffix(control).or(name.strip_suffix(code))?;
        Some([control, code].map(|ending| path.with_file_name(format!("{stem}{ending}"))).into())
    })
}

impl InputArgs {
    pub(crate) fn read(&self, path: &Path) -> Result<Source> {
        let named = |kind: Kind, extension: &str| -> Option<Kind> {
            has_extension(path, extension).then_some(kind)
        };
        let kind = (self.from)
            .or(named(Kind::Sass, "sass"))
            .or(named(Kind::Ir, "ir"))
            .or(named(Kind::Code, "ash"));
        let stage = self.stage.map(Stage::from);
        let pair = nvn_pair_paths(path);
        let is_named_as_source = self.takes_source && source_file::is_named_as_source(path);
        let takes_anything = is_named_as_source
            || self.scan
            || kind.is_some()
            || stage.is_some()
            || self.control.is_some()
            || pair.is_some();
        let bytes = files::read_if(path, |head| takes_anything || Format::detect(head).is_some())?;
        Ok(match (kind, &self.control) {
            _ if self.scan => Source::Archive(bytes),
            (_, Some(control)) => Source::NvnPair {
                control: files::read(control).with_context(|| files::label(control))?,
                code: bytes,
            },
            (Some(Kind::Sass), _) => Source::Container(assemble(&files::decode_text(&bytes))?),
            (Some(Kind::Ir), _) => Source::Ir(files::decode_text(&bytes)),
            (Some(Kind::Glsl | Kind::Sksl), _) if !self.takes_source => {
                bail!("this command needs machine code, not source")
            }
            (Some(Kind::Glsl), _) => self.text(path, &bytes, Language::Glsl),
            (Some(Kind::Sksl), _) => self.text(path, &bytes, Language::Sksl),
            (None, None)
                if (is_named_as_source
                    || self.takes_source
                        && stage.is_some()
                        && bytes.windows(4).any(|word| word == b"main"))
                    && source_file::is_text(&bytes) =>
            {
                self.text(path, &bytes, Language::of(path))
            }
            (Some(Kind::Code), _) => Source::Code(
                stage_of_yuzu_dump(path).or(stage).context("bare code needs --stage")?,
                bytes,
            ),
            (None, None) => match (pair, stage) {
                (Some((control, code)), _) => {
                    Source::NvnPair { control: files::read(&control)?, code: files::read(&code)? }
                }
                (None, Some(stage))
                    if Format::detect(&bytes).is_none() || is_disguised_code(&bytes) =>
                {
                    Source::Code(stage, bytes)
                }
                (None, None) if is_disguised_code(&bytes) => bail!("bare code needs --stage"),
                (None, _) => Source::Container(bytes),
            },
        })
    }

    fn text(&self, path: &Path, bytes: &[u8], language: Language) -> Source {
        let stage = match language {
            Language::Sksl => Some(Stage::Fragment),
            _ => self.stage.map(Stage::from).or_else(|| source::stage_of(path)),
        };
        let (name, text, driver) =
            (files::name(path), files::decode_text(bytes), self.driver(Driver::Deko3d));
        Source::Text(SourceFile { name, text, language, stage, driver })
    }

    fn driver(&self, usual: Driver) -> Driver {
        self.driver.map_or(usual, Driver::from)
    }

    /// Reads a file that turned up in a folder, unless it is something else than a shader.
    pub(crate) fn read_found(&self, path: &Path) -> Result<Option<Source>> {
        let may_be_dump = !self.scan && matches!(self.from, None | Some(Kind::Code));
        if may_be_dump && !is_named_as_shader(path) && path.metadata()?.len() > MAX_DUMP_SIZE {
            let head = files::read_if(path, |_| false)?;
            if matches!(Format::detect(&head), None | Some(Format::HeaderAndCode)) {
                return Ok(None);
            }
        }
        Ok(Some(self.read(path)?).filter(|source| !source.is_foreign(path)))
    }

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
        let alone = |input: Input<'a>| (None, vec![Ok(input)]);
        let all = |container: Container<'a>| {
            let programs = container.programs.into_iter();
            (Some(container.format), programs.map(|program| program.map(Input::Machine)).collect())
        };
        let (format, inputs) = match source {
            Source::Container(bytes) => {
                all(Container::parse(bytes).map_err(|error| advise(error, bytes))?)
            }
            Source::Archive(bytes) => all(Container::scan(bytes)?),
            Source::NvnPair { control, code } => all(Container::nvn_pair(control, code)?),
            Source::Code(_, bytes) if bytes.is_empty() => bail!("the file is empty"),
            Source::Code(stage, bytes) => alone(Input::Machine(Program::from_code(*stage, bytes))),
            Source::Ir(text) => alone(Input::Ir(text)),
            Source::Text(file) => alone(Input::Text(file)),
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
            if other_stage || self.program.is_some_and(|wanted| wanted != number) {
                continue;
            }
            if let Ok(Input::Machine(program)) = &mut selected.input {
                self.complete(&mut program.shader);
            }
            programs.push(selected);
        }
        Ok(Contents { format, programs })
    }

    fn complete(&self, shader: &mut Shader<'_>) {
        shader.driver = self.driver(shader.driver);
        shader.workgroup_size = self.workgroup_size.unwrap_or(shader.workgroup_size);
        shader.guesses_workgroup_size &= self.workgroup_size.is_none();
        shader.shared_memory_size = self.shared_memory.unwrap_or(shader.shared_memory_size);
        shader.local_memory_size = self.local_memory.unwrap_or(shader.local_memory_size);
    }
}

impl Source {
    /// The bytes that it takes.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Container(bytes) | Self::Archive(bytes) | Self::Code(_, bytes) => bytes.len(),
            Self::NvnPair { control, code } => control.len() + code.len(),
            Self::Ir(text) | Self::Text(SourceFile { text, .. }) => text.len(),
        }
    }

    /// Whether a file that turned up in a folder is something else than a shader.
    fn is_foreign(&self, path: &Path) -> bool {
        match self {
            Self::Container(bytes) => !is_named_as_shader(path) && Format::detect(bytes).is_none(),
            Self::Archive(bytes) => Container::scan(bytes)
                .is_err_and(|error| error.kind() == sasslift::ErrorKind::Container),
            // In a folder, `--stage` picks among the files whose names give one.
            Self::Text(file) => {
                file.is_foreign(path)
                    || source::stage_of(path).is_some_and(|named| Some(named) != file.stage)
            }
            _ => false,
        }
    }
}

/// Whether `bytes` are bare code whose first scheduling word happens to look like a header. In a
/// real header, the words that follow are not all instructions.
fn is_disguised_code(bytes: &[u8]) -> bool {
    const TWO_GROUPS: usize = 64;
    let is_code =
        |start| maxwell::instructions(start).all(|found| maxwell::decode(found.word).is_some());
    Format::detect(bytes) == Some(Format::HeaderAndCode)
        && bytes.get(..TWO_GROUPS).is_some_and(is_code)
}

/// Adds the option that would help to an error from opening `bytes`.
fn advise(error: sasslift::Error, bytes: &[u8]) -> anyhow::Error {
    match Format::detect(bytes) {
        None if !bytes.is_empty() => {
            anyhow!(
                "{error}: for bare code give --stage, for an archive --scan, and for text --from"
            )
        }
        Some(Format::NvnControl) if error.kind() == sasslift::ErrorKind::Container => {
            anyhow!("{error}: give that as the input, and this file as --control")
        }
        _ => error.into(),
    }
}
