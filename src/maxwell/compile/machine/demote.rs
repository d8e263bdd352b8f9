//! Keeps truths in general registers, in a program that has more than there are predicates.

use super::PREDICATES;
use super::code::{Code, Input};
use super::encode::{self, IntegerComparison};
use super::instruction::Instruction;
use super::lifetimes::Lifetimes;
use super::value::{Block, Edge, Source, Truth, Value, Word};
use crate::support::table::Table;

const ALL_ONES: Source = Source::Immediate(u32::MAX);

#[derive(Default)]
pub(super) struct Demoter {
    /// For each truth, the word that holds it, or RZ if it keeps its predicate.
    words: Vec<Word>,
    /// The truths that have predicates at one time.
    active: Vec<Value>,
    old: Vec<Instruction>,
}

impl Demoter {
    /// Afterwards no more truths are live at once than there are predicates.
    pub(super) fn run(&mut self, code: &mut Code, lifetimes: &Lifetimes) {
        self.words.refill(code.is_truth.len(), Word::ZERO);
        self.choose(code, lifetimes);
        std::mem::swap(&mut self.old, &mut code.instructions);
        code.instructions.clear();
        code.set_guard(Truth::TRUE);
        for place in 0..code.order.len() {
            self.rewrite(code, code.order[place]);
        }
    }

    /// Demotes every phi, and wherever too many others are live, the one that lasts longest.
    fn choose(&mut self, code: &mut Code, lifetimes: &Lifetimes) {
        for index in 0..code.phis.len() {
            let phi = code.phis[index].0;
            if code.is_truth[phi.index()] {
                self.words[phi.index()] = code.word();
                code.phis[index].0 = self.words[phi.index()].value();
            }
        }
        // An instruction needs a predicate for each demoted truth that it names.
        let truths = |instruction: &Instruction| {
            code.operands(instruction).iter().filter(|operand| operand.is_truth()).count()
        };
        let spare = code.instructions.iter().map(truths).max().unwrap_or(0).max(1);
        self.active.clear();
        for index in 0..code.instructions.len() {
            for result in code.instructions[index].results() {
                let result = code.operands.pool[result];
                let span = lifetimes.span(result.value);
                if !result.is_truth() || span.is_empty() {
                    continue;
                }
                self.active.retain(|&truth| lifetimes.span(truth).until > span.since);
                self.active.push(result.value);
                if self.active.len() + spare > PREDICATES.into() {
                    self.active.sort_unstable_by_key(|&truth| lifetimes.span(truth).until);
                    let longest = self.active.pop().unwrap_or(result.value);
                    self.words[longest.index()] = code.word();
                }
            }
        }
    }

    fn rewrite(&mut self, code: &mut Code, block: Block) {
        let (data, start) = (code.blocks[block.index()].clone(), code.instructions.len() as u32);
        for &instruction in &self.old[data.instructions()] {
            for source in instruction.sources() {
                let value = code.operands.pool[source].value;
                code.operands.pool[source].value = self.restored(code, value);
            }
            code.instructions.push(instruction);
            for result in instruction.results() {
                let value = code.operands.pool[result].value;
                if let Some(dest) = self.word_of(value) {
                    widen(code, dest, Truth::of(value));
                }
            }
        }
        data.edges().for_each(|edge| self.rewrite_arguments(code, edge));
        let branch = data.branch.map(|mut branch| {
            let guard = Truth::of(self.restored(code, branch.guard.value()));
            branch.guard = guard.negated_if(branch.guard.is_negated());
            branch
        });
        let data = &mut code.blocks[block.index()];
        (data.body, data.branch) = (start..code.instructions.len() as u32, branch);
    }

    fn rewrite_arguments(&self, code: &mut Code, edge: Edge) {
        let mut next = code.edges[edge.index()].arguments as usize;
        while let Some(&argument) = code.arguments.get(next) {
            if let Input::Truth(truth) = argument.input {
                code.arguments[next].to = self.words[argument.to.index()].value();
                code.arguments[next].input = Input::Word(self.as_source(code, truth));
            }
            next = argument.next as usize;
        }
    }

    fn word_of(&self, value: Value) -> Option<Word> {
        Some(self.words[value.index()]).filter(|&word| word != Word::ZERO)
    }

    /// `value`, or a new truth that stands for it if it is demoted.
    fn restored(&self, code: &mut Code, value: Value) -> Value {
        let Some(a) = self.word_of(value) else { return value };
        let (dest_predicate, integer_comparison) = (code.truth(), IntegerComparison::Ne);
        code.emit(encode::Isetp { dest_predicate, a, integer_comparison, ..Default::default() });
        dest_predicate.value()
    }

    fn as_source(&self, code: &mut Code, truth: Truth) -> Source {
        match (truth, self.word_of(truth.value())) {
            (Truth::TRUE, _) => ALL_ONES,
            (Truth::FALSE, _) => Source::ZERO,
            (_, Some(word)) if !truth.is_negated() => word.into(),
            _ => {
                let (dest, restored) = (code.word(), Truth::of(self.restored(code, truth.value())));
                widen(code, dest, restored.negated_if(truth.is_negated()));
                dest.into()
            }
        }
    }
}

fn widen(code: &mut Code, dest: Word, truth: Truth) {
    code.emit(encode::Sel { dest, a: Word::ZERO, b: ALL_ONES, predicate: !truth });
}
