#version 460
// Captures an attribute. Hosts differ in the last bit of a normalized one, so that is rounded off.
layout(location = 0) in vec4 fetched;
layout(location = 0, xfb_offset = 0) out vec4 captured;

void main() {
    captured = ROUNDS != 0 ? round(fetched * 1021.0) : fetched;
}
