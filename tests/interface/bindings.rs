//! Where bindings start, how they go on from stage to stage, and push constants.

use sasslift::source::Source;
use sasslift::{Compiler, FirstBinding, Options, Reflection, ResourceKind, Stage, Target};

use crate::command::Scratch;

/// Constant buffers 2 and 3, then a texture, then a storage buffer.
fn stage(name: &str, result: &str) -> String {
    format!(
        ".stage {name}\nMOV R0, c[2][0]; MOV R1, c[3][0]; TEX.LZ R0, R0, RZ, 0x8, 2D, 0x1
        LDC.64 R2, c[0][0x140]; LDG.E R1, [R2]; {result}; EXIT"
    )
}

fn pipeline() -> [String; 2] {
    [stage("vertex", "AST.64 a[0x70], R0"), stage("fragment\n.output color0.xy", "NOP")]
}

fn reflect(text: &str, options: &Options) -> Reflection {
    let file = sasslift::maxwell::assemble(text).unwrap();
    Compiler::new().translate(&crate::shader(&file), &(), options).unwrap().reflection
}

/// `set:binding` of each resource, and after a slash its sampler's binding.
fn numbers(reflection: &Reflection) -> String {
    let each = reflection.resources.iter().map(|it| {
        let sampler = it.sampler_binding.map(|at| format!("/{at}")).unwrap_or_default();
        format!("{}:{}{sampler}", it.set, it.binding)
    });
    each.collect::<Vec<_>>().join(" ")
}

fn continued(mut options: Options, firsts: &[&str]) -> [String; 2] {
    options.first_bindings = firsts.iter().map(|text| text.parse().unwrap()).collect();
    pipeline().map(|text| {
        let reflection = reflect(&text, &options);
        options.continue_after(&reflection);
        numbers(&reflection)
    })
}

#[test]
fn numbers_go_on_from_stage_to_stage() {
    let spirv = |firsts| continued(Options::default(), firsts);
    assert_eq!(spirv(&[]), ["0:0 0:1 0:2 0:3", "0:4 0:5 0:6 0:7"]);
    assert_eq!(
        spirv(&["texture=2:0", "storage_buffer=1:5"]),
        ["0:0 0:1 2:0 1:5", "0:2 0:3 2:1 1:6"]
    );
    // The constant buffers run into the textures' range, and step over them.
    assert_eq!(spirv(&["texture=3", "storage_buffer=9"]), ["0:0 0:1 0:3 0:9", "0:2 0:4 0:5 0:10"]);
    assert_eq!(
        continued(Options::new(Target::Hlsl), &[]),
        ["0:0 0:1 0:2/3 0:4", "0:5 0:6 0:7/8 0:9"]
    );

    let mut opengl = Options::new(Target::Glsl);
    opengl.glsl_flavor = sasslift::GlslFlavor::OpenGl;
    let dense = ["constant_buffer=0", "texture=0", "storage_buffer=0"];
    assert_eq!(continued(opengl, &dense), ["0:0 0:1 0:0 0:0", "0:2 0:3 0:1 0:1"]);
}

#[test]
fn metals_samplers_start_at_zero_wherever_its_textures_do() {
    let firsts = ["constant_buffer=16", "storage_buffer=16", "texture=40"];
    assert_eq!(continued(Options::new(Target::Msl), &firsts)[0], "0:16 0:17 0:18 0:40/0 0:19");
}

#[test]
fn a_new_pipeline_starts_again() {
    let (mut options, [vertex, _]) = (Options::default(), pipeline());
    options.continue_after(&reflect(&vertex, &options));
    assert_ne!(options, Options::default());
    options.restart_bindings();
    assert_eq!(options, Options::default());
}

fn reflect_source(declarations: &str, options: &Options) -> Reflection {
    let text = format!("#version 460\n{declarations}\nvoid main() {{ gl_Position = a + b; }}");
    let (source, include) = (
        Source::new("a.vert", &text, Stage::Vertex),
        &mut |_: sasslift::source::IncludeRequest| Err(String::new()),
    );
    Compiler::new().translate_source(&source, include, &(), options).unwrap().reflection
}

#[test]
fn source_keeps_the_bindings_that_it_declares() {
    let blocks = "layout(binding = 1) uniform A { vec4 a; }; uniform B { vec4 b; };";
    let mut options = Options::default();
    options.first_bindings.push(FirstBinding::new(ResourceKind::ConstantBuffer, 6));
    let sorted = |reflection: &Reflection| {
        let mut bindings = Vec::from_iter(reflection.resources.iter().map(|it| it.binding));
        bindings.sort_unstable();
        bindings
    };
    let first = reflect_source(blocks, &options);
    options.continue_after(&first);
    assert_eq!([sorted(&first), sorted(&reflect_source(blocks, &options))], [[1, 6], [1, 7]]);
}

#[test]
fn our_own_uniforms_are_push_constants_where_there_are_any_to_spare() {
    let own =
        |reflection: Reflection| reflection.resources.iter().find(|it| it.cbuf == 32).unwrap().kind;
    let pushing = |target| {
        let mut options = Options::new(target);
        (options.push_constants, options.adjust_render_target) = (true, true);
        options
    };
    let [vertex, _] = pipeline();
    for (target, kind) in [
        (Target::Spirv, ResourceKind::PushConstants),
        (Target::Glsl, ResourceKind::PushConstants),
        (Target::Hlsl, ResourceKind::RenderTargetAdjustment),
        (Target::Msl, ResourceKind::RenderTargetAdjustment),
    ] {
        assert_eq!(own(reflect(&vertex, &pushing(target))), kind, "{target:?}");
    }
    let source = |layout: &str| {
        own(reflect_source(
            &format!("{layout} uniform A {{ vec4 a, b; }};"),
            &pushing(Target::Spirv),
        ))
    };
    assert_eq!(source(""), ResourceKind::PushConstants);
    assert_eq!(source("layout(push_constant)"), ResourceKind::RenderTargetAdjustment);
}

#[test]
fn the_command_continues_from_a_stages_reflection() {
    let [vertex, fragment] = pipeline();
    let scratch = Scratch::with(&[("v.sass", vertex.as_bytes()), ("f.sass", fragment.as_bytes())]);
    scratch.succeed("translate v.sass --first-binding texture=2:8 -o v.spv --reflect v.json");
    scratch.succeed(
        "translate f.sass --first-binding texture=2:8 --after v.json --storage-alignment 64 \
         --host android -o f.spv --reflect f.json",
    );
    let reflection = serde_json::from_slice(&std::fs::read(scratch.0.join("f.json")).unwrap());
    // The pointer is now read, from constant buffer 0.
    assert_eq!(numbers(&reflection.unwrap()), "0:3 0:4 0:5 2:9 0:6");
    for (option, cause) in
        [("--first-binding textures=1", "KIND=BINDING"), ("--storage-alignment 48", "power of two")]
    {
        let output =
            scratch.command(&format!("translate v.sass -o x.spv {option}")).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}
