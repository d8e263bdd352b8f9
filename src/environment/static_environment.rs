//! An environment that is plain data: the command line's `--env` file.

use super::{
    AlphaTest, CapturedOutput, ComposedHandle, ConstantEntry, DepthRange, DrawParameters,
    Environment, ImageEntry, ImageType, LocationEntry, PoolSizes, TextureConversion, TextureEntry,
    TextureType, VertexConversion, VertexConversions, YDirection,
};
use crate::{AttributeSet, ConstantAddress, InputTopology, ScalarType, Tessellation};

/// An [`Environment`] that is plain data. A field answers the method of the same name.
///
/// With the feature `serde`, every key is optional and an unknown one is an error.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct StaticEnvironment {
    /// Known words of constant buffers.
    pub constants: Vec<ConstantEntry>,
    /// A bit for each constant buffer that is bound.
    pub constant_buffers: Option<u32>,
    /// Textures, by handle.
    pub textures: Vec<TextureEntry>,
    /// Storage images, by handle.
    pub images: Vec<ImageEntry>,
    /// The constant buffer that holds texture handles.
    pub handle_cbuf: Option<u8>,
    /// The lengths of the arrays that stand for the guest's pools.
    pub pool_sizes: Option<PoolSizes>,
    /// The types of vertex attributes.
    pub vertex_inputs: Vec<LocationEntry>,
    /// The types of colour targets.
    pub color_outputs: Vec<LocationEntry>,
    /// A bit for each colour target that is bound. By default they are those of `color_outputs`,
    /// unless that is empty.
    pub color_targets: Option<u8>,
    /// The number of samples in a pixel.
    pub sample_count: Option<u32>,
    /// The primitives that a geometry shader receives.
    pub input_topology: Option<InputTopology>,
    /// The number of vertices in an input patch.
    pub input_patch_vertices: Option<u32>,
    /// The tessellator's mode.
    pub tessellation: Option<Tessellation>,
    /// The attributes that the previous stage writes.
    pub previous_stage_outputs: Option<AttributeSet>,
    /// The attributes that the next stage reads.
    pub next_stage_inputs: Option<AttributeSet>,
    /// The alpha test.
    pub alpha_test: Option<AlphaTest>,
    /// Whether alpha to coverage is dithered.
    pub alpha_to_coverage_dither: bool,
    /// The range of the guest's clip-space depth.
    pub depth_range: DepthRange,
    /// The size of points.
    #[cfg_attr(feature = "serde", serde(with = "crate::support::any_float::optional"))]
    pub point_size: Option<f32>,
    /// Whether early depth and stencil tests are forced.
    pub early_fragment_tests: bool,
    /// Whether colour output 1 is the second source for blending.
    pub dual_source_blending: bool,
    /// The outputs that transform feedback captures.
    pub transform_feedback: Vec<CapturedOutput>,
    /// Whether the position is invariant.
    pub invariant_position: bool,
    /// How the guest sees the parameters of a draw.
    pub draw_parameters: DrawParameters,
    /// The sign in the y direction register.
    pub y_direction: YDirection,
    /// The host's subgroup size, for whoever loads the file to copy to
    /// [`Host::subgroup_size`](crate::Host::subgroup_size). A translation does not read it.
    pub subgroup_size: Option<u32>,
}

fn type_at(entries: &[LocationEntry], location: u8) -> ScalarType {
    let entry = entries.iter().find(|entry| entry.location == location);
    entry.map_or(ScalarType::Float, |entry| entry.scalar_type)
}

/// A bit for each of the `entries` that `is_wanted`.
fn location_mask(entries: &[LocationEntry], is_wanted: impl Fn(&LocationEntry) -> bool) -> u32 {
    let wanted = entries.iter().filter(|entry| is_wanted(entry));
    wanted.fold(0, |mask, entry| mask | 1u32.unbounded_shl(entry.location.into()))
}

impl StaticEnvironment {
    fn texture_entry(&self, word: ConstantAddress, shift: i8) -> Option<&TextureEntry> {
        let place = (word.cbuf, word.offset, shift);
        self.textures.iter().find(|entry| (entry.cbuf, entry.offset, entry.shift) == place)
    }

    fn texture_at(&self, word: ConstantAddress, shift: i8) -> Option<TextureType> {
        let TextureEntry { dimension, array, multisample, scalar_type, .. } =
            *self.texture_entry(word, shift)?;
        Some(TextureType { dimension, array, multisample, scalar_type })
    }

    fn image_at(&self, word: ConstantAddress, shift: i8) -> Option<ImageType> {
        let place = (word.cbuf, word.offset, shift);
        let ImageEntry { dimension, array, multisample, format, .. } =
            *self.images.iter().find(|entry| (entry.cbuf, entry.offset, entry.shift) == place)?;
        Some(ImageType { dimension, array, multisample, format })
    }
}

impl Environment for StaticEnvironment {
    fn constant(&self, address: ConstantAddress) -> Option<u32> {
        self.constants.iter().find_map(|entry| {
            let distance = address.offset.checked_sub(entry.offset)?;
            let word = *entry.words.get(usize::from(distance / 4))?;
            (entry.cbuf == address.cbuf && distance.is_multiple_of(4)).then_some(word)
        })
    }

    fn constant_buffers(&self) -> Option<u32> {
        self.constant_buffers
    }

    fn texture(&self, handle: ConstantAddress) -> Option<TextureType> {
        self.texture_at(handle, 0)
    }

    fn image(&self, handle: ConstantAddress) -> Option<ImageType> {
        self.image_at(handle, 0)
    }

    fn composed_texture(&self, handle: ComposedHandle) -> Option<TextureType> {
        self.texture_at(handle.address, handle.formula.shift)
    }

    fn composed_image(&self, handle: ComposedHandle) -> Option<ImageType> {
        self.image_at(handle.address, handle.formula.shift)
    }

    fn texture_conversion(&self, handle: ComposedHandle) -> TextureConversion {
        // As with types, an entry for either whole word stands in for one with the shift.
        let mut words = std::iter::once(handle.address).chain(handle.sampler);
        (self.texture_entry(handle.address, handle.formula.shift))
            .or_else(|| words.find_map(|word| self.texture_entry(word, 0)))
            .map_or(TextureConversion::None, TextureEntry::conversion)
    }

    fn pool_sizes(&self) -> Option<PoolSizes> {
        self.pool_sizes
    }

    fn render_target(&self, handle: ConstantAddress) -> Option<u8> {
        self.texture_entry(handle, 0)?.render_target
    }

    fn vertex_input(&self, location: u8) -> ScalarType {
        type_at(&self.vertex_inputs, location)
    }

    fn color_output(&self, location: u8) -> ScalarType {
        type_at(&self.color_outputs, location)
    }

    fn vertex_conversions(&self, locations: u32) -> VertexConversions {
        let [disabled, uscaled, sscaled] =
            [VertexConversion::Disabled, VertexConversion::Uscaled, VertexConversion::Sscaled]
                .map(|wanted| location_mask(&self.vertex_inputs, |it| it.conversion == wanted));
        VertexConversions { disabled, uscaled, sscaled }.within(locations)
    }

    fn bgra_targets(&self, locations: u32) -> u32 {
        location_mask(&self.color_outputs, |target| target.bgra) & locations
    }

    fn alpha_to_coverage_dither(&self) -> bool {
        self.alpha_to_coverage_dither
    }

    fn known_vertex_inputs(&self) -> u32 {
        location_mask(&self.vertex_inputs, |_| true)
    }

    fn known_color_outputs(&self) -> u8 {
        location_mask(&self.color_outputs, |_| true) as u8
    }

    fn color_targets(&self) -> Option<u8> {
        let listed = || (!self.color_outputs.is_empty()).then(|| self.known_color_outputs());
        self.color_targets.or_else(listed)
    }

    fn sample_count(&self) -> Option<u32> {
        self.sample_count
    }

    fn transform_feedback(&self) -> &[CapturedOutput] {
        &self.transform_feedback
    }

    fn handle_cbuf(&self) -> Option<u8> {
        self.handle_cbuf
    }

    fn input_topology(&self) -> Option<InputTopology> {
        self.input_topology
    }

    fn input_patch_vertices(&self) -> Option<u32> {
        self.input_patch_vertices
    }

    fn tessellation(&self) -> Option<Tessellation> {
        self.tessellation
    }

    fn previous_stage_outputs(&self) -> Option<AttributeSet> {
        self.previous_stage_outputs
    }

    fn next_stage_inputs(&self) -> Option<AttributeSet> {
        self.next_stage_inputs
    }

    fn alpha_test(&self) -> Option<AlphaTest> {
        self.alpha_test
    }

    fn depth_range(&self) -> DepthRange {
        self.depth_range
    }

    fn point_size(&self) -> Option<f32> {
        self.point_size
    }

    fn early_fragment_tests(&self) -> bool {
        self.early_fragment_tests
    }

    fn dual_source_blending(&self) -> bool {
        self.dual_source_blending
    }

    fn invariant_position(&self) -> bool {
        self.invariant_position
    }

    fn draw_parameters(&self) -> DrawParameters {
        self.draw_parameters
    }

    fn y_direction(&self) -> YDirection {
        self.y_direction
    }
}
