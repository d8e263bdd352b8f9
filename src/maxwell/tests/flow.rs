//! Tokens, conditions, loops, calls and guards.

use super::*;

const TEST_R0: &str = "ISETP.NE.AND P0, PT, R0, RZ, PT";

#[test]
fn a_pop_drops_the_tokens_above_its_own() {
    let body = format!(
        "{TEST_R0}; SSY outer; PBK broken; SSY inner; @P0 BRK; SYNC
        inner: IADD R1, R1, 1; BRK
        broken: IADD R1, R1, 0x10; SYNC
        outer: MOV R0, R1"
    );
    check(&body, &[([0, 0], [0x11]), ([1, 0], [0x10])]);
}

#[test]
fn shared_code_returns_to_whichever_token_is_on_top() {
    let body = format!(
        "{TEST_R0}; @P0 BRA other; SSY first; BRA shared
        other: SSY second
        shared: MOV R0, 0x10; SYNC
        first: IADD R0, R0, 1
        second: IADD R0, R0, 2"
    );
    check(&body, &[([0], [0x13]), ([1], [0x12])]);
}

#[test]
fn any_transfer_that_tests_the_flags_is_conditional() {
    let rest = "IADD RZ.CC, R0, -5; MOV R0, 1";
    for body in [
        format!("{rest}; BRA CC.EQ, done; MOV R0, 2; done:"),
        format!("SSY done; {rest}; SYNC CC.EQ; MOV R0, 2; SYNC; done:"),
        format!("PBK done; {rest}; BRK CC.EQ; MOV R0, 2; BRK; done:"),
        format!("PCNT done; {rest}; CONT CC.EQ; MOV R0, 2; CONT; done:"),
        format!("CAL callee; BRA done; callee: {rest}; RET CC.EQ; MOV R0, 2; RET; done:"),
    ] {
        check(&body, &[([5], [1]), ([6], [2])]);
    }
    // A thread that exits stores nothing.
    check(&format!("{rest}; EXIT CC.EQ"), &[([5], [0]), ([6], [1])]);
}

#[test]
fn a_negated_guard_does_not_negate_the_test_of_the_flags() {
    let body =
        format!("{TEST_R0}; IADD RZ.CC, R1, RZ; MOV R0, 1; @!P0 BRA CC.EQ, done; MOV R0, 2; done:");
    check(&body, &[([0, 0], [1]), ([0, 1], [2]), ([1, 0], [2]), ([1, 1], [2])]);
}

#[test]
fn a_transfer_that_never_happens_may_go_anywhere() {
    check(
        "@!PT BRA 0x100000; @!PT SYNC; EXIT CC.F; @!PT MOV R0, RZ; IADD R0, R0, 1",
        &[([1], [2])],
    );
}

#[test]
fn a_loop_may_swap_its_variables() {
    let body = "again: MOV R3, R0; MOV R0, R1; MOV R1, R3; IADD R2.CC, R2, -1; BRA CC.NE, again";
    check(body, &[([7, 9, 1], [9, 7]), ([7, 9, 2], [7, 9]), ([7, 9, 5], [9, 7])]);
}

#[test]
fn a_value_from_before_the_last_round_outlives_the_loop() {
    let body = "again: MOV R1, R0; SHL R0, R0, 1; ISETP.LT.AND P0, PT, R0, 100, PT; @P0 BRA again";
    check(body, &[([3], [192, 96]), ([70], [140, 70])]);
}

#[test]
fn a_loop_has_no_cap_on_its_rounds() {
    let body = "again: IADD R1, R1, 3; IADD R0.CC, R0, -1; BRA CC.NE, again";
    assert_eq!(Kernel::rows(body, &[[70_000, 0]]).run_rows(), [[0, 210_000]]);
}

#[test]
fn a_loop_may_push_its_token_again_in_each_round() {
    // It adds the odd numbers below R0.
    let body = "PBK done
        round: PCNT round; IADD R0, R0, -1; ISETP.LT.AND P0, PT, R0, RZ, PT; @P0 BRK
        LOP.AND.NZ P0, RZ, R0, 1; SSY odd; @!P0 CONT; SYNC
        odd: IADD R1, R1, R0; CONT
        done: MOV R0, R1";
    check(body, &[([0, 0], [0]), ([8, 0], [16])]);
}

#[test]
fn a_pop_of_an_earlier_rounds_token_is_refused() {
    // The guest passes `join` once for each round.
    let looped = "SSY done; round: SSY join; IADD R0.CC, R0, -1; BRA CC.NE, round; SYNC
        join: IADD R1, R1, 1; SYNC; done: EXIT";
    assert_error(&refusal(looped), ErrorKind::Unsupported, address_of(6), "an earlier round");
    let recursive = "down: PRET up; IADD R0.CC, R0, -1; BRA CC.NE, down; up: IADD R1, R1, 1; RET";
    assert_error(&refusal(recursive), ErrorKind::Unsupported, address_of(4), "an earlier round");
    // The inner loop's tokens lie under the outer loop's next one.
    let nested = "SSY done; outer: PCNT next; @P0 CONT; inner: SSY join; @P1 BRA inner; SYNC
        join: BRA outer; next: SYNC; done: EXIT";
    assert_error(&refusal(nested), ErrorKind::Unsupported, address_of(7), "an earlier round");
}

#[test]
fn a_break_drops_the_tokens_of_every_round() {
    let body = "PBK done
        outer: PCNT outer; IADD R0.CC, R0, -1; BRK CC.LT; MOV R2, 3; PBK next
        inner: PCNT inner; IADD R1, R1, 1; IADD R2.CC, R2, -1; BRA CC.NE, inner; BRK
        next: CONT
        done: MOV R0, R1";
    check(body, &[([0, 0], [0]), ([4, 0], [12])]);
}

#[test]
fn an_exit_in_a_subroutine_goes_to_its_callers_token() {
    let body = format!(
        "{TEST_R0}; PEXIT caught; CAL callee; IADD R1, R1, 0x10; EXIT
        callee: MOV R1, 1; @P0 EXIT; RET
        caught: MOV R0, R1"
    );
    check(&body, &[([0, 0], [0x11]), ([1, 0], [1])]);
}

#[test]
fn a_subroutine_keeps_what_it_does_not_change_on_some_path() {
    let body = format!(
        "{TEST_R0}; CAL outer; CAL outer; BRA done
        outer: CAL inner; IADD R2, R2, 1; RET
        inner: @P0 RET; SHL R1, R1, 4; RET
        done:"
    );
    check(&body, &[([0, 3, 0], [0, 0x300, 2]), ([1, 3, 0], [1, 3, 2])]);
}

#[test]
fn an_exit_in_a_subroutine_ends_its_callers_too() {
    let body = format!(
        "{TEST_R0}; CAL outer; BRA done
        outer: CAL inner; STG.E [R252+4], R0; RET
        inner: @P0 EXIT; MOV R0, 7; RET
        done: MOV R1, 8"
    );
    check(&body, &[([0], [7, 8]), ([1], [0, 0])]);
}

#[test]
fn a_return_address_may_be_pushed_before_a_plain_branch() {
    let body = "PRET first; BRA double
        first: PRET done; BRA double
        double: IADD R0, R0, R0; RET
        done:";
    check(body, &[([3], [12])]);
}

#[test]
fn each_instruction_of_a_run_reads_its_guard_anew() {
    let body = format!(
        "{TEST_R0}; MOV R0, RZ
        @P0 IADD R0, R0, 1; @P0 ISETP.NE.AND P0, PT, R1, RZ, PT; @P0 IADD R0, R0, 2
        @!P0 IADD R0, R0, 4; @P0 IADD R0, R0, 8"
    );
    check(&body, &[([0, 1], [4]), ([1, 0], [5]), ([1, 1], [11])]);
}

#[test]
fn the_closing_branch_to_itself_is_no_loop() {
    for last in ["KIL", "@P0 EXIT; @!P0 EXIT"] {
        let kernel = Kernel::assembly(&format!(
            ".stage fragment; ISETP.NE.AND P0, PT, RZ, c[2][0], PT; {last}; end: BRA end"
        ));
        assert_eq!(count(&kernel, Instruction::Loop), 0);
        assert_eq!(shade(&kernel, &[]).is_discarded, last == "KIL");
    }
}
