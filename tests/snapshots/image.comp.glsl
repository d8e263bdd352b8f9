#version 460

layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0) uniform sampler2D tex0;
layout(set = 0, binding = 1) uniform writeonly image2D image1;

void main() {
    vec4 t7 = texelFetch(tex0, ivec2(int(gl_LocalInvocationID.x), int(gl_LocalInvocationID.y)), 0);
    precise float t13 = t7.x * 0.5;
    precise float t14 = t7.y * 0.5;
    precise float t15 = t7.z * 0.5;
    imageStore(image1, ivec2(int(gl_LocalInvocationID.x), int(gl_LocalInvocationID.y)), vec4(t13, t14, t15, t7.w));
}
