//! BNSH: variations of a program, each with NVN sections for its stages and optional names.

mod replace;

pub(super) use self::replace::replace;
use super::bytes::{Region, damaged};
use super::program::SymbolSource;
use super::resource_file::{FIRST_BLOCK, ResourceFile};
use super::{Program, Visitor, Walk, nvn};
use crate::model::symbols::{Symbol, Symbols};
use crate::{Error, Result};

pub(super) const MAGIC: [u8; 8] = *b"BNSH\0\0\0\0";

// The file's first block.
const BLOCK_MAGIC: &[u8] = b"grsc";
const API: usize = 0x10;
const NVN_API: u16 = 4;
const VARIATION_COUNT: usize = 0x1C;
const VARIATIONS: usize = 0x20;

const VARIATION_SIZE: usize = 0x40;
const BINARY_PROGRAM: usize = 0x10;

// A program. It and its reflection have a pointer for each stage.
const STAGE_COUNT: usize = 6;
const COMPRESSION: usize = 0x04;
const STAGE_CODES: usize = 0x08;
const REFLECTION: usize = 0x78;

// A stage's code.
const CONTROL: usize = 0x08;
const CODE: usize = 0x10;
const CODE_SIZE: usize = 0x18;
const CONTROL_SIZE: usize = 0x1C;

// A stage's reflection: for each list, its dictionary and its first index in the slot array.
const INPUTS: usize = 0x00;
const OUTPUTS: (usize, usize) = (0x08, 0x28);
const SAMPLERS: (usize, usize) = (0x10, 0x2C);
const UNIFORM_BLOCKS: (usize, usize) = (0x18, 0x30);
const STORAGE_BLOCKS: (usize, usize) = (0x20, 0x34);
const IMAGES: (usize, usize) = (0x4C, 0x48);
const SLOTS: usize = 0x38;

/// One stage of one variation, from which its names can be found.
#[derive(Clone, Copy, Debug)]
pub(super) struct StageEntry<'a> {
    pub(super) file: ResourceFile<'a>,
    program: Region<'a>,
    stage_index: usize,
    /// Where its variation is in the BNSH file.
    pub(super) variation_offset: usize,
}

pub(super) fn open(bytes: &[u8]) -> ResourceFile<'_> {
    ResourceFile(Region::new(bytes, "the BNSH file"))
}

fn first_block(file: ResourceFile<'_>) -> Result<Region<'_>> {
    file.0.rest(file.0.u16(FIRST_BLOCK)?.into(), "the first block")
}

/// The control and code sections of a stage's record.
fn sections<'a>(file: ResourceFile<'a>, stage: Region<'a>) -> Result<[&'a [u8]; 2]> {
    let section = |pointer: usize, size: usize, name: &'static str| -> Result<&'a [u8]> {
        Ok(file.0.part(stage.wide_size(pointer)?, stage.size(size)?, name)?.bytes)
    };
    Ok([
        section(CONTROL, CONTROL_SIZE, "the control section")?,
        section(CODE, CODE_SIZE, "the code section")?,
    ])
}

pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let file = open(bytes);
    let block = first_block(file)?;
    if !block.bytes.starts_with(BLOCK_MAGIC) {
        return Err(damaged("the BNSH file has no `grsc` block"));
    }
    if block.u16(API)? != NVN_API {
        return Err(Error::unsupported("the BNSH file is for another graphics API than NVN"));
    }
    let (table, count) = (block.wide_size(VARIATIONS)?, block.size(VARIATION_COUNT)?);
    let variations = file.0.table(table, count, VARIATION_SIZE, "the variations")?;
    Ok(variations.zip(0..).try_for_each(|(variation, number)| {
        let program = match file.follow(variation, BINARY_PROGRAM, "a program") {
            Ok(Some(program)) => program,
            Ok(None) => return Walk::Continue(()),
            Err(error) => return visit(Err(error)),
        };
        let variation_offset = table + number as usize * VARIATION_SIZE;
        (0..STAGE_COUNT)
            .filter_map(|stage_index| {
                StageEntry { file, program, stage_index, variation_offset }.read(number).transpose()
            })
            .try_for_each(&mut *visit)
    }))
}

impl<'a> StageEntry<'a> {
    /// Where its program points to its stage's record.
    fn stage_field(self) -> usize {
        STAGE_CODES + self.stage_index * 8
    }

    /// The same for the stages of one variation, and for no others.
    pub(super) fn variation_key(self) -> (*const u8, usize) {
        (self.file.0.bytes.as_ptr(), self.variation_offset)
    }

    fn read(self, variation: u32) -> Result<Option<Program<'a>>> {
        let Some(stage) = self.file.follow(self.program, self.stage_field(), "a stage")? else {
            return Ok(None);
        };
        if self.program.u32(COMPRESSION)? == 1 {
            return Err(Error::unsupported("the BNSH program is compressed"));
        }
        let [control, code] = sections(self.file, stage)?;
        let program = nvn::read_pair(control, code)?;
        Ok(Some(Program {
            name: self.file.own_name(),
            variation: Some(variation),
            symbols: Some(SymbolSource::Bnsh(self)),
            ..program
        }))
    }

    pub(super) fn reflection(self) -> Result<Region<'a>> {
        let stages = self.file.require(self.program, REFLECTION, "the reflection")?;
        self.file.require(stages, self.stage_index * 8, "the stage's reflection")
    }

    pub(super) fn symbols(self) -> Result<Symbols> {
        let (file, reflection) = (self.file, self.reflection()?);
        let slots = file.0.rest(reflection.size(SLOTS)?, "the slots")?;
        let list_from = |dictionary: usize, first_slot: usize| {
            let numbers = slots.bytes.as_chunks().0.iter().skip(first_slot);
            (numbers.zip(file.dictionary(reflection, dictionary)))
                .filter_map(|(number, name)| Symbol::new(u32::from_le_bytes(*number), name))
                .collect()
        };
        let list = |(dictionary, first_slot): (usize, usize)| {
            reflection.size(first_slot).map_or(Vec::new(), |first| list_from(dictionary, first))
        };
        Ok(Symbols {
            inputs: list_from(INPUTS, 0),
            outputs: list(OUTPUTS),
            uniform_blocks: list(UNIFORM_BLOCKS),
            storage_blocks: list(STORAGE_BLOCKS),
            samplers: list(SAMPLERS),
            images: list(IMAGES),
        })
    }
}
