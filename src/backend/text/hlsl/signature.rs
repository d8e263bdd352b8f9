//! The structs that a stage takes and gives, with their semantics.
//!
//! Direct3D links stages by the order of their signatures, so there a struct also has the rows of
//! its [`Signature`] that the program does not use.

use super::stage::asks_if_helper;
use super::{is_vulkan, patch_constants};
use crate::backend::text::generated::templates::HLSL_BUILTINS;
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::variables::{Direction, Member, refuse_builtin};
use crate::ir::{Builtin, LOCATIONS, Signature, Slot, Type};
use crate::{Interpolation, Stage};

/// Clip distances come in vectors of at most this many.
pub(super) const CLIP_LANES: u8 = 4;

/// The semantic of a built-in, or the call that gives it.
#[derive(Clone, Copy)]
pub(super) struct Semantic(pub Builtin);

impl Fragment for Semantic {
    fn put(self, printer: &mut Printer<'_>) {
        match HLSL_BUILTINS[self.0 as usize] {
            // The spec names the hull shader's.
            _ if self.0 == Builtin::InvocationId && printer.program.stage() == Stage::Geometry => {
                put!(printer, "SV_GSInstanceID");
            }
            Some(semantic) => put!(printer, semantic),
            None => refuse_builtin(printer, self.0),
        }
    }
}

/// Whether an input is a parameter of the entry point, and not a member of a struct.
pub(super) fn is_system_value(builtin: Builtin) -> bool {
    let is_member = matches!(builtin, Builtin::FragCoord | Builtin::SampleMask);
    !builtin.shape().per_vertex && !builtin.shape().per_patch && !is_member
}

/// Whether there is a struct `Input`, or a struct `Output`.
pub(super) fn has_struct(printer: &Printer<'_>, direction: Direction) -> bool {
    match (printer.program.stage(), direction) {
        (Stage::Compute, _) => false,
        (Stage::Vertex, Direction::In) => {
            printer.usage.inputs.iter().any(|(slot, _)| matches!(slot, Slot::Generic(_)))
        }
        (Stage::Fragment, Direction::Out) => printer.usage.outputs.count() > 0,
        _ => true,
    }
}

/// How many of the outer or inner tessellation levels `Patch` has. Vulkan's always has all.
pub(super) fn levels(printer: &Printer<'_>, builtin: Builtin) -> u8 {
    if is_vulkan(printer) {
        return builtin.shape().components;
    }
    let [outer, inner] = printer.program.interface.tessellation.domain.levels();
    if builtin == Builtin::TessLevelOuter { outer } else { inner }
}

/// Whether the clip distances are a parameter of their own, and an array of floats. glslang crashes
/// on those in a geometry shader's `Input`.
pub(super) fn has_clips_apart(printer: &Printer<'_>, direction: Direction) -> bool {
    direction == Direction::In
        && printer.program.stage() == Stage::Geometry
        && printer.usage.inputs.has(Builtin::ClipDistance)
        && is_vulkan(printer)
}

/// What one side of the stage declares, but for the position. Vulkan leaves out unused locations.
pub(super) fn rows(printer: &Printer<'_>, direction: Direction) -> Signature {
    let used = direction.used(printer);
    let mut rows = printer.program.interface.signatures[direction as usize];
    for (slot, _) in used.iter() {
        if let Slot::Generic(location) = slot {
            rows.locations = rows.locations.max(location + 1);
        }
    }
    rows.clip_distances = rows.clip_distances.max(direction.clip_distances(printer));
    for (is_there, builtin) in rows.scalars.iter_mut().zip(Signature::SCALARS) {
        // Before the pixel shader, a primitive id that comes in takes no register.
        let is_element = builtin != Builtin::PrimitiveId
            || direction == Direction::Out
            || printer.program.stage() == Stage::Fragment;
        *is_there |= is_element && used.has(builtin);
    }
    rows
}

/// The struct in which the host takes and gives a patch.
pub(super) fn patch_type(printer: &Printer<'_>) -> &'static str {
    if is_vulkan(printer) { "Patch" } else { "StagePatch" }
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    for (direction, name) in [(Direction::In, "Input"), (Direction::Out, "Output")] {
        if has_struct(printer, direction) {
            declare_struct(printer, name, direction, vertex_members);
        }
    }
    let direction = match printer.program.stage() {
        Stage::TessellationControl => Direction::Out,
        Stage::TessellationEvaluation => Direction::In,
        _ => return,
    };
    declare_struct(printer, "Patch", direction, patch_members);
    if !is_vulkan(printer) {
        declare_struct(printer, patch_type(printer), direction, patch_constants::declare);
    }
}

fn declare_struct(
    printer: &mut Printer<'_>,
    name: &str,
    direction: Direction,
    members: fn(&mut Printer<'_>, Direction),
) {
    put_line!(printer, "struct ", name, " {");
    printer.indent += 1;
    members(printer, direction);
    printer.indent -= 1;
    put_line!(printer, "};\n");
}

fn vertex_members(printer: &mut Printer<'_>, direction: Direction) {
    let interface = &printer.program.interface;
    let (position, is_linked) = match (interface.stage, direction) {
        (Stage::Vertex, Direction::In) | (Stage::Fragment, Direction::Out) => (None, false),
        (Stage::Fragment, Direction::In) => (Some(Builtin::FragCoord), true),
        _ => (Some(Builtin::Position), true),
    };
    position.into_iter().for_each(|position| builtin_member(printer, direction, position));
    let (used, rows) = (direction.used(printer), rows(printer, direction));
    let is_padded = is_linked && !is_vulkan(printer);
    for location in 0..rows.locations {
        if is_padded || used.of(Slot::Generic(location)) != 0 {
            generic_member(printer, direction, location);
        }
    }
    if rows.clip_distances > 0 {
        builtin_member(printer, direction, Builtin::ClipDistance);
    }
    // A pixel shader takes these as parameters, which follow the struct in the same order.
    if interface.stage != Stage::Fragment {
        for builtin in Signature::SCALARS.into_iter().filter(|&builtin| rows.has(builtin)) {
            builtin_member(printer, direction, builtin);
        }
    }
    for builtin in [Builtin::SampleMask, Builtin::FragDepth, Builtin::CullDistance] {
        if used.has(builtin) {
            builtin_member(printer, direction, builtin);
        }
    }
    if direction == Direction::In
        && asks_if_helper(printer)
        && !printer.usage.inputs.has(Builtin::SampleMask)
    {
        builtin_member(printer, direction, Builtin::SampleMask);
    }
}

fn generic_member(printer: &mut Printer<'_>, direction: Direction, location: u8) {
    let interface = &printer.program.interface;
    let slot = Slot::Generic(location);
    let is_fragment = interface.stage == Stage::Fragment;
    let is_color = is_fragment && direction == Direction::Out;
    printer.start_line();
    if is_color && interface.dual_source_blending && location < 2 {
        put!(printer, "[[vk::location(0), vk::index(", location, ")]] ");
    } else {
        put!(printer, "[[vk::location(", location, ")]] ");
    }
    if is_fragment && !is_color {
        let at_sample = interface.per_sample_shading.then_some("sample ");
        match interface.interpolation[slot.index()] {
            Interpolation::Perspective => put!(printer, at_sample),
            Interpolation::Linear => put!(printer, "noperspective ", at_sample),
            Interpolation::Flat => put!(printer, "nointerpolation "),
        }
    }
    put!(printer, direction.shape(printer, slot), " ", Member(direction, slot));
    put!(printer, if is_color { " : SV_Target" } else { " : TEXCOORD" }, location, ";\n");
}

fn builtin_member(printer: &mut Printer<'_>, direction: Direction, builtin: Builtin) {
    let slot = Slot::Builtin(builtin);
    let (name, semantic) = (Member(direction, slot), Semantic(builtin));
    let qualifier = match builtin {
        Builtin::ClipDistance if has_clips_apart(printer, direction) => return,
        Builtin::ClipDistance => {
            let count = rows(printer, direction).clip_distances;
            for row in 0..count.div_ceil(CLIP_LANES) {
                let lanes = CLIP_LANES.min(count - row * CLIP_LANES);
                put_line!(
                    printer,
                    Shape::vector(Type::F32, lanes),
                    " ",
                    name,
                    row,
                    " : ",
                    semantic,
                    row,
                    ";"
                );
            }
            return;
        }
        Builtin::PointSize => "[[vk::builtin(\"PointSize\")]] ",
        Builtin::Position
            if direction == Direction::Out && printer.program.interface.invariant_position =>
        {
            "precise "
        }
        _ => "",
    };
    put_line!(printer, qualifier, direction.shape(printer, slot), " ", name, " : ", semantic, ";");
}

/// Declares the outer or the inner tessellation levels, if the domain has any.
pub(super) fn declare_levels(printer: &mut Printer<'_>, direction: Direction, builtin: Builtin) {
    let (name, count) = (Member(direction, Slot::Builtin(builtin)), levels(printer, builtin));
    if count > 0 {
        put_line!(printer, "float ", name, "[", count, "] : ", Semantic(builtin), ";");
    }
}

/// A patch's locations count down.
fn patch_members(printer: &mut Printer<'_>, direction: Direction) {
    for builtin in [Builtin::TessLevelOuter, Builtin::TessLevelInner] {
        declare_levels(printer, direction, builtin);
    }
    let used = direction.used(printer);
    let is_used = |location: &u8| used.of(Slot::Patch(*location)) != 0;
    let Some(lowest) = (0..LOCATIONS as u8).find(is_used) else { return };
    for location in (lowest..LOCATIONS as u8).rev() {
        if is_used(&location) {
            put!(printer, "    [[vk::location(", location, ")]] float4 ");
            put!(printer, Member(direction, Slot::Patch(location)), " : PATCH", location, ";\n");
        }
    }
}
