#version 460

layout(triangles, invocations = 1) in;
layout(line_strip, max_vertices = 2) out;

void main() {
    float t13 = gl_in[0].gl_Position.y;
    float t14 = gl_in[0].gl_Position.z;
    float t15 = gl_in[0].gl_Position.w;
    gl_Position.x = gl_in[0].gl_Position.x;
    gl_Position.y = t13;
    gl_Position.z = t14;
    gl_Position.w = t15;
    EmitVertex();
    float t23 = gl_in[2].gl_Position.y;
    float t24 = gl_in[2].gl_Position.z;
    float t25 = gl_in[2].gl_Position.w;
    gl_Position.x = gl_in[2].gl_Position.x;
    gl_Position.y = t23;
    gl_Position.z = t24;
    gl_Position.w = t25;
    EmitVertex();
    EndPrimitive();
}
