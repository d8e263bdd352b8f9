// Shader Model 6.0

[[vk::binding(0, 0)]] globallycoherent RWStructuredBuffer<uint> storage0 : register(u0, space0);
groupshared uint shared_memory[8];

static uint3 local_id;

void run() {
    uint t15 = storage0[local_id.x];
    uint t17 = min(local_id.x, 7u);
    shared_memory[t17] = 0u;
    AllMemoryBarrierWithGroupSync();
    uint t23;
    InterlockedAdd(shared_memory[(t15 & 28u) >> 2u], 1u, t23);
    AllMemoryBarrierWithGroupSync();
    uint t25 = shared_memory[t17];
    uint t26 = storage0[local_id.x];
    uint t28 = t26;
    while (true) {
        uint t30;
        InterlockedCompareExchange(storage0[local_id.x], t28, uint(max(int(t28), int(t25))), t30);
        if (t30 == t28) {
            break;
        }
        t28 = t30;
    }
}

[numthreads(8, 1, 1)]
void main(uint3 stage_local_id : SV_GroupThreadID) {
    local_id = stage_local_id;
    run();
}
