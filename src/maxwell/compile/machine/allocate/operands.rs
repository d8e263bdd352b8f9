//! Gives one instruction its registers, with whatever moves and loads must come before it.

use super::Walk;
use super::file::Set;
use crate::maxwell::compile::machine::instruction::{Instruction, Operand, Role};
use crate::maxwell::compile::machine::value::{Truth, Value};
use crate::maxwell::{Opcode, timing};
use crate::sass::operand::TRUE_PREDICATE;

/// The instruction that is being given registers.
struct Progress {
    word: u64,
    /// The registers that it reads, which nothing before it may write any more.
    read: Set,
    written: Set,
}

/// Each vector among `operands`, or each single operand.
fn groups(mut operands: &[Operand]) -> impl Iterator<Item = &[Operand]> {
    std::iter::from_fn(move || operands.split_off(..usize::from(operands.first()?.lanes)))
}

impl Walk<'_> {
    pub(super) fn instruction(&mut self, index: usize) {
        let code = self.code;
        let instruction = &code.instructions[index];
        let (results, sources) = (code.results(instruction), code.sources(instruction));
        let mut progress =
            Progress { word: instruction.word, read: Set::default(), written: Set::default() };
        // Vectors go first, since they have the fewest places to choose from.
        if sources.iter().any(|source| source.lanes > 1) {
            for lanes in groups(sources).filter(|lanes| lanes.len() > 1) {
                self.vector_source(lanes, &mut progress);
            }
        }
        let mut tied = None;
        for &source in sources.iter().filter(|source| source.lanes == 1) {
            match source.role {
                Role::Tied => tied = Some(source.value),
                _ => self.scalar_source(source, &mut progress),
            }
        }
        let tied = tied.map(|value| self.tied_source(value, results[0].value, &mut progress));
        for source in sources {
            if self.lifetimes.span(source.value).until == self.now {
                self.file(source.is_truth()).release(source.value);
            }
        }
        for lanes in groups(results) {
            self.result(lanes, tied, &mut progress);
        }
        self.layout.push(progress.word, instruction.opcode, code.operands.target_of(instruction));
        if timing::class(instruction.opcode).is_variable {
            self.being_read = progress.read;
        }
        if is_constant(instruction) {
            self.state.constants[results[0].value.index()] = index as u32;
        }
        for result in results.iter().filter(|result| !result.is_truth()) {
            self.after_definition(result.value);
        }
    }

    #[inline]
    fn scalar_source(&mut self, source: Operand, progress: &mut Progress) {
        let register = match self.file(source.is_truth()).home(source.value) {
            Some(register) => register,
            // Only a value that nothing defined has no predicate.
            None if source.is_truth() => TRUE_PREDICATE,
            None => {
                let register = self.take_register(source.value, progress.read);
                self.fetch(source.value, register, Truth::TRUE);
                self.state.words.put(source.value, register);
                register
            }
        };
        if !source.is_truth() {
            progress.read.add(register);
        }
        progress.word |= source.bits(register);
    }

    fn vector_source(&mut self, lanes: &[Operand], progress: &mut Progress) {
        let is_at = |walk: &Self, lane: &Operand, base: u8| {
            lane.value == Value::UNDEFINED
                || walk.state.words.home(lane.value) == Some(base + lane.lane)
        };
        let present = self.state.words.home(lanes[0].value).filter(|&base| {
            super::is_base(base, lanes.len(), self.limit)
                && lanes.iter().all(|lane| is_at(self, lane, base))
        });
        let base = present.unwrap_or_else(|| self.source_base(lanes, progress.read));
        lanes.iter().for_each(|lane| progress.read.add(base + lane.lane));
        self.count(base + lanes.len() as u8 - 1);
        progress.word |= lanes[0].bits(base);
        if present.is_some() {
            return;
        }
        // Free registers are filled first: a word that leaves for one may free another.
        let absent = lanes.iter().filter(|lane| !is_at(self, lane, base));
        let mut pending = absent.fold(0_u8, |mask, lane| mask | 1 << lane.lane);
        loop {
            let waiting = || lanes.iter().filter(|lane| pending >> lane.lane & 1 != 0);
            let is_free = |lane: &&Operand| !self.state.words.taken.has(base + lane.lane);
            let Some(lane) = waiting().find(is_free).or_else(|| waiting().next()) else { break };
            pending &= !(1 << lane.lane);
            self.bring(lane.value, base + lane.lane, progress.read);
        }
    }

    /// Copies `value` to `register`, which becomes its home if it has none or is in the way.
    fn bring(&mut self, value: Value, register: u8, barred: Set) {
        self.vacate(register, barred);
        self.fetch(value, register, Truth::TRUE);
        if !value.is_built_in() && self.state.words.home(value).is_none_or(|home| barred.has(home))
        {
            self.state.words.release(value);
            self.state.words.put(value, register);
        }
    }

    /// The register that starts as `value` and ends as `result`.
    fn tied_source(&mut self, value: Value, result: Value, progress: &mut Progress) -> u8 {
        let home = self.state.words.home(value);
        let register =
            home.filter(|_| self.lifetimes.span(value).until == self.now).unwrap_or_else(|| {
                let register = self.register_for(result, progress.read);
                self.fetch(value, register, Truth::TRUE);
                register
            });
        progress.read.add(register);
        register
    }

    /// The register that `value` wishes for, if that is free, or else another.
    fn register_for(&mut self, value: Value, barred: Set) -> u8 {
        let is_free = |walk: &Self, register: u8| {
            register < walk.limit && !walk.state.words.taken.has(register) && !barred.has(register)
        };
        match self.wish(value) {
            Some(register) if is_free(self, register) => register,
            _ => self.take_register(value, barred),
        }
    }

    #[inline]
    fn result(&mut self, lanes: &[Operand], tied: Option<u8>, progress: &mut Progress) {
        let first = lanes[0];
        if first.is_truth() {
            let mut predicate = TRUE_PREDICATE;
            if !self.lifetimes.span(first.value).is_empty() {
                predicate = self.take_predicate(first.value, !self.state.truths.taken);
                self.state.truths.put(first.value, predicate);
            }
            progress.word |= first.bits(predicate);
            return;
        }
        let base = match (tied, lanes.len()) {
            (Some(register), _) => register,
            (None, 1) => self.register_for(first.value, progress.written),
            (None, _) => self.result_base(lanes, progress.written),
        };
        lanes.iter().for_each(|lane| progress.written.add(base + lane.lane));
        for lane in lanes {
            let register = base + lane.lane;
            if self.state.words.taken.has(register) {
                self.vacate(register, progress.read | progress.written);
            }
            self.state.words.put(lane.value, register);
            self.state.wishes.settle(lane.value, register);
            self.count(register);
        }
        progress.word |= first.bits(base);
    }
}

/// Whether it only sets a register to a constant, and so can be run again anywhere.
fn is_constant(instruction: &Instruction) -> bool {
    matches!(instruction.opcode, Opcode::Mov | Opcode::Mov32i)
        && (instruction.source_count, instruction.result_count) == (0, 1)
}
