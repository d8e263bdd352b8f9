//! IR to IR, one job a file. `optimize` is the same for every target, and `lower` uses it.

mod edits;
pub(crate) mod lower;
pub(crate) mod optimize;
#[cfg(test)]
mod tests;
