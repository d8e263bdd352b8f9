// Shader Model 6.0

struct Input {
    float4 position : SV_Position;
};

struct Output {
    float4 position : SV_Position;
};

static Input inputs[3];
static Output output;

void run(inout LineStream<Output> stream0) {
    float t13 = inputs[0].position.y;
    float t14 = inputs[0].position.z;
    float t15 = inputs[0].position.w;
    output.position.x = inputs[0].position.x;
    output.position.y = t13;
    output.position.z = t14;
    output.position.w = t15;
    stream0.Append(output);
    float t23 = inputs[2].position.y;
    float t24 = inputs[2].position.z;
    float t25 = inputs[2].position.w;
    output.position.x = inputs[2].position.x;
    output.position.y = t23;
    output.position.z = t24;
    output.position.w = t25;
    stream0.Append(output);
    stream0.RestartStrip();
}

[maxvertexcount(2)]
void main(triangle Input stage_inputs[3], inout LineStream<Output> stream0) {
    for (int index = 0; index < 3; index++) {
        inputs[index] = stage_inputs[index];
    }
    run(stream0);
}
