//! An instruction's share of its group's scheduling word, and where instructions lie.

use crate::maxwell::Maxwell;
use crate::sass::encoding::{Encoding, SchedulingField};
use crate::sass::operand::bits;

const FIELDS: &[SchedulingField] = Maxwell::SCHEDULING_FIELDS;
/// The longest stall, and the number of barriers.
pub(super) const MOST_STALL: u8 = (1 << FIELDS[0].width) - 1;
pub(super) const BARRIERS: usize = FIELDS[4].width as usize;
pub(super) const ALL_BARRIERS: u8 = (1 << BARRIERS) - 1;
const NO_BARRIER: u8 = FIELDS[2].idle as u8;
pub(crate) const GROUP: usize = Maxwell::GROUP_INSTRUCTIONS as usize;

/// The scheduling fields, in the spec's order. The default is a [drain](Self::drains).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Controls {
    pub stall: u8,
    /// The yield bit as it is stored: set if the warp keeps its turn.
    pub stays: bool,
    /// The barrier that is released once the results are written.
    pub write: Option<u8>,
    /// The barrier that is released once the operands are read.
    pub read: Option<u8>,
    /// The mask of barriers to wait for before it issues.
    pub wait: u8,
    pub reuse: u8,
}

impl Controls {
    pub fn from_bits(share: u32) -> Self {
        let [stall, stays, write, read, wait, reuse] =
            std::array::from_fn(|index| bits(share, FIELDS[index].low, FIELDS[index].width) as u8);
        let [write, read] = [write, read].map(|number| (number != NO_BARRIER).then_some(number));
        Self { stall, stays: stays != 0, write, read, wait, reuse }
    }

    #[inline]
    pub fn to_bits(self) -> u32 {
        let [write, read] = [self.write, self.read].map(|barrier| barrier.unwrap_or(NO_BARRIER));
        let values = [self.stall, self.stays.into(), write, read, self.wait, self.reuse];
        values.iter().zip(FIELDS).map(|(&value, field)| u32::from(value) << field.low).sum()
    }

    /// Whether the warp stops until the instruction has finished. With the yield bit, a stall of 0
    /// issues the next instruction in the same cycle instead.
    pub fn drains(self) -> bool {
        self.stall == 0 && !self.stays
    }
}

/// The bit of `barrier` in a mask of waits. Number 6 has none.
pub(super) fn barrier_bit(barrier: Option<u8>) -> u8 {
    barrier.filter(|&number| usize::from(number) < BARRIERS).map_or(0, |number| 1 << number)
}

/// The address of the instruction that has `index` others before it.
#[inline]
pub(crate) fn address_of(index: usize) -> u32 {
    (index + index / GROUP + 1) as u32 * Maxwell::WORD_BYTES
}

/// The number of instructions before `address`.
#[inline]
pub(super) fn index_at(address: u32) -> usize {
    let words = (address / Maxwell::WORD_BYTES) as usize;
    words - words.div_ceil(GROUP + 1)
}

/// Sets the scheduling of the instruction at `index`, in code that has its scheduling words.
#[inline]
pub(super) fn store(code: &mut [u64], index: usize, controls: Controls) {
    let (holder, low) = Maxwell::scheduling_place(address_of(index));
    let word = &mut code[(holder / Maxwell::WORD_BYTES) as usize];
    let mask = (1 << Maxwell::SCHEDULING_BITS) - 1;
    *word = *word & !(mask << low) | u64::from(controls.to_bits()) << low;
}

#[cfg(test)]
#[test]
fn the_fields_are_in_the_order_that_controls_expects() {
    let names: Vec<_> = FIELDS.iter().map(|field| field.name).collect();
    assert_eq!(names, ["stall", "yield", "write", "read", "wait", "reuse"]);
}
