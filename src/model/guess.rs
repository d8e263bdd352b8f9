//! What a translation assumed, because only the caller can know it and did not say.

use std::fmt;

use crate::{ConstantAddress, Stage};

/// A fact that only the caller can know, which a translation had to assume. If the assumption is
/// wrong, so is the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Guess {
    /// The type of the texture whose handle is here. Its [`Resource`](crate::Resource) has what was assumed.
    Texture(ConstantAddress),
    /// The type or the format of the image whose handle is here. Likewise.
    Image(ConstantAddress),
    /// Where the array of handles that starts here ends. A larger index reads its last element.
    ArrayLength(ConstantAddress),
    /// That the entries of a pool have the type that its [`Resource`](crate::Resource) has.
    PoolTypes,
    /// That every handle which indexes a pool lies within what the host binds.
    PoolSizes,
    /// That a vertex attribute holds floats.
    VertexInput {
        /// The attribute's number.
        location: u8,
    },
    /// That a colour target holds floats.
    ColorOutput {
        /// The target's number.
        location: u8,
    },
    /// Which colour targets are bound.
    ColorTargets,
    /// That a pixel has one sample.
    SampleCount,
    /// That a geometry shader receives triangles, or else the least that has the vertices it reads.
    InputTopology,
    /// That an input patch has 32 vertices.
    InputPatchVertices,
    /// That the tessellator makes triangles with equal spacing.
    Tessellation,
    /// That a workgroup has one thread.
    WorkgroupSize,
    /// On a host without `draw_parameters`: that a draw starts at vertex and instance 0.
    DrawBases,
    /// Direct3D: that the previous stage writes just what this one reads.
    PreviousStageOutputs,
    /// Direct3D: that no point wider than a pixel is drawn, since none can be.
    PointSize,
}

impl Guess {
    /// Whether the source of a shader of this stage always says it.
    pub(crate) fn is_stated_by_source(&self, stage: Stage) -> bool {
        use Guess::*;
        matches!(
            self,
            Texture(_)
                | Image(_)
                | ArrayLength(_)
                | VertexInput { .. }
                | ColorOutput { .. }
                | InputTopology
                | WorkgroupSize
        ) || *self == Tessellation && stage == Stage::TessellationEvaluation
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Texture(_) => "texture types",
            Self::Image(_) => "image types",
            Self::ArrayLength(_) => "the lengths of arrays of handles",
            Self::PoolTypes => "the types of pooled textures",
            Self::PoolSizes => "the sizes of pools",
            Self::VertexInput { .. } => "vertex input types",
            Self::ColorOutput { .. } => "colour target types",
            Self::ColorTargets => "which colour targets are bound",
            Self::SampleCount => "the sample count",
            Self::InputTopology => "the input topology",
            Self::InputPatchVertices => "the size of the input patch",
            Self::Tessellation => "the tessellator's mode",
            Self::WorkgroupSize => "the workgroup size",
            Self::DrawBases => "where draws start",
            Self::PreviousStageOutputs => "the previous stage's outputs",
            Self::PointSize => "that no wide points are drawn",
        })
    }
}
