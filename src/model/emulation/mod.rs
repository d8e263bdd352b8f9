//! Geometry shaders, transform feedback and tessellation on a host that lacks them.
//!
//! Such a shader becomes several programs, its [`Part`]s, which pass vertices through buffers. Its
//! reflection has an [`Emulation`], which says what to translate, allocate, dispatch and draw.
//!
//! ```
//! use sasslift::emulation::{Action, Draw, Part};
//! use sasslift::{Compiler, Options, Shader, Target};
//!
//! # let bytes = sasslift::maxwell::assemble(".stage geometry\n.output_topology points
//! #     .header max_output_vertices 2\nOUT.EMIT R0, RZ, RZ\nOUT.EMIT R0, R0, RZ\nEXIT")?;
//! let (geometry, mut options) = (Shader::parse(&bytes)?, Options::new(Target::Msl));
//! let mut compiler = Compiler::new();
//! let plan = compiler.translate(&geometry, &(), &options)?.reflection.emulation.unwrap();
//! assert_eq!(plan.previous_part, Part::Kernel);
//!
//! let last = plan.steps.last().unwrap();
//! options.part = last.part.clone();
//! let vertex_function = compiler.translate(&geometry, &(), &options)?;
//! // Ten triangles give two points each.
//! assert_eq!((last.action, last.size(&Draw::new(30, 3))), (Action::DrawPoints, [20, 1, 1]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod part;

pub use self::draw::{AttributeFormat, Connection, Draw, VertexAttribute};
pub use self::part::Part;
use crate::Tessellation;

/// The most workgroups that every host takes along one axis.
pub(crate) const WORKGROUPS_IN_ROW: u32 = 65_535;

/// What the host must do for a shader, in place of a stage or a feature that it lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Emulation {
    /// The part that this translation is.
    pub part: Part,
    /// The part to translate of the stage before.
    pub previous_part: Part,
    /// The part to translate of the fragment shader, if this stage is the last before it.
    pub fragment_part: Part,
    /// What to run for each draw, in order, after the steps of the stage before. Each step must see
    /// what the earlier ones wrote. Only a part that has the guest's code lists them.
    pub steps: Vec<Step>,
    /// Those of this translation's resources that are not the guest's own.
    pub buffers: Vec<Buffer>,
    /// For [`Action::DrawPatches`]: the mode to give the host's tessellator.
    pub tessellation: Option<Tessellation>,
}

impl Emulation {
    /// The `cbuf` of the resources that are [`buffers`](Self::buffers). No guest has one so high.
    pub const CBUF: u8 = u8::MAX;
}

/// One dispatch or draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Step {
    /// The part of this shader that it runs.
    pub part: Part,
    /// How it runs.
    pub action: Action,
    /// What its threads, vertices or patches are counted by.
    pub per: Unit,
    /// How many it has for each of those.
    pub times: u32,
    /// Dispatches: the threads in a workgroup.
    pub workgroup_size: u32,
    /// Whether it is left out unless the draw [`restarts`](Draw::restarts).
    pub only_with_restart: bool,
}

impl Step {
    /// A dispatch's workgroups along x, y and z. For a draw, its vertices or patches, its instances
    /// and 1. With a 0 among them there is nothing to run.
    pub fn size(&self, draw: &Draw) -> [u32; 3] {
        let all = draw.count(self.per).saturating_mul(self.times.into());
        let [width, height] = match self.action {
            _ if self.only_with_restart && draw.restarts == 0 => [0, 0],
            Action::Dispatch => {
                let workgroups = all.div_ceil(self.workgroup_size.max(1).into());
                let row = u64::from(WORKGROUPS_IN_ROW);
                [workgroups.min(row), workgroups.div_ceil(row)]
            }
            Action::DrawPatches => [all, 1],
            _ => [all / u64::from(draw.instances.max(1)), draw.instances.into()],
        };
        [width, height, 1].map(|side| side.try_into().unwrap_or(u32::MAX))
    }
}

/// How a step runs. Its draws have no indices or vertex buffers, start at vertex and instance 0,
/// and have the guest's fragment shader and state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Action {
    /// As a compute shader.
    #[default]
    Dispatch,
    /// As the vertex shader of a list of points.
    DrawPoints,
    /// The same for lines.
    DrawLines,
    /// The same for triangles.
    DrawTriangles,
    /// The same for points, lines or triangles: whichever the guest draws, without adjacency.
    DrawCorners,
    /// As the vertex shader after the host's tessellator, whose factors are in [`Role::Factors`].
    DrawPatches,
}

/// Something that a draw has a number of. [`Draw::count`] gives that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Unit {
    /// The draw itself.
    #[default]
    Draw,
    /// A vertex or an index.
    Vertex,
    /// A primitive or a patch, as if no index restarted a strip.
    Primitive,
    /// A vertex of such a primitive, other than an adjacent one.
    Corner,
}

/// A storage buffer that the host provides. One serves all steps that name its role and index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Buffer {
    /// What it holds.
    pub role: Role,
    /// An attribute's location, or the number of a feedback buffer.
    pub index: u8,
    /// Its place in [`Reflection::resources`](crate::Reflection::resources), which has its binding.
    pub resource: u32,
    /// What its size grows with.
    pub per: Unit,
    /// Bytes for each of those.
    pub bytes_each: u32,
    /// Bytes beside them.
    pub fixed_bytes: u32,
}

impl Buffer {
    /// The bytes that this translation needs. Allocate the most that any step needs.
    pub fn size(&self, draw: &Draw) -> u64 {
        let grown = draw.count(self.per).saturating_mul(self.bytes_each.into());
        grown.saturating_add(self.fixed_bytes.into()).max(size_of::<u32>() as u64)
    }
}

/// What a [`Buffer`] holds. The host fills the first five. The others pass from step to step, and
/// may start with anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Role {
    /// [`Draw::to_words`].
    #[default]
    Draw,
    /// The guest's index buffer, to a whole word. Without indices, any buffer.
    Indices,
    /// The guest's vertex buffer for one attribute, to a whole word.
    Attribute,
    /// One of the guest's transform feedback buffers.
    Feedback,
    /// Four words each: the bytes written to each feedback buffer, the primitives that each
    /// captured stream gave, and those of them that fitted. Each draw adds to them.
    Counters,
    /// Where strips start, in a draw that restarts them.
    Strips,
    /// The vertex shader's outputs.
    Vertices,
    /// The geometry shader's.
    Emitted,
    /// The control shader's, for each vertex.
    ControlPoints,
    /// The control shader's, for each patch.
    Patches,
    /// Each patch's outer and then inner levels as halves, laid out as Metal's tessellator takes them.
    Factors,
}
