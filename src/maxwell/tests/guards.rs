//! Runs of instructions under one predicate, with other instructions in between.

use super::*;

/// `body` as a fragment shader, with x in R2, y in R0, `x < 1` in P0 and a dead product in R3.
fn fragment(body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".stage fragment; .input a[0x80].xy flat; .output color0.xy
        IPA.CONSTANT R2, a[0x80]; IPA.CONSTANT R0, a[0x84]
        FMUL R3, R0, c[2][0]; FADD R1, R0, R2; FSETP.LT.AND P0, PT, R2, 1, PT
        {body}; EXIT"
    ))
}

/// Its selects, its `if`s and its phis. The dead product must be gone.
#[track_caller]
fn choices(kernel: &Kernel) -> [usize; 3] {
    assert_eq!(count(kernel, Instruction::ConstantWord), 0, "{}", text(kernel));
    [Instruction::Select, Instruction::If, Instruction::Phi].map(|wanted| count(kernel, wanted))
}

fn red(kernel: &Kernel, x: f32, y: f32) -> f32 {
    let thread = shade(kernel, &[(generic(0, 0), x.to_bits()), (generic(0, 1), y.to_bits())]);
    f32::from_bits(thread.outputs.get(generic(0, 0)).unwrap())
}

#[test]
fn temporaries_under_one_predicate_make_one_choice() {
    for between in [
        "FADD R1, R1, R1",
        "FSETP.LT.AND P1, PT, R1, R2, PT",
        "IPA.CONSTANT R1, a[0x80]",
        "@!P0 MOV R5, R2; MOV R1, R2",
    ] {
        for (guard, [below, above]) in [("@P0", [3.125, 3.0]), ("@!P0", [3.0, 11.0])] {
            let kernel = fragment(&format!(
                "{guard} FMUL R3, R2, R2; {between}; {guard} FMUL R3, R3, R2; {between}
                {guard} FADD R0, R3, R0"
            ));
            assert_eq!(choices(&kernel), [1, 0, 0], "{guard}, {between}");
            assert_eq!([red(&kernel, 0.5, 3.0), red(&kernel, 2.0, 3.0)], [below, above]);
            assert_eq!(decompiled(&kernel).matches('?').count(), 1);
        }
    }
}

#[test]
fn long_runs_with_arithmetic_between_make_one_branch() {
    let long = "@P0 FADD R3, R3, R2;".repeat(15);
    let kernel = fragment(&format!(
        "@P0 MOV R3, R2; {long} FADD R4, R2, R2; {long} FADD R1, R1, R1; @P0 FADD R0, R3, R4
        MOV R3, R4; @!P0 FADD R0, R3, R3"
    ));
    assert_eq!(choices(&kernel), [0, 1, 1]);
    assert_eq!([red(&kernel, 0.5, 3.0), red(&kernel, 2.0, 3.0)], [16.5, 8.0]);
}

#[test]
fn samples_with_moves_between_make_one_branch() {
    let kernel = fragment(
        "@P0 FMUL R3, R2, R2; @P0 MOV R4, R3; MOV R5, RZ; @P0 TEX R8, R4, RZ, 0x8, 2D, 0x1
        @P0 MOV R6, R3; MOV R7, R2; @P0 TEX R12, R6, RZ, 0x8, 2D, 0x1; MOV R5, R2
        @P0 FADD R0, R8, R12; @!P0 MOV R0, R5",
    );
    assert_eq!(choices(&kernel), [0, 1, 1]);
}

#[test]
fn a_branch_on_the_same_predicate_takes_its_side_of_a_choice() {
    let kernel = fragment("@P0 FMUL R3, R2, R2; @P0 BRA join; FADD R3, R2, R2; join: MOV R0, R3");
    assert_eq!(choices(&kernel), [1, 0, 0]);
    assert_eq!([red(&kernel, 0.5, 3.0), red(&kernel, 3.0, 3.0)], [0.25, 6.0]);
}

#[test]
fn a_choice_that_a_branch_only_reads_stays_one_select() {
    let kernel = fragment("@P0 FMUL R0, R2, R2; IPA.CONSTANT R1, a[0x80]; @P0 KIL");
    assert_eq!(choices(&kernel), [1, 1, 0]);
}

/// Without the optimizer, runs are lifted in order and nothing is assumed.
#[test]
fn random_runs_give_the_same_results_as_in_order() {
    for seed in crate::testing::seeds(150) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let body: String = (0..40)
            .map(|_| {
                let guard = ["", "", "", "@P0", "@P0", "@P0", "@P0", "@!P0", "@!P0", "@P1"]
                    [rng.usize(..10)];
                let [to, a, b] = [(); 3].map(|()| rng.u8(..8));
                let instruction = match rng.u8(..16) {
                    0 => format!("ISETP.LT.AND P{}, PT, R{a}, R{b}, PT", to % 2),
                    1 => format!("LOP.AND.NZ P{}, R{to}, R{a}, 1", b % 2),
                    2 => format!("IADD R{to}.CC, R{a}, R{b}"),
                    3 => format!("IADD.X R{to}, R{a}, R{b}"),
                    4 => format!("IMNMX R{to}, R{a}, R{b}, P1"),
                    5 => format!("LDG.E R{to}, [R250+{}]", 4 * a),
                    6..9 => format!("MOV R{to}, R{a}"),
                    9 => format!("MOV32I R{to}, {b}"),
                    _ => format!("ISCADD R{to}, R{a}, R{b}, 3"),
                };
                format!("{guard} {instruction}\n")
            })
            .collect();
        let rows = [(); 8].map(|()| [(); 8].map(|()| rng.u32(..)));
        let tests = "ISETP.LT.AND P0, PT, R0, R1, PT; ISETP.LT.AND P1, PT, R2, R3, PT";
        let kernel = Kernel::rows(&format!("{tests}\n{body}"), &rows);
        let in_order = kernel.clone().options(|options| options.optimize = false);
        assert_eq!(kernel.run_rows::<8>(), in_order.run_rows::<8>(), "seed {seed}:\n{body}");
    }
}
