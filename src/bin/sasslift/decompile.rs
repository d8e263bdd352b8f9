//! `sasslift decompile`

use anyhow::Result;
use clap::Args;
use sasslift::Options;

use crate::batch::BatchArgs;
use crate::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  sasslift decompile shader.dksh
  sasslift decompile shaders.bnsh --program 3 -o shader.frag
  sasslift decompile archive.pak --scan --out-dir source/";

/// Writes shaders as OpenGL GLSL that people can read
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Decompile {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    settings: Settings,
}

impl Decompile {
    pub(crate) fn run(mut self) -> Result<()> {
        self.batch.input.takes_source = true;
        self.batch.run(&self.settings.translator(Options::decompile())?)
    }
}
