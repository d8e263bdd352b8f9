//! Reads input files, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

use crate::json;
use crate::terminal::escaped;

pub(crate) const STANDARD_STREAM: &str = "-";

/// How much of a file is read before deciding whether it can be a shader.
const HEAD_SIZE: u64 = 1 << 20;

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new(STANDARD_STREAM)
}

/// What an input is called.
pub(crate) fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// What to call an input in messages.
pub(crate) fn label(path: &Path) -> String {
    escaped(name(path))
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_if(path, |_| true)
}

/// Reads a file. Of a long one whose head is not `wanted`, it reads the head alone.
pub(crate) fn read_if(path: &Path, wanted: impl FnOnce(&[u8]) -> bool) -> io::Result<Vec<u8>> {
    let (mut file, size): (Box<dyn Read>, u64) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    let mut bytes = Vec::with_capacity(size.min(HEAD_SIZE) as usize);
    if file.by_ref().take(HEAD_SIZE).read_to_end(&mut bytes)? as u64 == HEAD_SIZE && wanted(&bytes)
    {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 after a byte order mark. Every kind of line end becomes `\n`.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    read(path).map(|bytes| decode_text(&bytes))
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let parse = || json::parse(&read_text(path)?);
    parse().with_context(|| label(path))
}
