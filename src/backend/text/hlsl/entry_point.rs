//! `main`, which fills the statics, runs the shader and returns its outputs.

use super::signature::{Semantic, has_clips_apart, has_struct, patch_type};
use super::stage::{asks_if_helper, system_values};
use super::{hull, if_glslang, is_vulkan, patch_constants};
use crate::backend::text::generated::templates::HLSL_BUILTINS;
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::variables::Direction;
use crate::ir::{Builtin, Interface, Slot, Type};
use crate::{
    Features, InputTopology, OutputTopology, Stage, Tessellation, TessellationDomain,
    TessellationOutput, TessellationSpacing,
};

/// glslang's own makes a fragment input that Vulkan refuses. This one is exact for every thread
/// that takes part in wave operations.
const LANE_INDEX: &str = concat!(
    if_glslang!(),
    "uint find_lane() {
    uint4 active = WaveActiveBallot(true);
    uint lane = 0u;
    for (uint wanted = WavePrefixCountBits(true) + 1u; wanted > 0u && lane < 128u; lane++) {
        wanted -= (active[lane >> 5u] >> (lane & 31u)) & 1u;
    }
    return lane - 1u;
}
#define WaveGetLaneIndex find_lane
#endif"
);

/// The comma before any parameter but the first.
#[derive(Clone, Copy)]
struct Comma;

impl Fragment for Comma {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, (!printer.out.ends_with('(')).then_some(", "));
    }
}

pub(super) fn write(printer: &mut Printer<'_>) {
    let interface = &printer.program.interface;
    match interface.stage {
        Stage::Vertex => {}
        Stage::TessellationControl => return hull::write(printer),
        Stage::TessellationEvaluation if is_vulkan(printer) => tessellator(printer),
        Stage::TessellationEvaluation => domain(printer),
        Stage::Geometry => {
            put_line!(printer, "[maxvertexcount(", interface.output_vertices, ")]");
            if interface.invocations > 1 {
                put_line!(printer, "[instance(", interface.invocations, ")]");
            }
        }
        Stage::Fragment => {
            if is_vulkan(printer) && printer.usage.inputs.has(Builtin::SubgroupLane) {
                printer.require(LANE_INDEX);
            }
            if interface.early_fragment_tests || interface.post_depth_coverage {
                put_line!(printer, "[earlydepthstencil]");
            }
            if interface.post_depth_coverage {
                put_line!(printer, "[[vk::post_depth_coverage]]");
            }
        }
        Stage::Compute => {
            let [x, y, z] = interface.workgroup_size;
            put_line!(printer, "[numthreads(", x, ", ", y, ", ", z, ")]");
        }
    }
    let returns = has_struct(printer, Direction::Out) && interface.stage != Stage::Geometry;
    open(printer, if returns { "Output main" } else { "void main" }, None);
    printer.start_line();
    put!(printer, printer.syntax.entry_point, "(");
    pass_streams(printer, false);
    put!(printer, ");\n");
    if returns {
        put_line!(printer, "return output;");
    }
    printer.close_block();
}

/// Opens a function that the host calls, and copies its parameters, but for one, to the statics.
pub(super) fn open(printer: &mut Printer<'_>, declarator: &str, left_out: Option<Builtin>) {
    let values = system_values(printer).filter(|&builtin| Some(builtin) != left_out);
    let mut copied = values.clone().peekable();
    put!(printer, declarator, "(");
    struct_parameters(printer);
    for builtin in Builtin::ALL {
        let is_copied = copied.next_if_eq(&builtin).is_some();
        if (is_copied || is_needed_anyway(printer, builtin)) && !is_call(builtin) {
            put!(printer, Comma, parameter_shape(printer, builtin), " stage_");
            put!(printer, builtin.shape().name, " : ", Semantic(builtin));
        }
    }
    pass_streams(printer, true);
    put!(printer, ") {\n");
    printer.indent += 1;
    copy_structs(printer);
    values.for_each(|builtin| copy_system_value(printer, builtin));
    if asks_if_helper(printer) {
        put_line!(printer, "is_helper = input.sample_mask == 0u;");
    }
}

fn is_call(builtin: Builtin) -> bool {
    HLSL_BUILTINS[builtin as usize].is_some_and(|spelling| spelling.ends_with(')'))
}

/// In Direct3D an index counts from the draw's start, and the base is added where there is one.
fn base_of(printer: &Printer<'_>, index: Builtin) -> Option<Builtin> {
    let adds_base = !is_vulkan(printer) && printer.options.host.has(Features::DRAW_PARAMETERS);
    match index {
        Builtin::VertexIndex if adds_base => Some(Builtin::BaseVertex),
        Builtin::InstanceIndex if adds_base => Some(Builtin::BaseInstance),
        _ => None,
    }
}

/// Whether the entry point takes a system value that the shader itself may not read.
fn is_needed_anyway(printer: &Printer<'_>, builtin: Builtin) -> bool {
    match builtin {
        Builtin::SampleId => printer.program.interface.per_sample_shading,
        Builtin::BaseVertex | Builtin::BaseInstance => {
            system_values(printer).any(|index| base_of(printer, index) == Some(builtin))
        }
        _ => {
            let interface = &printer.program.interface;
            interface.stage == Stage::Fragment && interface.signatures[0].has(builtin)
        }
    }
}

/// Whether the entry point takes the first vertex or instance of the draw.
pub(super) fn takes_bases(printer: &Printer<'_>) -> bool {
    printer.usage.features.contains(Features::DRAW_PARAMETERS)
        || system_values(printer).any(|index| base_of(printer, index).is_some())
}

fn parameter_shape(printer: &Printer<'_>, builtin: Builtin) -> Shape {
    let is_triangle =
        printer.program.interface.tessellation.domain == TessellationDomain::Triangles;
    match builtin {
        Builtin::TessCoord if !is_triangle => Shape::vector(Type::F32, 2),
        Builtin::BaseVertex => Shape::scalar(Type::I32),
        _ => Direction::In.shape(printer, Slot::Builtin(builtin)),
    }
}

fn copy_system_value(printer: &mut Printer<'_>, builtin: Builtin) {
    let name = builtin.shape().name;
    let own = Shape::vector(builtin.shape().ty, builtin.shape().components);
    let given = parameter_shape(printer, builtin);
    if is_call(builtin) {
        put_line!(printer, name, " = ", Semantic(builtin), ";");
    } else if let Some(base) = base_of(printer, builtin) {
        put_line!(printer, name, " = int(stage_", name, " + stage_", base.shape().name, ");");
    } else if given == own {
        put_line!(printer, name, " = stage_", name, ";");
    } else {
        let filler = (given.lanes < own.lanes).then_some(", 0.0f");
        put_line!(printer, name, " = ", own, "(stage_", name, filler, ");");
    }
}

fn struct_parameters(printer: &mut Printer<'_>) {
    let Interface { stage, input_vertices: count, input_topology, .. } = printer.program.interface;
    match stage {
        Stage::TessellationControl => put!(printer, "InputPatch<Input, ", count, "> stage_inputs"),
        Stage::TessellationEvaluation => {
            put!(printer, patch_type(printer), " stage_patch, const OutputPatch<Input, ");
            put!(printer, count, "> stage_inputs");
        }
        Stage::Geometry => {
            let primitive = match input_topology {
                InputTopology::Points => "point",
                InputTopology::Lines => "line",
                InputTopology::LinesAdjacency => "lineadj",
                InputTopology::Triangles => "triangle",
                InputTopology::TrianglesAdjacency => "triangleadj",
            };
            put!(printer, primitive, " Input stage_inputs[", count, "]");
            if has_clips_apart(printer, Direction::In) {
                let planes = Direction::In.clip_distances(printer);
                put!(printer, ", ", primitive, " float stage_clip_distances[", count, "][", planes);
                put!(printer, "] : ", Semantic(Builtin::ClipDistance));
            }
        }
        _ => put!(printer, has_struct(printer, Direction::In).then_some("Input stage_input")),
    }
}

fn copy_structs(printer: &mut Printer<'_>) {
    let interface = &printer.program.interface;
    if interface.input_is_arrayed(Slot::Builtin(Builtin::Position)) {
        put_line!(
            printer,
            "for (int index = 0; index < ",
            interface.input_vertices,
            "; index++) {"
        );
        put_line!(printer, "    inputs[index] = stage_inputs[index];");
        put_line!(printer, "}");
    } else if has_struct(printer, Direction::In) {
        put_line!(printer, "input = stage_input;");
    }
    if has_clips_apart(printer, Direction::In) {
        put_line!(printer, "clip_distances = stage_clip_distances;");
    }
    if interface.stage == Stage::TessellationEvaluation {
        if is_vulkan(printer) {
            put_line!(printer, "patch = stage_patch;");
        } else {
            patch_constants::copy(printer, Direction::In);
        }
    }
    // Direct3D gives w itself, and Vulkan and the guest its reciprocal.
    if printer.usage.inputs.of(Slot::Builtin(Builtin::FragCoord)) & 1 << 3 != 0
        && !is_vulkan(printer)
    {
        put_line!(printer, "input.frag_coord.w = 1.0f / input.frag_coord.w;");
    }
}

/// A geometry shader's streams cannot be static, so every function takes them.
pub(super) fn pass_streams(printer: &mut Printer<'_>, is_declaration: bool) {
    if printer.program.stage() != Stage::Geometry {
        return;
    }
    let ty = match printer.program.interface.output_topology {
        OutputTopology::Points => "inout PointStream<Output> ",
        OutputTopology::LineStrip => "inout LineStream<Output> ",
        OutputTopology::TriangleStrip => "inout TriangleStream<Output> ",
    };
    for stream in 0..=printer.usage.last_stream {
        put!(printer, Comma, is_declaration.then_some(ty), "stream", stream);
    }
}

fn domain(printer: &mut Printer<'_>) {
    let name = match printer.program.interface.tessellation.domain {
        TessellationDomain::Isolines => "isoline",
        TessellationDomain::Triangles => "tri",
        TessellationDomain::Quads => "quad",
    };
    put_line!(printer, "[domain(\"", name, "\")]");
}

/// The attributes that set the tessellator up.
pub(super) fn tessellator(printer: &mut Printer<'_>) {
    let Tessellation { domain: shape, spacing, output } = printer.program.interface.tessellation;
    let spacing = match spacing {
        TessellationSpacing::Equal => "integer",
        TessellationSpacing::FractionalOdd => "fractional_odd",
        TessellationSpacing::FractionalEven => "fractional_even",
    };
    let output = match output {
        TessellationOutput::Points => "point",
        _ if shape == TessellationDomain::Isolines => "line",
        TessellationOutput::Clockwise => "triangle_cw",
        _ => "triangle_ccw",
    };
    domain(printer);
    put_line!(printer, "[partitioning(\"", spacing, "\")]");
    put_line!(printer, "[outputtopology(\"", output, "\")]");
}
