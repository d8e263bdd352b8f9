// Metal 2.4

#include <metal_stdlib>
#pragma STDC FP_CONTRACT OFF

using namespace metal;

struct Shader {
    uint3 local_id;
    device uint* storage0;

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
};

[[max_total_threads_per_threadgroup(4)]]
kernel void main0(
    uint3 local_id [[thread_position_in_threadgroup]],
    device uint* storage0 [[buffer(0)]]) {
    Shader shader = {local_id, storage0};
    shader.run();
}
