//! The entry point, its execution modes, and the capabilities that its interface needs.

use spirv::{Capability, ExecutionMode, ExecutionModel, Op};

use super::Emitter;
use crate::ir::{Builtin, Interface, Type};
use crate::{
    Features, InputTopology, OutputTopology, Stage, Tessellation, TessellationDomain,
    TessellationOutput, TessellationSpacing,
};

const CAPABILITIES: [(Features, Capability); 11] = [
    (Features::GEOMETRY_SHADER, Capability::Geometry),
    (Features::TESSELLATION_SHADER, Capability::Tessellation),
    (Features::GEOMETRY_STREAMS, Capability::GeometryStreams),
    (Features::CLIP_DISTANCE, Capability::ClipDistance),
    (Features::CULL_DISTANCE, Capability::CullDistance),
    (Features::MULTI_VIEWPORT, Capability::MultiViewport),
    (Features::VERTEX_LAYER_VIEWPORT, Capability::ShaderViewportIndexLayerEXT),
    (Features::DRAW_PARAMETERS, Capability::DrawParameters),
    (Features::SAMPLE_RATE_SHADING, Capability::SampleRateShading),
    (Features::POST_DEPTH_COVERAGE, Capability::SampleMaskPostDepthCoverage),
    (Features::SUBGROUP_OPERATIONS, Capability::GroupNonUniform),
];

impl Emitter<'_> {
    pub(super) fn entry_point(&mut self) {
        let interface = &self.program.interface;
        if !self.usage.features.is_empty() {
            for &(feature, capability) in &CAPABILITIES {
                if self.usage.features.contains(feature) {
                    self.module.require(capability);
                }
            }
        }
        let entry = &mut self.module.entry;
        let start = entry.open(Op::EntryPoint);
        entry.extend(&[execution_model(interface.stage) as u32, self.control.function]);
        entry.string("main");
        entry.extend(&self.module.interface);
        entry.close(start);

        match interface.stage {
            Stage::Vertex => {}
            Stage::TessellationControl => {
                self.mode(ExecutionMode::OutputVertices, &[interface.output_vertices]);
                self.point_size_capability(Capability::TessellationPointSize);
            }
            Stage::TessellationEvaluation => self.tessellation_modes(interface.tessellation),
            Stage::Geometry => self.geometry_modes(interface),
            Stage::Fragment => self.fragment_modes(interface),
            Stage::Compute => self.mode(ExecutionMode::LocalSize, &interface.workgroup_size),
        }
        if !self.program.captures.is_empty() {
            self.module.require(Capability::TransformFeedback);
            self.mode(ExecutionMode::Xfb, &[]);
        }
        if !interface.may_contract {
            self.preserve_special_floats();
        }
        if interface.flushes_denormals {
            self.module.require(Capability::DenormFlushToZero);
            self.mode(ExecutionMode::DenormFlushToZero, &[32]);
        } else if interface.preserves_denormals {
            self.module.require(Capability::DenormPreserve);
            self.mode(ExecutionMode::DenormPreserve, &[32]);
        }
    }

    /// Without this a driver may assume that there are no infinities, NaNs or negative zeros.
    fn preserve_special_floats(&mut self) {
        for (ty, width) in [(Type::F32, 32), (Type::F64, 64)] {
            if self.module.has_scalar(ty) && self.options.host.has(Features::FLOAT_CONTROLS) {
                self.module.require(Capability::SignedZeroInfNanPreserve);
                self.mode(ExecutionMode::SignedZeroInfNanPreserve, &[width]);
            }
        }
    }

    fn tessellation_modes(&mut self, Tessellation { domain, spacing, output }: Tessellation) {
        let domain = match domain {
            TessellationDomain::Isolines => ExecutionMode::Isolines,
            TessellationDomain::Triangles => ExecutionMode::Triangles,
            TessellationDomain::Quads => ExecutionMode::Quads,
        };
        let spacing = match spacing {
            TessellationSpacing::Equal => ExecutionMode::SpacingEqual,
            TessellationSpacing::FractionalOdd => ExecutionMode::SpacingFractionalOdd,
            TessellationSpacing::FractionalEven => ExecutionMode::SpacingFractionalEven,
        };
        let order = match output {
            TessellationOutput::Clockwise => ExecutionMode::VertexOrderCw,
            _ => ExecutionMode::VertexOrderCcw,
        };
        for mode in [domain, spacing, order] {
            self.mode(mode, &[]);
        }
        if output == TessellationOutput::Points {
            self.mode(ExecutionMode::PointMode, &[]);
        }
        self.point_size_capability(Capability::TessellationPointSize);
    }

    fn geometry_modes(&mut self, interface: &Interface) {
        let input = match interface.input_topology {
            InputTopology::Points => ExecutionMode::InputPoints,
            InputTopology::Lines => ExecutionMode::InputLines,
            InputTopology::LinesAdjacency => ExecutionMode::InputLinesAdjacency,
            InputTopology::Triangles => ExecutionMode::Triangles,
            InputTopology::TrianglesAdjacency => ExecutionMode::InputTrianglesAdjacency,
        };
        let output = match interface.output_topology {
            OutputTopology::Points => ExecutionMode::OutputPoints,
            OutputTopology::LineStrip => ExecutionMode::OutputLineStrip,
            OutputTopology::TriangleStrip => ExecutionMode::OutputTriangleStrip,
        };
        self.mode(input, &[]);
        self.mode(output, &[]);
        self.mode(ExecutionMode::OutputVertices, &[interface.output_vertices]);
        self.mode(ExecutionMode::Invocations, &[interface.invocations]);
        self.point_size_capability(Capability::GeometryPointSize);
    }

    fn fragment_modes(&mut self, interface: &Interface) {
        for (mode, is_wanted) in [
            (ExecutionMode::OriginUpperLeft, true),
            (ExecutionMode::DepthReplacing, self.usage.outputs.has(Builtin::FragDepth)),
            (
                ExecutionMode::EarlyFragmentTests,
                interface.early_fragment_tests || interface.post_depth_coverage,
            ),
            (ExecutionMode::PostDepthCoverage, interface.post_depth_coverage),
        ] {
            if is_wanted {
                self.mode(mode, &[]);
            }
        }
    }

    fn point_size_capability(&mut self, capability: Capability) {
        if self.usage.inputs.has(Builtin::PointSize) || self.usage.outputs.has(Builtin::PointSize) {
            self.module.require(capability);
        }
    }

    fn mode(&mut self, mode: ExecutionMode, operands: &[u32]) {
        self.module.entry.push_list(
            Op::ExecutionMode,
            [self.control.function, mode as u32],
            operands,
        );
    }
}

fn execution_model(stage: Stage) -> ExecutionModel {
    match stage {
        Stage::Vertex => ExecutionModel::Vertex,
        Stage::TessellationControl => ExecutionModel::TessellationControl,
        Stage::TessellationEvaluation => ExecutionModel::TessellationEvaluation,
        Stage::Geometry => ExecutionModel::Geometry,
        Stage::Fragment => ExecutionModel::Fragment,
        Stage::Compute => ExecutionModel::GLCompute,
    }
}
