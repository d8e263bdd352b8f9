//! An order that needs few registers.
//!
//! One sweep lifts each instruction that ends as many values as it starts, and another lowers each
//! that starts as many as it ends. Neither move can raise the pressure anywhere. They start from
//! the program's own order, and in a block that sets the peak, from a second one too.

use super::graph::{Graph, Node};
use crate::maxwell::compile::machine::PREDICATES;
use crate::maxwell::compile::machine::lifetimes::Pressure;
use crate::support::table::Table;

/// In `waiting`, a node that has its place.
const PLACED: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Thinner {
    /// For each node, the links that hold it back.
    waiting: Vec<u32>,
    /// For each local: how many readers have no place yet, and the exclusive or of their numbers.
    readers: Vec<(u32, u32)>,
    is_live: Vec<bool>,
    stack: Vec<u32>,
    /// The order before the sweeps, between them and after them.
    start: Vec<u32>,
    lifted: Vec<u32>,
    lowered: Vec<u32>,
}

impl Thinner {
    /// Fills `order`, and gives the highest pressure in it. Up to `enough`, it looks for no better.
    pub(super) fn run(
        &mut self,
        graph: &Graph,
        entry: Pressure,
        enough: i32,
        order: &mut Vec<u32>,
    ) -> Pressure {
        let defined = graph.nodes.iter().fold(entry, |sum, node| sum + node.defines);
        let exit = graph.locals.iter().fold(defined, |sum, local| sum - local.pressure);
        self.start.clear();
        self.start.extend(0..graph.nodes.len() as u32);
        self.lift(graph);
        let peak = exit + self.lower(graph);
        std::mem::swap(order, &mut self.lowered);
        if peak.words <= enough.max(entry.words).max(exit.words) {
            return peak;
        }
        self.demand(graph);
        self.lift(graph);
        let other = exit + self.lower(graph);
        if other.words >= peak.words || other.truths > peak.truths.max(PREDICATES.into()) {
            return peak;
        }
        std::mem::swap(order, &mut self.lowered);
        other
    }

    /// Starts from an order in which nothing is computed until a final result needs it.
    fn demand(&mut self, graph: &Graph) {
        // Here it counts the inputs that have been followed.
        self.waiting.refill(graph.nodes.len(), 0);
        self.start.clear();
        for root in
            (0..graph.nodes.len() as u32).filter(|&node| graph.outputs(node).next().is_none())
        {
            self.stack.push(root);
            while let Some(&node) = self.stack.last() {
                let followed = &mut self.waiting[node as usize];
                // Last first, since a store follows the one before it by its last link.
                let Some(link) = graph.inputs(node).iter().nth_back(*followed as usize) else {
                    *followed = PLACED;
                    self.start.extend(self.stack.pop());
                    continue;
                };
                *followed += 1;
                if self.waiting[link.from as usize] != PLACED {
                    self.stack.push(link.from);
                }
            }
        }
    }

    fn lift(&mut self, graph: &Graph) {
        self.waiting.clear();
        self.waiting.extend(graph.nodes.iter().map(Node::input_count));
        self.readers.clear();
        self.readers.extend(graph.locals.iter().map(|local| (local.reader_count, 0)));
        graph.reads.iter().for_each(|read| self.readers[read.local as usize].1 ^= read.node);
        self.lifted.clear();
        for &next in &self.start {
            self.stack.push(next);
            while let Some(node) = self.stack.pop() {
                let ends = || graph.pressure_read(node, |local| self.readers[local].0 == 1);
                if self.waiting[node as usize] != 0
                    || node != next && !graph.nodes[node as usize].defines.is_within(ends())
                {
                    continue;
                }
                self.waiting[node as usize] = PLACED;
                self.lifted.push(node);
                for read in graph.reads(node) {
                    let (count, others) = &mut self.readers[read.local as usize];
                    (*count, *others) = (*count - 1, *others ^ node);
                    if *count == 1 {
                        self.stack.push(*others);
                    }
                }
                for link in graph.outputs(node) {
                    self.waiting[link.to as usize] -= 1;
                    if self.waiting[link.to as usize] == 0 {
                        self.stack.push(link.to);
                    }
                }
            }
        }
    }

    /// Gives how far the pressure gets above that at the block's end.
    fn lower(&mut self, graph: &Graph) -> Pressure {
        let count = graph.nodes.len();
        self.waiting.refill(count, 0);
        for link in &graph.links {
            self.waiting[link.from as usize] += 1;
        }
        self.is_live.refill(graph.locals.len(), false);
        let (mut live, mut peak) = (Pressure::default(), Pressure::default());
        self.lowered.clear();
        for &next in self.lifted.iter().rev() {
            self.stack.push(next);
            while let Some(node) = self.stack.pop() {
                if self.waiting[node as usize] != 0 {
                    continue;
                }
                let ends = graph.pressure_read(node, |local| !self.is_live[local]);
                let defines = graph.nodes[node as usize].defines;
                if node != next && !ends.is_within(defines) {
                    continue;
                }
                self.waiting[node as usize] = PLACED;
                self.lowered.push(node);
                live += ends - defines;
                peak = peak.max(live);
                graph.reads(node).iter().for_each(|read| self.is_live[read.local as usize] = true);
                for link in graph.inputs(node) {
                    self.waiting[link.from as usize] -= 1;
                    if self.waiting[link.from as usize] == 0 {
                        self.stack.push(link.from);
                    }
                }
            }
        }
        self.lowered.reverse();
        peak
    }
}
