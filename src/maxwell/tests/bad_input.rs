//! Each fault in a program gets one error, with its address.

use super::*;
use crate::maxwell::assemble;
use crate::{Compiler, Shader, Stage};

use ErrorKind::{InvalidProgram, Unsupported};

fn refusal_of_code(code: &[u8]) -> Error {
    let shader = Shader::from_code(Stage::Vertex, code);
    Compiler::new().translate(&shader, &(), &Options::default()).unwrap_err()
}

#[test]
fn code_that_is_empty_or_cut_short() {
    let file = assemble("MOV R0, 1; MOV R1, 2; MOV R2, 3; MOV R3, 4; EXIT").unwrap();
    let code = Shader::parse(&file).unwrap().code;
    for length in 0..16 {
        assert_error(&refusal_of_code(&code[..length]), InvalidProgram, 0, "has no instructions");
    }
    for (length, end) in [(16, 0x10), (23, 0x10), (32, 0x28), (40, 0x28), (55, 0x30)] {
        let error = refusal_of_code(&code[..length]);
        assert_error(&error, InvalidProgram, end, "the code ends before");
    }
}

#[test]
fn an_unknown_instruction_is_an_error_only_where_it_can_run() {
    let unknown = ".word 0xffffffffffffffff";
    let error = refusal(&format!("NOP; NOP; NOP\n{unknown}\nEXIT"));
    assert_error(&error, InvalidProgram, 0x28, "unknown instruction 0xffffffffffffffff");
    check(&format!("BRA over\n{unknown}\nover: IADD R0, R0, 1"), &[([1], [2])]);
}

#[test]
fn a_branch_out_of_the_program() {
    for transfer in ["BRA 0x1008", "@P0 BRA 0x1008", "CAL 0x1008"] {
        let error = refusal(&format!("NOP; {transfer}; EXIT"));
        assert_error(&error, InvalidProgram, 0x10, "0x1008, which is outside the program");
    }
    assert_error(&refusal("SSY 0x1008; SYNC"), InvalidProgram, 0x10, "outside the program");
    assert_error(&refusal("BRA 0x14; EXIT; EXIT"), InvalidProgram, 8, "not on an instruction");
}

#[test]
fn a_pop_with_no_token() {
    for (push, pop) in
        [("NOP", "SYNC"), ("SSY end", "BRK"), ("PBK end", "CONT"), ("NOP", "LONGJMP")]
    {
        let error = refusal(&format!("{push}; {pop}; end: EXIT"));
        assert_error(&error, InvalidProgram, 0x10, &format!("`{pop}`: no token"));
    }
}

#[test]
fn recursion() {
    assert_error(&refusal("CAL f; EXIT; f: CAL f; RET"), Unsupported, 0x18, "recursive");
    let mutual = refusal("CAL f; EXIT; f: CAL g; RET; g: CAL f; RET");
    assert_error(&mutual, Unsupported, 0x30, "recursive");
}

#[test]
fn what_no_host_can_do_is_refused_by_name() {
    for (stage, instruction) in [
        ("compute", "JMP 0x18"),
        ("compute", "JCAL 0x18"),
        ("compute", "BPT.TRAP"),
        ("compute", "LEPC R0"),
        ("compute", "S2R R0, SR_PM0"),
        ("vertex", "S2R R0, SR_CTAID.X"),
        ("vertex", "EXIT CC.CSM_TA"),
        ("vertex", "ALD R0, a[0x40]"),
        ("vertex", "AST a[0x2fc], R0"),
        ("vertex", "ISBERD.PRIM R0, [R0]"),
        ("fragment", "IPA.PASS R0, a[0x2fc]"),
    ] {
        let error = refusal(&format!(".stage {stage}; NOP; {instruction}; EXIT"));
        assert_error(&error, Unsupported, 0x10, instruction);
    }
}

#[test]
fn an_instruction_in_the_wrong_stage() {
    for (stage, instruction) in [
        ("vertex", "KIL"),
        ("vertex", "IPA.PASS R0, a[0x80]"),
        ("vertex", "OUT.EMIT R0, RZ, RZ"),
        ("vertex", "AST.P a[0x20], R0"),
        ("fragment", "ALD R0, a[0x80]"),
        ("compute", "AST a[0x80], R0"),
    ] {
        let error = refusal(&format!(".stage {stage}; {instruction}; EXIT"));
        assert_error(&error, InvalidProgram, 8, &format!("no meaning in a {stage} shader"));
    }
}
