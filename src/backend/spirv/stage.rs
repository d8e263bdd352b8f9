//! A stage's inputs and outputs, and the operations that only some stages have.

use spirv::{BuiltIn, Capability, Decoration, GLOp, MemorySemantics, Op, Scope, StorageClass};

use super::Emitter;
use super::generated::spelling::BUILTINS;
use super::module::Id;
use super::slots::{Pair, Slots};
use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builtin, Capture, Components, Instruction, LOCATIONS, Node, PackedAttribute, Slot,
    Type, Value,
};
use crate::{Features, Interpolation, ScalarType, Stage};

#[derive(Clone, Copy)]
pub(super) struct StageVariable {
    pub variable: Id,
    /// The type of one vertex's part of it, and of one component.
    pub whole: Id,
    pub component: Id,
    /// The type of a pointer to one component, or 0 until one is needed.
    component_pointer: Id,
    /// The type of the values that it holds.
    pub ty: Type,
    /// A bit for each component, if it is a vector that can be written whole. Otherwise 0.
    pub all_components: u8,
    /// Whether it has components to index, even if just one.
    is_composite: bool,
    /// Whether its components are signed, and so not of the type that values have.
    pub is_signed: bool,
}

impl StageVariable {
    const UNUSED: Self = Self {
        variable: 0,
        whole: 0,
        component: 0,
        component_pointer: 0,
        ty: Type::Void,
        all_components: 0,
        is_composite: false,
        is_signed: false,
    };
}

/// By [`Slot::index`]. Entries that a program does not use are never read, and so may be stale.
pub(super) struct StageVariables {
    inputs: [StageVariable; PackedAttribute::SLOTS],
    pub outputs: [StageVariable; PackedAttribute::SLOTS],
}

impl Default for StageVariables {
    fn default() -> Self {
        Self { inputs: [StageVariable::UNUSED; _], outputs: [StageVariable::UNUSED; _] }
    }
}

impl StageVariables {
    fn at(&mut self, slot: Slot, class: StorageClass) -> &mut StageVariable {
        let all = if class == StorageClass::Output { &mut self.outputs } else { &mut self.inputs };
        &mut all[slot.index()]
    }
}

impl Emitter<'_> {
    pub(super) fn declare_stage_variables(&mut self) {
        let interface = &self.program.interface;
        self.declare_all(StorageClass::Input, &self.usage.inputs, &interface.input_types);
        self.declare_all(StorageClass::Output, &self.usage.outputs, &interface.output_types);
    }

    #[inline(always)]
    fn declare_all(
        &mut self,
        class: StorageClass,
        used: &Components,
        types: &[ScalarType; LOCATIONS],
    ) {
        // Most generic variables have the types of the one before.
        let mut latest: Option<(ScalarType, StageVariable, Id)> = None;
        for location in used.generic_locations() {
            let (slot, ty) = (Slot::Generic(location), types[usize::from(location)]);
            let (typed, pointer) = match latest {
                Some((known, typed, pointer))
                    if known == ty && self.program.captures.is_empty() =>
                {
                    (typed, pointer)
                }
                _ => self.types_of(slot, used.of(slot), class),
            };
            latest = Some((ty, typed, pointer));
            let variable = self.module.interface_variable(class, pointer);
            self.decorate_generic(variable, location, class);
            *self.stage_variables.at(slot, class) = StageVariable { variable, ..typed };
        }
        for (slot, components) in used.others() {
            let (typed, pointer) = self.types_of(slot, components, class);
            let variable = self.module.interface_variable(class, pointer);
            match slot {
                Slot::Builtin(builtin) => self.decorate_builtin(variable, builtin, class),
                Slot::Generic(location) | Slot::Patch(location) => {
                    self.module.decorate(variable, Decoration::Location, &[location.into()]);
                    self.module.decorate(variable, Decoration::Patch, &[]);
                }
            }
            *self.stage_variables.at(slot, class) = StageVariable { variable, ..typed };
        }
    }

    pub(super) fn stage_variable(&self, slot: Slot, is_output: bool) -> Id {
        let StageVariables { inputs, outputs } = &*self.stage_variables;
        (if is_output { outputs } else { inputs })[slot.index()].variable
    }

    /// All of an input or output but its variable, and the type of a pointer to that.
    fn types_of(&mut self, slot: Slot, components: u8, class: StorageClass) -> (StageVariable, Id) {
        let interface = &self.program.interface;
        let (ty, vertices) = match class {
            StorageClass::Input => (
                interface.input_type(slot),
                interface.input_is_arrayed(slot).then_some(interface.input_vertices),
            ),
            _ => (
                interface.output_type(slot),
                interface.output_is_arrayed(slot).then_some(interface.output_vertices),
            ),
        };
        let is_signed = ty == Type::I32 && matches!(slot, Slot::Generic(_));
        let component = if is_signed { self.module.signed() } else { self.module.scalar(ty) };
        let width = match class {
            StorageClass::Input => slot.components(),
            _ => self.program.output_width(slot),
        };
        let whole: Id = match slot {
            // Each element that is declared takes part in clipping.
            Slot::Builtin(Builtin::ClipDistance | Builtin::CullDistance) => {
                self.module.array(component, u8::BITS - components.leading_zeros())
            }
            Slot::Builtin(builtin) if builtin.shape().is_array => {
                self.module.array(component, slot.components().into())
            }
            _ if width == 1 => component,
            _ if is_signed => self.module.shared_type(Op::TypeVector, &[component, width.into()]),
            _ => self.module.vector(ty, width.into()),
        };
        let is_array = matches!(slot, Slot::Builtin(builtin) if builtin.shape().is_array);
        let is_vector = width > 1 && !is_array && vertices.is_none();
        let pointee = vertices.map_or(whole, |count| self.module.array(whole, count));
        let typed = StageVariable {
            whole,
            component,
            ty,
            all_components: if is_vector { (1 << width) - 1 } else { 0 },
            is_composite: whole != component,
            is_signed,
            ..StageVariable::UNUSED
        };
        (typed, self.module.pointer(class, pointee))
    }

    #[inline(always)]
    fn decorate_generic(&mut self, variable: Id, location: u8, class: StorageClass) {
        let interface = &self.program.interface;
        let is_fragment = interface.stage == Stage::Fragment;
        if is_fragment
            && class == StorageClass::Output
            && interface.dual_source_blending
            && location == 1
        {
            self.module.decorate(variable, Decoration::Location, &[0]);
            return self.module.decorate(variable, Decoration::Index, &[1]);
        }
        self.module.decorate(variable, Decoration::Location, &[location.into()]);
        if let Some(capture) = self.program.capture(location)
            && class == StorageClass::Output
        {
            self.decorate_capture(variable, capture);
        }
        if is_fragment && class == StorageClass::Input {
            match interface.interpolation[usize::from(location)] {
                Interpolation::Flat => {
                    return self.module.decorate(variable, Decoration::Flat, &[]);
                }
                Interpolation::Linear => {
                    self.module.decorate(variable, Decoration::NoPerspective, &[])
                }
                Interpolation::Perspective => {}
            }
            if interface.per_sample_shading {
                self.module.decorate(variable, Decoration::Sample, &[]);
            }
        }
    }

    #[cold]
    fn decorate_capture(&mut self, variable: Id, capture: &Capture) {
        self.module.decorate(variable, Decoration::XfbBuffer, &[capture.buffer.into()]);
        self.module.decorate(variable, Decoration::XfbStride, &[capture.stride]);
        self.module.decorate(variable, Decoration::Offset, &[capture.offset]);
        if capture.stream != 0 {
            self.module.decorate(variable, Decoration::Stream, &[capture.stream.into()]);
        }
    }

    fn decorate_builtin(&mut self, variable: Id, builtin: Builtin, class: StorageClass) {
        let interface = &self.program.interface;
        self.module.decorate(variable, Decoration::BuiltIn, &[BUILTINS[builtin as usize] as u32]);
        let is_integer = matches!(builtin.shape().ty, Type::I32 | Type::U32);
        if interface.stage == Stage::Fragment && class == StorageClass::Input && is_integer {
            self.module.decorate(variable, Decoration::Flat, &[]);
        }
        if builtin.shape().per_patch {
            self.module.decorate(variable, Decoration::Patch, &[]);
        }
        if builtin == Builtin::Position
            && class == StorageClass::Output
            && interface.invariant_position
        {
            self.module.decorate(variable, Decoration::Invariant, &[]);
        }
        if interface.stage == Stage::Fragment
            && matches!(builtin, Builtin::Layer | Builtin::PrimitiveId)
        {
            // Either capability brings the primitive id.
            let has_geometry = self.usage.features.contains(Features::GEOMETRY_SHADER);
            self.module.require(if has_geometry {
                Capability::Geometry
            } else {
                Capability::Tessellation
            });
        }
    }

    /// Loads an input where its node stands, if a block is open there.
    #[inline(always)]
    pub(super) fn load_input(&mut self, node: &Node, own: &Pair) {
        if self.label != 0 {
            let (id, ty) = self.packed_input(PackedAttribute(node.immediate));
            self.ids.remember_own(own, ty, id);
        }
    }

    /// Loads an input that no vertex index applies to.
    pub(super) fn input(&mut self, attribute: Attribute) -> (Id, Type) {
        self.packed_input(PackedAttribute(attribute.pack()))
    }

    #[inline(always)]
    fn packed_input(&mut self, attribute: PackedAttribute) -> (Id, Type) {
        let (input, slot) =
            (self.stage_variables.inputs[attribute.slot()], Slots::of_input(attribute));
        let mut id = self.ids.get(slot).unwrap_or_else(|| {
            let whole = self.module.op(Op::Load, input.whole, [input.variable]);
            self.ids.remember(slot, whole)
        });
        if input.is_composite {
            let component = attribute.component().into();
            id = self.module.op(Op::CompositeExtract, input.component, [id, component]);
        }
        (self.unsigned(input, id), input.ty)
    }

    pub(super) fn read_attribute(&mut self, value: Value, node: &Node) {
        let attribute: Attribute = node.detail();
        let is_output = node.instruction == Instruction::ReadOutput;
        let class = if is_output { StorageClass::Output } else { StorageClass::Input };
        let variable = *self.stage_variables.at(attribute.slot, class);
        let vertex = node.inline[0].is_some().then(|| self.operand(node.inline[0], Type::U32));
        let pointer = self.component_pointer(class, vertex, attribute);
        let loaded = self.module.op(Op::Load, variable.component, [pointer]);
        let id = self.unsigned(variable, loaded);
        self.define(value, variable.ty, id);
    }

    pub(super) fn input_at_centroid(&mut self, attribute: Attribute) -> Id {
        self.interpolate(GLOp::InterpolateAtCentroid, attribute, None)
    }

    pub(super) fn input_at_offset(&mut self, value: Value, node: &Node) {
        let offset = self.vector(&node.inline[..2], Type::F32);
        let id: Id = self.interpolate(GLOp::InterpolateAtOffset, node.detail(), Some(offset));
        self.define(value, Type::F32, id);
    }

    pub(super) fn input_at_sample(&mut self, value: Value, node: &Node) {
        let sample = self.operand(node.inline[0], Type::I32);
        let id = self.interpolate(GLOp::InterpolateAtSample, node.detail(), Some(sample));
        self.define(value, Type::F32, id);
    }

    fn interpolate(&mut self, op: GLOp, attribute: Attribute, offset: Option<Id>) -> Id {
        self.module.require(Capability::InterpolationFunction);
        let input = *self.stage_variables.at(attribute.slot, StorageClass::Input);
        let whole = match offset {
            Some(offset) => self.module.extended(op, input.whole, &[input.variable, offset]),
            None => self.module.extended(op, input.whole, &[input.variable]),
        };
        self.module.op(Op::CompositeExtract, input.component, [whole, attribute.component.into()])
    }

    pub(super) fn component_pointer(
        &mut self,
        class: StorageClass,
        vertex: Option<Id>,
        attribute: Attribute,
    ) -> Id {
        let variable = self.stage_variables.at(attribute.slot, class);
        if variable.component_pointer == 0 && (variable.is_composite || vertex.is_some()) {
            variable.component_pointer = self.module.pointer(class, variable.component);
        }
        let component = variable.is_composite.then(|| self.module.uint(attribute.component.into()));
        let (ty, base) = (variable.component_pointer, variable.variable);
        match (vertex, component) {
            (None, None) => base,
            (Some(index), None) | (None, Some(index)) => {
                self.module.op(Op::AccessChain, ty, [base, index])
            }
            (Some(vertex), Some(component)) => {
                self.module.op(Op::AccessChain, ty, [base, vertex, component])
            }
        }
    }

    #[inline(always)]
    fn unsigned(&mut self, variable: StageVariable, id: Id) -> Id {
        if !variable.is_signed {
            return id;
        }
        let uint = self.module.scalar(Type::U32);
        self.module.op(Op::Bitcast, uint, [id])
    }

    pub(super) fn geometry_output(&mut self, node: &Node) {
        let (plain, streamed) = match node.instruction {
            Instruction::EmitVertex => (Op::EmitVertex, Op::EmitStreamVertex),
            _ => (Op::EndPrimitive, Op::EndStreamPrimitive),
        };
        if self.usage.features.contains(Features::GEOMETRY_STREAMS) {
            let stream = self.module.uint(node.immediate);
            self.module.body.push(streamed, [stream]);
        } else {
            self.module.body.push(plain, []);
        }
    }

    pub(super) fn discard(&mut self) {
        if self.use_demotion() {
            self.module.body.push(Op::DemoteToHelperInvocation, []);
        } else {
            self.terminate(Op::Kill);
        }
    }

    pub(super) fn is_helper(&mut self, value: Value) {
        let boolean = self.module.scalar(Type::Bool);
        let id = if self.use_demotion() {
            self.module.op(Op::IsHelperInvocationEXT, boolean, [])
        } else {
            if self.helper_invocation == 0 {
                let pointer = self.module.pointer(StorageClass::Input, boolean);
                self.helper_invocation =
                    self.module.interface_variable(StorageClass::Input, pointer);
                self.module.decorate(
                    self.helper_invocation,
                    Decoration::BuiltIn,
                    &[BuiltIn::HelperInvocation as u32],
                );
            }
            self.module.op(Op::Load, boolean, [self.helper_invocation])
        };
        self.define(value, Type::Bool, id);
    }

    fn use_demotion(&mut self) -> bool {
        let is_available = self.options.host.has(Features::DEMOTE_TO_HELPER);
        if is_available {
            self.module.require(Capability::DemoteToHelperInvocation);
        }
        is_available
    }

    pub(super) fn barrier(&mut self) {
        const ALL_MEMORY: MemorySemantics = MemorySemantics::ACQUIRE_RELEASE
            .union(MemorySemantics::WORKGROUP_MEMORY)
            .union(MemorySemantics::UNIFORM_MEMORY)
            .union(MemorySemantics::IMAGE_MEMORY);
        let (memory, semantics): (Scope, u32) = match self.program.stage() {
            Stage::Compute => (Scope::Workgroup, ALL_MEMORY.bits()),
            _ => (Scope::Invocation, 0),
        };
        let operands =
            [Scope::Workgroup as u32, memory as u32, semantics].map(|word| self.module.uint(word));
        self.module.body.push(Op::ControlBarrier, operands);
    }
}
