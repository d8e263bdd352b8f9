#version 460

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[2]; };
layout(set = 0, binding = 1) uniform sampler2D tex1;

layout(location = 0) in vec4 in_attr0;
layout(location = 1) in vec4 in_attr1;
layout(location = 0) out vec4 out_color0;

float op_saturate(float a) { return a > 0.0 ? min(a, 1.0) : 0.0; }

void main() {
    vec4 t17 = texture(tex1, vec2(in_attr0.x, in_attr0.y));
    precise float t24 = fma(in_attr1.z, in_attr1.z, fma(in_attr1.y, in_attr1.y, in_attr1.x * in_attr1.x));
    float t25 = inversesqrt(t24);
    precise float t34 = fma(in_attr1.z * t25, uintBitsToFloat(c2[0].z), fma(in_attr1.y * t25, uintBitsToFloat(c2[0].y), in_attr1.x * t25 * uintBitsToFloat(c2[0].x)));
    float t35 = op_saturate(t34);
    precise float t42 = fma(t17.x - uintBitsToFloat(c2[1].x), t35, uintBitsToFloat(c2[1].x));
    precise float t43 = fma(t17.y - uintBitsToFloat(c2[1].y), t35, uintBitsToFloat(c2[1].y));
    precise float t44 = fma(t17.z - uintBitsToFloat(c2[1].z), t35, uintBitsToFloat(c2[1].z));
    out_color0.x = t42;
    out_color0.y = t43;
    out_color0.z = t44;
    out_color0.w = t17.w;
}
