//! The C API's enums. They cross the boundary as `u32`, because C may pass any number.

use super::boundary::misuse;
use super::emulation::{SassliftAction, SassliftAttributeFormat, SassliftConnection, SassliftRole};
use super::source::SassliftLanguage;
use crate::environment::Comparison;
use crate::model::driver::Driver;
use crate::model::emulation::{Action, AttributeFormat, Connection, Role};
use crate::source::Language;
use crate::{
    Dimension, ErrorKind, InputTopology, Interpolation, ResourceKind, Result, ScalarType, Stage,
    Target, TessellationDomain, TessellationOutput, TessellationSpacing,
};

/// A Rust enum with a C enum of the same variants.
pub(super) trait Mirrored: Sized {
    fn to_c(self) -> u32;

    fn from_c(number: u32) -> Result<Self>;

    /// For the enums in which 0 stands for none.
    fn optional_from_c(number: u32) -> Result<Option<Self>> {
        (number != 0).then(|| Self::from_c(number)).transpose()
    }
}

// cbindgen does not expand macros, so the C enums are written out below.
macro_rules! mirror {
    ($($Rust:ident = $C:ident { $($Variant:ident)* })*) => {$(
        impl Mirrored for $Rust {
            fn to_c(self) -> u32 {
                match self {
                    $(Self::$Variant => $C::$Variant as u32,)*
                }
            }

            fn from_c(number: u32) -> Result<Self> {
                $(if number == $C::$Variant as u32 {
                    return Ok(Self::$Variant);
                })*
                Err(misuse(format!("{number} is not a {}", stringify!($C))))
            }
        }
    )*};
}

mirror! {
    ErrorKind = SassliftErrorKind {
        Container Syntax InvalidProgram Unsupported Environment Limit Internal
    }
    Target = SassliftTarget { Spirv Glsl Hlsl Msl Ir Maxwell }
    Stage = SassliftStage {
        Vertex TessellationControl TessellationEvaluation Geometry Fragment Compute
    }
    Driver = SassliftDriver { Nvn Deko3d }
    ScalarType = SassliftScalarType { Float Sint Uint }
    Dimension = SassliftDimension { D1 D2 D3 Cube Buffer }
    Interpolation = SassliftInterpolation { Perspective Linear Flat }
    InputTopology = SassliftTopology { Points Lines LinesAdjacency Triangles TrianglesAdjacency }
    TessellationDomain = SassliftDomain { Isolines Triangles Quads }
    TessellationSpacing = SassliftSpacing { Equal FractionalOdd FractionalEven }
    TessellationOutput = SassliftTessellationOutput { CounterClockwise Clockwise Points Lines }
    Comparison = SassliftComparison {
        Never Less Equal LessOrEqual Greater NotEqual GreaterOrEqual Always
    }
    Action = SassliftAction { Dispatch DrawPoints DrawLines DrawTriangles DrawCorners DrawPatches }
    AttributeFormat = SassliftAttributeFormat { Float Unorm Snorm Uint Sint Uscaled Sscaled }
    Connection = SassliftConnection { List Strip Fan Loop }
    Role = SassliftRole {
        Draw Indices Attribute Feedback Counters Strips Vertices Emitted ControlPoints Patches Factors
    }
    Language = SassliftLanguage { Glsl Sksl }
    ResourceKind = SassliftResourceKind {
        ConstantBuffer StorageBuffer Texture Image InputAttachment RenderTargetAdjustment
        TexturePool ImagePool PushConstants
    }
}

/// What sort of thing went wrong. A broken rule of this API counts as `ENVIRONMENT`.
#[repr(u32)]
pub enum SassliftErrorKind {
    Container = 1,
    Syntax = 2,
    InvalidProgram = 3,
    Unsupported = 4,
    Environment = 5,
    Limit = 6,
    Internal = 7,
}

/// The language to translate to.
#[repr(u32)]
pub enum SassliftTarget {
    Spirv = 0,
    Glsl = 1,
    Hlsl = 2,
    Msl = 3,
    Ir = 4,
    /// Machine code: a DKSH file, or for NVN one file with both sections.
    Maxwell = 5,
}

/// A stage of the pipeline.
#[repr(u32)]
pub enum SassliftStage {
    Vertex = 0,
    TessellationControl = 1,
    TessellationEvaluation = 2,
    Geometry = 3,
    Fragment = 4,
    Compute = 5,
}

/// The driver whose conventions a program follows.
#[repr(u32)]
pub enum SassliftDriver {
    Nvn = 0,
    Deko3d = 1,
}

/// The type of the components of an attribute, a colour target or a texel.
#[repr(u32)]
pub enum SassliftScalarType {
    Float = 0,
    Sint = 1,
    Uint = 2,
}

/// The shape of a texture or an image. 0 means none.
#[repr(u32)]
pub enum SassliftDimension {
    D1 = 1,
    D2 = 2,
    D3 = 3,
    Cube = 4,
    Buffer = 5,
}

/// How a fragment input varies. 0 means that it is not one.
#[repr(u32)]
pub enum SassliftInterpolation {
    Perspective = 1,
    Linear = 2,
    Flat = 3,
}

/// The primitives that a geometry shader receives. 0 means that they are not given.
#[repr(u32)]
pub enum SassliftTopology {
    Points = 1,
    Lines = 2,
    LinesAdjacency = 3,
    Triangles = 4,
    TrianglesAdjacency = 5,
}

/// What the tessellator divides. 0 means that the mode is not given.
#[repr(u32)]
pub enum SassliftDomain {
    Isolines = 1,
    Triangles = 2,
    Quads = 3,
}

/// How the tessellator divides an edge.
#[repr(u32)]
pub enum SassliftSpacing {
    Equal = 0,
    FractionalOdd = 1,
    FractionalEven = 2,
}

/// The primitives that the tessellator makes.
#[repr(u32)]
pub enum SassliftTessellationOutput {
    CounterClockwise = 0,
    Clockwise = 1,
    Points = 2,
    Lines = 3,
}

/// How alpha is compared with the reference. 0 means that there is no test.
#[repr(u32)]
pub enum SassliftComparison {
    Never = 1,
    Less = 2,
    Equal = 3,
    LessOrEqual = 4,
    Greater = 5,
    NotEqual = 6,
    GreaterOrEqual = 7,
    Always = 8,
}

/// What sort of descriptor a resource is.
#[repr(u32)]
pub enum SassliftResourceKind {
    ConstantBuffer = 0,
    StorageBuffer = 1,
    Texture = 2,
    Image = 3,
    InputAttachment = 4,
    RenderTargetAdjustment = 5,
    TexturePool = 6,
    ImagePool = 7,
    PushConstants = 8,
}
