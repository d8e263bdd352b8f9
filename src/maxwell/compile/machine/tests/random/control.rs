//! The branches and loops of random programs, with their phis.

use super::{Arrivals, Variables, Writer};
use crate::ir::{Value, Variable};
use crate::maxwell::compile::machine::encode::{self, IntegerComparison, Logic};
use crate::maxwell::compile::machine::{Block, Edge, Source, Truth};

impl Writer<'_> {
    pub(super) fn branch(&mut self, depth: u32) {
        let index = self.any_truth();
        let ((truth, condition), before) = (self.get_truth(index), self.now.clone());
        let (otherwise, join) = (self.code.block(), self.code.block());
        self.code.emit(encode::Ssy { target: join });
        self.ir.begin_if(condition);
        let mut arrivals = Arrivals::new();
        let has_else = self.rng.bool();
        match has_else {
            true => {
                _ = self.code.branch(
                    encode::Bra { target: otherwise, ..Default::default() },
                    !truth,
                    otherwise,
                )
            }
            false => arrivals
                .push((self.code.branch(encode::Sync::default(), !truth, join), before.clone())),
        }
        self.block(depth);
        arrivals
            .push((self.code.branch(encode::Sync::default(), Truth::TRUE, join), self.now.clone()));
        if has_else {
            self.ir.begin_else();
            self.code.begin(otherwise);
            self.now = before;
            self.block(depth);
            arrivals.push((
                self.code.branch(encode::Sync::default(), Truth::TRUE, join),
                self.now.clone(),
            ));
        }
        self.ir.end_if();
        self.join(join, &arrivals);
    }

    /// A loop of up to four rounds, which is tested at its top or at its bottom.
    pub(super) fn repeat(&mut self, depth: u32) {
        let ((a, x), rounds) = (self.get_any(), self.code.word());
        self.code.emit(encode::Lop {
            dest: rounds,
            a,
            b: Source::Immediate(3),
            logic: Logic::And,
            ..Default::default()
        });
        let masked = self.ir.masked(x, 3);
        let counter = self.ir.declare(masked);
        self.ir.begin_loop((0..=counter.0).map(Variable));
        let (header, after) = (self.code.block(), self.code.block());
        self.code.emit(encode::Pbk { target: after });
        let entry = self.code.begin(header);
        let (left, next, is_done) = (self.code.phi(header), self.code.word(), self.code.truth());
        let before = self.now.clone();
        self.now.truths.fill_with(|| self.code.truth_phi(header));
        self.now.words.fill_with(|| self.code.phi(header).into());
        let phis = self.now.clone();
        if let Some(entry) = entry {
            self.pass(entry, &phis, &before);
            self.code.pass(entry, left, rounds.into());
        }
        self.loops.push((after, Arrivals::new()));

        let integer_comparison = IntegerComparison::Eq;
        self.code.emit(encode::Isetp {
            dest_predicate: is_done,
            a: left,
            integer_comparison,
            ..Default::default()
        });
        self.code.emit(encode::Iadd {
            dest: next,
            a: left,
            b: Source::Immediate(u32::MAX),
            ..Default::default()
        });
        let (count, one) = (self.ir.get(counter), self.ir.constant(1));
        let (ends, less) = (self.ir.ieq(count, Value::ZERO), self.ir.isub(count, one));
        self.ir.set(counter, less);
        let tests_first = self.rng.bool();
        if tests_first {
            self.break_if((is_done, ends));
        }
        self.block(depth);
        let guard = if tests_first { Truth::TRUE } else { !is_done };
        let back =
            self.code.branch(encode::Bra { target: header, ..Default::default() }, guard, header);
        self.pass(back, &phis, &self.now.clone());
        self.code.pass(back, left, next.into());
        if !tests_first {
            self.break_if((Truth::TRUE, ends));
        }
        self.ir.end_loop();
        self.ir.release(counter);
        let (_, breaks) = self.loops.pop().unwrap();
        self.join(after, &breaks);
    }

    pub(super) fn break_if(&mut self, (truth, condition): (Truth, Value)) {
        let (after, breaks) = self.loops.last_mut().unwrap();
        breaks.push((self.code.branch(encode::Brk::default(), truth, *after), self.now.clone()));
        self.ir.break_if(condition);
    }

    /// Begins `block`, with a phi for each variable that differs between its edges.
    fn join(&mut self, block: Block, arrivals: &Arrivals) {
        self.code.begin(block);
        for (index, word) in self.now.words.iter_mut().enumerate() {
            *word = arrivals[0].1.words[index];
            if arrivals.iter().any(|(_, other)| other.words[index] != *word) {
                let phi = self.code.phi(block);
                arrivals
                    .iter()
                    .for_each(|(edge, other)| self.code.pass(*edge, phi, other.words[index]));
                *word = phi.into();
            }
        }
        for (index, truth) in self.now.truths.iter_mut().enumerate() {
            *truth = arrivals[0].1.truths[index];
            if arrivals.iter().any(|(_, other)| other.truths[index] != *truth) {
                *truth = self.code.truth_phi(block);
                arrivals.iter().for_each(|(edge, other)| {
                    self.code.pass_truth(*edge, *truth, other.truths[index])
                });
            }
        }
    }

    fn pass(&mut self, edge: Edge, phis: &Variables, values: &Variables) {
        for (phi, &source) in phis.words.iter().zip(&values.words) {
            let Source::Word(phi) = *phi else { unreachable!("a phi is a word") };
            self.code.pass(edge, phi, source);
        }
        for (&phi, &truth) in phis.truths.iter().zip(&values.truths) {
            self.code.pass_truth(edge, phi, truth);
        }
    }
}
