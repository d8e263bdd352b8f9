//! Infers the members of a uniform block from how the program reads it, and from what names say.

use super::products::COLUMN_STRIDE;
use crate::backend::text::block::{Block, Member, ROW, fixed_address};
use crate::backend::text::identifiers::{Identifier, Identifiers};
use crate::backend::text::plan::Plan;
use crate::backend::text::shape::Shape;
use crate::container;
use crate::ir::{Instruction, Program, Type, Value};
use crate::model::driver::COMPILER_CBUF;

impl Member {
    fn new(offset: u32, shape: Shape, columns: u8) -> Self {
        Self { offset, shape, columns, name: Identifier::default() }
    }

    /// The member that a name's GLSL type describes, if `std140` can put it at its offset.
    fn declared(member: &container::Member) -> Option<Self> {
        let name = member.glsl_type?;
        let mut sizes = name.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
        let first = sizes.next().unwrap_or(1);
        let (ty, lanes, columns) = match name.as_bytes().first()? {
            b'm' => (Type::F32, sizes.next().unwrap_or(first), first),
            b'i' => (Type::I32, first, 1),
            b'u' | b'b' => (Type::U32, first, 1),
            _ => (Type::F32, first, 1),
        };
        let declared = Self::new(member.offset, Shape::vector(ty, lanes), columns);
        (member.offset <= u16::MAX.into() && member.offset.is_multiple_of(declared.alignment()))
            .then_some(declared)
    }
}

/// What a program reads of one constant buffer, and what is named there.
#[derive(Default)]
pub(super) struct Reads {
    /// The rows that are read at fixed offsets, up to the last of them.
    rows: Vec<Row>,
    matrices: Vec<Member>,
    is_indexed: bool,
    /// The offset of each member that has a name, and its place among those given. Sorted.
    named: Vec<(u32, usize)>,
}

/// What the program reads of one row of a buffer.
#[derive(Clone, Copy, Default)]
struct Row {
    types: [Option<Type>; 4],
    /// Whether a swizzle picks more than one lane of the first half, of the second, and of both.
    joins: [bool; 3],
}

/// Notes what `program` reads of each constant buffer, in the block with its number.
pub(super) fn find_reads(program: &Program, plan: &Plan, blocks: &mut [Reads]) {
    for block in blocks.iter_mut() {
        block.rows.clear();
        block.matrices.clear();
        block.is_indexed = false;
    }
    for (value, node) in (0..).map(Value).zip(program.nodes()) {
        if node.instruction == Instruction::IndexedConstantWord {
            let cbuf = node.immediate as u8;
            blocks[usize::from(cbuf)].is_indexed =
                cbuf != COMPILER_CBUF || program.table.is_empty();
        } else if let Some(at) = fixed_address(node) {
            let rows = &mut blocks[usize::from(at.cbuf)].rows;
            let row = usize::from(at.offset / COLUMN_STRIDE);
            rows.resize(rows.len().max(row + 1), Row::default());
            rows[row].note(plan.swizzle(value, at.offset as u8 / 4 % 4).lanes(), node.ty);
        } else if let Some(at) = Block::matrix_at(program, plan, value) {
            let columns = program.operands(value).len() as u8;
            let matrix = Member::new(at.offset.into(), plan[value].shape, columns);
            blocks[usize::from(at.cbuf)].matrices.push(matrix);
        }
    }
}

impl Reads {
    /// Declares members for what [`find_reads`] noted, with the `given` names and types.
    pub(super) fn infer(
        &mut self,
        block: &mut Block,
        cbuf: u8,
        given: &[container::Member],
        identifiers: &mut Identifiers,
    ) {
        block.array = self.is_indexed.then(|| identifiers.name(None, format_args!("c{cbuf}")));
        self.named.clear();
        self.named.extend(given.iter().map(|member| member.offset).zip(0..));
        self.named.sort_unstable();
        block.members.clear();
        given.iter().filter_map(Member::declared).for_each(|member| block.claim(member));
        for columns in [4, 3, 2] {
            for &matrix in self.matrices.iter().filter(|matrix| matrix.columns == columns) {
                self.claim_whole(block, matrix);
            }
        }
        for (offset, row) in (0..).step_by(ROW as usize).zip(&self.rows).filter(|it| it.1.is_read())
        {
            row.vectors(offset).for_each(|vector| self.claim_whole(block, vector));
            for (offset, ty) in (offset..).step_by(4).zip(row.types) {
                ty.into_iter().for_each(|ty| block.cover(offset, ty));
            }
        }
        block.members.retain(|member| {
            let mut rows = member.offset / ROW..member.end().div_ceil(ROW);
            rows.any(|row| self.rows.get(row as usize).is_some_and(Row::is_read))
        });
        for member in &mut block.members {
            let offset = member.offset;
            let named = self.first_named_from(offset).filter(|&(at, _)| at == offset);
            let name = named.map(|(_, place)| given[place].name.as_str());
            member.name = identifiers.name(name, format_args!("c{cbuf}_{offset:x}"));
        }
    }

    fn first_named_from(&self, offset: u32) -> Option<(u32, usize)> {
        self.named.get(self.named.partition_point(|&(at, _)| at < offset)).copied()
    }

    /// Adds `member`, unless it overlaps another, or a name in the middle says that it is not one member.
    fn claim_whole(&self, block: &mut Block, member: Member) {
        if self.first_named_from(member.offset + 1).is_none_or(|(at, _)| at >= member.end()) {
            block.claim(member);
        }
    }
}

impl Block {
    /// Adds `member`, unless it overlaps another.
    fn claim(&mut self, member: Member) {
        let place = self.count_before(member.end());
        if self.members[..place].last().is_none_or(|last| last.end() <= member.offset) {
            self.members.insert(place, member);
        }
    }

    /// Makes sure that a member holds the word at `offset`. A matrix there is given more rows.
    fn cover(&mut self, offset: u32, ty: Type) {
        let count = self.count_before(offset + 1);
        match self.members[..count].last_mut().filter(|last| offset < last.end()) {
            Some(matrix) if matrix.columns > 1 => {
                matrix.shape.lanes = matrix.shape.lanes.max((offset % ROW / 4) as u8 + 1);
            }
            Some(_) => {}
            None => self.members.insert(count, Member::new(offset, Shape::scalar(ty), 1)),
        }
    }
}

impl Row {
    fn is_read(&self) -> bool {
        self.types != [None; 4]
    }

    fn note(&mut self, lanes: &[u8], ty: Type) {
        let mask: u8 = lanes.iter().fold(0, |mask, &lane| mask | 1 << lane);
        lanes.iter().for_each(|&lane| self.types[usize::from(lane)] = Some(ty));
        match mask {
            0b0011 => self.joins[0] = true,
            0b1100 => self.joins[1] = true,
            _ if mask.count_ones() > 1 => {
                self.joins[2] = true;
                self.joins[1] |= mask & 0b1000 != 0;
            }
            _ => {}
        }
    }

    /// The vectors that its swizzles call for, where their lanes agree on a type.
    fn vectors(self, offset: u32) -> impl Iterator<Item = Member> {
        let spans: [Option<(usize, usize)>; 2] = match self.joins {
            [_, reaches_last, true] => [Some((0, 3 + usize::from(reaches_last))), None],
            [low, high, false] => [low.then_some((0, 2)), high.then_some((2, 4))],
        };
        spans.into_iter().flatten().filter_map(move |(start, end)| {
            let mut types = self.types[start..end].iter().flatten();
            let ty = *types.next()?;
            let shape = Shape::vector(ty, (end - start) as u8);
            let vector = Member::new(offset + 4 * start as u32, shape, 1);
            types.all(|&other| other == ty).then_some(vector)
        })
    }
}
