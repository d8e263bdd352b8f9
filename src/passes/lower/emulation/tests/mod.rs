//! Each lowering, run on the interpreter by a host that follows the reflection. The interpreter
//! fails an access outside a buffer, so every test also holds the reflection's sizes.

mod feedback;
mod fold;
mod geometry;
mod host;
mod parts;
mod tessellation;
mod vertex;

use self::host::{Guest, Outcome};
use crate::environment::{CapturedOutput, StaticEnvironment};
use crate::model::emulation::{Connection, Draw, Emulation, Part, Role};
use crate::passes::tests::{attribute, expect_refusal, reflection, state};
use crate::testing::Kernel;
use crate::{Features, Host};

/// Outputs its vertex and its instance as attribute 0.
const NUMBERED: &str = "interface stage=vertex; function
    output[generic0.0] input[vertex_index]; output[generic0.1] input[instance_index]; return; end";

fn on_metal(kernel: Kernel) -> Kernel {
    kernel.options(|options| options.host = Host::metal())
}

fn ir(text: &str) -> Kernel {
    on_metal(Kernel::ir(text))
}

/// A geometry shader with these properties and this body.
fn geometry(properties: &str, body: &str) -> Kernel {
    ir(&format!(
        "interface stage=geometry invocations=1 {properties}; function; {body}; return; end"
    ))
}

fn with_part(kernel: &Kernel, part: &Part) -> Kernel {
    kernel.clone().options(|options| options.part = part.clone())
}

#[track_caller]
fn plan(kernel: &Kernel) -> Emulation {
    *reflection(kernel).emulation.expect("it is emulated")
}

/// Each buffer's stream, and the addresses that make up its record.
fn capturing(buffers: &[(u8, &[u16])]) -> StaticEnvironment {
    let words = (0..).zip(buffers).flat_map(|(buffer, &(stream, addresses))| {
        let stride = 4 * addresses.len() as u32;
        let word =
            move |(offset, &address)| CapturedOutput { address, buffer, stream, offset, stride };
        (0..).step_by(4).zip(addresses).map(word)
    });
    state(|state| state.transform_feedback = words.collect())
}

fn connected(connection: Connection, vertices: u32, size: u32) -> Draw {
    Draw { connection, ..Draw::new(vertices, size) }
}

fn words_of(bytes: &[u8]) -> Vec<u32> {
    bytes
        .chunks(4)
        .map(|word| word.iter().rfold(0, |bits, &byte| bits << 8 | u32::from(byte)))
        .collect()
}
