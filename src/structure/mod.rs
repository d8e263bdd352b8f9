//! From any control-flow graph to `if`s, switches and loops.
//!
//! 1. `loops` orders a function's blocks and finds its loops.
//! 2. `placement` gives each block its place in a tree, by dominance.
//! 3. `plan` walks that tree, and writes down steps.
//! 4. `emit` takes those steps in the builder.

mod emit;
mod loops;
mod placement;
mod plan;

use std::ops::Range;

pub(crate) use emit::Contents;
pub(crate) use placement::Layout;
pub(crate) use plan::{Planner, Step};

/// A block's number. Those of a function are consecutive, and the first reaches all the others.
pub(crate) type BlockId = u32;

/// How a block ends, and so what its successors are.
pub(crate) enum Ending {
    /// To its one successor.
    Jump,
    /// To the first of two if its condition holds.
    Branch,
    /// To one of several distinct blocks, by [`FlowGraph::cases`].
    Switch,
    /// Back to the caller.
    Return,
    /// The thread ends.
    End,
}

/// A region whose threads reconverge when they leave it. The default is the whole function.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Scope {
    pub id: u32,
    /// How many scopes are open in it, itself included.
    pub depth: u32,
}

/// What structuring needs to know of a graph.
pub(crate) trait FlowGraph {
    fn ending(&self, block: BlockId) -> Ending;
    /// Where a block may go, in the order that its [`Ending`] gives.
    fn successors(&self, block: BlockId) -> &[BlockId];
    /// The labels for which the switch that ends `block` leads to `target`.
    fn cases(&self, block: BlockId, target: BlockId) -> impl Iterator<Item = u32>;
    /// Where its code lies. Errors name the start, and a shorter arm tends to go first.
    fn code(&self, block: BlockId) -> Range<u32>;
    /// The innermost scope that it starts in.
    fn scope(&self, block: BlockId) -> Scope;
    /// The innermost of its scopes that is of the kind that compilers open around a loop.
    fn loop_scope(&self, block: BlockId) -> Scope;
}
