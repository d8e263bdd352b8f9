//! Branches, barriers and calls.

use super::*;

#[test]
fn a_branch_needs_both_its_guard_and_its_predicate() {
    let body = "R2P PR, R0, 3; MOV R0, 1; @P0 BRA !P1, skip; MOV R0, 0; skip:";
    assert_eq!(run(body, &[[0], [1], [2], [3]]), [[0], [1], [0], [0]]);
}

#[test]
fn uniform_registers_and_predicates_are_carried_round_a_loop() {
    let body = "R2UR UR0, R0; UMOV UR1, 0
        again: UIADD3 UR1, UR1, UR0, URZ; UIADD3 UR0, UR0, -1, URZ
        UISETP.GT.AND UP2, UPT, UR0, URZ, UPT; BRA.U UP2, again
        @!UP2 UIADD3 UR1, UR1, 100, URZ; MOV R0, UR1";
    assert_eq!(run(body, &[[1], [4]]), [[101], [110]]);
}

#[test]
fn threads_that_leave_a_loop_apart_meet_at_its_barrier() {
    let body = "BMOV.32.CLEAR RZ, B0; BSSY B0, after; MOV R1, RZ
        again: IADD3 R1, R1, 1, RZ; ISETP.LT.AND P0, PT, R1, R0, PT; @P0 BRA again
        BSYNC B0; after: VOTE.ANY R0, PT, PT";
    assert_eq!(run_with(body, 3, &[[1], [3], [2]], &()), [[7, 1], [7, 3], [7, 2]]);
}

#[test]
fn a_subroutine_returns_to_each_of_its_callers() {
    let body = "MOV R10, 0x100; CALL.REL.NOINC double; IADD3 R0, R0, 1, RZ; CALL.REL.NOINC double; BRA end
        double: ISETP.GT.AND P0, PT, R0, 10, PT; @P0 RET.REL.NODEC R10; SHF.L.U32 R0, R0, 1, RZ; RET.REL.NODEC R10
        end:";
    assert_eq!(run(body, &[[1], [5], [20]]), [[6], [11], [21]]);
}

#[test]
fn a_return_without_a_call_is_refused() {
    assert!(refusal("RET.REL.NODEC R10").contains("nothing has called it"));
}
