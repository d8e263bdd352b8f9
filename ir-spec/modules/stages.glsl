// Derivatives, interpolation, primitives and the clock.

#stages frag sksl
componentwise float dFdx(float p) { return $dfdx_any(p); }
componentwise float dFdy(float p) { return $dfdy_any(p); }
componentwise float fwidth(float p) { return abs(dFdx(p)) + abs(dFdy(p)); }

#stages frag
#since 450, GL_ARB_derivative_control
componentwise float dFdxFine(float p) { return $dfdx(p); }
componentwise float dFdyFine(float p) { return $dfdy(p); }
componentwise float fwidthFine(float p) { return abs(dFdxFine(p)) + abs(dFdyFine(p)); }
componentwise float dFdxCoarse(float p) { return $dfdx_coarse(p); }
componentwise float dFdyCoarse(float p) { return $dfdy_coarse(p); }
componentwise float fwidthCoarse(float p) { return abs(dFdxCoarse(p)) + abs(dFdyCoarse(p)); }

#family width floatN = float vec2 vec3 vec4

#since 400, 320 es, GL_ARB_gpu_shader5, GL_OES_shader_multisample_interpolation
floatN interpolateAtCentroid(interpolant floatN handle) = interpolate;
floatN interpolateAtSample(interpolant floatN handle, int sample_number) = interpolate;
floatN interpolateAtOffset(interpolant floatN handle, vec2 offset) = interpolate;

#since GL_EXT_demote_to_helper_invocation
bool helperInvocationEXT() { return gl_HelperInvocation; }

#stages geom
void EmitVertex() = emit_vertex;
void EndPrimitive() = end_primitive;
#since 400, GL_ARB_gpu_shader5
void EmitStreamVertex(const int stream) = emit_vertex;
void EndStreamPrimitive(const int stream) = end_primitive;

#stages glsl
#since GL_ARB_shader_clock
uvec2 clock2x32ARB() = clock;
uint64_t clockARB() { return packUint2x32(clock2x32ARB()); }
