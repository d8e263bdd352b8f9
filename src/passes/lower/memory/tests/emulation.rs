//! Narrow accesses and atomics, on hosts with and without them. A whole warp contends for one place.

use super::*;
use crate::ir::immediates::Immediate;
use crate::ir::memory::{AtomicOperation, MemoryScope};
use crate::ir::{Builder, Optimizations};

const NARROW: Features = Features::STORAGE_8BIT.union(Features::STORAGE_16BIT);

fn loops(kernel: &Kernel) -> usize {
    count(kernel, Instruction::Loop)
}

#[test]
fn narrow_loads_extend_as_asked() {
    let body =
        "LDG.E.U8 R0, [R22+1]; LDG.E.S8 R1, [R22+1]; LDG.E.U16 R2, [R22+2]; LDG.E.S16 R3, [R22+2]
        STG.E.128 [R24], R0";
    check(&kernel(1, "", body).input(&[0x8765_c321]), &[0xc3, 0xffff_ffc3, 0x8765, 0xffff_8765]);
}

#[test]
fn neighbouring_narrow_stores_all_arrive() {
    let body = "IADD R0, R20, 0x7701; IADD R2.CC, R20, R24; IADD.X R3, RZ, R25; STG.E.U8 [R2], R0
        ISCADD R2.CC, R20, R24, 1; IADD.X R3, RZ, R25; STG.E.U16 [R2+4], R0";
    let native = kernel(4, "", body);
    let emulated = without(&native, NARROW);
    assert_eq!((loops(&native), loops(&emulated)), (0, 2));
    for kernel in [native, emulated] {
        check(&kernel, &[0x0403_0201, 0x7702_7701, 0x7704_7703]);
    }
}

#[test]
fn neighbouring_narrow_stores_to_shared_memory_all_arrive() {
    let body =
        "IADD R0, R20, 1; STS.U8 [R20+4], R0; LDS R0, [4]; LDS.U16 R1, [6]; STG.E.64 [R24], R0";
    check(&kernel(4, ".shared_memory 8", body), &[0x0403_0201, 0x0403]);
}

#[test]
fn a_narrow_store_through_a_device_address_keeps_the_other_bytes() {
    let body =
        "STG.E.64 [R22], R24; LDG.E.64 R2, [R22]; MOV R0, -1; STG.E [R24], R0; STG.E.U8 [R2+2], RZ";
    let kernel = with_addresses(&kernel(1, "", body).input(&[0, 0]));
    assert_eq!(accesses(&kernel, Space::Global), 2);
    check(&kernel, &[0xff00_ffff]);
}

#[test]
fn increment_and_decrement_wrap() {
    let body = "MOV R0, 9; RED.E.INC [R24], R0; ATOM.E.DEC RZ, [R24+4], R0
        MOV R1, 50; STS [0], R1; ATOMS.DEC RZ, [0], R0; LDS R1, [0]; STG.E [R24+8], R1";
    check(&kernel(32, ".shared_memory 4", body), &[2, 8, 8]);
}

#[test]
fn float_addition_loses_no_update() {
    let native = kernel(32, "", "MOV32I R0, 0x3fc00000; RED.E.ADD.F32.FTZ.RN [R24], R0");
    let emulated = without(&native, Features::FLOAT_ATOMICS);
    assert_eq!((loops(&native), loops(&emulated)), (0, 1));
    for kernel in [native, emulated] {
        check(&kernel, &[48f32.to_bits()]);
    }
}

#[test]
fn exact_float_addition_flushes_denormals() {
    let body = "MOV R0, 5; RED.E.ADD.F32.FTZ.RN [R24], R0; MOV32I R0, 0x3c000001; RED.E.ADD.F16x2.RN [R24+4], R0";
    check(&kernel(2, "", body).options(|options| options.exact_floats = true), &[0, 0x4000_0002]);
}

#[test]
fn halves_are_combined_apart() {
    // The halves 1 and -2.
    let body = "MOV32I R0, 0xc0003c00; RED.E.ADD.F16x2.RN [R24], R0
        RED.E.MIN.F16x2.RN [R24+4], R0; RED.E.MAX.F16x2.RN [R24+8], R0";
    check(&kernel(4, "", body), &[0xc800_4400, 0xc000_0000, 0x0000_3c00]);
}

#[test]
fn one_thread_wins_a_compare_and_swap() {
    let body =
        "STS [0], RZ; MOV R0, RZ; IADD R1, R20, 1; ATOMS.CAST R2, [0], R0, R1; RED.E.ADD [R24], R2
        ATOM.E.CAS R2, [R24+4], R0, R1; RED.E.ADD [R24+8], R2";
    check(&kernel(32, ".shared_memory 4", body), &[1, 1, 31]);
}

#[test]
fn wide_atomics_agree_on_every_host_and_in_shared_memory() {
    let (old, value): (u64, u64) = (0x0000_0001_c000_0000, 0xffff_fff0_8000_0001);
    for (operation, new) in [
        ("ADD.U64", old.wrapping_add(value)),
        ("MIN.U64", old),
        ("MIN.S64", value),
        ("MAX.U64", value),
        ("MAX.S64", old),
        ("AND.U64", old & value),
        ("OR.U64", old | value),
        ("XOR.U64", old ^ value),
        ("EXCH.U64", value),
    ] {
        let words = |pair: [u64; 2]| pair.map(|wide| [wide as u32, (wide >> 32) as u32]).concat();
        let run = |body: &str| {
            let body = format!("LDG.E.128 R0, [R22]; {body}; STG.E.64 [R24+8], R4");
            kernel(1, ".shared_memory 16", &body).input(&words([old, value]))
        };
        let native = run(&format!("STG.E.64 [R24], R0; ATOM.E.{operation} R4, [R24], R2"));
        let shared = run(&format!(
            "STS.64 [8], R0; ATOMS.{operation} R4, [8], R2; LDS.64 R0, [8]; STG.E.64 [R24], R0"
        ));
        expect_refusal(&without(&native, Features::INT64), &["without int64_atomics"]);
        // HLSL's own are unsigned, so it has a loop for the others.
        let as_hlsl = native.clone().options(|options| options.target = Target::Hlsl);
        let program = as_hlsl.finished().unwrap();
        assert_eq!(program.may_contain(Instruction::Loop), operation.ends_with("S64"));
        assert_eq!(native.interpret(&program, 4).unwrap(), words([new, old]));
        for kernel in [native, shared] {
            assert_eq!(warnings(&kernel), [""; 0]);
            check(&kernel, &words([new, old]));
        }
    }
}

#[test]
fn a_wide_compare_and_swap_compares_both_words() {
    let body = "LDG.E.128 R0, [R22]; ATOM.E.CAS.64 RZ, [R24], R0, R2";
    for (expected, stored) in [([0, 0], [7, 8]), ([0, 1], [0, 0]), ([1, 0], [0, 0])] {
        let native = kernel(1, "", body).input(&[expected, [7, 8]].concat());
        assert!(without(&native, Features::INT64_ATOMICS).translate().is_err());
        check(&native, &stored);
    }
}

#[test]
fn wide_sums_lose_no_carry() {
    let addend = "MOV32I R0, 0xc0000000; MOV R1, 1";
    let buffer = kernel(32, "", &format!("{addend}; RED.E.ADD.U64 [R24], R0"));
    check(&without(&buffer, Features::INT64_ATOMICS), &[0, 56]);

    let body = format!(
        "{addend}; STS.64 [0], RZ; ATOMS.ADD.U64 RZ, [0], R0; LDS.64 R0, [0]; STG.E.64 [R24], R0"
    );
    check(&kernel(32, ".shared_memory 8", &body), &[0, 56]);
}

#[test]
fn wide_atomics_are_split_only_if_no_order_can_show() {
    for (body, is_exact) in [
        ("RED.E.XOR.U64 [R24], R0; ATOM.E.XOR.U64 R2, [R24+8], R0", true),
        ("RED.E.AND.U64 [R24], R0; RED.E.OR.U64 [R24], R2", false),
        ("RED.E.MAX.U64 [R24], R0", false),
        ("ATOM.E.ADD.U64 R2, [R24], R0; STG.E [R24+8], R3", false),
    ] {
        let outcome = without(&kernel(2, "", body), Features::INT64_ATOMICS).translate();
        assert_eq!(outcome.is_ok(), is_exact, "{body}");
    }
}

#[test]
fn hlsl_has_the_wide_atomics_of_shader_model_6_6() {
    let body = "LDG.E.64 R0, [R22]; ATOM.E.MAX.U64 R2, [R24], R0; RED.E.ADD [R24+8], R3";
    let hlsl = text(&kernel(2, "", body), Options::new(Target::Hlsl));
    for part in ["Shader Model 6.6", "RWByteAddressBuffer", ".InterlockedMax64(0u * 8u, ", ".Load("]
    {
        assert!(hlsl.contains(part), "{part} in\n{hlsl}");
    }
}

#[test]
fn a_narrower_atomic_takes_the_lock_of_the_wide_ones() {
    let body = "STS.64 [0], RZ; MOV R0, 1; MOV R1, 1; BAR.SYNC 0
        ATOMS.ADD.U64 RZ, [0], R0; ATOMS.ADD RZ, [4], R0
        BAR.SYNC 0; LDS.64 R0, [0]; STG.E.64 [R24], R0";
    let kernel = kernel(40, ".shared_memory 8", body);
    check(&kernel, &[40, 80]);
    assert_eq!(loops(&kernel), 2);
}

#[test]
fn an_atomic_on_the_wrong_type_is_refused() {
    expect_refusal(
        &kernel(1, "", "RED.E.XOR.F32.FTZ.RN [R24], R0"),
        &["does not apply to this type"],
    );
}

#[test]
fn a_workgroup_barrier_widens_outside_compute() {
    for (stage, scope) in [("compute", MemoryScope::Workgroup), ("vertex", MemoryScope::Device)] {
        let kernel = Kernel::assembly(&format!(".stage {stage}\nMEMBAR.CTA; EXIT"));
        let program = kernel.program().unwrap();
        let found =
            program.nodes().iter().filter_map(|it| it.detail_if(Instruction::MemoryBarrier));
        assert_eq!(found.collect::<Vec<MemoryScope>>(), [scope]);
    }
}

#[test]
fn the_clock_is_read_each_time_and_needs_the_host_to_have_one() {
    let kernel = kernel(1, "", "CS2R R0, SR_CLOCKLO; CS2R R1, SR_CLOCKLO; STG.E.64 [R24], R0");
    assert_eq!(count(&kernel, Instruction::Clock), 2);
    expect_refusal(&without(&kernel, Features::SHADER_CLOCK), &["SR_CLOCKLO"]);
}

#[test]
fn each_atomic_is_built_as_it_folds() {
    let words = [0, 1, 7, 0x3c00_c000, 0x4049_0fdb, 0xc000_3555];
    for operation in (0..1 << AtomicOperation::BITS).map(AtomicOperation::unpack) {
        for (old, value) in words.into_iter().flat_map(|old| words.map(|value| (old, value))) {
            let mut ir = Builder::default();
            ir.optimizations = Optimizations::FOLD;
            ir.start(0);
            ir.begin_function();
            let [a, b, expected] = [old, value, 7].map(|word| ir.constant(word));
            let built = operation.combine(&mut ir, a, b, expected);
            let (built, folded) = (ir.program.constant(built), operation.fold(old, value, 7));
            assert_eq!(built, Some(folded), "{operation:?} {old:#x} {value:#x}");
        }
    }
}
