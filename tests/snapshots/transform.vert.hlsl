// Shader Model 6.0

[[vk::binding(0, 0)]] cbuffer Constants2 : register(b0, space0) { uint4 c2[7]; };

struct Input {
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
    [[vk::location(1)]] float4 attr1 : TEXCOORD1;
};

struct Output {
    float4 position : SV_Position;
    [[vk::location(0)]] float4 attr0 : TEXCOORD0;
};

static Input input;
static Output output;

void run() {
    precise float t33 = mad(input.attr0.z, asfloat(c2[2].x), mad(input.attr0.y, asfloat(c2[1].x), input.attr0.x * asfloat(c2[0].x))) + asfloat(c2[3].x);
    precise float t35 = mad(input.attr0.z, asfloat(c2[2].y), mad(input.attr0.y, asfloat(c2[1].y), input.attr0.x * asfloat(c2[0].y))) + asfloat(c2[3].y);
    precise float t37 = mad(input.attr0.z, asfloat(c2[2].z), mad(input.attr0.y, asfloat(c2[1].z), input.attr0.x * asfloat(c2[0].z))) + asfloat(c2[3].z);
    precise float t39 = mad(input.attr0.z, asfloat(c2[2].w), mad(input.attr0.y, asfloat(c2[1].w), input.attr0.x * asfloat(c2[0].w))) + asfloat(c2[3].w);
    output.position.x = t33;
    output.position.y = t35;
    output.position.z = t37;
    output.position.w = t39;
    precise float t52 = mad(input.attr1.z, asfloat(c2[4].z), mad(input.attr1.y, asfloat(c2[4].y), input.attr1.x * asfloat(c2[4].x)));
    precise float t58 = mad(input.attr1.z, asfloat(c2[5].z), mad(input.attr1.y, asfloat(c2[5].y), input.attr1.x * asfloat(c2[5].x)));
    precise float t64 = mad(input.attr1.z, asfloat(c2[6].z), mad(input.attr1.y, asfloat(c2[6].y), input.attr1.x * asfloat(c2[6].x)));
    output.attr0.x = t52;
    output.attr0.y = t58;
    output.attr0.z = t64;
    output.attr0.w = 1.0f;
}

Output main(Input stage_input) {
    input = stage_input;
    run();
    return output;
}
