//! Small shaders, each beside its reviewed translations. `NAME.STAGE.sass` has `NAME.STAGE.EXTENSION`
//! for each target. With `SASSLIFT_UPDATE_SNAPSHOTS` set, the tests write what they would compare.

use std::fs;
use std::path::{Path, PathBuf};

use sasslift::{Code, Compiler, Options, Shader};

/// The assembly of each shader.
pub fn shaders() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "sass"));
    files.sort();
    assert!(files.len() >= 12, "some shaders are missing");
    files
}

pub fn translate(shader: &Path, options: &Options) -> sasslift::Result<Code> {
    let file = sasslift::maxwell::assemble(&fs::read_to_string(shader).unwrap()).unwrap();
    Ok(Compiler::new().translate(&Shader::parse(&file)?, &(), options)?.code)
}

/// Compares each shader's snapshot with what `make` gives for it.
pub fn check(extension: &str, make: impl Fn(&Path) -> String) {
    let mut stale = Vec::new();
    for shader in shaders() {
        let (snapshot, text) = (shader.with_extension(extension), make(&shader));
        if std::env::var_os("SASSLIFT_UPDATE_SNAPSHOTS").is_some() {
            fs::write(&snapshot, text).unwrap();
        } else if fs::read_to_string(&snapshot).ok() != Some(text) {
            stale.push(snapshot);
        }
    }
    assert!(
        stale.is_empty(),
        "run again with SASSLIFT_UPDATE_SNAPSHOTS=1, and review the changes to {stale:#?}"
    );
}
