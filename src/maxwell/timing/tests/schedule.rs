use super::{random_lines, scheduled};
use crate::maxwell::timing::operands::Operands;

fn stalls(text: &str) -> Vec<u8> {
    scheduled(text).iter().take(text.split(';').count() - 1).map(|it| it.stall).collect()
}

#[test]
fn stalls_are_as_short_as_the_latencies_allow() {
    assert_eq!(
        stalls("FADD R0, R1, R2; FADD R3, R1, R1; FMUL R4, R0, R0; NOP; EXIT"),
        [1, 5, 1, 1]
    );
    assert_eq!(stalls("ISETP.LT.AND P0, PT, R0, R1, PT; @P0 NOP; EXIT"), [13, 1]);
    assert_eq!(
        stalls("FADD R0, R1, R2; MUFU.RCP R0, R0; FADD R0, R0, R0; NOP; EXIT"),
        [2, 2, 1, 1]
    );
    assert_eq!(stalls("IADD R0.CC, R1, R2; IADD.X R1, R1, R1; EXIT"), [6, 0]);
    assert_eq!(stalls("IADD R0.CC, R1, R2; EXIT CC.NE; EXIT"), [13, 13]);
}

#[test]
fn only_independent_instructions_of_different_units_pair() {
    let pairs = |text: &str| {
        let first = scheduled(&format!("{text}; EXIT"))[0];
        first.stall == 0 && first.stays
    };
    assert!(pairs("FADD R0, R1, R2; MUFU.RCP R3, R1"));
    assert!(!pairs("FADD R0, R1, R2; FADD R3, R1, R1"));
    assert!(!pairs("FADD R0, R1, R2; MUFU.RCP R1, R3"));
    assert!(!pairs("FADD R0, R1, c[2][0]; I2F R3, c[2][4]"));
}

#[test]
fn an_operand_is_kept_only_for_the_same_port_and_value() {
    let reuse = |text: &str| scheduled(&format!("{text}; EXIT"))[0].reuse;
    assert_eq!(reuse("FFMA R0, R1, R2, R3; FFMA R4, R1, R5, R3"), 0b101);
    assert_eq!(reuse("FFMA R0, R1, R2, R3; FFMA R4, R2, R1, R5"), 0);
    assert_eq!(reuse("FMUL R1, R1, R2; FMUL R4, R1, R2"), 0b10);
    assert_eq!(reuse("@P0 FMUL R0, R1, R2; FMUL R4, R1, R2"), 0);
}

#[test]
fn a_load_is_waited_for_where_it_is_used_even_past_a_branch() {
    let controls = scheduled("LDS R0, [RZ]; LDS R1, [RZ]; @P0 BRA end; MOV R2, R1; end: EXIT");
    let waits: Vec<_> = controls[..5].iter().map(|it| it.wait).collect();
    assert_eq!(waits, [0, 0, 0, 0b10, 0b11]);
}

#[test]
fn random_programs_pass_the_check() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        scheduled(&random_lines(&mut random).join("\n"));
    }
}

#[test]
fn the_operands_of_any_word_fit_their_lists() {
    let mut random = fastrand::Rng::with_seed(2);
    let known = (0..200_000).filter_map(|_| Operands::of(random.u64(..)));
    assert!(known.map(|operands| operands.reads.len()).max() >= Some(10));
}
