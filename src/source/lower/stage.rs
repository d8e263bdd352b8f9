//! What a stage declares: its modes, what it captures, and SkSL's inputs and output.

use super::Lowerer;
use super::access::Words;
use super::place::{LOCATION_WORDS, Place, PlaceId, Port, Root};
use crate::environment::{CapturedOutput, Recorder};
use crate::ir::attribute_map::vertex_attribute;
use crate::ir::{self, Builtin, Interface, Node, Slot, Value};
use crate::model::guest::{MOST_THREADS, PATCH_VERTICES};
use crate::source::generated::names::BuiltIn;
use crate::source::tree::{
    Class, Colors, Decorations, Function, Global, Modes, Opaque, Primitive, Qualifiers, Rate,
    Spacing, Span, Storage, Type,
};
use crate::support::limits;
use crate::{
    AttributeSet, Error, InputTopology, OutputTopology, Result, Stage, Tessellation,
    TessellationDomain, TessellationOutput, TessellationSpacing,
};

fn missing(qualifier: &str) -> Error {
    Error::invalid(format!("the stage needs a `layout` that gives {qualifier}"))
}

impl Lowerer<'_> {
    pub(super) fn describe_stage(&mut self, state: &mut Recorder<'_>) -> Result<()> {
        let (modes, pragmas) = (&self.tree.modes, &self.tree.pragmas);
        let mut interface = Interface {
            stage: self.tree.stage,
            from_source: true,
            may_contract: !self.profile.exact_floats,
            ..Interface::default()
        };
        match interface.stage {
            Stage::Vertex => {}
            Stage::TessellationControl => {
                interface.input_vertices = PATCH_VERTICES;
                interface.output_vertices =
                    modes.output_vertices.ok_or_else(|| missing("`vertices`"))?;
                interface.tessellation = state.tessellation().unwrap_or_default();
            }
            Stage::TessellationEvaluation => {
                interface.input_vertices = PATCH_VERTICES;
                interface.tessellation = tessellation(modes)?;
                // The IR has OpenGL's domain, as the guest does.
                if self.is_for_vulkan() {
                    interface.mirror_winding();
                } else if self.profile.can.mirrored_domain
                    && matches!(
                        interface.tessellation.output,
                        TessellationOutput::Clockwise | TessellationOutput::CounterClockwise
                    )
                {
                    self.ir.warn(
                        "the winding is read as OpenGL's, and swapped for this API: if the source is \
                         Vulkan's, give one of its resources a `set`",
                    );
                }
            }
            Stage::Geometry => describe_geometry(modes, &mut interface)?,
            Stage::Fragment => {
                interface.early_fragment_tests =
                    modes.early_fragment_tests || state.early_fragment_tests();
                interface.post_depth_coverage = modes.post_depth_coverage;
                interface.has_no_color = pragmas.colors == Some(Colors::None);
                interface.has_one_color = modes.has_one_color;
                interface.is_per_pixel = pragmas.rate == Some(Rate::PerPixel);
                interface.per_sample_shading = pragmas.rate == Some(Rate::PerSample);
                if modes.has_one_color {
                    self.copied_colors = state.color_targets().unwrap_or(1) & !1;
                }
                for global in &self.tree.globals {
                    interface.per_sample_shading |=
                        self.qualifies(global, Storage::Input, Qualifiers::SAMPLE);
                    interface.dual_source_blending |=
                        global.storage == Storage::Output && global.index == 1;
                    if global.decorations.built_in.map(BuiltIn::from) == Some(BuiltIn::NumSamples) {
                        self.sample_count = state.sample_count();
                    }
                }
            }
            Stage::Compute => {
                interface.workgroup_size =
                    modes.workgroup_size.ok_or_else(|| missing("`local_size_x`"))?;
                limits::check(
                    interface.workgroup_threads() as usize,
                    MOST_THREADS as usize,
                    "threads in a workgroup",
                )?;
            }
        }
        self.ir.program.interface = interface;
        self.place_varyings()
    }

    /// Whether it declares something that only Vulkan's GLSL has, and is not for a console's driver.
    fn is_for_vulkan(&self) -> bool {
        self.tree.pragmas.driver.is_none() && self.tree.globals.iter().any(|global| {
            let is_apart = |it: Opaque| matches!(it.class, Class::Texture | Class::Sampler | Class::SamplerShadow);
            global.set.is_some()
                || global.storage == Storage::PushConstants
                || matches!(self.tree.types.innermost(global.ty).0, Type::Opaque(it) if is_apart(it))
        })
    }

    /// Whether a global of this storage, or a member of it, has a qualifier.
    fn qualifies(&self, global: &Global, storage: Storage, qualifier: Qualifiers) -> bool {
        let has = |decorations: &Decorations| decorations.qualifiers.contains(qualifier);
        global.storage == storage
            && (has(&global.decorations)
                || matches!(self.tree.types.innermost(global.ty).0, Type::Struct(block)
                    if self.tree.types.members(block).iter().any(|member| has(&member.decorations))))
    }

    /// Writes zero to the outputs that nothing has written, since the next stage may declare them.
    pub(super) fn write_unwritten_outputs(&mut self) -> Result<()> {
        if self.tree.stage == Stage::Fragment {
            return Ok(());
        }
        let written = self.written_locations;
        for (id, global) in self.tree.globals.iter().enumerate() {
            if global.storage != Storage::Output || global.decorations.built_in.is_some() {
                continue;
            }
            let mut place = *self.at(self.own.homes[id]);
            if global.is_per_vertex {
                self.descend(&mut place);
            }
            self.for_each_vector(&place, &mut |this, vector| {
                let Root::Stage(port @ Port { built_in: None, .. }) = vector.root else {
                    return Ok(());
                };
                let is_patch = vector.qualifiers.contains(Qualifiers::PATCH);
                if written[usize::from(is_patch)].unbounded_shr(vector.offset / LOCATION_WORDS) & 1
                    != 0
                {
                    return Ok(());
                }
                let mut words = Words::of(vector);
                words.values().fill(Value::ZERO);
                this.write_attributes(vector, port, &mut words)
            })?;
        }
        Ok(())
    }

    /// Lists the words that have an `xfb_offset`.
    pub(super) fn list_captures(&mut self) -> Result<()> {
        if self.tree.modes.capture_strides.iter().all(Option::is_none) {
            return Ok(());
        }
        for (id, global) in self.tree.globals.iter().enumerate() {
            if global.storage != Storage::Output || global.is_per_vertex {
                continue;
            }
            self.ir.address = global.position.0;
            let (whole, types) = (*self.at(self.own.homes[id]), &self.tree.types);
            match types.innermost(global.ty) {
                // Each element of an array of blocks goes to the next buffer.
                (ty @ Type::Struct(block), count) if types.record(block).is_block => {
                    for element in 0..count {
                        let offset = element * types.locations(ty) * LOCATION_WORDS;
                        for (number, member) in (0..).zip(types.members(block)) {
                            let place = self.member(Place { ty, offset, ..whole }, number);
                            self.capture(&place, &member.decorations, element)?;
                        }
                    }
                }
                _ => self.capture(&whole, &global.decorations, 0)?,
            }
        }
        self.ir.address = Node::NO_ADDRESS;
        Ok(())
    }

    fn capture(
        &mut self,
        place: &Place,
        decorations: &Decorations,
        later_buffers: u32,
    ) -> Result<()> {
        let Some((buffer, mut offset)) = decorations.capture else { return Ok(()) };
        let buffer = u32::from(buffer) + later_buffers;
        let stride = (self.tree.modes.capture_strides.get(buffer as usize).copied().flatten())
            .ok_or_else(|| Error::invalid(format!("transform feedback has no buffer {buffer}")))?;
        self.for_each_vector(place, &mut |this, vector| {
            let (Root::Stage(port), mut words) = (vector.root, Words::of(vector)) else {
                return Ok(());
            };
            let scalar = words.scalar;
            offset = offset.next_multiple_of(scalar.bytes());
            for (word, _) in words.each() {
                let attribute = this.attribute(vector, port, word, scalar)?;
                let address = (0..AttributeSet::END)
                    .step_by(4)
                    .find(|&address| vertex_attribute(address) == Some(attribute))
                    .ok_or_else(|| Error::unsupported("this output cannot be captured"))?;
                let captured = CapturedOutput::new(address, buffer as u8, offset, stride);
                this.own.captures.push(CapturedOutput { stream: decorations.stream, ..captured });
                offset += 4;
            }
            Ok(())
        })
    }

    /// Gathers the arguments of SkSL's `main`: a shader's coordinates, or the colours of the others.
    pub(super) fn pass_effect_inputs(&mut self, main: &Function) {
        for (location, parameter) in (0..).zip(&self.tree.locals[main.parameters.range()]) {
            let slot = match self.tree.types.components(parameter.ty) {
                2 => Slot::Builtin(Builtin::FragCoord),
                _ => Slot::Generic(location),
            };
            let start = self.map(parameter.ty, |this, component| {
                this.ir.input(slot.component(component as u8), ir::Type::F32)
            });
            self.own.arguments.push((Span(start, self.mark()), PlaceId::NONE));
        }
    }

    pub(super) fn write_effect_color(&mut self, color: Span) {
        for (component, &value) in (0..).zip(&self.own.values[color.range()]) {
            self.ir.output(Slot::Generic(0).component(component), value);
        }
    }
}

fn tessellation(modes: &Modes) -> Result<Tessellation> {
    let domain = match modes.input_primitive {
        Some(Primitive::Triangles) => TessellationDomain::Triangles,
        Some(Primitive::Quads) => TessellationDomain::Quads,
        Some(Primitive::Isolines) => TessellationDomain::Isolines,
        _ => return Err(missing("`triangles`, `quads` or `isolines`")),
    };
    let spacing = match modes.spacing.unwrap_or(Spacing::Equal) {
        Spacing::Equal => TessellationSpacing::Equal,
        Spacing::FractionalEven => TessellationSpacing::FractionalEven,
        Spacing::FractionalOdd => TessellationSpacing::FractionalOdd,
    };
    let output = match modes.is_clockwise {
        _ if modes.point_mode => TessellationOutput::Points,
        _ if domain == TessellationDomain::Isolines => TessellationOutput::Lines,
        Some(true) => TessellationOutput::Clockwise,
        _ => TessellationOutput::CounterClockwise,
    };
    Ok(Tessellation { domain, spacing, output })
}

fn describe_geometry(modes: &Modes, interface: &mut Interface) -> Result<()> {
    interface.input_topology = match modes.input_primitive {
        Some(Primitive::Points) => InputTopology::Points,
        Some(Primitive::Lines) => InputTopology::Lines,
        Some(Primitive::LinesAdjacency) => InputTopology::LinesAdjacency,
        Some(Primitive::Triangles) => InputTopology::Triangles,
        Some(Primitive::TrianglesAdjacency) => InputTopology::TrianglesAdjacency,
        _ => return Err(missing("its input primitive")),
    };
    interface.output_topology = match modes.output_primitive {
        Some(Primitive::Points) => OutputTopology::Points,
        Some(Primitive::LineStrip) => OutputTopology::LineStrip,
        Some(Primitive::TriangleStrip) => OutputTopology::TriangleStrip,
        _ => return Err(missing("its output primitive")),
    };
    interface.input_vertices = interface.input_topology.vertices();
    // No host takes a count of 0.
    interface.output_vertices =
        modes.output_vertices.ok_or_else(|| missing("`max_vertices`"))?.max(1);
    interface.invocations = modes.invocations.unwrap_or(1);
    Ok(())
}
