#version 460

layout(local_size_x = 4) in;

layout(set = 0, binding = 0, std430) buffer Storage0 { uint data[]; } storage0;

void main() {
    uint t15 = storage0.data[gl_LocalInvocationID.x];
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
    storage0.data[gl_LocalInvocationID.x] = t30 + t29;
}
