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
    float4 attr1 [[attribute(1)]];
};

struct Output {
    float4 position [[position]];
    float4 attr0 [[user(attr0)]];
};

struct Shader {
    thread Input& input;
    constant uint4* c2;
    Output output;

    void run() {
        output.position.x = fma(input.attr0.z, as_type<float>(c2[2].x), fma(input.attr0.y, as_type<float>(c2[1].x), input.attr0.x * as_type<float>(c2[0].x))) + as_type<float>(c2[3].x);
        output.position.y = fma(input.attr0.z, as_type<float>(c2[2].y), fma(input.attr0.y, as_type<float>(c2[1].y), input.attr0.x * as_type<float>(c2[0].y))) + as_type<float>(c2[3].y);
        output.position.z = fma(input.attr0.z, as_type<float>(c2[2].z), fma(input.attr0.y, as_type<float>(c2[1].z), input.attr0.x * as_type<float>(c2[0].z))) + as_type<float>(c2[3].z);
        output.position.w = fma(input.attr0.z, as_type<float>(c2[2].w), fma(input.attr0.y, as_type<float>(c2[1].w), input.attr0.x * as_type<float>(c2[0].w))) + as_type<float>(c2[3].w);
        output.attr0.x = fma(input.attr1.z, as_type<float>(c2[4].z), fma(input.attr1.y, as_type<float>(c2[4].y), input.attr1.x * as_type<float>(c2[4].x)));
        output.attr0.y = fma(input.attr1.z, as_type<float>(c2[5].z), fma(input.attr1.y, as_type<float>(c2[5].y), input.attr1.x * as_type<float>(c2[5].x)));
        output.attr0.z = fma(input.attr1.z, as_type<float>(c2[6].z), fma(input.attr1.y, as_type<float>(c2[6].y), input.attr1.x * as_type<float>(c2[6].x)));
        output.attr0.w = 1.0f;
    }
};

vertex Output main0(
    Input input [[stage_in]],
    constant uint4* c2 [[buffer(0)]]) {
    Shader shader = {input, c2};
    shader.run();
    return shader.output;
}
