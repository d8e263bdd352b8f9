#version 460

layout(set = 0, binding = 0, std140) uniform Constants0 { uvec4 c0[4]; };
layout(set = 0, binding = 1) uniform sampler2D tex1;
layout(set = 0, binding = 2) uniform sampler2D tex2;

layout(location = 12) noperspective in vec4 in_attr12;
layout(location = 0) out vec4 out_color0;

void main() {
    precise float t17 = texture(tex2, vec2(in_attr12.x, in_attr12.y)).x * uintBitsToFloat(c0[3].x);
    out_color0.x = texture(tex1, vec2(in_attr12.x, in_attr12.y)).x;
    out_color0.z = t17;
    out_color0.y = 0.0;
    out_color0.w = 1.0;
}
