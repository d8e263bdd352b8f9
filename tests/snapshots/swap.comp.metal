// Metal 2.4

#include <metal_stdlib>
#if __METAL_VERSION__ >= 320
#pragma METAL fp math_mode(safe)
#elif defined(__FAST_MATH__)
#error "Before Metal 3.2, compile this with fast math off"
#endif
#pragma STDC FP_CONTRACT OFF

using namespace metal;

struct Shader {
    uint3 local_id;
    constant uint4* c0;
    device uint* storage1;

    void run() {
        bool t13 = local_id.x < ((min(c0[20].z, 0xfffffffcu) + 3u) >> 2u);
        uint t17 = 0u;
        if (t13) {
            uint t15 = storage1[local_id.x];
            t17 = t15;
        }
        uint t20 = t17;
        uint t21 = 3u;
        uint t22 = 5u;
        uint t31;
        uint t32;
        while (true) {
            uint t24 = t20 >> 1u;
            if (t24 <= t22) {
                t31 = t21;
                t32 = t20;
                break;
            }
            uint next0 = t21;
            t20 = t24;
            t21 = t22;
            t22 = next0;
        }
        if (t13) {
            storage1[local_id.x] = t32 + t31;
        }
    }
};

[[max_total_threads_per_threadgroup(4)]]
kernel void main0(
    uint3 local_id [[thread_position_in_threadgroup]],
    constant uint4* c0 [[buffer(0)]],
    device uint* storage1 [[buffer(1)]]) {
    Shader shader = {local_id, c0, storage1};
    shader.run();
}
