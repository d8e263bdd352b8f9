//! Loads, stores and memory barriers, and the addresses that they and the atomics use.

use super::Lifter;
use crate::container::HeaderField;
use crate::ir::memory::{Coherence, MemoryScope, Size, Space};
use crate::ir::memory_operation::{Action, Operation, Place};
use crate::ir::{Builder, Value};
use crate::maxwell::modifiers::{DataSize, LoadCache, Scope, StoreCache};
use crate::maxwell::{Predicate, Register, fields};
use crate::{Error, Result, Stage};

/// The bytes that a program gets if it uses memory of which it declares none.
const ASSUMED_LOCAL: u32 = 512;
const ASSUMED_SHARED: u32 = 16 << 10;

/// The size of each access that an instruction makes, and how many it makes.
pub(super) fn shape_of(size: DataSize) -> (Size, usize) {
    match size {
        DataSize::U8 | DataSize::S8 => (Size::Byte, 1),
        DataSize::U16 | DataSize::S16 => (Size::Half, 1),
        DataSize::B32 => (Size::Word, 1),
        DataSize::B64 => (Size::Word, 2),
        DataSize::B128 | DataSize::Uniform128 => (Size::Word, 4),
    }
}

/// What a load of `size` puts in its register, given the bits that it read.
pub(super) fn extend_sign(ir: &mut Builder, size: DataSize, loaded: Value) -> Value {
    let bits = match size {
        DataSize::S8 => ir.constant(8),
        DataSize::S16 => ir.constant(16),
        _ => return loaded,
    };
    ir.sbfe(loaded, Value::ZERO, bits)
}

impl From<LoadCache> for Coherence {
    fn from(cache: LoadCache) -> Self {
        match cache {
            LoadCache::All | LoadCache::Incoherent => Self::None,
            LoadCache::Global => Self::Coherent,
            LoadCache::Volatile => Self::Volatile,
        }
    }
}

impl From<StoreCache> for Coherence {
    fn from(cache: StoreCache) -> Self {
        match cache {
            StoreCache::WriteBack | StoreCache::Streaming => Self::None,
            StoreCache::Global => Self::Coherent,
            StoreCache::WriteThrough => Self::Volatile,
        }
    }
}

impl Lifter<'_> {
    pub(super) fn ldl(&mut self, fields: fields::Ldl) -> Result<()> {
        let fields::Ldl { dest, base, offset, size } = fields;
        let place = self.indexed(Space::Local, base, offset, unit_of(size))?;
        self.load(dest, place, size);
        Ok(())
    }

    pub(super) fn stl(&mut self, fields: fields::Stl) -> Result<()> {
        let fields::Stl { data, base, offset, size } = fields;
        let place = self.indexed(Space::Local, base, offset, unit_of(size))?;
        self.store(data, place, size);
        Ok(())
    }

    pub(super) fn lds(&mut self, fields: fields::Lds) -> Result<()> {
        let fields::Lds { dest, base, offset, size } = fields;
        let place = self.indexed(Space::Shared, base, offset, unit_of(size))?;
        self.load(dest, place, size);
        Ok(())
    }

    pub(super) fn sts(&mut self, fields: fields::Sts) -> Result<()> {
        let fields::Sts { data, base, offset, size } = fields;
        let place = self.indexed(Space::Shared, base, offset, unit_of(size))?;
        self.store(data, place, size);
        Ok(())
    }

    pub(super) fn ldg(&mut self, fields: fields::Ldg) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.load(fields.dest, place.with(fields.load_coherence.into()), fields.size);
        // Whatever a host binds is resident.
        self.write_predicate(fields.dest_predicate, Value::FALSE);
        Ok(())
    }

    pub(super) fn stg(&mut self, fields: fields::Stg) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.store(fields.data, place.with(fields.store_coherence.into()), fields.size);
        Ok(())
    }

    pub(super) fn ld(&mut self, fields: fields::Ld) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.generic_or_shared(fields.predicate, place, fields.size, |lifter, place| {
            lifter.load(fields.dest, place.with(fields.load_coherence.into()), fields.size);
        })
    }

    pub(super) fn st(&mut self, fields: fields::St) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.generic_or_shared(fields.predicate, place, fields.size, |lifter, place| {
            lifter.store(fields.data, place.with(fields.store_coherence.into()), fields.size);
        })
    }

    pub(super) fn membar(&mut self, fields: fields::Membar) -> Result<()> {
        let has_workgroup = self.ir.program.stage() == Stage::Compute;
        self.ir.memory_barrier(match fields.scope {
            Scope::Workgroup if has_workgroup => MemoryScope::Workgroup,
            _ => MemoryScope::Device,
        });
        Ok(())
    }

    /// The address `base + offset` in global memory. `base` is a pair if `is_wide`.
    pub(super) fn global(&mut self, base: Register, offset: i32, is_wide: bool) -> Place {
        let ([low, high], first) = (self.read_pair(base), self.read_plus(base, offset));
        let upper = match (is_wide, offset) {
            (false, _) => Value::ZERO,
            (true, 0) => high,
            (true, _) => {
                let carries = self.ir.ult(first, low);
                let sign = (offset >> 31) as u32;
                let [with, without] = [sign.wrapping_add(1), sign].map(|n| self.ir.constant(n));
                let carry = self.ir.select(carries, with, without);
                self.ir.iadd(high, carry)
            }
        };
        Place::new(Space::Global, first, upper)
    }

    /// The address `base + offset` in shared or local memory, for accesses of `unit` bytes.
    pub(super) fn indexed(
        &mut self,
        space: Space,
        base: Register,
        offset: i32,
        unit: u32,
    ) -> Result<Place> {
        let bytes = self.read_plus(base, offset);
        self.index_into(space, bytes, unit)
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

    fn index_into(&mut self, space: Space, bytes: Value, unit: u32) -> Result<Place> {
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

    /// Makes `access` at `place` as a generic address if `predicate` holds, and else in shared memory.
    fn generic_or_shared(
        &mut self,
        predicate: Predicate,
        mut place: Place,
        size: DataSize,
        access: impl Fn(&mut Self, Place),
    ) -> Result<()> {
        place.space = Space::Generic;
        if predicate == Predicate::TRUE {
            access(self, place);
            return Ok(());
        }
        let is_generic = self.predicate(predicate);
        self.ir.begin_if(is_generic);
        access(self, place);
        self.ir.begin_else();
        let bytes = self.ir.masked(place.address, Space::WINDOW_BYTES - 1);
        let shared = self.index_into(Space::Shared, bytes, unit_of(size))?;
        access(self, shared);
        self.ir.end_if();
        Ok(())
    }

    fn load(&mut self, dest: Register, start: Place, data: DataSize) {
        let (size, count) = shape_of(data);
        for distance in 0..count as u8 {
            let place = self.place_after(start, distance.into(), size.bytes());
            let [loaded, _] = Operation { place, action: Action::Load(size) }.build(self.ir);
            let extended = extend_sign(self.ir, data, loaded);
            self.write(dest.offset(distance), extended);
        }
    }

    fn store(&mut self, source: Register, start: Place, data: DataSize) {
        let (size, count) = shape_of(data);
        for distance in 0..count as u8 {
            let place = self.place_after(start, distance.into(), size.bytes());
            let action = Action::Store(size, self.read(source.offset(distance)));
            Operation { place, action }.build(self.ir);
        }
    }
}

fn unit_of(size: DataSize) -> u32 {
    shape_of(size).0.bytes()
}
