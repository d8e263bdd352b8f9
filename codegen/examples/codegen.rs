//! `cargo codegen [--check]`.
//!
//! It is an example and no binary, since `cargo install --git` wants one package with binaries.

use anyhow::{Result, bail};
use sasslift_codegen::{generate, output, repository_root};

fn main() -> Result<()> {
    let root = repository_root();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => output::write(root, &generate(root)?),
        [flag] if flag == "--check" => output::check(root, &generate(root)?),
        _ => bail!("usage: cargo codegen [--check]"),
    }
}
