//! LDC.

use super::*;

fn load(instruction: &str, address: u32) -> Kernel {
    kernel(1, "", &format!("LDG.E R0, [R22]; {instruction}; STG.E.64 [R24], R0"))
        .input(&[address])
        .constants(2, &[0x20, 0x21, 0x8765_c321, 0x23])
        .constants(3, &[0x30, 0x31])
}

#[test]
fn a_pair_may_overwrite_its_own_address() {
    check(&load("LDC.64 R0, c[2][R0]", 8), &[0x8765_c321, 0x23]);
}

#[test]
fn the_offset_is_signed_and_the_address_is_rounded_down() {
    check(&load("LDC R0, c[2][R0-4]", 11), &[0x21, 0]);
    check(&load("LDC.S16 R0, c[2][R0]", 11), &[0xffff_8765, 0]);
    check(&load("LDC.U8 R0, c[2][R0+1]", 8), &[0xc3, 0]);
}

#[test]
fn past_the_end_it_reads_zero() {
    for address in [0x1_0000, 0x1_0004, 0xffff_fffc] {
        check(&load("LDC.64 R0, c[2][R0]", address), &[0, 0]);
    }
}

#[test]
fn a_register_may_pick_the_buffer() {
    for mode in ["IL", "IS", "ISL"] {
        let instruction = format!("LDC.{mode} R0, c[2][R0+4]");
        for (address, expected) in [(0, 0x21), (0x1_0000, 0x31), (0x40_0000, 0)] {
            check(&load(&instruction, address), &[expected, 0]);
        }
    }
}

#[test]
fn only_linear_indexing_carries_into_the_next_buffer() {
    check(&load("LDC.IL R0, c[2][R0+8]", 0xfffc), &[0x31, 0]);
    check(&load("LDC.IS R0, c[2][R0+8]", 0xfffc), &[0x21, 0]);
}

#[test]
fn loads_from_one_vector_share_one_test_of_the_range() {
    let body = "SHL R2, R0, 4; LDC R0, c[2][R2-8]; LDC R1, c[2][R2-4]";
    for (index, expected) in [(1, [0x8765_c321, 0x23]), (0, [0, 0]), (0x1001, [0, 0])] {
        check(&load(body, index), &expected);
    }
    assert_eq!(count(&load(body, 0), Instruction::Ult), 1);
}

#[test]
fn a_buffer_that_is_not_bound_reads_zero_and_is_not_declared() {
    let bound = || crate::passes::tests::state(|state| state.constant_buffers = Some(0b1001));
    let any = |buffer: u32| load("LDC.IL R0, c[0][R0]", buffer << 16).environment(bound());
    check(&any(3), &[0x30, 0]);
    check(&any(2), &[0, 0]);
    assert_eq!(resources(&any(2), ResourceKind::ConstantBuffer), [(0, 0, 1), (3, 0, 1)]);
    assert!(!any(2).translate().unwrap().dependencies.hold_for(&()));
    assert!(load("LDC R0, c[2][R0]", 0).translate().unwrap().dependencies.hold_for(&bound()));
}
