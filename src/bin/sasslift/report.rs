//! What became of each program of a batch.

use std::collections::BTreeMap;
use std::path::Path;

use sasslift::source::Diagnostic;
use serde::{Serialize, Serializer};

use crate::diagnostics::{self, Refused};
use crate::{files, terminal};

/// The most causes that the summary lists.
const SUMMARY_CAUSES: usize = 20;

/// A severity and a message.
type Cause<'a> = (&'static str, &'a str);
/// How often a cause occurred, and where first.
type Tally<'a> = (usize, &'a Outcome);

/// What became of one program, or of a file that could not be opened.
#[derive(Serialize)]
pub(crate) struct Outcome {
    input: String,
    program: Option<usize>,
    #[serde(flatten)]
    status: Status,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub(crate) enum Status {
    Succeeded {
        output: String,
        warnings: Vec<String>,
    },
    Failed {
        error: String,
        cause: String,
        address: Option<u32>,
        #[serde(serialize_with = "as_json", skip_serializing_if = "Vec::is_empty")]
        diagnostics: Vec<Diagnostic>,
    },
    Skipped,
}

fn as_json<S: Serializer>(found: &[Diagnostic], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(found.iter().map(diagnostics::to_json))
}

impl Status {
    pub(crate) fn failed(error: &anyhow::Error) -> Self {
        let own = error.downcast_ref();
        let refused = error.downcast_ref::<Refused>();
        let message =
            own.map(sasslift::Error::message).or_else(|| Some(&refused?.first_error()?.message));
        let cause = message.map_or_else(|| error.root_cause().to_string(), str::to_owned);
        Self::Failed {
            error: format!("{error:#}"),
            cause: cause.lines().next().unwrap_or_default().to_owned(),
            address: own.and_then(sasslift::Error::address),
            diagnostics: refused.map_or_else(Vec::new, |refused| refused.0.clone()),
        }
    }
}

impl Outcome {
    pub(crate) fn new(input: &Path, program: Option<usize>, status: Status) -> Self {
        Self { input: files::name(input), program, status }
    }

    fn place(&self) -> String {
        let program = self.program.map(|number| format!(", program {number}")).unwrap_or_default();
        let address = match self.status {
            Status::Failed { address: Some(address), .. } => format!(", at {address:#06x}"),
            _ => String::new(),
        };
        format!("{}{program}{address}", terminal::escaped(&self.input))
    }
}

/// The file that `--report` writes.
#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) succeeded: usize,
    pub(crate) failed: usize,
    skipped: usize,
    results: Vec<Outcome>,
}

impl Report {
    pub(crate) fn new(results: Vec<Outcome>) -> Self {
        let (mut succeeded, mut failed, mut skipped): (usize, usize, usize) = (0, 0, 0);
        for outcome in &results {
            match outcome.status {
                Status::Succeeded { .. } => succeeded += 1,
                Status::Failed { .. } => failed += 1,
                Status::Skipped => skipped += 1,
            }
        }
        Self { succeeded, failed, skipped, results }
    }

    /// Prints the errors of sources, then the totals, and the failures and warnings by cause.
    pub(crate) fn summarize(&self) {
        let mut causes: BTreeMap<Cause<'_>, Tally<'_>> = BTreeMap::new();
        for outcome in &self.results {
            let mut count = |severity: &'static str, cause| {
                causes.entry((severity, cause)).or_insert((0, outcome)).0 += 1
            };
            match &outcome.status {
                Status::Failed { cause, diagnostics, .. } => {
                    diagnostics::show(diagnostics);
                    count("error", cause.as_str());
                }
                Status::Succeeded { warnings, .. } => {
                    warnings.iter().for_each(|warning| count("warning", without_address(warning)));
                }
                Status::Skipped => {}
            }
        }
        let mut causes: Vec<(Cause<'_>, Tally<'_>)> = causes.into_iter().collect();
        causes.sort_by_key(|&((severity, _), (count, _))| (severity, std::cmp::Reverse(count)));
        for ((severity, cause), (count, first)) in causes.iter().take(SUMMARY_CAUSES) {
            terminal::note(format_args!(
                "{count:>7} x {severity}: {}\n          first in {}",
                terminal::escaped(cause),
                first.place()
            ));
        }
        if causes.len() > SUMMARY_CAUSES {
            terminal::note(format_args!(
                "and {} more causes: see --report",
                causes.len() - SUMMARY_CAUSES
            ));
        }
        let Self { succeeded, failed, skipped, .. } = self;
        terminal::note(format_args!(
            "{succeeded} succeeded, {failed} failed, {skipped} other files skipped"
        ));
    }
}

fn without_address(warning: &str) -> &str {
    let parts = warning.strip_prefix("at 0x").and_then(|rest| rest.split_once(": "));
    parts.map_or(warning, |(_, message)| message)
}
