//! Reads machine code: a shader's own, and past its end the environment's.

use super::{Dependency, Environment, Recorder};

/// Bytes of code that an environment is asked for at a time.
pub(super) const CODE_CHUNK_SIZE: usize = 1024;
/// An environment is not asked for code past this offset, wherever a branch leads.
const CODE_LIMIT: usize = 16 << 20;

/// Code in words of `N` bytes.
#[derive(Clone, Copy)]
pub(crate) struct CodeReader<'a, const N: usize> {
    /// The words that can be read without asking the environment.
    pub own_words: &'a [[u8; N]],
    is_continued: bool,
}

impl<'a, const N: usize> CodeReader<'a, N> {
    /// The main program, which the environment's code continues.
    pub fn new(code: &'a [u8]) -> Self {
        Self { own_words: code.as_chunks().0, is_continued: true }
    }

    /// Code that is all in `code`.
    pub fn closed(code: &'a [u8]) -> Self {
        Self { is_continued: false, ..Self::new(code) }
    }

    /// The word that holds `address`. What is fetched for it becomes a dependency in `state`.
    #[inline]
    pub fn word(&self, state: &mut Recorder<'_>, address: u32) -> Option<[u8; N]> {
        let index = address as usize / N;
        self.own_words.get(index).copied().or_else(|| self.given_word(state, index * N))
    }

    #[inline(never)]
    fn given_word(&self, state: &mut Recorder<'_>, address: usize) -> Option<[u8; N]> {
        if address >= CODE_LIMIT || !self.is_continued {
            return None;
        }
        state.log.code.start = self.own_words.len() * N;
        state.log.code.up_to(address + N, state.environment)?.last_chunk().copied()
    }
}

/// The code that the environment has given.
#[derive(Default)]
pub(super) struct FetchedCode {
    /// Where it takes over from the shader's last whole word.
    start: usize,
    bytes: Vec<u8>,
    /// How many bytes reach to the end of the last word read. The rest may be another program's.
    used: usize,
    has_ended: bool,
}

impl FetchedCode {
    pub fn clear(&mut self) {
        self.bytes.clear();
        (self.used, self.has_ended) = (0, false);
    }

    fn up_to(&mut self, end: usize, environment: &dyn Environment) -> Option<&[u8]> {
        let length = end - self.start;
        while self.bytes.len() < length {
            let known = self.bytes.len();
            self.bytes.resize(known + CODE_CHUNK_SIZE, 0);
            let copied =
                environment.read_code((self.start + known) as u32, &mut self.bytes[known..]);
            self.bytes.truncate(known.saturating_add(copied));
            if copied == 0 {
                (self.used, self.has_ended) = (known, true);
                return None;
            }
        }
        self.used = self.used.max(length);
        Some(&self.bytes[..length])
    }

    #[inline]
    pub fn record(&self, dependencies: &mut Vec<Dependency>) {
        if self.used > 0 {
            dependencies
                .push(Dependency::Code(self.start as u32, self.bytes[..self.used].to_vec()));
        }
        if self.has_ended {
            dependencies.push(Dependency::CodeEnd((self.start + self.used) as u32));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::environment::{Facts, ReadLog};

    /// Memory in which each byte is its offset, handed out five bytes at a time.
    struct Ramp(u32);

    impl Environment for Ramp {
        fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
            buffer.iter_mut().zip(offset..self.0).take(5).map(|(byte, at)| *byte = at as u8).count()
        }
    }

    #[test]
    fn code_is_recorded_up_to_the_last_word_read() {
        let code = CodeReader::<8>::new(&[0xFF; 11]);
        let mut log = ReadLog::default();
        let mut recorder = Recorder::new(Facts::default(), &Ramp(100), &mut log);
        assert_eq!(code.word(&mut recorder, 0), Some([0xFF; 8]));
        assert_eq!(code.word(&mut recorder, 16), Some([16, 17, 18, 19, 20, 21, 22, 23]));
        assert_eq!(code.word(&mut recorder, u32::MAX), None);
        let dependencies = recorder.finish();
        assert_eq!(dependencies.as_slice(), [Dependency::Code(8, (8..24).collect())]);
        assert_eq!([23, 24].map(|size| dependencies.hold_for(&Ramp(size))), [false, true]);
    }

    #[test]
    fn the_end_of_the_code_is_a_dependency_too() {
        let code = CodeReader::<8>::new(&[]);
        let mut log = ReadLog::default();
        let mut recorder = Recorder::new(Facts::default(), &Ramp(12), &mut log);
        assert_eq!(code.word(&mut recorder, 8), None);
        let dependencies = recorder.finish();
        assert_eq!(
            [11, 12, 13].map(|size| dependencies.hold_for(&Ramp(size))),
            [false, true, false]
        );
    }

    #[test]
    fn wider_words_are_fetched_whole_and_not_for_a_closed_part() {
        let mut log = ReadLog::default();
        let mut recorder = Recorder::new(Facts::default(), &Ramp(100), &mut log);
        assert_eq!(CodeReader::<16>::closed(&[0; 24]).word(&mut recorder, 32), None);
        let word = CodeReader::<16>::new(&[0; 24]).word(&mut recorder, 16);
        assert_eq!(word, Some(std::array::from_fn(|at| 16 + at as u8)));
        assert_eq!(recorder.finish().as_slice(), [Dependency::Code(16, (16..32).collect())]);
    }
}
