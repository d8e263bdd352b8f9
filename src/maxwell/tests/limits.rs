//! Programs at and past each limit, and deep ones on a small stack.

use super::*;
use crate::maxwell::{assemble, encode};
use crate::support::limits::*;
use crate::{Compiler, Shader, Stage, Target};

const START: &str = "S2R R0, SR_TID.X; MOV R1, c[2][0]\n";
const FINISH: &str = "MOV R4, c[0][0x150]; MOV R5, c[0][0x154]; STG.E [R4], R0; EXIT\n";
const SMALL_STACK: usize = 256 << 10;

/// A program may have `limit` of something. With one more, the instruction at `blamed` is refused.
#[track_caller]
fn check_limit(limit: usize, program: impl Fn(usize) -> String, blamed: usize, what: &str) {
    Kernel::assembly(&program(limit)).translate().unwrap();
    let error = refusal(&program(limit + 1));
    let words = format!("more than {limit} {what}");
    assert_error(&error, ErrorKind::Limit, address_of(blamed), &words);
}

/// Translates three instructions that set R0, copies of one, and EXIT. The assembler would take longer.
fn refusal_of_many(instruction: &str, count: usize) -> Error {
    let group = |texts: [&str; 3]| {
        let [first, second, third] = texts.map(|text| encode(text, 8).unwrap());
        [0, first, second, third].map(u64::to_le_bytes).concat()
    };
    let copies = group([instruction; 3]).repeat(count.div_ceil(3));
    let code = [group(["ALD R0, a[0x80]", "NOP", "NOP"]), copies, group(["EXIT"; 3])].concat();
    let shader = Shader::from_code(Stage::Vertex, &code);
    Compiler::new().translate(&shader, &(), &Options::default()).map(drop).unwrap_err()
}

fn work(level: usize) -> String {
    format!("IADD R0, R0, {level}; LOP.XOR R0, R0, R1; ISETP.LT.AND P0, PT, R0, {level}, PT\n")
}

fn nested_loops(depth: usize) -> String {
    let open = |level: usize| format!("loop{level}: IADD R0, R0, R1\n");
    let close = |level: usize| format!("{}@P0 BRA loop{}\n", work(level), depth - 1 - level);
    [START, &repeat(depth, open), &repeat(depth, close), FINISH].concat()
}

fn nested_branches(depth: usize) -> String {
    let open = |level: usize| format!("SSY join{level}; {}@P0 SYNC\n", work(level));
    let close = |level: usize| format!("SYNC; join{}: {}", depth - 1 - level, work(level));
    [START, &repeat(depth, open), &repeat(depth, close), FINISH].concat()
}

fn chain_of_arms(length: usize) -> String {
    let arm =
        |at: usize| format!("{}@P0 BRA next{at}; SHL R0, R0, 1; BRA done; next{at}:\n", work(at));
    [START, &repeat(length, arm), "done:", FINISH].concat()
}

fn nested_calls(depth: usize) -> String {
    let callee = |level: usize| format!("f{level}: {}CAL f{}; RET\n", work(level), level + 1);
    [START, "CAL f0;", FINISH, &repeat(depth, callee), &format!("f{depth}: RET")].concat()
}

/// Each result is used once, so that text could nest it all in one expression.
fn long_expression(length: usize) -> String {
    [START, &"FFMA R0, R0, R1, R1; IADD R0, R0, R1\n".repeat(length), FINISH].concat()
}

#[test]
fn instructions_and_branches() {
    for (instruction, what) in [("NOP", "instructions"), ("@!PT EXIT", "branches")] {
        let error = refusal_of_many(instruction, MAX_INSTRUCTIONS + 2);
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.address() >= Some(address_of(MAX_INSTRUCTIONS)), "{error}");
        assert_has(error.message(), &[&format!("more than {MAX_INSTRUCTIONS} {what}")]);
    }
}

#[test]
fn operations() {
    // Each picks four bytes by computed selectors, which takes dozens of operations.
    let error = refusal_of_many("PRMT R0, R0, R0, R0", MAX_NODES / 16);
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert_has(&error.to_string(), &["at 0x", &format!("more than {MAX_NODES} operations")]);
}

#[test]
fn tokens() {
    let error = refusal_of_many("SSY 0x8", MAX_TOKEN_DEPTH + 1);
    assert_error(&error, ErrorKind::Limit, address_of(3 + MAX_TOKEN_DEPTH), "nested SSY");
}

#[test]
fn stacks_at_one_instruction() {
    let program = |count: usize| {
        let caller = |at: usize| format!("SSY back{at}; BRA shared; back{at}:\n");
        repeat(count, caller) + "EXIT; shared: SYNC"
    };
    check_limit(MAX_BLOCK_COPIES, program, 2 * MAX_BLOCK_COPIES + 1, "stacks of tokens");
}

#[test]
fn loops() {
    check_limit(MAX_LOOP_DEPTH, nested_loops, 2 + MAX_LOOP_DEPTH, "nested loops");
}

#[test]
fn subroutines() {
    let calls = repeat(MAX_SUBROUTINES, |at| format!("f{at}: CAL f{}; RET\n", at + 1));
    let error = refusal(&format!("{calls}f{MAX_SUBROUTINES}: RET"));
    assert_error(&error, ErrorKind::Limit, address_of(2 * MAX_SUBROUTINES), "subroutines");
}

#[test]
fn parameters() {
    let program = |count: usize| {
        let predicates = repeat(count - 254, |at| format!("SEL R0, R0, R1, P{at}\n"));
        let registers = repeat(254, |at| format!("IADD R{at}, R{at}, 1\n"));
        format!("CAL callee; EXIT; callee: {registers}{predicates}RET")
    };
    check_limit(MAX_PARAMETERS, program, 2, "registers");
}

#[test]
fn threads_in_a_workgroup() {
    Kernel::assembly(".workgroup_size 32 32 1; EXIT").translate().unwrap();
    assert_has(refusal(".workgroup_size 32 32 2; EXIT").message(), &["1024 threads, not 2048"]);
}

/// Overflowing the stack aborts the test run.
fn translate_on_a_small_stack(assembly: &str) {
    let file = assemble(assembly).unwrap();
    let targets = [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl, Target::Ir];
    let translate = move || {
        let shader = Shader::parse(&file).unwrap();
        for options in targets.map(Options::new).into_iter().chain([Options::decompile()]) {
            Compiler::new().translate(&shader, &(), &options).unwrap();
        }
    };
    std::thread::Builder::new().stack_size(SMALL_STACK).spawn(translate).unwrap().join().unwrap();
}

#[test]
fn deep_branches_fit_a_small_stack() {
    translate_on_a_small_stack(&nested_branches(1200));
    translate_on_a_small_stack(&chain_of_arms(1200));
}

#[test]
fn deep_loops_and_calls_fit_a_small_stack() {
    translate_on_a_small_stack(&nested_loops(MAX_LOOP_DEPTH));
    translate_on_a_small_stack(&nested_calls(1200));
}

#[test]
fn deep_expressions_fit_a_small_stack() {
    translate_on_a_small_stack(&long_expression(3000));
}

#[test]
fn output_grows_in_step_with_the_program() {
    for shape in [nested_branches, chain_of_arms, nested_calls] {
        let [small, large] =
            [300, 900].map(|size| Kernel::assembly(&shape(size)).instructions().len());
        assert!(large < 4 * small, "{small} nodes became {large}");
    }
}
