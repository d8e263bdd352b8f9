//! Lists a batch's files, and gives each its own place under the output folder.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use crate::files;
use crate::input::{InputArgs, Selected, nvn_pair_paths};

/// One input file of a batch.
pub(crate) struct Planned {
    pub(crate) path: PathBuf,
    /// Whether it turned up in a folder, and so need not be a shader.
    pub(crate) found: bool,
    /// Its outputs' path in the output folder, up to their extensions.
    stem: PathBuf,
}

impl Planned {
    /// Where the output for one of the file's programs goes.
    pub(crate) fn output(&self, folder: &Path, program: &Selected<'_>, extension: &str) -> PathBuf {
        let mut path: OsString = folder.join(&self.stem).into();
        if let Some((number, stage)) = program.number.zip(program.stage()) {
            path.push(format!(".{number}.{}", stage.abbreviation()));
        }
        path.push(format!(".{extension}"));
        path.into()
    }
}

/// An absolute path with no `..`, which could otherwise lead out of the output folder.
fn normalize(path: &Path) -> Result<PathBuf> {
    let mut normal: PathBuf = PathBuf::new();
    for component in path::absolute(path)?.components() {
        match component {
            Component::ParentDir => drop(normal.pop()),
            _ => normal.push(component),
        }
    }
    Ok(normal)
}

/// The files that `paths` name or hold. Outputs mirror their layout below the folder that they share.
pub(crate) fn plan(paths: &[PathBuf], input: &InputArgs, out_dir: &Path) -> Result<Vec<Planned>> {
    let out_dir: PathBuf = normalize(out_dir)?;
    let mut planned: Vec<Planned> = Vec::new();
    let mut root: Option<PathBuf> = None;
    for path in paths {
        let named: &Path = if files::is_standard_stream(path) { Path::new("stdin") } else { path };
        let mut folder: PathBuf = normalize(named)?;
        if path.is_dir() {
            list_folder(path, &folder, &out_dir, &mut planned)?;
        } else {
            planned.push(Planned { path: path.clone(), found: false, stem: folder.clone() });
            folder.pop();
        }
        let root: &mut PathBuf = root.get_or_insert_with(|| folder.clone());
        while !folder.starts_with(&*root) && root.pop() {}
    }

    // Paths are hashed as plain text, which costs far less. These are normalized, so it is the same.
    let mut seen: HashSet<OsString> = HashSet::with_capacity(planned.len());
    planned.retain(|file: &Planned| seen.insert(file.stem.clone().into()));
    // A control section is opened together with its code section.
    planned.retain(|file: &Planned| {
        nvn_pair_paths(&file.stem)
            .is_none_or(|(control, code)| control != file.stem || !seen.contains(code.as_os_str()))
    });
    drop(seen);

    let root_depth: usize = root.map_or(0, |root: PathBuf| root.components().count());
    for file in &mut planned {
        let below_root = file.stem.components().skip(root_depth);
        file.stem = below_root
            .filter(|part: &Component<'_>| matches!(part, Component::Normal(_)))
            .collect();
    }
    drop_extensions(&mut planned, input);
    Ok(planned)
}

/// Drops each stem's extension, except where nothing else tells two shaders apart.
fn drop_extensions(planned: &mut [Planned], input: &InputArgs) {
    let mut namesakes: HashMap<OsString, Vec<&mut Planned>> = HashMap::with_capacity(planned.len());
    for file in planned {
        namesakes.entry(file.stem.with_extension("").into()).or_default().push(file);
    }
    for (short, mut files) in namesakes {
        if files.len() > 1 {
            files.retain(|file: &&mut Planned| !(file.found && input.is_foreign(&file.path)));
        }
        if let [only] = files.as_mut_slice() {
            only.stem = short.into();
        }
    }
}

fn list_folder(
    folder: &Path,
    absolute: &Path,
    out_dir: &Path,
    planned: &mut Vec<Planned>,
) -> Result<()> {
    let absolute_of =
        |path: &Path| -> PathBuf { absolute.join(path.strip_prefix(folder).unwrap_or(path)) };
    let by_name = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let is_input =
        |entry: &DirEntry| entry.file_type().is_file() || absolute_of(entry.path()) != out_dir;
    for entry in
        WalkDir::new(folder).sort_by(by_name).min_depth(1).into_iter().filter_entry(is_input)
    {
        // What cannot be listed is planned all the same, to fail in its turn without stopping the rest.
        let path: PathBuf = match entry {
            Ok(entry) if entry.file_type().is_file() || entry.path().is_file() => entry.into_path(),
            Ok(_) => continue,
            Err(error) => error.path().map(Path::to_owned).ok_or(error)?,
        };
        planned.push(Planned { stem: absolute_of(&path), path, found: true });
    }
    Ok(())
}
