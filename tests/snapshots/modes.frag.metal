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
    float4 color1 [[color(1)]];
};

struct Shader {
    thread Input& input;
    constant uint4* c2;
    texture2d<float> tex1;
    sampler tex1_sampler;
    texture2d<float> tex2;
    sampler tex2_sampler;
    Output output;

    void run() {
        if (input.attr0.x < 0.5f && input.attr0.y > as_type<float>(c2[0].y)) {
            discard_fragment();
        }
        float t41;
        if (c2[0].x == 0u) {
            float t24 = tex1.sample(tex1_sampler, float2(input.attr0.x, input.attr0.y)).x;
            t41 = t24;
        } else {
            float t38;
            if (c2[0].x == 1u) {
                float t31 = tex2.sample(tex2_sampler, float2(input.attr0.y, input.attr0.x)).x;
                t38 = t31;
            } else {
                t38 = exp2(log2(input.attr0.x) * as_type<float>(c2[0].z));
            }
            t41 = t38;
        }
        output.color0.x = t41;
        output.color1.x = 1.0f / input.attr0.y * input.attr0.x;
        output.color0.y = 0.0f;
        output.color0.z = 0.0f;
        output.color0.w = 1.0f;
        output.color1.y = 0.0f;
        output.color1.z = 0.0f;
        output.color1.w = 1.0f;
    }
};

fragment Output main0(
    Input input [[stage_in]],
    constant uint4* c2 [[buffer(0)]],
    texture2d<float> tex1 [[texture(0)]],
    sampler tex1_sampler [[sampler(0)]],
    texture2d<float> tex2 [[texture(1)]],
    sampler tex2_sampler [[sampler(1)]]) {
    Shader shader = {input, c2, tex1, tex1_sampler, tex2, tex2_sampler};
    shader.run();
    return shader.output;
}
