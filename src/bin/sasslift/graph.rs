//! `sasslift graph`

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use sasslift::maxwell::{self, Edges};
use sasslift::{Architecture, ampere};

use crate::files;
use crate::input::InputArgs;
use crate::output::Writer;

const EXAMPLES: &str = "\
Examples:
  sasslift graph shader.dksh | dot -Tsvg > flow.svg
  sasslift graph shaders.bnsh --program 3 --dominators -o tree.dot";

/// Draws a program's control flow as Graphviz DOT
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Graph {
    /// A shader file; `-` is standard input
    #[arg(value_name = "INPUT")]
    path: PathBuf,
    /// Where to write the graph
    #[arg(short, long, value_name = "FILE", default_value = files::STANDARD_STREAM)]
    output: PathBuf,
    /// Draw the dominator tree instead of the branches
    #[arg(long)]
    dominators: bool,
    #[command(flatten)]
    input: InputArgs,
}

impl Graph {
    pub(crate) fn run(self) -> Result<()> {
        let dot = self.draw().with_context(|| files::label(&self.path))?;
        let inputs = [&self.path].into_iter().chain(&self.input.control).map(PathBuf::as_path);
        Writer::protecting(inputs).write(&self.output, dot.as_bytes())
    }

    fn draw(&self) -> Result<String> {
        let source = self.input.read(&self.path)?;
        let edges = if self.dominators { Edges::Dominators } else { Edges::ControlFlow };
        let input = self.input.select_one(&source)?.input?;
        let shader = &input.program()?.shader;
        let graph = if shader.architecture == Architecture::Ampere {
            ampere::graph
        } else {
            maxwell::graph
        };
        Ok(graph(shader, edges)?)
    }
}
