#version 460

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[1]; };
layout(set = 0, binding = 1) uniform sampler2D tex1;

layout(location = 0) noperspective in vec4 in_attr0;
layout(location = 0) out vec4 out_color0;

void main() {
    float t20 = 0.0;
    float t21 = 0.0;
    uint t24 = 0u;
    float t46;
    float t47;
    while (true) {
        if (int(t24) >= int(c2[0].z)) {
            t46 = t20;
            t47 = t21;
            break;
        }
        float t32 = float(int(t24));
        precise float t34 = fma(t32, uintBitsToFloat(c2[0].x), in_attr0.x);
        precise float t36 = fma(t32, uintBitsToFloat(c2[0].y), in_attr0.y);
        vec4 t37 = textureLod(tex1, vec2(t34, t36), 0.0);
        precise float t40 = t20 + t37.x;
        precise float t41 = t21 + t37.y;
        t20 = t40;
        t21 = t41;
        t24++;
    }
    precise float t53 = t46 * 0.33333334;
    precise float t54 = t47 * 0.33333334;
    out_color0.x = t53;
    out_color0.y = t54;
    out_color0.z = 0.0;
    out_color0.w = 1.0;
}
