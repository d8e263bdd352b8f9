//! Loads, stores and memory barriers, and the addresses that they and the atomics use.

use super::Lifter;
use crate::container::HeaderField;
use crate::ir::memory::{Access, Coherence, MemoryScope, Size, Space};
use crate::ir::{Builder, ResourceId, Value};
use crate::maxwell::modifiers::{DataSize, LoadCache, Scope, StoreCache};
use crate::maxwell::{Predicate, Register, fields};
use crate::{Error, Result, Stage};

/// The bytes that a program gets if it uses memory of which it declares none.
const ASSUMED_LOCAL_BYTES: u32 = 512;
const ASSUMED_SHARED_BYTES: u32 = 16 << 10;

/// Where an instruction's access starts, as the IR's operands say it.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub space: Space,
    first: Value,
    /// The high word of a byte address.
    pub upper: Value,
}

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
        let address = self.indexed_address(Space::Local, base, offset, unit_of(size))?;
        self.load(dest, address, size, Coherence::None);
        Ok(())
    }

    pub(super) fn stl(&mut self, fields: fields::Stl) -> Result<()> {
        let fields::Stl { data, base, offset, size } = fields;
        let address = self.indexed_address(Space::Local, base, offset, unit_of(size))?;
        self.store(data, address, size, Coherence::None);
        Ok(())
    }

    pub(super) fn lds(&mut self, fields: fields::Lds) -> Result<()> {
        let fields::Lds { dest, base, offset, size } = fields;
        let address = self.indexed_address(Space::Shared, base, offset, unit_of(size))?;
        self.load(dest, address, size, Coherence::None);
        Ok(())
    }

    pub(super) fn sts(&mut self, fields: fields::Sts) -> Result<()> {
        let fields::Sts { data, base, offset, size } = fields;
        let address = self.indexed_address(Space::Shared, base, offset, unit_of(size))?;
        self.store(data, address, size, Coherence::None);
        Ok(())
    }

    pub(super) fn ldg(&mut self, fields: fields::Ldg) -> Result<()> {
        let address =
            self.byte_address(Space::Global, fields.base, fields.offset, fields.wide_address);
        self.load(fields.dest, address, fields.size, fields.load_coherence.into());
        // Whatever a host binds is resident.
        self.write_predicate(fields.dest_predicate, Value::FALSE);
        Ok(())
    }

    pub(super) fn stg(&mut self, fields: fields::Stg) -> Result<()> {
        let address =
            self.byte_address(Space::Global, fields.base, fields.offset, fields.wide_address);
        self.store(fields.data, address, fields.size, fields.store_coherence.into());
        Ok(())
    }

    pub(super) fn ld(&mut self, fields: fields::Ld) -> Result<()> {
        let fields::Ld { dest, base, offset, predicate, wide_address, size, load_coherence } =
            fields;
        let address = self.byte_address(Space::Generic, base, offset, wide_address);
        self.generic_or_shared(predicate, address, size, |lifter, address| {
            lifter.load(dest, address, size, load_coherence.into());
        })
    }

    pub(super) fn st(&mut self, fields: fields::St) -> Result<()> {
        let fields::St { data, base, offset, predicate, wide_address, size, store_coherence } =
            fields;
        let address = self.byte_address(Space::Generic, base, offset, wide_address);
        self.generic_or_shared(predicate, address, size, |lifter, address| {
            lifter.store(data, address, size, store_coherence.into());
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

    /// The address `base + offset` in generic or global memory. `base` is a pair if `is_wide`.
    pub(super) fn byte_address(
        &mut self,
        space: Space,
        base: Register,
        offset: i32,
        is_wide: bool,
    ) -> Address {
        let [low, high] = self.read_pair(base);
        let first = self.ir.offset_by(low, offset as u32);
        let upper = match (is_wide, offset) {
            (false, _) => Value::ZERO,
            (true, 0) => high,
            (true, _) => {
                let carries = self.ir.ult(first, low);
                let sign = (offset >> 31) as u32;
                let (with, without) =
                    (self.ir.constant(sign.wrapping_add(1)), self.ir.constant(sign));
                let carry = self.ir.select(carries, with, without);
                self.ir.iadd(high, carry)
            }
        };
        Address { space, first, upper }
    }

    /// The address `base + offset` in shared or local memory, for accesses of `unit` bytes.
    pub(super) fn indexed_address(
        &mut self,
        space: Space,
        base: Register,
        offset: i32,
        unit: u32,
    ) -> Result<Address> {
        let base = self.read(base);
        let bytes = self.ir.offset_by(base, offset as u32);
        self.index_into(space, bytes, unit)
    }

    /// The IR's `address` operand for the access that comes `distance` units after the first.
    pub(super) fn operand_of(&mut self, address: Address, distance: u32, unit: u32) -> Value {
        if matches!(address.space, Space::Generic | Space::Global) {
            // The whole access is aligned, so nothing carries.
            return self.ir.offset_by(address.first, distance * unit);
        }
        let index = self.ir.offset_by(address.first, distance);
        self.ir.clamp_to(address.space, index, unit)
    }

    fn index_into(&mut self, space: Space, bytes: Value, unit: u32) -> Result<Address> {
        if space == Space::Shared && self.ir.program.stage() != Stage::Compute {
            return Err(Error::invalid("only a compute shader has shared memory"));
        }
        let (size, assumed, name) = match space {
            Space::Shared => {
                (&mut self.ir.program.interface.shared_memory_size, ASSUMED_SHARED_BYTES, "shared")
            }
            _ => (&mut self.ir.program.interface.local_memory_size, ASSUMED_LOCAL_BYTES, "local"),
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
        let guest_size = match space {
            Space::Shared => self.shader.shared_memory_size,
            _ => self.shader.local_memory_size,
        };
        // A negative offset is no sign of a large array.
        let offset = self.ir.program.split_constant(bytes).1;
        if guest_size == 0
            && declared == assumed
            && (assumed..Space::WINDOW_BYTES).contains(&offset)
        {
            return Err(Error::unsupported(format!(
                "the program declares no {name} memory, and reaches past the {assumed} bytes that \
                 it would get: give its size"
            )));
        }
        if self.ir.program.constant(bytes).is_some_and(|bytes| bytes >= declared) {
            self.ir.warn(format!("the address is past the {declared} bytes of {name} memory"));
        }
        let first = self.ir.wrapped_index(bytes, unit, self.profile.omits_guards);
        Ok(Address { space, first, upper: Value::NONE })
    }

    /// Local memory has a second part, at the top of its window. That goes to the end of the first.
    fn fold_high_part(&mut self, bytes: Value) -> Value {
        let size = self.ir.program.interface.local_memory_size;
        if let Some(bytes) = self.ir.program.constant(bytes) {
            let below_top = bytes.wrapping_neg() % Space::WINDOW_BYTES;
            return self.ir.constant(if (1..=size).contains(&below_top) {
                size - below_top
            } else {
                bytes
            });
        }
        let may_have_one = match &self.shader.header {
            Some(header) => header.get(HeaderField::LOCAL_MEMORY_HIGH) != 0,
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

    /// Makes `access` at the generic `address` if `predicate` holds, and else in shared memory.
    fn generic_or_shared(
        &mut self,
        predicate: Predicate,
        address: Address,
        size: DataSize,
        access: impl Fn(&mut Self, Address),
    ) -> Result<()> {
        if predicate == Predicate::TRUE {
            access(self, address);
            return Ok(());
        }
        let is_generic = self.predicate(predicate);
        self.ir.begin_if(is_generic);
        access(self, address);
        self.ir.begin_else();
        let within_window = self.ir.constant(Space::WINDOW_BYTES - 1);
        let bytes = self.ir.bit_and(address.first, within_window);
        let shared = self.index_into(Space::Shared, bytes, unit_of(size))?;
        access(self, shared);
        self.ir.end_if();
        Ok(())
    }

    fn load(&mut self, dest: Register, address: Address, data: DataSize, coherence: Coherence) {
        let (size, count) = shape_of(data);
        let access = Access { space: address.space, size, coherence, resource: ResourceId::NONE };
        for distance in 0..count as u8 {
            let operand: Value = self.operand_of(address, distance.into(), size.bytes());
            let loaded = self.ir.load(access, operand, address.upper);
            let extended = extend_sign(self.ir, data, loaded);
            self.write(dest.offset(distance), extended);
        }
    }

    fn store(&mut self, source: Register, address: Address, data: DataSize, coherence: Coherence) {
        let (size, count) = shape_of(data);
        let access = Access { space: address.space, size, coherence, resource: ResourceId::NONE };
        for distance in 0..count as u8 {
            let operand: Value = self.operand_of(address, distance.into(), size.bytes());
            let value = self.read(source.offset(distance));
            self.ir.store(access, operand, address.upper, value);
        }
    }
}

fn unit_of(size: DataSize) -> u32 {
    shape_of(size).0.bytes()
}
