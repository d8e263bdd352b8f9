// Tests the C API from C. Its arguments are tests/interface/data/texture.frag.dksh, and high-half.frag.sass assembled.

#undef NDEBUG
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "sasslift.h"

static const SassliftConstantAddress TEXTURE_HANDLE = {.cbuf = 0, .offset = 1752};

static uint8_t file[4096], high_half_file[4096];
static size_t file_size;
static SassliftShader shader = {.size = sizeof shader}, high_half = {.size = sizeof high_half};
static SassliftCompiler *compiler;

static void succeeds(SassliftError *error) {
    if (error) {
        fprintf(stderr, "%s\n", sasslift_error_message(error));
    }
    assert(!error);
}

static void fails(SassliftError *error, uint32_t kind, const char *cause) {
    assert(error && sasslift_error_kind(error) == kind && strstr(sasslift_error_message(error), cause));
    sasslift_error_free(error);
}

static SassliftTranslation *translate(const SassliftShader *what, const SassliftEnvironment *environment,
                                      const SassliftOptions *options) {
    SassliftTranslation *translation;
    succeeds(sasslift_translate(compiler, what, environment, options, &translation));
    return translation;
}

static size_t read_code(void *user_data, uint32_t offset, uint8_t *buffer, size_t size) {
    (void)user_data;
    if (offset >= shader.code_size) {
        return 0;
    }
    size = size < shader.code_size - offset ? size : shader.code_size - offset;
    memcpy(buffer, shader.code + offset, size);
    return size;
}

static void describe_texture(void *user_data, SassliftConstantAddress handle, SassliftTextureType *result) {
    if (handle.cbuf == TEXTURE_HANDLE.cbuf && handle.offset == TEXTURE_HANDLE.offset) {
        result->dimension = SASSLIFT_DIMENSION_D2;
        result->scalar_type = *(uint32_t *)user_data;
    }
}

static void containers_give_their_programs(void) {
    SassliftContainer *container;
    SassliftShader first = {.size = sizeof first};
    succeeds(sasslift_container_parse(file, file_size, &container));
    assert(sasslift_container_program_count(container) == 1);
    succeeds(sasslift_container_program(container, 0, &first));
    assert(first.stage == SASSLIFT_STAGE_FRAGMENT && first.driver == SASSLIFT_DRIVER_DEKO3D);
    assert(first.code == file + 0x180 && first.size == sizeof first);
    fails(sasslift_container_program(container, 1, &first), SASSLIFT_ERROR_KIND_ENVIRONMENT, "no program 1");
    sasslift_container_free(container);

    fails(sasslift_container_parse(file, 100, &container), SASSLIFT_ERROR_KIND_CONTAINER, "truncated");
    assert(!container);
}

static void code_can_come_from_a_callback(void) {
    SassliftShader empty = shader;
    empty.code = NULL;
    empty.code_size = 0;
    SassliftEnvironment memory = {.size = sizeof memory, .read_code = read_code};
    SassliftTranslation *whole = translate(&shader, NULL, NULL), *fetched = translate(&empty, &memory, NULL);
    size_t size = sasslift_translation_code_size(whole);
    assert(*(const uint32_t *)sasslift_translation_code(whole) == 0x07230203);
    assert(size == sasslift_translation_code_size(fetched));
    assert(!memcmp(sasslift_translation_code(whole), sasslift_translation_code(fetched), size));
    sasslift_translation_free(whole);
    sasslift_translation_free(fetched);
}

static void a_shader_gives_its_length_and_interface(void) {
    SassliftShaderInfo info = {.size = sizeof info}, cut_info = info;
    succeeds(sasslift_shader_info(&shader, &info));
    // Locations 1 and 2 start at words 36 and 40.
    assert(info.inputs.bits[1] & 1 << 4 && info.inputs.bits[1] >> 8 && !(info.inputs.bits[1] & 0xF));
    assert(info.program_size % 64 == 0 && info.program_size > 8 * info.instruction_count && info.instruction_count > 0);
    SassliftShader cut = shader;
    cut.code_size = 32;
    succeeds(sasslift_shader_info(&cut, &cut_info));
    assert(cut_info.program_size == 0 && cut_info.instruction_count == 3);

    uint64_t whole_digest, cut_digest;
    succeeds(sasslift_shader_digest(&shader, &whole_digest));
    succeeds(sasslift_shader_digest(&cut, &cut_digest));
    assert(whole_digest != cut_digest);
}

static void ampere_code_has_a_length_and_translates(void) {
    // EXIT, the closing branch, and what follows them in memory.
    const uint64_t code[] = {0x794d, 0x000fea0003800000, 0xfffffff000007947, 0x000fc0000383ffff, 1, 2};
    SassliftShader ampere = {.size = sizeof ampere, .stage = SASSLIFT_STAGE_COMPUTE, .workgroup_size = {1, 1, 1}};
    ampere.architecture = SASSLIFT_ARCHITECTURE_AMPERE;
    ampere.code = (const uint8_t *)code;
    ampere.code_size = sizeof code;
    SassliftShaderInfo info = {.size = sizeof info};
    succeeds(sasslift_shader_info(&ampere, &info));
    assert(info.program_size == 32 && info.instruction_count == 1);
    sasslift_translation_free(translate(&ampere, NULL, NULL));
}

static void a_stored_translation_is_checked_loaded_and_rebuilt(void) {
    uint32_t type = SASSLIFT_SCALAR_TYPE_UINT;
    SassliftEnvironment guest = {.size = sizeof guest, .user_data = &type, .read_code = read_code, .texture = describe_texture};
    SassliftShader empty = shader;
    empty.code_size = 0;
    SassliftTranslation *first = translate(&empty, &guest, NULL), *loaded;
    SassliftDependencies *stored, *old;
    bool hold;
    succeeds(sasslift_dependencies_load(sasslift_translation_dependencies(first), &stored));
    assert(sasslift_dependencies_code_end(stored) > 0 && sasslift_dependencies_code_end(stored) < shader.code_size);
    succeeds(sasslift_dependencies_check(stored, &guest, &hold));
    assert(hold);
    type = SASSLIFT_SCALAR_TYPE_SINT;
    succeeds(sasslift_dependencies_check(stored, &guest, &hold));
    assert(!hold);

    SassliftEnvironment no_guest = {.size = sizeof no_guest, .replay = stored};
    SassliftTranslation *second = translate(&empty, &no_guest, NULL);
    size_t size = sasslift_translation_code_size(first);
    assert(size == sasslift_translation_code_size(second));
    assert(!memcmp(sasslift_translation_code(first), sasslift_translation_code(second), size));
    succeeds(sasslift_dependencies_load("{\"v1\": []}", &old));
    assert(sasslift_dependencies_unanswered(stored, second) == 0 && sasslift_dependencies_unanswered(old, second) > 0);

    const char *json = sasslift_translation_reflection_json(first);
    succeeds(sasslift_translation_load_reflection(json, &loaded));
    assert(!strcmp(json, sasslift_translation_reflection_json(loaded)));
    assert(!sasslift_translation_code(loaded) && !sasslift_translation_dependencies(loaded));
    SassliftOptions *options;
    succeeds(sasslift_options_new(SASSLIFT_TARGET_SPIRV, &options));
    assert(sasslift_options_digest(options) == sasslift_options_digest(NULL));
    succeeds(sasslift_options_continue_after(options, loaded));
    assert(sasslift_options_digest(options) != sasslift_options_digest(NULL));
    sasslift_options_free(options);
    sasslift_translation_free(loaded);
    fails(sasslift_translation_load_reflection(sasslift_translation_dependencies(first), &loaded),
          SASSLIFT_ERROR_KIND_ENVIRONMENT, "stage");

    sasslift_dependencies_free(old);
    sasslift_dependencies_free(stored);
    sasslift_translation_free(second);
    sasslift_translation_free(first);
}

static void count_texels(void *user_data, const SassliftComposedHandle *handle, SassliftTextureConversion *result) {
    (void)user_data;
    result->unnormalized = handle->address.offset == TEXTURE_HANDLE.offset;
}

static SassliftResource first_of_kind(const SassliftTranslation *translation, uint32_t kind) {
    SassliftResource resource = {.size = sizeof resource};
    uint32_t index = 0;
    do {
        succeeds(sasslift_translation_resource(translation, index++, &resource));
    } while (resource.kind != kind);
    return resource;
}

static void an_emulators_options_reach_the_reflection(void) {
    uint32_t type = SASSLIFT_SCALAR_TYPE_FLOAT;
    SassliftEnvironment environment = {
        .size = sizeof environment, .user_data = &type, .texture = describe_texture, .texture_conversion = count_texels};
    SassliftOptions *options;
    succeeds(sasslift_options_new(SASSLIFT_TARGET_SPIRV, &options));
    succeeds(sasslift_options_set(options, SASSLIFT_OPTION_HOST_PRESET, SASSLIFT_HOST_PRESET_ANDROID));
    succeeds(sasslift_options_set(options, SASSLIFT_OPTION_SCALE_RESOLUTION, 1));
    succeeds(sasslift_options_set(options, SASSLIFT_OPTION_PUSH_CONSTANTS, 1));
    succeeds(sasslift_options_set_first_binding(options, SASSLIFT_RESOURCE_KIND_TEXTURE, 2, 8));
    const uint32_t expected[] = {8, 9, 8};
    for (int stage = 0; stage < 3; stage++) {
        SassliftTranslation *translation = translate(&shader, &environment, options);
        SassliftResource texture = first_of_kind(translation, SASSLIFT_RESOURCE_KIND_TEXTURE);
        assert(texture.set == 2 && texture.binding == expected[stage] && texture.has_scale_bit);
        assert(first_of_kind(translation, SASSLIFT_RESOURCE_KIND_PUSH_CONSTANTS).used_end <= sizeof(SassliftHostUniforms));
        succeeds(sasslift_options_continue_after(options, stage == 0 ? translation : NULL));

        bool hold;
        SassliftEnvironment swapped = environment;
        swapped.bgra_targets = 1;
        succeeds(sasslift_dependencies_hold(sasslift_translation_dependencies(translation), &swapped, &hold));
        assert(!hold);
        sasslift_translation_free(translation);
    }
    sasslift_options_free(options);

    SassliftHostUniforms uniforms = sasslift_host_uniforms(2, 4);
    assert(uniforms.frag_coord_scale[1] == 0.25f && uniforms.texture_scale[0] == 2 && !uniforms.scaled_textures[0]);
}

static void state_reaches_reflection_and_dependencies(void) {
    uint32_t type = SASSLIFT_SCALAR_TYPE_UINT;
    SassliftEnvironment environment = {.size = sizeof environment, .user_data = &type, .texture = describe_texture};
    SassliftBinding binding = {
        .size = sizeof binding, .kind = SASSLIFT_RESOURCE_KIND_TEXTURE, .address = TEXTURE_HANDLE, .set = 1, .binding = 9};
    SassliftOptions *options;
    succeeds(sasslift_options_new(SASSLIFT_TARGET_SPIRV, &options));
    succeeds(sasslift_options_bind(options, &binding));
    SassliftTranslation *translation = translate(&shader, &environment, options);

    SassliftResource resource = {.size = sizeof resource};
    succeeds(sasslift_translation_resource(translation, 0, &resource));
    assert(resource.set == 1 && resource.binding == 9 && resource.texture_type.scalar_type == type);
    assert(resource.handle.mask == UINT32_MAX && !resource.has_sampler);
    SassliftVarying varying = {.size = sizeof varying};
    succeeds(sasslift_translation_input(translation, 0, &varying));
    assert(varying.location == 1 && varying.interpolation == SASSLIFT_INTERPOLATION_FLAT);
    succeeds(sasslift_translation_output(translation, 0, &varying));
    assert(varying.location == 0 && varying.components == 0xF);
    assert(strstr(sasslift_translation_reflection_json(translation), "\"binding\":9"));
    assert(!sasslift_translation_needs(translation, "float64") && !sasslift_translation_warning(translation, 0));

    bool hold;
    succeeds(sasslift_dependencies_hold(sasslift_translation_dependencies(translation), &environment, &hold));
    assert(hold);
    type = SASSLIFT_SCALAR_TYPE_FLOAT;
    succeeds(sasslift_dependencies_hold(sasslift_translation_dependencies(translation), &environment, &hold));
    assert(!hold);
    sasslift_translation_free(translation);
    sasslift_options_free(options);
}

// The word is 7 << 16, and entry 7 of the pool has integers.
static void describe_composed(void *user_data, const SassliftComposedHandle *handle, SassliftTextureType *result) {
    (void)user_data;
    assert(handle->address.cbuf == 3 && handle->address.offset == 0 && !handle->has_sampler);
    result->dimension = SASSLIFT_DIMENSION_D2;
    if (sasslift_handle_value(handle->formula, 7 << 16, 0) == 7) {
        result->scalar_type = SASSLIFT_SCALAR_TYPE_UINT;
    }
}

static bool guesses(const SassliftTranslation *translation, uint32_t kind, SassliftGuess *guess) {
    SassliftReflection reflection = {.size = sizeof reflection};
    succeeds(sasslift_translation_reflection(translation, &reflection));
    for (uint32_t index = 0; index < reflection.guess_count; index++) {
        succeeds(sasslift_translation_guess(translation, index, guess));
        if (guess->kind == kind) {
            return true;
        }
    }
    return false;
}

static void a_composed_handle_is_described_or_else_guessed(void) {
    SassliftEnvironment environment = {.size = sizeof environment, .composed_texture = describe_composed};
    SassliftTranslation *known = translate(&high_half, &environment, NULL), *unknown = translate(&high_half, NULL, NULL);
    SassliftGuess guess = {.size = sizeof guess};
    assert(strstr(sasslift_translation_reflection_json(known), "\"type\":\"uint\""));
    assert(!guesses(known, SASSLIFT_GUESS_KIND_TEXTURE, &guess));
    assert(guesses(unknown, SASSLIFT_GUESS_KIND_TEXTURE, &guess) && guess.address.cbuf == 3);
    assert(guesses(unknown, SASSLIFT_GUESS_KIND_COLOR_OUTPUT, &guess) && guess.location == 0);
    sasslift_translation_free(known);
    sasslift_translation_free(unknown);
}

static void structs_of_the_first_release_still_do(void) {
    SassliftShader old_shader = shader;
    old_shader.size = offsetof(SassliftShader, guesses_workgroup_size);
    SassliftEnvironment environment = {.size = offsetof(SassliftEnvironment, has_color_targets)};
    SassliftReflection reflection = {.size = offsetof(SassliftReflection, full_subgroups), .guess_count = 77};
    SassliftTranslation *translation = translate(&old_shader, &environment, NULL);
    succeeds(sasslift_translation_reflection(translation, &reflection));
    assert(reflection.resource_count > 0 && reflection.guess_count == 77);
    sasslift_translation_free(translation);
}

static bool demotes(const SassliftOptions *options) {
    SassliftTranslation *translation = translate(&high_half, NULL, options);
    bool found = strstr(sasslift_translation_code(translation), "demote");
    sasslift_translation_free(translation);
    return found;
}

static void the_host_follows_the_flavour_and_keeps_its_changes(void) {
    SassliftOptions *options;
    succeeds(sasslift_options_new(SASSLIFT_TARGET_GLSL, &options));
    assert(demotes(options));
    succeeds(sasslift_options_set(options, SASSLIFT_OPTION_OPENGL_GLSL, 1));
    assert(!demotes(options));
    succeeds(sasslift_options_set_host(options, "demote_to_helper", "false"));
    succeeds(sasslift_options_set(options, SASSLIFT_OPTION_OPENGL_GLSL, 0));
    assert(!demotes(options));
    sasslift_options_free(options);
}

static void a_nan_holds(void) {
    SassliftEnvironment environment = {
        .size = sizeof environment, .alpha_function = SASSLIFT_COMPARISON_LESS, .alpha_reference = NAN};
    SassliftTranslation *translation = translate(&shader, &environment, NULL);
    bool hold;
    succeeds(sasslift_dependencies_hold(sasslift_translation_dependencies(translation), &environment, &hold));
    assert(hold);
    sasslift_translation_free(translation);
}

static void text_ends_in_a_nul(void) {
    SassliftOptions *options;
    succeeds(sasslift_options_new(SASSLIFT_TARGET_IR, &options));
    succeeds(sasslift_options_set(options, SASSLIFT_OPTION_HOST_PRESET, SASSLIFT_HOST_PRESET_METAL));
    SassliftTranslation *translation = translate(&shader, NULL, options);
    assert(strlen(sasslift_translation_code(translation)) == sasslift_translation_code_size(translation));
    sasslift_translation_free(translation);
    fails(sasslift_options_set(options, 999, 0), SASSLIFT_ERROR_KIND_ENVIRONMENT, "999");
    fails(sasslift_options_set_host(options, "flaot64", "true"), SASSLIFT_ERROR_KIND_ENVIRONMENT, "flaot64");
    sasslift_options_free(options);
}

static void misuse_is_an_error(void) {
    const uint32_t misuse = SASSLIFT_ERROR_KIND_ENVIRONMENT;
    SassliftTranslation *translation;
    fails(sasslift_translate(NULL, &shader, NULL, NULL, &translation), misuse, "`compiler` is NULL");
    fails(sasslift_translate(compiler, NULL, NULL, NULL, &translation), misuse, "`shader` is NULL");
    fails(sasslift_translate(compiler, &shader, NULL, NULL, NULL), misuse, "`result` is NULL");

    uint32_t type = 77;
    SassliftEnvironment environment = {.user_data = &type, .texture = describe_texture};
    fails(sasslift_translate(compiler, &shader, &environment, NULL, &translation), misuse, "environment->size");
    environment.size = sizeof environment;
    fails(sasslift_translate(compiler, &shader, &environment, NULL, &translation), misuse, "77 is not a");
    assert(!translation && !sasslift_translation_code(NULL));

    bool hold;
    fails(sasslift_dependencies_hold("{", NULL, &hold), misuse, "damaged");
}

static void an_error_names_its_instruction(void) {
    uint8_t code[32];
    memset(code, 0xFF, sizeof code);
    SassliftShader bad = {
        .size = sizeof bad, .stage = SASSLIFT_STAGE_COMPUTE, .workgroup_size = {1, 1, 1}, .code = code, .code_size = 32};
    SassliftTranslation *translation;
    SassliftError *error = sasslift_translate(compiler, &bad, NULL, NULL, &translation);
    assert(sasslift_error_address(error) == 8);
    sasslift_error_free(error);
}

static bool find_include(void *user_data, const char *path, const char *includer, bool is_quoted,
                         SassliftIncludedFile *result) {
    assert(is_quoted && !strcmp(includer, "tint.frag"));
    result->text = user_data;
    result->text_size = strlen(result->text);
    return !strcmp(path, "material.glsl");
}

static void source_has_includes_defines_and_diagnostics(void) {
    char header[] = "layout(set = 2, binding = 5) uniform Material { vec4 tint; };";
    const char *defines[] = {"COLOR=tint"};
    SassliftSource source = {.size = sizeof source, .stage = SASSLIFT_STAGE_FRAGMENT, .name = "tint.frag"};
    source.text = "#version 460\n#include \"material.glsl\"\nout vec4 color;\nvoid main() { color = COLOR; }";
    source.text_size = strlen(source.text);
    source.defines = defines;
    source.define_count = 1;
    SassliftTranslation *translation;
    fails(sasslift_translate_source(compiler, &source, NULL, NULL, &translation), SASSLIFT_ERROR_KIND_SYNTAX,
          "no `include` callback");

    source.include = find_include;
    source.user_data = header;
    succeeds(sasslift_translate_source(compiler, &source, NULL, NULL, &translation));
    SassliftResource block = {.size = sizeof block};
    succeeds(sasslift_translation_resource(translation, 0, &block));
    assert(block.set == 2 && block.binding == 5 && !sasslift_compiler_diagnostic_count(compiler));
    assert(!strcmp(sasslift_translation_resource_name(translation, 0), "Material"));
    assert(!sasslift_translation_resource_name(translation, 1));
    assert(strstr(sasslift_translation_reflection_json(translation), "\"name\":\"tint\",\"type\":\"vec4\""));
    sasslift_translation_free(translation);

    defines[0] = "COLOR=tinnt";
    fails(sasslift_translate_source(compiler, &source, NULL, NULL, &translation), SASSLIFT_ERROR_KIND_SYNTAX,
          "tint.frag:4:23");
    SassliftDiagnostic error = {.size = sizeof error}, note = {.size = sizeof note};
    assert(!translation && sasslift_compiler_diagnostic_count(compiler) == 2);
    succeeds(sasslift_compiler_diagnostic(compiler, 0, &error));
    succeeds(sasslift_compiler_diagnostic(compiler, 1, &note));
    assert(error.severity == SASSLIFT_SEVERITY_ERROR && error.line == 4 && error.column == 23 && error.length == 5);
    assert(!strcmp(error.file, "tint.frag") && !strcmp(error.suggestion, "tint"));
    assert(note.severity == SASSLIFT_SEVERITY_NOTE && strstr(note.message, "COLOR"));
    fails(sasslift_compiler_diagnostic(compiler, 2, &note), SASSLIFT_ERROR_KIND_ENVIRONMENT, "no item 2");
}

static void bare_code_needs_its_architecture(void) {
    static const uint8_t AMPERE_EXIT[] = {0x4d, 0x79, 0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0x03, 0, 0xea, 0x0f, 0};
    SassliftShader bare = {.size = sizeof bare, .stage = SASSLIFT_STAGE_COMPUTE, .workgroup_size = {1, 1, 1},
                           .code = AMPERE_EXIT, .code_size = sizeof AMPERE_EXIT};
    SassliftTranslation *translation;
    fails(sasslift_translate(compiler, &bare, NULL, NULL, &translation), SASSLIFT_ERROR_KIND_INVALID_PROGRAM, "128-bit");
    bare.architecture = SASSLIFT_ARCHITECTURE_AMPERE;
    sasslift_translation_free(translate(&bare, NULL, NULL));
}

static size_t load(const char *path, uint8_t *bytes, SassliftShader *result) {
    FILE *input = fopen(path, "rb");
    assert(input);
    size_t size = fread(bytes, 1, sizeof file, input);
    fclose(input);
    succeeds(sasslift_shader_parse(bytes, size, result));
    return size;
}

int main(int argc, char **argv) {
    assert(argc == 3);
    file_size = load(argv[1], file, &shader);
    load(argv[2], high_half_file, &high_half);
    compiler = sasslift_compiler_new();

    containers_give_their_programs();
    misuse_is_an_error();
    an_error_names_its_instruction();
    code_can_come_from_a_callback();
    a_shader_gives_its_length_and_interface();
    ampere_code_has_a_length_and_translates();
    a_stored_translation_is_checked_loaded_and_rebuilt();
    state_reaches_reflection_and_dependencies();
    an_emulators_options_reach_the_reflection();
    a_composed_handle_is_described_or_else_guessed();
    structs_of_the_first_release_still_do();
    the_host_follows_the_flavour_and_keeps_its_changes();
    bare_code_needs_its_architecture();
    a_nan_holds();
    text_ends_in_a_nul();
    source_has_includes_defines_and_diagnostics();

    sasslift_compiler_free(compiler);
    printf("sasslift %s: the C API works\n", sasslift_version());
    return 0;
}
