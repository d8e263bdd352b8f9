//! The plan for a shader whose stage or feedback the host lacks.

use super::boundary::{Extensible, SassliftError, guard, item, misuse, required, write_sized};
use super::compiler::SassliftTranslation;
use super::enums::Mirrored;
use super::options::SassliftOptions;
use crate::Result;
use crate::model::emulation::{Connection, Draw, Emulation, Part};

/// For `sasslift_options_set_part`: the part of the stage before.
pub const SASSLIFT_PART_PREVIOUS: u32 = 0xFFFF_FFFF;
/// For `sasslift_options_set_part`: the part of the fragment shader.
pub const SASSLIFT_PART_FRAGMENT: u32 = 0xFFFF_FFFE;

/// What the host must do in place of a stage or of transform feedback. All zeros if nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftEmulation {
    pub size: u32,
    /// The dispatches and draws to make after those of the stage before.
    pub step_count: u32,
    /// How many of the translation's resources are not the guest's own.
    pub buffer_count: u32,
    /// Whether the stage before must be translated as `SASSLIFT_PART_PREVIOUS`.
    pub has_previous_part: bool,
    /// Whether the fragment shader must be translated as `SASSLIFT_PART_FRAGMENT`.
    pub has_fragment_part: bool,
    /// For `DRAW_PATCHES`: a `SassliftDomain`, a `SassliftSpacing` and a `SassliftTessellationOutput`.
    pub domain: u32,
    pub spacing: u32,
    pub tessellation_output: u32,
}

/// One dispatch or draw.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftStep {
    pub size: u32,
    /// A `SassliftAction`.
    pub action: u32,
    /// Whether it runs this translation. Otherwise translate the shader again, with the step's part.
    pub is_this_part: bool,
    /// A dispatch's workgroups, or a draw's vertices or patches, its instances and 1. Skip it if any is 0.
    pub counts: [u32; 3],
}

/// How a step runs. Its draws have no indices or vertex buffers, and start at vertex and instance 0.
#[repr(u32)]
pub enum SassliftAction {
    Dispatch = 0,
    DrawPoints = 1,
    DrawLines = 2,
    DrawTriangles = 3,
    /// A list of whichever of those the guest draws.
    DrawCorners = 4,
    /// Through the host's tessellator.
    DrawPatches = 5,
}

/// A storage buffer that the host provides. One serves all steps that name its role and index.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftEmulationBuffer {
    pub size: u32,
    /// A `SassliftRole`.
    pub role: u32,
    /// An attribute's location, or the number of a feedback buffer.
    pub index: u32,
    /// The index of its resource, which has its binding.
    pub resource: u32,
    /// What this translation needs. Allocate the most that any step needs.
    pub bytes: u64,
}

/// What a buffer holds. The host fills the first five, and the others pass from step to step.
#[repr(u32)]
pub enum SassliftRole {
    /// A `SassliftDraw`.
    Draw = 0,
    Indices = 1,
    Attribute = 2,
    Feedback = 3,
    /// Four words each: bytes written to each feedback buffer, and each stream's primitives and those that fitted.
    Counters = 4,
    Strips = 5,
    Vertices = 6,
    Emitted = 7,
    ControlPoints = 8,
    Patches = 9,
    /// The tessellator's, as Metal takes them.
    Factors = 10,
}

/// The guest's draw. Kernels read these very bytes, so it has no `size`.
#[repr(C)]
pub struct SassliftDraw {
    /// The vertices or indices of one instance.
    pub vertices: u32,
    pub instances: u32,
    /// The first vertex, or what is added to each index.
    pub base_vertex: u32,
    pub base_instance: u32,
    pub draw_index: u32,
    /// 1, 2 or 4 bytes, or 0 without indices.
    pub index_size: u32,
    pub first_index: u32,
    /// Not 0 if `restart_index` starts a new strip.
    pub restarts: u32,
    pub restart_index: u32,
    /// The vertices of a primitive or a patch, adjacent ones included.
    pub primitive_size: u32,
    /// A `SassliftConnection`.
    pub connection: u32,
    /// Not 0 if a primitive's last vertex gives its flat values.
    pub last_vertex_provokes: u32,
    /// In bytes.
    pub feedback_sizes: [u32; 4],
    /// By location.
    pub attributes: [SassliftVertexAttribute; 32],
}

/// How the primitives of a draw share vertices.
#[repr(u32)]
pub enum SassliftConnection {
    List = 0,
    Strip = 1,
    Fan = 2,
    Loop = 3,
}

/// Where a vertex attribute is, and what it is made of. Zeros read as (0, 0, 0, 1).
#[repr(C)]
pub struct SassliftVertexAttribute {
    pub offset: u32,
    pub stride: u32,
    /// The instances that share an element, or 0 if each vertex has its own.
    pub divisor: u32,
    pub buffer_size: u32,
    /// In each component from the lowest up, or 0 where there is none.
    pub bits: [u8; 4],
    /// A `SassliftAttributeFormat`.
    pub format: u32,
    pub swaps_x_and_z: u32,
}

/// What the bits of an attribute's component mean.
#[repr(u32)]
pub enum SassliftAttributeFormat {
    Float = 0,
    Unorm = 1,
    Snorm = 2,
    Uint = 3,
    Sint = 4,
    Uscaled = 5,
    Sscaled = 6,
}

const _: () = assert!(size_of::<SassliftDraw>() == size_of::<Draw>());

// SAFETY: they have only numbers and flags, and end in their widest types.
unsafe impl Extensible for SassliftEmulation {}
unsafe impl Extensible for SassliftStep {}
unsafe impl Extensible for SassliftEmulationBuffer {}

/// The part of `draw` that sizes depend on.
fn shape_of(draw: Option<&SassliftDraw>) -> Result<Draw> {
    let SassliftDraw { vertices, instances, restarts, primitive_size, connection, .. } =
        *required(draw, "draw")?;
    Ok(Draw {
        instances,
        restarts,
        connection: Connection::from_c(connection)?,
        ..Draw::new(vertices, primitive_size)
    })
}

fn plan_of(translation: Option<&SassliftTranslation>) -> Result<&Emulation> {
    let plan = required(translation, "translation")?.translation.reflection.emulation.as_deref();
    plan.ok_or_else(|| misuse("the translation emulates nothing"))
}

/// Fills in the summary of a translation's plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_emulation(
    translation: Option<&SassliftTranslation>,
    result: *mut SassliftEmulation,
) -> Option<Box<SassliftError>> {
    guard(|| {
        required(translation, "translation")?;
        let mut summary = SassliftEmulation::zeroed();
        if let Ok(plan) = plan_of(translation) {
            (summary.step_count, summary.buffer_count) =
                (plan.steps.len() as u32, plan.buffers.len() as u32);
            summary.has_previous_part = plan.previous_part != Part::Main;
            summary.has_fragment_part = plan.fragment_part != Part::Main;
            if let Some(mode) = plan.tessellation {
                (summary.domain, summary.spacing, summary.tessellation_output) =
                    (mode.domain.to_c(), mode.spacing.to_c(), mode.output.to_c());
            }
        }
        unsafe { write_sized(result, "result", summary) }
    })
}

/// Fills in one of a translation's steps, with its counts for `draw`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_step(
    translation: Option<&SassliftTranslation>,
    index: u32,
    draw: Option<&SassliftDraw>,
    result: *mut SassliftStep,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let plan = plan_of(translation)?;
        let step = item(&plan.steps, index as usize)?;
        let (action, is_this_part, counts) =
            (step.action.to_c(), step.part == plan.part, step.size(&shape_of(draw)?));
        unsafe {
            write_sized(result, "result", SassliftStep { size: 0, action, is_this_part, counts })
        }
    })
}

/// Fills in one of the buffers of a translation's plan, with its size for `draw`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_emulation_buffer(
    translation: Option<&SassliftTranslation>,
    index: u32,
    draw: Option<&SassliftDraw>,
    result: *mut SassliftEmulationBuffer,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let buffer = item(&plan_of(translation)?.buffers, index as usize)?;
        let described = SassliftEmulationBuffer {
            size: 0,
            role: buffer.role.to_c(),
            index: buffer.index.into(),
            resource: buffer.resource,
            bytes: buffer.size(&shape_of(draw)?),
        };
        unsafe { write_sized(result, "result", described) }
    })
}

/// Asks for the part that `translation` names: a step's by its index, `SASSLIFT_PART_PREVIOUS` or
/// `SASSLIFT_PART_FRAGMENT`. With no translation it asks for the main part again.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_options_set_part(
    options: Option<&mut SassliftOptions>,
    translation: Option<&SassliftTranslation>,
    which: u32,
) -> Option<Box<SassliftError>> {
    guard(|| {
        required(options, "options")?.options.part = match (plan_of(translation), which) {
            (Ok(plan), SASSLIFT_PART_PREVIOUS) => plan.previous_part.clone(),
            (Ok(plan), SASSLIFT_PART_FRAGMENT) => plan.fragment_part.clone(),
            (Err(_), SASSLIFT_PART_PREVIOUS | SASSLIFT_PART_FRAGMENT) => Part::Main,
            _ if translation.is_none() => Part::Main,
            (plan, step) => item(&plan?.steps, step as usize)?.part.clone(),
        };
        Ok(())
    })
}
