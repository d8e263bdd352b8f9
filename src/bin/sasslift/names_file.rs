//! The file of `--names`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sasslift::container::{Symbol, Symbols};
use serde::Deserialize;

use crate::{files, json};

/// A version, beside the keys of [`Symbols`]. Flattening those would lose the places of errors.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object of names")]
struct NamesFile {
    #[serde(rename = "version")]
    _version: u32,
    inputs: Vec<Symbol>,
    outputs: Vec<Symbol>,
    uniform_blocks: Vec<Symbol>,
    storage_blocks: Vec<Symbol>,
    samplers: Vec<Symbol>,
    images: Vec<Symbol>,
}

pub(crate) fn read(path: &Path) -> Result<Symbols> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object of names")]
    struct Versioned {
        version: Option<u32>,
    }
    let parse = || {
        let text = files::read_text(path)?;
        // First, because another version may have other keys.
        ensure!(json::parse::<Versioned>(&text)?.version == Some(1), "expected `\"version\": 1`");
        let (file, mut names) = (json::parse::<NamesFile>(&text)?, Symbols::default());
        (names.inputs, names.outputs) = (file.inputs, file.outputs);
        (names.uniform_blocks, names.storage_blocks) = (file.uniform_blocks, file.storage_blocks);
        (names.samplers, names.images) = (file.samplers, file.images);
        Ok(names)
    };
    parse().with_context(|| files::label(path))
}
