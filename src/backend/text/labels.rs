//! What the caller says about a module's text, in place of what the printer would make up.

use super::block::{Block, Member, Path, Place, member_at};
use super::identifiers::{Identifier, Identifiers};
use crate::ir::memory::Space;
use crate::ir::{ResourceId, Type, Value};
use crate::model::driver::COMPILER_CBUF;

/// The names of what the host sees, in any language.
#[derive(Default)]
pub(in crate::backend) struct Names {
    /// Holds the text of these names, and of those in the [`Labels`].
    pub identifiers: Identifiers,
    /// By slot, for those that have a name other than the usual.
    pub inputs: Vec<Option<Identifier>>,
    pub outputs: Vec<Option<Identifier>>,
    /// The variable of each, or in decompiled code a uniform block's own name.
    pub descriptors: Vec<Identifier>,
    /// Source has these too. By descriptor: a block's own name, or a sampler's that is declared apart.
    pub companions: Vec<Option<Identifier>>,
    /// One for each of the declared fields.
    pub fields: Vec<Identifier>,
    /// Whether each is written between marks.
    pub is_marked: bool,
}

/// A texture and a sampler that the source bound apart. Other descriptors may share either.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Pair {
    pub sampler: Identifier,
    pub sampler_binding: u32,
    pub declares_texture: bool,
    pub declares_sampler: bool,
}

/// An array of a block.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::backend) enum Home {
    /// The member at this offset.
    Member(u32),
    View,
}

/// How GLSL for a human reader declares things.
#[derive(Default)]
pub(in crate::backend) struct Labels {
    /// For each value that declares a variable or a function.
    pub variables: Vec<Identifier>,
    /// By descriptor.
    pub pairs: Vec<Option<Pair>>,
    /// The places of the descriptors, in the order of their declarations.
    pub order: Vec<usize>,
    /// By constant buffer.
    pub blocks: Vec<Block>,
    /// For each indexed read of a constant buffer, its array.
    pub homes: Vec<Home>,
    /// The compiler's constants, if they are written out.
    pub table: Option<Member>,
    /// Comments, to follow the extensions.
    pub preface: String,
    /// The type of the words of each memory that all of its accesses agree on.
    pub elements: Vec<((Space, ResourceId), Type)>,
}

impl Labels {
    /// The array for those indices into a buffer that may reach anywhere.
    pub fn view(&self, cbuf: u8) -> Option<&Member> {
        let table = self.table.as_ref().filter(|_| cbuf == COMPILER_CBUF);
        table.or(self.blocks[usize::from(cbuf)].view.as_ref())
    }

    /// The way to the word at `place`, which is in a row that `read` reads.
    pub fn path(&self, read: Value, place: Place) -> Option<Path<'_>> {
        let block = &self.blocks[usize::from(place.cbuf)];
        let member = match self.homes[read.index()] {
            _ if place.stride == 0 => member_at(&block.members, place.offset as u32),
            Home::Member(offset) => member_at(&block.members, offset),
            Home::View => self.view(place.cbuf),
        };
        block.path(member?, place.offset)
    }

    /// The type that a memory is declared to hold.
    pub fn element(&self, space: Space, resource: ResourceId) -> Type {
        let found = self.elements.iter().find(|(memory, _)| *memory == (space, resource));
        found.map_or(Type::U32, |&(_, ty)| ty)
    }
}
