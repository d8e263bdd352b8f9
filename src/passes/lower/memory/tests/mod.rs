//! Assembly goes through the whole pipeline, and what comes out is executed.

mod alignment;
mod constants;
mod emulation;
mod local;
mod resolution;
mod search;

use crate::ir::Instruction;
use crate::ir::memory::Space;
use crate::passes::tests::{
    count, decorations, expect_refusal, reflection, spirv_operands, text, warnings, without,
};
use crate::testing::Kernel;
use crate::{Features, Options, ResourceKind, Target};

/// Puts the thread's index in R20, the input's address in R22 and the output's in R24.
fn kernel(threads: u32, directives: &str, body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".workgroup_size {threads} 1 1\n{directives}
        S2R R20, SR_TID.X
        MOV R22, c[0][0x140]; MOV R23, c[0][0x144]
        MOV R24, c[0][0x150]; MOV R25, c[0][0x154]
        {body}
        EXIT"
    ))
}

fn with_addresses(kernel: &Kernel) -> Kernel {
    kernel.clone().options(|options| options.host.features |= Features::BUFFER_DEVICE_ADDRESS)
}

/// Checks the output with and without optimization.
#[track_caller]
fn check(kernel: &Kernel, expected: &[u32]) {
    for optimize in [true, false] {
        let output =
            kernel.clone().options(|options| options.optimize = optimize).run(expected.len());
        assert_eq!(output, expected, "optimize: {optimize}");
    }
}

fn accesses(kernel: &Kernel, space: Space) -> usize {
    kernel.program().unwrap().nodes().iter().filter(|node| node.space() == Some(space)).count()
}

/// The constant buffer, offset and count of each resource of this kind, in order.
fn resources(kernel: &Kernel, kind: ResourceKind) -> Vec<(u8, u16, u32)> {
    let all = reflection(kernel).resources;
    let mut found: Vec<_> =
        all.iter().filter(|it| it.kind == kind).map(|it| (it.cbuf, it.offset, it.count)).collect();
    found.sort();
    found
}
