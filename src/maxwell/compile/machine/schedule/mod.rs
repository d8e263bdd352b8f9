//! Orders the instructions of each block: first for few registers, then for few waits.

mod graph;
mod latency;
mod pressure;

use self::graph::Graph;
use self::latency::Hider;
use self::pressure::Thinner;
use super::code::Code;
use super::instruction::Instruction;
use super::lifetimes::{Lifetimes, Pressure};
use super::value::Block;
use super::{PREDICATES, occupancy};

#[derive(Default)]
pub(super) struct Scheduler {
    graph: Graph,
    thinner: Thinner,
    hider: Hider,
    order: Vec<u32>,
    moved: Vec<Instruction>,
}

impl Scheduler {
    /// Gives the least pressure that it found. No span enters or leaves a block by it, but
    /// `lifetimes` is out of date within blocks afterwards.
    pub(super) fn run(&mut self, code: &mut Code, lifetimes: &Lifetimes, budget: u8) -> Pressure {
        let mut peak = Pressure::default();
        for place in 0..code.order.len() {
            let block = code.order[place];
            self.graph.build(code, lifetimes, block);
            let entry = lifetimes.place(block).pressure;
            peak = peak.max(self.thinner.run(&self.graph, entry, &mut self.order));
            self.reorder(code, block);
        }
        let limit =
            Pressure { words: register_limit(peak.words, budget), truths: PREDICATES.into() };
        for place in 0..code.order.len() {
            let block = code.order[place];
            if code.blocks[block.index()].body.len() > 1 {
                self.graph.build(code, lifetimes, block);
                self.hider.prepare(&self.graph, code, lifetimes, block);
                self.hider.run(&mut self.graph, limit, &mut self.order);
                self.reorder(code, block);
            }
        }
        peak
    }

    fn reorder(&mut self, code: &mut Code, block: Block) {
        let body = &mut code.instructions[code.blocks[block.index()].instructions()];
        self.moved.clear();
        self.moved.extend(self.order.iter().map(|&node| body[node as usize]));
        body.copy_from_slice(&self.moved);
    }
}

/// How many registers may hide latency, in a program that cannot do with fewer than `least`.
fn register_limit(least: i32, budget: u8) -> i32 {
    let wanted = least + 2 + least / 8;
    wanted.min(occupancy::ceiling(least + 2).min(budget).into())
}
