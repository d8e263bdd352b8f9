// Has callgrind count what a cache costs for each file: translating it from guest memory, loading its
// stored dependencies, and checking them. docs/caching.md has the command.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/callgrind.h>

#include "sasslift.h"

static SassliftShader guest = {.size = sizeof guest};

static size_t read_code(void *user_data, uint32_t offset, uint8_t *buffer, size_t size) {
    (void)user_data;
    size_t left = offset < guest.code_size ? guest.code_size - offset : 0;
    size = size < left ? size : left;
    memcpy(buffer, guest.code + guest.code_size - left, size);
    return size;
}

static bool read_constant(void *user_data, SassliftConstantAddress address, uint32_t *word) {
    (void)user_data;
    if (address.cbuf != 1 || address.offset + sizeof *word > guest.constants_size) {
        return false;
    }
    memcpy(word, guest.constants + address.offset, sizeof *word);
    return true;
}

static void check(SassliftError *error) {
    if (error) {
        fprintf(stderr, "%s\n", sasslift_error_message(error));
        exit(1);
    }
}

#define COUNT(name, call)              \
    do {                               \
        CALLGRIND_ZERO_STATS;          \
        check(call);                   \
        CALLGRIND_DUMP_STATS_AT(name); \
    } while (0)

int main(int argc, char **argv) {
    static uint8_t file[1 << 20];
    const SassliftEnvironment memory = {.size = sizeof memory, .read_code = read_code, .constant = read_constant};
    SassliftCompiler *compiler = sasslift_compiler_new();
    for (int index = 1; index < argc; index++) {
        FILE *input = fopen(argv[index], "rb");
        if (!input) {
            perror(argv[index]);
            return 1;
        }
        check(sasslift_shader_parse(file, fread(file, 1, sizeof file, input), &guest));
        fclose(input);
        SassliftShader shader = guest;
        shader.code_size = shader.constants_size = 0;

        SassliftTranslation *warm_up, *translation;
        SassliftDependencies *dependencies;
        bool hold;
        check(sasslift_translate(compiler, &shader, &memory, NULL, &warm_up));
        const char *stored = sasslift_translation_dependencies(warm_up);
        COUNT("translate", sasslift_translate(compiler, &shader, &memory, NULL, &translation));
        COUNT("load", sasslift_dependencies_load(stored, &dependencies));
        COUNT("check", sasslift_dependencies_check(dependencies, &memory, &hold));
        if (!hold) {
            fprintf(stderr, "%s: the dependencies do not hold\n", argv[index]);
            return 1;
        }
        sasslift_dependencies_free(dependencies);
        sasslift_translation_free(translation);
        sasslift_translation_free(warm_up);
    }
    sasslift_compiler_free(compiler);
    return 0;
}
