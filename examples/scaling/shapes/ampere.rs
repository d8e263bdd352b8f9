//! Ampere compute programs. R0 is the running result.

use super::{Shape, repeat};

pub const SHAPES: &[(&str, Shape)] = &[
    ("straight-line", |size| program(size / 2, work)),
    ("many ifs", |size| program(size / 6, branch)),
    ("many loops", |size| program(size / 6, round)),
    ("irreducible", irreducible),
];

fn program(count: usize, piece: impl Fn(usize) -> String) -> String {
    let prologue = ".arch sm86\n.stage compute\nS2R R0, SR_TID.X\nMOV R1, c[2][0]\n";
    let epilogue = "MOV R4, c[0][0x140]\nMOV R5, c[0][0x144]\nSTG.E [R4.64+URZ], R0\nEXIT\n";
    [prologue, &repeat(count, piece), epilogue].concat()
}

/// Two instructions that nothing can fold away.
fn work(step: usize) -> String {
    format!("IADD3 R0, R0, {step}, RZ\nLOP3.LUT R0, R0, R1, RZ, 0x3c, !PT\n")
}

fn test(step: usize) -> String {
    format!("ISETP.LT.AND P0, PT, R0, {step}, PT\n")
}

fn branch(step: usize) -> String {
    let (test, work) = (test(step), work(step));
    format!(
        "BSSY B0, after{step}\n{test}@P0 BRA join{step}\n{work}join{step}:\nBSYNC B0\nafter{step}:\n"
    )
}

fn round(step: usize) -> String {
    let (test, work) = (test(step), work(step));
    format!(
        "BSSY B0, after{step}\nagain{step}:\n{work}{test}@P0 BRA again{step}\nBSYNC B0\nafter{step}:\n"
    )
}

/// Every block may jump to some other, anywhere.
fn irreducible(size: usize) -> String {
    let blocks = size / 4;
    program(blocks, |step| {
        let target = fastrand::Rng::with_seed(step as u64).usize(..blocks);
        format!("block{step}:\n{}{}@P0 BRA block{target}\n", work(step), test(step))
    })
}
