// Sparse textures, and a bound on the level of detail. A residency code is 1 or 0.

// The shapes that can be sparse.
#family shape Code = int int int int - - int int - int int
#family depth ShadowCode = int int int - - int int

#stages glsl
#since GL_ARB_sparse_texture2
bool sparseTexelsResidentARB(int code) { return code != 0; }
Code sparseTextureARB(gsampler handle, Place position, out gvec4 texel) = sample;
ShadowCode sparseTextureARB(shadow handle, Compared position, out float texel) = sample;
int sparseTextureARB(samplerCubeArrayShadow handle, vec4 position, float reference, out float texel) = sample;
Code sparseTextureOffsetARB(gsampler handle, Place position, const Offset offset, out gvec4 texel) = sample;
ShadowCode sparseTextureOffsetARB(shadow handle, Compared position, const ShadowOffset offset, out float texel) = sample;
Code sparseTextureLodARB(gsampler handle, Place position, Lod level, out gvec4 texel) = sample;
ShadowCode sparseTextureLodARB(shadow handle, Compared position, CoreLod level, out float texel) = sample;
Code sparseTextureLodOffsetARB(gsampler handle, Place position, Lod level, const Offset offset, out gvec4 texel) = sample;
ShadowCode sparseTextureLodOffsetARB(shadow handle, Compared position, CoreLod level, const ShadowOffset offset, out float texel) = sample;
Code sparseTextureGradARB(gsampler handle, Place position, Direction dx, Direction dy, out gvec4 texel) = sample;
ShadowCode sparseTextureGradARB(shadow handle, Compared position, ShadowDirection dx, ShadowDirection dy, out float texel) = sample;
Code sparseTextureGradOffsetARB(gsampler handle, Place position, Direction dx, Direction dy, const Offset offset, out gvec4 texel) = sample;
ShadowCode sparseTextureGradOffsetARB(shadow handle, Compared position, ShadowDirection dx, ShadowDirection dy, const ShadowOffset offset, out float texel) = sample;
Code sparseTexelFetchARB(gany handle, Texel position, Level level, out gvec4 texel) = fetch;
Code sparseTexelFetchARB(gany handle, Whole position, out gvec4 texel) = fetch;
Code sparseTexelFetchARB(gany handle, Texel position, Sample sample_number, out gvec4 texel) = fetch;

#since GL_ARB_sparse_texture_clamp
gvec4 textureGradClampARB(gsampler handle, Place position, Direction dx, Direction dy, Lod min_level) = sample;
float textureGradClampARB(shadow handle, Compared position, ShadowDirection dx, ShadowDirection dy, ShadowLod min_level) = sample;
gvec4 textureGradOffsetClampARB(gsampler handle, Place position, Direction dx, Direction dy, const Offset offset, Lod min_level) = sample;
float textureGradOffsetClampARB(shadow handle, Compared position, ShadowDirection dx, ShadowDirection dy, const ShadowOffset offset, ShadowLod min_level) = sample;
Code sparseTextureGradClampARB(gsampler handle, Place position, Direction dx, Direction dy, Lod min_level, out gvec4 texel) = sample;
Code sparseTextureGradOffsetClampARB(gsampler handle, Place position, Direction dx, Direction dy, const Offset offset, Lod min_level, out gvec4 texel) = sample;

#stages frag
#since GL_ARB_sparse_texture2
Code sparseTextureARB(gsampler handle, Place position, out gvec4 texel, Lod bias) = sample;
Code sparseTextureOffsetARB(gsampler handle, Place position, const Offset offset, out gvec4 texel, Lod bias) = sample;

#since GL_ARB_sparse_texture_clamp
gvec4 textureClampARB(gsampler handle, Place position, Lod min_level) = sample;
gvec4 textureClampARB(gsampler handle, Place position, Lod min_level, Lod bias) = sample;
float textureClampARB(shadow handle, Compared position, ShadowLod min_level) = sample;
float textureClampARB(shadow handle, Compared position, ShadowLod min_level, CoreBias bias) = sample;
float textureClampARB(samplerCubeArrayShadow handle, vec4 position, float reference, float min_level) = sample;
gvec4 textureOffsetClampARB(gsampler handle, Place position, const Offset offset, Lod min_level) = sample;
gvec4 textureOffsetClampARB(gsampler handle, Place position, const Offset offset, Lod min_level, Lod bias) = sample;
float textureOffsetClampARB(shadow handle, Compared position, const ShadowOffset offset, ShadowLod min_level) = sample;
Code sparseTextureClampARB(gsampler handle, Place position, Lod min_level, out gvec4 texel) = sample;
Code sparseTextureClampARB(gsampler handle, Place position, Lod min_level, out gvec4 texel, Lod bias) = sample;
Code sparseTextureOffsetClampARB(gsampler handle, Place position, const Offset offset, Lod min_level, out gvec4 texel) = sample;
Code sparseTextureOffsetClampARB(gsampler handle, Place position, const Offset offset, Lod min_level, out gvec4 texel, Lod bias) = sample;
