//! The record of what a translation read from its environment.

use super::relevance::Relevance;
use super::{Dependency, Environment, Replay};

/// What a translation read from its [`Environment`].
///
/// The translation is right in any environment for which the record [holds](Self::hold_for), and
/// the record can [stand in](Self::replay) for the environment that it was made in.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "super::saved::Saved", into = "super::saved::Saved"))]
pub struct Dependencies {
    pub(super) answers: Vec<Dependency>,
    /// Answers that the translation's validity does not rest on, but that a replay needs.
    pub(super) asides: Vec<Dependency>,
    /// A bit for each vertex attribute or colour target whose type was a fact, and no guess.
    pub(super) known_locations: u32,
    pub(super) relevance: Relevance,
}

impl Dependencies {
    /// Whether `environment` gives the answers that the translation got, as far as they matter.
    pub fn hold_for(&self, environment: &dyn Environment) -> bool {
        self.answers.iter().all(|answer| {
            answer.is_given_by(environment) || self.relevance.excuses(answer, environment)
        })
    }

    /// Each question once, with its whole answer.
    pub fn as_slice(&self) -> &[Dependency] {
        &self.answers
    }

    /// The offset just past the last of the code that came from [`Environment::read_code`], or 0
    /// if none did. Guest memory from there on has no bearing on the translation.
    pub fn code_end(&self) -> usize {
        self.code().map_or(0, |(start, bytes)| (start as usize).saturating_add(bytes.len()))
    }

    /// An environment that gives the recorded answers again, code and constants included.
    pub fn replay(&self) -> Replay<'_> {
        Replay::new(self)
    }

    pub(super) fn code(&self) -> Option<(u32, &[u8])> {
        self.answers.iter().rev().find_map(|answer| match answer {
            Dependency::Code(start, bytes) => Some((*start, bytes.as_slice())),
            _ => None,
        })
    }
}
