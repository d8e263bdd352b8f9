//! Functions for the specs' expressions that only Maxwell needs. The rules are those of
//! [`crate::sass::semantics`].

pub(super) mod condition;
pub(super) mod integer;
pub(super) mod video;
