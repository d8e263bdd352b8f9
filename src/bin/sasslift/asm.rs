//! `sasslift asm`

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use sasslift::maxwell;

use crate::files;
use crate::output::Writer;

const EXAMPLES: &str = "\
Examples:
  sasslift asm shader.sass -o shader.dksh
  sasslift disasm old.dksh --scheduling | sasslift asm - -o new.dksh";

/// Assembles text into a DKSH file
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Asm {
    /// Assembly text; `-` is standard input
    #[arg(value_name = "INPUT")]
    path: PathBuf,
    /// Where to write the DKSH file; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Asm {
    pub(crate) fn run(self) -> Result<()> {
        let file = self.assemble().with_context(|| files::label(&self.path))?;
        Writer::protecting([self.path.as_path()]).write(&self.output, &file)
    }

    fn assemble(&self) -> Result<Vec<u8>> {
        Ok(maxwell::assemble(&files::decode_text(&files::read(&self.path)?))?)
    }
}
