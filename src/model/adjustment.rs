//! The uniform buffer that fits one translation to any origin and resolution.

/// The number that sasslift's own uniforms have among the constant buffers, after the guest's.
pub(crate) const ADJUSTMENT_BUFFER: u8 = 32;

/// What the uniform buffer of [`Options::adjust_render_target`](crate::Options::adjust_render_target)
/// holds: these fields, in this order, with no padding. Pairs are x and y.
///
/// ```
/// use sasslift::RenderTargetAdjustment;
///
/// // A target that is 720 pixels high to the guest, drawn upside down at twice the resolution.
/// let adjustment = RenderTargetAdjustment::scaled([2.0, 2.0]).flipped(720.0);
/// assert_eq!(adjustment.frag_coord_scale, [0.5, -0.5]);
/// let uniform_buffer: [u32; 12] = adjustment.to_words();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[non_exhaustive]
pub struct RenderTargetAdjustment {
    /// Multiplies the position that the guest writes.
    pub position_scale: [f32; 2],
    /// Is then added to it, times w.
    pub position_offset: [f32; 2],
    /// Multiplies the host's fragment coordinate. A negative factor also mirrors the point
    /// coordinate and interpolation offsets along its axis.
    pub frag_coord_scale: [f32; 2],
    /// Is then added to it, to give the guest's.
    pub frag_coord_offset: [f32; 2],
    /// Multiplies the host's derivatives.
    pub derivative_scale: [f32; 2],
    /// Multiplies the size of points.
    pub point_size_scale: f32,
    /// Not 0 if the guest's front faces are the host's back faces.
    pub swaps_faces: u32,
}

impl Default for RenderTargetAdjustment {
    /// The adjustment that changes nothing.
    fn default() -> Self {
        Self::scaled([1.0; 2])
    }
}

impl RenderTargetAdjustment {
    /// For a target and a viewport that have this many host pixels for each of the guest's.
    pub fn scaled(scale: [f32; 2]) -> Self {
        Self {
            position_scale: [1.0; 2],
            position_offset: [0.0; 2],
            frag_coord_scale: scale.map(f32::recip),
            frag_coord_offset: [0.0; 2],
            derivative_scale: scale,
            point_size_scale: scale[0],
            swaps_faces: 0,
        }
    }

    /// The same, upside down, for a target that is `height` of the guest's pixels high.
    ///
    /// That reverses the winding. A host that reverses its own front face to match, as it must to
    /// cull, sets [`swaps_faces`](Self::swaps_faces) back.
    #[must_use]
    pub fn flipped(mut self, height: f32) -> Self {
        self.position_scale[1] *= -1.0;
        self.position_offset[1] *= -1.0;
        self.frag_coord_scale[1] *= -1.0;
        self.frag_coord_offset[1] = height - self.frag_coord_offset[1];
        self.derivative_scale[1] *= -1.0;
        self.swaps_faces = u32::from(self.swaps_faces == 0);
        self
    }

    /// The buffer's contents.
    pub fn to_words(&self) -> [u32; 12] {
        let pairs = [
            self.position_scale.map(f32::to_bits),
            self.position_offset.map(f32::to_bits),
            self.frag_coord_scale.map(f32::to_bits),
            self.frag_coord_offset.map(f32::to_bits),
            self.derivative_scale.map(f32::to_bits),
            [self.point_size_scale.to_bits(), self.swaps_faces],
        ];
        std::array::from_fn(|word| pairs[word / 2][word % 2])
    }
}
