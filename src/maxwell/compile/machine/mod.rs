//! The machine IR, and everything between it and the words of a program.
//!
//! Selection writes [`Code`] with the structs of [`encode`]. [`Finisher::finish`] does the rest.

mod allocate;
mod build;
mod code;
mod demote;
mod encoder;
#[rustfmt::skip]
mod generated;
mod guards;
mod instruction;
mod layout;
mod lifetimes;
mod occupancy;
mod prune;
mod schedule;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use self::code::Code;
pub(crate) use self::encoder::{Encode, signed, unsigned};
pub(crate) use self::generated::encode;
pub(crate) use self::occupancy::most_in_workgroup;
pub(crate) use self::value::{Block, Edge, Source, Truth, Word};
use crate::maxwell::timing;
use crate::sass::operand::TRUE_PREDICATE;
use crate::support::limits;
use crate::{Error, Result};

/// How many predicates can hold a value.
const PREDICATES: u8 = TRUE_PREDICATE;
/// What the hardware gives a thread.
const MOST_LOCAL_BYTES: u32 = 512 << 10;

/// What a program may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// The most registers. Outputs that have fixed ones may go past it.
    pub(crate) registers: u8,
    /// The local memory that the program has for itself. Spills go after it.
    pub(crate) local_bytes: u32,
}

impl Budget {
    /// Room for any instruction's operands, wherever its vectors fall.
    pub(crate) const LEAST_REGISTERS: u8 = 16;
}

/// What a program does use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Usage {
    /// One more than the number of its last register.
    pub(crate) registers: u8,
    /// Its own local memory, and that of its spills.
    pub(crate) local_bytes: u32,
}

/// The working memory of the passes. It is reused from one program to the next.
#[derive(Default)]
pub(crate) struct Finisher {
    pruner: prune::Pruner,
    lifetimes: lifetimes::Lifetimes,
    guarder: guards::Guarder,
    scheduler: schedule::Scheduler,
    demoter: demote::Demoter,
    allocator: allocate::Allocator,
    layout: layout::Layout,
    timing: timing::Scheduler,
}

impl Finisher {
    /// Appends the program to `words`, with its scheduling words. It uses `code` up.
    pub(crate) fn finish(
        &mut self,
        code: &mut Code,
        budget: Budget,
        words: &mut Vec<u64>,
    ) -> Result<Usage> {
        code.check()?;
        if budget.registers < Budget::LEAST_REGISTERS {
            let least = Budget::LEAST_REGISTERS;
            return Err(Error::invalid(format!(
                "a program must be allowed {least} registers or more"
            )));
        }
        check_local_memory(budget.local_bytes)?;
        self.pruner.run(code);
        limits::check(code.instructions.len(), limits::MAX_INSTRUCTIONS, "instructions")?;
        self.lifetimes.compute(code);
        if self.guarder.run(code, &self.lifetimes) {
            self.pruner.run(code);
            self.lifetimes.compute(code);
        }
        let mut pressure = self.scheduler.run(code, &self.lifetimes, budget.registers);
        self.lifetimes.compute(code);
        if pressure.truths > PREDICATES.into() {
            self.demoter.run(code, &self.lifetimes);
            self.lifetimes.compute(code);
            pressure.words = pressure.words.max(self.lifetimes.most_at_entry(code));
        }
        let usage =
            self.allocator.run(code, &self.lifetimes, pressure.words, budget, &mut self.layout);
        check_local_memory(usage.local_bytes)?;
        let start = words.len();
        self.layout.write(words)?;
        self.timing.schedule(&mut words[start..]);
        Ok(usage)
    }
}

fn check_local_memory(bytes: u32) -> Result<()> {
    limits::check(bytes as usize, MOST_LOCAL_BYTES as usize, "bytes of local memory")
}
