//! Reads of inputs, writes of outputs, and the operations that belong to one stage.

use super::signature::{self, CLIP_LANES, has_clips_apart, has_struct, is_system_value};
use super::{hull, if_glslang, is_vulkan};
use crate::Stage;
use crate::backend::text::expression::{As, Vector};
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::{Lane, Shape};
use crate::backend::text::variables::{Direction, Member, Vertex};
use crate::ir::{Attribute, Builtin, Instruction, Slot, Type, Value};

/// Direct3D interpolates at sixteenths of a pixel, and from -8 to 7 of them.
const SNAP: &str = "\
int2 snap_offset(float2 offset) {
    return clamp(int2(floor(offset * 16.0f)), -8, 7);
}";

/// glslang has its own name for this function.
const CENTROID: &str =
    concat!(if_glslang!(), "#define EvaluateAttributeCentroid EvaluateAttributeAtCentroid\n#endif");

/// A whole input or output of a vertex, which is this invocation's if it is `NONE`.
#[derive(Clone, Copy)]
struct Variable(Direction, Slot, Value);

impl Fragment for Variable {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(direction, slot, vertex) = self;
        let holder = if direction == Direction::In { "input" } else { "output" };
        match slot {
            _ if slot.is_per_patch() => put!(printer, "patch."),
            Slot::Builtin(Builtin::ClipDistance) if has_clips_apart(printer, direction) => {
                return put!(printer, "clip_distances[", Vertex(direction, vertex), "]");
            }
            Slot::Builtin(builtin) if direction == Direction::In && is_system_value(builtin) => {}
            _ if vertex.is_some() => put!(printer, holder, "s[", Vertex(direction, vertex), "]."),
            _ if direction.is_arrayed(printer, slot) => put!(printer, holder, "s[invocation_id]."),
            _ => put!(printer, holder, "."),
        }
        put!(printer, Member(direction, slot));
    }
}

/// One component of the variable before it.
#[derive(Clone, Copy)]
struct Component(Direction, Attribute);

impl Fragment for Component {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(direction, Attribute { slot, component }) = self;
        let lanes = match slot {
            Slot::Builtin(Builtin::ClipDistance) if has_clips_apart(printer, direction) => {
                return put!(printer, "[", component, "]");
            }
            Slot::Builtin(Builtin::ClipDistance) => {
                put!(printer, component / CLIP_LANES);
                signature::rows(printer, direction).clip_distances
                    - component / CLIP_LANES * CLIP_LANES
            }
            Slot::Builtin(_) if slot.is_per_patch() => return put!(printer, "[", component, "]"),
            _ => slot.components(),
        };
        put!(printer, (lanes > 1).then_some(Lane(component.into())));
    }
}

/// Whether it is a tessellation level that the domain lacks. Those have no effect.
fn is_absent(printer: &Printer<'_>, Attribute { slot, component }: Attribute) -> bool {
    matches!(slot, Slot::Builtin(builtin)
        if slot.is_per_patch() && component >= signature::levels(printer, builtin))
}

/// Whether a struct has a built-in as unsigned that the IR has as signed.
fn is_unsigned_member(printer: &Printer<'_>, direction: Direction, slot: Slot) -> bool {
    matches!(slot, Slot::Builtin(builtin) if direction == Direction::Out || !is_system_value(builtin))
        && direction.ty(printer, slot) == Type::I32
}

pub(super) fn expression(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let (attribute, operands): (Attribute, _) = (node.detail(), printer.program.operands(value));
    let direction =
        if node.instruction == Instruction::ReadOutput { Direction::Out } else { Direction::In };
    let whole = |vertex: Value| Variable(direction, attribute.slot, vertex);
    let component = Component(direction, attribute);
    match node.instruction {
        Instruction::IsHelper => put!(printer, "is_helper"),
        Instruction::InputAtCentroid => {
            if is_vulkan(printer) {
                printer.require(CENTROID);
            }
            put!(printer, "EvaluateAttributeCentroid(", whole(Value::NONE), ")", component);
        }
        Instruction::InputAtOffset => {
            printer.require(SNAP);
            put!(printer, "EvaluateAttributeSnapped(", whole(Value::NONE), ", snap_offset(");
            put!(printer, Vector(operands, Type::F32), "))", component);
        }
        Instruction::InputAtSample => {
            put!(printer, "EvaluateAttributeAtSample(", whole(Value::NONE), ", ");
            put!(printer, As(operands[0], Type::U32), ")", component);
        }
        _ if is_absent(printer, attribute) => put!(printer, "0.0f"),
        _ if is_unsigned_member(printer, direction, attribute.slot) => {
            put!(printer, "int(", whole(node.inline[0]), component, ")");
        }
        _ => put!(printer, whole(node.inline[0]), component),
    }
}

pub(super) fn statement(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    match node.instruction {
        Instruction::Output if is_absent(printer, node.detail()) => {}
        Instruction::Output => {
            let attribute: Attribute = node.detail();
            let new = As(node.inline[0], Direction::Out.shape(printer, attribute.slot).ty);
            let variable = Variable(Direction::Out, attribute.slot, Value::NONE);
            put_line!(printer, variable, Component(Direction::Out, attribute), " = ", new, ";");
        }
        Instruction::EmitVertex => put_line!(printer, "stream", node.immediate, ".Append(output);"),
        Instruction::EndPrimitive => {
            put_line!(printer, "stream", node.immediate, ".RestartStrip();")
        }
        Instruction::Discard => {
            if asks_if_helper(printer) {
                put_line!(printer, "is_helper = true;");
            }
            put_line!(printer, "discard;");
        }
        _ if printer.program.stage() == Stage::TessellationControl => hull::barrier(printer, value),
        _ => {
            let kind = if printer.usage.writes_device_memory() { "All" } else { "Group" };
            put_line!(printer, kind, "MemoryBarrierWithGroupSync();");
        }
    }
}

/// `IsHelperLane` needs Shader Model 6.6, so a flag does its work: a helper covers no sample.
pub(super) fn asks_if_helper(printer: &Printer<'_>) -> bool {
    printer.program.may_contain(Instruction::IsHelper)
}

/// The built-in inputs that are statics of their own.
pub(super) fn system_values<'a>(
    printer: &Printer<'a>,
) -> impl Iterator<Item = Builtin> + Clone + use<'a> {
    let (inputs, stage) = (&printer.usage.inputs, printer.program.stage());
    Builtin::ALL.into_iter().filter(move |&builtin| {
        inputs.has(builtin) && is_system_value(builtin)
            || builtin == Builtin::InvocationId && stage == Stage::TessellationControl
    })
}

/// Declares the statics that stand for the stage's inputs and outputs.
pub(super) fn declare(printer: &mut Printer<'_>) {
    let interface = &printer.program.interface;
    let position = Slot::Builtin(Builtin::Position);
    if interface.input_is_arrayed(position) {
        put_line!(printer, "static Input inputs[", interface.input_vertices, "];");
    } else if has_struct(printer, Direction::In) {
        put_line!(printer, "static Input input;");
    }
    if has_clips_apart(printer, Direction::In) {
        let planes = Direction::In.clip_distances(printer);
        put_line!(
            printer,
            "static float clip_distances[",
            interface.input_vertices,
            "][",
            planes,
            "];"
        );
    }
    if interface.output_is_arrayed(position) {
        put_line!(printer, "static Output outputs[", interface.output_vertices, "];");
    } else if has_struct(printer, Direction::Out) {
        put_line!(printer, "static Output output;");
    }
    if matches!(interface.stage, Stage::TessellationControl | Stage::TessellationEvaluation) {
        put_line!(printer, "static Patch patch;");
    }
    for builtin in system_values(printer) {
        let shape = Shape::vector(builtin.shape().ty, builtin.shape().components);
        put_line!(printer, "static ", shape, " ", builtin.shape().name, ";");
    }
    if asks_if_helper(printer) {
        put_line!(printer, "static bool is_helper;");
    }
    if interface.stage == Stage::TessellationControl {
        hull::declare(printer);
    }
}
