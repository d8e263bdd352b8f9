// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::Features;
use crate::model::profile::BindingModel;
/// What a target can do, whatever the host.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    not(feature = "source"),
    allow(dead_code, reason = "only source asks about some")
)]
pub(crate) struct Abilities {
    /// How it numbers resources.
    pub bindings: BindingModel,
    /// The host features that it can never use.
    pub unusable: Features,
    /// A host runs the output, so the host's limits apply and the guest's edge cases are spelled out.
    pub runs_on_host: bool,
    /// It has the geometry and tessellation stages.
    pub primitive_stages: bool,
    /// A shader can declare which outputs are captured.
    pub transform_feedback: bool,
    /// A built-in gives the sample's position. Otherwise that comes from the sample count, or is the pixel's centre.
    pub sample_position: bool,
    /// The tessellation domain is the guest's upside down, so the winding is reversed.
    pub mirrored_domain: bool,
    /// It draws points wider than a pixel.
    pub wide_points: bool,
    /// A fragment may write a depth that no test uses. Otherwise such writes are removed.
    pub ignores_unused_depth: bool,
    /// A shader declares what other targets leave to the pipeline: its patch's size, the tessellator's mode, and the draw's bases where the host gives none.
    pub explicit_interface: bool,
    /// A tessellation evaluation shader can read the primitive's id. Otherwise an explicit interface relays it through the patch.
    pub domain_primitive_id: bool,
    /// Vertex and instance indices count from the draw's bases. Otherwise an explicit interface adds those.
    pub indices_include_base: bool,
    /// Stages link by the order of their declarations, so each repeats its neighbour's layout.
    pub links_by_signature: bool,
    /// A fragment's layer, primitive id and interpolation at a place need the features that Vulkan ties them to.
    pub fragment_inputs_need_features: bool,
    /// Where that id needs a feature, tessellation will do in place of the geometry stage.
    pub primitive_id_by_tessellation: bool,
    /// The host keeps accesses inside their storage buffers. Otherwise the shader tests each one.
    pub checks_bounds: bool,
    /// All its compilers take arrays of storage buffers, with an index that differs between invocations.
    pub buffer_arrays: bool,
    /// An atomic says whether it compares with a sign. Otherwise the memory's type decides, and signed ones are emulated.
    pub signed_atomics: bool,
    /// Signed atomics need no second declaration of a buffer, which would count against the host's limit.
    pub free_buffer_views: bool,
    /// All its compilers convert between floats and 64-bit integers.
    pub wide_conversions: bool,
    /// Samplers have a short table of their own, so only a texture that is filtered gets one.
    pub scarce_samplers: bool,
    /// An array with no size takes all the registers left in its space, so each pool gets a space.
    pub unsized_arrays_fill_space: bool,
    /// A ballot has four words. Otherwise it has two.
    pub wide_ballots: bool,
    /// A fragment's coordinates count from the first row of its target, as `origin_upper_left` asks.
    pub upper_left_origin: bool,
}
impl Abilities {
    pub const SPIRV: Self = Self {
        bindings: BindingModel::Set,
        unusable: Features::empty(),
        runs_on_host: true,
        primitive_stages: true,
        transform_feedback: true,
        sample_position: true,
        mirrored_domain: true,
        wide_points: true,
        ignores_unused_depth: true,
        explicit_interface: false,
        domain_primitive_id: true,
        indices_include_base: true,
        links_by_signature: false,
        fragment_inputs_need_features: true,
        primitive_id_by_tessellation: true,
        checks_bounds: true,
        buffer_arrays: true,
        signed_atomics: true,
        free_buffer_views: true,
        wide_conversions: true,
        scarce_samplers: false,
        unsized_arrays_fill_space: false,
        wide_ballots: true,
        upper_left_origin: true,
    };
    pub const GLSL_VULKAN: Self = Self {
        bindings: BindingModel::Set,
        unusable: Features::STORAGE_8BIT
            .union(Features::STORAGE_16BIT)
            .union(Features::FLOAT_ATOMICS)
            .union(Features::DENORMAL_FLUSH)
            .union(Features::DENORMAL_PRESERVE),
        runs_on_host: true,
        primitive_stages: true,
        transform_feedback: true,
        sample_position: true,
        mirrored_domain: true,
        wide_points: true,
        ignores_unused_depth: true,
        explicit_interface: false,
        domain_primitive_id: true,
        indices_include_base: true,
        links_by_signature: false,
        fragment_inputs_need_features: true,
        primitive_id_by_tessellation: false,
        checks_bounds: true,
        buffer_arrays: true,
        signed_atomics: true,
        free_buffer_views: false,
        wide_conversions: true,
        scarce_samplers: false,
        unsized_arrays_fill_space: false,
        wide_ballots: true,
        upper_left_origin: true,
    };
    pub const GLSL_OPENGL: Self = Self {
        bindings: BindingModel::PerKind,
        unusable: Features::STORAGE_8BIT
            .union(Features::STORAGE_16BIT)
            .union(Features::FLOAT_ATOMICS)
            .union(Features::DENORMAL_FLUSH)
            .union(Features::DENORMAL_PRESERVE)
            .union(Features::BUFFER_DEVICE_ADDRESS),
        runs_on_host: true,
        primitive_stages: true,
        transform_feedback: true,
        sample_position: true,
        mirrored_domain: false,
        wide_points: true,
        ignores_unused_depth: true,
        explicit_interface: false,
        domain_primitive_id: true,
        indices_include_base: true,
        links_by_signature: false,
        fragment_inputs_need_features: false,
        primitive_id_by_tessellation: false,
        checks_bounds: true,
        buffer_arrays: true,
        signed_atomics: true,
        free_buffer_views: false,
        wide_conversions: true,
        scarce_samplers: false,
        unsized_arrays_fill_space: false,
        wide_ballots: true,
        upper_left_origin: false,
    };
    pub const HLSL_DIRECT3D: Self = Self {
        bindings: BindingModel::Registers,
        unusable: Features::STORAGE_8BIT
            .union(Features::STORAGE_16BIT)
            .union(Features::FLOAT_ATOMICS)
            .union(Features::DENORMAL_FLUSH)
            .union(Features::DENORMAL_PRESERVE)
            .union(Features::BUFFER_DEVICE_ADDRESS)
            .union(Features::FLOAT64),
        runs_on_host: true,
        primitive_stages: true,
        transform_feedback: false,
        sample_position: false,
        mirrored_domain: true,
        wide_points: false,
        ignores_unused_depth: false,
        explicit_interface: true,
        domain_primitive_id: true,
        indices_include_base: false,
        links_by_signature: true,
        fragment_inputs_need_features: false,
        primitive_id_by_tessellation: false,
        checks_bounds: true,
        buffer_arrays: false,
        signed_atomics: false,
        free_buffer_views: true,
        wide_conversions: false,
        scarce_samplers: false,
        unsized_arrays_fill_space: true,
        wide_ballots: true,
        upper_left_origin: true,
    };
    pub const HLSL_VULKAN: Self = Self {
        bindings: BindingModel::Registers,
        unusable: Features::STORAGE_8BIT
            .union(Features::STORAGE_16BIT)
            .union(Features::FLOAT_ATOMICS)
            .union(Features::DENORMAL_FLUSH)
            .union(Features::DENORMAL_PRESERVE)
            .union(Features::BUFFER_DEVICE_ADDRESS)
            .union(Features::FLOAT64),
        runs_on_host: true,
        primitive_stages: true,
        transform_feedback: false,
        sample_position: false,
        mirrored_domain: true,
        wide_points: true,
        ignores_unused_depth: false,
        explicit_interface: true,
        domain_primitive_id: false,
        indices_include_base: true,
        links_by_signature: false,
        fragment_inputs_need_features: true,
        primitive_id_by_tessellation: false,
        checks_bounds: true,
        buffer_arrays: false,
        signed_atomics: false,
        free_buffer_views: true,
        wide_conversions: false,
        scarce_samplers: false,
        unsized_arrays_fill_space: false,
        wide_ballots: true,
        upper_left_origin: true,
    };
    pub const MSL: Self = Self {
        bindings: BindingModel::Arguments,
        unusable: Features::STORAGE_8BIT
            .union(Features::STORAGE_16BIT)
            .union(Features::FLOAT_ATOMICS)
            .union(Features::DENORMAL_FLUSH)
            .union(Features::DENORMAL_PRESERVE)
            .union(Features::INT64_ATOMICS)
            .union(Features::FLOAT64),
        runs_on_host: true,
        primitive_stages: false,
        transform_feedback: false,
        sample_position: false,
        mirrored_domain: true,
        wide_points: true,
        ignores_unused_depth: false,
        explicit_interface: false,
        domain_primitive_id: true,
        indices_include_base: true,
        links_by_signature: false,
        fragment_inputs_need_features: false,
        primitive_id_by_tessellation: false,
        checks_bounds: false,
        buffer_arrays: false,
        signed_atomics: true,
        free_buffer_views: true,
        wide_conversions: true,
        scarce_samplers: true,
        unsized_arrays_fill_space: false,
        wide_ballots: false,
        upper_left_origin: true,
    };
    pub const IR: Self = Self {
        bindings: BindingModel::Set,
        unusable: Features::empty(),
        runs_on_host: false,
        primitive_stages: true,
        transform_feedback: true,
        sample_position: true,
        mirrored_domain: false,
        wide_points: true,
        ignores_unused_depth: true,
        explicit_interface: false,
        domain_primitive_id: true,
        indices_include_base: true,
        links_by_signature: false,
        fragment_inputs_need_features: false,
        primitive_id_by_tessellation: false,
        checks_bounds: true,
        buffer_arrays: true,
        signed_atomics: true,
        free_buffer_views: true,
        wide_conversions: true,
        scarce_samplers: false,
        unsized_arrays_fill_space: false,
        wide_ballots: true,
        upper_left_origin: true,
    };
}
