//! What a source declares for its host to see. It is flat, so that its memory is reused.

#![cfg_attr(not(feature = "source"), allow(dead_code, reason = "only source declares anything"))]

use std::fmt::{Display, Write};
use std::ops::Range;

use crate::{ConstantAddress, ScalarType};

/// Bytes in a row of a uniform block.
pub(crate) const ROW_BYTES: u32 = 16;

/// A place in [`Declarations::text`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Text(u32, u32);

/// What sort of resource is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeclaredKind {
    UniformBlock,
    /// The block that holds the uniforms which are in none.
    LooseUniforms,
    PushConstants,
    StorageBlock,
    /// The atomic counters of one binding.
    Counters,
    /// A texture with its sampler.
    Combined,
    /// A texture without one.
    Texture,
    Sampler,
    Image,
    Attachment,
}

/// A resource, or an array of them.
#[derive(Clone, Debug)]
pub(crate) struct DeclaredResource {
    pub kind: DeclaredKind,
    /// A block's own name, or else the variable's.
    pub name: Text,
    /// A block's instance name, which may be empty.
    pub instance: Text,
    pub glsl_type: Text,
    /// That of the first element. Each next one is `stride` bytes on, or in the next constant buffer.
    pub address: ConstantAddress,
    pub stride: u16,
    pub count: u32,
    pub set: Option<u32>,
    pub binding: Option<u32>,
    /// Whether any function names it. Only such a block has its members listed.
    pub is_used: bool,
    /// Bytes in a block, without its open array.
    pub size: u32,
    pub members: Range<usize>,
}

/// A member of a block, or of a struct in one. The members of its own struct follow it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DeclaredMember {
    pub name: Text,
    pub glsl_type: Text,
    /// From the start of the block. In an array of structs, it is the first element's.
    pub offset: u32,
    pub size: u32,
    pub array_stride: Option<u32>,
    pub matrix_stride: Option<u32>,
    pub is_row_major: bool,
    pub location: Option<u32>,
    /// What its words hold. It is `Uint` for a mixture, and for what has no other.
    pub words: ScalarType,
    /// The member that it is in.
    pub parent: Option<usize>,
    /// How many members are in it, at any depth.
    pub descendants: usize,
}

/// An input or an output, or a member of a block of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DeclaredVariable {
    pub name: Text,
    pub glsl_type: Text,
    pub is_output: bool,
    pub per_patch: bool,
    pub location: u32,
    pub component: u8,
    /// The second source of blending has 1.
    pub index: u32,
    /// How many it takes.
    pub locations: u32,
}

/// All that one source declares. A binary declares nothing.
#[derive(Debug, Default)]
pub(crate) struct Declarations {
    pub resources: Vec<DeclaredResource>,
    pub members: Vec<DeclaredMember>,
    pub variables: Vec<DeclaredVariable>,
    /// What the loose uniforms hold at first, if any has an initializer.
    pub initial_words: Vec<u32>,
    text: String,
}

impl Declarations {
    pub fn clear(&mut self) {
        self.resources.clear();
        self.members.clear();
        self.variables.clear();
        self.initial_words.clear();
        self.text.clear();
    }

    pub fn store(&mut self, text: impl Display) -> Text {
        let start = self.text.len() as u32;
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{text}");
        Text(start, self.text.len() as u32)
    }

    pub fn get(&self, Text(start, end): Text) -> &str {
        &self.text[start as usize..end as usize]
    }

    /// The places of those among `members` that are in no other.
    pub fn outermost(&self, members: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let within = move |place: usize| Some(place).filter(|place| *place < members.end);
        std::iter::successors(within(members.start), move |&place| within(self.inside(place).end))
    }

    /// The members in the one at `place`.
    pub fn inside(&self, place: usize) -> Range<usize> {
        place + 1..place + 1 + self.members[place].descendants
    }
}

impl DeclaredResource {
    /// Whether the guest has it in a constant buffer.
    pub fn is_constant(&self) -> bool {
        use DeclaredKind::*;
        matches!(self.kind, UniformBlock | LooseUniforms | PushConstants)
    }

    /// Which of its elements is at `address`.
    pub fn element_at(&self, address: ConstantAddress) -> Option<u32> {
        let element = if self.is_constant() {
            address.cbuf.checked_sub(self.address.cbuf)?.into()
        } else {
            let distance = address.offset.checked_sub(self.address.offset)?;
            distance.checked_div(self.stride).filter(|_| address.cbuf == self.address.cbuf)?.into()
        };
        Some(element).filter(|&element| element < self.count)
    }
}
