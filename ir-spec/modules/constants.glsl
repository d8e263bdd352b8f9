// The limits that a shader may read. A host's own are in `HostLimits`.

#stages glsl
const int gl_MaxVertexAttribs = 16;
const int gl_MaxVertexTextureImageUnits = 32;
const int gl_MaxCombinedTextureImageUnits = 160;
const int gl_MaxTextureImageUnits = 32;
const int gl_MaxDrawBuffers = 8;
const int gl_MinProgramTexelOffset = -8;
const int gl_MaxProgramTexelOffset = 7;

#since 410, 300 es
const int gl_MaxVertexUniformVectors = 1024;
const int gl_MaxFragmentUniformVectors = 1024;
const int gl_MaxVaryingVectors = 31;

#since 300 es
const int gl_MaxVertexOutputVectors = 32;
const int gl_MaxFragmentInputVectors = 32;

#since 330
const int gl_MaxVertexUniformComponents = 4096;
const int gl_MaxFragmentUniformComponents = 4096;
const int gl_MaxVaryingFloats = 124;
const int gl_MaxVaryingComponents = 124;
const int gl_MaxVertexOutputComponents = 128;
const int gl_MaxFragmentInputComponents = 128;
const int gl_MaxGeometryVaryingComponents = 124;

#since 330, GL_EXT_clip_cull_distance
const int gl_MaxClipDistances = 8;

#since 450, GL_ARB_cull_distance, GL_EXT_clip_cull_distance
const int gl_MaxCullDistances = 8;
const int gl_MaxCombinedClipAndCullDistances = 8;

#since 330, 320 es
const int gl_MaxGeometryInputComponents = 128;
const int gl_MaxGeometryOutputComponents = 128;
const int gl_MaxGeometryTextureImageUnits = 32;
const int gl_MaxGeometryOutputVertices = 1024;
const int gl_MaxGeometryTotalOutputComponents = 1024;
const int gl_MaxGeometryUniformComponents = 4096;

#since 400, 320 es, GL_ARB_tessellation_shader
const int gl_MaxTessControlInputComponents = 128;
const int gl_MaxTessControlOutputComponents = 128;
const int gl_MaxTessControlTextureImageUnits = 32;
const int gl_MaxTessControlUniformComponents = 4096;
const int gl_MaxTessControlTotalOutputComponents = 4096;
const int gl_MaxTessEvaluationInputComponents = 128;
const int gl_MaxTessEvaluationOutputComponents = 128;
const int gl_MaxTessEvaluationTextureImageUnits = 32;
const int gl_MaxTessEvaluationUniformComponents = 4096;
const int gl_MaxTessPatchComponents = 120;
const int gl_MaxPatchVertices = 32;
const int gl_MaxTessGenLevel = 64;

#since 410, GL_ARB_viewport_array
const int gl_MaxViewports = 16;

#since 420, 310 es, GL_ARB_shader_image_load_store
const int gl_MaxImageUnits = 8;
const int gl_MaxCombinedImageUnitsAndFragmentOutputs = 16;
const int gl_MaxCombinedShaderOutputResources = 16;
const int gl_MaxImageSamples = 8;
const int gl_MaxVertexImageUniforms = 8;
const int gl_MaxTessControlImageUniforms = 8;
const int gl_MaxTessEvaluationImageUniforms = 8;
const int gl_MaxGeometryImageUniforms = 8;
const int gl_MaxFragmentImageUniforms = 8;
const int gl_MaxCombinedImageUniforms = 40;

#since 420, 310 es, GL_ARB_shader_atomic_counters
const int gl_MaxVertexAtomicCounters = 4096;
const int gl_MaxTessControlAtomicCounters = 4096;
const int gl_MaxTessEvaluationAtomicCounters = 4096;
const int gl_MaxGeometryAtomicCounters = 4096;
const int gl_MaxFragmentAtomicCounters = 4096;
const int gl_MaxCombinedAtomicCounters = 4096;
const int gl_MaxVertexAtomicCounterBuffers = 8;
const int gl_MaxTessControlAtomicCounterBuffers = 8;
const int gl_MaxTessEvaluationAtomicCounterBuffers = 8;
const int gl_MaxGeometryAtomicCounterBuffers = 8;
const int gl_MaxFragmentAtomicCounterBuffers = 8;
const int gl_MaxCombinedAtomicCounterBuffers = 8;
const int gl_MaxAtomicCounterBindings = 8;
const int gl_MaxAtomicCounterBufferSize = 16384;

#since 430, 310 es, GL_ARB_compute_shader
const ivec3 gl_MaxComputeWorkGroupCount = ivec3(65535, 65535, 65535);
const ivec3 gl_MaxComputeWorkGroupSize = ivec3(1024, 1024, 64);
const int gl_MaxComputeUniformComponents = 4096;
const int gl_MaxComputeTextureImageUnits = 32;
const int gl_MaxComputeImageUniforms = 8;
const int gl_MaxComputeAtomicCounters = 4096;
const int gl_MaxComputeAtomicCounterBuffers = 8;

#since 440, GL_ARB_enhanced_layouts
const int gl_MaxTransformFeedbackBuffers = 4;
const int gl_MaxTransformFeedbackInterleavedComponents = 128;

#since 450, 320 es, GL_OES_sample_variables
const int gl_MaxSamples = 8;

#since GL_EXT_blend_func_extended
const int gl_MaxDualSourceDrawBuffersEXT = 1;

// The checker gives it the declared size.
#stages comp
const uvec3 gl_WorkGroupSize = uvec3(1u);
