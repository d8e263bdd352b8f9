// An emulator's shader cache, in small.
//
//     pipeline_cache play CACHE float|uint SHADER...   draws with these stages, and textures of this type
//     pipeline_cache rebuild OLD_CACHE NEW_CACHE       translates everything again, with no guest
//
// A cache has a folder for each key, with one in it for each variant. `pipelines` lists each
// pipeline's variants on a line, since a stage's bindings go on from those before it.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <sasslift.h>

namespace fs = std::filesystem;

namespace {

template <typename Handle> using Owned = std::unique_ptr<Handle, void (*)(Handle *)>;
using Dependencies = Owned<SassliftDependencies>;
using Options = Owned<SassliftOptions>;
using Translation = Owned<SassliftTranslation>;

void check(SassliftError *error) {
    if (Owned<SassliftError> owned{error, sasslift_error_free}) {
        throw std::runtime_error(sasslift_error_message(error));
    }
}

// Calls a function whose last parameter takes a new handle.
template <typename Handle, typename Make, typename... Arguments>
Owned<Handle> make(void (*release)(Handle *), Make function, Arguments... arguments) {
    Handle *handle = nullptr;
    check(function(arguments..., &handle));
    return {handle, release};
}

// A struct of zeros that knows its size.
template <typename Struct> Struct sized() {
    Struct value{};
    value.size = sizeof value;
    return value;
}

std::string read_file(const fs::path &path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return {std::istreambuf_iterator<char>(file), {}};
}

void write_file(const fs::path &path, const std::string &bytes, std::ios::openmode mode = {}) {
    if (!(std::ofstream(path, std::ios::binary | mode) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

// A stage of the guest's pipeline. Nothing says where its program ends.
struct GuestStage {
    std::string header, code, constants;
    uint32_t texel_type;

    GuestStage(const fs::path &path, uint32_t texels) : texel_type(texels) {
        const std::string file = read_file(path);
        auto shader = sized<SassliftShader>();
        check(sasslift_shader_parse(reinterpret_cast<const uint8_t *>(file.data()), file.size(), &shader));
        header.assign(std::begin(shader.header), std::end(shader.header));
        code.assign(shader.code, shader.code + shader.code_size);
        code.append(4096, '\xff');
        constants.assign(shader.constants, shader.constants + shader.constants_size);
    }

    SassliftEnvironment environment() {
        auto environment = sized<SassliftEnvironment>();
        environment.user_data = this;
        environment.read_code = [](void *self, uint32_t offset, uint8_t *buffer, size_t size) -> size_t {
            const std::string &memory = static_cast<GuestStage *>(self)->code;
            return offset < memory.size() ? memory.copy(reinterpret_cast<char *>(buffer), size, offset) : 0;
        };
        environment.constant = [](void *self, SassliftConstantAddress address, uint32_t *word) {
            const std::string &memory = static_cast<GuestStage *>(self)->constants;
            return address.cbuf == 1 && address.offset < memory.size() &&
                   memory.copy(reinterpret_cast<char *>(word), sizeof *word, address.offset) == sizeof *word;
        };
        environment.texture = [](void *self, SassliftConstantAddress, SassliftTextureType *result) {
            result->dimension = SASSLIFT_DIMENSION_D2;
            result->scalar_type = static_cast<GuestStage *>(self)->texel_type;
        };
        return environment;
    }
};

// The shader with this header, whose code the environment has.
SassliftShader shader_of(const std::string &header) {
    auto shader = sized<SassliftShader>();
    check(sasslift_shader_parse(reinterpret_cast<const uint8_t *>(header.data()), header.size(), &shader));
    shader.driver = SASSLIFT_DRIVER_DEKO3D;
    return shader;
}

Dependencies dependencies_of(const fs::path &variant) {
    const std::string text = read_file(variant / "dependencies.json");
    return make(sasslift_dependencies_free, sasslift_dependencies_load, text.c_str());
}

// Finds or makes the stages of one pipeline, in order.
class Pipeline {
public:
    Pipeline(SassliftCompiler *compiler, fs::path cache) : compiler(compiler), cache(std::move(cache)) {}

    // Returns the translation, if the cache had none that is right in `environment`.
    Translation add(const std::string &header, const SassliftEnvironment &environment) {
        const SassliftShader shader = shader_of(header);
        const fs::path key = key_of(shader);
        fs::path variant;
        Translation fresh{nullptr, sasslift_translation_free};
        bool holds = false;
        for (int number = 0; !holds; number++) {
            variant = key / std::to_string(number);
            if (!fs::exists(cache / variant)) {
                fresh = make(sasslift_translation_free, sasslift_translate, compiler, &shader, &environment,
                             options.get());
                store(cache / variant, header, fresh.get());
                break;
            }
            // An emulator would keep these loaded, and only check them for each draw.
            check(sasslift_dependencies_check(dependencies_of(cache / variant).get(), &environment, &holds));
        }
        std::cout << (fresh ? "translated" : "cached");
        bind(read_file(cache / variant / "reflection.json"));
        variants += variant.generic_string() + ' ';
        has_news |= bool(fresh);
        return fresh;
    }

    void finish() const {
        if (has_news) {
            write_file(cache / "pipelines", variants + '\n', std::ios::app);
        }
    }

private:
    fs::path key_of(const SassliftShader &shader) const {
        uint64_t digest;
        check(sasslift_shader_digest(&shader, &digest));
        std::ostringstream key;
        key << sasslift_version() << '-' << std::hex << digest << '-' << sasslift_options_digest(options.get());
        return key.str();
    }

    static void store(const fs::path &variant, const std::string &header, const SassliftTranslation *translation) {
        const auto *code = static_cast<const char *>(sasslift_translation_code(translation));
        fs::create_directories(variant);
        write_file(variant / "header", header);
        write_file(variant / "code.spv", {code, sasslift_translation_code_size(translation)});
        write_file(variant / "reflection.json", sasslift_translation_reflection_json(translation));
        write_file(variant / "dependencies.json", sasslift_translation_dependencies(translation));
    }

    // Prints a stage's bindings, and keeps later stages off them.
    void bind(const std::string &json) {
        const Translation stage = make(sasslift_translation_free, sasslift_translation_load_reflection, json.c_str());
        auto reflection = sized<SassliftReflection>();
        check(sasslift_translation_reflection(stage.get(), &reflection));
        for (uint32_t index = 0; index < reflection.resource_count; index++) {
            auto resource = sized<SassliftResource>();
            check(sasslift_translation_resource(stage.get(), index, &resource));
            std::cout << ' ' << resource.binding;
        }
        std::cout << '\n';
        check(sasslift_options_continue_after(options.get(), stage.get()));
    }

    SassliftCompiler *compiler;
    fs::path cache;
    Options options = make(sasslift_options_free, sasslift_options_new, SASSLIFT_TARGET_SPIRV);
    std::string variants;
    bool has_news = false;
};

SassliftShaderInfo info_of(const GuestStage &stage) {
    const SassliftShader shader = shader_of(stage.header);
    auto info = sized<SassliftShaderInfo>();
    check(sasslift_shader_info(&shader, &info));
    return info;
}

void play(SassliftCompiler *compiler, const fs::path &cache, std::vector<GuestStage> stages) {
    Pipeline pipeline(compiler, cache);
    for (size_t index = 0; index < stages.size(); index++) {
        SassliftEnvironment environment = stages[index].environment();
        SassliftAttributeSet written, read;
        if (index > 0) {
            written = info_of(stages[index - 1]).outputs;
            environment.previous_stage_outputs = &written;
        }
        if (index + 1 < stages.size()) {
            read = info_of(stages[index + 1]).inputs;
            environment.next_stage_inputs = &read;
        }
        pipeline.add(stages[index].header, environment);
    }
    pipeline.finish();
}

void rebuild(SassliftCompiler *compiler, const fs::path &old_cache, const fs::path &new_cache) {
    std::istringstream lines(read_file(old_cache / "pipelines"));
    for (std::string line; std::getline(lines, line);) {
        Pipeline pipeline(compiler, new_cache);
        std::istringstream variants(line);
        for (std::string variant; variants >> variant;) {
            const Dependencies stored = dependencies_of(old_cache / variant);
            auto environment = sized<SassliftEnvironment>();
            environment.replay = stored.get();
            const Translation fresh = pipeline.add(read_file(old_cache / variant / "header"), environment);
            if (sasslift_dependencies_unanswered(stored.get(), fresh.get()) > 0) {
                std::cerr << variant << " took defaults, so the game may translate it once more\n";
            }
        }
        pipeline.finish();
    }
}

} // namespace

int main(int count, char **values) try {
    const std::vector<std::string> arguments(values + 1, values + count);
    const Owned<SassliftCompiler> compiler{sasslift_compiler_new(), sasslift_compiler_free};
    if (arguments.size() > 3 && arguments[0] == "play" && (arguments[2] == "float" || arguments[2] == "uint")) {
        const uint32_t texels = arguments[2] == "uint" ? SASSLIFT_SCALAR_TYPE_UINT : SASSLIFT_SCALAR_TYPE_FLOAT;
        std::vector<GuestStage> stages;
        for (size_t index = 3; index < arguments.size(); index++) {
            stages.emplace_back(arguments[index], texels);
        }
        play(compiler.get(), arguments[1], std::move(stages));
    } else if (arguments.size() == 3 && arguments[0] == "rebuild") {
        rebuild(compiler.get(), arguments[1], arguments[2]);
    } else {
        throw std::runtime_error("expected `play CACHE float|uint SHADER...` or `rebuild OLD_CACHE NEW_CACHE`");
    }
} catch (const std::exception &error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
