//! The preprocessor's options: `-I` and `-D`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use sasslift::source::{IncludeRequest, IncludedFile};

use crate::files;

/// What the preprocessor is told.
#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Preprocessing {
    /// A folder in which `#include` looks, after the including file's own
    #[arg(short = 'I', long = "include-dir", value_name = "FOLDER")]
    include_dirs: Vec<PathBuf>,
    /// Defines a macro, as 1 if no value is given
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
    defines: Vec<String>,
}

impl Preprocessing {
    /// Each macro's name and body.
    pub(crate) fn defines(&self) -> Vec<(&str, &str)> {
        self.defines.iter().map(|define| define.split_once('=').unwrap_or((define, "1"))).collect()
    }

    /// Answers an `#include`.
    pub(crate) fn include(&self, request: IncludeRequest<'_>) -> Result<IncludedFile, String> {
        let beside = Path::new(request.includer).parent().filter(|_| request.is_quoted);
        for folder in beside.into_iter().chain(self.include_dirs.iter().map(PathBuf::as_path)) {
            let path = folder.join(request.path);
            // A device or a pipe might never end.
            match std::fs::canonicalize(&path)
                .and_then(|real| Ok((real.metadata()?.is_file(), real)))
            {
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(error) => return Err(error.to_string()),
                Ok((false, _)) => return Err("it is not a file".to_owned()),
                Ok((true, real)) => {
                    let text = files::read_text(&real).map_err(|it| it.to_string())?;
                    return Ok(IncludedFile { name: shortened(&real).display().to_string(), text });
                }
            }
        }
        Err("there is no such file; name its folder with `-I`".to_owned())
    }
}

/// A real path from the current folder, if it lies there. Each file thus has one name.
fn shortened(real: &Path) -> &Path {
    std::fs::canonicalize(".").ok().and_then(|here| real.strip_prefix(here).ok()).unwrap_or(real)
}
