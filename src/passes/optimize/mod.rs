//! The passes that are the same for every target.
//!
//! Folding, rewriting, numbering and pruning look at one node at a time, so they are parts of the
//! builder, and none costs a walk of its own.

pub(crate) mod dead_code;
pub(super) mod inline;
pub(super) mod specialization;
#[cfg(test)]
pub(crate) mod standalone;
#[cfg(test)]
mod tests;
