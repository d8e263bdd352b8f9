//! What registers cost: the more that a thread has, the fewer warps can run at once.

use crate::ir::WARP_SIZE;

/// Each warp scheduler has this many registers for each lane, and runs this many warps at most.
const REGISTER_FILE: i32 = 512;
const MOST_WARPS: i32 = 16;
/// A thread gets registers in multiples of this.
const GRANULE: i32 = 8;
/// The registers that one workgroup can have on a Tegra X1.
const WORKGROUP_REGISTERS: u32 = 32 << 10;
/// A workgroup's warps are dealt to this many schedulers, which have a share of the registers each.
const SCHEDULERS: u32 = 4;

/// About how many registers the gaps between aligned vectors waste.
pub(super) const GAPS: i32 = 2;

/// The most registers that let as many warps run as `pressure` live words do.
pub(super) fn ceiling(pressure: i32) -> u8 {
    let granted = (pressure + GAPS + GRANULE - 1) / GRANULE * GRANULE;
    let warps = (REGISTER_FILE / granted).clamp(1, MOST_WARPS);
    u8::try_from(REGISTER_FILE / warps / GRANULE * GRANULE).unwrap_or(u8::MAX)
}

/// The most registers that each thread can have in a workgroup of this many.
pub(crate) fn most_in_workgroup(threads: u32) -> u8 {
    let threads = threads.clamp(1, 1024).next_multiple_of(SCHEDULERS * WARP_SIZE);
    let each = (WORKGROUP_REGISTERS / threads).cast_signed();
    u8::try_from(each / GRANULE * GRANULE).unwrap_or(u8::MAX)
}
