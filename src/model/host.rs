//! What the API and the device that will run a translation can do.

use crate::{Error, ErrorKind, Features, HostLimits, Result, Stage};

/// What the API and the device that will run a translation can do. What they lack is emulated
/// where that is possible, and is an error where it is not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Host {
    /// Invocations in a subgroup: a power of two up to 128, or 0 if that is not known. The guest's
    /// warp is always 32. Every preset has 0, for which a translation works on any size. Giving the
    /// size makes it faster, and the reflection then says whether the host must ask for that size.
    pub subgroup_size: u32,
    /// The stages that have subgroup operations.
    pub subgroup_stages: Stages,
    /// Its optional abilities.
    pub features: Features,
    /// How much of each thing a shader may use.
    pub limits: HostLimits,
    /// Whether to leave divisions to the host. Otherwise they multiply by a reciprocal.
    pub native_division: bool,
    /// Whether to leave float remainders to the host. Otherwise they go through `fract`.
    pub native_modulo: bool,
    /// MSL, and HLSL for Direct3D: whether the pipeline may draw points. If not, the point size is
    /// dropped, as Metal requires of a pipeline for lines or triangles.
    pub point_size_output: bool,
    /// MSL and HLSL: whether the pipeline has a depth target. If not, a fragment's depth is
    /// dropped, as Metal requires.
    pub depth_output: bool,
    /// MSL: a bit for each colour target that the pipeline may have. Other colours are dropped.
    pub color_output_mask: u8,
}

bitflags::bitflags! {
    /// A set of stages.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Stages: u32 {
        /// [`Stage::Vertex`]
        const VERT = 1 << Stage::Vertex as u32;
        /// [`Stage::TessellationControl`]
        const TESC = 1 << Stage::TessellationControl as u32;
        /// [`Stage::TessellationEvaluation`]
        const TESE = 1 << Stage::TessellationEvaluation as u32;
        /// [`Stage::Geometry`]
        const GEOM = 1 << Stage::Geometry as u32;
        /// [`Stage::Fragment`]
        const FRAG = 1 << Stage::Fragment as u32;
        /// [`Stage::Compute`]
        const COMP = 1 << Stage::Compute as u32;
    }
}

impl From<Stage> for Stages {
    fn from(stage: Stage) -> Self {
        Self::from_bits_retain(1 << stage as u32)
    }
}

/// Numbers of under 32 bits, in arithmetic and in buffers.
const NARROW_TYPES: Features = Features::INT16
    .union(Features::INT8)
    .union(Features::FLOAT16)
    .union(Features::STORAGE_8BIT)
    .union(Features::STORAGE_16BIT);

impl Default for Host {
    fn default() -> Self {
        Self::vulkan()
    }
}

impl Host {
    /// A capable desktop device under Vulkan 1.1 or later, with no vendor's own extensions.
    pub fn vulkan() -> Self {
        Self {
            subgroup_size: 0,
            subgroup_stages: Stages::all(),
            // Which denormal modes a device has differs by vendor, and only the caller can know
            // that the guest's pointers are the device's own addresses.
            features: Features::all()
                - Features::DENORMAL_FLUSH
                - Features::DENORMAL_PRESERVE
                - Features::BUFFER_DEVICE_ADDRESS,
            limits: HostLimits::VULKAN,
            native_division: true,
            native_modulo: true,
            point_size_output: true,
            depth_output: true,
            color_output_mask: u8::MAX,
        }
    }

    /// A phone under Vulkan: what Android 16 requires of a device, with the limits of the Android
    /// Vulkan Profile 2025 where those are higher, and the geometry and tessellation stages, which
    /// OpenGL ES 3.2 requires.
    pub fn android() -> Self {
        let features = NARROW_TYPES
            | Features::DEMOTE_TO_HELPER
            | Features::VARIABLE_GATHER_OFFSETS
            | Features::FLOAT_CONTROLS
            | Features::SUBGROUP_OPERATIONS
            | Features::SUBGROUP_ARITHMETIC
            | Features::GEOMETRY_SHADER
            | Features::TESSELLATION_SHADER
            | Features::TRANSFORM_FEEDBACK
            | Features::DRAW_PARAMETERS
            | Features::SAMPLE_RATE_SHADING
            | Features::FRAMEBUFFER_FETCH
            | Features::CUBE_ARRAYS
            | Features::EXTENDED_IMAGE_FORMATS
            | Features::IMAGE_READ_WITHOUT_FORMAT
            | Features::IMAGE_WRITE_WITHOUT_FORMAT
            | Features::FRAGMENT_STORES
            | Features::DYNAMIC_DESCRIPTOR_INDEXING;
        let (subgroup_stages, limits) = (Stages::COMP, HostLimits::ANDROID);
        Self { features, subgroup_stages, limits, ..Self::vulkan() }
    }

    /// OpenGL 4.5 with the usual ARB extensions.
    pub fn opengl() -> Self {
        Self { limits: HostLimits::OPENGL, ..Self::vulkan() }.without(
            NARROW_TYPES
                | Features::FLOAT_ATOMICS
                | Features::INT64_ATOMICS
                | Features::DESCRIPTOR_INDEXING
                | Features::DEMOTE_TO_HELPER
                | Features::FLOAT_CONTROLS
                | Features::KHR_SHADER_SUBGROUP,
        )
    }

    /// Direct3D 12 with Shader Model 6.0, or 6.6 for a shader that has 64-bit atomics.
    pub fn direct3d12() -> Self {
        Self { limits: HostLimits::DIRECT3D12, ..Self::vulkan() }.without(
            NARROW_TYPES
                | Features::FLOAT_ATOMICS
                | Features::SHADER_CLOCK
                | Features::FLOAT_CONTROLS
                | Features::DRAW_PARAMETERS
                | Features::POST_DEPTH_COVERAGE
                | Features::FRAMEBUFFER_FETCH
                | Features::MULTISAMPLE_IMAGES,
        )
    }

    /// Metal 2.4 on an Apple GPU.
    pub fn metal() -> Self {
        let subgroup_stages = Stages::FRAG | Stages::COMP;
        Self { subgroup_stages, limits: HostLimits::METAL, ..Self::vulkan() }.without(
            Features::FLOAT64
                | Features::FLOAT_ATOMICS
                | Features::INT64_ATOMICS
                | Features::SHADER_CLOCK
                | Features::FLOAT_CONTROLS
                | Features::GEOMETRY_SHADER
                | Features::TESSELLATION_SHADER
                | Features::GEOMETRY_STREAMS
                | Features::TRANSFORM_FEEDBACK
                | Features::MULTISAMPLE_IMAGES,
        )
    }

    pub(super) fn without(mut self, features: Features) -> Self {
        self.features.remove(features);
        self
    }

    /// Whether the host has all of `features`.
    #[inline]
    pub fn has(&self, features: Features) -> bool {
        self.features.contains(features)
    }

    /// Whether `stage` can use subgroup operations.
    pub fn has_subgroups_in(&self, stage: Stage) -> bool {
        self.has(Features::SUBGROUP_OPERATIONS) && self.subgroup_stages.contains(stage.into())
    }

    /// Sets a field, one of the [`HostLimits`] or one of the [`Features`] by its name, from text.
    ///
    /// ```
    /// let mut host = sasslift::Host::vulkan();
    /// host.set("float64", "false")?;
    /// host.set("subgroup_size", "64")?;
    /// host.set("subgroup_stages", "frag,comp")?;
    /// assert!(!host.has(sasslift::Features::FLOAT64));
    /// # Ok::<(), sasslift::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let refuse = |expected: &str| -> Error {
            Error::new(
                ErrorKind::Environment,
                format!("`{name}` must be {expected}, not `{value}`"),
            )
        };
        let flag = || -> Result<bool> { value.parse().map_err(|_| refuse("`true` or `false`")) };
        match name {
            "subgroup_size" => {
                self.subgroup_size = (value.parse().ok())
                    .filter(|&size: &u32| size.count_ones() <= 1 && size <= 128)
                    .ok_or_else(|| refuse("a power of two up to 128, or 0 if it is unknown"))?;
            }
            "subgroup_stages" => {
                self.subgroup_stages = (value.split_terminator(','))
                    .map(|stage| Stages::from_name(&stage.trim().to_ascii_uppercase()))
                    .collect::<Option<Stages>>()
                    .ok_or_else(|| refuse("a list of vert, tesc, tese, geom, frag and comp"))?;
            }
            "native_division" => self.native_division = flag()?,
            "native_modulo" => self.native_modulo = flag()?,
            "point_size_output" => self.point_size_output = flag()?,
            "depth_output" => self.depth_output = flag()?,
            "color_output_mask" => {
                self.color_output_mask = value.parse().map_err(|_| refuse("from 0 to 255"))?;
            }
            _ => {
                if let Some(limit) = self.limits.named(name) {
                    *limit = value.parse().map_err(|_| refuse("a whole number"))?;
                    return Ok(());
                }
                let feature = Features::named(name).ok_or_else(|| unknown_setting(name))?;
                self.features.set(feature, flag()?);
            }
        }
        Ok(())
    }
}

fn unknown_setting(name: &str) -> Error {
    let features = Features::all().names().collect::<Vec<String>>().join(", ");
    let fields = "subgroup_size, subgroup_stages, native_division, native_modulo, point_size_output, depth_output, color_output_mask";
    let limits = HostLimits::NAMES.join(", ");
    let message =
        format!("unknown host setting `{name}`, expected one of {fields}, {limits}, {features}");
    Error::new(ErrorKind::Environment, message)
}
