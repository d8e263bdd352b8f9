//! What the name of a file says about it.

use std::path::{Path, PathBuf};

use sasslift::Stage;

/// How the name of an NVN code section ends, if it has a name of its own before that.
pub(crate) const NVN_CODE_ENDING: &str = "_bytecode.bin";
/// The endings of the two file names of an NVN pair: control, then code.
const NVN_PAIR_NAMES: [(&str, &str); 2] =
    [("_control.bin", NVN_CODE_ENDING), ("control.bin", "program.bin")];
/// In a folder, files with these extensions are shaders even if they are too damaged to tell.
const SHADER_EXTENSIONS: [&str; 6] = ["dksh", "bnsh", "bfsha", "ash", "sass", "ir"];

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn is_named_as_shader(path: &Path) -> bool {
    SHADER_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// The stage in the name of one of yuzu's dumps: `PIPELINE_XX_SHADER.ash`.
pub(super) fn stage_of_yuzu_dump(path: &Path) -> Option<Stage> {
    let name = path.file_stem().filter(|_| has_extension(path, "ash"))?.to_str()?;
    name.split('_').find_map(|part| match part {
        "VA" | "VB" => Some(Stage::Vertex),
        "TC" => Some(Stage::TessellationControl),
        "TE" => Some(Stage::TessellationEvaluation),
        "GS" => Some(Stage::Geometry),
        "FS" => Some(Stage::Fragment),
        "CS" => Some(Stage::Compute),
        _ => None,
    })
}

/// The control and code files of an NVN pair, if `path` has the customary name of either.
pub(crate) fn nvn_pair_names(path: &Path) -> Option<(PathBuf, PathBuf)> {
    named_pairs(path).next()
}

/// The NVN pair that `path` belongs to by its name, if both files are there.
pub(crate) fn nvn_pair_paths(path: &Path) -> Option<(PathBuf, PathBuf)> {
    named_pairs(path).find(|(control, code)| control.is_file() && code.is_file())
}

fn named_pairs(path: &Path) -> impl Iterator<Item = (PathBuf, PathBuf)> {
    NVN_PAIR_NAMES.into_iter().filter_map(|(control, code)| {
        let name = path.file_name()?.to_str()?;
        let stem = name.strip_suffix(control).or(name.strip_suffix(code))?;
        Some([control, code].map(|ending| path.with_file_name(format!("{stem}{ending}"))).into())
    })
}
