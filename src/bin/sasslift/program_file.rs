//! Writes a Maxwell program as its driver loads it.

use std::path::Path;

use anyhow::Result;
use sasslift::Shader;
use sasslift::container::Driver;

use crate::input::nvn_pair_names;
use crate::output::Writer;

/// Writes DKSH for deko3d. For NVN it writes two files if `path` has the customary name of one of
/// them, and else one that holds both sections.
pub(crate) fn write_program(writer: &Writer<'_>, shader: &Shader<'_>, path: &Path) -> Result<()> {
    match nvn_pair_names(path).filter(|_| shader.driver == Driver::Nvn) {
        Some((control, code)) => {
            let sections = shader.to_nvn()?;
            writer.write_all(&[(&control, &sections.control), (&code, &sections.code)], None)
        }
        None => writer.write(path, &shader.to_file()?),
    }
}
