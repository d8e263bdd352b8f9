// Each stage's inputs and outputs. src/source/lower/attributes.rs gives them their meanings.

#per_vertex gl_Position gl_PointSize gl_ClipDistance gl_CullDistance

#stages vert tese geom
out vec4 gl_Position;
out float gl_PointSize;
#since 330, GL_EXT_clip_cull_distance
out float gl_ClipDistance[];
#since 450, GL_ARB_cull_distance, GL_EXT_clip_cull_distance
out float gl_CullDistance[];

#stages vert
in int gl_VertexID;
in int gl_InstanceID;
in int gl_VertexIndex;
in int gl_InstanceIndex;
#since 460
in int gl_BaseVertex;
in int gl_BaseInstance;
in int gl_DrawID;
#since GL_ARB_shader_draw_parameters
in int gl_BaseVertexARB;
in int gl_BaseInstanceARB;
in int gl_DrawIDARB;

#stages vert tese
#since GL_ARB_shader_viewport_layer_array
out int gl_Layer;
out int gl_ViewportIndex;

#stages tesc tese geom
in gl_PerVertex gl_in[];

#stages tesc tese
in int gl_PatchVerticesIn;
in int gl_PrimitiveID;

#stages tesc
in int gl_InvocationID;
out gl_PerVertex gl_out[];
patch out float gl_TessLevelOuter[4];
patch out float gl_TessLevelInner[2];

#stages tese
in vec3 gl_TessCoord;
patch in float gl_TessLevelOuter[4];
patch in float gl_TessLevelInner[2];

#stages geom
in int gl_PrimitiveIDIn;
out int gl_PrimitiveID;
out int gl_Layer;
#since 400, 320 es, GL_ARB_gpu_shader5
in int gl_InvocationID;
#since 410, GL_ARB_viewport_array
out int gl_ViewportIndex;

#stages frag
in vec4 gl_FragCoord;
in bool gl_FrontFacing;
in vec2 gl_PointCoord;
out float gl_FragDepth;
#since 330, 320 es
in int gl_PrimitiveID;
#since 330, GL_EXT_clip_cull_distance
in float gl_ClipDistance[];
#since 450, GL_ARB_cull_distance, GL_EXT_clip_cull_distance
in float gl_CullDistance[];
#since 400, 320 es, GL_ARB_sample_shading, GL_OES_sample_variables
in int gl_NumSamples;
in int gl_SampleID;
in vec2 gl_SamplePosition;
out int gl_SampleMask[1];
#since 400, 320 es, GL_ARB_gpu_shader5, GL_OES_sample_variables
in int gl_SampleMaskIn[1];
#since 430, 320 es, GL_ARB_fragment_layer_viewport
in int gl_Layer;
#since 430, GL_ARB_fragment_layer_viewport
in int gl_ViewportIndex;
#since 450, 310 es
in bool gl_HelperInvocation;

#stages comp
in uvec3 gl_NumWorkGroups;
in uvec3 gl_WorkGroupID;
in uvec3 gl_LocalInvocationID;
in uvec3 gl_GlobalInvocationID;
in uint gl_LocalInvocationIndex;
#since GL_KHR_shader_subgroup_basic
in uint gl_NumSubgroups;
in uint gl_SubgroupID;

#stages glsl
#since GL_KHR_shader_subgroup_basic
in uint gl_SubgroupSize;
in uint gl_SubgroupInvocationID;
#since GL_KHR_shader_subgroup_ballot
in uvec4 gl_SubgroupEqMask;
in uvec4 gl_SubgroupGeMask;
in uvec4 gl_SubgroupGtMask;
in uvec4 gl_SubgroupLeMask;
in uvec4 gl_SubgroupLtMask;
#since GL_ARB_shader_ballot
in uint gl_SubGroupSizeARB;
in uint gl_SubGroupInvocationARB;
in uint64_t gl_SubGroupEqMaskARB;
in uint64_t gl_SubGroupGeMaskARB;
in uint64_t gl_SubGroupGtMaskARB;
in uint64_t gl_SubGroupLeMaskARB;
in uint64_t gl_SubGroupLtMaskARB;
