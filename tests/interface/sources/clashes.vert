#version 450
// Names that are another language's words, or sasslift's own.

layout(binding = 0) uniform Input { vec4 float4; vec3 line; float padding32; layout(offset = 48) vec4 M_PI_F; } device;
layout(binding = 1) uniform Shader { vec4 a_b; vec4 a__b; float pick[2]; };
layout(binding = 0) uniform sampler2D kernel;
layout(binding = 1) uniform sampler2D kernel_sampler;
layout(binding = 2) uniform sampler2D local_memory;
layout(binding = 3) uniform sampler2D _MainTex;
layout(binding = 4) uniform sampler2D sqrt;
layout(binding = 2) buffer Output { int data[]; } data;

layout(location = 0) in vec4 position;
layout(location = 1) in mat2 matrix;
layout(location = 3) in ivec2 vertex;
layout(location = 0) out vec4 point_size;
layout(location = 2) out vec4 attr1;
layout(location = 3) out vec4 half4;

void main() {
    vec2 uv = matrix * position.xy;
    float table[300];
    for (int i = 0; i < 300; i++) table[i] = uv.x * float(i);
    gl_Position = device.float4 * device.line.x + device.padding32 + device.M_PI_F;
    gl_Position.w = length(uv) + table[vertex.x] + pick[vertex.y];
    point_size = textureLod(kernel, uv, 0.0) + textureLod(kernel_sampler, uv, 0.0) + a_b;
    attr1 = textureLod(local_memory, uv, 0.0) + textureLod(_MainTex, uv, 0.0) + a__b;
    half4 = textureLod(sqrt, uv, 0.0) * float(atomicMin(data.data[0], vertex.x));
}
