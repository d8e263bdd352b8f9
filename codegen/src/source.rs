//! Reading RON spec files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// The text of a spec file, with the name that messages call it by.
#[derive(Clone, Debug)]
pub struct SpecFile {
    /// Its path from the repository's root.
    pub name: String,
    /// Its contents.
    pub text: String,
}

impl SpecFile {
    /// Reads the file `name` under `root`.
    pub fn read(root: &Path, name: &str) -> Result<Self> {
        let text = fs::read_to_string(root.join(name)).with_context(|| name.to_owned())?;
        Ok(Self { name: name.to_owned(), text })
    }

    /// Reads every `.ron` file directly in `folder`, in the order of their names.
    pub fn read_folder(root: &Path, folder: &str) -> Result<Vec<Self>> {
        Self::read_all(root, folder, "ron")
    }

    /// The same, for the files with another extension.
    pub fn read_all(root: &Path, folder: &str, wanted: &str) -> Result<Vec<Self>> {
        let mut names: Vec<String> = Vec::new();
        for entry in fs::read_dir(root.join(folder)).with_context(|| folder.to_owned())? {
            let name: PathBuf = entry?.file_name().into();
            if name.extension().is_some_and(|extension| extension == wanted) {
                names.push(format!("{folder}/{}", name.display()));
            }
        }
        names.sort();
        names.iter().map(|name| Self::read(root, name)).collect()
    }

    /// Deserializes the file. Optional fields need no `Some(...)`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str(&self.text)
            .with_context(|| self.name.clone())
    }
}
