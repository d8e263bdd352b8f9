//! The answers that an environment gives.

use super::image_format::ImageFormat;
use crate::{ConstantAddress, Dimension, HandleFormula, ScalarType};

/// What a texture is, as far as a shader's declaration of it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct TextureType {
    /// Its shape.
    #[cfg_attr(feature = "serde", serde(rename = "dim"))]
    pub dimension: Dimension,
    /// Whether it has layers.
    pub array: bool,
    /// Whether a texel has several samples.
    pub multisample: bool,
    /// The type of a texel's components.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub scalar_type: ScalarType,
}

impl TextureType {
    /// A texture with one layer and one sample.
    pub fn new(dimension: Dimension, scalar_type: ScalarType) -> Self {
        Self { dimension, scalar_type, ..Self::default() }
    }
}

/// What a storage image is, as far as a shader's declaration of it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ImageType {
    /// Its shape.
    #[cfg_attr(feature = "serde", serde(rename = "dim"))]
    pub dimension: Dimension,
    /// Whether it has layers.
    pub array: bool,
    /// Whether a texel has several samples.
    pub multisample: bool,
    /// Its format, if that is known.
    pub format: Option<ImageFormat>,
}

impl ImageType {
    /// An image with one layer and one sample.
    pub fn new(dimension: Dimension, format: Option<ImageFormat>) -> Self {
        Self { dimension, format, ..Self::default() }
    }
}

/// A handle that a shader makes from one or two words of constant buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ComposedHandle {
    /// The first word.
    pub address: ConstantAddress,
    /// The second, which is usually the sampler's.
    pub sampler: Option<ConstantAddress>,
    /// How they make the handle.
    pub formula: HandleFormula,
}

impl ComposedHandle {
    /// The handle, given a way to `read` a word of a constant buffer.
    pub fn value(self, mut read: impl FnMut(ConstantAddress) -> u32) -> u32 {
        self.formula.handle(read(self.address), self.sampler.map_or(0, read))
    }
}

/// The lengths of the arrays that stand for the guest's pools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct PoolSizes {
    /// Descriptors in a pool of textures or of images.
    pub textures: u32,
    /// Descriptors in the pool of samplers.
    pub samplers: u32,
}

impl PoolSizes {
    /// Pools of these lengths.
    pub fn new(textures: u32, samplers: u32) -> Self {
        Self { textures, samplers }
    }
}

/// How a value is compared with a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Comparison {
    /// Nothing passes.
    Never,
    /// `value < reference`
    Less,
    /// `value == reference`
    Equal,
    /// `value <= reference`
    LessOrEqual,
    /// `value > reference`
    Greater,
    /// `value != reference`
    NotEqual,
    /// `value >= reference`
    GreaterOrEqual,
    /// Everything passes.
    Always,
}

/// The fixed-function alpha test.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct AlphaTest {
    /// How alpha is compared.
    pub function: Comparison,
    /// What it is compared with.
    #[cfg_attr(feature = "serde", serde(with = "crate::support::any_float"))]
    pub reference: f32,
}

impl AlphaTest {
    /// A test that passes where `alpha function reference` holds.
    pub fn new(function: Comparison, reference: f32) -> Self {
        Self { function, reference }
    }
}

/// The range of clip-space z, divided by w, that is visible to the guest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum DepthRange {
    /// As on the host: z is left alone.
    #[default]
    ZeroToOne,
    /// OpenGL's: z becomes (z + w) / 2.
    MinusOneToOne,
}

/// The sign in the guest's y direction register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum YDirection {
    /// It reads 1.
    #[default]
    Positive,
    /// It reads -1.
    Negative,
}

/// One output word that transform feedback writes to a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct CapturedOutput {
    /// The attribute word's address.
    pub address: u16,
    /// The buffer's number.
    pub buffer: u8,
    /// The geometry shader's stream whose vertices fill that buffer. 0 in other stages.
    #[cfg_attr(feature = "serde", serde(default))]
    pub stream: u8,
    /// Bytes from the start of a vertex's record.
    pub offset: u32,
    /// Bytes in one vertex's record.
    pub stride: u32,
}

impl CapturedOutput {
    /// The word at `address` goes to `offset` in each `stride` bytes of `buffer`, from stream 0.
    pub fn new(address: u16, buffer: u8, offset: u32, stride: u32) -> Self {
        Self { address, buffer, stream: 0, offset, stride }
    }
}

/// How the guest sees the parameters of a draw.
///
/// Drivers pass them in a constant buffer, which an emulator cannot fill in for an indirect draw.
/// Reads of a word named here become reads of the host's built-in variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct DrawParameters {
    /// Where the guest reads the base vertex.
    pub base_vertex: Option<ConstantAddress>,
    /// Where the guest reads the base instance.
    pub base_instance: Option<ConstantAddress>,
    /// Where the guest reads the draw's index in a multi-draw.
    pub draw_id: Option<ConstantAddress>,
    /// Whether the vertex id attribute counts from the base vertex. By default it does.
    pub vertex_id_includes_base: bool,
    /// Whether the instance id attribute counts from the base instance. By default it does not.
    pub instance_id_includes_base: bool,
}

impl Default for DrawParameters {
    fn default() -> Self {
        Self {
            base_vertex: None,
            base_instance: None,
            draw_id: None,
            vertex_id_includes_base: true,
            instance_id_includes_base: false,
        }
    }
}
