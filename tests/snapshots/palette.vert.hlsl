// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants3 : register(b0, space0) { uint4 c3[4096]; };

struct Input {
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
};

struct Output {
    float4 position : SV_Position;
};

static Input input;
static Output output;

void run() {
    uint t25 = (uint(input.attr0.w >= 2147483600.0f ? 0x7fffffff : isnan(input.attr0.w) ? 0 : int(max(input.attr0.w, -2147483600.0f))) << 2u) + 8u;
    bool t27 = t25 < 16384u;
    uint t29 = t25 & 16380u;
    uint t31 = t27 ? c3[t29 >> 2u][t29 & 3u] : 0u;
    uint t33 = t29 + 1u;
    uint t35 = t27 ? c3[t33 >> 2u][t33 & 3u] : 0u;
    uint t38 = t29 + 2u;
    uint t40 = t27 ? c3[t38 >> 2u][t38 & 3u] : 0u;
    precise float t41 = input.attr0.z * asfloat(t35);
    precise float t42 = input.attr0.x * asfloat(t40);
    precise float t43 = input.attr0.y * asfloat(t31);
    precise float t45 = mad(input.attr0.y, asfloat(t40), -t41);
    precise float t47 = mad(input.attr0.z, asfloat(t31), -t42);
    precise float t49 = mad(input.attr0.x, asfloat(t35), -t43);
    output.position.x = t45;
    output.position.y = t47;
    output.position.z = t49;
    output.position.w = asfloat(c3[0].y);
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
