//! Maxwell compute programs. R0 is the running result.

use super::{Shape, repeat};

pub const NESTED_CALLS: &str = "nested calls";

pub const SHAPES: &[(&str, Shape)] = &[
    ("straight-line", straight_line),
    ("if chain", if_chain),
    ("many ifs", many_ifs),
    ("deep nesting", deep_nesting),
    ("many loops", many_loops),
    ("large switch", large_switch),
    ("irreducible", irreducible),
    (NESTED_CALLS, nested_calls),
    ("high pressure", high_pressure),
];

const PROLOGUE: &str = "S2R R0, SR_TID.X\nMOV R1, c[2][0]\nMOV R2, c[2][4]\nMOV R3, c[2][8]\n";
const EPILOGUE: &str = "MOV R4, c[0][0x140]\nMOV R5, c[0][0x144]\nSTG.E [R4], R0\nEXIT\n";

/// Two instructions that nothing can fold away.
fn work(step: usize) -> String {
    format!("IADD32I R0, R0, {step}\nLOP.XOR R0, R0, R{}\n", 1 + step % 3)
}

fn test(step: usize) -> String {
    format!("ISETP.LT.AND P0, PT, R0, {step}, PT\n")
}

fn straight_line(size: usize) -> String {
    [PROLOGUE, &repeat(size / 2, work), EPILOGUE].concat()
}

/// `if ... else if ...`, where every arm goes to the same end.
fn if_chain(size: usize) -> String {
    let arm = |step: usize| {
        format!("{}@P0 BRA next{step}\n{}BRA done\nnext{step}:\n", test(step), work(step))
    };
    [PROLOGUE, &repeat(size / 5, arm), "done:\n", EPILOGUE].concat()
}

/// One `if` after another, both short enough for guards and too long.
fn many_ifs(size: usize) -> String {
    let branch = |step: usize| {
        let arm = repeat(if step.is_multiple_of(2) { 1 } else { 12 }, |part| work(step + part));
        format!("SSY join{step}\n{}@P0 SYNC\n{arm}SYNC\njoin{step}:\n", test(step))
    };
    [PROLOGUE, &repeat(size / 17, branch), EPILOGUE].concat()
}

/// Values that are read in one order and then in the other, so that all are live in between.
fn high_pressure(size: usize) -> String {
    let count = size / 4;
    let read = |step: usize| format!("LOP32I.XOR R6, R1, {step}\nISCADD R0, R0, R6, 1\n");
    let back = repeat(count, |step| read(count - 1 - step));
    [PROLOGUE, &repeat(count, read), &back, EPILOGUE].concat()
}

/// Each `if` is inside the one before.
fn deep_nesting(size: usize) -> String {
    let depth = size / 8;
    let open = |step: usize| format!("SSY join{step}\n{}@P0 SYNC\n{}", test(step), work(step));
    let close = |step: usize| format!("SYNC\njoin{}:\n{}", depth - 1 - step, work(step));
    [PROLOGUE, &repeat(depth, open), &repeat(depth, close), EPILOGUE].concat()
}

/// Pairs of nested loops, one after another.
fn many_loops(size: usize) -> String {
    let pair = |step: usize| {
        let (work, test) = (work(step), test(step));
        format!(
            "PBK after{step}\nouter{step}:\n{work}inner{step}:\n{work}{test}@P0 BRK\n@P1 BRA inner{step}\nBRA outer{step}\nafter{step}:\n"
        )
    };
    [PROLOGUE, "ISETP.LT.AND P1, PT, R0, R1, PT\n", &repeat(size / 9, pair), EPILOGUE].concat()
}

fn large_switch(size: usize) -> String {
    let cases = size / 13;
    let table = repeat(cases, |step| format!(" case{step}"));
    let head = format!(
        "PBK done\nIMNMX.U32 R6, R0, {}, PT\nSHL R6, R6, 2\nLDC R6, c[1][R6]\nBRX R6\n",
        cases - 1
    );
    let case = |step: usize| format!("case{step}:\n{}BRK\n", repeat(6, |part| work(step + part)));
    [".table", &table, "\n", PROLOGUE, &head, &repeat(cases, case), "done:\n", EPILOGUE].concat()
}

/// Every block may jump to some other, anywhere.
fn irreducible(size: usize) -> String {
    let blocks = size / 4;
    let target = |step: usize| fastrand::Rng::with_seed(step as u64).usize(..blocks);
    let block = |step: usize| {
        format!("block{step}:\n{}{}@P0 BRA block{}\n", work(step), test(step), target(step))
    };
    [PROLOGUE, &repeat(blocks, block), EPILOGUE].concat()
}

/// Each subroutine calls the next twice, so that inlining them all would be exponential.
fn nested_calls(size: usize) -> String {
    let depth = size / 15;
    let subroutine = |step: usize| {
        let (work, callee) = (repeat(3, |part| work(step + part)), step + 1);
        format!("level{step}:\n{work}CAL level{callee}\n{work}CAL level{callee}\nRET\n")
    };
    [
        PROLOGUE,
        "CAL level0\n",
        EPILOGUE,
        &repeat(depth, subroutine),
        &format!("level{depth}:\nRET\n"),
    ]
    .concat()
}
