//! What a stage declares, and what it does implicitly when a thread ends.

use super::{Architecture, Lifter};
use crate::container::{Header, HeaderField};
use crate::ir::attribute_map::{
    GENERIC, LAYER, POSITION, PRIMITIVE_ID, VIEWPORT_INDEX, vertex_attribute,
};
use crate::ir::{Builtin, Interface, Slot, Value};
use crate::sass::operand::Register;
use crate::sass::semantics::Truth;
use crate::support::limits::{self, MAX_MEMORY_BYTES};
use crate::{Error, ErrorKind, InputTopology, OutputTopology, Result, Stage};

const COLOR_TARGETS: u8 = 8;
/// The most vertices that a patch can have.
const PATCH_VERTICES: u32 = 32;
const MOST_THREADS: u64 = 1024;

impl<'a, A: Architecture> Lifter<'a, A> {
    pub(super) fn require_stage(&self, stage: Stage) -> Result<()> {
        if self.shader.stage == stage { Ok(()) } else { Err(self.wrong_stage()) }
    }

    #[cold]
    pub(super) fn wrong_stage(&self) -> Error {
        Error::invalid(format!("this has no meaning in a {} shader", self.shader.stage))
    }

    /// Discards the fragment where `condition` holds. The thread runs on as a helper.
    pub fn discard_if(&mut self, condition: Truth) -> Result<()> {
        self.require_stage(Stage::Fragment)?;
        if condition == Value::TRUE {
            self.ir.discard();
        } else {
            self.ir.when(condition, |ir| _ = ir.discard());
        }
        Ok(())
    }

    pub(super) fn describe_stage(&mut self) -> Result<()> {
        let bytes = self.shader.local_memory_size.max(self.shader.shared_memory_size);
        limits::check(bytes as usize, MAX_MEMORY_BYTES, "bytes of local or shared memory")?;
        let mut interface = Interface {
            stage: self.shader.stage,
            local_memory_size: self.shader.local_memory_size,
            ..Interface::default()
        };
        match interface.stage {
            Stage::Vertex => {}
            Stage::TessellationControl | Stage::TessellationEvaluation => {
                if interface.stage == Stage::TessellationControl {
                    interface.output_vertices = self
                        .required_header()?
                        .get(HeaderField::INVOCATIONS)
                        .clamp(1, PATCH_VERTICES);
                }
                interface.input_vertices = PATCH_VERTICES;
                interface.tessellation = self.state.tessellation().unwrap_or_default();
            }
            Stage::Geometry => self.describe_geometry(&mut interface)?,
            Stage::Fragment => {
                interface.early_fragment_tests = self.state.early_fragment_tests();
                interface.post_depth_coverage = self.shader.post_depth_coverage;
                interface.per_sample_shading = self.shader.per_sample_shading;
                if self.header.is_none() {
                    self.ir
                        .warn("there is no header: R0 to R3 are taken for the only colour output");
                }
            }
            Stage::Compute => {
                interface.shared_memory_size = self.shader.shared_memory_size;
                interface.workgroup_size = self.shader.workgroup_size;
                let threads = interface
                    .workgroup_size
                    .map(u64::from)
                    .into_iter()
                    .fold(1, u64::saturating_mul);
                if !(1..=MOST_THREADS).contains(&threads) {
                    return Err(Error::invalid(format!(
                        "a workgroup has 1 to {MOST_THREADS} threads, not {threads}"
                    )));
                }
            }
        }
        self.ir.program.interface = interface;
        A::vet(self)
    }

    fn describe_geometry(&mut self, interface: &mut Interface) -> Result<()> {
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

    fn required_header(&self) -> Result<&'a Header> {
        let message =
            || format!("a {} shader cannot be translated without its header", self.shader.stage);
        self.header.ok_or_else(|| Error::new(ErrorKind::Environment, message()))
    }

    /// What happens at the program's EXIT.
    pub(super) fn finish_stage(&mut self) -> Result<()> {
        match (self.shader.stage, self.header) {
            (Stage::Fragment, _) => self.write_fragment_outputs(),
            (Stage::Geometry, Some(header)) if header.has(HeaderField::PASSTHROUGH) => {
                self.pass_primitive_through(header)?
            }
            _ => {}
        }
        Ok(())
    }

    /// A fragment's outputs are in the first registers: four for each enabled target, then the
    /// sample mask and the depth.
    fn write_fragment_outputs(&mut self) {
        let mut register = Register(0);
        for target in 0..COLOR_TARGETS {
            let guess = if target == 0 { 0xF } else { 0 };
            let mask = self.header.map_or(guess, |header| header.color_mask(target));
            if mask == 0 {
                continue;
            }
            let is_dual = target > 0 && self.state.dual_source_blending();
            if is_dual && target > 1 {
                self.ir.warn(format!("colour {target} is not written under dual-source blending"));
            } else {
                self.ir.program.interface.dual_source_blending |= is_dual;
                self.write_color(target, mask, register);
            }
            register = register.offset(4);
        }
        if let Some(header) = self.header.filter(|header| has_one_color_for_all(header)) {
            self.ir.program.interface.has_one_color = true;
            let bound = self.state.color_targets().unwrap_or(1);
            for target in (1..COLOR_TARGETS).filter(|target| bound >> target & 1 != 0) {
                self.write_color(target, header.color_mask(0), Register(0));
            }
        }
        for (builtin, field, distance) in [
            (Builtin::SampleMask, HeaderField::WRITES_SAMPLE_MASK, 0),
            (Builtin::FragDepth, HeaderField::WRITES_DEPTH, 1),
        ] {
            if self.header.is_some_and(|header| header.has(field)) {
                let value = self.read(register.offset(distance));
                self.ir.output(builtin.component(0), value);
            }
        }
    }

    #[inline]
    fn write_color(&mut self, target: u8, mask: u8, first: Register) {
        let interface = &mut self.ir.program.interface;
        interface.output_types[usize::from(target)] =
            self.state.color_output(if interface.dual_source_blending { 0 } else { target });
        for component in (0..4).filter(|component| mask >> component & 1 != 0) {
            let value = self.read(first.offset(component));
            self.ir.output(Slot::Generic(target).component(component), value);
        }
    }

    /// Emits the input primitive, with whatever the shader wrote on each of its vertices.
    fn pass_primitive_through(&mut self, header: &Header) -> Result<()> {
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

/// Whether colour 0 goes to every target. A header that enables others does not mean that.
fn has_one_color_for_all(header: &Header) -> bool {
    !header.has(HeaderField::MULTIPLE_RENDER_TARGETS)
        && (1..=0xF).contains(&header.get(HeaderField::COLOR_OUTPUTS))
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
