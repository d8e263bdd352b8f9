//! From `isa/maxwell/timing/` to the classes of instructions, and the operands of each word.

mod count;
mod latencies;
mod operands;

use std::path::Path;

use anyhow::{Context, Result};

use crate::isa::{Isa, maxwell};
use crate::output::GeneratedFile;
use crate::source::SpecFile;

const FOLDER: &str = "isa/maxwell/timing/";

/// Every file that the timing specs generate.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    let read = |name: &str| SpecFile::read(root, &format!("{FOLDER}{name}.ron"));
    generate_from(&maxwell(root)?, &read("latencies")?, &read("operands")?)
}

/// The files that these two specs generate.
pub fn generate_from(
    isa: &Isa,
    latencies: &SpecFile,
    operands: &SpecFile,
) -> Result<Vec<GeneratedFile>> {
    let rust = |name: &str, tokens| {
        GeneratedFile::rust(&format!("src/maxwell/timing/generated/{name}.rs"), FOLDER, tokens)
    };
    let classes = latencies::emit(isa, &latencies.parse()?).context(latencies.name.clone())?;
    let visitor = operands::emit(isa, &operands.parse()?).context(operands.name.clone())?;
    Ok(vec![
        rust(
            "mod",
            quote::quote!(
                pub(super) mod latencies;
                pub(super) mod operands;
            ),
        )?,
        rust("latencies", classes)?,
        rust("operands", visitor)?,
    ])
}
