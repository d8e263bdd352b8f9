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
    float4 attr0 [[user(attr0), flat]];
};

struct Output {
    float4 color0 [[color(0)]];
    float frag_depth [[depth(any)]];
};

struct Shader {
    thread Input& input;
    constant uint4* c2;
    Output output;

    void run() {
        output.color0.w = 1.0f;
        float t9 = precise::fmin(input.attr0.x, as_type<float>(c2[0].x));
        float t12 = precise::saturate(input.attr0.x + 0.5f);
        if (!(input.attr0.x < 0.0f)) {
            output.color0.x = t9;
            output.color0.y = as_type<float>(0x7fc00000u);
            output.color0.z = -0.0f;
            output.frag_depth = t12;
            return;
        }
        output.color0.x = t9;
        output.color0.y = as_type<float>(1u);
        output.color0.z = input.attr0.x * 0.1f;
        output.frag_depth = t12;
    }
};

fragment Output main0(
    Input input [[stage_in]],
    constant uint4* c2 [[buffer(0)]]) {
    Shader shader = {input, c2};
    shader.run();
    return shader.output;
}
