//! Generated files: formatting them, writing them, and comparing them with the tree.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;

/// One product of the generator.
#[derive(Debug)]
pub struct GeneratedFile {
    /// Where it goes, from the repository's root.
    pub path: PathBuf,
    /// Its whole text.
    pub text: String,
}

impl GeneratedFile {
    /// A Rust file made from the specs in the folder `origin`.
    ///
    /// prettyplease formats it, so that the text does not depend on the installed rustfmt.
    pub fn rust(path: &str, origin: &str, tokens: TokenStream) -> Result<Self> {
        let file = syn::parse2(tokens).with_context(|| format!("generating {path}"))?;
        let text = format!("// {}\n\n{}", banner(origin), prettyplease::unparse(&file));
        Ok(Self { path: path.into(), text })
    }

    /// A Markdown page made from the specs in the folder `origin`.
    pub fn markdown(path: &str, origin: &str, body: &str) -> Self {
        Self { path: path.into(), text: format!("<!-- {} -->\n\n{body}", banner(origin)) }
    }

    fn is_current(&self, root: &Path) -> bool {
        fs::read_to_string(root.join(&self.path))
            .is_ok_and(|text| text.lines().eq(self.text.lines()))
    }
}

pub(crate) fn banner(origin: &str) -> String {
    format!("Generated from {origin} by `cargo codegen`. Do not edit.")
}

/// Writes the files that differ from the tree.
pub fn write(root: &Path, files: &[GeneratedFile]) -> Result<()> {
    for file in files.iter().filter(|file| !file.is_current(root)) {
        let path = root.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(&path, &file.text).with_context(|| format!("writing {}", path.display()))?;
    }
    Ok(())
}

/// Fails, naming them, if any of the files differ from the tree.
pub fn check(root: &Path, files: &[GeneratedFile]) -> Result<()> {
    let stale: Vec<String> = files
        .iter()
        .filter(|file| !file.is_current(root))
        .map(|file| file.path.display().to_string())
        .collect();
    ensure!(stale.is_empty(), "out of date, run `cargo codegen`: {}", stale.join(", "));
    Ok(())
}
