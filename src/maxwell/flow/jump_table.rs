//! BRX's targets: a table in a constant buffer, found from the code that indexes it.
//!
//! Compilers bound the index, scale it and load the entry: IMNMX or LOP, then SHL, LDC and BRX.

use std::ops::Range;

use super::scan::instruction_at;
use crate::environment::Recorder;
use crate::maxwell::layout::{WORD_BYTES, is_scheduling_word};
use crate::maxwell::modifiers::{ConstantIndexing, DataSize, Logic};
use crate::maxwell::{Decoded, Opcode, Predicate, Register, Source, decode, fields};
use crate::{ConstantAddress, Error, ErrorKind, Result};

/// How far before one step of the sequence the previous may be, in words.
const REACH: u32 = 256;
const ENTRY_BYTES: u32 = 4;

/// The LDC that reads a table, and the register that holds the entry's offset there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TableLoad {
    pub address: u32,
    pub offset: Register,
}

/// A word of a table, and the instruction that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub word: u32,
    pub target: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct JumpTable {
    pub(super) load: TableLoad,
    /// The register that holds the loaded entry at the BRX.
    pub entry: Register,
    /// Its entries, among the scan's.
    pub targets: Range<usize>,
}

/// Reads the table of the BRX at `address`, and adds its entries to `targets`.
///
/// No code before `run_start` falls through to the BRX, so a load there may be another table's.
pub(super) fn read(
    code: &mut Recorder<'_>,
    address: u32,
    branch: fields::Brx,
    run_start: u32,
    targets: &mut Vec<Entry>,
) -> Result<JumpTable> {
    let unknown =
        || Error::unsupported("the jump table cannot be found: expected IMNMX or LOP, SHL and LDC");
    let origin: u32 = branch.target.resolve(address).ok_or_else(unknown)?;
    let (load, ldc, entries) = find(code, address, branch.base)
        .filter(|&(load, ..)| load >= run_start)
        .ok_or_else(unknown)?;
    let first: usize = targets.len();
    for index in 0..entries {
        let offset: u16 =
            u16::try_from(ldc.offset.cast_unsigned().wrapping_add(index * ENTRY_BYTES))
                .map_err(|_| unknown())?;
        let entry: u32 =
            code.constant(ConstantAddress { cbuf: ldc.buffer as u8, offset }).ok_or_else(|| {
                let place: String = format!("c[{:#x}][{offset:#x}]", ldc.buffer);
                Error::new(
                    ErrorKind::Environment,
                    format!("the jump table's entry at {place} is not known"),
                )
            })?;
        targets.push(Entry { word: entry, target: instruction_at(origin.wrapping_add(entry))? });
    }
    Ok(JumpTable {
        load: TableLoad { address: load, offset: ldc.base },
        entry: branch.base,
        targets: first..targets.len(),
    })
}

/// The LDC that gives `entry`, with its address, and the number of entries that it can load.
fn find(code: &mut Recorder<'_>, address: u32, entry: Register) -> Option<(u32, fields::Ldc, u32)> {
    let (load, instruction) =
        writer(code, address, entry).filter(|(_, found)| found.opcode() == Opcode::Ldc)?;
    let ldc: fields::Ldc = fields::Ldc::read(instruction).ok()?;
    let (shift, instruction) =
        writer(code, load, ldc.base).filter(|(_, found)| found.opcode() == Opcode::Shl)?;
    let shl: fields::Shl = fields::Shl::read(instruction).ok()?;
    let largest: u16 = largest_result(writer(code, shift, shl.a)?.1)?.try_into().ok()?;
    let is_plain: bool = ldc.size == DataSize::B32 && ldc.indexing == ConstantIndexing::None;
    (is_plain && shl.b == Source::Immediate(ENTRY_BYTES.ilog2())).then_some((
        load,
        ldc,
        u32::from(largest) + 1,
    ))
}

fn largest_result(instruction: Decoded) -> Option<u32> {
    let bound: Option<Source> = match instruction.opcode() {
        Opcode::Imnmx => fields::Imnmx::read(instruction)
            .ok()
            .filter(|min| min.predicate == Predicate::TRUE)
            .map(|min| min.b),
        Opcode::Lop => fields::Lop::read(instruction)
            .ok()
            .filter(|lop| lop.logic == Logic::And && !lop.invert_b)
            .map(|lop| lop.b),
        _ => None,
    };
    let Source::Immediate(largest) = bound? else { return None };
    Some(largest)
}

/// The nearest instruction before `address` whose result is `register`.
fn writer(code: &mut Recorder<'_>, address: u32, register: Register) -> Option<(u32, Decoded)> {
    let earlier = (1..=REACH).map_while(|words: u32| address.checked_sub(words * WORD_BYTES));
    earlier.filter(|&at: &u32| !is_scheduling_word(at)).find_map(|at: u32| {
        let instruction: Decoded = decode(code.code_word(at)?)?;
        let mut writes: bool = false;
        instruction.written_registers(|first: Register, _| writes |= first == register);
        writes.then_some((at, instruction))
    })
}
