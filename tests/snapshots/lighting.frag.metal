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
    float4 attr0 [[user(attr0)]];
    float4 attr1 [[user(attr1)]];
};

struct Output {
    float4 color0 [[color(0)]];
};

struct Shader {
    thread Input& input;
    constant uint4* c2;
    texture2d<float> tex1;
    sampler tex1_sampler;
    Output output;

    void run() {
        float4 t12 = tex1.sample(tex1_sampler, float2(input.attr0.x, input.attr0.y));
        float t20 = rsqrt(fma(input.attr1.z, input.attr1.z, fma(input.attr1.y, input.attr1.y, input.attr1.x * input.attr1.x)));
        float t30 = precise::saturate(fma(input.attr1.z * t20, as_type<float>(c2[0].z), fma(input.attr1.y * t20, as_type<float>(c2[0].y), input.attr1.x * t20 * as_type<float>(c2[0].x))));
        output.color0.x = fma(t12.x - as_type<float>(c2[1].x), t30, as_type<float>(c2[1].x));
        output.color0.y = fma(t12.y - as_type<float>(c2[1].y), t30, as_type<float>(c2[1].y));
        output.color0.z = fma(t12.z - as_type<float>(c2[1].z), t30, as_type<float>(c2[1].z));
        output.color0.w = t12.w;
    }
};

fragment Output main0(
    Input input [[stage_in]],
    constant uint4* c2 [[buffer(0)]],
    texture2d<float> tex1 [[texture(0)]],
    sampler tex1_sampler [[sampler(0)]]) {
    Shader shader = {input, c2, tex1, tex1_sampler};
    shader.run();
    return shader.output;
}
