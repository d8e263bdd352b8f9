//! The members with which a source's uniform block is declared.
//!
//! Every target can say scalars, vectors and arrays of 16-byte rows at `std140`'s offsets. So a struct
//! is spelled out, and a matrix or an array is rows. A block that those cannot cover is all rows.

use std::fmt;
use std::ops::Range;

use super::Declared;
use crate::backend::usage::Usage;
use crate::ir::{Instruction, Node, Program};
use crate::model::declarations::{Declarations, DeclaredMember, ROW_BYTES};
use crate::{ConstantAddress, Resource, ScalarType};

/// Well below SPIR-V's limit on a struct's members.
const MOST_FIELDS: usize = 4096;
/// A member that is packed more tightly is split into words, if it has no more than these.
const MOST_SPLIT: u32 = 16;

/// One member of a block in the output.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// The declared member that it stands for. None if it is all of the block.
    pub member: Option<usize>,
    /// Which word of that it is, if that was split.
    word: Option<u32>,
    pub offset: u32,
    pub ty: ScalarType,
    pub lanes: u8,
    /// If it is an array of vectors of four, its length.
    pub rows: Option<u32>,
}

impl Field {
    pub fn end(&self) -> u32 {
        self.offset + 4 * u32::from(self.lanes) * self.rows.unwrap_or(1)
    }

    pub fn alignment(&self) -> u32 {
        4 * u32::from(self.lanes).next_power_of_two()
    }
}

/// The constant buffer that a node reads, and the bytes of it that it may.
fn reach(program: &Program, node: &Node) -> Option<(u8, Range<u32>)> {
    match node.instruction {
        Instruction::ConstantWord => {
            let ConstantAddress { cbuf, offset } = node.detail();
            Some((cbuf, offset.into()..u32::from(offset) + 4))
        }
        Instruction::IndexedConstantWord => {
            let (first, last) = program.bounds(node.inline[0]);
            Some((
                node.immediate as u8,
                first.saturating_mul(4)..last.saturating_add(1).saturating_mul(4),
            ))
        }
        _ => None,
    }
}

impl Declared {
    pub(super) fn choose_fields(&mut self, descriptors: &[Resource], program: &Program) {
        self.fields.clear();
        // Constant buffers come first.
        let blocks = &descriptors[..descriptors.partition_point(|it| it.used_bytes.is_some())];
        for place in 0..blocks.len() {
            let Some(origin) = self.links[place].origin else { continue };
            let start = self.fields.len();
            if origin.owner == place {
                let members = self.source.resources[origin.declared].members.clone();
                let is_listed = list(&self.source, members, &mut self.fields).is_some();
                if !is_listed || self.fields.len() - start > MOST_FIELDS {
                    self.fields.truncate(start);
                }
                self.fields[start..].sort_unstable_by_key(|field| field.offset);
                self.links[place].fields = start..self.fields.len();
            }
        }
        for node in program.nodes() {
            let Some((cbuf, bytes)) = reach(program, node) else { continue };
            let Some(place) = blocks.iter().position(|block| block.cbuf == cbuf) else { continue };
            let Some(origin) = self.links[place].origin else { continue };
            let is_fixed = node.instruction == Instruction::ConstantWord;
            let holds =
                |field: &Field| bytes.end <= field.end() && (is_fixed || field.rows.is_some());
            if !self.field_at(origin.owner, bytes.start).is_some_and(|(_, field)| holds(field)) {
                self.links[origin.owner].fields = 0..0;
            }
        }
        for place in 0..blocks.len() {
            let Some(origin) = self.links[place].origin else { continue };
            if self.links[origin.owner].fields.is_empty() {
                let shares = |(link, _): &(&super::Link, _)| {
                    link.origin.is_some_and(|it| it.owner == origin.owner)
                };
                let ends = self
                    .links
                    .iter()
                    .zip(blocks)
                    .filter(shares)
                    .filter_map(|(_, block)| block.used_bytes.clone());
                let size = ends.fold(self.source.resources[origin.declared].size, |size, used| {
                    size.max(used.end)
                });
                let rows = Some(size.div_ceil(ROW_BYTES));
                self.links[origin.owner].fields = self.fields.len()..self.fields.len() + 1;
                self.fields.push(Field {
                    member: None,
                    word: None,
                    offset: 0,
                    ty: ScalarType::Uint,
                    lanes: 4,
                    rows,
                });
            }
            self.links[place].fields = self.links[origin.owner].fields.clone();
        }
    }

    /// The last field of a descriptor that starts at or before `offset`, and its number in the block.
    fn field_at(&self, place: usize, offset: u32) -> Option<(usize, &Field)> {
        let fields = &self.fields[self.links[place].fields.clone()];
        let number = fields.partition_point(|field| field.offset <= offset).checked_sub(1)?;
        Some((number, &fields[number]))
    }
}

/// Adds fields for `members`, unless one has none.
fn list(source: &Declarations, members: Range<usize>, fields: &mut Vec<Field>) -> Option<()> {
    for place in source.outermost(members) {
        let DeclaredMember {
            offset,
            size,
            words: ty,
            descendants,
            array_stride,
            matrix_stride,
            ..
        } = source.members[place];
        let is_vector = array_stride.or(matrix_stride).is_none() && size <= ROW_BYTES;
        let (lanes, rows) =
            if is_vector { (size as u8 / 4, None) } else { (4, Some(size / ROW_BYTES)) };
        let field = Field { member: Some(place), word: None, offset, ty, lanes, rows };
        if descendants > 0 && array_stride.is_none() {
            list(source, source.inside(place), fields)?;
        } else if size > 0
            && offset.is_multiple_of(field.alignment())
            && field.end() == offset + size
        {
            fields.push(field);
        } else {
            (size <= 4 * MOST_SPLIT).then_some(())?;
            let word = |word| Field {
                word: Some(word),
                offset: offset + 4 * word,
                lanes: 1,
                rows: None,
                ..field
            };
            fields.extend((0..size / 4).map(word));
        }
    }
    Some(())
}

/// What a read of a constant buffer finds, where source declares that.
pub(crate) struct Found<'a> {
    /// The descriptor's place.
    pub place: usize,
    /// The field's place in its block.
    pub number: usize,
    pub field: &'a Field,
}

impl Usage {
    /// The fields of the descriptor at `place`. Only a source's uniform block has any.
    #[inline]
    pub fn fields(&self, place: usize) -> &[Field] {
        self.link(place).map_or(&[], |link| &self.declared.fields[link.fields.clone()])
    }

    /// The field that `node` reads.
    #[inline]
    pub fn field_read(&self, program: &Program, node: &Node) -> Option<Found<'_>> {
        self.declared.is_present.then_some(())?;
        let (cbuf, bytes) = reach(program, node)?;
        let is_read = |block: &Resource| block.used_bytes.is_some() && block.cbuf == cbuf;
        let place = self.descriptors.iter().position(is_read)?;
        let (number, field) = self.declared.field_at(place, bytes.start)?;
        Some(Found { place, number, field })
    }
}

/// The name of a field: its member's, after those of the structs around it.
pub(crate) struct FieldName<'a>(pub &'a Declarations, pub Field);

impl fmt::Display for FieldName<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(source, field) = *self;
        let Some(member) = field.member.map(|place| &source.members[place]) else {
            return out.write_str("rows");
        };
        if member.parent.is_some() {
            write!(out, "{}_", Self(source, Field { member: member.parent, word: None, ..field }))?;
        }
        out.write_str(source.get(member.name))?;
        field.word.map_or(Ok(()), |word| write!(out, "_{word}"))
    }
}
