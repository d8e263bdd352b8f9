//! BFSHA: shading models, each of which embeds a BNSH and names the members of its blocks.

mod options;
mod replace;

use std::collections::HashMap;

pub use self::options::{ModelOption, ShadingModel};
pub(super) use self::replace::replace;
use super::bytes::Region;
use super::names::name_text;
use super::program::SymbolSource;
use super::resource_file::ResourceFile;
use super::{Program, Visitor, Walk, bnsh};
use crate::model::symbols::{Member, Symbol, Symbols};
use crate::{Result, Stage};

pub(super) const MAGIC: [u8; 4] = *b"FSHA";

// The file header.
const MAJOR_VERSION: usize = 0x0A;
const MODELS: usize = 0x48;
const MODEL_DICTIONARY: usize = 0x50;

/// Models past this many still give their programs, but no names.
const MAX_NAMED_MODELS: usize = 256;
/// Above the size of a model in any version.
const MAX_MODEL_SIZE: usize = 0x200;
const MAX_MODEL_PROGRAMS: usize = 1 << 16;
/// More than the hardware has constant buffers.
const MAX_BOUND_BLOCKS: usize = 32;

// A model. Each list is a pointer to its records, then a pointer to its dictionary.
const MODEL_NAME: usize = 0x00;
const ATTRIBUTES: usize = 0x28;
const ATTRIBUTE_SIZE: usize = 2;
const SAMPLERS: usize = 0x38;
const DICTIONARY: usize = 0x08;

// A uniform block, and one of its members.
const BLOCK_SIZE: usize = 0x20;
const MEMBERS: usize = 0x00;
const BLOCK_BYTES: usize = 0x1A;
const MEMBER_SIZE: usize = 0x10;
const MEMBER_OFFSET_PLUS_ONE: usize = 0x0C;

/// From a program's pointer to its variation, to a bit for each of the model's attributes it reads.
const USED_ATTRIBUTES: usize = 0x10;

/// A kind of resource: its list in a model, and the pointer to its bindings in a program.
type Kind = (usize, usize);

/// What moves from one major version to the next.
#[derive(Debug)]
struct Layout {
    blocks: Kind,
    storage_blocks: Option<Kind>,
    images: Option<Kind>,
    programs: usize,
    bnsh: usize,
    program_count: usize,
    /// The words in a program's key for static options, and in the next byte for dynamic ones.
    key_lengths: usize,
    option: options::Fields,
    program_size: usize,
    program_variation: usize,
    /// Each resource has `columns` bindings, the first of which are for these stages.
    stages: &'static [Stage],
    columns: usize,
}

const BEFORE_5: Layout = Layout {
    blocks: (0x48, 0x08),
    storage_blocks: None,
    images: None,
    programs: 0x60,
    bnsh: 0x80,
    program_count: 0xAC,
    key_lengths: 0xB0,
    option: options::BEFORE_9,
    program_size: 0x30,
    program_variation: 0x10,
    stages: &[Stage::Vertex, Stage::Geometry, Stage::Fragment, Stage::Compute],
    columns: 4,
};
const FROM_5: Layout = Layout { program_size: 0x38, ..BEFORE_5 };
const VERSION_7: Layout = Layout {
    storage_blocks: Some((0x60, 0x10)),
    programs: 0x78,
    bnsh: 0x98,
    program_count: 0xD8,
    key_lengths: 0xDA,
    program_size: 0x38,
    program_variation: 0x18,
    ..BEFORE_5
};
const VERSION_8: Layout = Layout {
    blocks: (0x58, 0x10),
    storage_blocks: Some((0x70, 0x18)),
    images: Some((0x48, 0x08)),
    programs: 0x88,
    bnsh: 0xA8,
    program_count: 0xE8,
    key_lengths: 0xEA,
    program_size: 0x40,
    program_variation: 0x20,
    columns: 6,
    ..BEFORE_5
};
const FROM_9: Layout = Layout {
    stages: &[Stage::Vertex, Stage::Fragment],
    columns: 2,
    option: options::FROM_9,
    ..VERSION_8
};

/// A shading model, from which the names in its programs can be found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model<'a> {
    file: ResourceFile<'a>,
    record: Region<'a>,
    layout: &'static Layout,
    /// Its record of the program that uses the variation at hand, if any does.
    program: Option<&'a [u8]>,
}

/// A model's program records, by where their variations are in its BNSH.
type Programs<'a> = HashMap<usize, &'a [u8]>;

/// A BNSH in the file.
struct Embedded<'a> {
    offset: usize,
    bytes: &'a [u8],
    model: Option<Model<'a>>,
}

/// Finds each BNSH by its magic number, which works in every version. Models are a best effort.
fn embedded(bytes: &[u8]) -> impl Iterator<Item = Embedded<'_>> {
    let file = ResourceFile(Region::new(bytes, "the BFSHA file"));
    let mut rest = bytes;
    (0..).map_while(move |index: usize| {
        rest = &rest[rest.windows(bnsh::MAGIC.len()).position(|window| window == bnsh::MAGIC)?..];
        let offset = bytes.len() - rest.len();
        let size = bnsh::open(rest).stored_size().unwrap_or(0).max(bnsh::MAGIC.len());
        let inner;
        (inner, rest) = rest.split_at(size.min(rest.len()));
        let model = (index < MAX_NAMED_MODELS).then(|| Model::owning(file, offset)).flatten();
        Some(Embedded { offset, bytes: inner, model })
    })
}

impl<'a> Embedded<'a> {
    /// Its model's program records in order, each with its index and the place of its variation.
    fn program_records(
        &self,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a [u8], usize)> + use<'a> {
        let (offset, size) = (self.offset, self.bytes.len());
        self.model.into_iter().flat_map(move |model| {
            let Layout { programs, program_size, program_variation, .. } = *model.layout;
            let table = model.file.require(model.record, programs, "the programs");
            let records = table.map_or(&[][..], |table| table.bytes).chunks_exact(program_size);
            let stated = model.record.u16(model.layout.program_count).ok().filter(|&it| it > 0);
            let count = stated.map_or(MAX_MODEL_PROGRAMS, usize::from);
            records.take(count).enumerate().filter_map(move |(index, record)| {
                let variation =
                    Region::new(record, "a program").wide_size(program_variation).ok()?;
                Some((index, record, variation.checked_sub(offset).filter(|&at| at < size)?))
            })
        })
    }
}

pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    Ok(embedded(bytes).try_for_each(|inner| {
        // Of several programs that use one variation, the first counts.
        let records = inner.program_records().rev();
        let programs: Programs<'a> = records.map(|(_, record, at)| (at, record)).collect();
        let walked = bnsh::walk(inner.bytes, &mut |program| match inner.model {
            Some(model) => visit(program.map(|program| adopt(program, model, &programs))),
            None => visit(program),
        });
        walked.unwrap_or_else(|error| visit(Err(error)))
    }))
}

/// Gives a program of a BNSH the name and the symbols of the model that owns it.
fn adopt<'a>(program: Program<'a>, model: Model<'a>, programs: &Programs<'a>) -> Program<'a> {
    let Some(SymbolSource::Bnsh(entry)) = program.symbols else { return program };
    let model = Model { program: programs.get(&entry.variation_offset).copied(), ..model };
    let name = model.file.name(model.record, MODEL_NAME).unwrap_or(program.name);
    Program { name, symbols: Some(SymbolSource::Bfsha(entry, model)), ..program }
}

/// Adds the symbols whose numbers have no name yet, and the members of those that have.
fn merge(list: &mut Vec<Symbol>, symbols: impl Iterator<Item = Symbol>) {
    for symbol in symbols {
        match list.iter_mut().find(|known| known.number == symbol.number) {
            Some(known) => known.members = symbol.members,
            None => list.push(symbol),
        }
    }
}

impl<'a> Model<'a> {
    /// The model that points to the BNSH at `bnsh_offset`. Searching for that pointer needs no
    /// knowledge of a model's size, which differs in every version.
    fn owning(file: ResourceFile<'a>, bnsh_offset: usize) -> Option<Self> {
        let layout = match file.0.u16(MAJOR_VERSION).ok()? {
            ..5 => &BEFORE_5,
            5..7 => &FROM_5,
            7 => &VERSION_7,
            8 => &VERSION_8,
            9.. => &FROM_9,
        };
        let count = file.dictionary(file.0, MODEL_DICTIONARY).take(MAX_NAMED_MODELS).count();
        let models = file.require(file.0, MODELS, "the models").ok()?;
        let pointers = models.bytes.get(layout.bnsh..)?.as_chunks().0.iter();
        let index = (pointers.take(count * MAX_MODEL_SIZE / 8))
            .position(|pointer| u64::from_le_bytes(*pointer) == bnsh_offset as u64)?;
        Some(Self { file, record: models.rest(index * 8, "a model").ok()?, layout, program: None })
    }

    /// Whether it has a record of the program at hand.
    pub(super) fn has_bindings(self) -> bool {
        self.program.is_some()
    }

    /// The records of the list at `field` of `owner`, with their names.
    fn list(
        self,
        owner: Region<'a>,
        field: usize,
        size: usize,
    ) -> impl Iterator<Item = (Region<'a>, &'a [u8])> {
        let records = self.file.require(owner, field, "a list").map_or(&[][..], |list| list.bytes);
        let records = records.chunks_exact(size).map(|bytes| Region::new(bytes, "a record"));
        records.zip(self.file.dictionary(owner, field + DICTIONARY))
    }

    /// For each resource of a kind, its symbol if `stage` of `program` uses it.
    fn bound(
        self,
        program: Region<'a>,
        stage: Stage,
        (list, table): Kind,
    ) -> impl Iterator<Item = Option<Symbol>> {
        let column = self.layout.stages.iter().position(|&known| known == stage);
        let names = self.file.dictionary(self.record, list + DICTIONARY);
        names.enumerate().map(move |(row, name)| {
            let table = self.file.require(program, table, "the bindings").ok()?;
            Symbol::new(table.u32((row * self.layout.columns + column?) * 4).ok()?, name)
        })
    }

    fn members(self, block: Region<'a>) -> Vec<Member> {
        let member = |(record, name): (Region<'a>, &[u8])| {
            let offset = record.u16(MEMBER_OFFSET_PLUS_ONE).ok()?.checked_sub(1)?;
            Some(Member { offset: offset.into(), name: name_text(name), ..Member::default() })
        };
        self.list(block, MEMBERS, MEMBER_SIZE).filter_map(member).collect()
    }

    /// The binding and the size in bytes of each uniform block that `stage` is given.
    pub(super) fn block_sizes(self, stage: Stage) -> impl Iterator<Item = (u32, u16)> {
        self.program.into_iter().flat_map(move |program| {
            let bound = self.bound(Region::new(program, "a program"), stage, self.layout.blocks);
            let blocks = bound.zip(self.list(self.record, self.layout.blocks.0, BLOCK_SIZE));
            blocks.filter_map(|(symbol, (block, _))| {
                Some((symbol?.number, block.u16(BLOCK_BYTES).ok()?))
            })
        })
    }

    /// The BNSH's own names for one stage, with what the model adds.
    pub(super) fn symbols(self, entry: bnsh::StageEntry<'a>, stage: Stage) -> Symbols {
        let mut symbols = entry.symbols().unwrap_or_default();
        let Some(program) = self.program else { return symbols };
        let program = Region::new(program, "a program");
        let bound =
            |kind: Option<Kind>| kind.into_iter().flat_map(|kind| self.bound(program, stage, kind));
        merge(&mut symbols.samplers, bound(Some((SAMPLERS, 0))).flatten());
        merge(&mut symbols.images, bound(self.layout.images).flatten());
        merge(&mut symbols.storage_blocks, bound(self.layout.storage_blocks).flatten());

        let records = self.list(self.record, self.layout.blocks.0, BLOCK_SIZE);
        let blocks = bound(Some(self.layout.blocks)).zip(records);
        let blocks = blocks.filter_map(|(symbol, (block, _))| {
            symbol.map(|symbol| Symbol { members: self.members(block), ..symbol })
        });
        merge(&mut symbols.uniform_blocks, blocks.take(MAX_BOUND_BLOCKS));

        if stage == Stage::Vertex {
            let used = program.u32(self.layout.program_variation + USED_ATTRIBUTES).unwrap_or(0);
            let attributes =
                self.list(self.record, ATTRIBUTES, ATTRIBUTE_SIZE).filter_map(|(record, name)| {
                    let [index, location] = record.array(0).ok()?;
                    // A file with no bits at all says nothing of which are read.
                    let is_used = used == 0 || used.unbounded_shr(index.into()) & 1 != 0;
                    let symbol =
                        Symbol::new(i32::from(location.cast_signed()).cast_unsigned(), name);
                    symbol.filter(|_| is_used)
                });
            merge(&mut symbols.inputs, attributes);
        }
        symbols
    }
}
