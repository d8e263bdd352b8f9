//! Which files are source, and for what stage.

use std::path::Path;

use anyhow::{Context, Result};
use sasslift::Stage;
use sasslift::container::Driver;
use sasslift::source::{self, Language};

use crate::files;

/// Why a source cannot be compiled or checked.
pub(crate) const NO_STAGE: &str =
    "its name gives no stage: call it `x.frag` or the like, or pass `--stage`";

/// A source file in memory.
pub(crate) struct SourceFile {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) language: Language,
    /// What `--stage` says, or else its name.
    pub(crate) stage: Option<Stage>,
    pub(crate) driver: Driver,
}

/// The stage that a file's extension is a word for.
pub(crate) fn stage_in_extension(path: &Path) -> Option<Stage> {
    source::stage_of(Path::new(path.extension()?))
}

/// Whether it is called `x.glsl`, `x.sksl`, `x.frag` or the like.
pub(crate) fn is_named_as_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("glsl")
        || Language::of(path) == Language::Sksl
        || stage_in_extension(path).is_some()
}

/// Machine code and containers have zero bytes, and text has them only in UTF-16.
pub(crate) fn is_text(bytes: &[u8]) -> bool {
    let is_utf16 = |(encoding, _)| {
        encoding != encoding_rs::UTF_8 && files::decode_text(bytes).contains("main")
    };
    !bytes.contains(&0) || encoding_rs::Encoding::for_bom(bytes).is_some_and(is_utf16)
}

impl SourceFile {
    pub(crate) fn stage(&self) -> Result<Stage> {
        self.stage.context(NO_STAGE)
    }

    /// Whether a file that turned up in a folder is a header, or text in another language, as
    /// `x.cs` and `x.fs` may be.
    pub(crate) fn is_foreign(&self, path: &Path) -> bool {
        let is_plain = is_named_as_source(path) && path.extension().is_some_and(|it| it.len() > 2);
        self.stage.is_none()
            || (!is_plain || source::stage_of(path).is_none()) && !self.text.contains("#version")
    }
}
