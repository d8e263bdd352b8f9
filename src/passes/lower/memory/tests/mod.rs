//! Assembly goes through the whole pipeline, and what comes out is executed.

mod constants;
mod emulation;
mod local;
mod resolution;
mod search;

use crate::ir::Node;
use crate::ir::memory::Space;
use crate::testing::Kernel;
use crate::{Code, Features, Options, ResourceKind, Target};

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

fn without(kernel: &Kernel, features: Features) -> Kernel {
    kernel.clone().options(|options| options.host.features -= features)
}

fn with_addresses(kernel: &Kernel) -> Kernel {
    kernel.clone().options(|options| options.host.features |= Features::BUFFER_DEVICE_ADDRESS)
}

fn text(kernel: &Kernel, options: Options) -> String {
    match kernel.clone().options(|old| *old = options).translate().unwrap().code {
        Code::Text(text) => text,
        Code::Spirv(_) => panic!("SPIR-V is not text"),
    }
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

fn count(kernel: &Kernel, is_counted: impl Fn(&Node) -> bool) -> usize {
    kernel.program().unwrap().nodes().iter().filter(|node| is_counted(node)).count()
}

fn accesses(kernel: &Kernel, space: Space) -> usize {
    count(kernel, |node| node.space() == Some(space))
}

/// The constant buffer, offset and count of each resource of this kind, in order.
fn resources(kernel: &Kernel, kind: ResourceKind) -> Vec<(u8, u16, u32)> {
    let all = kernel.translate().unwrap().reflection.resources;
    let mut found: Vec<_> =
        all.iter().filter(|it| it.kind == kind).map(|it| (it.cbuf, it.offset, it.count)).collect();
    found.sort();
    found
}

fn warnings(kernel: &Kernel) -> Vec<String> {
    kernel
        .translate()
        .unwrap()
        .reflection
        .warnings
        .into_iter()
        .map(|warning| warning.message)
        .collect()
}
