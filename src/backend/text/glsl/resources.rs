//! The declarations of descriptors, and reads of constant buffers.

use super::is_vulkan;
use crate::backend::text::expression::Term;
use crate::backend::text::printer::{Fragment, Lane, Printer, put};
use crate::ir::{Instruction, Node, Type, Value};
use crate::{ConstantAddress, Resource};

/// Opens a descriptor's `layout`, and gives its set and binding.
#[derive(Clone, Copy)]
struct Layout<'r>(&'r Resource);

impl Fragment for Layout<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, "layout(");
        if is_vulkan(printer) {
            put!(printer, "set = ", self.0.set, ", ");
        }
        put!(printer, "binding = ", self.0.binding);
    }
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    for descriptor in &printer.usage.descriptors {
        if let Some(bytes) = &descriptor.used_bytes {
            put!(printer, Layout(descriptor), ", std140) uniform Constants", descriptor.cbuf);
            put!(printer, " { uvec4 c", descriptor.cbuf, "[", bytes.end.div_ceil(16), "]; };\n");
        }
    }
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
