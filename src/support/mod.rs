//! What every layer may use: errors, limits and small containers.

#[cfg(feature = "serde")]
pub(crate) mod any_float;
pub(crate) mod array_vec;
pub(crate) mod digest;
pub(crate) mod error;
pub(crate) mod hashing;
pub(crate) mod limits;
pub(crate) mod syntax;
pub(crate) mod table;
