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
    texture2d<float> tex0;
    texture2d<float, access::write> image1;

    void run() {
        float4 t7 = tex0.read(uint2(local_id.x, local_id.y), 0u);
        image1.write(float4(t7.x * 0.5f, t7.y * 0.5f, t7.z * 0.5f, t7.w), uint2(local_id.x, local_id.y));
    }
};

[[max_total_threads_per_threadgroup(64)]]
kernel void main0(
    uint3 local_id [[thread_position_in_threadgroup]],
    texture2d<float> tex0 [[texture(0)]],
    texture2d<float, access::write> image1 [[texture(1)]]) {
    Shader shader = {local_id, tex0, image1};
    shader.run();
}
