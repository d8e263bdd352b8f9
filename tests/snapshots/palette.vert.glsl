#version 460

layout(set = 0, binding = 0, std140) uniform Constants3 { uvec4 c3[4096]; };

layout(location = 0) in vec4 in_attr0;

float op_fmax(float a, float b) { return isnan(a) ? b : isnan(b) ? a : max(a, b); }

void main() {
    uint t25 = (uint(in_attr0.w >= 2147483600.0 ? 0x7fffffff : isnan(in_attr0.w) ? 0 : int(op_fmax(in_attr0.w, -2147483600.0))) << 2u) + 8u;
    bool t27 = t25 < 16384u;
    uint t29 = t25 & 16380u;
    uint t31 = t27 ? c3[t29 >> 2u][t29 & 3u] : 0u;
    uint t33 = t29 + 1u;
    uint t35 = t27 ? c3[t33 >> 2u][t33 & 3u] : 0u;
    uint t38 = t29 + 2u;
    uint t40 = t27 ? c3[t38 >> 2u][t38 & 3u] : 0u;
    precise float t41 = in_attr0.z * uintBitsToFloat(t35);
    precise float t42 = in_attr0.x * uintBitsToFloat(t40);
    precise float t43 = in_attr0.y * uintBitsToFloat(t31);
    precise float t45 = fma(in_attr0.y, uintBitsToFloat(t40), -t41);
    precise float t47 = fma(in_attr0.z, uintBitsToFloat(t31), -t42);
    precise float t49 = fma(in_attr0.x, uintBitsToFloat(t35), -t43);
    gl_Position.x = t45;
    gl_Position.y = t47;
    gl_Position.z = t49;
    gl_Position.w = uintBitsToFloat(c3[0].y);
}
