//! Loads and stores at global and generic addresses.

use super::Lifter;
use crate::Result;
use crate::ir::Value;
use crate::ir::memory::{Coherence, Space};
use crate::ir::memory_operation::Place;
use crate::maxwell::modifiers::{DataSize, LoadCache, StoreCache};
use crate::maxwell::{Predicate, Register, fields};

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
    pub(super) fn ldg(&mut self, fields: fields::Ldg) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.load_registers(fields.dest, place.with(fields.load_coherence.into()), fields.size);
        // Whatever a host binds is resident.
        self.write_predicate(fields.dest_predicate, Value::FALSE);
        Ok(())
    }

    pub(super) fn stg(&mut self, fields: fields::Stg) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.store_registers(fields.data, place.with(fields.store_coherence.into()), fields.size);
        Ok(())
    }

    pub(super) fn ld(&mut self, fields: fields::Ld) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.generic_or_shared(fields.predicate, place, fields.size, |lifter, place| {
            lifter.load_registers(
                fields.dest,
                place.with(fields.load_coherence.into()),
                fields.size,
            );
        })
    }

    pub(super) fn st(&mut self, fields: fields::St) -> Result<()> {
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.generic_or_shared(fields.predicate, place, fields.size, |lifter, place| {
            lifter.store_registers(
                fields.data,
                place.with(fields.store_coherence.into()),
                fields.size,
            );
        })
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
        let shared = self.shared_memory(bytes, 0, size)?;
        access(self, shared);
        self.ir.end_if();
        Ok(())
    }

    /// The address `base + offset` in global memory. `base` is a pair if `is_wide`.
    pub(super) fn global(&mut self, base: Register, offset: i32, is_wide: bool) -> Place {
        let base = self.read_wide(base);
        self.global_memory(base, offset.cast_unsigned(), is_wide)
    }
}
