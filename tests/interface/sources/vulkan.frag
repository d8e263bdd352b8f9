#version 460
#extension GL_EXT_samplerless_texture_functions : require
// Sets, push constants, separate samplers and arrays of buffers.

layout(push_constant) uniform Draw { layout(offset = 16) vec2 scale; float weights[3]; uint layer; } draw;
layout(set = 0, binding = 1) uniform Frame { vec4 tint; } frames[3];
layout(set = 1, binding = 1) uniform texture2D albedo;
layout(set = 1, binding = 2) uniform texture2D layers[4];
layout(set = 1, binding = 7) uniform texture2D lookup;
layout(set = 2, binding = 0) uniform sampler smooth_sampler;
layout(set = 2, binding = 1) uniform sampler others[2];
layout(set = 3, binding = 4) buffer Counts { uint total; uint each[]; } counts[2];

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    color = texture(sampler2D(albedo, smooth_sampler), uv * draw.scale) * frames[2].tint;
    color += texture(sampler2D(albedo, others[1]), uv) * draw.weights[1] + frames[1].tint;
    color += texture(sampler2D(layers[draw.layer], smooth_sampler), uv);
    color += texelFetch(lookup, ivec2(uv), 0) * float(counts[0].total);
    atomicAdd(counts[1].each[draw.layer], uint(counts[1].each.length()));
}
