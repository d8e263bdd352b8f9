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
    float4 attr0 [[user(attr0), center_no_perspective]];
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
        float t20 = 0.0f;
        float t21 = 0.0f;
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
            float4 t37 = tex1.sample(tex1_sampler, float2(fma(t32, as_type<float>(c2[0].x), input.attr0.x), fma(t32, as_type<float>(c2[0].y), input.attr0.y)), level(0.0f));
            t20 += t37.x;
            t21 += t37.y;
            t24++;
        }
        output.color0.x = t46 * 0.33333334f;
        output.color0.y = t47 * 0.33333334f;
        output.color0.z = 0.0f;
        output.color0.w = 1.0f;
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
