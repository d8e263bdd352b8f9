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

struct StagePatch {
    float tess_level_outer[2] : SV_TessFactor;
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
Output main(StagePatch stage_patch, const OutputPatch<Input, 32> stage_inputs, float2 stage_tess_coord : SV_DomainLocation) {
    for (int index = 0; index < 32; index++) {
        inputs[index] = stage_inputs[index];
    }
    patch.tess_level_outer = stage_patch.tess_level_outer;
    tess_coord = float3(stage_tess_coord, 0.0f);
    run();
    return output;
}
