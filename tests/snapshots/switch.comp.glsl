#version 460

layout(local_size_x = 4) in;

layout(set = 0, binding = 0, std430) buffer Storage0 { uint data[]; } storage0;

void main() {
    uint t15 = storage0.data[gl_LocalInvocationID.x];
    uint t29;
    switch ((min(t15, 3u) << 2u) >> 2u) {
        case 0u: {
            t29 = gl_LocalInvocationID.x + gl_LocalInvocationID.x;
            break;
        }
        case 1u: case 2u: {
            t29 = gl_LocalInvocationID.x * gl_LocalInvocationID.x;
            break;
        }
        default: {
            t29 = t15 + 0xfffffff9u;
            break;
        }
    }
    storage0.data[gl_LocalInvocationID.x] = t29;
}
