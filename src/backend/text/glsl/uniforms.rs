//! Constant buffers: arrays of words in exact code, and blocks with members in decompiled code.

use super::resources::Layout;
use crate::ConstantAddress;
use crate::backend::text::block::{Block, Member, ROW};
use crate::backend::text::descriptor::{self, Count, DescriptorName, StagePrefix};
use crate::backend::text::expression::{As, Term};
use crate::backend::text::fields;
use crate::backend::text::identifiers::Identifier;
use crate::backend::text::idiom::Idiom;
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::{Shape, Swizzle};
use crate::backend::text::table::TableType;
use crate::backend::text::template::Precedence;
use crate::ir::{Instruction, Node, Type, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::support::array_vec::ArrayVec;

/// The type of a scalar or a vector, or of a matrix with this many such columns.
#[derive(Clone, Copy)]
struct MatrixType(Shape, u8);

impl Fragment for MatrixType {
    fn put(self, printer: &mut Printer<'_>) {
        match self {
            Self(shape, 1) => put!(printer, shape),
            Self(shape, columns) if columns == shape.lanes => put!(printer, "mat", columns),
            Self(shape, columns) => put!(printer, "mat", columns, "x", shape.lanes),
        }
    }
}

fn block<'a>(printer: &Printer<'a>, cbuf: u8) -> Option<&'a Block> {
    printer.labels?.blocks.get(usize::from(cbuf))
}

pub(super) fn declare(printer: &mut Printer<'_>, place: usize, size: u32) {
    let descriptor = &printer.usage.descriptors[place];
    let is_pushed = printer.usage.is_pushed(place);
    let layout =
        (is_pushed.then_some("layout(push_constant"), (!is_pushed).then_some(Layout(descriptor)));
    let rows = size.div_ceil(ROW);
    if printer.labels.is_none() && !printer.usage.fields(place).is_empty() {
        put_line!(printer, layout, ", std140) uniform ", printer.companion(place), " {");
        fields::declare(printer, place);
        return put_line!(
            printer,
            "} ",
            DescriptorName(place),
            Count(printer.usage.count(place)),
            ";"
        );
    }
    let Some(block) = block(printer, descriptor.cbuf) else {
        put!(printer, layout, ", std140) uniform ", StagePrefix, "Constants", descriptor.cbuf);
        return put!(printer, " { uvec4 ", StagePrefix, "c", descriptor.cbuf, "[", rows, "]; };\n");
    };
    let has_members = !block.members.is_empty();
    if has_members {
        put_line!(printer, layout, ", std140) uniform ", DescriptorName(place), " {");
        let mut end: u32 = 0;
        for member in &block.members {
            put!(printer, "    ");
            if end.next_multiple_of(member.alignment()) != member.offset {
                put!(printer, "layout(offset = ", member.offset, ") ");
            }
            put!(printer, MatrixType(member.shape, member.columns), " ", member.name, ";\n");
            end = member.end();
        }
        put_line!(printer, "};");
    }
    if is_pushed && has_members && block.array.is_some() {
        printer.refuse(Value::NONE, "readable GLSL cannot index push constants that also have members: translate without it");
    }
    // Nothing says where an array starts or ends, so it is all of the buffer, seen a second time.
    if let Some(array) = block.array {
        put!(printer, layout, ", std140) uniform ", has_members.then_some(("Rows_", array)));
        put!(printer, (!has_members).then_some(DescriptorName(place)));
        put!(printer, " { vec4 ", array, "[", rows, "]; };\n");
    }
    printer.end_paragraph();
}

/// Declares the compiler's constants with their values, if the program carries them.
pub(super) fn declare_table(printer: &mut Printer<'_>) {
    let Some(name) = printer.labels.and_then(|labels| labels.table) else { return };
    let rows = printer.program.table.chunks(4);
    let shape = Shape::vector(TableType::of(&printer.program.table).element(), 4);
    let count = rows.len() as u32;
    put_line!(printer, "const ", shape, " ", name, "[", count, "] = ", shape, "[](");
    for (number, row) in (1..).zip(rows) {
        put!(printer, "    ", shape, "(");
        printer.list(0..4, |printer, lane| {
            let bits = row.get(lane).copied().unwrap_or(0);
            printer.literal(bits.into(), shape.ty, Precedence::Conditional);
        });
        put!(printer, if number < count { "),\n" } else { ")\n" });
    }
    put_line!(printer, ");");
    printer.end_paragraph();
}

/// The shape of the row that an `indexed_constant_word` reads from, in decompiled code.
pub(super) fn row_shape(node: &Node) -> Shape {
    Shape::vector(TableType::read_by(node).element(), 4)
}

pub(super) fn read(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let is_indexed = node.instruction == Instruction::IndexedConstantWord;
    let cbuf =
        if is_indexed { node.immediate as u8 } else { node.detail::<ConstantAddress>().cbuf };
    let table = printer.labels.and_then(|labels| labels.table);
    if let Some(table) = table.filter(|_| is_indexed && cbuf == COMPILER_CBUF) {
        return read_array(printer, table, value);
    }
    match block(printer, cbuf) {
        Some(&Block { array: Some(array), .. }) if is_indexed => read_array(printer, array, value),
        Some(block) => read_members(printer, block, value),
        None => descriptor::constant_word(printer, value),
    }
}

fn read_members(printer: &mut Printer<'_>, block: &Block, value: Value) {
    let word = u32::from(printer.program[value].detail::<ConstantAddress>().offset) / 4;
    let (shape, swizzle) = (printer.plan[value].shape, printer.plan.swizzle(value, word as u8 % 4));
    let row = word / 4 * ROW;
    let member = |lane: u8| block.member_at(row + 4 * u32::from(lane));
    let offset_of = |lane: u8| member(lane).map(|member| member.offset);
    let runs = || swizzle.lanes().chunk_by(|&a, &b| offset_of(a) == offset_of(b));
    let is_composed = runs().count() > 1;
    put!(printer, is_composed.then_some(shape), is_composed.then_some("("));
    printer.list(runs(), |printer, lanes| match member(lanes[0]) {
        Some(member) => read_member(printer, member, row, lanes, shape.ty),
        None => printer.refuse_operation(value),
    });
    put!(printer, is_composed.then_some(")"));
}

/// Writes these lanes of the row that starts at byte `row`, which `member` holds, as a `ty`.
fn read_member(printer: &mut Printer<'_>, member: &Member, row: u32, lanes: &[u8], ty: Type) {
    let first = (member.offset % ROW / 4) as u8;
    let is_cast = member.shape.ty != ty;
    if is_cast {
        printer.dialect.cast(printer, member.shape.ty, Shape::vector(ty, lanes.len() as u8));
    }
    put!(printer, is_cast.then_some("("), member.name);
    if member.columns > 1 {
        put!(printer, "[", (row - member.offset) / ROW, "]");
    }
    let swizzle = Swizzle(ArrayVec::take(lanes.iter().map(|lane| lane - first)));
    put!(printer, swizzle.within(member.shape.lanes), is_cast.then_some(")"));
}

fn read_array(printer: &mut Printer<'_>, array: Identifier, value: Value) {
    let node = &printer.program[value];
    let As(index, ty) = As::index(printer, node.inline[0]);
    if node.ty == Type::Tuple {
        return put!(printer, array, "[", As(index, ty), "]");
    }
    let stored = row_shape(node).ty;
    let (index, is_cast) = (Term(index, ty), printer.plan[value].shape.ty != stored);
    if is_cast {
        printer.dialect.cast(printer, stored, printer.plan[value].shape);
    }
    put!(
        printer,
        is_cast.then_some("("),
        array,
        "[",
        index,
        " >> 2][",
        index,
        " & 3]",
        is_cast.then_some(")")
    );
}

/// Writes a matrix: a member of a block, the corner of one, or one made of its columns.
pub(super) fn matrix(printer: &mut Printer<'_>, value: Value) {
    let (shape, columns) = (printer.plan[value].shape, printer.program.operands(value));
    let count = columns.len() as u8;
    let member: Option<&Member> =
        Block::matrix_at(printer.program, printer.plan, value).and_then(|at| {
            let member: &Member = block(printer, at.cbuf)?.member_at(at.offset.into())?;
            (member.offset == u32::from(at.offset) && member.columns >= count).then_some(member)
        });
    match member {
        Some(member) if (member.shape, member.columns) == (shape, count) => {
            put!(printer, member.name)
        }
        Some(member) => put!(printer, MatrixType(shape, count), "(", member.name, ")"),
        None => {
            put!(printer, MatrixType(shape, count), "(");
            printer.arguments(value, |printer, column| {
                // The matrix's own parentheses will do for a column's.
                let parts = printer.program.operands(column);
                let is_spelled_out = Idiom::of(&printer.program[column]) == Some(Idiom::Compose)
                    && printer.plan[column].variable == Value::NONE
                    && parts.len() > 1;
                let parts = if is_spelled_out { parts } else { &[column] };
                printer.list(parts, |printer, &part| put!(printer, As(part, shape.ty)));
            });
            put!(printer, ")");
        }
    }
}
