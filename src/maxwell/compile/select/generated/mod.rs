// Generated from isa/maxwell/selection/ by `cargo codegen`. Do not edit.

#[cfg(test)]
pub(super) mod cases;
mod instructions;
mod patterns;
