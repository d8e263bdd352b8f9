//! How an address compares with a pointer.

use crate::ir::memory_operation::Place;
use crate::ir::{Builder, Value};
use crate::{ConstantAddress, Error, ErrorKind, Result};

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

/// How far below its pointer a storage buffer's binding may start.
#[derive(Clone, Copy)]
pub(crate) struct Alignment {
    /// The low bits of a pointer that the binding's start lacks.
    pub mask: u32,
}

impl Alignment {
    pub fn new(bytes: u32) -> Result<Self> {
        if bytes.count_ones() > 1 {
            let message = format!("the storage alignment must be a power of two, not {bytes}");
            return Err(Error::new(ErrorKind::Environment, message));
        }
        Ok(Self { mask: bytes.saturating_sub(1) })
    }

    /// The bytes from a binding's start to what lies `distance` above its pointer, whose low word
    /// is `pointer`.
    pub fn offset(self, ir: &mut Builder, pointer: Value, distance: Value) -> Value {
        if self.mask == 0 {
            return distance;
        }
        // The constant goes last, so that neighbouring accesses share the sum.
        let (variable, constant) = ir.program.split_constant(distance);
        let lead = ir.masked(pointer, self.mask);
        let sum = ir.iadd(variable, lead);
        ir.offset_by(sum, constant)
    }
}
