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
    uint local_index;
    uint3 workgroup_id;
    constant uint4* c2;
    const device uint* storage1;
    const device uint* storage2;
    const device uint* storage3;
    device uint* storage4;
    device uint* storage5;

    void run() {
        uint t9 = workgroup_id.y * 0xffffu + workgroup_id.x;
        bool t13 = storage1[7] != 0u;
        uint t20 = max(storage1[9], 1u);
        uint t21 = storage1[0];
        uint t22 = storage1[1];
        uint t24 = storage1[10];
        uint t33 = (t21 - t20) / (t24 == 0u ? t20 : t20 == 6u ? 2u : 1u) + 1u;
        uint t38 = t21 < t20 ? 0u : t24 == 3u ? t21 : t33;
        uint t39 = t21 * t22;
        uint t40 = t38 * t22;
        if (t9 >= t40) {
            return;
        }
        uint t46 = t9 % t38;
        uint t47 = t40 * 3u;
        uint t48 = storage2[1];
        if (t46 >= (t13 ? t48 : t38)) {
            return;
        }
        if (local_index == 0u) {
            storage4[t9] = 3u;
            storage4[t40 + t9] = t47 * 19u + 0xffffffffu;
        }
        uint t98 = 0u;
        uint t100 = t46;
        if (t13) {
            uint t65 = storage2[0];
            uint t67 = 0u;
            uint t68 = t65;
            uint t83;
            while (true) {
                uint t70 = (t68 - t67) >> 1u;
                if (t70 == 0u) {
                    t83 = t67;
                    break;
                }
                uint t75 = t67 + t70;
                bool t79 = storage2[t75 * 2u + 3u] <= t46;
                t67 = t79 ? t75 : t67;
                t68 = t79 ? t68 : t75;
            }
            uint t85 = t83 * 2u;
            uint t89 = storage2[t85 + 2u];
            uint t96 = t46 - storage2[t85 + 3u];
            t98 = t89;
            t100 = t96;
        }
        uint t108 = t100 * t20 + (t9 / t38 * t21 + t98) + min(local_index, t20 - 1u);
        uint t116 = storage3[t39 * 16u + t108];
        uint t117 = t9 * 3u + local_index;
        storage5[t47 * 15u + t117] = storage3[t39 * 15u + t108];
        storage5[t47 * 16u + t117] = t116;
        storage4[t40 * 2u + t9] = c2[0].x;
        storage4[t47 + t9] = c2[0].x;
        storage4[t40 * 4u + t9] = c2[0].x;
        storage4[t40 * 6u + t9] = c2[0].x;
        storage5[t47 * 17u + t117] = 0u;
        storage5[t47 * 18u + t117] = 0x3f800000u;
    }
};

[[max_total_threads_per_threadgroup(3)]]
kernel void main0(
    uint local_index [[thread_index_in_threadgroup]],
    uint3 workgroup_id [[threadgroup_position_in_grid]],
    constant uint4* c2 [[buffer(0)]],
    const device uint* storage1 [[buffer(1)]],
    const device uint* storage2 [[buffer(2)]],
    const device uint* storage3 [[buffer(3)]],
    device uint* storage4 [[buffer(4)]],
    device uint* storage5 [[buffer(5)]]) {
    Shader shader = {local_index, workgroup_id, c2, storage1, storage2, storage3, storage4, storage5};
    shader.run();
}
