//! Errors and warnings, as data.

use std::fmt;

/// Whether a diagnostic stops a translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The source is refused.
    Error,
    /// The source is accepted.
    Warning,
}

/// A run of characters on one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The file's name, as it was given, or as `#line` set it.
    pub file: String,
    /// From 1, or from what `#line` set.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// In characters. It is 0 at the end of a line or file.
    pub length: u32,
    /// The line, or the part of a very long one that is near. It may hold control characters.
    pub excerpt: String,
    /// The column at which `excerpt` starts.
    pub excerpt_column: u32,
}

/// Another place that explains a diagnostic: a macro, an `#include` or an earlier declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What is there.
    pub message: String,
    /// Where it is.
    pub location: Location,
}

/// One mistake in a source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops a translation.
    pub severity: Severity,
    /// What is wrong, on one line.
    pub message: String,
    /// Where. For a mistake inside a macro, this is where the macro was used.
    pub location: Location,
    /// What to do about it, or what would have been right.
    pub help: Option<String>,
    /// A known name that is close to the one at fault.
    pub suggestion: Option<String>,
    /// Related places.
    pub notes: Vec<Note>,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(if *self == Self::Error { "error" } else { "warning" })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}: {}", self.location, self.severity, self.message)?;
        match (&self.suggestion, &self.help) {
            (Some(name), _) => write!(formatter, "; did you mean `{name}`?"),
            (None, Some(help)) => write!(formatter, "; {help}"),
            (None, None) => Ok(()),
        }
    }
}
