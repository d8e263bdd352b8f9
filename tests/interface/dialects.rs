//! What HLSL and MSL do differently: bindings, flavours and refusals. `tests/dialects/` compiles them.

mod direct3d;
mod metal;

use sasslift::environment::StaticEnvironment;
use sasslift::{
    Binding, Code, Compiler, ConstantAddress, Error, HlslFlavor, Options, Reflection, ResourceKind,
    Shader, Target,
};

fn translate(ir: &str, options: &Options) -> Result<(String, Reflection), Error> {
    let translation =
        Compiler::new().translate_ir(&format!("sasslift-ir 1\n{ir}"), &(), options)?;
    let Code::Text(text) = translation.code else { panic!("the output is not text") };
    Ok((text, translation.reflection))
}

/// Translates assembly, with an environment in JSON.
fn lift(source: &str, state: &str, options: &Options) -> Result<(String, Reflection), Error> {
    let bytes = sasslift::maxwell::assemble(source).unwrap();
    let state: StaticEnvironment = serde_json::from_str(state).unwrap();
    let translation =
        Compiler::new().translate(&Shader::parse(&bytes).unwrap(), &state, options)?;
    let Code::Text(text) = translation.code else { panic!("the output is not text") };
    Ok((text, translation.reflection))
}

fn with_host(target: Target, name: &str, value: &str) -> Options {
    let mut options = Options::new(target);
    options.host.set(name, value).unwrap();
    options
}

fn refusal(ir: &str, target: Target) -> String {
    translate(ir, &Options::new(target)).unwrap_err().to_string()
}

fn vulkan_hlsl() -> Options {
    let mut options = Options::new(Target::Hlsl);
    options.hlsl_flavor = HlslFlavor::Vulkan;
    options
}

/// A constant buffer, an array of this many textures, a storage buffer and an image.
fn resources(textures: u32) -> String {
    format!(
        "interface stage=compute workgroup_size=1,1,1
        resource 1 kind=texture offset=0x10 count={textures} texture_type=(dimension=2d)
        resource 2 kind=storage_buffer offset=0x140
        resource 3 kind=image offset=0x200 texture_type=(dimension=2d) format=r32f
        function
            %texel = sample_level[resource=1] constant_word[2:0x0], _, 0.5, 0.5, _, _, _, 0.0
            %red: f32 = extract[0] %texel
            store[space=storage resource=2] 0, _, %red
            image_store[3] _, 0, 0, _, _, _, %red, 0, 0, 0
            return
        end"
    )
}

fn bindings(reflection: &Reflection) -> Vec<(u32, Option<u32>)> {
    reflection
        .resources
        .iter()
        .map(|resource| (resource.binding, resource.sampler_binding))
        .collect()
}

#[test]
fn hlsl_gives_each_element_and_sampler_a_register() {
    let mut options = Options::new(Target::Hlsl);
    options.descriptor_set = 2;
    let (text, reflection) = translate(&resources(3), &options).unwrap();
    assert_eq!(bindings(&reflection), [(0, None), (1, Some(4)), (7, None), (8, None)]);
    for (class, number) in [('b', 0), ('t', 1), ('s', 4), ('u', 7), ('u', 8)] {
        let register = format!("register({class}{number}, space2)");
        let line = text.lines().find(|line| line.contains(&register)).expect(&register);
        assert!(line.starts_with(&format!("[[vk::binding({number}, 2)]]")), "{line}");
    }
}

#[test]
fn msl_counts_buffers_textures_and_samplers_apart() {
    let (_, reflection) = translate(&resources(3), &Options::new(Target::Msl)).unwrap();
    // The first buffer is the driver's, which has the storage buffer's size.
    assert_eq!(bindings(&reflection), [(0, None), (1, None), (0, Some(0)), (2, None), (3, None)]);
}

#[test]
fn nothing_else_takes_the_registers_that_the_caller_chose() {
    let mut texture =
        Binding::new(ResourceKind::Texture, ConstantAddress { cbuf: 0, offset: 0x10 }, 0);
    texture.sampler_binding = Some(4);
    let mut options = Options::new(Target::Hlsl);
    options.bindings = vec![texture];
    let (_, reflection) = translate(&resources(3), &options).unwrap();
    assert_eq!(bindings(&reflection), [(3, None), (0, Some(4)), (7, None), (8, None)]);
}

fn copying(stage: &str, input: &str) -> String {
    format!(
        "interface stage={stage}\nfunction\noutput[generic0.0] input[{input}] @0x10\nreturn\nend"
    )
}

#[test]
fn only_direct3d_needs_the_reciprocal_of_w() {
    let program = copying("fragment", "frag_coord.3");
    let inverts = |options: &Options| {
        translate(&program, options).unwrap().0.contains("1.0f / input.frag_coord.w")
    };
    assert!(inverts(&Options::new(Target::Hlsl)));
    assert!(!inverts(&vulkan_hlsl()));
}

#[test]
fn a_missing_built_in_is_named() {
    let point = refusal(&copying("fragment", "point_coord.0"), Target::Hlsl);
    assert_eq!(point, "HLSL has no built-in for `point_coord`");
    let draw = refusal(&copying("vertex", "draw_index"), Target::Msl);
    assert_eq!(draw, "MSL has no built-in for `draw_index`");
}

#[test]
fn transform_feedback_becomes_stores() {
    let program = copying("vertex\ncapture location=0 words=4 stride=16", "generic0.0");
    for target in [Target::Hlsl, Target::Msl] {
        let mut options = Options::new(target);
        let (_, reflection) = translate(&program, &options).unwrap();
        assert_eq!(reflection.stage, sasslift::Stage::Compute);
        options.part = sasslift::emulation::Part::Capture;
        let buffers = translate(&program, &options).unwrap().1.emulation.unwrap().buffers;
        assert!(buffers.iter().any(|buffer| buffer.role == sasslift::emulation::Role::Feedback));
    }
}

/// A hull shader that counts its runs in memory, and then gives the count to these outputs.
fn counting_hull(outputs: &[&str]) -> String {
    let outputs: String = outputs.iter().map(|name| format!("output[{name}] %count\n")).collect();
    format!(
        "interface stage=tessellation_control input_vertices=3 output_vertices=1
        resource 1 kind=storage_buffer offset=0x140
        function
            %count = atomic[operation=add space=storage resource=1] 0, _, 1, _ @0x18
            {outputs}return
        end"
    )
}

#[test]
fn the_hull_function_that_needs_an_atomic_does_it() {
    for (output, function) in
        [("generic0.0", "Output main("), ("patch29.0", "Patch patch_constants(")]
    {
        let (text, _) = translate(&counting_hull(&[output]), &Options::new(Target::Hlsl)).unwrap();
        let body = text.split(function).nth(1).unwrap().split("\n}").next().unwrap();
        assert!(body.contains("writes_memory = true;"), "{text}");
        assert_eq!(text.matches("writes_memory = true;").count(), 1, "{text}");
    }
    let both = refusal(&counting_hull(&["generic0.0", "patch29.0"]), Target::Hlsl);
    assert!(both.starts_with("at 0x0018: a hull shader runs once for its vertex"), "{both}");
}
