//! The options that `translate` and `decompile` share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use sasslift::emulation::Part;
use sasslift::{Assumption, FirstBinding, Host, Options};

use crate::environment_file::EnvironmentFile;
use crate::preprocessing::Preprocessing;
use crate::translator::Translator;
use crate::{files, names_file};

#[derive(Args, Default)]
#[command(next_help_heading = "Translation")]
pub(crate) struct Settings {
    /// Pipeline state that the binary does not hold, as JSON, or a translation's stored dependencies
    #[arg(long, value_name = "FILE")]
    pub(crate) env: Option<PathBuf>,
    /// The descriptor set for the shader's resources [default: 0, or what source says]
    #[arg(long, value_name = "N")]
    pub(crate) set: Option<u32>,
    /// Bindings to give to resources, as JSON
    #[arg(long, value_name = "FILE")]
    bindings: Option<PathBuf>,
    /// Where one kind of resource starts, as in `texture=8`, or with its set, `texture=2:8`
    #[arg(long, value_name = "KIND=[SET:]N")]
    first_binding: Vec<FirstBinding>,
    /// The reflection of an earlier stage, whose bindings this one keeps off
    #[arg(long, value_name = "FILE")]
    after: Vec<PathBuf>,
    /// Bind each storage buffer at its pointer rounded down to a multiple of this
    #[arg(long, value_name = "BYTES", value_parser = parse_alignment)]
    storage_alignment: Option<u32>,
    /// Make sasslift's own uniforms push constants, under Vulkan
    #[arg(long)]
    push_constants: bool,
    /// Write what the output needs bound, as JSON. With --out-dir, this names a folder
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(crate) reflect: Option<PathBuf>,
    /// Write what was read from the environment, which --env opens. With --out-dir, this names a folder
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(crate) dependencies: Option<PathBuf>,
    /// Do not simplify the program
    #[arg(long)]
    pub(crate) no_optimize: bool,
    /// Keep subroutines as functions
    #[arg(long)]
    no_inline: bool,
    /// Reproduce denormals, fused multiply-add and directed rounding bit for bit, at a cost
    #[arg(long)]
    exact_floats: bool,
    /// Scale, move and flip the image as a small uniform buffer says
    #[arg(long)]
    adjust_render_target: bool,
    /// Scale fetches, sizes and image accesses for the textures that a mask in that buffer marks
    #[arg(long)]
    scale_resolution: bool,
    /// Show the guest's instructions as comments in text output
    #[arg(long)]
    annotate: bool,
    /// Names for blocks, members, samplers, inputs and outputs in readable code, as JSON
    #[arg(long, value_name = "FILE", help_heading = "Reading")]
    names: Option<PathBuf>,
    /// Keep only what one output depends on: a location, or a name such as `gl_Position`
    #[arg(long, value_name = "OUTPUT", help_heading = "Reading")]
    only: Option<String>,
    /// Build in the value of a constant, as in `c3[0x10]=1.0`
    #[arg(long, value_name = "WORD=VALUE", help_heading = "Reading")]
    pub(crate) assume: Vec<Assumption>,
    #[command(flatten, next_help_heading = "Source")]
    pub(crate) preprocessing: Preprocessing,
    /// What will run the output [default: the target's usual host]
    #[arg(long, value_name = "PRESET", help_heading = "Host")]
    host: Option<HostPreset>,
    /// Change one thing about the host, as in `float64=false` or `subgroup_size=64`
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_host_option, help_heading = "Host")]
    host_option: Vec<(String, String)>,
    /// Which program to write where a stage is emulated, as the reflection's `emulation` names it
    #[arg(long, default_value = "main", help_heading = "Host")]
    part: Part,
}

#[derive(Clone, Copy, ValueEnum)]
enum HostPreset {
    Vulkan,
    Opengl,
    Direct3d12,
    Metal,
    Android,
}

fn parse_alignment(text: &str) -> Result<u32> {
    text.parse()
        .ok()
        .filter(|bytes: &u32| bytes.is_power_of_two())
        .context("expected a power of two")
}

fn parse_host_option(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    Host::default().set(name, value)?;
    Ok((name.to_owned(), value.to_owned()))
}

impl Settings {
    /// A translator with these settings on top of a command's own `options`.
    pub(crate) fn translator<'a>(&'a self, mut options: Options) -> Result<Translator<'a>> {
        let environment =
            self.env.as_deref().map(EnvironmentFile::read).transpose()?.unwrap_or_default();
        options.bindings =
            self.bindings.as_deref().map(files::read_json).transpose()?.unwrap_or_default();
        options.first_bindings.clone_from(&self.first_binding);
        for path in &self.after {
            options.continue_after(&files::read_json(path)?);
        }
        options.storage_alignment = self.storage_alignment.unwrap_or(0);
        options.push_constants = self.push_constants;
        options.descriptor_set = self.set.unwrap_or(0);
        options.single_set = self.set.is_some();
        options.optimize = !self.no_optimize;
        options.inline = !self.no_inline;
        options.exact_floats = self.exact_floats;
        options.adjust_render_target = self.adjust_render_target;
        options.scale_resolution = self.scale_resolution;
        options.part.clone_from(&self.part);
        options.annotate = self.annotate;
        options.only_output.clone_from(&self.only);
        options.assumptions.clone_from(&self.assume);
        if let Some(path) = &self.names {
            ensure!(options.readable, "--names needs `decompile` or --readable");
            options.names = names_file::read(path)?;
        }

        match self.host {
            Some(HostPreset::Vulkan) => options.host = Host::vulkan(),
            Some(HostPreset::Opengl) => options.host = Host::opengl(),
            Some(HostPreset::Direct3d12) => options.host = Host::direct3d12(),
            Some(HostPreset::Metal) => options.host = Host::metal(),
            Some(HostPreset::Android) => options.host = Host::android(),
            None => {}
        }
        if let Some((size, path)) = environment.subgroup_size().zip(self.env.as_deref()) {
            options
                .host
                .set("subgroup_size", &size.to_string())
                .with_context(|| files::label(path))?;
        }
        for (name, value) in &self.host_option {
            options.host.set(name, value)?;
        }
        Ok(Translator { options, environment, settings: self })
    }

    /// The files that these settings read.
    pub(crate) fn inputs(&self) -> Vec<&Path> {
        let single = [&self.env, &self.bindings, &self.names].into_iter().flatten();
        single.chain(&self.after).map(PathBuf::as_path).collect()
    }
}
