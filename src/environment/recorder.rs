//! The compiler's only view of an environment, which logs what it reads.

use super::log::Argument;
use super::{CapturedOutput, Dependencies, Dependency, Environment, ReadLog, Topic};
use crate::model::driver::{COMPILER_CBUF, Driver};
use crate::{AttributeSet, ConstantAddress, Guess, Shader, Tessellation};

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
/// the question on are declared in `questions.rs`.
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
        log.clear();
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

    /// A word of a constant buffer, for a choice that would be the same for any value that it takes.
    pub(crate) fn constant_aside(&mut self, address: ConstantAddress) -> Option<u32> {
        let word = self.environment.constant(address);
        self.log.set_aside(Dependency::Constant(address, word));
        word
    }

    #[inline]
    pub(crate) fn has_asked(&self, topic: Topic) -> bool {
        self.log.has_asked(topic)
    }

    /// A bit for each vertex attribute that the program may read, or colour target that it may write.
    #[inline]
    pub(crate) fn locations(&self) -> u32 {
        if self.is_lifted() { self.log.locations } else { u32::MAX }
    }

    /// Whether the input is machine code. Only a lifter asks about each location, or lists attributes.
    #[inline]
    pub(crate) fn is_lifted(&self) -> bool {
        self.log.locations != 0 || self.attributes != <[AttributeSet; 2]>::default()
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
        self.log.take()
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
