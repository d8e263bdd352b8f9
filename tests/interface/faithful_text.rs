//! Decompiled text means what the binary does, or says what it lost.

use crate::command::Scratch;

const STORE_R0: &str = "MOV R4, c[0][0x140]; MOV R5, c[0][0x144]; STG.E [R4], R0; EXIT";
const FRAGMENT: &str = ".stage fragment\n.input a[0x80].xyz linear\n.output color0.xyzw
    IPA.PASS R4, a[0x80]; IPA.PASS R5, a[0x84]; IPA.PASS R6, a[0x88]";
const IR: &str = "sasslift-ir 1
interface stage=compute workgroup_size=1,1,1
resource 1 kind=storage_buffer offset=0x140";

/// Decompiles the `parts` of a program with these arguments after the file's name.
#[track_caller]
fn check(parts: &[&str], arguments: &str, present: &[&str], absent: &[&str]) {
    let name = if parts[0] == IR { "a.ir" } else { "a.sass" };
    let names = br#"{"version": 1, "inputs": [{"number": 0, "name": "gl"}], "outputs": [{"number": 0, "name": "gl"}]}"#;
    let scratch = Scratch::with(&[(name, parts.join("\n").as_bytes()), ("gl.json", names)]);
    let text =
        String::from_utf8(scratch.succeed(format!("decompile {name} {arguments}").trim())).unwrap();
    present.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in\n{text}"));
    absent.iter().for_each(|part| assert!(!text.contains(part), "`{part}` in\n{text}"));
}

#[test]
fn an_index_keeps_its_shifts_and_masks() {
    for (index, expected) in [
        ("SHR.U32 R0, R0, 1; SHL R0, R0, 5", "c2_0[c3_0 >> 1u].at_0"),
        ("LOP.AND R0, R0, 0xffff; SHL R0, R0, 4", "c2_0[c3_0 & 0xffff];"),
        ("SHL R0, R0, 28; SHR.U32 R0, R0, 24", "c3_0 << 28u"),
    ] {
        check(&["MOV R0, c[3][0]", index, "LDC R0, c[2][R0]", STORE_R0], "", &[expected], &[]);
    }
}

#[test]
fn a_mask_that_drops_only_zeros_does_not_hide_a_struct() {
    let code = "MOV R8, c[3][0]; IMUL R8, R8, 48; LOP32I.AND R8, R8, 0xfffffff0
        LDC.64 R0, c[2][R8+32]; LDC R2, c[2][R8+40]; MOV R3, RZ; EXIT";
    check(&[FRAGMENT, code], "", &["vec4(c2_20[c3_0].at_0, 0.0)"], &[]);
}

#[test]
fn a_matrix_takes_in_no_row_that_the_binary_leaves_unread() {
    let lane = |lane: u32| {
        let [x, y, w] = [0, 16, 48].map(|row| row + 4 * lane);
        format!(
            "FMUL R{lane}, R4, c[2][{x}]; FFMA R{lane}, R5, c[2][{y}], R{lane}; FADD R{lane}, R{lane}, c[2][{w}]"
        )
    };
    let code = [0, 1, 2, 3].map(lane).join("\n");
    check(
        &[FRAGMENT, &code, "EXIT"],
        "",
        &["= in_attr0.x * c2_0 + in_attr0.y * c2_10 + c2_30;"],
        &["mat4", "c2_20"],
    );
}

#[test]
fn an_empty_arm_can_give_a_mask() {
    let store = "store[space=storage resource=1] 1, _, 7";
    for (arms, operands, test) in [
        (format!("{store}\nelse"), "constant_word[3:8], %mask", "if (c3_4 != 0)"),
        (format!("else\n{store}"), "%mask, constant_word[3:8]", "if (c3_4 == 0)"),
    ] {
        let code = format!(
            "function
            %b = ine constant_word[3:0], 0
            %mask: word = select %b, -1, 0
            %c = ine constant_word[3:4], 0
            if %c\n{arms}\nend
            %x = phi {operands}
            %y = phi 13, 12
            store[space=storage resource=1] %y, _, %x
            return\nend"
        );
        check(&[IR, &code], "", &["c3_0 != 0 ? -1 : 0;", test], &[]);
    }
}

#[test]
fn nested_branches_keep_a_choice_on_either_condition() {
    let by_outer = "= 22;\n    if (c3_0 != 0) {\n        pick1 = 21;";
    let by_inner = "? 21 : 22;\n    if (c3_0 != 0) {\n        pick_c3_4 = 22;";
    for (chooser, expected) in [("%a", by_outer), ("%b", by_inner)] {
        let code = format!(
            "function
            %a = ine constant_word[3:0], 0
            %b = ine constant_word[3:4], 0
            %kept: word = select {chooser}, 21, 22
            if %a\nif %b
            store[space=storage resource=1] 1, _, 7
            end
            %inner = phi 5, %kept
            end
            %outer = phi %inner, %kept
            store[space=storage resource=1] 0, _, %outer
            return\nend"
        );
        check(&[IR, &code], "", &[expected], &[]);
    }
}

#[test]
fn what_is_no_vector_is_repeated_for_each_lane() {
    let call = "MOV R0, c[2][0]; CAL f; MOV R1, R0; MOV R2, R0; MOV32I R3, 0x3f800000; EXIT
        f: FMUL R0, R0, R0; RET";
    check(
        &[FRAGMENT, call],
        "--no-inline",
        &["vec4(results1_0, results1_0, results1_0, 1.0)"],
        &[],
    );
    let element =
        ".stage tessellation_evaluation\n.tessellation quads equal clockwise\n.output a[0x70].xyzw
        ALD.P R0, a[0x4]; MOV R1, R0; MOV R2, RZ; MOV R3, RZ; AST.128 a[0x70], R0; EXIT";
    check(&[element], "", &["vec4(gl_TessLevelOuter[1], gl_TessLevelOuter[1], 0.0, 0.0)"], &[]);
}

#[test]
fn a_comparison_that_holds_for_nan_still_does() {
    let code = "FSETP.GEU.AND P0, PT, R4, R5, PT; @P0 KIL; EXIT";
    check(&[FRAGMENT, code], "", &["if (!(in_attr0.x < in_attr0.y))"], &[]);
}

#[test]
fn two_readings_of_the_clock_keep_their_order() {
    let code = "CS2R R1, SR_CLOCKLO; CS2R R2, SR_CLOCKLO; IADD R0, R2, -R1";
    check(&[code, STORE_R0], "", &["value2 - value1"], &[]);
}

#[test]
fn no_name_is_reserved_once_it_is_numbered() {
    check(&[FRAGMENT, "MOV R0, R4; EXIT"], "--names gl.json", &[" _gl;", " _gl_2;"], &[" gl_2"]);
}

#[test]
fn the_compilers_tables_are_written_out() {
    let read = "MOV R0, c[3][0]; LOP.AND R0, R0, 1; SHL R0, R0, 4; LDC R0, c[1][R0]";
    for (words, table) in [
        (
            "0.25 0 0 0 -2.0 0 0 0 9.0",
            "vec4 c1[2] = vec4[](\n    vec4(0.25, 0.0, 0.0, 0.0),\n    vec4(-2.0, 0.0, 0.0, 0.0)\n);",
        ),
        (
            "3 0 0 0 4 0 0 0",
            "uvec4 c1[2] = uvec4[](\n    uvec4(3u, 0u, 0u, 0u),\n    uvec4(4u, 0u, 0u, 0u)\n);",
        ),
    ] {
        let present = [&format!("const {table}"), "c1[c3_0 & 1].x"];
        check(&[&format!(".constants {words}"), read, STORE_R0], "", &present, &["Constants1"]);
    }
}

#[test]
fn an_array_of_textures_has_one_element_for_each_binding() {
    let code = "MOV R9, c[3][0]; IMNMX.U32 R9, R9, 3, PT; SHL R9, R9, 3; LDC R8, c[2][R9+0x30]
        TEX.B R0, R4, R8, 0x0, 2D, 0xf; EXIT";
    let present = ["(binding = 2) uniform sampler2D tex2[4];", "tex2[min(c3_0, 3u)]"];
    check(&[FRAGMENT, code], "--driver nvn", &present, &[]);
}

#[test]
fn textures_and_samplers_that_were_bound_apart_still_are() {
    let code =
        "MOV R8, c[2][0x170]; LOP.OR R9, R8, c[2][0x570]; MOV R10, c[2][0x578]; LOP.OR R10, R10, R8
        TEX.B R0, R4, R9, 0x0, 2D, 0x3; TEX.B R2, R4, R10, 0x0, 2D, 0x3; EXIT";
    let present = [
        "(binding = 1) uniform texture2D texture1;",
        "(binding = 1) uniform sampler sampler1;",
        "(binding = 2) uniform sampler sampler2;",
        "vec4(texture(sampler2D(texture1, sampler1), in_uv0).xy, texture(sampler2D(texture1, sampler2), in_uv0).xy)",
    ];
    check(&[FRAGMENT, code], "--driver nvn", &present, &["uniform sampler2D", "texture1_2"]);
}

#[test]
fn a_handle_from_memory_is_a_bindless_texture() {
    let code = "LDC.64 R10, c[0][0x510]; LDG.E R10, [R10]; FSETP.GT.AND P0, PT, R6, RZ, PT
        SEL R8, R10, c[2][0x20], P0; TEX.B R0, R4, R8, 0x0, 2D, 0xf; EXIT";
    let present =
        ["texture(tex0, ", "texture(sampler2D(uvec2(", "storage0.data[0]", "in_uv0.z > 0.0"];
    check(&[FRAGMENT, code], "--driver nvn", &present, &["ignored"]);
}

#[test]
fn the_drivers_words_are_built_ins() {
    let length =
        |size: &str| format!("MOV R1, c[0][{size}]; IMNMX R1, R1, RZ, !PT; SHR.U32 R1, R1, 2");
    check(
        &[&length("0x158"), "IADD R0, R1, c[0][0x10]", STORE_R0],
        "",
        &["gl_NumWorkGroups.y", "storage1.data.length()"],
        &["uniform", "max"],
    );
    let store = "IADD R0, R1, c[0][0x208]; LDC.64 R4, c[0][0x310]; STG.E [R4], R0; EXIT";
    check(
        &[&length("0x318"), store],
        "--driver nvn",
        &["gl_NumWorkGroups.z", "storage0.data.length()"],
        &["uniform"],
    );
    for (driver, word) in [("deko3d", "0x8"), ("nvn", "0x648")] {
        let code = format!(
            ".stage vertex\n.output a[0x70].x\nI2F R0, c[0][{word}]; AST a[0x70], R0; EXIT"
        );
        check(&[&code], &format!("--driver {driver}"), &["float(gl_DrawIDARB)"], &["uniform"]);
    }
}

#[test]
fn a_resource_with_no_binding_says_where_it_is() {
    let code = "MOV R8, c[5][0x10]; TEX.B R0, R4, R8, 0x0, 2D, 0x7; MOV R3, c[0][0x830]; EXIT";
    let present = ["#pragma sasslift at c0\nlayout", "#pragma sasslift at c5[0x10]\nlayout"];
    check(&[FRAGMENT, code], "", &present, &[]);
}

#[test]
fn a_patch_has_the_sources_locations_or_a_pragma() {
    let stage = ".stage tessellation_evaluation\n.tessellation triangles equal clockwise\n.output a[0x70].x";
    let read = |address: &str| format!("ALD.P R0, a[{address}]; AST a[0x70], R0; EXIT");
    check(&[stage, &read("0x30")], "", &["(location = 1) patch in"], &["#pragma"]);
    check(&[stage, &read("0x18")], "", &["#pragma sasslift at a[0x18]"], &[]);
}

#[test]
fn warps_use_the_extensions_that_the_guests_compilers_have() {
    let code = ".workgroup_size 32\nS2R R2, SR_LANEID; ISETP.LT.AND P0, PT, R2, c[2][0], PT
        VOTE.ANY R3, P1, P0; SHFL.IDX PT, R0, R3, R2, 0x1f; @P1 IADD R0, R0, 1";
    let present =
        ["GL_ARB_shader_ballot", "ballotARB(", "readInvocationARB(", "gl_SubGroupInvocationARB"];
    check(&[code, STORE_R0], "", &present, &["KHR", "subgroupB", "gl_Subgroup"]);
}

#[test]
fn what_is_lost_is_said_in_the_text_and_nothing_else_is() {
    check(&["MOV R0, c[2][0]", STORE_R0], "", &[], &["//"]);
    for (code, comment) in [
        ("FMUL R0, R0, R0", "// Floats match within rounding. NaN"),
        ("FSET.BF.GE.AND R0, R0, c[2][4], PT", "// Floats match within rounding. NaN"),
        (
            "ISCADD R2.CC, R0, c[0][0x150], 2; IADD.X R3, RZ, c[0][0x154]; LDG.E R0, [R2]",
            "wrap at 32 bits",
        ),
        ("F2I.TRUNC R0, R0", "// The binary saturates a conversion"),
        ("LDC R0, c[3][R0]", "// The binary reads 0 outside a constant buffer"),
        (
            "STS [0], R0; LDS R0, [R0]",
            "// Warning: at 0x0010: the program declares no shared memory",
        ),
    ] {
        check(&["MOV R0, c[2][0]", code, STORE_R0], "", &[comment], &[]);
    }
    let code =
        "FSETP.GT.AND P0, PT, R6, RZ, PT; @P0 KIL; TEXS R2, R0, R4, R5, 0x1a4, 2D, RGBA; EXIT";
    let present = [
        "goes on as a helper",
        "// Guessed, since the binary does not say: ",
        "// Only the output `0` is kept.",
        "// c2[0x4] is assumed to hold 0x1.",
    ];
    check(&[FRAGMENT, code], "--only 0 --assume c2[4]=1", &present, &[]);
}
