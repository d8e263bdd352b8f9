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

use crate::maxwell::timing;
/// What takes this long goes to memory.
const FETCH_CYCLES: u8 = 100;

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
            peak = peak.max(self.thinner.run(&self.graph, entry, peak.words, &mut self.order));
            self.reorder(code, block);
        }
        for place in 0..code.order.len() {
            let block = code.order[place];
            if code.blocks[block.index()].body.len() > 1 {
                let body = &code.instructions[code.blocks[block.index()].instructions()];
                let limit = Pressure {
                    words: register_limit(peak.words, body, budget),
                    truths: PREDICATES.into(),
                };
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

/// How many registers may hide latency in `body`, of a program that needs `least` anyway.
///
/// Only fetches get more, so that several can be under way, and never so many that fewer warps run.
fn register_limit(least: i32, body: &[Instruction], budget: u8) -> i32 {
    let fetches = body.iter().filter(|it| timing::class(it.opcode).typical >= FETCH_CYCLES);
    let fetched: i32 = fetches.skip(1).map(|fetch| i32::from(fetch.result_count)).sum();
    let most = i32::from(occupancy::ceiling(least).min(budget)) - occupancy::GAPS;
    (least + fetched).min(most)
}
