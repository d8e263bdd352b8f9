//! What a translation assumed, because only the caller can know it and did not say.

use crate::ConstantAddress;

/// A fact that only the caller can know, which a translation had to assume. The rest of the
/// [`Reflection`](crate::Reflection) shows what it assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Guess {
    /// The type of a texture.
    Texture(ConstantAddress),
}
