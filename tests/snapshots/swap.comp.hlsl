// Shader Model 6.0

[[vk::binding(0, 0)]] RWStructuredBuffer<uint> storage0 : register(u0, space0);

static uint3 local_id;

void run() {
    uint t15 = storage0[local_id.x];
    uint t19 = t15;
    uint t20 = 3u;
    uint t21 = 5u;
    uint t29;
    uint t30;
    while (true) {
        uint t22 = t19 >> 1u;
        if (t22 <= t21) {
            t29 = t20;
            t30 = t19;
            break;
        }
        uint next0 = t20;
        t19 = t22;
        t20 = t21;
        t21 = next0;
    }
    storage0[local_id.x] = t30 + t29;
}

[numthreads(4, 1, 1)]
void main(uint3 stage_local_id : SV_GroupThreadID) {
    local_id = stage_local_id;
    run();
}
