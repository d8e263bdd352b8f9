//! A record of answers, as an environment. Its methods come from the list in `questions.rs`.

use std::collections::BTreeMap;

use super::log::{Argument, Subject};
use super::{Dependencies, Dependency, Topic};

/// An [`Environment`](super::Environment) that gives the answers in some [`Dependencies`], so that
/// a shader can be translated again without the guest.
///
/// A later release, or other options, may ask what the record lacks. That gets the method's default,
/// and the new translation depends on it as on any answer. So a rebuilt translation is never wrong
/// where its own dependencies hold. If [`Self::unanswered`] names anything, they may hold nowhere.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    answers: BTreeMap<(Topic, Subject), &'a Dependency>,
    code: (u32, &'a [u8]),
    known_locations: u32,
}

impl<'a> Replay<'a> {
    pub(super) fn new(record: &'a Dependencies) -> Self {
        let answers = record.asides.iter().chain(&record.answers);
        Self {
            answers: answers.map(|answer| (answer.question(), answer)).collect(),
            code: record.code().unwrap_or_default(),
            known_locations: record.known_locations,
        }
    }

    /// The methods of [`Environment`](super::Environment) that a translation with these `rebuilt`
    /// dependencies asked something that the record does not say. Each is named once.
    pub fn unanswered(&self, rebuilt: &Dependencies) -> Vec<&'static str> {
        let open = rebuilt.answers.iter().filter(|asked| !self.knows(asked));
        let mut methods: Vec<_> = open.map(|asked| asked.question().0.method()).collect();
        methods.sort_unstable();
        methods.dedup();
        methods
    }

    fn knows(&self, asked: &Dependency) -> bool {
        use Dependency::{BgraTargets, VertexConversions};

        match (asked, self.answers.get(&asked.question())) {
            (VertexConversions(now, _), Some(VertexConversions(then, _)))
            | (BgraTargets(now, _), Some(BgraTargets(then, _))) => now & !then == 0,
            (_, answer) => answer.is_some(),
        }
    }

    pub(super) fn find(&self, topic: Topic, argument: impl Argument) -> Option<&'a Dependency> {
        self.answers.get(&(topic, argument.subject())).copied()
    }

    pub(super) fn copy_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
        let (start, bytes) = self.code;
        let rest = offset.checked_sub(start).and_then(|skipped| bytes.get(skipped as usize..));
        let rest = rest.unwrap_or_default();
        let size = rest.len().min(buffer.len());
        buffer[..size].copy_from_slice(&rest[..size]);
        size
    }

    pub(super) fn known_locations(&self) -> u32 {
        self.known_locations
    }
}
