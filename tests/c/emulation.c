// Follows the plan of a geometry shader on Metal, from C.

#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "sasslift.h"

static SassliftCompiler *compiler;
static SassliftOptions *options;

static SassliftTranslation *translate(const char *path, const char *expected) {
    static uint8_t bytes[4096];
    SassliftShader shader = {.size = sizeof shader};
    SassliftTranslation *translation;
    FILE *input = fopen(path, "rb");
    assert(input);
    assert(!sasslift_shader_parse(bytes, fread(bytes, 1, sizeof bytes, input), &shader));
    fclose(input);
    assert(!sasslift_translate(compiler, &shader, NULL, options, &translation));
    assert(strstr(sasslift_translation_code(translation), expected));
    return translation;
}

static uint64_t bytes_for(const SassliftTranslation *translation, const SassliftDraw *draw, uint32_t role) {
    SassliftEmulation plan = {.size = sizeof plan};
    SassliftEmulationBuffer buffer = {.size = sizeof buffer};
    SassliftResource resource = {.size = sizeof resource};
    assert(!sasslift_translation_emulation(translation, &plan));
    for (uint32_t index = 0; index < plan.buffer_count; index++) {
        assert(!sasslift_translation_emulation_buffer(translation, index, draw, &buffer));
        assert(!sasslift_translation_resource(translation, buffer.resource, &resource));
        assert(resource.kind == SASSLIFT_RESOURCE_KIND_STORAGE_BUFFER);
        if (buffer.role == role) {
            return buffer.bytes;
        }
    }
    return 0;
}

// Its arguments are a vertex shader that writes only the position, and a geometry shader that emits up to two points.
int main(int argc, char **argv) {
    assert(argc == 3);
    compiler = sasslift_compiler_new();
    assert(!sasslift_options_new(SASSLIFT_TARGET_MSL, &options));
    SassliftDraw draw = {.vertices = 102, .instances = 3, .primitive_size = 3, .connection = SASSLIFT_CONNECTION_STRIP};
    SassliftEmulation plan = {.size = sizeof plan};
    SassliftStep step = {.size = sizeof step};

    SassliftTranslation *geometry = translate(argv[2], "kernel void main0");
    assert(!sasslift_translation_emulation(geometry, &plan));
    assert(plan.step_count == 2 && plan.has_previous_part && !plan.has_fragment_part);
    assert(!sasslift_translation_step(geometry, 0, &draw, &step));
    assert(step.action == SASSLIFT_ACTION_DISPATCH && step.is_this_part && step.counts[0] == 5);
    assert(!sasslift_translation_step(geometry, 1, &draw, &step));
    assert(step.action == SASSLIFT_ACTION_DRAW_POINTS && !step.is_this_part && step.counts[0] == 200 && step.counts[1] == 3);
    assert(bytes_for(geometry, &draw, SASSLIFT_ROLE_DRAW) == sizeof draw);

    assert(!sasslift_options_set_part(options, geometry, 1));
    sasslift_translation_free(translate(argv[2], "vertex Output main0"));

    assert(!sasslift_options_set_part(options, geometry, SASSLIFT_PART_PREVIOUS));
    SassliftTranslation *vertex = translate(argv[1], "kernel void main0");
    assert(bytes_for(vertex, &draw, SASSLIFT_ROLE_VERTICES) == 102 * 3 * 16);
    for (draw.restarts = 0; draw.restarts < 2; draw.restarts++) {
        assert(!sasslift_translation_step(vertex, 0, &draw, &step) && step.counts[0] == draw.restarts);
    }
    sasslift_translation_free(vertex);

    SassliftError *error = sasslift_options_set_part(options, geometry, 2);
    assert(strstr(sasslift_error_message(error), "no item 2"));
    sasslift_error_free(error);

    assert(!sasslift_options_set_part(options, NULL, 0));
    vertex = translate(argv[1], "vertex Output main0");
    assert(!sasslift_translation_emulation(vertex, &plan) && plan.step_count == 0 && !plan.has_previous_part);

    sasslift_translation_free(vertex);
    sasslift_translation_free(geometry);
    sasslift_options_free(options);
    sasslift_compiler_free(compiler);
    return 0;
}
