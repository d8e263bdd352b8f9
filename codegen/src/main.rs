//! `cargo codegen [--check]`.

use std::path::Path;

use anyhow::{Result, bail};
use sasslift_codegen::{generate, output, repository_root};

fn main() -> Result<()> {
    let root: &Path = repository_root();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => output::write(root, &generate(root)?),
        [flag] if flag == "--check" => output::check(root, &generate(root)?),
        _ => bail!("usage: cargo codegen [--check]"),
    }
}
