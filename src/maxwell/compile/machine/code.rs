//! The machine program, as the passes read it.

use std::ops::Range;

use super::encoder::Operands;
use super::instruction::{Instruction, Operand};
use super::lifetimes::Pressure;
use super::value::{Block, Edge, Source, Truth, Value};
use crate::maxwell::Opcode;
use crate::{Error, Result};

/// The end of a linked list.
pub(super) const END: u32 = u32::MAX;

/// Instructions that run together, and the ways out of them.
#[derive(Clone, Debug)]
pub(super) struct BlockData {
    /// Its instructions, without the branch.
    pub(super) body: Range<u32>,
    pub(super) branch: Option<Branch>,
    /// The edge to the block that is placed after it.
    pub(super) fall: Option<Edge>,
    /// The head of its list in `Code::phis`.
    pub(super) phis: u32,
    /// Whether control can get there.
    pub(super) is_reached: bool,
}

impl BlockData {
    #[inline(always)]
    pub(super) fn instructions(&self) -> Range<usize> {
        self.body.start as usize..self.body.end as usize
    }

    #[inline]
    pub(super) fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        self.branch.map(|branch| branch.edge).into_iter().chain(self.fall)
    }
}

/// The instruction that ends a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    /// It is encoded with no guard, since the moves of its edge may change which it needs.
    pub(super) instruction: Instruction,
    pub(super) guard: Truth,
    pub(super) edge: Edge,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct EdgeData {
    /// `None` for the end of the program.
    pub(super) to: Option<Block>,
    /// The head of its list in `Code::arguments`.
    pub(super) arguments: u32,
}

/// What a phi or an output gets along an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Word(Source),
    Truth(Truth),
}

impl Input {
    /// The value that it reads, if it needs a register or a predicate.
    #[inline]
    pub(super) fn value(self) -> Option<Value> {
        let value = match self {
            Self::Word(Source::Word(word)) => word.value(),
            Self::Truth(truth) => truth.value(),
            Self::Word(_) => return None,
        };
        (!value.is_built_in()).then_some(value)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Argument {
    /// A phi. On the way out of the program, its number is that of a register.
    pub(super) to: Value,
    pub(super) input: Input,
    pub(super) next: u32,
}

/// A program in SSA form over virtual registers. It is emptied, not freed, between shaders.
///
/// Blocks must be placed in the order of structured code: each loop in one piece, and each block
/// after those that go forward to it.
#[derive(Default)]
pub(crate) struct Code {
    pub(super) instructions: Vec<Instruction>,
    pub(super) operands: Operands,
    /// For each value, whether it is a truth.
    pub(super) is_truth: Vec<bool>,
    pub(super) blocks: Vec<BlockData>,
    /// The blocks that control can reach, as they are placed.
    pub(super) order: Vec<Block>,
    /// Those that it cannot, each with the length that `order` had. A token may still name one.
    pub(super) unreached: Vec<(Block, u32)>,
    pub(super) edges: Vec<EdgeData>,
    pub(super) arguments: Vec<Argument>,
    /// Each phi, with the next of its block.
    pub(super) phis: Vec<(Value, u32)>,
    /// The first instruction that no form could hold.
    pub(super) misfit: Option<Opcode>,
    /// The block that is being written, and the guard that its instructions get.
    pub(super) current: Block,
    pub(super) guard: Option<Truth>,
}

impl Code {
    /// Fails if selection left something that cannot be encoded.
    pub(super) fn check(&self) -> Result<()> {
        if let Some(opcode) = self.misfit {
            let name = opcode.mnemonic();
            return Err(Error::unsupported(format!(
                "no form of {name} holds the operands that it needs"
            )));
        }
        match self.is_reached() {
            true => Err(Error::invalid("the program runs past its end")),
            false => Ok(()),
        }
    }

    #[inline(always)]
    pub(super) fn operands(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands.pool[instruction.operands()]
    }

    #[inline(always)]
    pub(super) fn results(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands.pool[instruction.results()]
    }

    #[inline(always)]
    pub(super) fn sources(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands.pool[instruction.sources()]
    }

    /// The vector whose first operand is at `first` in the pool.
    pub(super) fn vector_at(&self, first: usize) -> &[Operand] {
        &self.operands.pool[first..][..self.operands.pool[first].lanes.into()]
    }

    #[inline(always)]
    pub(super) fn pressure_of(&self, value: Value) -> Pressure {
        Pressure::of_one(self.is_truth[value.index()])
    }

    #[inline]
    pub(super) fn phis(&self, block: Block) -> impl Iterator<Item = Value> {
        let first = self.phis.get(self.blocks[block.index()].phis as usize);
        std::iter::successors(first, |(_, next)| self.phis.get(*next as usize)).map(|&(phi, _)| phi)
    }

    #[inline]
    pub(super) fn arguments(&self, edge: Edge) -> impl Iterator<Item = &Argument> {
        let first = self.arguments.get(self.edges[edge.index()].arguments as usize);
        std::iter::successors(first, |argument| self.arguments.get(argument.next as usize))
    }

    /// The values that are read on the ways out of `block`.
    #[inline]
    pub(super) fn edge_uses(&self, block: Block) -> impl Iterator<Item = Value> {
        let data = &self.blocks[block.index()];
        let arguments = data.edges().flat_map(|edge| self.arguments(edge));
        let guard = data.branch.and_then(|branch| Input::Truth(branch.guard).value());
        arguments.filter_map(|argument| argument.input.value()).chain(guard)
    }
}
