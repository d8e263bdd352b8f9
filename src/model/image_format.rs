//! The formats of storage images.

use crate::ScalarType;

/// What the bits of a texel's component stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TexelEncoding {
    Float,
    Unorm,
    Snorm,
    Sint,
    Uint,
}

macro_rules! image_formats {
    ($($variant:ident = $number:literal, $name:literal, $encoding:ident, $bits:expr;)*) => {
        /// A storage image's format. Names are GLSL's, and numbers are SPIR-V's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum ImageFormat {
            $(#[doc = concat!("`", $name, "`")]
            #[cfg_attr(feature = "serde", serde(rename = $name))]
            $variant = $number,)*
        }

        impl ImageFormat {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The layout qualifier that names the format in GLSL.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(crate) fn encoding(self) -> TexelEncoding {
                match self {
                    $(Self::$variant => TexelEncoding::$encoding,)*
                }
            }

            /// The width of each component, from the lowest bits of a texel up.
            pub fn component_bits(self) -> &'static [u8] {
                match self {
                    $(Self::$variant => &$bits,)*
                }
            }
        }
    };
}

image_formats! {
    Rgba32f = 1, "rgba32f", Float, [32, 32, 32, 32];
    Rgba16f = 2, "rgba16f", Float, [16, 16, 16, 16];
    R32f = 3, "r32f", Float, [32];
    Rgba8 = 4, "rgba8", Unorm, [8, 8, 8, 8];
    Rgba8Snorm = 5, "rgba8_snorm", Snorm, [8, 8, 8, 8];
    Rg32f = 6, "rg32f", Float, [32, 32];
    Rg16f = 7, "rg16f", Float, [16, 16];
    R11fG11fB10f = 8, "r11f_g11f_b10f", Float, [11, 11, 10];
    R16f = 9, "r16f", Float, [16];
    Rgba16 = 10, "rgba16", Unorm, [16, 16, 16, 16];
    Rgb10A2 = 11, "rgb10_a2", Unorm, [10, 10, 10, 2];
    Rg16 = 12, "rg16", Unorm, [16, 16];
    Rg8 = 13, "rg8", Unorm, [8, 8];
    R16 = 14, "r16", Unorm, [16];
    R8 = 15, "r8", Unorm, [8];
    Rgba16Snorm = 16, "rgba16_snorm", Snorm, [16, 16, 16, 16];
    Rg16Snorm = 17, "rg16_snorm", Snorm, [16, 16];
    Rg8Snorm = 18, "rg8_snorm", Snorm, [8, 8];
    R16Snorm = 19, "r16_snorm", Snorm, [16];
    R8Snorm = 20, "r8_snorm", Snorm, [8];
    Rgba32i = 21, "rgba32i", Sint, [32, 32, 32, 32];
    Rgba16i = 22, "rgba16i", Sint, [16, 16, 16, 16];
    Rgba8i = 23, "rgba8i", Sint, [8, 8, 8, 8];
    R32i = 24, "r32i", Sint, [32];
    Rg32i = 25, "rg32i", Sint, [32, 32];
    Rg16i = 26, "rg16i", Sint, [16, 16];
    Rg8i = 27, "rg8i", Sint, [8, 8];
    R16i = 28, "r16i", Sint, [16];
    R8i = 29, "r8i", Sint, [8];
    Rgba32ui = 30, "rgba32ui", Uint, [32, 32, 32, 32];
    Rgba16ui = 31, "rgba16ui", Uint, [16, 16, 16, 16];
    Rgba8ui = 32, "rgba8ui", Uint, [8, 8, 8, 8];
    R32ui = 33, "r32ui", Uint, [32];
    Rgb10A2ui = 34, "rgb10_a2ui", Uint, [10, 10, 10, 2];
    Rg32ui = 35, "rg32ui", Uint, [32, 32];
    Rg16ui = 36, "rg16ui", Uint, [16, 16];
    Rg8ui = 37, "rg8ui", Uint, [8, 8];
    R16ui = 38, "r16ui", Uint, [16];
    R8ui = 39, "r8ui", Uint, [8];
    R64ui = 40, "r64ui", Uint, [64];
    R64i = 41, "r64i", Sint, [64];
}

impl ImageFormat {
    /// Bytes in a texel.
    pub(crate) fn bytes(self) -> u32 {
        self.component_bits().iter().map(|&bits| u32::from(bits)).sum::<u32>() / 8
    }

    /// Whether it is beyond those that every Vulkan device has.
    pub(crate) fn is_extended(self) -> bool {
        match self.component_bits() {
            [16, 16, 16, 16] => {
                matches!(self.encoding(), TexelEncoding::Unorm | TexelEncoding::Snorm)
            }
            [32] | [32, 32, 32, 32] | [8, 8, 8, 8] => false,
            _ => true,
        }
    }

    /// The same texels, with a component of 64 bits seen as two words.
    pub(crate) fn in_words(self) -> Self {
        if matches!(self, Self::R64ui | Self::R64i) { Self::Rg32ui } else { self }
    }

    /// The type in which a shader reads and writes the components.
    pub fn scalar_type(self) -> ScalarType {
        match self.encoding() {
            TexelEncoding::Float | TexelEncoding::Unorm | TexelEncoding::Snorm => ScalarType::Float,
            TexelEncoding::Sint => ScalarType::Sint,
            TexelEncoding::Uint => ScalarType::Uint,
        }
    }
}
