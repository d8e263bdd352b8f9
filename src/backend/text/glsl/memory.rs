//! Loads, stores and atomics, in each kind of memory.

use super::is_vulkan;
use super::resources::{Layout, Subscript};
use crate::ResourceKind;
use crate::backend::text::descriptor::{Count, DescriptorName, Element, StagePrefix};
use crate::backend::text::expression::{As, Vector};
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::ir::memory::{AtomicAccess, AtomicOperation, Coherence, MemoryScope, Space};
use crate::ir::{Instruction, ResourceId, Type, Value};

/// The types that a buffer is seen in, each through a block of its own, and their names' suffixes.
/// A descriptor's note has a bit for each that is in use.
const VIEWS: [(Type, &str); 4] =
    [(Type::U32, ""), (Type::I32, "_int"), (Type::U64, "_u64"), (Type::I64, "_i64")];

/// The name and the definition of a pointer to one value in global memory.
macro_rules! pointer {
    ($name:literal, $alignment:literal, $qualifier:literal, $ty:literal) => {
        (
            $name,
            concat!(
                "layout(buffer_reference, buffer_reference_align = ",
                $alignment,
                ") ",
                $qualifier,
                "buffer ",
                $name,
                " { ",
                $ty,
                " value; };"
            ),
        )
    };
}

/// Shared memory cannot be seen as signed too, so these compare and swap.
macro_rules! shared_extremum {
    ($name:literal, $function:literal) => {
        (
            $name,
            concat!(
                "uint ",
                $name,
                "(uint index, int value) {\n",
                "    uint old = shared_memory[index], expected;\n",
                "    do {\n",
                "        expected = old;\n",
                "        old = atomicCompSwap(shared_memory[index], old, uint(",
                $function,
                "(int(old), value)));\n",
                "    } while (old != expected);\n",
                "    return old;\n",
                "}"
            ),
        )
    };
}

/// The memory that an operation accesses, as a variable of this type.
#[derive(Clone, Copy)]
struct Place(Value, Type);

impl Fragment for Place {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(value, ty) = self;
        let node = &printer.program[value];
        let address = &printer.program.operands(value)[..2];
        let index = As::index(printer, address[0]);
        match (node.space(), printer.usage.resource(node.resource())) {
            (Some(Space::Shared), _) => put!(printer, "shared_memory[", index, "]"),
            (Some(Space::Local), _) => put!(printer, "local_memory[", index, "]"),
            (Some(Space::Storage), Some(place)) => {
                let view = VIEWS.iter().position(|view| view.0 == ty).unwrap_or_default();
                printer.scratch.notes[printer.usage.owner(place)] |= 1 << view;
                put!(printer, DescriptorName(place), VIEWS[view].1, Subscript(address[1]));
                put!(printer, Element::of(printer, place), ".data[", index, "]");
            }
            (Some(Space::Global), _) if is_vulkan(printer) => {
                let (name, definition) = match (ty, printer.usage.memory.coherence) {
                    (Type::I32, _) => pointer!("IntPointer", 4, "", "int"),
                    (Type::U64, _) => pointer!("U64Pointer", 8, "", "uint64_t"),
                    (Type::I64, _) => pointer!("I64Pointer", 8, "", "int64_t"),
                    (_, Coherence::None) => pointer!("Pointer", 4, "", "uint"),
                    (_, Coherence::Coherent) => pointer!("CoherentPointer", 4, "coherent ", "uint"),
                    (_, Coherence::Volatile) => pointer!("VolatilePointer", 4, "volatile ", "uint"),
                };
                printer.enable("GL_EXT_buffer_reference");
                printer.enable("GL_EXT_buffer_reference_uvec2");
                printer.require(definition);
                put!(printer, name, "(", Vector(address, Type::U32), ").value");
            }
            _ => printer.refuse(value, "this GLSL cannot reach memory by its address"),
        }
    }
}

/// The type of a memory's words, in its first view. Only decompiled code has others than `uint`.
fn element(printer: &Printer<'_>, space: Option<Space>, resource: ResourceId) -> Type {
    printer.labels.zip(space).map_or(Type::U32, |(labels, space)| labels.element(space, resource))
}

pub(super) fn expression(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    match node.instruction {
        Instruction::Load => {
            let stored = element(printer, node.space(), node.resource());
            let close = printer.open_cast(stored, printer.plan[value].shape);
            put!(printer, Place(value, Type::U32), close);
        }
        Instruction::StorageLength => match printer.usage.resource(node.resource()) {
            Some(place) if printer.usage.descriptors[place].kind == ResourceKind::StorageBuffer => {
                printer.scratch.notes[printer.usage.owner(place)] |= 1;
                put!(printer, DescriptorName(place), Element::of(printer, place), ".data.length()");
            }
            _ => printer.refuse_operation(value),
        },
        Instruction::Clock => {
            printer.enable("GL_ARB_shader_clock");
            put!(printer, "clock2x32ARB()", if node.detail() { ".y" } else { ".x" });
        }
        _ => atomic(printer, value),
    }
}

fn atomic(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let AtomicAccess { operation, space, .. } = node.detail();
    let Some(function) = operation.description().glsl else {
        return printer.refuse_operation(value);
    };
    let is_signed = operation.description().is_signed;
    let operands = printer.program.operands(value);
    if is_signed && space == Space::Shared {
        let (name, definition) = match operation {
            AtomicOperation::Smin => shared_extremum!("shared_min", "min"),
            _ => shared_extremum!("shared_max", "max"),
        };
        printer.require(definition);
        let (index, new) = (As(operands[0], Type::U32), As(operands[2], Type::I32));
        return put!(printer, name, "(", index, ", ", new, ")");
    }
    let is_wide = node.instruction == Instruction::WideAtomic;
    let (ty, word, [open, close], [pack, packed]) = match (is_wide, is_signed) {
        (false, true) if printer.plan[value].uses == 0 => {
            (Type::I32, Type::I32, ["", ""], ["", ""])
        }
        (false, false) => (Type::U32, Type::U32, ["", ""], ["", ""]),
        (false, true) => (Type::I32, Type::I32, ["uint(", ")"], ["", ""]),
        (true, false) => (Type::U64, Type::U32, ["unpackUint2x32(", ")"], ["packUint2x32(", ")"]),
        (true, true) => {
            (Type::I64, Type::I32, ["uvec2(unpackInt2x32(", "))"], ["packInt2x32(", ")"])
        }
    };
    if is_wide {
        printer.enable("GL_EXT_shader_atomic_int64");
    }
    put!(printer, open, function, "(", Place(value, ty));
    // GLSL takes the expected value first.
    for words in operands[2..].rchunks(1 + usize::from(is_wide)).filter(|words| words[0].is_some())
    {
        put!(printer, ", ", pack, Vector(words, word), packed);
    }
    put!(printer, ")", close);
}

pub(super) fn statement(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    if node.instruction == Instruction::Store {
        let (place, ty) =
            (Place(value, Type::U32), element(printer, node.space(), node.resource()));
        put_line!(printer, place, " = ", As(node.inline[2], ty), ";");
    } else if node.detail::<MemoryScope>() == MemoryScope::Workgroup {
        put_line!(printer, "groupMemoryBarrier();");
    } else {
        put_line!(printer, "memoryBarrier();");
    }
}

/// Declares a storage buffer, once for each type that it is seen in.
pub(super) fn declare(printer: &mut Printer<'_>, place: usize) {
    let descriptor = &printer.usage.descriptors[place];
    let mut resources = (0..printer.program.resources.len()).map(ResourceId::from_index);
    let resource = resources.find(|&id| printer.usage.resource(id) == Some(place));
    let first = element(printer, Some(Space::Storage), resource.unwrap_or_default());
    let note = printer.scratch.notes[place];
    for (_, (ty, suffix)) in (0..).zip(VIEWS).filter(|&(view, _)| note >> view & 1 != 0) {
        put!(printer, Layout(descriptor), ", std430) ");
        match printer.usage.memory.coherence {
            Coherence::None => {}
            Coherence::Coherent => put!(printer, "coherent "),
            Coherence::Volatile => put!(printer, "volatile "),
        }
        put!(printer, (!descriptor.written).then_some("readonly "));
        let shape = Shape::scalar(if suffix.is_empty() { first } else { ty });
        match printer.companion(place) {
            Some(name) => put!(printer, "buffer ", name),
            None => put!(printer, "buffer ", StagePrefix, "Storage", place as u32),
        }
        put!(printer, suffix, " { ", shape, " data[]; } ");
        put!(printer, DescriptorName(place), suffix, Count(printer.usage.count(place)), ";\n");
    }
}

/// Declares shared and local memory.
pub(super) fn declare_arrays(printer: &mut Printer<'_>) {
    for (space, is_used, qualifier, name) in [
        (Space::Shared, printer.usage.memory.shared, "shared ", " shared_memory["),
        (Space::Local, printer.usage.memory.local, "", " local_memory["),
    ] {
        if is_used {
            let shape = Shape::scalar(element(printer, Some(space), ResourceId::NONE));
            let words = printer.program.interface.memory_size(space).div_ceil(4).max(1);
            put_line!(printer, qualifier, shape, name, words, "];");
        }
    }
}
