// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

pub(super) mod decoder;
pub(crate) mod fields;
pub(super) mod forms;
pub(crate) mod layout;
pub(crate) mod modifiers;
