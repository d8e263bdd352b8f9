//! One sweep over the code, for the instructions that transfer control and the places they lead to.
//!
//! The sweep passes dead code too, so nothing that it finds is an error until a block reaches it.

use super::jump_table::{IndexedBranch, JumpTables, Lookup, not_found};
use super::{Code, Flow, Test, UNIT_BYTES};
use crate::environment::Recorder;
use crate::sass::encoding::{AnyWord, Encoding};
use crate::sass::operand::Target;
use crate::support::limits::{self, MAX_INSTRUCTIONS};
use crate::{ConstantAddress, Error, Result};

/// What an instruction does to the flow of control.
pub(crate) enum Transfer<F: Flow> {
    Jump(u32),
    Table(Lookup),
    Call(u32),
    /// With the address at which it needs a block to start, if any.
    Mark(F::Mark, Option<u32>),
    Pop(F::Pop),
    Invalid(Error),
}

impl<F: Flow> Transfer<F> {
    /// The address that the instruction itself names.
    fn target(&self) -> Option<u32> {
        match *self {
            Self::Jump(target) | Self::Call(target) => Some(target),
            Self::Mark(_, target) => target,
            _ => None,
        }
    }
}

/// An instruction that is being classified, and what can be looked up from there.
pub(crate) struct Site<'a, 'state> {
    pub address: u32,
    code: &'a Code<'a>,
    state: &'a mut Recorder<'state>,
    tables: &'a mut JumpTables,
    /// No code before this address falls through to the instruction.
    run_start: u32,
}

impl Site<'_, '_> {
    /// The instruction that a transfer from here to `target` runs.
    pub fn resolve<E: Encoding>(&mut self, target: Target) -> Result<u32> {
        let direct = match target {
            Target::Constant { buffer, offset } => (self.state)
                .constant(ConstantAddress { cbuf: buffer, offset })
                .map(|word| Target::Relative(word.cast_signed())),
            _ => Some(target),
        };
        let resolved =
            direct.and_then(|target| target.resolve::<E>(self.address)).ok_or_else(|| {
                Error::unsupported(
                    "the target is in a constant buffer whose contents are not known",
                )
            })?;
        instruction_at::<E>(resolved)
    }

    /// The transfer of a branch through a jump table.
    pub fn look_up<F: Flow>(self, branch: IndexedBranch) -> Result<Transfer<F>> {
        let Self { address, code, state, tables, run_start } = self;
        tables.look_up::<F>(code, state, address, branch, run_start).map(Transfer::Table)
    }
}

pub(super) struct Event<F: Flow> {
    pub address: u32,
    pub test: F::Test,
    pub transfer: Transfer<F>,
}

#[derive(Default)]
pub(super) struct Scan<F: Flow> {
    /// In the order of their addresses.
    pub events: Vec<Event<F>>,
    /// The addresses at which blocks start, in order.
    pub leaders: Vec<u32>,
    pub tables: JumpTables,
    /// Scratch: the target and the source of each jump.
    jumps: Vec<(u32, u32)>,
    /// The first address from which the code may fall through to the sweep's place.
    run_start: u32,
    /// The address at which the sweep stopped.
    pub end: u32,
}

impl<F: Flow> Scan<F> {
    pub fn run(&mut self, code: &Code<'_>, state: &mut Recorder<'_>) -> Result<()> {
        self.events.clear();
        self.tables.clear();
        self.leaders.clear();
        self.leaders.push(F::FIRST_INSTRUCTION);
        self.run_start = F::FIRST_INSTRUCTION;
        let (mut address, mut furthest) = (F::FIRST_INSTRUCTION, F::FIRST_INSTRUCTION);
        loop {
            address = skip_plain_groups::<F>(code.own_words, address);
            let Some(word) = F::fetch(code, state, address) else { break };
            let here = address;
            address = F::next_instruction(here);
            if F::runs_on(word) {
                continue;
            }
            let first_new = self.leaders.len();
            let continues = self.note(code, state, here, word);
            furthest = self.leaders[first_new..]
                .iter()
                .fold(furthest, |furthest, &leader| furthest.max(leader));
            if !continues {
                if furthest < address {
                    break;
                }
                self.run_start = address;
            }
            limits::check(self.events.len(), MAX_INSTRUCTIONS, "branches")
                .map_err(|error| error.at(here))?;
        }
        self.end = address;
        self.leaders.sort_unstable();
        self.leaders.dedup();
        if !self.tables.tables.is_empty() {
            self.refuse_bypassed_lookups();
        }
        Ok(())
    }

    /// Refuses each BRX that a jump can reach without every step of its lookup, since its target
    /// then need not be in the table.
    fn refuse_bypassed_lookups(&mut self) {
        self.jumps.clear();
        self.jumps.extend(self.tables.entries.iter().map(|entry| (entry.target, 0)));
        let jump = |event: &Event<F>| Some((event.transfer.target()?, event.address));
        self.jumps.extend(self.events.iter().filter_map(jump));
        self.jumps.sort_unstable();
        for Event { address, transfer, .. } in &mut self.events {
            let Transfer::Table(Lookup { steps: [bound, shift, load], .. }) = *transfer else {
                continue;
            };
            let steps_before =
                |at| [bound, shift, load, *address].partition_point(|&step| step < at);
            let is_bypassed = self.jumps[self.jumps.partition_point(|jump| jump.0 <= bound)..]
                .iter()
                .take_while(|jump| jump.0 <= *address)
                .any(|&(target, source)| steps_before(source) != steps_before(target));
            if is_bypassed {
                *transfer = Transfer::Invalid(not_found().at(*address));
            }
        }
    }

    /// Records the transfer at `address`, and says whether the next instruction may follow it.
    fn note(
        &mut self,
        code: &Code<'_>,
        state: &mut Recorder<'_>,
        address: u32,
        word: AnyWord,
    ) -> bool {
        let first_target = self.tables.entries.len();
        let site =
            Site { address, code, state, tables: &mut self.tables, run_start: self.run_start };
        let (test, transfer) = F::classify(site, word)
            .unwrap_or_else(|error| (F::Test::ALWAYS, Transfer::Invalid(error.at(address))));
        transfer.target().into_iter().for_each(|target| self.leaders.push(target));
        if matches!(transfer, Transfer::Table(_) | Transfer::Invalid(_)) {
            self.leaders
                .extend(self.tables.entries[first_target..].iter().map(|entry| entry.target));
        }
        let returns_here = matches!(transfer, Transfer::Call(_)) || test.outcome().is_none();
        if returns_here {
            self.leaders.push(F::next_instruction(address));
        }
        let continues =
            returns_here || matches!(transfer, Transfer::Mark(..)) || test.outcome() == Some(false);
        self.events.push(Event { address, test, transfer });
        continues
    }
}

/// If `address` starts a group, skips the whole groups from there on that have no transfer.
#[inline(always)]
fn skip_plain_groups<F: Flow>(units: &[[u8; UNIT_BYTES as usize]], address: u32) -> u32 {
    if address % F::GROUP_BYTES != F::FIRST_INSTRUCTION {
        return address;
    }
    let start = (address - F::FIRST_INSTRUCTION) / UNIT_BYTES;
    let rest = units.get(start as usize..).unwrap_or_default();
    let plain = rest.chunks_exact((F::GROUP_BYTES / UNIT_BYTES) as usize).take_while(|group| {
        // One branch for the group, where `all` would have one for each word.
        (0..F::GROUP_INSTRUCTIONS).fold(true, |is_plain, place| {
            let index = (F::FIRST_INSTRUCTION + place * F::WORD_BYTES) / UNIT_BYTES;
            is_plain & F::word_in(group, index as usize).is_some_and(F::runs_on)
        })
    });
    address + plain.count() as u32 * F::GROUP_BYTES
}

/// The instruction that a jump to `target` runs.
pub(super) fn instruction_at<E: Encoding>(target: u32) -> Result<u32> {
    if !target.is_multiple_of(E::WORD_BYTES) {
        return Err(Error::invalid(format!("the target {target:#x} is not on an instruction")));
    }
    Ok(E::instruction_at_or_after(target))
}
