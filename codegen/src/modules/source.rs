//! The library's own front end, which checks the modules. It needs nothing that is generated.

#![allow(dead_code, unused_imports, reason = "the generator uses only a part of it")]

#[path = "../../../src/source/check/mod.rs"]
mod check;
#[path = "../../../src/source/diagnostic.rs"]
mod diagnostic;
#[path = "../../../src/source/front_end.rs"]
pub(super) mod front_end;
#[path = "../../../src/source/limits.rs"]
mod limits;
#[path = "../../../src/source/syntax/mod.rs"]
mod syntax;
#[path = "../../../src/source/tree/mod.rs"]
pub(super) mod tree;

/// The library's `Stage`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    Vertex,
    TessellationControl,
    TessellationEvaluation,
    Geometry,
    #[default]
    Fragment,
    Compute,
}
