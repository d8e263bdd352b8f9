// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants2 : register(b0, space0) { uint4 c2[1]; };

struct Input {
    float4 frag_coord : SV_Position;
    [[vk::location(0)]] nointerpolation float4 attr0 : TEXCOORD0;
};

struct Output {
    [[vk::location(0)]] float4 color0 : SV_Target0;
    float frag_depth : SV_Depth;
};

static Input input;
static Output output;

bool op_flt(float a, float b) { precise bool holds = a < b; return holds; }

void run() {
    output.color0.w = 1.0f;
    float t9 = min(input.attr0.x, asfloat(c2[0].x));
    precise float t11 = input.attr0.x + 0.5f;
    float t12 = saturate(t11);
    if (!op_flt(input.attr0.x, 0.0f)) {
        output.color0.x = t9;
        output.color0.y = asfloat(0x7fc00000u);
        output.color0.z = -0.0f;
        output.frag_depth = t12;
        return;
    }
    precise float t26 = input.attr0.x * 0.1f;
    output.color0.x = t9;
    output.color0.y = asfloat(1u);
    output.color0.z = t26;
    output.frag_depth = t12;
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
