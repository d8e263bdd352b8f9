//! The conversions that a shader makes for formats and samplers that the host lacks.

use super::image_format::ImageFormat;

/// What the shader does for a texture, in place of the guest's sampler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TextureConversion {
    /// Nothing.
    #[default]
    None,
    /// The guest's coordinates count texels, and the host binds an ordinary sampler.
    Unnormalized,
    /// A texel buffer in this SNORM format, which the host binds as signed integers of the same width.
    Snorm(ImageFormat),
}

impl TextureConversion {
    /// A texel buffer has no coordinates to normalize, so its format comes first.
    pub(crate) fn of(is_normalized: bool, snorm_format: Option<ImageFormat>) -> Self {
        match snorm_format {
            Some(format) => Self::Snorm(format),
            None if is_normalized => Self::None,
            None => Self::Unnormalized,
        }
    }
}

/// What the shader does for a vertex attribute, in place of the guest's vertex fetch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VertexConversion {
    /// Nothing.
    #[default]
    None,
    /// The host binds unsigned integers, and the guest reads them as floats.
    Uscaled,
    /// The host binds signed integers, and the guest reads them as floats.
    Sscaled,
    /// The host binds nothing, and the guest reads (0, 0, 0, 1).
    Disabled,
}

/// The [`VertexConversion`] of each attribute, as a bit for each location. Of several bits for one
/// location, the first field's counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct VertexConversions {
    /// [`VertexConversion::Disabled`]
    pub disabled: u32,
    /// [`VertexConversion::Uscaled`]
    pub uscaled: u32,
    /// [`VertexConversion::Sscaled`]
    pub sscaled: u32,
}

impl VertexConversions {
    /// The same for these locations, and no conversion for the others.
    #[must_use]
    pub fn within(self, locations: u32) -> Self {
        let [disabled, uscaled, sscaled] =
            [self.disabled, self.uscaled, self.sscaled].map(|mask| mask & locations);
        Self { disabled, uscaled, sscaled }
    }

    pub(crate) fn at(self, location: u8) -> VertexConversion {
        match self.within(1_u32.unbounded_shl(location.into())) {
            Self { disabled: 1.., .. } => VertexConversion::Disabled,
            Self { uscaled: 1.., .. } => VertexConversion::Uscaled,
            Self { sscaled: 1.., .. } => VertexConversion::Sscaled,
            _ => VertexConversion::None,
        }
    }
}
