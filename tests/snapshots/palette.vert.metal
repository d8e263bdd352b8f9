// Metal 2.4

#include <metal_stdlib>
#if __METAL_VERSION__ >= 320
#pragma METAL fp math_mode(safe)
#elif defined(__FAST_MATH__)
#error "Before Metal 3.2, compile this with fast math off"
#endif
#pragma STDC FP_CONTRACT OFF

using namespace metal;

struct Input {
    float4 attr0 [[attribute(0)]];
};

struct Output {
    float4 position [[position]];
};

struct Shader {
    thread Input& input;
    constant uint4* c3;
    Output output;

    void run() {
        uint t25 = (uint(input.attr0.w >= 2147483600.0f ? 0x7fffffff : isnan(input.attr0.w) ? 0 : int(precise::fmax(input.attr0.w, -2147483600.0f))) << 2u) + 8u;
        bool t29 = (t25 & 0x3fffffffu) < 16384u;
        uint t31 = t25 & 16380u;
        uint t33 = t29 ? c3[t31 >> 2u][t31 & 3u] : 0u;
        uint t35 = t31 + 1u;
        uint t37 = t29 ? c3[t35 >> 2u][t35 & 3u] : 0u;
        uint t40 = t31 + 2u;
        uint t42 = t29 ? c3[t40 >> 2u][t40 & 3u] : 0u;
        output.position.x = fma(input.attr0.y, as_type<float>(t42), -(input.attr0.z * as_type<float>(t37)));
        output.position.y = fma(input.attr0.z, as_type<float>(t33), -(input.attr0.x * as_type<float>(t42)));
        output.position.z = fma(input.attr0.x, as_type<float>(t37), -(input.attr0.y * as_type<float>(t33)));
        output.position.w = as_type<float>(c3[0].y);
    }
};

vertex Output main0(
    Input input [[stage_in]],
    constant uint4* c3 [[buffer(0)]]) {
    Shader shader = {input, c3};
    shader.run();
    return shader.output;
}
