//! `sasslift translate`

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use sasslift::{GlslFlavor, HlslFlavor, Host, Options, Target};

use crate::batch::BatchArgs;
use crate::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  sasslift translate shader.dksh -o shader.spv --reflect shader.json
  sasslift translate shader.dksh --target hlsl --env state.json --set 1
  sasslift translate shaders.bnsh --program 3 --target msl
  sasslift translate dump.bin --stage comp --workgroup-size 8,8,1 -o dump.spv
  sasslift translate lighting.frag --target msl -I include -D SHADOWS
  sasslift translate dumps/ --out-dir spirv/ --report report.json";

/// Translates shader binaries, GLSL or SkSL for a host to run
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Translate {
    /// The language to write
    #[arg(short, long, default_value = "spirv")]
    target: TargetName,
    /// The API to write GLSL for
    #[arg(long, value_name = "API", default_value = "vulkan")]
    glsl_flavor: GlslFlavorName,
    /// The API to write HLSL for [default: vulkan with --set, else direct3d]
    #[arg(long, value_name = "API")]
    hlsl_flavor: Option<HlslFlavorName>,
    /// Write text as `decompile` does, with vectors, names and idioms
    #[arg(long)]
    readable: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum TargetName {
    Spirv,
    Glsl,
    Hlsl,
    Msl,
    Ir,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GlslFlavorName {
    Vulkan,
    Opengl,
}

#[derive(Clone, Copy, ValueEnum)]
enum HlslFlavorName {
    Direct3d,
    Vulkan,
}

impl Translate {
    pub(crate) fn run(mut self) -> Result<()> {
        self.batch.input.takes_source = true;
        ensure!(
            self.target != TargetName::Spirv || !self.batch.writes_to_terminal(),
            "SPIR-V is binary: give -o FILE, or a text --target"
        );
        let mut options = Options::new(match self.target {
            TargetName::Spirv => Target::Spirv,
            TargetName::Glsl => Target::Glsl,
            TargetName::Hlsl => Target::Hlsl,
            TargetName::Msl => Target::Msl,
            TargetName::Ir => Target::Ir,
        });
        if self.glsl_flavor == GlslFlavorName::Opengl {
            ensure!(self.target == TargetName::Glsl, "--glsl-flavor needs --target glsl");
            options.glsl_flavor = GlslFlavor::OpenGl;
            options.host = Host::opengl();
        }
        ensure!(
            self.hlsl_flavor.is_none() || self.target == TargetName::Hlsl,
            "--hlsl-flavor needs --target hlsl"
        );
        options.hlsl_flavor = match (self.hlsl_flavor, self.settings.set) {
            (Some(HlslFlavorName::Vulkan), _) | (None, Some(_)) => HlslFlavor::Vulkan,
            (Some(HlslFlavorName::Direct3d), _) | (None, None) => HlslFlavor::Direct3d,
        };
        ensure!(
            !self.readable || self.target == TargetName::Glsl,
            "--readable needs --target glsl"
        );
        options.readable = self.readable;
        self.batch.run(&self.settings.translator(options)?)
    }
}
