//! BRX, and the shapes of code that lead to it.

use super::*;
use crate::ResourceKind;

const CASES: &str = "zero: MOV R0, 10; BRK
    one: MOV R0, 11
    two: IADD R0, R0, 100; BRK
    done:";

fn lookup(index: &str, last: u32, table: u32) -> String {
    format!("IMNMX.U32 R14, {index}, {last}, PT; SHL R14, R14, 2; LDC R14, c[1][R14+{table}]")
}

#[test]
fn a_table_becomes_a_switch_that_needs_no_constant_buffer() {
    let body =
        format!(".table zero one two zero\nPBK done; {}; BRX R14; {CASES}", lookup("R0", 3, 0));
    check(&body, &[([0], [10]), ([1], [111]), ([2], [102]), ([3], [10]), ([u32::MAX], [10])]);
    let kernel = Kernel::rows(&body, &[[0]]);
    assert_eq!(count(&kernel, Instruction::Switch), 1);
    let resources = kernel.translate().unwrap().reflection.resources;
    assert!(resources.iter().all(|resource| resource.kind == ResourceKind::StorageBuffer));
}

#[test]
fn a_mask_may_bound_the_index() {
    let body = format!(
        ".table two zero\nPBK done; LOP.AND R14, R0, 1; SHL R5, R14, 2; LDC R6, c[1][R5]; BRX R6; {CASES}"
    );
    check(&body, &[([6], [106]), ([7], [10])]);
}

#[test]
fn nested_switches_have_their_own_tables() {
    let (outer, inner) = (lookup("R0", 1, 8), lookup("R1", 1, 0));
    let body = format!(
        ".table inner0 inner1\n.table nested plain
        PBK done; {outer}; BRX R14
        nested: PBK joined; {inner}; BRX R14
        inner1: MOV R0, 2; BRK
        plain: MOV R0, 3; BRK
        inner0: MOV R0, 1; BRK
        joined: IADD R0, R0, 0x10; BRK
        done:"
    );
    check(&body, &[([0, 0], [0x11]), ([0, 9], [0x12]), ([1, 0], [3])]);
}

#[test]
fn the_load_may_be_scheduled_far_ahead_or_above_a_branch() {
    let start = format!(
        ".table zero one two zero\nPBK done; ISETP.NE.AND P0, PT, R1, RZ, PT; {}",
        lookup("R0", 3, 0)
    );
    let far = format!("{}@P0 BRK; BRX R14", "IADD R2, R2, 1;".repeat(100));
    for jump in ["@P0 BRK; BRX R14", "@!P0 BRX R14; BRK", &far] {
        let cases =
            [([1, 1], [1]), ([0, 0], [10]), ([1, 0], [111]), ([2, 0], [102]), ([3, 0], [10])];
        check(&format!("{start}; {jump}; {CASES}"), &cases);
    }
}

#[test]
fn a_table_that_cannot_be_found_or_read_is_an_error() {
    let unbounded = refusal("SHL R14, R0, 2; LDC R14, c[1][R14]; BRX R14");
    assert_error(&unbounded, ErrorKind::Unsupported, 0x18, "the jump table cannot be found");

    let short = refusal(&format!(".table end\n{}; BRX R14; end: EXIT", lookup("R0", 1, 0x400)));
    assert_error(&short, ErrorKind::Environment, 0x28, "c[0x1][0x400] is not known");

    let on_another_path =
        format!(".table end\nBRA jump; {}; EXIT; jump: BRX R14; end: EXIT", lookup("R0", 0, 0));
    assert_error(&refusal(&on_another_path), ErrorKind::Unsupported, 0x38, "cannot be found");
}

#[test]
fn a_lookup_that_some_path_leaves_out_is_refused() {
    let (first, second) = (lookup("R0", 0, 0), lookup("R0", 0, 4));
    for (code, branch) in [
        (format!("{first}; @P0 BRA jump; {second}; jump: BRX R14"), 7),
        (format!("{second}; jump: @P0 BRX R14; {first}; BRA jump"), 3),
        (format!("@P0 {first}; BRX R14"), 3),
        (format!("{first}; @P0 LDC R14, c[1][R14+4]; BRX R14"), 4),
    ] {
        let error = refusal(&format!(".table one two\n{code}; one: EXIT; two: EXIT"));
        assert_error(&error, ErrorKind::Unsupported, address_of(branch), "on every path");
    }
}

#[test]
fn branches_with_one_table_share_a_switch() {
    // R0 holds a program, two bits to an instruction: stop, add one, double, or add ten.
    let fetch = |to: &str| {
        format!("LOP.AND {to}, R0, 3; SHR.U32 R0, R0, 2; SHL {to}, {to}, 2; LDC {to}, c[1][{to}]")
    };
    for (ending, switches) in [("BRX R12", 1), ("@!P6 BRX R12; EXIT", 2)] {
        let (next, other) = (fetch("R14") + "; BRX R14", fetch("R12"));
        let code = format!(
            "{next}
            one: IADD R1, R1, 1; {next}
            twice: SHL R1, R1, 1; {other}; {ending}
            ten: IADD R1, R1, 10; {next}"
        );
        let cases = [([0, 5], [0, 5]), ([0b01_10_11, 5], [0, 31]), ([0b10_10_01_01, 0], [0, 8])];
        let body = format!(".table stop one twice ten\n{code}; stop:");
        check(&body, &cases);
        assert_eq!(count(&Kernel::rows(&body, &[[0]]), Instruction::Switch), switches);
        check(
            &format!(".table stop one twice ten\nCAL run; BRA done; run: {code}; stop: RET; done:"),
            &cases,
        );
    }
}

#[test]
fn a_table_past_a_limit_names_it() {
    let table = format!(".table {}\n", "end ".repeat(16_384));
    let program =
        |last: u32, offset| format!("{table}{}; BRX R14; end: EXIT", lookup("R0", last, offset));
    Kernel::assembly(&program(16_383, 0)).translate().unwrap();
    for last in [16_384, 0x7_ffff] {
        let error = refusal(&program(last, 0));
        assert_error(&error, ErrorKind::Limit, 0x28, "more than 16384 entries in one jump table");
    }
    assert_error(&refusal(&program(16_383, 4)), ErrorKind::InvalidProgram, 0x28, "does not fit");

    let overlapping =
        repeat(5, |at| format!("{}; @P0 BRX R14\n", lookup("R0", 16_000 + at as u32, 0)));
    let error = refusal(&format!("{table}{overlapping}end: EXIT"));
    assert_error(&error, ErrorKind::Limit, address_of(19), "more than 65536 entries in all");
}
