//! Programs whose joins have many edges and many live registers. Their output follows their size.

use super::*;
use crate::Target;

/// R8 and up.
const LIVE: usize = 240;

/// Runs `body` between code that fills the live registers from R0, and code that sums them there.
fn with_live_registers(body: &str) -> String {
    let fill = repeat(LIVE, |at| format!("IADD R{}, R0, {at}\n", 8 + at));
    let sum = repeat(LIVE, |at| format!("IADD R0, R0, R{}\n", 8 + at));
    format!("{fill}{body}\ndone: MOV R0, RZ\n{sum}")
}

fn change(at: usize) -> String {
    format!("IADD R{0}, R{0}, 1\n", 8 + at % LIVE)
}

fn is_at(at: usize) -> String {
    format!("ISETP.EQ.AND P0, PT, R1, {at}, PT\n")
}

/// Its first round goes back to the top after R1 changes, and its second makes them all.
fn continues(count: usize) -> String {
    let body = repeat(count, |at| format!("{}@P0 BRA top; {}", is_at(at), change(at)));
    format!("MOV R2, R1; top: MOV R1, R2; MOV R2, -1; {body}")
}

/// It makes R1 changes.
fn breaks(count: usize) -> String {
    let body = repeat(count, |at| format!("{}@P0 BRA done; {}", is_at(at), change(at)));
    format!("top: {body}IADD R1, R1, -{count}; BRA top")
}

/// Like `breaks`, with local memory in the place of the registers.
fn spills(count: usize) -> String {
    let store = |at| format!("{}@P0 BRA out; STL [{}], R0\n", is_at(at), at % LIVE * 4);
    let load = |at| format!("LDL R2, [{}]; IADD R8, R8, R2\n", at * 4);
    format!(".local_memory 1024\ntop: {}BRA top; out: {}", repeat(count, store), repeat(LIVE, load))
}

/// It makes one change, as does `cases`.
fn arms(count: usize) -> String {
    repeat(count, |at| {
        format!("{}@!P0 BRA next{at}; {}BRA done; next{at}:\n", is_at(at), change(at))
    })
}

fn switch(count: usize, next: impl Fn(&str) -> String) -> String {
    let dispatch =
        format!("IMNMX.U32 R2, R1, {count}, PT; SHL R2, R2, 2; LDC R2, c[1][R2]; BRX R2\n");
    let table = repeat(count, |at| format!("case{at} "));
    let cases = repeat(count, |at| format!("case{at}: {}{}\n", change(at), next(&dispatch)));
    format!(".table {table}done\n{dispatch}{cases}")
}

fn cases(count: usize) -> String {
    switch(count, |_| "BRA done".to_owned())
}

/// A threaded interpreter, which runs each handler from R1 on.
fn handlers(count: usize) -> String {
    switch(count, |dispatch| format!("IADD R1, R1, 1; {dispatch}"))
}

fn kernel(body: &str) -> Kernel {
    Kernel::rows(&with_live_registers(body), &[[0, 0]])
}

#[test]
fn each_branch_adds_a_few_lines_however_many_registers_are_live() {
    for shape in [continues, breaks, spills, arms, cases, handlers] {
        for options in [Options::new(Target::Glsl), Options::decompile()] {
            let lines = |count| {
                let kernel = kernel(&shape(count)).options(|own| *own = options.clone());
                text(&kernel).lines().count()
            };
            let added = lines(600) - lines(300);
            assert!(added < 300 * 20, "{added} lines for 300 times:\n{}", shape(1));
        }
    }
}

#[test]
fn a_flat_plan_gives_the_same_results() {
    const COUNT: u32 = 300;
    let unchanged = (0..LIVE as u32).sum::<u32>();
    let run = |shape: fn(usize) -> String, changes: fn(u32) -> u32| {
        let cases = [0, 150, COUNT - 1].map(|at| ([0, at], [unchanged + changes(at)]));
        check(&with_live_registers(&shape(COUNT as usize)), &cases);
    };
    run(continues, |at| at + COUNT);
    run(breaks, |at| at);
    run(arms, |_| 1);
    run(cases, |_| 1);
    run(handlers, |at| COUNT - at);
}

#[test]
fn a_large_switch_that_changes_few_registers_keeps_its_arms() {
    let body = cases(1000).replace("IADD R", "IADD R8, R8, R1 // ");
    assert_eq!(count(&kernel(&body), Instruction::If), 0);
}

#[test]
fn a_pass_that_multiplies_phis_meets_a_limit() {
    let store = |at| format!("STL [{}], R0\n", at * 4);
    let load = |at| format!("LDL R2, [{}]; IADD R0, R0, R2\n", at * 4);
    let exits = repeat(33_000, |_| "@P0 BRA out\n".to_owned());
    // The flow analysis cannot see the stores in the subroutine.
    let body = format!(
        ".local_memory 1024\nISETP.EQ.AND P0, PT, R0, R1, PT
        top: CAL spill; {exits}BRA top; spill: {}RET; out: {}",
        repeat(256, store),
        repeat(256, load)
    );
    let error = Kernel::rows(&body, &[[0, 0]]).translate().map(drop).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert_has(error.message(), &["more than 8388608 values that leave loops and switches"]);
}
