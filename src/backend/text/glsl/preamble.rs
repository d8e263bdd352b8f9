//! What a module starts with: its version, its extensions and its stage's modes.

use super::{is_vulkan, pragmas, uses_arb_ballot};
use crate::backend::text::generated::idioms::SOURCE_EXTENSIONS;
use crate::backend::text::generated::templates::GLSL_EXTENSIONS;
use crate::backend::text::printer::{Printer, put, put_line};
use crate::ir::{Attribute, Builtin, Instruction, Interface, Node, Slot};
use crate::{
    Features, InputTopology, OutputTopology, Stage, Tessellation, TessellationDomain,
    TessellationOutput, TessellationSpacing,
};

/// The extension that gives each feature.
const EXTENSIONS: &[(Features, &str)] = &[
    (Features::INT64, "GL_ARB_gpu_shader_int64"),
    (Features::SUBGROUP_OPERATIONS, "GL_KHR_shader_subgroup_basic"),
    (Features::VERTEX_LAYER_VIEWPORT, "GL_ARB_shader_viewport_layer_array"),
    (Features::POST_DEPTH_COVERAGE, "GL_ARB_post_depth_coverage"),
    (Features::IMAGE_READ_WITHOUT_FORMAT, "GL_EXT_shader_image_load_formatted"),
];

pub(super) fn version(printer: &mut Printer<'_>) {
    let features = printer.usage.features;
    for &(_, name) in EXTENSIONS.iter().filter(|(feature, _)| features.intersects(*feature)) {
        printer.enable(name);
    }
    for &(instruction, name) in GLSL_EXTENSIONS {
        if printer.is_used[instruction as usize] {
            printer.enable(name);
        }
    }
    let reads_base = features.contains(Features::DRAW_PARAMETERS)
        || printer.usage.inputs.has(Builtin::InstanceIndex)
            && printer.options.host.has(Features::DRAW_PARAMETERS);
    if reads_base && !is_vulkan(printer) && !has_lost_draw_parameters(printer) {
        printer.enable("GL_ARB_shader_draw_parameters");
    }
    if printer.options.writes_source() || uses_arb_ballot(printer.program, printer.options) {
        use_guest_extensions(printer);
    }
    put_line!(printer, if is_vulkan(printer) { "#version 460" } else { "#version 450" });
    for position in 0..printer.scratch.extensions.len() {
        put_line!(printer, "#extension ", printer.scratch.extensions[position], " : require");
    }
    let Some(labels) = printer.labels else { return };
    // Not required, since Vulkan's GLSL has these types without it.
    if labels.pairs.iter().any(Option::is_some) {
        put_line!(printer, "#extension GL_NV_separate_texture_types : enable");
    }
    if printer.options.writes_source() {
        pragmas::settings(printer);
    }
    put!(printer, labels.preface.as_str());
}

/// Whether decompiled code needed them only for what is `gl_InstanceID` again.
fn has_lost_draw_parameters(printer: &Printer<'_>) -> bool {
    use Builtin::{BaseInstance, BaseVertex, DrawIndex, InstanceIndex};
    let is_parameter = |node: &Node| {
        let slot = node.detail_if(Instruction::Input).map(|input: Attribute| input.slot);
        matches!(slot, Some(Slot::Builtin(BaseInstance | BaseVertex | DrawIndex | InstanceIndex)))
    };
    printer.labels.is_some() && !printer.program.nodes().iter().any(is_parameter)
}

/// Trades the extensions for subgroups for those that the guest's compilers know.
fn use_guest_extensions(printer: &mut Printer<'_>) {
    printer.scratch.extensions.retain(|name| !name.starts_with("GL_KHR_shader_subgroup"));
    for &(instruction, name) in SOURCE_EXTENSIONS {
        if printer.is_used[instruction as usize] {
            printer.enable(name);
        }
    }
    if printer.usage.inputs.has(Builtin::SubgroupLane) {
        printer.enable("GL_ARB_shader_ballot");
    }
}

pub(super) fn modes(printer: &mut Printer<'_>) {
    let interface = &printer.program.interface;
    match interface.stage {
        Stage::Vertex => {}
        Stage::TessellationControl => {
            put_line!(printer, "layout(vertices = ", interface.output_vertices, ") out;");
        }
        Stage::TessellationEvaluation => tessellation(printer, interface.tessellation),
        Stage::Geometry => geometry(printer, interface),
        Stage::Fragment => {
            if interface.early_fragment_tests {
                put_line!(printer, "layout(early_fragment_tests) in;");
            }
            if interface.post_depth_coverage {
                put_line!(printer, "layout(post_depth_coverage) in;");
            }
        }
        Stage::Compute => {
            let [x, y, z] = interface.workgroup_size;
            put!(printer, "layout(local_size_x = ", x);
            for (axis, size) in [("y", y), ("z", z)].into_iter().filter(|&(_, size)| size != 1) {
                put!(printer, ", local_size_", axis, " = ", size);
            }
            put!(printer, ") in;\n");
        }
    }
}

fn tessellation(printer: &mut Printer<'_>, Tessellation { domain, spacing, output }: Tessellation) {
    let domain = match domain {
        TessellationDomain::Isolines => "isolines",
        TessellationDomain::Triangles => "triangles",
        TessellationDomain::Quads => "quads",
    };
    let spacing = match spacing {
        TessellationSpacing::Equal => "equal_spacing",
        TessellationSpacing::FractionalOdd => "fractional_odd_spacing",
        TessellationSpacing::FractionalEven => "fractional_even_spacing",
    };
    let output = match output {
        TessellationOutput::Points => ", point_mode",
        TessellationOutput::Lines => "",
        TessellationOutput::CounterClockwise => ", ccw",
        TessellationOutput::Clockwise => ", cw",
    };
    put_line!(printer, "layout(", domain, ", ", spacing, output, ") in;");
}

fn geometry(printer: &mut Printer<'_>, interface: &Interface) {
    let input = match interface.input_topology {
        InputTopology::Points => "points",
        InputTopology::Lines => "lines",
        InputTopology::LinesAdjacency => "lines_adjacency",
        InputTopology::Triangles => "triangles",
        InputTopology::TrianglesAdjacency => "triangles_adjacency",
    };
    let output = match interface.output_topology {
        OutputTopology::Points => "points",
        OutputTopology::LineStrip => "line_strip",
        OutputTopology::TriangleStrip => "triangle_strip",
    };
    put_line!(printer, "layout(", input, ", invocations = ", interface.invocations.max(1), ") in;");
    put_line!(printer, "layout(", output, ", max_vertices = ", interface.output_vertices, ") out;");
}
