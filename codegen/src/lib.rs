//! Turns the specs in `isa/` and `ir-spec/` into the checked-in Rust and reference pages.

mod encoder;
pub mod ir;
pub mod isa;
pub mod keyed;
mod markdown;
mod modules;
pub mod output;
pub mod selection;
pub mod source;
pub mod timing;
mod tokens;

use std::path::Path;

use anyhow::Result;

use crate::output::GeneratedFile;

/// The root of the repository that this generator was built in.
pub fn repository_root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// Reads the specs under `root`, checks them, and returns every file that they generate.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    let mut files = isa::generate(root)?;
    files.extend(encoder::generate(root)?);
    files.extend(ir::generate(root)?);
    files.extend(modules::generate(root)?);
    files.extend(timing::generate(root)?);
    files.extend(selection::generate(root)?);
    Ok(files)
}
