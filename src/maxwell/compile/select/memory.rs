//! Loads and stores.

use super::super::machine::Word;
use super::super::machine::encode::{self, CacheOperation, DataSize, LoadCache, Scope, StoreCache};
use super::address::{Location, WORD_SHIFT};
use super::vectors::{Destination, Quad, Widths, pieces};
use super::{Held, Selector, unknown};
use crate::Result;
use crate::ir::Value;
use crate::ir::memory::{Coherence, MemoryScope, Size, Space};
use crate::ir::memory_operation::{Action, Operation};

fn data_size(size: Size, words: usize) -> DataSize {
    match (size, words) {
        (Size::Byte, _) => DataSize::U8,
        (Size::Half, _) => DataSize::U16,
        (_, 1) => DataSize::B32,
        (_, 2) => DataSize::B64,
        _ => DataSize::B128,
    }
}

impl Selector<'_> {
    pub(super) fn access(&self, value: Value) -> Result<(Location, Action)> {
        let node = &self.program[value];
        let operation =
            Operation::of(node, self.program.operands(value)).ok_or_else(|| unknown(node))?;
        Ok((Location::new(self.program, operation.place), operation.action))
    }

    pub(super) fn indexed_constant(&mut self, value: Value) -> Result<Held> {
        let (program, buffer) = (self.program, self.program[value].immediate);
        let index_of = |load: Value| program.split_constant(program.operands(load)[0]);
        let (variable, constant) = index_of(value);
        let most = if program.is_multiple(variable, 2) { 2 } else { 1 };
        let first = constant - constant % most;
        let quad = self.neighbours(value, |other| {
            let (same, word) = index_of(other);
            let lane = word.wrapping_sub(first);
            (same == variable && program[other].immediate == buffer && lane < most)
                .then_some(lane as usize)
        });
        let (base, start) = self.indexed(variable, first, WORD_SHIFT);
        for lanes in pieces(quad, Widths { most: most as usize, has_three: false, may_skip: false })
        {
            let (offset, size) =
                (start + 4 * lanes.start as i32, data_size(Size::Word, lanes.len()));
            let dest = self.results(&quad[lanes]);
            self.code.emit(encode::Ldc { dest, buffer, base, offset, size, ..Default::default() });
        }
        Ok(self.own.held[value.index()])
    }

    pub(super) fn load(&mut self, value: Value) -> Result<Held> {
        let (at, Action::Load(size)) = self.access(value)? else {
            return Err(unknown(&self.program[value]));
        };
        let (mut start, mut quad) = (at, [value, Value::NONE, Value::NONE, Value::NONE]);
        if size == Size::Word && at.coherence != Coherence::Volatile {
            start = at.in_vector(self.program).0;
            quad = self.neighbours(value, |other| match self.access(other) {
                Ok((other, Action::Load(Size::Word))) => {
                    let (first, lane) = other.in_vector(self.program);
                    (first == start).then_some(lane)
                }
                _ => None,
            });
        }
        let (base, first) = self.address(start, size.bytes().ilog2())?;
        for lanes in pieces(quad, Widths { most: 4, has_three: false, may_skip: true }) {
            let (offset, size) = (first + 4 * lanes.start as i32, data_size(size, lanes.len()));
            let dest = self.results(&quad[lanes]);
            match at.space {
                Space::Local => {
                    self.guarded(encode::Ldl { dest, base, offset, size, ..Default::default() })
                }
                Space::Shared => {
                    self.guarded(encode::Lds { dest, base, offset, size, ..Default::default() })
                }
                _ => {
                    let load_coherence = match at.coherence {
                        Coherence::None => LoadCache::All,
                        _ if self.program.interface.from_source => {
                            self.invalidate(base, offset);
                            LoadCache::All
                        }
                        Coherence::Coherent => LoadCache::Global,
                        Coherence::Volatile => LoadCache::Volatile,
                    };
                    let fields = encode::Ldg { dest, base, offset, size, ..Default::default() };
                    self.guarded(encode::Ldg { wide_address: true, load_coherence, ..fields });
                }
            }
            if at.coherence == Coherence::Volatile {
                self.code.pin();
            }
        }
        Ok(self.own.held[value.index()])
    }

    /// Drops a line from the first cache, which other multiprocessors' stores and atomics go past.
    pub(super) fn invalidate(&mut self, base: Word, offset: i32) {
        let (offset, cache_operation) = (offset & !3, CacheOperation::Invalidate);
        self.guarded(encode::Cctl {
            base,
            offset,
            wide_address: true,
            cache_operation,
            ..Default::default()
        });
    }

    pub(super) fn store(&mut self, value: Value) -> Result<()> {
        let (at, Action::Store(size, data)) = self.access(value)? else {
            return Err(unknown(&self.program[value]));
        };
        if size == Size::Word && at.coherence != Coherence::Volatile {
            let (start, lane) = at.in_vector(self.program);
            return self.defer_store(Destination::Memory(start), lane, data);
        }
        self.flush_store()?;
        self.store_at(at, size, [data, Value::NONE, Value::NONE, Value::NONE])
    }

    pub(super) fn store_at(&mut self, at: Location, size: Size, values: Quad) -> Result<()> {
        let (base, first) = self.address(at, size.bytes().ilog2())?;
        for lanes in pieces(values, Widths { most: 4, has_three: false, may_skip: false }) {
            let (offset, size) = (first + 4 * lanes.start as i32, data_size(size, lanes.len()));
            let data = self.vector(&values[lanes]);
            match at.space {
                Space::Local => {
                    self.guarded(encode::Stl { data, base, offset, size, ..Default::default() })
                }
                Space::Shared => self.guarded(encode::Sts { data, base, offset, size }),
                _ => {
                    // A plain store already goes through to the cache that all share.
                    let store_coherence = match at.coherence {
                        Coherence::Coherent if !self.program.interface.from_source => {
                            StoreCache::Global
                        }
                        Coherence::Volatile if !self.program.interface.from_source => {
                            StoreCache::WriteThrough
                        }
                        _ => StoreCache::WriteBack,
                    };
                    self.needs.stores_globally = true;
                    self.guarded(encode::Stg {
                        data,
                        base,
                        offset,
                        size,
                        wide_address: true,
                        store_coherence,
                    });
                }
            }
        }
        Ok(())
    }

    pub(super) fn memory_barrier(&mut self, scope: MemoryScope) {
        let scope = if scope == MemoryScope::Workgroup { Scope::Workgroup } else { Scope::Device };
        self.guarded(encode::Membar { scope, ..Default::default() });
    }
}
