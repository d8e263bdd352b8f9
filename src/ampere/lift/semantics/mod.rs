//! Functions for the specs' expressions that only Ampere needs. The rules are those of
//! [`crate::sass::semantics`].

pub(super) mod address;
pub(super) mod float;
pub(super) mod integer;
