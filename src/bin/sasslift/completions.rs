//! `sasslift completions`

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{Cli, output};

/// Prints a completion script for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(sasslift completions bash)")]
pub(crate) struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script: Vec<u8> = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "sasslift", &mut script);
        output::print(|out| out.write_all(&script))
    }
}
