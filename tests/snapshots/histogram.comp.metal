// Metal 2.4

#include <metal_stdlib>
#pragma STDC FP_CONTRACT OFF

using namespace metal;

struct Shader {
    uint3 local_id;
    volatile device uint* storage0;
    volatile threadgroup uint* shared_memory;

    void run() {
        uint t15 = storage0[local_id.x];
        uint t17 = min(local_id.x, 7u);
        shared_memory[t17] = 0u;
        threadgroup_barrier(mem_flags::mem_threadgroup | mem_flags::mem_device);
        atomic_fetch_add_explicit((volatile threadgroup atomic_uint*)&shared_memory[(t15 & 28u) >> 2u], 1u, memory_order_relaxed);
        threadgroup_barrier(mem_flags::mem_threadgroup | mem_flags::mem_device);
        uint(atomic_fetch_max_explicit((volatile device atomic_int*)&storage0[local_id.x], int(shared_memory[t17]), memory_order_relaxed));
    }
};

[[max_total_threads_per_threadgroup(8)]]
kernel void main0(
    uint3 local_id [[thread_position_in_threadgroup]],
    volatile device uint* storage0 [[buffer(0)]]) {
    threadgroup uint shared_memory[8];
    Shader shader = {local_id, storage0, shared_memory};
    shader.run();
}
