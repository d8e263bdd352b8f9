//! Control flow: from code to basic blocks, and from those to a plan of `if`s and loops.
//!
//! 1. `scan` sweeps the code once, for the instructions that transfer control.
//! 2. `graph` follows those with the guest's stack of `tokens`, and finds blocks and subroutines.
//! 3. `loops` orders a subroutine's blocks and finds its loops.
//! 4. `placement` gives each block its place in a tree, by dominance.
//! 5. `plan` walks that tree, and writes down the steps that the lifter then takes.

mod forgotten;
mod graph;
mod jump_table;
mod loops;
mod placement;
mod plan;
mod scan;
mod tokens;

pub(crate) use graph::{Block, BlockId, Exit, Graph, Selector};
pub(crate) use placement::Layout;
pub(crate) use plan::{Planner, Routes, Step};
pub(crate) use scan::Test;
