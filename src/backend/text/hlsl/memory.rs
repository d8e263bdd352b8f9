//! Stores, atomics and memory barriers.

use crate::backend::text::expression::As;
use crate::backend::text::printer::{Fragment, Name, Printer, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::texel::Argument;
use crate::backend::text::variables::Word;
use crate::ir::memory::{AtomicAccess, AtomicOperation};
use crate::ir::{Type, Value};

pub(super) fn store(printer: &mut Printer<'_>, value: Value) {
    put_line!(printer, Word(value), " = ", As(printer.program[value].inline[2], Type::U32), ";");
}

pub(super) fn atomic(printer: &mut Printer<'_>, value: Value) {
    let AtomicAccess { operation, .. } = printer.program[value].detail();
    let operands: &[Value] = printer.program.operands(value);
    interlocked(printer, value, operation, Word(value), Type::U32, [operands[2], operands[3]]);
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
    let shape: Shape = printer.plan[value].shape;
    let suffix: Option<&str> = (shape.ty != ty).then_some("_signed");
    put_line!(printer, Shape::scalar(ty), " ", Name(value), suffix, ";");
    printer.start_line();
    put!(printer, function, "(", target, Argument(expected, ty), Argument(new, ty));
    put!(printer, ", ", Name(value), suffix, ");\n");
    if suffix.is_some() && printer.plan[value].uses > 0 {
        put_line!(printer, shape, " ", Name(value), " = ", shape, "(", Name(value), suffix, ");");
    }
}

/// HLSL's barriers go by the kind of memory, not by scope. Only compute shaders have the first.
pub(super) fn barrier(printer: &mut Printer<'_>) {
    let kind: &str = if printer.usage.memory.shared { "All" } else { "Device" };
    put_line!(printer, kind, "MemoryBarrier();");
}
