//! How an address compares with a pointer.

use crate::ConstantAddress;
use crate::ir::memory_operation::Place;
use crate::ir::{Builder, Value};

/// A word of the entry at `pointer`: 0 and 1 are the address, and 2 is the buffer's size.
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
