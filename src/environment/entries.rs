//! The entries in the lists of a [`StaticEnvironment`](super::StaticEnvironment).

use super::{ImageFormat, TextureConversion, VertexConversion};
use crate::{Dimension, ScalarType};

/// A run of known words in a constant buffer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct ConstantEntry {
    /// The buffer's number.
    pub cbuf: u8,
    /// The first word's offset in bytes.
    pub offset: u16,
    /// The words.
    pub words: Vec<u32>,
}

/// A texture, and where its handle sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct TextureEntry {
    /// The constant buffer that holds the handle.
    pub cbuf: u8,
    /// The handle's offset in bytes.
    pub offset: u16,
    /// How far the shader moves that word left to make the handle, or right if negative.
    #[cfg_attr(feature = "serde", serde(default))]
    pub shift: i8,
    /// Its shape.
    #[cfg_attr(feature = "serde", serde(default, rename = "dim"))]
    pub dimension: Dimension,
    /// Whether it has layers.
    #[cfg_attr(feature = "serde", serde(default))]
    pub array: bool,
    /// Whether a texel has several samples.
    #[cfg_attr(feature = "serde", serde(default))]
    pub multisample: bool,
    /// The type of a texel's components.
    #[cfg_attr(feature = "serde", serde(default, rename = "type"))]
    pub scalar_type: ScalarType,
    /// The colour target that it is, if reads of it are framebuffer fetches.
    pub render_target: Option<u8>,
    /// Whether the guest's coordinates run from 0 to 1, as they do by default. If not, they count
    /// texels, and the host still binds an ordinary sampler.
    #[cfg_attr(feature = "serde", serde(default = "is_normalized_by_default"))]
    pub normalized: bool,
    /// Texel buffers: its SNORM format, if the host binds it as signed integers of the same width.
    pub snorm_format: Option<ImageFormat>,
}

impl Default for TextureEntry {
    fn default() -> Self {
        Self {
            cbuf: 0,
            offset: 0,
            shift: 0,
            dimension: Dimension::default(),
            array: false,
            multisample: false,
            scalar_type: ScalarType::default(),
            render_target: None,
            normalized: true,
            snorm_format: None,
        }
    }
}

impl TextureEntry {
    pub(super) fn conversion(&self) -> TextureConversion {
        TextureConversion::of(self.normalized, self.snorm_format)
    }
}

#[cfg(feature = "serde")]
fn is_normalized_by_default() -> bool {
    TextureEntry::default().normalized
}

/// A storage image, and where its handle sits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct ImageEntry {
    /// The constant buffer that holds the handle.
    pub cbuf: u8,
    /// The handle's offset in bytes.
    pub offset: u16,
    /// How far the shader moves that word left to make the handle, or right if negative.
    #[cfg_attr(feature = "serde", serde(default))]
    pub shift: i8,
    /// Its shape.
    #[cfg_attr(feature = "serde", serde(default, rename = "dim"))]
    pub dimension: Dimension,
    /// Whether it has layers.
    #[cfg_attr(feature = "serde", serde(default))]
    pub array: bool,
    /// Whether a texel has several samples.
    #[cfg_attr(feature = "serde", serde(default))]
    pub multisample: bool,
    /// Its format, if that is known.
    pub format: Option<ImageFormat>,
}

/// The type of a vertex attribute or a colour target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "stored::Location", into = "stored::Location"))]
#[non_exhaustive]
pub struct LocationEntry {
    /// The attribute's or the target's number.
    pub location: u8,
    /// The type in which the guest sees its components.
    pub scalar_type: ScalarType,
    /// Vertex attributes: what the shader does to it. In JSON this takes the place of the `type`.
    pub conversion: VertexConversion,
    /// Colour targets: whether the shader swaps red and blue.
    pub bgra: bool,
}

impl LocationEntry {
    /// An attribute or a target that needs no conversion.
    pub const fn new(location: u8, scalar_type: ScalarType) -> Self {
        Self { location, scalar_type, conversion: VertexConversion::None, bgra: false }
    }
}

/// A [`LocationEntry`] as it is stored, with one key for its type and its conversion.
#[cfg(feature = "serde")]
mod stored {
    use super::{LocationEntry, ScalarType, VertexConversion};

    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Location {
        location: u8,
        #[serde(rename = "type")]
        format: Format,
        #[serde(default)]
        bgra: bool,
    }

    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Format {
        Float,
        Sint,
        Uint,
        Uscaled,
        Sscaled,
        Disabled,
    }

    impl From<Location> for LocationEntry {
        fn from(Location { location, format, bgra }: Location) -> Self {
            let plain = Self { location, bgra, ..Self::default() };
            match format {
                Format::Float => plain,
                Format::Sint => Self { scalar_type: ScalarType::Sint, ..plain },
                Format::Uint => Self { scalar_type: ScalarType::Uint, ..plain },
                Format::Uscaled => Self { conversion: VertexConversion::Uscaled, ..plain },
                Format::Sscaled => Self { conversion: VertexConversion::Sscaled, ..plain },
                Format::Disabled => Self { conversion: VertexConversion::Disabled, ..plain },
            }
        }
    }

    impl From<LocationEntry> for Location {
        fn from(LocationEntry { location, scalar_type, conversion, bgra }: LocationEntry) -> Self {
            let format = match (conversion, scalar_type) {
                (VertexConversion::None, ScalarType::Float) => Format::Float,
                (VertexConversion::None, ScalarType::Sint) => Format::Sint,
                (VertexConversion::None, ScalarType::Uint) => Format::Uint,
                (VertexConversion::Uscaled, _) => Format::Uscaled,
                (VertexConversion::Sscaled, _) => Format::Sscaled,
                (VertexConversion::Disabled, _) => Format::Disabled,
            };
            Self { location, format, bgra }
        }
    }
}
