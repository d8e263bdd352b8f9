use super::*;

/// The sum and the flags of the hardware's adder.
fn adder(a: u32, b: u32, carry: u32) -> [u32; 2] {
    let [sum, carry_out] = split(u64::from(a) + u64::from(b) + u64::from(carry));
    let overflows = signed(a) + signed(b) + i64::from(carry) != signed(sum);
    [sum, u32::from(sum == 0) | (sum >> 31) << 1 | carry_out << 2 | u32::from(overflows) << 3]
}

#[test]
fn flags_of_sums_and_differences() {
    let with_flags = |instruction: &str| format!("{instruction}; P2R R1, CC, RZ, 0xf");
    check(&with_flags("IADD R0.CC, R0, R1"), |[a, b]| adder(a, b, 0));
    check(&with_flags("IADD R0.CC, R0, -R1"), |[a, b]| adder(a, !b, 1));
    check(&with_flags("IADD R0.CC, -R0, R1"), |[a, b]| adder(!a, b, 1));
    check(&with_flags("IADD R0.CC, R0, -RZ"), |[a]| adder(a, !0, 1));
    check(&with_flags("IADD.PO R0.CC, R0, R1"), |[a, b]| adder(a, b, 1));
    check(&with_flags("IADD32I R0.CC, R0, -0x1"), |[a]| adder(a, !0, 0));
    check(&with_flags("ISCADD R0.CC, R0, R1, 3"), |[a, b]| adder(a << 3, b, 0));
    for (sign, inversion) in [("", 0), ("-", !0)] {
        check_rows(
            &with_flags(&format!("R2P CC, R2, 0xf; IADD.X R0.CC, R0, {sign}R1")),
            &rows_of(&EDGES)
                .iter()
                .flat_map(|&[a, b]| [0, 1, 4, 5].map(|flags| [a, b, flags]))
                .collect::<Vec<_>>(),
            |[a, b, before]| {
                let [sum, flags] = adder(a, b ^ inversion, before >> 2);
                [sum, flags & (before | !1)]
            },
        );
    }
}

#[test]
fn flags_come_from_a_result_that_is_thrown_away() {
    let body = "IADD RZ.CC, R0, -R1; MOV R0, RZ; BRA CC.GE, done; MOV R0, 1\ndone:";
    check(body, |[a, b]| [u32::from(signed(a) < signed(b))]);
}

#[test]
fn saturation() {
    check("IADD.SAT R0, R0, R1", |[a, b]| [(a as i32).saturating_add(b as i32) as u32]);
    check("IADD.SAT R0, R0, -R1", |[a, b]| [(a as i32).saturating_sub(b as i32) as u32]);
}

#[test]
fn carry_chains() {
    check("IADD R0.CC, R0, R2; IADD.X R1, R1, R3", |[a, b, c, d]| {
        split(join(a, b).wrapping_add(join(c, d)))
    });
    check("IADD R0.CC, R0, -R2; IADD.X R1, R1, -R3", |[a, b, c, d]| {
        split(join(a, b).wrapping_sub(join(c, d)))
    });
    check("ISCADD R0.CC, R2, R0, 2; IADD.X R1, RZ, R1", |[a, b, c]| {
        split(join(a, b).wrapping_add((c << 2).into()))
    });
    check("LEA R0.CC, R2, R0, 5; LEA.HI.X R1, R2, R1, R3, 5", |[a, b, c, d]| {
        split(join(a, b).wrapping_add(join(c, d) << 5))
    });
    check("LEA R0.CC, -R2, R0, 5; LEA.HI.X R1, -R2, R1, R3, 5", |[a, b, c, d]| {
        split(join(a, b).wrapping_sub(join(c, d) << 5))
    });
    check("IMAD.U32.U32 R0.CC, R2, R3, R0; IMAD.U32.U32.HI.X R1, R2, R3, R1", |[a, b, c, d]| {
        split(join(a, b).wrapping_add(u64::from(c) * u64::from(d)))
    });
}

#[test]
fn three_terms() {
    check("IADD3 R0, R0.H1, -R1.H0, R2", |[a, b, c]| {
        [(a >> 16).wrapping_sub(b & 0xffff).wrapping_add(c)]
    });
    check("IADD3.RS R0, R0, R1, R2", |[a, b, c]| {
        [(((u64::from(a) + u64::from(b)) >> 16) as u32).wrapping_add(c)]
    });
    check("IADD3.LS R0, R0, R1, R2", |[a, b, c]| [(a.wrapping_add(b) << 16).wrapping_add(c)]);
    check_one("IADD3 RZ.CC, R0, R1, R2; P2R R0, CC, RZ, 0xf", [u32::MAX, 5, 0], 8);
    check_one("IADD3 RZ.CC, R0, R1, R2; P2R R0, CC, RZ, 0xf", [0, 5, u32::MAX], 4);
}

#[test]
fn products() {
    check("IMUL R0, R0, R1", |[a, b]| [a.wrapping_mul(b)]);
    check("IMUL.U32.U32.HI R0, R0, R1", |[a, b]| [split(u64::from(a) * u64::from(b))[1]]);
    check("IMUL.S32.S32.HI R0, R0, R1", |[a, b]| [((signed(a) * signed(b)) >> 32) as u32]);
    check("IMUL.U32.S32.HI R0, R0, R1", |[a, b]| [((i64::from(a) * signed(b)) >> 32) as u32]);
    check("IMAD R0, -R0, R1, R2", |[a, b, c]| [c.wrapping_sub(a.wrapping_mul(b))]);
    check("IMAD32I R0, R1, 0x12345, R0", |[c, a]| [a.wrapping_mul(0x12345).wrapping_add(c)]);
    check_one(
        "IMADSP.S16H1.U24.16H0 R0, R0, R1, R2",
        [0xfffe_0001, 0xff00_0005, 0x1_ffff],
        -11_i32 as u32,
    );
    check_one(
        "IDP.4A.S8.U8 R0, R0, R1, R2",
        [0x01ff_0203, 0xff04_0506, 100],
        100 + 255 - 4 + 10 + 18,
    );
    check_one("IDP.2A.HI.U16.S8 R0, R0, R1, R2", [0x0100_0003, 0xff04_0506, 1000], 1000 - 256 + 12);
}

#[test]
fn products_of_halves() {
    check("XMAD.S16.U16 R0, R0.H1, R1, R2", |[a, b, c]| {
        [((signed(a) >> 16) as u32).wrapping_mul(b & 0xffff).wrapping_add(c)]
    });
    check("XMAD.CHI R0, R0, R1.H1, R2", |[a, b, c]| [(a & 0xffff) * (b >> 16) + (c >> 16)]);
    check("XMAD.PSL.CBCC R0, R0.H1, R1.H1, R2", |[a, b, c]| {
        [(((a >> 16) * (b >> 16)).wrapping_add(b) << 16).wrapping_add(c)]
    });
    check_one("XMAD.S16.S16.CSFU R0, R0, R1, R2", [0xffff, 0xfffe, 0x5_0000], 0x3_0002);
    check_one("XMAD.S16.S16.CSFU R0, R0, R1, R2", [0xffff, 0, 0x5_0000], 0x5_0000);
}

#[test]
fn xmad_finds_its_modifiers_in_every_form() {
    for b in ["R1", "0x1234", "c[3][0]"] {
        let run = |modifier: &str| {
            let body = format!("XMAD.{modifier} R0, R0, {b}, R2");
            Kernel::rows(&body, &[[2, 0x1234, 1]]).constants(3, &[0x1234]).run_rows::<1>()
        };
        assert_eq!([run("PSL"), run("MRG")], [[[0x2468_0001]], [[0x1234_2469]]], "{b}");
    }
}

#[test]
fn extremes() {
    check("IMNMX R0, R0, R1, PT", |[a, b]| [signed(a).min(signed(b)) as u32]);
    check("ISETP.NE.AND P0, PT, R2, RZ, PT; IMNMX.U32 R0, R0, R1, P0", |[a, b, least]| {
        [if least != 0 { a.min(b) } else { a.max(b) }]
    });
    check("IMNMX.XHI R1.CC, R1, R3, PT; IMNMX.XLO R0, R0, R2, PT", |[a, b, c, d]| {
        split((join(a, b) as i64).min(join(c, d) as i64) as u64)
    });
    check("IMNMX.U32.XHI R1.CC, R1, R3, !PT; IMNMX.U32.XLO R0, R0, R2, !PT", |[a, b, c, d]| {
        split(join(a, b).max(join(c, d)))
    });
}

#[test]
fn modifiers_of_unknown_meaning_are_errors() {
    for instruction in [
        "IADD.PO.X R0, R0, R1",
        "SHL.X R0, R0, R1",
        "SHF.R.X R0, R0, R1, R2",
        "LEA P0, R0, R0, R1, 2",
    ] {
        let error = Kernel::rows(instruction, &[[0]]).translate().unwrap_err();
        assert_eq!(error.kind(), crate::ErrorKind::Unsupported, "{error}");
        assert!(
            error.address().is_some() && error.to_string().contains(&instruction[..3]),
            "{error}"
        );
    }
}
