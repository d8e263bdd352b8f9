//! A geometry shader as a kernel, with a thread for each invocation on each primitive.
//!
//! Each thread has a block of the buffer, with room for all that it may emit. So threads never wait
//! for each other, and the order of the blocks is the order of the primitives.

use super::assembly::{Assembly, strip_corner};
use super::buffers::{WORD_BYTES, Words};
use super::outputs::{Held, accessed, rank};
use super::plan::KERNEL_THREADS;
use super::planes::{Planes, plane};
use super::programs::{Job, StandIn};
use super::raster::{self, Place, Primitives};
use super::scan::scan;
use super::vertex::Shaded;
use crate::ir::{
    Attribute, Builder, Builtin, Capture, Components, Instruction, Interface, Node, Value, Variable,
};
use crate::model::emulation::{Action, Emulation, Part, Role, Unit};
use crate::model::guest::STREAMS;
use crate::support::limits;
use crate::{OutputTopology, Result};

/// The most vertices that a primitive has.
const INPUT_VERTICES: usize = 6;

/// A stream's part of a block has its number of primitives, the number in all earlier blocks, an
/// entry for each primitive, and the vertices. An entry is twice the index of the primitive's first
/// vertex, plus 1 if it is at an odd place in its strip.
const COUNT: u32 = 0;
const BEFORE: u32 = 1;
const ENTRIES: u32 = 2;

#[derive(Clone, Copy)]
struct Stream {
    /// Words from the start of a block.
    start: u32,
    /// What is kept of each vertex, and how many words that is.
    outputs: Components,
    words: u32,
}

/// What a block has. A stream that is neither drawn nor captured takes no room.
pub(super) struct Layout {
    streams: [Option<Stream>; STREAMS as usize],
    words: u32,
    interface: Interface,
    corners: u32,
    /// The most primitives that one thread can make.
    slots: u32,
}

impl Layout {
    pub fn new(interface: &Interface, outputs: &Components, captures: &[Capture]) -> Self {
        let corners = match interface.output_topology {
            OutputTopology::Points => 1,
            OutputTopology::LineStrip => 2,
            OutputTopology::TriangleStrip => 3,
        };
        let slots = interface.output_vertices.saturating_sub(corners) + 1;
        let mut end = 0;
        let streams = std::array::from_fn(|stream| {
            let own = captures.iter().filter(|capture| usize::from(capture.stream) == stream);
            let drawn = raster::drawn(outputs, captures).filter(|_| stream == 0);
            let outputs: Components =
                drawn.chain(own.flat_map(super::feedback::words_of)).collect();
            let (start, words) = (end, outputs.attributes().count() as u32);
            (stream == 0 || words > 0).then(|| {
                end += ENTRIES + slots + words * interface.output_vertices;
                Stream { start, outputs, words }
            })
        });
        Self { streams, words: end, interface: *interface, corners, slots }
    }

    fn buffer(&self, ir: &mut Builder, plan: &mut Emulation) -> Result<Words> {
        let words = self.words as usize * self.interface.invocations as usize;
        limits::check(words, (u32::MAX / WORD_BYTES) as usize, "words emitted for one primitive")?;
        plan.buffer(ir, Role::Emitted, Unit::Primitive, [words as u32, 0])
    }

    /// Where a vertex starts, in the stream's `part` of a block.
    fn record(&self, ir: &mut Builder, stream: &Stream, part: Value, vertex: Value) -> Value {
        let words = ir.constant(stream.words);
        let start = ir.place_in(vertex, words, part);
        ir.offset_by(start, ENTRIES + self.slots)
    }
}

/// How far a thread has come in one stream.
#[derive(Clone, Copy)]
struct Progress {
    vertices: Variable,
    in_strip: Variable,
    primitives: Variable,
}

struct GeometryStage<'a> {
    layout: &'a Layout,
    emitted: Words,
    block: Value,
    vertices: Planes,
    corners: [Value; INPUT_VERTICES],
    primitive_id: Value,
    invocation: Value,
    outputs: Held,
    progress: [Progress; STREAMS as usize],
}

pub(super) fn kernel(job: &mut Job<'_>, layout: &Layout, outputs: &Components) -> Result<()> {
    let (plan, invocations) = (&mut *job.plan, layout.interface.invocations);
    (plan.part, plan.previous_part) = (Part::Kernel, Part::Kernel);
    plan.dispatch(Part::Kernel, Unit::Primitive, invocations, KERNEL_THREADS);
    if !job.captures.is_empty() {
        plan.capture(invocations * layout.slots);
    }
    let action =
        [Action::DrawPoints, Action::DrawLines, Action::DrawTriangles][layout.corners as usize - 1];
    plan.draw(Part::Draw, action, Unit::Primitive, invocations * layout.slots * layout.corners);

    job.rehost(|ir, plan, old| {
        let (thread, invocations) = (ir.begin_kernel(KERNEL_THREADS), ir.constant(invocations));
        let assembly = Assembly::open(ir, plan, Some(layout.interface.input_vertices))?;
        let inputs = accessed(old, &[Instruction::VertexInput]);
        let Shaded { assembly, vertices } = Shaded::of(ir, plan, assembly, &inputs)?;
        let [place, invocation] = ir.split_place(thread, invocations);
        let primitive = assembly.primitive_at(ir, place);
        let (emitted, block) = (layout.buffer(ir, plan)?, ir.times(thread, layout.words));
        for stream in layout.streams.iter().flatten() {
            emitted.store(ir, block, stream.start + COUNT, Value::ZERO);
        }
        assembly.require(ir, primitive);
        let strip = assembly.strip_of(ir, primitive);
        let corners = std::array::from_fn(|corner| {
            let corner = ir.constant((corner as u32).min(layout.interface.input_vertices - 1));
            assembly.vertex(ir, strip, corner)
        });
        let progress = [(); STREAMS as usize].map(|()| {
            let [vertices, in_strip, primitives] = [(); 3].map(|()| ir.declare(Value::ZERO));
            Progress { vertices, in_strip, primitives }
        });
        let (outputs, primitive_id) = (Held::declare(ir, outputs), primitive.number);
        Ok(GeometryStage {
            layout,
            emitted,
            block,
            vertices,
            corners,
            primitive_id,
            invocation,
            outputs,
            progress,
        })
    })
}

impl GeometryStage<'_> {
    fn input_vertex(&self, ir: &mut Builder, index: Value) -> Value {
        let corners = &self.corners[..self.layout.interface.input_vertices as usize];
        if let Some(&known) = ir.program.constant(index).and_then(|it| corners.get(it as usize)) {
            return known;
        }
        (1..).zip(&corners[1..]).fold(corners[0], |earlier, (corner, &vertex)| {
            let is_chosen = ir.equals(index, corner);
            ir.select(is_chosen, vertex, earlier)
        })
    }

    /// A vertex past the most that the shader declares is dropped, as on the guest.
    fn emit(&self, ir: &mut Builder, stream: &Stream, progress: Progress) {
        let (layout, one) = (self.layout, ir.constant(1));
        let [vertex, in_strip, primitive] =
            [progress.vertices, progress.in_strip, progress.primitives].map(|it| ir.get(it));
        let has_room = ir.with_literal(Builder::ult, vertex, layout.interface.output_vertices);
        ir.when(has_room, |ir| {
            let part = ir.offset_by(self.block, stream.start);
            let record = layout.record(ir, stream, part, vertex);
            for (word, output) in (0..).zip(stream.outputs.attributes()) {
                let value = self.outputs.get(ir, output).unwrap_or(Value::ZERO);
                self.emitted.store(ir, record, word, value);
            }
            ir.add_to(progress.vertices, one);
            ir.add_to(progress.in_strip, one);
            let is_whole = ir.with_literal(Builder::uge, in_strip, layout.corners - 1);
            ir.when(is_whole, |ir| {
                let first = ir.with_literal(Builder::isub, vertex, layout.corners - 1);
                let (two, odd) = (ir.constant(2), ir.masked(in_strip, 1));
                let (entry, slot) = (ir.place_in(first, two, odd), ir.iadd(part, primitive));
                self.emitted.store(ir, slot, ENTRIES, entry);
                ir.add_to(progress.primitives, one);
                self.emitted.store(ir, part, COUNT, ir.get(progress.primitives));
            });
        });
    }
}

impl StandIn for GeometryStage<'_> {
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        let stream = (node.immediate % STREAMS) as usize;
        match (node.instruction, node.input_builtin()) {
            (_, Some(Builtin::PrimitiveId)) => Some(self.primitive_id),
            (_, Some(Builtin::InvocationId)) => Some(self.invocation),
            (Instruction::VertexInput, _) => {
                let vertex = self.input_vertex(ir, operands[0]);
                Some(self.vertices.load(ir, plane(node.detail()), vertex))
            }
            (Instruction::EmitVertex, _) => {
                if let Some(kept) = &self.layout.streams[stream] {
                    self.emit(ir, kept, self.progress[stream]);
                }
                Some(Value::NONE)
            }
            (Instruction::EndPrimitive, _) => {
                ir.set(self.progress[stream].in_strip, Value::ZERO);
                Some(Value::NONE)
            }
            _ => self.outputs.access(ir, node, operands),
        }
    }
}

/// The draw, and what the kernel emitted for it.
pub(super) struct Emitted<'a> {
    layout: &'a Layout,
    assembly: Assembly,
    words: Words,
    /// In one instance.
    blocks: Value,
}

impl<'a> Emitted<'a> {
    pub fn open(ir: &mut Builder, plan: &mut Emulation, layout: &'a Layout) -> Result<Self> {
        let assembly = Assembly::open(ir, plan, Some(layout.interface.input_vertices))?;
        let blocks = ir.times(assembly.most, layout.interface.invocations);
        Ok(Self { layout, assembly, words: layout.buffer(ir, plan)?, blocks })
    }

    /// Only the streams that are kept are asked for, and the first always is.
    fn stream(&self, number: u8) -> Stream {
        let kept = self.layout.streams[usize::from(number) % STREAMS as usize];
        kept.unwrap_or(Stream { start: 0, outputs: Components::default(), words: 0 })
    }

    /// Where the stream's part of a slot's block starts, and the slot's number there.
    fn locate(&self, ir: &mut Builder, place: Place) -> [Value; 2] {
        let slots = ir.constant(self.layout.slots);
        let [block, slot] = ir.split_place(place.slot, slots);
        let block = ir.place_in(place.instance, self.blocks, block);
        [self.part(ir, block, place.stream), slot]
    }

    fn part(&self, ir: &mut Builder, block: Value, stream: u8) -> Value {
        let start = ir.times(block, self.layout.words);
        ir.offset_by(start, self.stream(stream).start)
    }
}

impl Primitives for Emitted<'_> {
    fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    fn corners(&self, ir: &mut Builder) -> Value {
        ir.constant(self.layout.corners)
    }

    fn slots(&self, ir: &mut Builder) -> Value {
        ir.times(self.blocks, self.layout.slots)
    }

    fn exists(&self, ir: &mut Builder, place: Place) -> Value {
        let [part, slot] = self.locate(ir, place);
        let count = self.words.load(ir, part, COUNT);
        ir.ult(slot, count)
    }

    fn number_all(&self, ir: &mut Builder, stream: u8) -> Value {
        let blocks = ir.imul(self.blocks, self.assembly.instances);
        let count = |ir: &mut Builder, block: Value| {
            let part = self.part(ir, block, stream);
            self.words.load(ir, part, COUNT)
        };
        scan(ir, blocks, count, |ir, block, before| {
            let part = self.part(ir, block, stream);
            self.words.store(ir, part, BEFORE, before);
        })
    }

    fn number(&self, ir: &mut Builder, place: Place) -> Value {
        let [part, slot] = self.locate(ir, place);
        let before = self.words.load(ir, part, BEFORE);
        ir.iadd(before, slot)
    }

    fn vertex(&self, ir: &mut Builder, place: Place, mut corner: Value) -> Value {
        let [part, slot] = self.locate(ir, place);
        let at = ir.iadd(part, slot);
        let entry = self.words.load(ir, at, ENTRIES);
        if self.layout.interface.output_topology == OutputTopology::TriangleStrip {
            let odd = ir.masked(entry, 1);
            let is_odd = ir.ine(odd, Value::ZERO);
            corner = strip_corner(ir, corner, is_odd, self.assembly.last_provokes);
        }
        let first = ir.ushr_by(entry, 1);
        let vertex = ir.iadd(first, corner);
        self.layout.record(ir, &self.stream(place.stream), part, vertex)
    }

    fn read(&self, ir: &mut Builder, stream: u8, vertex: Value, output: Attribute) -> Value {
        self.words.load(ir, vertex, rank(&self.stream(stream).outputs, output))
    }
}
