//! A vertex shader as a kernel, with a thread for each vertex or index of each instance.

use std::mem::offset_of;

use super::assembly::{Assembly, Primitive};
use super::attributes::{Element, Reader};
use super::outputs::{Held, accessed};
use super::plan::KERNEL_THREADS;
use super::planes::{Planes, plane, vertex_planes};
use super::programs::{Job, StandIn};
use super::raster::{Place, Primitives};
use super::strips::Indices;
use crate::Result;
use crate::ir::{Attribute, Builder, Builtin, Components, Instruction, Node, Program, Slot, Value};
use crate::model::emulation::{Action, Draw, Emulation, Part, Role, Unit};

/// The draw, and what the kernel wrote for its vertices.
pub(super) struct Shaded {
    pub assembly: Assembly,
    pub vertices: Planes,
}

impl Shaded {
    /// `used` is what the program accesses of the vertices.
    pub fn open(ir: &mut Builder, plan: &mut Emulation, used: &Components) -> Result<Self> {
        let assembly = Assembly::open(ir, plan, None)?;
        Self::of(ir, plan, assembly, used)
    }

    pub fn of(
        ir: &mut Builder,
        plan: &mut Emulation,
        assembly: Assembly,
        used: &Components,
    ) -> Result<Self> {
        let words = plan.buffer(ir, Role::Vertices, Unit::Vertex, [vertex_planes(used), 0])?;
        let length = ir.imul(assembly.vertices, assembly.instances);
        Ok(Self { assembly, vertices: Planes { words, length } })
    }

    fn has_adjacency(&self, ir: &mut Builder) -> Value {
        ir.with_literal(Builder::ugt, self.assembly.size, 3)
    }
}

impl Primitives for Shaded {
    fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    fn corners(&self, ir: &mut Builder) -> Value {
        let (has_adjacency, half) = (self.has_adjacency(ir), ir.ushr_by(self.assembly.size, 1));
        ir.select(has_adjacency, half, self.assembly.size)
    }

    fn slots(&self, _: &mut Builder) -> Value {
        self.assembly.most
    }

    fn exists(&self, ir: &mut Builder, place: Place) -> Value {
        let count = self.assembly.count(ir);
        ir.ult(place.slot, count)
    }

    fn number_all(&self, ir: &mut Builder, _: u8) -> Value {
        let count = self.assembly.count(ir);
        ir.imul(count, self.assembly.instances)
    }

    fn number(&self, ir: &mut Builder, place: Place) -> Value {
        let count = self.assembly.count(ir);
        ir.place_in(place.instance, count, place.slot)
    }

    fn vertex(&self, ir: &mut Builder, place: Place, corner: Value) -> Value {
        // A line lies between its adjacent vertices, and a triangle's alternate with them.
        let (of_line, of_triangle) = (ir.offset_by(corner, 1), ir.times(corner, 2));
        let (is_line, has_adjacency) = (ir.equals(self.assembly.size, 4), self.has_adjacency(ir));
        let among_adjacent = ir.select(is_line, of_line, of_triangle);
        let corner = ir.select(has_adjacency, among_adjacent, corner);
        let strip =
            self.assembly.strip_of(ir, Primitive { instance: place.instance, number: place.slot });
        self.assembly.vertex(ir, strip, corner)
    }

    fn read(&self, ir: &mut Builder, _: u8, vertex: Value, output: Attribute) -> Value {
        self.vertices.load(ir, plane(output), vertex)
    }
}

struct VertexStage {
    thread: Value,
    vertices: Planes,
    inputs: Held,
}

pub(super) fn kernel(job: &mut Job<'_>, outputs: &Components) -> Result<()> {
    let plan = &mut *job.plan;
    plan.part = Part::Kernel;
    plan.scan(Part::Strips);
    plan.dispatch(Part::Kernel, Unit::Vertex, 1, KERNEL_THREADS);
    if !job.captures.is_empty() {
        plan.capture(1);
        plan.draw(Part::Draw, Action::DrawCorners, Unit::Corner, 1);
    }
    job.rehost(|ir, plan, old| {
        let thread = ir.begin_kernel(KERNEL_THREADS);
        let Shaded { assembly, vertices } = Shaded::open(ir, plan, outputs)?;
        ir.return_unless_below(thread, vertices.length);
        let inputs = read_inputs(ir, plan, old, &assembly, thread)?;
        Ok(VertexStage { thread, vertices, inputs })
    })
}

fn read_inputs(
    ir: &mut Builder,
    plan: &mut Emulation,
    old: &Program,
    assembly: &Assembly,
    thread: Value,
) -> Result<Held> {
    let [instance, place] = ir.split_place(thread, assembly.vertices);
    let [index, is_restart] = Indices::open(ir, plan, assembly)?.get(ir, place);
    ir.when(is_restart, |ir| ir.return_with(&[]));
    let [base_vertex, base_instance, draw_index] = [
        offset_of!(Draw, base_vertex),
        offset_of!(Draw, base_instance),
        offset_of!(Draw, draw_index),
    ]
    .map(|field| assembly.draw.field(ir, field));
    let reader = Reader { vertex_index: ir.iadd(index, base_vertex), instance, base_instance };

    let inputs = Held::declare(ir, &accessed(old, &[Instruction::Input]));
    for (slot, components) in inputs.components.iter() {
        let value = match slot {
            Slot::Generic(location) => {
                let buffer = plan.guest_buffer(ir, Role::Attribute, location)?;
                let element = Element::find(ir, assembly.draw, buffer, location, reader);
                for component in (0..4).filter(|component| components >> component & 1 != 0) {
                    let value = element.component(ir, component);
                    inputs.set(ir, slot.component(component), value);
                }
                continue;
            }
            Slot::Builtin(Builtin::VertexIndex) => reader.vertex_index,
            Slot::Builtin(Builtin::InstanceIndex) => ir.iadd(instance, base_instance),
            Slot::Builtin(Builtin::BaseVertex) => base_vertex,
            Slot::Builtin(Builtin::BaseInstance) => base_instance,
            Slot::Builtin(Builtin::DrawIndex) => draw_index,
            // A kernel has the subgroup's built-ins too.
            _ => ir.input(slot.component(0), old.interface.input_type(slot)),
        };
        inputs.set(ir, slot.component(0), value);
    }
    Ok(inputs)
}

impl StandIn for VertexStage {
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        let own = || plane(node.detail());
        match node.instruction {
            Instruction::Input => self.inputs.get(ir, node.detail()),
            Instruction::Output => Some(self.vertices.store(ir, own(), self.thread, operands[0])),
            Instruction::ReadOutput => Some(self.vertices.load(ir, own(), self.thread)),
            _ => None,
        }
    }
}
