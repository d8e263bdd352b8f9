#version 460

layout(vertices = 3) out;

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[1]; };

layout(location = 0) in vec4 in_attr0[];
layout(location = 0) out vec4 out_attr0[];

void main() {
    float t7 = in_attr0[gl_InvocationID].y;
    out_attr0[gl_InvocationID].x = in_attr0[gl_InvocationID].x;
    out_attr0[gl_InvocationID].y = t7;
    gl_TessLevelOuter[0] = uintBitsToFloat(c2[0].x);
    gl_TessLevelOuter[1] = uintBitsToFloat(c2[0].x);
    gl_TessLevelOuter[2] = uintBitsToFloat(c2[0].x);
    gl_TessLevelInner[0] = uintBitsToFloat(c2[0].x);
    out_attr0[gl_InvocationID].z = 0.0;
    out_attr0[gl_InvocationID].w = 1.0;
}
