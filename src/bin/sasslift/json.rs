//! Reads JSON with errors that say where, and writes JSON that is safe to show on a terminal.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::terminal::{self, escaped};

/// An error gives the line, and for a wrong value its key.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    // Syntax first, because the library also calls it bad syntax when a name is of another type.
    serde_json::from_str::<IgnoredAny>(text)
        .map_err(|error| anyhow!("not valid JSON: {error}{}", hint(text, &error)))?;
    let mut reader = serde_json::Deserializer::from_str(text);
    serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let (fault, key) = (error.inner().to_string(), error.path());
        let fault = match fault.strip_prefix("expected value") {
            Some(place) => format!("invalid type: expected a name in quotes{place}"),
            None => fault,
        };
        anyhow!(escaped(if key.iter().len() == 0 { fault } else { format!("{fault}, in `{key}`") }))
    })
}

/// What people type that JSON lacks, by the text at a syntax error.
fn hint(text: &str, error: &serde_json::Error) -> &'static str {
    let earlier = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = earlier.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, rest) = text.as_bytes().split_at(offset.min(text.len()));
    match (before.last(), rest) {
        (_, [b'/', b'/' | b'*', ..] | [b'#', ..]) => "; it has no comments",
        (Some(b'0'), [b'x' | b'X', ..]) => "; its numbers are decimal",
        (_, [b'}' | b']', ..]) if before.trim_ascii_end().ends_with(b",") => {
            "; it allows no comma before a closing bracket"
        }
        _ => "",
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut json = Vec::new();
    write_json(&mut json, value)?;
    Ok(json)
}

pub(crate) fn write_json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(Escaping(&mut out), value)?;
    out.write_all(b"\n")
}

/// Escapes the control characters that JSON allows in strings. It is given whole characters.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|&byte| byte <= b'~') {
            return self.0.write(bytes);
        }
        for character in String::from_utf8_lossy(bytes).chars() {
            if terminal::is_control(character) {
                write!(self.0, "\\u{:04x}", u32::from(character))?;
            } else {
                write!(self.0, "{character}")?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
