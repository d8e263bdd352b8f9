//! Sends each access to generic or global memory to the memory that its address lies in.

use super::emulation::AccessEmulator;
use super::origin::Origin;
use super::pointer::{distance_from, word_of};
use crate::ir::address::{ADDRESS_DEPTH, BUFFER_WORDS};
use crate::ir::memory::Space;
use crate::ir::memory_operation::{self, Operation, Place, Words};
use crate::ir::{Builder, Instruction, Program, ResourceId, Value};
use crate::model::driver::SlotTable;
use crate::{ConstantAddress, Features, Resource, ResourceKind, Result};

/// Words from one pointer of a driver's table to the next: the address, the size, and padding.
const POINTER_STRIDE: u32 = 4;
/// The length of such a table, and so of an array of buffers whose index has no known bound.
const MOST_BUFFERS: u32 = 16;

/// Picks one term out of a sum.
type TermTest<'a> = &'a dyn Fn(&Program, Value) -> bool;

/// Resolves one access.
pub(super) struct Resolver<'a> {
    pub ir: &'a mut Builder,
    pub old: &'a Program,
    pub emulator: &'a AccessEmulator,
    pub table: SlotTable,
    /// The access, with its operands in the new program.
    pub operation: Operation,
    /// For each old `indexed_constant_word` so far, the first word is its index in the new program.
    pub notes: &'a [Words],
}

impl Resolver<'_> {
    pub fn resolve(&mut self, origin: Origin) -> Result<Words> {
        let is_fixed = |&base: &Value| self.old[base].instruction == Instruction::ConstantWord;
        let traced = match *origin.bases() {
            [] => None,
            [base] if is_fixed(&base) => self.in_buffer(self.pointer_of(base))?,
            [base] => self.in_array(base)?,
            ref bases if bases.iter().all(is_fixed) => Some(self.in_one_of(bases)?),
            _ => None,
        };
        match (traced, self.operation.place.space) {
            (Some(words), _) => Ok(words),
            (None, Space::Generic) => self.by_window(),
            (None, _) => self.untraced(),
        }
    }

    /// The place of the pointer that the old `base` reads a word of.
    fn pointer_of(&self, base: Value) -> ConstantAddress {
        let ConstantAddress { cbuf, offset } = self.old[base].detail();
        ConstantAddress { cbuf, offset: offset & !7 }
    }

    fn in_buffer(&mut self, pointer: ConstantAddress) -> Result<Option<Words>> {
        let base = self.ir.constant_word(pointer);
        let offset = self.distance(base, &|_, term| term == base);
        // A binding starts at its pointer, and has nothing before it.
        if self.ir.program.constant(offset).is_some_and(|offset| (offset as i32) < 0) {
            return Ok(None);
        }
        let offset = self.emulator.alignment.offset(self.ir, base, offset);
        let index = self.emulator.index(self.ir, offset, self.operation);
        self.at_index(pointer, index).map(Some)
    }

    /// The address lies in the buffer that starts nearest below it. Buffers may overlap, so where
    /// the driver gives their sizes, one that ends before the address comes last.
    fn in_one_of(&mut self, bases: &[Value]) -> Result<Words> {
        let has_sizes = bases.iter().all(|&base| self.table.slot(self.pointer_of(base)).is_some());
        let far = self.ir.constant(u32::MAX);
        let (mut best, mut offset, mut chosen) = (far, far, Value::ZERO);
        for (number, &base) in (0..).zip(bases) {
            let pointer = self.pointer_of(base);
            let start = [0, 1].map(|word| word_of(self.ir, pointer, word));
            let (distance, is_within_reach) = distance_from(self.ir, self.operation.place, start);
            let mut rank = distance;
            if has_sizes {
                let size = word_of(self.ir, pointer, 2);
                let is_inside = self.ir.ult(distance, size);
                let last = self.ir.with_literal(Builder::bit_or, distance, 1 << 31);
                rank = self.ir.select(is_inside, distance, last);
            }
            let is_better = self.ir.ult(rank, best);
            let (is_best, number) =
                (self.ir.and(is_within_reach, is_better), self.ir.constant(number));
            best = self.ir.select(is_best, rank, best);
            let in_binding = self.emulator.alignment.offset(self.ir, start[0], distance);
            offset = self.ir.select(is_best, in_binding, offset);
            chosen = self.ir.select(is_best, number, chosen);
        }
        let index = self.emulator.index(self.ir, offset, self.operation);
        self.switch(chosen, bases.len() as u32, |resolver, number| {
            resolver.at_index(resolver.pointer_of(bases[number as usize]), index)
        })
    }

    /// `base` reads the high word of a pointer, at a run-time place in a table.
    fn in_array(&mut self, base: Value) -> Result<Option<Words>> {
        let cbuf = self.old[base].immediate;
        let (scaled, high_word) = table_index(&self.ir.program, self.notes[base.index()][0]);
        let is_table = high_word % 2 == 1
            && high_word < BUFFER_WORDS
            && self.ir.program.is_multiple(scaled, POINTER_STRIDE);
        if !is_table {
            return Ok(None);
        }
        let low_word = high_word - 1;
        let first = ConstantAddress { cbuf: cbuf as u8, offset: low_word as u16 * 4 };
        let element = self.ir.index_of(scaled, POINTER_STRIDE);
        let count = (self.ir.program.bounds(element).1.saturating_add(1))
            .min(self.table.slot(first).map_or(MOST_BUFFERS, |slot| self.table.slots - slot))
            .min((BUFFER_WORDS - low_word).div_ceil(POINTER_STRIDE));

        let low_index = self.ir.offset_by(scaled, low_word);
        let low_index = self.ir.clamp_index(low_index, BUFFER_WORDS);
        let base_low = self.ir.indexed_constant_word(cbuf, low_index);
        let is_base = |program: &Program, term: Value| {
            let read = match program.matches(term, Instruction::Select) {
                Some([_, read, Value::ZERO]) => &program[read],
                _ => &program[term],
            };
            read.instruction == Instruction::IndexedConstantWord
                && read.immediate == cbuf
                && table_index(program, read.inline[0]) == (scaled, low_word)
        };
        let offset = self.distance(base_low, &is_base);
        let offset = self.emulator.alignment.offset(self.ir, base_low, offset);
        let index = self.emulator.index(self.ir, offset, self.operation);

        let indexing = Features::DESCRIPTOR_INDEXING | Features::DYNAMIC_DESCRIPTOR_INDEXING;
        if count > 1 && self.emulator.features.contains(indexing) {
            let array = Resource { count, ..Resource::new(ResourceKind::StorageBuffer, first) };
            let resource = self.ir.program.declare_resource(array)?;
            let mut operation = self.operation.at(Space::Storage, resource, index);
            operation.place.upper = self.ir.clamp_index(element, count);
            return self.emulator.build(self.ir, operation).map(Some);
        }
        let arm = |resolver: &mut Resolver<'_>, number: u32| {
            let offset = first.offset + (number * POINTER_STRIDE * 4) as u16;
            resolver.at_index(ConstantAddress { offset, ..first }, index)
        };
        self.switch(element, count, arm).map(Some)
    }

    fn at_index(&mut self, pointer: ConstantAddress, index: Value) -> Result<Words> {
        let buffer = Resource::new(ResourceKind::StorageBuffer, pointer);
        let resource = self.ir.program.declare_resource(buffer)?;
        self.emulator.build(self.ir, self.operation.at(Space::Storage, resource, index))
    }

    /// A generic address that is no buffer's may lie in the window of shared or of local memory.
    fn by_window(&mut self) -> Result<Words> {
        let Place { address: low, upper: high, .. } = self.operation.place;
        let local_bytes = self.ir.program.interface.local_memory_size;
        let mut windows =
            [(Space::Shared, self.emulator.guest_shared_bytes), (Space::Local, local_bytes)];
        windows.sort_unstable_by_key(|&(_, bytes)| bytes == 0);
        let windows = &windows[..windows.partition_point(|&(_, bytes)| bytes != 0)];
        if windows.is_empty() {
            return self.untraced();
        }

        let mut chosen = self.ir.constant(windows.len() as u32);
        for (number, &(space, bytes)) in (0..).zip(windows) {
            if has_term_in_window(&self.ir.program, low, space, ADDRESS_DEPTH)
                && is_zero_or_carry(&self.ir.program, high)
            {
                return self.in_window(space, bytes);
            }
            let offset = self.ir.offset_by(low, space.window().wrapping_neg());
            let is_low = self.ir.ieq(high, Value::ZERO);
            let is_inside = self.ir.with_literal(Builder::ult, offset, bytes);
            let (is_in_window, number) = (self.ir.and(is_low, is_inside), self.ir.constant(number));
            chosen = self.ir.select(is_in_window, number, chosen);
        }
        self.switch(chosen, windows.len() as u32 + 1, |resolver, number| {
            match windows.get(number as usize) {
                Some(&(space, bytes)) => resolver.in_window(space, bytes),
                None => resolver.untraced(),
            }
        })
    }

    fn in_window(&mut self, space: Space, bytes: u32) -> Result<Words> {
        let offset = self.ir.offset_by(self.operation.place.address, space.window().wrapping_neg());
        let index = self.emulator.index(self.ir, offset, self.operation);
        let index = self.ir.clamp_index(index, (bytes / self.operation.unit()).max(1));
        self.emulator.build(self.ir, self.operation.at(space, ResourceId::NONE, index))
    }

    /// Uses a device address if the host has those. Otherwise the access is left for the search.
    fn untraced(&mut self) -> Result<Words> {
        let place = Place { space: Space::Global, ..self.operation.place };
        let operation = Operation { place, ..self.operation };
        if self.emulator.features.contains(Features::BUFFER_DEVICE_ADDRESS) {
            self.emulator.build(self.ir, operation)
        } else {
            Ok(operation.build(self.ir))
        }
    }

    fn switch(
        &mut self,
        selector: Value,
        count: u32,
        mut arm: impl FnMut(&mut Resolver<'_>, u32) -> Result<Words>,
    ) -> Result<Words> {
        let Self { old, emulator, table, operation, notes, .. } = *self;
        memory_operation::switch(self.ir, selector, count, |ir, number| {
            arm(&mut Resolver { ir, old, emulator, table, operation, notes }, number)
        })
    }

    /// The address less `base`. If it is a sum with a term that `is_base`, that is the rest of the sum.
    fn distance(&mut self, base: Value, is_base: TermTest<'_>) -> Value {
        let low = self.operation.place.address;
        without_term(self.ir, low, is_base, ADDRESS_DEPTH).unwrap_or_else(|| {
            // The constant goes last, so that neighbouring accesses share the difference.
            let (variable, constant) = self.ir.program.split_constant(low);
            let difference = self.ir.isub(variable, base);
            self.ir.offset_by(difference, constant)
        })
    }
}

fn without_term(ir: &mut Builder, sum: Value, is_base: TermTest<'_>, depth: u32) -> Option<Value> {
    if is_base(&ir.program, sum) {
        return Some(Value::ZERO);
    }
    let depth = depth.checked_sub(1)?;
    if let Some([a, b]) = ir.program.matches(sum, Instruction::Isub) {
        let rest = without_term(ir, a, is_base, depth)?;
        return Some(ir.isub(rest, b));
    }
    let [a, b] = ir.program.matches(sum, Instruction::Iadd)?;
    [(a, b), (b, a)].into_iter().find_map(|(searched, other)| {
        let rest = without_term(ir, searched, is_base, depth)?;
        Some(if rest == Value::ZERO { other } else { ir.iadd(rest, other) })
    })
}

/// The index of a constant-buffer word as a variable part and a constant, seen through the mask
/// that keeps it in range.
fn table_index(program: &Program, index: Value) -> (Value, u32) {
    let (masked, outer) = program.split_constant(index);
    let unmasked = match program.with_constant(masked, Instruction::BitAnd) {
        Some((unmasked, mask)) if mask | (POINTER_STRIDE - 1) == BUFFER_WORDS - 1 => unmasked,
        _ => masked,
    };
    let (variable, inner) = program.split_constant(unmasked);
    (variable, inner.wrapping_add(outer))
}

fn has_term_in_window(program: &Program, sum: Value, space: Space, depth: u32) -> bool {
    match program.matches::<2>(sum, Instruction::Iadd) {
        Some(terms) => {
            depth > 0
                && terms.into_iter().any(|term| has_term_in_window(program, term, space, depth - 1))
        }
        // The top half of the last window would be a small negative offset.
        None => (program.constant(sum))
            .is_some_and(|term| term.wrapping_sub(space.window()) < Space::WINDOW_BYTES / 2),
    }
}

/// Whether a high word is no more than the carries out of a low one.
fn is_zero_or_carry(program: &Program, high: Value) -> bool {
    let is_carry = |term: Value| match program.matches(term, Instruction::Select) {
        Some([_, a, b]) => program.constant(a).is_some() && program.constant(b).is_some(),
        None => term == Value::ZERO,
    };
    program.matches(high, Instruction::Iadd).unwrap_or([high; 2]).into_iter().all(is_carry)
}
