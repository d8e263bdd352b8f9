//! Loads, stores, atomics and barriers.

use crate::backend::text::expression::{As, Vector};
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::variables::Word;
use crate::ir::memory::{AtomicAccess, Coherence, MemoryScope, Space};
use crate::ir::{Instruction, Type, Value};
use crate::{ResourceKind, Stage};

/// Metal's own may fail though memory holds the expected value.
const COMPARE_EXCHANGE: &str = "\
template <typename Pointer> uint compare_exchange(Pointer word, uint expected, uint value) {
    uint old = expected;
    while (!atomic_compare_exchange_weak_explicit(word, &old, value, memory_order_relaxed, memory_order_relaxed)
           && old == expected) {}
    return old;
}";

/// The nearest that older versions have to a fence is a barrier that waits for no other subgroup.
const FENCE: &str = "\
#if __METAL_VERSION__ >= 320
#define MEMORY_FENCE(flags, scope) atomic_thread_fence(flags, memory_order_seq_cst, scope)
#else
#define MEMORY_FENCE(flags, scope) simdgroup_barrier(flags)
#endif";

/// They have no barrier at all in a vertex function, whose threads never meet.
const VERTEX_FENCE: &str = "\
#if __METAL_VERSION__ >= 320
#define VERTEX_FENCE(flags, scope) atomic_thread_fence(flags, memory_order_seq_cst, scope)
#else
#define VERTEX_FENCE(flags, scope)
#endif";

/// Without these, a thread may never see what one of another threadgroup wrote.
const COHERENCE: &str = "\
#if __METAL_VERSION__ >= 320
#define COHERENT_DEVICE coherent device
#define COHERENT_TEXTURE , memory_coherence_device
#else
#define COHERENT_DEVICE device
#define COHERENT_TEXTURE
#endif";

pub(super) fn require_qualifiers(printer: &mut Printer<'_>) {
    let usage = printer.usage;
    let has_buffers = usage.memory.global
        || usage.descriptors.iter().any(|buffer| buffer.kind == ResourceKind::StorageBuffer);
    if has_buffers && volatile(printer).is_some() || usage.textures.images_are_coherent() {
        printer.require(COHERENCE);
    }
}

/// Whether it orders its accesses for other threadgroups, which older versions cannot.
pub(super) fn has_device_fence(printer: &Printer<'_>) -> bool {
    printer.is_used[Instruction::MemoryBarrier as usize]
        && printer.program.nodes().iter().any(|node| {
            node.instruction == Instruction::MemoryBarrier
                && node.detail::<MemoryScope>() != MemoryScope::Workgroup
        })
}

/// The address space of buffers, with its qualifiers.
#[derive(Clone, Copy)]
pub(super) struct DeviceSpace;

impl Fragment for DeviceSpace {
    fn put(self, printer: &mut Printer<'_>) {
        match volatile(printer) {
            Some(qualifier) => put!(printer, qualifier, "COHERENT_DEVICE"),
            None => put!(printer, "device"),
        }
    }
}

/// The qualifier of memory that other threads may change between two reads.
pub(super) fn volatile(printer: &Printer<'_>) -> Option<&'static str> {
    (printer.usage.memory.coherence != Coherence::None).then_some("volatile ")
}

/// The word that an operation accesses.
#[derive(Clone, Copy)]
struct Place(Value);

impl Fragment for Place {
    fn put(self, printer: &mut Printer<'_>) {
        if printer.program[self.0].space() != Some(Space::Global) {
            return put!(printer, Word(self.0));
        }
        let address = Vector(&printer.program.operands(self.0)[..2], Type::U32);
        put!(printer, "reinterpret_cast<", DeviceSpace, " uint*>(as_type<ulong>(");
        put!(printer, address, "))[0]");
    }
}

/// The kinds of memory that a barrier has to order.
#[derive(Clone, Copy)]
struct Flags;

impl Fragment for Flags {
    fn put(self, printer: &mut Printer<'_>) {
        let usage = printer.usage;
        let writes_images =
            usage.descriptors.iter().any(|image| image.written && image.kind.is_image());
        let kinds = [
            (usage.memory.shared, "threadgroup"),
            (usage.memory.writes_buffers, "device"),
            (writes_images, "texture"),
        ];
        let mut wanted = kinds.into_iter().filter_map(|(is_used, kind)| is_used.then_some(kind));
        put!(printer, "mem_flags::mem_", wanted.next().unwrap_or("device"));
        wanted.for_each(|kind| put!(printer, " | mem_flags::mem_", kind));
    }
}

pub(super) fn expression(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    if node.instruction == Instruction::Load {
        return put!(printer, Place(value));
    }
    let AtomicAccess { operation, space, .. } = node.detail();
    let Some(function) = operation.description().msl else {
        return printer.refuse_operation(value);
    };
    let is_signed = operation.description().is_signed;
    let ty = if is_signed { Type::I32 } else { Type::U32 };
    let space = if space == Space::Shared { "threadgroup" } else { "device" };
    let cast = ("(volatile ", (space, (" atomic_", (Shape::scalar(ty), "*)&"))));
    let operands = printer.program.operands(value);
    let (new, expected) = (As(operands[2], ty), operands[3]);
    if expected.is_some() {
        printer.require(COMPARE_EXCHANGE);
        return put!(
            printer,
            "compare_exchange(",
            cast,
            Place(value),
            ", ",
            As(expected, ty),
            ", ",
            new,
            ")"
        );
    }
    put!(printer, is_signed.then_some("uint("), function, "_explicit(", cast, Place(value));
    put!(printer, ", ", new, ", memory_order_relaxed)", is_signed.then_some(")"));
}

pub(super) fn statement(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    match node.instruction {
        Instruction::Store => {
            put_line!(printer, Place(value), " = ", As(node.inline[2], Type::U32), ";");
        }
        Instruction::Barrier => put_line!(printer, "threadgroup_barrier(", Flags, ");"),
        _ => {
            let is_local = node.detail::<MemoryScope>() == MemoryScope::Workgroup;
            let scope = if is_local { "threadgroup" } else { "device" };
            let (definition, name) = match printer.program.stage() {
                Stage::Vertex => (VERTEX_FENCE, "VERTEX_FENCE("),
                _ => (FENCE, "MEMORY_FENCE("),
            };
            printer.require(definition);
            put_line!(printer, name, Flags, ", thread_scope_", scope, ");");
        }
    }
}
