//! From `ir-spec/modules/`: the built-in functions and variables of the source languages, checked and
//! compiled into static tables.

mod compile;
mod emit;
mod notation;
mod source;

use std::path::Path;

use anyhow::{Context, Result};

use self::compile::Tables;
use crate::ir::Spec;
use crate::output::GeneratedFile;
use crate::source::SpecFile;

const FOLDER: &str = "ir-spec/modules/";

/// Every file that the modules generate.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    let (spec, order) = (Spec::read(root)?, SpecFile::read(root, &format!("{FOLDER}modules.txt"))?);
    let names = order
        .text
        .lines()
        .map(str::trim)
        .filter(|it| !it.is_empty() && !it.starts_with(['#', '/']));
    let files: Vec<SpecFile> = names
        .map(|name| SpecFile::read(root, &format!("{FOLDER}{name}")))
        .collect::<Result<_>>()?;
    let modules = notation::read(&files)?;
    let mut tables = Tables::new(&modules);
    for declaration in &modules.declarations {
        tables
            .add(declaration, &spec)
            .with_context(|| format!("{}: in `{}`", declaration.place, declaration.text))?;
    }
    Ok(emit::files(&tables))
}
