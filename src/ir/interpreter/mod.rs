//! Executes a program with no GPU, for tests. Arithmetic is the spec's own `fold`.
//!
//! A subgroup runs in lockstep under a mask of its lanes, which meet again at each `end`. Subgroups
//! take turns, each up to its next barrier. What a host leaves undefined, such as an access out of
//! range, is an error here.

mod control;
mod memory;
mod operations;
#[cfg(test)]
mod tests;
mod textures;

use std::collections::BTreeMap;

use self::control::{Stop, Subgroup};
pub(crate) use self::memory::Memory;
use super::edges::Edges;
use super::immediates::Immediate;
use super::{Attribute, Builtin, Instruction, Program, Reduction, Value, WARP_SIZE};
use crate::{Error, ErrorKind, Result};

/// The nodes that one subgroup may run, so that an endless loop fails its test.
const STEP_LIMIT: u64 = 2_000_000;

/// The bits of some inputs or outputs. An input that is not here reads as zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attributes(BTreeMap<u32, u32>);

impl FromIterator<(Attribute, u32)> for Attributes {
    fn from_iter<I: IntoIterator<Item = (Attribute, u32)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(attribute, bits)| (attribute.pack(), bits)).collect())
    }
}

impl Attributes {
    pub fn get(&self, attribute: Attribute) -> Option<u32> {
        self.0.get(&attribute.pack()).copied()
    }

    pub fn set(&mut self, attribute: Attribute, bits: u32) {
        self.0.insert(attribute.pack(), bits);
    }

    fn set_vector(&mut self, builtin: Builtin, components: &[u32]) {
        for (component, &bits) in (0..).zip(components) {
            self.set(builtin.component(component), bits);
        }
    }
}

/// One invocation's inputs, and what it has done.
#[derive(Clone, Debug, Default)]
pub(crate) struct Thread {
    pub inputs: Attributes,
    pub outputs: Attributes,
    /// The inputs of each vertex of its primitive or patch.
    pub vertices: Vec<Attributes>,
    /// Each vertex that it emitted, with its stream.
    pub emitted: Vec<(u32, Attributes)>,
    pub is_discarded: bool,
    /// The result of each node.
    values: Vec<u64>,
    tuples: BTreeMap<Value, Vec<u64>>,
    local: Vec<u8>,
    barrier_result: u32,
}

impl Thread {
    pub fn new(inputs: Attributes) -> Self {
        Self { inputs, ..Self::default() }
    }
}

/// A program, and the memory that it runs on.
pub(crate) struct Interpreter<'a> {
    program: &'a Program,
    edges: Edges,
    pub memory: Memory,
    /// Whether a barrier may go on without some threads, as the guest's does and no host's.
    pub allows_ragged_barriers: bool,
    /// The lanes in a subgroup. It starts as the size that the program is fitted to, or 32.
    pub width: u32,
    shared: Vec<u8>,
    steps: u64,
}

impl<'a> Interpreter<'a> {
    /// `program` must be valid.
    pub fn new(program: &'a Program, memory: Memory) -> Self {
        let mut edges = Edges::default();
        edges.find(program);
        let width = program.interface.subgroup_size.filter(|&size| size != 0).unwrap_or(WARP_SIZE);
        let (shared, steps) = Default::default();
        Self { program, edges, memory, allows_ragged_barriers: false, width, shared, steps }
    }

    /// Runs a compute program's workgroups, one after another.
    pub fn dispatch(&mut self, workgroups: [u32; 3]) -> Result<()> {
        for workgroup in grid(workgroups) {
            let thread = |(index, id): (u32, [u32; 3])| {
                let mut inputs = Attributes::default();
                inputs.set_vector(Builtin::WorkgroupId, &workgroup);
                inputs.set_vector(Builtin::LocalId, &id);
                inputs.set_vector(Builtin::LocalIndex, &[index]);
                Thread::new(inputs)
            };
            let ids = grid(self.program.interface.workgroup_size);
            self.run(&mut (0..).zip(ids).map(thread).collect::<Vec<Thread>>())?;
        }
        Ok(())
    }

    /// Runs threads together. Neighbours share a subgroup, and each four of them a quad.
    pub fn run(&mut self, threads: &mut [Thread]) -> Result<()> {
        let program = self.program;
        let width = self.width;
        // Not zeros, so that a program which counts on them fails.
        self.shared = vec![0xa5; program.interface.shared_memory_size.next_multiple_of(4) as usize];
        for (thread, lane) in threads.iter_mut().zip((0..width).cycle()) {
            thread.inputs.set_vector(Builtin::SubgroupLane, &[lane]);
            thread.inputs.set_vector(Builtin::SubgroupSize, &[width]);
            thread.values = vec![0; program.nodes().len()];
            thread.local =
                vec![0; program.interface.local_memory_size.next_multiple_of(4) as usize];
        }
        let mut subgroups: Vec<Subgroup<'_>> = (threads.chunks_mut(width as usize))
            .map(|threads| Subgroup::new(program, threads))
            .collect();
        loop {
            let stops: Vec<Stop> = (subgroups.iter_mut())
                .map(|subgroup| self.resume(subgroup))
                .collect::<Result<_>>()?;
            let Some(&Stop::Barrier(barrier)) = stops.iter().find(|&&stop| stop != Stop::Finished)
            else {
                return Ok(());
            };
            let is_whole = stops.iter().all(|&stop| stop == Stop::Barrier(barrier))
                && subgroups
                    .iter()
                    .all(|subgroup| subgroup.lanes().count() == subgroup.threads.len());
            if !is_whole && !self.allows_ragged_barriers {
                return Err(program[barrier].blame(fault("only some threads reach a barrier")));
            }
            if program[barrier].instruction == Instruction::BarrierReduce {
                self.reduce(barrier, &mut subgroups);
            }
        }
    }

    fn reduce(&self, barrier: Value, subgroups: &mut [Subgroup<'_>]) {
        let condition = self.program[barrier].inline[0];
        let votes: Vec<bool> = (subgroups.iter())
            .flat_map(|subgroup| subgroup.lanes().map(|lane| &subgroup.threads[lane]))
            .map(|thread| self.read(thread, condition) != 0)
            .collect();
        let count = votes.iter().filter(|&&vote| vote).count();
        let result: u32 = match self.program[barrier].detail() {
            Reduction::Count => count as u32,
            Reduction::All => u32::from(count == votes.len()),
            Reduction::Any => u32::from(count > 0),
        };
        for subgroup in subgroups {
            subgroup.lanes().for_each(|lane| subgroup.threads[lane].barrier_result = result);
        }
    }
}

/// Every point of a box, with x running fastest.
fn grid([width, height, depth]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..width * height * depth)
        .map(move |at| [at % width, at / width % height, at / width / height])
}

fn fault(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidProgram, message)
}
