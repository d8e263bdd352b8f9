//! What a translation needs to know beyond the program's own bytes, and the record of what it asked.

mod code;
mod dependencies;
mod entries;
mod guesses;
mod log;
mod questions;
mod recorder;
mod relevance;
mod replay;
#[cfg(feature = "serde")]
mod saved;
mod static_environment;

pub(crate) use self::code::CodeReader;
pub use self::dependencies::Dependencies;
pub use self::entries::{ConstantEntry, ImageEntry, LocationEntry, TextureEntry};
pub(crate) use self::guesses::GuessFinder;
pub(crate) use self::log::ReadLog;
pub use self::questions::Dependency;
pub(crate) use self::questions::Topic;
pub(crate) use self::recorder::{Facts, Recorder};
pub use self::replay::Replay;
pub use self::static_environment::StaticEnvironment;
pub use crate::model::conversions::{TextureConversion, VertexConversion, VertexConversions};
pub use crate::model::image_format::ImageFormat;
pub use crate::model::state::{
    AlphaTest, CapturedOutput, Comparison, ComposedHandle, DepthRange, DrawParameters, ImageType,
    PoolSizes, TextureType, YDirection,
};

use crate::{AttributeSet, ConstantAddress, InputTopology, ScalarType, Tessellation};

/// Guest memory and pipeline state, which a translation reads on demand.
///
/// Every method has a default that adds nothing to the output, and `()` is the environment that
/// keeps them all. Answers must not change during a translation. The questions that were asked come
/// back as its [`Dependencies`].
///
/// The depth range, the point size and transform feedback are for the last stage before the
/// rasterizer. A shader does not know whether it is that, so keep their defaults for earlier ones.
#[allow(unused_variables, reason = "the names document the parameters")]
pub trait Environment {
    /// Copies machine code into `buffer`, and returns the number of bytes copied: 0 where there is
    /// no more. `offset` counts from the program's first scheduling word.
    ///
    /// Called only past the end of [`Shader::code`](crate::Shader::code), a chunk at a time, so it
    /// may be asked for bytes beyond the program's end. They have no effect.
    fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
        0
    }

    /// A word of a constant buffer that may be built into the output: a jump table's entry, or one
    /// of the compiler's constants where [`Shader::constants`](crate::Shader::constants) lacks it.
    fn constant(&self, address: ConstantAddress) -> Option<u32> {
        None
    }

    /// A bit for each constant buffer that is bound. A load that picks its buffer at run time reads
    /// zeros from any other, which is then not declared.
    fn constant_buffers(&self) -> Option<u32> {
        None
    }

    /// The texture whose handle is at `handle`. Without an answer, the instruction decides.
    ///
    /// An array of handles ends where the answers change, so give none for a word that is no handle.
    fn texture(&self, handle: ConstantAddress) -> Option<TextureType> {
        None
    }

    /// The image whose handle is at `handle`. Without an answer, the instruction decides.
    fn image(&self, handle: ConstantAddress) -> Option<ImageType> {
        None
    }

    /// The texture whose handle the shader puts together. Without an answer, [`Self::texture`] is
    /// asked about the words, which may leave a [`Guess`](crate::Guess).
    fn composed_texture(&self, handle: ComposedHandle) -> Option<TextureType> {
        None
    }

    /// The same for an image.
    fn composed_image(&self, handle: ComposedHandle) -> Option<ImageType> {
        None
    }

    /// What the shader must do for a texture whose type was given, in place of the guest's sampler.
    /// For a handle that is one whole word, only `handle.address` matters.
    fn texture_conversion(&self, handle: ComposedHandle) -> TextureConversion {
        TextureConversion::None
    }

    /// How many descriptors the host binds for each pool. Indices are clamped to them.
    fn pool_sizes(&self) -> Option<PoolSizes> {
        None
    }

    /// The colour target that the texture at `handle` is, if reads of it are framebuffer fetches.
    fn render_target(&self, handle: ConstantAddress) -> Option<u8> {
        None
    }

    /// The constant buffer that holds texture handles, if not the one that the driver uses.
    fn handle_cbuf(&self) -> Option<u8> {
        None
    }

    /// The type of the vertex attribute at `location`.
    fn vertex_input(&self, location: u8) -> ScalarType {
        ScalarType::Float
    }

    /// The type of the colour target at `location`.
    fn color_output(&self, location: u8) -> ScalarType {
        ScalarType::Float
    }

    /// The vertex attributes that the host cannot give as the guest reads them. `locations` has a
    /// bit for each that the shader reads: answer [`within`](VertexConversions::within) those, so
    /// that the others are no dependency. A scaled attribute's [`Self::vertex_input`] is a float.
    fn vertex_conversions(&self, locations: u32) -> VertexConversions {
        VertexConversions::default()
    }

    /// A bit for each colour target whose red and blue the shader must swap, since the host binds
    /// it as RGBA. `locations` has a bit for each that matters: answer within those.
    fn bgra_targets(&self, locations: u32) -> u32 {
        0
    }

    /// Whether alpha to coverage is dithered in a target of one sample. The shader then discards a
    /// pattern of pixels, and the host turns its own alpha to coverage off.
    fn alpha_to_coverage_dither(&self) -> bool {
        false
    }

    /// A bit for each location where [`Self::vertex_input`] states a fact. A float anywhere else is
    /// listed as a [`Guess`](crate::Guess). This has no effect on the code.
    fn known_vertex_inputs(&self) -> u32 {
        0
    }

    /// The same for [`Self::color_output`].
    fn known_color_outputs(&self) -> u8 {
        0
    }

    /// A bit for each colour target that is bound.
    fn color_targets(&self) -> Option<u8> {
        None
    }

    /// The number of samples in a pixel.
    fn sample_count(&self) -> Option<u32> {
        None
    }

    /// The primitives that a geometry shader receives. Without an answer they are triangles, unless
    /// it reads a vertex that those lack.
    fn input_topology(&self) -> Option<InputTopology> {
        None
    }

    /// The number of vertices in the patch that a tessellation shader receives.
    fn input_patch_vertices(&self) -> Option<u32> {
        None
    }

    /// The tessellator's mode. It takes precedence over the container's.
    fn tessellation(&self) -> Option<Tessellation> {
        None
    }

    /// The attributes that the previous stage writes. Any other generic input reads as its
    /// component of (0, 0, 0, 1), and any other clip distance as 0.
    fn previous_stage_outputs(&self) -> Option<AttributeSet> {
        None
    }

    /// The attributes that the next stage reads. Other generic outputs are removed unless they are
    /// captured, and those that the shader never writes become their component of (0, 0, 0, 1).
    fn next_stage_inputs(&self) -> Option<AttributeSet> {
        None
    }

    /// The test that the alpha of colour output 0 must pass, or the fragment is discarded.
    fn alpha_test(&self) -> Option<AlphaTest> {
        None
    }

    /// The range of the clip-space depth that the guest writes.
    fn depth_range(&self) -> DepthRange {
        DepthRange::ZeroToOne
    }

    /// The size of points, written for a shader that does not write it.
    fn point_size(&self) -> Option<f32> {
        None
    }

    /// Whether depth and stencil tests run before the fragment shader, whatever its container says.
    fn early_fragment_tests(&self) -> bool {
        false
    }

    /// Whether colour output 1 is the second source for blending into target 0.
    fn dual_source_blending(&self) -> bool {
        false
    }

    /// The outputs that transform feedback captures.
    fn transform_feedback(&self) -> &[CapturedOutput] {
        &[]
    }

    /// Whether the position must come out the same in every shader that computes it the same way.
    fn invariant_position(&self) -> bool {
        false
    }

    /// How the guest sees the base vertex, the base instance and the draw's index.
    fn draw_parameters(&self) -> DrawParameters {
        DrawParameters::default()
    }

    /// The value of the guest's y direction register, which scales derivatives along y.
    fn y_direction(&self) -> YDirection {
        YDirection::Positive
    }
}

impl Environment for () {}
