//! One sweep over the code, for the instructions that transfer control and the places they lead to.
//!
//! The sweep passes dead code too, so nothing that it finds is an error until a block reaches it.

use super::jump_table::{JumpTables, Lookup, not_found};
use super::tokens::Kind;
use crate::environment::Recorder;
use crate::maxwell::decode::runs_on;
use crate::maxwell::modifiers::Condition;
use crate::maxwell::{Maxwell, Opcode, Predicate, Target, Words, decode, fields};
use crate::sass::encoding::Encoding;
use crate::support::limits::{self, MAX_INSTRUCTIONS};
use crate::{ConstantAddress, Error, Result};

/// What must hold for a transfer to happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Test {
    pub guard: Predicate,
    pub condition: Condition,
}

impl Test {
    /// Its outcome, if that is fixed.
    pub(super) fn outcome(self) -> Option<bool> {
        let fixed_guard =
            (self.guard.index == Predicate::TRUE.index).then_some(!self.guard.negated);
        match (fixed_guard, self.condition) {
            (Some(false), _) | (_, Condition::False) => Some(false),
            (Some(true), Condition::True) => Some(true),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) enum Transfer {
    Jump(u32),
    Table(Lookup),
    Call(u32),
    Push(Kind, u32),
    Pop(Kind),
    Invalid(Error),
}

impl Transfer {
    /// The address that the instruction itself names.
    fn target(&self) -> Option<u32> {
        match *self {
            Self::Jump(target) | Self::Call(target) | Self::Push(_, target) => Some(target),
            _ => None,
        }
    }
}

pub(super) struct Event {
    pub address: u32,
    pub test: Test,
    pub transfer: Transfer,
}

#[derive(Default)]
pub(super) struct Scan {
    /// In the order of their addresses.
    pub events: Vec<Event>,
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

impl Scan {
    pub fn run(&mut self, code: &Words<'_>, state: &mut Recorder<'_>) -> Result<()> {
        self.events.clear();
        self.tables.clear();
        self.leaders.clear();
        self.leaders.push(Maxwell::FIRST_INSTRUCTION);
        self.run_start = Maxwell::FIRST_INSTRUCTION;
        let (mut address, mut furthest) = (Maxwell::FIRST_INSTRUCTION, Maxwell::FIRST_INSTRUCTION);
        loop {
            address = skip_plain_groups(code.own_words, address);
            let Some(word) = code.word(state, address).map(u64::from_le_bytes) else { break };
            let here = address;
            address = Maxwell::next_instruction(here);
            if runs_on(word) {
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
        let jump = |event: &Event| Some((event.transfer.target()?, event.address));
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
        code: &Words<'_>,
        state: &mut Recorder<'_>,
        address: u32,
        word: u64,
    ) -> bool {
        let first_target = self.tables.entries.len();
        let always = Test { guard: Predicate::TRUE, condition: Condition::True };
        let (test, transfer) = (self.classify(code, state, address, word))
            .unwrap_or_else(|error| (always, Transfer::Invalid(error.at(address))));
        self.leaders.extend(transfer.target());
        self.leaders.extend(self.tables.entries[first_target..].iter().map(|entry| entry.target));
        let returns_here = matches!(transfer, Transfer::Call(_)) || test.outcome().is_none();
        if returns_here {
            self.leaders.push(Maxwell::next_instruction(address));
        }
        let continues =
            returns_here || matches!(transfer, Transfer::Push(..)) || test.outcome() == Some(false);
        self.events.push(Event { address, test, transfer });
        continues
    }

    fn classify(
        &mut self,
        code: &Words<'_>,
        state: &mut Recorder<'_>,
        address: u32,
        word: u64,
    ) -> Result<(Test, Transfer)> {
        let instruction = decode(word)
            .ok_or_else(|| Error::invalid(format!("unknown instruction {word:#018x}")))?;
        let mut resolve = |target: Target| resolve(state, address, target).and_then(instruction_at);
        let mut push = |kind: Kind, target: Target| {
            Ok::<_, Error>((Condition::True, Transfer::Push(kind, resolve(target)?)))
        };
        let pop = |kind: Kind, condition: Condition| (condition, Transfer::Pop(kind));
        let (condition, transfer) = match instruction.opcode() {
            Opcode::Ssy => push(Kind::Sync, fields::Ssy::read(instruction)?.target)?,
            Opcode::Pbk => push(Kind::Break, fields::Pbk::read(instruction)?.target)?,
            Opcode::Pcnt => push(Kind::Continue, fields::Pcnt::read(instruction)?.target)?,
            Opcode::Pret => push(Kind::Return, fields::Pret::read(instruction)?.target)?,
            Opcode::Plongjmp => push(Kind::LongJump, fields::Plongjmp::read(instruction)?.target)?,
            Opcode::Pexit => push(Kind::Exit, fields::Pexit::read(instruction)?.target)?,
            Opcode::Sync => pop(Kind::Sync, fields::Sync::read(instruction)?.condition),
            Opcode::Brk => pop(Kind::Break, fields::Brk::read(instruction)?.condition),
            Opcode::Cont => pop(Kind::Continue, fields::Cont::read(instruction)?.condition),
            Opcode::Ret => pop(Kind::Return, fields::Ret::read(instruction)?.condition),
            Opcode::Longjmp => pop(Kind::LongJump, fields::Longjmp::read(instruction)?.condition),
            Opcode::Exit => pop(Kind::Exit, fields::Exit::read(instruction)?.condition),
            Opcode::Cal => {
                (Condition::True, Transfer::Call(resolve(fields::Cal::read(instruction)?.target)?))
            }
            Opcode::Bra => {
                let fields::Bra { target, condition } = fields::Bra::read(instruction)?;
                let target = resolve(target)?;
                // The branch to itself that closes a program is reached after a KIL, or in theory
                // after EXITs under opposite guards. As a loop, it could hang the host.
                let is_last =
                    target == address && condition == Condition::True && instruction.always_runs();
                if is_last {
                    pop(Kind::Exit, condition)
                } else {
                    (condition, Transfer::Jump(target))
                }
            }
            Opcode::Brx => {
                let branch = fields::Brx::read(instruction)?;
                let guard = instruction.guard();
                let lookup =
                    self.tables.look_up(code, state, address, branch, guard, self.run_start)?;
                (branch.condition, Transfer::Table(lookup))
            }
            _ => return Err(Error::unsupported("this transfer of control is not supported")),
        };
        Ok((Test { guard: instruction.guard(), condition }, transfer))
    }
}

/// If `address` starts a group, skips the whole groups from there on that have no transfer.
#[inline(always)]
fn skip_plain_groups(words: &[[u8; 8]], address: u32) -> u32 {
    if address % Maxwell::GROUP_BYTES != Maxwell::FIRST_INSTRUCTION {
        return address;
    }
    let rest = words.get((address / Maxwell::WORD_BYTES) as usize - 1..).unwrap_or_default();
    let groups: &[[[u8; 8]; (Maxwell::GROUP_BYTES / Maxwell::WORD_BYTES) as usize]] =
        rest.as_chunks().0;
    let plain = groups
        .iter()
        .take_while(|group| group[1..].iter().all(|&word| runs_on(u64::from_le_bytes(word))));
    address + plain.count() as u32 * Maxwell::GROUP_BYTES
}

fn resolve(state: &mut Recorder<'_>, address: u32, target: Target) -> Result<u32> {
    let direct = match target {
        Target::Constant { buffer, offset } => state
            .constant(ConstantAddress { cbuf: buffer, offset })
            .map(|word| Target::Relative(word.cast_signed())),
        _ => Some(target),
    };
    let resolved = direct.and_then(|target| target.resolve::<Maxwell>(address));
    resolved.ok_or_else(|| {
        Error::unsupported("the target is in a constant buffer whose contents are not known")
    })
}

/// The instruction that a jump to `target` runs.
pub(super) fn instruction_at(target: u32) -> Result<u32> {
    if !target.is_multiple_of(Maxwell::WORD_BYTES) {
        return Err(Error::invalid(format!("the target {target:#x} is not on an instruction")));
    }
    Ok(Maxwell::instruction_at_or_after(target))
}
