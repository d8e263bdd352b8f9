#version 460
// Emits its input's vertices twice over, in strips whose lengths depend on the primitive.
layout(INPUT, invocations = 2) in;
layout(OUTPUT, max_vertices = 12) out;
layout(location = 0) in vec4 number[];
layout(location = 0, xfb_offset = 0) out vec4 copy;
layout(location = 1, xfb_offset = 20) out ivec2 origin;

void main() {
    int count = 2 * number.length() - (gl_PrimitiveIDIn + gl_InvocationID) % 3;
    for (int vertex = 0; vertex < count; vertex++) {
        copy = number[vertex % number.length()];
        origin = ivec2(gl_PrimitiveIDIn, gl_InvocationID);
        EmitVertex();
        if (vertex == int(number[0].x) % 7) EndPrimitive();
    }
}
