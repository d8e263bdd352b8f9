//! What each capability asks of a Vulkan 1.1 device.

use spirv::Capability;

use crate::Features;

/// The features that a module with this capability needs, and the extension that brings it to
/// SPIR-V 1.3.
pub(super) fn needs(capability: Capability) -> (Features, Option<&'static str>) {
    use {Capability as C, Features as F};

    const FLOAT_CONTROLS: Option<&str> = Some("SPV_KHR_float_controls");
    match capability {
        C::Shader
        | C::Sampled1D
        | C::Image1D
        | C::SampledBuffer
        | C::ImageBuffer
        | C::ImageQuery
        | C::DerivativeControl => (F::empty(), None),
        C::InputAttachment => (F::FRAMEBUFFER_FETCH, None),
        C::Geometry => (F::GEOMETRY_SHADER, None),
        C::Tessellation => (F::TESSELLATION_SHADER, None),
        C::GeometryPointSize | C::TessellationPointSize => (F::GEOMETRY_POINT_SIZE, None),
        C::GeometryStreams => (F::GEOMETRY_STREAMS, None),
        C::TransformFeedback => (F::TRANSFORM_FEEDBACK, None),
        C::ClipDistance => (F::CLIP_DISTANCE, None),
        C::CullDistance => (F::CULL_DISTANCE, None),
        C::GroupNonUniformArithmetic => (F::SUBGROUP_ARITHMETIC, None),
        C::MultiViewport => (F::MULTI_VIEWPORT, None),
        C::DrawParameters => (F::DRAW_PARAMETERS, None),
        C::SampleRateShading | C::InterpolationFunction => (F::SAMPLE_RATE_SHADING, None),
        C::Int64 => (F::INT64, None),
        C::Int64Atomics => (F::INT64_ATOMICS, None),
        C::Float64 => (F::FLOAT64, None),
        C::StorageBuffer16BitAccess => (F::STORAGE_16BIT, None),
        C::ImageGatherExtended => (F::VARIABLE_GATHER_OFFSETS, None),
        C::MinLod => (F::MIN_LOD, None),
        C::SparseResidency => (F::SPARSE_RESIDENCY, None),
        C::SampledCubeArray | C::ImageCubeArray => (F::CUBE_ARRAYS, None),
        C::StorageImageMultisample | C::ImageMSArray => (F::MULTISAMPLE_IMAGES, None),
        C::StorageImageExtendedFormats => (F::EXTENDED_IMAGE_FORMATS, None),
        C::StorageImageReadWithoutFormat => (F::IMAGE_READ_WITHOUT_FORMAT, None),
        C::StorageImageWriteWithoutFormat => (F::IMAGE_WRITE_WITHOUT_FORMAT, None),
        C::GroupNonUniform
        | C::GroupNonUniformVote
        | C::GroupNonUniformBallot
        | C::GroupNonUniformShuffle
        | C::GroupNonUniformQuad => (F::SUBGROUP_OPERATIONS, None),
        C::SampledImageArrayDynamicIndexing
        | C::StorageImageArrayDynamicIndexing
        | C::StorageBufferArrayDynamicIndexing => (F::DYNAMIC_DESCRIPTOR_INDEXING, None),
        C::ShaderNonUniform
        | C::RuntimeDescriptorArray
        | C::SampledImageArrayNonUniformIndexing
        | C::StorageImageArrayNonUniformIndexing
        | C::StorageBufferArrayNonUniformIndexing
        | C::UniformTexelBufferArrayDynamicIndexing
        | C::StorageTexelBufferArrayDynamicIndexing
        | C::UniformTexelBufferArrayNonUniformIndexing
        | C::StorageTexelBufferArrayNonUniformIndexing => {
            (F::DESCRIPTOR_INDEXING, Some("SPV_EXT_descriptor_indexing"))
        }
        C::SignedZeroInfNanPreserve => (F::FLOAT_CONTROLS, FLOAT_CONTROLS),
        C::DenormFlushToZero => (F::FLOAT_CONTROLS.union(F::DENORMAL_FLUSH), FLOAT_CONTROLS),
        C::DenormPreserve => (F::FLOAT_CONTROLS.union(F::DENORMAL_PRESERVE), FLOAT_CONTROLS),
        C::DemoteToHelperInvocation => {
            (F::DEMOTE_TO_HELPER, Some("SPV_EXT_demote_to_helper_invocation"))
        }
        C::ShaderViewportIndexLayerEXT => {
            (F::VERTEX_LAYER_VIEWPORT, Some("SPV_EXT_shader_viewport_index_layer"))
        }
        C::SampleMaskPostDepthCoverage => {
            (F::POST_DEPTH_COVERAGE, Some("SPV_KHR_post_depth_coverage"))
        }
        C::PhysicalStorageBufferAddresses => {
            (F::BUFFER_DEVICE_ADDRESS, Some("SPV_KHR_physical_storage_buffer"))
        }
        C::StorageBuffer8BitAccess => (F::STORAGE_8BIT, Some("SPV_KHR_8bit_storage")),
        C::AtomicFloat32AddEXT => (F::FLOAT_ATOMICS, Some("SPV_EXT_shader_atomic_float_add")),
        C::ShaderClockKHR => (F::SHADER_CLOCK, Some("SPV_KHR_shader_clock")),
        _ => {
            debug_assert!(false, "nothing says what {capability:?} needs");
            (F::empty(), None)
        }
    }
}
