//! The checked-in generated files are what the specs give.

use sasslift_codegen::{generate, output, repository_root};

#[test]
fn generated_files_match_the_specs() -> anyhow::Result<()> {
    output::check(repository_root(), &generate(repository_root())?)
}
