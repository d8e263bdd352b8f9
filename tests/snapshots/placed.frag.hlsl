// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants0 : register(b0, space0) { uint4 c0[4]; };
[[vk::binding(1, 0)]] Texture2D<float4> tex1 : register(t1, space0);
[[vk::binding(2, 0)]] SamplerState tex1_sampler : register(s2, space0);
[[vk::binding(3, 0)]] Texture2D<float4> tex2 : register(t3, space0);
[[vk::binding(4, 0)]] SamplerState tex2_sampler : register(s4, space0);

struct Input {
    float4 frag_coord : SV_Position;
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
    [[vk::location(1)]] float4 attr1 : TEXCOORD1;
    [[vk::location(2)]] float4 attr2 : TEXCOORD2;
    [[vk::location(3)]] float4 attr3 : TEXCOORD3;
    [[vk::location(4)]] float4 attr4 : TEXCOORD4;
    [[vk::location(5)]] float4 attr5 : TEXCOORD5;
    [[vk::location(6)]] float4 attr6 : TEXCOORD6;
    [[vk::location(7)]] float4 attr7 : TEXCOORD7;
    [[vk::location(8)]] float4 attr8 : TEXCOORD8;
    [[vk::location(9)]] float4 attr9 : TEXCOORD9;
    [[vk::location(10)]] float4 attr10 : TEXCOORD10;
    [[vk::location(11)]] float4 attr11 : TEXCOORD11;
    [[vk::location(12)]] noperspective float4 attr12 : TEXCOORD12;
};

struct Output {
    [[vk::location(0)]] float4 color0 : SV_Target0;
};

static Input input;
static Output output;

void run() {
    precise float t17 = tex2.Sample(tex2_sampler, float2(input.attr12.x, input.attr12.y)).x * asfloat(c0[3].x);
    output.color0.x = tex1.Sample(tex1_sampler, float2(input.attr12.x, input.attr12.y)).x;
    output.color0.z = t17;
    output.color0.y = 0.0f;
    output.color0.w = 1.0f;
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
