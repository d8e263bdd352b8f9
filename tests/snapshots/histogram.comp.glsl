#version 460

layout(local_size_x = 8) in;

layout(set = 0, binding = 0, std430) coherent buffer Storage0 { uint data[]; } storage0;
layout(set = 0, binding = 0, std430) coherent buffer Storage0_int { int data[]; } storage0_int;
shared uint shared_memory[8];

void main() {
    uint t15 = storage0.data[gl_LocalInvocationID.x];
    uint t17 = min(gl_LocalInvocationID.x, 7u);
    shared_memory[t17] = 0u;
    groupMemoryBarrier();
    barrier();
    atomicAdd(shared_memory[(t15 & 28u) >> 2u], 1u);
    groupMemoryBarrier();
    barrier();
    atomicMax(storage0_int.data[gl_LocalInvocationID.x], int(shared_memory[t17]));
}
