//! The graphics pipeline's vocabulary, shared by containers, environments, the IR and reflection.

/// A programmable stage of the pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stage {
    /// Runs once for each vertex.
    Vertex,
    /// Runs once for each output vertex of a patch.
    TessellationControl,
    /// Runs once for each vertex that the tessellator makes.
    TessellationEvaluation,
    /// Runs once for each primitive.
    Geometry,
    /// Runs once for each fragment or sample.
    Fragment,
    /// Runs in workgroups, outside the graphics pipeline.
    #[default]
    Compute,
}

impl Stage {
    /// The stage's usual file extension: `vert`, `tesc`, `tese`, `geom`, `frag` or `comp`.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::Vertex => "vert",
            Self::TessellationControl => "tesc",
            Self::TessellationEvaluation => "tese",
            Self::Geometry => "geom",
            Self::Fragment => "frag",
            Self::Compute => "comp",
        }
    }
}

impl std::fmt::Display for Stage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(match self {
            Self::Vertex => "vertex",
            Self::TessellationControl => "tessellation control",
            Self::TessellationEvaluation => "tessellation evaluation",
            Self::Geometry => "geometry",
            Self::Fragment => "fragment",
            Self::Compute => "compute",
        })
    }
}

/// How the host sees the components of an attribute, a colour target or a texel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ScalarType {
    /// Floats, normalized formats included.
    #[default]
    Float,
    /// Signed integers.
    Sint,
    /// Unsigned integers.
    Uint,
}

/// The shape of a texture or an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Dimension {
    /// A row.
    #[cfg_attr(feature = "serde", serde(rename = "1d"))]
    D1,
    /// A plane.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "2d"))]
    D2,
    /// A volume.
    #[cfg_attr(feature = "serde", serde(rename = "3d"))]
    D3,
    /// Six faces.
    Cube,
    /// A texel buffer.
    Buffer,
}

/// How a fragment input varies over its primitive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Interpolation {
    /// Linearly in clip space.
    #[default]
    Perspective,
    /// Linearly on the screen.
    Linear,
    /// Not at all: it has the provoking vertex's value.
    Flat,
}

/// The primitives that a geometry shader receives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum InputTopology {
    /// One vertex.
    Points,
    /// Two vertices.
    Lines,
    /// Four vertices.
    LinesAdjacency,
    /// Three vertices.
    #[default]
    Triangles,
    /// Six vertices.
    TrianglesAdjacency,
}

impl InputTopology {
    /// The number of vertices in one primitive.
    pub fn vertices(self) -> u32 {
        match self {
            Self::Points => 1,
            Self::Lines => 2,
            Self::Triangles => 3,
            Self::LinesAdjacency => 4,
            Self::TrianglesAdjacency => 6,
        }
    }
}

/// The primitives that a geometry shader emits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum OutputTopology {
    /// Separate points.
    Points,
    /// Connected lines.
    LineStrip,
    /// Connected triangles.
    #[default]
    TriangleStrip,
}

/// What the tessellator divides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TessellationDomain {
    /// A rectangle, into lines.
    Isolines,
    /// A triangle.
    #[default]
    Triangles,
    /// A rectangle.
    Quads,
}

impl TessellationDomain {
    /// How many outer and inner levels it has.
    pub(crate) fn levels(self) -> [u8; 2] {
        match self {
            Self::Isolines => [2, 0],
            Self::Triangles => [3, 1],
            Self::Quads => [4, 2],
        }
    }
}

/// How the tessellator divides an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TessellationSpacing {
    /// Into equal parts.
    #[default]
    Equal,
    /// Into an odd number of parts, two of them shorter.
    FractionalOdd,
    /// Into an even number of parts, two of them shorter.
    FractionalEven,
}

/// The primitives that the tessellator makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TessellationOutput {
    /// Separate points.
    Points,
    /// Lines.
    Lines,
    /// Triangles, wound counter-clockwise.
    #[default]
    CounterClockwise,
    /// Triangles, wound clockwise.
    Clockwise,
}

/// The tessellator's mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Tessellation {
    /// What it divides.
    pub domain: TessellationDomain,
    /// How it divides an edge.
    pub spacing: TessellationSpacing,
    /// What it makes.
    pub output: TessellationOutput,
}

/// A place in a guest constant buffer. Resources are known by where their handle or pointer sits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct ConstantAddress {
    /// The buffer's number.
    pub cbuf: u8,
    /// Bytes from the buffer's start.
    pub offset: u16,
}
