//! BRX's targets: a table in a constant buffer, found from the code that indexes it.
//!
//! Compilers bound the index, scale it and load the entry: IMNMX or LOP, then SHL, LDC and BRX.

use std::collections::HashMap;
use std::ops::Range;

use super::scan::instruction_at;
use super::{Code, Flow};
use crate::environment::Recorder;
use crate::sass::operand::{Predicate, Register, Target};
use crate::sass::walk::Instruction;
use crate::support::limits::{self, MAX_CASES, MAX_TABLE_ENTRIES};
use crate::{ConstantAddress, Error, ErrorKind, Result};

/// How far before one step of the sequence the previous may be, in words.
const REACH: u32 = 256;
const ENTRY_BYTES: u32 = 4;

/// A BRX: it goes to `origin` plus what `entry` holds.
#[derive(Clone, Copy)]
pub(crate) struct IndexedBranch {
    pub guard: Predicate,
    pub entry: Register,
    pub origin: Target,
}

/// An instruction's part in the lookup of a table.
pub(crate) enum TableStep {
    /// Gives at most this.
    Bound(u32),
    /// Multiplies a register by a number.
    Scale(Register, u32),
    /// Loads the word of a constant buffer at a register plus an offset.
    Load { buffer: u8, base: Register, offset: u32 },
}

/// A word of a table, and the instruction that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub word: u32,
    pub target: u32,
}

pub(super) struct JumpTable {
    /// Its part of [`JumpTables::entries`].
    pub entries: Range<usize>,
    /// Whether more than one BRX goes by it.
    pub is_shared: bool,
}

/// How a BRX gets its target.
#[derive(Clone, Copy)]
pub(crate) struct Lookup {
    /// Its place in [`JumpTables::tables`].
    pub table: u32,
    /// The addresses of the bound, the SHL and the LDC.
    pub steps: [u32; 3],
    /// The register that holds the entry's offset at the LDC.
    pub offset: Register,
    /// The register that holds the entry at the BRX.
    pub entry: Register,
}

/// Where a table lies, and the address that its entries count from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Location {
    buffer: u8,
    offset: u32,
    last_index: u32,
    origin: u32,
}

/// A program's tables, each read once.
#[derive(Default)]
pub(super) struct JumpTables {
    pub tables: Vec<JumpTable>,
    pub entries: Vec<Entry>,
    known: HashMap<Location, u32>,
}

pub(super) fn not_found() -> Error {
    Error::unsupported(
        "the jump table cannot be found: expected the same IMNMX or LOP, SHL and LDC on every path",
    )
}

impl JumpTables {
    pub fn clear(&mut self) {
        self.tables.clear();
        self.entries.clear();
        self.known.clear();
    }

    /// Finds the table of the BRX at `address`, and reads it if it is new.
    ///
    /// No code before `run_start` falls through to the BRX, so a load there may be another table's.
    pub fn look_up<F: Flow>(
        &mut self,
        code: &Code<'_>,
        state: &mut Recorder<'_>,
        address: u32,
        branch: IndexedBranch,
        run_start: u32,
    ) -> Result<Lookup> {
        let (steps, offset, location) = find::<F>(code, state, address, branch)
            .filter(|&([.., load], ..)| load >= run_start)
            .ok_or_else(not_found)?;
        let table = match self.known.get(&location) {
            Some(&table) => {
                self.tables[table as usize].is_shared = true;
                table
            }
            None => self.read::<F>(state, location)?,
        };
        Ok(Lookup { table, steps, offset, entry: branch.entry })
    }

    fn read<F: Flow>(&mut self, state: &mut Recorder<'_>, location: Location) -> Result<u32> {
        let (first, count) = (self.entries.len(), (location.last_index as usize).saturating_add(1));
        limits::check(count, MAX_TABLE_ENTRIES, "entries in one jump table")?;
        limits::check(first + count, MAX_CASES, "entries in all its jump tables")?;
        for index in 0..=location.last_index {
            let (cbuf, offset) =
                (location.buffer, location.offset.wrapping_add(index * ENTRY_BYTES));
            let offset = u16::try_from(offset).map_err(|_| {
                Error::invalid("the jump table does not fit in its constant buffer")
            })?;
            let word = state.constant(ConstantAddress { cbuf, offset }).ok_or_else(|| {
                let message =
                    format!("the jump table's entry at c[{cbuf:#x}][{offset:#x}] is not known");
                Error::new(ErrorKind::Environment, message)
            })?;
            let target = instruction_at::<F>(location.origin.wrapping_add(word))?;
            self.entries.push(Entry { word, target });
        }
        let table = self.tables.len() as u32;
        self.tables.push(JumpTable { entries: first..self.entries.len(), is_shared: false });
        self.known.insert(location, table);
        Ok(table)
    }
}

/// The addresses of the steps that give the branch its entry, the register that the load indexes
/// with, and the table.
fn find<F: Flow>(
    code: &Code<'_>,
    state: &mut Recorder<'_>,
    address: u32,
    IndexedBranch { guard, entry, origin }: IndexedBranch,
) -> Option<([u32; 3], Register, Location)> {
    // The nearest instruction before an address that writes a register, if it runs whenever the BRX does.
    let mut step = |before: u32, register: Register| {
        let earlier = (1..=REACH).map_while(|words| before.checked_sub(words * F::WORD_BYTES));
        let (at, writer) = earlier.filter(|&at| !F::is_scheduling_word(at)).find_map(|at| {
            let instruction = F::decode(F::fetch(code, state, at)?)?;
            let mut writes = false;
            instruction.written_registers(|first, _| writes |= first == register);
            writes.then_some((at, instruction))
        })?;
        let always_runs = [Predicate::TRUE, guard].contains(&writer.guard());
        Some((at, F::table_step(writer).filter(|_| always_runs)?))
    };
    let (load, TableStep::Load { buffer, base, offset }) = step(address, entry)? else {
        return None;
    };
    let (shift, TableStep::Scale(index, ENTRY_BYTES)) = step(load, base)? else { return None };
    let (bound, TableStep::Bound(last_index)) = step(shift, index)? else { return None };
    let origin = origin.resolve::<F>(address)?;
    Some(([bound, shift, load], base, Location { buffer, offset, last_index, origin }))
}
