//! What compilers do to source, and `decompile` undoes. The corpus tests check what the text computes.

use super::{body, decompile, expect};
use crate::command::Scratch;

/// R0 to R3 are a flat input, and go to the colour target after `code`.
fn fragment(code: &str) -> String {
    let inputs = (0..4).map(|lane| format!("IPA.CONSTANT R{lane}, a[{:#x}];", 0x80 + 4 * lane));
    let inputs: String = inputs.collect();
    decompile(
        format!(
            ".stage fragment\n.input a[0x80].xyzw flat\n.output color0.xyzw\n{inputs}\n{code}\nEXIT"
        ),
        "",
    )
}

/// R0 is stored to a buffer after `code`.
fn compute(code: &str, env: &str) -> String {
    let store = "MOV R8, c[0][0x140]; MOV R9, c[0][0x144]; STG.E [R8], R0; EXIT";
    let text = format!(".workgroup_size 8 6 1\n{code}\n{store}");
    let scratch = Scratch::with(&[("a.sass", text.as_bytes()), ("env.json", env.as_bytes())]);
    super::checked(&scratch, "a.sass", "--env env.json")
}

#[test]
fn guarded_temporaries_are_one_choice() {
    let text = decompile(include_str!("../data/guarded-temporaries.frag.sass"), "");
    assert_eq!(body(&text).matches('?').count(), 1, "{text}");
}

#[test]
fn interleaved_runs_on_a_predicate_are_one_if_with_no_dead_values() {
    let text = fragment(
        "FSETP.GT.AND P0, PT, R0, RZ, PT; FMUL R6, R1, c[2][0]
        @P0 FMUL R4, R0, 2; @P0 TEXS.LZ RZ, R0, R4, R4, 0x1a4, 2D, R; FADD R3, R3, R6; @P0 FMUL R6, R1, 3
        TEXS.LZ RZ, R2, R2, R2, 0x1a5, 2D, R; FMUL R2, R2, R2; FADD R3, R3, R3; FMUL R3, R3, R3
        @P0 TEXS.LZ RZ, R1, R6, R6, 0x1a4, 2D, G",
    );
    assert_eq!(text.matches("if (").count(), 1, "{text}");
    assert_eq!(body(&text).matches("* c2_0").count(), 1, "{text}");
    expect(&text, &["in_attr0.y * 3.0"], &["?", "= 0.0"]);
}

#[test]
fn a_known_condition_is_not_tested_again() {
    let text = fragment(
        "ISETP.GT.AND P1, PT, R3, 2, PT; ISETP.NE.AND P0, PT, R2, RZ, P1; @!P0 BRA end
        TEXS.LZ RZ, R0, R0, R0, 0x1a4, 2D, R; ISETP.EQ.AND P2, PT, R2, RZ, PT; @P2 KIL
        SEL R1, R0, R1, P1
        end:",
    );
    assert_eq!(text.matches("if (").count(), 1, "{text}");
    expect(&text, &[], &["discard", "?", "=="]);
}

#[test]
fn halves_are_arithmetic_on_vectors() {
    let text = decompile(include_str!("../data/halves.frag.sass"), "--driver nvn");
    let product = "toHalf(toHalf(texture(tex0, in_uv0.xy).xy) * halves_uv0 + halves_uv0)";
    expect(body(&text), &["vec2 halves_uv0 = toHalf(in_uv0.zw);", product], &["Half2x16"]);
    expect(&text, &["`toHalf` rounds a whole expression"], &[]);
}

#[test]
fn halves_stay_vectors_through_choices_and_loops() {
    let text = fragment(
        "MOV R4, RZ; MOV R5, RZ; MOV R6, c[2][0]; FSETP.GT.AND P1, PT, R0, RZ, PT
        again: HFMA2 R4, R4, R4, R6; @P1 HMUL2 R4, R4, R4
        IADD R5, R5, 1; ISETP.LT.AND P0, PT, R5, 3, PT; @P0 BRA again
        HADD2.F32 R0, R4.H0_H0, -RZ.H0_H0; HADD2.F32 R1, R4.H1_H1, -RZ.H0_H0",
    );
    expect(
        body(&text),
        &["vec2 running", "unpackHalf2x16(c2_0)", "for ("],
        &[" packHalf", "uint "],
    );
}

#[test]
fn a_conversion_to_a_half_is_never_left_out() {
    let text = fragment(
        "FMUL R0, R0, R1; F2F.F16.F32 R0, R0; HADD2 R0, R0.H0_H0, R0.H0_H0; F2F.F32.F16 R0, R0",
    );
    expect(&text, &["toHalf(in_attr0.x * in_attr0.y)"], &["rounds a whole expression"]);
}

#[test]
fn inputs_and_outputs_of_integers_have_integer_types() {
    let code = "SHR.U32 R0, R0, 3; IADD R1, R1, R0; MOV R3, RZ";
    expect(&fragment(code), &["flat in uvec3 in_attr0;", "out uvec4 out_color0;"], &["BitsTo"]);
    // One float decides for its whole vector.
    expect(&fragment("I2F R0, R0; FADD R1, R1, R0"), &["flat in vec4", "floatBitsToInt"], &[]);

    let vertex = b".stage vertex\n.input a[0x80].x\n.output a[0x70].x\nALD R0, a[0x80]; I2F R0, R0; AST a[0x70], R0; EXIT";
    let env = br#"{"vertex_inputs": [{"location": 0, "type": "float"}]}"#;
    let scratch = Scratch::with(&[("a.sass", vertex), ("env.json", env)]);
    expect(
        &super::checked(&scratch, "a.sass", "--reflect a.json"),
        &["in int in_attr0;"],
        &["BitsTo"],
    );
    assert_eq!(scratch.json("a.json")["inputs"][0]["type"], "sint");
    // What the caller says stands, and a host binds what the reflection always had.
    super::check(&scratch, "decompile a.sass --env env.json", &["in float in_attr0;"], &[]);
    super::check(&scratch, "translate a.sass -t glsl --readable", &["in float in_attr0;"], &[]);
}

#[test]
fn division_and_remainder_by_constants_come_back() {
    let high = |multiplier: u32| format!("MOV32I R5, {multiplier:#x}; IMUL.U32.U32.HI R4, R0, R5");
    let signed = |multiplier: u32| format!("MOV32I R5, {multiplier:#x}; IMUL.HI R4, R0, R5");
    for (code, expected) in [
        (format!("{}; SHR.U32 R0, R4, 3", high(0xcccc_cccd)), "in_attr0.x / 10u"),
        (
            format!("{}; SHR.U32 R4, R4, 1; IMUL R4, R4, -3; IADD R0, R0, R4", high(0xaaaa_aaab)),
            "in_attr0.x % 3u",
        ),
        (
            format!(
                "{}; IADD R5, R0, -R4; SHR.U32 R5, R5, 1; IADD R4, R4, R5; SHR.U32 R0, R4, 2",
                high(0x2492_4925)
            ),
            "in_attr0.x / 7u",
        ),
        (
            format!("{}; SHR R4, R4, 1; SHR R5, R0, 31; IADD R0, R4, -R5", signed(0x6666_6667)),
            "in_attr0.x / 5",
        ),
        (
            format!(
                "{}; IADD R4, R4, R0; SHR R4, R4, 2; SHR.U32 R5, R4, 31; IADD R0, R4, R5",
                signed(0x9249_2493)
            ),
            "in_attr0.x / 7",
        ),
        (
            "SHR R4, R0, 31; SHR.U32 R4, R4, 29; IADD R4, R4, R0; SHR R0, R4, 3".into(),
            "in_attr0.x / 8",
        ),
        (
            "IADD R4, R0, 1; ISETP.GE.U32.AND P0, PT, R4, R0, PT; SEL R4, R4, -1, P0
            MOV32I R5, 0x6eb3e453; IMUL.U32.U32.HI R4, R4, R5; SHR.U32 R0, R4, 4"
                .into(),
            "in_attr0.x / 37u",
        ),
        (
            format!(
                "{}; SHR.U32 R4, R4, 1; IMUL R4, R4, 3; ISET.EQ.AND R0, R0, R4, PT",
                high(0xaaaa_aaab)
            ),
            "in_attr0.x % 3u == 0u",
        ),
        // GLSL's `%` is undefined for a negative operand.
        (
            format!(
                "{}; SHR.U32 R5, R0, 31; IADD R4, R4, R5; IMUL R4, R4, 3; IADD R0, R0, -R4",
                signed(0x5555_5556)
            ),
            "in_attr0.x - in_attr0.x / 3 * 3",
        ),
        // These are wrong for some large operands.
        (format!("{}; SHR.U32 R0, R4, 2", high(0x9249_2493)), "mul_high"),
        (format!("{}; SHR.U32 R0, R4, 3", high(0xcccc_cccc)), "mul_high"),
    ] {
        expect(body(&fragment(&code)), &[expected], &[]);
    }
}

#[test]
fn the_global_and_instance_numbers_come_back() {
    let ids = "S2R R0, SR_TID.X; S2R R1, SR_CTAID.X; S2R R2, SR_TID.Y; S2R R3, SR_CTAID.Y";
    let sum = |size: u32| {
        let code = format!(
            "{ids}; ISCADD R0, R1, R0, 3; IMUL R3, R3, {size}; IADD R2, R2, R3; LOP.XOR R0, R0, R2"
        );
        compute(&code, "{}")
    };
    expect(&sum(6), &["gl_GlobalInvocationID.x ^ gl_GlobalInvocationID.y"], &["gl_WorkGroupID"]);
    expect(&sum(5), &["gl_GlobalInvocationID.x", "gl_WorkGroupID.y"], &["gl_GlobalInvocationID.y"]);

    let vertex = ".stage vertex\n.input a[0x2f8]\n.output a[0x70].x\nALD R0, a[0x2f8]; I2F R0, R0; AST a[0x70], R0; EXIT";
    expect(&decompile(vertex, ""), &["float(gl_InstanceID)"], &["Base", "#extension"]);
}

#[test]
fn an_image_with_a_known_format_is_not_packed() {
    for (format, code, expected) in [
        ("rgba8", "BFE.U32 R0, R0, 0x808; I2F.F32.U32 R0, R0; FMUL32I R0, R0, 0.003921569", ").y;"),
        ("rg16i", "SHR R0, R0, 16", ").y;"),
        ("rgba8ui", "LOP.AND R0, R0, 0xff", ").x;"),
        ("rg16f", "F2F.F32.F16 R0, R0", ").x;"),
        ("r11f_g11f_b10f", "BFE.U32 R0, R0, 0xb0b; SHL R0, R0, 4; F2F.F32.F16 R0, R0", ").y;"),
        // A field across two components is none of them.
        ("rgba8ui", "BFE.U32 R0, R0, 0x804", "<< 8"),
    ] {
        let env = format!(
            r#"{{"images": [{{"cbuf": 0, "offset": 288, "dim": "2d", "format": "{format}"}}]}}"#
        );
        let text = compute(
            &format!("S2R R2, SR_TID.X; S2R R3, SR_TID.Y; SULD.D.2D.32.IGN R0, [R2], 0x48; {code}"),
            &env,
        );
        expect(body(&text), &["imageLoad(", expected], &["round", "Half"]);
    }
}

#[test]
fn a_test_at_the_end_of_a_counted_loop_moves_to_its_start() {
    let body = "again: I2F R6, R4; FFMA R0, R0, R6, R1; IADD R4, R4, 1";
    let twins = format!(
        "MOV32I R4, -1; MOV R5, RZ\n{body}; IADD R5, R5, 1; ISETP.GE.AND P0, PT, R5, 4, PT; @!P0 BRA again"
    );
    expect(&fragment(&twins), &["for (int i = -1; i < 3; i++) {"], &["break"]);
    let test = "ISETP.LT.AND P0, PT, R4, c[2][0], PT; @P0 BRA again";
    let guarded = format!(
        "MOV R4, RZ; ISETP.LT.AND P0, PT, RZ, c[2][0], PT; @!P0 BRA end\n{body}; {test}\nend:"
    );
    expect(&fragment(&guarded), &["for (int i = 0; i < c2_0; i++) {"], &["break"]);
    // This one runs once even if the bound is 0.
    expect(&fragment(&format!("MOV R4, RZ\n{body}; {test}")), &["while (true)"], &["for ("]);
}

#[test]
fn lanes_with_tests_of_their_own_are_one_choice() {
    let lane = |lane: u32| {
        format!(
            "FSETP.LT.AND P0, PT, R{lane}, 1, PT; FADD R4, -R{lane}, 1; SEL R{lane}, R4, RZ, P0\n"
        )
    };
    let expected = "mix(vec4(0.0), 1.0 - in_attr0, lessThan(in_attr0, vec4(1.0)))";
    expect(&fragment(&(0..4).map(lane).collect::<String>()), &[expected], &[]);
}

#[test]
fn a_matrix_of_constants_stays_one() {
    let lane = |lane: u32| {
        let [x, y, z] = [2, 5, 8].map(|first| first + lane);
        format!("FMUL R4, R5, {x}; FFMA R4, R6, {y}, R4; FFMA R{lane}, R7, {z}, R4\n")
    };
    let text = fragment(&format!(
        "MOV R5, R0; MOV R6, R1; MOV R7, R2\n{}",
        (0..3).map(lane).collect::<String>()
    ));
    expect(&text, &["mat3(2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0) * in_attr0.xyz"], &[]);
}

#[test]
fn a_store_of_packed_components_stores_the_components() {
    let env = r#"{"images": [{"cbuf": 0, "offset": 288, "dim": "2d", "format": "r8"}]}"#;
    let code = "S2R R2, SR_TID.X; S2R R3, SR_TID.Y; MOV R4, c[2][0]; FMUL.SAT R4, R4, R4
        FMUL R4, R4, 255; F2I.U32.F32 R4, R4; SUST.D.2D.U8.IGN [R2], R4, 0x48; MOV R0, RZ";
    expect(&compute(code, env), &["vec4(clamp(c2_0 * c2_0, 0.0, 1.0), "], &["255"]);
}

#[test]
fn two_variants_differ_only_where_their_code_does() {
    let scratch = Scratch::with(&[("a", include_bytes!("../data/variant.frag.dksh"))]);
    let [whole, variant] =
        ["", "--assume c2[0]=0"].map(|options| super::checked(&scratch, "a", options));
    let changed: Vec<_> = body(&variant).lines().filter(|line| !whole.contains(line)).collect();
    assert_eq!(changed, ["    vec3 dir_c2_20 = normalize(in_attr0 - c2_20);"], "{whole}{variant}");
    assert_eq!(body(&variant).lines().count(), 6, "{variant}");
}

#[test]
fn names_do_not_depend_on_which_registers_hold_the_values() {
    let [first, second] = [["R4", "R5"], ["R5", "R4"]].map(|[sum, product]| {
        fragment(&format!(
            "MOV {sum}, R0; MOV {product}, R0; MOV R6, RZ
            again: FADD {sum}, {sum}, R1; FMUL {product}, {product}, R1
            IADD R6, R6, 1; ISETP.LT.AND P0, PT, R6, 3, PT; @P0 BRA again; FMUL R0, {sum}, 2; FADD R1, {product}, 1"
        ))
    });
    assert_eq!(first, second);
    expect(&first, &["running_attr0", "running2_attr0"], &[]);
}

#[test]
fn a_variable_gives_way_to_a_given_name() {
    let names = br#"{"version": 1, "inputs": [{"number": 0, "name": "dir_c2_20"}]}"#;
    let scratch =
        Scratch::with(&[("a", include_bytes!("../data/variant.frag.dksh")), ("names.json", names)]);
    expect(
        &super::checked(&scratch, "a", "--names names.json"),
        &["vec3 dir2_c2_20 = normalize("],
        &[],
    );
}
