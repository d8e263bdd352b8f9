//! Basic blocks and subroutines.
//!
//! Where a pop goes may depend on the stack, so code that is reached with several stacks
//! becomes several blocks. Compilers seldom write such code.

use std::ops::Range;

use super::jump_table::{Entry, Lookup};
use super::scan::{Event, Scan, Transfer};
use super::{Code, Flow, Landing, Stack, Stacks, Test};
use crate::environment::Recorder;
use crate::sass::walk::{Blocks, Exit, Selector, Subroutine};
use crate::structure::{BlockId, Ending, FlowGraph, Scope};
use crate::support::limits::{self, MAX_BLOCK_COPIES, MAX_CASES, MAX_INSTRUCTIONS};
use crate::support::table::Table;
use crate::{Error, Result};

const NONE: u32 = u32::MAX;

pub(crate) struct Block<F: Flow> {
    /// Its instructions' addresses. The one that ends it, if any, is at `code.end`. A block that
    /// stands for the taken side of a conditional EXIT, RET or BRX has no others.
    pub code: Range<u32>,
    pub exit: Exit<F::Test>,
    successors: Range<u32>,
    /// A switch's part of [`Graph::cases`].
    cases: Range<u32>,
    pub stack: Stack,
    pub notes: <F::Stacks as Stacks>::Notes,
    /// The previous block that starts at the same address.
    earlier_copy: BlockId,
    /// Its start's place among the leaders, if it has instructions.
    leader: u32,
}

impl<F: Flow> Block<F> {
    /// One whose end is not known yet.
    fn new(address: u32, stack: Stack, earlier_copy: BlockId) -> Self {
        Self {
            code: address..NONE,
            exit: Exit::End,
            notes: Default::default(),
            successors: 0..0,
            cases: 0..0,
            stack,
            earlier_copy,
            leader: NONE,
        }
    }
}

/// A program's control-flow graph, and the working memory to find it.
#[derive(Default)]
pub(crate) struct Graph<F: Flow> {
    pub blocks: Vec<Block<F>>,
    subroutines: Vec<Subroutine>,
    bottom_up: Vec<usize>,
    pub stacks: F::Stacks,
    scan: Scan<F>,
    successors: Vec<BlockId>,
    /// For each switch: its table's entries, as a successor and a label, sorted.
    cases: Vec<(BlockId, u32)>,
    /// For each leader: the latest block that starts there, and the subroutine that does.
    latest_block: Vec<BlockId>,
    subroutine_at: Vec<u32>,
    /// For each leader: the first event that is not before it.
    first_events: Vec<u32>,
    /// The leader after that of the block being explored, which is where most blocks go on to.
    next_leader: usize,
    /// For each shared table: its latest switch on an entry, and on an index.
    latest_switch: Vec<[BlockId; 2]>,

    /// For each event: whether some block has passed it.
    was_passed: Vec<bool>,
    instructions: usize,
    /// The first block of the subroutine that is being explored. No block is shared between two.
    first_block: BlockId,
    /// Scratch for ordering subroutines.
    visits: Vec<Visit>,
    call_path: Vec<(usize, BlockId)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    New,
    Open,
    Done,
}

impl<F: Flow> Graph<F> {
    /// Finds the blocks that can be reached from the start of `code`.
    pub fn build(&mut self, code: &Code<'_>, state: &mut Recorder<'_>) -> Result<()> {
        self.scan.run(code, state)?;
        if self.scan.end == F::FIRST_INSTRUCTION {
            return Err(Error::invalid("the program has no instructions").at(0));
        }
        self.blocks.clear();
        self.subroutines.clear();
        self.stacks.clear();
        self.successors.clear();
        self.cases.clear();
        self.instructions = 0;

        self.latest_switch.refill(self.scan.tables.tables.len(), [NONE; 2]);
        self.latest_block.refill(self.scan.leaders.len(), NONE);
        self.subroutine_at.refill(self.scan.leaders.len(), NONE);
        self.was_passed.refill(self.scan.events.len(), false);
        let (events, mut first) = (&self.scan.events, 0);
        self.first_events.clear();
        self.first_events.extend(self.scan.leaders.iter().map(|&leader| {
            while events.get(first).is_some_and(|event| event.address < leader) {
                first += 1;
            }
            first as u32
        }));
        self.next_leader = 0;

        self.subroutine(F::FIRST_INSTRUCTION)?;
        let mut current = 0;
        while let Some(&Subroutine { entry, .. }) = self.subroutines.get(current) {
            self.first_block = self.blocks.len() as BlockId;
            let mut next = self.block_at(entry, Stack::EMPTY)?;
            while (next as usize) < self.blocks.len() {
                if self.blocks[next as usize].code.end == NONE {
                    self.explore(next)?;
                }
                next += 1;
            }
            self.subroutines[current].blocks = self.first_block..next;
            current += 1;
        }
        F::check(self)?;
        self.order_subroutines()
    }

    pub fn block(&self, block: BlockId) -> &Block<F> {
        &self.blocks[block as usize]
    }

    /// Whether the subroutine that is being explored is the main program.
    pub fn is_in_main(&self) -> bool {
        self.first_block == 0
    }

    /// Finds where a block that has only a start ends.
    fn explore(&mut self, block: BlockId) -> Result<()> {
        let (leader, mut stack) = (self.block(block).leader as usize, self.block(block).stack);
        self.next_leader = leader + 1;
        let limit = self
            .scan
            .leaders
            .get(leader + 1)
            .map_or(self.scan.end, |&next| next.min(self.scan.end));
        let mut index = self.first_events[leader] as usize;
        while let Some(event) = self.scan.events.get(index).filter(|event| event.address < limit) {
            let address = event.address;
            if let Transfer::Mark(mark, _) = event.transfer {
                let repeats = std::mem::replace(&mut self.was_passed[index], true);
                stack = F::mark(self, block, stack, mark, address, repeats)
                    .map_err(|error| error.at(address))?;
            } else if event.test.outcome() != Some(false) {
                return self.end_with(block, index, stack).map_err(|error| error.at(address));
            }
            index += 1;
        }
        if limit == self.scan.end {
            return Err(Error::invalid("the code ends before the program does").at(limit));
        }
        let next = self.block_at(limit, stack).map_err(|error| error.at(limit))?;
        self.finish(block, limit, Exit::Jump, &[next])
    }

    /// Ends `block` with the transfer of this event.
    fn end_with(&mut self, mut block: BlockId, event: usize, stack: Stack) -> Result<()> {
        let Event { address, test, ref transfer } = self.scan.events[event];
        let is_conditional = test.outcome().is_none();
        let (mut lookup, mut callee) = (None, None);
        let landing = match *transfer {
            Transfer::Invalid(ref error) => return Err(error.clone()),
            Transfer::Jump(to) => Landing::At(to, stack),
            Transfer::Mark(..) => Landing::At(F::next_instruction(address), stack),
            Transfer::Table(found) => {
                lookup = Some(found);
                Landing::End
            }
            Transfer::Call(target) => {
                callee = Some(self.subroutine(target)?);
                if is_conditional {
                    let call = self.add_block(address, stack, NONE);
                    let next = self.block_at(F::next_instruction(address), stack)?;
                    self.finish(block, address, Exit::Branch(test), &[call, next])?;
                    block = call;
                }
                // An EXIT in the callee goes where the caller's would.
                F::pop(self, block, stack, F::EXIT)?
            }
            Transfer::Pop(pop) => F::pop(self, block, stack, pop)?,
        };
        let runs_on = is_conditional || callee.is_some();
        let taken = match landing {
            Landing::At(target, stack) => self.block_at(target, stack)?,
            Landing::Caller | Landing::End => {
                let exit =
                    if matches!(landing, Landing::Caller) { Exit::Return } else { Exit::End };
                let last = if runs_on { self.add_block(address, stack, NONE) } else { block };
                match lookup {
                    Some(lookup) => self.end_with_table(last, address, lookup, stack)?,
                    None => self.finish(last, address, exit, &[])?,
                }
                if !runs_on {
                    return Ok(());
                }
                last
            }
        };
        if !runs_on {
            return self.finish(block, address, Exit::Jump, &[taken]);
        }
        let next = self.block_at(F::next_instruction(address), stack)?;
        self.finish(block, address, callee.map_or(Exit::Branch(test), Exit::Call), &[taken, next])
    }

    /// Ends a block with the BRX at `address`.
    fn end_with_table(
        &mut self,
        mut block: BlockId,
        address: u32,
        Lookup { table, steps: [.., load], offset, entry }: Lookup,
        stack: Stack,
    ) -> Result<()> {
        let by_index = load >= self.block(block).code.start;
        let mut selector =
            if by_index { Selector::Index { load, offset } } else { Selector::Entry(entry) };
        if self.scan.tables.tables[table as usize].is_shared {
            let latest = self.latest_switch[table as usize][usize::from(by_index)];
            let known = self.copy_with(latest, stack)?;
            let switch = known.unwrap_or_else(|| self.add_block(address, stack, latest));
            self.finish(block, address, Exit::ToSharedSwitch(selector), &[switch])?;
            if known.is_some() {
                return Ok(());
            }
            self.latest_switch[table as usize][usize::from(by_index)] = switch;
            (block, selector) = (switch, Selector::Saved);
        }
        let start = self.cases.len();
        for (place, index) in self.scan.tables.tables[table as usize].entries.clone().zip(0..) {
            let Entry { word, target } = self.scan.tables.entries[place];
            let target = self.block_at(target, stack)?;
            self.cases.push((target, if by_index { index } else { word }));
        }
        limits::check(self.cases.len(), MAX_CASES, "entries in all its jump tables")?;
        self.cases[start..].sort_unstable();
        self.blocks[block as usize].cases = start as u32..self.cases.len() as u32;
        self.finish(block, address, Exit::Switch(selector), &[])?;
        self.successors
            .extend(self.cases[start..].chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0));
        self.blocks[block as usize].successors.end = self.successors.len() as u32;
        Ok(())
    }

    /// Ends `block` at the address `end`, with `next` for its successors.
    #[inline(always)]
    fn finish(
        &mut self,
        block: BlockId,
        end: u32,
        exit: Exit<F::Test>,
        next: &[BlockId],
    ) -> Result<()> {
        let first = self.successors.len() as u32;
        self.successors.extend_from_slice(next);
        let block = &mut self.blocks[block as usize];
        (block.code.end, block.exit) = (end, exit);
        block.successors = first..self.successors.len() as u32;
        let groups = (end - block.code.start) / F::GROUP_BYTES;
        self.instructions += (groups * F::GROUP_INSTRUCTIONS) as usize + 1;
        limits::check(self.instructions, MAX_INSTRUCTIONS, "instructions")
            .map_err(|error| error.at(end))
    }

    #[inline(always)]
    fn leader(&self, address: u32) -> Result<usize> {
        let leaders = &self.scan.leaders;
        // Most branches skip one block.
        let near =
            (self.next_leader..self.next_leader + 2).find(|&at| leaders.get(at) == Some(&address));
        let found = near.or_else(|| leaders.binary_search(&address).ok());
        found.filter(|_| address < self.scan.end).ok_or_else(|| {
            Error::invalid(format!("control goes to {address:#x}, which is outside the program"))
        })
    }

    /// The block that starts at `address` with this stack, in the current subroutine.
    fn block_at(&mut self, address: u32, stack: Stack) -> Result<BlockId> {
        let leader = self.leader(address)?;
        let latest = self.latest_block[leader];
        Ok(self.copy_with(latest, stack)?.unwrap_or_else(|| {
            let block = self.blocks.len() as BlockId;
            self.blocks.push(Block { leader: leader as u32, ..Block::new(address, stack, latest) });
            self.latest_block[leader] = block;
            block
        }))
    }

    /// The block with this stack among `copy` and its earlier copies in the current subroutine. If
    /// there is none, it checks that one more copy is within the limit.
    #[inline(always)]
    fn copy_with(&self, mut copy: BlockId, stack: Stack) -> Result<Option<BlockId>> {
        let mut copies = 1;
        while copy != NONE && copy >= self.first_block {
            if self.stacks.are_alike(self.block(copy).stack, stack) {
                return Ok(Some(copy));
            }
            (copy, copies) = (self.block(copy).earlier_copy, copies + 1);
        }
        limits::check(copies, MAX_BLOCK_COPIES, "stacks of tokens at one instruction")?;
        Ok(None)
    }

    fn add_block(&mut self, address: u32, stack: Stack, earlier_copy: BlockId) -> BlockId {
        self.blocks.push(Block::new(address, stack, earlier_copy));
        self.blocks.len() as BlockId - 1
    }

    fn subroutine(&mut self, entry: u32) -> Result<usize> {
        let leader = self.leader(entry)?;
        if self.subroutine_at[leader] == NONE {
            self.subroutine_at[leader] = self.subroutines.len() as u32;
            self.subroutines.push(Subroutine { entry, blocks: 0..0 });
        }
        Ok(self.subroutine_at[leader] as usize)
    }

    fn order_subroutines(&mut self) -> Result<()> {
        self.bottom_up.clear();
        self.visits.refill(self.subroutines.len(), Visit::New);
        self.call_path.clear();
        self.call_path.push((0, 0));
        self.visits[0] = Visit::Open;
        while let Some((caller, from)) = self.call_path.pop() {
            let call = |block: BlockId| match self.block(block).exit {
                Exit::Call(callee) if self.visits[callee] != Visit::Done => Some((block, callee)),
                _ => None,
            };
            let Some((block, callee)) = (from..self.subroutines[caller].blocks.end).find_map(call)
            else {
                self.visits[caller] = Visit::Done;
                self.bottom_up.push(caller);
                continue;
            };
            if std::mem::replace(&mut self.visits[callee], Visit::Open) == Visit::Open {
                return Err(Error::unsupported("no host can run recursive calls")
                    .at(self.block(block).code.end));
            }
            self.call_path
                .extend([(caller, block + 1), (callee, self.subroutines[callee].blocks.start)]);
        }
        Ok(())
    }
}

impl<F: Flow> FlowGraph for Graph<F> {
    #[inline(always)]
    fn ending(&self, block: BlockId) -> Ending {
        match self.block(block).exit {
            Exit::Jump | Exit::ToSharedSwitch(_) => Ending::Jump,
            Exit::Branch(_) | Exit::Call(_) => Ending::Branch,
            Exit::Switch(_) => Ending::Switch,
            Exit::Return => Ending::Return,
            Exit::End => Ending::End,
        }
    }

    fn successors(&self, block: BlockId) -> &[BlockId] {
        let Range { start, end } = self.block(block).successors;
        &self.successors[start as usize..end as usize]
    }

    fn cases(&self, block: BlockId, target: BlockId) -> impl Iterator<Item = u32> {
        let Range { start, end } = self.block(block).cases;
        let cases = &self.cases[start as usize..end as usize];
        let first = cases.partition_point(|&(block, _)| block < target);
        cases[first..]
            .chunk_by(PartialEq::eq)
            .map(|same| same[0])
            .take_while(move |&(block, _)| block == target)
            .map(|(_, label)| label)
    }

    fn code(&self, block: BlockId) -> Range<u32> {
        self.block(block).code.clone()
    }

    fn scope(&self, block: BlockId) -> Scope {
        self.stacks.scope(self.block(block).stack)
    }

    fn loop_scope(&self, block: BlockId) -> Scope {
        self.stacks.loop_scope(self.block(block).stack)
    }
}

impl<F: Flow> Blocks for Graph<F> {
    type Test = F::Test;

    fn exit(&self, block: BlockId) -> Exit<F::Test> {
        self.block(block).exit
    }

    fn subroutines(&self) -> &[Subroutine] {
        &self.subroutines
    }

    fn bottom_up(&self) -> &[usize] {
        &self.bottom_up
    }
}
