//! Lifts a program's blocks in structured order, on any architecture.
//!
//! An architecture finds the [`Blocks`], and has a [`Lifter`] for single instructions. `functions`
//! makes a function of each subroutine, `body` lifts its blocks, and `runs` their instructions.

mod assigned;
mod body;
mod functions;
mod interleaved;
mod runs;

use std::ops::Range;

pub(crate) use self::functions::{Signature, Walk};
use super::encoding::Encoding;
use super::operand::{Predicate, Register};
use crate::Result;
use crate::ir::{Builder, Value, Variable};
use crate::structure::{BlockId, FlowGraph};

pub(crate) const FIRST_PREDICATE: u32 = 0;
/// An architecture with uniform predicates has no flags, and keeps those here.
pub(crate) const FIRST_FLAG: u32 = 7;

/// The variables after the predicates and flags, in order. General registers come last, so that only
/// those in use cost anything.
pub(crate) trait Variables: Encoding {
    /// Whether a subroutine has run EXIT.
    const EXITED: Variable =
        Variable(FIRST_FLAG + if Self::UNIFORM_REGISTERS == 0 { 4 } else { 8 });
    /// The block that control is on its way to. Every variable before it holds a boolean.
    const ROUTE: Variable = Variable(Self::EXITED.0 + 1);
    const FIRST_UNIFORM: u32 = Self::ROUTE.0 + 1;
    const FIRST_REGISTER: u32 = Self::FIRST_UNIFORM + Self::UNIFORM_REGISTERS;
    /// What a switch that several branches share is to switch on.
    const SELECTOR: Variable = Variable(Self::FIRST_REGISTER + Register::ZERO.0 as u32 + 1);

    /// A register's variable. RZ's is never assigned, and so holds zero.
    #[inline(always)]
    fn variable_of(register: Register) -> Variable {
        Variable(Self::FIRST_REGISTER + u32::from(register.0))
    }
}

impl<E: Encoding> Variables for E {}

/// What picks among a jump table's targets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Selector {
    /// The entry's index. The block has the LDC, at `load`, where `offset` holds that times four.
    Index { load: u32, offset: Register },
    /// The entry itself, which an earlier block loaded into this register.
    Entry(Register),
    /// The index or the entry that the block before this one saved, for a shared switch.
    Saved,
}

/// How a block ends, and so what its successors are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Exit<Test> {
    /// To its one successor.
    Jump,
    /// To the first of two if the test holds.
    Branch(Test),
    /// To one of several.
    Switch(Selector),
    /// To the switch that all the BRX with one table share. One for each would square their size.
    ToSharedSwitch(Selector),
    /// Calls this subroutine. Then to the first of two if that ran EXIT.
    Call(usize),
    /// Back to the caller.
    Return,
    /// The thread ends.
    End,
}

/// The code that one call's target, or the program's start, leads to.
#[derive(Clone, Debug)]
pub(crate) struct Subroutine {
    pub entry: u32,
    /// Its blocks. The first is the entry.
    pub blocks: Range<BlockId>,
}

/// A program's control-flow graph. The instruction that ends a block is at the end of its `code`.
pub(crate) trait Blocks: FlowGraph {
    /// What must hold for a branch to be taken.
    type Test: Copy;

    fn exit(&self, block: BlockId) -> Exit<Self::Test>;
    /// The main program is the first.
    fn subroutines(&self) -> &[Subroutine];
    /// The places of the subroutines, with callees before their callers.
    fn bottom_up(&self) -> &[usize];
}

/// What the walk must know of an instruction, beside its guard and its results.
#[derive(PartialEq)]
pub(crate) enum Role {
    /// It has no effect, and so can be lifted on trial.
    Arithmetic,
    /// Its job is to write a predicate.
    Test,
    LocalStore,
    Other,
}

/// An instruction whose opcode is known.
pub(crate) trait Instruction: Copy {
    type Encoding: Encoding;

    fn guard(self) -> Predicate;
    fn role(self) -> Role;
    /// Visits each register result, with the most consecutive registers that it can span.
    fn written_registers(self, visit: impl FnMut(Register, u8));

    /// Visits the variable of each uniform register that it may write.
    #[inline(always)]
    fn written_uniforms(self, _visit: impl FnMut(Variable)) {}

    /// Visits the variable of each register that it may write.
    #[inline(always)]
    fn written_variables(self, mut visit: impl FnMut(Variable)) {
        self.written_registers(|first, count| {
            (first.0..first.offset(count).0)
                .for_each(|each| visit(Self::Encoding::variable_of(Register(each))));
        });
        self.written_uniforms(visit);
    }
}

/// Lifts one architecture's instructions.
pub(crate) trait Lifter {
    type Encoding: Encoding;
    type Instruction: Instruction;
    type Graph: Blocks;

    fn ir(&mut self) -> &mut Builder;
    fn instruction_at(&mut self, address: u32) -> Option<Self::Instruction>;
    /// Lifts one instruction, but for its guard.
    fn instruction(&mut self, instruction: Self::Instruction) -> Result<()>;
    /// Lifts instructions up to the first that has a guard, and gives where it stops. It may stop early.
    fn unguarded(&mut self, code: Range<u32>) -> Result<u32>;
    /// Skips unguarded arithmetic, and gives where it stops. It may stop early.
    fn past_arithmetic(&self, code: Range<u32>) -> u32;
    fn predicate(&mut self, predicate: Predicate) -> Value;
    fn test(&mut self, test: <Self::Graph as Blocks>::Test) -> Result<Value>;
    /// Does what the stage does when a thread ends.
    fn finish_thread(&mut self) -> Result<()>;
}
