//! A shader's source, and what a file's name says of it.

use std::path::Path;

use super::front_end::{FrontEnd, Goal, Input};
use super::generated::library::LIBRARY;
use super::{Include, Language};
use crate::Stage;
use crate::model::driver::Driver;

/// The words by which people say a stage in a file's name.
const STAGE_WORDS: [(Stage, &str); 6] = [
    (Stage::Vertex, "vert vertex vsh vs"),
    (Stage::TessellationControl, "tesc tcsh tcs"),
    (Stage::TessellationEvaluation, "tese tesh tes"),
    (Stage::Geometry, "geom geometry gsh gs"),
    (Stage::Fragment, "frag fragment fsh fs"),
    (Stage::Compute, "comp compute csh cs"),
];

/// The text of one shader.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Source<'a> {
    /// What diagnostics and the include callback call the file.
    pub name: &'a str,
    /// It may start with a byte order mark, and have any kind of line end.
    pub text: &'a str,
    /// The language of the text.
    pub language: Language,
    /// SkSL is a fragment shader, whatever this says.
    pub stage: Stage,
    /// Macros to define first: each one's name, with its parameters if it has any, and its body.
    pub defines: &'a [(&'a str, &'a str)],
    /// The driver whose conventions give each resource its guest address.
    pub driver: Driver,
}

impl<'a> Source<'a> {
    /// A source for deko3d with no macros, whose language follows from its name.
    pub fn new(name: &'a str, text: &'a str, stage: Stage) -> Self {
        Self {
            name,
            text,
            language: Language::of(Path::new(name)),
            stage,
            defines: &[],
            driver: Driver::Deko3d,
        }
    }
}

impl Language {
    /// SkSL for a file whose name ends in `.sksl`, and else GLSL.
    pub fn of(path: &Path) -> Self {
        let is_sksl = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sksl"));
        if is_sksl { Self::Sksl } else { Self::Glsl }
    }
}

/// The stage that the last telling word of a file's name gives, as in `x.frag`, `frag.glsl` or
/// `x_fsh.glsl`.
pub fn stage_of(path: &Path) -> Option<Stage> {
    if Language::of(path) == Language::Sksl {
        return Some(Stage::Fragment);
    }
    let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
    name.rsplit(['.', '_', '-']).find_map(|word| {
        let says = |(_, words): &&(Stage, &str)| words.split(' ').any(|known| known == word);
        STAGE_WORDS.iter().find(says).map(|(stage, _)| *stage)
    })
}

impl FrontEnd {
    /// Fills the tree and the diagnostics, and says whether there was no error.
    pub(crate) fn read(
        &mut self,
        source: &Source<'_>,
        goal: Goal,
        include: &mut Include<'_>,
    ) -> bool {
        let Source { name, text, language, stage, defines, .. } = *source;
        self.run(&LIBRARY, &Input { name, text, language, stage, defines, goal }, include)
    }
}
