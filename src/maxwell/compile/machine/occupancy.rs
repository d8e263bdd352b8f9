//! What registers cost: the more that a thread has, the fewer warps can run at once.

/// Each warp scheduler has this many registers for each lane, and runs this many warps at most.
const REGISTER_FILE: i32 = 512;
const MOST_WARPS: i32 = 16;
/// A thread gets registers in multiples of this.
const GRANULE: i32 = 8;
/// About how many registers the gaps between aligned vectors waste.
pub(super) const GAPS: i32 = 2;

/// The most registers that let as many warps run as `pressure` live words do.
pub(super) fn ceiling(pressure: i32) -> u8 {
    let granted = (pressure + GAPS + GRANULE - 1) / GRANULE * GRANULE;
    let warps = (REGISTER_FILE / granted).clamp(1, MOST_WARPS);
    u8::try_from(REGISTER_FILE / warps / GRANULE * GRANULE).unwrap_or(u8::MAX)
}
