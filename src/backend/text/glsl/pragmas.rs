//! Says with `#pragma sasslift` what a binary has and GLSL has no words for. `docs/pragmas.md` has the forms.

use std::fmt::{Arguments, Write};

use crate::backend::text::printer::{Printer, put, put_line};
use crate::backend::text::variables::Direction;
use crate::ir::attribute_map::{LEGACY, PATCH_END, patch_attribute, vertex_attribute};
use crate::ir::{Attribute, Builtin, PATCH_LOCATIONS, Slot};
use crate::model::driver::Driver;
use crate::{ConstantAddress, Resource, ResourceKind, Stage};

const PRAGMA: &str = "#pragma sasslift ";

fn write(printer: &mut Printer<'_>, text: Arguments<'_>) {
    // Writing to a `String` cannot fail.
    let _ = printer.out.write_fmt(text);
}

/// Whether no binding leads to where the binary has `descriptor`.
fn is_unbound(printer: &Printer<'_>, descriptor: &Resource) -> bool {
    descriptor.count > 0
        && descriptor.kind != ResourceKind::RenderTargetAdjustment
        && printer.usage.driver.source_binding(printer.program.stage(), descriptor).is_none()
}

/// Whether an array shares slots with something else, which Vulkan's bindings would keep apart.
fn has_overlap(descriptors: &[Resource]) -> bool {
    descriptors.iter().filter(|array| array.count > 1).any(|array| {
        descriptors.iter().any(|other| {
            other.kind == array.kind
                && (other.binding, other.count) != (array.binding, array.count)
                && other.binding.wrapping_sub(array.binding) < array.count
        })
    })
}

/// Those that concern the whole program.
pub(super) fn settings(printer: &mut Printer<'_>) {
    let (usage, interface) = (printer.usage, &printer.program.interface);
    if usage.driver == Driver::Nvn {
        put_line!(printer, PRAGMA, "driver nvn");
    } else if usage.descriptors.iter().any(|it| is_unbound(printer, it))
        || has_overlap(&usage.descriptors)
    {
        put_line!(printer, PRAGMA, "driver deko3d");
    }
    if interface.stage != Stage::Fragment {
        return;
    }
    if usage.outputs.count() == 0 {
        put_line!(printer, PRAGMA, "no_color");
    } else if interface.has_one_color && usage.outputs.locations() == 1 {
        put_line!(printer, PRAGMA, "one_color");
    }
    // Reading either of these, or a `sample` input, makes GLSL run for each sample.
    let implies_samples = usage.inputs.has(Builtin::SampleId)
        || usage.inputs.has(Builtin::SamplePosition)
        || interface.per_sample_shading && usage.inputs.locations() != 0;
    if interface.per_sample_shading != implies_samples {
        put_line!(printer, PRAGMA, if implies_samples { "per_pixel" } else { "per_sample" });
    }
}

/// Places the descriptor whose declaration is next, if its binding does not.
pub(super) fn place_descriptor(printer: &mut Printer<'_>, descriptor: &Resource) {
    if !is_unbound(printer, descriptor) {
        return;
    }
    let &Resource { cbuf, offset, sampler, handle, .. } = descriptor;
    put!(printer, PRAGMA, "at ");
    if descriptor.kind == ResourceKind::ConstantBuffer {
        return put!(printer, "c", cbuf, "\n");
    }
    let formula = handle.unwrap_or_default();
    field(printer, ConstantAddress { cbuf, offset }, formula.shift, formula.mask);
    if let Some(address) = sampler {
        put!(printer, " | ");
        field(
            printer,
            address,
            formula.sampler_shift,
            handle.map_or(u32::MAX, |it| it.sampler_mask),
        );
    }
    if formula.literal != 0 {
        write(printer, format_args!(" | {:#x}", formula.literal));
    }
    put!(printer, "\n");
}

fn field(printer: &mut Printer<'_>, address: ConstantAddress, shift: i8, mask: u32) {
    write(printer, format_args!("c{}[{:#x}]", address.cbuf, address.offset));
    if shift != 0 {
        put!(printer, if shift < 0 { " >> " } else { " << " }, shift.unsigned_abs());
    }
    if mask != u32::MAX {
        write(printer, format_args!(" & {mask:#x}"));
    }
}

/// Places the input or output whose declaration is next, if its location does not.
pub(super) fn place_varying(printer: &mut Printer<'_>, direction: Direction, slot: Slot) {
    let interface = &printer.program.interface;
    let legacy = match direction {
        Direction::In => interface.legacy_inputs,
        Direction::Out => interface.legacy_outputs,
    };
    let is_it = |found: Option<Attribute>| found.is_some_and(|it| it.slot == slot);
    let address = match slot {
        Slot::Generic(location) if legacy >> location & 1 != 0 => (LEGACY.into_iter())
            .find(|&(address, low)| low == location || is_it(vertex_attribute(address)))
            .map(|(address, _)| address),
        Slot::Patch(location) if interface.patches_count_down || location == PATCH_LOCATIONS => {
            (0..PATCH_END).step_by(4).find(|&address| is_it(patch_attribute(address)))
        }
        _ => None,
    };
    if let Some(address) = address {
        write(printer, format_args!("{PRAGMA}at a[{address:#x}]\n"));
    }
}
