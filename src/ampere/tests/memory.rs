//! Addresses, constant buffers and atomics.

use super::*;
use crate::ir::{Instruction, Slot};

/// Describes the first `units` of 16 bytes of the input as a bindless constant buffer, in UR4.
fn bindless(units: u32) -> String {
    format!(
        "USHF.R.U32 UR4, UR58, 4, UR59; USHF.R.U32.HI UR5, URZ, 4, UR59; ULOP3.LUT UR5, UR5, {:#x}, URZ, 0xfc, !UPT",
        units << 13
    )
}

#[test]
fn a_global_address_is_a_sum_of_a_register_a_uniform_register_and_an_offset() {
    let pair = "MOV R10, UR58; MOV R11, UR59";
    for load in [
        format!("{pair}; LDG R0, [R10.64+0xc]"),
        format!("{pair}; UMOV UR4, 16; LDG R0, [R10.64+UR4-0x4]"),
        "MOV R10, 8; MOV R11, RZ; LDG.E R0, [R10.64+UR58+0x4]".to_owned(),
        "ULDC.G UR4, UR58, 0xc; MOV R0, UR4".to_owned(),
    ] {
        assert_eq!(run(&load, &[[10, 11, 12, 13]]), [[13]], "{load}");
    }
}

#[test]
fn a_load_whose_predicate_fails_gives_zeros() {
    let body = "ISETP.NE.AND P1, PT, R0, RZ, PT; LDG.E.64 R0, [R251+UR58+0x8], P1";
    assert_eq!(run(body, &[[0, 1, 2, 3], [1, 1, 4, 5]]), [[0, 0], [4, 5]]);
}

#[test]
fn shared_and_local_addresses_take_a_stride_and_a_uniform_register() {
    let body = "UMOV UR4, 8; STS [R0.X16+UR4+0x4], R1; LDS.S8 R2, [0x2c]; STL [R0+UR4+0x2], R1; LDL.U16 R1, [0xc]; MOV R0, R2";
    assert_eq!(run(body, &[[2, 0x1_2380]]), [[0xffff_ff80, 0x2380]]);
}

#[test]
fn a_constant_load_takes_an_index() {
    let body = "R2UR UR6, R0; LDC.64 R0, c[2][R0+0x8]; ULDC UR4, c[2][0x10], UR6; MOV R2, UR4";
    assert_eq!(run(body, &[[0], [8]]), [[102, 103, 104], [104, 105, 106]]);
}

#[test]
fn a_bindless_constant_is_in_global_memory_and_zero_past_its_end() {
    let loads = "LDC R0, cx[UR4][0x4], R0; ULDC UR6, cx[UR4][0xc]; MOV R1, UR6; IADD3 R2, R2, cx[UR4][0x8], RZ; MOV R3, cx[UR4][0x10]";
    let body = format!("{}; {loads}", bindless(1));
    assert_eq!(
        run(&body, &[[4, 11, 12, 13, 14], [12, 0, 1, 0, 0]]),
        [[12, 13, 24, 0], [0, 13, 13, 0]]
    );
}

#[test]
fn atomics_give_the_old_value_and_leave_the_new() {
    let global = "MOV R10, UR58; MOV R11, UR59; ATOMG.MAX.S32 R1, [R10.64], R1; ATOMG.CAS R2, [R10.64], R2, R3";
    let body = format!("{global}; RED.E.ADD [RZ+UR58], R3; LDG.E R0, [RZ+UR58]");
    assert_eq!(run(&body, &[[u32::MAX, 5, 5, 9]]), [[18, u32::MAX, 5]]);
    let shared =
        "STS [0x8], R0; ATOMS.XOR R1, [R4.X4+0x4], R1; ATOMS.CAS R2, [0x8], R2, R3; LDS R0, [0x8]";
    assert_eq!(run(shared, &[[6, 3, 5, 9, 1]]), [[9, 6, 5]]);
}

#[test]
fn every_thread_adds_its_double() {
    let one = 1f64.to_bits();
    let rows = [[0, 0, one as u32, (one >> 32) as u32]; 4];
    let body = "BAR.SYNC 0; RED.E.ADD.F64.RN [RZ+UR58], R2; BAR.SYNC 0; LDG.E.64 R0, [RZ+UR58]; F2I.S32.F64 R0, R0";
    assert_eq!(run_with(body, 4, &rows, &()), [[4]; 4]);
}

#[test]
fn an_exact_atomic_sum_of_doubles_is_not_the_hosts() {
    let program = ampere::assemble(&around("RED.E.ADD.F64.RN [RZ+UR58], R2", 1)).unwrap();
    for exact_floats in [false, true] {
        let (mut compiler, options) =
            (Compiler::new(), Options { exact_floats, ..Options::default() });
        compiler.translate(&program.shader(), &(), &options).unwrap();
        let nodes = compiler.program().unwrap().nodes();
        assert_eq!(nodes.iter().any(|node| node.instruction == Instruction::Dadd), !exact_floats);
    }
}

/// A host's helper may never see its swap succeed, so it must not wait for that.
#[test]
fn a_helper_leaves_the_addition_of_a_double_before_any_swap() {
    let text = ".stage fragment; .input a[0x80].x flat; .output color0.xyzw
        IPA.CONSTANT R0, a[0x80]; ISETP.EQ.AND P0, PT, R0, RZ, PT; KILL P0
        MOV R10, c[0][0x140]; MOV R11, c[0][0x144]; ATOMG.ADD.F64.RN R0, [R10.64], R2; EXIT";
    let program = translate_with(text, &(), true).unwrap();
    let one = (1f64.to_bits() >> 32) as u32;
    let kernel = Kernel::from_program(&program).input(&[0, one]);
    let found = [1, 0].map(|is_kept| {
        let inputs = [(Slot::Generic(0).component(0), is_kept)].into_iter().collect();
        kernel.run_threads([inputs])[0].outputs.get(Slot::Generic(0).component(1))
    });
    assert_eq!(found, [Some(one), Some(0)]);
}
