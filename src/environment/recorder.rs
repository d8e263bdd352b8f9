//! The compiler's only view of an environment, which logs what it reads.

use super::dependencies::Topic;
use super::{CapturedOutput, ComposedHandle, Dependencies, Dependency, Environment};
use crate::model::driver::{COMPILER_CBUF, Driver};
use crate::{AttributeSet, ConstantAddress, Guess, HandleFormula, Shader, Tessellation};

/// Bytes of code that an environment is asked for at a time.
pub(super) const CODE_CHUNK_SIZE: usize = 1024;
/// An environment is not asked for code past this offset, wherever a branch leads.
const CODE_LIMIT: usize = 16 << 20;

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

impl Argument for u8 {
    #[inline]
    fn log_once(self, topic: Topic, log: &mut ReadLog) -> bool {
        log.is_new(Question::new(topic, self.into()))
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
    /// A bit for each topic that was asked about with no argument, or with 0, as most are.
    topics: u32,
    /// A bit for each topic of the other questions.
    other_topics: u32,
    /// The other questions, sorted.
    asked: Vec<Question>,
    composed: Vec<ComposedQuestion>,
    /// Answers about handles are not being logged.
    is_paused: bool,
    /// What passes assumed, where the questions that they asked do not show it.
    guesses: Vec<Guess>,
    /// The environment's code, from the end of the shader's last whole word.
    code: Vec<u8>,
    /// Bytes of `code` up to the end of the last word read. The rest may be another program's.
    code_used: usize,
    code_ended: bool,
}

impl ReadLog {
    /// Notes that `question` is asked, and says whether this is the first time.
    #[inline]
    fn is_new(&mut self, question: Question) -> bool {
        if question.0 << 8 == 0 {
            let known: u32 = self.topics;
            self.topics |= 1 << (question.0 >> 24);
            return self.topics != known;
        }
        self.other_topics |= 1 << (question.0 >> 24);
        insert_sorted(&mut self.asked, question)
    }
}

/// A shader with its environment. There is a getter for each method of [`Environment`]; those that
/// only pass the question on are declared in `dependencies.rs`.
pub(crate) struct Recorder<'a> {
    shader: &'a Shader<'a>,
    /// The code that is being read, and whether the environment's follows it.
    code: &'a [u8],
    is_main_code: bool,
    pub(super) environment: &'a dyn Environment,
    pub(super) log: &'a mut ReadLog,
    /// The attributes that the guest's code reads and those that it writes, once it is lifted.
    pub(crate) attributes: [AttributeSet; 2],
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(
        shader: &'a Shader<'a>,
        environment: &'a dyn Environment,
        log: &'a mut ReadLog,
    ) -> Self {
        log.dependencies.clear();
        (log.topics, log.other_topics) = (0, 0);
        log.asked.clear();
        log.composed.clear();
        log.guesses.clear();
        log.is_paused = false;
        log.code.clear();
        (log.code_used, log.code_ended) = (0, false);
        Self::resume(shader, environment, log)
    }

    /// A recorder that adds to what an earlier one has logged.
    pub(crate) fn resume(
        shader: &'a Shader<'a>,
        environment: &'a dyn Environment,
        log: &'a mut ReadLog,
    ) -> Self {
        let attributes = Default::default();
        Self { shader, code: shader.code, is_main_code: true, environment, log, attributes }
    }

    /// Makes `code_word` read another part of the shader, or with `None` the main program again.
    pub(crate) fn read_code_from(&mut self, part: Option<&'a [u8]>) {
        (self.code, self.is_main_code) = (part.unwrap_or(self.shader.code), part.is_none());
    }

    /// The word of the main program's code at `address`, a multiple of 8.
    #[inline]
    pub(crate) fn code_word(&mut self, address: u32) -> Option<u64> {
        match self.code.as_chunks().0.get(address as usize / 8) {
            Some(word) => Some(u64::from_le_bytes(*word)),
            None => self.given_code_word(address as usize / 8 * 8),
        }
    }

    /// The words that can be read without asking the environment.
    #[inline]
    pub(crate) fn own_words(&self) -> &'a [[u8; 8]] {
        self.code.as_chunks().0
    }

    /// Where the environment's code takes over from the shader's.
    fn given_code_start(&self) -> usize {
        self.shader.code.len() / 8 * 8
    }

    #[inline(never)]
    fn given_code_word(&mut self, address: usize) -> Option<u64> {
        if address >= CODE_LIMIT || !self.is_main_code {
            return None;
        }
        let start: usize = self.given_code_start();
        let end: usize = address - start + 8;
        let log: &mut ReadLog = self.log;
        while log.code.len() < end {
            let known: usize = log.code.len();
            log.code.resize(known + CODE_CHUNK_SIZE, 0);
            let copied: usize =
                self.environment.read_code((start + known) as u32, &mut log.code[known..]);
            log.code.truncate(known.saturating_add(copied));
            if copied == 0 {
                (log.code_used, log.code_ended) = (known, true);
                return None;
            }
        }
        log.code_used = log.code_used.max(end);
        log.code[..end].last_chunk().copied().map(u64::from_le_bytes)
    }

    /// A word of a constant buffer, from the shader's own constants or else the environment.
    #[inline]
    pub(crate) fn constant(&mut self, address: ConstantAddress) -> Option<u32> {
        let own: &[u8] = if address.cbuf == COMPILER_CBUF { self.shader.constants } else { &[] };
        match own.get(usize::from(address.offset)..).and_then(<[u8]>::first_chunk) {
            Some(word) => Some(u32::from_le_bytes(*word)),
            None => self.given_constant(address),
        }
    }

    pub(crate) fn shader(&self) -> &'a Shader<'a> {
        self.shader
    }

    /// The environment itself, for answers that have no effect on the code.
    pub(crate) fn environment(&self) -> &'a dyn Environment {
        self.environment
    }

    #[inline]
    pub(crate) fn has_asked(&self, topic: Topic) -> bool {
        (self.log.topics | self.log.other_topics) >> topic as u32 & 1 != 0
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

    pub(crate) fn noted_guesses(&self) -> &[Guess] {
        &self.log.guesses
    }

    pub(crate) fn driver(&self) -> Driver {
        self.shader.driver
    }

    /// The constant buffer that holds the handles of textures that are not bindless.
    pub(crate) fn handle_cbuf(&mut self) -> u8 {
        self.given_handle_cbuf().unwrap_or(self.shader.driver.conventions().textures.cbuf)
    }

    /// The tessellator's mode, from the environment or else the container.
    pub(crate) fn tessellation(&mut self) -> Option<Tessellation> {
        self.given_tessellation().or(self.shader.tessellation)
    }

    /// Whether the container or the environment asks for early tests.
    pub(crate) fn early_fragment_tests(&mut self) -> bool {
        self.shader.early_fragment_tests || self.given_early_fragment_tests()
    }

    pub(crate) fn transform_feedback(&mut self) -> &'a [CapturedOutput] {
        let outputs: &'a [CapturedOutput] = self.environment.transform_feedback();
        if ().log_once(Topic::TransformFeedback, self.log) {
            self.log.dependencies.push(Dependency::TransformFeedback(outputs.to_vec()));
        }
        outputs
    }

    /// Everything that was read.
    pub(crate) fn finish(self) -> Dependencies {
        let start: usize = self.given_code_start();
        let log: &mut ReadLog = self.log;
        if log.code_used > 0 {
            log.dependencies
                .push(Dependency::Code(start as u32, log.code[..log.code_used].to_vec()));
        }
        if log.code_ended {
            log.dependencies.push(Dependency::CodeEnd((start + log.code_used) as u32));
        }
        // `append` moves the entries and leaves the log its capacity.
        let mut dependencies: Vec<Dependency> = Vec::with_capacity(log.dependencies.len());
        dependencies.append(&mut log.dependencies);
        Dependencies(dependencies)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ScalarType, Stage};

    /// Memory in which each byte is its offset, handed out five bytes at a time.
    struct Ramp(u32);

    impl Environment for Ramp {
        fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
            buffer.iter_mut().zip(offset..self.0).take(5).map(|(byte, at)| *byte = at as u8).count()
        }
    }

    #[test]
    fn each_question_is_logged_once_and_the_log_is_reused() {
        let shader = Shader { constants: &[9, 0, 0, 0], ..Shader::default() };
        let address = |offset| ConstantAddress { cbuf: 1, offset };
        let mut log = ReadLog::default();
        for _ in 0..2 {
            let mut recorder = Recorder::new(&shader, &(), &mut log);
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

    #[test]
    fn code_is_recorded_up_to_the_last_word_read() {
        let shader = Shader::from_code(Stage::Compute, &[0xFF; 11]);
        let mut log = ReadLog::default();
        let mut recorder = Recorder::new(&shader, &Ramp(100), &mut log);
        assert_eq!(recorder.code_word(0), Some(u64::MAX));
        assert_eq!(recorder.code_word(16), Some(0x1716_1514_1312_1110));
        assert_eq!(recorder.code_word(u32::MAX), None);
        let dependencies = recorder.finish();
        assert_eq!(dependencies.as_slice(), [Dependency::Code(8, (8..24).collect())]);
        assert_eq!([23, 24].map(|size| dependencies.hold_for(&Ramp(size))), [false, true]);
    }

    #[test]
    fn the_end_of_the_code_is_a_dependency_too() {
        let shader = Shader::default();
        let mut log = ReadLog::default();
        let mut recorder = Recorder::new(&shader, &Ramp(12), &mut log);
        assert_eq!(recorder.code_word(8), None);
        let dependencies = recorder.finish();
        assert_eq!(
            [11, 12, 13].map(|size| dependencies.hold_for(&Ramp(size))),
            [false, true, false]
        );
    }
}
