// Shader Model 6.0

[[vk::binding(0, 0)]] RWStructuredBuffer<uint> storage0 : register(u0, space0);

static uint3 local_id;

void run() {
    uint t15 = storage0[local_id.x];
    uint t29;
    switch ((min(t15, 3u) << 2u) >> 2u) {
        case 0u: {
            t29 = local_id.x + local_id.x;
            break;
        }
        case 1u: case 2u: {
            t29 = local_id.x * local_id.x;
            break;
        }
        default: {
            t29 = t15 + 0xfffffff9u;
            break;
        }
    }
    storage0[local_id.x] = t29;
}

[numthreads(4, 1, 1)]
void main(uint3 stage_local_id : SV_GroupThreadID) {
    local_id = stage_local_id;
    run();
}
