// Metal 2.4

#include <metal_stdlib>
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
        uint t25 = (uint(input.attr0.w >= 2147483600.0f ? 0x7fffffff : isnan(input.attr0.w) ? 0 : int(fmax(input.attr0.w, -2147483600.0f))) << 2u) + 8u;
        bool t27 = t25 < 16384u;
        uint t29 = t25 & 16380u;
        uint t31 = t27 ? c3[t29 >> 2u][t29 & 3u] : 0u;
        uint t33 = t29 + 1u;
        uint t35 = t27 ? c3[t33 >> 2u][t33 & 3u] : 0u;
        uint t38 = t29 + 2u;
        uint t40 = t27 ? c3[t38 >> 2u][t38 & 3u] : 0u;
        output.position.x = fma(input.attr0.y, as_type<float>(t40), -(input.attr0.z * as_type<float>(t35)));
        output.position.y = fma(input.attr0.z, as_type<float>(t31), -(input.attr0.x * as_type<float>(t40)));
        output.position.z = fma(input.attr0.x, as_type<float>(t35), -(input.attr0.y * as_type<float>(t31)));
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
