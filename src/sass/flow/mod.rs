//! Control flow: from code to basic blocks, on any architecture.
//!
//! 1. `scan` sweeps the code once, for the instructions that transfer control.
//! 2. `graph` follows those, and finds blocks and subroutines.
//!
//! An architecture says what each transfer does, and keeps the [`Stacks`] of regions whose threads
//! reconverge.

mod graph;
mod jump_table;
mod scan;

pub(crate) use self::graph::{Block, Graph};
pub(crate) use self::jump_table::{IndexedBranch, TableStep};
pub(crate) use self::scan::{Site, Transfer};
use super::encoding::{AnyWord, Encoding};
use super::walk::Instruction;
use crate::Result;
use crate::environment::{CodeReader, Recorder};
use crate::structure::{BlockId, Scope};

/// The size of the shortest instruction. A longer one is read in two parts.
pub(crate) const UNIT_BYTES: u32 = 8;

/// A program's code.
pub(crate) type Code<'a> = CodeReader<'a, { UNIT_BYTES as usize }>;

/// The regions that are open at some place in the code, named by the innermost. Stacks share their
/// lower parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stack(pub u32);

impl Stack {
    pub const EMPTY: Self = Self(0);
}

/// Every stack that a program is seen to have.
pub(crate) trait Stacks: Default {
    /// What a block does to its stack, where a later check needs to know.
    type Notes: Default;

    fn clear(&mut self);

    /// Whether code does the same with either, and so needs only one block for both.
    fn are_alike(&self, first: Stack, second: Stack) -> bool;

    /// The innermost region.
    fn scope(&self, stack: Stack) -> Scope;

    /// The innermost region that may have been opened for a loop.
    fn loop_scope(&self, stack: Stack) -> Scope;
}

/// What must hold for a transfer to happen.
pub(crate) trait Test: Copy {
    const ALWAYS: Self;

    /// Its outcome, if that is fixed.
    fn outcome(self) -> Option<bool>;
}

/// Where a pop takes a thread.
pub(crate) enum Landing {
    At(u32, Stack),
    /// Back to the subroutine's caller.
    Caller,
    /// Nowhere: it ends.
    End,
}

/// An architecture's instructions, as far as finding blocks needs them.
pub(crate) trait Flow: Encoding + Default {
    type Instruction: Instruction<Encoding = Self>;
    type Test: Test;
    type Stacks: Stacks;
    /// What changes the stack, and goes on to the next instruction.
    type Mark: Copy;
    /// A transfer that does not name its target.
    type Pop: Copy;

    /// The pop that EXIT makes.
    const EXIT: Self::Pop;

    /// The instruction in a word that the scan has passed.
    fn decode(word: AnyWord) -> Option<Self::Instruction>;

    /// Whether `word` is an instruction that transfers no control.
    fn runs_on(word: AnyWord) -> bool;

    /// What a word does that does not run on.
    fn classify(site: Site<'_, '_>, word: AnyWord) -> Result<(Self::Test, Transfer<Self>)>;

    /// The part that an instruction can have in the lookup of a jump table.
    fn table_step(instruction: Self::Instruction) -> Option<TableStep>;

    /// The stack after the mark at `address` in `block`. It `repeats` if another block has passed it.
    fn mark(
        graph: &mut Graph<Self>,
        block: BlockId,
        stack: Stack,
        mark: Self::Mark,
        address: u32,
        repeats: bool,
    ) -> Result<Stack>;

    /// Where the pop that ends `block` goes.
    fn pop(
        graph: &mut Graph<Self>,
        block: BlockId,
        stack: Stack,
        pop: Self::Pop,
    ) -> Result<Landing>;

    /// Checks the finished graph.
    fn check(_graph: &mut Graph<Self>) -> Result<()> {
        Ok(())
    }

    /// The word at `address`.
    #[inline(always)]
    fn fetch(code: &Code<'_>, state: &mut Recorder<'_>, address: u32) -> Option<AnyWord> {
        let first = address / Self::WORD_BYTES * Self::WORD_BYTES;
        joined::<Self>(|part| code.word(state, first + part * UNIT_BYTES))
    }

    /// The word that starts with the unit at `index`.
    #[inline(always)]
    fn word_in(units: &[[u8; UNIT_BYTES as usize]], index: usize) -> Option<AnyWord> {
        joined::<Self>(|part| units.get(index + part as usize).copied())
    }
}

#[inline(always)]
fn joined<E: Encoding>(mut part: impl FnMut(u32) -> Option<[u8; 8]>) -> Option<AnyWord> {
    let low = u64::from_le_bytes(part(0)?);
    let high = if E::WORD_BYTES > UNIT_BYTES { u64::from_le_bytes(part(1)?) } else { 0 };
    Some(AnyWord::from(high) << u64::BITS | AnyWord::from(low))
}
