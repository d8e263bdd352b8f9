//! Finds the scalars, vectors and matrices in a block or a struct, by the swizzles that read them.

use super::{Read, given};
use crate::backend::text::block::{Member, ROW, count_before};
use crate::backend::text::shape::Shape;
use crate::container;
use crate::ir::Type;

/// What is read and what is named in one block or struct.
#[derive(Default)]
pub(super) struct Layout {
    /// Up to the last that is read.
    rows: Vec<Row>,
    /// The offset of each member that has a name, and its place among those given. Sorted.
    named: Vec<(u32, usize)>,
}

/// What the program reads of one row.
#[derive(Clone, Copy, Default)]
struct Row {
    types: [Option<Type>; 4],
    /// Whether a swizzle picks more than one lane of the first half, of the second, and of both.
    joins: [bool; 3],
}

impl Layout {
    /// Adds to `members` until they hold all `reads`. Those and the `given` names come with their
    /// offsets, which are `u32::MAX` for names that belong elsewhere.
    pub fn fill<'r, 'g>(
        &mut self,
        members: &mut Vec<Member>,
        reads: impl Iterator<Item = (u32, &'r Read)> + Clone,
        given: impl Iterator<Item = (u32, &'g container::Member)>,
    ) {
        self.named.clear();
        for (place, (offset, member)) in given.enumerate().filter(|(_, it)| it.0 != u32::MAX) {
            self.named.push((offset, place));
            given::plain(member.glsl_type, offset)
                .into_iter()
                .for_each(|it| _ = claim(members, it));
        }
        self.named.sort_unstable();
        self.rows.clear();
        for (offset, read) in reads.clone().filter(|(_, read)| read.columns == 1) {
            let row = (offset / ROW) as usize;
            self.rows.resize(self.rows.len().max(row + 1), Row::default());
            self.rows[row].note(read.lanes.lanes(), read.ty);
        }
        for columns in [4, 3, 2] {
            for (offset, read) in reads.clone().filter(|(_, read)| read.columns == columns) {
                let column = Shape::vector(read.ty, read.lanes.count());
                self.claim_whole(members, Member::new(offset, column, columns));
            }
        }
        for (offset, row) in (0..).step_by(ROW as usize).zip(&self.rows).filter(|it| it.1.is_read())
        {
            row.vectors(offset).for_each(|vector| self.claim_whole(members, vector));
            for (offset, ty) in (offset..).step_by(4).zip(row.types) {
                ty.into_iter().for_each(|ty| cover(members, offset, ty));
            }
        }
    }

    pub fn has_names(&self) -> bool {
        !self.named.is_empty()
    }

    /// The place among the given members of the first at `offset`.
    pub fn named_at(&self, offset: u32) -> Option<usize> {
        self.first_named_from(offset).filter(|&(at, _)| at == offset).map(|(_, place)| place)
    }

    /// Whether anything is read in a row that `member` has a part of.
    pub fn reads_beside(&self, member: &Member) -> bool {
        let mut rows = member.offset / ROW..member.end().div_ceil(ROW);
        rows.any(|row| self.rows.get(row as usize).is_some_and(Row::is_read))
    }

    fn first_named_from(&self, offset: u32) -> Option<(u32, usize)> {
        self.named.get(self.named.partition_point(|&(at, _)| at < offset)).copied()
    }

    /// Adds `member`, unless it overlaps another, or a name in the middle says that it is not one member.
    fn claim_whole(&self, members: &mut Vec<Member>, member: Member) {
        if self.first_named_from(member.offset + 1).is_none_or(|(at, _)| at >= member.end()) {
            claim(members, member);
        }
    }
}

/// Adds `member` and says so, unless it overlaps another.
pub(super) fn claim(members: &mut Vec<Member>, member: Member) -> bool {
    let place = count_before(members, member.end());
    let is_free = members[..place].last().is_none_or(|last| last.end() <= member.offset);
    if is_free {
        members.insert(place, member);
    }
    is_free
}

/// Makes sure that a member holds the word at `offset`. One with rows to itself is given more lanes.
fn cover(members: &mut Vec<Member>, offset: u32, ty: Type) {
    let count = count_before(members, offset + 1);
    match members[..count].last_mut().filter(|last| offset < last.end()) {
        Some(wide) if wide.has_rows() => {
            wide.shape.lanes = wide.shape.lanes.max((offset % ROW / 4) as u8 + 1);
        }
        Some(_) => {}
        None => members.insert(count, Member::new(offset, Shape::scalar(ty), 1)),
    }
}

/// The vector or the matrix that `fields` are, as its column and their number, if they are no struct.
pub(super) fn as_one(fields: &[Member], stride: u32) -> Option<(Shape, u8)> {
    let (first, rows) = (fields.first()?, stride / ROW);
    let lanes = |field: &Member| (field.offset % ROW / 4) as u8 + field.shape.lanes;
    let column = Shape::vector(first.shape.ty, fields.iter().map(lanes).max()?);
    let is_alone = u32::from(first.columns) == rows && first.offset < ROW;
    // Three short vectors are more often a struct.
    let is_column = |field: &Member| {
        field.shape.ty == Type::F32 && field.shape.lanes >= if rows == 4 { 3 } else { 4 }
    };
    let columns: u32 = fields.iter().map(|field| u32::from(field.columns)).sum();
    let is_matrix = matches!(rows, 3 | 4) && columns == rows && fields.iter().all(is_column);
    let is_one_type = fields.iter().all(|field| field.shape.ty == column.ty);
    (is_alone && is_one_type || is_matrix).then_some((column, rows as u8))
}

/// What must stand between `end` and `next`, since a struct's fields cannot be given offsets.
pub(super) fn fillers(end: u32, next: &Member) -> impl Iterator<Item = Member> + use<> {
    let (start, row) = (end.next_multiple_of(ROW), next.offset / ROW * ROW);
    let count = row.saturating_sub(start) / ROW;
    let rows = Member::new(start, Shape::vector(Type::F32, 4), 1);
    let rows = if count > 1 { Member { count, stride: ROW, ..rows } } else { rows };
    // In a new row, a scalar would otherwise move up into the row before.
    let is_placed = end.next_multiple_of(next.alignment()) == next.offset;
    let first_word = if is_placed {
        next.offset
    } else if count > 0 {
        row
    } else {
        end
    };
    let word = |offset| Member::new(offset, Shape::scalar(Type::F32), 1);
    (count > 0).then_some(rows).into_iter().chain((first_word..next.offset).step_by(4).map(word))
}

impl Row {
    fn is_read(&self) -> bool {
        self.types != [None; 4]
    }

    fn note(&mut self, lanes: &[u8], ty: Type) {
        let mask: u8 = lanes.iter().fold(0, |mask, &lane| mask | 1 << lane);
        for &lane in lanes {
            // An integer keeps any bits, where a float may not.
            let known = &mut self.types[usize::from(lane)];
            *known = known.filter(|&known| known != Type::F32).or(Some(ty));
        }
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
