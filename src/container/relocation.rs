//! Makes room inside a BNSH or BFSHA file.
//!
//! Such a file ends in a relocation table, which lists every pointer for the game's loader. So
//! pointers can be mended without knowing the structures that hold them.

use std::ops::Range;

use super::bytes::{Region, damaged};
use super::resource_file::{FILE_SIZE, FIRST_BLOCK, NAME_CHARACTERS, ResourceFile};
use super::write::{POOL_ALIGNMENT, insert_zeros, pad, put, put_size, put_words};
use crate::{Error, Result};

// The file header.
const ALIGNMENT_LOG2: usize = 0x0E;
const MAX_ALIGNMENT_LOG2: u8 = 16;
const TABLE: usize = 0x18;

// A block. Both fields count from its start.
const BLOCK_MAGICS: [&[u8]; 2] = [b"grsc", b"_STR"];
const NEXT_BLOCK: usize = 0x04;
const BLOCK_SIZE: usize = 0x08;

// The table, which has its sections and then the runs of all of them.
const TABLE_MAGIC: &[u8] = b"_RLT";
const OWN_OFFSET: usize = 0x04;
const SECTION_COUNT: usize = 0x08;
const TABLE_HEADER_SIZE: usize = 0x10;
const SECTION_SIZE: usize = 0x18;
/// Four words: its offset, its size, its first run, and the number of its runs.
const SECTION_FIELDS: usize = 0x08;
const RUN_SIZE: usize = 8;
const POINTER_SIZE: usize = 8;

/// `records` times over from `start`: some pointers, then some words that are none.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    records: u16,
    pointers: u8,
    others: u8,
}

impl Run {
    fn positions(self) -> impl DoubleEndedIterator<Item = usize> {
        let stride = usize::from(self.pointers) + usize::from(self.others);
        (0..usize::from(self.records)).flat_map(move |record| {
            let words = (0..usize::from(self.pointers)).map(move |word| record * stride + word);
            words.map(move |word| self.start.saturating_add(word * POINTER_SIZE))
        })
    }
}

/// A part of the file, with the pointers that lead into it.
struct Section {
    range: Range<usize>,
    runs: Vec<Run>,
}

/// A file that is being changed.
pub(super) struct Editor {
    pub(super) bytes: Vec<u8>,
    /// Where the relocation table is. Until `finish`, its contents are in `sections`.
    table: Option<Range<usize>>,
    sections: Vec<Section>,
}

#[cold]
fn immovable(what: &str) -> Error {
    Error::unsupported(format!("the file has no room for the program, and {what} cannot move"))
}

impl Editor {
    pub(super) fn new(file: ResourceFile<'_>) -> Result<Self> {
        let mut editor = Self { bytes: file.0.bytes.to_vec(), table: None, sections: Vec::new() };
        let offset = file.0.size(TABLE)?;
        if offset == 0 {
            return Ok(editor);
        }
        let table = file.0.rest(offset, "the relocation table")?;
        if !table.bytes.starts_with(TABLE_MAGIC) {
            return Err(damaged("the relocation table does not start with `_RLT`"));
        }
        let count = table.size(SECTION_COUNT)?;
        let headers = table.table(TABLE_HEADER_SIZE, count, SECTION_SIZE, "its sections")?;
        let first_run = TABLE_HEADER_SIZE + count * SECTION_SIZE;
        let (mut end, mut budget) = (first_run, file.0.bytes.len());
        for header in headers {
            let field = |index: usize| header.size(SECTION_FIELDS + index * 4);
            let start = field(2)?.saturating_mul(RUN_SIZE).saturating_add(first_run);
            let mut runs = Vec::new();
            for run in table.table(start, field(3)?, RUN_SIZE, "its entries")? {
                let [pointers, others] = run.array(6)?;
                let run = Run { start: run.size(0)?, records: run.u16(4)?, pointers, others };
                let cost = usize::from(run.records.max(1)) * usize::from(pointers.max(1));
                let too_many = || damaged("the relocation table lists more pointers than fit");
                budget = budget.checked_sub(cost).ok_or_else(too_many)?;
                runs.push(run);
            }
            end = end.max(start + runs.len() * RUN_SIZE);
            let range = field(0)?..field(0)?.saturating_add(field(1)?);
            editor.sections.push(Section { range, runs });
        }
        editor.table = Some(offset..offset + end);
        Ok(editor)
    }

    pub(super) fn file(&self) -> ResourceFile<'_> {
        ResourceFile(Region::new(&self.bytes, "the file"))
    }

    pub(super) fn pointer(&self, position: usize) -> Result<usize> {
        self.file().0.wide_size(position)
    }

    pub(super) fn set_pointer(&mut self, position: usize, target: usize) {
        put(&mut self.bytes, position, &(target as u64).to_le_bytes());
    }

    /// Whether anything can move. In a file with no table, room can only be made at the end.
    pub(super) fn has_table(&self) -> bool {
        self.table.is_some()
    }

    /// The end of the section that holds `offset`, or of a file that has none.
    pub(super) fn section_end(&self, offset: usize) -> usize {
        let section = self.sections.iter().find(|section| section.range.contains(&offset));
        let table = self.table.as_ref().map(|table| table.start).filter(|&start| start > offset);
        let ends = section.map(|section| section.range.end).into_iter().chain(table);
        ends.fold(self.bytes.len(), usize::min)
    }

    /// Inserts at least `size` zeros at `at`, which join the section that holds `owner`. `unlisted`
    /// are the places of pointers that the table may lack. Returns where the zeros end.
    pub(super) fn insert(
        &mut self,
        at: usize,
        size: usize,
        owner: usize,
        unlisted: &[usize],
    ) -> Result<usize> {
        let old = self.bytes.clone();
        let old = Region::new(&old, "the file");
        old.rest(at, "the place for the program")?;
        // What follows keeps its alignment, the memory pool's above all.
        let [alignment] = old.array(ALIGNMENT_LOG2)?;
        let alignment = POOL_ALIGNMENT.max(1 << alignment.min(MAX_ALIGNMENT_LOG2));
        let size = size.next_multiple_of(alignment);
        let moved = |offset: usize| if offset >= at { offset.saturating_add(size) } else { offset };
        insert_zeros(&mut self.bytes, at, size);

        let runs = self.sections.iter().flat_map(|section| &section.runs);
        let listed: Vec<usize> = runs.flat_map(|run| run.positions()).collect();
        for &position in listed.iter().chain(unlisted) {
            let target = old.wide_size(position)?;
            if (at..=old.bytes.len()).contains(&target) {
                self.set_pointer(moved(position), target + size);
            }
        }
        for Section { range, runs } in &mut self.sections {
            *range = match range.contains(&owner) {
                true => range.start..range.end.max(at).saturating_add(size),
                false if range.start < at && range.end == at => range.clone(),
                false => moved(range.start)..moved(range.end),
            };
            for run in runs {
                if run.start < at && run.positions().next_back().is_some_and(|last| last >= at) {
                    return Err(immovable("one of its tables"));
                }
                run.start = moved(run.start);
            }
        }
        if let Some(table) = &mut self.table {
            *table = moved(table.start)..moved(table.start) + table.len();
        }
        put_size(&mut self.bytes, NAME_CHARACTERS, moved(old.size(NAME_CHARACTERS)?));
        put_size(&mut self.bytes, FILE_SIZE, moved(old.size(FILE_SIZE)?.max(at)));
        self.stretch_blocks(old, at, size)?;
        Ok(at + size)
    }

    fn stretch_blocks(&mut self, old: Region<'_>, at: usize, size: usize) -> Result<()> {
        let mut start = usize::from(old.u16(FIRST_BLOCK)?);
        let is_block =
            |block: &Region<'_>| BLOCK_MAGICS.iter().any(|it| block.bytes.starts_with(it));
        if start >= at && old.rest(start, "a block").is_ok_and(|block| is_block(&block)) {
            let moved = u16::try_from(start + size).map_err(|_| immovable("its first block"))?;
            put(&mut self.bytes, FIRST_BLOCK, &moved.to_le_bytes());
        }
        while let Some(block) =
            old.rest(start, "a block").ok().filter(|it| start < at && is_block(it))
        {
            for field in [NEXT_BLOCK, BLOCK_SIZE] {
                let distance = block.size(field)?;
                if distance >= at - start {
                    put_size(&mut self.bytes, start + field, distance.saturating_add(size));
                }
            }
            match block.size(NEXT_BLOCK)? {
                0 => break,
                distance => start = start.saturating_add(distance),
            }
        }
        Ok(())
    }

    /// Gives the pointer at `position` its own copy of the `size` bytes that it points to.
    pub(super) fn unshare(&mut self, position: usize, size: usize) -> Result<()> {
        let original = self.pointer(position)?;
        self.file().0.part(original, size, "a record")?;
        let at = self.section_end(original);
        if at < original + size || at < position + POINTER_SIZE {
            return Err(immovable("what it shares with other programs"));
        }
        let (original, copy) = (original..original + size, at.next_multiple_of(POINTER_SIZE));
        self.insert(at, copy - at + size, original.start, &[])?;
        self.bytes.copy_within(original.clone(), copy);
        self.set_pointer(position, copy);
        for section in &mut self.sections {
            let inside = section.runs.iter().flat_map(|run| run.positions());
            let starts =
                inside.filter(|it| original.contains(it)).map(|it| it - original.start + copy);
            let runs: Vec<Run> =
                starts.map(|start| Run { start, records: 1, pointers: 1, others: 0 }).collect();
            section.runs.extend(runs);
        }
        Ok(())
    }

    /// The file, with its relocation table up to date.
    pub(super) fn finish(mut self) -> Result<Vec<u8>> {
        let Some(place) = self.table.clone() else { return Ok(self.bytes) };
        let first_run = TABLE_HEADER_SIZE + self.sections.len() * SECTION_SIZE;
        let mut table = self.file().0.part(place.start, first_run, "the table")?.bytes.to_vec();
        for (index, Section { range, runs }) in self.sections.iter().enumerate() {
            let fields =
                [range.start, range.len(), (table.len() - first_run) / RUN_SIZE, runs.len()];
            let header = TABLE_HEADER_SIZE + index * SECTION_SIZE;
            put_words(&mut table, header + SECTION_FIELDS, &fields.map(|field| field as u32));
            for run in runs {
                table.extend((run.start as u32).to_le_bytes());
                table.extend(run.records.to_le_bytes());
                table.extend([run.pointers, run.others]);
            }
        }
        let mut start = place.start;
        if table.len() > place.len() {
            if self.bytes.iter().skip(place.end).any(|&byte| byte != 0) {
                pad(&mut self.bytes, POINTER_SIZE);
                start = self.bytes.len();
            }
            let size = self.file().stored_size()?.max(start + table.len());
            put_size(&mut self.bytes, FILE_SIZE, size);
        }
        put_size(&mut table, OWN_OFFSET, start);
        put(&mut self.bytes, start, &table);
        put_size(&mut self.bytes, TABLE, start);
        Ok(self.bytes)
    }
}
