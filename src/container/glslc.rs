//! The output of NVN's compiler: code sections for several stages, and optional reflection.

mod replace;

pub(super) use self::replace::replace;
use super::bytes::Region;
use super::names::{MAX_SYMBOLS, name_text};
use super::program::SymbolSource;
use super::{Program, Visitor, Walk, nvn, stage_data};
use crate::model::symbols::{Member, Symbol, Symbols};
use crate::{Result, Stage, Stages};

pub(super) const MAGIC: [u8; 4] = 0x1986_6891_u32.to_le_bytes();

// The file header.
const FILE_SIZE: usize = 0x44;
const SECTION_COUNT: usize = 0x4C;
const SECTION_HEADERS: usize = 0x90;

// A section's header. Further offsets count from the section's data.
const SECTION_HEADER_SIZE: usize = 0x90;
const DATA_SIZE: usize = 0x00;
const DATA_OFFSET: usize = 0x04;
const KIND: usize = 0x08;
const CODE_KIND: u32 = 0;
const CONTROL_OFFSET: usize = 0x30;
const CODE_OFFSET: usize = 0x34;
const CODE_SIZE: usize = 0x38;
const CONTROL_SIZE: usize = 0x3C;
const REFLECTION_KIND: u32 = 3;
const STRING_POOL: usize = 0x68;

/// A list of reflection records: where its count and offset are, and the size of a record.
type List = (usize, usize);
const BLOCKS: List = (0x2C, 108);
const UNIFORMS: List = (0x34, 164);
const INPUTS: List = (0x3C, 92);
const OUTPUTS: List = (0x44, 92);

// Reflection records. Bindings come six at a time, one for each stage.
const TYPE: usize = 0x28;
const BLOCK_BINDINGS: usize = 0x34;
const UNIFORM_BLOCK: usize = 0x2C;
const UNIFORM_OFFSET: usize = 0x30;
const UNIFORM_BINDINGS: usize = 0x48;
const LOCATION: usize = 0x30;
/// Type numbers from here up are images, and those below, outside blocks, are samplers.
const FIRST_IMAGE_TYPE: u32 = 102;

/// The reflection section of a file, and the stages that share it.
#[derive(Clone, Copy, Debug)]
pub(super) struct ReflectionSection<'a> {
    header: Region<'a>,
    data: Region<'a>,
    stages: Stages,
}

pub(super) fn stored_size(bytes: &[u8]) -> Result<usize> {
    Region::new(bytes, "the glslc output").size(FILE_SIZE)
}

fn section_headers(file: Region<'_>) -> Result<impl Iterator<Item = Region<'_>> + Clone> {
    let count = file.size(SECTION_COUNT)?;
    file.table(SECTION_HEADERS, count, SECTION_HEADER_SIZE, "the section headers")
}

/// NVN's control and code sections, which lie in the data that `header` describes.
fn sections<'a>(file: Region<'a>, header: Region<'a>) -> Result<[&'a [u8]; 2]> {
    let data = file.rest(header.size(DATA_OFFSET)?, "a section")?;
    let part = |offset: usize, size: usize, name: &'static str| -> Result<&'a [u8]> {
        Ok(data.part(header.size(offset)?, header.size(size)?, name)?.bytes)
    };
    Ok([
        part(CONTROL_OFFSET, CONTROL_SIZE, "the control section")?,
        part(CODE_OFFSET, CODE_SIZE, "the code section")?,
    ])
}

pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let file = Region::new(bytes, "the glslc output");
    let headers = section_headers(file)?;
    let of_kind = |kind: u32| headers.clone().filter(move |header| header.u32(KIND) == Ok(kind));
    let data = |header: Region<'a>| file.rest(header.size(DATA_OFFSET)?, "a section");
    let read = |header: Region<'a>| {
        sections(file, header).and_then(|[control, code]| nvn::read_pair(control, code))
    };

    let symbols = of_kind(REFLECTION_KIND).next().and_then(|header| {
        let programs = of_kind(CODE_KIND).flat_map(read);
        let stages: Stages = programs.map(|program| Stages::from(program.shader.stage)).collect();
        Some(SymbolSource::Glslc(ReflectionSection { header, data: data(header).ok()?, stages }))
    });
    Ok(of_kind(CODE_KIND)
        .try_for_each(|header| visit(read(header).map(|program| Program { symbols, ..program }))))
}

fn glsl_type(number: u32) -> Option<&'static str> {
    Some(match number {
        0 => "bool",
        4 => "int",
        20 => "uint",
        22 => "uvec3",
        36 => "float",
        37 => "vec2",
        38 => "vec3",
        39 => "vec4",
        50 => "mat4",
        _ => return None,
    })
}

impl<'a> ReflectionSection<'a> {
    fn records(self, (at, size): List) -> impl Iterator<Item = Region<'a>> {
        let table = || {
            let count = self.header.size(at)?.min(MAX_SYMBOLS);
            self.data.table(self.header.size(at + 4)?, count, size, "a list of names")
        };
        table().into_iter().flatten()
    }

    fn name(self, record: Region<'a>) -> Result<&'a [u8]> {
        let pool = self.data.rest(self.header.size(STRING_POOL)?, "the string pool")?;
        Ok(pool.part(record.size(0)?, record.size(4)?, "a name")?.bytes)
    }

    fn symbol(self, record: Region<'a>, number_at: usize) -> Option<Symbol> {
        Symbol::new(record.u32(number_at).ok()?, self.name(record).ok()?)
    }

    fn member(self, uniform: Region<'a>) -> Result<Member> {
        Ok(Member {
            offset: uniform.u32(UNIFORM_OFFSET)?,
            name: name_text(self.name(uniform)?),
            glsl_type: glsl_type(uniform.u32(TYPE)?),
            ..Member::default()
        })
    }

    pub(super) fn symbols(self, stage: Stage) -> Symbols {
        let column = stage_data::stage_number(stage) as usize * 4;
        let mut symbols = Symbols::default();
        let mut blocks: Vec<Option<Symbol>> = (self.records(BLOCKS))
            .map(|block| self.symbol(block, BLOCK_BINDINGS + column))
            .collect();
        for uniform in self.records(UNIFORMS) {
            let list = match uniform.u32(TYPE) {
                Ok(FIRST_IMAGE_TYPE..) => &mut symbols.images,
                _ => &mut symbols.samplers,
            };
            match uniform.size(UNIFORM_BLOCK).ok().and_then(|index| blocks.get_mut(index)) {
                Some(Some(block)) => block.members.extend(self.member(uniform)),
                Some(None) => {}
                None => list.extend(self.symbol(uniform, UNIFORM_BINDINGS + column)),
            }
        }
        symbols.uniform_blocks = blocks.into_iter().flatten().collect();

        // The inputs are those of the file's first stage, and the outputs those of its last.
        let variables = |list: List, owner: Option<Stages>| {
            let records = self.records(list).filter(|_| owner == Some(stage.into()));
            records.filter_map(|record| self.symbol(record, LOCATION)).collect()
        };
        symbols.inputs = variables(INPUTS, self.stages.iter().next());
        symbols.outputs = variables(OUTPUTS, self.stages.iter().last());
        symbols
    }
}
