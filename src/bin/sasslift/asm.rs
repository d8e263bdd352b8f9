//! `sasslift asm`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use sasslift::maxwell::{self, Assembled};
use sasslift::{Shader, Stage, ampere};

use crate::input::{ArchitectureName, DriverName, has_extension, is_ampere_assembly};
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
    /// The GPU that the text is for [default: what `.arch` says, or sm53]
    #[arg(long)]
    arch: Option<ArchitectureName>,
}

impl Asm {
    pub(crate) fn run(self) -> Result<()> {
        let label = files::label(&self.path);
        let text = files::read_text(&self.path).context(label.clone())?;
        let writer = Writer::protecting([self.path.as_path()]);
        if is_ampere_assembly(self.arch, &text) {
            return writer
                .write(&self.output, &self.assemble_ampere(&text, &label).context(label)?);
        }
        let file = assemble_text(&text, &label).context(label)?;
        let Some(driver) = self.driver else { return writer.write(&self.output, &file) };
        let mut shader = Shader::parse(&file)?;
        shader.driver = driver.into();
        write_program(&writer, &shader, &self.output)
    }

    /// A header and code, since no container for Ampere is known well enough to write.
    fn assemble_ampere(&self, text: &str, label: &str) -> Result<Vec<u8>> {
        ensure!(
            self.driver.is_none() && !has_extension(&self.output, "dksh"),
            "DKSH and NVN files hold only Maxwell code"
        );
        let assembly = ampere::assemble(text)?;
        let Shader {
            stage, workgroup_size: [x, y, z], shared_memory_size, local_memory_size, ..
        } = assembly.shader();
        if stage == Stage::Compute {
            terminal::note(format_args!(
                "note: {label}: this is bare code, so read it with --arch sm86 --stage comp --workgroup-size {x},{y},{z} \
                 --shared-memory {shared_memory_size} --local-memory {local_memory_size}"
            ));
        }
        Ok(assembly.to_bytes())
    }
}

/// Assembles and checks the text at `path` into a DKSH file, and says what that found and mended.
pub(crate) fn assemble_file(path: &Path) -> Result<Vec<u8>> {
    assemble_text(&files::read_text(path)?, &files::label(path))
}

fn assemble_text(text: &str, label: &str) -> Result<Vec<u8>> {
    let Assembled { file, mended, warnings, .. } = maxwell::assemble_checked(text)?;
    for warning in warnings {
        terminal::note(format_args!("warning: {label}: {warning}"));
    }
    if mended > 0 {
        let noun = if mended == 1 { "instruction" } else { "instructions" };
        terminal::note(format_args!("note: {label}: mended the scheduling of {mended} {noun}"));
    }
    Ok(file)
}
