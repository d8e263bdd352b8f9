//! Where a program's bytes start and end, and what any translation of them promises.

use super::*;
use crate::container::Shader;
use crate::maxwell::{assemble, encode};
use crate::{Compiler, Features, Target};

const BRANCHING: &str = "MOV R0, c[2][0]; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA store
    IADD R0, R0, 5
    store: MOV R2, c[0][0x150]; MOV R3, c[0][0x154]; STG.E [R2], R0; EXIT";

/// The SPIR-V of a program whose code has been changed.
fn translate_changed(assembly: &str, change: impl FnOnce(&mut Vec<u8>)) -> Code {
    let file = assemble(assembly).unwrap();
    let shader = Shader::parse(&file).unwrap();
    let mut code = shader.code.to_vec();
    change(&mut code);
    let changed = Shader { code: &code, ..shader };
    Compiler::new().translate(&changed, &(), &Options::default()).unwrap().code
}

#[test]
fn scheduling_words_are_never_taken_for_instructions() {
    let exit = encode("EXIT", 8).unwrap().to_le_bytes();
    let disguised = translate_changed(BRANCHING, |code| {
        code.chunks_mut(32).for_each(|group| group[..8].copy_from_slice(&exit));
    });
    assert_eq!(disguised, translate_changed(BRANCHING, |_| {}));
}

#[test]
fn a_branch_to_a_scheduling_word_runs_the_instruction_after_it() {
    for padding in ["", "NOP;", "NOP; NOP;"] {
        check(
            &format!(".bundle_targets\nBRA add; {padding} MOV R0, RZ; add: IADD R0, R0, 1"),
            &[([1], [2])],
        );
    }
}

#[test]
fn a_dump_may_stop_at_its_exit_or_run_on_into_stale_bytes() {
    let expected = translate_changed(BRANCHING, |_| {});
    assert_eq!(
        translate_changed(BRANCHING, |code| code.truncate(address_of(7) as usize + 8)),
        expected
    );
    let stale = format!("{BRANCHING}; end: BRA end; .word 0xffffffffffffffff\nBRA 0x100000; SYNC");
    assert_eq!(translate_changed(&stale, |code| code.extend([0xee; 100])), expected);
}

#[test]
fn negation_is_found_in_every_form_of_a_comparison_and_a_sum_of_halves() {
    let (one, two) = (1f32.to_bits(), 2f32.to_bits());
    for b in ["R1", "c[1][0]", "2.0"] {
        let minus_b = if b == "2.0" { "-2.0".to_owned() } else { format!("-{b}") };
        let body = format!(
            ".constants 2.0
            FSETP.LT.AND P0, PT, -R0, {b}, PT; FSETP.LT.AND P1, PT, R0, {minus_b}, PT
            FSETP.LT.AND P2, PT, -R0, {minus_b}, PT; P2R R0, PR, RZ, 7"
        );
        check(
            &body,
            &[
                ([one, two], [0b001]),
                ([(-3f32).to_bits(), two], [0b010]),
                ([3f32.to_bits(), two], [0b101]),
            ],
        );
    }
    // Halves of 1 and of 2. A constant operand is one float, for both.
    for (b, minus_b) in [("R1", "-R1"), ("c[1][0]", "-c[1][0]"), ("2.0, 2.0", "-2.0, -2.0")] {
        let body =
            format!(".constants 2.0\nHADD2 R2, -R0, {b}; HADD2 R1, R0, {minus_b}; MOV R0, R2");
        check(&body, &[([0x3c00_3c00, 0x4000_4000], [0x3c00_3c00, 0xbc00_bc00])]);
    }
}

#[test]
fn instructions_that_only_other_compilers_use_are_lifted() {
    check("IMUL R0, R0, R1; MUFU.SQRT R1, R2", &[([6, 7, 9f32.to_bits()], [42, 3f32.to_bits()])]);
}

#[test]
fn only_what_a_program_uses_is_declared() {
    let idle = "DADD R4, R4, c[3][0]; LDC R6, c[4][R0]; VOTE.ANY R7, P1, PT; I2F.F32.S16 R8, R0";
    let reflection =
        Kernel::assembly(&format!("{idle}; {BRANCHING}")).translate().unwrap().reflection;
    let resources: Vec<_> = (reflection.resources.iter())
        .map(|resource| (resource.cbuf, resource.offset, resource.used_bytes.clone()))
        .collect();
    assert_eq!(resources, [(2, 0, Some(0..4)), (0, 0x150, None)]);
    assert_eq!(reflection.features - Features::FLOAT_CONTROLS, Features::empty());
}

#[test]
fn a_compiler_remembers_nothing_of_earlier_programs_or_errors() {
    let others = [
        ".stage fragment; .output color1.xy\nCAL f; EXIT; f: IPA.PASS R0, a[0x80]; TEXS RZ, R0, R0, R1, 8, 2D, R; RET",
        "MOV R0, c[2][0]; again: IADD R0.CC, R0, -1; SSY next; next: BRA CC.NE, inner; EXIT; inner: S2R R1, SR_PM0; BRA again",
    ];
    for target in [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl, Target::Ir] {
        let translate = |compiler: &mut Compiler, assembly: &str| {
            let file = assemble(assembly).unwrap();
            compiler.translate(&Shader::parse(&file).unwrap(), &(), &Options::new(target))
        };
        let mut warm = Compiler::new();
        for (other, succeeds) in others.into_iter().zip([true, false]) {
            assert_eq!(translate(&mut warm, other).is_ok(), succeeds, "{target:?}: {other}");
            assert_eq!(translate(&mut warm, BRANCHING), translate(&mut Compiler::new(), BRANCHING));
        }
    }
}
