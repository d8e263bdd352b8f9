//! From a path to the programs that the user means.

mod architecture;
mod names;
mod selection;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use sasslift::container::{Container, Driver, Format, join_dksh};
use sasslift::maxwell::assemble;
use sasslift::source::{self, Language};
use sasslift::{Architecture, Stage, ampere};

pub(crate) use self::architecture::{ArchitectureName, is_ampere_assembly};
use self::names::stage_of_yuzu_dump;
pub(crate) use self::names::{
    NVN_CODE_ENDING, has_extension, is_named_as_shader, nvn_pair_names, nvn_pair_paths,
};
pub(crate) use self::selection::{Contents, Input, Selected, UnknownOption};
use crate::files;
use crate::source_file::{self, SourceFile};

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
    /// In a BFSHA, take only the programs for this choice of an option. It may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
    /// Look for programs at every offset of an unknown, uncompressed archive
    #[arg(long, conflicts_with_all = ["control", "from"])]
    scan: bool,
    /// The control section that belongs to the input's code section, for NVN or DKSH
    #[arg(long, value_name = "FILE")]
    pub(crate) control: Option<PathBuf>,
    /// What the input is, where its name and content do not say
    #[arg(long, value_name = "KIND")]
    from: Option<Kind>,
    /// The GPU that bare code or assembly is for. A header says that itself [default: sm53]
    #[arg(long)]
    pub(crate) arch: Option<ArchitectureName>,
    /// The driver whose conventions the code follows, if not the container's usual one. Source has deko3d's
    #[arg(long)]
    pub(crate) driver: Option<DriverName>,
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
    /// Whether `--driver` is what to compile for, so that a binary keeps its own.
    #[arg(skip)]
    pub(crate) keeps_drivers: bool,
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

fn parse_option(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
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
    NvnPair {
        control: Vec<u8>,
        code: Vec<u8>,
    },
    Code(Stage, Vec<u8>),
    /// Assembled text, for which there is no container.
    Ampere(Box<ampere::Assembly>),
    Ir(String),
    Text(SourceFile),
}

impl InputArgs {
    /// Of the options of `replace`, those that open the container and choose its program.
    pub(crate) fn for_container(&self) -> Self {
        let Self { program, stage, options, scan, control, .. } = self.clone();
        Self { program, stage, options, scan, control, ..Self::default() }
    }

    /// The other options, to read the program that replaces one of this stage.
    pub(crate) fn for_program(&self, stage: Stage) -> Self {
        let stage =
            StageName::value_variants().iter().copied().find(|&it| Stage::from(it) == stage);
        let (program, options, scan, control) = Default::default();
        Self { stage, takes_source: true, program, options, scan, control, ..*self }
    }

    pub(crate) fn is_assembly(&self, path: &Path) -> bool {
        self.kind(path) == Some(Kind::Sass)
    }

    /// What the options or its name say that a file is.
    fn kind(&self, path: &Path) -> Option<Kind> {
        let named = |kind: Kind, extension: &str| -> Option<Kind> {
            has_extension(path, extension).then_some(kind)
        };
        (self.from)
            .or(named(Kind::Sass, "sass"))
            .or(named(Kind::Ir, "ir"))
            .or(named(Kind::Code, "ash"))
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Source> {
        let (kind, stage) = (self.kind(path), self.stage.map(Stage::from));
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
            _ if kind != Some(Kind::Code) && is_compressed(&bytes) => Source::Container(bytes),
            (_, Some(control)) => {
                join(files::read(control).with_context(|| files::label(control))?, bytes)?
            }
            (Some(Kind::Sass), _) => self.assemble(&files::decode_text(&bytes))?,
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
                    && (source_file::is_text(&bytes) || is_damaged_source(&bytes)) =>
            {
                self.text(path, &bytes, Language::of(path))
            }
            (Some(Kind::Code), _) => Source::Code(
                stage_of_yuzu_dump(path).or(stage).context("bare code needs --stage")?,
                bytes,
            ),
            (None, None) => match (pair, stage) {
                (Some((control, code)), _) => join(files::read(&control)?, files::read(&code)?)?,
                (None, Some(stage))
                    if Format::detect(&bytes).is_none() || self.is_disguised_code(&bytes) =>
                {
                    Source::Code(stage, bytes)
                }
                (None, None) if self.is_disguised_code(&bytes) => bail!("bare code needs --stage"),
                (None, _) => Source::Container(bytes),
            },
        })
    }

    fn assemble(&self, text: &str) -> Result<Source> {
        Ok(match is_ampere_assembly(self.arch, text) {
            true => Source::Ampere(Box::new(ampere::assemble(text)?)),
            false => Source::Container(assemble(text)?),
        })
    }

    /// Whether `bytes` are bare code whose first word happens to look like a header. In a real header,
    /// the words that follow are not all instructions.
    fn is_disguised_code(&self, bytes: &[u8]) -> bool {
        Format::detect(bytes) == Some(Format::HeaderAndCode)
            && (architecture::starts_as_maxwell(bytes)
                || self.arch == Some(ArchitectureName::Sm86)
                    && Architecture::of_code(bytes).is_some())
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
}

impl Source {
    /// The bytes that it takes.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Container(bytes) | Self::Archive(bytes) | Self::Code(_, bytes) => bytes.len(),
            Self::Ampere(assembly) => assembly.shader().code.len(),
            Self::NvnPair { control, code } => control.len() + code.len(),
            Self::Ir(text) | Self::Text(SourceFile { text, .. }) => text.len(),
        }
    }

    /// Whether a file that turned up in a folder is something else than a shader.
    fn is_foreign(&self, path: &Path) -> bool {
        match self {
            // Most compressed files are none, but `x.bfsha.zs` is.
            Self::Container(bytes) if is_compressed(bytes) => {
                !is_named_as_shader(path) && !is_named_as_shader(&path.with_extension(""))
            }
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

/// Whether `bytes` are source in spite of a zero byte, which the compiler can then point to.
fn is_damaged_source(bytes: &[u8]) -> bool {
    Format::detect(bytes).is_none() && bytes.windows(8).any(|word| word == b"#version")
}

fn is_compressed(bytes: &[u8]) -> bool {
    Format::detect(bytes).is_some_and(Format::is_compressed)
}

/// A control section with its code section.
fn join(control: Vec<u8>, code: Vec<u8>) -> Result<Source> {
    Ok(match Format::detect(&control) {
        Some(Format::Dksh) => Source::Container(join_dksh(&control, &code)?),
        Some(format) if format.is_compressed() => bail!("its control section is a {format}"),
        _ => Source::NvnPair { control, code },
    })
}
