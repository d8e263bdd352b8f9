//! Control flow: from code to basic blocks.
//!
//! 1. `scan` sweeps the code once, for the instructions that transfer control.
//! 2. `graph` follows those with the guest's stack of `tokens`, and finds blocks and subroutines.
//! 3. `forgotten` checks that those stacks were exact.

mod forgotten;
mod graph;
mod jump_table;
mod scan;
mod tokens;

pub(crate) use graph::{Block, Graph};
pub(crate) use scan::Test;
