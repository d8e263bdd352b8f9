//! The optional abilities of a host, as a host offers them and as a translation needs them.

bitflags::bitflags! {
    /// Abilities that a graphics API or a device may lack.
    ///
    /// In text, a feature is its name in lower case. With the feature `serde`, a set is a list of
    /// names.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Features: u64 {
        /// 64-bit integers.
        const INT64 = 1 << 0;
        /// 16-bit integer arithmetic.
        const INT16 = 1 << 1;
        /// 8-bit integer arithmetic.
        const INT8 = 1 << 2;
        /// 16-bit float arithmetic.
        const FLOAT16 = 1 << 3;
        /// 64-bit floats.
        const FLOAT64 = 1 << 4;
        /// 8-bit loads and stores in buffers.
        const STORAGE_8BIT = 1 << 5;
        /// 16-bit loads and stores in buffers.
        const STORAGE_16BIT = 1 << 6;
        /// Atomic addition of 32-bit floats.
        const FLOAT_ATOMICS = 1 << 7;
        /// Atomic operations on 64-bit integers in buffers.
        const INT64_ATOMICS = 1 << 8;
        /// Loads and stores through 64-bit addresses.
        const BUFFER_DEVICE_ADDRESS = 1 << 9;
        /// Arrays of resources with an index that differs between invocations.
        const DESCRIPTOR_INDEXING = 1 << 10;
        /// Discarded fragments that go on as helpers, so that derivatives stay defined.
        const DEMOTE_TO_HELPER = 1 << 11;
        /// Gather offsets that are not constants.
        const VARIABLE_GATHER_OFFSETS = 1 << 12;
        /// A clock that shaders can read.
        const SHADER_CLOCK = 1 << 13;
        /// A request to keep signed zeros, infinities and NaNs.
        const FLOAT_CONTROLS = 1 << 14;
        /// Votes, ballots and shuffles, in the stages of [`Host::subgroup_stages`](crate::Host::subgroup_stages).
        const SUBGROUP_OPERATIONS = 1 << 15;
        /// The geometry stage.
        const GEOMETRY_SHADER = 1 << 16;
        /// The tessellation stages.
        const TESSELLATION_SHADER = 1 << 17;
        /// Several vertex streams out of a geometry shader.
        const GEOMETRY_STREAMS = 1 << 18;
        /// Outputs captured in buffers.
        const TRANSFORM_FEEDBACK = 1 << 19;
        /// Clip distances.
        const CLIP_DISTANCE = 1 << 20;
        /// The viewport index.
        const MULTI_VIEWPORT = 1 << 21;
        /// Layer and viewport index as outputs of the stages before geometry.
        const VERTEX_LAYER_VIEWPORT = 1 << 22;
        /// The base vertex, base instance and draw index as built-in variables.
        const DRAW_PARAMETERS = 1 << 23;
        /// Fragment shaders that run for each sample, and interpolation at an offset.
        const SAMPLE_RATE_SHADING = 1 << 24;
        /// The sample mask that the early tests leave, as an input.
        const POST_DEPTH_COVERAGE = 1 << 25;
        /// A second colour output for blending.
        const DUAL_SOURCE_BLENDING = 1 << 26;
        /// Reads of the colour target under the fragment.
        const FRAMEBUFFER_FETCH = 1 << 27;
        /// Arrays of cube maps.
        const CUBE_ARRAYS = 1 << 28;
        /// A lower bound on the level of detail of one sample.
        const MIN_LOD = 1 << 29;
        /// Texture reads that say whether the texels are resident.
        const SPARSE_RESIDENCY = 1 << 30;
        /// Storage image formats beyond those that every Vulkan device has.
        const EXTENDED_IMAGE_FORMATS = 1 << 31;
        /// Loads from storage images of undeclared format.
        const IMAGE_READ_WITHOUT_FORMAT = 1 << 32;
        /// Stores to storage images of undeclared format.
        const IMAGE_WRITE_WITHOUT_FORMAT = 1 << 33;
        /// Storage images with several samples.
        const MULTISAMPLE_IMAGES = 1 << 34;
        /// Stores and atomics to buffers and images in a fragment shader.
        const FRAGMENT_STORES = 1 << 35;
        /// Stores and atomics to buffers and images in the stages before the rasterizer.
        const VERTEX_STORES = 1 << 36;
        /// The point size as an input or an output of geometry and tessellation shaders.
        const GEOMETRY_POINT_SIZE = 1 << 37;
        /// Arrays of resources with a computed index that all invocations share.
        const DYNAMIC_DESCRIPTOR_INDEXING = 1 << 38;
        /// A request to flush 32-bit denormals to zero.
        const DENORMAL_FLUSH = 1 << 39;
        /// A request to keep 32-bit denormals.
        const DENORMAL_PRESERVE = 1 << 40;
        /// Cull distances.
        const CULL_DISTANCE = 1 << 41;
        /// Sums, products, extremes and bitwise operations over a subgroup.
        const SUBGROUP_ARITHMETIC = 1 << 42;
        /// OpenGL: `KHR_shader_subgroup`. Without it, a guest's warps go through `ARB_shader_ballot`.
        const KHR_SHADER_SUBGROUP = 1 << 43;
    }
}

impl Features {
    /// The names of the features in the set, in lower case.
    pub fn names(self) -> impl Iterator<Item = String> {
        self.iter_names().map(|(name, _)| name.to_ascii_lowercase())
    }

    /// Fails if there are any, saying that the host lacks them.
    #[inline]
    pub(crate) fn refuse_any(self) -> crate::Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self.lacking()) }
    }

    #[cold]
    fn lacking(self) -> crate::Error {
        let names: Vec<String> = self.names().collect();
        crate::Error::unsupported(format!("the host lacks {}", names.join(" and ")))
    }

    /// The feature called `name`, in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::from_name(&name.to_ascii_uppercase())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Features {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().collect::<Vec<String>>().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Features {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let feature = |name: &String| -> Result<Self, D::Error> {
            Self::named(name)
                .ok_or_else(|| serde::de::Error::custom(format!("unknown feature `{name}`")))
        };
        Vec::<String>::deserialize(deserializer)?.iter().map(feature).collect()
    }
}
