//! Programs are finished, checked for hazards, lifted back and run.

mod quality;
mod random;
mod refusals;

use super::{Budget, Code, Finisher, Usage};
use crate::maxwell::{Listing, Maxwell, decode, disassemble, timing};
use crate::sass::encoding::Encoding;
use crate::testing::{Kernel, random_words, seeds};
use crate::{Shader, Stage};

const ALL_REGISTERS: u8 = 255;

/// A finished compute program.
struct Finished {
    bytes: Vec<u8>,
    usage: Usage,
}

impl Finished {
    fn new(finisher: &mut Finisher, code: &mut Code, registers: u8) -> Self {
        let mut words = Vec::new();
        let usage =
            finisher.finish(code, Budget { registers, local_bytes: 0 }, &mut words).unwrap();
        let finished =
            Self { bytes: words.iter().flat_map(|word| word.to_le_bytes()).collect(), usage };
        let findings = timing::check(&finished.shader());
        assert!(findings.is_empty(), "{findings:?}\n{}", finished.text());
        finished
    }

    fn shader(&self) -> Shader<'_> {
        Shader {
            register_count: self.usage.registers.into(),
            local_memory_size: self.usage.local_bytes,
            workgroup_size: [random::THREADS, 1, 1],
            ..Shader::from_code(Stage::Compute, &self.bytes)
        }
    }

    /// Its instructions up to the last EXIT.
    fn lines(&self) -> Vec<String> {
        let words = self.bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let mut lines: Vec<String> = ((0..).step_by(8).zip(words))
            .filter(|&(address, _)| !Maxwell::is_scheduling_word(address))
            .map(|(address, word)| decode(word).unwrap().display(address).to_string())
            .collect();
        lines.truncate(lines.iter().rposition(|line| line == "EXIT").unwrap());
        lines
    }

    fn count(&self, start: &str) -> usize {
        self.lines().iter().filter(|line| line.starts_with(start)).count()
    }

    fn text(&self) -> String {
        disassemble(&self.shader(), &Listing::default())
    }
}

/// Runs random programs under a budget, and gives what each used.
fn check_random(shape: random::Shape, registers: u8, count: u64) -> Vec<Usage> {
    let (mut finisher, mut code) = (Finisher::default(), Code::default());
    let check = |seed: u64| {
        let program = random::write(seed, shape, &mut code);
        let input = random_words(seed, random::BUFFER_WORDS);
        let words = random::BUFFER_WORDS as usize;
        let expected = Kernel::from_program(&program).input(&input).untranslated().run(words);
        let finished = Finished::new(&mut finisher, &mut code, registers);
        let text = finished.text();
        assert!(finished.usage.registers <= registers);
        assert!(
            Kernel::assembly(&text).input(&input).run(words) == expected,
            "seed {seed}:\n{text}"
        );
        finished.usage
    };
    seeds(count).map(check).collect()
}

#[test]
fn random_programs_keep_their_meaning() {
    let usages = check_random(random::Shape { words: 10, truths: 3 }, ALL_REGISTERS, 25);
    assert!(usages.iter().all(|usage| usage.local_bytes == 0));
}

#[test]
fn random_programs_spill_under_a_budget_of_sixteen() {
    let usages = check_random(random::Shape { words: 24, truths: 3 }, 16, 25);
    assert!(usages.iter().all(|usage| usage.local_bytes > 0));
}

#[test]
fn random_programs_may_fill_every_predicate() {
    check_random(random::Shape { words: 11, truths: 6 }, 16, 25);
}

#[test]
fn random_programs_may_have_more_truths_than_predicates() {
    check_random(random::Shape { words: 6, truths: 12 }, 16, 15);
}

#[test]
fn random_programs_spill_from_a_full_register_file() {
    let usages = check_random(random::Shape { words: 300, truths: 2 }, ALL_REGISTERS, 2);
    assert!(usages.iter().all(|usage| usage.registers > 250 && usage.local_bytes > 0));
}
