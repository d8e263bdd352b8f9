#version 460

layout(set = 0, binding = 0, std140) uniform Constants3 { uvec4 c3[4096]; };

layout(location = 0) in vec4 in_attr0;

float op_fmax(float a, float b) { return isnan(a) ? b : isnan(b) ? a : max(a, b); }

void main() {
    uint t25 = (uint(in_attr0.w >= 2147483600.0 ? 0x7fffffff : isnan(in_attr0.w) ? 0 : int(op_fmax(in_attr0.w, -2147483600.0))) << 2u) + 8u;
    bool t29 = (t25 & 0x3fffffffu) < 16384u;
    uint t31 = t25 & 16380u;
    uint t33 = t29 ? c3[t31 >> 2u][t31 & 3u] : 0u;
    uint t35 = t31 + 1u;
    uint t37 = t29 ? c3[t35 >> 2u][t35 & 3u] : 0u;
    uint t40 = t31 + 2u;
    uint t42 = t29 ? c3[t40 >> 2u][t40 & 3u] : 0u;
    precise float t43 = in_attr0.z * uintBitsToFloat(t37);
    precise float t44 = in_attr0.x * uintBitsToFloat(t42);
    precise float t45 = in_attr0.y * uintBitsToFloat(t33);
    precise float t47 = fma(in_attr0.y, uintBitsToFloat(t42), -t43);
    precise float t49 = fma(in_attr0.z, uintBitsToFloat(t33), -t44);
    precise float t51 = fma(in_attr0.x, uintBitsToFloat(t37), -t45);
    gl_Position.x = t47;
    gl_Position.y = t49;
    gl_Position.z = t51;
    gl_Position.w = uintBitsToFloat(c3[0].y);
}
