use super::*;

#[test]
fn comparisons_of_words() {
    for (name, outcomes) in COMPARISONS {
        check(&format!("ISET.{name}.AND R0, R0, R1, PT"), |[a, b]| {
            [holds(outcomes, signed(a), signed(b))]
        });
        check(&format!("ISET.{name}.U32.AND R0, R0, R1, PT"), |[a, b]| [holds(outcomes, a, b)]);
        check(&format!("ICMP.{name} R0, R0, 0x7, R1"), |[a, c]| {
            [if holds(outcomes, signed(c), 0) != 0 { a } else { 7 }]
        });
    }
}

#[test]
fn comparisons_of_pairs() {
    for (name, outcomes) in COMPARISONS {
        let body = |sign: &str| {
            format!(
                "IADD RZ.CC, R0, -R2; ISETP.{name}.{sign}.X.AND P0, PT, R1, R3, PT; PSET.AND.AND R0, P0, PT, PT"
            )
        };
        check(&body("U32"), |[a, b, c, d]| [holds(outcomes, join(a, b), join(c, d))]);
        check(&body("S32"), |[a, b, c, d]| [holds(outcomes, join(a, b) as i64, join(c, d) as i64)]);
    }
}

#[test]
fn both_results_use_the_old_predicate() {
    let body = "R2P PR, R2, 0x1; ISETP.LT.XOR P0, P1, R0, R1, P0; P2R R0, PR, RZ, 0x3";
    check(body, |[a, b, old]| [if (signed(a) < signed(b)) != (old & 1 != 0) { 1 } else { 2 }]);
}

#[test]
fn three_predicates() {
    let body = "R2P PR, R0, 0x7; PSETP.AND.OR P0, P1, P0, !P1, P2; P2R R0, PR, RZ, 0x3";
    check_rows(body, &rows_of(&[0, 1, 2, 3, 4, 5, 6, 7]), |[bits]| {
        let [first, second, third] = [0, 1, 2].map(|bit| bits >> bit & 1);
        [(first & !second | third) & 1 | ((!first & !second | third) & 1) << 1]
    });
}

#[test]
fn predicates_move_under_a_mask() {
    let body = "R2P PR, RZ, 0x7f; R2P PR, R0.B1, R1; P2R.B2 R0, PR, R2, 0x3f";
    check(body, |[bits, mask, rest]| [rest & !0x3f_0000 | (bits >> 8 & mask & 0x3f) << 16]);
}

#[test]
fn flags_become_registers_and_predicates() {
    check("IADD RZ.CC, R0, -R1; CSET.BF.HS.AND R0, CC, PT", |[a, b]| [f32::from(a >= b).to_bits()]);
    check("LOP.AND RZ.CC, R0, R1; CSETP.EQ.AND P0, PT, CC, PT; SEL R0, R0, R1, P0", |[a, b]| {
        [if a & b == 0 { a } else { b }]
    });
}
