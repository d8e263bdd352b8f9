#version 460
#extension GL_EXT_demote_to_helper_invocation : require

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[1]; };
layout(set = 0, binding = 1) uniform sampler2D tex1;
layout(set = 0, binding = 2) uniform sampler2D tex2;

layout(location = 0) noperspective in vec4 in_attr0;
layout(location = 0) out vec4 out_color0;
layout(location = 1) out vec4 out_color1;

void main() {
    if (in_attr0.x < 0.5 && in_attr0.y > uintBitsToFloat(c2[0].y)) {
        demote;
    }
    float t41;
    if (c2[0].x == 0u) {
        float t24 = texture(tex1, vec2(in_attr0.x, in_attr0.y)).x;
        t41 = t24;
    } else {
        float t38;
        if (c2[0].x == 1u) {
            float t31 = texture(tex2, vec2(in_attr0.y, in_attr0.x)).x;
            t38 = t31;
        } else {
            precise float t35 = log2(in_attr0.x) * uintBitsToFloat(c2[0].z);
            t38 = exp2(t35);
        }
        t41 = t38;
    }
    precise float t44 = 1.0 / in_attr0.y * in_attr0.x;
    out_color0.x = t41;
    out_color1.x = t44;
    out_color0.y = 0.0;
    out_color0.z = 0.0;
    out_color0.w = 1.0;
    out_color1.y = 0.0;
    out_color1.z = 0.0;
    out_color1.w = 1.0;
}
