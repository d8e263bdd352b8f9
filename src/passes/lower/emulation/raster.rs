//! The vertex shader that draws what a kernel wrote.

use super::assembly::Assembly;
use super::feedback;
use super::programs::Job;
use crate::ir::{Attribute, Builder, Builtin, Capture, Components, Slot, Value};
use crate::model::emulation::{Emulation, Part};
use crate::passes::lower::pipeline_state::may_draw_points;
use crate::passes::lower::stage::unwritten::default_output;
use crate::{Result, Stage};

/// A position that every host clips, even for the widest point.
const NOWHERE: [f32; 4] = [65_536.0, 65_536.0, 65_536.0, 1.0];

/// A slot that may hold a primitive.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub stream: u8,
    pub instance: Value,
    /// Within the instance.
    pub slot: Value,
}

/// The primitives that a kernel left in its buffer, in order, with empty slots among them.
pub(super) trait Primitives {
    fn assembly(&self) -> &Assembly;

    /// The vertices of each.
    fn corners(&self, ir: &mut Builder) -> Value;

    /// The slots of one instance.
    fn slots(&self, ir: &mut Builder) -> Value;

    fn exists(&self, ir: &mut Builder, place: Place) -> Value;

    /// Run by one whole workgroup: numbers a stream's primitives, and gives how many there are.
    fn number_all(&self, ir: &mut Builder, stream: u8) -> Value;

    /// In a later step: how many of its stream come before a primitive.
    fn number(&self, ir: &mut Builder, place: Place) -> Value;

    /// What [`read`](Self::read) knows a corner by.
    fn vertex(&self, ir: &mut Builder, place: Place, corner: Value) -> Value;

    fn read(&self, ir: &mut Builder, stream: u8, vertex: Value, output: Attribute) -> Value;
}

/// Writes one of the parts that follow a kernel. `open` gives its primitives.
pub(super) fn follow<P: Primitives>(
    job: &mut Job<'_>,
    part: &Part,
    outputs: &Components,
    open: impl FnOnce(&mut Builder, &mut Emulation) -> Result<P>,
) -> Result<()> {
    let (interface, captures) = (job.builder.program.interface, job.captures);
    job.generate(|ir, plan| {
        let primitives = open(ir, plan)?;
        match part {
            Part::Count => feedback::count(ir, plan, &primitives, captures),
            Part::Capture => feedback::capture(ir, plan, &primitives, captures),
            _ => {
                // Metal refuses a size for lines and triangles, and has no default for points.
                let (size, has_points) =
                    (Builtin::PointSize.component(0), may_draw_points(&interface));
                let wanted =
                    drawn(outputs, captures).filter(|&output| has_points || output != size);
                let needs_size = has_points && interface.stage == Stage::Geometry;
                let needed = (0..4)
                    .map(|axis| Builtin::Position.component(axis))
                    .chain(needs_size.then_some(size));
                draw(ir, &primitives, &wanted.chain(needed).collect(), outputs);
                Ok(())
            }
        }
    })
}

/// Those of `outputs` that the fragment shader may read. A capture that is no whole vector of the
/// first stream is a copy that nothing else wants.
pub(super) fn drawn(outputs: &Components, captures: &[Capture]) -> impl Iterator<Item = Attribute> {
    outputs.attributes().filter(move |output| {
        let mut copies = captures.iter().filter(|it| it.stream != 0 || it.words < 4);
        !copies.any(|copy| Slot::Generic(copy.location) == output.slot)
    })
}

fn draw(ir: &mut Builder, primitives: &impl Primitives, wanted: &Components, written: &Components) {
    let (index, corners) = (ir.builtin(Builtin::VertexIndex, 0), primitives.corners(ir));
    let [slot, corner] = ir.split_place(index, corners);
    let place = Place { stream: 0, instance: ir.builtin(Builtin::InstanceIndex, 0), slot };
    let exists = primitives.exists(ir, place);
    let is_empty = ir.not(exists);
    ir.when(is_empty, |ir| {
        for (axis, coordinate) in (0..).zip(NOWHERE) {
            let coordinate = ir.float(coordinate);
            ir.output(Builtin::Position.component(axis), coordinate);
        }
        ir.return_with(&[]);
    });
    let vertex = primitives.vertex(ir, place, corner);
    for output in wanted.attributes() {
        let value = match written.contains(output) {
            true => primitives.read(ir, 0, vertex, output),
            false => default_output(ir, output),
        };
        ir.output(output, value);
    }
}
