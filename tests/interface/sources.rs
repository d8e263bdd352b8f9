//! GLSL and SkSL as input: what of the source reaches the host, and the command line.
//!
//! `tests/validation.rs` has glslang and SPIRV-Tools judge the translations of `sources/`.

use sasslift::container::Driver;
use sasslift::source::{IncludeRequest, Severity, Source, stage_of};
use sasslift::{
    Binding, Code, Compiler, ConstantAddress, ErrorKind, GlslFlavor, HlslFlavor, Options,
    Reflection, ResourceKind, Target, Translation,
};
use serde_json::json;

use crate::command::Scratch;

const LIGHTING: (&str, &str) = ("lighting.frag", include_str!("sources/lighting.frag"));
const VULKAN: (&str, &str) = ("vulkan.frag", include_str!("sources/vulkan.frag"));
const CLASHES: (&str, &str) = ("clashes.vert", include_str!("sources/clashes.vert"));
const PACKED: (&str, &str) = ("packed.sksl", include_str!("sources/packed.sksl"));

fn source<'a>((name, text): (&'a str, &'a str)) -> Source<'a> {
    Source::new(name, text, stage_of(name.as_ref()).unwrap())
}

fn no_include(_: IncludeRequest<'_>) -> Result<sasslift::source::IncludedFile, String> {
    Err("no such file".to_owned())
}

fn translate(file: (&str, &str), options: &Options) -> Translation {
    Compiler::new().translate_source(&source(file), &mut no_include, &(), options).unwrap()
}

fn options(name: &str) -> Options {
    let mut options = Options::new(match name {
        "spirv" => Target::Spirv,
        "glsl" | "opengl" => Target::Glsl,
        "direct3d" | "hlsl" => Target::Hlsl,
        _ => Target::Msl,
    });
    options.glsl_flavor = if name == "opengl" { GlslFlavor::OpenGl } else { GlslFlavor::Vulkan };
    options.hlsl_flavor = if name == "hlsl" { HlslFlavor::Vulkan } else { HlslFlavor::Direct3d };
    options
}

/// The text, or the bytes of SPIR-V with a space for each zero.
fn text(file: (&str, &str), options: &Options) -> String {
    match translate(file, options).code {
        Code::Text(text) => text,
        Code::Spirv(words) => {
            let bytes: Vec<_> = words.into_iter().flat_map(u32::to_le_bytes).collect();
            String::from_utf8_lossy(&bytes).replace('\0', " ")
        }
        _ => unreachable!(),
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

/// Each resource as `NAME SET.BINDING`, with its sampler's after a plus sign.
fn numbers(reflection: &Reflection) -> String {
    let mut all: Vec<_> = (reflection.resources.iter())
        .filter_map(|it| Some((it, it.declaration.as_ref()?)))
        .map(|(it, declared)| {
            let set = declared.sampler_set.unwrap_or(it.set);
            let sampler = it.sampler_binding.map(|binding| format!("+{set}.{binding}"));
            format!("{} {}.{}{}", declared.name, it.set, it.binding, sampler.unwrap_or_default())
        })
        .collect();
    all.sort();
    all.join(", ")
}

#[test]
fn every_target_keeps_the_names() {
    for target in ["spirv", "glsl", "opengl", "direct3d", "hlsl", "msl"] {
        let names = "Scene scene view lights count fog_color exposure jitter albedo shadows normal uv radiance";
        assert_has(&text(LIGHTING, &options(target)), &names.split(' ').collect::<Vec<_>>());
    }
    let glsl = text(LIGHTING, &options("glsl"));
    assert_has(
        &glsl,
        &["location = 5) in vec4 uv;", "location = 1) out vec4 radiance;", "scene.lights[("],
    );
    assert_has(
        &text(LIGHTING, &Options::decompile()),
        &["mat4 view;", "in vec2 uv;", "binding = 3) uniform sampler2DShadow shadows;"],
    );
}

#[test]
fn numbers_change_only_where_the_target_cannot_share_them() {
    for (target, expected) in [
        ("opengl", "Scene 0.0, Uniforms 0.1, albedo 0.0, shadows 0.3"),
        ("direct3d", "Scene 0.0, Uniforms 0.1, albedo 0.0+0.0, shadows 0.3+0.3"),
        ("msl", "Scene 0.0, Uniforms 0.1, albedo 0.0+0.0, shadows 0.3+0.3"),
        // 1 stays the unused texture's.
        ("spirv", "Scene 0.0, Uniforms 0.2, albedo 0.4, shadows 0.3"),
    ] {
        assert_eq!(
            numbers(&translate(LIGHTING, &options(target)).reflection),
            expected,
            "{target}"
        );
    }
    let mut chosen = Options::default();
    chosen.bindings.push(Binding::new(
        ResourceKind::Texture,
        ConstantAddress { cbuf: 0, offset: 0x690 },
        0,
    ));
    assert_eq!(
        numbers(&translate(LIGHTING, &chosen).reflection),
        "Scene 0.2, Uniforms 0.4, albedo 0.0, shadows 0.3"
    );
}

#[test]
fn vulkans_resources_reach_the_host_as_such() {
    let reflection = translate(VULKAN, &Options::default()).reflection;
    let expected = "Counts 3.4, Draw 0.0, Frame 0.1, albedo 1.1+2.0, albedo 1.1+2.1, layers 1.2+2.0, lookup 1.7";
    assert_eq!(numbers(&reflection), expected);
    let find = |name: &str| {
        let found =
            reflection.resources.iter().find(|it| it.declaration.as_ref().unwrap().name == name);
        found.map(|it| (it.kind, it.count, it.written)).unwrap()
    };
    assert_eq!(find("Draw"), (ResourceKind::PushConstants, 1, false));
    assert_eq!(find("Frame"), (ResourceKind::ConstantBuffer, 3, false));
    assert_eq!(find("Counts"), (ResourceKind::StorageBuffer, 2, true));

    let glsl = text(VULKAN, &options("glsl"));
    assert_has(
        &glsl,
        &[
            "layout(push_constant",
            "sampler2D(albedo, others[1])",
            "frames[2].tint",
            "uniform texture2D lookup;",
        ],
    );
    assert_eq!(glsl.matches("uniform sampler smooth_sampler;").count(), 1);
    assert_has(
        &text(VULKAN, &options("hlsl")),
        &["[[vk::push_constant]] ConstantBuffer<Draw> draw;"],
    );
    assert_has(
        &text(VULKAN, &options("direct3d")),
        &["SamplerState others : register(s2, space2);", "albedo : register(t1, space1);"],
    );
    // OpenGL has a unit for each pair.
    let expected = "Counts 0.4, Counts 0.5, Draw 0.0, Frame 0.2, Frame 0.3, albedo 0.0, albedo 0.1, layers 0.2, lookup 0.7";
    assert_eq!(numbers(&translate(VULKAN, &options("opengl")).reflection), expected);

    let mut moved = Options::default();
    (moved.descriptor_set, moved.single_set) = (5, true);
    let expected = "Counts 5.4, Draw 0.0, Frame 5.1, albedo 5.3+5.0, albedo 5.3+5.5, layers 5.2+5.0, lookup 5.7";
    assert_eq!(numbers(&translate(VULKAN, &moved).reflection), expected);
}

#[test]
fn the_reflection_has_members_variables_and_addresses_and_no_guesses() {
    let reflection =
        serde_json::to_value(translate(LIGHTING, &Options::default()).reflection).unwrap();
    let pick = |value: &serde_json::Value, keys: &str| {
        json!(keys.split(' ').map(|key| &value[key]).collect::<Vec<_>>())
    };
    let [scene, loose] = [0, 1].map(|index| &reflection["resources"][index]["declaration"]);
    assert_eq!(pick(scene, "name instance size"), json!(["Scene", "scene", 224]));
    let member = |value| pick(value, "name type offset array_stride matrix_stride");
    assert_eq!(member(&scene["members"][0]), json!(["view", "mat4", 0, null, 16]));
    assert_eq!(member(&scene["members"][1]), json!(["lights", "Light[4]", 64, 32, null]));
    assert_eq!(
        member(&scene["members"][1]["members"][2]),
        json!(["flags", "ivec4", 80, null, null])
    );
    assert_eq!(
        member(&scene["members"][3]["members"][1]),
        json!(["density", "float", 220, null, null])
    );
    assert_eq!(pick(&loose["members"][1], "name offset location"), json!(["jitter", 8, 7]));
    assert_eq!(loose["initial_words"], json!([1.5_f32, 0.0, 0.25, 0.5].map(f32::to_bits)));
    assert_eq!(
        pick(&reflection["variables"]["inputs"][1], "name type location"),
        json!(["uv", "vec2", 5])
    );
    assert_eq!(reflection["guesses"], json!([]));

    for (driver, expected) in
        [(Driver::Deko3d, [(2, 0), (0, 0x69c)]), (Driver::Nvn, [(3, 0), (2, 0x38)])]
    {
        let mut source = source(LIGHTING);
        source.driver = driver;
        let found =
            Compiler::new().translate_source(&source, &mut no_include, &(), &Options::default());
        let resources = found.unwrap().reflection.resources;
        assert_eq!([0, 2].map(|index| (resources[index].cbuf, resources[index].offset)), expected);
    }
}

#[test]
fn a_name_changes_only_where_it_is_taken() {
    let [glsl, hlsl, msl] =
        ["glsl", "direct3d", "msl"].map(|target| text(CLASHES, &options(target)));
    assert_has(
        &glsl,
        &[
            " kernel;",
            " _MainTex;",
            " sqrt_2;",
            " local_memory_2;",
            " a_b;",
            " a_b_2;",
            " position;",
        ],
    );
    assert_has(
        &hlsl,
        &[
            "struct Input_2",
            " line_2;",
            " float4_2;",
            " kernel_sampler_2 ",
            " position :",
            " attr1_2 :",
        ],
    );
    assert_has(
        &msl,
        &[
            "struct Shader_2",
            " device_2",
            " kernel_2",
            " M_PI_F_2;",
            " line;",
            " vertex_2 ",
            " point_size_2 ",
        ],
    );
    // Metal links stages by these, and the next stage may have other names.
    assert_has(&msl, &["half4_2 [[user(attr3)]]"]);
    assert_has(&text(LIGHTING, &options("msl")), &["uv [[user(attr5)]]"]);
    assert_has(
        &text(PACKED, &options("glsl")),
        &["float sample_2;", "filter_0;", "sampler2D smooth_2;"],
    );
}

#[test]
fn a_compiler_forgets_a_source_and_locates_later_errors() {
    let (mut compiler, options) = (Compiler::new(), options("msl"));
    let binary = |compiler: &mut Compiler| {
        compiler.translate(&crate::shader(crate::FRAGMENT), &(), &options)
    };
    compiler.translate_source(&source(LIGHTING), &mut no_include, &(), &options).unwrap();
    assert_eq!(binary(&mut compiler), binary(&mut Compiler::new()));

    let text = "#version 460\nlayout(location = 40) in vec4 far;\nvoid main() {\n    gl_Position = far;\n}";
    let error = compiler
        .translate_source(&source(("a.vert", text)), &mut no_include, &(), &options)
        .unwrap_err();
    let [found] = compiler.diagnostics() else { panic!("{error}") };
    assert_eq!((error.kind(), error.address()), (ErrorKind::Unsupported, None));
    assert_eq!((found.severity, found.location.line), (Severity::Error, 4));
}

#[test]
fn the_command_translates_source_and_renders_errors_as_check_does() {
    let text =
        b"#version 460\n#include <tint.h>\nout vec4 color;\nvoid main() { color = TINT * GAIN; }";
    let header = b"layout(set = 3, binding = 2) uniform Look { vec4 tint; };\n#define TINT tint";
    let scratch = Scratch::with(&[("a.frag", text), ("a.txt", text), ("headers/tint.h", header)]);
    let run = |arguments: &str| {
        String::from_utf8(scratch.succeed(&format!("{arguments} -I headers -D GAIN=2.5"))).unwrap()
    };
    assert_has(&run("translate a.frag -t msl"), &["fragment ", "look.tint.x * 2.5"]);
    assert_has(&run("translate a.txt --stage frag -t glsl"), &["set = 3, binding = 2"]);
    assert_has(&run("translate a.frag -t glsl --set 0"), &["set = 0, binding = 2"]);
    assert_has(
        &run("translate a.frag -t glsl --readable --only color"),
        &["set = 3", "color = tint * 2.5;"],
    );
    assert_has(&run("decompile a.frag"), &["binding = 2", "color = tint * 2.5;"]);

    let checked = scratch.fail("check a.frag -I headers", "a.frag:4:30: error");
    assert_eq!(scratch.fail("translate a.frag -I headers -t msl", "^"), checked);
    scratch.fail("translate a.frag -I headers --out-dir out --report report.json", &checked);
    assert_eq!(scratch.json("report.json")["results"][0]["diagnostics"][0]["column"], 30);
    scratch.fail("translate a.txt --from glsl -t msl", "gives no stage");
    scratch.fail("translate a.frag -t msl --annotate", "source has none");
}

#[test]
fn a_batch_takes_source_but_not_headers_companions_or_its_own_outputs() {
    let scratch = Scratch::with(&[
        ("in/lighting.frag", LIGHTING.1.as_bytes()),
        ("in/clashes_vsh.glsl", CLASHES.1.as_bytes()),
        ("in/packed.sksl", PACKED.1.as_bytes()),
        ("in/common.glsl", b"#version 460\nfloat twice(float x) { return x + x; }"),
        ("in/Program.cs", b"class Program { static void Main() {} }"),
        ("in/plain.vert.dksh", crate::VERTEX),
        ("in/plain.vert.glsl", b"#version 460\nthe binary's source, which is not read"),
        ("in/binary.frag", crate::FRAGMENT),
    ]);
    scratch.succeed("translate in --out-dir all");
    let all =
        ["binary.spv", "clashes_vsh.spv", "lighting.frag.spv", "packed.spv", "plain.vert.spv"];
    assert_eq!(scratch.list("all"), all);
    scratch.succeed("disasm in --out-dir listings");
    assert_eq!(scratch.list("listings"), ["binary.sass", "plain.vert.sass"]);

    let scratch = Scratch::with(&[
        ("in/lighting.frag", LIGHTING.1.as_bytes()),
        ("in/a.vert", CLASHES.1.as_bytes()),
    ]);
    let in_place = "translate in --stage frag -t glsl --out-dir in";
    scratch.succeed(in_place);
    // The output may since have been edited.
    scratch.fail(in_place, "it is one of the inputs");
    assert_eq!(scratch.list("in"), ["a.vert", "lighting.frag", "lighting.frag.glsl"]);
}

#[test]
fn a_translation_warns_once_of_varyings_that_are_matched_by_order() {
    let text =
        "#version 460\nin vec4 a;\nin vec4 b;\nout vec4 color;\nvoid main() { color = a + b; }";
    let warnings = translate(("a.frag", text), &Options::default()).reflection.warnings;
    let [only] = &warnings[..] else { panic!("{warnings:?}") };
    assert_has(&only.message, &["a.frag:2:9", "matched by order"]);
    assert_eq!(translate(LIGHTING, &Options::default()).reflection.warnings, []);
    assert_eq!(Compiler::new().check(&source(("a.frag", text)), &mut no_include), []);
}
