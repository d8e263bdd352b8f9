//! A stage's inputs and outputs, and the operations that belong to one stage.

use super::{is_vulkan, pragmas, uses_arb_ballot};
use crate::backend::text::expression::{As, Vector};
use crate::backend::text::generated::templates::{OPENGL_BUILTINS, VULKAN_BUILTINS};
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::variables::{Direction, Vertex};
use crate::ir::{Attribute, Builtin, Capture, Instruction, LOCATIONS, Slot, Type, Value};
use crate::model::symbols::Symbols;
use crate::{Features, Interpolation, Stage};

const DEMOTION: &str = "GL_EXT_demote_to_helper_invocation";

/// The name of an input or an output.
#[derive(Clone, Copy)]
struct SlotName(Direction, Slot);

impl Fragment for SlotName {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(direction, slot) = self;
        let (stage, is_input) = (printer.program.stage(), direction == Direction::In);
        if let Some(name) = direction.name(printer, slot) {
            return put!(printer, name);
        }
        let is_arb = || uses_arb_ballot(printer.program, printer.options);
        let prefix = if is_input { "in_" } else { "out_" };
        match slot {
            Slot::Generic(location) if !is_input && stage == Stage::Fragment => {
                put!(printer, "out_color", location);
            }
            Slot::Generic(location) => put!(printer, prefix, "attr", location),
            Slot::Patch(location) => put!(printer, prefix, "patch", location),
            Slot::Builtin(Builtin::SubgroupLane) if is_arb() => {
                put!(printer, "gl_SubGroupInvocationARB")
            }
            Slot::Builtin(Builtin::SubgroupSize) if is_arb() => put!(printer, "gl_SubGroupSizeARB"),
            // A pass has added the base, if the guest has a word for it.
            Slot::Builtin(Builtin::InstanceIndex)
                if !is_vulkan(printer) && !printer.options.host.has(Features::DRAW_PARAMETERS) =>
            {
                put!(printer, "gl_InstanceID");
            }
            Slot::Builtin(builtin) => {
                let names = if is_vulkan(printer) { &VULKAN_BUILTINS } else { &OPENGL_BUILTINS };
                let is_also_output = builtin == Builtin::SampleMask
                    || builtin == Builtin::PrimitiveId && stage == Stage::Geometry;
                put!(
                    printer,
                    names[builtin as usize],
                    (is_input && is_also_output).then_some("In")
                );
            }
        }
    }
}

/// The output that has this location, or this name in readable GLSL.
pub(crate) fn output_named(name: &str, names: &Symbols) -> Option<Slot> {
    let location = |text: &str| text.parse().ok().filter(|&at| usize::from(at) < LOCATIONS);
    if let Some(symbol) = names.outputs.iter().find(|symbol| symbol.name == name) {
        return location(&symbol.number.to_string()).map(Slot::Generic);
    }
    let builtin =
        Builtin::ALL.into_iter().find(|&builtin| VULKAN_BUILTINS[builtin as usize] == name);
    let generic = ["", "out_attr", "out_color"]
        .into_iter()
        .find_map(|role| location(name.strip_prefix(role)?));
    let patch = name.strip_prefix("out_patch").and_then(location);
    builtin.map(Slot::Builtin).or(generic.map(Slot::Generic)).or(patch.map(Slot::Patch))
}

fn capture(printer: &Printer<'_>, direction: Direction, slot: Slot) -> Option<Capture> {
    match (direction, slot) {
        (Direction::Out, Slot::Generic(location)) => printer.program.capture(location).copied(),
        _ => None,
    }
}

/// The lanes that a variable is declared with. Decompiled code has none beyond those in use.
fn width(printer: &Printer<'_>, direction: Direction, slot: Slot) -> u8 {
    let used = direction.used(printer);
    match slot {
        _ if capture(printer, direction, slot).is_some() => printer.program.output_width(slot),
        Slot::Generic(_) | Slot::Patch(_) if printer.labels.is_some() => {
            (u8::BITS - used.of(slot).leading_zeros()) as u8
        }
        _ => slot.components(),
    }
}

/// The part that an operation accesses of the variable before it.
#[derive(Clone, Copy)]
struct Components(Direction, Value);

impl Fragment for Components {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(direction, value) = self;
        match printer.program[value].detail() {
            Attribute { slot: Slot::Builtin(builtin), component } if builtin.shape().is_array => {
                put!(printer, "[", component, "]");
            }
            Attribute { slot, component } => {
                let width = width(printer, direction, slot);
                put!(printer, printer.plan.swizzle(value, component).within(width));
            }
        }
    }
}

/// An input or an output of a vertex, which is this invocation's if it is `NONE`.
#[derive(Clone, Copy)]
struct Variable(Direction, Slot, Value);

impl Fragment for Variable {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(direction, slot, vertex) = self;
        let name = SlotName(direction, slot);
        if !direction.is_arrayed(printer, slot) {
            return put!(printer, name);
        }
        let is_member = matches!(slot, Slot::Builtin(_));
        match direction {
            _ if !is_member => put!(printer, name, "["),
            Direction::In => put!(printer, "gl_in["),
            Direction::Out => put!(printer, "gl_out["),
        }
        if vertex.is_some() {
            put!(printer, Vertex(direction, vertex));
        } else {
            put!(printer, SlotName(Direction::In, Slot::Builtin(Builtin::InvocationId)));
        }
        put!(printer, if is_member { "]." } else { "]" }, is_member.then_some(name));
    }
}

/// Whether a discarded fragment goes on as a helper.
fn demotes(printer: &Printer<'_>) -> bool {
    printer.options.host.has(Features::DEMOTE_TO_HELPER) && !printer.options.readable
}

pub(super) fn expression(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let (attribute, operands): (Attribute, _) = (node.detail(), printer.program.operands(value));
    let name = SlotName(Direction::In, attribute.slot);
    match node.instruction {
        Instruction::IsHelper if demotes(printer) => {
            printer.enable(DEMOTION);
            return put!(printer, "helperInvocationEXT()");
        }
        Instruction::IsHelper => return put!(printer, "gl_HelperInvocation"),
        Instruction::InputAtCentroid => put!(printer, "interpolateAtCentroid(", name, ")"),
        Instruction::InputAtOffset => {
            put!(printer, "interpolateAtOffset(", name, ", ", Vector(operands, Type::F32), ")");
        }
        Instruction::InputAtSample => {
            put!(printer, "interpolateAtSample(", name, ", ", As(operands[0], Type::I32), ")");
        }
        Instruction::ReadOutput => {
            let variable = Variable(Direction::Out, attribute.slot, node.inline[0]);
            return put!(printer, variable, Components(Direction::Out, value));
        }
        _ => put!(printer, Variable(Direction::In, attribute.slot, node.inline[0])),
    }
    put!(printer, Components(Direction::In, value));
}

pub(super) fn statement(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let has_streams = printer.usage.features.contains(Features::GEOMETRY_STREAMS);
    match node.instruction {
        Instruction::Output => {
            let attribute: Attribute = node.detail();
            let new = As(node.inline[0], printer.program.interface.output_type(attribute.slot));
            let variable = Variable(Direction::Out, attribute.slot, Value::NONE);
            put_line!(printer, variable, Components(Direction::Out, value), " = ", new, ";");
        }
        Instruction::EmitVertex if has_streams => {
            put_line!(printer, "EmitStreamVertex(", node.immediate, ");");
        }
        Instruction::EndPrimitive if has_streams => {
            put_line!(printer, "EndStreamPrimitive(", node.immediate, ");");
        }
        Instruction::EmitVertex => put_line!(printer, "EmitVertex();"),
        Instruction::EndPrimitive => put_line!(printer, "EndPrimitive();"),
        Instruction::Discard if demotes(printer) => {
            printer.enable(DEMOTION);
            put_line!(printer, "demote;");
        }
        Instruction::Discard => put_line!(printer, "discard;"),
        _ => {
            // `barrier()` alone orders shared memory, but not buffers or images.
            if printer.usage.writes_device_memory() && printer.program.stage() == Stage::Compute {
                put_line!(printer, "groupMemoryBarrier();");
            }
            put_line!(printer, "barrier();");
        }
    }
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    if !is_vulkan(printer) && printer.labels.is_none() {
        declare_per_vertex(printer);
    }
    let interface = &printer.program.interface;
    // The positions of a patch's vertices are not rasterized.
    if interface.invariant_position
        && printer.usage.outputs.has(Builtin::Position)
        && interface.stage != Stage::TessellationControl
    {
        put_line!(printer, "invariant gl_Position;");
    }
    for (slot, _) in printer.usage.inputs.iter() {
        declare_slot(printer, Direction::In, slot);
    }
    for (slot, _) in printer.usage.outputs.iter() {
        declare_slot(printer, Direction::Out, slot);
    }
}

/// OpenGL's separable programs must declare these blocks, and linked stages must declare them alike.
/// There, only the distances that the pipeline enables take part in clipping.
fn declare_per_vertex(printer: &mut Printer<'_>) {
    // The two kinds of distance share eight planes, so with both, their uses give their sizes.
    let block = match printer.usage.features.contains(Features::CULL_DISTANCE) {
        false => {
            " gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[8]; }"
        }
        true => {
            " gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[]; float gl_CullDistance[]; }"
        }
    };
    let stage = printer.program.stage();
    match stage {
        Stage::Fragment | Stage::Compute => return,
        Stage::Vertex => {}
        _ => put_line!(printer, "in", block, " gl_in[];"),
    }
    // Compilers disagree on whether the layer and the viewport are then members of the block.
    if printer.usage.features.contains(Features::VERTEX_LAYER_VIEWPORT) {
        return;
    }
    put_line!(
        printer,
        "out",
        block,
        (stage == Stage::TessellationControl).then_some(" gl_out[]"),
        ";"
    );
}

fn declare_slot(printer: &mut Printer<'_>, direction: Direction, slot: Slot) {
    let (Slot::Generic(location) | Slot::Patch(location)) = slot else { return };
    if printer.options.writes_source() {
        pragmas::place_varying(printer, direction, slot);
    }
    let interface = &printer.program.interface;
    let is_fragment = interface.stage == Stage::Fragment;
    if is_fragment && direction == Direction::Out && interface.dual_source_blending && location < 2
    {
        put!(printer, "layout(location = 0, index = ", location, ") ");
    } else if let Some(Capture { buffer, stream, offset, stride, .. }) =
        capture(printer, direction, slot)
    {
        put!(printer, "layout(location = ", location, ", xfb_buffer = ", buffer);
        put!(printer, ", xfb_offset = ", offset, ", xfb_stride = ", stride);
        if stream != 0 {
            put!(printer, ", stream = ", stream);
        }
        put!(printer, ") ");
    } else {
        put!(printer, "layout(location = ", location, ") ");
    }
    if is_fragment && direction == Direction::In {
        put!(
            printer,
            match interface.interpolation[slot.index()] {
                Interpolation::Perspective => "",
                Interpolation::Linear => "noperspective ",
                Interpolation::Flat => "flat ",
            },
            interface.per_sample_shading.then_some("sample "),
        );
    }
    let storage = if direction == Direction::In { "in " } else { "out " };
    let ty = direction.ty(printer, slot);
    put!(printer, matches!(slot, Slot::Patch(_)).then_some("patch "), storage);
    put!(
        printer,
        Shape::vector(ty, width(printer, direction, slot)),
        " ",
        SlotName(direction, slot)
    );
    put!(printer, direction.is_arrayed(printer, slot).then_some("[]"), ";\n");
}
