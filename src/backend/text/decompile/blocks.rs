//! Infers the members of a uniform block from how the program reads it, and from what names say.

use std::collections::BTreeMap;

use super::identifiers::Identifiers;
use super::products::COLUMN_STRIDE;
use crate::ConstantAddress;
use crate::backend::text::idiom::Idiom;
use crate::backend::text::plan::Plan;
use crate::backend::text::shape::Shape;
use crate::container;
use crate::ir::{Instruction, Node, Program, Type, Value};

const ROW: u32 = COLUMN_STRIDE as u32;

/// A scalar, a vector or a matrix, laid out as `std140` does.
#[derive(Clone)]
pub(in crate::backend::text) struct Member {
    pub offset: u32,
    /// Of the whole, or of one column.
    pub shape: Shape,
    pub columns: u8,
    pub name: String,
}

impl Member {
    fn new(offset: u32, shape: Shape, columns: u8) -> Self {
        Self { offset, shape, columns, name: String::new() }
    }

    /// The member that a name's GLSL type describes, if `std140` can put it at its offset.
    fn declared(member: &container::Member) -> Option<Self> {
        let name: &str = member.glsl_type?;
        let mut sizes = name.bytes().filter(u8::is_ascii_digit).map(|digit: u8| digit - b'0');
        let first: u8 = sizes.next().unwrap_or(1);
        let (ty, lanes, columns) = match name.as_bytes().first()? {
            b'm' => (Type::F32, sizes.next().unwrap_or(first), first),
            b'i' => (Type::I32, first, 1),
            b'u' | b'b' => (Type::U32, first, 1),
            _ => (Type::F32, first, 1),
        };
        let declared: Self = Self::new(member.offset, Shape::vector(ty, lanes), columns);
        (member.offset <= u16::MAX.into() && member.offset.is_multiple_of(declared.alignment()))
            .then_some(declared)
    }

    pub fn alignment(&self) -> u32 {
        if self.columns > 1 { ROW } else { 4 * u32::from(self.shape.lanes).next_power_of_two() }
    }

    pub fn end(&self) -> u32 {
        self.offset
            + if self.columns > 1 {
                ROW * u32::from(self.columns)
            } else {
                4 * u32::from(self.shape.lanes)
            }
    }
}

/// The declaration of one constant buffer.
#[derive(Default)]
pub(in crate::backend::text) struct Block {
    pub name: String,
    /// By offset. Every word that is read at a fixed place is in one.
    members: BTreeMap<u32, Member>,
    /// The name of all of the buffer as an array of rows, if it is indexed.
    pub array: Option<String>,
}

/// What the program reads of one row of a buffer.
#[derive(Clone, Copy, Default)]
struct Row {
    types: [Option<Type>; 4],
    /// Whether a swizzle picks more than one lane of the first half, of the second, and of both.
    joins: [bool; 3],
}

impl Block {
    pub(super) fn infer(
        program: &Program,
        plan: &Plan,
        cbuf: u8,
        given: &[container::Member],
        identifiers: &mut Identifiers,
    ) -> Self {
        let mut block: Self = Self::default();
        let names: BTreeMap<u32, &str> =
            given.iter().rev().map(|member| (member.offset, member.name.as_str())).collect();
        given.iter().filter_map(Member::declared).for_each(|member| _ = block.claim(member));
        let mut rows: BTreeMap<u32, Row> = BTreeMap::new();
        let mut matrices: Vec<Member> = Vec::new();
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            if node.instruction == Instruction::IndexedConstantWord
                && node.immediate == u32::from(cbuf)
            {
                block.array.get_or_insert_with(|| identifiers.unique(format!("c{cbuf}")));
            } else if let Some(at) = fixed_address(node).filter(|at| at.cbuf == cbuf) {
                let row: &mut Row = rows.entry(u32::from(at.offset) / ROW * ROW).or_default();
                row.note(plan.swizzle(value, at.offset as u8 / 4 % 4).lanes(), node.ty);
            } else if let Some(at) =
                Self::matrix_at(program, plan, value).filter(|at| at.cbuf == cbuf)
            {
                let columns: u8 = program.operands(value).len() as u8;
                matrices.push(Member::new(at.offset.into(), plan[value].shape, columns));
            }
        }
        // A name in the middle says that it is not one member.
        let is_whole =
            |member: &Member| names.range(member.offset + 1..member.end()).next().is_none();
        matrices.sort_by_key(|matrix: &Member| std::cmp::Reverse(matrix.columns));
        matrices.into_iter().filter(is_whole).for_each(|matrix| _ = block.claim(matrix));
        for (&offset, row) in &rows {
            row.vectors(offset).filter(is_whole).for_each(|vector| _ = block.claim(vector));
            for (offset, ty) in (offset..).step_by(4).zip(row.types) {
                ty.into_iter().for_each(|ty: Type| block.cover(offset, ty));
            }
        }
        block.members.retain(|_, member| {
            rows.range(member.offset / ROW * ROW..member.end()).next().is_some()
        });
        for member in block.members.values_mut() {
            member.name = match names.get(&member.offset) {
                Some(name) => identifiers.given(name),
                None => identifiers.unique(format!("c{cbuf}_{:x}", member.offset)),
            };
        }
        block
    }

    /// Where the columns of a `matrix` start, if they are consecutive rows of a constant buffer.
    pub fn matrix_at(program: &Program, plan: &Plan, matrix: Value) -> Option<ConstantAddress> {
        let columns: &[Value] = program.operands(matrix);
        Idiom::of(&program[matrix]).filter(|&idiom: &Idiom| idiom == Idiom::Matrix)?;
        let corner: ConstantAddress = fixed_address(&program[columns[0]])?;
        let is_column = |(offset, &column): (u32, &Value)| {
            fixed_address(&program[column])
                .is_some_and(|at| (at.cbuf, u32::from(at.offset)) == (corner.cbuf, offset))
                && plan.swizzle(column, 0).within(plan[column].shape.lanes).is_none()
        };
        (u32::from(corner.offset)..)
            .step_by(ROW as usize)
            .zip(columns)
            .all(is_column)
            .then_some(corner)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    /// The member that holds the byte at `offset`.
    pub fn member_at(&self, offset: u32) -> Option<&Member> {
        let (_, member) = self.members.range(..=offset).next_back()?;
        (offset < member.end()).then_some(member)
    }

    /// Adds `member`, unless it overlaps another.
    fn claim(&mut self, member: Member) -> bool {
        let before: Option<&Member> =
            self.members.range(..member.end()).next_back().map(|(_, last)| last);
        let is_free: bool = before.is_none_or(|last: &Member| last.end() <= member.offset);
        if is_free {
            self.members.insert(member.offset, member);
        }
        is_free
    }

    /// Sees to it that some member has the word at `offset`. A matrix grows rows for that.
    fn cover(&mut self, offset: u32, ty: Type) {
        if !self.claim(Member::new(offset, Shape::scalar(ty), 1))
            && let Some((_, matrix)) = self.members.range_mut(..=offset).next_back()
            && matrix.columns > 1
        {
            matrix.shape.lanes = matrix.shape.lanes.max((offset % ROW / 4) as u8 + 1);
        }
    }
}

impl Row {
    fn note(&mut self, lanes: &[u8], ty: Type) {
        let mask: u8 = lanes.iter().fold(0, |mask: u8, &lane: &u8| mask | 1 << lane);
        lanes.iter().for_each(|&lane: &u8| self.types[usize::from(lane)] = Some(ty));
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
        spans.into_iter().flatten().filter_map(move |(start, end): (usize, usize)| {
            let mut types = self.types[start..end].iter().flatten();
            let ty: Type = *types.next()?;
            let shape: Shape = Shape::vector(ty, (end - start) as u8);
            types
                .all(|&other: &Type| other == ty)
                .then(|| Member::new(offset + 4 * start as u32, shape, 1))
        })
    }
}

fn fixed_address(node: &Node) -> Option<ConstantAddress> {
    (node.instruction == Instruction::ConstantWord).then(|| node.detail())
}
