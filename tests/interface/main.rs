//! Tests of what users touch: containers, environments and the command line.
//!
//! Each `.dksh` in `data/` was built from the source beside it.

mod ampere;
mod assembly;
mod batches;
mod bindings;
mod command;
mod command_line;
mod containers;
mod decompiler;
mod dialects;
mod environments;
mod faithful_text;
mod graphs;
mod hosts;
mod snapshots;
mod sources;
mod stored;
mod synthetic;

const VERTEX: &[u8] = include_bytes!("data/plain.vert.dksh");
const FRAGMENT: &[u8] = include_bytes!("data/texture.frag.dksh");
const EVALUATION: &[u8] = include_bytes!("data/storage.tese.dksh");
const COMPUTE: &[u8] = include_bytes!("data/storage.comp.dksh");
/// A compute shader with a jump table in its constants.
const SWITCH: &[u8] = include_bytes!("data/switch.comp.dksh");

fn shader(file: &[u8]) -> sasslift::Shader<'_> {
    sasslift::Shader::parse(file).unwrap()
}
