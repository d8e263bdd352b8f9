//! Looks an address that could not be traced up among the storage buffers, at run time.

use super::emulation::AccessEmulator;
use super::pointer::{Alignment, distance_from, word_of};
use crate::ir::memory::Space;
use crate::ir::memory_operation::{Operation, Place, Words, switch};
use crate::ir::{Builder, Effect, Instruction, Program, Value};
use crate::model::driver::SlotTable;
use crate::model::profile::Profile;
use crate::{ConstantAddress, Error, Resource, ResourceKind, Result};

/// The most buffers from outside the driver's table that are searched. Each adds to every access.
const MOST_OTHERS: usize = 16;
/// The bytes of the widest instruction, whose words share one search.
const WIDEST_ACCESS: u32 = 16;
/// How many nodes may lie between two of those words.
const MOST_APART: u32 = 16;

/// The pass's working memory.
#[derive(Default)]
pub(super) struct Search {
    table: SlotTable,
    /// The pointers of the buffers that are searched: the table's first slots, then the others.
    buffers: Vec<ConstantAddress>,
    /// How many of them a loop over the table covers.
    slots: u32,
    /// The last access of the old program that searched, and what it found.
    last: Option<(Value, Found)>,
}

#[derive(Clone, Copy)]
struct Found {
    /// The buffer's place among those that are searched, or their number if there is none.
    buffer: Value,
    offset: Value,
}

impl Search {
    /// Chooses the buffers: those that the program is known to use, and as much of the table as the
    /// host can bind beside them.
    pub fn start(&mut self, program: &mut Program, table: SlotTable, profile: &Profile<'_>) {
        (self.table, self.slots, self.last) = (table, 0, None);
        self.buffers.clear();
        let traced =
            || program.resources.iter().filter(|it| it.kind == ResourceKind::StorageBuffer);
        let singles = || {
            let singles = traced().filter(|buffer| buffer.count == 1);
            singles.map(|buffer| buffer.address())
        };
        let mut bound = traced().map(|buffer| buffer.count).fold(0, u32::saturating_add);
        for pointer in (0..table.slots).map(|slot| table.address(slot)) {
            bound = bound.saturating_add(singles().all(|known| known != pointer).into());
            if bound > profile.host.limits.max_storage_buffers {
                break;
            }
            self.buffers.push(pointer);
            self.slots += 1;
        }
        let is_other = |&pointer: &_| table.slot(pointer).is_none_or(|slot| slot >= self.slots);
        self.buffers.extend(singles().filter(is_other).take(MOST_OTHERS));

        let first = program.nodes().iter().find(|node| node.space() == Some(Space::Global));
        let has_others = self.buffers.len() > self.slots as usize;
        let others = if has_others { " and the shader's other buffers" } else { "" };
        let message = format!(
            "an address cannot be traced to a pointer, so it is looked up among {} storage buffers \
             of the driver's table at c[{}][{:#x}]{others}; outside those, it reads zero and takes \
             no store",
            self.slots, table.cbuf, table.start,
        );
        program.add_warning(first.and_then(|node| node.address()), message);
    }

    /// Builds the old `access`, in the buffer that its address lies in.
    pub fn access(
        &mut self,
        ir: &mut Builder,
        old: &Program,
        access: Value,
        operation: Operation,
        emulator: &AccessEmulator,
    ) -> Result<Words> {
        if self.buffers.is_empty() {
            return Err(Error::unsupported(
                "the address cannot be traced to a pointer, and the host's `max_storage_buffers` \
                 leaves none to look it up in",
            ));
        }
        let found = self.same_instruction(ir, old, access).unwrap_or_else(|| {
            let found = self.find(ir, operation.place, emulator.alignment);
            self.last = Some((access, found));
            found
        });
        let index = emulator.index(ir, found.offset, operation);
        switch(ir, found.buffer, self.buffers.len() as u32 + 1, |ir, number| {
            let Some(&pointer) = self.buffers.get(number as usize) else {
                return Ok(operation.zeros());
            };
            let buffer = Resource::new(ResourceKind::StorageBuffer, pointer);
            let resource = ir.program.declare_resource(buffer)?;
            emulator.build(ir, operation.at(Space::Storage, resource, index))
        })
    }

    /// Where `access` goes, if it is a later word of the instruction that searched last.
    fn same_instruction(&self, ir: &mut Builder, old: &Program, access: Value) -> Option<Found> {
        let (first, found) = self.last.filter(|(first, _)| access.0 - first.0 <= MOST_APART)?;
        let [a, b] = [first, access].map(|value| {
            let operands = old.operands(value);
            let (variable, constant) = old.split_constant(operands[0]);
            ((old[value].address(), variable, operands[1]), constant)
        });
        let is_straight = old.nodes()[first.index()..access.index()].iter().all(|node| {
            node.instruction == Instruction::Nop || node.instruction.effect() != Effect::Structure
        });
        let distance = b.1.wrapping_sub(a.1);
        (a.0 == b.0 && a.0.0.is_some() && distance < WIDEST_ACCESS && is_straight)
            .then(|| Found { offset: ir.offset_by(found.offset, distance), ..found })
    }

    fn find(&self, ir: &mut Builder, place: Place, alignment: Alignment) -> Found {
        let Found { buffer, offset } = self.among_others(ir, place, alignment);
        if self.slots == 0 {
            return Found { buffer, offset };
        }
        let [buffer, offset, slot] = [buffer, offset, Value::ZERO].map(|it| ir.declare(it));
        ir.begin_loop([slot]);
        let number = ir.get(slot);
        // The clamp changes nothing, but tells the reflection how much of the buffer is read.
        let bounded = ir.clamp_index(number, self.slots);
        let entry = ir.with_literal(Builder::imul, bounded, u32::from(self.table.stride) / 4);
        let [low, high, size] = [0, 1, 2].map(|word| {
            let index = ir.offset_by(entry, u32::from(self.table.start) / 4 + word);
            ir.indexed_constant_word(self.table.cbuf.into(), index)
        });
        let (distance, is_within_reach) = distance_from(ir, place, [low, high]);
        let is_before_end = ir.ult(distance, size);
        let is_inside = ir.and(is_within_reach, is_before_end);
        ir.when(is_inside, |ir| {
            ir.set(buffer, number);
            let in_binding = alignment.offset(ir, low, distance);
            ir.set(offset, in_binding);
            ir.break_loop();
        });
        let (next, count) = (ir.offset_by(number, 1), ir.constant(self.slots));
        let is_last = ir.uge(next, count);
        ir.break_if(is_last);
        ir.set(slot, next);
        ir.end_loop();
        let offset = ir.get(offset);
        Found { buffer: ir.release(buffer), offset }
    }

    /// Searches the buffers outside the table. They have no sizes, so the nearest below is taken.
    fn among_others(&self, ir: &mut Builder, place: Place, alignment: Alignment) -> Found {
        let none = ir.constant(self.buffers.len() as u32);
        let mut found = Found { buffer: none, offset: ir.constant(1 << 31) };
        let mut nearest = found.offset;
        for (number, &pointer) in (0..).zip(&self.buffers).skip(self.slots as usize) {
            let start = [0, 1].map(|word| word_of(ir, pointer, word));
            let (distance, is_within_reach) = distance_from(ir, place, start);
            let (is_nearer, number) = (ir.ult(distance, nearest), ir.constant(number));
            let is_best = ir.and(is_within_reach, is_nearer);
            let in_binding = alignment.offset(ir, start[0], distance);
            nearest = ir.select(is_best, distance, nearest);
            found = Found {
                buffer: ir.select(is_best, number, found.buffer),
                offset: ir.select(is_best, in_binding, found.offset),
            };
        }
        found
    }
}
