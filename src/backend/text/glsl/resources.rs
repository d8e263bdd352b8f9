//! The names and declarations of descriptors, and reads of constant buffers.

use super::{is_vulkan, memory, texture};
use crate::backend::text::expression::{As, Term};
use crate::backend::text::printer::{Fragment, Printer, put};
use crate::backend::text::shape::Lane;
use crate::ir::{Instruction, Node, Type, Value};
use crate::{ConstantAddress, Features, Resource, ResourceKind};

/// Opens a descriptor's `layout`, and gives its set and binding.
#[derive(Clone, Copy)]
pub(super) struct Layout<'r>(pub &'r Resource);

impl Fragment for Layout<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, "layout(");
        if is_vulkan(printer) {
            put!(printer, "set = ", self.0.set, ", ");
        }
        put!(printer, "binding = ", self.0.binding);
    }
}

/// The name of the descriptor at this place in the usage.
#[derive(Clone, Copy)]
pub(super) struct DescriptorName(pub usize);

impl Fragment for DescriptorName {
    fn put(self, printer: &mut Printer<'_>) {
        let role: &str = match printer.usage.descriptors[self.0].kind {
            ResourceKind::StorageBuffer => "storage",
            ResourceKind::Image | ResourceKind::ImagePool => "image",
            _ => "tex",
        };
        put!(printer, role, self.0 as u32);
    }
}

/// The size of a descriptor that is an array.
#[derive(Clone, Copy)]
pub(super) struct Count<'r>(pub &'r Resource);

impl Fragment for Count<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        if self.0.count != 1 {
            put!(printer, "[", (self.0.count > 0).then_some(self.0.count), "]");
        }
    }
}

/// Picks from an array of descriptors, unless the index is `NONE`.
#[derive(Clone, Copy)]
pub(super) struct Subscript(pub Value);

impl Fragment for Subscript {
    fn put(self, printer: &mut Printer<'_>) {
        let index: As = As::index(printer, self.0);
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
    for (place, descriptor) in printer.usage.descriptors.iter().enumerate() {
        match &descriptor.used_bytes {
            Some(bytes) => {
                put!(printer, Layout(descriptor), ", std140) uniform Constants", descriptor.cbuf);
                put!(
                    printer,
                    " { uvec4 c",
                    descriptor.cbuf,
                    "[",
                    bytes.end.div_ceil(16),
                    "]; };\n"
                );
            }
            None if descriptor.kind == ResourceKind::StorageBuffer => {
                memory::declare(printer, place)
            }
            None => texture::declare(printer, place),
        }
    }
    memory::declare_arrays(printer);
}

pub(super) fn constant_word(printer: &mut Printer<'_>, value: Value) {
    let node: &Node = &printer.program[value];
    if node.instruction == Instruction::ConstantWord {
        let ConstantAddress { cbuf, offset } = node.detail();
        let word: u32 = u32::from(offset) / 4;
        put!(printer, "c", cbuf, "[", word / 4, "]", Lane(word));
    } else {
        let index: Term = Term(node.inline[0], Type::U32);
        put!(printer, "c", node.immediate, "[", index, " >> 2u][", index, " & 3u]");
    }
}
