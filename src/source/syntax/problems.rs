//! Mistakes as they are found, and how they become diagnostics.

use super::diagnostic::{Diagnostic, Note, Severity};
use super::files::Files;
use super::limits;
use super::token::Token;
use super::tree::Names;

/// How many macros, and how many includes, a diagnostic names.
const TRAIL_LENGTH: usize = 6;

/// A diagnostic whose lines are not worked out yet.
#[derive(Debug)]
pub(crate) struct Problem {
    severity: Severity,
    /// How many of the program's tokens come before it.
    order: usize,
    token: Token,
    message: String,
    help: Option<String>,
    suggestion: Option<String>,
    note: Option<(Token, &'static str)>,
}

impl Problem {
    pub(crate) fn new(order: usize, token: Token, message: String) -> Self {
        let severity = Severity::Error;
        Self { severity, order, token, message, help: None, suggestion: None, note: None }
    }

    pub(crate) fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub(crate) fn suggest(&mut self, name: Option<String>) -> &mut Self {
        self.suggestion = name;
        self
    }

    pub(crate) fn note(&mut self, token: Token, message: &'static str) -> &mut Self {
        self.note = Some((token, message));
        self
    }

    pub(crate) fn only_warn(&mut self) -> &mut Self {
        self.severity = Severity::Warning;
        self
    }

    pub(crate) fn resolve(self, files: &Files, names: &Names) -> Diagnostic {
        let mut trail: Vec<(Token, String)> = Vec::new();
        let mut token = self.token;
        while let Some(index) = token.expansion.checked_sub(1) {
            let expansion = files.expansions[index as usize];
            if trail.len() < TRAIL_LENGTH {
                trail.push((token, format!("in the macro `{}`", names.get(expansion.name))));
            }
            token = expansion.site;
        }
        trail.reverse();
        let includer = |token: &Token| files.file_at(token.offset).included_at;
        let includes = std::iter::successors(includer(&token), includer).take(TRAIL_LENGTH);
        trail.extend(includes.map(|token| (token, "included from here".to_owned())));
        trail.extend(self.note.map(|(token, message)| (token, message.to_owned())));
        let note = |(token, message)| Note { message, location: files.locate(token) };
        Diagnostic {
            severity: self.severity,
            message: self.message,
            location: files.locate(token),
            help: self.help,
            suggestion: self.suggestion,
            notes: trail.into_iter().map(note).collect(),
        }
    }
}

/// The problems of one compilation.
#[derive(Debug, Default)]
pub(crate) struct Problems {
    found: Vec<Problem>,
    /// Takes the help and notes of a problem that is not kept.
    spare: Option<Problem>,
    /// Nothing more will be heard, so checking may stop.
    pub is_closed: bool,
}

impl Problems {
    pub(crate) fn add(&mut self, mut problem: Problem) -> &mut Problem {
        if !self.is_closed && self.found.len() == limits::DIAGNOSTICS {
            let message = format!("checking stops after {} messages", limits::DIAGNOSTICS);
            self.found.push(Problem::new(usize::MAX, problem.token, message));
            self.is_closed = true;
        }
        // A second complaint about one token only follows from the first.
        let place = |it: &Problem| (it.severity, it.order, it.token.offset, it.token.expansion);
        if self.is_closed || self.found.last().is_some_and(|last| place(last) == place(&problem)) {
            problem.message.clear();
            return self.spare.insert(problem);
        }
        let index = self.found.len();
        self.found.push(problem);
        &mut self.found[index]
    }

    /// Adds a problem after which nothing else can be trusted.
    pub(crate) fn add_last(&mut self, problem: Problem) {
        self.add(problem);
        self.is_closed = true;
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.found.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// Empties the list, in the order of the source.
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Problem> {
        self.is_closed = false;
        self.found.sort_by_key(|problem| problem.order);
        self.found.drain(..)
    }
}

/// The candidate that `name` is most likely a slip for.
pub(crate) fn closest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    const LONGEST: usize = 64;
    const MOST_CANDIDATES: usize = 4096;
    let reach = (name.len() / 3).min(3);
    let lowered = name.to_ascii_lowercase();
    known
        .filter(|it| name.len() <= LONGEST && it.len().abs_diff(name.len()) <= reach && *it != name)
        .take(MOST_CANDIDATES)
        .map(|it| (strsim::osa_distance(&lowered, &it.to_ascii_lowercase()), it))
        .filter(|(distance, _)| *distance <= reach)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, it)| it.to_owned())
}
