// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants2 : register(b0, space0) { uint4 c2[1]; };
[[vk::binding(1, 0)]] Texture2D<float4> tex1 : register(t1, space0);
[[vk::binding(2, 0)]] SamplerState tex1_sampler : register(s2, space0);

struct Input {
    float4 frag_coord : SV_Position;
    [[vk::location(0)]] noperspective float4 attr0 : TEXCOORD0;
};

struct Output {
    [[vk::location(0)]] float4 color0 : SV_Target0;
};

static Input input;
static Output output;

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
        precise float t34 = mad(t32, asfloat(c2[0].x), input.attr0.x);
        precise float t36 = mad(t32, asfloat(c2[0].y), input.attr0.y);
        float4 t37 = tex1.SampleLevel(tex1_sampler, float2(t34, t36), 0.0f);
        precise float t40 = t20 + t37.x;
        precise float t41 = t21 + t37.y;
        t20 = t40;
        t21 = t41;
        t24++;
    }
    precise float t53 = t46 * 0.33333334f;
    precise float t54 = t47 * 0.33333334f;
    output.color0.x = t53;
    output.color0.y = t54;
    output.color0.z = 0.0f;
    output.color0.w = 1.0f;
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
