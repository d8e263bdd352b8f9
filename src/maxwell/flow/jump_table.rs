//! BRX's targets: a table in a constant buffer, found from the code that indexes it.
//!
//! Compilers bound the index, scale it and load the entry: IMNMX or LOP, then SHL, LDC and BRX.

use std::collections::HashMap;
use std::ops::Range;

use super::scan::instruction_at;
use crate::environment::Recorder;
use crate::maxwell::modifiers::{ConstantIndexing, DataSize, Logic};
use crate::maxwell::{
    Decoded, Maxwell, Opcode, Predicate, Register, Source, Words, decode, fields,
};
use crate::sass::encoding::Encoding;
use crate::support::limits::{self, MAX_CASES, MAX_TABLE_ENTRIES};
use crate::{ConstantAddress, Error, ErrorKind, Result};

/// How far before one step of the sequence the previous may be, in words.
const REACH: u32 = 256;
const ENTRY_BYTES: u32 = 4;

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
pub(super) struct Lookup {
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
    pub fn look_up(
        &mut self,
        code: &Words<'_>,
        state: &mut Recorder<'_>,
        address: u32,
        branch: fields::Brx,
        guard: Predicate,
        run_start: u32,
    ) -> Result<Lookup> {
        let origin = branch.target.resolve::<Maxwell>(address).ok_or_else(not_found)?;
        let (steps, ldc, last_index) = find(code, state, address, branch.base, guard)
            .filter(|&([.., load], ..)| load >= run_start)
            .ok_or_else(not_found)?;
        let (buffer, offset) = (ldc.buffer as u8, ldc.offset.cast_unsigned());
        let location = Location { buffer, offset, last_index, origin };
        let table = match self.known.get(&location) {
            Some(&table) => {
                self.tables[table as usize].is_shared = true;
                table
            }
            None => self.read(state, location)?,
        };
        Ok(Lookup { table, steps, offset: ldc.base, entry: branch.base })
    }

    fn read(&mut self, state: &mut Recorder<'_>, location: Location) -> Result<u32> {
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
            let target = instruction_at(location.origin.wrapping_add(word))?;
            self.entries.push(Entry { word, target });
        }
        let table = self.tables.len() as u32;
        self.tables.push(JumpTable { entries: first..self.entries.len(), is_shared: false });
        self.known.insert(location, table);
        Ok(table)
    }
}

/// The addresses of the steps that give `entry`, the LDC among them, and the last index it can load.
fn find(
    code: &Words<'_>,
    state: &mut Recorder<'_>,
    address: u32,
    entry: Register,
    guard: Predicate,
) -> Option<([u32; 3], fields::Ldc, u32)> {
    // The nearest instruction before an address that writes a register, if it runs whenever the BRX does.
    let mut step = |before: u32, register: Register| {
        let earlier =
            (1..=REACH).map_while(|words| before.checked_sub(words * Maxwell::WORD_BYTES));
        let writer = earlier.filter(|&at| !Maxwell::is_scheduling_word(at)).find_map(|at| {
            let instruction = decode(u64::from_le_bytes(code.word(state, at)?))?;
            let mut writes = false;
            instruction.written_registers(|first, _| writes |= first == register);
            writes.then_some((at, instruction))
        });
        writer.filter(|(_, found)| [Predicate::TRUE, guard].contains(&found.guard()))
    };
    let (load, ldc) = step(address, entry).filter(|(_, found)| found.opcode() == Opcode::Ldc)?;
    let ldc = fields::Ldc::read(ldc).ok()?;
    let (shift, shl) = step(load, ldc.base).filter(|(_, found)| found.opcode() == Opcode::Shl)?;
    let shl = fields::Shl::read(shl).ok()?;
    let (bound, bounding) = step(shift, shl.a)?;
    let is_plain = ldc.size == DataSize::B32
        && ldc.indexing == ConstantIndexing::None
        && shl.b == Source::Immediate(ENTRY_BYTES.ilog2());
    is_plain.then_some(([bound, shift, load], ldc, largest_result(bounding)?))
}

fn largest_result(instruction: Decoded) -> Option<u32> {
    let bound = match instruction.opcode() {
        Opcode::Imnmx => {
            let min = fields::Imnmx::read(instruction).ok()?;
            (min.predicate == Predicate::TRUE).then_some(min.b)
        }
        Opcode::Lop => {
            let lop = fields::Lop::read(instruction).ok()?;
            (lop.logic == Logic::And && !lop.invert_b).then_some(lop.b)
        }
        _ => None,
    };
    let Source::Immediate(largest) = bound? else { return None };
    Some(largest)
}
