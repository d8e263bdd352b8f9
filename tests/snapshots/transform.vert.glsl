#version 460

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[7]; };

layout(location = 0) in vec4 in_attr0;
layout(location = 1) in vec4 in_attr1;
layout(location = 0) out vec4 out_attr0;

void main() {
    precise float t33 = fma(in_attr0.z, uintBitsToFloat(c2[2].x), fma(in_attr0.y, uintBitsToFloat(c2[1].x), in_attr0.x * uintBitsToFloat(c2[0].x))) + uintBitsToFloat(c2[3].x);
    precise float t35 = fma(in_attr0.z, uintBitsToFloat(c2[2].y), fma(in_attr0.y, uintBitsToFloat(c2[1].y), in_attr0.x * uintBitsToFloat(c2[0].y))) + uintBitsToFloat(c2[3].y);
    precise float t37 = fma(in_attr0.z, uintBitsToFloat(c2[2].z), fma(in_attr0.y, uintBitsToFloat(c2[1].z), in_attr0.x * uintBitsToFloat(c2[0].z))) + uintBitsToFloat(c2[3].z);
    precise float t39 = fma(in_attr0.z, uintBitsToFloat(c2[2].w), fma(in_attr0.y, uintBitsToFloat(c2[1].w), in_attr0.x * uintBitsToFloat(c2[0].w))) + uintBitsToFloat(c2[3].w);
    gl_Position.x = t33;
    gl_Position.y = t35;
    gl_Position.z = t37;
    gl_Position.w = t39;
    precise float t52 = fma(in_attr1.z, uintBitsToFloat(c2[4].z), fma(in_attr1.y, uintBitsToFloat(c2[4].y), in_attr1.x * uintBitsToFloat(c2[4].x)));
    precise float t58 = fma(in_attr1.z, uintBitsToFloat(c2[5].z), fma(in_attr1.y, uintBitsToFloat(c2[5].y), in_attr1.x * uintBitsToFloat(c2[5].x)));
    precise float t64 = fma(in_attr1.z, uintBitsToFloat(c2[6].z), fma(in_attr1.y, uintBitsToFloat(c2[6].y), in_attr1.x * uintBitsToFloat(c2[6].x)));
    out_attr0.x = t52;
    out_attr0.y = t58;
    out_attr0.z = t64;
    out_attr0.w = 1.0;
}
