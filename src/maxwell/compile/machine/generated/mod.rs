// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

pub(crate) mod encode;
pub(super) mod facts;
