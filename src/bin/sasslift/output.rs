//! Writes outputs whole or not at all, and never over an input or each other. `-` is standard output.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, anyhow, bail, ensure};
use file_id::{FileId, get_file_id};

use crate::drafts::Draft;
use crate::files::is_standard_stream;
use crate::input::nvn_pair_paths;
use crate::terminal::escaped;

/// The most symbolic links that are followed to an output, as on Linux.
const MAX_LINKS: usize = 40;

/// Writes to standard output what `fill` makes, as it comes.
pub(crate) fn print(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    stream(io::stdout().lock(), fill).context("cannot write to standard output")
}

fn stream(out: impl Write, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    fill(&mut out).and_then(|()| out.flush())
}

fn cannot_write(path: &Path) -> String {
    if is_standard_stream(path) {
        "cannot write to standard output".to_owned()
    } else {
        format!("cannot write {}", escaped(path.display()))
    }
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", escaped(folder.display())))
}

/// A name as the platform's usual file system compares it.
pub(crate) fn comparable(name: &OsStr) -> OsString {
    if cfg!(any(windows, target_os = "macos")) {
        name.to_string_lossy().to_lowercase().into()
    } else {
        name.to_owned()
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Which regular file `path` leads to, if any.
fn regular_file(path: &Path) -> Option<FileId> {
    get_file_id(path).ok().filter(|_| path.is_file())
}

/// Where the symbolic links from `path` end, unless they pass through an open file's descriptor.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        if path.starts_with("/dev") || path.starts_with("/proc") {
            break;
        }
        path = folder_of(&path).join(target);
    }
    None
}

/// Something that only one output may have, by whatever path it is reached.
#[derive(PartialEq, Eq, Hash)]
enum Claim {
    StandardOutput,
    /// A name in a folder.
    Name(FileId, OsString),
    /// A file that is written in place.
    Contents(FileId),
}

/// Where one output goes.
pub(crate) enum Place {
    StandardOutput,
    /// A device, a pipe or a descriptor, which cannot be replaced.
    Through(PathBuf),
    /// A file that a draft becomes, with the permissions of the one that it replaces.
    File(PathBuf, Option<fs::Permissions>),
}

impl Place {
    /// Writes what `fill` makes, as it comes.
    pub(crate) fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match self {
            Self::StandardOutput => print(fill),
            Self::Through(path) => File::create(path)
                .and_then(|file| stream(file, fill))
                .with_context(|| cannot_write(path)),
            Self::File(path, permissions) => {
                let draft = draft(path, permissions, None, |file| stream(file, fill))?;
                publish([(&draft, path.as_path())])
            }
        }
    }
}

fn draft(
    path: &Path,
    permissions: &Option<fs::Permissions>,
    staging: Option<&Path>,
    fill: impl FnOnce(&File) -> io::Result<()>,
) -> Result<Draft> {
    // Any other folder may be on another file system.
    let staging = staging.filter(|staging| staging.parent() == path.parent());
    let write = || -> io::Result<Draft> {
        let (draft, file) = Draft::file_in(staging.unwrap_or(folder_of(path)))?;
        if let Some(permissions) = permissions {
            // Some file systems have none to set.
            let _ = file.set_permissions(permissions.clone());
        }
        fill(&file).map(|()| draft)
    };
    write().with_context(|| cannot_write(path))
}

fn publish<'a>(renames: impl IntoIterator<Item = (&'a Draft, &'a Path)>) -> Result<()> {
    Draft::publish(renames).map_err(|(path, error)| anyhow!(error).context(cannot_write(path)))
}

/// Gives out the places of one run's outputs.
pub(crate) struct Writer<'a> {
    inputs: Vec<&'a Path>,
    /// Looked up only once some output turns out to exist already.
    input_files: OnceLock<HashSet<FileId>>,
    claims: Mutex<HashSet<Claim>>,
}

impl<'a> Writer<'a> {
    /// No output will replace any of `inputs`, or the other half of an NVN pair among them.
    pub(crate) fn protecting(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let inputs = inputs.into_iter().collect();
        Self { inputs, input_files: OnceLock::new(), claims: Mutex::default() }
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
        let places: Vec<Place> =
            outputs.iter().map(|(path, _)| self.claim(path)).collect::<Result<_>>()?;
        let (mut drafts, mut streams) = (Vec::new(), Vec::new());
        for (place, &(_, bytes)) in places.iter().zip(outputs) {
            match place {
                Place::File(path, permissions) => {
                    let draft =
                        draft(path, permissions, staging, |mut file| file.write_all(bytes))?;
                    drafts.push((draft, path.as_path()));
                }
                _ => streams.push((place, bytes)),
            }
        }
        let streamed =
            streams.iter().try_for_each(|(place, bytes)| place.write(|out| out.write_all(bytes)));
        // A reader that stops early is no fault, so the files must still appear.
        if streamed.as_ref().err().is_none_or(is_closed_pipe) {
            publish(drafts.iter().map(|(draft, path)| (draft, *path)))?;
        }
        streamed
    }

    /// Reserves the place that `path` leads to.
    pub(crate) fn claim(&self, path: &Path) -> Result<Place> {
        self.find_place(path).with_context(|| cannot_write(path))
    }

    fn find_place(&self, path: &Path) -> Result<Place> {
        if is_standard_stream(path) {
            self.reserve(Claim::StandardOutput)?;
            self.reserve_contents(Path::new("/dev/stdout"))?;
            return Ok(Place::StandardOutput);
        }
        let (mut file, mut permissions) = (path.to_owned(), None);
        if fs::symlink_metadata(path).is_ok() {
            let existing = fs::metadata(path).ok();
            let is_special = existing.as_ref().is_some_and(|existing| !existing.is_file());
            ensure!(!existing.as_ref().is_some_and(fs::Metadata::is_dir), "it is a folder");
            let Some(target) = follow_links(path).filter(|_| !is_special) else {
                self.reserve_contents(path)?;
                return Ok(Place::Through(file));
            };
            if let Ok(id) = get_file_id(path) {
                self.refuse_input(id)?;
            }
            (file, permissions) = (target, existing.map(|existing| existing.permissions()));
        }
        let Some(name) = file.file_name() else { bail!("it is a folder") };
        self.reserve(Claim::Name(get_file_id(folder_of(&file))?, comparable(name)))?;
        Ok(Place::File(file, permissions))
    }

    /// Reserves the regular file, if any, behind a stream.
    fn reserve_contents(&self, stream: &Path) -> Result<()> {
        let Some(id) = regular_file(stream) else { return Ok(()) };
        self.refuse_input(id)?;
        self.reserve(Claim::Contents(id))?;
        match fs::canonicalize(stream).as_deref().map(|file| (folder_of(file), file.file_name())) {
            Ok((folder, Some(name))) => {
                self.reserve(Claim::Name(get_file_id(folder)?, comparable(name)))
            }
            _ => Ok(()),
        }
    }

    fn reserve(&self, claim: Claim) -> Result<()> {
        let is_first = self.claims.lock().unwrap_or_else(PoisonError::into_inner).insert(claim);
        ensure!(is_first, "another output is the same file, and the two need different places");
        Ok(())
    }

    fn refuse_input(&self, id: FileId) -> Result<()> {
        let inputs = self.input_files.get_or_init(|| {
            let pairs = self.inputs.iter().filter_map(|path| nvn_pair_paths(path));
            let named = self.inputs.iter().map(|&path| match is_standard_stream(path) {
                true => Path::new("/dev/stdin"),
                false => path,
            });
            let halves = pairs.flat_map(<[PathBuf; 2]>::from).flat_map(get_file_id);
            named.flat_map(get_file_id).chain(halves).collect()
        });
        ensure!(!inputs.contains(&id), "it is one of the inputs");
        Ok(())
    }
}

/// A reader such as `head` may stop early, and that is no fault.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
