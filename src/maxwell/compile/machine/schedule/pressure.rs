//! An order that needs few registers.
//!
//! One sweep lifts each instruction that ends as many values as it starts, and another lowers each
//! that starts as many as it ends. Neither move can raise the pressure anywhere.

use super::graph::Graph;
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
    lifted: Vec<u32>,
}

impl Thinner {
    /// Fills `order`, and gives the highest pressure in it.
    pub(super) fn run(&mut self, graph: &Graph, entry: Pressure, order: &mut Vec<u32>) -> Pressure {
        self.lift(graph);
        let rise = self.lower(graph, order);
        let defined = graph.nodes.iter().fold(entry, |sum, node| sum + node.defines);
        graph.locals.iter().fold(defined, |sum, local| sum - local.pressure) + rise
    }

    fn lift(&mut self, graph: &Graph) {
        let nodes = 0..graph.nodes.len() as u32;
        self.waiting.clear();
        self.waiting.extend(nodes.clone().map(|node| graph.inputs(node).len() as u32));
        self.readers.clear();
        self.readers.extend(graph.locals.iter().map(|local| (local.reader_count, 0)));
        graph.reads.iter().for_each(|read| self.readers[read.local as usize].1 ^= read.node);
        self.lifted.clear();
        for next in nodes {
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
    fn lower(&mut self, graph: &Graph, order: &mut Vec<u32>) -> Pressure {
        let count = graph.nodes.len();
        self.waiting.refill(count, 0);
        for link in (0..count as u32).flat_map(|node| graph.inputs(node)) {
            self.waiting[link.from as usize] += 1;
        }
        self.is_live.refill(graph.locals.len(), false);
        let (mut live, mut peak) = (Pressure::default(), Pressure::default());
        order.clear();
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
                order.push(node);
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
        order.reverse();
        peak
    }
}
