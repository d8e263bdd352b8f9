//! A shader, with what its container adds for people.

use std::borrow::Cow;

use super::names::name_text;
use super::{Shader, bfsha, bnsh, glslc};
use crate::Stage;
use crate::model::symbols::Symbols;

/// One program of a [`Container`](super::Container).
#[derive(Clone, Debug)]
pub struct Program<'a> {
    /// What to translate.
    pub shader: Shader<'a>,
    pub(super) name: &'a [u8],
    pub(super) variation: Option<u32>,
    pub(super) listing: &'a [u8],
    pub(super) symbols: Option<SymbolSource<'a>>,
}

/// Where a program's names are. They are read only on request.
#[derive(Clone, Copy, Debug)]
pub(super) enum SymbolSource<'a> {
    Glslc(glslc::ReflectionSection<'a>),
    Bnsh(bnsh::StageEntry<'a>),
    Bfsha(bnsh::StageEntry<'a>, bfsha::Model<'a>),
}

impl<'a> Program<'a> {
    pub(super) fn new(shader: Shader<'a>) -> Self {
        Self { shader, name: &[], variation: None, listing: &[], symbols: None }
    }

    /// A program that is bare machine code, as yuzu dumps it.
    pub fn from_code(stage: Stage, code: &'a [u8]) -> Self {
        let shader = Shader { driver: super::Driver::Nvn, ..Shader::from_code(stage, code) };
        Self::new(shader)
    }

    /// The name of the BNSH file or the shading model that holds it.
    pub fn name(&self) -> Option<String> {
        (!self.name.is_empty()).then(|| name_text(self.name))
    }

    /// The number of its variation in a BNSH file.
    pub fn variation(&self) -> Option<u32> {
        self.variation
    }

    /// NVIDIA's compiler's own listing of it, if the control section has one.
    pub fn listing(&self) -> Option<Cow<'a, str>> {
        let text = self.listing.split(|&byte| byte == 0).next()?;
        (!text.is_empty()).then(|| String::from_utf8_lossy(text))
    }

    /// False for a compute program whose container lacks its workgroup and memory sizes.
    pub fn has_sizes(&self) -> bool {
        !self.shader.guesses_workgroup_size
    }

    /// Whether its container records which resources and inputs it is given.
    pub(crate) fn has_records(&self) -> bool {
        match self.symbols {
            None => false,
            Some(SymbolSource::Glslc(_)) => true,
            Some(SymbolSource::Bnsh(entry)) => entry.reflection().is_ok(),
            Some(SymbolSource::Bfsha(entry, model)) => {
                entry.reflection().is_ok() || model.has_bindings()
            }
        }
    }

    /// The bytes in a uniform block, if its container records that.
    pub(crate) fn block_size(&self, binding: u32) -> Option<u16> {
        let Some(SymbolSource::Bfsha(_, model)) = self.symbols else { return None };
        let mut sizes = model.block_sizes(self.shader.stage);
        sizes.find_map(|(number, size)| (number == binding && size > 0).then_some(size))
    }

    /// Its place in a BNSH file, which a BFSHA file may embed.
    pub(super) fn bnsh_entry(&self) -> Option<bnsh::StageEntry<'a>> {
        match self.symbols? {
            SymbolSource::Bnsh(entry) | SymbolSource::Bfsha(entry, _) => Some(entry),
            SymbolSource::Glslc(_) => None,
        }
    }

    /// The names of its resources and variables. Those that are damaged are left out.
    pub fn symbols(&self) -> Symbols {
        match self.symbols {
            None => Symbols::default(),
            Some(SymbolSource::Glslc(section)) => section.symbols(self.shader.stage),
            Some(SymbolSource::Bnsh(entry)) => entry.symbols().unwrap_or_default(),
            Some(SymbolSource::Bfsha(entry, model)) => model.symbols(entry, self.shader.stage),
        }
    }
}
