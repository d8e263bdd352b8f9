// Shader Model 6.0

struct Input {
    float4 position : SV_Position;
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
};

struct Output {
    float4 position : SV_Position;
};

struct Patch {
    float tess_level_outer[2] : SV_TessFactor;
};

static Input inputs[32];
static Output output;
static Patch patch;
static float3 tess_coord;

void run() {
    float t15 = inputs[0].attr0.x;
    float t16 = inputs[0].attr0.y;
    precise float t22 = mad(inputs[1].attr0.x - t15, tess_coord.x, t15);
    precise float t23 = mad(inputs[1].attr0.y - t16, tess_coord.x, t16);
    output.position.x = t22;
    output.position.y = t23;
    output.position.z = 0.0f;
    output.position.w = 1.0f;
}

[domain("isoline")]
Output main(Patch stage_patch, const OutputPatch<Input, 32> stage_inputs, float2 stage_tess_coord : SV_DomainLocation) {
    for (int index = 0; index < 32; index++) {
        inputs[index] = stage_inputs[index];
    }
    patch = stage_patch;
    tess_coord = float3(stage_tess_coord, 0.0f);
    run();
    return output;
}
