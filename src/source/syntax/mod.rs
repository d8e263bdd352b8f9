//! From text to a list of tokens: files, the lexer and the preprocessor.

mod condition;
mod directives;
mod files;
mod interner;
mod lexer;
mod macros;
mod pragmas;
mod preprocessor;
mod problems;
mod token;

use super::{diagnostic, limits, tree};

pub(crate) use files::Files;
pub(crate) use pragmas::{Pragma, Statement};
pub use preprocessor::{Include, IncludeRequest, IncludedFile};
pub(crate) use preprocessor::{Preprocessed, Preprocessor, PreprocessorMemory};
pub(crate) use problems::{Problem, Problems, closest};
pub(crate) use token::{Number, Token, TokenKind};
