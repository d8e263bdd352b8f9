//! The source languages: GLSL, and SkSL as a dialect of it.
//!
//! [`Compiler::check`](crate::Compiler::check) takes a [`Source`], and gives its [`Diagnostic`]s.

// `front_end` runs `syntax`, from text to tokens, and `check`, from tokens to a `tree`. The generator
// includes those modules to compile `ir-spec/modules/`, so they use nothing of the crate but `Stage`,
// and nothing that is generated.

mod check;
mod diagnostic;
pub(crate) mod front_end;
mod input;
mod limits;
pub(crate) mod lower;
mod syntax;
#[cfg(test)]
mod tests;
pub(crate) mod tree;

#[rustfmt::skip]
pub(crate) mod generated {
    pub(crate) mod library;
    pub(crate) mod names;
    pub(crate) mod operations;
}

pub use diagnostic::{Diagnostic, Location, Note, Severity};
pub use input::{Source, stage_of};
pub use syntax::{Include, IncludeRequest, IncludedFile};
pub use tree::Language;

use crate::Stage;
