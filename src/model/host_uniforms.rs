//! All the uniforms that sasslift adds to a shader, which the host fills in for each draw.

use std::ops::Range;

use crate::{RenderTargetAdjustment, Stage};

/// Words in the mask of scaled textures. They bring the block to the 128 bytes of push constants
/// that every Vulkan device has.
const MASK_WORDS: usize = 18;
/// The bits of that mask for each stage before the rasterizer.
const STAGE_BITS: u16 = 96;

/// What the buffer or the push constants hold with
/// [`Options::scale_resolution`](crate::Options::scale_resolution): these fields, in this order,
/// with no padding. One block serves all the stages of a pipeline.
///
/// ```
/// # let reflection = sasslift::Reflection::default();
/// # let is_render_target = |_: &sasslift::Resource| true;
/// let mut uniforms = sasslift::HostUniforms::scaled([2.0, 2.0]);
/// for resource in reflection.resources.iter().filter(|it| is_render_target(it)) {
///     resource.scale_bit.into_iter().for_each(|bit| uniforms.mark_scaled(bit));
/// }
/// let push_constants: [u32; 32] = uniforms.to_words();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[non_exhaustive]
pub struct HostUniforms {
    /// How the target that is drawn to differs from the guest's.
    pub adjustment: RenderTargetAdjustment,
    /// The host's texels for each of the guest's, along x and y, in a texture that is scaled.
    pub texture_scale: [f32; 2],
    /// The textures and images that are scaled: bit `i % 32` of word `i / 32` is for the one whose
    /// [`scale_bit`](crate::Resource::scale_bit) is `i`.
    pub scaled_textures: [u32; MASK_WORDS],
}

impl Default for HostUniforms {
    /// The uniforms that change nothing.
    fn default() -> Self {
        Self::scaled([1.0; 2])
    }
}

impl HostUniforms {
    /// For a target at this scale, and textures that are marked later. For a target that is not
    /// scaled, set [`adjustment`](Self::adjustment) back to its default.
    pub fn scaled(scale: [f32; 2]) -> Self {
        Self {
            adjustment: RenderTargetAdjustment::scaled(scale),
            texture_scale: scale,
            scaled_textures: [0; MASK_WORDS],
        }
    }

    /// Marks the texture or image that has this [`scale_bit`](crate::Resource::scale_bit) as scaled.
    /// A number that none can have marks nothing.
    pub fn mark_scaled(&mut self, bit: u16) {
        if let Some(word) = self.scaled_textures.get_mut(usize::from(bit / 32)) {
            *word |= 1 << (bit % 32);
        }
    }

    /// The block's contents.
    pub fn to_words(&self) -> [u32; 32] {
        let mut fields = (self.adjustment.to_words().into_iter())
            .chain(self.texture_scale.map(f32::to_bits))
            .chain(self.scaled_textures);
        std::array::from_fn(|_| fields.next().unwrap_or(0))
    }

    /// The bits of the mask that belong to `stage`.
    pub(crate) fn scale_bits(stage: Stage) -> Range<u16> {
        let shares: Range<u16> = match stage {
            Stage::Fragment | Stage::Compute => 0..2,
            Stage::Vertex => 2..3,
            Stage::Geometry => 3..4,
            Stage::TessellationEvaluation => 4..5,
            Stage::TessellationControl => 5..6,
        };
        shares.start * STAGE_BITS..shares.end * STAGE_BITS
    }
}
