//! What a program declares, as opposed to what it computes.

use super::{LOCATIONS, Signature, Slot, Type};
use crate::model::driver::Driver;
use crate::{
    InputTopology, Interpolation, OutputTopology, ScalarType, Stage, Tessellation,
    TessellationOutput,
};

/// A program's stage, with that stage's modes and the types of its variables.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Interface {
    pub stage: Stage,
    /// For the text form: the driver whose conventions its addresses follow, if that is not deko3d.
    pub driver: Option<Driver>,
    /// Bytes for each thread.
    pub local_memory_size: u32,
    /// Bytes for each workgroup.
    pub shared_memory_size: u32,
    pub workgroup_size: [u32; 3],
    /// The size of the host's subgroups, once the program is fitted to them. Until then it is 32.
    pub subgroup_size: Option<u32>,
    /// The results are right only on subgroups of that size.
    pub requires_subgroup_size: bool,
    /// The results are right only if no subgroup is partly filled.
    pub requires_full_subgroups: bool,
    /// The host is asked to flush 32-bit denormals to zero.
    pub flushes_denormals: bool,
    /// The host is asked to keep 32-bit denormals.
    pub preserves_denormals: bool,
    /// The host may contract and reassociate float arithmetic, but for what `keep_precise` exempts.
    pub may_contract: bool,
    /// It has a source language's rules, and not a guest's: an output that it does not write is
    /// undefined, its subgroups are the host's, and all threads reach each barrier together.
    pub from_source: bool,
    pub tessellation: Tessellation,
    /// HLSL: nothing told a control shader the tessellator's mode.
    pub lacks_tessellation: bool,
    /// A vertex shader that was an evaluation shader. The host's tessellator gives its two inputs.
    pub is_tessellated: bool,
    /// A vertex shader whose draws start at vertex and instance 0, whatever the guest's do.
    pub has_no_bases: bool,
    /// Direct3D: the rows of the inputs, and of the outputs.
    pub signatures: [Signature; 2],
    /// The vertices in the input primitive or patch.
    pub input_vertices: u32,
    /// The vertices in the output patch, or the most that a geometry shader emits.
    pub output_vertices: u32,
    /// How many times a geometry shader runs for each primitive.
    pub invocations: u32,
    pub input_topology: InputTopology,
    pub output_topology: OutputTopology,
    pub early_fragment_tests: bool,
    pub post_depth_coverage: bool,
    pub per_sample_shading: bool,
    /// Source: it runs once for each pixel, even if it asks which sample it is.
    pub is_per_pixel: bool,
    /// Source: it is meant to write no colour.
    pub has_no_color: bool,
    /// Its only colour goes to every target.
    pub has_one_color: bool,
    /// Decompiled code: a patch's locations count down as a host's do, since vertices have the others.
    pub patches_count_down: bool,
    pub invariant_position: bool,
    /// The second colour output is the second source for blending into the first target.
    pub dual_source_blending: bool,
    /// A bit for each location that holds a legacy attribute, until a pass moves it to a low one.
    /// Decompiled code then has a bit for where it is.
    pub legacy_inputs: u32,
    pub legacy_outputs: u32,
    pub interpolation: [Interpolation; LOCATIONS],
    pub input_types: [ScalarType; LOCATIONS],
    pub output_types: [ScalarType; LOCATIONS],
}

impl Interface {
    /// The inputs of a shader that [`is_tessellated`](Self::is_tessellated): its place in the patch,
    /// and which patch of all instances that is.
    pub const DOMAIN_POINT: Slot = Slot::Generic(0);
    pub const PATCH_NUMBER: Slot = Slot::Generic(1);

    /// The guest's tessellation domain has its origin at the lower left. In one that is mirrored, the
    /// same triangles are wound the other way.
    pub fn mirror_winding(&mut self) {
        let output = &mut self.tessellation.output;
        *output = match *output {
            TessellationOutput::Clockwise => TessellationOutput::CounterClockwise,
            TessellationOutput::CounterClockwise => TessellationOutput::Clockwise,
            other => other,
        };
    }

    /// The type of an input's components.
    pub fn input_type(&self, slot: Slot) -> Type {
        component_type(slot, &self.input_types)
    }

    /// The type of an output's components.
    pub fn output_type(&self, slot: Slot) -> Type {
        component_type(slot, &self.output_types)
    }

    /// Whether the input is an array, with an element for each vertex.
    pub fn input_is_arrayed(&self, slot: Slot) -> bool {
        let has_vertices = matches!(
            self.stage,
            Stage::TessellationControl | Stage::TessellationEvaluation | Stage::Geometry
        );
        has_vertices && slot.is_per_vertex()
    }

    /// Whether the output is an array, with an element for each vertex.
    pub fn output_is_arrayed(&self, slot: Slot) -> bool {
        self.stage == Stage::TessellationControl && slot.is_per_vertex()
    }
}

fn component_type(slot: Slot, generic: &[ScalarType; LOCATIONS]) -> Type {
    match slot {
        Slot::Generic(_) => generic[slot.index()].into(),
        Slot::Patch(_) => Type::F32,
        Slot::Builtin(builtin) => builtin.shape().ty,
    }
}

impl From<ScalarType> for Type {
    fn from(scalar: ScalarType) -> Self {
        match scalar {
            ScalarType::Float => Self::F32,
            ScalarType::Sint => Self::I32,
            ScalarType::Uint => Self::U32,
        }
    }
}
