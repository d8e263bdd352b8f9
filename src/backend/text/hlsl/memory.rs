//! Loads, stores, atomics and memory barriers.

use super::{if_glslang, is_vulkan};
use crate::backend::text::descriptor::DescriptorName;
use crate::backend::text::expression::{As, Term, Vector};
use crate::backend::text::printer::{Fragment, Name, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::texel::Argument;
use crate::backend::text::variables::Word;
use crate::ir::memory::{AtomicAccess, AtomicOperation};
use crate::ir::{Type, Value};

/// A descriptor's note, for a storage buffer that is also seen as 64-bit integers.
pub(super) const HAS_WIDE_VIEW: u8 = 0x80;

/// glslang has no constructor of `uint64_t`.
const JOIN_WORDS: &str = "\
uint64_t join_words(uint2 words) {
    uint64_t low = words.x;
    uint64_t high = words.y;
    return (high << 32u) | low;
}";

/// Whether storage buffers are raw. Direct3D has no second view on one register, and only a raw
/// one takes atomics of both widths.
pub(super) fn has_raw_buffers(printer: &Printer<'_>) -> bool {
    printer.usage.memory.has_wide_atomics && !is_vulkan(printer)
}

/// Opens a call of a raw buffer's method, with the offset of an access: the buffer's place, the
/// method in two parts, and the index with the bytes that it counts.
#[derive(Clone, Copy)]
struct Method(usize, [&'static str; 2], Value, u32);

impl Fragment for Method {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(place, [name, suffix], index, unit) = self;
        put!(printer, DescriptorName(place), ".", name, suffix);
        put!(printer, "(", Term(index, Type::U32), " * ", unit, "u");
    }
}

/// The method `name` for an access to a word, if that is in a raw buffer.
fn raw_method(printer: &Printer<'_>, value: Value, name: &'static str) -> Option<Method> {
    let place = printer.usage.resource(printer.program[value].resource());
    let index = printer.program.operands(value)[0];
    place.filter(|_| has_raw_buffers(printer)).map(|place| Method(place, [name, ""], index, 4))
}

pub(super) fn load(printer: &mut Printer<'_>, value: Value) {
    match raw_method(printer, value, "Load") {
        Some(method) => put!(printer, method, ")"),
        None => put!(printer, Word(value)),
    }
}

pub(super) fn length(printer: &mut Printer<'_>, value: Value) {
    let Some(place) = printer.usage.resource(printer.program[value].resource()) else {
        return printer.refuse_operation(value);
    };
    let (size, stride) = ((Name(value), "_size"), (Name(value), "_stride"));
    let is_raw = has_raw_buffers(printer);
    let second = (!is_raw).then_some((", ", stride));
    put_line!(printer, "uint ", size, second, ";");
    put_line!(printer, DescriptorName(place), ".GetDimensions(", size, second, ");");
    let shape = printer.plan[value].shape;
    put_line!(
        printer,
        shape,
        " ",
        Name(value),
        " = ",
        shape,
        "(",
        size,
        is_raw.then_some(" / 4u"),
        ");"
    );
}

pub(super) fn store(printer: &mut Printer<'_>, value: Value) {
    let word = As(printer.program[value].inline[2], Type::U32);
    match raw_method(printer, value, "Store") {
        Some(method) => put_line!(printer, method, ", ", word, ");"),
        None => put_line!(printer, Word(value), " = ", word, ";"),
    }
}

pub(super) fn atomic(printer: &mut Printer<'_>, value: Value) {
    let AtomicAccess { operation, .. } = printer.program[value].detail();
    let operands = printer.program.operands(value);
    let (new, expected) = (operands[2], operands[3]);
    match operation.description().hlsl.and_then(|name| raw_method(printer, value, name)) {
        Some(method) => {
            put_line!(printer, "uint ", Name(value), ";");
            let [expected, new] = [expected, new].map(|word| Argument(word, Type::U32));
            put_line!(printer, method, expected, new, ", ", Name(value), ");");
        }
        None => interlocked(printer, value, operation, Word(value), Type::U32, [new, expected]),
    }
}

/// Shader Model 6.6's. Under Vulkan it goes through a second view of the buffer.
pub(super) fn wide_atomic(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let AtomicAccess { operation, resource, .. } = node.detail();
    let (Some(function), Some(place)) =
        (operation.description().hlsl, printer.usage.resource(resource))
    else {
        return printer.refuse_operation(value);
    };
    let operands = printer.program.operands(value);
    let [new, expected] = [&operands[2..4], &operands[4..]].map(|words| {
        words[0].is_some().then_some((", join_words(", (Vector(words, Type::U32), ")")))
    });
    let (index, old) = (Term(operands[0], Type::U32), (Name(value), "_wide"));
    printer.require(JOIN_WORDS);
    put_line!(printer, "uint64_t ", old, ";");
    if is_vulkan(printer) {
        printer.scratch.notes[place] |= HAS_WIDE_VIEW;
        let view = (DescriptorName(place), "_wide");
        // glslang has 64-bit atomics only as methods, which take four times the index.
        put!(printer, if_glslang!());
        put_line!(
            printer, view, ".", function, "(", index, " * 4u", expected, new, ", ", old, ");"
        );
        put!(printer, "#else\n");
        put_line!(printer, function, "(", view, "[", index, "]", expected, new, ", ", old, ");");
        put!(printer, "#endif\n");
    } else {
        let method = Method(place, [function, "64"], operands[0], 8);
        put_line!(printer, method, expected, new, ", ", old, ");");
    }
    if printer.plan[value].uses > 0 {
        put_line!(
            printer,
            "uint2 ",
            Name(value),
            " = uint2(uint(",
            old,
            "), uint(",
            old,
            " >> 32u));"
        );
    }
}

/// Declares the variable of `value`, and has `operation` on `target`, a `ty`, leave its result there.
pub(super) fn interlocked(
    printer: &mut Printer<'_>,
    value: Value,
    operation: AtomicOperation,
    target: impl Fragment,
    ty: Type,
    [new, expected]: [Value; 2],
) {
    let Some(function) = operation.description().hlsl else {
        return printer.refuse_operation(value);
    };
    let shape = printer.plan[value].shape;
    let suffix = (shape.ty != ty).then_some("_signed");
    put_line!(printer, Shape::scalar(ty), " ", Name(value), suffix, ";");
    printer.start_line();
    put!(printer, function, "(", target, Argument(expected, ty), Argument(new, ty));
    put!(printer, ", ", Name(value), suffix, ");\n");
    if suffix.is_some() && printer.plan[value].uses > 0 {
        put_line!(printer, shape, " ", Name(value), " = ", shape, "(", Name(value), suffix, ");");
    }
}

/// HLSL's barriers go by the kind of memory, not by scope. Only a compute shader may use the one for
/// all kinds, and only it has shared memory.
pub(super) fn barrier(printer: &mut Printer<'_>) {
    let kind = if printer.usage.memory.shared { "All" } else { "Device" };
    put_line!(printer, kind, "MemoryBarrier();");
}
