//! A post-tessellation vertex function, whose two inputs come from Metal's tessellator.

use super::arguments::Role;
use crate::backend::text::printer::{Printer, put};
use crate::backend::text::shape::Lane;
use crate::ir::{Attribute, Interface, Value};
use crate::{TessellationDomain, TessellationOutput};

fn has_triangles(printer: &Printer<'_>) -> bool {
    printer.program.interface.tessellation.domain == TessellationDomain::Triangles
}

/// The attribute before the function. Control points come from a buffer, so any number will do.
pub(super) fn declare(printer: &mut Printer<'_>) {
    let mode = printer.program.interface.tessellation;
    if mode.domain == TessellationDomain::Isolines
        || matches!(mode.output, TessellationOutput::Points | TessellationOutput::Lines)
    {
        printer.refuse(Value::NONE, "Metal's tessellator makes no lines or points");
    }
    put!(printer, "[[patch(", if has_triangles(printer) { "triangle" } else { "quad" }, ", 1)]]\n");
}

pub(super) fn arguments(printer: &mut Printer<'_>, role: Role) {
    let ty = if has_triangles(printer) { "float3" } else { "float2" };
    role.put(printer, ty, "position_in_patch", "position_in_patch");
    role.put(printer, "uint", "patch_id", "patch_id");
}

pub(super) fn input(printer: &mut Printer<'_>, Attribute { slot, component }: Attribute) {
    if slot == Interface::PATCH_NUMBER {
        put!(printer, "patch_id");
    } else if component < 2 + u8::from(has_triangles(printer)) {
        put!(printer, "position_in_patch", Lane(component.into()));
    } else {
        put!(printer, "0.0f");
    }
}
