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

struct StagePatch {
    float tess_level_outer[3] : SV_TessFactor;
    float4 attr29 : PATCH29;
    float4 attr28 : PATCH28;
    float4 attr27 : PATCH27;
    float4 attr26 : PATCH26;
    float4 attr25 : PATCH25;
    float4 attr24 : PATCH24;
    float4 attr23 : PATCH23;
    float4 attr22 : PATCH22;
    float4 attr21 : PATCH21;
    float4 attr20 : PATCH20;
    float4 attr19 : PATCH19;
    float4 attr18 : PATCH18;
    float4 attr17 : PATCH17;
    float4 attr16 : PATCH16;
    float4 attr15 : PATCH15;
    float4 attr14 : PATCH14;
    float4 attr13 : PATCH13;
    float4 attr12 : PATCH12;
    float4 attr11 : PATCH11;
    float4 attr10 : PATCH10;
    float4 attr9 : PATCH9;
    float4 attr8 : PATCH8;
    float4 attr7 : PATCH7;
    float4 attr6 : PATCH6;
    float4 attr5 : PATCH5;
    float4 attr4 : PATCH4;
    float attr3_0 : WORD0;
    float attr3_1 : WORD1;
    float attr3_2 : WORD2;
    float attr3_3 : WORD3;
    float attr2_0 : WORD4;
    float attr2_1 : WORD5;
    float attr2_2 : WORD6;
    float attr2_3 : WORD7;
    float attr1_0 : WORD8;
    float attr1_1 : WORD9;
    float attr1_2 : WORD10;
    float attr1_3 : WORD11;
    float attr0_0 : WORD12;
    float attr0_1 : WORD13;
    float attr0_2 : WORD14;
    float attr0_3 : WORD15;
    float attr30_2 : WORD16;
    float attr30_3 : WORD17;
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

StagePatch patch_constants(InputPatch<Input, 32> stage_inputs) {
    for (int index = 0; index < 32; index++) {
        inputs[index] = stage_inputs[index];
    }
    run_patch();
    StagePatch stage_patch = (StagePatch)0;
    stage_patch.tess_level_outer = patch.tess_level_outer;
    stage_patch.tess_level_inner = patch.tess_level_inner;
    return stage_patch;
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
