//! Constant buffers: arrays of words in exact code, and blocks with members in decompiled code.

use super::resources::Layout;
use crate::backend::text::block::{Block, Member, Path, Place, ROW};
use crate::backend::text::descriptor::{self, Count, DescriptorName, StagePrefix};
use crate::backend::text::expression::{As, Term};
use crate::backend::text::fields;
use crate::backend::text::idiom::Idiom;
use crate::backend::text::labels::Labels;
use crate::backend::text::printer::{Fragment, Printer, put, put_line};
use crate::backend::text::shape::{Shape, Swizzle};
use crate::backend::text::template::Precedence;
use crate::ir::{Type, Value};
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

/// A member's declaration, after one that ends at this offset.
#[derive(Clone, Copy)]
struct Declaration<'b>(&'b Member, u32);

impl Fragment for Declaration<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(member, end) = self;
        if end.next_multiple_of(member.alignment()) != member.offset {
            put!(printer, "layout(offset = ", member.offset, ") ");
        }
        match member.structure {
            Some(structure) => put!(printer, structure.name),
            None => put!(printer, MatrixType(member.shape, member.columns)),
        }
        put!(
            printer,
            " ",
            member.name,
            (member.count > 0).then_some(("[", (member.count, "]"))),
            ";"
        );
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
    for structure in block.members.iter().chain(&block.view).filter_map(|member| member.structure) {
        put_line!(printer, "struct ", structure.name, " {");
        for field in &block.fields[structure.fields()] {
            put_line!(printer, "    ", Declaration(field, field.offset));
        }
        put_line!(printer, "};");
    }
    let has_members = !block.members.is_empty();
    if has_members {
        put_line!(printer, layout, ", std140) uniform ", DescriptorName(place), " {");
        let mut end: u32 = 0;
        for member in &block.members {
            put_line!(printer, "    ", Declaration(member, end));
            end = member.end();
        }
        put_line!(printer, "};");
    }
    if is_pushed && has_members && block.view.is_some() {
        printer.refuse(Value::NONE, "readable GLSL cannot index push constants that also have members: translate without it");
    }
    if let Some(view) = &block.view {
        put!(
            printer,
            layout,
            ", std140) uniform ",
            has_members.then_some(("Rows_c", descriptor.cbuf))
        );
        put!(printer, (!has_members).then_some(DescriptorName(place)));
        put!(printer, " { ", Declaration(view, 0), " };\n");
    }
    printer.end_paragraph();
}

/// Declares the compiler's constants with their values, if the program carries them.
pub(super) fn declare_table(printer: &mut Printer<'_>) {
    let Some(Member { name, shape, count, .. }) = printer.labels.and_then(|labels| labels.table)
    else {
        return;
    };
    put_line!(printer, "const ", shape, " ", name, "[", count, "] = ", shape, "[](");
    for (number, row) in (1..).zip(printer.program.table.chunks(4)) {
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

pub(super) fn read(printer: &mut Printer<'_>, value: Value) {
    let Some(labels) = printer.labels else { return descriptor::constant_word(printer, value) };
    match Place::of(&printer.program[value]) {
        Some(place) => read_members(printer, labels, place, value),
        None => match labels.view(printer.program[value].immediate as u8) {
            Some(view) => read_word(printer, view, value),
            None => printer.refuse_operation(value),
        },
    }
}

fn read_members(printer: &mut Printer<'_>, labels: &Labels, place: Place, value: Value) {
    let (shape, swizzle) = (printer.plan[value].shape, printer.plan.swizzle(value, place.lane()));
    let path = |lane: u8| {
        labels.path(value, Place { offset: place.row().offset + 4 * i32::from(lane), ..place })
    };
    let start_of = |lane: u8| path(lane).map(|path| path.leaf().offset);
    let runs = || swizzle.lanes().chunk_by(|&a, &b| start_of(a) == start_of(b));
    let is_composed = runs().count() > 1;
    put!(printer, is_composed.then_some(shape), is_composed.then_some("("));
    printer.list(runs(), |printer, lanes| match path(lanes[0]) {
        Some(path) => read_member(printer, Access(path, place), lanes, shape.ty),
        None => printer.refuse_operation(value),
    });
    put!(printer, is_composed.then_some(")"));
}

/// The scalar, vector or matrix at the end of a path, as in `lights[i].color`.
#[derive(Clone, Copy)]
struct Access<'b>(Path<'b>, Place);

impl Fragment for Access<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(Path { member: (member, element), field, .. }, Place { stride, index, .. }) = self;
        put!(printer, member.name);
        if stride > 0 {
            let (factor, As(_, ty)) = (stride / member.stride, As::index(printer, index));
            let precedence = match (factor, element) {
                (1, 0) => Precedence::Conditional,
                (1, _) => Precedence::Sum,
                _ => Precedence::Product,
            };
            put!(printer, "[");
            printer.value(index, ty, precedence);
            let sign = if element < 0 { " - " } else { " + " };
            put!(printer, (factor > 1).then_some((" * ", factor)));
            put!(printer, (element != 0).then_some((sign, element.unsigned_abs())), "]");
        } else if member.count > 0 {
            put!(printer, "[", element as u32, "]");
        }
        if let Some((field, element)) = field {
            put!(
                printer,
                ".",
                field.name,
                (field.count > 0).then_some(("[", (element as u32, "]")))
            );
        }
    }
}

/// Writes these lanes of one row, as a `ty`.
fn read_member(printer: &mut Printer<'_>, access: Access<'_>, lanes: &[u8], ty: Type) {
    let (Access(path, _), member) = (access, access.0.leaf());
    let first = (member.offset % ROW / 4) as u8;
    let close = printer.open_cast(member.shape.ty, Shape::vector(ty, lanes.len() as u8));
    put!(printer, access);
    if member.columns > 1 {
        put!(printer, "[", path.within / ROW, "]");
    }
    let swizzle = Swizzle(ArrayVec::take(lanes.iter().map(|lane| lane - first)));
    put!(printer, swizzle.within(member.shape.lanes), close);
}

/// Writes a word whose index picks its lane too.
fn read_word(printer: &mut Printer<'_>, rows: &Member, value: Value) {
    let As(index, ty) = As::index(printer, printer.program[value].inline[0]);
    let index = Term(index, ty);
    let close = printer.open_cast(rows.shape.ty, printer.plan[value].shape);
    put!(printer, rows.name, "[", index, " >> 2][", index, " & 3]", close);
}

/// Writes a matrix: a member of a block, the corner of one, or one made of its columns.
pub(super) fn matrix(printer: &mut Printer<'_>, value: Value) {
    let (shape, columns) = (printer.plan[value].shape, printer.program.operands(value));
    let count = columns.len() as u8;
    let access = Place::of_matrix(printer.program, printer.plan, value).and_then(|place| {
        let path = printer.labels?.path(columns[0], place)?;
        let Member { columns, shape: column, .. } = *path.leaf();
        (path.within == 0 && columns >= count && column.lanes >= shape.lanes)
            .then_some(Access(path, place))
    });
    match access {
        Some(access @ Access(path, _))
            if (path.leaf().shape, path.leaf().columns) == (shape, count) =>
        {
            put!(printer, access)
        }
        Some(access) => put!(printer, MatrixType(shape, count), "(", access, ")"),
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
