//! The driver's table of storage buffers, and how an address compares with a pointer.

use super::operation::Place;
use crate::backend::source_bindings;
use crate::container::Driver;
use crate::ir::{Builder, Value};
use crate::{ConstantAddress, ResourceKind, Stage};

/// Where a stage finds its storage buffers. Each slot has an address of two words, then a size.
#[derive(Clone, Copy, Default)]
pub(super) struct PointerTable {
    pub cbuf: u8,
    /// In bytes, as `stride` is.
    pub start: u32,
    pub stride: u32,
    pub slots: u32,
}

impl PointerTable {
    pub fn new(driver: Driver, stage: Stage) -> Self {
        let table = source_bindings::table(driver, stage, ResourceKind::StorageBuffer);
        table.map_or_else(Self::default, |table| Self {
            cbuf: table.cbuf,
            start: table.start.into(),
            stride: table.stride.into(),
            slots: table.slots.into(),
        })
    }

    pub fn pointer(self, slot: u32) -> ConstantAddress {
        ConstantAddress { cbuf: self.cbuf, offset: (self.start + slot * self.stride) as u16 }
    }

    pub fn slot(self, pointer: ConstantAddress) -> Option<u32> {
        (0..self.slots).find(|&slot| self.pointer(slot) == pointer)
    }
}

/// The low word of the pointer at `pointer`, its high word or, for 2, its size.
pub(super) fn word_of(ir: &mut Builder, pointer: ConstantAddress, word: u16) -> Value {
    ir.constant_word(ConstantAddress { offset: pointer.offset + 4 * word, ..pointer })
}

/// The bytes from the address `start` up to `place`, and whether that is under 4 GiB above it.
pub(super) fn distance_from(ir: &mut Builder, place: Place, start: [Value; 2]) -> (Value, Value) {
    let (distance, borrows) = (ir.isub(place.address, start[0]), ir.ult(place.address, start[0]));
    let next_high = ir.offset_by(start[1], 1);
    let wanted_high = ir.select(borrows, next_high, start[1]);
    (distance, ir.ieq(place.upper, wanted_high))
}
