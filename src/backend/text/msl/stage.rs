//! A stage's inputs and outputs.

use crate::backend::text::expression::{As, Vector};
use crate::backend::text::generated::templates::MSL_BUILTINS;
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::{Lane, Shape};
use crate::backend::text::variables::{Direction, Member, refuse_builtin};
use crate::ir::{Attribute, Builtin, Instruction, Slot, Type, Value};
use crate::{Interpolation, Stage};

const CLIP_DISTANCE: Slot = Slot::Builtin(Builtin::ClipDistance);

/// What stands between a built-in's double brackets.
#[derive(Clone, Copy)]
pub(super) struct BuiltinAttribute(pub Direction, pub Builtin);

impl Fragment for BuiltinAttribute {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(direction, builtin) = self;
        let Some(attribute) = MSL_BUILTINS[builtin as usize] else {
            return refuse_builtin(printer, builtin);
        };
        let interface = &printer.program.interface;
        let extra = match (direction, builtin) {
            (Direction::Out, Builtin::Position) if interface.invariant_position => ", invariant",
            (Direction::In, Builtin::SampleMask) if interface.post_depth_coverage => {
                ", post_depth_coverage"
            }
            _ => "",
        };
        put!(printer, attribute, extra);
    }
}

/// Whether a built-in input is a parameter of the entry point.
pub(super) fn is_argument(printer: &Printer<'_>, builtin: Builtin) -> bool {
    match builtin {
        Builtin::ClipDistance => false,
        // Taking it is what makes a shader run for each sample.
        Builtin::SampleId if printer.program.interface.per_sample_shading => true,
        _ => printer.usage.inputs.has(builtin),
    }
}

/// Whether there is a struct `Input`, or a struct `Output`.
pub(super) fn has_struct(printer: &Printer<'_>, direction: Direction) -> bool {
    direction.used(printer).iter().any(|(slot, _)| match direction {
        Direction::In if printer.program.interface.is_tessellated => false,
        Direction::In => slot == CLIP_DISTANCE || matches!(slot, Slot::Generic(_)),
        // A vertex function that returns nothing turns the rasterizer off.
        Direction::Out => printer.program.stage() == Stage::Vertex || !is_dropped(printer, slot),
    })
}

/// Whether the pipeline has no place for an output. The program may read it back, so it becomes a
/// plain member of `Shader`.
fn is_dropped(printer: &Printer<'_>, slot: Slot) -> bool {
    let interface = &printer.program.interface;
    match slot {
        Slot::Builtin(Builtin::PointSize) => !printer.options.host.point_size_output,
        Slot::Generic(location) if interface.stage == Stage::Fragment => {
            let target = if interface.dual_source_blending && location == 1 { 0 } else { location };
            u32::from(!printer.options.host.color_output_mask) >> target & 1 != 0
        }
        _ => false,
    }
}

/// What comes before the name of an output.
fn holder(printer: &Printer<'_>, slot: Slot) -> &'static str {
    if is_dropped(printer, slot) { "dropped_" } else { "output." }
}

pub(super) fn declare_dropped(printer: &mut Printer<'_>) {
    for (slot, _) in printer.usage.outputs.iter() {
        if is_dropped(printer, slot) {
            let (shape, name) = (Direction::Out.shape(printer, slot), Member(Direction::Out, slot));
            put_line!(printer, shape, " ", holder(printer, slot), name, ";");
        }
    }
}

/// Whether the input is an `interpolant`, whose methods say where to interpolate it.
fn is_interpolant(printer: &Printer<'_>, slot: Slot) -> bool {
    use Instruction::{InputAtCentroid, InputAtOffset, InputAtSample};
    [InputAtCentroid, InputAtOffset, InputAtSample]
        .into_iter()
        .any(|it| printer.program.may_contain(it))
        && matches!(slot, Slot::Generic(_))
        && printer.program.interface.interpolation[slot.index()] != Interpolation::Flat
}

/// One component of the variable before it.
#[derive(Clone, Copy)]
struct Component(Direction, Attribute);

impl Fragment for Component {
    fn put(self, printer: &mut Printer<'_>) {
        match self {
            Self(Direction::In, Attribute { slot: CLIP_DISTANCE, component }) => {
                put!(printer, component)
            }
            Self(_, Attribute { slot: CLIP_DISTANCE, component }) => {
                put!(printer, "[", component, "]")
            }
            Self(_, Attribute { slot, component }) => {
                put!(printer, (slot.components() > 1).then_some(Lane(component.into())));
            }
        }
    }
}

pub(super) fn expression(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let attribute: Attribute = node.detail();
    let (direction, holder) = match (node.instruction, attribute.slot) {
        (Instruction::IsHelper, _) => return put!(printer, "simd_is_helper_thread()"),
        (Instruction::ReadOutput, slot) => (Direction::Out, holder(printer, slot)),
        (_, Slot::Generic(_)) if printer.program.interface.is_tessellated => {
            return super::patch::input(printer, attribute);
        }
        (_, CLIP_DISTANCE | Slot::Generic(_)) => (Direction::In, "input."),
        _ => (Direction::In, ""),
    };
    let is_cast =
        direction.shape(printer, attribute.slot).ty != direction.ty(printer, attribute.slot);
    put!(printer, is_cast.then_some("int("), holder, Member(direction, attribute.slot));
    if direction == Direction::In && is_interpolant(printer, attribute.slot) {
        interpolate(printer, value);
    }
    put!(printer, Component(direction, attribute), is_cast.then_some(")"));
}

fn interpolate(printer: &mut Printer<'_>, value: Value) {
    put!(printer, ".interpolate_at_");
    match printer.program[value].instruction {
        Instruction::InputAtCentroid => put!(printer, "centroid()"),
        // Metal's offset is from the pixel's corner, from 0 to 15 sixteenths, as the guest's is from
        // -8 to 7. Only one that was mirrored can be past the last.
        Instruction::InputAtOffset => {
            let offset = (Vector(printer.program.operands(value), Type::F32), " + 0.5f");
            if printer.options.adjusts() {
                put!(printer, "offset(min(", offset, ", float2(0.9375f, 0.9375f)))");
            } else {
                put!(printer, "offset(", offset, ")");
            }
        }
        Instruction::InputAtSample => {
            put!(printer, "sample(", As(printer.program[value].inline[0], Type::U32), ")");
        }
        _ if printer.program.interface.per_sample_shading => put!(printer, "sample(sample_id)"),
        _ => put!(printer, "center()"),
    }
}

pub(super) fn output(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let attribute: Attribute = node.detail();
    let (name, component) =
        (Member(Direction::Out, attribute.slot), Component(Direction::Out, attribute));
    let new = As(node.inline[0], Direction::Out.shape(printer, attribute.slot).ty);
    put_line!(printer, holder(printer, attribute.slot), name, component, " = ", new, ";");
    if attribute.slot == CLIP_DISTANCE {
        put_line!(
            printer,
            "output.",
            name,
            attribute.component,
            " = output.",
            name,
            component,
            ";"
        );
    }
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    for (direction, name) in [(Direction::In, "Input"), (Direction::Out, "Output")] {
        if !has_struct(printer, direction) {
            continue;
        }
        put_line!(printer, "struct ", name, " {");
        printer.indent += 1;
        let needs_position =
            direction == Direction::Out && printer.program.stage() == Stage::Vertex;
        if needs_position {
            builtin_output(printer, Builtin::Position);
        }
        for (slot, _) in direction.used(printer).iter() {
            match slot {
                _ if direction == Direction::Out && is_dropped(printer, slot) => {}
                CLIP_DISTANCE => clip_distances(printer, direction),
                Slot::Generic(location) => generic_member(printer, direction, location),
                Slot::Builtin(builtin)
                    if direction == Direction::Out && builtin != Builtin::Position =>
                {
                    builtin_output(printer, builtin);
                }
                _ => {}
            }
        }
        printer.indent -= 1;
        put_line!(printer, "};\n");
    }
}

fn builtin_output(printer: &mut Printer<'_>, builtin: Builtin) {
    let (direction, slot) = (Direction::Out, Slot::Builtin(builtin));
    let (shape, name) = (direction.shape(printer, slot), Member(direction, slot));
    put_line!(printer, shape, " ", name, " [[", BuiltinAttribute(direction, builtin), "]];");
}

/// A fragment cannot read the distances that clip, so each is a varying too.
fn clip_distances(printer: &mut Printer<'_>, direction: Direction) {
    let (name, count) = (Member(direction, CLIP_DISTANCE), direction.clip_distances(printer));
    if direction == Direction::Out {
        let attribute = BuiltinAttribute(direction, Builtin::ClipDistance);
        put_line!(printer, "float ", name, " [[", attribute, "]] [", count, "];");
    }
    for plane in 0..count {
        put_line!(printer, "float ", name, plane, " [[user(clip", plane, ")]];");
    }
}

fn generic_member(printer: &mut Printer<'_>, direction: Direction, location: u8) {
    let interface = &printer.program.interface;
    let slot = Slot::Generic(location);
    let (shape, name) = (direction.shape(printer, slot), Member(direction, slot));
    match (interface.stage, direction) {
        (Stage::Fragment, Direction::In) => fragment_input(printer, shape, location),
        (Stage::Fragment, _) if interface.dual_source_blending && location < 2 => {
            put_line!(printer, shape, " ", name, " [[color(0), index(", location, ")]];");
        }
        (Stage::Fragment, _) => put_line!(printer, shape, " ", name, " [[color(", location, ")]];"),
        (_, Direction::In) => {
            put_line!(printer, shape, " ", name, " [[attribute(", location, ")]];")
        }
        _ => put_line!(printer, shape, " ", name, " [[user(attr", location, ")]];"),
    }
}

fn fragment_input(printer: &mut Printer<'_>, shape: Shape, location: u8) {
    let interface = &printer.program.interface;
    let slot = Slot::Generic(location);
    let (name, interpolation) =
        (Member(Direction::In, slot), interface.interpolation[slot.index()]);
    let mode =
        if interpolation == Interpolation::Linear { "no_perspective" } else { "perspective" };
    printer.start_line();
    if is_interpolant(printer, slot) {
        put!(printer, "interpolant<", shape, ", interpolation::", mode, "> ");
        return put!(printer, name, " [[user(attr", location, ")]];\n");
    }
    put!(printer, shape, " ", name, " [[user(attr", location, ")");
    match interpolation {
        Interpolation::Flat => put!(printer, ", flat"),
        _ if interface.per_sample_shading => put!(printer, ", sample_", mode),
        Interpolation::Linear => put!(printer, ", center_", mode),
        Interpolation::Perspective => {}
    }
    put!(printer, "]];\n");
}
