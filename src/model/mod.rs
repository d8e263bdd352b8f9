//! The plain data that callers and every later layer share: stages, hosts, options and reflection.

pub(crate) mod adjustment;
pub(crate) mod attribute_set;
pub(crate) mod conversions;
pub(crate) mod declarations;
pub(crate) mod driver;
pub mod emulation;
pub(crate) mod features;
#[rustfmt::skip]
mod generated {
    pub(super) mod abilities;
}
pub(crate) mod guess;
pub(crate) mod guest;
pub(crate) mod host;
pub(crate) mod host_limits;
pub(crate) mod host_uniforms;
pub(crate) mod image_format;
pub(crate) mod numbering;
pub(crate) mod options;
pub(crate) mod profile;
pub(crate) mod reflection;
pub(crate) mod source_reflection;
pub(crate) mod state;
pub(crate) mod symbols;
pub(crate) mod vocabulary;
