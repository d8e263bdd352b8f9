//! The declarations of descriptors.

use super::{is_vulkan, memory, pragmas, texture, uniforms};
use crate::backend::text::expression::As;
use crate::backend::text::printer::{Fragment, Printer, put};
use crate::ir::Value;
use crate::{Features, Resource, ResourceKind};

/// Starts a descriptor's declaration: opens its `layout`, and gives its set and binding.
#[derive(Clone, Copy)]
pub(super) struct Layout<'r>(pub &'r Resource);

impl Fragment for Layout<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        if printer.options.writes_source() {
            pragmas::place_descriptor(printer, self.0);
        }
        put!(printer, "layout(");
        if is_vulkan(printer) {
            put!(printer, "set = ", self.0.set, ", ");
        }
        put!(printer, "binding = ", self.0.binding);
    }
}

/// Picks from an array of descriptors, unless the index is `NONE`.
#[derive(Clone, Copy)]
pub(super) struct Subscript(pub Value);

impl Fragment for Subscript {
    fn put(self, printer: &mut Printer<'_>) {
        let index = As::index(printer, self.0);
        if self.0 == Value::NONE {
            return;
        }
        if printer.options.host.has(Features::DESCRIPTOR_INDEXING) && is_vulkan(printer) {
            printer.enable("GL_EXT_nonuniform_qualifier");
            put!(printer, "[nonuniformEXT(", index, ")]");
        } else {
            put!(printer, "[", index, "]");
        }
    }
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    uniforms::declare_table(printer);
    for index in 0..printer.usage.descriptors.len() {
        let place = printer.labels.map_or(index, |labels| labels.order[index]);
        let descriptor = &printer.usage.descriptors[place];
        match &descriptor.used_bytes {
            _ if !printer.declares(place) => {}
            Some(bytes) => uniforms::declare(printer, place, bytes.end),
            None if descriptor.kind == ResourceKind::StorageBuffer => {
                memory::declare(printer, place)
            }
            None => texture::declare(printer, place),
        }
        texture::declare_sampler(printer, place);
    }
    memory::declare_arrays(printer);
}
