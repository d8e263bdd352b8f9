//! The check on programs with known faults, then the scheduler and the assembler as the check sees them.

mod check;
#[cfg(feature = "external-tests")]
mod corpus;
mod mend;
mod schedule;

use super::controls::Controls;
use crate::Shader;
use crate::maxwell::{assemble_checked, instructions};

/// The scheduling that `text` assembles with, once it has passed the check.
fn scheduled(text: &str) -> Vec<Controls> {
    let assembled = assemble_checked(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(assembled.warnings, [], "{text}");
    let code = Shader::parse(&assembled.file).unwrap().code;
    instructions(code).map(|instruction| Controls::from_bits(instruction.scheduling)).collect()
}

/// A program of random instructions on a few registers, with every kind of control flow.
fn random_lines(random: &mut fastrand::Rng) -> Vec<String> {
    const PLAIN: &[&str] = &[
        "FADD r, r, r",
        "FFMA r, r, r, r",
        "FMUL r, r, c[2][4]",
        "MOV32I r, 1",
        "XMAD r, r, r, r",
        "IADD r.CC, r, r",
        "IADD.X r, r, r",
        "ISETP.LT.AND p, PT, r, r, p",
        "SEL r, r, r, p",
        "MUFU.RCP r, r",
        "I2F r, r",
        "IMAD.X r.CC, r, r, r",
        "DADD w, w, w",
        "POPC r, r",
        "DSETP.LT.AND p, PT, w, w, p",
        "LDG.E.64 w, [w]",
        "STG.E [w], r",
        "LDS r, [r]",
        "STS [r], r",
        "TEXS w, w, r, r, 0x8, 2D, RGBA",
        "SHFL.BFLY p, r, r, r, r",
        "S2R r, SR_TID.X",
        "LDC r, c[2][r]",
        "VOTE.ANY r, p, p",
        "R2P PR, r, 0x3",
        "BAR.SYNC 0",
    ];
    let run = |random: &mut fastrand::Rng| -> Vec<String> {
        let line = |random: &mut fastrand::Rng| {
            let guard = ["", "", "", "@P0 ", "@!P0 ", "@P1 "][random.usize(..6)];
            let shape = PLAIN[random.usize(..PLAIN.len())];
            let operand = |letter| match letter {
                'r' => format!("R{}", random.u8(..8)),
                'w' => format!("R{}", 2 * random.u8(..4)),
                'p' => format!("P{}", random.u8(..2)),
                other => other.to_string(),
            };
            guard.to_owned() + &shape.chars().map(operand).collect::<String>()
        };
        (0..random.usize(..7)).map(|_| line(random)).collect()
    };
    const FLOW: &[&str] = &[
        "@P0 BRA skip",
        "skip:",
        "SSY join",
        "@!P1 SYNC",
        "BRA CC.NE, other",
        "SYNC",
        "other:",
        "CAL routine",
        "SYNC",
        "join:",
        "PBK done",
        "again:",
        "@P1 BRK",
        "@P0 BRA again",
        "CAL routine",
        "BRK",
        "done:",
        "@P0 EXIT",
        "EXIT",
        "routine:",
        "@P1 RET",
        "RET",
    ];
    FLOW.iter().flat_map(|flow| [run(random), vec![flow.to_string()]].concat()).collect()
}
