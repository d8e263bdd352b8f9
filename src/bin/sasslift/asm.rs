//! `sasslift asm`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use sasslift::Shader;
use sasslift::maxwell::{self, Assembled};

use crate::input::DriverName;
use crate::output::Writer;
use crate::program_file::write_program;
use crate::{files, terminal};

const EXAMPLES: &str = "\
Examples:
  sasslift asm shader.sass -o shader.dksh
  sasslift asm shader.sass --driver nvn -o shader_bytecode.bin
  sasslift disasm old.dksh --scheduling | sasslift asm - -o new.dksh";

/// Assembles, schedules and checks text, into a DKSH file or NVN's sections
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Asm {
    /// Assembly text; `-` is standard input
    #[arg(value_name = "INPUT")]
    path: PathBuf,
    /// Where to write the program; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The driver to write the program for [default: a DKSH file, which remembers `.driver`]
    #[arg(long)]
    driver: Option<DriverName>,
}

impl Asm {
    pub(crate) fn run(self) -> Result<()> {
        let file = assemble_file(&self.path).with_context(|| files::label(&self.path))?;
        let writer = Writer::protecting([self.path.as_path()]);
        let Some(driver) = self.driver else { return writer.write(&self.output, &file) };
        let mut shader = Shader::parse(&file)?;
        shader.driver = driver.into();
        write_program(&writer, &shader, &self.output)
    }
}

/// Assembles and checks the text at `path` into a DKSH file, and says what that found and mended.
pub(crate) fn assemble_file(path: &Path) -> Result<Vec<u8>> {
    let (label, text) = (files::label(path), files::decode_text(&files::read(path)?));
    let Assembled { file, mended, warnings, .. } = maxwell::assemble_checked(&text)?;
    for warning in warnings {
        terminal::note(format_args!("warning: {label}: {warning}"));
    }
    if mended > 0 {
        let noun = if mended == 1 { "instruction" } else { "instructions" };
        terminal::note(format_args!("note: {label}: mended the scheduling of {mended} {noun}"));
    }
    Ok(file)
}
