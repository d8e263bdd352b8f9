//! Which of a draw's vertices make each primitive. The order of corners is Vulkan's.

use std::mem::offset_of;

use super::buffers::{WORD_BYTES, Words};
use super::strips::{Strip, Strips};
use crate::Result;
use crate::ir::{Builder, Value};
use crate::model::emulation::{Connection, Draw, Emulation, Role, Unit};

const TRIANGLE: u32 = 3;
const TRIANGLE_WITH_ADJACENCY: u32 = 6;

/// One of the draw's primitives.
#[derive(Clone, Copy)]
pub(super) struct Primitive {
    pub instance: Value,
    /// Its id, which counts within the instance.
    pub number: Value,
}

/// The draw, as a thread has read it.
pub(super) struct Assembly {
    pub draw: Words,
    pub strips: Strips,
    /// In one instance.
    pub vertices: Value,
    pub instances: Value,
    /// The vertices of a primitive.
    pub size: Value,
    pub restarts: Value,
    pub last_provokes: Value,
    /// The primitives that an instance would have if no strip restarted. Threads are laid out by this.
    pub most: Value,
    connection: Value,
}

impl Assembly {
    /// `size` is the vertices of a primitive, if the shader knows that.
    pub fn open(ir: &mut Builder, plan: &mut Emulation, size: Option<u32>) -> Result<Self> {
        let draw =
            plan.buffer(ir, Role::Draw, Unit::Draw, [0, size_of::<Draw>() as u32 / WORD_BYTES])?;
        let [restarts, last_provokes] =
            [offset_of!(Draw, restarts), offset_of!(Draw, last_vertex_provokes)].map(|flag| {
                let word = draw.field(ir, flag);
                ir.ine(word, Value::ZERO)
            });
        let size = match size {
            Some(size) => ir.constant(size),
            None => {
                let given = draw.field(ir, offset_of!(Draw, primitive_size));
                ir.with_literal(Builder::umax, given, 1)
            }
        };
        let mut assembly = Self {
            draw,
            strips: Strips::open(ir, plan)?,
            vertices: draw.field(ir, offset_of!(Draw, vertices)),
            instances: draw.field(ir, offset_of!(Draw, instances)),
            size,
            restarts,
            last_provokes,
            most: Value::NONE,
            connection: draw.field(ir, offset_of!(Draw, connection)),
        };
        assembly.most = assembly.primitives_in(ir, assembly.vertices);
        Ok(assembly)
    }

    fn is(&self, ir: &mut Builder, connection: Connection) -> Value {
        ir.equals(self.connection, connection as u32)
    }

    /// The vertices from the start of one primitive to the start of the next.
    fn step(&self, ir: &mut Builder) -> Value {
        let skips = ir.equals(self.size, TRIANGLE_WITH_ADJACENCY);
        let [one, two] = [1, 2].map(|number| ir.constant(number));
        let (in_strip, is_list) = (ir.select(skips, two, one), self.is(ir, Connection::List));
        ir.select(is_list, self.size, in_strip)
    }

    /// The primitives in a strip or a list of `length` vertices.
    pub fn primitives_in(&self, ir: &mut Builder, length: Value) -> Value {
        let (spare, step) = (ir.isub(length, self.size), self.step(ir));
        let later = ir.udiv(spare, step);
        let (open, is_loop) = (ir.offset_by(later, 1), self.is(ir, Connection::Loop));
        let (all, is_short) = (ir.select(is_loop, length, open), ir.ult(length, self.size));
        ir.select(is_short, Value::ZERO, all)
    }

    /// The primitives that an instance really has.
    pub fn count(&self, ir: &mut Builder) -> Value {
        let restarted = self.strips.primitives(ir);
        ir.select(self.restarts, restarted, self.most)
    }

    /// The same as [`most`](Self::most), for all instances.
    pub fn most_in_all(&self, ir: &mut Builder) -> Value {
        ir.imul(self.most, self.instances)
    }

    /// The primitive at this place among those of all instances. A thread past the last one ends.
    pub fn primitive_at(&self, ir: &mut Builder, place: Value) -> Primitive {
        let all = self.most_in_all(ir);
        ir.return_unless_below(place, all);
        let [instance, number] = ir.split_place(place, self.most);
        Primitive { instance, number }
    }

    /// Ends the thread if restarts have left its instance without this primitive.
    pub fn require(&self, ir: &mut Builder, primitive: Primitive) {
        let count = self.count(ir);
        ir.return_unless_below(primitive.number, count);
    }

    /// The strip that has `primitive`, with its start counted over all instances.
    pub fn strip_of(&self, ir: &mut Builder, primitive: Primitive) -> Strip {
        let whole = Strip { start: Value::ZERO, length: self.vertices, place: primitive.number };
        let strip = self.strips.find(ir, self.restarts, whole);
        Strip { start: ir.place_in(primitive.instance, self.vertices, strip.start), ..strip }
    }

    /// Which vertex of all instances is at `corner` of the strip's primitive.
    pub fn vertex(&self, ir: &mut Builder, strip: Strip, corner: Value) -> Value {
        let step = self.step(ir);
        let first = ir.imul(strip.place, step);
        let plain = ir.iadd(first, corner);
        let closes = ir.ieq(plain, strip.length);
        let mut vertex = ir.select(closes, Value::ZERO, plain);

        let odd = ir.masked(strip.place, 1);
        let (is_odd, is_strip) = (ir.ine(odd, Value::ZERO), self.is(ir, Connection::Strip));
        let in_strip = strip_corner(ir, corner, is_odd, self.last_provokes);
        let in_strip = ir.iadd(first, in_strip);
        let with_adjacency = self.in_strip_with_adjacency(ir, strip, first, corner, is_odd);
        for (size, chosen) in [(TRIANGLE, in_strip), (TRIANGLE_WITH_ADJACENCY, with_adjacency)] {
            let has_size = ir.equals(self.size, size);
            let applies = ir.and(is_strip, has_size);
            vertex = ir.select(applies, chosen, vertex);
        }

        // The fan's centre is given as 0, and the others by their distance from `first`.
        let distance = pick(ir, corner, self.last_provokes, [&[0, 1, 2], &[1, 2, 0]]);
        let (is_centre, on_rim) = (ir.equals(distance, 0), ir.iadd(first, distance));
        let (in_fan, is_fan) =
            (ir.select(is_centre, Value::ZERO, on_rim), self.is(ir, Connection::Fan));
        vertex = ir.select(is_fan, in_fan, vertex);
        ir.iadd(strip.start, vertex)
    }

    fn in_strip_with_adjacency(
        &self,
        ir: &mut Builder,
        strip: Strip,
        first: Value,
        corner: Value,
        is_odd: Value,
    ) -> Value {
        // Distances from the first vertex of the triangle before.
        const BEHIND: u32 = 0;
        const AHEAD: u32 = 8;
        let even = entry(ir, corner, &[2, BEHIND, 4, AHEAD, 6, 5]);
        let odd = pick(
            ir,
            corner,
            self.last_provokes,
            [&[4, BEHIND, 2, 5, 6, AHEAD], &[2, 5, 6, AHEAD, 4, BEHIND]],
        );
        let mut distance = ir.select(is_odd, odd, even);
        // At each end of the strip there is no neighbour, and a spare vertex stands for one.
        let (next, count) = (ir.offset_by(strip.place, 1), self.primitives_in(ir, strip.length));
        let ends = [(ir.equals(strip.place, 0), BEHIND, 3), (ir.ieq(next, count), AHEAD, 7)];
        for (is_end, neighbour, spare) in ends {
            let (is_neighbour, spare) = (ir.equals(distance, neighbour), ir.constant(spare));
            let is_missing = ir.and(is_end, is_neighbour);
            distance = ir.select(is_missing, spare, distance);
        }
        let sum = ir.iadd(first, distance);
        ir.with_literal(Builder::isub, sum, 2)
    }
}

/// How far a corner of a strip's triangle is from its earliest vertex. Every other triangle is
/// reversed, in the way that leaves its provoking vertex in place.
pub(super) fn strip_corner(
    ir: &mut Builder,
    corner: Value,
    is_odd: Value,
    last_provokes: Value,
) -> Value {
    let reversed = pick(ir, corner, last_provokes, [&[1, 0, 2], &[0, 2, 1]]);
    ir.select(is_odd, reversed, corner)
}

/// An entry of the first table if `condition` holds, and else of the second.
fn pick(ir: &mut Builder, index: Value, condition: Value, tables: [&[u32]; 2]) -> Value {
    let [first, second] = tables.map(|table| entry(ir, index, table));
    ir.select(condition, first, second)
}

/// An entry of a table of up to eight numbers below 16.
fn entry(ir: &mut Builder, index: Value, table: &[u32]) -> Value {
    let packed = ir.constant(table.iter().rfold(0, |packed, entry| packed << 4 | entry));
    let inside = ir.masked(index, 7);
    let distance = ir.shl_by(inside, 2);
    let shifted = ir.ushr(packed, distance);
    ir.masked(shifted, 0xF)
}
