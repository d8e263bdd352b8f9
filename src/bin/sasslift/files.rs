//! Reads and writes whole files, where `-` is standard input or output.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) const STANDARD_STREAM: &str = "-";

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new(STANDARD_STREAM)
}

/// What to call an input in messages.
pub(crate) fn label(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !is_standard_stream(path) {
        return fs::read(path);
    }
    let mut bytes: Vec<u8> = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 after a byte order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text: String = decode_text(&read(path).with_context(|| label(path))?);
    serde_json::from_str(&text).map_err(|error: serde_json::Error| {
        let fault: &str = if error.is_data() { "" } else { "not valid JSON: " };
        anyhow!("{}: {fault}{error}", label(path))
    })
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut json: Vec<u8> = serde_json::to_vec_pretty(value)?;
    json.push(b'\n');
    Ok(json)
}

pub(crate) fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout: io::StdoutLock<'_> = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).context("cannot write to standard output")
}

/// Writes outputs whole or not at all, and never over an input.
pub(crate) struct Writer<'a> {
    inputs: Vec<&'a Path>,
    /// Resolved only once some output turns out to exist already.
    resolved_inputs: std::sync::OnceLock<std::collections::HashSet<PathBuf>>,
}

impl<'a> Writer<'a> {
    pub(crate) fn protecting(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        Self { inputs: inputs.into_iter().collect(), resolved_inputs: Default::default() }
    }

    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_all(&[(path, bytes)], None)
    }

    /// Writes files that belong together: none appears unless all could be prepared. Those
    /// that go beside the folder `staging` are prepared in it.
    pub(crate) fn write_all(
        &self,
        outputs: &[(&Path, &[u8])],
        staging: Option<&Path>,
    ) -> Result<()> {
        let failure = |path: &Path| -> String { format!("cannot write {}", path.display()) };
        let mut drafts: Vec<Option<Draft>> = Vec::new();
        for &(path, bytes) in outputs {
            drafts.push(self.prepare(path, bytes, staging).with_context(|| failure(path))?);
        }
        for (&(path, bytes), draft) in outputs.iter().zip(drafts) {
            match draft {
                Some(draft) => draft.publish().with_context(|| failure(path))?,
                None if is_standard_stream(path) => print(bytes)?,
                None => fs::write(path, bytes).with_context(|| failure(path))?,
            }
        }
        Ok(())
    }

    /// A draft of the file, or `None` for what cannot be replaced: a stream, a device or a link.
    fn prepare(&self, path: &Path, bytes: &[u8], staging: Option<&Path>) -> Result<Option<Draft>> {
        if is_standard_stream(path) {
            return Ok(None);
        }
        match fs::symlink_metadata(path) {
            Ok(_) if self.is_input(path) => bail!("it is one of the inputs"),
            Ok(existing) if existing.is_dir() => bail!("it is a folder"),
            Ok(existing) if !existing.is_file() => Ok(None),
            _ => Ok(Some(Draft::new(path, bytes, staging)?)),
        }
    }

    fn is_input(&self, path: &Path) -> bool {
        let inputs = self
            .resolved_inputs
            .get_or_init(|| self.inputs.iter().flat_map(fs::canonicalize).collect());
        fs::canonicalize(path).is_ok_and(|path: PathBuf| inputs.contains(&path))
    }
}

/// How the names of temporary files and folders start.
pub(crate) const DRAFT_PREFIX: &str = ".sasslift-";

/// A file under a temporary name, near its final one. It is removed unless it is published.
struct Draft {
    temporary: Option<PathBuf>,
    destination: PathBuf,
}

impl Draft {
    fn new(destination: &Path, bytes: &[u8], staging: Option<&Path>) -> io::Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number: usize = COUNT.fetch_add(1, Ordering::Relaxed);
        let name: String = format!("{DRAFT_PREFIX}{}-{number}", std::process::id());
        // Any other folder may be on another file system.
        let temporary: PathBuf =
            match staging.filter(|folder| folder.parent() == destination.parent()) {
                Some(folder) => folder.join(name),
                None => destination.with_file_name(name),
            };
        let mut file: fs::File = fs::File::create_new(&temporary)?;
        let draft: Self = Self { temporary: Some(temporary), destination: destination.to_owned() };
        file.write_all(bytes)?;
        Ok(draft)
    }

    fn publish(mut self) -> io::Result<()> {
        if let Some(temporary) = &self.temporary {
            fs::rename(temporary, &self.destination)?;
        }
        self.temporary = None;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(temporary) = &self.temporary {
            let _: io::Result<()> = fs::remove_file(temporary);
        }
    }
}
