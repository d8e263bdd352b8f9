//! The compiler's only view of an environment, which logs what it reads.

use super::code::FetchedCode;
use super::dependencies::Topic;
use super::{CapturedOutput, ComposedHandle, Dependencies, Dependency, Environment};
use crate::model::driver::{COMPILER_CBUF, Driver};
use crate::{AttributeSet, ConstantAddress, Guess, HandleFormula, Shader, Tessellation};

/// A topic, and 24 bits that identify its argument.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Question(u32);

impl Question {
    #[inline]
    fn new(topic: Topic, argument: u32) -> Self {
        Self((topic as u32) << 24 | argument)
    }
}

/// A question about a composed handle: the first word's, and the rest of the handle.
type ComposedQuestion = (Question, Option<u32>, [i8; 2], [u32; 3]);

/// What a question can be about.
pub(super) trait Argument {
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
    #[inline]
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        !log.is_paused && log.is_new(Question::new(topic, packed(self)))
    }
}

impl Argument for ComposedHandle {
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        let HandleFormula { shift, mask, sampler_shift, sampler_mask, literal } = self.formula;
        let question = (
            Question::new(topic, packed(self.address)),
            self.sampler.map(packed),
            [shift, sampler_shift],
            [mask, sampler_mask, literal],
        );
        !log.is_paused && insert_sorted(&mut log.composed, question)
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
    locations: u32,
    /// The other questions, sorted.
    asked: Vec<Question>,
    composed: Vec<ComposedQuestion>,
    /// Answers about handles are not being logged.
    is_paused: bool,
    /// The guesses that passes noted, which cannot be told from the questions alone.
    pub(super) guesses: Vec<Guess>,
    pub(super) code: FetchedCode,
}

impl ReadLog {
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

/// What a program's own file says of its state. Input with no container has the defaults.
#[derive(Clone, Copy, Default)]
pub(crate) struct Facts<'a> {
    pub driver: Driver,
    /// The start of the compiler's constant buffer.
    pub constants: &'a [u8],
    pub tessellation: Option<Tessellation>,
    pub early_fragment_tests: bool,
    pub guesses_workgroup_size: bool,
    /// What source captures. If there is any, it overrides the environment's.
    pub captures: &'a [CapturedOutput],
}

impl<'a> Facts<'a> {
    #[inline]
    pub fn of(shader: &Shader<'a>) -> Self {
        let Shader { driver, constants, tessellation, early_fragment_tests, .. } = *shader;
        let guesses_workgroup_size = shader.lacks_sizes();
        Self {
            driver,
            constants,
            tessellation,
            early_fragment_tests,
            guesses_workgroup_size,
            captures: &[],
        }
    }
}

/// The pipeline's state. There is a getter for each method of [`Environment`]; those that only pass
/// the question on are declared in `dependencies.rs`.
pub(crate) struct Recorder<'a> {
    pub(crate) facts: Facts<'a>,
    pub(super) environment: &'a dyn Environment,
    pub(super) log: &'a mut ReadLog,
    /// The attributes that the guest's code reads and those that it writes, once it is lifted.
    pub(crate) attributes: [AttributeSet; 2],
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(
        facts: Facts<'a>,
        environment: &'a dyn Environment,
        log: &'a mut ReadLog,
    ) -> Self {
        log.dependencies.clear();
        (log.topics, log.other_topics, log.locations) = (0, 0, 0);
        log.asked.clear();
        log.composed.clear();
        log.guesses.clear();
        log.is_paused = false;
        log.code.clear();
        Self::resume(facts, environment, log)
    }

    /// A recorder that adds to what an earlier one has logged.
    pub(crate) fn resume(
        facts: Facts<'a>,
        environment: &'a dyn Environment,
        log: &'a mut ReadLog,
    ) -> Self {
        Self { facts, environment, log, attributes: Default::default() }
    }

    /// A word of a constant buffer, from the shader's own constants or else the environment.
    #[inline]
    pub(crate) fn constant(&mut self, address: ConstantAddress) -> Option<u32> {
        let own = if address.cbuf == COMPILER_CBUF { self.facts.constants } else { &[] };
        match own.get(usize::from(address.offset)..).and_then(<[u8]>::first_chunk) {
            Some(word) => Some(u32::from_le_bytes(*word)),
            None => self.given_constant(address),
        }
    }

    /// The environment itself, for answers that have no effect on the code.
    pub(crate) fn environment(&self) -> &'a dyn Environment {
        self.environment
    }

    #[inline]
    pub(crate) fn has_asked(&self, topic: Topic) -> bool {
        (self.log.topics | self.log.other_topics) >> topic as u32 & 1 != 0
    }

    /// A bit for each vertex attribute that the program may read, or colour target that it may write.
    #[inline]
    pub(crate) fn locations(&self) -> u32 {
        // Only a lifter asks about each, and only a lifter lists attributes.
        let is_lifted =
            self.log.locations != 0 || self.attributes != <[AttributeSet; 2]>::default();
        if is_lifted { self.log.locations } else { u32::MAX }
    }

    /// Says whether answers about handles are dependencies.
    pub(crate) fn set_logging(&mut self, is_on: bool) {
        self.log.is_paused = !is_on;
    }

    /// Notes a guess. One about a handle is listed only if the output uses that handle.
    pub(crate) fn guess(&mut self, guess: Guess) {
        if !self.log.guesses.contains(&guess) {
            self.log.guesses.push(guess);
        }
    }

    pub(crate) fn driver(&self) -> Driver {
        self.facts.driver
    }

    /// The constant buffer that holds the handles of textures that are not bindless.
    pub(crate) fn handle_cbuf(&mut self) -> u8 {
        self.given_handle_cbuf().unwrap_or(self.facts.driver.conventions().textures.cbuf)
    }

    /// The tessellator's mode, from the environment or else the container.
    pub(crate) fn tessellation(&mut self) -> Option<Tessellation> {
        self.given_tessellation().or(self.facts.tessellation)
    }

    /// Whether the container or the environment asks for early tests.
    pub(crate) fn early_fragment_tests(&mut self) -> bool {
        self.facts.early_fragment_tests || self.given_early_fragment_tests()
    }

    pub(crate) fn transform_feedback(&mut self) -> &'a [CapturedOutput] {
        if !self.facts.captures.is_empty() {
            return self.facts.captures;
        }
        let outputs = self.environment.transform_feedback();
        if ().log_once(Topic::TransformFeedback, self.log) {
            self.log.dependencies.push(Dependency::TransformFeedback(outputs.to_vec()));
        }
        outputs
    }

    /// Everything that was read.
    pub(crate) fn finish(self) -> Dependencies {
        let log = self.log;
        log.code.record(&mut log.dependencies);
        // `append` moves the entries and leaves the log its capacity.
        let mut dependencies = Vec::with_capacity(log.dependencies.len());
        dependencies.append(&mut log.dependencies);
        Dependencies(dependencies)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ScalarType;

    #[test]
    fn each_question_is_logged_once_and_the_log_is_reused() {
        let facts = Facts { constants: &[9, 0, 0, 0], ..Facts::default() };
        let address = |offset| ConstantAddress { cbuf: 1, offset };
        let mut log = ReadLog::default();
        for _ in 0..2 {
            let mut recorder = Recorder::new(facts, &(), &mut log);
            assert_eq!(
                [0, 4, 4].map(|offset| recorder.constant(address(offset))),
                [Some(9), None, None]
            );
            assert_eq!(
                [3, 3].map(|location| recorder.vertex_input(location)),
                [ScalarType::Float; 2]
            );
            let expected = [
                Dependency::Constant(address(4), None),
                Dependency::VertexInput(3, ScalarType::Float),
            ];
            assert_eq!(recorder.finish().as_slice(), expected);
        }
    }
}
