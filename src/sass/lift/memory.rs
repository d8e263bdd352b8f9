//! Loads, stores and memory barriers, and the addresses that they and the atomics use.

use super::{Architecture, Destination, Lifter};
use crate::container::HeaderField;
use crate::ir::memory::{MemoryScope, Size, Space};
use crate::ir::memory_operation::{Action, Operation, Place};
use crate::ir::{Builder, Value};
use crate::sass::modifiers::DataSize;
use crate::sass::operand::Register;
use crate::sass::semantics::Word;
use crate::sass::semantics::wide::Wide;
use crate::{Error, Result, Stage};

/// The bytes that a program gets if it uses memory of which it declares none.
const ASSUMED_LOCAL: u32 = 512;
const ASSUMED_SHARED: u32 = 16 << 10;

/// The size of each access that an instruction makes, and how many it makes.
pub(crate) fn shape_of(size: DataSize) -> (Size, usize) {
    match size {
        DataSize::U8 | DataSize::S8 => (Size::Byte, 1),
        DataSize::U16 | DataSize::S16 => (Size::Half, 1),
        DataSize::B32 => (Size::Word, 1),
        DataSize::B64 => (Size::Word, 2),
        DataSize::B128 | DataSize::Uniform128 => (Size::Word, 4),
    }
}

/// What a load of `size` puts in its register, given the bits that it read.
pub(crate) fn extend_sign(ir: &mut Builder, size: DataSize, loaded: Value) -> Value {
    let bits = match size {
        DataSize::S8 => ir.constant(8),
        DataSize::S16 => ir.constant(16),
        _ => return loaded,
    };
    ir.sbfe(loaded, Value::ZERO, bits)
}

impl<A: Architecture> Lifter<'_, A> {
    /// Orders this thread's accesses to memory, as its workgroup sees them or else the whole device.
    pub fn fence(&mut self, for_workgroup: bool) {
        let is_narrow = for_workgroup && self.ir.program.stage() == Stage::Compute;
        self.ir.memory_barrier(if is_narrow {
            MemoryScope::Workgroup
        } else {
            MemoryScope::Device
        });
    }

    /// The address `base + offset` in global memory. `offset` has a sign, and `base` only one word unless `is_wide`.
    pub fn global_memory(&mut self, base: Wide, offset: u32, is_wide: bool) -> Place {
        let (Wide { low, high }, first) = (base, self.ir.offset_by(base.low, offset));
        let upper = match (is_wide, offset) {
            (false, _) => Value::ZERO,
            (true, 0) => high,
            (true, _) => {
                let carries = self.ir.ult(first, low);
                let sign = (offset.cast_signed() >> 31).cast_unsigned();
                let [with, without] = [sign.wrapping_add(1), sign].map(|n| self.ir.constant(n));
                let carry = self.ir.select(carries, with, without);
                self.ir.iadd(high, carry)
            }
        };
        Place::new(Space::Global, first, upper)
    }

    /// The address `base + offset` in the thread's own memory, for an access of `size`.
    pub fn local_memory(&mut self, base: Word, offset: u32, size: DataSize) -> Result<Place> {
        let bytes = self.ir.offset_by(base, offset);
        self.index_into(Space::Local, bytes, shape_of(size).0.bytes())
    }

    /// The address `base + offset` in the workgroup's memory, for an access of `size`.
    pub fn shared_memory(&mut self, base: Word, offset: u32, size: DataSize) -> Result<Place> {
        let bytes = self.ir.offset_by(base, offset);
        self.index_into(Space::Shared, bytes, shape_of(size).0.bytes())
    }

    /// The place of the access that comes `distance` units after the one at `start`.
    pub(super) fn place_after(&mut self, start: Place, distance: u32, unit: u32) -> Place {
        let address = if matches!(start.space, Space::Generic | Space::Global) {
            // The whole access is aligned, so nothing carries into the upper word.
            self.ir.offset_by(start.address, distance * unit)
        } else {
            let index = self.ir.offset_by(start.address, distance);
            self.ir.clamp_to(start.space, index, unit)
        };
        Place { address, ..start }
    }

    /// The place of `bytes` in shared or local memory, for accesses of `unit` bytes.
    pub(crate) fn index_into(&mut self, space: Space, bytes: Value, unit: u32) -> Result<Place> {
        if space == Space::Shared && self.ir.program.stage() != Stage::Compute {
            return Err(Error::invalid("only a compute shader has shared memory"));
        }
        let (interface, shader) = (&mut self.ir.program.interface, self.shader);
        let (size, guest_size, assumed, name) = if space == Space::Shared {
            (&mut interface.shared_memory_size, shader.shared_memory_size, ASSUMED_SHARED, "shared")
        } else {
            (&mut interface.local_memory_size, shader.local_memory_size, ASSUMED_LOCAL, "local")
        };
        let is_undeclared = *size == 0;
        let declared = if is_undeclared { assumed } else { *size };
        // Whole pairs of words, so that the widest single access has a place.
        *size = declared.next_multiple_of(8);
        if is_undeclared {
            self.ir
                .warn(format!("the program declares no {name} memory, and gets {assumed} bytes"));
        }
        let bytes = if space == Space::Local { self.fold_high_part(bytes) } else { bytes };
        // An offset that is past the window is negative, and so no sign of a large array.
        let offset = self.ir.program.split_constant(bytes).1;
        let is_assumed = guest_size == 0 && declared == assumed;
        if is_assumed && (assumed..Space::WINDOW_BYTES).contains(&offset) {
            return Err(Error::unsupported(format!(
                "the program declares no {name} memory, and reaches past the {assumed} bytes that \
                 it would get: give its size"
            )));
        }
        if self.ir.program.constant(bytes).is_some_and(|bytes| bytes >= declared) {
            self.ir.warn(format!("the address is past the {declared} bytes of {name} memory"));
        }
        let first = self.ir.wrapped_index(bytes, unit, self.profile.omits_guards);
        Ok(Place::new(space, first, Value::NONE))
    }

    /// The guest keeps some local memory at the top of its 24-bit window. The host has one array, so
    /// such an address is counted back from that array's end.
    fn fold_high_part(&mut self, bytes: Value) -> Value {
        let size = self.ir.program.interface.local_memory_size;
        if let Some(bytes) = self.ir.program.constant(bytes) {
            let below_top = bytes.wrapping_neg() % Space::WINDOW_BYTES;
            let is_high = (1..=size).contains(&below_top);
            return self.ir.constant(if is_high { size - below_top } else { bytes });
        }
        let may_have_one = match &self.shader.header {
            Some(header) => header.has(HeaderField::LOCAL_MEMORY_HIGH),
            None => self.shader.driver.conventions().has_high_local_memory,
        };
        if !may_have_one {
            return bytes;
        }
        let width = self.ir.constant(Space::WINDOW_BYTES.ilog2());
        let signed = self.ir.sbfe(bytes, Value::ZERO, width);
        let (is_high, from_end) =
            (self.ir.slt(signed, Value::ZERO), self.ir.offset_by(signed, size));
        self.ir.select(is_high, from_end, signed)
    }

    /// Loads `dest` and, for 64 bits or more, the registers after it.
    pub fn load_registers(&mut self, dest: impl Destination, start: Place, data: DataSize) {
        let (size, count) = shape_of(data);
        for distance in 0..count as u8 {
            let place = self.place_after(start, distance.into(), size.bytes());
            let [loaded, _] = Operation { place, action: Action::Load(size) }.build(self.ir);
            let extended = extend_sign(self.ir, data, loaded);
            self.write(dest.after(distance), extended);
        }
    }

    /// Stores `source` and, for 64 bits or more, the registers after it.
    pub fn store_registers(&mut self, source: Register, start: Place, data: DataSize) {
        let (size, count) = shape_of(data);
        for distance in 0..count as u8 {
            let place = self.place_after(start, distance.into(), size.bytes());
            let action = Action::Store(size, self.read(source.offset(distance)));
            Operation { place, action }.build(self.ir);
        }
    }
}
