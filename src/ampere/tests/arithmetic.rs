//! Each arithmetic instruction against Rust's own arithmetic.

use super::*;

type Model = fn(u32, u32, u32) -> u32;
type FloatModel = fn(f32, f32, f32) -> f32;

/// Checks the R0 that `body` makes of R0, R1 and R2.
#[track_caller]
fn check(body: &str, words: &[u32], model: impl Fn(u32, u32, u32) -> u32) {
    let pairs = words.iter().enumerate().flat_map(|(first, &a)| {
        words.iter().enumerate().map(move |(second, &b)| (a, b, first + 2 * second))
    });
    let rows: Vec<[u32; 3]> =
        pairs.map(|(a, b, third)| [a, b, words[(third + 1) % words.len()]]).collect();
    for (&[a, b, c], [actual]) in rows.iter().zip(run(body, &rows)) {
        assert_eq!(actual, model(a, b, c), "{body} on {a:#x}, {b:#x}, {c:#x}");
    }
}

fn wide(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn high(value: u64) -> u32 {
    (value >> 32) as u32
}

/// The instructions that have a uniform twin.
const TWINNED: &[(&str, Model)] = &[
    ("IADD3 R0, R0, -R1, R2", |a, b, c| a.wrapping_sub(b).wrapping_add(c)),
    ("IADD3 RZ, P0, P1, R0, R1, R2; IADD3.X R0, RZ, RZ, RZ, P0, P1", |a, b, c| {
        high(wide(a, 0) + wide(b, 0) + wide(c, 0))
    }),
    ("IADD3 RZ, P0, R0, -R1, RZ; IADD3.X R0, R2, -R0, RZ, P0, !PT", |a, b, c| {
        high(wide(a, c).wrapping_sub(wide(b, a)))
    }),
    ("LEA R0, -R0, R1, RZ, 3", |a, b, _| b.wrapping_sub(a << 3)),
    ("LEA RZ, P0, R0, R1, RZ, 3; LEA.HI.X R0, R0, R1, R2, 3, P0", |a, b, c| {
        high((wide(a, c) << 3).wrapping_add(wide(b, b)))
    }),
    ("LEA.HI.SX32 R0, R0, R1, RZ, 4", |a, b, _| ((a as i32 >> 28) as u32).wrapping_add(b)),
    ("IMAD R0, R0, R1, -R2", |a, b, c| a.wrapping_mul(b).wrapping_sub(c)),
    ("IMAD.WIDE.U32 R0, R0, R1, R2; LOP3.LUT R0, R1, RZ, RZ, 0xf0, !PT", |a, b, c| {
        high(wide(a, 0) * wide(b, 0) + wide(c, 0))
    }),
    ("IMAD.WIDE R0, R0, R1, RZ; LOP3.LUT R0, R1, RZ, RZ, 0xf0, !PT", |a, b, _| {
        high((i64::from(a as i32) * i64::from(b as i32)) as u64)
    }),
    (
        "ISETP.LT.U32.AND P0, PT, R0, R1, PT; ISETP.LT.AND.EX P0, PT, R2, R1, PT, P0; SEL R0, R1, R2, P0",
        |a, b, c| if (wide(a, c) as i64) < wide(b, b) as i64 { b } else { c },
    ),
    (
        "ISETP.GT.AND P0, P1, R0, R1, PT; ISETP.EQ.AND P2, PT, R2, RZ, PT; PLOP3.LUT P0, PT, P1, !P2, PT, 0x3c, 0; SEL R0, R1, R2, P0",
        |a, b, c| if (a as i32 <= b as i32) != (c != 0) { b } else { c },
    ),
    ("LOP3.LUT R0, R0, R1, R2, 0xca, !PT", |a, b, c| a & b | !a & c),
    (
        "LOP3.LUT P0, RZ, R0, R1, RZ, 0xc0, !PT; SEL R0, R1, R2, P0",
        |a, b, c| if a & b != 0 { b } else { c },
    ),
    ("SHF.L.U32 R0, R0, R1, RZ", |a, b, _| a.unbounded_shl(b)),
    ("SHF.R.S32.HI R0, RZ, R1, R0", |a, b, _| (a as i32).unbounded_shr(b) as u32),
    ("SHF.R.W.U32 R0, R0, R1, R2", |a, b, c| (wide(a, c) >> (b % 32)) as u32),
    ("SHF.L.U32.HI R0, R0, R1, R2", |a, b, c| high(wide(a, c) << b.min(32))),
    ("SHF.L.W.U64 R0, R0, R1, R2", |a, b, c| (wide(a, c) << (b % 64)) as u32),
    ("SHF.L.W.U64.HI R0, R0, R1, R2", |a, b, c| high(wide(a, c) << (b % 64))),
    ("SHF.R.W.S64 R0, R0, R1, R2", |a, b, c| (wide(a, c) as i64 >> (b % 64)) as u32),
    ("SHF.R.W.S64.HI R0, R0, R1, R2", |a, b, c| high((wide(a, c) as i64 >> (b % 64)) as u64)),
    ("PRMT R0, R0, 0x5410, R1", |a, b, _| a & 0xffff | b << 16),
    ("SGXT.U32 R0, R0, R1", |a, b, _| a & !u32::MAX.unbounded_shl(b)),
    ("SGXT R0, R0, 5", |a, _, _| ((a << 27) as i32 >> 27) as u32),
    ("BMSK R0, R0, R1", |a, b, _| (!u32::MAX.unbounded_shl(b)).unbounded_shl(a)),
    ("BMSK.W R0, R0, R1", |a, b, _| !u32::MAX.wrapping_shl(b) << (a % 32)),
    ("BREV R0, R1", |_, b, _| b.reverse_bits()),
    ("FLO.U32 R0, R1", |_, b, _| b.checked_ilog2().unwrap_or(u32::MAX)),
    ("FLO.U32.SH R0, R1", |_, b, _| if b == 0 { u32::MAX } else { b.leading_zeros() }),
    ("POPC R0, ~R1", |_, b, _| b.count_zeros()),
];

#[test]
fn integer_instructions_give_what_rust_does() {
    let others: [(&str, Model); 6] = [
        ("IABS R0, R1", |_, b, _| (b as i32).unsigned_abs()),
        ("IMNMX R0, R0, R1, PT", |a, b, _| (a as i32).min(b as i32) as u32),
        ("IMNMX.U32 R0, R0, R1, !PT", |a, b, _| a.max(b)),
        ("IDP.4A.S8.U8 R0, R0, R1, R2", |a, b, c| {
            let products = a
                .to_le_bytes()
                .into_iter()
                .zip(b.to_le_bytes())
                .map(|(a, b)| i32::from(a as i8) * i32::from(b));
            c.wrapping_add_signed(products.sum())
        }),
        ("R2P PR, R0, 0x7f; P2R R0, PR, R1, 0x0f", |a, b, _| a & 0xf | b & !0xf),
        ("CS2R R0, SRZ; IADD3 R0, R0, R1, R2", |_, _, c| c),
    ];
    TWINNED.iter().chain(&others).for_each(|(body, model)| check(body, &EDGES, model));
}

#[test]
fn uniform_twins_give_the_same() {
    for (body, model) in TWINNED {
        let uniform =
            format!(" {body}").replace(" R", " UR").replace(" P", " UP").replace("; UP", "; P");
        let uniform = uniform.replace("-R", "-UR").replace("~R", "~UR").replace("!P", "!UP");
        let twins: String = (uniform.split(';').map(|line| line.trim().trim_start_matches('U')))
            .map(|line| format!("U{line}\n"))
            .collect();
        check(
            &format!("R2UR UR0, R0; R2UR UR1, R1; R2UR UR2, R2\n{twins}MOV R0, UR0"),
            &EDGES,
            model,
        );
    }
}

#[test]
fn float_instructions_give_what_rust_does() {
    let words = [0.25f32, -1.5, 3.0, 100.0, -0.125].map(f32::to_bits);
    let cases: [(&str, FloatModel); 14] = [
        ("FADD.SAT R0, -|R0|, R1", |a, b, _| (b - a.abs()).clamp(0.0, 1.0)),
        ("FMUL.M4 R0, R0, -R1", |a, b, _| a * -b * 4.0),
        ("FFMA R0, R0, |R1|, -R2", |a, b, c| a.mul_add(b.abs(), -c)),
        ("FMNMX R0, R0, -R1, !PT", |a, b, _| a.max(-b)),
        ("FSET.BF.LT.AND R0, R0, R1, PT", |a, b, _| f32::from(a < b)),
        ("FSETP.GE.AND P0, P1, R0, R1, PT; FSEL R0, -R2, |R1|, P1", |a, b, c| {
            if a < b { -c } else { b.abs() }
        }),
        ("MUFU.SQRT R0, |R1|", |_, b, _| b.abs().sqrt()),
        ("FRND.F32.FLOOR R0, R1", |_, b, _| b.floor()),
        ("F2I.S32.F32.CEIL R0, R1; I2FP.F32.S32 R0, R0", |_, b, _| b.ceil() as i32 as f32),
        ("F2I.S64.F32.TRUNC R4, R1; I2F.F32.S64 R0, R4", |_, b, _| b as i64 as f32),
        (
            "F2F.F64.F32 R4, R0; F2F.F64.F32 R6, R1; DFMA R4, R4, R6, -R6; DADD R4, R4, 0.5; F2F.F32.F64 R0, R4",
            |a, b, _| a * b - b + 0.5,
        ),
        (
            "F2F.F64.F32 R4, R0; DMUL R6, R4, R4; DSETP.GT.AND P0, PT, R6, R4, PT; SEL R0, R1, R2, P0",
            |a, b, c| if a * a > a { b } else { c },
        ),
        (
            "F2FP.PACK_AB R0, R0, R1; HADD2 R0, R0.H1_H1, -R0.H0_H0; F2F.F32.F16 R0, R0",
            |a, b, _| a - b,
        ),
        (
            "F2FP.PACK_AB R0, R0, R1; HMNMX2 R0, R0, R0.H0_H0, PT; F2F.F32.F16 R0, R0.H1",
            |a, b, _| a.min(b),
        ),
    ];
    for (body, model) in cases {
        check(body, &words, |a, b, c| {
            model(f32::from_bits(a), f32::from_bits(b), f32::from_bits(c)).to_bits()
        });
    }
}

#[test]
fn an_angle_is_in_turns() {
    for (body, expected) in
        [("MUFU.SIN R0, R0", 1.0), ("FMUL R0, R0, 0.15915494; MUFU.COS R0, R0", 0.25f32.cos())]
    {
        let [actual] = run(body, &[[0.25f32.to_bits()]])[0];
        assert!((f32::from_bits(actual) - expected).abs() < 1e-6, "{body}");
    }
}

#[test]
fn a_nan_loses_an_extreme_unless_it_is_kept() {
    let [loses, wins] = run(
        "FMNMX R2, R0, R1, PT; FMNMX.NAN R1, R0, R1, PT; MOV R0, R2",
        &[[f32::NAN.to_bits(), 7]],
    )[0];
    assert!(loses == 7 && f32::from_bits(wins).is_nan());
}

#[test]
fn an_operand_may_be_a_constant_an_immediate_or_a_uniform_register_in_either_place() {
    let run_on = |body: String, row: [u32; 2]| run::<2, 1>(&body, &[row])[0][0];
    for three in ["c[3][0xc]", "3.0", "UR4"] {
        for (line, expected) in [
            ("FFMA R0, R0, X, -R1", 10.0),
            ("FFMA R0, R0, -R1, X", -22.0),
            ("FADD R0, -R0, X", -2.0f32),
        ] {
            let body = format!("ULDC UR4, c[3][0xc]; {}", line.replace('X', three));
            assert_eq!(
                run_on(body, [5f32; 2].map(f32::to_bits)),
                expected.to_bits(),
                "{line} with {three}"
            );
        }
    }
    for hundred in ["c[2][0]", "100", "UR4"] {
        for (line, expected) in [
            ("IMAD R0, R0, X, R1", 203),
            ("IMAD R0, R0, R1, X", 106),
            ("SHF.L.U32.HI R0, R0, R1, X", 800),
        ] {
            let body = format!("UMOV UR4, 100; {}", line.replace('X', hundred));
            assert_eq!(run_on(body, [2, 3]), expected, "{line} with {hundred}");
        }
    }
}
