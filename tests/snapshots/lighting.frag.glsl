#version 460

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[2]; };
layout(set = 0, binding = 1) uniform sampler2D tex1;

layout(location = 0) in vec4 in_attr0;
layout(location = 1) in vec4 in_attr1;
layout(location = 0) out vec4 out_color0;

float op_saturate(float a) { return a > 0.0 ? min(a, 1.0) : 0.0; }

void main() {
    vec4 t12 = texture(tex1, vec2(in_attr0.x, in_attr0.y));
    precise float t19 = fma(in_attr1.z, in_attr1.z, fma(in_attr1.y, in_attr1.y, in_attr1.x * in_attr1.x));
    float t20 = inversesqrt(t19);
    precise float t29 = fma(in_attr1.z * t20, uintBitsToFloat(c2[0].z), fma(in_attr1.y * t20, uintBitsToFloat(c2[0].y), in_attr1.x * t20 * uintBitsToFloat(c2[0].x)));
    float t30 = op_saturate(t29);
    precise float t37 = fma(t12.x - uintBitsToFloat(c2[1].x), t30, uintBitsToFloat(c2[1].x));
    precise float t38 = fma(t12.y - uintBitsToFloat(c2[1].y), t30, uintBitsToFloat(c2[1].y));
    precise float t39 = fma(t12.z - uintBitsToFloat(c2[1].z), t30, uintBitsToFloat(c2[1].z));
    out_color0.x = t37;
    out_color0.y = t38;
    out_color0.z = t39;
    out_color0.w = t12.w;
}
