//! Assembly goes through the whole pipeline, and what comes out is executed.

mod arithmetic;
mod flow;
mod forms;
mod memory;
mod stages;
mod warp;

use crate::ir::Program;
use crate::testing::Kernel;
use crate::{Compiler, Environment, Features, Options, Result, Target, ampere};

/// A thread has this many words of input in R0 and up, and stores as many.
const ROW: usize = 8;

/// Words where arithmetic tends to go wrong.
const EDGES: [u32; 9] = [0, 1, 5, 32, 47, 0x1234_5678, 0x7fff_ffff, 0x8000_0000, u32::MAX];

fn translate_with(text: &str, environment: &dyn Environment, optimize: bool) -> Result<Program> {
    let (mut compiler, mut options) = (Compiler::new(), Options::new(Target::Ir));
    options.host.features |= Features::BUFFER_DEVICE_ADDRESS;
    options.optimize = optimize;
    compiler.translate(&ampere::assemble(text)?.shader(), environment, &options)?;
    Ok(compiler.program().unwrap().clone())
}

/// `body`, between loading a thread's row and storing it. UR58 and UR60 start the two buffers' addresses.
fn around(body: &str, threads: usize) -> String {
    format!(
        ".arch sm86; .workgroup_size {threads}; .shared_memory 256; .local_memory 64
        ULDC.64 UR58, c[0][0x140]; ULDC.64 UR60, c[0][0x150]
        S2R R250, SR_TID.X; S2R R251, SR_CTAID.X; IMAD R250, R251, {threads}, R250; SHF.L.U32 R251, R250, 5, RZ
        LDG.E.128 R0, [R251+UR58]; LDG.E.128 R4, [R251+UR58+0x10]
        {body}
        STG.E.128 [R251+UR60], R0; STG.E.128 [R251+UR60+0x10], R4; EXIT"
    )
}

/// The first `M` registers of each thread, which must not depend on optimization.
#[track_caller]
fn run_with<const N: usize, const M: usize>(
    body: &str,
    threads: usize,
    rows: &[[u32; N]],
    environment: &dyn Environment,
) -> Vec<[u32; M]> {
    let input: Vec<u32> =
        rows.iter().flat_map(|row| row.iter().copied().chain([0; ROW]).take(ROW)).collect();
    // Each word of buffer 2 is 100 more than its index, and each of buffer 3 is a float.
    let kernel = (Kernel::ir("").input(&input).workgroups([(rows.len() / threads) as u32, 1, 1]))
        .constants(2, &Vec::from_iter(100..164))
        .constants(3, &[0f32, 1.0, 2.0, 3.0].map(f32::to_bits));
    let [plain, optimized] = [false, true].map(|optimize| {
        let program = translate_with(&around(body, threads), environment, optimize);
        program
            .and_then(|program| kernel.interpret(&program, input.len()))
            .unwrap_or_else(|error| panic!("{error}\nin {body}"))
    });
    assert_eq!(plain, optimized, "{body}");
    plain.chunks(ROW).map(|row| *row.first_chunk().unwrap()).collect()
}

/// Runs each row in a workgroup of its own, so that any value is uniform.
#[track_caller]
fn run<const N: usize, const M: usize>(body: &str, rows: &[[u32; N]]) -> Vec<[u32; M]> {
    run_with(body, 1, rows, &())
}

#[track_caller]
fn refusal(body: &str) -> String {
    let error = translate_with(&around(body, 1), &(), true).unwrap_err();
    assert!(error.address().is_some(), "{error}");
    error.to_string()
}
