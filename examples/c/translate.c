// Translates a shader to SPIR-V through the C API, and lists the descriptors that it needs.
//
//     cargo capi --release
//     cc examples/c/translate.c -Iinclude target/release/libsasslift.a -lm -o translate
//     ./translate shader.dksh shader.spv

#include <stdio.h>
#include <stdlib.h>

#include "sasslift.h"

static void check(SassliftError *error) {
    if (error) {
        fprintf(stderr, "error: %s\n", sasslift_error_message(error));
        sasslift_error_free(error);
        exit(EXIT_FAILURE);
    }
}

static void check_file(bool succeeded, const char *path) {
    if (!succeeded) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

// An emulator would look the handle up in the guest's texture pool.
static void describe_texture(void *user_data, SassliftConstantAddress handle, SassliftTextureType *result) {
    (void)user_data;
    (void)handle;
    result->dimension = SASSLIFT_DIMENSION_D2;
    result->scalar_type = SASSLIFT_SCALAR_TYPE_FLOAT;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: translate SHADER OUT.spv\n");
        return EXIT_FAILURE;
    }
    static uint8_t bytes[1 << 20];
    FILE *input = fopen(argv[1], "rb");
    check_file(input != NULL, argv[1]);
    size_t size = fread(bytes, 1, sizeof bytes, input);
    fclose(input);

    SassliftShader shader = {.size = sizeof shader};
    check(sasslift_shader_parse(bytes, size, &shader));

    SassliftOptions *options;
    check(sasslift_options_new(SASSLIFT_TARGET_SPIRV, &options));
    check(sasslift_options_set_host(options, "subgroup_size", "64"));

    // Keep one compiler for each thread: it reuses its memory.
    SassliftCompiler *compiler = sasslift_compiler_new();
    SassliftEnvironment environment = {.size = sizeof environment, .texture = describe_texture};
    SassliftTranslation *translation;
    check(sasslift_translate(compiler, &shader, &environment, options, &translation));

    SassliftReflection reflection = {.size = sizeof reflection};
    check(sasslift_translation_reflection(translation, &reflection));
    for (uint32_t index = 0; index < reflection.resource_count; index++) {
        SassliftResource resource = {.size = sizeof resource};
        check(sasslift_translation_resource(translation, index, &resource));
        printf("binding %u: kind %u, c[%u][%#x]\n", resource.binding, resource.kind, resource.address.cbuf,
               resource.address.offset);
    }

    FILE *output = fopen(argv[2], "wb");
    check_file(output != NULL, argv[2]);
    size = sasslift_translation_code_size(translation);
    check_file(fwrite(sasslift_translation_code(translation), 1, size, output) == size, argv[2]);
    check_file(fclose(output) == 0, argv[2]);

    sasslift_translation_free(translation);
    sasslift_compiler_free(compiler);
    sasslift_options_free(options);
    return EXIT_SUCCESS;
}
