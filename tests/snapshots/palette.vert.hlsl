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

float op_fneg(float a) { precise float result = -a; return result; }
bool op_fge(float a, float b) { precise bool holds = a >= b; return holds; }

void run() {
    uint t25 = (uint(op_fge(input.attr0.w, 2147483600.0f) ? 0x7fffffff : isnan(input.attr0.w) ? 0 : int(max(input.attr0.w, -2147483600.0f))) << 2u) + 8u;
    bool t29 = (t25 & 0x3fffffffu) < 16384u;
    uint t31 = t25 & 16380u;
    uint t33 = t29 ? c3[t31 >> 2u][t31 & 3u] : 0u;
    uint t35 = t31 + 1u;
    uint t37 = t29 ? c3[t35 >> 2u][t35 & 3u] : 0u;
    uint t40 = t31 + 2u;
    uint t42 = t29 ? c3[t40 >> 2u][t40 & 3u] : 0u;
    precise float t43 = input.attr0.z * asfloat(t37);
    precise float t44 = input.attr0.x * asfloat(t42);
    precise float t45 = input.attr0.y * asfloat(t33);
    precise float t47 = mad(input.attr0.y, asfloat(t42), op_fneg(t43));
    precise float t49 = mad(input.attr0.z, asfloat(t33), op_fneg(t44));
    precise float t51 = mad(input.attr0.x, asfloat(t37), op_fneg(t45));
    output.position.x = t47;
    output.position.y = t49;
    output.position.z = t51;
    output.position.w = asfloat(c3[0].y);
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
