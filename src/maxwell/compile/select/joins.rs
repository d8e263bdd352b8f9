//! Phis: along the edges into a block, or as selects after arms that ran under guards.

use super::super::machine::encode::{self, Combination};
use super::super::machine::{Edge, Truth};
use super::control::Join;
use super::operand::Operand;
use super::{Held, Selector};
use crate::Stage;
use crate::ir::{Type, Value};

impl Selector<'_> {
    /// A new block, with the phis that follow `marker`.
    pub(super) fn join(&mut self, marker: Value) -> Join {
        let block = self.code.block();
        for phi in self.program.phis(marker) {
            self.own.held[phi.index()] = match self.program[phi].ty {
                Type::Bool => self.code.truth_phi(block).into(),
                ty if ty.is_wide() => Held::Pair([self.code.phi(block), self.code.phi(block)]),
                _ => self.code.phi(block).into(),
            };
        }
        let emitter = (self.program.stage() == Stage::Geometry).then(|| self.code.phi(block));
        Join { block, marker, emitter }
    }

    /// What `phi` gets along the edge of this number, or along its last if it has fewer.
    fn incoming(&self, phi: Value, number: usize) -> Option<Value> {
        let operands = self.program.operands(phi);
        operands.get(number).or(operands.last()).copied()
    }

    /// Fetches what an edge will pass, while there is still a block to do that in.
    pub(super) fn prepare_edge(&mut self, join: Join, number: usize) {
        for phi in self.program.phis(join.marker) {
            match self.incoming(phi, number) {
                Some(word) if self.program[phi].ty.is_word() => _ = self.operand(word),
                Some(other) => _ = self.fetch(other),
                None => {}
            }
        }
    }

    /// Gives the phis of `join` their values along `edge`, if that is the IR's of some number.
    pub(super) fn pass(&mut self, edge: Edge, join: Join, number: Option<usize>) {
        join.emitter.inspect(|&phi| self.code.pass(edge, phi, self.emitter.into()));
        for phi in self.program.phis(join.marker) {
            let Some(value) = number.and_then(|number| self.incoming(phi, number)) else {
                continue;
            };
            match self.own.held[phi.index()] {
                Held::Word(phi) => {
                    let source = self.operand(value).source;
                    self.code.pass(edge, phi, source);
                }
                Held::Truth(phi) => {
                    let truth = self.truth(value);
                    self.code.pass_truth(edge, phi, truth);
                }
                Held::Pair(phis) => {
                    for (phi, word) in phis.into_iter().zip(self.pair(value)) {
                        self.code.pass(edge, phi, word.into());
                    }
                }
                Held::Nowhere | Held::Elements(_) => {}
            }
        }
    }

    /// The first side where `condition` holds and the second elsewhere, in any type.
    pub(super) fn merge(&mut self, condition: Truth, sides: [Value; 2]) -> Held {
        match self.program[sides[0]].ty {
            Type::Bool => {
                let [first, second] = sides.map(|side| self.truth(side));
                let predicate = self.both(!condition, second);
                let (dest_predicate, combine) = (self.code.truth(), Combination::Or);
                let fields =
                    encode::Psetp { first, second: condition, predicate, ..Default::default() };
                self.code.emit(encode::Psetp { dest_predicate, combine, ..fields });
                dest_predicate.into()
            }
            ty if ty.is_wide() => {
                let [first, second] = sides.map(|side| self.pair(side));
                Held::Pair(
                    [0, 1]
                        .map(|half| self.code.choose(condition, first[half], second[half].into())),
                )
            }
            _ => {
                let ([a, b], dest): ([Operand; 2], _) =
                    (sides.map(|side| self.operand(side)), self.code.word());
                self.emit_sel(
                    a,
                    b,
                    encode::Sel { dest, predicate: condition, ..Default::default() },
                );
                dest.into()
            }
        }
    }
}
