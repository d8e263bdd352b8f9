//! IR to IR, one job a file. `sequence` has their order.

pub(crate) mod lower;
pub(crate) mod optimize;
pub(crate) mod sequence;
