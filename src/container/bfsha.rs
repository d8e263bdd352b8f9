//! BFSHA: shading models, each of which embeds a BNSH and names the members of its blocks.

use std::collections::HashMap;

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
const MEMBER_SIZE: usize = 0x10;
const MEMBER_OFFSET_PLUS_ONE: usize = 0x0C;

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
    program_size: 0x40,
    program_variation: 0x20,
    columns: 6,
    ..BEFORE_5
};
const FROM_9: Layout =
    Layout { stages: &[Stage::Vertex, Stage::Fragment], columns: 2, ..VERSION_8 };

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

/// Finds each BNSH by its magic number, which works in every version. Names are a best effort.
pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let file = ResourceFile(Region::new(bytes, "the BFSHA file"));
    let mut models_left = MAX_NAMED_MODELS;
    let mut rest = bytes;
    while let Some(skipped) =
        rest.windows(bnsh::MAGIC.len()).position(|window| window == bnsh::MAGIC)
    {
        rest = &rest[skipped..];
        let bnsh_offset = bytes.len() - rest.len();
        let model = models_left.checked_sub(1).and_then(|left| {
            models_left = left;
            Model::owning(file, bnsh_offset)
        });
        let size = bnsh::open(rest).stored_size().unwrap_or(0).max(bnsh::MAGIC.len());
        let inner: &'a [u8];
        (inner, rest) = rest.split_at(size.min(rest.len()));
        let programs =
            model.map(|model| model.programs(bnsh_offset, inner.len())).unwrap_or_default();
        let walked = bnsh::walk(inner, &mut |program| match model {
            Some(model) => visit(program.map(|program| adopt(program, model, &programs))),
            None => visit(program),
        });
        if walked.unwrap_or_else(|error| visit(Err(error))).is_break() {
            return Ok(Walk::Break(()));
        }
    }
    Ok(Walk::Continue(()))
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

    /// For each variation of the BNSH at `bnsh_offset`, the first of the model's programs to use it.
    fn programs(self, bnsh_offset: usize, bnsh_size: usize) -> Programs<'a> {
        let Layout { programs, program_size, program_variation, .. } = *self.layout;
        let table = self.file.require(self.record, programs, "the programs");
        let records = table.map_or(&[][..], |table| table.bytes).chunks_exact(program_size);
        let by_variation = |record: &'a [u8]| {
            let variation = Region::new(record, "a program").wide_size(program_variation).ok()?;
            Some((variation.checked_sub(bnsh_offset).filter(|&at| at < bnsh_size)?, record))
        };
        records.take(MAX_MODEL_PROGRAMS).rev().filter_map(by_variation).collect()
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
            Some(Member { offset: offset.into(), name: name_text(name), glsl_type: None })
        };
        self.list(block, MEMBERS, MEMBER_SIZE).filter_map(member).collect()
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
            let attributes =
                self.list(self.record, ATTRIBUTES, ATTRIBUTE_SIZE).filter_map(|(record, name)| {
                    let [_, location] = record.array(0).ok()?;
                    Symbol::new(i32::from(location.cast_signed()).cast_unsigned(), name)
                });
            merge(&mut symbols.inputs, attributes);
        }
        symbols
    }
}
