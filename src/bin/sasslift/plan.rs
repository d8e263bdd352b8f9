//! Lists a batch's files, and gives each its own place under the output folder.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use crate::files;
use crate::folders::{self, Origin};
use crate::input::{InputArgs, Selected, Source, StageName, nvn_pair_paths};
use crate::output::comparable;
use crate::source_file::{is_named_as_source, stage_in_extension};

/// One input file of a batch.
pub(crate) struct Planned {
    pub(crate) path: PathBuf,
    origin: Origin,
    /// Its outputs' path in the output folder, up to their extensions.
    stem: PathBuf,
}

impl Planned {
    /// Its contents, unless it turned up in a folder and is no shader.
    pub(crate) fn read(&self, input: &InputArgs) -> Result<Option<Source>> {
        match self.origin {
            Origin::Named => input.read(&self.path).map(Some),
            Origin::Found => input.read_found(&self.path),
            Origin::Passed => Ok(None),
        }
    }

    /// Whether it is on the command line.
    pub(crate) fn is_named(&self) -> bool {
        self.origin == Origin::Named
    }

    fn is_foreign(&self, input: &InputArgs) -> bool {
        self.origin != Origin::Named && self.read(input).is_ok_and(|source| source.is_none())
    }

    fn is_source(&self, input: &InputArgs) -> bool {
        // A stream could not be read again.
        is_named_as_source(&self.path)
            && self.path.is_file()
            && matches!(self.read(input), Ok(Some(Source::Text(_))))
    }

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
    let mut normal = PathBuf::new();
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
    let mut planned: Vec<Planned> = Vec::new();
    let mut root: Option<PathBuf> = None;
    for path in paths {
        let named = if files::is_standard_stream(path) { Path::new("stdin") } else { path };
        let mut folder = normalize(named)?;
        if path.is_dir() {
            planned.extend(folders::list(path, out_dir)?.into_iter().map(|(found, origin)| {
                let stem = folder.join(found.strip_prefix(path).unwrap_or(&found));
                Planned { path: found, origin, stem }
            }));
        } else {
            planned.push(Planned {
                path: path.clone(),
                origin: Origin::Named,
                stem: folder.clone(),
            });
            folder.pop();
        }
        let root = root.get_or_insert_with(|| folder.clone());
        while !folder.starts_with(&*root) && root.pop() {}
    }

    // Paths are hashed as plain text, which costs far less. These are normalized, so it is the same.
    let mut seen: HashSet<OsString> = HashSet::with_capacity(planned.len());
    planned.retain(|file| seen.insert(file.stem.clone().into()));
    // A control section is opened together with its code section.
    planned.retain(|file| {
        nvn_pair_paths(&file.stem)
            .is_none_or(|(control, code)| control != file.stem || !seen.contains(code.as_os_str()))
    });
    drop(seen);

    let root_depth = root.map_or(0, |root| root.components().count());
    for file in &mut planned {
        let below_root = file.stem.components().skip(root_depth);
        file.stem = below_root.filter(|part| matches!(part, Component::Normal(_))).collect();
    }
    if input.takes_source {
        pass_over_companions(&mut planned, input);
    }
    drop_extensions(&mut planned, input);
    Ok(planned)
}

/// In a folder, an `x.glsl` beside a shader `x.dksh` or `x` is that one's source or its output.
fn pass_over_companions(planned: &mut [Planned], input: &InputArgs) {
    let is_glsl =
        |file: &Planned| file.stem.extension().is_some_and(|it| it.eq_ignore_ascii_case("glsl"));
    if !planned.iter().any(is_glsl) {
        return;
    }
    let mut shaders: HashMap<PathBuf, Vec<usize>> = HashMap::new();
    for (place, file) in planned.iter().enumerate().filter(|(_, file)| !is_glsl(file)) {
        shaders.entry(file.stem.clone()).or_default().push(place);
        if !is_named_as_source(&file.path) {
            shaders.entry(file.stem.with_extension("")).or_default().push(place);
        }
    }
    for place in 0..planned.len() {
        if planned[place].origin == Origin::Found && is_glsl(&planned[place]) {
            let short = planned[place].stem.with_extension("");
            let names = before_program_number(&short).map(PathBuf::from).into_iter().chain([short]);
            if names
                .filter_map(|name| shaders.get(&name))
                .flatten()
                .any(|&other| !planned[other].is_foreign(input))
            {
                planned[place].origin = Origin::Passed;
            }
        }
    }
}

/// Drops each stem's extension, except where nothing else tells two shaders' outputs apart.
fn drop_extensions(planned: &mut [Planned], input: &InputArgs) {
    let mut namesakes: HashMap<OsString, Vec<&mut Planned>> = HashMap::with_capacity(planned.len());
    for file in planned {
        namesakes
            .entry(comparable(file.stem.with_extension("").as_os_str()))
            .or_default()
            .push(file);
    }
    // A name can only be taken by a file whose own short name is shorter, so those choose first.
    let mut namesakes: Vec<_> = namesakes.into_iter().collect();
    namesakes.sort_unstable_by_key(|(short, _)| short.len());
    let mut taken: HashMap<OsString, (&Path, OnceCell<bool>)> =
        HashMap::with_capacity(namesakes.len());
    for (short, mut files) in namesakes {
        let numbered = before_program_number(Path::new(&short)).and_then(|stem| taken.get(&stem));
        let is_free = !taken.contains_key(&short)
            && !numbered.is_some_and(|(path, several)| {
                *several.get_or_init(|| input.has_several_programs(path))
            });
        if files.len() > 1 || !is_free {
            files.retain(|file| !file.is_foreign(input));
        }
        // `x.frag` keeps its stage, so that its output's name does not depend on whether there is an `x.vert`.
        if let ([only], true) = (files.as_mut_slice(), is_free)
            && !(stage_in_extension(&only.path).is_some() && only.is_source(input))
        {
            only.stem.set_extension("");
        }
        for file in files {
            taken.insert(comparable(file.stem.as_os_str()), (&file.path, OnceCell::new()));
        }
    }
}

/// For a name like those of a file's several outputs, such as `menu.0.vert`, that file's stem.
fn before_program_number(name: &Path) -> Option<OsString> {
    StageName::from_str(name.extension()?.to_str()?, false).ok()?;
    let numbered = name.with_extension("");
    numbered.extension()?.to_str()?.parse::<usize>().ok()?;
    Some(numbered.with_extension("").into())
}
