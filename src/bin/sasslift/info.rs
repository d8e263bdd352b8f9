//! `sasslift info`

use std::cell::RefCell;
use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use sasslift::container::{Format, Program, Symbol, Symbols};
use sasslift::{
    Compiler, Options, Reflection, Resource, ResourceKind, Stage, Translation, Varying,
};
use serde::{Serialize, Serializer};

use crate::input::{Contents, Input, InputArgs, Selected, Source};
use crate::sharing::{self, Reads};
use crate::{files, json, output, terminal};

const EXAMPLES: &str = "\
Examples:
  sasslift info shaders.bnsh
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
    /// Include the listing that NVIDIA's compiler left in the file
    #[arg(long)]
    listing: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Serialize)]
struct FileInfo<'a> {
    format: Option<Format>,
    programs: Streamed<'a>,
}

/// A list whose entries are made as they are written, so that only one is in memory.
struct Streamed<'a>(RefCell<&'a mut dyn Iterator<Item = ProgramInfo>>);

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

#[derive(Default, Serialize)]
struct ProgramInfo {
    program: usize,
    stage: Option<Stage>,
    name: Option<String>,
    variation: Option<u32>,
    instructions: usize,
    registers: u32,
    constants_size: usize,
    local_memory_size: u32,
    symbols: Symbols,
    listing: Option<String>,
    /// From a translation with the default options.
    reflection: Option<Reflection>,
    /// Why there is no reflection.
    error: Option<String>,
}

impl Info {
    pub(crate) fn run(self) -> Result<()> {
        let label = || files::label(&self.path);
        let source = self.input.read(&self.path).with_context(label)?;
        let Contents { format, programs } = self.select(&source).with_context(label)?;
        let mut compiler = Compiler::new();
        let mut programs = programs.iter().map(|program| self.inspect(&mut compiler, program));
        output::print(|out| {
            if self.json {
                let programs = Streamed(RefCell::new(&mut programs));
                return json::write_json(out, &FileInfo { format, programs });
            }
            format.iter().try_for_each(|format| writeln!(out, "{format}"))?;
            programs.try_for_each(|program| write!(out, "\n{program}"))
        })
    }

    fn select<'a>(&self, source: &'a Source) -> Result<Contents<'a>> {
        let contents = self.input.select(source)?;
        ensure!(!contents.programs.is_empty(), "it has no program of that stage");
        let reads = Reads { names: true, listing: self.listing };
        sharing::check(&contents.programs, source.size(), reads)?;
        Ok(contents)
    }

    fn inspect(&self, compiler: &mut Compiler, selected: &Selected<'_>) -> ProgramInfo {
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
            }
            Err(error) => info.error = Some(error.to_string()),
        }
        info
    }

    fn describe(&self, program: &Program<'_>) -> ProgramInfo {
        ProgramInfo {
            stage: Some(program.shader.stage),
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

fn row(out: &mut Formatter<'_>, heading: &str, value: impl Display) -> fmt::Result {
    writeln!(out, "  {heading:<17}{}", terminal::escaped(value))
}

/// A row for each line, so that none can pass for one of this command's own.
fn rows(out: &mut Formatter<'_>, heading: &str, text: &str) -> fmt::Result {
    let headings = [heading].into_iter().chain(std::iter::repeat(""));
    let mut lines = headings.zip(text.trim_end().lines());
    lines.try_for_each(|(heading, line)| row(out, heading, line.replace('\t', "    ")))
}

impl Display for ProgramInfo {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.stage {
            Some(stage) => writeln!(out, "program {}: {stage}", self.program)?,
            None => writeln!(out, "program {}", self.program)?,
        }
        self.name.iter().try_for_each(|name| row(out, "name", name))?;
        self.variation.iter().try_for_each(|number| row(out, "variation", number))?;
        let sizes = [
            ("instructions", self.instructions, ""),
            ("registers", self.registers as usize, ""),
            ("constants", self.constants_size, " bytes"),
            ("local memory", self.local_memory_size as usize, " bytes"),
        ];
        for (heading, size, unit) in sizes {
            if size > 0 {
                row(out, heading, format_args!("{size}{unit}"))?;
            }
        }
        self.reflection.iter().try_for_each(|reflection| write_reflection(out, reflection))?;
        write_symbols(out, &self.symbols)?;
        self.error.iter().try_for_each(|error| rows(out, "error", error))?;
        self.listing.iter().try_for_each(|listing| rows(out, "listing", listing))
    }
}

fn write_reflection(out: &mut Formatter<'_>, reflection: &Reflection) -> fmt::Result {
    if let Some([x, y, z]) = reflection.workgroup_size {
        row(out, "workgroup size", format_args!("{x},{y},{z}"))?;
    }
    if reflection.shared_memory_size > 0 {
        row(out, "shared memory", format_args!("{} bytes", reflection.shared_memory_size))?;
    }
    for (heading, varyings) in [("input", &reflection.inputs), ("output", &reflection.outputs)] {
        varyings.iter().try_for_each(|varying| row(out, heading, describe_varying(varying)))?;
    }
    for resource in &reflection.resources {
        let heading = match resource.kind {
            ResourceKind::ConstantBuffer => "constant buffer",
            ResourceKind::StorageBuffer => "storage buffer",
            ResourceKind::Texture => "texture",
            ResourceKind::Image => "image",
            ResourceKind::TexturePool => "texture pool",
            ResourceKind::ImagePool => "image pool",
            ResourceKind::InputAttachment => "attachment",
            _ => "resource",
        };
        row(out, heading, describe_resource(resource))?;
    }
    let mut guesses: Vec<String> = reflection.guesses.iter().map(ToString::to_string).collect();
    guesses.dedup();
    if !guesses.is_empty() {
        row(out, "guessed", guesses.join(", "))?;
    }
    if !reflection.features.is_empty() {
        row(out, "needs", reflection.features.names().collect::<Vec<String>>().join(", "))?;
    }
    reflection.warnings.iter().try_for_each(|warning| row(out, "warning", warning))
}

/// The name of an enum's variant in JSON.
fn json_name(value: impl Serialize) -> Option<String> {
    Some(serde_json::to_value(value).ok()?.as_str()?.to_owned())
}

fn describe_varying(varying: &Varying) -> String {
    let components =
        "xyzw".char_indices().filter(|(index, _)| varying.components >> index & 1 != 0);
    let components: String = components.map(|(_, letter)| letter).collect();
    let facts = [
        Some(format!("location {}.{components}", varying.location)),
        json_name(varying.interpolation),
        varying.per_patch.then(|| "per patch".to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

fn describe_resource(resource: &Resource) -> String {
    let Resource { cbuf, offset, count, .. } = *resource;
    let facts = [
        Some(match resource.kind {
            ResourceKind::ConstantBuffer => format!("c[{cbuf}]"),
            ResourceKind::TexturePool | ResourceKind::ImagePool => "any handle".to_owned(),
            _ => format!("at c[{cbuf}][{offset:#x}]"),
        }),
        resource
            .used_bytes
            .as_ref()
            .map(|used| format!("bytes {:#x} to {:#x}", used.start, used.end)),
        (count > 1).then(|| format!("{count} in a row")),
        resource.texture_type.and_then(|texture| {
            Some(json_name(texture.dimension)? + if texture.array { " array" } else { "" })
        }),
        resource.depth_compare.then(|| "shadow".to_owned()),
        resource
            .written
            .then(|| if resource.read { "read and written" } else { "written" }.to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

fn write_symbols(out: &mut Formatter<'_>, symbols: &Symbols) -> fmt::Result {
    let lists = [
        ("input", &symbols.inputs),
        ("output", &symbols.outputs),
        ("uniform block", &symbols.uniform_blocks),
        ("storage block", &symbols.storage_blocks),
        ("sampler", &symbols.samplers),
        ("image", &symbols.images),
    ];
    for (kind, list) in lists {
        for Symbol { number, name, members, .. } in list {
            row(out, "symbol", format_args!("{kind} {number}: {name}"))?;
            for member in members {
                row(out, "", format_args!("  {:#06x}: {}", member.offset, member.name))?;
            }
        }
    }
    Ok(())
}
