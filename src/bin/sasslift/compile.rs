//! `sasslift compile`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use sasslift::container::{Driver, Format};
use sasslift::{Assumption, Compiler, Options, Shader, Stage, Target};

use crate::batch::{BatchArgs, Product, Task};
use crate::input::{Input, NVN_CODE_ENDING};
use crate::preprocessing::Preprocessing;
use crate::program_file::program_files;
use crate::settings::Settings;
use crate::translator::Translator;

const EXAMPLES: &str = "\
Examples:
  sasslift compile sky.frag -o sky.dksh
  sasslift compile sky.frag --driver nvn -o sky_bytecode.bin    (and sky_control.bin)
  sasslift compile blur.glsl --stage comp --max-registers 32 -D RADIUS=4 -o blur.dksh
  sasslift compile shaders/ --out-dir romfs/shaders/";

/// Compiles GLSL, SkSL, IR or a binary to Maxwell code, for deko3d or NVN
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("driver", |driver| driver.help(
    "The driver to compile for [default: that of a binary, else deko3d]"
)))]
pub(crate) struct Compile {
    #[command(flatten)]
    batch: BatchArgs,
    /// Write what the program needs bound, as JSON. With --out-dir, this names a folder
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    reflect: Option<PathBuf>,
    #[command(flatten)]
    compilation: Compilation,
}

/// The options of `translate` that concern no host, and those that only Maxwell code has.
#[derive(Args)]
#[command(next_help_heading = "Compilation")]
pub(crate) struct Compilation {
    /// The most registers that a thread may have. What does not fit goes to local memory
    #[arg(long, value_name = "N")]
    max_registers: Option<u32>,
    /// Pipeline state, as JSON
    #[arg(long, value_name = "FILE")]
    env: Option<PathBuf>,
    /// Build in the value of a constant, as in `c3[0x10]=1.0`
    #[arg(long, value_name = "WORD=VALUE")]
    assume: Vec<Assumption>,
    /// Do not simplify the program
    #[arg(long)]
    no_optimize: bool,
    #[command(flatten, next_help_heading = "Source")]
    preprocessing: Preprocessing,
}

impl Compilation {
    /// The settings and the options of a translation to Maxwell code.
    pub(crate) fn for_driver(self, driver: Option<Driver>) -> (Settings, Options) {
        let (mut settings, mut options) = (Settings::default(), Options::new(Target::Maxwell));
        (settings.env, settings.assume) = (self.env, self.assume);
        (settings.no_optimize, settings.preprocessing) = (self.no_optimize, self.preprocessing);
        (options.driver, options.max_registers) = (driver, self.max_registers);
        (settings, options)
    }
}

impl Compile {
    pub(crate) fn run(mut self) -> Result<()> {
        ensure!(!self.batch.writes_to_terminal(), "machine code is binary: give -o FILE");
        let input = &mut self.batch.input;
        (input.takes_source, input.keeps_drivers) = (true, true);
        let (mut settings, options) = self.compilation.for_driver(input.driver.map(Driver::from));
        settings.reflect = self.reflect;
        self.batch.run(&ForDriver(settings.translator(options)?))
    }
}

/// A translator whose outputs are named and divided as their driver wants them.
struct ForDriver<'a>(Translator<'a>);

fn is_dksh(product: &Product) -> bool {
    Format::detect(&product.bytes) == Some(Format::Dksh)
}

impl Task for ForDriver<'_> {
    type Worker = Compiler;

    fn extension(&self) -> &'static str {
        "dksh"
    }

    fn make(&self, compiler: &mut Compiler, input: &Input<'_>) -> Result<Product> {
        let mut product = self.0.make(compiler, input)?;
        if !is_dksh(&product)
            && Shader::parse(&product.bytes)?.stage == Stage::TessellationEvaluation
        {
            let warning = "NVN will not see the tessellator's mode: its place in a control section is not known";
            product.warnings.push(warning.to_owned());
        }
        Ok(product)
    }

    fn name_in_batch(&self, usual: PathBuf, product: &Product) -> PathBuf {
        if is_dksh(product) {
            return usual;
        }
        let mut name = usual.with_extension("").into_os_string();
        name.push(NVN_CODE_ENDING);
        name.into()
    }

    fn files(&self, path: &Path, bytes: Vec<u8>) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        program_files(&Shader::parse(&bytes)?, path)
    }

    fn reflection_path(&self) -> Option<&Path> {
        self.0.reflection_path()
    }

    fn other_inputs(&self) -> Vec<&Path> {
        self.0.other_inputs()
    }
}
