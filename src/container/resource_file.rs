//! What BNSH and BFSHA share: 64-bit pointers from the file's start, names and dictionaries.

use super::bytes::{Region, damaged};
use super::names::MAX_SYMBOLS;
use crate::Result;

pub(super) const NAME_CHARACTERS: usize = 0x10;
pub(super) const FIRST_BLOCK: usize = 0x16;
pub(super) const FILE_SIZE: usize = 0x1C;

const DICTIONARY_MAGIC: &[u8] = b"_DIC";
const DICTIONARY_COUNT: usize = 0x04;
/// After the nameless root.
const FIRST_NODE: usize = 0x18;
const NODE_SIZE: usize = 0x10;
const NODE_NAME: usize = 0x08;

/// A whole file, against which pointers are resolved.
#[derive(Clone, Copy, Debug)]
pub(super) struct ResourceFile<'a>(pub(super) Region<'a>);

impl<'a> ResourceFile<'a> {
    pub(super) fn stored_size(self) -> Result<usize> {
        self.0.size(FILE_SIZE)
    }

    /// The file's own name, or nothing.
    pub(super) fn own_name(self) -> &'a [u8] {
        // The header points at the characters, which follow their length.
        let start = self.0.size(NAME_CHARACTERS).ok().and_then(|at| at.checked_sub(2));
        start.and_then(|start| self.name_at(start).ok()).unwrap_or(&[])
    }

    /// What the pointer at `field` of `record` points to, unless it is null.
    pub(super) fn follow(
        self,
        record: Region<'a>,
        field: usize,
        name: &'static str,
    ) -> Result<Option<Region<'a>>> {
        match record.wide_size(field)? {
            0 => Ok(None),
            offset => self.0.rest(offset, name).map(Some),
        }
    }

    /// What the pointer at `field` of `record` points to.
    pub(super) fn require(
        self,
        record: Region<'a>,
        field: usize,
        name: &'static str,
    ) -> Result<Region<'a>> {
        self.follow(record, field, name)?.ok_or_else(|| damaged(format!("{name} is missing")))
    }

    fn name_at(self, offset: usize) -> Result<&'a [u8]> {
        let name = self.0.rest(offset, "a name")?;
        Ok(name.part(2, name.u16(0)?.into(), "its characters")?.bytes)
    }

    /// The name that the pointer at `field` of `record` points to.
    pub(super) fn name(self, record: Region<'a>, field: usize) -> Result<&'a [u8]> {
        self.name_at(record.wide_size(field)?)
    }

    /// The names in the dictionary that `field` of `record` points to, up to the first damaged one.
    pub(super) fn dictionary(
        self,
        record: Region<'a>,
        field: usize,
    ) -> impl Iterator<Item = &'a [u8]> {
        let nodes = || {
            let dictionary = self.follow(record, field, "a dictionary").ok()??;
            let count = dictionary.size(DICTIONARY_COUNT).ok()?.min(MAX_SYMBOLS);
            let nodes = dictionary.table(FIRST_NODE, count, NODE_SIZE, "its nodes").ok()?;
            dictionary.bytes.starts_with(DICTIONARY_MAGIC).then_some(nodes)
        };
        nodes().into_iter().flatten().map_while(move |node| self.name(node, NODE_NAME).ok())
    }
}
