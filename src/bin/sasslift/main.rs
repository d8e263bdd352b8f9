//! The `sasslift` command.

mod asm;
mod batch;
mod completions;
mod decompile;
mod disasm;
mod files;
mod graph;
mod info;
mod input;
mod parallel;
mod plan;
mod report;
mod settings;
mod terminal;
mod translate;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  sasslift info shaders.bnsh
  sasslift decompile shader.dksh
  sasslift translate shader.dksh -o shader.spv
  sasslift translate dumps/ --target msl --out-dir metal/";

/// Translates NVIDIA Maxwell shader binaries to SPIR-V, GLSL, HLSL and MSL.
#[derive(Parser)]
#[command(name = "sasslift", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Translate(translate::Translate),
    Decompile(decompile::Decompile),
    Info(info::Info),
    Disasm(disasm::Disasm),
    Asm(asm::Asm),
    Graph(graph::Graph),
    Completions(completions::Completions),
}

fn main() -> ExitCode {
    let result: Result<()> = match Cli::parse().command {
        Command::Translate(command) => command.run(),
        Command::Decompile(command) => command.run(),
        Command::Info(command) => command.run(),
        Command::Disasm(command) => command.run(),
        Command::Asm(command) => command.run(),
        Command::Graph(command) => command.run(),
        Command::Completions(command) => command.run(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            terminal::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` may stop early, and that is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
