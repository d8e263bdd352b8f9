//! Inputs, outputs, textures, and SkSL's contract.

use super::{kernel, refusal, text_of, translate};
use crate::environment::StaticEnvironment;
use crate::ir::interpreter::Attributes;
use crate::ir::{Builtin, Program, Slot};
use crate::source::Source;
use crate::testing::Kernel;
use crate::{Code, Compiler, Guess, Options, ResourceKind, Stage, Target};

fn inputs(words: &[(Slot, u8, u32)]) -> Attributes {
    let mut inputs = Attributes::default();
    words.iter().for_each(|&(slot, component, bits)| inputs.set(slot.component(component), bits));
    inputs
}

#[test]
fn inputs_and_outputs_take_any_index() {
    let text = "layout(location = 0) in int pick; layout(location = 1) in ivec2 given[2];
        layout(location = 2) out Block { flat int before; layout(location = 3, component = 2) flat ivec2 list[2]; } block;
        void main() { block.list[0] = ivec2(1); block.list[1] = ivec2(2); block.list[pick].y = given[pick][pick] + block.list[0].x; }";
    let given = inputs(&[(Slot::Generic(0), 0, 1), (Slot::Generic(2), 1, 40)]);
    let threads = kernel(Stage::Vertex, text, &Options::new(Target::Ir)).run_threads([given]);
    let output =
        |location, component| threads[0].outputs.get(Slot::Generic(location).component(component));
    assert_eq!([output(3, 3), output(4, 2), output(4, 3)], [Some(1), Some(2), Some(41)]);
    assert_eq!(output(2, 0), Some(0), "the next stage may declare what nothing writes");
}

#[test]
fn a_discarded_fragment_leaves_its_loop() {
    let text = "flat in int limit; out int count; void main() { count = 0; for (;;) { if (count == limit) discard; count++; } }";
    let given = inputs(&[(Slot::Generic(0), 0, 3)]);
    assert!(
        kernel(Stage::Fragment, text, &Options::new(Target::Ir)).run_threads([given])[0]
            .is_discarded
    );
}

#[test]
fn the_old_single_colour_goes_to_every_target() {
    let source = Source::new(
        "test",
        "#version 330\nvoid main() { gl_FragColor = vec4(1); }",
        Stage::Fragment,
    );
    for (color_targets, locations) in [(None, &[0][..]), (Some(0b1011), &[0, 1, 3])] {
        let environment = StaticEnvironment { color_targets, ..Default::default() };
        let translation = Compiler::new().translate_source(
            &source,
            &mut |_| Err(String::new()),
            &environment,
            &Options::default(),
        );
        let reflection = translation.unwrap().reflection;
        assert!(
            reflection.outputs.iter().map(|output| output.location).eq(locations.iter().copied())
        );
        assert_eq!(reflection.guesses.contains(&Guess::ColorTargets), color_targets.is_none());
    }
}

#[test]
fn winding_is_opengls_unless_the_source_is_vulkans() {
    for (layout, winding) in [("binding = 0", " cw"), ("set = 0, binding = 0", " ccw")] {
        let text = format!(
            "layout(triangles, ccw) in; layout({layout}) uniform U {{ vec4 p; }}; void main() {{ gl_Position = p; }}"
        );
        let glsl = text_of(Stage::TessellationEvaluation, &text, Target::Glsl);
        assert!(glsl.contains(winding), "{glsl}");
        let spirv = translate(Stage::TessellationEvaluation, &text, &Options::default()).unwrap();
        assert_eq!(spirv.reflection.warnings.len(), usize::from(winding == " cw"));
    }
}

#[test]
fn outputs_are_captured_where_their_qualifiers_say() {
    let text =
        "layout(location = 0, xfb_buffer = 1, xfb_offset = 16, xfb_stride = 64) out vec4 color;
        out gl_PerVertex { layout(xfb_buffer = 0, xfb_offset = 0) vec4 gl_Position; };
        void main() { color = vec4(1); gl_Position = vec4(2); }";
    let ir = text_of(Stage::Vertex, text, Target::Ir);
    assert!(ir.contains("capture words=4 buffer=1 offset=0x10 stride=0x40"), "{ir}");
    assert!(ir.contains("capture location=1 words=4 stride=0x10"), "{ir}");
}

#[test]
fn each_block_of_an_array_is_captured_in_its_own_buffer() {
    let text = "layout(location = 0, xfb_buffer = 1, xfb_offset = 0) out B { vec4 v; } blocks[2];
        void main() { blocks[0].v = vec4(1); blocks[1].v = vec4(2); }";
    let ir = text_of(Stage::Vertex, text, Target::Ir);
    assert!(ir.contains("capture words=4 buffer=1 stride=0x10"), "{ir}");
    assert!(ir.contains("capture location=1 words=4 buffer=2 stride=0x10"), "{ir}");
}

#[test]
fn handles_in_arrays_of_structs_are_arrays_of_descriptors() {
    let text = "struct Light { float power; sampler2D maps[2]; samplerCube sky; }; uniform Light lights[3];
        flat in int i; out vec4 color;
        vec4 shine(Light light) { return light.power * texture(light.maps[1], vec2(0)); }
        void main() { color = shine(lights[i]) + texture(lights[2].sky, vec3(1)); }";
    let resources =
        translate(Stage::Fragment, text, &Options::default()).unwrap().reflection.resources;
    let textures = resources.iter().filter(|resource| resource.kind == ResourceKind::Texture);
    assert_eq!(textures.map(|texture| texture.count).collect::<Vec<_>>(), [6, 3]);
}

#[test]
fn what_cannot_be_lowered_is_refused_at_its_place() {
    for (text, expected) in [
        (
            "uniform sampler2D t; out vec4 c;\nvoid main() {\nc = textureOffset(t, vec2(0), ivec2(9)); }",
            "-8 to 7",
        ),
        ("layout(location = 40) in vec4 a; out vec4 c;\nvoid main() {\nc = a; }", "location"),
        ("uniform U { vec4 v[5000]; }; out vec4 c;\nvoid main() {\nc = v[1]; }", "80000 bytes"),
    ] {
        let error = refusal(Stage::Fragment, text);
        assert!(error.contains("test:3:") && error.contains(expected), "{error}");
    }
}

#[test]
fn an_effect_finds_its_inputs_by_its_kind() {
    let [x, color, other] = [Slot::Builtin(Builtin::FragCoord), Slot::Generic(0), Slot::Generic(1)];
    let given = inputs(&[
        (x, 1, 1_f32.to_bits()),
        (color, 1, 2_f32.to_bits()),
        (other, 1, 4_f32.to_bits()),
    ]);
    for (text, expected) in [
        (
            "uniform float3 skipped; uniform half scale; half4 main(float2 p) { return half4(p.y * scale); }",
            10.0,
        ),
        ("half4 main(half4 color) { if (color.g > 0) return color.g111; return half4(0); }", 2.0),
        ("half4 main(half4 src, half4 dst) { return (src - dst).gggg; }", -2.0),
    ] {
        let source = Source::new("test.sksl", text, Stage::Fragment);
        let translation = Compiler::new().translate_source(
            &source,
            &mut |_| Err(String::new()),
            &(),
            &Options::new(Target::Ir),
        );
        let Code::Text(ir) = translation.unwrap().code else { panic!("the target is not IR") };
        let kernel = Kernel::from_program(&Program::parse(&ir).unwrap()).untranslated();
        let threads =
            kernel.constants(2, &[0, 0, 0, 10_f32.to_bits()]).run_threads([given.clone()]);
        assert_eq!(threads[0].outputs.get(color.component(0)).map(f32::from_bits), Some(expected));
    }
}
