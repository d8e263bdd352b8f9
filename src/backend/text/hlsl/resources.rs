//! The declarations of descriptors and of memory.

use super::{entry_point, is_vulkan, memory, texture};
use crate::backend::text::descriptor::DescriptorName;
use crate::backend::text::fields;
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::variables::Array;
use crate::ir::memory::{Coherence, Space};
use crate::model::declarations::ROW_BYTES;
use crate::{Resource, ResourceKind};

/// A set and a binding, as Vulkan's annotation.
#[derive(Clone, Copy)]
pub(super) struct Annotation(pub u32, pub u32);

impl Fragment for Annotation {
    fn put(self, printer: &mut Printer<'_>) {
        // For Direct3D, source keeps a number in several classes of register, which Vulkan cannot.
        if is_vulkan(printer) || !printer.usage.declared.is_present {
            put!(printer, "[[vk::binding(", self.1, ", ", self.0, ")]] ");
        }
    }
}

/// The same two numbers, as a space and a register of some class.
#[derive(Clone, Copy)]
pub(super) struct Register(pub &'static str, pub u32, pub u32);

impl Fragment for Register {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, " : register(", self.0, self.2, ", space", self.1, ")");
    }
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    for (place, descriptor) in printer.usage.descriptors.iter().enumerate() {
        let Resource { set, binding, cbuf, .. } = *descriptor;
        match &descriptor.used_bytes {
            Some(_) if !printer.usage.fields(place).is_empty() => block(printer, place),
            // DXC takes push constants only as a struct.
            Some(bytes) if printer.usage.is_pushed(place) => {
                put_line!(
                    printer,
                    "struct Constants",
                    cbuf,
                    " { uint4 rows[",
                    bytes.end.div_ceil(ROW_BYTES),
                    "]; };"
                );
                put_line!(
                    printer,
                    "[[vk::push_constant]] ConstantBuffer<Constants",
                    cbuf,
                    "> pushed;"
                );
                put_line!(printer, "#define c", cbuf, " pushed.rows");
            }
            Some(bytes) => {
                put!(printer, Annotation(set, binding), "cbuffer Constants", cbuf);
                put!(printer, Register("b", set, binding), " { uint4 c", cbuf);
                put!(printer, "[", bytes.end.div_ceil(ROW_BYTES), "]; };\n");
            }
            None if descriptor.kind == ResourceKind::StorageBuffer => storage(printer, place),
            None => texture::declare(printer, place),
        }
    }
    if printer.usage.memory.shared {
        put_line!(printer, "groupshared ", Array(Space::Shared));
    }
    if printer.usage.memory.local {
        put_line!(printer, "static ", Array(Space::Local));
    }
}

fn block(printer: &mut Printer<'_>, place: usize) {
    let Resource { set, binding, .. } = printer.usage.descriptors[place];
    let is_pushed = printer.usage.is_pushed(place);
    fields::declare_struct(printer, place);
    put!(
        printer,
        is_pushed.then_some("[[vk::push_constant]] "),
        (!is_pushed).then_some(Annotation(set, binding))
    );
    put!(printer, "ConstantBuffer<", printer.companion(place), "> ", DescriptorName(place));
    put!(printer, (!is_pushed).then_some(Register("b", set, binding)), ";\n");
}

/// Any two buffers may be the same one, which Direct3D cannot have in views of both classes.
fn storage(printer: &mut Printer<'_>, place: usize) {
    let Resource { set, binding, .. } = printer.usage.descriptors[place];
    let (prefix, class) = match printer.usage.memory.coherence {
        _ if !printer.usage.memory.writes_buffers => ("", "t"),
        Coherence::None => ("RW", "u"),
        _ => ("globallycoherent RW", "u"),
    };
    let is_raw = memory::has_raw_buffers(printer);
    let ty = if is_raw { "ByteAddressBuffer " } else { "StructuredBuffer<uint> " };
    put!(printer, Annotation(set, binding), prefix, ty);
    put!(printer, DescriptorName(place), Register(class, set, binding), ";\n");
    if printer.scratch.notes[place] & memory::HAS_WIDE_VIEW != 0 {
        put!(printer, Annotation(set, binding), prefix, "StructuredBuffer<uint64_t> ");
        put!(printer, DescriptorName(place), "_wide;\n");
    }
}

/// The minor version of the lowest shader model that has all that the module uses.
pub(super) fn shader_model(printer: &Printer<'_>) -> u8 {
    let for_memory = if printer.usage.memory.has_wide_atomics { 6 } else { 0 };
    if entry_point::takes_bases(printer) {
        8
    } else {
        texture::shader_model(printer).max(for_memory)
    }
}
