//! Runs one subgroup through structured control flow, under a mask of its lanes.

use super::{Interpreter, STEP_LIMIT, Thread, fault};
use crate::ir::{Effect, Instruction, Program, Value};
use crate::{Error, ErrorKind, Result};

/// A bit for each lane.
type Mask = u128;

/// Why a subgroup stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Barrier(Value),
    Finished,
}

/// Threads in lockstep, and how far they have come.
pub(super) struct Subgroup<'a> {
    pub threads: &'a mut [Thread],
    next: Value,
    active: Mask,
    frames: Vec<Frame>,
    steps: u64,
}

/// A construct or a call that is under way.
struct Frame {
    /// Its opener, or the `call`.
    opener: Value,
    /// The lanes that have yet to take an arm.
    undecided: Mask,
    /// The lanes that wait at its end.
    arrived: Mask,
}

impl<'a> Subgroup<'a> {
    pub fn new(program: &Program, threads: &'a mut [Thread]) -> Self {
        let entry = program.entry_marker();
        let active = Mask::MAX >> (Mask::BITS as usize - threads.len());
        Self { threads, next: entry.next(), active, frames: Vec::new(), steps: 0 }
    }

    /// The active lanes.
    pub fn lanes(&self) -> impl Iterator<Item = usize> + use<> {
        let mut rest = self.active;
        std::iter::from_fn(move || {
            let lane = rest.trailing_zeros() as usize;
            rest &= rest.checked_sub(1)?;
            Some(lane)
        })
    }

    pub fn is_active(&self, lane: usize) -> bool {
        lane < self.threads.len() && self.active >> lane & 1 != 0
    }

    /// The active lanes that pass `test`.
    pub fn filter(&self, test: impl Fn(&Thread) -> bool) -> Mask {
        self.lanes().filter(|&lane| test(&self.threads[lane])).map(|lane| 1 << lane).sum()
    }

    fn innermost(&mut self) -> Result<&mut Frame> {
        self.frames.last_mut().ok_or_else(|| fault("no construct is open"))
    }
}

impl Interpreter<'_> {
    /// Runs the subgroup up to its next barrier, or to its end.
    pub(super) fn resume(&mut self, subgroup: &mut Subgroup<'_>) -> Result<Stop> {
        let program = self.program;
        while subgroup.active != 0 || !subgroup.frames.is_empty() {
            let value = subgroup.next;
            let node = &program[value];
            subgroup.next = value.next();
            subgroup.steps += 1;
            self.steps += 1;
            if subgroup.steps > STEP_LIMIT {
                return Err(Error::new(ErrorKind::Limit, "the program does not end"));
            }
            match node.instruction {
                Instruction::Else | Instruction::Case => self.next_arm(subgroup, value)?,
                Instruction::End => self.end(subgroup, value)?,
                Instruction::If | Instruction::Switch | Instruction::Loop
                    if subgroup.active == 0 =>
                {
                    subgroup.next = node.link().next();
                }
                _ if subgroup.active == 0 => {}
                Instruction::Barrier | Instruction::BarrierReduce => {
                    return Ok(Stop::Barrier(value));
                }
                Instruction::Call => self.call(subgroup, value),
                other if other.effect() == Effect::Structure => self.structure(subgroup, value)?,
                other if other.effect() == Effect::Operand => {}
                _ => self.execute(subgroup, value).map_err(|error| node.blame(error))?,
            }
        }
        Ok(Stop::Finished)
    }

    fn structure(&self, subgroup: &mut Subgroup<'_>, value: Value) -> Result<()> {
        let node = &self.program[value];
        let entering = match node.instruction {
            Instruction::If => subgroup.filter(|thread| self.read(thread, node.inline[0]) != 0),
            Instruction::Switch => 0,
            Instruction::Loop => {
                self.assign_phis(subgroup, value, 0);
                subgroup.active
            }
            Instruction::Break => return self.leave(subgroup, node.link(), value),
            Instruction::Return => {
                self.return_from(subgroup, value);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let undecided = subgroup.active & !entering;
        subgroup.frames.push(Frame { opener: value, undecided, arrived: 0 });
        subgroup.active = entering;
        Ok(())
    }

    fn next_arm(&self, subgroup: &mut Subgroup<'_>, marker: Value) -> Result<()> {
        let opener = self.program[marker].link();
        self.leave(subgroup, opener, marker)?;
        subgroup.active = subgroup.innermost()?.undecided;
        let labels = self.program.operands(marker);
        subgroup.active = subgroup.filter(|thread| {
            let selector = self.read(thread, self.program[opener].inline[0]);
            labels.is_empty() || labels.iter().any(|&label| self.read(thread, label) == selector)
        });
        subgroup.innermost()?.undecided &= !subgroup.active;
        Ok(())
    }

    fn end(&self, subgroup: &mut Subgroup<'_>, end: Value) -> Result<()> {
        let opener = self.program[end].link();
        if self.program[opener].instruction == Instruction::Loop && subgroup.active != 0 {
            self.assign_phis(subgroup, opener, 1);
            subgroup.next = opener.next();
            return Ok(());
        }
        self.leave(subgroup, opener, end)?;
        subgroup.active = subgroup.innermost()?.undecided;
        self.leave(subgroup, opener, opener)?;
        subgroup.active = subgroup.innermost()?.arrived;
        subgroup.frames.pop();
        Ok(())
    }

    /// Sends the active lanes along the edge from `marker` to the end of the construct at `opener`.
    fn leave(&self, subgroup: &mut Subgroup<'_>, opener: Value, marker: Value) -> Result<()> {
        self.assign_phis(subgroup, self.program[opener].link(), self.edges.operand_from(marker));
        let frame = subgroup.frames.iter_mut().rfind(|frame| frame.opener == opener);
        frame.ok_or_else(|| fault("a construct is left twice"))?.arrived |= subgroup.active;
        subgroup.active = 0;
        Ok(())
    }

    fn assign_phis(&self, subgroup: &mut Subgroup<'_>, marker: Value, edge: usize) {
        if subgroup.active != 0 {
            let pair = |phi: Value| (phi, self.program.operands(phi)[edge]);
            self.assign(subgroup, &self.program.phis(marker).map(pair).collect::<Vec<_>>());
        }
    }

    /// Copies each pair's second value to its first, all at once.
    fn assign(&self, subgroup: &mut Subgroup<'_>, pairs: &[(Value, Value)]) {
        let mut incoming: Vec<u64> = Vec::new();
        for lane in subgroup.lanes() {
            let thread = &mut subgroup.threads[lane];
            incoming.extend(pairs.iter().map(|&(_, source)| self.read(thread, source)));
            for (&(target, _), bits) in pairs.iter().zip(incoming.drain(..)) {
                thread.values[target.index()] = bits;
            }
        }
    }

    fn call(&self, subgroup: &mut Subgroup<'_>, call: Value) {
        let callee = self.program[call].link();
        let arguments = self.program.operands(call).iter().copied();
        self.assign(subgroup, &self.program.parameters(callee).zip(arguments).collect::<Vec<_>>());
        subgroup.frames.push(Frame { opener: call, undecided: 0, arrived: 0 });
        subgroup.next = callee.next();
    }

    fn return_from(&self, subgroup: &mut Subgroup<'_>, value: Value) {
        let is_call =
            |frame: &mut Frame| self.program[frame.opener].instruction == Instruction::Call;
        let Some(Frame { opener: call, .. }) = subgroup.frames.pop_if(is_call) else {
            subgroup.active = 0;
            return;
        };
        for lane in subgroup.lanes() {
            let thread = &mut subgroup.threads[lane];
            let results =
                self.program.operands(value).iter().map(|&result| self.read(thread, result));
            thread.tuples.insert(call, results.collect());
        }
        subgroup.next = call.next();
    }
}
