//! The options of `decompile`. `tests/snapshots/` shows what it makes of code.

mod arrays;
mod reading;

use crate::command::Scratch;

const LIGHTING: &[u8] = include_bytes!("../snapshots/lighting.frag.sass");
const MODES: &[u8] = include_bytes!("../snapshots/modes.frag.sass");

#[track_caller]
fn expect(text: &str, present: &[&str], absent: &[&str]) {
    present.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in\n{text}"));
    absent.iter().for_each(|part| assert!(!text.contains(part), "`{part}` in\n{text}"));
}

#[track_caller]
fn check(scratch: &Scratch, arguments: &str, present: &[&str], absent: &[&str]) {
    expect(&String::from_utf8(scratch.succeed(arguments)).unwrap(), present, absent);
}

/// The decompiled `file`, which our own front end must accept.
#[track_caller]
fn checked(scratch: &Scratch, file: &str, options: &str) -> String {
    let text =
        String::from_utf8(scratch.succeed(format!("decompile {file} {options}").trim())).unwrap();
    let stage = [("local_size_x", "comp"), ("gl_Position", "vert")];
    let (_, stage) =
        stage.into_iter().find(|(sign, _)| text.contains(sign)).unwrap_or(("", "frag"));
    std::fs::write(scratch.0.join(format!("text.{stage}")), &text).unwrap();
    scratch.succeed(&format!("check text.{stage}"));
    text
}

#[track_caller]
fn decompile(assembly: impl AsRef<[u8]>, options: &str) -> String {
    checked(&Scratch::with(&[("a.sass", assembly.as_ref())]), "a.sass", options)
}

fn body(text: &str) -> &str {
    &text[text.find("void main").unwrap()..]
}

#[test]
fn an_index_into_uniform_blocks_leaves_out_the_drivers_buffers() {
    let code = ".stage fragment; .output color0.x; MOV R0, c[2][0]; LDC.IS R0, c[3][R0]; EXIT";
    let present = ["c2_0", "c17[", "below the first uniform block"];
    expect(&decompile(code, ""), &present, &["at c0", "at c1"]);
}

#[test]
fn names_replace_the_defaults_as_safe_identifiers() {
    let names = br#"{"version": 1,
        "inputs": [{"number": 1, "name": "normal"}],
        "outputs": [{"number": 0, "name": "normal"}],
        "samplers": [{"number": 0, "name": "texture"}],
        "uniform_blocks": [{"number": 0, "name": "The light */", "members": [
            {"offset": 0, "name": "direction", "glsl_type": "vec4"},
            {"offset": 16, "name": "ambient"}, {"offset": 24, "name": "blue"}]}]}"#;
    let scratch = Scratch::with(&[("a.sass", LIGHTING), ("names.json", names)]);
    let present = [
        "uniform The_light {\n    vec4 direction;",
        "out vec4 normal_2;",
        "texture(_texture, in_uv0)",
        "dot(normalize(normal), direction.xyz)",
        "vec3(ambient, c2_14, blue)",
    ];
    check(&scratch, "decompile a.sass --names names.json", &present, &[]);
    check(&scratch, "decompile a.sass --names names.json --only normal", &["normal_2 ="], &[]);
}

#[test]
fn a_faulty_names_file_is_refused() {
    let member = |keys: &str| {
        format!(
            r#"{{"version": 1, "uniform_blocks": [{{"number": 0, "name": "a", "members": [{{{keys}}}]}}]}}"#
        )
    };
    for (names, cause) in [
        (r#"{"version": 1, "sampler": []}"#.into(), "unknown field `sampler`"),
        (r#"{"version": 2}"#.into(), "\"version\": 1"),
        (r#"{"inputs": []}"#.into(), "\"version\": 1"),
        (member(r#""offset": 0, "name": "b", "type": "vec4""#), "unknown field `type`"),
        (member(r#""offset": 0, "name": "b", "glsl_type": "vec5""#), "`vec5`"),
    ] {
        let scratch = Scratch::with(&[("a.sass", LIGHTING), ("names.json", names.as_bytes())]);
        scratch.fail("decompile a.sass --names names.json", cause);
    }
}

#[test]
fn only_keeps_what_one_output_needs() {
    let scratch = Scratch::with(&[("a.sass", MODES)]);
    for output in ["1", "out_color1"] {
        let arguments = format!("decompile a.sass --only {output}");
        check(&scratch, &arguments, &["out_color1 =", "discard"], &["out_color0", "sampler2D"]);
    }
    scratch.fail("decompile a.sass --only gl_FragDepth", "writes no output `gl_FragDepth`");
}

#[test]
fn assumptions_remove_the_branches_that_they_decide() {
    let scratch = Scratch::with(&[("a.sass", MODES)]);
    check(&scratch, "decompile a.sass --assume c2[0]=1", &["= texture(tex1,"], &["else", "tex0"]);
    let both = "decompile a.sass --assume c2[0]=-1 --assume c2[0x8]=2.5";
    check(&scratch, both, &[".x, 2.5)"], &["texture"]);
    for faulty in ["c2[2]=1", "c2[0]", "c40[0]=1", "c2[0x10000]=1", "c2[0]=0x100000000"] {
        scratch.fail(&format!("decompile a.sass --assume {faulty}"), "as in `c3[0x10]=1.0`");
    }
}

#[test]
fn bindings_follow_the_driver_or_else_the_command() {
    let nvn = b".stage fragment\n.output color0.x\nMOV R1, c[5][0]\nTEXS.LZ RZ, R0, R1, R1, 0xe, 2D, R\nEXIT";
    let scratch = Scratch::with(&[("a.sass", nvn)]);
    let source =
        ["(binding = 2, std140) uniform Uniforms2", "(binding = 3) uniform sampler2D tex3"];
    check(&scratch, "decompile a.sass --driver nvn", &source, &[]);
    let vulkan =
        ["(set = 0, binding = 0, std140)", "(set = 0, binding = 1) uniform sampler2D tex3"];
    check(&scratch, "translate a.sass --driver nvn --target glsl --readable", &vulkan, &[]);
    scratch.fail("translate a.sass --target hlsl --readable", "--readable needs --target glsl");
}

#[test]
fn annotations_come_before_the_statements_that_they_make() {
    let scratch = Scratch::with(&[("a.sass", MODES)]);
    for command in ["decompile", "translate --target glsl"] {
        check(
            &scratch,
            &format!("{command} a.sass --annotate"),
            &["// 0048  @P0 KIL\n    if ("],
            &[],
        );
    }
}
