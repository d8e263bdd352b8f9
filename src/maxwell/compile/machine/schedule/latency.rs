//! List scheduling that fills waits with later work, as far as a limit on registers allows.
//!
//! The block arrives in an order that keeps to the limit. An instruction goes ahead of its turn
//! only if the rest, left in that order, still keeps to it. So the limit is never passed, and
//! since only a window of instructions is looked at, time is linear.

use super::graph::{Cause, Graph};
use crate::maxwell::Opcode;
use crate::maxwell::compile::machine::code::Code;
use crate::maxwell::compile::machine::lifetimes::{Lifetimes, Pressure};
use crate::maxwell::compile::machine::value::Block;
use crate::maxwell::timing;

/// How many instructions compete for each place.
const WINDOW: usize = 48;

/// A moment, or a delay, by two clocks.
#[derive(Clone, Copy, Default)]
struct Time {
    /// Stalls alone, which must cover each fixed latency by themselves.
    stalls: u32,
    /// With the likely waits at barriers too.
    cycles: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// The links that hold it back.
    waiting: u32,
    /// What it does to the pressure, in its turn.
    change: Pressure,
    ready: Time,
    /// The cycles from it to the block's end, by the longest chain.
    height: u32,
    opcode: Opcode,
    is_placed: bool,
}

#[derive(Default)]
pub(super) struct Hider {
    candidates: Vec<Candidate>,
    /// The first nodes that have no place yet.
    window: Vec<u32>,
    live: Pressure,
    now: Time,
    /// The last instruction, if another can still issue with it.
    unpaired: Option<Opcode>,
}

#[inline]
fn delay(opcode: Opcode, cause: Cause) -> Time {
    let class = timing::class(opcode);
    let stalls = match cause {
        Cause::Order => return Time::default(),
        Cause::Truth => class.latency.max(timing::PREDICATE_LATENCY),
        Cause::Word | Cause::Flags => class.latency,
    };
    Time { stalls: stalls.into(), cycles: class.typical.max(stalls).into() }
}

impl Hider {
    /// Finds how urgent each instruction of `block` is.
    pub(super) fn prepare(&mut self, graph: &Graph, code: &Code, lives: &Lifetimes, block: Block) {
        let (data, place) = (&code.blocks[block.index()], lives.place(block));
        self.candidates.clear();
        for (node, instruction) in (0..).zip(&code.instructions[data.instructions()]) {
            let mut results = code.results(instruction).iter();
            let leaving = results.find(|result| lives.span(result.value).until >= place.end);
            let cause = match leaving {
                Some(result) if result.is_truth() => Cause::Truth,
                Some(_) => Cause::Word,
                None => Cause::Order,
            };
            self.candidates.push(Candidate {
                waiting: graph.inputs(node).len() as u32,
                change: graph.nodes[node as usize].defines,
                ready: Time::default(),
                height: delay(instruction.opcode, cause).cycles,
                opcode: instruction.opcode,
                is_placed: false,
            });
        }
        for local in &graph.locals {
            let last = graph.reads[local.last_read as usize].node;
            self.candidates[last as usize].change -= local.pressure;
        }
        for node in (0..graph.nodes.len() as u32).rev() {
            let height = self.candidates[node as usize].height;
            for link in graph.inputs(node) {
                let earlier = &mut self.candidates[link.from as usize];
                let through = height + delay(earlier.opcode, link.cause).cycles.max(1);
                earlier.height = earlier.height.max(through);
            }
        }
        (self.live, self.now, self.unpaired) = (place.pressure, Time::default(), None);
    }

    pub(super) fn run(&mut self, graph: &mut Graph, limit: Pressure, order: &mut Vec<u32>) {
        let mut rest = 0..graph.nodes.len() as u32;
        self.window.clear();
        self.window.extend(rest.by_ref().take(WINDOW));
        order.clear();
        while !self.window.is_empty() {
            let node = self.window.remove(self.choose(graph, limit));
            self.window.extend(rest.next());
            self.place(graph, node);
            order.push(node);
        }
    }

    /// The place in the window of the instruction to issue next.
    fn choose(&self, graph: &Graph, limit: Pressure) -> usize {
        let (mut best, mut least) = (0, i64::MAX);
        let (mut live, mut peak) = (self.live, self.live);
        for (index, &node) in self.window.iter().enumerate() {
            let candidate = &self.candidates[node as usize];
            if candidate.waiting == 0 {
                let ends = graph.pressure_read(node, |local| graph.locals[local].reader_count == 1);
                let change = graph.nodes[node as usize].defines - ends;
                if index == 0 || (peak + change).is_within(limit.max(peak)) {
                    let cost = self.cost(candidate, index, change, limit.words - peak.words);
                    if cost < least {
                        (best, least) = (index, cost);
                    }
                }
            }
            live += candidate.change;
            peak = peak.max(live);
        }
        best
    }

    /// How little it suits the next place. `room` is how many more registers could be in use.
    fn cost(&self, candidate: &Candidate, index: usize, change: Pressure, room: i32) -> i64 {
        let issue = self.issue(candidate);
        let (stall, wait) = (issue.stalls - self.now.stalls, issue.cycles - self.now.cycles);
        i64::from(stall) * 256 + i64::from(wait) * 256 + index as i64 * 8
            - i64::from(candidate.height) * 4
            + i64::from(change.words) * 256 / i64::from(room.max(1))
    }

    /// When it would issue, if it came next.
    #[inline]
    fn issue(&self, candidate: &Candidate) -> Time {
        let pairs = self
            .unpaired
            .is_some_and(|first| timing::class(first).pairs_with(timing::class(candidate.opcode)));
        let stalls = candidate.ready.stalls.max(self.now.stalls + u32::from(!pairs));
        let cycles = candidate.ready.cycles.max(self.now.cycles + (stalls - self.now.stalls));
        Time { stalls, cycles }
    }

    fn place(&mut self, graph: &mut Graph, node: u32) {
        let placed = self.candidates[node as usize];
        self.candidates[node as usize].is_placed = true;
        let issue = self.issue(&placed);
        self.unpaired = (issue.stalls > self.now.stalls).then_some(placed.opcode);
        self.now = issue;
        for link in graph.outputs(node) {
            let (later, delay) =
                (&mut self.candidates[link.to as usize], delay(placed.opcode, link.cause));
            later.waiting -= 1;
            later.ready.stalls = later.ready.stalls.max(issue.stalls + delay.stalls);
            later.ready.cycles = later.ready.cycles.max(issue.cycles + delay.cycles);
        }
        self.live += graph.nodes[node as usize].defines;
        for index in 0..graph.reads(node).len() {
            let local = graph.reads(node)[index].local;
            let local = &mut graph.locals[local as usize];
            local.reader_count -= 1;
            if local.reader_count == 0 {
                self.live -= local.pressure;
            } else if graph.reads[local.last_read as usize].node == node {
                // The value now ends at the last of its other readers.
                let mut last = graph.reads[local.last_read as usize];
                while self.candidates[last.node as usize].is_placed {
                    local.last_read = last.previous;
                    last = graph.reads[last.previous as usize];
                }
                self.candidates[last.node as usize].change -= local.pressure;
            }
        }
    }
}
