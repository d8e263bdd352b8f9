//! Local and shared memory: promotion, sizes and ranges.

use super::*;

#[test]
fn words_at_constant_addresses_become_values_through_loops_and_branches() {
    let body = "LDG.E R0, [R22]; STL [4], RZ; STL [8], RZ
        again: LDL R1, [4]; IADD R1, R1, R0; STL [4], R1
        ISETP.EQ.AND P0, PT, R0, 2, PT; @P0 STL.U8 [9], R1
        IADD R0, R0, -1; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA again
        LDL R0, [4]; LDL.U16 R1, [8]; STG.E.64 [R24], R0";
    let kernel = kernel(1, ".local_memory 16", body).input(&[4]);
    check(&kernel, &[10, 0x900]);
    assert_eq!(accesses(&kernel, Space::Local), 0);
}

#[test]
fn only_the_words_that_an_index_can_reach_stay_in_memory() {
    let body = |mask: &str| {
        format!(
            "MOV R1, 7; STL [0], R1; STL [4], R1; STL [8], R1; STL [12], R1
            LDG.E R0, [R22]; {mask}\nSTL [R0+4], RZ; LDL.128 R0, [0]; STG.E.128 [R24], R0"
        )
    };
    for (mask, remaining) in [("LOP.AND R0, R0, 4", 5), ("", 9)] {
        let kernel = kernel(1, ".local_memory 16", &body(mask)).input(&[4]);
        check(&kernel, &[7, 7, 0, 7]);
        assert_eq!(accesses(&kernel, Space::Local), remaining);
    }
}

#[test]
fn a_word_that_a_subroutine_uses_stays_in_memory() {
    let body = "MOV R0, 1; STL [0], R0; CAL twice; CAL twice; LDL R0, [0]; STG.E [R24], R0; EXIT
        twice: LDL R1, [0]; IADD R1, R1, R1; STL [0], R1; RET";
    check(&kernel(1, ".local_memory 16", body).options(|options| options.inline = false), &[4]);
}

#[test]
fn the_high_part_of_local_memory_is_apart_from_the_low_one() {
    let body = "MOV R0, 1; MOV R1, 2; MOV R2, 3; STL [0], R0; STL [-4], R1; STL [-8], R2
        LDL R0, [0]; MOV32I R4, 0xfffff8; LDL.64 R2, [R4]; STG.E.128 [R24], R0";
    assert_eq!(kernel(1, ".local_memory 16", body).run(4), [1, 2, 3, 2]);
}

#[test]
fn an_address_out_of_range_stays_inside_the_array() {
    let body = "LDG.E R0, [R22]; STS [R0], R0; STL [R0], R0; ATOMS.ADD RZ, [R0], R0
        LDS R2, [12]; LDL R3, [12]; STG.E.64 [R24], R2";
    check(&kernel(1, ".shared_memory 16\n.local_memory 16", body).input(&[0x400]), &[0x800, 0x400]);

    let constant = kernel(1, ".shared_memory 16", "STS [0x40], R20");
    assert_eq!(warnings(&constant), ["the address is past the 16 bytes of shared memory"]);
}

#[test]
fn memory_that_is_not_declared_is_assumed() {
    let body = "LDG.E R0, [R22]; STS [R0], R0; STS [0], RZ; STL [R0], R0; STL [0], RZ
        LDS R2, [R0]; LDL R3, [R0]; STG.E.64 [R24], R2";
    let kernel = kernel(1, "", body).input(&[0x20]);
    check(&kernel, &[0x20, 0x20]);
    assert_eq!(warnings(&kernel).len(), 2);
}

#[test]
fn more_memory_than_addresses_reach_is_refused() {
    let error = kernel(1, ".local_memory 0x900000", "").translate().unwrap_err();
    assert_eq!(error.kind(), crate::ErrorKind::Limit);
}

#[test]
fn an_index_past_shared_or_local_memory_stays_in_it() {
    let body =
        "LDG.E R0, [R22]; MOV R1, 7; STS [R0], R1; STL [R0], R1; SHFL.IDX PT, R0, R0, 0, 0x1f
        LDS R4, [R0]; LDL R5, [R0]; LDS R6, [12]; LDL R7, [12]; STG.E.128 [R24], R4";
    for past in [16, 0x1_0000, 0xffff_fffc] {
        check(&kernel(2, ".shared_memory 16\n.local_memory 16", body).input(&[past]), &[7; 4]);
    }
}

#[test]
fn undeclared_memory_that_is_plainly_larger_than_assumed_is_refused() {
    for body in ["STS [0], RZ; STS [R20+0x4000], RZ", "STL [0x200], RZ"] {
        expect_refusal(&kernel(1, "", body), &["declares no", "give its size"]);
    }
}
