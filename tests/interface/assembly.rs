use sasslift::maxwell::{Listing, assemble, decode, disassemble, encode, instructions};
use sasslift::{ErrorKind, Stage};

use crate::command::Scratch;
use crate::{COMPUTE, EVALUATION, FRAGMENT, SWITCH, VERTEX, shader};

const SWITCH_SOURCE: &str = include_str!("data/switch.comp.sass");

fn words(file: &[u8]) -> Vec<u64> {
    instructions(shader(file).code).map(|instruction| instruction.word).collect()
}

fn exact_listing(file: &[u8]) -> String {
    let mut listing = Listing::default();
    (listing.scheduling, listing.addresses, listing.words) = (true, true, true);
    disassemble(&shader(file), &listing)
}

#[track_caller]
fn assert_survives(file: &[u8]) -> String {
    let text = exact_listing(file);
    assert_eq!(shader(&assemble(&text).unwrap()), shader(file), "{text}");
    text
}

/// The words are from uam, nxas and envydis, by way of the conformance suite.
#[test]
fn text_and_words_agree_with_other_tools() {
    for (word, text) in [
        (0x5caa_0580_03c7_0aa4, "F2F.F32.F32.TRUNC R164, |R60|"),
        (0x3859_107f_c007_0804, "FADD.FTZ R4, -R8, QNAN"),
        (0x32a4_02c0_4007_0406, "FFMA.FTZ.SAT R6, R4, 3.0, R5"),
        (0x4c18_8100_0507_0014, "ISCADD R20.CC, R0, c[0x0][0x140], 0x2"),
        (0x3910_007f_fff7_0505, "IADD R5, R5, -0x1"),
        (0x3840_3000_0017_08ff, "LOP.AND.NZ P0, RZ, R8, 0x1"),
        (0x5b6d_0380_0ff7_050f, "ISETP.GE.AND P1, PT, R5, RZ, PT"),
        (0x2067_4e30_1c67_c4dc, "VADD.SD.S8.S8.ACC R220, R196.B3, R198.B1, R156"),
        (0xeef1_0000_02a7_5c94, "ATOM.E.CAS R148, [R92], R42, R43"),
        (0xef94_0010_0007_0101, "LDC R1, c[0x1][R1]"),
        (0xf0a8_1d8a_0007_0000, "BAR.RED.AND 0x0, !P3"),
        (0xf0c8_0000_0217_0000, "S2R R0, SR_TID.X"),
        (0xdf48_0304_8047_0804, "TXQ R4, R8, TEX_HEADER_DIMENSION, 0x30, 0x9"),
        (0xeb08_0486_0037_0804, "SULD.P.2D.RG.IGN R4, [R8], 0x48"),
        (0xe063_2195_38d3_ff62, "@P3 IPA.OFFSET R98, a[0x153], R141, R67, P6"),
    ] {
        assert_eq!(decode(word).unwrap().display(8).to_string(), text);
        assert_eq!(encode(text, 8), Ok(word));
    }
}

#[test]
fn labels_and_tables_give_the_words_of_another_assembler() {
    let file = assemble(SWITCH_SOURCE).unwrap();
    assert_eq!(words(&file), words(SWITCH));
    assert_eq!(shader(&file).constants, shader(SWITCH).constants);
    assert_eq!(shader(&file).workgroup_size, shader(SWITCH).workgroup_size);
}

#[test]
fn layout_and_letter_case_do_not_matter() {
    let expected = assemble(SWITCH_SOURCE).unwrap();
    for text in [
        SWITCH_SOURCE.replace('\n', "\r\n"),
        SWITCH_SOURCE.replace('\n', "\n\n \t\n"),
        SWITCH_SOURCE.replace(' ', "\t"),
        SWITCH_SOURCE.replace(", ", " /* ; */ ,").replace(';', ""),
        SWITCH_SOURCE.replace("//", "#").replace(":\n", ": "),
        SWITCH_SOURCE.to_lowercase(),
        SWITCH_SOURCE.to_uppercase(),
        format!("\u{feff}{}", SWITCH_SOURCE.trim_end()),
    ] {
        assert_eq!(assemble(&text).as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!(encode("FADD.SAT.FTZ R0, R1, 1", 8), encode("FADD.FTZ.RN.SAT R0, R1, 1.0", 8));
}

#[test]
fn binaries_survive_their_listings() {
    for file in [VERTEX, FRAGMENT, EVALUATION, COMPUTE, SWITCH] {
        assert_survives(file);
    }
}

#[test]
fn any_header_and_code_survive_their_listing() {
    let mut state = 1_u32;
    for file in [VERTEX, FRAGMENT, EVALUATION].repeat(10) {
        let mut file = file.to_vec();
        // From after the header's stage and version, and on into the code.
        for byte in &mut file[0x132..0x200] {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *byte = (state >> 24) as u8;
        }
        assert_survives(&file);
    }
}

#[test]
fn directives_describe_every_stage() {
    for (stage, directives) in [
        (Stage::Vertex, ".stage vertex\n.local_memory 16\n.input a[0x80].xz\n.output a[0x70].xyzw"),
        (Stage::TessellationControl, ".stage tessellation_control\n.header invocations 3"),
        (
            Stage::TessellationEvaluation,
            ".stage tessellation_evaluation\n.tessellation quads fractional_odd clockwise",
        ),
        (
            Stage::Geometry,
            ".stage geometry\n.output_topology line_strip\n.header max_output_vertices 4",
        ),
        (
            Stage::Fragment,
            ".stage fragment\n.per_sample_shading\n.input a[0x90].y flat\n.output color2.xw\n.output depth",
        ),
        (Stage::Compute, ".stage compute\n.workgroup_size 4 2 1\n.shared_memory 64\n.barriers 1"),
    ] {
        let file = assemble(&format!("{directives}\nEXIT")).unwrap();
        assert_eq!(shader(&file).stage, stage);
        assert!(assert_survives(&file).starts_with(&format!(".version 1\n{directives}\n\n")));
    }
}

#[test]
fn constants_padding_and_two_part_vertex_shaders_survive() {
    let file = assemble(
        ".stage vertex; .output a[0x70].xyzw; end: BRA end
         .vertex_part_b
         .stage vertex; .zeros 1024; NOP; end: BRA end
         .constants 1, -1, 1.0; .constant_bytes 7",
    )
    .unwrap();
    assert_eq!(shader(&file).constants, [1, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0x80, 0x3f, 7]);
    assert_eq!(shader(&file).vertex_part_a.unwrap().header.outputs().iter().count(), 4);
    assert_survives(&file);
}

#[test]
fn the_example_in_the_manual_assembles() {
    let example = include_str!("../../docs/assembly.md").split("```").nth(3).unwrap();
    assert_eq!(shader(&assemble(example).unwrap()).stage, Stage::Fragment);
}

#[test]
fn scheduling_is_chosen_unless_it_is_given() {
    let file = assemble("NOP; NOP {stall=2 wait=0x21}; NOP {stray=1}").unwrap();
    let found: Vec<_> =
        instructions(shader(&file).code).take(3).map(|one| one.scheduling).collect();
    assert_eq!(found, [0x7e1, 0x10fe2, 0x7e1]);
}

const EDITED: &str = include_str!("data/edited.frag.sass");

#[test]
fn a_line_added_by_hand_waits_for_the_barrier_that_it_needs() {
    let text = exact_listing(&assemble(EDITED).unwrap());
    let line = |start| text.lines().find(|line| line.contains(start)).unwrap();
    assert!(line("FMUL").ends_with(" wait=8};"), "{text}");
    assert!(line("TEXS").ends_with("{stall=2 write=3 wait=4};"), "{text}");
}

#[test]
fn asm_and_check_refuse_what_the_header_does_not_declare() {
    let scratch = Scratch::with(&[("a.sass", EDITED.as_bytes())]);
    for command in ["asm a.sass -o a.dksh", "check a.sass"] {
        let message = scratch.fail(command, "line 10");
        for cause in
            ["R40 is beyond the 8", "a[0xc0] is not a declared input", "c[0x1][0x40] is beyond"]
        {
            assert!(message.contains(cause), "{message}");
        }
    }
    assert_eq!(scratch.list("."), ["a.sass"]);
}

#[test]
fn asm_writes_the_sections_of_nvn_with_the_bindings_of_the_text() {
    let scratch = Scratch::with(&[("a.sass", include_bytes!("data/nvn-program.frag.sass"))]);
    scratch.succeed("asm a.sass --driver nvn -o a_bytecode.bin");
    assert_eq!(scratch.list("."), ["a.sass", "a_bytecode.bin", "a_control.bin"]);
    scratch.succeed("check a_bytecode.bin");
    scratch.succeed("translate a_bytecode.bin -o a.spv --reflect a.json");
    let reflection = scratch.json("a.json");
    let resources = reflection["resources"].as_array().unwrap().iter();
    let mut found: Vec<_> =
        resources.map(|it| (it["cbuf"].as_u64(), it["offset"].as_u64())).collect();
    found.sort();
    assert_eq!(found, [(Some(2), Some(0x20)), (Some(3), Some(0))]);
}

#[test]
fn check_gives_both_addresses_and_asm_mends_the_stall() {
    let text = "FADD R0, R1, R2 {stall=2}\nFMUL R0, R0, R0 {stall=1}\nEXIT {stall=15}";
    let binary = assemble(&format!(".unchecked\n{text}")).unwrap();
    let scratch =
        Scratch::with(&[("a.sass", text.as_bytes()), ("a.dksh", &binary), ("b.dksh", FRAGMENT)]);
    scratch.succeed("check b.dksh");
    let cause = "at 0x0010: R0 is read 4 cycles too soon after its write at 0x0008";
    scratch.fail("check a.dksh", &format!("error: a.dksh: {cause}"));
    scratch.fail("check a.sass", &format!("line 2, {cause}"));

    let output = scratch.command("check --json a.dksh").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let found = ["kind", "severity", "address", "earlier"].map(|key| &report["findings"][0][key]);
    assert_eq!(serde_json::json!(found), serde_json::json!(["early_read", "error", 16, 8]));

    scratch.succeed("asm a.sass -o mended.dksh");
    scratch.succeed("check mended.dksh");
}

#[test]
fn errors_point_at_their_cause() {
    for (text, column, expected) in [
        ("FMLU R0, R1, R2", 1, "unknown instruction `FMLU`; did you mean `FMUL`?"),
        ("FADD.FZT R0, R1, R2", 6, "unknown modifier `FZT`; did you mean `FTZ`?"),
        ("FADD.FTZ.FTZ R0, R1, R2", 10, "`FTZ` does not go with the rest of the instruction"),
        ("LOP R0, R1, R2", 5, "a modifier is missing: one of .AND, .OR, .XOR, .PASS_B"),
        ("FADD R0, R1", 12, "expected `,`"),
        ("FADD R0, R1, P0", 14, "expected a register or a constant or a float"),
        ("FADD R0, R255, R2", 10, "expected a register"),
        ("FADD R0, R1, R2, R3", 16, "expected the end of the statement"),
        ("FADD R0, R1, 0.1", 14, "its bits 0xccd are too low to be encoded here"),
        ("FADD32I R0, R1, 1e39", 17, "this float cannot be encoded here"),
        ("FMUL R0, -R1, R2", 10, "this operand cannot be negated"),
        ("IADD R0, R1, 0x80000", 14, "it does not fit 20 bits with a sign"),
        ("IADD R0, -R1, -R2", 15, "this contradicts the rest of the instruction"),
        ("FFMA32I R0, R1, 1, R2", 20, "this contradicts the rest of the instruction"),
        ("MOV R0, c[0][2]", 14, "its bits 0x2 are too low to be encoded here"),
        ("S2R R0, SR_TID.W", 9, "did you mean `SR_TID.X`?"),
        ("ATOM.CAS R0, [R2], R4, R6", 24, "this must be R5"),
        ("@P0 SSY 8", 5, "SSY takes no guard"),
        ("again: BRA agian", 12, "no label `agian`; did you mean `again`?"),
        ("a: A: EXIT", 4, "the label `A` is defined twice"),
        ("EXIT {stall=16}", 13, "the number must be from 0 to 15"),
        ("EXIT {stray=1}", 7, "are unused"),
        ("EXIT /* never", 6, "this comment never ends"),
        ("EXIT; .version 2", 8, "this sasslift reads assembly up to version 1"),
        ("EXIT; .stage fragmnet", 14, "unknown stage `fragmnet`; did you mean `fragment`?"),
        ("EXIT; .registers 4; .stage vertex", 22, "`.stage` must come before other directives"),
        ("EXIT; .input a[0x80]", 8, "a compute program has no header"),
        ("EXIT; .stage vertex; .barriers 1", 23, "only a compute program has `.barriers`"),
        ("EXIT; .stage vertex; .output a[0x3c0]", 30, "the header has no output at 0x3c0"),
        ("// nothing", 1, "the program has no instructions"),
    ] {
        let error = assemble(text).unwrap_err();
        let first = error.message().lines().next().unwrap();
        let is_right =
            first.starts_with(&format!("line 1, column {column}: ")) && first.contains(expected);
        assert!(is_right && error.kind() == ErrorKind::Syntax, "{text}: {error}");
    }
}

#[test]
fn asm_reports_every_error_and_writes_nothing() {
    let scratch = Scratch::with(&[("a.sass", b"MOV R0\nEXIT\n\tEXTI\n")]);
    let message = scratch.fail("asm a.sass -o a.dksh", "a.sass: line 1, column 7");
    assert!(message.contains("line 3, column 2: unknown instruction `EXTI`"), "{message}");
    assert_eq!(scratch.list("."), ["a.sass"]);
}

#[test]
fn disasm_then_asm_gives_the_program_back() {
    let scratch = Scratch::with(&[("a.dksh", FRAGMENT)]);
    scratch.succeed("disasm a.dksh --scheduling --addresses -o a.sass");
    scratch.succeed("asm a.sass -o b.dksh");
    assert_eq!(shader(&scratch.read("b.dksh")), shader(FRAGMENT));
    assert!(!scratch.succeed("disasm a.dksh").contains(&0x1b));
    assert!(scratch.succeed("disasm a.dksh --color always").contains(&0x1b));
}

#[test]
fn disasm_prints_a_line_for_each_word() {
    let scratch = Scratch::with(&[("bad.txt", b"0\nEXIT\n")]);
    let input = b"# words\r\n0xe30000000007000f\r\n\r\nFFFFFFFFFFFFFFFF\tnote\r\ne30000000007010f";
    let output = String::from_utf8(scratch.feed("disasm --words", input).stdout).unwrap();
    assert_eq!(output, "EXIT;\n.word 0xffffffffffffffff;\nEXIT {stray=0x100};\n");
    scratch.fail("disasm --words bad.txt", "line 2: `EXIT` is not a hexadecimal word");
}
