//! `sasslift check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use sasslift::Compiler;
use sasslift::source::{self, Diagnostic, Severity, Source};
use serde_json::json;

use crate::input::StageName;
use crate::sources::Preprocessing;
use crate::{diagnostics, files, json, output, terminal};

/// Report the mistakes in GLSL or SkSL source, and write nothing
#[derive(Args)]
pub(crate) struct Check {
    /// Source files, or `-` for GLSL on standard input. `.sksl` is SkSL
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The stage, where a name such as `x.frag`, `frag.glsl` or `x_fsh.glsl` does not give it
    #[arg(long)]
    stage: Option<StageName>,
    #[command(flatten)]
    preprocessing: Preprocessing,
    /// Print the diagnostics as JSON on standard output
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let (mut found, mut failures, mut is_valid) = (Vec::new(), Vec::new(), true);
        let mut compiler = Compiler::new();
        for path in &self.files {
            match self.check(&mut compiler, path) {
                Ok(diagnostics) => {
                    is_valid &= diagnostics.iter().all(|it| it.severity != Severity::Error);
                    for diagnostic in &diagnostics {
                        match self.json {
                            true => found.push(diagnostics::to_json(diagnostic)),
                            false => terminal::note(diagnostics::render(diagnostic)),
                        }
                    }
                }
                Err(error) => {
                    terminal::note(format_args!("error: {}: {error:#}", files::label(path)));
                    failures
                        .push(json!({"file": files::name(path), "message": format!("{error:#}")}));
                }
            }
        }
        let status =
            if is_valid && failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        if self.json {
            let report = json!({"version": 1, "diagnostics": found, "failures": failures});
            match output::print(|out| json::write_json(out, &report)) {
                Err(error) if !output::is_closed_pipe(&error) => return Err(error),
                _ => {}
            }
        }
        Ok(status)
    }

    fn check(&self, compiler: &mut Compiler, path: &Path) -> Result<Vec<Diagnostic>> {
        let text = files::decode_text(&files::read(path)?);
        let stage = self.stage.map(Into::into).or_else(|| source::stage_of(path));
        let stage = stage
            .context("its name gives no stage: call it `x.frag` or the like, or pass `--stage`")?;
        let (name, defines) = (files::name(path), self.preprocessing.defines());
        let mut source = Source::new(&name, &text, stage);
        source.defines = &defines;
        Ok(compiler.check(&source, &mut |request| self.preprocessing.include(request)))
    }
}
