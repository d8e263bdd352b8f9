//! Warp instructions, from assembly to the interpreter.

use crate::ir::interpreter::Attributes;
use crate::ir::{Instruction, Slot};
use crate::testing::Kernel;
use crate::{ErrorKind, Features};

type ByThread = fn(u32) -> u32;
type Comparison = fn(&u32, &u32) -> bool;

/// Runs `body` on two warps. R0 holds the thread's index, and R1 is stored.
fn warps(body: &str, subgroup_size: u32) -> Kernel {
    Kernel::assembly(&format!(
        ".workgroup_size 64 1 1
        S2R R0, SR_TID.X; ISCADD R8.CC, R0, c[0][0x150], 2; IADD.X R9, RZ, c[0][0x154]
        {body}
        STG.E [R8], R1; EXIT"
    ))
    .options(|options| options.host.subgroup_size = subgroup_size)
}

#[track_caller]
fn check(body: &str, expected: impl Fn(u32) -> u32) {
    for (size, width) in [(8, 8), (32, 32), (64, 64), (0, 4), (0, 128)] {
        let expected: Vec<u32> = (0..64).map(&expected).collect();
        assert_eq!(
            warps(body, size).width(width).run(64),
            expected,
            "on subgroups of {size}: {body}"
        );
    }
}

#[test]
fn a_shuffle_out_of_range_reads_its_own_lane() {
    const OUT: u32 = 0x100;
    let cases: [(&str, ByThread); 7] = [
        ("IDX P0, R1, R0, 5, 0x1f", |i| i & 32 | 5),
        ("IDX P0, R1, R0, 6, 0x1805", |i| i | OUT),
        ("IDX P0, R1, R0, 13, 0x181f", |i| i & !7 | 5),
        ("UP P0, R1, R0, 3, 0x1000", |i| if i % 16 >= 3 { i - 3 } else { i | OUT }),
        ("DOWN P0, R1, R0, 9, 0x1f", |i| if i % 32 < 23 { i + 9 } else { i | OUT }),
        ("BFLY P0, R1, R0, 0x11, 0x1f", |i| i ^ 0x11),
        // It may read the segments below its own, but not those above.
        ("BFLY P0, R1, R0, 8, 0x181f", |i| if i & 8 != 0 { i - 8 } else { i | OUT }),
    ];
    for (shuffle, expected) in cases {
        check(&format!("SHFL.{shuffle}; @!P0 LOP.OR R1, R1, {OUT}"), expected);
    }
}

#[test]
fn votes_see_only_the_active_lanes_of_their_own_warp() {
    let vote = |poll: &str| {
        format!(
            "ISETP.GE.AND P0, PT, R0, 40, PT; @P0 EXIT
            ISETP.GE.AND P0, PT, R0, 30, PT; VOTE.{poll} R1, P1, P0; @P1 LOP.OR R1, R1, 0x1000"
        )
    };
    for (poll, verdicts) in [("ALL", [0, 0x1000]), ("ANY", [0x1000; 2]), ("EQ", [0, 0x1000])] {
        check(&vote(poll), |i| match i {
            0..32 => 0xc000_0000 | verdicts[0],
            32..40 => 0xff | verdicts[1],
            _ => 0,
        });
    }
}

#[test]
fn lane_masks() {
    check("S2R R1, SR_LANEID", |i| i % 32);
    let masks: [(&str, Comparison); 5] =
        [("EQ", u32::eq), ("LT", u32::lt), ("LE", u32::le), ("GT", u32::gt), ("GE", u32::ge)];
    for (name, holds) in masks {
        check(&format!("S2R R1, SR_{name}MASK"), |i| {
            (0..32).filter(|lane| holds(lane, &(i % 32))).map(|lane| 1 << lane).sum()
        });
    }
}

#[test]
fn barriers_reduce_over_the_workgroup_even_in_a_subroutine() {
    let body = "CAL count; B2R.RESULT R1; BRA done
        count: ISETP.LT.AND P0, PT, R0, 37, PT; BAR.RED.POPC 0, P0; RET
        done:";
    assert_eq!(warps(body, 32).options(|options| options.inline = false).run(64), [37; 64]);
    for refused in ["BAR.SYNC 0, 32", "BAR.ARV 0, 64", "B2R.WARP R1"] {
        assert_eq!(warps(refused, 32).translate().unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn the_first_lane_of_a_quad_has_the_highest_bits_of_a_pattern() {
    let body = "MOV32I R2, 0x41000000; MOV32I R3, 0x3f800000; FSWZADD R1, R2, R3, 0x1b";
    check(body, |i| [9.0_f32, -7.0, 7.0, 1.0][i as usize % 4].to_bits());
}

#[test]
fn a_swap_and_a_signed_sum_are_one_derivative() {
    let value = Slot::Generic(0).component(0);
    let quad =
        [1.0_f32, 3.0, 8.0, 15.0].map(|float| Attributes::from_iter([(value, float.to_bits())]));
    for (distance, pattern, derivative, expected) in [
        (1, 0x99, Instruction::Dfdx, [2.0_f32, 2.0, 7.0, 7.0]),
        (2, 0xa5, Instruction::Dfdy, [7.0, 12.0, 7.0, 12.0]),
    ] {
        let shader = Kernel::assembly(&format!(
            ".stage fragment\n.input a[0x80].x flat\n.output color0.x
            IPA.CONSTANT R1, a[0x80]; SHFL.BFLY PT, R0, R1, {distance}, 0x1c03
            FSWZADD R0, R0, R1, {pattern:#x}; EXIT"
        ));
        // With exact floats it stays a swap and a sum, which must mean the same.
        for (optimize, exact_floats) in [(true, false), (false, false), (true, true)] {
            let shader = (shader.clone()).options(|options| {
                (options.optimize, options.exact_floats) = (optimize, exact_floats)
            });
            let threads = shader.run_threads(quad.clone());
            let results = threads.iter().map(|thread| thread.outputs.get(value));
            assert!(results.eq(expected.map(|float| Some(float.to_bits()))));
        }
        let program = shader.program().unwrap();
        assert!(program.may_contain(derivative) && !program.may_contain(Instruction::Fadd));
        let features = shader.translate().unwrap().reflection.features;
        assert!(!features.contains(Features::SUBGROUP_OPERATIONS));
    }
}

#[test]
fn a_pointer_from_another_lane_is_still_a_storage_buffer() {
    let body = "ISCADD R2.CC, R0, c[0][0x140], 2; IADD.X R3, RZ, c[0][0x144]
        VOTE.ANY R4, PT, PT; FLO.U32 R4, R4
        SHFL.IDX PT, R2, R2, R4, 0x1f; SHFL.IDX PT, R3, R3, R4, 0x1f; LDG.E R1, [R2]";
    let kernel = warps(body, 8).input(&(100..164).collect::<Vec<u32>>());
    assert_eq!(kernel.translate().unwrap().reflection.warnings, []);
    assert_eq!(kernel.run(64), [[131; 32], [163; 32]].concat());
}

#[test]
fn a_constant_has_no_slope() {
    let shader = Kernel::assembly(
        ".stage fragment\n.output color0.x
        MOV32I R1, 0x3f800000; SHFL.BFLY PT, R0, R1, 1, 0x1c03; FSWZADD R0, R0, R1, 0x99; EXIT",
    );
    assert!(shader.program().unwrap().to_string().contains("output[generic0.0] 0.0"));
}
