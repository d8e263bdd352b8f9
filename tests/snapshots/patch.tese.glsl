#version 460

layout(isolines, equal_spacing) in;

layout(location = 0) in vec4 in_attr0[];

void main() {
    float t15 = in_attr0[0].x;
    float t16 = in_attr0[0].y;
    precise float t22 = fma(in_attr0[1].x - t15, gl_TessCoord.x, t15);
    precise float t23 = fma(in_attr0[1].y - t16, gl_TessCoord.x, t16);
    gl_Position.x = t22;
    gl_Position.y = t23;
    gl_Position.z = 0.0;
    gl_Position.w = 1.0;
}
