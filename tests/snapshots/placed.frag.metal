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
    float4 attr12 [[user(attr12), center_no_perspective]];
};

struct Output {
    float4 color0 [[color(0)]];
};

struct Shader {
    thread Input& input;
    constant uint4* c0;
    texture2d<float> tex1;
    sampler tex1_sampler;
    texture2d<float> tex2;
    sampler tex2_sampler;
    Output output;

    void run() {
        float t17 = tex2.sample(tex2_sampler, float2(input.attr12.x, input.attr12.y)).x * as_type<float>(c0[3].x);
        output.color0.x = tex1.sample(tex1_sampler, float2(input.attr12.x, input.attr12.y)).x;
        output.color0.z = t17;
        output.color0.y = 0.0f;
        output.color0.w = 1.0f;
    }
};

fragment Output main0(
    Input input [[stage_in]],
    constant uint4* c0 [[buffer(0)]],
    texture2d<float> tex1 [[texture(0)]],
    sampler tex1_sampler [[sampler(0)]],
    texture2d<float> tex2 [[texture(1)]],
    sampler tex2_sampler [[sampler(1)]]) {
    Shader shader = {input, c0, tex1, tex1_sampler, tex2, tex2_sampler};
    shader.run();
    return shader.output;
}
