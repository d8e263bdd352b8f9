//! Shows the diagnostics of a source, to people and as JSON.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sasslift::source::{Diagnostic, Location, Severity};
use serde_json::{Value, json};

use crate::terminal::{escaped, is_control};

/// The failure of a source that has errors.
#[derive(Debug)]
pub(crate) struct Refused(pub(crate) Vec<Diagnostic>);

impl Refused {
    pub(crate) fn first_error(&self) -> Option<&Diagnostic> {
        self.0.iter().find(|it| it.severity == Severity::Error)
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first_error().map_or(Ok(()), |first| first.fmt(out))
    }
}

impl std::error::Error for Refused {}

/// Writes each to standard error.
pub(crate) fn show(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(|diagnostic| crate::terminal::note(render(diagnostic)));
}

/// The line of a location with carets under it, and perhaps a word of help.
fn excerpt(location: &Location, label: Option<&str>) -> String {
    let shown = |it| if it != '\t' && is_control(it) { char::REPLACEMENT_CHARACTER } else { it };
    let line: String = location.excerpt.chars().map(shown).collect();
    let byte_of = |column: u32| {
        let skipped = (column - location.excerpt_column) as usize;
        line.char_indices().nth(skipped).map_or(line.len(), |(at, _)| at)
    };
    let span = byte_of(location.column)..byte_of(location.column + location.length);
    let snippet = Snippet::source(&line)
        .line_start(location.line as usize)
        .annotation(AnnotationKind::Primary.span(span).label(label));
    Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
}

/// Several lines, of which the first starts `FILE:LINE:COLUMN`.
pub(crate) fn render(diagnostic: &Diagnostic) -> String {
    let Diagnostic { severity, message, location, .. } = diagnostic;
    let suggestion = diagnostic.suggestion.as_ref().map(|name| format!("did you mean `{name}`?"));
    let label = suggestion.as_deref().or(diagnostic.help.as_deref());
    let heading = escaped(format_args!("{location}: {severity}: {message}"));
    let mut lines = vec![heading, excerpt(location, label)];
    for note in &diagnostic.notes {
        lines.push(escaped(format_args!("{}: note: {}", note.location, note.message)));
        lines.push(excerpt(&note.location, None));
    }
    lines.join("\n")
}

fn located(location: &Location, message: &str) -> Value {
    let Location { file, line, column, length, .. } = location;
    json!({"file": file, "line": line, "column": column, "length": length, "message": message})
}

pub(crate) fn to_json(diagnostic: &Diagnostic) -> Value {
    let mut value = located(&diagnostic.location, &diagnostic.message);
    value["severity"] = diagnostic.severity.to_string().into();
    value["help"] = diagnostic.help.clone().into();
    value["suggestion"] = diagnostic.suggestion.clone().into();
    value["notes"] = diagnostic.notes.iter().map(|it| located(&it.location, &it.message)).collect();
    value
}
