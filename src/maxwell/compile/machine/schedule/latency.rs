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
use crate::maxwell::timing::{self, Class};

/// A bit for each instruction that competes, from the first that has no place on.
type Window = u64;
const WINDOW: usize = Window::BITS as usize;

/// A cycle of waiting outweighs this many instructions that one would pass, or cycles of the chain
/// behind it.
const CYCLE_COST: i32 = 64;

/// A moment, or a delay, by two clocks.
#[derive(Clone, Copy, Default)]
struct Time {
    /// Stalls alone, which must cover each fixed latency by themselves.
    stalls: i32,
    /// With the likely waits at barriers too.
    cycles: i32,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// The links that hold it back.
    waiting: u32,
    /// What it does to the pressure in its turn, and what it would do now.
    change: Pressure,
    early_change: Pressure,
    ready: Time,
    /// The cycles from it to the block's end, by the longest chain.
    height: i32,
    class: &'static Class,
    is_placed: bool,
}

#[derive(Default)]
pub(super) struct Hider {
    candidates: Vec<Candidate>,
    /// The first node that has no place, and those from there on that nothing holds back.
    first: usize,
    free: Window,
    live: Pressure,
    now: Time,
    /// The class of the last instruction, if another can still issue with it.
    unpaired: Option<&'static Class>,
}

#[inline(always)]
fn delay(writer: &Class, cause: Cause, reader: &Class) -> Time {
    let stalls = match cause {
        Cause::Order => return Time::default(),
        Cause::Truth => writer.latency.max(timing::PREDICATE_LATENCY),
        Cause::Word if !writer.is_variable => {
            writer.latency.saturating_sub(reader.proven_reads_after())
        }
        Cause::Word | Cause::Flags => writer.latency,
    };
    let cycles = if writer.is_variable { writer.typical.max(stalls) } else { stalls };
    Time { stalls: stalls.into(), cycles: cycles.into() }
}

impl Hider {
    /// Finds how urgent each instruction of `block` is.
    pub(super) fn prepare(&mut self, graph: &Graph, code: &Code, lives: &Lifetimes, block: Block) {
        let (data, place) = (&code.blocks[block.index()], lives.place(block));
        let body = &code.instructions[data.instructions()];
        let branch = timing::class(Opcode::Bra);
        self.candidates.clear();
        self.candidates.extend(body.iter().zip(&graph.nodes).map(|(instruction, node)| {
            let class = timing::class(instruction.opcode);
            Candidate {
                waiting: node.input_count(),
                change: node.defines,
                early_change: node.defines,
                ready: Time::default(),
                height: delay(class, node.leaves, branch).cycles,
                class,
                is_placed: false,
            }
        }));
        for local in &graph.locals {
            let last = &mut self.candidates[graph.reads[local.last_read as usize].node as usize];
            last.change -= local.pressure;
            if local.reader_count == 1 {
                last.early_change -= local.pressure;
            }
        }
        for link in graph.links.iter().rev() {
            let Candidate { height, class, .. } = self.candidates[link.to as usize];
            let earlier = &mut self.candidates[link.from as usize];
            earlier.height =
                earlier.height.max(height + delay(earlier.class, link.cause, class).cycles);
        }
        (self.live, self.now, self.unpaired) = (place.pressure, Time::default(), None);
        (self.first, self.free) = (0, 0);
        (0..WINDOW).for_each(|node| self.admit(node));
    }

    #[inline(always)]
    fn admit(&mut self, node: usize) {
        if self.candidates.get(node).is_some_and(|candidate| candidate.waiting == 0) {
            self.free |= 1 << (node - self.first);
        }
    }

    pub(super) fn run(&mut self, graph: &mut Graph, limit: Pressure, order: &mut Vec<u32>) {
        order.clear();
        while self.free != 0 {
            let distance = self.choose(limit);
            let node = (self.first + distance) as u32;
            self.free &= !(1 << distance);
            self.issue(graph, node);
            self.end_reads(graph, node);
            order.push(node);
            while self.candidates.get(self.first).is_some_and(|first| first.is_placed) {
                (self.first, self.free) = (self.first + 1, self.free >> 1);
                self.admit(self.first + WINDOW - 1);
            }
        }
    }

    /// How far from the first is the instruction to issue next. The first itself always can be.
    #[inline]
    fn choose(&self, limit: Pressure) -> usize {
        let window = &self.candidates[self.first..];
        let (mut best, mut least) = (0, self.cost(&window[0], 0));
        // The pressure in the old order up to `passed`, which is followed only as far as needed.
        let (mut passed, mut live, mut peak) = (0, self.live, self.live);
        let mut rest = self.free & !1;
        while rest != 0 {
            let distance = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let candidate = &window[distance];
            let fits = |peak: Pressure| (peak + candidate.early_change).is_within(limit.max(peak));
            if Self::bias(candidate, distance) >= least || !fits(peak) {
                continue;
            }
            let cost = self.cost(candidate, distance);
            if cost >= least {
                continue;
            }
            for earlier in &window[passed..distance] {
                live += earlier.change;
                peak = peak.max(live);
            }
            passed = distance;
            if fits(peak) {
                (best, least) = (distance, cost);
            }
        }
        best
    }

    /// How little it suits the next place.
    #[inline(always)]
    fn cost(&self, candidate: &Candidate, distance: usize) -> i32 {
        let start = self.start(candidate);
        let waits = (start.stalls - self.now.stalls) + (start.cycles - self.now.cycles);
        waits * CYCLE_COST + Self::bias(candidate, distance)
    }

    /// The part of that which does not depend on the time.
    #[inline(always)]
    fn bias(candidate: &Candidate, distance: usize) -> i32 {
        distance as i32 - candidate.height
    }

    /// When it would issue, if it came next.
    #[inline(always)]
    fn start(&self, candidate: &Candidate) -> Time {
        let pairs = self.unpaired.is_some_and(|first| first.pairs_with(candidate.class));
        let stalls = candidate.ready.stalls.max(self.now.stalls + i32::from(!pairs));
        let cycles = candidate.ready.cycles.max(self.now.cycles + (stalls - self.now.stalls));
        Time { stalls, cycles }
    }

    #[inline]
    fn issue(&mut self, graph: &Graph, node: u32) {
        let placed = self.candidates[node as usize];
        let start = self.start(&placed);
        self.unpaired = (start.stalls > self.now.stalls).then_some(placed.class);
        (self.now, self.live) = (start, self.live + placed.early_change);
        self.candidates[node as usize] =
            Candidate { change: Pressure::default(), is_placed: true, ..placed };
        for link in graph.outputs(node) {
            let later = &mut self.candidates[link.to as usize];
            let delay = delay(placed.class, link.cause, later.class);
            later.waiting -= 1;
            later.ready.stalls = later.ready.stalls.max(start.stalls + delay.stalls);
            later.ready.cycles = later.ready.cycles.max(start.cycles + delay.cycles);
            if (link.to as usize) < self.first + WINDOW {
                self.admit(link.to as usize);
            }
        }
    }

    /// Leaves each value that `node` reads to end at the last of its other readers.
    #[inline]
    fn end_reads(&mut self, graph: &mut Graph, node: u32) {
        for index in graph.nodes[node as usize].reads() {
            let local = &mut graph.locals[graph.reads[index].local as usize];
            local.reader_count -= 1;
            if local.reader_count == 0 {
                continue;
            }
            let mut last = graph.reads[local.last_read as usize];
            if last.node == node {
                while self.candidates[last.node as usize].is_placed {
                    local.last_read = last.previous;
                    last = graph.reads[last.previous as usize];
                }
                self.candidates[last.node as usize].change -= local.pressure;
            }
            if local.reader_count == 1 {
                self.candidates[last.node as usize].early_change -= local.pressure;
            }
        }
    }
}
