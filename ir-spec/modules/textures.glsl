// Textures. Each parameter's name is its role in src/source/lower/intrinsics/textures.rs.

#family texel gvec4 = vec4 ivec4 uvec4
#family texel gsampler2D = sampler2D isampler2D usampler2D
#family texel gsamplerCube = samplerCube isamplerCube usamplerCube
#family texel gsampler2DArray = sampler2DArray isampler2DArray usampler2DArray
#family texel gsampler3D = sampler3D isampler3D usampler3D
#family texel gsampler1D = sampler1D isampler1D usampler1D
#family texel gsampler1DArray = sampler1DArray isampler1DArray usampler1DArray
#family texel gsamplerCubeArray = samplerCubeArray isamplerCubeArray usamplerCubeArray
#family texel gsampler2DRect = sampler2DRect isampler2DRect usampler2DRect
#family texel gsamplerBuffer = samplerBuffer isamplerBuffer usamplerBuffer
#family texel gsampler2DMS = sampler2DMS isampler2DMS usampler2DMS
#family texel gsampler2DMSArray = sampler2DMSArray isampler2DMSArray usampler2DMSArray
#family texel gtexture2D = texture2D itexture2D utexture2D
#family texel gtextureCube = textureCube itextureCube utextureCube
#family texel gtexture2DArray = texture2DArray itexture2DArray utexture2DArray
#family texel gtexture3D = texture3D itexture3D utexture3D
#family texel gtexture1D = texture1D itexture1D utexture1D
#family texel gtexture1DArray = texture1DArray itexture1DArray utexture1DArray
#family texel gtextureCubeArray = textureCubeArray itextureCubeArray utextureCubeArray
#family texel gtexture2DRect = texture2DRect itexture2DRect utexture2DRect
#family texel gtextureBuffer = textureBuffer itextureBuffer utextureBuffer
#family texel gtexture2DMS = texture2DMS itexture2DMS utexture2DMS
#family texel gtexture2DMSArray = texture2DMSArray itexture2DMSArray utexture2DMSArray

#family shape gsampler = gsampler2D gsamplerCube gsampler2DArray gsampler3D gsampler1D gsampler1DArray gsamplerCubeArray gsampler2DRect gsamplerBuffer gsampler2DMS gsampler2DMSArray
#family shape gtexture = gtexture2D gtextureCube gtexture2DArray gtexture3D gtexture1D gtexture1DArray gtextureCubeArray gtexture2DRect gtextureBuffer gtexture2DMS gtexture2DMSArray

// What each of those shapes takes, in their order. `Level` and `Lod` are for the shapes that have levels, `Whole` is a texel of
// one that has neither levels nor samples, and `Planar` is a place in one that can be gathered from.
#family shape Place       = vec2  vec3  vec3  vec3  float vec2  vec4  vec2  -   -     -
#family shape Planar      = vec2  vec3  vec3  -     -     -     vec4  vec2  -   -     -
#family shape Projective  = vec3  -     -     vec4  vec2  -     -     vec3  -   -     -
#family shape Projective4 = vec4  -     -     -     vec4  -     -     vec4  -   -     -
#family shape Direction   = vec2  vec3  vec2  vec3  float float vec3  vec2  -   -     -
#family shape Offset      = ivec2 -     ivec2 ivec3 int   int   -     ivec2 -   -     -
#family shape Texel       = ivec2 -     ivec3 ivec3 int   ivec2 -     ivec2 int ivec2 ivec3
#family shape Whole       = -     -     -     -     -     -     -     ivec2 int -     -
#family shape Size        = ivec2 ivec2 ivec3 ivec3 int   ivec2 ivec3 ivec2 int ivec2 ivec3
#family shape FlatSize    = -     -     -     -     -     -     -     ivec2 int ivec2 ivec3
#family shape Level       = int   int   int   int   int   int   int   -     -   -     -
#family shape Lod         = float float float float float float float -     -   -     -
#family shape LodPair     = vec2  vec2  vec2  vec2  vec2  vec2  vec2  -     -   -     -
#family shape Sample      = -     -     -     -     -     -     -     -     -   int   int

#family depth shadow = sampler2DShadow samplerCubeShadow sampler2DArrayShadow sampler1DShadow sampler1DArrayShadow samplerCubeArrayShadow sampler2DRectShadow

// A `Compared` place ends with its reference. `Core` is for the shapes that take a level without an extension, and `Extra` for the rest.
#family depth Compared         = vec3  vec4  vec4  vec3  vec3  -     vec3
#family depth ShadowPlanar     = vec2  vec3  vec3  -     -     vec4  vec2
#family depth ShadowProjective = vec4  -     -     vec4  -     -     vec4
#family depth ShadowDirection  = vec2  vec3  vec2  float float vec3  vec2
#family depth ShadowOffset     = ivec2 -     ivec2 int   int   -     ivec2
#family depth ShadowSize       = ivec2 ivec2 ivec3 int   ivec2 ivec3 ivec2
#family depth ShadowLevel      = int   int   int   int   int   int   -
#family depth ShadowLodPair    = vec2  vec2  vec2  vec2  vec2  vec2  -
#family depth CoreLod          = float -     -     float float -     -
#family depth ExtraLod         = -     float float -     -     -     -
#family depth CoreBias         = float float -     float float -     -
#family depth ShadowLod        = float float float float float float -

#family projection AnyProjective = Projective Projective4
#family binding gany = gsampler gtexture

#stages glsl
gvec4 texture(gsampler handle, Place position) = sample;
float texture(shadow handle, Compared position) = sample;
float texture(samplerCubeArrayShadow handle, vec4 position, float reference) = sample;
gvec4 textureOffset(gsampler handle, Place position, const Offset offset) = sample;
float textureOffset(shadow handle, Compared position, const ShadowOffset offset) = sample;
gvec4 textureLod(gsampler handle, Place position, Lod level) = sample;
float textureLod(shadow handle, Compared position, CoreLod level) = sample;
gvec4 textureLodOffset(gsampler handle, Place position, Lod level, const Offset offset) = sample;
float textureLodOffset(shadow handle, Compared position, CoreLod level, const ShadowOffset offset) = sample;
gvec4 textureGrad(gsampler handle, Place position, Direction dx, Direction dy) = sample;
float textureGrad(shadow handle, Compared position, ShadowDirection dx, ShadowDirection dy) = sample;
gvec4 textureGradOffset(gsampler handle, Place position, Direction dx, Direction dy, const Offset offset) = sample;
float textureGradOffset(shadow handle, Compared position, ShadowDirection dx, ShadowDirection dy, const ShadowOffset offset) = sample;

gvec4 textureProj(gsampler handle, AnyProjective position) = project;
float textureProj(shadow handle, ShadowProjective position) = project;
gvec4 textureProjOffset(gsampler handle, AnyProjective position, const Offset offset) = project;
float textureProjOffset(shadow handle, ShadowProjective position, const ShadowOffset offset) = project;
gvec4 textureProjLod(gsampler handle, AnyProjective position, Lod level) = project;
float textureProjLod(shadow handle, ShadowProjective position, CoreLod level) = project;
gvec4 textureProjLodOffset(gsampler handle, AnyProjective position, Lod level, const Offset offset) = project;
float textureProjLodOffset(shadow handle, ShadowProjective position, CoreLod level, const ShadowOffset offset) = project;
gvec4 textureProjGrad(gsampler handle, AnyProjective position, Direction dx, Direction dy) = project;
float textureProjGrad(shadow handle, ShadowProjective position, ShadowDirection dx, ShadowDirection dy) = project;
gvec4 textureProjGradOffset(gsampler handle, AnyProjective position, Direction dx, Direction dy, const Offset offset) = project;
float textureProjGradOffset(shadow handle, ShadowProjective position, ShadowDirection dx, ShadowDirection dy, const ShadowOffset offset) = project;

gvec4 texelFetch(gany handle, Texel position, Level level) = fetch;
gvec4 texelFetch(gany handle, Whole position) = fetch;
gvec4 texelFetch(gany handle, Texel position, Sample sample_number) = fetch;
gvec4 texelFetchOffset(gany handle, Texel position, Level level, const Offset offset) = fetch;
gvec4 texelFetchOffset(gany handle, Whole position, const Offset offset) = fetch;

Size textureSize(gany handle, Level level) = size;
FlatSize textureSize(gany handle) = size;
ShadowSize textureSize(shadow handle, ShadowLevel level) = size;
ivec2 textureSize(sampler2DRectShadow handle) = size;

#since 430, GL_ARB_texture_query_levels
Level textureQueryLevels(gany handle) = levels;
ShadowLevel textureQueryLevels(shadow handle) = levels;

#since 450, GL_ARB_shader_texture_image_samples
Sample textureSamples(gany handle) = samples;

#since 400, 310 es, GL_ARB_texture_gather, GL_ARB_gpu_shader5
gvec4 textureGather(gsampler handle, Planar position) = gather;
gvec4 textureGatherOffset(gsampler handle, Planar position, Offset offset) = gather;

#since 400, 310 es, GL_ARB_gpu_shader5
gvec4 textureGather(gsampler handle, Planar position, const int component) = gather;
vec4 textureGather(shadow handle, ShadowPlanar position, float reference) = gather;
gvec4 textureGatherOffset(gsampler handle, Planar position, Offset offset, const int component) = gather;
vec4 textureGatherOffset(shadow handle, ShadowPlanar position, float reference, ShadowOffset offset) = gather;

#since 400, 320 es, GL_ARB_gpu_shader5, GL_EXT_gpu_shader5
gvec4 textureGatherOffsets(gsampler handle, Planar position, const Offset offsets[4]) = gather;
gvec4 textureGatherOffsets(gsampler handle, Planar position, const Offset offsets[4], const int component) = gather;
vec4 textureGatherOffsets(shadow handle, ShadowPlanar position, float reference, const ShadowOffset offsets[4]) = gather;

#since GL_EXT_texture_shadow_lod
float textureLod(shadow handle, Compared position, ExtraLod level) = sample;
float textureLod(samplerCubeArrayShadow handle, vec4 position, float reference, float level) = sample;
float textureLodOffset(shadow handle, Compared position, ExtraLod level, const ShadowOffset offset) = sample;

#stages frag
gvec4 texture(gsampler handle, Place position, Lod bias) = sample;
float texture(shadow handle, Compared position, CoreBias bias) = sample;
gvec4 textureOffset(gsampler handle, Place position, const Offset offset, Lod bias) = sample;
float textureOffset(shadow handle, Compared position, const ShadowOffset offset, CoreBias bias) = sample;
gvec4 textureProj(gsampler handle, AnyProjective position, Lod bias) = project;
float textureProj(shadow handle, ShadowProjective position, CoreBias bias) = project;
gvec4 textureProjOffset(gsampler handle, AnyProjective position, const Offset offset, Lod bias) = project;
float textureProjOffset(shadow handle, ShadowProjective position, const ShadowOffset offset, CoreBias bias) = project;

#since GL_EXT_texture_shadow_lod
float texture(sampler2DArrayShadow handle, vec4 position, float bias) = sample;
float texture(samplerCubeArrayShadow handle, vec4 position, float reference, float bias) = sample;
float textureOffset(sampler2DArrayShadow handle, vec4 position, const ivec2 offset, float bias) = sample;

#since 400, GL_ARB_texture_query_lod
LodPair textureQueryLod(gsampler handle, Direction position) = level_of_detail;
ShadowLodPair textureQueryLod(shadow handle, ShadowDirection position) = level_of_detail;
#since GL_ARB_texture_query_lod
LodPair textureQueryLOD(gsampler handle, Direction position) = level_of_detail;
ShadowLodPair textureQueryLOD(shadow handle, ShadowDirection position) = level_of_detail;

#family texel gsubpassInput = subpassInput isubpassInput usubpassInput
#family texel gsubpassInputMS = subpassInputMS isubpassInputMS usubpassInputMS

#since
gvec4 subpassLoad(gsubpassInput handle) = read_attachment;
gvec4 subpassLoad(gsubpassInputMS handle, int sample_number) = read_attachment;
