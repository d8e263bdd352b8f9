//! IR in, a module out.

mod bindings;
pub(crate) mod declared;
pub(crate) mod decompile;
pub(crate) mod memory_usage;
pub(crate) mod reflect;
pub(crate) mod spirv;
pub(crate) mod text;
mod texture_usage;
pub(crate) mod usage;
