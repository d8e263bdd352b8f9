// Metal 2.4

#include <metal_stdlib>
#if __METAL_VERSION__ >= 320
#pragma METAL fp math_mode(safe)
#elif defined(__FAST_MATH__)
#error "Before Metal 3.2, compile this with fast math off"
#endif
#pragma STDC FP_CONTRACT OFF

using namespace metal;

#if __METAL_VERSION__ >= 320
#define COHERENT_DEVICE coherent device
#define COHERENT_TEXTURE , memory_coherence_device
#else
#define COHERENT_DEVICE device
#define COHERENT_TEXTURE
#endif

struct Shader {
    uint3 local_id;
    constant uint4* c0;
    volatile COHERENT_DEVICE uint* storage1;
    volatile threadgroup uint* shared_memory;

    void run() {
        bool t13 = local_id.x < ((min(c0[20].z, 0xfffffffcu) + 3u) >> 2u);
        uint t17 = 0u;
        if (t13) {
            uint t15 = storage1[local_id.x];
            t17 = t15;
        }
        uint t19 = min(local_id.x, 7u);
        shared_memory[t19] = 0u;
        threadgroup_barrier(mem_flags::mem_threadgroup | mem_flags::mem_device);
        atomic_fetch_add_explicit((volatile threadgroup atomic_uint*)&shared_memory[(t17 & 28u) >> 2u], 1u, memory_order_relaxed);
        threadgroup_barrier(mem_flags::mem_threadgroup | mem_flags::mem_device);
        uint t28 = shared_memory[t19];
        if (t13) {
            uint(atomic_fetch_max_explicit((volatile device atomic_int*)&storage1[local_id.x], int(t28), memory_order_relaxed));
        }
    }
};

[[max_total_threads_per_threadgroup(8)]]
kernel void main0(
    uint3 local_id [[thread_position_in_threadgroup]],
    constant uint4* c0 [[buffer(0)]],
    volatile COHERENT_DEVICE uint* storage1 [[buffer(1)]]) {
    threadgroup uint shared_memory[8];
    Shader shader = {local_id, c0, storage1, shared_memory};
    shader.run();
}
