//! What a translation needs from the host that runs it.

use std::fmt;
use std::ops::Range;

use crate::model::emulation::Emulation;
use crate::model::image_format::ImageFormat;
use crate::model::source_reflection::{Declaration, Variables};
use crate::model::state::TextureType;
use crate::{AttributeSet, ConstantAddress, Features, Guess, Interpolation, ScalarType, Stage};

/// What a translation needs from the host that runs it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Reflection {
    /// The stage that it runs in.
    pub stage: Stage,
    /// Every descriptor that it uses.
    pub resources: Vec<Resource>,
    /// The inputs that have a location.
    pub inputs: Vec<Varying>,
    /// The outputs that have a location, colour targets included.
    pub outputs: Vec<Varying>,
    /// The guest's attributes that it reads: the previous stage's `next_stage_inputs`.
    pub attributes_read: AttributeSet,
    /// The guest's attributes that it writes: the next stage's `previous_stage_outputs`.
    pub attributes_written: AttributeSet,
    /// Compute: invocations in a workgroup, along x, y and z.
    pub workgroup_size: Option<[u32; 3]>,
    /// Compute: bytes of shared memory that it declares.
    pub shared_memory_size: u32,
    /// MSL: the index of an argument buffer of samplers, if Metal's table of 16 is too short. A
    /// texture whose samplers do not all lie in the table has them there, at `sampler_binding`.
    pub sampler_buffer: Option<u32>,
    /// The optional abilities that it uses.
    pub features: Features,
    /// The size of subgroup that the host must ask for, if the results depend on it.
    pub required_subgroup_size: Option<u32>,
    /// Compute: whether the host must ask for full subgroups.
    pub full_subgroups: bool,
    /// What only the caller can know, and did not say.
    pub guesses: Vec<Guess>,
    /// Where it may differ from the guest.
    pub warnings: Vec<Warning>,
    /// Source: the names and types of its inputs and outputs.
    pub variables: Option<Box<Variables>>,
    /// What the host must do in place of a stage that it lacks, or of transform feedback.
    pub emulation: Option<Box<Emulation>>,
}

/// What sort of descriptor a resource is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ResourceKind {
    /// A uniform buffer that holds guest constant buffer `cbuf`.
    #[default]
    ConstantBuffer,
    /// The memory from the 64-bit pointer at `cbuf` and `offset` onwards.
    StorageBuffer,
    /// The texture and sampler whose handle is at `cbuf` and `offset`, or a uniform texel buffer.
    Texture,
    /// The storage image whose handle is at `cbuf` and `offset`, or a storage texel buffer.
    Image,
    /// The colour target that stands for the texture whose handle is at `cbuf` and `offset`.
    InputAttachment,
    /// The uniform buffer of [`Options::adjust_render_target`](crate::Options::adjust_render_target).
    RenderTargetAdjustment,
    /// Every texture of the guest's pool, as an array with no fixed size, for handles that could
    /// not be traced. Every sampler of the guest's pool is in a second, at `sampler_binding`.
    TexturePool,
    /// Every entry of the guest's pool as a storage image, as an array with no fixed size.
    ImagePool,
    /// Vulkan: the push constants, which have no set or binding. They are the source's, or with no
    /// `declaration`, those of [`Options::push_constants`](crate::Options::push_constants).
    PushConstants,
}

impl ResourceKind {
    /// Whether it is a storage image or a pool of them.
    pub(crate) fn is_image(self) -> bool {
        matches!(self, Self::Image | Self::ImagePool)
    }
}

/// One descriptor, or one array of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Resource {
    /// What it is.
    pub kind: ResourceKind,
    /// The constant buffer that it is, or that holds its handle or pointer.
    pub cbuf: u8,
    /// The offset of its handle or pointer. 0 for a constant buffer.
    pub offset: u16,
    /// Above 1, an array over consecutive constant buffers, handles or pointers. 0 for a pool.
    pub count: u32,
    /// Its descriptor set.
    pub set: u32,
    /// Its binding.
    pub binding: u32,
    /// Textures: the sampler's binding, where the target binds the two separately.
    pub sampler_binding: Option<u32>,
    /// Textures: where the sampler's half of the handle is, if apart from the texture's.
    pub sampler: Option<ConstantAddress>,
    /// Textures and images: how the handle is made, if it is not just the word at `offset`.
    pub handle: Option<HandleFormula>,
    /// Whether the shader reads it.
    pub read: bool,
    /// Whether the shader writes it.
    pub written: bool,
    /// Constant buffers: the bytes that the shader can read.
    pub used_bytes: Option<Range<u32>>,
    /// Textures and images: the type that the shader declares.
    pub texture_type: Option<TextureType>,
    /// Textures: whether the sampler compares depths.
    pub depth_compare: bool,
    /// Images: the format that the shader declares.
    pub format: Option<ImageFormat>,
    /// Input attachments: the colour target that it is, and its input attachment index.
    pub color_target: Option<u8>,
    /// Its bit in [`HostUniforms::scaled_textures`](crate::HostUniforms::scaled_textures), if the
    /// shader needs to know whether it is scaled. The elements of an array have consecutive bits.
    pub scale_bit: Option<u16>,
    /// Source: its name, its members and all else that the source says of it.
    pub declaration: Option<Box<Declaration>>,
}

impl Resource {
    /// One descriptor that is not yet bound or accessed.
    pub(crate) fn new(
        kind: ResourceKind,
        ConstantAddress { cbuf, offset }: ConstantAddress,
    ) -> Self {
        Self { kind, cbuf, offset, count: 1, ..Self::default() }
    }

    /// The constant buffer that it is, or where its handle or pointer is.
    #[inline]
    pub(crate) fn address(&self) -> ConstantAddress {
        ConstantAddress { cbuf: self.cbuf, offset: self.offset }
    }

    /// Whether source has paired it with one sampler, which serves all of its elements.
    pub(crate) fn has_one_sampler(&self) -> bool {
        self.sampler.is_some() && self.handle.is_none()
    }

    /// How many samplers it has, if it has any.
    pub(crate) fn sampler_count(&self) -> u32 {
        if self.has_one_sampler() { 1 } else { self.count }
    }
}

/// How a shader makes a handle from the word at [`Resource::offset`] and the one at
/// [`Resource::sampler`]. The default is the first word alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct HandleFormula {
    /// How far the texture's word is moved left, or right if negative.
    pub shift: i8,
    /// The bits of the handle that it then gives.
    pub mask: u32,
    /// The same for the sampler's word.
    pub sampler_shift: i8,
    /// The bits of the handle that the sampler's word gives.
    pub sampler_mask: u32,
    /// Bits that are always set, such as a fixed sampler's.
    pub literal: u32,
}

impl Default for HandleFormula {
    fn default() -> Self {
        Self { shift: 0, mask: u32::MAX, sampler_shift: 0, sampler_mask: 0, literal: 0 }
    }
}

impl HandleFormula {
    /// The handle that these words make. Pass 0 for a sampler's word that there is not.
    pub fn handle(self, texture_word: u32, sampler_word: u32) -> u32 {
        shifted(texture_word, self.shift) & self.mask
            | shifted(sampler_word, self.sampler_shift) & self.sampler_mask
            | self.literal
    }
}

/// `word`, moved left by `shift`, or right if that is negative.
pub(crate) fn shifted(word: u32, shift: i8) -> u32 {
    let distance: u32 = shift.unsigned_abs().into();
    if shift < 0 { word.checked_shr(distance) } else { word.checked_shl(distance) }.unwrap_or(0)
}

/// An input or an output that has a location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Varying {
    /// Its location on the host.
    pub location: u32,
    /// The components in use, with x in bit 0.
    pub components: u8,
    /// The type of its components.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub scalar_type: ScalarType,
    /// Fragment inputs: how it varies.
    pub interpolation: Option<Interpolation>,
    /// Tessellation: whether it belongs to the patch, not to a vertex.
    pub per_patch: bool,
}

/// A place where a translation may not do what the guest does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Warning {
    /// The instruction concerned, in bytes from the start of the code.
    pub address: Option<u32>,
    /// What differs.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(address) = self.address {
            write!(formatter, "at {address:#06x}: ")?;
        }
        formatter.write_str(&self.message)
    }
}
