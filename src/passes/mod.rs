//! IR to IR, one job a file.
//!
//! Folding, simplification, numbering and pruning look at one node at a time, so the builder runs
//! them on each node that it is given, and none costs a walk of its own. The others are sweeps.

mod constant_folding;
pub(crate) mod copy_propagation;
pub(crate) mod dead_code;
mod hlsl_interface;
pub(crate) mod inline;
pub(crate) mod memory;
mod metal;
mod patch_barriers;
pub(crate) mod pipeline;
mod pipeline_state;
mod simplification;
pub(crate) mod soft_float;
mod source_conventions;
mod specialization;
mod stage;
#[cfg(test)]
pub(crate) mod standalone;
#[cfg(test)]
mod tests;
pub(crate) mod textures;
pub(crate) mod unreachable_code;
pub(crate) mod value_numbering;
pub(crate) mod warps;
