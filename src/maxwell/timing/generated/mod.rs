// Generated from isa/maxwell/timing/ by `cargo codegen`. Do not edit.

pub(super) mod latencies;
pub(super) mod operands;
