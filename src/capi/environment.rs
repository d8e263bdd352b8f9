//! An environment made of the caller's callbacks and data.

use std::cell::Cell;
use std::ffi::c_void;
use std::mem::offset_of;

use super::boundary::{Extensible, buffer, misuse, read_sized};
use super::cache::SassliftDependencies;
use super::enums::Mirrored;
use super::reflection::SassliftHandleFormula;
use super::shader::SassliftTessellation;
use crate::environment::{
    AlphaTest, CapturedOutput, Comparison, ComposedHandle, DepthRange, DrawParameters, ImageFormat,
    ImageType, PoolSizes, StaticEnvironment, TextureConversion, TextureType, VertexConversions,
    YDirection,
};
use crate::{
    AttributeSet, ConstantAddress, Environment, Error, InputTopology, Result, ScalarType,
    Tessellation,
};

/// A place in a guest constant buffer.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SassliftConstantAddress {
    pub cbuf: u8,
    /// In bytes.
    pub offset: u16,
}

impl From<SassliftConstantAddress> for ConstantAddress {
    fn from(SassliftConstantAddress { cbuf, offset }: SassliftConstantAddress) -> Self {
        Self { cbuf, offset }
    }
}

impl From<ConstantAddress> for SassliftConstantAddress {
    fn from(ConstantAddress { cbuf, offset }: ConstantAddress) -> Self {
        Self { cbuf, offset }
    }
}

/// What a texture or an image is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SassliftTextureType {
    /// A `SassliftDimension`, or 0 if nothing is known.
    pub dimension: u32,
    /// A `SassliftScalarType`. In an environment, an image's comes from its format.
    pub scalar_type: u32,
    /// Images: the format as SPIR-V's Image Format numbers it, where 0 is unknown.
    pub format: u32,
    pub array: bool,
    pub multisample: bool,
}

/// What the shader must do for a texture, in place of the guest's sampler.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SassliftTextureConversion {
    /// The guest's coordinates count texels, and the host binds an ordinary sampler.
    pub unnormalized: bool,
    /// Texel buffers: its SNORM format as SPIR-V's Image Format numbers it, if the host binds it as
    /// signed integers of the same width. Otherwise 0.
    pub snorm_format: u32,
}

/// A handle that a shader makes from one or two words: see `sasslift_handle_value`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftComposedHandle {
    /// The first word.
    pub address: SassliftConstantAddress,
    /// The second, which is usually the sampler's.
    pub sampler: SassliftConstantAddress,
    /// Whether there is a second.
    pub has_sampler: bool,
    pub formula: SassliftHandleFormula,
}

impl From<ComposedHandle> for SassliftComposedHandle {
    fn from(ComposedHandle { address, sampler, formula }: ComposedHandle) -> Self {
        Self {
            address: address.into(),
            sampler: sampler.unwrap_or_default().into(),
            has_sampler: sampler.is_some(),
            formula: formula.into(),
        }
    }
}

/// Attribute words: bit `i % 32` of `bits[i / 32]` stands for the word at address `4 * i`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftAttributeSet {
    pub bits: [u32; 8],
}

/// One output word that transform feedback writes to a buffer.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftCapturedOutput {
    /// The attribute word's address.
    pub address: u16,
    pub buffer: u8,
    /// The geometry shader's stream whose vertices fill that buffer.
    pub stream: u8,
    pub offset: u32,
    pub stride: u32,
}

/// Guest memory and pipeline state. Any callback or pointer may be NULL.
///
/// Callbacks get `user_data`, and run on the calling thread. They must return normally, must not
/// use the compiler that called them, and must give the same answers throughout a translation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftEnvironment {
    pub size: u32,
    pub user_data: *mut c_void,
    /// Copies up to `size` bytes of code from `offset` after the header, and returns how many.
    pub read_code: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            offset: u32,
            buffer: *mut u8,
            size: usize,
        ) -> usize,
    >,
    /// Gives a constant buffer's word that may be built into the output, or returns false.
    pub constant: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            address: SassliftConstantAddress,
            word: *mut u32,
        ) -> bool,
    >,
    /// Describes the texture whose handle is at `handle`. `result` starts as zeros. Leave it so
    /// for a word that is no handle: an array of handles ends where the answers change.
    pub texture: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            handle: SassliftConstantAddress,
            result: *mut SassliftTextureType,
        ),
    >,
    /// Describes the image whose handle is at `handle`. `result` starts as zeros.
    pub image: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            handle: SassliftConstantAddress,
            result: *mut SassliftTextureType,
        ),
    >,
    /// The colour target that the texture at `handle` is, for framebuffer fetch, or -1.
    pub render_target: Option<
        unsafe extern "C" fn(user_data: *mut c_void, handle: SassliftConstantAddress) -> i32,
    >,
    /// The `SassliftScalarType` of a vertex attribute.
    pub vertex_input: Option<unsafe extern "C" fn(user_data: *mut c_void, location: u8) -> u32>,
    /// The `SassliftScalarType` of a colour target.
    pub color_output: Option<unsafe extern "C" fn(user_data: *mut c_void, location: u8) -> u32>,
    /// Whether `handle_cbuf` is given.
    pub has_handle_cbuf: bool,
    /// The constant buffer that holds texture handles.
    pub handle_cbuf: u8,
    /// The guest's clip-space depth runs from -1 to 1.
    pub depth_minus_one_to_one: bool,
    /// The guest's y direction register reads -1.
    pub negative_y_direction: bool,
    pub early_fragment_tests: bool,
    pub dual_source_blending: bool,
    pub invariant_position: bool,
    /// The vertex id attribute does not count from the base vertex.
    pub vertex_id_excludes_base: bool,
    /// The instance id attribute counts from the base instance.
    pub instance_id_includes_base: bool,
    /// A `SassliftTopology`, or 0.
    pub input_topology: u32,
    /// 0 if it is not known.
    pub input_patch_vertices: u32,
    pub tessellation: SassliftTessellation,
    /// A `SassliftComparison`, or 0 for no alpha test.
    pub alpha_function: u32,
    pub alpha_reference: f32,
    /// Written for a shader that writes none, unless it is 0.
    pub point_size: f32,
    /// Where the guest reads the base vertex, if that is to come from the host's built-in.
    pub base_vertex: *const SassliftConstantAddress,
    pub base_instance: *const SassliftConstantAddress,
    pub draw_id: *const SassliftConstantAddress,
    /// What the previous stage writes. Other inputs read as (0, 0, 0, 1).
    pub previous_stage_outputs: *const SassliftAttributeSet,
    /// What the next stage reads. Other generic outputs are removed.
    pub next_stage_inputs: *const SassliftAttributeSet,
    pub transform_feedback: *const SassliftCapturedOutput,
    pub transform_feedback_count: usize,
    /// Whether `color_targets` is given.
    pub has_color_targets: bool,
    /// A bit for each colour target that is bound.
    pub color_targets: u8,
    /// Samples in a pixel, or 0 if that is not known.
    pub sample_count: u32,
    /// Describes the texture whose handle the shader puts together. `result` starts as zeros.
    /// Without an answer, `texture` is asked about the words, which may leave a guess.
    pub composed_texture: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            handle: *const SassliftComposedHandle,
            result: *mut SassliftTextureType,
        ),
    >,
    /// The same for an image.
    pub composed_image: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            handle: *const SassliftComposedHandle,
            result: *mut SassliftTextureType,
        ),
    >,
    /// Descriptors that the host binds for a pool of textures or images, or 0 if that is not known.
    pub texture_pool_size: u32,
    /// Descriptors that it then binds for the pool of samplers.
    pub sampler_pool_size: u32,
    /// A bit for each constant buffer that is bound, or 0 if that is not known.
    pub constant_buffers: u32,
    /// A bit for each vertex attribute that is not bound, and reads as (0, 0, 0, 1).
    pub disabled_attributes: u32,
    /// A bit for each that is bound as unsigned integers, which the guest reads as floats.
    pub uscaled_attributes: u32,
    /// The same for signed integers.
    pub sscaled_attributes: u32,
    /// A bit for each colour target whose red and blue the shader must swap.
    pub bgra_targets: u8,
    /// Alpha to coverage is dithered: the shader discards a pattern of pixels.
    pub alpha_to_coverage_dither: bool,
    /// Asked about a texture that `texture` or `composed_texture` described. `result` starts as zeros.
    pub texture_conversion: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            handle: *const SassliftComposedHandle,
            result: *mut SassliftTextureConversion,
        ),
    >,
    /// Stands in for the guest, in place of all the fields above: its answers are given again.
    pub replay: *const SassliftDependencies,
}

// SAFETY: it has only numbers, flags and nullable pointers, and ends in its widest type.
unsafe impl Extensible for SassliftEnvironment {
    const FIRST_SIZE: usize = offset_of!(Self, has_color_targets);
}

impl SassliftEnvironment {
    unsafe fn data(&self) -> Result<StaticEnvironment> {
        let address = |at: *const SassliftConstantAddress| {
            unsafe { at.as_ref() }.copied().map(ConstantAddress::from)
        };
        let set = |at: *const SassliftAttributeSet| {
            unsafe { at.as_ref() }.map(|set| AttributeSet::from_bits(set.bits))
        };
        let captured = unsafe {
            buffer(self.transform_feedback, self.transform_feedback_count, "transform_feedback")
        }?;
        Ok(StaticEnvironment {
            constant_buffers: (self.constant_buffers != 0).then_some(self.constant_buffers),
            alpha_to_coverage_dither: self.alpha_to_coverage_dither,
            handle_cbuf: self.has_handle_cbuf.then_some(self.handle_cbuf),
            pool_sizes: (self.texture_pool_size != 0)
                .then_some(PoolSizes::new(self.texture_pool_size, self.sampler_pool_size)),
            color_targets: self.has_color_targets.then_some(self.color_targets),
            sample_count: (self.sample_count != 0).then_some(self.sample_count),
            input_topology: InputTopology::optional_from_c(self.input_topology)?,
            input_patch_vertices: (self.input_patch_vertices != 0)
                .then_some(self.input_patch_vertices),
            tessellation: self.tessellation.to_rust()?,
            previous_stage_outputs: set(self.previous_stage_outputs),
            next_stage_inputs: set(self.next_stage_inputs),
            alpha_test: Comparison::optional_from_c(self.alpha_function)?
                .map(|function| AlphaTest::new(function, self.alpha_reference)),
            depth_range: if self.depth_minus_one_to_one {
                DepthRange::MinusOneToOne
            } else {
                DepthRange::ZeroToOne
            },
            point_size: (self.point_size != 0.0).then_some(self.point_size),
            early_fragment_tests: self.early_fragment_tests,
            dual_source_blending: self.dual_source_blending,
            transform_feedback: (captured.iter())
                .map(|&SassliftCapturedOutput { address, buffer, stream, offset, stride }| {
                    CapturedOutput { stream, address, buffer, offset, stride }
                })
                .collect(),
            invariant_position: self.invariant_position,
            draw_parameters: DrawParameters {
                base_vertex: address(self.base_vertex),
                base_instance: address(self.base_instance),
                draw_id: address(self.draw_id),
                vertex_id_includes_base: !self.vertex_id_excludes_base,
                instance_id_includes_base: self.instance_id_includes_base,
            },
            y_direction: if self.negative_y_direction {
                YDirection::Negative
            } else {
                YDirection::Positive
            },
            ..StaticEnvironment::default()
        })
    }
}

type TypeCallback<Handle> = unsafe extern "C" fn(*mut c_void, Handle, *mut SassliftTextureType);
type LocationCallback = unsafe extern "C" fn(*mut c_void, u8) -> u32;

/// Its callbacks are valid for as long as it exists: see [`with_environment`].
struct Adapter {
    callbacks: SassliftEnvironment,
    data: StaticEnvironment,
    /// A callback's answer that made no sense.
    fault: Cell<Option<Error>>,
}

/// Runs `body` in the caller's environment, which may be NULL.
pub(super) unsafe fn with_environment<T>(
    theirs: *const SassliftEnvironment,
    body: impl FnOnce(&dyn Environment) -> Result<T>,
) -> Result<T> {
    if theirs.is_null() {
        return body(&());
    }
    let callbacks = unsafe { read_sized(theirs, "environment") }?;
    if let Some(stored) = unsafe { callbacks.replay.as_ref() } {
        return body(&stored.0.replay());
    }
    let adapter = Adapter { callbacks, data: unsafe { callbacks.data() }?, fault: Cell::new(None) };
    let result = body(&adapter);
    adapter.fault.take().map_or(result, Err)
}

fn image_format(number: u32) -> Result<Option<ImageFormat>> {
    match ImageFormat::ALL.iter().find(|&&format| format as u32 == number) {
        None if number != 0 => Err(misuse(format!("{number} is not an image format"))),
        format => Ok(format.copied()),
    }
}

fn image_type((texture, format): (TextureType, Option<ImageFormat>)) -> ImageType {
    let TextureType { dimension, array, multisample, .. } = texture;
    ImageType { dimension, array, multisample, format }
}

impl Adapter {
    fn checked<T>(&self, answer: Result<T>) -> Option<T> {
        answer.map_err(|error| self.fault.set(Some(error))).ok()
    }

    fn describe<Handle>(
        &self,
        callback: Option<TypeCallback<Handle>>,
        handle: Handle,
    ) -> Option<(TextureType, Option<ImageFormat>)> {
        let mut given = SassliftTextureType::default();
        unsafe { callback?(self.callbacks.user_data, handle, &mut given) };
        let texture = TextureType {
            dimension: self.checked(Mirrored::optional_from_c(given.dimension))??,
            scalar_type: self.checked(ScalarType::from_c(given.scalar_type))?,
            array: given.array,
            multisample: given.multisample,
        };
        Some((texture, self.checked(image_format(given.format))?))
    }

    fn type_at(&self, callback: Option<LocationCallback>, location: u8) -> ScalarType {
        let number = callback.map(|ask| unsafe { ask(self.callbacks.user_data, location) });
        number.and_then(|number| self.checked(ScalarType::from_c(number))).unwrap_or_default()
    }
}

macro_rules! answer_from_data {
    ($($method:ident -> $Answer:ty;)*) => {$(
        fn $method(&self) -> $Answer {
            self.data.$method()
        }
    )*};
}

impl Environment for Adapter {
    fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
        let Some(read) = self.callbacks.read_code else { return 0 };
        unsafe { read(self.callbacks.user_data, offset, buffer.as_mut_ptr(), buffer.len()) }
    }

    fn constant(&self, address: ConstantAddress) -> Option<u32> {
        let mut word: u32 = 0;
        let known: bool = unsafe {
            self.callbacks.constant?(self.callbacks.user_data, address.into(), &mut word)
        };
        known.then_some(word)
    }

    fn texture(&self, handle: ConstantAddress) -> Option<TextureType> {
        Some(self.describe(self.callbacks.texture, handle.into())?.0)
    }

    fn image(&self, handle: ConstantAddress) -> Option<ImageType> {
        self.describe(self.callbacks.image, handle.into()).map(image_type)
    }

    fn composed_texture(&self, handle: ComposedHandle) -> Option<TextureType> {
        let handle = SassliftComposedHandle::from(handle);
        Some(self.describe(self.callbacks.composed_texture, &raw const handle)?.0)
    }

    fn composed_image(&self, handle: ComposedHandle) -> Option<ImageType> {
        let handle = SassliftComposedHandle::from(handle);
        self.describe(self.callbacks.composed_image, &raw const handle).map(image_type)
    }

    fn texture_conversion(&self, handle: ComposedHandle) -> TextureConversion {
        let Some(ask) = self.callbacks.texture_conversion else { return TextureConversion::None };
        let (handle, mut given) = (handle.into(), SassliftTextureConversion::default());
        unsafe { ask(self.callbacks.user_data, &raw const handle, &mut given) };
        let snorm_format = self.checked(image_format(given.snorm_format)).flatten();
        TextureConversion::of(!given.unnormalized, snorm_format)
    }

    fn vertex_conversions(&self, locations: u32) -> VertexConversions {
        let given = &self.callbacks;
        let (uscaled, sscaled) = (given.uscaled_attributes, given.sscaled_attributes);
        VertexConversions { disabled: given.disabled_attributes, uscaled, sscaled }
            .within(locations)
    }

    fn bgra_targets(&self, locations: u32) -> u32 {
        u32::from(self.callbacks.bgra_targets) & locations
    }

    fn render_target(&self, handle: ConstantAddress) -> Option<u8> {
        let target: i32 =
            unsafe { self.callbacks.render_target?(self.callbacks.user_data, handle.into()) };
        let index =
            || u8::try_from(target).map_err(|_| misuse(format!("{target} is not a colour target")));
        if target < 0 { None } else { self.checked(index()) }
    }

    fn vertex_input(&self, location: u8) -> ScalarType {
        self.type_at(self.callbacks.vertex_input, location)
    }

    fn color_output(&self, location: u8) -> ScalarType {
        self.type_at(self.callbacks.color_output, location)
    }

    fn known_vertex_inputs(&self) -> u32 {
        self.callbacks.vertex_input.map_or(0, |_| u32::MAX)
    }

    fn known_color_outputs(&self) -> u8 {
        self.callbacks.color_output.map_or(0, |_| u8::MAX)
    }

    answer_from_data! {
        constant_buffers -> Option<u32>;
        alpha_to_coverage_dither -> bool;
        pool_sizes -> Option<PoolSizes>;
        color_targets -> Option<u8>;
        sample_count -> Option<u32>;
        handle_cbuf -> Option<u8>;
        input_topology -> Option<InputTopology>;
        input_patch_vertices -> Option<u32>;
        tessellation -> Option<Tessellation>;
        previous_stage_outputs -> Option<AttributeSet>;
        next_stage_inputs -> Option<AttributeSet>;
        alpha_test -> Option<AlphaTest>;
        depth_range -> DepthRange;
        point_size -> Option<f32>;
        early_fragment_tests -> bool;
        dual_source_blending -> bool;
        transform_feedback -> &[CapturedOutput];
        invariant_position -> bool;
        draw_parameters -> DrawParameters;
        y_direction -> YDirection;
    }
}
