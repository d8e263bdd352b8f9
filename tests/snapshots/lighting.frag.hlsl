// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants2 : register(b0, space0) { uint4 c2[2]; };
[[vk::binding(1, 0)]] Texture2D<float4> tex1 : register(t1, space0);
[[vk::binding(2, 0)]] SamplerState tex1_sampler : register(s2, space0);

struct Input {
    float4 frag_coord : SV_Position;
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
    [[vk::location(1)]] float4 attr1 : TEXCOORD1;
};

struct Output {
    [[vk::location(0)]] float4 color0 : SV_Target0;
};

static Input input;
static Output output;

void run() {
    float4 t12 = tex1.Sample(tex1_sampler, float2(input.attr0.x, input.attr0.y));
    precise float t19 = mad(input.attr1.z, input.attr1.z, mad(input.attr1.y, input.attr1.y, input.attr1.x * input.attr1.x));
    float t20 = rsqrt(t19);
    precise float t29 = mad(input.attr1.z * t20, asfloat(c2[0].z), mad(input.attr1.y * t20, asfloat(c2[0].y), input.attr1.x * t20 * asfloat(c2[0].x)));
    float t30 = saturate(t29);
    precise float t37 = mad(t12.x - asfloat(c2[1].x), t30, asfloat(c2[1].x));
    precise float t38 = mad(t12.y - asfloat(c2[1].y), t30, asfloat(c2[1].y));
    precise float t39 = mad(t12.z - asfloat(c2[1].z), t30, asfloat(c2[1].z));
    output.color0.x = t37;
    output.color0.y = t38;
    output.color0.z = t39;
    output.color0.w = t12.w;
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
