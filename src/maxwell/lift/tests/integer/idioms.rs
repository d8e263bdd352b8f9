//! Sequences that must come out short, as well as right.

use super::*;
use crate::ir::Effect;

/// The names of the operations that `body` adds to a kernel's own loads and stores. R2 and R3
/// are its to spoil.
fn operations(body: &str) -> String {
    let names = |body: &str| -> Vec<&str> {
        let kernel = Kernel::rows(&format!("{body}\nMOV R2, RZ; MOV R3, RZ"), &[[0; 4]]);
        let instructions = kernel.instructions().into_iter();
        instructions.filter(|each| each.effect() == Effect::Pure).map(|each| each.name()).collect()
    };
    let mut added = names(body);
    for name in names("") {
        added.remove(added.iter().position(|&each| each == name).unwrap());
    }
    added.sort_unstable();
    added.join(" ")
}

#[track_caller]
fn check_idiom<const N: usize>(body: &str, expected: &str, model: impl Fn([u32; N]) -> u32) {
    assert_eq!(operations(body), expected, "{body}");
    check(body, |row| [model(row)]);
}

fn merging_sequence(a: &str, b: &str, c: &str) -> String {
    format!(
        "XMAD R10, {a}, {b}, {c}; XMAD.MRG R11, {a}, {b}.H1, RZ; XMAD.PSL.CBCC R0, {a}.H1, R11.H1, R10"
    )
}

#[test]
fn three_xmads_are_one_multiplication() {
    let multiply_add = |[a, b, c]: [u32; 3]| a.wrapping_mul(b).wrapping_add(c);
    check_idiom(&merging_sequence("R0", "R1", "RZ"), "imul", |[a, b]| a.wrapping_mul(b));
    check_idiom(&merging_sequence("R0", "R1", "R2"), "iadd imul", multiply_add);
    for body in [
        "XMAD R2, R0, R1, R2; XMAD.PSL R2, R0, R1.H1, R2; XMAD.PSL R0, R0.H1, R1, R2",
        "XMAD R2, R0, R1, R2; XMAD.PSL R2, R0.H1, R1, R2; XMAD.PSL R0, R0, R1.H1, R2",
    ] {
        check_idiom(body, "iadd imul", multiply_add);
    }
}

#[test]
fn the_factors_of_each_xmad_may_stand_either_way() {
    let multiply_add = |[a, b, c]: [u32; 3]| a.wrapping_mul(b).wrapping_add(c);
    for low in ["R0, R1", "R1, R0"] {
        for (a, b) in [("R0", "R1"), ("R1", "R0")] {
            let rest =
                format!("XMAD.MRG R11, {a}, {b}.H1, RZ; XMAD.PSL.CBCC R0, {a}.H1, R11.H1, R10");
            check_idiom(&format!("XMAD R10, {low}, RZ; {rest}"), "imul", |[a, b]| {
                a.wrapping_mul(b)
            });
            check_idiom(&format!("XMAD R10, {low}, R2; {rest}"), "iadd imul", multiply_add);
            for second in [format!("{a}.H1, {b}"), format!("{b}, {a}.H1")] {
                for third in [format!("{b}.H1, {a}"), format!("{a}, {b}.H1")] {
                    let body = format!(
                        "XMAD R2, {low}, R2; XMAD.PSL R2, {second}, R2; XMAD.PSL R0, {third}, R2"
                    );
                    check_idiom(&body, "iadd imul", multiply_add);
                }
            }
        }
    }
}

#[test]
fn either_factor_may_be_a_constant() {
    for factor in [0x9e37_79b9_u32, 0x3_0000, 0x1_0001, 1693] {
        for (a, b) in [("R0", "R12"), ("R12", "R0")] {
            let body = format!("MOV32I R12, {factor:#x}; {}", merging_sequence(a, b, "R1"));
            check_idiom(&body, "iadd imul", |[a, c]| a.wrapping_mul(factor).wrapping_add(c));
        }
    }
}

#[test]
fn two_xmads_multiply_by_a_short_immediate() {
    let body = "XMAD R2, R0, 0x1234, R1; XMAD.PSL R0, R0.H1, 0x1234, R2";
    check_idiom(body, "iadd imul", |[a, c]| a.wrapping_mul(0x1234).wrapping_add(c));
    let body = "XMAD.U16.S16 R2, R0, 0xfffd, RZ; XMAD.U16.S16.PSL R0, R0.H1, 0xfffd, R2";
    check_idiom(body, "imul", |[a]| a.wrapping_mul(-3_i32 as u32));
}

#[test]
fn xmads_of_different_operands_stay_as_they_are() {
    let body =
        "XMAD R10, R0, R2, RZ; XMAD.MRG R11, R0, R1.H1, RZ; XMAD.PSL.CBCC R0, R0.H1, R11.H1, R10";
    check(body, |[a, b, other]| {
        let cross = ((a >> 16) * (b & 0xffff)).wrapping_add((a & 0xffff) * (b >> 16));
        [((a & 0xffff) * (other & 0xffff)).wrapping_add(cross << 16)]
    });
}

#[test]
fn a_boolean_in_a_register_is_one_comparison() {
    for negation in ["IADD R2, -R2, RZ", "I2I.S32.S32 R2, -R2", "LOP.AND R2, R2, 0x1"] {
        let body = format!(
            "ISET.LT.AND R2, R0, R1, PT; {negation}; ISETP.NE.AND P0, PT, R2, RZ, PT; SEL R0, R0, R1, P0"
        );
        check_idiom(&body, "select slt", |[a, b]| signed(a).min(signed(b)) as u32);
    }
}

#[test]
fn truth_tables_take_their_shortest_form() {
    check_idiom("LOP3.LUT R0, R0, R1, R2, 0x96", "bit_xor bit_xor", |[a, b, c]| a ^ b ^ c);
    check_idiom("LOP3.LUT R0, R0, R1, R2, 0xca", "bit_and bit_xor bit_xor", |[a, b, c]| {
        a & b | !a & c
    });
    check_idiom("LOP3.LUT R0, R0, R1, RZ, 0xe8", "bit_and", |[a, b]| a & b);
}

#[test]
fn wide_comparisons_stay_small() {
    let body = |name: &str| format!("IADD RZ.CC, R0, -R2; ISET.{name}.U32.X.AND R0, R1, R3, PT");
    assert_eq!(operations(&body("LT")), "select select ule ult ult");
    assert_eq!(operations(&body("EQ")), "and ieq ieq select");
    assert_eq!(operations("IADD RZ.CC, R0, -R1; CSET.LTU.AND R0, CC, PT"), "select slt");
}

#[test]
fn bit_tricks_become_what_they_mean() {
    assert_eq!(operations("BFE.U32.BREV R0, R0, 0x2000; FLO.U32.SH R0, R0"), "find_lsb");
    assert_eq!(operations("SHF.L R0, RZ, 4, R0"), "shl");
    assert_eq!(operations("PRMT R0, R0, 0x8880, RZ"), "sbfe");
    check_idiom("BFE.U32 R0, R0, 0x808; BFE R0, R0, 0x800", "sbfe", |[a]| (a >> 8) as i8 as u32);
    check_idiom("BFE.U32 R0, R0, 0x808; LOP.AND R0, R0, 0xff", "ubfe", |[a]| a >> 8 & 0xff);
    check_idiom("SHL R0, R0, 4; LOP.AND R0, R0, -0x10", "shl", |[a]| a << 4);
    check_idiom("SHL R0, R0, 8; LOP.AND R0, R0, 0xff", "", |[_]| 0);
    check_idiom("SHL R0, R0, 16; BFE.U32 R0, R0, 0x810", "bit_and", |[a]| a & 0xff);
    let body = "ISET.LT.AND R2, R0, R1, PT; ISET.EQ.AND R3, R0, RZ, PT; LOP.XOR R0, R2, R3";
    check_idiom(body, "ieq select slt xor", |[a, b]| {
        if (signed(a) < signed(b)) != (a == 0) { !0 } else { 0 }
    });
}
