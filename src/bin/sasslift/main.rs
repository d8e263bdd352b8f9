//! The `sasslift` command.

mod asm;
mod batch;
mod check;
mod compile;
mod completions;
mod decompile;
mod diagnostics;
mod disasm;
mod drafts;
mod environment_file;
mod files;
mod folders;
mod graph;
mod guesses;
mod info;
mod input;
mod json;
mod names_file;
mod output;
mod parallel;
mod plan;
mod preprocessing;
mod program_file;
mod replace;
mod report;
mod settings;
mod sharing;
mod source_file;
mod terminal;
mod translate;
mod translator;

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  sasslift info shaders.bnsh
  sasslift decompile shader.dksh
  sasslift translate shader.dksh -o shader.spv
  sasslift translate lighting.frag --target msl
  sasslift compile lighting.frag -o lighting.dksh
  sasslift replace shaders.bnsh --program 3 edited.frag -o new.bnsh
  sasslift translate dumps/ --target msl --out-dir metal/";

/// Translates NVIDIA Maxwell shader binaries, GLSL and SkSL to SPIR-V, GLSL, HLSL, MSL and Maxwell code.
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
    Compile(compile::Compile),
    Replace(replace::Replace),
    Check(check::Check),
    Info(info::Info),
    Disasm(disasm::Disasm),
    Asm(asm::Asm),
    Graph(graph::Graph),
    Completions(completions::Completions),
}

fn main() -> ExitCode {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(error) => return refuse_arguments(error),
    };
    let result = match command {
        Command::Translate(command) => command.run(),
        Command::Decompile(command) => command.run(),
        Command::Compile(command) => command.run(),
        Command::Replace(command) => command.run(),
        Command::Check(command) => match command.run() {
            Ok(status) => return status,
            Err(error) => Err(error),
        },
        Command::Info(command) => command.run(),
        Command::Disasm(command) => command.run(),
        Command::Asm(command) => command.run(),
        Command::Graph(command) => command.run(),
        Command::Completions(command) => command.run(),
    };
    match result {
        Err(error) if !output::is_closed_pipe(&error) => {
            match error.downcast_ref() {
                Some(diagnostics::Refused(found)) => diagnostics::show(found),
                None => terminal::note(format_args!("error: {error:#}")),
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The message quotes the argument at fault, which may be any file's name.
fn refuse_arguments(mut error: clap::Error) -> ExitCode {
    if !error.use_stderr() {
        error.exit();
    }
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && text.contains(terminal::is_control)
        {
            error.insert(kind, ContextValue::String(terminal::escaped(text)));
            error.remove(ContextKind::Suggested);
        }
    }
    terminal::note(&error);
    ExitCode::from(error.exit_code() as u8)
}
