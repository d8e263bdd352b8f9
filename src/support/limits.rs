//! Bounds on a program, far above any real shader. `docs/limits.md` lists them.

use crate::{Error, ErrorKind, Result};

/// Instructions that can be reached, counting each time that one is shared or duplicated.
pub(crate) const MAX_INSTRUCTIONS: usize = 1 << 20;
/// Nodes in the IR.
pub(crate) const MAX_NODES: usize = 1 << 22;
/// Operands of the phis at the ends of loops and switches.
pub(crate) const MAX_PHI_OPERANDS: usize = 1 << 23;
/// Entries in one jump table, which then fills a constant buffer.
pub(crate) const MAX_TABLE_ENTRIES: usize = 1 << 14;
/// Entries in all jump tables. One that several BRX share counts once.
pub(crate) const MAX_CASES: usize = 1 << 16;
pub(crate) const MAX_TOKEN_DEPTH: usize = 1 << 16;
/// Different stacks of tokens with which one instruction is reached.
pub(crate) const MAX_BLOCK_COPIES: usize = 256;
pub(crate) const MAX_LOOP_DEPTH: usize = 128;
/// Registers and predicates that one subroutine reads: SPIR-V's limit on parameters.
pub(crate) const MAX_PARAMETERS: usize = 255;
/// Bytes of shared or of local memory: half of their window, whose top holds negative addresses.
pub(crate) const MAX_MEMORY_BYTES: usize = 1 << 23;
pub(crate) const MAX_SUBROUTINES: usize = 1 << 14;

/// Refuses a `count` of `what` that is above `limit`.
#[inline]
pub(crate) fn check(count: usize, limit: usize, what: &str) -> Result<()> {
    if count > limit { Err(exceeded(limit, what)) } else { Ok(()) }
}

#[cold]
fn exceeded(limit: usize, what: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("the program has more than {limit} {what}"))
}
