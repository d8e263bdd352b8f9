//! Instructions across the warp, some of whose lanes are missing.

use super::*;

type Operation = fn(u32, u32) -> u32;

/// Checks the R0 of one warp, in which a lane takes part unless its number is a multiple of 5.
/// `model` gets a lane's word, and each active lane with its word.
#[track_caller]
fn check(body: &str, word: fn(u32) -> u32, model: impl Fn(u32, &[(u32, u32)]) -> u32) {
    let rows: Vec<[u32; 2]> = (0..32).map(|lane| [word(lane), lane % 5]).collect();
    let active: Vec<(u32, u32)> =
        (0..32).filter(|lane| lane % 5 != 0).map(|lane| (lane, word(lane))).collect();
    let text = format!(
        "ISETP.EQ.AND P5, PT, R1, RZ, PT; BSSY B0, after; @P5 BRA join; {body}; join: BSYNC B0; after:"
    );
    let actual: Vec<[u32; 1]> = run_with(&text, 32, &rows, &());
    for &(lane, own) in &active {
        assert_eq!(actual[lane as usize], [model(own, &active)], "lane {lane} of {body}");
    }
}

fn lanes_with(active: &[(u32, u32)], test: impl Fn(u32) -> bool) -> u32 {
    active.iter().filter(|&&(_, word)| test(word)).map(|(lane, _)| 1 << lane).sum()
}

#[test]
fn a_reduction_takes_in_every_active_lane() {
    let operations: [(&str, Operation); 6] = [
        ("SUM", u32::wrapping_add),
        ("XOR", |a, b| a ^ b),
        ("AND", |a, b| a & b),
        ("OR", |a, b| a | b),
        ("MAX", u32::max),
        ("MIN.S32", |a, b| (a as i32).min(b as i32) as u32),
    ];
    for (name, operation) in operations {
        let total = |_, active: &[(u32, u32)]| {
            active.iter().map(|&(_, word)| word).reduce(operation).unwrap()
        };
        check(
            &format!("REDUX.{name} UR0, R0; MOV R0, UR0"),
            |lane| lane.wrapping_mul(0x9e37_0000) | 6,
            total,
        );
    }
}

#[test]
fn a_match_finds_the_lanes_that_agree() {
    check(
        "MATCH.ANY R0, R0",
        |lane| lane % 3,
        |own, active| lanes_with(active, |word| word == own),
    );
    check("MATCH.ALL R0, R0", |lane| lane % 3, |_, _| 0);
    check(
        "MATCH.ALL P0, R0, R0; SEL R0, R0, 1, P0",
        |lane| u32::from(lane % 5 == 0),
        |_, active| lanes_with(active, |_| true),
    );
}

#[test]
fn a_uniform_vote_gives_the_ballot() {
    let body = "ISETP.NE.AND P0, PT, R0, RZ, PT; VOTEU.ANY UR3, UP1, P0; USEL UR3, UR3, 7, UP1; MOV R0, UR3";
    check(body, |lane| lane & 2, |_, active| lanes_with(active, |word| word != 0));
}

#[test]
fn a_vote_on_what_all_threads_agree_on_is_left_out() {
    for (operand, is_kept) in [("c[2][0]", false), ("R0", true)] {
        let body = format!(
            "IADD3 R1, RZ, {operand}, RZ; ISETP.GT.AND P0, PT, R1, 1, PT; VOTEU.ANY UP1, P0; USEL UR3, URZ, 7, UP1; MOV R0, UR3"
        );
        let text = translate_with(&around(&body, 2), &(), true).unwrap().to_string();
        assert_eq!(text.contains("barrier"), is_kept, "{text}");
        assert_eq!(run_with(&body, 2, &[[0], [5]], &()), [[0], [0]]);
    }
}

#[test]
fn a_swizzled_add_takes_the_derivative_that_nak_means() {
    // NAK's word for `r4 = fswzadd.ftz r4 r0 [sub, sub, subr, subr]`, whose pattern is 0x5a.
    let add = ampere::encode("FSWZADD.FTZ R0, R4, R0, 0", 0).unwrap() | 0x5a << 32;
    let rows = [1f32, 2.0, 4.0, 8.0].map(|value| [value.to_bits()]);
    let body = format!("SHFL.BFLY PT, R4, R0, 2, 0x1c03; .word {add:#x}");
    assert_eq!(run_with(&body, 4, &rows, &()), [3f32, 6.0, 3.0, 6.0].map(|step| [step.to_bits()]));
}
