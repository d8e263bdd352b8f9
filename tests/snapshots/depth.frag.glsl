#version 460

layout(set = 0, binding = 0, std140) uniform Constants2 { uvec4 c2[1]; };

layout(location = 0) flat in vec4 in_attr0;
layout(location = 0) out vec4 out_color0;

float op_fmin(float a, float b) { return isnan(a) ? b : isnan(b) ? a : min(a, b); }
float op_saturate(float a) { return a > 0.0 ? min(a, 1.0) : 0.0; }

void main() {
    out_color0.w = 1.0;
    float t9 = op_fmin(in_attr0.x, uintBitsToFloat(c2[0].x));
    precise float t11 = in_attr0.x + 0.5;
    float t12 = op_saturate(t11);
    if (!(in_attr0.x < 0.0)) {
        out_color0.x = t9;
        out_color0.y = uintBitsToFloat(0x7fc00000u);
        out_color0.z = -0.0;
        gl_FragDepth = t12;
        return;
    }
    precise float t26 = in_attr0.x * 0.1;
    out_color0.x = t9;
    out_color0.y = uintBitsToFloat(1u);
    out_color0.z = t26;
    gl_FragDepth = t12;
}
