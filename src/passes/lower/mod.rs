//! The passes that fit a program to what its target and its host can do.

pub(super) mod hlsl_interface;
pub(super) mod memory;
pub(super) mod metal;
pub(super) mod patch_barriers;
pub(super) mod pipeline_state;
pub(super) mod precision;
pub(super) mod soft_float;
pub(super) mod source_conventions;
pub(super) mod stage;
pub(crate) mod textures;
pub(super) mod warps;
