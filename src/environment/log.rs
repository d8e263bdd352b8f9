//! Keeps each answer of a translation once.

use super::code::FetchedCode;
use super::relevance::{Relevance, Whole};
use super::{ComposedHandle, Dependencies, Dependency, Topic};
use crate::{ConstantAddress, Guess, HandleFormula};

/// A topic, and 24 bits that identify its argument.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Question(u32);

impl Question {
    #[inline]
    fn new(topic: Topic, argument: u32) -> Self {
        Self((topic as u32) << 24 | argument)
    }
}

/// Tells apart the questions of one topic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Subject {
    place: u32,
    /// The rest of a composed handle.
    sampler: Option<u32>,
    shifts: [i8; 2],
    bits: [u32; 3],
}

impl Subject {
    fn at(place: u32) -> Self {
        Self { place, ..Self::default() }
    }

    /// It differs from the subject of the code itself, even at offset 0.
    pub fn end_of_code(offset: u32) -> Self {
        Self { sampler: Some(offset), ..Self::default() }
    }
}

/// What a question can be about.
pub(super) trait Argument: Sized {
    /// The default is for a question that is asked just once.
    fn subject(self) -> Subject {
        Subject::default()
    }

    /// Notes that `topic` is asked about this, and says whether to log the answer.
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool;
}

impl Argument for () {
    #[inline]
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        log.is_new(Question::new(topic, 0))
    }
}

/// The location of a vertex attribute or of a colour target. No stage asks about both.
impl Argument for u8 {
    fn subject(self) -> Subject {
        Subject::at(self.into())
    }

    #[inline]
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        let known = log.locations;
        log.locations |= 1_u32.wrapping_shl(self.into());
        log.topics |= 1 << topic as u32;
        log.locations != known
    }
}

/// A set of locations, which a translation asks about just once.
impl Argument for u32 {
    #[inline]
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        ().log_once(topic, log)
    }
}

impl Argument for ConstantAddress {
    fn subject(self) -> Subject {
        Subject::at(packed(self))
    }

    #[inline]
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        !log.is_paused && log.is_new(Question::new(topic, packed(self)))
    }
}

impl Argument for ComposedHandle {
    fn subject(self) -> Subject {
        let HandleFormula { shift, mask, sampler_shift, sampler_mask, literal } = self.formula;
        Subject {
            place: packed(self.address),
            sampler: self.sampler.map(packed),
            shifts: [shift, sampler_shift],
            bits: [mask, sampler_mask, literal],
        }
    }

    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        !log.is_paused && insert_sorted(&mut log.composed, (topic, self.subject()))
    }
}

fn packed(address: ConstantAddress) -> u32 {
    u32::from(address.cbuf) << 16 | u32::from(address.offset)
}

/// Adds `item` to a sorted `list`, and says whether that lacked it.
#[inline]
fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) -> bool {
    list.binary_search(&item).map_err(|index| list.insert(index, item)).is_err()
}

/// A recorder's working memory, kept between translations.
#[derive(Default)]
pub(crate) struct ReadLog {
    pub(super) dependencies: Vec<Dependency>,
    /// A bit for each topic that was asked with no argument or with 0. Most are, and need no list.
    topics: u64,
    /// A bit for each topic of the other questions.
    other_topics: u64,
    /// A bit for each location whose type was asked.
    pub(super) locations: u32,
    /// The other questions, sorted.
    asked: Vec<Question>,
    composed: Vec<(Topic, Subject)>,
    /// Answers about handles are being set aside.
    pub(super) is_paused: bool,
    asides: Vec<Dependency>,
    /// Their questions, sorted.
    asked_aside: Vec<(Topic, Subject)>,
    pub(super) known_locations: u32,
    pub(super) relevance: Relevance,
    pub(super) whole: Whole,
    /// The guesses that passes noted, which cannot be told from the questions alone.
    pub(super) guesses: Vec<Guess>,
    pub(super) code: FetchedCode,
}

impl ReadLog {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.dependencies.clear();
        (self.topics, self.other_topics, self.locations) = (0, 0, 0);
        self.asked.clear();
        self.composed.clear();
        self.is_paused = false;
        self.asides.clear();
        self.asked_aside.clear();
        self.known_locations = 0;
        (self.relevance, self.whole) = Default::default();
        self.guesses.clear();
        self.code.clear();
    }

    #[inline]
    pub(super) fn has_asked(&self, topic: Topic) -> bool {
        (self.topics | self.other_topics) >> topic as u32 & 1 != 0
    }

    /// Keeps an answer for a replay alone.
    #[cold]
    pub(super) fn set_aside(&mut self, answer: Dependency) {
        if insert_sorted(&mut self.asked_aside, answer.question()) {
            self.asides.push(answer);
        }
    }

    /// Moves the answers out, and keeps the room that they took.
    #[inline]
    pub(super) fn take(&mut self) -> Dependencies {
        let moved = |list: &mut Vec<Dependency>| {
            let mut exact = Vec::with_capacity(list.len());
            exact.append(list);
            exact
        };
        self.code.record(&mut self.dependencies);
        Dependencies {
            answers: moved(&mut self.dependencies),
            asides: if self.asides.is_empty() { Vec::new() } else { moved(&mut self.asides) },
            known_locations: self.known_locations,
            relevance: self.relevance.except(self.whole),
        }
    }

    /// Notes that `question` is asked, and says whether this is the first time.
    #[inline]
    fn is_new(&mut self, question: Question) -> bool {
        if question.0 << 8 == 0 {
            let known = self.topics;
            self.topics |= 1 << (question.0 >> 24);
            return self.topics != known;
        }
        self.other_topics |= 1 << (question.0 >> 24);
        insert_sorted(&mut self.asked, question)
    }
}
