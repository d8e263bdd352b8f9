//! The front end as a whole: control flow, stage interfaces, compilers' idioms and bad input.

mod bad_input;
mod decoding;
mod flow;
mod forms;
mod fragment;
mod growth;
mod guards;
mod idioms;
mod jump_tables;
mod limits;
mod primitives;
mod vertex;

use crate::ir::interpreter::Thread;
use crate::ir::{Attribute, Effect, Instruction, Slot};
use crate::testing::Kernel;
use crate::{Code, Error, ErrorKind, Options};

/// Runs `body` on each row, from R0 up, with and without the optimizer and the inliner.
#[track_caller]
fn check<const N: usize, const M: usize>(body: &str, cases: &[([u32; N], [u32; M])]) {
    let (rows, expected): (Vec<_>, Vec<_>) = cases.iter().copied().unzip();
    for (optimize, inline) in [(true, true), (true, false), (false, true)] {
        let kernel = Kernel::rows(body, &rows)
            .options(|options| (options.optimize, options.inline) = (optimize, inline));
        assert_eq!(kernel.run_rows(), expected, "optimize {optimize}, inline {inline}:\n{body}");
    }
}

fn generic(location: u8, component: u8) -> Attribute {
    Slot::Generic(location).component(component)
}

/// Runs one vertex or fragment.
#[track_caller]
fn shade(kernel: &Kernel, inputs: &[(Attribute, u32)]) -> Thread {
    kernel.run_threads([inputs.iter().copied().collect()]).remove(0)
}

#[track_caller]
fn count(kernel: &Kernel, wanted: Instruction) -> usize {
    kernel.instructions().into_iter().filter(|&each| each == wanted).count()
}

/// The names of the program's pure operations, in order.
#[track_caller]
fn arithmetic(kernel: &Kernel) -> String {
    let pure = kernel.instructions().into_iter().filter(|each| each.effect() == Effect::Pure);
    pure.map(|each| each.name()).collect::<Vec<_>>().join(" ")
}

/// The translation as text.
#[track_caller]
fn text(kernel: &Kernel) -> String {
    let Code::Text(text) = kernel.translate().unwrap().code else { panic!("it is not text") };
    text
}

#[track_caller]
fn decompiled(kernel: &Kernel) -> String {
    text(&kernel.clone().options(|options| *options = Options::decompile()))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[track_caller]
fn assert_error(error: &Error, kind: ErrorKind, address: u32, words: &str) {
    assert_eq!((error.kind(), error.address()), (kind, Some(address)), "{error}");
    assert_has(&error.to_string(), &[words]);
}

#[track_caller]
fn refusal(assembly: &str) -> Error {
    Kernel::assembly(assembly).translate().map(drop).unwrap_err()
}

/// The address of the instruction that has `index` others before it.
fn address_of(index: usize) -> u32 {
    (index / 3 * 32 + index % 3 * 8 + 8) as u32
}

fn repeat(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}
