//! A constant buffer that is declared with members.

use std::ops::Range;

use super::identifiers::Identifier;
use super::idiom::Idiom;
use super::plan::Plan;
use super::shape::Shape;
use crate::ConstantAddress;
use crate::ir::immediates::Immediate;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};
use crate::model::declarations::ROW_BYTES;

/// Bytes in a row of a buffer.
pub(in crate::backend) const ROW: u32 = ROW_BYTES;

/// Where a word of a constant buffer is: `index * stride + offset` bytes from its start.
///
/// Decompiled code reads one with an index by an `indexed_constant_word` that has the rest in its
/// immediate. Where that has only the buffer, the operand counts words, and there is no such place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::backend) struct Place {
    pub cbuf: u8,
    /// A whole number of rows. It is zero, and the index `NONE`, if the place is fixed.
    pub stride: u32,
    pub index: Value,
    pub offset: i32,
}

impl Place {
    const CBUF_BITS: u32 = 5;
    /// The offset in words has the immediate's high half, and the stride in rows what is left.
    const OFFSET_SHIFT: u32 = 16;

    #[inline]
    pub fn of(node: &Node) -> Option<Self> {
        if let Some(ConstantAddress { cbuf, offset }) = node.detail_if(Instruction::ConstantWord) {
            return Some(Self { cbuf, stride: 0, index: Value::NONE, offset: offset.into() });
        }
        let rows = u32::from(node.immediate as u16) >> Self::CBUF_BITS;
        (node.instruction == Instruction::IndexedConstantWord && rows > 0).then(|| Self {
            cbuf: (node.immediate % (1 << Self::CBUF_BITS)) as u8,
            stride: rows * ROW,
            index: node.inline[0],
            offset: 4 * (node.immediate.cast_signed() >> Self::OFFSET_SHIFT),
        })
    }

    /// The node that reads it, without its operand. Parts that do not fit are cut short.
    pub fn node(self, ty: Type) -> Node {
        let Self { cbuf, stride, offset, .. } = self;
        if stride == 0 {
            let address = ConstantAddress { cbuf, offset: offset as u16 };
            return Node::new(Instruction::ConstantWord, ty, address.pack());
        }
        let low = ((stride / ROW) << Self::CBUF_BITS) as u16 | u16::from(cbuf);
        let immediate = (offset / 4).cast_unsigned() << Self::OFFSET_SHIFT | u32::from(low);
        Node::new(Instruction::IndexedConstantWord, ty, immediate)
    }

    /// That of the first word in its row.
    pub fn row(self) -> Self {
        Self { offset: self.offset & !(ROW as i32 - 1), ..self }
    }

    pub fn lane(self) -> u8 {
        (self.offset - self.row().offset) as u8 / 4
    }

    /// What is equal for equal indices, though each use of a name or a lane has a node of its own.
    pub fn index_key(self, program: &Program) -> (u32, u32, Value) {
        let Node { instruction, immediate, inline: [whole, ..], .. } = program[self.index];
        match instruction == Instruction::Extract || instruction.effect() == Effect::Operand {
            true => (instruction as u32, immediate, whole),
            false => (u32::MAX, 0, self.index),
        }
    }

    /// Where the columns of a `matrix` start, if they are consecutive rows of a constant buffer.
    #[inline]
    pub fn of_matrix(program: &Program, plan: &Plan, matrix: Value) -> Option<Self> {
        Idiom::of(&program[matrix]).filter(|&idiom| idiom == Idiom::Matrix)?;
        let columns = program.operands(matrix);
        let corner = Self::of(&program[columns[0]])?;
        let is_column = |(offset, &column): (i32, &Value)| {
            Self::of(&program[column]).is_some_and(|at| {
                at == Self { index: at.index, offset, ..corner }
                    && at.index_key(program) == corner.index_key(program)
                    && plan.swizzle(column, at.lane()).within(plan[column].shape.lanes).is_none()
            })
        };
        (corner.offset..).step_by(ROW as usize).zip(columns).all(is_column).then_some(corner)
    }
}

/// A scalar, a vector, a matrix or a struct, or an array of one of those, laid out as `std140` does.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Member {
    pub offset: u32,
    /// Of the whole, or of one column.
    pub shape: Shape,
    pub columns: u8,
    /// An array's length, or zero.
    pub count: u32,
    /// The bytes in a struct or in an array's element, or else zero.
    pub stride: u32,
    pub structure: Option<Structure>,
    pub name: Identifier,
}

/// A struct type. Its fields are no structs.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Structure {
    pub name: Identifier,
    /// Where its block has its fields.
    pub first: usize,
    pub end: usize,
}

impl Structure {
    pub fn fields(self) -> Range<usize> {
        self.first..self.end
    }
}

impl Member {
    pub fn new(offset: u32, shape: Shape, columns: u8) -> Self {
        let name = Identifier::default();
        Self { offset, shape, columns, count: 0, stride: 0, structure: None, name }
    }

    /// Whether it has whole rows to itself.
    pub fn has_rows(&self) -> bool {
        self.columns > 1 || self.stride > 0
    }

    pub fn alignment(&self) -> u32 {
        if self.has_rows() { ROW } else { 4 * u32::from(self.shape.lanes).next_power_of_two() }
    }

    pub fn end(&self) -> u32 {
        self.offset
            + match (self.stride, self.columns) {
                (0, 1) => 4 * u32::from(self.shape.lanes),
                (0, columns) => ROW * u32::from(columns),
                (stride, _) => stride * self.count.max(1),
            }
    }

    /// The element that has the byte at `offset`, and the byte's place in that.
    pub fn element_at(&self, offset: i32) -> (i32, u32) {
        let (within, stride) = (offset - self.offset as i32, self.stride as i32);
        match stride {
            0 => (0, within as u32),
            _ => (within.div_euclid(stride), within.rem_euclid(stride) as u32),
        }
    }
}

/// How many of `members`, which are in order, start before `offset`.
pub(in crate::backend) fn count_before(members: &[Member], offset: u32) -> usize {
    members.partition_point(|member| member.offset < offset)
}

/// The one of `members` that holds the byte at `offset`.
pub(in crate::backend) fn member_at(members: &[Member], offset: u32) -> Option<&Member> {
    members[..count_before(members, offset + 1)].last().filter(|last| offset < last.end())
}

/// The declaration of one constant buffer.
#[derive(Default)]
pub(in crate::backend) struct Block {
    /// By offset. Every word that is read at a fixed place is in one.
    pub members: Vec<Member>,
    /// An array for the indices that may reach anywhere. It overlaps the members, and so is in a
    /// second block on the same binding.
    pub view: Option<Member>,
    /// Those of all its structs.
    pub fields: Vec<Member>,
}

/// The way from a block to the scalar, vector or matrix that holds a word.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Path<'b> {
    /// A member, and the element of it if the index is zero.
    pub member: (&'b Member, i32),
    /// The same inside a struct.
    pub field: Option<(&'b Member, i32)>,
    /// The word's offset in the last of these.
    pub within: u32,
}

impl<'b> Path<'b> {
    pub fn leaf(&self) -> &'b Member {
        self.field.unwrap_or(self.member).0
    }
}

impl Block {
    /// The way to the word at `offset`, by way of `member`.
    pub fn path<'b>(&'b self, member: &'b Member, offset: i32) -> Option<Path<'b>> {
        let (element, within) = member.element_at(offset);
        let Some(structure) = member.structure else {
            return Some(Path { member: (member, element), field: None, within });
        };
        let field = member_at(&self.fields[structure.fields()], within)?;
        let (inner, within) = field.element_at(within as i32);
        Some(Path { member: (member, element), field: Some((field, inner)), within })
    }
}
