// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants2 : register(b0, space0) { uint4 c2[1]; };

struct Input {
    float4 position : SV_Position;
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
};

struct Output {
    float4 position : SV_Position;
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
};

struct Patch {
    float tess_level_outer[3] : SV_TessFactor;
    float tess_level_inner[1] : SV_InsideTessFactor;
};

static Input inputs[32];
static Output outputs[3];
static Patch patch;
static int invocation_id;

void run() {
    float t7 = inputs[invocation_id].attr0.y;
    outputs[invocation_id].attr0.x = inputs[invocation_id].attr0.x;
    outputs[invocation_id].attr0.y = t7;
    patch.tess_level_outer[0] = asfloat(c2[0].x);
    patch.tess_level_outer[1] = asfloat(c2[0].x);
    patch.tess_level_outer[2] = asfloat(c2[0].x);
    patch.tess_level_inner[0] = asfloat(c2[0].x);
    outputs[invocation_id].attr0.z = 0.0f;
    outputs[invocation_id].attr0.w = 1.0f;
}

void run_patch() {
    for (invocation_id = 0; invocation_id < 3; invocation_id++) {
        run();
    }
}

Patch patch_constants(InputPatch<Input, 32> stage_inputs) {
    for (int index = 0; index < 32; index++) {
        inputs[index] = stage_inputs[index];
    }
    run_patch();
    return patch;
}

[domain("tri")]
[partitioning("integer")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("patch_constants")]
Output main(InputPatch<Input, 32> stage_inputs, uint stage_invocation_id : SV_OutputControlPointID) {
    for (int index = 0; index < 32; index++) {
        inputs[index] = stage_inputs[index];
    }
    invocation_id = int(stage_invocation_id);
    run();
    return outputs[stage_invocation_id];
}
