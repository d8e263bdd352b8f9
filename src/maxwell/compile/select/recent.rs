//! Addresses and the like that were lately worked out, which have no node of their own to stand for.

use super::super::machine::Word;
use super::super::machine::encode::SampleLocation;
use super::Selector;
use crate::ir::{ResourceId, Value};

/// Something that instructions need in registers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Derived {
    /// An index plus a constant, shifted left.
    Bytes(Value, u32, u32),
    /// The same added to the pointer of a buffer, or of this element of an array of them.
    Address(ResourceId, Value, Value, u32, u32),
    /// What a fragment's inputs are multiplied by, here or at this packed offset.
    W(SampleLocation, Word),
    /// An offset from the pixel's centre, packed for IPA.
    Offset(Value, Value),
    /// The handle of an input's vertex, and of an output's.
    InputVertex(Value),
    OutputVertex(Value),
    /// The number of the primitive's first vertex in its batch.
    FirstVertex,
    YDirection,
}

/// The latest few, most recent first. A bound keeps the search short, and registers free.
#[derive(Clone, Copy, Default)]
pub(super) struct Recent([Option<(Derived, Word)>; 8]);

impl Selector<'_> {
    /// `what`, from this scope's recent ones or else from `make`.
    pub(super) fn derive(&mut self, what: Derived, make: impl FnOnce(&mut Self) -> Word) -> Word {
        let is_it = |entry: &Option<(Derived, Word)>| entry.is_some_and(|(known, _)| known == what);
        let found = self.recent.0.iter().position(is_it);
        let word = match found.and_then(|place| self.recent.0[place]) {
            Some((_, word)) => word,
            None => make(self),
        };
        let entries = &mut self.recent.0;
        let end = found.unwrap_or(entries.len() - 1);
        entries[..=end].rotate_right(1);
        entries[0] = Some((what, word));
        word
    }
}
