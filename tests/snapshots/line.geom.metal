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
    const device uint* storage0;
    const device uint* storage1;
    const device uint* storage2;
    device uint* storage3;

    void run() {
        uint t13 = (workgroup_id.y * 0xffffu + workgroup_id.x) * 64u + local_index;
        bool t17 = storage0[7] != 0u;
        uint t19 = storage0[11];
        bool t20 = t19 != 0u;
        uint t22 = storage0[0];
        uint t23 = storage0[1];
        uint t25 = storage0[10];
        uint t30 = t25 == 0u ? 3u : 1u;
        uint t36 = t22 < 3u ? 0u : t25 == 3u ? t22 : (t22 - 3u) / t30 + 1u;
        uint t37 = t22 * t23;
        uint t38 = t13 / 1u;
        if (t38 >= t36 * t23) {
            return;
        }
        uint t46 = t38 % t36;
        uint t47 = t13 * 11u;
        storage3[t47] = 0u;
        uint t49 = storage1[1];
        if (t46 >= (t17 ? t49 : t36)) {
            return;
        }
        uint t89 = 0u;
        uint t90 = t22;
        uint t91 = t46;
        if (t17) {
            uint t56 = storage1[0];
            uint t58 = 0u;
            uint t59 = t56;
            uint t74;
            while (true) {
                uint t61 = (t59 - t58) >> 1u;
                if (t61 == 0u) {
                    t74 = t58;
                    break;
                }
                uint t66 = t58 + t61;
                bool t70 = storage1[t66 * 2u + 3u] <= t46;
                t58 = t70 ? t66 : t58;
                t59 = t70 ? t59 : t66;
            }
            uint t76 = t74 * 2u;
            uint t79 = t76 + 2u;
            uint t80 = storage1[t79];
            uint t86 = storage1[t76 + 4u] - storage1[t79] - 1u;
            uint t87 = t46 - storage1[t76 + 3u];
            t89 = t80;
            t90 = t86;
            t91 = t87;
        }
        uint t93 = t38 / t36 * t22 + t89;
        uint t94 = t91 * t30;
        uint t96 = t94 == t90 ? 0u : t94;
        bool t98 = (t91 & 1u) != 0u;
        bool t99 = t25 == 1u;
        uint t129 = t99 ? t94 + (t98 ? (t20 ? 1u : 0u) : 0u) : t96;
        bool t135 = t25 == 2u;
        uint t137 = t93 + (t135 ? (t20 ? 0u : t94 + (t20 ? 0u : 1u)) : t129);
        uint t167 = t94 + 2u;
        uint t169 = t167 == t90 ? 0u : t167;
        uint t186 = t99 ? t94 + (t98 ? (t20 ? 2u : 1u) : 2u) : t169;
        uint t192 = t93 + (t135 ? (t19 == 0u ? 0u : t94 + (t20 ? 2u : 0u)) : t186);
        uint t195 = storage2[t37 + t137];
        uint t196 = t37 * 2u;
        uint t198 = storage2[t196 + t137];
        uint t199 = t37 * 3u;
        uint t201 = storage2[t199 + t137];
        storage3[t47 + 3u] = storage2[t137];
        storage3[t47 + 4u] = t195;
        storage3[t47 + 5u] = t198;
        storage3[t47 + 6u] = t201;
        uint t214 = storage2[t37 + t192];
        uint t216 = storage2[t196 + t192];
        uint t218 = storage2[t199 + t192];
        storage3[t47 + 7u] = storage2[t192];
        storage3[t47 + 8u] = t214;
        storage3[t47 + 9u] = t216;
        storage3[t47 + 10u] = t218;
        storage3[t47 + 2u] = 1u;
        storage3[t47] = 1u;
    }
};

[[max_total_threads_per_threadgroup(64)]]
kernel void main0(
    uint local_index [[thread_index_in_threadgroup]],
    uint3 workgroup_id [[threadgroup_position_in_grid]],
    const device uint* storage0 [[buffer(0)]],
    const device uint* storage1 [[buffer(1)]],
    const device uint* storage2 [[buffer(2)]],
    device uint* storage3 [[buffer(3)]]) {
    Shader shader = {local_index, workgroup_id, storage0, storage1, storage2, storage3};
    shader.run();
}
