// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants2 : register(b0, space0) { uint4 c2[1]; };
[[vk::binding(1, 0)]] Texture2D<float4> tex1 : register(t1, space0);
[[vk::binding(2, 0)]] SamplerState tex1_sampler : register(s2, space0);
[[vk::binding(3, 0)]] Texture2D<float4> tex2 : register(t3, space0);
[[vk::binding(4, 0)]] SamplerState tex2_sampler : register(s4, space0);

struct Input {
    float4 frag_coord : SV_Position;
    [[vk::location(0)]] noperspective float4 attr0 : TEXCOORD0;
};

struct Output {
    [[vk::location(0)]] float4 color0 : SV_Target0;
    [[vk::location(1)]] float4 color1 : SV_Target1;
};

static Input input;
static Output output;

float op_rcp(float a) { precise float result = 1.0f / a; return result; }
bool op_flt(float a, float b) { precise bool holds = a < b; return holds; }
bool op_fgt(float a, float b) { precise bool holds = a > b; return holds; }

void run() {
    if (op_flt(input.attr0.x, 0.5f) && op_fgt(input.attr0.y, asfloat(c2[0].y))) {
        discard;
    }
    float t41;
    if (c2[0].x == 0u) {
        float t24 = tex1.Sample(tex1_sampler, float2(input.attr0.x, input.attr0.y)).x;
        t41 = t24;
    } else {
        float t38;
        if (c2[0].x == 1u) {
            float t31 = tex2.Sample(tex2_sampler, float2(input.attr0.y, input.attr0.x)).x;
            t38 = t31;
        } else {
            precise float t35 = log2(input.attr0.x) * asfloat(c2[0].z);
            t38 = exp2(t35);
        }
        t41 = t38;
    }
    precise float t44 = op_rcp(input.attr0.y) * input.attr0.x;
    output.color0.x = t41;
    output.color1.x = t44;
    output.color0.y = 0.0f;
    output.color0.z = 0.0f;
    output.color0.w = 1.0f;
    output.color1.y = 0.0f;
    output.color1.z = 0.0f;
    output.color1.w = 1.0f;
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
