//! Reflection, as sized structs.

use std::ffi::c_char;
use std::mem::offset_of;

use super::boundary::{Extensible, SassliftError, guard, item, required, string, write_sized};
use super::compiler::SassliftTranslation;
use super::enums::Mirrored;
use super::environment::{SassliftAttributeSet, SassliftConstantAddress, SassliftTextureType};
use crate::{Features, Guess, HandleFormula, Reflection, Resource, Result, Varying};

/// What a translation needs from the host, and how long its lists are.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftReflection {
    pub size: u32,
    /// A `SassliftStage`.
    pub stage: u32,
    pub resource_count: u32,
    pub input_count: u32,
    pub output_count: u32,
    /// Zeros outside compute.
    pub workgroup_size: [u32; 3],
    pub shared_memory_size: u32,
    /// The previous stage's `next_stage_inputs`.
    pub attributes_read: SassliftAttributeSet,
    /// The next stage's `previous_stage_outputs`.
    pub attributes_written: SassliftAttributeSet,
    /// Compute: the host must ask for full subgroups.
    pub full_subgroups: bool,
    /// Whether there is a `sampler_buffer`.
    pub has_sampler_buffer: bool,
    /// The size of subgroup that the host must ask for, or 0 if any will do.
    pub required_subgroup_size: u32,
    pub guess_count: u32,
    /// MSL: the index of the argument buffer with the samplers that do not fit Metal's table of 16.
    pub sampler_buffer: u32,
}

/// A fact that only the caller can know, which a translation had to assume.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftGuess {
    pub size: u32,
    /// A `SassliftGuessKind`.
    pub kind: u32,
    /// Textures, images and arrays: the `address` of the resource, which has what was assumed.
    pub address: SassliftConstantAddress,
    /// Vertex inputs and colour outputs.
    pub location: u32,
}

/// What was guessed.
#[repr(u32)]
pub enum SassliftGuessKind {
    /// A texture's type.
    Texture = 0,
    /// An image's type or format.
    Image = 1,
    /// Where an array of handles ends.
    ArrayLength = 2,
    /// The types of a pool's entries.
    PoolTypes = 3,
    /// That handles lie within the pools.
    PoolSizes = 4,
    /// That a vertex attribute holds floats.
    VertexInput = 5,
    /// That a colour target holds floats.
    ColorOutput = 6,
    /// Which colour targets are bound.
    ColorTargets = 7,
    SampleCount = 8,
    InputTopology = 9,
    InputPatchVertices = 10,
    Tessellation = 11,
    WorkgroupSize = 12,
    /// That a draw starts at vertex and instance 0.
    DrawBases = 13,
    /// That the previous stage writes just what this one reads.
    PreviousStageOutputs = 14,
    /// That no point wider than a pixel is drawn.
    PointSize = 15,
}

impl From<&Guess> for SassliftGuess {
    fn from(guess: &Guess) -> Self {
        use SassliftGuessKind as K;

        let plain = |kind: K| Self { kind: kind as u32, ..Self::zeroed() };
        match *guess {
            Guess::Texture(address) => Self { address: address.into(), ..plain(K::Texture) },
            Guess::Image(address) => Self { address: address.into(), ..plain(K::Image) },
            Guess::ArrayLength(address) => {
                Self { address: address.into(), ..plain(K::ArrayLength) }
            }
            Guess::PoolTypes => plain(K::PoolTypes),
            Guess::PoolSizes => plain(K::PoolSizes),
            Guess::VertexInput { location } => {
                Self { location: location.into(), ..plain(K::VertexInput) }
            }
            Guess::ColorOutput { location } => {
                Self { location: location.into(), ..plain(K::ColorOutput) }
            }
            Guess::ColorTargets => plain(K::ColorTargets),
            Guess::SampleCount => plain(K::SampleCount),
            Guess::InputTopology => plain(K::InputTopology),
            Guess::InputPatchVertices => plain(K::InputPatchVertices),
            Guess::Tessellation => plain(K::Tessellation),
            Guess::WorkgroupSize => plain(K::WorkgroupSize),
            Guess::DrawBases => plain(K::DrawBases),
            Guess::PreviousStageOutputs => plain(K::PreviousStageOutputs),
            Guess::PointSize => plain(K::PointSize),
        }
    }
}

/// How a shader makes a handle: the OR of `literal` and two words, each shifted and then masked.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftHandleFormula {
    /// For the word at the resource's `address`: left, or right if negative.
    pub shift: i8,
    /// For the word at the resource's `sampler`.
    pub sampler_shift: i8,
    pub mask: u32,
    pub sampler_mask: u32,
    pub literal: u32,
}

impl From<HandleFormula> for SassliftHandleFormula {
    fn from(
        HandleFormula { shift, sampler_shift, mask, sampler_mask, literal }: HandleFormula,
    ) -> Self {
        Self { shift, sampler_shift, mask, sampler_mask, literal }
    }
}

/// The handle that `formula` makes of two words. Pass 0 for a sampler's word that there is not.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_handle_value(
    formula: SassliftHandleFormula,
    word: u32,
    sampler_word: u32,
) -> u32 {
    let SassliftHandleFormula { shift, sampler_shift, mask, sampler_mask, literal } = formula;
    HandleFormula { shift, sampler_shift, mask, sampler_mask, literal }.handle(word, sampler_word)
}

/// One descriptor, or one array of them.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftResource {
    pub size: u32,
    /// A `SassliftResourceKind`.
    pub kind: u32,
    /// The constant buffer that it is, or the place of its handle or pointer.
    pub address: SassliftConstantAddress,
    /// Above 1, an array over consecutive constant buffers, handles or pointers. 0 for a pool.
    pub count: u32,
    pub set: u32,
    pub binding: u32,
    pub read: bool,
    pub written: bool,
    /// Textures: the sampler compares depths.
    pub depth_compare: bool,
    /// Textures: the sampler is bound separately, at `sampler_binding`.
    pub has_sampler_binding: bool,
    /// Textures: the sampler's half of the handle is at `sampler`.
    pub has_sampler: bool,
    pub sampler: SassliftConstantAddress,
    pub sampler_binding: u32,
    /// Textures and images: how the handle is made. Mostly it is the word at `address`, unchanged.
    pub handle: SassliftHandleFormula,
    /// Textures and images: the type that the shader declares.
    pub texture_type: SassliftTextureType,
    /// Constant buffers: the first byte that the shader can read, and the end of the last.
    pub used_start: u32,
    pub used_end: u32,
    /// Input attachments: the colour target that it is.
    pub color_target: u32,
    /// Whether the shader needs to know if it is scaled.
    pub has_scale_bit: bool,
    /// Its bit in `scaled_textures`. The elements of an array have consecutive bits.
    pub scale_bit: u32,
}

/// An input or an output that has a location.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftVarying {
    pub size: u32,
    pub location: u32,
    /// The components in use, with x in bit 0.
    pub components: u8,
    pub per_patch: bool,
    /// A `SassliftScalarType`.
    pub scalar_type: u32,
    /// A `SassliftInterpolation`, or 0.
    pub interpolation: u32,
}

// SAFETY: they have only numbers and flags, and end in their widest types.
unsafe impl Extensible for SassliftReflection {
    const FIRST_SIZE: usize = offset_of!(Self, full_subgroups);
}
unsafe impl Extensible for SassliftGuess {}
unsafe impl Extensible for SassliftResource {
    const FIRST_SIZE: usize = offset_of!(Self, has_scale_bit);
}
unsafe impl Extensible for SassliftVarying {}

impl From<&Resource> for SassliftResource {
    fn from(resource: &Resource) -> Self {
        let used = resource.used_bytes.clone().unwrap_or_default();
        Self {
            size: 0,
            kind: resource.kind.to_c(),
            address: resource.address().into(),
            count: resource.count,
            set: resource.set,
            binding: resource.binding,
            read: resource.read,
            written: resource.written,
            depth_compare: resource.depth_compare,
            has_sampler_binding: resource.sampler_binding.is_some(),
            has_sampler: resource.sampler.is_some(),
            sampler: resource.sampler.unwrap_or_default().into(),
            sampler_binding: resource.sampler_binding.unwrap_or(0),
            handle: resource.handle.unwrap_or_default().into(),
            texture_type: resource.texture_type.map_or_else(Default::default, |texture| {
                SassliftTextureType {
                    dimension: texture.dimension.to_c(),
                    scalar_type: texture.scalar_type.to_c(),
                    format: resource.format.map_or(0, |format| format as u32),
                    array: texture.array,
                    multisample: texture.multisample,
                }
            }),
            used_start: used.start,
            used_end: used.end,
            color_target: resource.color_target.map_or(0, u32::from),
            has_scale_bit: resource.scale_bit.is_some(),
            scale_bit: resource.scale_bit.map_or(0, u32::from),
        }
    }
}

impl From<&Varying> for SassliftVarying {
    fn from(varying: &Varying) -> Self {
        Self {
            size: 0,
            location: varying.location,
            components: varying.components,
            per_patch: varying.per_patch,
            scalar_type: varying.scalar_type.to_c(),
            interpolation: varying.interpolation.map_or(0, Mirrored::to_c),
        }
    }
}

fn reflection_of(translation: Option<&SassliftTranslation>) -> Result<&Reflection> {
    Ok(&required(translation, "translation")?.translation.reflection)
}

unsafe fn write_item<'a, Item, C: Extensible + From<&'a Item>>(
    list: &'a [Item],
    index: u32,
    result: *mut C,
) -> Result<()> {
    unsafe { write_sized(result, "result", C::from(item(list, index as usize)?)) }
}

/// Fills in the summary of a translation's reflection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_reflection(
    translation: Option<&SassliftTranslation>,
    result: *mut SassliftReflection,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let reflection = reflection_of(translation)?;
        let summary = SassliftReflection {
            size: 0,
            stage: reflection.stage.to_c(),
            resource_count: reflection.resources.len() as u32,
            input_count: reflection.inputs.len() as u32,
            output_count: reflection.outputs.len() as u32,
            workgroup_size: reflection.workgroup_size.unwrap_or_default(),
            shared_memory_size: reflection.shared_memory_size,
            attributes_read: SassliftAttributeSet { bits: reflection.attributes_read.to_bits() },
            attributes_written: SassliftAttributeSet {
                bits: reflection.attributes_written.to_bits(),
            },
            full_subgroups: reflection.full_subgroups,
            required_subgroup_size: reflection.required_subgroup_size.unwrap_or(0),
            has_sampler_buffer: reflection.sampler_buffer.is_some(),
            sampler_buffer: reflection.sampler_buffer.unwrap_or(0),
            guess_count: reflection.guesses.len() as u32,
        };
        unsafe { write_sized(result, "result", summary) }
    })
}

/// Fills in one of a translation's resources.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_resource(
    translation: Option<&SassliftTranslation>,
    index: u32,
    result: *mut SassliftResource,
) -> Option<Box<SassliftError>> {
    guard(|| unsafe { write_item(&reflection_of(translation)?.resources, index, result) })
}

/// Fills in one of a translation's inputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_input(
    translation: Option<&SassliftTranslation>,
    index: u32,
    result: *mut SassliftVarying,
) -> Option<Box<SassliftError>> {
    guard(|| unsafe { write_item(&reflection_of(translation)?.inputs, index, result) })
}

/// Fills in one of a translation's outputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_output(
    translation: Option<&SassliftTranslation>,
    index: u32,
    result: *mut SassliftVarying,
) -> Option<Box<SassliftError>> {
    guard(|| unsafe { write_item(&reflection_of(translation)?.outputs, index, result) })
}

/// Fills in one of a translation's guesses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_guess(
    translation: Option<&SassliftTranslation>,
    index: u32,
    result: *mut SassliftGuess,
) -> Option<Box<SassliftError>> {
    guard(|| unsafe { write_item(&reflection_of(translation)?.guesses, index, result) })
}

/// Whether a translation needs the host feature of this name, such as "float64".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_needs(
    translation: Option<&SassliftTranslation>,
    feature: *const c_char,
) -> bool {
    let feature = unsafe { string(feature, "feature") }.ok().and_then(Features::named);
    (reflection_of(translation).ok().zip(feature))
        .is_some_and(|(reflection, feature)| reflection.features.contains(feature))
}
