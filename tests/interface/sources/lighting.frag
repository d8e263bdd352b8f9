#version 450
// OpenGL's source: a block and a texture share a number, and some uniforms are in no block.

struct Light { vec3 direction; float power; ivec4 flags; };
struct Fog { vec3 color; float density; };

layout(std140, binding = 0) uniform Scene {
    mat4 view;
    Light lights[4];
    int count;
    Fog fog;
} scene;
layout(binding = 0) uniform sampler2D albedo;
layout(binding = 1) uniform samplerCube unused;
layout(binding = 3) uniform sampler2DShadow shadows;

uniform float exposure = 1.5;
layout(location = 7) uniform vec2 jitter = vec2(0.25, 0.5);

layout(location = 2) in vec3 normal;
layout(location = 5) in vec2 uv;
layout(location = 1) out vec4 radiance;

void main() {
    float sum = texture(shadows, normal);
    for (int i = 0; i < scene.count; i++) {
        sum += dot(mat3(scene.view) * normal, scene.lights[i].direction) * scene.lights[i].power;
        sum += float(scene.lights[i].flags.y);
    }
    radiance = texture(albedo, uv + jitter) * sum * exposure + vec4(scene.fog.color, scene.fog.density);
}
