//! Loads, stores and atomics, and their addresses.

use super::super::machine::encode::{
    self, AtomicType, CacheOperation, DataSize, LoadCache, Scope, SharedAtomicType, StoreCache,
    Swap,
};
use super::super::machine::{Source, Word};
use super::operand::Operand;
use super::recent::Derived;
use super::vectors::{Destination, Quad, Widths, pieces};
use super::{Held, Selector, unknown};
use crate::ir::memory::{AtomicOperation, Coherence, MemoryScope, Size, Space};
use crate::ir::memory_operation::{Action, Operation, Place};
use crate::ir::{Instruction, Program, ResourceId, Value};
use crate::{ConstantAddress, Error, Result};

/// No instruction's offset has fewer bits than LDC's, which are 16 with the sign.
const OFFSETS: std::ops::Range<i32> = -0x8000..0x7ff0;
const WORD_SHIFT: u32 = 2;

/// A [`Place`], with the constant part of its address apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Location {
    space: Space,
    resource: ResourceId,
    coherence: Coherence,
    variable: Value,
    constant: u32,
    upper: Value,
}

impl Location {
    fn new(program: &Program, Place { space, resource, coherence, address, upper }: Place) -> Self {
        let (mut variable, mut constant) = program.split_constant(address);
        let mut upper = upper;
        if space == Space::Global {
            match high_word_before(program, address, upper) {
                Some(high) if OFFSETS.contains(&constant.cast_signed()) => upper = high,
                _ => (variable, constant) = (address, 0),
            }
        }
        Self { space, resource, coherence, variable, constant, upper }
    }

    /// The most words that an access here is known to be aligned for.
    fn alignment(self, program: &Program) -> usize {
        let divides =
            |&words: &u32| self.space != Space::Global && program.is_multiple(self.variable, words);
        [4, 2].into_iter().find(divides).unwrap_or(1) as usize
    }

    /// The start of the aligned words that this one is among, and its lane in them.
    fn in_vector(self, program: &Program) -> (Self, usize) {
        let lane = self.constant as usize % self.alignment(program);
        (Self { constant: self.constant - lane as u32, ..self }, lane)
    }
}

/// `high`, if `upper` is that plus the carry of adding a small constant to make `address`.
fn high_word_before(program: &Program, address: Value, upper: Value) -> Option<Value> {
    let (low, constant) = program.with_constant(address, Instruction::Iadd)?;
    let [high, carry] = program.matches(upper, Instruction::Iadd)?;
    let [carries, with, without] = program.matches(carry, Instruction::Select)?;
    let sign = (constant.cast_signed() >> 31).cast_unsigned();
    let is_carry = program.matches(carries, Instruction::Ult)? == [address, low]
        && [with, without].map(|it| program.constant(it))
            == [Some(sign.wrapping_add(1)), Some(sign)];
    is_carry.then_some(high)
}

fn data_size(size: Size, words: usize) -> DataSize {
    match (size, words) {
        (Size::Byte, _) => DataSize::U8,
        (Size::Half, _) => DataSize::U16,
        (_, 1) => DataSize::B32,
        (_, 2) => DataSize::B64,
        _ => DataSize::B128,
    }
}

/// What an atomic instruction says for `operation`. Compare-and-swap has instructions of its own.
pub(super) fn atomic_fields(
    operation: AtomicOperation,
    is_wide: bool,
) -> (encode::AtomicOperation, AtomicType) {
    use {AtomicOperation as A, encode::AtomicOperation as Guest};

    let atomic = match operation {
        A::Add | A::FloatAdd | A::HalvesAdd => Guest::Add,
        A::Smin | A::Umin | A::HalvesMin => Guest::Min,
        A::Smax | A::Umax | A::HalvesMax => Guest::Max,
        A::And => Guest::And,
        A::Or => Guest::Or,
        A::Xor => Guest::Xor,
        A::Exchange | A::CompareExchange => Guest::Exchange,
        A::Increment => Guest::Increment,
        A::Decrement => Guest::Decrement,
    };
    let ty = match (operation, is_wide) {
        (A::FloatAdd, _) => AtomicType::F32,
        (A::HalvesAdd | A::HalvesMin | A::HalvesMax, _) => AtomicType::F16x2,
        (A::Smin | A::Smax, false) => AtomicType::S32,
        (A::Smin | A::Smax, true) => AtomicType::S64,
        (_, false) => AtomicType::U32,
        (_, true) => AtomicType::U64,
    };
    (atomic, ty)
}

impl Selector<'_> {
    fn access(&self, value: Value) -> Result<(Location, Action)> {
        let node = &self.program[value];
        let operation =
            Operation::of(node, self.program.operands(value)).ok_or_else(|| unknown(node))?;
        Ok((Location::new(self.program, operation.place), operation.action))
    }

    /// `(index + constant) << shift`, as a word and a shift that is still to be made.
    fn scaled(&mut self, index: Value, constant: u32, shift: u32) -> (Operand, u32) {
        let (inner, distance) = match self.program.with_constant(index, Instruction::Shl) {
            Some((inner, distance)) if distance < u32::BITS - shift && constant == 0 => {
                (inner, distance)
            }
            _ => (index, 0),
        };
        let a = self.operand(inner);
        if constant == 0 {
            return (a, shift + distance);
        }
        let (a, b) = (self.in_register(a).word(), Source::Immediate(constant));
        (self.define(|dest| encode::Iadd32i { dest, a, b, ..Default::default() }).into(), shift)
    }

    /// The register and the offset for an index of units that have `1 << shift` bytes.
    fn indexed(&mut self, index: Value, constant: u32, shift: u32) -> (Word, i32) {
        let bytes = (constant << shift).cast_signed();
        let (added, offset) = if OFFSETS.contains(&bytes) { (0, bytes) } else { (constant, 0) };
        let base = self.derive(Derived::Bytes(index, added, shift), |this| {
            let (a, shift) = this.scaled(index, added, shift);
            let (a, b) = (this.in_register(a).word(), Source::Immediate(shift));
            match a == Word::ZERO || shift == 0 {
                true => a,
                false => this.define(|dest| encode::Shl { dest, a, b, ..Default::default() }),
            }
        });
        (base, offset)
    }

    /// The same for any memory. The register of a buffer or a global address is a pair.
    fn address(&mut self, at: Location, shift: u32) -> Result<(Word, i32)> {
        self.needs.loads_or_stores = true;
        self.needs.has_local_memory |= at.space == Space::Local;
        match at.space {
            Space::Local | Space::Shared => Ok(self.indexed(at.variable, at.constant, shift)),
            Space::Global => Ok((self.vector(&[at.variable, at.upper]), at.constant.cast_signed())),
            Space::Storage => self.in_buffer(at, shift),
            Space::Generic => Err(Error::unsupported("a generic address names no kind of memory")),
        }
    }

    fn in_buffer(&mut self, at: Location, shift: u32) -> Result<(Word, i32)> {
        let Location { resource, variable, constant, upper, .. } = at;
        let buffer = self
            .program
            .resource(resource)
            .ok_or_else(|| Error::invalid("there is no such buffer"))?;
        let pointer = ConstantAddress { cbuf: buffer.cbuf, offset: buffer.offset };
        // The offset is added in 64 bits, so the register must not have wrapped below zero.
        let is_small = constant < OFFSETS.end.cast_unsigned() >> shift;
        let kept = match is_small && self.program.bounds(variable).1 <= u32::MAX >> (shift + 1) {
            true => constant,
            false => constant % at.alignment(self.program) as u32,
        };
        let base = self.derive(
            Derived::Address(resource, upper, variable, constant - kept, shift),
            |this| {
                let [low, high] = this.pointer(pointer, upper);
                if variable == Value::ZERO && constant == kept {
                    let words = [this.moved(low), this.moved(high)];
                    return this.code.vector(&words);
                }
                let (a, shift) = this.scaled(variable, constant - kept, shift);
                let a = this.in_register(a).word();
                let (first, carried) = (
                    encode::Iscadd { a, b: low, shift, ..Default::default() },
                    encode::Iadd::default(),
                );
                let words = [
                    this.define(|dest| encode::Iscadd { dest, write_flags: true, ..first }),
                    this.define(|dest| encode::Iadd { dest, b: high, extended: true, ..carried }),
                ];
                this.code.vector(&words)
            },
        );
        Ok((base, (kept << shift).cast_signed()))
    }

    /// The two words of the pointer at `first`, or of this element of the table that starts there.
    fn pointer(&mut self, first: ConstantAddress, element: Value) -> [Source; 2] {
        if !element.is_some() {
            return [0, 4].map(|distance| {
                ConstantAddress { offset: first.offset.wrapping_add(distance), ..first }.into()
            });
        }
        let stride = self.driver.storage_table(self.program.stage()).stride;
        let (base, _) = self.indexed(element, 0, stride.ilog2());
        let words = [self.code.word(), self.code.word()];
        let (dest, buffer, offset) =
            (self.code.vector(&words), first.cbuf.into(), first.offset.into());
        self.code.emit(encode::Ldc {
            dest,
            buffer,
            base,
            offset,
            size: DataSize::B64,
            ..Default::default()
        });
        words.map(Source::Word)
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
    fn invalidate(&mut self, base: Word, offset: i32) {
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

    pub(super) fn store_words(&mut self, at: Location, values: Quad) -> Result<()> {
        self.store_at(at, Size::Word, values)
    }

    fn store_at(&mut self, at: Location, size: Size, values: Quad) -> Result<()> {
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

    pub(super) fn atomic(&mut self, value: Value) -> Result<Held> {
        let (at, action) = self.access(value)?;
        let (operation, words, data, expected) = match action {
            Action::Atomic { operation, value, expected } => {
                (operation, 1, [value; 2], [expected; 2])
            }
            Action::WideAtomic { operation, value, expected } => (operation, 2, value, expected),
            _ => return Err(unknown(&self.program[value])),
        };
        let (wide_data, wide_address) = (words == 2, true);
        let (base, offset) = self.address(at, WORD_SHIFT + u32::from(wide_data))?;
        let (atomic, atomic_type) = atomic_fields(operation, wide_data);
        let is_swap = operation == AtomicOperation::CompareExchange;
        let b = match (is_swap, wide_data) {
            (true, true) => self.vector(&[expected[0], expected[1], data[0], data[1]]),
            (true, false) => self.vector(&[expected[0], data[0]]),
            (false, _) => self.vector(&data[..words]),
        };
        let old = [self.code.word(), self.code.word()];
        let dest = self.code.vector(&old[..words]);
        let is_unread =
            self.own.survey[value].uses == 0 && atomic != encode::AtomicOperation::Exchange;
        match (at.space, is_swap) {
            (Space::Local, _) => return Err(Error::unsupported("local memory has no atomics")),
            (Space::Shared, true) => {
                self.guarded(encode::AtomsCas {
                    dest,
                    base,
                    offset,
                    b,
                    wide_data,
                    swap: Swap::Value,
                    zeroed: 0,
                });
            }
            (Space::Shared, false) => {
                let shared_type = match atomic_type {
                    AtomicType::U32 => SharedAtomicType::U32,
                    AtomicType::S32 => SharedAtomicType::S32,
                    AtomicType::U64 => SharedAtomicType::U64,
                    AtomicType::S64 => SharedAtomicType::S64,
                    _ => return Err(Error::unsupported("shared memory has no atomics on floats")),
                };
                self.guarded(encode::Atoms { dest, base, offset, b, atomic, shared_type });
            }
            (_, true) => self.guarded(encode::AtomCas {
                dest,
                base,
                offset,
                b,
                wide_address,
                wide_data,
                zeroed: 0,
            }),
            _ if is_unread => self.guarded(encode::Red {
                data: b,
                base,
                offset,
                wide_address,
                atomic,
                atomic_type,
            }),
            _ => self.guarded(encode::Atom {
                dest,
                base,
                offset,
                b,
                wide_address,
                atomic,
                atomic_type,
            }),
        }
        if at.space != Space::Shared {
            self.needs.stores_globally = true;
            if self.program.may_contain(Instruction::Load) {
                self.invalidate(base, offset);
            }
        }
        Ok(if wide_data { self.tuple(old.map(Held::Word)) } else { old[0].into() })
    }

    pub(super) fn memory_barrier(&mut self, scope: MemoryScope) {
        let scope = if scope == MemoryScope::Workgroup { Scope::Workgroup } else { Scope::Device };
        self.guarded(encode::Membar { scope, ..Default::default() });
    }
}
