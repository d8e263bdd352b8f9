// Shader Model 6.0

[[vk::binding(0, 0)]] Texture2D<float4> tex0 : register(t0, space0);
[[vk::binding(1, 0)]] SamplerState tex0_sampler : register(s1, space0);
[[vk::binding(2, 0)]] RWTexture2D<float4> image1 : register(u2, space0);

static uint3 local_id;

void run() {
    float4 t7 = tex0.Load(int3(int(local_id.x), int(local_id.y), 0));
    precise float t13 = t7.x * 0.5f;
    precise float t14 = t7.y * 0.5f;
    precise float t15 = t7.z * 0.5f;
    image1[uint2(local_id.x, local_id.y)] = float4(t13, t14, t15, t7.w);
}

[numthreads(8, 8, 1)]
void main(uint3 stage_local_id : SV_GroupThreadID) {
    local_id = stage_local_id;
    run();
}
