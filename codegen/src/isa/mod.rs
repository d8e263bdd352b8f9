//! From `isa/` to decoders, field structs, lifters, assembler tables and the instruction reference.
//!
//! [`schema`] is the spec as written, [`Isa`] the spec once checked, and `emit` what comes of it.

pub mod bits;
pub(crate) mod emit;
pub mod meaning;
pub mod model;
mod patterns;
mod placement;
mod resolve;
pub mod schema;
pub mod template;

use std::path::Path;

use anyhow::Result;

use self::meaning::Library;
pub use self::model::Isa;
pub use self::resolve::resolve;
use self::schema::COMMON_FOLDER;
use crate::output::GeneratedFile;
use crate::source::SpecFile;

/// The architectures in `isa/`, each with the path of its reference page.
const ARCHITECTURES: [(&str, &str); 2] =
    [("maxwell", "docs/generated/instructions.md"), ("ampere", "docs/generated/ampere.md")];

/// Every file that the specs generate.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    let common = SpecFile::read_folder(root, COMMON_FOLDER)?;
    let mut files = vec![emit::shared_modifiers(&resolve::shared_enumerations(&common)?)?];
    for (name, page) in ARCHITECTURES {
        let specs = read_specs(root, name)?;
        files.extend(generate_architecture(name, page, &specs, &Library::read(root, name)?)?);
    }
    Ok(files)
}

/// The files that one architecture's specs generate. The common specs are among those.
pub fn generate_architecture(
    name: &str,
    page: &str,
    specs: &[SpecFile],
    library: &Library,
) -> Result<Vec<GeneratedFile>> {
    emit::files(name, page, &resolve(specs)?, library)
}

/// Maxwell's instructions, which the specs of its compiler and its timing refer to.
pub fn maxwell(root: &Path) -> Result<Isa> {
    resolve(&read_specs(root, "maxwell")?)
}

/// The common specs, and those in `isa/{name}`.
fn read_specs(root: &Path, name: &str) -> Result<Vec<SpecFile>> {
    let own = SpecFile::read_folder(root, &format!("isa/{name}"))?;
    Ok([SpecFile::read_folder(root, COMMON_FOLDER)?, own].concat())
}
