//! What only the caller can know is listed when it was guessed, and only then.

use sasslift::{Compiler, ConstantAddress, Guess, Options, Shader, Stage, Target};

use super::{TEXTURE_HANDLE, environment, translate};
use crate::command::Scratch;
use crate::{COMPUTE, FRAGMENT, shader};

const POINTS: &str = ".stage geometry\n.output_topology points\n.header max_output_vertices 1
    .input a[0x70].xyzw\n.output a[0x70].xyzw
    ALD.128 R0, a[0x70], RZ; AST.128 a[0x70], R0; OUT.EMIT R4, RZ, RZ; EXIT";

fn guesses(text: &str, target: Target, json: &str) -> Vec<Guess> {
    let file = sasslift::maxwell::assemble(text).unwrap();
    let translation =
        Compiler::new().translate(&shader(&file), &environment(json), &Options::new(target));
    translation.unwrap().reflection.guesses
}

#[test]
fn the_topology_is_a_guess_until_it_is_given() {
    assert_eq!(guesses(POINTS, Target::Spirv, "{}"), [Guess::InputTopology]);
    assert_eq!(guesses(POINTS, Target::Spirv, r#"{"input_topology": "triangles"}"#), []);
}

#[test]
fn only_attributes_that_are_used_and_not_stated_are_guesses() {
    let text =
        ".stage vertex\n.input a[0x80].x\n.input a[0x90].x\n.input a[0xa0].x\n.output a[0x70].xy
        ALD R0, a[0x80]; ALD R1, a[0x90]; ALD R2, a[0xa0]; AST.64 a[0x70], R0; EXIT";
    let first = r#"{"vertex_inputs": [{"location": 0, "type": "float"}]}"#;
    assert_eq!(guesses(text, Target::Spirv, first), [Guess::VertexInput { location: 1 }]);
}

#[test]
fn textures_and_targets_are_guesses_until_they_are_given() {
    let unknown = translate(&shader(FRAGMENT), &()).reflection.guesses;
    assert!(unknown.contains(&Guess::ColorOutput { location: 0 }));
    assert!(unknown.contains(&Guess::Texture(TEXTURE_HANDLE)));
    let known = environment(
        r#"{"textures": [{"cbuf": 0, "offset": 1752}], "color_outputs": [{"location": 0, "type": "float"}]}"#,
    );
    assert_eq!(translate(&shader(FRAGMENT), &known).reflection.guesses, []);
}

#[test]
fn the_sample_count_is_a_guess_only_where_it_is_asked_for() {
    let text = ".stage fragment\n.output color0.x\nPIXLD.MSCOUNT R0; EXIT";
    assert!(guesses(text, Target::Spirv, "{}").contains(&Guess::SampleCount));
    let state = r#"{"sample_count": 4, "color_outputs": [{"location": 0, "type": "float"}]}"#;
    assert_eq!(guesses(text, Target::Spirv, state), []);
}

#[test]
fn an_image_is_a_guess_until_its_format_is_given() {
    let text =
        ".workgroup_size 1\nSUST.P.2D.R.IGN [R2], R0, 0x10; TEX.LZ R0, R2, RZ, 0x8, 2D, 0x1; EXIT";
    let image = |format| format!(r#"{{"images": [{{"cbuf": 0, "offset": 64 {format}}}]}}"#);
    let guess = Guess::Image(ConstantAddress { cbuf: 0, offset: 64 });
    assert_eq!(guesses(text, Target::Spirv, &image("")), [guess]);
    assert_eq!(guesses(text, Target::Spirv, &image(r#", "format": "r32ui""#)), []);
}

#[test]
fn only_a_hull_shader_needs_the_patch_and_the_tessellators_mode() {
    let text = include_str!("../../snapshots/patch.tesc.sass");
    let patch = r#"{"input_patch_vertices": 3}"#;
    assert_eq!(guesses(text, Target::Spirv, "{}"), []);
    assert_eq!(guesses(text, Target::Hlsl, "{}"), [Guess::InputPatchVertices, Guess::Tessellation]);
    assert_eq!(guesses(text, Target::Hlsl, patch), [Guess::Tessellation]);
}

#[test]
fn bare_compute_code_guesses_its_workgroup() {
    let file = sasslift::maxwell::assemble(".workgroup_size 1 1 1\nEXIT").unwrap();
    assert_eq!(translate(&shader(&file), &()).reflection.guesses, []);
    let mut bare = Shader::from_code(Stage::Compute, shader(&file).code);
    assert_eq!(translate(&bare, &()).reflection.guesses, [Guess::WorkgroupSize]);
    bare.workgroup_size = [8, 8, 1];
    assert_eq!(translate(&bare, &()).reflection.guesses, []);
}

#[test]
fn the_command_names_its_guesses_in_one_line_and_a_batch_counts_them() {
    let scratch = Scratch::with(&[
        ("a.sass", POINTS.as_bytes()),
        ("b.sass", POINTS.as_bytes()),
        ("c.dksh", COMPUTE),
    ]);
    let said = |arguments| {
        let stderr =
            String::from_utf8(scratch.command(arguments).output().unwrap().stderr).unwrap();
        stderr
            .lines()
            .filter(|line| line.contains("guessed"))
            .map(str::trim)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        said("translate a.sass -o a.spv"),
        ["warning: a.sass: guessed the input topology: give --env"]
    );
    assert_eq!(
        said("translate a.sass b.sass --out-dir out"),
        ["2 x warning: guessed the input topology: give --env"]
    );
    assert_eq!(said("translate c.dksh -o c.spv"), [""; 0]);
}
