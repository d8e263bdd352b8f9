#version 460
// Says which vertex of which instance it is.
layout(location = 0) in float of_vertex;
layout(location = 1) in float of_instance;
#ifdef CAPTURES
layout(xfb_offset = 0)
#endif
layout(location = 0) out vec4 number;

void main() {
    number = vec4(gl_VertexIndex, gl_InstanceIndex, of_vertex, of_instance);
}
