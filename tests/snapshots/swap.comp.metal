// Metal 2.4

#include <metal_stdlib>
#pragma STDC FP_CONTRACT OFF

using namespace metal;

struct Shader {
    uint3 local_id;
    device uint* storage0;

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
};

[[max_total_threads_per_threadgroup(4)]]
kernel void main0(
    uint3 local_id [[thread_position_in_threadgroup]],
    device uint* storage0 [[buffer(0)]]) {
    Shader shader = {local_id, storage0};
    shader.run();
}
