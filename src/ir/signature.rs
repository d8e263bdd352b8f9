//! The rows that a stage declares so that Direct3D links it with its neighbour.

use super::Builtin;

/// What one side of a stage declares, whether the program uses it or not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Signature {
    /// Every location below this.
    pub locations: u8,
    pub clip_distances: u8,
    /// For each of [`Self::SCALARS`], whether it is there.
    pub scalars: [bool; 4],
}

impl Signature {
    /// What follows the clip distances. The point size is last, since pipeline state may add one
    /// that the next stage is not told of.
    pub const SCALARS: [Builtin; 4] =
        [Builtin::Layer, Builtin::ViewportIndex, Builtin::PrimitiveId, Builtin::PointSize];

    pub fn has(&self, builtin: Builtin) -> bool {
        Self::SCALARS.into_iter().zip(self.scalars).any(|scalar| scalar == (builtin, true))
    }
}
