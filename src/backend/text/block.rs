//! A constant buffer that is declared with members.

use super::identifiers::Identifier;
use super::idiom::Idiom;
use super::plan::Plan;
use super::shape::Shape;
use crate::ConstantAddress;
use crate::ir::{Instruction, Node, Program, Value};

/// Bytes in a row of a buffer.
pub(in crate::backend) const ROW: u32 = 16;

/// A scalar, a vector or a matrix, laid out as `std140` does.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Member {
    pub offset: u32,
    /// Of the whole, or of one column.
    pub shape: Shape,
    pub columns: u8,
    pub name: Identifier,
}

impl Member {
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
pub(in crate::backend) struct Block {
    /// By offset. Every word that is read at a fixed place is in one.
    pub members: Vec<Member>,
    /// The name of all of the buffer as an array of rows, if it is indexed.
    pub array: Option<Identifier>,
}

impl Block {
    /// Where the columns of a `matrix` start, if they are consecutive rows of a constant buffer.
    #[inline]
    pub fn matrix_at(program: &Program, plan: &Plan, matrix: Value) -> Option<ConstantAddress> {
        Idiom::of(&program[matrix]).filter(|&idiom| idiom == Idiom::Matrix)?;
        let columns = program.operands(matrix);
        let corner = fixed_address(&program[columns[0]])?;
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

    /// How many members start before `offset`.
    pub fn count_before(&self, offset: u32) -> usize {
        self.members.partition_point(|member| member.offset < offset)
    }

    /// The member that holds the byte at `offset`.
    pub fn member_at(&self, offset: u32) -> Option<&Member> {
        self.members[..self.count_before(offset + 1)].last().filter(|last| offset < last.end())
    }
}

pub(in crate::backend) fn fixed_address(node: &Node) -> Option<ConstantAddress> {
    (node.instruction == Instruction::ConstantWord).then(|| node.detail())
}
