//! A few lines of assembly each, executed. Edge cases follow results measured on a Tegra X1.

use crate::ir::{Lowering, keep};
use crate::testing::{Kernel, rebuilt};
use crate::{Features, Options};

const NAN: f32 = f32::NAN;
const INFINITY: f32 = f32::INFINITY;
/// The only NaN that arithmetic gives.
const GUEST_NAN: u32 = 0x7fff_ffff;
const DENORMAL: u32 = 0x0001_16c2;
const SIGN: u32 = 0x8000_0000;

fn floats<const N: usize>(values: [f32; N]) -> [u32; N] {
    values.map(f32::to_bits)
}

fn double(value: f64) -> [u32; 2] {
    [value.to_bits() as u32, (value.to_bits() >> 32) as u32]
}

fn doubles(a: f64, b: f64) -> [u32; 4] {
    let ([a_low, a_high], [b_low, b_high]) = (double(a), double(b));
    [a_low, a_high, b_low, b_high]
}

/// Runs each case, with and without optimization, and with and without every expansion.
#[track_caller]
fn check_with<const N: usize, const M: usize>(
    change: fn(&mut Options),
    body: &str,
    cases: &[([u32; N], [u32; M])],
) {
    let (rows, expected): (Vec<[u32; N]>, Vec<[u32; M]>) = cases.iter().copied().unzip();
    for optimize in [true, false] {
        let kernel = Kernel::rows(body, &rows)
            .options(change)
            .options(|options| options.optimize = optimize);
        let kernel = kernel.constants(2, &double(7.0 + 1e-6));
        assert_eq!(kernel.run_rows::<M>(), expected, "{body}, optimize: {optimize}");

        let lowered = rebuilt(kernel.program().unwrap(), |ir| ir.lowering = Lowering::all(), keep);
        let words = kernel.interpret(&lowered, 8 * rows.len()).unwrap();
        let expanded: Vec<&[u32]> = words.chunks(8).map(|row| &row[..M]).collect();
        assert_eq!(expanded, expected, "{body}, expanded");
    }
}

#[track_caller]
fn check_exact<const N: usize, const M: usize>(body: &str, cases: &[([u32; N], [u32; M])]) {
    check_with(|options| options.exact_floats = true, body, cases);
}

/// For what holds by default, with exact floats, and on a host with nothing wider than a word.
#[track_caller]
fn check<const N: usize, const M: usize>(body: &str, cases: &[([u32; N], [u32; M])]) {
    check_with(|_| {}, body, cases);
    check_with(|options| options.host.features -= Features::FLOAT64 | Features::INT64, body, cases);
    check_exact(body, cases);
}

#[test]
fn modifiers_apply_to_their_own_operands() {
    check("FADD R0, -|R0|, |R1|", &[(floats([-1.0, -4.0]), floats([3.0]))]);
    check("FADD32I R0, -R0, 3.0", &[(floats([5.0]), floats([-2.0]))]);
    check("FMUL.D4 R0, R0, -R1", &[(floats([2.0, 6.0]), floats([-3.0]))]);
    check("FMUL.M8 R0, R0, R1", &[(floats([2.0, 6.0]), floats([96.0]))]);
    check("FFMA R0, R0, -R1, -R2", &[(floats([2.0, 3.0, 1.0]), floats([-7.0]))]);
    check("RRO.EX2 R0, -R0; MUFU.EX2 R0, R0", &[(floats([3.0]), floats([0.125]))]);
}

#[test]
fn the_long_immediate_forms_add_to_their_destination() {
    check("FFMA32I R0, -R1, 2.0, -R0", &[(floats([1.0, 3.0]), floats([-7.0]))]);
    check("HFMA2_32I R0, R1, 1, 2, R0", &[([0x4000_3c00, 0x4000_3c00], [0x4400_4200])]);
}

#[test]
fn a_nan_loses_to_any_number_and_saturates_to_zero() {
    let cases = [
        (floats([NAN, 2.0]), floats([2.0, 2.0])),
        (floats([-1.0, NAN]), floats([-1.0, -1.0])),
        (floats([0.0, -0.0]), floats([-0.0, 0.0])),
    ];
    check("FMNMX R2, R0, R1, PT; FMNMX R1, R0, R1, !PT; MOV R0, R2", &cases);
    check(
        "ISETP.NE.AND P0, PT, R2, RZ, PT; FMNMX R0, R0, R1, P0",
        &[([1 << 24, 2 << 24, 1], [1 << 24]), ([1 << 24, 2 << 24, 0], [2 << 24])],
    );
    check(
        "DMNMX R0, R0, R2, PT",
        &[
            (doubles(f64::NAN, 2.0), double(2.0)),
            (doubles(1.0, f64::NAN), double(1.0)),
            (doubles(-0.0, 0.0), double(-0.0)),
        ],
    );
    check(
        "DMNMX R0, R0, R2, !PT",
        &[
            (doubles(1.0, f64::NAN), double(1.0)),
            (doubles(0.0, -0.0), double(0.0)),
            (doubles(-3.0, 2.0), double(2.0)),
        ],
    );
    for body in ["FADD.SAT R0, R0, RZ", "F2F.F32.F32.SAT R0, R0"] {
        check(
            body,
            &[(floats([NAN]), [0]), (floats([-0.5]), [0]), (floats([INFINITY]), floats([1.0]))],
        );
    }
}

#[test]
fn with_fmz_zero_times_anything_is_zero() {
    check(
        "FMUL.FMZ R0, R0, R1",
        &[
            (floats([-0.0, INFINITY]), [0]),
            (floats([NAN, 0.0]), [0]),
            (floats([NAN, 2.0]), [GUEST_NAN]),
        ],
    );
    check("FMUL R0, R0, R1", &[(floats([0.0, INFINITY]), [GUEST_NAN])]);
    check(
        "FFMA.FMZ R0, R0, R1, R2",
        &[(floats([0.0, NAN, 1.0]), floats([1.0])), (floats([2.0, 3.0, 1.0]), floats([7.0]))],
    );
    check("HMUL2.FMZ R0, R0, R1", &[([0x4000_0000, 0x4200_7c00], [0x4600_0000])]);
}

#[test]
fn a_small_bias_is_not_lost() {
    check("FADD32I R0, R0, 1e-7; MUFU.RCP R0, R0", &[([0], floats([1.0 / 1e-7]))]);
}

#[test]
fn every_comparison_is_a_mask_of_less_equal_greater_and_unordered() {
    let names = "F LT EQ LE GT NE GE NUM NAN LTU EQU LEU GTU NEU GEU T";
    for (mask, name) in names.split(' ').enumerate() {
        let pairs = [[1.0, 2.0], [0.0, -0.0], [2.0, -INFINITY], [1.0, NAN]];
        let cases = [0, 1, 2, 3]
            .map(|bit| (floats(pairs[bit]), [0_u32.wrapping_sub(mask as u32 >> bit & 1); 2]));
        let body = format!(
            "F2F.F64.F32 R2, R0; F2F.F64.F32 R4, R1; FSET.{name}.AND R0, R0, R1, PT; DSET.{name}.AND R1, R2, R4, PT"
        );
        check(&body, &cases);
    }
}

#[test]
fn a_result_sets_the_flags_as_its_comparison_with_zero() {
    let body = "FADD RZ.CC, R0, R1; CSET.LT.AND R0, CC, PT; CSET.EQ.AND R1, CC, PT; CSET.NAN.AND R2, CC, PT";
    let yes = u32::MAX;
    check(
        body,
        &[
            (floats([1.0, -2.0]), [yes, 0, 0]),
            (floats([-0.0, -0.0]), [0, yes, 0]),
            (floats([1.0, NAN]), [0, 0, yes]),
            (floats([1.0, 2.0]), [0; 3]),
        ],
    );
}

#[test]
fn an_unusual_division_takes_the_slow_path() {
    let slow =
        [[1.0, 0.0], [INFINITY, 1.0], [1.0, NAN], [1e-30, 1e30]].map(|row| (floats(row), [0]));
    check(
        "FCHK.DIVIDE P0, R0, R1; SEL R0, RZ, 1, P0",
        &[&slow[..], &[(floats([-3.0, 1e6]), [1])]].concat(),
    );
}

#[test]
fn a_double_at_an_odd_word_of_a_constant_buffer_is_its_high_word() {
    check("DADD R0, R0, c[2][0]", &[(double(4.0), double(4.0 + (7.0 + 1e-6)))]);
    check("DADD R0, R0, c[2][4]", &[(double(4.0), double(11.0))]);
    check("DFMA R0, R0, -R2, R0; DMUL R0, R0, 0.5", &[(doubles(3.0, 5.0), double(-6.0))]);
}

#[test]
fn functions_of_a_high_word_cover_the_range_of_doubles() {
    let high = |value: f64| [double(value)[1]];
    let cases =
        |pairs: &[(f64, f64)]| pairs.iter().map(|&(x, y)| (high(x), high(y))).collect::<Vec<_>>();
    let (infinity, nan) = (f64::INFINITY, f64::from_bits(u64::MAX >> 1));
    let huge = 2_f64.powi(1000);
    let shared =
        [(0.0, infinity), (-0.0, -infinity), (1e-310, infinity), (infinity, 0.0), (f64::NAN, nan)];
    check("MUFU.RCP64H R0, R0", &cases(&shared));
    check("MUFU.RCP64H R0, R0", &cases(&[(-3.0, -1.0 / 3.0), (huge, 1.0 / huge), (f64::MAX, 0.0)]));
    check("MUFU.RSQ64H R0, R0", &cases(&shared));
    check(
        "MUFU.RSQ64H R0, R0",
        &cases(&[(9.0, 1.0 / 3.0), (0.125, 8_f64.sqrt()), (1.0 / huge, huge.sqrt()), (-1.0, nan)]),
    );
}

#[test]
fn halves_are_swizzled_and_merged() {
    let row = [0x4a00_4a00, 0x4200_3c00, 0x4700_4500];
    for (body, result) in [
        ("HADD2 R0, R1.H0_H0, -R2", 0xc600_c400),
        ("HMUL2 R0, R1.H1_H1, R2", 0x4d40_4b80),
        ("HADD2.F32 R0, R1, R2.H1_H1", 8_f32.to_bits()),
        ("HADD2.MRG_H0 R0, R1, -4, 2", 0x4a00_4200),
        ("HADD2.MRG_H1 R0, R1, -4, 2", 0xbc00_4a00),
        ("HMUL2.SAT R0, R1, -4, 2", 0x0000_3c00),
        ("MOV32I R2, 0x40800000; HFMA2 R0, R1, R2.F32, -R0", 0x0000_c800),
        ("HSET2.BF.LT.AND R0, R1, 2, 2, PT", 0x0000_3c00),
        ("HSET2.GT.AND R0, R1, -R2, PT", 0xffff_ffff),
        ("HSETP2.LT.AND P0, P1, R1, 2, 2, PT; P2R R0, PR, RZ, 3", 1),
        ("HSETP2.LT.H_AND.AND P0, P1, R1, 2, 2, PT; P2R R0, PR, RZ, 3", 2),
    ] {
        check(body, &[(row, [result])]);
    }
}

#[test]
fn conversions_to_integers_saturate() {
    let limits = |results: [u32; 4]| {
        [NAN, 5e9, -5e9, -1.5]
            .map(|value| floats([value]))
            .into_iter()
            .zip(results.map(|word| [word]))
            .collect::<Vec<_>>()
    };
    check("F2I.S32.F32 R0, R0", &limits([0, !SIGN, SIGN, -2_i32 as u32]));
    check("F2I.U32.F32.TRUNC R0, R0", &limits([0, u32::MAX, 0, 0]));
    check("F2I.S16.F32.CEIL R0, R0", &limits([0, 0x7fff, 0xffff_8000, u32::MAX]));
    check("F2I.U16.F32.FLOOR R0, -R0", &limits([0, 0, 0xffff, 1]));
    check("F2F.F64.F32 R0, R0; F2I.S32.F64.TRUNC R0, R0", &limits([SIGN, !SIGN, SIGN, u32::MAX]));
    check("F2F.F64.F32 R0, R0; F2I.U32.F64 R0, R0", &limits([SIGN, u32::MAX, 0, 0]));
    let (nan, huge) = (floats([NAN]), floats([2e19]));
    check(
        "F2I.U64.F32 R0, R0",
        &[(nan, [0, SIGN]), (huge, [u32::MAX; 2]), (floats([-1.0]), [0, 0])],
    );
    check(
        "F2I.S64.F32 R0, -R0",
        &[
            (nan, [0, SIGN]),
            (huge, [0, SIGN]),
            (floats([-1e19]), [u32::MAX, !SIGN]),
            (floats([3.0]), [!2, !0]),
        ],
    );
}

#[test]
fn a_signed_integer_is_negated_in_its_own_width() {
    check("I2F.F32.S8 R0, -R0.B1", &[([0x9000], floats([112.0])), ([0x8000], floats([-128.0]))]);
    check("I2F.F32.U16 R0, -R0.H1", &[([0x9000_0000], floats([-36864.0])), ([0], [0])]);
    check("I2F.F64.S64 R0, |R0|", &[([!2, !0], double(3.0)), ([0, SIGN], double(i64::MIN as f64))]);
    check("I2F.F16.S16 R0, R0", &[([0xdee0], [0xf024])]);
}

#[test]
fn conversions_round_as_they_say_even_by_default() {
    let row = [0xffff_ff00, u32::MAX];
    check("I2F.F32.U64.RM R0, R0", &[(row, [0x5f7f_ffff])]);
    check("I2F.F32.U64.RP R0, -R0", &[(row, [0xdf7f_ffff])]);
    check("F2F.F16.F32.RP R0, R0", &[(floats([1.0001]), [0x3c01]), (floats([-1e6]), [0xfbff])]);
    check("F2F.F32.F64.RZ R0, R0", &[(double(0.1), floats([0.1_f32.next_down()]))]);
    check("F2F.F16.F16.FLOOR R0, -R0.H1", &[([0x4100_0000], [0xc200])]);
    check("F2F.F64.F64.ROUND R0, R0", &[(double(2.5), double(2.0))]);
}

#[test]
fn exact_floats_flush_only_where_the_instruction_says() {
    for (body, kept) in [
        ("FADD{} R0, R0, R0", 2 * DENORMAL),
        ("FMUL{} R0, R0, 1.5", 0x1a223),
        ("FMNMX{} R0, R0, RZ, !PT", DENORMAL),
        ("F2F{}.F32.F32 R0, R0", DENORMAL),
        ("F2I{}.S32.F32.CEIL R0, R0", 1),
        ("FSET.GT{}.AND R0, R0, RZ, PT", u32::MAX),
        ("MOV32I R0, 0x00020001; HADD2{} R0, R0, R0", 0x0004_0002),
        ("MOV32I R0, 0x04000400; HMUL2{} R0, R0, 0.5, 0.25", 0x0200_0100),
    ] {
        check_exact(&body.replace("{}", ""), &[([DENORMAL], [kept])]);
        check_exact(&body.replace("{}", ".FTZ"), &[([DENORMAL], [0])]);
    }
    check_exact("MUFU.RCP R0, R0", &[([SIGN | DENORMAL], floats([-INFINITY]))]);
}

#[test]
fn exact_floats_round_once_and_as_they_say() {
    for (rounding, up, down) in [("RZ", 0, 0), ("RP", 1, 0), ("RM", 0, 1)] {
        let cases = [
            (floats([1e-3, 2e-3]), [0x3b44_9ba6 + up]),
            (floats([-1e-3, -2e-3]), [0xbb44_9ba6 + down]),
        ];
        check_exact(&format!("FADD.{rounding} R0, R0, R1"), &cases);
    }
    check_exact("DADD.RP R0, R0, R2", &[(doubles(1.0, 1e-300), double(1_f64.next_up()))]);
    let above_one = 1.0 + f32::EPSILON;
    check_exact(
        "FFMA R0, R0, R0, -R1",
        &[(floats([above_one, above_one * above_one]), floats([f32::EPSILON * f32::EPSILON]))],
    );
    // 1.5 * (1 + 2^-10) is a tie, which only the least denormal breaks.
    check_exact(
        "HFMA2 R0, R0, R1, R2",
        &[([0x3e00_3e00, 0x3c01_3c01, 0x8001_0000], [0x3e01_3e02])],
    );
}
