// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! What the compiler must know of any instruction.
use super::super::encoder::signed;
/// What the number of the first of 1, 2, 3 or 4 consecutive registers is a multiple of.
pub(crate) const ALIGNMENTS: [u8; 4] = [1, 2, 4, 4];
/// Registers whose numbers differ by a multiple of this share a bank.
pub(crate) const BANKS: u8 = 4;
/// The lowest bit of the guard's number.
pub(crate) const GUARD_SHIFT: u8 = 16;
/// A predicate's number and negation, in the guard's place.
#[inline]
pub(crate) fn guard(bits: u32) -> u64 {
    u64::from(bits & 0xf) << 16
}
/// A distance in bytes from the next word, in a branch target's place.
pub(crate) fn target(distance: i32) -> Option<u64> {
    signed(distance.cast_unsigned(), 0, 24).map(|bits| u64::from(bits & 0xffffff) << 20)
}
/// What instructions read and write besides their operands, a bit each.
pub(crate) mod state {
    pub(crate) const COUNT: usize = 6;
    /// The zero, sign, carry and overflow flags.
    pub(crate) const FLAGS: u8 = 1;
    /// The thread's own memory.
    pub(crate) const LOCAL: u8 = 2;
    /// The workgroup's memory.
    pub(crate) const SHARED: u8 = 4;
    /// Buffers and images.
    pub(crate) const GLOBAL: u8 = 8;
    /// The attributes that the stage writes.
    pub(crate) const OUTPUTS: u8 = 16;
    /// Which threads of the warp are running.
    pub(crate) const LANES: u8 = 32;
}
