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
        uint t31;
        switch ((min(t17, 3u) << 2u) >> 2u) {
            case 0u: {
                t31 = local_id.x + local_id.x;
                break;
            }
            case 1u: case 2u: {
                t31 = local_id.x * local_id.x;
                break;
            }
            default: {
                t31 = t17 + 0xfffffff9u;
                break;
            }
        }
        if (t13) {
            storage1[local_id.x] = t31;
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
