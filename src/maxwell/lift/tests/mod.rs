//! Arithmetic instructions, assembled and executed.

mod denormals;
mod float;
mod integer;
mod warp;
