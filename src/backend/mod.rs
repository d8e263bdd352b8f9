//! IR in, a module out.

mod bindings;
pub(crate) mod text;
pub(crate) mod usage;
