//! Lists the files below a folder.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::Result;
use file_id::get_file_id;
use walkdir::{DirEntry, WalkDir};

use crate::input::is_named_as_shader;

/// How a file came to be in a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It is on the command line.
    Named,
    /// It turned up in a folder, and so need not be a shader.
    Found,
    /// It turned up, and is only counted: a pipe, a device, a link to nothing, or a second way to
    /// a folder.
    Passed,
}

/// Everything below `root` but `out_dir`, by name. Links to folders are followed last and each
/// folder is listed once, so that links neither multiply files nor rename those that need none.
pub(crate) fn list(root: &Path, out_dir: &Path) -> Result<Vec<(PathBuf, Origin)>> {
    let out_dir = get_file_id(out_dir).ok();
    let by_name = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let (mut files, mut listed) = (Vec::new(), HashSet::new());
    let mut folders = VecDeque::from([root.to_owned()]);
    while let Some(folder) = folders.pop_front() {
        let id = get_file_id(&folder).ok();
        if folder != root && id.is_some() && id == out_dir
            || id.is_some_and(|id| !listed.insert(id))
        {
            files.push((folder, Origin::Passed));
            continue;
        }
        let mut entries = WalkDir::new(&folder).sort_by(by_name).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            let (kind, path) = match entry {
                Ok(entry) => (entry.file_type(), entry.into_path()),
                // What cannot be listed fails in its turn, without stopping the rest.
                Err(error) => {
                    files.push((error.path().map(Path::to_owned).ok_or(error)?, Origin::Found));
                    continue;
                }
            };
            if kind.is_dir() {
                let id = get_file_id(&path);
                if id.is_ok_and(|id| Some(id) == out_dir || !listed.insert(id)) {
                    entries.skip_current_dir();
                }
            } else if kind.is_file() || path.is_file() {
                files.push((path, Origin::Found));
            } else if path.is_dir() {
                folders.push_back(path);
            } else {
                let is_lost_shader = is_named_as_shader(&path) && !path.exists();
                files.push((path, if is_lost_shader { Origin::Found } else { Origin::Passed }));
            }
        }
    }
    Ok(files)
}
