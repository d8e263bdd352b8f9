//! Infers the members of a uniform block from how the program reads it, and from what names say.
//!
//! [`given`] has the members that names declare, and [`arrays`] those that indices call for. Then
//! [`layout`] finds the rest, both in the block and in the element of each array.

mod arrays;
mod given;
mod layout;

use self::arrays::Arrays;
use self::layout::{Layout, claim};
use crate::backend::text::block::{Block, Member, Place, ROW, Structure, member_at};
use crate::backend::text::identifiers::Identifiers;
use crate::backend::text::idiom::{Idiom, Operator};
use crate::backend::text::labels::{Home, Labels};
use crate::backend::text::plan::Plan;
use crate::backend::text::shape::{Shape, Swizzle};
use crate::ir::CONSTANT_BUFFERS;
use crate::ir::{Instruction, Program, Type, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::support::table::Table;
use crate::{Error, Result, container};

/// Some lanes of one row, or a whole matrix.
#[derive(Clone, Copy)]
struct Read {
    /// The node, or that of a matrix's first column.
    value: Value,
    /// The start of the row.
    place: Place,
    lanes: Swizzle,
    ty: Type,
    columns: u8,
    home: Home,
}

/// What a program reads of one constant buffer.
#[derive(Default)]
struct Reads {
    all: Vec<Read>,
    /// Some index picks a lane too.
    is_indexed_by_word: bool,
}

/// The step's working memory.
#[derive(Default)]
pub(super) struct Blocks {
    reads: Vec<Reads>,
    arrays: Arrays,
    layout: Layout,
    fields: Vec<Member>,
}

/// One constant buffer, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Buffer<'a> {
    pub cbuf: u8,
    /// The bytes that the program may read.
    pub size: u32,
    pub given: &'a [container::Member],
}

impl Blocks {
    /// Notes what `program` reads of each constant buffer.
    pub fn find_reads(&mut self, program: &Program, plan: &Plan, labels: &mut Labels) {
        labels.blocks.resize_with(CONSTANT_BUFFERS, Block::default);
        labels.homes.refill(program.nodes().len(), Home::View);
        self.reads.resize_with(CONSTANT_BUFFERS, Reads::default);
        for reads in &mut self.reads {
            reads.all.clear();
            reads.is_indexed_by_word = false;
        }
        let is_table = |cbuf: u8| cbuf == COMPILER_CBUF && !program.table.is_empty();
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            let read = |value, place: Place, lanes, columns| Read {
                value,
                place: place.row(),
                lanes,
                ty: node.ty,
                columns,
                home: Home::View,
            };
            let read = if let Some(place) = Place::of(node) {
                read(value, place, plan.swizzle(value, place.lane()), 1)
            } else if Operator::Idiom(Idiom::Matrix).computes(node)
                && let Some(place) = Place::of_matrix(program, plan, value)
            {
                let columns = program.operands(value);
                read(
                    columns[0],
                    place,
                    Swizzle::whole(plan[value].shape.lanes),
                    columns.len() as u8,
                )
            } else {
                if node.instruction == Instruction::IndexedConstantWord {
                    let cbuf = node.immediate as u8;
                    self.reads[usize::from(cbuf)].is_indexed_by_word = !is_table(cbuf);
                }
                continue;
            };
            if read.place.stride == 0 || !is_table(read.place.cbuf) {
                self.reads[usize::from(read.place.cbuf)].all.push(read);
            }
        }
    }

    /// Declares members for what [`find_reads`](Self::find_reads) noted of one buffer.
    pub fn infer(
        &mut self,
        program: &Program,
        buffer: Buffer<'_>,
        labels: &mut Labels,
        identifiers: &mut Identifiers,
    ) -> Result<()> {
        let Buffer { cbuf, given, .. } = buffer;
        let (block, reads) =
            (&mut labels.blocks[usize::from(cbuf)], &mut self.reads[usize::from(cbuf)]);
        block.members.clear();
        block.fields.clear();
        for member in given.iter().filter(|member| given::is_compound(member)) {
            if !claim(&mut block.members, given::compound(member)?) {
                return Err(Error::invalid(given::blame(
                    member,
                    "overlaps another array or struct",
                )));
            }
        }
        self.arrays.find(program, buffer, reads, block);
        let fixed = || reads.all.iter().filter(|read| read.place.stride == 0);
        let all = given.iter().map(|member| (member.offset, member));
        self.layout.fill(
            &mut block.members,
            fixed().map(|read| (read.place.offset as u32, read)),
            all,
        );
        for read in &mut reads.all {
            if read.place.stride == 0 {
                let row = read.place.offset as u32;
                read.home =
                    Home::Member(member_at(&block.members, row).map_or(row, |it| it.offset));
            }
            labels.homes[read.value.index()] = read.home;
        }

        reads.all.sort_unstable_by_key(|read| (read.home, read.value));
        let of = |home: Home| {
            let first = reads.all.partition_point(|read| read.home < home);
            &reads.all[first..reads.all.partition_point(|read| read.home <= home)]
        };
        block.members.retain(|member| {
            !of(Home::Member(member.offset)).is_empty() || self.layout.reads_beside(member)
        });
        for member in &mut block.members {
            let name = self.layout.named_at(member.offset).map(|place| given[place].name.as_str());
            let is_inferred = self.arrays.start_is_known(member.offset);
            let name = match is_inferred {
                Some(is_known) => name.filter(|_| is_known).map(given::array_name),
                None => name,
            };
            member.name = identifiers.name(name, format_args!("c{cbuf}_{:x}", member.offset));
        }
        if let Some(view) = &mut block.view {
            let name = self.layout.named_at(view.offset).map(|place| given[place].name.as_str());
            let name = name.filter(|_| self.arrays.view_start_is_known()).map(given::array_name);
            view.name = match view.offset {
                0 => identifiers.name(name, format_args!("c{cbuf}")),
                offset => identifiers.name(name, format_args!("c{cbuf}_from_{offset:x}")),
            };
        }

        let members = block.members.iter_mut().map(|member| (Home::Member(member.offset), member));
        let view = block
            .view
            .iter_mut()
            .filter(|_| !reads.is_indexed_by_word)
            .map(|view| (Home::View, view));
        for (home, member) in members.chain(view).filter(|(_, member)| member.stride > 0) {
            let is_declared =
                home != Home::View && self.arrays.start_is_known(member.offset).is_none();
            let mut element = Element {
                member,
                reads: of(home),
                layout: &mut self.layout,
                fields: &mut self.fields,
            };
            element.describe(buffer, is_declared, &mut block.fields, identifiers)?;
        }
        Ok(())
    }
}

/// A struct or the element of an array, while its type is worked out.
struct Element<'a> {
    member: &'a mut Member,
    reads: &'a [Read],
    layout: &'a mut Layout,
    fields: &'a mut Vec<Member>,
}

impl Element<'_> {
    /// Gives the member its type. The fields of a struct go to `all_fields`.
    fn describe(
        &mut self,
        Buffer { cbuf, given, .. }: Buffer<'_>,
        is_declared: bool,
        all_fields: &mut Vec<Member>,
        identifiers: &mut Identifiers,
    ) -> Result<()> {
        let Member { offset, stride, .. } = *self.member;
        let declared =
            given.iter().find(|it| is_declared && it.offset == offset && given::is_compound(it));
        let reads =
            self.reads.iter().map(|read| (self.member.element_at(read.place.offset).1, read));
        self.fields.clear();
        // A container lists the fields of an array's first element among the block's own members.
        let (list, start) = declared.map_or((given, offset), |it| (&it.members[..], 0));
        let placed = list.iter().map(|field| {
            let is_field = is_declared || given::field_name(&field.name).is_some();
            let fits = |&at: &u32| {
                at < stride && given::plain(field.glsl_type, at).is_none_or(|it| it.end() <= stride)
            };
            let within = field.offset.checked_sub(start).filter(|at| is_field && fits(at));
            (within.unwrap_or(u32::MAX), field)
        });
        if let Some(declared) = declared {
            for field in declared.members.iter().filter(|field| given::is_compound(field)) {
                claim(self.fields, given::compound(field)?);
            }
            let plain = Member { offset: 0, count: 0, stride: 0, ..*self.member };
            self.fields.extend(declared.glsl_type.map(|_| plain));
        }
        self.layout.fill(
            self.fields,
            reads.clone().filter(|(at, read)| at + ROW * u32::from(read.columns) <= stride),
            placed,
        );
        let is_named = self.layout.has_names() || declared.is_some_and(|it| it.glsl_type.is_none());
        if !is_named && let Some((shape, columns)) = layout::as_one(self.fields, stride) {
            (self.member.shape, self.member.columns) = (shape, columns);
            return Ok(());
        }

        let (first, scope) = (all_fields.len(), identifiers.open_scope());
        let mut end: u32 = 0;
        for field in
            self.fields.iter().copied().chain([Member::new(stride, Shape::vector(Type::F32, 4), 1)])
        {
            for filler in layout::fillers(end, &field) {
                let name =
                    identifiers.name_in(scope, None, format_args!("unused_{:x}", filler.offset));
                all_fields.push(Member { name, ..filler });
            }
            if field.offset < stride {
                let name =
                    self.layout.named_at(field.offset).map(|place| list[place].name.as_str());
                let name = name.map(|name| given::field_name(name).unwrap_or(name));
                let name = identifiers.name_in(scope, name, format_args!("at_{:x}", field.offset));
                all_fields.push(Member { name, ..field });
            }
            end = field.end();
        }
        let name = identifiers.name(None, format_args!("Struct{cbuf}_{offset:x}"));
        self.member.structure = Some(Structure { name, first, end: all_fields.len() });
        Ok(())
    }
}
