//! What must come before what, among the instructions of one block.

use std::ops::Range;

use crate::maxwell::compile::machine::code::{Code, END};
use crate::maxwell::compile::machine::generated::facts::state;
use crate::maxwell::compile::machine::instruction::{Effects, Operand, Role};
use crate::maxwell::compile::machine::lifetimes::{Lifetimes, Pressure};
use crate::maxwell::compile::machine::value::{Block, Value};

/// A bound that keeps the links linear in number.
const MOST_READERS_FOLLOWED: usize = 8;

/// Why one instruction follows another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Word,
    Truth,
    Flags,
    /// They touch the same state.
    Order,
}

impl Cause {
    #[inline(always)]
    fn of(operand: &Operand) -> Self {
        if operand.is_truth() { Self::Truth } else { Self::Word }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) cause: Cause,
    /// The next link with the same `from`.
    next: u32,
}

/// An instruction. Its number is its place in the block.
#[derive(Clone)]
pub(super) struct Node {
    /// The links to it.
    inputs: Range<u32>,
    /// The first link from it.
    outputs: u32,
    reads: Range<u32>,
    /// Its results that are used.
    pub(super) defines: Pressure,
    /// How what comes after the block depends on it.
    pub(super) leaves: Cause,
}

impl Node {
    #[inline(always)]
    pub(super) fn input_count(&self) -> u32 {
        self.inputs.end - self.inputs.start
    }

    /// Its entries in `Graph::reads`.
    #[inline(always)]
    pub(super) fn reads(&self) -> Range<usize> {
        self.reads.start as usize..self.reads.end as usize
    }
}

/// A value whose span ends among the block's instructions.
#[derive(Clone, Copy)]
pub(super) struct Local {
    pub(super) pressure: Pressure,
    pub(super) reader_count: u32,
    /// The last of its entries in `Graph::reads`.
    pub(super) last_read: u32,
}

/// A node's use of a local, however many operands name it.
#[derive(Clone, Copy)]
pub(super) struct Read {
    pub(super) node: u32,
    pub(super) local: u32,
    /// The read of the same local before it.
    pub(super) previous: u32,
}

#[derive(Clone, Copy)]
struct Named {
    node: u32,
    local: u32,
}

const UNNAMED: Named = Named { node: END, local: END };

#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) locals: Vec<Local>,
    pub(super) reads: Vec<Read>,
    /// In the order of the nodes that they go to.
    pub(super) links: Vec<Link>,
    /// For each value, the node that defines it and its local. All are unnamed between blocks.
    names: Vec<Named>,
    named: Vec<Value>,
    /// For each kind of state, its last writer and its readers since.
    writers: [u32; state::COUNT],
    readers: [Vec<u32>; state::COUNT],
}

impl Graph {
    pub(super) fn build(&mut self, code: &Code, lifetimes: &Lifetimes, block: Block) {
        self.nodes.clear();
        self.locals.clear();
        self.reads.clear();
        self.links.clear();
        self.names.resize(code.is_truth.len(), UNNAMED);
        self.writers.fill(END);
        self.readers.iter_mut().for_each(Vec::clear);

        let body = &code.instructions[code.blocks[block.index()].instructions()];
        let end = lifetimes.place(block).end;
        for (node, instruction) in (0..).zip(body) {
            let (first_link, first_read) = (self.links.len() as u32, self.reads.len() as u32);
            for source in code.sources(instruction) {
                self.link(self.names[source.value.index()].node, node, Cause::of(source));
                if lifetimes.span(source.value).until < end && !source.value.is_built_in() {
                    self.read(node, source.value, source.is_truth());
                    if source.role == Role::Tied {
                        self.follow_readers(node, source.value);
                    }
                }
            }
            if instruction.effects != Effects::default() {
                self.order(node, instruction.effects);
            }
            let (mut defines, mut leaves) = (Pressure::default(), Cause::Order);
            for result in code.results(instruction) {
                self.names[result.value.index()].node = node;
                self.named.push(result.value);
                let span = lifetimes.span(result.value);
                if !span.is_empty() {
                    defines += Pressure::of_one(result.is_truth());
                }
                if span.until >= end {
                    leaves = Cause::of(result);
                }
            }
            let inputs = first_link..self.links.len() as u32;
            let reads = first_read..self.reads.len() as u32;
            self.nodes.push(Node { inputs, outputs: END, reads, defines, leaves });
        }
        for value in self.named.drain(..) {
            self.names[value.index()] = UNNAMED;
        }
    }

    #[inline]
    fn link(&mut self, from: u32, to: u32, cause: Cause) {
        if let Some(source) = self.nodes.get_mut(from as usize) {
            let next = std::mem::replace(&mut source.outputs, self.links.len() as u32);
            self.links.push(Link { from, to, cause, next });
        }
    }

    #[inline]
    fn read(&mut self, node: u32, value: Value, is_truth: bool) {
        let local = &mut self.names[value.index()].local;
        if *local == END {
            *local = self.locals.len() as u32;
            self.named.push(value);
            let pressure = Pressure::of_one(is_truth);
            self.locals.push(Local { pressure, reader_count: 0, last_read: END });
        }
        let data = &mut self.locals[*local as usize];
        if self.reads.get(data.last_read as usize).is_none_or(|last| last.node != node) {
            let previous = std::mem::replace(&mut data.last_read, self.reads.len() as u32);
            data.reader_count += 1;
            self.reads.push(Read { node, local: *local, previous });
        }
    }

    /// Keeps `node`, which overwrites `value`, after its other readers. Else it would need a copy.
    fn follow_readers(&mut self, node: u32, value: Value) {
        let last = self.locals[self.names[value.index()].local as usize].last_read;
        let mut next = self.reads[last as usize].previous;
        for _ in 0..MOST_READERS_FOLLOWED {
            let Some(&read) = self.reads.get(next as usize) else { break };
            self.link(read.node, node, Cause::Order);
            next = read.previous;
        }
    }

    fn order(&mut self, node: u32, Effects { reads, writes }: Effects) {
        for kind in (0..state::COUNT).filter(|kind| (reads | writes) >> kind & 1 != 0) {
            let takes_flags = reads & 1 << kind == state::FLAGS;
            self.link(
                self.writers[kind],
                node,
                if takes_flags { Cause::Flags } else { Cause::Order },
            );
            if writes >> kind & 1 == 0 {
                self.readers[kind].push(node);
                continue;
            }
            while let Some(reader) = self.readers[kind].pop() {
                self.link(reader, node, Cause::Order);
            }
            self.writers[kind] = node;
        }
    }

    #[inline(always)]
    pub(super) fn inputs(&self, node: u32) -> &[Link] {
        let Range { start, end } = self.nodes[node as usize].inputs;
        &self.links[start as usize..end as usize]
    }

    #[inline(always)]
    pub(super) fn outputs(&self, node: u32) -> impl Iterator<Item = &Link> {
        let first = self.links.get(self.nodes[node as usize].outputs as usize);
        std::iter::successors(first, |link| self.links.get(link.next as usize))
    }

    #[inline(always)]
    pub(super) fn reads(&self, node: u32) -> &[Read] {
        &self.reads[self.nodes[node as usize].reads()]
    }

    /// The pressure of the locals that `node` reads and that `counts` accepts.
    #[inline(always)]
    pub(super) fn pressure_read(&self, node: u32, counts: impl Fn(usize) -> bool) -> Pressure {
        let locals = self.reads(node).iter().map(|read| read.local as usize);
        (locals.filter(|&local| counts(local)))
            .fold(Pressure::default(), |sum, local| sum + self.locals[local].pressure)
    }
}
