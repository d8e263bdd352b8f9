//! Writes a Maxwell program as its driver loads it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sasslift::Shader;
use sasslift::container::Driver;

use crate::input::{has_extension, nvn_pair_names};
use crate::output::Writer;

/// The files that hold `shader` for an output called `path`. A name that is customary for DKSH or
/// for half of an NVN pair gets that; any other gets the driver's one file.
pub(crate) fn program_files(shader: &Shader<'_>, path: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    Ok(match nvn_pair_names(path).filter(|_| shader.driver == Driver::Nvn) {
        Some((control, code)) => {
            let sections = shader.to_nvn()?;
            vec![(code, sections.code), (control, sections.control)]
        }
        None if has_extension(path, "dksh") => vec![(path.to_owned(), shader.to_dksh())],
        None => vec![(path.to_owned(), shader.to_file()?)],
    })
}

pub(crate) fn write_program(writer: &Writer<'_>, shader: &Shader<'_>, path: &Path) -> Result<()> {
    let files = program_files(shader, path)?;
    let outputs: Vec<_> = files.iter().map(|(path, bytes)| (path.as_path(), &bytes[..])).collect();
    writer.write_all(&outputs, None)
}
