//! Indices, and the strips that a restart index cuts them into.
//!
//! The buffer has a head, then an entry for each strip and one past the last.

use std::mem::offset_of;

use super::assembly::Assembly;
use super::buffers::Words;
use super::programs::Job;
use super::scan::{SCAN_THREADS, once, scan};
use crate::Result;
use crate::ir::{Builder, Value, Variable};
use crate::model::emulation::{Draw, Emulation, Role, Unit};

/// The head: how many strips an instance has, and how many primitives.
const STRIP_COUNT: u32 = 0;
const PRIMITIVE_COUNT: u32 = 1;
/// The first entry: where its strip starts, and the primitives before it.
const START: u32 = 2;
const BEFORE: u32 = 3;
const ENTRY_WORDS: u32 = 2;

/// A run of vertices, and one of its primitives.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub start: Value,
    pub length: Value,
    /// The primitive's number in the strip.
    pub place: Value,
}

#[derive(Clone, Copy)]
pub(super) struct Strips(Words);

impl Strips {
    pub fn open(ir: &mut Builder, plan: &mut Emulation) -> Result<Self> {
        // Every index may be a restart.
        plan.buffer(ir, Role::Strips, Unit::Vertex, [ENTRY_WORDS, START + 2 * ENTRY_WORDS])
            .map(Self)
    }

    /// It means nothing unless the draw restarts.
    pub fn primitives(self, ir: &mut Builder) -> Value {
        self.0.load(ir, Value::ZERO, PRIMITIVE_COUNT)
    }

    fn get(self, ir: &mut Builder, strip: Value, field: u32) -> Value {
        let entry = ir.times(strip, ENTRY_WORDS);
        self.0.load(ir, entry, field)
    }

    fn set(self, ir: &mut Builder, strip: Value, field: u32, word: Value) {
        let entry = ir.times(strip, ENTRY_WORDS);
        self.0.store(ir, entry, field, word);
    }

    /// A strip ends at the restart index before the next.
    fn length(self, ir: &mut Builder, strip: Value) -> Value {
        let [start, next] = [START, START + ENTRY_WORDS].map(|field| self.get(ir, strip, field));
        let with_restart = ir.isub(next, start);
        ir.with_literal(Builder::isub, with_restart, 1)
    }

    /// The strip that has the primitive of `whole`. Unless the draw `restarts`, it is `whole` itself.
    pub fn find(self, ir: &mut Builder, restarts: Value, whole: Strip) -> Strip {
        let fields = [whole.start, whole.length, whole.place].map(|value| ir.declare(value));
        ir.when(restarts, |ir| {
            let strip = self.search(ir, whole.place);
            let before = self.get(ir, strip, BEFORE);
            let found =
                [self.get(ir, strip, START), self.length(ir, strip), ir.isub(whole.place, before)];
            fields.into_iter().zip(found).for_each(|(field, value)| ir.set(field, value));
        });
        let [start, length, place] = fields.map(|field| ir.get(field));
        ir.release(fields[0]);
        Strip { start, length, place }
    }

    /// The last strip that has no more than `primitive` primitives before it.
    fn search(self, ir: &mut Builder, primitive: Value) -> Value {
        let count = self.0.load(ir, Value::ZERO, STRIP_COUNT);
        let bounds: [Variable; 2] = [Value::ZERO, count].map(|bound| ir.declare(bound));
        ir.begin_loop(bounds);
        let [low, high] = bounds.map(|bound| ir.get(bound));
        let width = ir.isub(high, low);
        let half = ir.ushr_by(width, 1);
        let is_found = ir.equals(half, 0);
        ir.break_if(is_found);
        let middle = ir.iadd(low, half);
        let before = self.get(ir, middle, BEFORE);
        let is_later = ir.ule(before, primitive);
        let narrowed = [ir.select(is_later, middle, low), ir.select(is_later, high, middle)];
        bounds.into_iter().zip(narrowed).for_each(|(bound, value)| ir.set(bound, value));
        ir.end_loop();
        ir.release(bounds[0])
    }
}

/// The draw's indices. Without any, each vertex's is its place.
pub(super) struct Indices {
    buffer: Words,
    /// In bytes.
    size: Value,
    first: Value,
    mask: Value,
    restart: Value,
    restarts: Value,
}

impl Indices {
    pub fn open(ir: &mut Builder, plan: &mut Emulation, assembly: &Assembly) -> Result<Self> {
        let [size, first, restart] = [
            offset_of!(Draw, index_size),
            offset_of!(Draw, first_index),
            offset_of!(Draw, restart_index),
        ]
        .map(|field| assembly.draw.field(ir, field));
        let (bits, is_indexed) = (ir.shl_by(size, 3), ir.ine(size, Value::ZERO));
        let mask = ir.bit_mask(bits);
        Ok(Self {
            buffer: plan.guest_buffer(ir, Role::Indices, 0)?,
            size,
            first,
            mask,
            restart: ir.bit_and(restart, mask),
            restarts: ir.and(assembly.restarts, is_indexed),
        })
    }

    /// The index at `place` of an instance, and whether it is a restart.
    pub fn get(&self, ir: &mut Builder, place: Value) -> [Value; 2] {
        let (index, is_indexed) = (ir.declare(place), ir.ine(self.size, Value::ZERO));
        ir.when(is_indexed, |ir| {
            let element = ir.iadd(self.first, place);
            let byte = ir.imul(element, self.size);
            let (at, within) = (ir.ushr_by(byte, 2), ir.masked(byte, 3));
            let (word, distance) = (self.buffer.load(ir, at, 0), ir.shl_by(within, 3));
            let shifted = ir.ushr(word, distance);
            let masked = ir.bit_and(shifted, self.mask);
            ir.set(index, masked);
        });
        let index = ir.release(index);
        let matches = ir.ieq(index, self.restart);
        [index, ir.and(self.restarts, matches)]
    }
}

/// Writes the part that fills the buffer.
pub(super) fn find(job: &mut Job<'_>) -> Result<()> {
    job.generate(|ir, plan| {
        ir.begin_workgroup(SCAN_THREADS);
        let assembly = Assembly::open(ir, plan, None)?;
        let (indices, strips) = (Indices::open(ir, plan, &assembly)?, assembly.strips);
        let count_restart = |ir: &mut Builder, place: Value| {
            let [_, is_restart] = indices.get(ir, place);
            ir.constant_if(is_restart, 1)
        };
        let restarts = scan(ir, assembly.vertices, count_restart, |ir, place, earlier| {
            let [_, is_restart] = indices.get(ir, place);
            let next = ir.offset_by(place, 1);
            ir.when(is_restart, |ir| strips.set(ir, earlier, START + ENTRY_WORDS, next));
        });
        let count = ir.offset_by(restarts, 1);
        once(ir, |ir| {
            let end = ir.offset_by(assembly.vertices, 1);
            strips.0.store(ir, Value::ZERO, STRIP_COUNT, count);
            strips.set(ir, Value::ZERO, START, Value::ZERO);
            strips.set(ir, count, START, end);
        });
        ir.share_buffers();

        let primitives_in = |ir: &mut Builder, strip: Value| {
            let length = strips.length(ir, strip);
            assembly.primitives_in(ir, length)
        };
        let primitives = scan(ir, count, primitives_in, |ir, strip, before| {
            strips.set(ir, strip, BEFORE, before)
        });
        once(ir, |ir| _ = strips.0.store(ir, Value::ZERO, PRIMITIVE_COUNT, primitives));
        Ok(())
    })
}
