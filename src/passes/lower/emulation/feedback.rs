//! Transform feedback as stores: one step finds where each primitive goes, and the next writes it.

use std::mem::offset_of;

use super::buffers::{WORD_BYTES, Words};
use super::plan::KERNEL_THREADS;
use super::raster::{Place, Primitives};
use super::scan::{SCAN_THREADS, once};
use crate::Result;
use crate::ir::{Attribute, Builder, Capture, Slot, Value};
use crate::model::emulation::{Draw, Emulation, Role, Unit};
use crate::model::guest::STREAMS;

const BUFFERS: usize = 4;

/// The counters, four of each. The host reads the first three, and the others are about this draw:
/// the word at which it starts in each buffer, and how many of each stream's primitives fit.
const BYTES: u32 = 0;
const GENERATED: u32 = 4;
const WRITTEN: u32 = 8;
const START: u32 = 12;
const FITTING: u32 = 16;
const COUNTERS: u32 = 20;

/// The output components that a capture writes, in order.
pub(super) fn words_of(capture: &Capture) -> impl Iterator<Item = Attribute> + use<> {
    let slot = Slot::Generic(capture.location);
    (0..capture.words).map(move |component| slot.component(component))
}

/// The captures of each buffer that `stream` fills.
fn buffers_of(captures: &[Capture], stream: u8) -> impl Iterator<Item = &[Capture]> {
    captures.chunk_by(|a, b| a.buffer == b.buffer).filter(move |buffer| buffer[0].stream == stream)
}

fn streams_of(captures: &[Capture]) -> impl Iterator<Item = u8> {
    (0..STREAMS as u8).filter(|&stream| captures.iter().any(|capture| capture.stream == stream))
}

#[derive(Clone, Copy)]
struct Counters(Words);

impl Counters {
    fn open(ir: &mut Builder, plan: &mut Emulation) -> Result<Self> {
        plan.buffer(ir, Role::Counters, Unit::Draw, [0, COUNTERS]).map(Self)
    }

    fn get(self, ir: &mut Builder, kind: u32, index: u8) -> Value {
        self.0.load(ir, Value::ZERO, kind + u32::from(index))
    }

    fn set(self, ir: &mut Builder, kind: u32, index: u8, value: Value) {
        self.0.store(ir, Value::ZERO, kind + u32::from(index), value);
    }

    fn add(self, ir: &mut Builder, kind: u32, index: u8, amount: Value) {
        let old = self.get(ir, kind, index);
        let new = ir.iadd(old, amount);
        self.set(ir, kind, index, new);
    }
}

/// A stream writes its primitives whole, and stops at the first that one of its buffers has no room for.
pub(super) fn count(
    ir: &mut Builder,
    plan: &mut Emulation,
    primitives: &impl Primitives,
    captures: &[Capture],
) -> Result<()> {
    ir.begin_workgroup(SCAN_THREADS);
    let (counters, corners) = (Counters::open(ir, plan)?, primitives.corners(ir));
    for stream in streams_of(captures) {
        let generated = primitives.number_all(ir, stream);
        once(ir, |ir| {
            let mut fitting = generated;
            for Capture { buffer, stride, .. } in buffers_of(captures, stream).map(|all| all[0]) {
                let field =
                    offset_of!(Draw, feedback_sizes) + usize::from(buffer) * size_of::<u32>();
                let (size, used) =
                    (primitives.assembly().draw.field(ir, field), counters.get(ir, BYTES, buffer));
                let end = ir.umax(size, used);
                let (free, each) = (ir.isub(end, used), ir.times(corners, stride));
                let room = ir.udiv(free, each);
                fitting = ir.umin(fitting, room);
                let start = ir.ushr_by(used, WORD_BYTES.ilog2());
                counters.set(ir, START, buffer, start);
            }
            let vertices = ir.imul(fitting, corners);
            for Capture { buffer, stride, .. } in buffers_of(captures, stream).map(|all| all[0]) {
                let bytes = ir.times(vertices, stride);
                counters.add(ir, BYTES, buffer, bytes);
            }
            counters.add(ir, GENERATED, stream, generated);
            counters.add(ir, WRITTEN, stream, fitting);
            counters.set(ir, FITTING, stream, fitting);
        });
    }
    Ok(())
}

/// Each thread takes one slot, in every stream.
pub(super) fn capture(
    ir: &mut Builder,
    plan: &mut Emulation,
    primitives: &impl Primitives,
    captures: &[Capture],
) -> Result<()> {
    let (thread, slots) = (ir.begin_kernel(KERNEL_THREADS), primitives.slots(ir));
    let all = ir.imul(slots, primitives.assembly().instances);
    ir.return_unless_below(thread, all);
    let [instance, slot] = ir.split_place(thread, slots);
    let (counters, corners) = (Counters::open(ir, plan)?, primitives.corners(ir));
    let mut targets = [None; BUFFERS];
    for buffer in captures.chunk_by(|a, b| a.buffer == b.buffer).map(|all| all[0].buffer) {
        targets[usize::from(buffer)] = Some(plan.guest_buffer(ir, Role::Feedback, buffer)?);
    }
    for stream in streams_of(captures) {
        let place = Place { stream, instance, slot };
        let (number, fitting) = (primitives.number(ir, place), counters.get(ir, FITTING, stream));
        let (exists, fits) = (primitives.exists(ir, place), ir.ult(number, fitting));
        let is_written = ir.and(exists, fits);
        let corners_written = ir.select(is_written, corners, Value::ZERO);
        ir.for_each(Value::ZERO, corners_written, |ir, corner| {
            let (vertex, record) =
                (primitives.vertex(ir, place, corner), ir.place_in(number, corners, corner));
            for captures in buffers_of(captures, stream) {
                let Capture { buffer, stride, .. } = captures[0];
                let Some(target) = targets[usize::from(buffer)] else { continue };
                let (stride, start) =
                    (ir.constant(stride / WORD_BYTES), counters.get(ir, START, buffer));
                let start = ir.place_in(record, stride, start);
                for capture in captures {
                    for (word, output) in (capture.offset / WORD_BYTES..).zip(words_of(capture)) {
                        let value = primitives.read(ir, stream, vertex, output);
                        target.store(ir, start, word, value);
                    }
                }
            }
        });
    }
    Ok(())
}
