//! What Direct3D asks of HLSL: signatures that link and fit, and arithmetic that DXC leaves alone.

use sasslift::{Guess, Options, Target};
use serde_json::json;

use super::{copying, lift, translate, vulkan_hlsl, with_host};

const TRIANGLES: &str = r#"{"input_patch_vertices": 3,
    "tessellation": {"domain": "triangles", "spacing": "equal", "output": "counter_clockwise"}}"#;

fn hlsl() -> Options {
    Options::new(Target::Hlsl)
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).expect(start).1.split_once(end).expect(end).0
}

/// The type and the semantic of each of some declarations.
fn elements(declarations: &str, separator: &str) -> Vec<String> {
    let element = |declaration: &str| {
        let (variable, semantic) = declaration.rsplit_once(" : ")?;
        Some(format!("{} {semantic}", variable.split_whitespace().nth_back(1)?))
    };
    declarations.split(separator).filter_map(element).collect()
}

fn members(text: &str, name: &str) -> Vec<String> {
    elements(between(text, &format!("struct {name} {{"), "};"), ";")
}

/// A pixel shader's built-in integers are parameters.
fn pixel_inputs(text: &str) -> Vec<String> {
    [members(text, "Input"), elements(between(text, " main(", ") {"), ",")].concat()
}

/// Two stages, each translated knowing the other's attributes.
fn link(writer: &str, reader: &str, state: &str) -> [String; 2] {
    let [written, read] = [writer, reader].map(|source| lift(source, state, &hlsl()).unwrap().1);
    let knowing = |source, key: &str, attributes| {
        let mut state: serde_json::Value = serde_json::from_str(state).unwrap();
        state[key] = json!(attributes);
        let (text, reflection) = lift(source, &state.to_string(), &hlsl()).unwrap();
        assert!(!reflection.guesses.contains(&Guess::PreviousStageOutputs) || source == writer);
        text
    };
    [
        knowing(writer, "next_stage_inputs", read.attributes_read),
        knowing(reader, "previous_stage_outputs", written.attributes_written),
    ]
}

/// A shader that writes a constant to each address.
fn writing(header: &str, addresses: &[u16], end: &str) -> String {
    let outputs: String = addresses.iter().map(|at| format!(".output a[{at:#x}]\n")).collect();
    let stores: String = addresses.iter().map(|at| format!("AST a[{at:#x}], R0, RZ;\n")).collect();
    format!("{header}\n{outputs}MOV R0, c[2][0x0];\n{stores}{end}\nEXIT;")
}

fn vertex(addresses: &[u16]) -> String {
    writing(".stage vertex", addresses, "")
}

fn points(vertices: u32, addresses: &[u16]) -> String {
    let header = format!(
        ".stage geometry\n.output_topology points\n.header invocations 1\n.header max_output_vertices {vertices}"
    );
    writing(&header, addresses, "OUT.EMIT R0, RZ, RZ;")
}

fn reading(address: u16) -> String {
    format!(
        ".stage fragment\n.input a[{address:#x}]\n.output color0.x\nIPA.PASS R0, a[{address:#x}];\nEXIT;"
    )
}

fn comparing(comparison: &str, other: &str) -> String {
    format!(
        ".stage fragment\n.output color0.x\nMOV R4, c[2][0x0];\nFSET.BF.{comparison}.AND R0, R4, {other}, PT;\nEXIT;"
    )
}

#[test]
fn a_self_comparison_is_a_test_for_nan() {
    for comparison in ["NEU", "EQ"] {
        let (text, _) = lift(&comparing(comparison, "R4"), "{}", &hlsl()).unwrap();
        assert!(text.contains("isnan(asfloat(c2[0].x))"), "{text}");
    }
}

#[test]
fn every_comparison_of_floats_is_precise() {
    for comparison in ["LT", "EQ", "LE", "GT", "NE", "GE", "LTU", "EQU", "LEU", "GTU", "NEU", "GEU"]
    {
        let (text, _) = lift(&comparing(comparison, "c[2][0x4]"), "{}", &hlsl()).unwrap();
        let body = between(&text, "void run() {", "}");
        assert!(
            !body.contains(['<', '>']) && !body.contains("!=") && !body.contains("=="),
            "{text}"
        );
        let called = ["flt(", "feq(", "fle(", "fgt(", "fne(", "fge("].map(|name| {
            let definition = format!("bool op_{name}float a, float b) {{ precise bool");
            (body.contains(name), text.contains(&definition))
        });
        assert!(called.contains(&(true, true)) && !called.contains(&(true, false)), "{text}");
    }
}

#[test]
fn a_clip_distance_has_one_place_in_both_stages() {
    let writer = vertex(&[0x6c, 0x70, 0x90, 0x2c0, 0x2c4]);
    let [writer, reader] = link(&writer, &reading(0x2c0), "{}");
    let shared =
        ["float4 SV_Position", "float4 TEXCOORD0", "float4 TEXCOORD1", "float2 SV_ClipDistance0"];
    assert_eq!(pixel_inputs(&reader), shared);
    assert_eq!(members(&writer, "Output"), [&shared[..], &["float PSIZE"]].concat());
}

#[test]
fn a_viewport_index_follows_all_that_its_writer_puts_first() {
    let [writer, reader] = link(&points(1, &[0x64, 0x68, 0x80, 0x2d0]), &reading(0x68), "{}");
    assert_eq!(pixel_inputs(&reader), members(&writer, "Output"));
    assert_eq!(pixel_inputs(&reader).len(), 6);
}

#[test]
fn a_layer_that_nothing_writes_is_zero() {
    let [_, reader] = link(&vertex(&[0x70]), &reading(0x64), "{}");
    assert_eq!(pixel_inputs(&reader), ["float4 SV_Position"]);
    assert!(reader.contains("output.color0.x = 0.0f;"), "{reader}");
}

#[test]
fn only_a_reader_of_built_ins_guesses_at_its_writer() {
    let guesses = |address| lift(&reading(address), "{}", &hlsl()).unwrap().1.guesses;
    assert!(guesses(0x2c0).contains(&Guess::PreviousStageOutputs));
    assert!(!guesses(0x90).contains(&Guess::PreviousStageOutputs));
}

#[test]
fn a_domain_shader_declares_all_that_its_hull_shader_does() {
    let control = writing(
        ".stage tessellation_control\n.header invocations 3\n.header patch_attributes 16",
        &[0x70, 0xa0, 0x2c0],
        "AST.P a[0x20], R0;\nAST.P a[0x30], R0;\nAST.P a[0x1f4], R0;",
    );
    let evaluation = ".stage tessellation_evaluation
        .tessellation triangles equal counter_clockwise
        .output a[0x70].x
        ALD.P R0, a[0x1f4];
        AST a[0x70], R0;
        EXIT;";
    let [hull, domain] = link(&control, evaluation, TRIANGLES);
    assert_eq!(members(&hull, "Output"), members(&domain, "Input"));
    assert_eq!(members(&hull, "Output").len(), 5);
    assert_eq!(members(&hull, "StagePatch"), members(&domain, "StagePatch"));
    assert!(hull.contains("stage_patch.attr0_1 = patch.attr0.y;"), "{hull}");
    assert!(domain.contains("patch.attr0.y = stage_patch.attr0_1;"), "{domain}");
    assert!(hull.contains("triangle_cw"), "{hull}");
}

#[test]
fn a_signature_that_does_not_fit_names_the_limit() {
    let refusal = |source: &str| lift(source, "{}", &hlsl()).unwrap_err().to_string();
    assert!(lift(&vertex(&[0x70, 0x260]), "{}", &hlsl()).is_ok());
    for addresses in [&[0x70, 0x270][..], &[0x70, 0x260, 0x2c0]] {
        assert_eq!(
            refusal(&vertex(addresses)),
            "a Direct3D signature has a limit of 32 registers, and the outputs need 33"
        );
    }
    assert!(refusal(&reading(0x270)).ends_with("the inputs need 33"));
    assert!(lift(&vertex(&[0x70, 0x270]), "{}", &vulkan_hlsl()).is_ok());

    assert!(lift(&points(128, &[0x70, 0x80]), "{}", &hlsl()).is_ok());
    assert!(refusal(&points(128, &[0x70, 0x90])).starts_with(
        "the host's `max_geometry_output_components` is 1024, and the translation needs 1536"
    ));
    let control = ".stage tessellation_control\n.header invocations 32";
    assert!(refusal(&writing(control, &[0x260], "")).contains("a limit of 3968 components"));
    let shared =
        ".workgroup_size 32\n.shared_memory 49152\nS2R R0, SR_TID.X;\nSTS [R0], R0;\nEXIT;";
    assert!(refusal(shared).contains("`max_shared_memory` is 32768"));
}

#[test]
fn a_vertex_index_gets_its_base_or_is_a_guess() {
    let program = copying("vertex", "vertex_index");
    assert_eq!(translate(&program, &hlsl()).unwrap().1.guesses, [Guess::DrawBases]);
    assert_eq!(translate(&program, &vulkan_hlsl()).unwrap().1.guesses, []);

    let (text, reflection) =
        translate(&program, &with_host(Target::Hlsl, "draw_parameters", "true")).unwrap();
    assert!(text.starts_with("// Shader Model 6.8") && text.contains("SV_StartVertexLocation"));
    assert_eq!(reflection.guesses, []);

    let source = ".stage vertex\n.input a[0x2fc]\n.output a[0x80].x\nALD R0, a[0x2fc];\nAST a[0x80], R0;\nEXIT;";
    let state = r#"{"draw_parameters": {"base_vertex": {"cbuf": 0, "offset": 4}}}"#;
    let (text, reflection) = lift(source, state, &hlsl()).unwrap();
    let sum = between(&text, "output.attr0.x = ", ";");
    assert!(["vertex_index", " + ", "c0[0].y"].iter().all(|part| sum.contains(part)), "{text}");
    assert_eq!(reflection.guesses, []);
}

#[test]
fn a_wide_point_is_a_guess_or_an_error() {
    let no_points = with_host(Target::Hlsl, "point_size_output", "false");
    let guesses = |source: &str, options| lift(source, "{}", options).unwrap().1.guesses;
    let (sized, hlsl) = (vertex(&[0x6c]), hlsl());
    assert_eq!(guesses(&sized, &hlsl), [Guess::PointSize]);
    assert_eq!(guesses(&sized, &no_points), []);
    assert_eq!(guesses(&sized.replace("MOV R0, c[2][0x0]", "MOV32I R0, 0x3f800000"), &hlsl), []);

    let wide = points(1, &[0x6c]).replace("MOV R0, c[2][0x0]", "MOV32I R0, 0x40000000");
    let error = lift(&wide, "{}", &hlsl).unwrap_err().to_string();
    assert!(error.contains("cannot draw a point wider than a pixel"), "{error}");
    assert!(lift(&wide, "{}", &no_points).is_ok());
}
