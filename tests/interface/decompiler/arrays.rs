//! Indexed uniforms, as arrays of structs and matrices.

use sasslift::maxwell::assemble;

use super::{checked, decompile, expect};
use crate::command::Scratch;

const LIGHTS: &[u8] = include_bytes!("../data/struct-array.frag.dksh");

/// Transforms a position by the matrix at 0x40 + 64 * R12, where `index` makes that of an input.
fn skinning(index: &str) -> String {
    let mut text = format!(
        ".stage vertex\n.input a[0x80].xyzw\n.input a[0x90].x\n.output a[0x70].xyzw
        .output a[0x80].x
        ALD.128 R8, a[0x80]; ALD R12, a[0x90]; {index}; SHL R12, R12, 6\n"
    );
    for (column, lane) in (0..16).map(|word| (word / 4, word % 4)) {
        let sum = if column == 0 { "-RZ".into() } else { format!("R{lane}") };
        let offset = 0x40 + 16 * column + 4 * lane;
        text += &format!("LDC R4, c[2][R12+{offset}]; FFMA R{lane}, R4, R{}, {sum}\n", 8 + column);
    }
    text + "MOV R4, c[2][0]; AST a[0x80], R4; AST.128 a[0x70], R0; EXIT"
}

fn with_names(shader: &[u8], members: &str) -> Scratch {
    let names = format!(
        r#"{{"version": 1, "uniform_blocks": [{{"number": 0, "name": "Scene", "members": [{members}]}}]}}"#
    );
    let file = str::from_utf8(shader).map_or(shader.to_vec(), |text| assemble(text).unwrap());
    Scratch::with(&[("a", &file), ("names.json", names.as_bytes())])
}

#[test]
fn an_index_with_a_stride_reads_an_array_of_structs() {
    let text = checked(&Scratch::with(&[("a", LIGHTS)]), "a", "");
    let structure = "struct Struct2_20 {\n    vec3 at_0;\n    float at_c;\n    vec3 at_10;\n    float at_1c;\n    vec4 unused_20;\n};";
    expect(
        &text,
        &[structure, "    Struct2_20 c2_20[", "c2_20[i].at_10 * c2_20[i].at_1c"],
        &["Rows_"],
    );
}

#[test]
fn a_stepped_offset_is_an_index_too() {
    let text = decompile(
        ".stage fragment\n.output color0.x\nMOV R0, RZ; MOV32I R1, 0x20
        again: LDC R2, c[2][R1+4]; LDC R3, c[2][R1+0x10]; FFMA R0, R2, R3, R0
        IADD R1, R1, 0x30; ISETP.LT.AND P0, PT, R1, 0xb0, PT; @P0 BRA again; EXIT",
        "",
    );
    expect(&text, &["].at_4", "].at_10", "/ 48u"], &[">> 2"]);
}

#[test]
fn indexed_columns_are_an_array_of_matrices() {
    let masked = decompile(skinning("LOP.AND R12, R12, 31"), "");
    expect(&masked, &[" mat4 c2_40[32];", "] * in_attr0"], &["Rows_", "mat4("]);
    // This index may be -1, so the array has to start before the word at 0.
    let signed = decompile(skinning("NOP"), "");
    expect(&signed, &["Rows_c2 { mat4 c2[1024]; };", "c2[in_attr1 + 1] * in_attr0"], &[]);
}

#[test]
fn names_declare_arrays_of_matrices_and_of_structs() {
    let bones = r#"{"offset": 64, "name": "bones", "glsl_type": "mat4", "count": 24}"#;
    let text = checked(&with_names(skinning("NOP").as_bytes(), bones), "a", "--names names.json");
    expect(&text, &["mat4 bones[24];", "bones[in_attr1] * in_attr0"], &["Rows_"]);

    let lights = r#"{"offset": 32, "name": "lights", "count": 8, "stride": 48, "members": [
        {"offset": 0, "name": "position", "glsl_type": "vec3"}, {"offset": 12, "name": "range"},
        {"offset": 16, "name": "color"}]}"#;
    let text = checked(&with_names(LIGHTS, lights), "a", "--names names.json");
    let present = [
        "lights[8];",
        "lights[i].color * lights[i].at_1c",
        "lights[i].position) / lights[i].range",
    ];
    expect(&text, &present, &["Rows_"]);
}

#[test]
fn fixed_reads_find_their_elements_in_a_declared_array() {
    let shader =
        b".stage fragment\n.output color0.xy\nMOV R0, c[2][0x84]; MOV R1, c[2][0x50]; EXIT";
    let lights = r#"{"offset": 16, "name": "lights", "count": 2, "members": [
        {"offset": 0, "name": "gain", "glsl_type": "float"},
        {"offset": 16, "name": "edges", "glsl_type": "vec2", "count": 3}]}"#;
    let text = checked(&with_names(shader, lights), "a", "--names names.json");
    expect(&text, &["vec2 edges[3];", "vec2(lights[1].edges[2].y, lights[1].gain)"], &[]);
}

#[test]
fn a_containers_names_for_a_first_element_name_the_array() {
    let members = r#"{"offset": 32, "name": "lights[0].position", "glsl_type": "vec3"},
        {"offset": 48, "name": "lights[0].color", "glsl_type": "vec3"},
        {"offset": 80, "name": "lights[1].position", "glsl_type": "vec3"}"#;
    let text = checked(&with_names(LIGHTS, members), "a", "--names names.json");
    expect(&text, &["lights[i].color", "lights[i].position"], &["lights_"]);
}

#[test]
fn an_array_that_std140_cannot_lay_out_is_refused() {
    for (keys, cause) in [
        (r#""offset": 4, "glsl_type": "float", "count": 2"#, "multiple of 16"),
        (r#""offset": 0, "glsl_type": "vec4", "count": 0"#, "`count` of 0"),
        (r#""offset": 0, "glsl_type": "mat4", "count": 4000000000"#, "past the end"),
        (r#""offset": 0, "glsl_type": "vec4", "count": 2, "stride": 32"#, "`std140` does not give"),
        (r#""offset": 0, "count": 2"#, "needs a `glsl_type`"),
        (
            r#""offset": 0, "stride": 16, "members": [{"offset": 16, "name": "b"}]"#,
            "holds an element",
        ),
        (
            r#""offset": 0, "members": [{"offset": 0, "name": "b", "stride": 16}]"#,
            "struct inside it",
        ),
        (
            r#""offset": 0, "count": 2, "stride": 16}, {"name": "a", "offset": 16, "stride": 16"#,
            "overlaps",
        ),
    ] {
        let scratch = with_names(LIGHTS, &format!(r#"{{"name": "a", {keys}}}"#));
        let message = scratch.fail("decompile a --names names.json", cause);
        assert!(message.contains(r#"the member "a""#), "{message}");
    }
}
