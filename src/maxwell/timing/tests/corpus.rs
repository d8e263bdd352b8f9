//! The latency table against other compilers' code, in the conformance suite.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::super::check::steps;
use super::super::class::Class;
use super::super::operands::Place;
use super::super::schedule::Scheduler;
use crate::maxwell::{Predicate, check};
use crate::{Shader, maxwell};

/// What the corpus cannot show, since only NVIDIA's compiler goes this low.
const SHOWN_BY_NVIDIA: &[&str] = &[
    "read by AttributeStore",
    "read by Constant",
    "read by Special",
    "read by Texture",
    "result of Special",
    "result of Texture",
    "stall of Reconvergence",
];

/// For each kind of distance, the fewest cycles that any program leaves.
#[derive(Default)]
struct Shortest(BTreeMap<String, u32>);

impl Shortest {
    fn note(&mut self, kind: &str, class: &Class, cycles: u32) {
        let known = self.0.entry(format!("{kind} {}", class.name)).or_insert(cycles);
        *known = cycles.min(*known);
    }

    /// Notes the distances within straight, unguarded code.
    fn measure(&mut self, code: &[u8], count: usize) {
        let (mut cycle, mut writes) = (0, BTreeMap::<Place, (u32, &Class)>::new());
        let steps = steps(code, count);
        for (step, next) in steps.iter().zip(&steps[1..]) {
            let Some(operands) = &step.operands else { continue };
            let class = operands.class;
            for &place in operands.reads.iter().chain(&operands.guard()) {
                let Some(&(issued, writer)) = writes.get(&place) else { continue };
                let cycles = cycle - issued;
                match writer.is_variable {
                    true => self.note("result of", writer, cycles),
                    false if place.is_register() => self.note("read by", class, cycles),
                    false if place == Place::FLAGS => self.note("flags of", writer, cycles),
                    false => self.note("predicate of", writer, cycles),
                }
            }
            for &place in operands.writes.iter() {
                match operands.instruction.guard() {
                    Predicate::TRUE => writes.insert(place, (cycle, class)),
                    _ => writes.remove(&place),
                };
            }
            match next.operands.filter(|_| step.controls.stall == 0 && step.controls.stays) {
                Some(second) => {
                    self.note("stall of", class, 0);
                    self.note("stall before", second.class, 0);
                }
                None if step.controls.drains() => {}
                None => {
                    self.note("stall of", class, step.controls.stall.into());
                    next.operands
                        .iter()
                        .for_each(|second| self.note("stall before", second.class, 1));
                }
            }
            cycle += u32::from(step.controls.stall);
            if class.leaves || step.controls.drains() {
                writes.clear();
            }
        }
    }
}

/// The Maxwell programs that a compiler made, rather than a hand.
fn compiled_programs(corpus: &Path) -> Vec<Vec<u8>> {
    let is_compiled = |path: &Path| {
        let suite = path.strip_prefix(corpus).unwrap().to_string_lossy();
        suite.starts_with("nak")
            || suite.starts_with("nvidia-maxwell")
            || suite.starts_with("real")
            || suite.starts_with("piglit")
    };
    let mut files: Vec<_> = (walkdir::WalkDir::new(corpus).into_iter())
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|it| it == "dksh") && is_compiled(path))
        .map(|path| std::fs::read(path).unwrap())
        .collect();
    files.sort();
    files.dedup();
    assert!(!files.is_empty(), "no programs in {}", corpus.display());
    files
}

fn corpus() -> PathBuf {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/conformance");
    std::env::var_os("SASSLIFT_CONFORMANCE").map_or(beside, PathBuf::from).join("corpus")
}

/// Schedules each program afresh, and gives the kinds of distance that come out shorter than in any original.
fn shorter_than_theirs(files: &[Vec<u8>]) -> Vec<String> {
    let (mut theirs, mut ours) = (Shortest::default(), Shortest::default());
    let mut scheduler = Scheduler::default();
    for file in files {
        let shader = Shader::parse(file).unwrap();
        let mut words: Vec<_> =
            shader.code.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        scheduler.schedule(&mut words);
        let code: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let rescheduled = Shader { code: &code, ..shader.clone() };
        assert_eq!(
            check(&rescheduled),
            [],
            "{}",
            maxwell::disassemble(&shader, &Default::default())
        );
        // Code with faults is no witness.
        if check(&shader).is_empty() {
            theirs.measure(shader.code, shader.instruction_count() + 1);
        }
        ours.measure(&code, shader.instruction_count() + 1);
    }
    let shorter = ours
        .0
        .iter()
        .filter(|(kind, cycles)| theirs.0.get(*kind).is_none_or(|least| *cycles < least));
    shorter
        .map(|(kind, cycles)| format!("{kind}: {cycles} against {:?}", theirs.0.get(kind)))
        .collect()
}

#[test]
fn no_distance_is_shorter_than_uam_or_nak_leaves_it() {
    let shorter = shorter_than_theirs(&compiled_programs(&corpus()));
    let kinds: Vec<_> = shorter.iter().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(kinds, SHOWN_BY_NVIDIA, "{shorter:#?}");
}

#[test]
#[ignore = "needs SASSLIFT_NVIDIA_CORPUS: a folder that the conformance suite's `nvidia` made"]
fn no_distance_is_shorter_than_any_compiler_leaves_it() {
    let nvidia = PathBuf::from(std::env::var_os("SASSLIFT_NVIDIA_CORPUS").unwrap());
    let files = [compiled_programs(&corpus()), compiled_programs(&nvidia)].concat();
    assert_eq!(shorter_than_theirs(&files), [""; 0]);
}
