//! Tests of the front end, from text to tree.

mod bad_input;
mod constants;
mod interface;
mod messages;
mod pragmas;
mod preprocessor;
mod rules;
mod shape;

use super::front_end::{FrontEnd, Goal};
use super::tree::Tree;
use super::{Diagnostic, IncludedFile, Severity, Source, stage_of};

/// Checks a file, whose name gives its stage, beside others that it may include.
fn run(name: &str, text: &str, files: &[(&str, &str)]) -> FrontEnd {
    let mut front_end = FrontEnd::default();
    let source = Source::new(name, text, stage_of(name.as_ref()).unwrap());
    let is_valid = front_end.read(&source, Goal::Check, &mut |request| {
        let (name, text) = files.iter().find(|it| it.0 == request.path).ok_or("no such file")?;
        Ok(IncludedFile { name: name.to_string(), text: text.to_string() })
    });
    assert_eq!(is_valid, front_end.diagnostics.iter().all(|it| it.severity != Severity::Error));
    if is_valid {
        shape::verify(&front_end.tree);
    }
    front_end
}

/// GLSL gets `#version 460` unless it has a version, and its own lines keep their numbers.
fn completed(stage: &str, text: &str) -> String {
    let has_version = stage == "sksl" || text.contains("#version");
    if has_version { text.to_owned() } else { format!("#version 460\n#line 1\n{text}") }
}

fn errors(stage: &str, text: &str) -> Vec<Diagnostic> {
    let mut found = run(&format!("test.{stage}"), &completed(stage, text), &[]).diagnostics;
    found.retain(|it| it.severity == Severity::Error);
    found
}

#[track_caller]
fn accepted(stage: &str, text: &str) -> Tree {
    let front_end = run(&format!("test.{stage}"), &completed(stage, text), &[]);
    let error = front_end.diagnostics.iter().find(|it| it.severity == Severity::Error);
    assert!(error.is_none(), "{}\nin: {text}", error.unwrap());
    front_end.tree
}

/// The text has exactly one error, which says this.
#[track_caller]
fn refused(stage: &str, text: &str, says: &str) -> Diagnostic {
    let mut found = errors(stage, text);
    let lines: Vec<String> = found.iter().map(Diagnostic::to_string).collect();
    assert!(
        lines.len() == 1 && lines[0].contains(says),
        "{lines:#?}\nwanted: {says}\nin: {text:.300}"
    );
    found.remove(0)
}
