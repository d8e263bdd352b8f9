//! `sasslift check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use sasslift::container::Format;
use sasslift::maxwell::{self, Finding};
use sasslift::source::{self, Severity, Source};
use sasslift::{Compiler, Stage};
use serde_json::{Value, json};

use crate::input::{self, InputArgs, StageName};
use crate::preprocessing::Preprocessing;
use crate::{diagnostics, files, json, output, source_file, terminal};

/// The findings of one program that are printed. JSON has them all.
const MOST_SHOWN: usize = 100;

/// Report the mistakes in source, assembly or machine code, and write nothing
#[derive(Args)]
pub(crate) struct Check {
    /// Source, `.sass` assembly or containers; `-` is standard input. `.sksl` is SkSL
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The stage of bare code, or of source whose name does not give it, as `x.frag` and `x_fsh.glsl` do
    #[arg(long)]
    stage: Option<StageName>,
    #[command(flatten)]
    preprocessing: Preprocessing,
    /// Print the diagnostics as JSON on standard output
    #[arg(long)]
    json: bool,
}

/// The lists that `--json` prints.
#[derive(Default)]
struct Report {
    diagnostics: Vec<Value>,
    findings: Vec<Value>,
    failures: Vec<Value>,
    has_errors: bool,
}

impl Check {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let (mut compiler, mut report) = (Compiler::new(), Report::default());
        for path in &self.files {
            if let Err(error) = self.check(&mut compiler, path, &mut report) {
                report.fail(path, &error);
            }
        }
        let Report { diagnostics, findings, failures, has_errors } = report;
        if self.json {
            let report = json!({
                "version": 1, "diagnostics": diagnostics, "findings": findings, "failures": failures,
            });
            match output::print(|out| json::write_json(out, &report)) {
                Err(error) if !output::is_closed_pipe(&error) => return Err(error),
                _ => {}
            }
        }
        Ok(if has_errors { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn check(&self, compiler: &mut Compiler, path: &Path, report: &mut Report) -> Result<()> {
        let bytes = files::read(path)?;
        if input::has_extension(path, "sass") {
            let text = files::decode_text(&bytes);
            anyhow::ensure!(
                !sasslift::ampere::is_assembly(&text),
                "only Maxwell code can be checked, and this is Ampere's"
            );
            let findings = maxwell::check_assembly(&text)?;
            self.show(path, None, &findings, report);
            return Ok(());
        }
        let is_named_as_source = source_file::is_named_as_source(path);
        if source_file::is_text(&bytes) || is_named_as_source && Format::detect(&bytes).is_none() {
            return self.check_source(compiler, path, &files::decode_text(&bytes), report);
        }
        let options = InputArgs::default();
        let file = match (input::nvn_pair_paths(path), self.stage) {
            (Some(_), _) => options.read(path)?,
            (None, Some(stage)) if Format::detect(&bytes).is_none() => {
                input::Source::Code(stage.into(), bytes)
            }
            (None, _) => input::Source::Container(bytes),
        };
        for selected in options.select(&file)?.programs {
            match selected.input {
                Ok(input) => {
                    let findings = maxwell::check(&input.program()?.shader);
                    self.show(path, selected.number, &findings, report);
                }
                Err(error) => {
                    let number = selected.number.unwrap_or_default();
                    report.fail(
                        path,
                        &anyhow::Error::new(error).context(format!("program {number}")),
                    );
                }
            }
        }
        Ok(())
    }

    fn check_source(
        &self,
        compiler: &mut Compiler,
        path: &Path,
        text: &str,
        report: &mut Report,
    ) -> Result<()> {
        let stage = self.stage.map(Stage::from).or_else(|| source::stage_of(path));
        let stage = stage.context(source_file::NO_STAGE)?;
        let (name, defines) = (files::name(path), self.preprocessing.defines());
        let mut source = Source::new(&name, text, stage);
        source.defines = &defines;
        for diagnostic in
            compiler.check(&source, &mut |request| self.preprocessing.include(request))
        {
            report.has_errors |= diagnostic.severity == Severity::Error;
            match self.json {
                true => report.diagnostics.push(diagnostics::to_json(&diagnostic)),
                false => terminal::note(diagnostics::render(&diagnostic)),
            }
        }
        Ok(())
    }

    /// Reports the findings of a program, which has a number if its file has several.
    fn show(&self, path: &Path, program: Option<usize>, findings: &[Finding], report: &mut Report) {
        report.has_errors |= findings.iter().any(|finding| !finding.is_warning);
        let severity = |finding: &Finding| if finding.is_warning { "warning" } else { "error" };
        if self.json {
            report.findings.extend(findings.iter().map(|finding| {
                json!({
                    "file": files::name(path), "program": program, "part_a": finding.is_in_part_a,
                    "kind": finding.kind, "address": finding.address, "earlier": finding.earlier,
                    "severity": severity(finding), "line": finding.line, "message": finding.message,
                })
            }));
            return;
        }
        let number = program.map(|number| format!(", program {number}")).unwrap_or_default();
        let label = files::label(path) + &number;
        for finding in findings.iter().take(MOST_SHOWN) {
            terminal::note(format_args!("{}: {label}: {finding}", severity(finding)));
        }
        if findings.len() > MOST_SHOWN {
            let rest = findings.len() - MOST_SHOWN;
            terminal::note(format_args!("note: {label}: {rest} more, which --json lists"));
        }
    }
}

impl Report {
    fn fail(&mut self, path: &Path, error: &anyhow::Error) {
        terminal::note(format_args!("error: {}: {error:#}", files::label(path)));
        self.failures.push(json!({"file": files::name(path), "message": format!("{error:#}")}));
        self.has_errors = true;
    }
}
