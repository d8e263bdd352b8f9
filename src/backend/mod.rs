//! IR in, a module out.

mod bindings;
pub(crate) mod usage;
