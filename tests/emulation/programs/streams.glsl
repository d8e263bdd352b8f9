#version 460
// Sends each vertex to one of two streams. The second fills two buffers.
layout(triangles) in;
layout(points, max_vertices = 3) out;
layout(location = 0) in vec4 number[];
layout(location = 0, stream = 0, xfb_buffer = 0, xfb_offset = 0) out vec2 even;
layout(location = 1, stream = 2, xfb_buffer = 1, xfb_offset = 0) out vec4 odd;
layout(location = 2, stream = 2, xfb_buffer = 2, xfb_offset = 4) out int primitive;

void main() {
    for (int vertex = 0; vertex < 3; vertex++) {
        if (int(number[vertex].x) % 2 == 0) {
            even = number[vertex].xy;
            EmitStreamVertex(0);
        } else {
            odd = number[vertex];
            primitive = gl_PrimitiveIDIn;
            EmitStreamVertex(2);
        }
    }
}
