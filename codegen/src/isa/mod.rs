//! From `isa/` to decoders, field structs, assembler tables and the instruction reference.
//!
//! [`schema`] is the spec as written, [`Isa`] the spec once checked, and `emit` what comes of it.

pub mod bits;
mod emit;
mod encoding;
pub mod expression;
pub mod model;
mod patterns;
mod resolve;
pub mod schema;
pub mod template;

use std::path::Path;

use anyhow::Result;

pub use self::model::Isa;
pub use self::resolve::resolve;
use crate::ir::Spec;
use crate::output::GeneratedFile;
use crate::source::SpecFile;

/// The folders of `isa/`, each with the path of its reference page.
const ARCHITECTURES: [(&str, &str); 1] = [("maxwell", "docs/generated/instructions.md")];

/// Every file that the specs generate.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    let ir: Spec = Spec::read(root)?;
    let mut files: Vec<GeneratedFile> = Vec::new();
    for (name, page) in ARCHITECTURES {
        let specs: Vec<SpecFile> = SpecFile::read_folder(root, &format!("isa/{name}"))?;
        let isa: Isa = resolve(&specs)?;
        files.extend(emit::files(name, page, &isa)?);
        files.push(expression::generate(name, &isa, &ir)?);
    }
    Ok(files)
}

/// The files that one architecture's specs generate.
pub fn generate_architecture(
    name: &str,
    page: &str,
    specs: &[SpecFile],
) -> Result<Vec<GeneratedFile>> {
    emit::files(name, page, &resolve(specs)?)
}
