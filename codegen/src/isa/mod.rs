//! The generator's isa half.

use std::path::Path;

use anyhow::Result;

use crate::output::GeneratedFile;

/// Every file that the specs generate.
pub fn generate(_root: &Path) -> Result<Vec<GeneratedFile>> {
    Ok(Vec::new())
}
