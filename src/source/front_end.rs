//! The front end from top to bottom: text, tokens, tree.

use super::Stage;
use super::check::{self, CheckerMemory};
use super::diagnostic::Diagnostic;
use super::syntax::{Files, Include, Preprocessor, PreprocessorMemory, Problem, Problems, Token};
use super::tree::{Language, Library, Position, Tree};

/// What the tree is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// GLSL lets a file be a part of a stage, so a missing `main`, function or mode only warns.
    Check,
    /// Those are errors, so the tree has all that lowering needs.
    Translate,
    /// One declaration of a built-in module, for the generator.
    #[allow(dead_code, reason = "the generator includes this file")]
    Module,
}

/// One shader's source.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input<'a> {
    /// What diagnostics and the include callback call the file.
    pub name: &'a str,
    pub text: &'a str,
    pub language: Language,
    /// SkSL is always a fragment shader.
    pub stage: Stage,
    /// Each macro's name, with its parameters if it has any, and its body.
    pub defines: &'a [(&'a str, &'a str)],
    pub goal: Goal,
}

/// The preprocessor and the checker, with their memory, which is emptied but kept between shaders.
#[derive(Debug, Default)]
pub(crate) struct FrontEnd {
    /// The latest shader. It means nothing if that had errors.
    pub tree: Tree,
    /// The latest shader's errors and warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    files: Files,
    tokens: Vec<Token>,
    problems: Problems,
    preprocessor: PreprocessorMemory,
    checker: CheckerMemory,
}

impl FrontEnd {
    /// Fills [`Self::tree`] and [`Self::diagnostics`], and says whether there was no error.
    pub(crate) fn run(
        &mut self,
        library: &Library<'_>,
        input: &Input<'_>,
        include: &mut Include<'_>,
    ) -> bool {
        let Self { tree, diagnostics, files, tokens, problems, preprocessor, checker } = self;
        let output = (&mut *files, &mut tree.names, &mut *tokens);
        let preprocessed = Preprocessor::new(
            preprocessor,
            output,
            problems,
            include,
            library.extensions,
            input.language,
        )
        .run((input.name, input.text), input.defines, input.goal == Goal::Module);
        if !problems.is_closed {
            let text = (&*files, &tokens[..], &preprocessor.pragmas[..]);
            check::run(checker, tree, text, problems, library, input, preprocessed);
        }
        // So that later steps can blame a pragma by its position.
        tokens.extend(preprocessor.pragmas.iter().map(|pragma| pragma.token));
        let is_valid = !problems.has_errors();
        diagnostics.clear();
        diagnostics.extend(problems.drain().map(|problem| problem.resolve(files, &tree.names)));
        is_valid
    }

    /// An error at a place in the latest shader, for the steps that follow checking.
    pub(crate) fn diagnostic(&self, position: Position, message: String) -> Diagnostic {
        let token = self.tokens[position.0 as usize];
        Problem::new(position.0 as usize, token, message).resolve(&self.files, &self.tree.names)
    }
}
