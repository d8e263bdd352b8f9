//! A geometry shader's primitives: the one that it takes, and those that it emits or passes through.

use super::{Architecture, Lifter};
use crate::container::{Header, HeaderField};
use crate::ir::attribute_map::{
    GENERIC, LAYER, POSITION, PRIMITIVE_ID, VIEWPORT_INDEX, vertex_attribute,
};
use crate::ir::{Builtin, Interface, Value};
use crate::model::guest::STREAMS;
use crate::sass::semantics::Word;
use crate::{Error, InputTopology, OutputTopology, Result, Stage};

impl<A: Architecture> Lifter<'_, A> {
    pub(super) fn describe_geometry(&mut self, interface: &mut Interface) -> Result<()> {
        let header = self.required_header()?;
        interface.input_topology = self.state.input_topology().unwrap_or_default();
        interface.input_vertices = interface.input_topology.vertices();
        interface.invocations = header.get(HeaderField::INVOCATIONS).max(1);
        if header.has(HeaderField::PASSTHROUGH) {
            let (topology, vertices) = passed_through(interface.input_topology);
            (interface.output_topology, interface.output_vertices) =
                (topology, vertices.len() as u32);
        } else {
            let topology = header.output_topology();
            interface.output_topology =
                topology.ok_or_else(|| Error::invalid("the header has no output topology"))?;
            interface.output_vertices = header.get(HeaderField::MAX_OUTPUT_VERTICES).max(1);
        }
        Ok(())
    }

    /// Notes that a geometry shader reads `vertex`. If the environment gives no input topology, the
    /// guess grows to one that has that vertex.
    pub(super) fn make_room_for(&mut self, vertex: Value) {
        let (index, interface) = (self.ir.program.constant(vertex), &mut self.ir.program.interface);
        let topology = match index {
            _ if index < Some(interface.input_vertices) => return,
            Some(3) => InputTopology::LinesAdjacency,
            Some(4 | 5) => InputTopology::TrianglesAdjacency,
            _ => return,
        };
        let is_passthrough = self.header.is_some_and(|header| header.has(HeaderField::PASSTHROUGH));
        if self.state.input_topology().is_none() && !is_passthrough {
            (interface.input_topology, interface.input_vertices) = (topology, topology.vertices());
        }
    }

    /// Emits a vertex with `emit`, and then ends the strip with `cut`.
    pub fn emit_to_stream(&mut self, stream: Word, emit: bool, cut: bool) -> Result<()> {
        self.require_stage(Stage::Geometry)?;

        let known = self.ir.program().constant(stream).map(|stream| stream % STREAMS);
        for candidate in known.map_or(0..STREAMS, |stream| stream..stream + 1) {
            if known.is_none() {
                let stream = self.ir.masked(stream, STREAMS - 1);
                let is_chosen = self.ir.equals(stream, candidate);
                self.ir.begin_if(is_chosen);
            }
            if emit {
                self.ir.emit_vertex(candidate);
            }
            if cut {
                self.ir.end_primitive(candidate);
            }
            if known.is_none() {
                self.ir.end_if();
            }
        }
        Ok(())
    }

    /// Emits the input primitive, with whatever the shader wrote on each of its vertices.
    pub(super) fn pass_primitive_through(&mut self, header: &Header) -> Result<()> {
        let wanted = self.state.next_stage_inputs().unwrap_or_default();
        let mut copied = self.state.previous_stage_outputs().unwrap_or_else(|| {
            let captured = self.state.transform_feedback().iter().map(|output| output.address);
            header.inputs().iter().chain(wanted.iter()).chain(captured).collect()
        });
        (POSITION..GENERIC).step_by(4).for_each(|address| copied.insert(address));
        let mut kept = [None; 3];
        for (kept, address) in kept.iter_mut().zip([PRIMITIVE_ID, LAYER, VIEWPORT_INDEX]) {
            let value = if header.has_output(address) || self.attributes_written.contains(address) {
                self.load_output(address, false, Value::NONE)?
            } else if address == PRIMITIVE_ID && wanted.contains(address) {
                self.ir.builtin(Builtin::PrimitiveId, 0)
            } else {
                continue;
            };
            *kept = vertex_attribute(address).map(|attribute| (attribute, value));
        }
        for &vertex in passed_through(self.ir.program.interface.input_topology).1 {
            let vertex = self.ir.constant(vertex);
            let is_per_vertex =
                |&at: &u16| vertex_attribute(at).is_some_and(|it| it.slot.is_per_vertex());
            for address in copied.iter().filter(is_per_vertex) {
                let value = self.load_input(address, false, vertex)?;
                self.store_output(address, false, value)?;
            }
            for (attribute, value) in kept.into_iter().flatten() {
                self.ir.output(attribute, value);
            }
            self.ir.emit_vertex(0);
        }
        Ok(())
    }
}

/// What a passthrough shader emits for a primitive, and which of its vertices.
fn passed_through(topology: InputTopology) -> (OutputTopology, &'static [u32]) {
    match topology {
        InputTopology::Points => (OutputTopology::Points, &[0]),
        InputTopology::Lines => (OutputTopology::LineStrip, &[0, 1]),
        InputTopology::LinesAdjacency => (OutputTopology::LineStrip, &[1, 2]),
        InputTopology::Triangles => (OutputTopology::TriangleStrip, &[0, 1, 2]),
        InputTopology::TrianglesAdjacency => (OutputTopology::TriangleStrip, &[0, 2, 4]),
    }
}
