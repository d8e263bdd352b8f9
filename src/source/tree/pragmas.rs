//! What `#pragma sasslift` says: things that a binary has, and that GLSL has no words for.

use super::{GlobalId, Position};

/// The driver whose conventions the text follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DriverName {
    Deko3d,
    Nvn,
}

/// Which targets a fragment shader's colours go to, where that is not one for each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colors {
    /// It writes none.
    None,
    /// Its only one goes to every target.
    OneForAll,
}

/// How often a fragment shader runs, whatever it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rate {
    PerPixel,
    PerSample,
}

/// A word of a constant buffer, moved left by `shift`, or right if that is negative, and masked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub cbuf: u8,
    pub offset: u16,
    pub shift: i8,
    pub mask: u32,
}

/// Where the guest has something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// A whole constant buffer.
    Buffer(u8),
    /// A pointer or a handle. A handle may be the OR of a second field and of fixed bits too.
    Words { first: Field, second: Option<Field>, literal: u32 },
    /// The attribute at this address.
    Attribute(u16),
}

impl Site {
    /// Whether it is a handle that is more than one whole word.
    pub(crate) fn is_composed(self) -> bool {
        matches!(self, Self::Words { first, second, literal }
            if second.is_some() || (first.shift, first.mask, literal) != (0, u32::MAX, 0))
    }
}

/// A global that an `at` has placed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub global: GlobalId,
    pub site: Site,
    /// The pragma's own.
    pub position: Position,
}

/// All that one source's pragmas say.
#[derive(Debug, Default)]
pub(crate) struct Pragmas {
    pub driver: Option<DriverName>,
    pub colors: Option<Colors>,
    pub rate: Option<Rate>,
    /// In order of global.
    pub placements: Vec<Placement>,
}

impl Pragmas {
    pub(crate) fn clear(&mut self) {
        (self.driver, self.colors, self.rate) = (None, None, None);
        self.placements.clear();
    }

    pub(crate) fn placement(&self, global: GlobalId) -> Option<&Placement> {
        let found = self.placements.binary_search_by_key(&global.0, |it| it.global.0);
        found.ok().map(|index| &self.placements[index])
    }
}
