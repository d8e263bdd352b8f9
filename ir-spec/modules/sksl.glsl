// What only SkSL has, or has otherwise.

#stages sksl
componentwise float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec4 unpremul(vec4 color) { return vec4(color.rgb / max(color.a, 0.0001), color.a); }

// Unlike GLSL's, it is defined for edges in falling order.
componentwise float smoothstep(broadcast float low, broadcast float high, float x) {
    float t = saturate((x - low) / (high - low));
    return t * t * (3.0 - 2.0 * t);
}

// An effect runs in no colour space.
vec3 toLinearSrgb(vec3 color) { return color; }
vec3 fromLinearSrgb(vec3 color) { return color; }

// `child.eval(position)`. Like a rectangle texture, a child is read by pixels.
vec4 $eval(shader handle, vec2 position) = sample;
