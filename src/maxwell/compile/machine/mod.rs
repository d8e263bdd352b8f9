//! The machine IR, and everything between it and the words of a program.
//!
//! Selection writes [`Code`] with the structs of [`encode`].

mod code;
mod encoder;
#[rustfmt::skip]
mod generated;
mod instruction;
mod value;

pub(crate) use code::Code;
pub(crate) use encoder::Encode;
pub(crate) use generated::encode;
pub(crate) use value::{Block, Edge, Source, Truth, Word};
