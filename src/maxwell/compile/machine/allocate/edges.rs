//! Makes the registers at the end of one block what the next expects.
//!
//! The first edge into a block decides where its values are, and the others move theirs to match.
//! The moves of a branch that has a guard get that guard, so no edge needs a block of its own.

use super::Walk;
use super::file::{self, Set};
use super::spills::Slot;
use crate::maxwell::compile::machine::code::{Branch, Input};
use crate::maxwell::compile::machine::encode;
use crate::maxwell::compile::machine::value::{Block, Edge, Source, Truth, Value, Word};

/// A value that a block expects in a register or a predicate.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    value: Value,
    register: u8,
}

impl Walk<'_> {
    /// Takes up the registers that `block` starts with.
    pub(super) fn enter(&mut self, block: Block) {
        self.state.words.release_all();
        self.state.truths.release_all();
        for index in self.state.entries[block.index()].clone().unwrap_or_default() {
            let Arrival { value, register } = self.state.arrivals[index];
            self.file(self.code.is_truth[value.index()]).put(value, register);
        }
        let is_header = self.lifetimes.place(block).latch.is_some();
        for phi in self.code.phis(block) {
            if self.state.words.home(phi).is_some() {
                self.after_definition(phi);
            } else if is_header && self.lives_in_memory(phi) {
                let (inbox, home) = (self.phi_offset(phi, block), self.offset(phi));
                self.load(self.limit, inbox, Truth::TRUE);
                self.store(self.limit, home, Truth::TRUE);
            }
        }
    }

    fn lives_in_memory(&self, phi: Value) -> bool {
        !self.code.is_truth[phi.index()] && !self.lifetimes.span(phi).is_empty()
    }

    /// Where edges store a phi of `block` that has no register.
    fn phi_offset(&mut self, phi: Value, block: Block) -> i32 {
        match self.lifetimes.place(block).latch {
            Some(_) => self.slot_offset(Slot::Inbox(phi), self.lifetimes.loop_end(block)),
            None => self.offset(phi),
        }
    }

    pub(super) fn branch(&mut self, branch: Branch) {
        let home = self.state.truths.home(branch.guard.value());
        let mut guard = home.map_or(Truth::TRUE, Truth::real).negated_if(branch.guard.is_negated());
        self.gather_moves(branch.edge, guard, home);
        // Moves that change the guard cannot run under it, so a branch of its own skips them.
        let changes = |predicate: u8| {
            self.state.truth_copies.writes(predicate)
                || self
                    .state
                    .fills
                    .iter()
                    .any(|&(to, input)| to == predicate && matches!(input, Input::Truth(_)))
        };
        let skip = home.is_some_and(changes).then(|| self.layout.label());
        if let Some(target) = skip {
            self.layout.emit(encode::Bra { target, ..Default::default() }, !guard);
            guard = Truth::TRUE;
        }
        self.emit_moves(guard);
        let Branch { instruction, .. } = branch;
        let word = guard.guarding(instruction.word);
        self.layout.push(word, instruction.opcode, self.code.operands.target_of(&instruction));
        skip.into_iter().for_each(|skip| self.layout.begin(skip));
    }

    pub(super) fn fall(&mut self, edge: Edge) {
        self.gather_moves(edge, Truth::TRUE, None);
        self.emit_moves(Truth::TRUE);
    }

    /// Lists the moves of `edge`. It stores the phis that have no registers at once.
    fn gather_moves(&mut self, edge: Edge, guard: Truth, guard_home: Option<u8>) {
        let code = self.code;
        let Some(to) = code.edges[edge.index()].to else {
            return code
                .arguments(edge)
                .for_each(|output| self.add_move(output.to.0 as u8, output.input));
        };
        for argument in code.arguments(edge) {
            self.state.inputs[argument.to.index()] = Some(argument.input);
        }
        let arrivals = match self.state.entries[to.index()].clone() {
            Some(arrivals) => arrivals,
            None => self.decide_entry(to, guard_home),
        };
        let start = self.lifetimes.place(to).start;
        for index in arrivals {
            let Arrival { value, register } = self.state.arrivals[index];
            let input = match code.is_truth[value.index()] {
                _ if self.lifetimes.span(value).since == start => {
                    self.state.inputs[value.index()].take()
                }
                true => Some(Input::Truth(Truth::of(value))),
                false => Some(Input::Word(Word::of(value).into())),
            };
            input.into_iter().for_each(|input| self.add_move(register, input));
        }
        for argument in code.arguments(edge) {
            if let Some(Input::Word(source)) = self.state.inputs[argument.to.index()].take()
                && self.lives_in_memory(argument.to)
            {
                let home = argument.input.value().and_then(|value| self.state.words.home(value));
                if home.is_none() {
                    self.fill(self.limit, source, guard);
                }
                let offset = self.phi_offset(argument.to, to);
                self.store(home.unwrap_or(self.limit), offset, guard);
            }
        }
    }

    fn add_move(&mut self, to: u8, input: Input) {
        let is_truth = matches!(input, Input::Truth(_));
        match (input.value().and_then(|value| self.file(is_truth).home(value)), input) {
            (Some(from), Input::Truth(truth)) => {
                self.state.truth_copies.add(to, from, truth.is_negated())
            }
            (Some(from), Input::Word(_)) => self.state.word_copies.add(to, from, false),
            (None, _) => self.state.fills.push((to, input)),
        }
        if !is_truth {
            self.count(to);
        }
    }

    fn emit_moves(&mut self, guard: Truth) {
        self.state.truth_copies.emit_truths(self.layout, guard);
        self.state.word_copies.emit_words(Set::below(self.used), self.layout, guard);
        while let Some((to, input)) = self.state.fills.pop() {
            match input {
                Input::Word(source) => self.fill(to, source, guard),
                Input::Truth(truth) => {
                    let first = Truth::TRUE.negated_if(truth.is_negated());
                    let set = encode::Psetp {
                        dest_predicate: Truth::real(to),
                        first,
                        ..Default::default()
                    };
                    self.layout.emit(set, guard);
                }
            }
        }
    }

    /// Sets `register` to a source that is in none.
    fn fill(&mut self, register: u8, source: Source, guard: Truth) {
        self.count(register);
        let dest = Word::real(register);
        match source {
            Source::Word(word) => self.fetch(word.value(), register, guard),
            Source::Immediate(_) => {
                self.layout.emit(encode::Mov32i { dest, b: source, ..Default::default() }, guard)
            }
            Source::Constant { .. } => {
                self.layout.emit(encode::Mov { dest, b: source, ..Default::default() }, guard)
            }
        }
    }

    /// Leaves what lives on where it is, and finds registers for the phis.
    fn decide_entry(&mut self, block: Block, guard_home: Option<u8>) -> std::ops::Range<usize> {
        let first = self.state.arrivals.len();
        let [mut words, mut truths] =
            [false, true].map(|is_truth| self.keep_residents(block, is_truth));
        let lifetimes = self.lifetimes;
        let phis = || self.code.phis(block).filter(|&phi| !lifetimes.span(phi).is_empty());
        let (phis, again) = (phis(), phis());
        let inherited = self.state.arrivals.len();
        // Those that need no move choose first.
        for phi in phis {
            let is_truth = self.code.is_truth[phi.index()];
            let input = self.state.inputs[phi.index()].and_then(Input::value);
            let taken = if is_truth { &mut truths } else { &mut words };
            if let Some(register) = input.and_then(|value| self.file(is_truth).home(value))
                && !taken.has(register)
            {
                taken.add(register);
                self.arrive(phi, register);
            }
        }
        let mut settled = inherited..self.state.arrivals.len();
        for phi in again {
            if !settled.is_empty() && self.state.arrivals[settled.start].value == phi {
                settled.start += 1;
            } else if self.code.is_truth[phi.index()] {
                let mut others = !truths & file::predicates();
                guard_home.into_iter().for_each(|predicate| others.remove(predicate));
                let predicate = self
                    .take_predicate(phi, if others == Set::default() { !truths } else { others });
                truths.add(predicate);
                self.arrive(phi, predicate);
            } else {
                let free = Set::below(self.limit) & !words;
                let wish = self.wish(phi).filter(|&register| free.has(register));
                if let Some(register) = wish.or_else(|| self.best_of(free, phi)) {
                    words.add(register);
                    self.arrive(phi, register);
                }
            }
        }
        self.state.entries[block.index()] = Some(first..self.state.arrivals.len());
        first..self.state.arrivals.len()
    }

    /// Adds the values that are live in `block` to its arrivals, and gives their registers.
    fn keep_residents(&mut self, block: Block, is_truth: bool) -> Set {
        let (code, lifetimes, mut kept) = (self.code, self.lifetimes, Set::default());
        let place = lifetimes.place(block);
        let sheds = self.is_crowded && !is_truth && place.latch.is_some();
        for register in self.file(is_truth).taken {
            let Some(value) = self.file(is_truth).owner(register) else { continue };
            // Else a loop that never reads it would lose it, and load it again, in each round.
            let is_idle = sheds
                && self.state.spills.next_use(code, lifetimes, value, self.now)
                    > lifetimes.loop_end(block);
            if lifetimes.span(value).until >= place.start && !is_idle {
                kept.add(register);
                self.state.arrivals.push(Arrival { value, register });
            }
        }
        kept
    }

    fn arrive(&mut self, phi: Value, register: u8) {
        self.state.wishes.settle(phi, register);
        self.state.arrivals.push(Arrival { value: phi, register });
        if !self.code.is_truth[phi.index()] {
            self.count(register);
            self.state.wishes.book_donors(phi, self.lifetimes, self.now);
        }
    }
}
