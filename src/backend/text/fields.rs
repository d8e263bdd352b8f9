//! A source's uniform blocks, which every language declares and reads nearly alike.

use super::descriptor::{DescriptorName, Element};
use super::expression::Term;
use super::identifiers::Identifier;
use super::plan::Plan;
use super::printer::{Printer, put, put_line};
use super::shape::{Lane, Shape};
use crate::backend::declared::fields::{Field, Found};
use crate::backend::usage::Usage;
use crate::ir::{Instruction, Program, Type, Value};
use crate::model::declarations::ROW_BYTES;
use crate::{ConstantAddress, Target};

/// Has each read take its field's type, which spares casts. A function's results are typed already.
pub(super) fn type_reads(program: &Program, usage: &Usage, plan: &mut Plan) {
    for value in program.values().filter(|_| !program.may_contain(Instruction::Call)) {
        if let Some(found) = usage.field_read(program, &program[value]) {
            plan[value].shape = Shape::scalar(found.field.ty.into());
        }
    }
}

fn name(printer: &Printer<'_>, place: usize, number: usize) -> Option<Identifier> {
    Some(printer.names?.fields[printer.usage.link(place)?.fields.start + number])
}

/// Writes the lines between the braces of the block at `place`. GLSL can give offsets, and the others
/// get padding.
pub(super) fn declare(printer: &mut Printer<'_>, place: usize) {
    let (target, mut end) = (printer.options.target, 0_u32);
    printer.indent += 1;
    for (number, field) in printer.usage.fields(place).iter().enumerate() {
        while target != Target::Glsl && end < field.offset {
            let rows =
                if end.is_multiple_of(ROW_BYTES) { (field.offset - end) / ROW_BYTES } else { 0 };
            match rows {
                0 => put_line!(printer, "uint padding", end, ";"),
                _ => put_line!(printer, "uint4 padding", end, "[", rows, "];"),
            }
            end += (rows * ROW_BYTES).max(4);
        }
        printer.start_line();
        if end.next_multiple_of(field.alignment()) != field.offset {
            put!(printer, "layout(offset = ", field.offset, ") ");
        }
        // Metal's own vector of three takes the room of four.
        put!(printer, (target == Target::Msl && field.lanes == 3).then_some("packed_"));
        put!(
            printer,
            Shape::vector(field.ty.into(), field.lanes),
            " ",
            name(printer, place, number)
        );
        put!(printer, field.rows.map(|rows| ("[", (rows, "]"))), ";\n");
        end = field.end();
    }
    printer.indent -= 1;
}

/// Declares the type of the block at `place` as a struct.
pub(super) fn declare_struct(printer: &mut Printer<'_>, place: usize) {
    put_line!(printer, "struct ", printer.companion(place), " {");
    declare(printer, place);
    put_line!(printer, "};");
}

pub(super) fn read(printer: &mut Printer<'_>, value: Value, found: Found<'_>) {
    let (Field { offset, ty, lanes, rows, .. }, node) = (*found.field, &printer.program[value]);
    let close = printer.open_cast(ty.into(), printer.plan[value].shape);
    put!(printer, DescriptorName(found.place), Element::of(printer, found.place));
    put!(printer, ".", name(printer, found.place, found.number));
    if node.instruction == Instruction::ConstantWord {
        let distance = u32::from(node.detail::<ConstantAddress>().offset) - offset;
        put!(
            printer,
            rows.map(|_| ("[", (distance / ROW_BYTES, "]"))),
            (lanes > 1).then_some(Lane(distance / 4))
        );
    } else {
        let index = Term(node.inline[0], Type::U32);
        match offset / ROW_BYTES {
            0 => put!(printer, "[", index, " >> 2u]"),
            first => put!(printer, "[(", index, " >> 2u) - ", first, "u]"),
        }
        match printer.program.fixed_component(node.inline[0]) {
            Some(lane) => put!(printer, Lane(lane)),
            None => put!(printer, "[", index, " & 3u]"),
        }
    }
    put!(printer, close);
}
